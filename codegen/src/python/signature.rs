//! A function's `def` line: cv2's order of arguments, their types and their defaults.

use super::body::members;
use crate::model::*;

/// Which matrices a typed signature is about.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    /// NumPy in gives NumPy out.
    Host,
    Device,
    /// The implementation, which serves both.
    Either,
}

fn is_output(parameter: &Parameter) -> bool {
    matches!(parameter.kind, Kind::Output { .. } | Kind::Outputs)
}

/// An output that the caller may supply, or leave to the call.
fn is_optional_output(parameter: &Parameter) -> bool {
    (is_output(parameter) && !parameter.is_inout) || parameter.kind == Kind::OutCoefficients
}

pub(super) fn is_matrix(parameter: &Parameter) -> bool {
    is_output(parameter) || matches!(parameter.kind, Kind::Input { .. } | Kind::Operand | Kind::Inputs)
}

/// As in cv2: the required arguments, then the outputs, then the rest. Host results are only returned.
pub(super) fn listed(function: &Function) -> Vec<&Parameter> {
    let is_listed = |parameter: &&Parameter| match parameter.kind {
        Kind::Out(_) | Kind::OutList(_) => parameter.is_inout,
        Kind::OutRows(_) => false,
        _ => true,
    };
    let mut parameters: Vec<&Parameter> = function.listed().iter().filter(is_listed).collect();
    parameters.sort_by_key(|parameter| {
        match function.python_order.iter().position(|name| *name == parameter.rust_name) {
            Some(place) => (0, place),
            None if is_optional_output(parameter) => (2, 0),
            None => (if parameter.default.is_some() { 3 } else { 1 }, 0),
        }
    });
    parameters
}

fn plain_type(api: &Api, plain: &Plain, is_result: bool) -> String {
    match plain {
        Plain::Number(number) => number.python.to_owned(),
        Plain::Value(name) if name == "Scalar" && !is_result => "_m.Scalar".to_owned(),
        Plain::Value(name) if api.value(name).is_object => name.clone(),
        Plain::Value(name) if api.value(name).is_record => {
            format!("dict[str, {}]", api.value(name).fields[0].number.python)
        }
        Plain::Value(name) if is_result && members(api.value(name)).any(|member| member.len() > 1) => {
            "tuple[Any, ...]".to_owned()
        }
        _ => {
            let element = api.value(&plain.rust()).fields.last().map_or("float", |field| field.number.python);
            if is_result { format!("tuple[{element}, ...]") } else { format!("Sequence[{element}]") }
        }
    }
}

fn declaration(api: &Api, parameter: &Parameter, side: Side) -> String {
    let matrix = if side == Side::Host { "Array" } else { "Image" };
    let annotation = match &parameter.kind {
        _ if side == Side::Either && is_matrix(parameter) => "Any".to_owned(),
        Kind::Input { optional: false } => matrix.to_owned(),
        Kind::Output { .. } if parameter.is_inout && parameter.default.is_none() => matrix.to_owned(),
        Kind::Input { .. } | Kind::Output { .. } => format!("{matrix} | None"),
        Kind::Operand => format!("{matrix} | _m.Scalar"),
        Kind::Inputs if parameter.takes_one => format!("{matrix} | Sequence[{matrix}]"),
        Kind::Inputs if parameter.default.is_none() => format!("Sequence[{matrix}]"),
        Kind::Inputs | Kind::Outputs => format!("Sequence[{matrix}] | None"),
        Kind::Coefficients => "_m.Coefficients".to_owned(),
        Kind::Plain(plain) | Kind::Out(plain) => plain_type(api, plain, false),
        Kind::Slice(element) if element.rust() == "u8" => "bytes".to_owned(),
        Kind::Slice(element) | Kind::OutList(element) => {
            format!("Sequence[{}] | Array | None", plain_type(api, element, false))
        }
        Kind::Code(_) | Kind::ElementType => "int".to_owned(),
        Kind::Text => "str".to_owned(),
        Kind::Path => "_m.Path".to_owned(),
        Kind::Object { class, optional, .. } => {
            format!("{}{}", api.class(class).name, if *optional { " | None" } else { "" })
        }
        Kind::OutCoefficients => "Array | None".to_owned(),
        Kind::OutRows(_) => unreachable!("rows are only returned"),
    };
    let default = match &parameter.default {
        None if !is_optional_output(parameter) => String::new(),
        None | Some(Default::None) => " = None".to_owned(),
        Some(Default::Bool(value)) => format!(" = {}", if *value { "True" } else { "False" }),
        Some(Default::Literal(text)) => format!(" = {text}"),
        Some(Default::Tuple(items)) => format!(" = ({}{})", items.join(", "), if items.len() == 1 { "," } else { "" }),
    };
    format!("{}: {annotation}{default}", parameter.name)
}

