//! The reference page.

use crate::model::*;
use crate::{NOTICE, cpp, python};

const OPENING: &str = "# Reference

Each entry gives the C++ and Python forms, and names the C functions that `include/clvision.h` declares. In Python an
`Image` is a `UMat` or a NumPy array, and a call with no `UMat` in it returns NumPy arrays.
";

pub fn write(api: &Api) -> String {
    let mut out = format!("<!-- {NOTICE} -->\n\n{OPENING}");
    let section_of = |function: &Function| function.family.clone().unwrap_or("ocl".to_owned());
    let mut sections: Vec<String> =
        api.all_functions().filter(|it| it.module != Module::OnlyC).map(section_of).collect();
    sections.sort();
    sections.dedup();
    for section in sections {
        out += &format!("\n## {section}\n");
        let belongs = |function: &Function| function.module != Module::OnlyC && section_of(function) == section;
        for function in api.functions.iter().filter(|function| belongs(function)) {
            out += &entry(api, function, &format!("### {}", function.name));
        }
        for class in api.classes.iter().filter(|class| class.methods.first().is_some_and(belongs)) {
            out += &format!("\n### {}\n\n{}", class.name, prefixed("", &class.doc));
            class.methods.iter().for_each(|method| out += &entry(api, method, &format!("#### {}", method.name)));
        }
    }
    out += "\n## Constants\n\nIn C each has the prefix `CLV_`, which for a depth replaces `CV_`.\n";
    for item in &api.enums {
        out += &format!("\n{}\n| name | value | |\n| --- | --- | --- |\n", prefixed("", &item.doc));
        for constant in &item.constants {
            out += &format!(
                "| `{}` | {} | {} |\n",
                constant.name,
                constant.value,
                constant.doc.join(" ").replace('|', "\\|")
            );
        }
    }
    out
}

fn entry(api: &Api, function: &Function, heading: &str) -> String {
    let c_names: Vec<String> = function.forms().into_iter().map(|form| form.c_name).collect();
    format!(
        "\n{heading}\n\n```text\nC++     {}\nPython  {}\nC       {}\n```\n\n{}",
        cpp::signature(api, function).replace("detail::", ""),
        if function.is_in_python { python::signature(api, function) } else { "(not in Python)".to_owned() },
        c_names.join(", "),
        prefixed("", &function.doc)
    )
}
