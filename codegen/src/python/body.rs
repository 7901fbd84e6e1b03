//! A function's body: it converts the arguments, calls C, and converts the results.

use super::signature::{Side, gives_numbers, has_matrix_output, header, host_result, is_matrix, is_object, listed};
use super::{direct, docstring};
use crate::model::*;

fn from_c(api: &Api, plain: &Plain, value: &str) -> String {
    let Plain::Value(name) = plain else { return value.to_owned() };
    if api.value(name).is_record {
        let entry = |field: &Field| format!("\"{0}\": {value}.{0}", field.name);
        return format!("{{{}}}", api.value(name).fields.iter().map(entry).collect::<Vec<_>>().join(", "));
    }
    let field = |field: &Field| format!("{}{value}.{}", if field.length.is_some() { "*" } else { "" }, field.name);
    let member = |fields: &[Field]| match fields {
        [only] => field(only),
        _ => format!("({})", fields.iter().map(field).collect::<Vec<_>>().join(", ")),
    };
    format!("({},)", members(api.value(name)).map(member).collect::<Vec<_>>().join(", "))
}

/// The fields of each member of the C++ twin. As in cv2, a member with several is a tuple of its own.
pub(super) fn members(value: &Value) -> impl Iterator<Item = &[Field]> {
    value.fields.chunk_by(|one, next| one.cpp_name.split('.').next() == next.cpp_name.split('.').next())
}

/// A statement that makes room for a result, the C arguments that receive it, and the Python value it becomes.
fn receive(api: &Api, function: &Function, name: &str, what: &Returned) -> Option<(String, String, String)> {
    let (c_type, value) = match what {
        Returned::Nothing => return None,
        Returned::Plain(plain) => (plain.c(), from_c(api, plain, &format!("{name}[0]"))),
        Returned::StaticText => ("char *".to_owned(), format!("_m.decode({name}[0])")),
        Returned::Text => ("char *".to_owned(), format!("_m.take_text({name}[0])")),
        Returned::Coefficients => ("clv_host_mat".to_owned(), format!("_m.take_coefficients({name})")),
        Returned::Object(class) => {
            (format!("{} *", c_name(class)), format!("{}._own({name}[0])", api.class(class).name))
        }
        Returned::List(element) | Returned::Rows(element) => {
            let mut places = vec![(name.to_owned(), format!("{} **", element.c()))];
            let is_rows = matches!(what, Returned::Rows(_));
            places.extend(is_rows.then(|| (format!("{name}starts"), "size_t **".to_owned())));
            places.push((format!("{name}count"), "size_t *".to_owned()));
            let list =
                |spell: &dyn Fn(&(String, String)) -> String| places.iter().map(spell).collect::<Vec<_>>().join(", ");
            let (names, values) = (list(&|place| place.0.clone()), list(&|place| format!("{}[0]", place.0)));
            let room = format!("{names} = {}", list(&|place| format!("ffi.new(\"{}\")", place.1)));
            let taker = if is_rows {
                "take_rows"
            } else if function.gives_tuples {
                "take_tuple"
            } else {
                "take_list"
            };
            return Some((room, names, format!("_m.{taker}({values})")));
        }
    };
    Some((format!("{name} = ffi.new(\"{c_type} *\")").replace("* *", "**"), name.to_owned(), value))
}

fn pass_list(api: &Api, element: &Plain, label: &str) -> String {
    if element.rust() == "u8" {
        return format!("_m.raw_bytes({label})");
    }
    format!("_m.{}({label}, \"{}\")", if is_object(api, element) { "objects" } else { "array" }, element.c())
}

