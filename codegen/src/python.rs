//! The Python functions and classes, in cv2's shapes: outputs become optional arguments and are returned.

use crate::NOTICE;
use crate::model::*;

pub fn write_constants(api: &Api) -> String {
    let mut out = format!("# {NOTICE}\n\"\"\"OpenCV's constants.\"\"\"\n\nfrom typing import Final\n");
    for item in &api.enums {
        out += "\n";
        for constant in &item.constants {
            out += &format!("{}: Final = {}\n", constant.name, constant.value);
        }
        if item.rust_name == "Depth" {
            for (depth, channels) in
                item.constants.iter().flat_map(|depth| (1..=4).map(move |channels| (depth, channels)))
            {
                out += &format!("{}C{channels}: Final = {}\n", depth.name, depth.value + 8 * (channels - 1));
            }
        }
    }
    out
}

pub fn write_module(api: &Api, module: Module) -> String {
    let (mut body, mut names) = (String::new(), Vec::new());
    let is_free = |function: &&Function| function.module == module && !function.is_constructor;
    for set in overload_sets(api.functions.iter().filter(is_free)) {
        definitions(api, &set).iter().for_each(|lines| body += &format!("\n\n{}", prefixed("", lines)));
        names.push(&set[0].python_name);
    }
    for class in api.classes.iter().filter(|class| class.module == module) {
        body += &write_class(api, class);
        names.push(&class.name);
    }
    names.sort();
    let exported: String = names.iter().map(|name| format!("    \"{name}\",\n")).collect();
    format!(
        "# {NOTICE}\n# ruff: noqa: E501, F401, F403, F405\n\"\"\"The operators.\"\"\"\n\nfrom __future__ import annotations\n\n\
         from collections.abc import Sequence\nfrom typing import Any, overload\n\nfrom . import _marshal as _m\n\
         from ._abi import ffi, lib\nfrom ._constants import *\nfrom ._lists import DMatch, KeyPoint\nfrom ._mat import Array, Image, UMat\n\n\
         __all__ = [\n{exported}]\n{body}"
    )
}

fn write_class(api: &Api, class: &Class) -> String {
    let mut out = format!("\n\nclass {}(_m.Handle):\n{}", class.name, prefixed("    ", &docstring(&class.doc)));
    out += &format!("\n    __slots__ = ()\n    _release = lib.{}_release\n", c_name(&class.rust_name));
    for set in overload_sets(api.functions.iter()) {
        if let Some((_, member)) = api.static_member(set[0]).filter(|(owner, _)| owner.name == class.name) {
            out += &format!("    {member} = staticmethod({})\n", set[0].python_name);
        }
    }
    let initialiser = |function: &Function| Function { python_name: "__init__".to_owned(), ..function.clone() };
    let constructors: Vec<Function> = api.constructors(class).map(initialiser).collect();
    for set in overload_sets(constructors.iter().chain(&class.methods)) {
        definitions(api, &set).iter().for_each(|lines| out += &format!("\n{}", prefixed("    ", lines)));
    }
    out
}

fn overload_sets<'a>(functions: impl Iterator<Item = &'a Function>) -> Vec<Vec<&'a Function>> {
    let mut sets: Vec<Vec<&Function>> = Vec::new();
    for function in functions.filter(|function| function.is_in_python) {
        match sets.iter_mut().find(|set| set[0].python_name == function.python_name) {
            Some(set) => set.push(function),
            None => sets.push(vec![function]),
        }
    }
    sets
}

fn docstring(doc: &[String]) -> Vec<String> {
    let closing = if doc.len() == 1 { "" } else { "\n" };
    format!("\"\"\"{}{closing}\"\"\"", doc.join("\n").replace('"', "'")).lines().map(str::to_owned).collect()
}

