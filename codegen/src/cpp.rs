//! The C++ wrappers, over the hand-written types of `include/clvision/`.

use crate::NOTICE;
use crate::model::*;

pub fn write_constants(api: &Api) -> String {
    let mut out = format!("// {NOTICE}\n#pragma once\n\nnamespace clv {{\n");
    // The depths are global, as OpenCV's macros are; `types.hpp` defines them.
    for item in api.enums.iter().filter(|item| item.rust_name != "Depth") {
        out += &format!("\n{}", prefixed("/// ", &item.doc));
        for constant in &item.constants {
            out += &format!("inline constexpr int {} = {};\n", constant.name, constant.value);
        }
    }
    out + "\n}  // namespace clv\n"
}

pub fn write_operators(api: &Api) -> String {
    let mut out = format!(
        "// {NOTICE}\n#pragma once\n\n#include \"arrays.hpp\"\n#include \"features.hpp\"\n#include \"interfaces.hpp\"\n#include \"lists.hpp\"\n\nnamespace clv {{\nnamespace detail {{\n\n"
    );
    api.values.iter().for_each(|value| out += &conversions(value));
    out += "}  // namespace detail\n";
    for (module, opening, closing) in [
        (Module::Root, "", ""),
        (Module::Ocl, "\nnamespace ocl {\n", "\n}  // namespace ocl\n"),
        (Module::Dnn, "\nnamespace dnn {\n", "\n}  // namespace dnn\n"),
    ] {
        out += opening;
        api.classes.iter().filter(|class| class.module == module).for_each(|class| out += &write_class(api, class));
        let is_free = |function: &Function| !function.is_constructor && api.static_member(function).is_none();
        for function in api.functions.iter().filter(|function| function.module == module && is_free(function)) {
            out += &format!("\n{}", prefixed("", &definition(api, function)));
        }
        out += closing;
    }
    out + "\n}  // namespace clv\n"
}

fn conversions(value: &Value) -> String {
    let (name, c_type) = (&value.name, c_name(&value.name));
    let (mut to_c, mut from_c) = (String::new(), String::new());
    for field in &value.fields {
        for index in field.length.map_or(vec![String::new()], |count| (0..count).map(|i| format!("[{i}]")).collect()) {
            to_c += &format!(" to.{}{index} = from.{}{index};", field.name, field.cpp_name);
            from_c += &format!(" to.{}{index} = from.{}{index};", field.cpp_name, field.name);
        }
    }
    format!(
        "inline {c_type} to_c(const {name} &from) {{ {c_type} to;{to_c} return to; }}\n\
         inline {name} from_c(const {c_type} &from) {{ {name} to;{from_c} return to; }}\n\n"
    )
}

fn write_class(api: &Api, class: &Class) -> String {
    let (name, c_type) = (&class.name, c_name(&class.rust_name));
    let base = class.cpp_base.as_ref().map_or(String::new(), |base| format!("public {base}, "));
    let mut out = format!(
        "\n{}class {name} : {base}public detail::Shared<{c_type}, {c_type}_release> {{\npublic:\n    using Shared::Shared;\n",
        prefixed("/// ", &class.doc)
    );
    for constant in api.enums.iter().flat_map(|item| &item.constants) {
        if let Some(member) = constant.name.strip_prefix(&format!("{name}_")) {
            out += &format!("    static constexpr int {member} = {};\n", constant.name);
        }
    }
    let statics = api.functions.iter().filter(|it| api.static_member(it).is_some_and(|(owner, _)| owner.name == *name));
    for member in api.constructors(class).chain(statics).chain(&class.methods) {
        out += &format!("\n{}", prefixed("    ", &definition(api, member)));
    }
    out + "};\n"
}

fn plain_type(plain: &Plain) -> String {
    match plain {
        Plain::Number(number) => number.cpp.to_owned(),
        _ => plain.rust(),
    }
}

fn to_c(plain: &Plain, value: &str) -> String {
    if matches!(plain, Plain::Value(_)) { format!("detail::to_c({value})") } else { value.to_owned() }
}

fn from_c(plain: &Plain, value: &str) -> String {
    if matches!(plain, Plain::Value(_)) { format!("detail::from_c({value})") } else { value.to_owned() }
}

