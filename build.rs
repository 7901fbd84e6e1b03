//! Gives the shared library its SONAME and keeps it loaded for good.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // For the test that compiles a C probe.
    println!("cargo::rustc-env=TARGET={}", std::env::var("TARGET").unwrap_or_default());
    if std::env::var("CARGO_CFG_TARGET_OS").as_deref() == Ok("linux") {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-soname,libclvision.so.{}", env!("CARGO_PKG_VERSION_MAJOR"));
        // Exit handlers and worker threads point into the library, so dlclose must not unmap it.
        println!("cargo::rustc-link-arg-cdylib=-Wl,-z,nodelete");
    }
}
