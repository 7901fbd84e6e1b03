//! The calls that skip cffi: a table for the extension module, and the lines with which a Python function tries it.

use super::body::members;
use super::signature::gives_numbers;
use crate::NOTICE;
use crate::model::*;

/// The types that `src/ffi/python/given.rs` reads.
const PLAIN: [&str; 7] = ["i32", "f32", "f64", "bool", "Size", "Point", "Point2f"];

/// The pieces of a closure that makes one C call.
#[derive(std::default::Default)]
struct Call {
    /// The Python arguments, in order.
    names: Vec<String>,
    before: Vec<String>,
    arguments: Vec<String>,
    results: Vec<String>,
}

impl Call {
    /// `None` if the function is not an operator on matrices, or has a parameter or result that only cffi passes.
    fn of(api: &Api, function: &Function, form: &Form) -> Option<Self> {
        let is_on_device = |it: &Parameter| matches!(it.kind, Kind::Input { optional: false } | Kind::Operand);
        let is_exported = function.is_in_python && function.module != Module::OnlyC && !function.is_method;
        if !is_exported || !function.parameters.iter().any(is_on_device) {
            return None;
        }
        let mut call = Self::default();
        let scalar = format!("scalar(@, {})", function.broadcasts);
        for Parameter { rust_name: local, name, kind, is_inout, .. } in &function.parameters {
            let (reader, member) = match kind {
                Kind::Operand if form.scalars.contains(local) => (scalar.as_str(), ""),
                Kind::Plain(plain) if plain.rust() == "Scalar" => (scalar.as_str(), ""),
                Kind::Operand | Kind::Input { optional: false } => ("input(@)", ""),
                Kind::Input { optional: true } => ("optional_input(@)", ""),
                Kind::Output { .. } => {
                    call.results.push(format!("{local}.object"));
                    ("output(@)", ".handle")
                }
                Kind::Coefficients => ("coefficients(@)", ".pointer()"),
                Kind::Code(_) => ("plain(@)", ""),
                Kind::Plain(plain) if PLAIN.contains(&plain.rust().as_str()) => ("plain(@)", ""),
                Kind::Out(plain) if !is_inout => {
                    let result = call.receive(api, local, plain)?;
                    call.results.push(result);
                    continue;
                }
                _ => return None,
            };
            call.before.push(format!("let {local} = given.{}?;", reader.replace('@', &call.names.len().to_string())));
            call.arguments.push(format!("{local}{member}"));
            call.names.push(name.clone());
        }
        match &function.returned {
            Returned::Nothing => {}
            Returned::Plain(plain) => {
                let result = call.receive(api, "result", plain)?;
                call.results.insert(0, result);
            }
            _ => return None,
        }
        (!call.results.is_empty()).then_some(call)
    }

    /// Makes room for a number or a flat struct, and returns it as a Rust value that becomes the right Python one.
    fn receive(&mut self, api: &Api, local: &str, plain: &Plain) -> Option<String> {
        self.before.push(format!("let mut {local} = {}::default();", plain.rust()));
        self.arguments.push(format!("&raw mut {local}"));
        let Plain::Value(name) = plain else { return Some(local.to_owned()) };
        let value = api.value(name);
        let items = |field: &Field| match field.length {
            Some(length) => (0..length).map(|index| format!("{local}.{}[{index}]", field.name)).collect(),
            None => vec![format!("{local}.{}", field.name)],
        };
        let is_flat = !value.is_record && members(value).all(|member| member.len() == 1);
        is_flat.then(|| format!("({})", value.fields.iter().flat_map(items).collect::<Vec<_>>().join(", ")))
    }

    fn closure(self, form: &Form) -> String {
        let run = format!("given.run(&mut || unsafe {{ {}({}) }})?;", form.c_name, self.arguments.join(", "));
        let results =
            if let [only] = &self.results[..] { only.clone() } else { format!("({})", self.results.join(", ")) };
        let body = [self.before, vec![run, format!("given.results({results})")]].concat();
        format!("|given| {{\n{}    }}", prefixed("        ", &body))
    }
}

pub fn write(api: &Api) -> String {
    let entry = |function: &Function| {
        let closure = |form: &Form| Some(Call::of(api, function, form)?.closure(form));
        let closures: Vec<String> = function.forms().iter().map(closure).collect::<Option<_>>()?;
        Some(format!("    (\"{}\", &[{}]),\n", function.stem, closures.join(", ")))
    };
    format!(
        "// {NOTICE}\n\n#![allow(clippy::undocumented_unsafe_blocks)]\n\nuse super::Form;\nuse crate::ffi::generated::*;\n\
         use crate::values::*;\n\npub static OPERATORS: &[(&str, &[Form])] = &[\n{}];\n",
        api.functions.iter().filter_map(entry).collect::<String>()
    )
}

pub(super) fn attempt(api: &Api, function: &Function) -> Vec<String> {
    let Some(call) = Call::of(api, function, &function.forms()[0]) else { return Vec::new() };
    // Numbers that a recording postpones are the business of the lines below.
    let guard = if gives_numbers(function) { "not _m.thread.is_recording and " } else { "" };
    vec![
        format!("if {guard}(_done := direct.{}({})) is not None:", function.stem, call.names.join(", ")),
        "    return _done".to_owned(),
    ]
}
