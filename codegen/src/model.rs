//! The library's interface, as the source describes it.

use heck::ToSnakeCase;

#[derive(Default)]
pub struct Api {
    pub functions: Vec<Function>,
    pub classes: Vec<Class>,
    pub enums: Vec<Enum>,
    pub values: Vec<Value>,
    /// Every `#[repr(C)]` struct, with its fields' names.
    pub structs: Vec<(String, Vec<String>)>,
}

/// Where C++ and Python find an item.
#[derive(Clone, Copy, PartialEq)]
pub enum Module {
    Root,
    Ocl,
    Dnn,
    /// Nowhere: their hand-written classes call the C function.
    OnlyC,
}

pub struct Class {
    pub rust_name: String,
    pub name: String,
    pub doc: Vec<String>,
    pub module: Module,
    pub methods: Vec<Function>,
    /// A class of `interfaces.hpp` that it implements.
    pub cpp_base: Option<String>,
}

pub struct Enum {
    pub rust_name: String,
    pub doc: Vec<String>,
    pub constants: Vec<Constant>,
}

pub struct Constant {
    pub name: String,
    pub value: i64,
    pub doc: Vec<String>,
}

/// A `#[repr(C)]` struct of `src/values.rs`.
pub struct Value {
    pub name: String,
    pub fields: Vec<Field>,
    /// Whether Python holds it as a dict.
    pub is_record: bool,
    /// Whether Python holds it as an instance of the class of its name.
    pub is_object: bool,
}

pub struct Field {
    pub name: String,
    /// The member of the C++ twin.
    pub cpp_name: String,
    pub number: &'static Number,
    /// The length of an array field.
    pub length: Option<usize>,
}

/// A primitive type in each language.
#[derive(PartialEq)]
pub struct Number {
    pub rust: &'static str,
    pub c: &'static str,
    pub cpp: &'static str,
    pub python: &'static str,
}

pub static NUMBERS: [Number; 7] = [
    Number { rust: "u8", c: "uint8_t", cpp: "uint8_t", python: "int" },
    Number { rust: "i32", c: "int32_t", cpp: "int", python: "int" },
    Number { rust: "i64", c: "int64_t", cpp: "int64_t", python: "int" },
    Number { rust: "usize", c: "size_t", cpp: "size_t", python: "int" },
    Number { rust: "f32", c: "float", cpp: "float", python: "float" },
    Number { rust: "f64", c: "double", cpp: "double", python: "float" },
    Number { rust: "bool", c: "bool", cpp: "bool", python: "bool" },
];

/// A type that crosses the ABI as it is.
#[derive(Clone, PartialEq)]
pub enum Plain {
    Number(&'static Number),
    Value(String),
    /// A raw pointer, in Rust's spelling. For C alone.
    Pointer(String),
}

impl Plain {
    /// The type as a shim names it.
    pub fn rust(&self) -> String {
        match self {
            Self::Number(number) => number.rust.to_owned(),
            Self::Value(name) | Self::Pointer(name) => name.clone(),
        }
    }

    pub fn c(&self) -> String {
        match self {
            Self::Number(number) => number.c.to_owned(),
            Self::Value(name) => c_name(name),
            Self::Pointer(_) => "void *".to_owned(),
        }
    }
}

/// What a parameter is, with the Rust type that declares it.
#[derive(Clone, PartialEq)]
pub enum Kind {
    /// `&Mat`, `Option<&Mat>`
    Input { optional: bool },
    /// `Operand`: each C function takes it as a matrix or as a scalar.
    Operand,
    /// `&[Mat]`
    Inputs,
    /// `&mut Mat`, `Option<&mut Mat>`
    Output { optional: bool },
    /// `&mut Vec<Mat>`
    Outputs,
    /// `&Matrix`
    Coefficients,
    /// A number, a value struct or a raw pointer.
    Plain(Plain),
    /// `&[T]`
    Slice(Plain),
    /// `&mut T`
    Out(Plain),
    /// `&mut Vec<T>`
    OutList(Plain),
    /// `&mut Vec<Vec<T>>`
    OutRows(Plain),
    /// `&mut Matrix`
    OutCoefficients,
    /// An enum, or another type with `impl Code`.
    Code(String),
    /// `Type`: a depth and channels in C, one type code in C++ and Python.
    ElementType,
    /// `&str`
    Text,
    /// `&Path`
    Path,
    /// `&T`, `Option<&T>`, `&mut T` or `self`, for a class T.
    Object { class: String, optional: bool, mutable: bool },
}

/// What is inside the function's `Result`.
#[derive(Clone, PartialEq)]
pub enum Returned {
    Nothing,
    Plain(Plain),
    List(Plain),
    /// `Vec<Vec<T>>`
    Rows(Plain),
    /// `String`
    Text,
    /// `&'static CStr`
    StaticText,
    /// `Matrix`
    Coefficients,
    Object(String),
}

#[derive(Clone)]
pub enum Default {
    None,
    Bool(bool),
    /// A number, a constant's name or a quoted string, which all three languages spell alike.
    Literal(String),
    Tuple(Vec<String>),
}

#[derive(Clone)]
pub struct Parameter {
    pub rust_name: String,
    /// OpenCV's spelling.
    pub name: String,
    pub kind: Kind,
    pub default: Option<Default>,
    /// An output that the call reads first.
    pub is_inout: bool,
    /// A list of matrices for which C++ and Python take one matrix too.
    pub takes_one: bool,
}

#[derive(Clone)]
pub struct Function {
    /// The path after `api::`.
    pub rust_path: String,
    /// The C name after `clv_`.
    pub stem: String,
    pub name: String,
    /// The name in Python, where cv2 has another than C++.
    pub python_name: String,
    pub doc: Vec<String>,
    pub module: Module,
    /// The family's folder under `src/ops`, if any.
    pub family: Option<String>,
    /// Whether the first parameter is `self`.
    pub is_method: bool,
    /// Whether it is a constructor of the class that it returns.
    pub is_constructor: bool,
    /// Whether a bare Python number fills all of a scalar's channels.
    pub broadcasts: bool,
    /// Whether C++ and Python accept OpenCV's `hint`, which never lowers the accuracy here.
    pub takes_hint: bool,
    /// Whether Python reads the method as an attribute.
    pub is_property: bool,
    /// Whether Python gets its lists of integers as tuples, and not as NumPy arrays.
    pub gives_tuples: bool,
    pub python_order: Vec<String>,
    /// False for an overload that cv2 lacks, or that Python could not tell from its sibling.
    pub is_in_python: bool,
    /// A Python test of `args` and `kwargs` that picks this overload, where its matrices alone do not.
    pub python_when: Option<String>,
    pub parameters: Vec<Parameter>,
    pub returned: Returned,
}

/// One C function of an operator, and the operands that it takes as scalars.
pub struct Form {
    pub c_name: String,
    pub scalars: Vec<String>,
}

impl Function {
    pub fn operands(&self) -> Vec<&Parameter> {
        self.parameters.iter().filter(|parameter| parameter.kind == Kind::Operand).collect()
    }

