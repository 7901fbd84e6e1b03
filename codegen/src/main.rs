//! Writes the bindings, the reference and the coverage page: `cargo run -p clvision-codegen`.

mod coverage;
mod cpp;
#[path = "../../macros/src/getters.rs"]
mod getters;
mod header;
mod model;
mod parse;
mod python;
mod reference;
mod shims;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

/// The first line of every generated file, after its comment mark.
const NOTICE: &str = "Generated from the Rust source by `cargo run -p clvision-codegen`. Do not edit.";

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// Calls `visit` with each generated file's path and text. The header comes after the shims, which cbindgen reads.
fn generate(mut visit: impl FnMut(&str, String) -> Result<()>) -> Result<()> {
    let api = parse::read(&root().join("src"))?;
    visit("src/ffi/generated.rs", shims::write(&api))?;
    visit("src/ffi/python/generated.rs", python::direct::write(&api))?;
    visit("include/clvision.h", header::write(&api, &root())?)?;
    visit("include/clvision/constants.hpp", cpp::write_constants(&api))?;
    visit("include/clvision/operators.hpp", cpp::write_operators(&api))?;
    visit("python/clvision/_constants.py", python::write_constants(&api))?;
    visit("python/clvision/_operators.py", python::write_module(&api, model::Module::Root))?;
    visit("python/clvision/_ocl_operators.py", python::write_module(&api, model::Module::Ocl))?;
    visit("python/clvision/_dnn_operators.py", python::write_module(&api, model::Module::Dnn))?;
    visit("docs/coverage.md", coverage::write(&api)?)?;
    visit("docs/reference.md", reference::write(&api))
}

fn is_current(path: &str, text: &str) -> bool {
    fs::read_to_string(root().join(path)).is_ok_and(|old| old == text)
}

fn main() -> Result<()> {
    generate(|path, text| {
        if !is_current(path, &text) {
            println!("writing {path}");
            fs::write(root().join(path), text)?;
        }
        Ok(())
    })
}

#[test]
fn generated_files_are_current() {
    generate(|path, text| {
        assert!(is_current(path, &text), "{path} is stale; run `cargo run -p clvision-codegen`");
        Ok(())
    })
    .unwrap();
}