/// The host value that an out-parameter stands for.
pub(super) fn host_result(kind: &Kind) -> Option<Returned> {
    match kind {
        Kind::Out(plain) => Some(Returned::Plain(plain.clone())),
        Kind::OutList(element) => Some(Returned::List(element.clone())),
        Kind::OutRows(element) => Some(Returned::Rows(element.clone())),
        Kind::OutCoefficients => Some(Returned::Coefficients),
        _ => None,
    }
}

pub(super) fn is_object(api: &Api, plain: &Plain) -> bool {
    matches!(plain, Plain::Value(name) if api.value(name).is_object)
}

fn result_type(api: &Api, function: &Function, returned: &Returned) -> Option<String> {
    Some(match returned {
        Returned::Nothing => return None,
        Returned::Plain(plain) => plain_type(api, plain, true),
        Returned::List(element) if is_object(api, element) => format!("Sequence[{}]", element.rust()),
        Returned::List(_) if function.gives_tuples => "tuple[int, ...]".to_owned(),
        Returned::List(_) => "Array".to_owned(),
        Returned::Rows(element) => {
            format!("Sequence[{}]", result_type(api, function, &Returned::List(element.clone()))?)
        }
        Returned::Text | Returned::StaticText => "str".to_owned(),
        Returned::Coefficients => "Array".to_owned(),
        Returned::Object(class) => api.class(class).name.clone(),
    })
}

pub(super) fn has_matrix_output(function: &Function) -> bool {
    function.parameters.iter().any(is_output)
}

pub(super) fn gives_numbers(function: &Function) -> bool {
    matches!(function.returned, Returned::Plain(_))
        || function.listed().iter().any(|it| matches!(it.kind, Kind::Out(_)))
}

pub(super) fn header(api: &Api, function: &Function, name: &str, side: Side) -> String {
    let receiver = (function.is_method || function.is_constructor).then(|| "self".to_owned());
    let hint = function.takes_hint.then(|| "hint: int = ALGO_HINT_DEFAULT".to_owned());
    let parameters: Vec<String> =
        receiver.into_iter().chain(listed(function).iter().map(|it| declaration(api, it, side))).chain(hint).collect();
    let matrix = if side == Side::Host { "Array" } else { "UMat" };
    let outputs = function.parameters.iter().filter_map(|parameter| match parameter.kind {
        Kind::Output { .. } => Some(matrix.to_owned()),
        Kind::Outputs => Some(format!("tuple[{matrix}, ...]")),
        _ => result_type(api, function, &host_result(&parameter.kind)?),
    });
    let results: Vec<String> = result_type(api, function, &function.returned).into_iter().chain(outputs).collect();
    let result = match results.as_slice() {
        _ if function.is_constructor => "None".to_owned(),
        _ if side == Side::Either => "Any".to_owned(),
        [] => "None".to_owned(),
        [only] => only.clone(),
        _ => format!("tuple[{}]", results.join(", ")),
    };
    format!("def {name}({}) -> {result}:", parameters.join(", "))
}

/// The call as the reference shows it.
pub fn signature(api: &Api, function: &Function) -> String {
    let name = if function.is_constructor { "__init__" } else { &function.python_name };
    let header = header(api, function, name, Side::Device).replace("_m.", "");
    header.trim_start_matches("def ").trim_end_matches(':').to_owned()
}
