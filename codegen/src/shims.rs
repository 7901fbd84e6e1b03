//! The `extern "C"` functions. Each checks and copies its arguments, calls the Rust function, and only then writes.

use crate::NOTICE;
use crate::model::*;

const OPENING: &str = "#![allow(unused_unsafe, clippy::missing_safety_doc, clippy::undocumented_unsafe_blocks)]

use std::ffi::{c_char, c_void};

use super::api::{self, *};
use super::handle::{self, Opaque, copied, locked, store};
use super::marshal::{self, put, required};
use super::status::{clv_status, guard};
";

pub fn write(api: &Api) -> String {
    let mut out = format!("// {NOTICE}\n\n{OPENING}");
    for class in &api.classes {
        let (name, rust_name, stem) = (c_name(&class.rust_name), &class.rust_name, stem_of(&class.rust_name));
        out += &format!(
            "\n{}pub struct {name};\n\nimpl Opaque for {name} {{\n    type Value = {rust_name};\n    \
             const NAME: &'static str = \"{name}\";\n}}\n\n/// Frees the handle. NULL is allowed.\n#[unsafe(no_mangle)]\n\
             pub unsafe extern \"C\" fn {name}_release({stem}: *mut {name}) {{\n    unsafe {{ handle::release({stem}) }}\n}}\n",
            prefixed("/// ", &class.doc)
        );
    }
    for function in api.all_functions() {
        function.forms().iter().for_each(|form| out += &shim(function, form));
    }
    out + &layouts(api)
}

fn layouts(api: &Api) -> String {
    let mut out = "\n/// Each struct's C name, size and alignment, and its fields' offsets.\n#[cfg(test)]\n\
        #[allow(clippy::type_complexity)]\npub(super) static LAYOUTS: &[(&str, usize, usize, &[(&str, usize)])] = &[\n"
        .to_owned();
    for (name, fields) in &api.structs {
        let offsets: Vec<String> =
            fields.iter().map(|field| format!("(\"{field}\", std::mem::offset_of!({name}, {field}))")).collect();
        out += &format!(
            "    (\"{}\", size_of::<{name}>(), align_of::<{name}>(), &[{}]),\n",
            c_name(name),
            offsets.join(", ")
        );
    }
    out + "];\n"
}

/// The pieces of one shim.
#[derive(std::default::Default)]
struct Shim {
    parameters: Vec<String>,
    /// Statements that turn C's arguments into Rust's.
    before: Vec<String>,
    /// Statements that take locks. They come last, when no header is left to copy.
    locks: Vec<String>,
    arguments: Vec<String>,
    /// Statements that may fail, between the call and the first write.
    exports: Vec<String>,
    writes: Vec<String>,
    /// Sentences on NULL and ownership.
    notes: Vec<String>,
}

fn shim(function: &Function, form: &Form) -> String {
    let mut shim = Shim::default();
    for (index, parameter) in function.parameters.iter().enumerate() {
        shim.add(parameter, form.scalars.contains(&parameter.rust_name), function.is_method && index == 0);
    }
    shim.before.extend(check_of_inputs(function, form));
    shim.deliver("result", &function.returned);
    let mut doc = function.doc.clone();
    if !form.scalars.is_empty() {
        doc = vec![format!("As `clv_{}`, with a scalar for `{}`.", function.stem, form.scalars.join("` and `"))];
    } else if !shim.notes.is_empty() {
        doc.extend([String::new()].into_iter().chain(shim.notes));
    }
    let binding = if function.returned == Returned::Nothing { "" } else { "let result_ = " };
    let call = format!("{binding}api::{}({})?;", function.rust_path, shim.arguments.join(", "));
    let body = [shim.before, shim.locks, vec![call], shim.exports, shim.writes, vec!["Ok(())".to_owned()]].concat();
    format!(
        "\n{}#[unsafe(no_mangle)]\npub unsafe extern \"C\" fn {}({}) -> clv_status {{\n    guard(\"{}\", || unsafe {{\n{}    }})\n}}\n",
        prefixed("/// ", &doc),
        form.c_name,
        shim.parameters.join(", "),
        function.name,
        prefixed("        ", &body)
    )
}

