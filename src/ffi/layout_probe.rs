//! Checks with the C compiler that every struct of the header has the layout that Rust gives it.

use super::generated::LAYOUTS;

#[test]
fn c_lays_out_each_struct_as_rust_does() {
    let mut probe = "#include <clvision.h>\n".to_owned();
    for (name, size, alignment, fields) in LAYOUTS {
        probe += &format!("_Static_assert(sizeof({name}) == {size} && _Alignof({name}) == {alignment}, \"{name}\");\n");
        for (field, offset) in *fields {
            probe += &format!("_Static_assert(offsetof({name}, {field}) == {offset}, \"{name}.{field}\");\n");
        }
    }
    assert!(probe.contains("offsetof(clv_mat_info, steps)"));
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("probe.c");
    std::fs::write(&path, probe).unwrap();
    let mut build = cc::Build::new();
    build.target(env!("TARGET")).host(env!("TARGET")).opt_level(0).out_dir(folder.path()).cargo_metadata(false);
    build.std("c11").warnings_into_errors(true).include(concat!(env!("CARGO_MANIFEST_DIR"), "/include"));
    build.file(path).try_compile("probe").unwrap();
}
