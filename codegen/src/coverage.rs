//! The coverage page, from `codegen/coverage.txt`, which must agree with what the library exports.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail, ensure};

use crate::NOTICE;
use crate::model::*;

const LIST: &str = include_str!("../coverage.txt");

const OPENING: &str = "# Coverage

Every function and class of OpenCV 4.14's core, imgproc, features2d, calib3d, objdetect, photo and video modules that
runs OpenCL kernels, its own or another function's, and what stands for it here. C++ and Python use OpenCV's name.

- **Types** are those of the main input, with any number of channels unless they are given. *Numbers* is 8U, 8S, 16U,
  16S, 32S, 32F and 64F; *all* adds 16F; *pixels* is 8U, 16U, 16S, 32F and 64F. [reference.md](reference.md) has the
  other arguments and the limits.
- **Tolerance** is the error that the tests allow against OpenCV's CPU path. A whole number is in steps of an integer
  result. A figure such as 1e-5 is for floats, as a part of the result's greatest magnitude; for a filter, of the
  greatest input times the taps' total magnitude. [accuracy.md](accuracy.md) says where results differ on purpose.
";

const LEFT_OUT: &str = "Left out";

pub fn write(api: &Api) -> Result<String> {
    let (mut out, mut section, mut listed) = (format!("<!-- {NOTICE} -->\n\n{OPENING}"), "", Vec::new());
    for line in LIST.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if let Some(title) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            let head = "| name | C | types | tolerance |\n| --- | --- | --- | --- |\n";
            out += &format!("\n## {title}\n\n{}", if title == LEFT_OUT { "" } else { head });
            section = title;
            continue;
        }
        let cells: Vec<&str> = line.split('|').map(str::trim).collect();
        let names: Vec<&str> = cells[0].split_whitespace().collect();
        match (section, &cells[1..]) {
            (LEFT_OUT, [reason]) => {
                let exported = names.iter().find(|name| c_names(api, name).is_some());
                ensure!(exported.is_none(), "coverage.txt leaves out {}, which is exported", exported.unwrap());
                out += &format!("- `{}`: {reason}\n", names.join("`, `"));
            }
            (_, [types, tolerance]) if section != LEFT_OUT => {
                for name in names {
                    let (shown, own) = name.split_once('=').unwrap_or((name, name));
                    let functions = c_names(api, own).with_context(|| {
                        format!("coverage.txt lists {own}, which is not exported; move it to [{LEFT_OUT}]")
                    })?;
                    ensure!(!listed.contains(&shown), "coverage.txt lists {shown} twice");
                    out += &format!("| `{shown}` | `{}` | {types} | {tolerance} |\n", functions.join("`, `"));
                    listed.push(shown);
                }
            }
            _ => bail!("coverage.txt has a line with the wrong number of cells: {line}"),
        }
    }
    let operators = api.functions.iter().filter(|function| matches!(function.module, Module::Root | Module::Dnn));
    let missing: BTreeSet<&str> = operators.map(|it| row_name(api, it)).filter(|name| !listed.contains(name)).collect();
    ensure!(missing.is_empty(), "add a line `name | types | tolerance` to codegen/coverage.txt for {missing:?}");
    Ok(out)
}

/// The name of a function's row: that of the class which it makes or belongs to, else its own.
fn row_name<'a>(api: &'a Api, function: &'a Function) -> &'a str {
    match (&function.returned, api.static_member(function)) {
        (Returned::Object(class), _) => &api.class(class).name,
        (_, Some((class, _))) => &class.name,
        _ => &function.name,
    }
}

/// The C functions of an operator or a class, if it is exported.
fn c_names(api: &Api, name: &str) -> Option<Vec<String>> {
    let functions = api.functions.iter().filter(|function| row_name(api, function) == name);
    let mut names: Vec<String> = functions.flat_map(Function::forms).map(|form| form.c_name).collect();
    if let Some(class) = api.classes.iter().find(|class| class.name == name) {
        let prefix = format!("{}_", c_name(&class.rust_name));
        names.retain(|name| !name.starts_with(&prefix));
        names.push(format!("{prefix}*"));
    }
    (!names.is_empty()).then_some(names)
}