fn declaration(api: &Api, parameter: &Parameter, may_default: bool) -> String {
    let cpp_type = match &parameter.kind {
        Kind::Input { .. } | Kind::Operand | Kind::Coefficients => "InputArray ".to_owned(),
        Kind::Inputs if parameter.takes_one => "InputArrayOrArrays ".to_owned(),
        Kind::Inputs => "InputArrayOfArrays ".to_owned(),
        Kind::Output { .. } if parameter.is_inout => "InputOutputArray ".to_owned(),
        Kind::Output { .. } | Kind::OutCoefficients => "OutputArray ".to_owned(),
        Kind::Outputs => "OutputArrayOfArrays ".to_owned(),
        Kind::Plain(plain) => format!("{} ", plain_type(plain)),
        Kind::Slice(Plain::Value(name)) => format!("const detail::Items<{name}> &"),
        Kind::Slice(element) => format!("const std::vector<{}> &", plain_type(element)),
        Kind::Out(plain) if parameter.is_inout => format!("detail::InOut<{}> ", plain_type(plain)),
        Kind::Out(plain) => format!("detail::Out<{}> ", plain_type(plain)),
        Kind::OutList(Plain::Value(name)) => format!("detail::OutList<{name}> "),
        Kind::OutList(element) => format!("std::vector<{}> &", plain_type(element)),
        Kind::OutRows(element) => format!("detail::OutList<std::vector<{}>> ", plain_type(element)),
        Kind::Code(_) | Kind::ElementType => "int ".to_owned(),
        Kind::Text | Kind::Path => "const String &".to_owned(),
        Kind::Object { class, .. } => format!("const Ptr<{}> &", api.class(class).name),
    };
    let default = match (parameter.default.as_ref().filter(|_| may_default), &parameter.kind) {
        (None, _) => return format!("{cpp_type}{}", parameter.name),
        (Some(Default::None), Kind::Input { .. } | Kind::Output { .. } | Kind::Coefficients) => "noArray()".to_owned(),
        (Some(Default::None), _) => "{}".to_owned(),
        (Some(Default::Bool(value)), _) => value.to_string(),
        (Some(Default::Literal(text)), _) => text.clone(),
        (Some(Default::Tuple(items)), _) => format!("{}({})", cpp_type.trim_end(), items.join(", ")),
    };
    format!("{cpp_type}{} = {default}", parameter.name)
}

fn returned_type(api: &Api, returned: &Returned) -> String {
    match returned {
        Returned::Nothing => "void".to_owned(),
        Returned::Plain(plain) => plain_type(plain),
        Returned::List(element) => format!("std::vector<{}>", plain_type(element)),
        Returned::Rows(element) => format!("std::vector<std::vector<{}>>", plain_type(element)),
        Returned::Text => "String".to_owned(),
        Returned::StaticText => "const char *".to_owned(),
        Returned::Coefficients => "Mat".to_owned(),
        Returned::Object(class) => format!("Ptr<{}>", api.class(class).name),
    }
}

pub fn signature(api: &Api, function: &Function) -> String {
    // C++ allows defaults only after the last required parameter.
    let last_required = function.listed().iter().rposition(|parameter| parameter.default.is_none());
    let declare = |(place, parameter)| declaration(api, parameter, Some(place) > last_required);
    let hint = function.takes_hint.then(|| "int /* hint */ = ALGO_HINT_DEFAULT".to_owned());
    let parameters: Vec<String> = function.listed().iter().enumerate().map(declare).chain(hint).collect();
    let is_const = function.is_method && matches!(function.parameters[0].kind, Kind::Object { mutable: false, .. });
    let returned = returned_type(api, &function.returned);
    let space = if returned.ends_with('*') { "" } else { " " };
    let opening = match (&function.returned, api.static_member(function)) {
        (Returned::Object(class), _) if function.is_constructor => format!("explicit {}", api.class(class).name),
        (_, Some((_, member))) => format!("static {returned}{space}{member}"),
        _ => format!("{returned}{space}{}", function.name),
    };
    format!("{opening}({}){}", parameters.join(", "), if is_const { " const" } else { "" })
}

/// A statement that makes room for a result, the C arguments that receive it, and the C++ value it becomes.
fn receive(api: &Api, name: &str, what: &Returned) -> Option<(String, String, String)> {
    let (room, arguments, value) = match what {
        Returned::Nothing => return None,
        Returned::Plain(plain) => (plain.c(), format!("&{name}"), from_c(plain, name)),
        Returned::StaticText => ("const char *".to_owned(), format!("&{name}"), name.to_owned()),
        Returned::Text => ("detail::List<char>".to_owned(), format!("&{name}.items"), format!("String({name}.items)")),
        Returned::Coefficients => ("detail::OwnedHostMat".to_owned(), format!("&{name}"), format!("{name}.copy()")),
        Returned::List(element) => (
            format!("detail::List<{}>", element.c()),
            format!("&{name}.items, &{name}.count"),
            format!("detail::map({name}, [](auto item) {{ return {}; }})", from_c(element, "item")),
        ),
        Returned::Rows(element) => (
            format!("detail::Rows<{}>", element.c()),
            format!("&{name}.all.items, &{name}.starts.items, &{name}.count"),
            format!("{name}.map([](auto item) {{ return {}; }})", from_c(element, "item")),
        ),
        Returned::Object(class) => (
            format!("{} *", c_name(class)),
            format!("&{name}"),
            format!("std::make_shared<{}>({name})", api.class(class).name),
        ),
    };
    Some((format!("{room} {name}{{}};").replace("* ", "*"), arguments, value))
}

/// A statement that converts `items` into `local`, and the C arguments that pass it.
fn pass_list(element: &Plain, items: &str, local: &str) -> (Option<String>, String) {
    let convert = format!("[](auto item) {{ return {}; }}", to_c(element, "item"));
    (Some(format!("auto {local} = detail::map({items}, {convert});")), format!("{local}.data(), {local}.size()"))
}