/// An operator may write its output before a launch meets its last input, so several inputs are checked first.
fn check_of_inputs(function: &Function, form: &Form) -> Option<String> {
    let has = |test: fn(&Kind) -> bool| function.parameters.iter().any(|parameter| test(&parameter.kind));
    let slice_of = |Parameter { rust_name: name, kind, .. }: &Parameter| match kind {
        Kind::Operand if form.scalars.contains(name) => None,
        Kind::Operand | Kind::Input { optional: false } => Some(format!("std::slice::from_ref(&{name})")),
        Kind::Input { optional: true } | Kind::Inputs => Some(format!("{name}.as_slice()")),
        _ => None,
    };
    let slices: Vec<String> = function.parameters.iter().filter_map(slice_of).collect();
    let writes = function.family.is_some() && has(|kind| matches!(kind, Kind::Output { .. } | Kind::Outputs));
    (writes && (slices.len() > 1 || has(|kind| *kind == Kind::Inputs)))
        .then(|| format!("marshal::check_inputs(&[{}])?;", slices.join(", ")))
}

impl Shim {
    fn add(&mut self, parameter: &Parameter, is_scalar: bool, is_receiver: bool) {
        let (name, label) = (&parameter.rust_name, format!("\"{}\"", parameter.name));
        let mut declare = |c_type: &str| self.parameters.push(format!("{name}: {c_type}"));
        let argument = match &parameter.kind {
            Kind::Operand if is_scalar => {
                declare("Scalar");
                format!("Operand::Scalar({name})")
            }
            Kind::Operand => format!("Operand::Mat({})", self.add_copy(name, &label, "Mat", false)),
            Kind::Input { optional } => self.add_copy(name, &label, "Mat", *optional),
            Kind::Object { class, optional, mutable: false } if !is_receiver => {
                self.add_copy(name, &label, class, *optional)
            }
            Kind::Object { class, mutable, .. } => {
                let (pointer, binding, borrow) = if *mutable { ("mut", "mut ", "&mut ") } else { ("const", "", "&") };
                declare(&format!("*{pointer} {}", c_name(class)));
                self.locks.push(format!("let {binding}{name} = locked(handle::get({label}, {name})?);"));
                format!("{borrow}{name}")
            }
            Kind::Output { optional: false } => format!("&mut {}", self.add_output(name, &label, "Mat")),
            Kind::Outputs => format!("&mut {}.0", self.add_output(name, &label, "MatList")),
            Kind::Output { optional: true } => {
                declare("*mut clv_mat");
                self.notes.push(format!("`{name}` may be NULL."));
                self.before.push(format!("let {name} = handle::optional({label}, {name})?;"));
                self.before.push(format!("let mut {name}_ = {name}.map(copied);"));
                self.writes
                    .push(format!("{name}.into_iter().zip({name}_).for_each(|(place, mat)| store(place, mat));"));
                format!("{name}_.as_mut()")
            }
            Kind::Inputs => {
                declare(&format!("*const *const clv_mat, {name}_count: usize"));
                self.before.push(format!("let {name} = marshal::mats({label}, {name}, {name}_count)?;"));
                format!("&{name}")
            }
            Kind::Slice(element) => {
                declare(&format!("*const {}, {name}_count: usize", element.rust()));
                self.before.push(format!("let {name} = marshal::slice({label}, {name}, {name}_count)?;"));
                name.clone()
            }
            Kind::Coefficients => {
                declare("*const HostMat");
                self.before.push(format!("let {name} = HostMat::read({label}, {name})?;"));
                format!("&{name}")
            }
            Kind::Text | Kind::Path => {
                declare("*const c_char");
                let reader = if parameter.kind == Kind::Path { "path" } else { "text" };
                self.before.push(format!("let {name} = marshal::{reader}({label}, {name})?;"));
                format!("&{name}")
            }
            Kind::Plain(plain) => {
                declare(&plain.rust());
                name.clone()
            }
            Kind::Code(code) => {
                declare("i32");
                self.before.push(format!("let {name} = <{code}>::from_code({label}, {name})?;"));
                name.clone()
            }
            Kind::ElementType => {
                self.parameters.push("depth: i32, channels: i32".to_owned());
                self.before.push(format!("let {name} = Type::from_codes(depth, channels)?;"));
                name.clone()
            }
            Kind::Out(plain) if parameter.is_inout => {
                declare(&format!("*mut {}", plain.rust()));
                self.before.push(format!("let mut {name}_ = required({label}, {name}).map(|()| {name}.read())?;"));
                self.writes.push(format!("put({name}, {name}_);"));
                format!("&mut {name}_")
            }
            Kind::Out(plain) => self.add_out(name, &Returned::Plain(plain.clone())),
            Kind::OutList(element) if parameter.is_inout => {
                declare(&format!("*const {}, {name}_count: usize", element.rust()));
                self.before
                    .push(format!("let mut new_{name}_ = marshal::slice({label}, {name}, {name}_count)?.to_vec();"));
                self.deliver(&format!("new_{name}"), &Returned::List(element.clone()));
                format!("&mut new_{name}_")
            }
            Kind::OutList(element) => self.add_out(name, &Returned::List(element.clone())),
            Kind::OutRows(element) => self.add_out(name, &Returned::Rows(element.clone())),
            Kind::OutCoefficients => self.add_out(name, &Returned::Coefficients),
        };
        self.arguments.push(argument);
    }