    /// Whether there are two operands and no matrix before them, so that either may be the scalar.
    pub fn has_operand_pair(&self) -> bool {
        self.operands().len() == 2 && self.parameters[0].kind == Kind::Operand
    }

    /// `clv_add`, then with operands `clv_add_scalar`, and with a pair of them `clv_scalar_add`.
    pub fn forms(&self) -> Vec<Form> {
        let names: Vec<String> = self.operands().iter().map(|operand| operand.rust_name.clone()).collect();
        let mut forms = vec![Form { c_name: format!("clv_{}", self.stem), scalars: Vec::new() }];
        if self.has_operand_pair() {
            forms.push(Form { c_name: format!("clv_{}_scalar", self.stem), scalars: names[1..].to_vec() });
            forms.push(Form { c_name: format!("clv_scalar_{}", self.stem), scalars: names[..1].to_vec() });
        } else if !names.is_empty() {
            forms.push(Form { c_name: format!("clv_{}_scalar", self.stem), scalars: names });
        }
        forms
    }

    /// The parameters that callers of C++ and Python list.
    pub fn listed(&self) -> &[Parameter] {
        &self.parameters[usize::from(self.is_method)..]
    }

    /// The test, spelled alike in C++ and Python, for a border that leaves some of the output as it was.
    pub fn transparency(&self) -> Option<String> {
        let border = self.parameters.iter().find(|parameter| parameter.kind == Kind::Code("WarpBorder".to_owned()))?;
        Some(format!("({} & ~BORDER_ISOLATED) == BORDER_TRANSPARENT", border.name))
    }

    pub fn mask(&self) -> Option<&Parameter> {
        self.parameters.iter().find(|parameter| parameter.name == "mask")
    }
}

impl Api {
    pub fn all_functions(&self) -> impl Iterator<Item = &Function> {
        self.functions.iter().chain(self.classes.iter().flat_map(|class| &class.methods))
    }

    pub fn class(&self, rust_name: &str) -> &Class {
        self.classes.iter().find(|class| class.rust_name == rust_name).expect("the parser knew the class")
    }

    /// The class and the member that a function named `Class_member` is a static member of.
    pub fn static_member<'a>(&'a self, function: &'a Function) -> Option<(&'a Class, &'a str)> {
        let (owner, member) = function.name.split_once('_')?;
        Some((self.classes.iter().find(|class| class.name == owner)?, member))
    }

    pub fn constructors<'a>(&'a self, class: &'a Class) -> impl Iterator<Item = &'a Function> {
        let returned = Returned::Object(class.rust_name.clone());
        self.functions.iter().filter(move |function| function.is_constructor && function.returned == returned)
    }

    pub fn value(&self, name: &str) -> &Value {
        self.values.iter().find(|value| value.name == name).expect("only src/values.rs reaches C++ and Python")
    }
}

/// `MatList` gives `mat_list`, and `Image2D` gives `image2d`.
pub fn stem_of(rust_type: &str) -> String {
    rust_type.replace("2D", "2d").replace("DMatch", "Dmatch").to_snake_case()
}

pub fn c_name(rust_type: &str) -> String {
    format!("clv_{}", stem_of(rust_type))
}

/// The lines, each after `prefix`.
pub fn prefixed(prefix: &str, lines: &[String]) -> String {
    lines.iter().map(|line| format!("{}\n", format!("{prefix}{line}").trim_end())).collect()
}