fn definition(api: &Api, function: &Function) -> Vec<String> {
    let (mut before, mut after) = (Vec::new(), Vec::new());
    // Each C argument; an operand's depends on the form.
    let mut arguments: Vec<(&Parameter, String)> = Vec::new();
    if function.is_method {
        arguments.push((&function.parameters[0], "c_handle()".to_owned()));
    }
    for parameter in function.listed() {
        let (name, local) = (&parameter.name, format!("{}_", parameter.name));
        let label = format!("\"{}: {name}\"", function.name);
        let mut receive_into = |what: Returned, assign: &dyn Fn(String) -> String| {
            let (room, argument, value) = receive(api, &local, &what).expect("an output has a value");
            after.push(assign(value));
            (Some(room), argument)
        };
        let (statement, argument) = match &parameter.kind {
            Kind::Input { optional } => (Some(format!("detail::Input {local}({label}, {name}, {optional});")), local),
            Kind::Operand => (Some(format!("detail::Operand {local}({label}, {name});")), local),
            Kind::Inputs => {
                (Some(format!("detail::Inputs {local}({name});")), format!("{local}.data(), {local}.size()"))
            }
            Kind::Coefficients => (Some(format!("detail::Coefficients {local}({label}, {name});")), local),
            Kind::Output { optional } => {
                let masked = function.mask().map(|_| "!mask.empty()".to_owned()).or(function.transparency());
                let masked = masked.unwrap_or("false".to_owned());
                let is_read = if parameter.is_inout { "true".to_owned() } else { masked };
                after.push(format!("{local}.commit();"));
                (Some(format!("detail::Output {local}({label}, {name}, {optional}, {is_read});")), local)
            }
            Kind::Outputs => {
                after.push(format!("{local}.commit();"));
                (Some(format!("detail::Outputs {local}({name});")), local)
            }
            Kind::Slice(element) => pass_list(element, name, &local),
            Kind::Out(plain) => {
                let (room, argument) =
                    receive_into(Returned::Plain(plain.clone()), &|value| format!("{name}.set({value});"));
                let given = || format!("{} {local} = {};", plain.c(), to_c(plain, &format!("{name}.given")));
                (parameter.is_inout.then(given).or(room), argument)
            }
            Kind::OutList(element) => {
                let (room, argument) =
                    receive_into(Returned::List(element.clone()), &|value| format!("{name} = {value};"));
                if parameter.is_inout {
                    let items = if matches!(element, Plain::Value(_)) { format!("{name}.get()") } else { name.clone() };
                    let (given, pointer) = pass_list(element, &items, &format!("{local}given"));
                    before.extend(given);
                    (room, format!("{pointer}, {argument}"))
                } else {
                    (room, argument)
                }
            }
            Kind::OutRows(element) => {
                receive_into(Returned::Rows(element.clone()), &|value| format!("{name} = {value};"))
            }
            Kind::OutCoefficients => receive_into(Returned::Coefficients, &|value| format!("{value}.copyTo({name});")),
            Kind::Plain(plain) => (None, to_c(plain, name)),
            Kind::Code(_) => (None, name.clone()),
            Kind::ElementType => (None, format!("detail::depth_of({name}), detail::channels_of({name})")),
            Kind::Text | Kind::Path => (None, format!("{name}.c_str()")),
            Kind::Object { .. } => (None, format!("{name} ? {name}->c_handle() : nullptr")),
        };
        before.extend(statement);
        arguments.push((parameter, argument));
    }
    let result = receive(api, "result", &function.returned);
    let call = |form: &Form| {
        let spell = |(parameter, argument): &(&Parameter, String)| match form.scalars.contains(&parameter.rust_name) {
            true => format!("{argument}.scalar()"),
            false => argument.clone(),
        };
        let all: Vec<String> =
            arguments.iter().map(spell).chain(result.iter().map(|result| result.1.clone())).collect();
        format!("{}({})", form.c_name, all.join(", "))
    };
    let forms = function.forms();
    let choice = forms[1..].iter().fold(call(&forms[0]), |otherwise, form| {
        let operand = function.parameters.iter().find(|parameter| parameter.rust_name == form.scalars[0]);
        format!(
            "{}.isScalar() ? {}\n              : {otherwise}",
            operand.expect("a form names operands").name,
            call(form)
        )
    });
    before.extend(result.iter().map(|result| result.0.clone()));
    before.extend(format!("detail::check({choice});").lines().map(str::to_owned));
    after.extend(result.iter().map(|result| match function.is_constructor {
        true => "Shared::operator=(Shared(result));".to_owned(),
        false => format!("return {};", result.2),
    }));
    let is_member = function.is_method || function.is_constructor || api.static_member(function).is_some();
    let inline = if is_member { "" } else { "inline " };
    let doc = function.doc.iter().map(|line| format!("/// {line}"));
    let body = before.iter().chain(&after).map(|line| format!("    {line}"));
    doc.chain([format!("{inline}{} {{", signature(api, function))]).chain(body).chain(["}".to_owned()]).collect()
}