    fn add_copy(&mut self, name: &str, label: &str, class: &str, optional: bool) -> String {
        self.parameters.push(format!("{name}: *const {}", c_name(class)));
        if optional {
            self.notes.push(format!("`{name}` may be NULL."));
            self.before.push(format!("let {name} = handle::optional({label}, {name})?.map(copied);"));
            return format!("{name}.as_ref()");
        }
        self.before.push(format!("let {name} = copied(handle::get({label}, {name})?);"));
        format!("&{name}")
    }

    fn add_output(&mut self, name: &str, label: &str, class: &str) -> String {
        self.parameters.push(format!("{name}: *mut {}", c_name(class)));
        self.before.push(format!("let {name} = handle::get({label}, {name})?;"));
        self.before.push(format!("let mut {name}_ = copied({name});"));
        self.writes.push(format!("store({name}, {name}_);"));
        format!("{name}_")
    }

    fn add_out(&mut self, name: &str, what: &Returned) -> String {
        self.before.push(format!("let mut {name}_ = Default::default();"));
        self.deliver(name, what);
        format!("&mut {name}_")
    }

    /// Hands the Rust value `name_` to C through the pointer `name`.
    fn deliver(&mut self, name: &str, what: &Returned) {
        let (c_type, value, owner) = match what {
            Returned::Nothing => return,
            Returned::Plain(plain) => (plain.rust(), format!("{name}_"), None),
            Returned::StaticText => ("*const c_char".to_owned(), format!("{name}_.as_ptr()"), None),
            Returned::Object(class) => {
                let owner = format!("Free `*{name}` with `{}_release`.", c_name(class));
                (format!("*mut {}", c_name(class)), format!("handle::new({name}_)"), Some(owner))
            }
            Returned::Text => self.export(name, "*mut c_char".to_owned(), "marshal::export_text", "`*{}`"),
            Returned::List(element) => {
                self.export(name, format!("*mut {}", element.rust()), "marshal::export", "`*{}`")
            }
            Returned::Rows(element) => {
                self.exports.push(format!("let ({name}_copy, {name}_starts_) = marshal::export_rows(&{name}_)?;"));
                let owner = format!(
                    "Row i of `*{name}` runs from `(*{name}_starts)[i]` up to the next start. Free both with `clv_free`."
                );
                (format!("*mut {}", element.rust()), format!("{name}_copy"), Some(owner))
            }
            Returned::Coefficients => self.export(name, "HostMat".to_owned(), "HostMat::export", "`{}->data`"),
        };
        self.parameters.push(format!("{name}: *mut {c_type}"));
        self.writes.push(format!("put({name}, {value});"));
        if let Returned::Rows(_) = what {
            self.parameters.push(format!("{name}_starts: *mut *mut usize"));
            self.before.push(format!("required(\"{name}_starts\", {name}_starts)?;"));
            self.writes.push(format!("put({name}_starts, {name}_starts_);"));
        }
        if let Returned::List(_) | Returned::Rows(_) = what {
            self.parameters.push(format!("{name}_count: *mut usize"));
            self.before.push(format!("required(\"{name}_count\", {name}_count)?;"));
            self.writes.push(format!("put({name}_count, {name}_.len());"));
        }
        // What the caller must free cannot be declined, or it would leak.
        if owner.is_some() || matches!(what, Returned::Plain(Plain::Pointer(_))) {
            self.before.push(format!("required(\"{name}\", {name})?;"));
            self.notes.extend(owner);
        } else {
            self.notes.push(format!("`{name}` may be NULL."));
        }
    }

    fn export(&mut self, name: &str, c_type: String, exporter: &str, freed: &str) -> (String, String, Option<String>) {
        self.exports.push(format!("let {name}_copy = {exporter}(&{name}_)?;"));
        (c_type, format!("{name}_copy"), Some(format!("Free {} with `clv_free`.", freed.replace("{}", name))))
    }
}