pub(super) fn implementation(api: &Api, function: &Function, name: &str, side: Side) -> Vec<String> {
    let (mut before, mut results, mut on_device, mut numbers) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    let mut arguments: Vec<(&Parameter, String)> = Vec::new();
    let broadcasts = if function.broadcasts { "True" } else { "False" };
    if function.is_method {
        arguments.push((&function.parameters[0], "self._handle".to_owned()));
    }
    if let operands @ [_, ..] = function.operands().as_slice() {
        let list =
            |spell: &dyn Fn(&str) -> String| operands.iter().map(|it| spell(&it.name)).collect::<Vec<_>>().join(", ");
        let beside = if function.has_operand_pair() { "None" } else { &function.listed()[0].name };
        before.push(format!(
            "{}, = _m.operands({beside}, {broadcasts}, {})",
            list(&|name| format!("{name}_")),
            list(&|name| format!("{name}={name}"))
        ));
    }
    for parameter in function.listed() {
        let (name, local) = (&parameter.name, format!("{}_", parameter.name));
        let (label, handle) = (format!("\"{name}\", {name}"), format!("{local}._handle"));
        if parameter.takes_one {
            before.push(format!("{name} = _m.as_list({name})"));
        }
        if is_matrix(parameter) {
            on_device.push(match parameter.kind {
                Kind::Inputs | Kind::Outputs => format!("_m.any_on_device({name})"),
                _ => format!("isinstance({name}, UMat)"),
            });
        }
        let (statement, argument) = match &parameter.kind {
            Kind::Operand => (None, handle),
            Kind::Input { optional: false } => {
                (Some(format!("{name} if {name}.__class__ is UMat else _m.to_device({label})")), handle)
            }
            Kind::Input { optional: true } => (
                Some(format!("None if {name} is None else _m.to_device({label})")),
                format!("ffi.NULL if {local} is None else {handle}"),
            ),
            Kind::Output { .. } => {
                let masked = function.mask().map(|_| "mask is not None".to_owned()).or(function.transparency());
                let is_read = if parameter.is_inout { "True" } else { masked.as_deref().unwrap_or("False") };
                results.push(format!("{local} if {name} is None and on_device else _m.deliver({local}, {name})"));
                (Some(format!("_m.empty() if {name} is None else _m.output({label}, {is_read})")), handle)
            }
            Kind::Inputs => (Some(format!("_m.Inputs({label})")), format!("{local}.handles, {local}.count")),
            Kind::Outputs => {
                results.push(format!("{local}.deliver(on_device)"));
                (Some(format!("_m.Outputs({label})")), handle)
            }
            Kind::Coefficients => (Some(format!("_m.host_mat({label})")), format!("{local}[0]")),
            Kind::Slice(element) => (Some(pass_list(api, element, &label)), format!("{local}, len({local})")),
            Kind::Plain(Plain::Value(value)) if value == "Scalar" => {
                (None, format!("_m.scalar({label}, {broadcasts})"))
            }
            Kind::Plain(plain @ Plain::Value(value)) if api.value(value).is_record => {
                (None, format!("_m.record({label}, \"{}\")", plain.c()))
            }
            Kind::Plain(Plain::Value(value)) => {
                let fields = &api.value(value).fields;
                let count: usize = fields.iter().map(|field| field.length.unwrap_or(1)).sum();
                numbers.push(format!("{name}=({name}, \"{}[]\")", fields[fields.len() - 1].number.c));
                (None, format!("_m.fields({label}, {count})"))
            }
            Kind::Plain(plain) => {
                numbers.push(format!("{name}=({name}, \"{}\")", plain.c()));
                (None, if plain.c() == "bool" { format!("bool({name})") } else { name.clone() })
            }
            Kind::Code(_) | Kind::ElementType => {
                numbers.push(format!("{name}=({name}, \"int32_t\")"));
                (
                    None,
                    if parameter.kind == Kind::ElementType {
                        format!("{name} & 7, ({name} >> 3) + 1")
                    } else {
                        name.clone()
                    },
                )
            }
            Kind::Text => (None, format!("_m.encode({label})")),
            Kind::Path => (None, format!("_m.path({label})")),
            Kind::Object { class, optional, .. } => {
                let handle = format!("_m.handle({label}, {})", api.class(class).name);
                (None, if *optional { format!("ffi.NULL if {name} is None else {handle}") } else { handle })
            }
            Kind::Out(_) | Kind::OutList(_) | Kind::OutRows(_) | Kind::OutCoefficients => {
                let what = host_result(&parameter.kind).expect("these are host results");
                let (room, argument, value) = receive(api, function, &local, &what).expect("an output has a value");
                before.push(room);
                results.push(if what == Returned::Coefficients {
                    format!("_m.copied_into({name}, {value})")
                } else {
                    value
                });
                match &parameter.kind {
                    Kind::OutList(element) if parameter.is_inout => {
                        before.push(format!("{local}given = {}", pass_list(api, element, &label)));
                        (None, format!("{local}given, len({local}given), {argument}"))
                    }
                    Kind::Out(Plain::Value(value)) if parameter.is_inout => {
                        let fields = &api.value(value).fields;
                        numbers.push(format!("{name}=({name}, \"{}[]\")", fields[0].number.c));
                        before.push(format!("{local}[0] = _m.fields({label}, {})", fields.len()));
                        (None, argument)
                    }
                    _ => (None, argument),
                }
            }
        };
        before.extend(statement.map(|value| format!("{local} = {value}")));
        arguments.push((parameter, argument));
    }
    let result = receive(api, function, "result", &function.returned);
    if let Some((room, _, value)) = &result {
        before.push(room.clone());
        results.insert(0, value.clone());
    }
    let call = |form: &Form| {
        let spell = |(parameter, argument): &(&Parameter, String)| match form.scalars.contains(&parameter.rust_name) {
            true => format!("{}_", parameter.name),
            false => argument.clone(),
        };
        let all: Vec<String> =
            arguments.iter().map(spell).chain(result.iter().map(|result| result.1.clone())).collect();
        format!("lib.{}({})", form.c_name, all.join(", "))
    };
    let forms = function.forms();
    let choice = forms[1..].iter().fold(call(&forms[0]), |otherwise, form| {
        let operand = function.parameters.iter().find(|parameter| parameter.rust_name == form.scalars[0]);
        format!(
            "{} if {}_.__class__ is _m.C_SCALAR else {otherwise}",
            call(form),
            operand.expect("a form names operands").name
        )
    });
    // The underscore keeps it apart from a parameter named `status`.
    before.push(format!("_status = {choice}"));
    let mut body = if name == function.python_name { docstring(&function.doc) } else { Vec::new() };
    body.extend(direct::attempt(api, function));
    body.push("try:".to_owned());
    body.extend(before.iter().map(|line| format!("    {line}")));
    body.push("except _m.ARGUMENT_ERRORS as cause:".to_owned());
    let reported = if function.is_constructor { &function.name } else { &function.python_name };
    body.push(format!(
        "    raise _m.bad_argument({}) from None",
        [vec![format!("\"{reported}\", cause")], numbers].concat().join(", ")
    ));
    // While a pipeline is recorded, a reduction's numbers are not known yet.
    let failure = match gives_numbers(function) && !function.is_method && !on_device.is_empty() {
        true => {
            let given: String = listed(function).iter().map(|it| format!(", {0}={0}", it.name)).collect();
            format!("    return _m.postponed(_status, \"{}\"{given})", function.python_name)
        }
        false => "    raise _m.last_error(_status)".to_owned(),
    };
    body.extend(["if _status:".to_owned(), failure]);
    if has_matrix_output(function) {
        body.push(format!("on_device = {}", on_device.join(" or ")));
    }
    if function.is_constructor {
        body.push("self._handle = result[0]".to_owned());
    } else if !results.is_empty() {
        body.push(format!("return {}", results.join(", ")));
    }
    [header(api, function, name, side)].into_iter().chain(body.iter().map(|line| format!("    {line}"))).collect()
}
