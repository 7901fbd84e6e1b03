//! Gives the shared library its SONAME and keeps it loaded for good. For Python, it also has cffi parse the header.

use std::process::Command;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // For the test that compiles a C probe.
    println!("cargo::rustc-env=TARGET={}", std::env::var("TARGET").unwrap_or_default());
    if std::env::var("CARGO_CFG_TARGET_OS").as_deref() == Ok("linux") {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-soname,libclvision.so.{}", env!("CARGO_PKG_VERSION_MAJOR"));
        // Exit handlers and worker threads point into the library, so dlclose must not unmap it.
        println!("cargo::rustc-link-arg-cdylib=-Wl,-z,nodelete");
    }
    if std::env::var_os("CARGO_FEATURE_PYTHON").is_some() {
        write_cffi_declarations();
    }
}

fn write_cffi_declarations() {
    let inputs = ["src/ffi/python/declare.py", "include/clvision.h"];
    inputs.iter().for_each(|path| println!("cargo::rerun-if-changed={path}"));
    let python = std::env::var_os("PYO3_PYTHON").unwrap_or("python3".into());
    let output = std::path::Path::new(&std::env::var_os("OUT_DIR").expect("cargo sets it")).join("declarations.py");
    let status = Command::new(&python).args(inputs).arg(output).status();
    assert!(status.is_ok_and(|status| status.success()), "the feature `python` needs {python:?} to have cffi");
}
