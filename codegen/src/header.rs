//! The C header: cbindgen's declarations, after the rules of the ABI and the constants.

use std::path::Path;

use anyhow::{Result, anyhow, ensure};

use crate::NOTICE;
use crate::model::{Api, c_name, prefixed};

const RULES: &str = "// clvision: OpenCV's operators on any OpenCL device.
//
// Errors     A call that can fail returns CLV_OK or a CLV_ERROR_ code. clv_last_error() then says why, and the outputs
//            are as they were. A pointer may be NULL only where its function says so, or where its count is 0.
// Ownership  The caller frees each handle with its _release function. A call never takes over an argument.
// Outputs    An output matrix of the right size and type is written in place, even if it is a view. Any other gets new
//            memory. An output may be an input, or overlap one.
// Order      Calls are asynchronous, and run in the order in which they were made. They wait only to return host
//            data, or when far ahead of the device. A device fault may surface at the next wait.
// Threads    Any thread may use any handle at any time, until it is released.";

pub fn write(api: &Api, root: &Path) -> Result<String> {
    let mut config = cbindgen::Config::from_file(root.join("cbindgen.toml")).map_err(|cause| anyhow!(cause))?;
    config.header = Some(format!("// {NOTICE}\n\n{RULES}"));
    config.include_guard = Some("CLVISION_H".to_owned());
    config.cpp_compat = true;
    config.no_includes = true;
    config.sys_includes = ["stdbool.h", "stddef.h", "stdint.h"].map(str::to_owned).into();
    config.after_includes = Some(constants(api));
    let mut text = Vec::new();
    cbindgen::Builder::new().with_config(config).with_src(root.join("src/lib.rs")).generate()?.write(&mut text);
    let text = String::from_utf8(text)?;
    for (name, _) in &api.structs {
        ensure!(!text.contains(&format!("struct {name} ")), "add {name} = \"{}\" to cbindgen.toml", c_name(name));
    }
    Ok(text)
}

fn constants(api: &Api) -> String {
    let mut out = "\nenum { CLV_OK = 0 };\n".to_owned();
    for item in &api.enums {
        out += &format!("\n{}enum {{\n", prefixed("// ", &item.doc));
        for constant in &item.constants {
            let name = constant.name.trim_start_matches("CV_");
            out += &format!("{}  CLV_{name} = {},\n", prefixed("  // ", &constant.doc), constant.value);
        }
        out += "};\n";
    }
    out.trim_end().to_owned()
}
