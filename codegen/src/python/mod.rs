//! The Python functions and classes, in cv2's shapes: outputs become optional arguments and are returned.

mod body;
pub mod direct;
mod signature;

use self::body::implementation;
pub use self::signature::signature;
use self::signature::{Side, has_matrix_output, header, listed};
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
         from ._abi import ffi, lib\nfrom ._constants import *\nfrom ._extension import direct\nfrom ._lists import DMatch, KeyPoint\nfrom ._mat import Array, Image, UMat\n\n\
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