/// Which matrices a typed signature is about.
#[derive(Clone, Copy, PartialEq)]
enum Side {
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

fn is_matrix(parameter: &Parameter) -> bool {
    is_output(parameter) || matches!(parameter.kind, Kind::Input { .. } | Kind::Operand | Kind::Inputs)
}

/// As in cv2: the required arguments, then the outputs, then the rest. Host results are only returned.
fn listed(function: &Function) -> Vec<&Parameter> {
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
fn host_result(kind: &Kind) -> Option<Returned> {
    match kind {
        Kind::Out(plain) => Some(Returned::Plain(plain.clone())),
        Kind::OutList(element) => Some(Returned::List(element.clone())),
        Kind::OutRows(element) => Some(Returned::Rows(element.clone())),
        Kind::OutCoefficients => Some(Returned::Coefficients),
        _ => None,
    }
}

fn is_object(api: &Api, plain: &Plain) -> bool {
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

fn has_matrix_output(function: &Function) -> bool {
    function.parameters.iter().any(is_output)
}

fn header(api: &Api, function: &Function, name: &str, side: Side) -> String {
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

/// The typed overloads of one name, then its implementation.
fn definitions(api: &Api, set: &[&Function]) -> Vec<Vec<String>> {
    let name = &set[0].python_name;
    if let [only] = set
        && !has_matrix_output(only)
    {
        let decorator = only.is_property.then(|| "@property".to_owned());
        return vec![decorator.into_iter().chain(implementation(api, only, name, Side::Device)).collect()];
    }
    let sides = |function: &Function| {
        if has_matrix_output(function) { vec![Side::Host, Side::Device] } else { vec![Side::Device] }
    };
    let stubs =
        set.iter().flat_map(|function| sides(function).into_iter().map(|side| header(api, function, name, side)));
    let mut typed: Vec<String> = stubs.flat_map(|stub| ["@overload".to_owned(), format!("{stub} ...")]).collect();
    if let [only] = set {
        typed.extend(implementation(api, only, name, Side::Either));
        return vec![typed];
    }
    // Overloads differ in how many matrices they require; the one with most is tried first.
    let last_matrix = |function: &Function| {
        let parameters = listed(function);
        let place = parameters.iter().rposition(|it| it.kind == Kind::Input { optional: false })?;
        Some((place, parameters[place].name.clone()))
    };
    // An operand takes anything, so as in cv2 its overload takes every call that gives it.
    let first_operand = |function: &Function| function.has_operand_pair().then(|| function.listed()[0].name.clone());
    let is_member = set[0].is_method || set[0].is_constructor;
    let (receiver, owner) = if is_member { ("self, ", "self.") } else { ("", "") };
    let has_twin = |function: &Function| set.iter().filter(|it| last_matrix(it) == last_matrix(function)).count() > 1;
    let test = |function: &Function| match (first_operand(function), last_matrix(function)) {
        _ if function.python_when.is_some() => function.python_when.clone(),
        (Some(keyword), _) => Some(format!("args or \"{keyword}\" in kwargs")),
        _ if has_twin(function) => Some(format!("_m.accepts({owner}_{}, args, kwargs)", function.stem)),
        (_, matrix) => matrix.map(|(place, keyword)| format!("_m.has_matrix(args, {place}, kwargs, \"{keyword}\")")),
    };
    let mut ordered = set.to_vec();
    ordered.sort_by_key(|it| std::cmp::Reverse((it.python_when.is_some(), first_operand(it), last_matrix(it))));
    let returned = if set[0].is_constructor { "None" } else { "Any" };
    typed.push(format!("def {name}({receiver}*args: Any, **kwargs: Any) -> {returned}:"));
    let docs = set.iter().map(|function| function.doc.clone()).collect::<Vec<_>>().join(&String::new());
    typed.extend(docstring(&docs).iter().map(|line| format!("    {line}")));
    for (index, function) in ordered.iter().enumerate() {
        let call = format!("return {owner}_{}(*args, **kwargs)", function.stem);
        match test(function).filter(|_| index + 1 < ordered.len()) {
            Some(test) => typed.extend([format!("    if {test}:"), format!("        {call}")]),
            None => typed.push(format!("    {call}")),
        }
    }
    let privates =
        set.iter().map(|function| implementation(api, function, &format!("_{}", function.stem), Side::Either));
    privates.chain([typed]).collect()
}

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
fn members(value: &Value) -> impl Iterator<Item = &[Field]> {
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

fn implementation(api: &Api, function: &Function, name: &str, side: Side) -> Vec<String> {
    let (mut before, mut results, mut on_device, mut numbers) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    let mut arguments: Vec<(&Parameter, String)> = Vec::new();
    let broadcasts = if function.broadcasts { "True" } else { "False" };
    if function.is_method {
        arguments.push((&function.parameters[0], "self._handle".to_owned()));
    }
    if let operands @ [_, ..] = function.operands().as_slice() {
        let list = |spell: &dyn Fn(&str) -> String, separator: &str| {
            operands.iter().map(|it| spell(&it.name)).collect::<Vec<_>>().join(separator)
        };
        let beside = if function.has_operand_pair() { "None" } else { &function.listed()[0].name };
        // The two usual calls need none of the rules of `operands`: all matrices, and plain scalars after a matrix.
        let stays = |name: &str| function.has_operand_pair() && name == operands[0].name;
        let converted = |name: &str| {
            if stays(name) { name.to_owned() } else { format!("_m.scalar(\"{name}\", {name}, {broadcasts})") }
        };
        let is_plain =
            |name: &str| format!("{name}.__class__ {}", if stays(name) { "is UMat" } else { "in _m.SCALARS" });
        before.push(format!(
            "{}, = ({},) if {} else ({},) if {} else _m.operands({beside}, {broadcasts}, {})",
            list(&|name| format!("{name}_"), ", "),
            list(&|name| name.to_owned(), ", "),
            list(&|name| format!("{name}.__class__ is UMat"), " and "),
            list(&converted, ", "),
            list(&is_plain, " and "),
            list(&|name| format!("{name}={name}"), ", ")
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
    body.push("try:".to_owned());
    body.extend(before.iter().map(|line| format!("    {line}")));
    body.push("except _m.ARGUMENT_ERRORS as cause:".to_owned());
    let reported = if function.is_constructor { &function.name } else { &function.python_name };
    body.push(format!(
        "    raise _m.bad_argument({}) from None",
        [vec![format!("\"{reported}\", cause")], numbers].concat().join(", ")
    ));
    // While a pipeline is recorded, a reduction's numbers are not known yet.
    let gives_numbers = matches!(function.returned, Returned::Plain(_))
        || function.listed().iter().any(|it| matches!(it.kind, Kind::Out(_)));
    let failure = match gives_numbers && !function.is_method && !on_device.is_empty() {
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
