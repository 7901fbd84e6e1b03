//! Lets several formulas stand in one program, though each calls its own types `work_t` and its macros what it likes.

use std::collections::BTreeSet;

use crate::runtime::Defines;

/// Writes `text` with `suffix` after each name that it declares, and ends its macros.
pub(super) fn write_isolated(text: &str, suffix: &str, out: &mut Defines) {
    let (macros, names) = declared_names(text);
    names.iter().for_each(|name| out.define(name, format_args!("{name}{suffix}")));
    out.line(text);
    names.union(&macros).for_each(|name| out.line(format_args!("#undef {name}")));
}

/// The macros of a kernel source, and its functions, types and constants.
fn declared_names(text: &str) -> (BTreeSet<String>, BTreeSet<String>) {
    let is_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let word_of = |text: &str| text.split(|c| !is_word(c)).next().unwrap_or_default().to_owned();
    let (mut macros, mut names, mut depth) = (BTreeSet::new(), BTreeSet::new(), 0);
    for line in text.replace("\\\n", " ").lines().map(|line| line.split("//").next().unwrap_or_default().trim()) {
        if let Some(directive) = line.strip_prefix('#') {
            macros.extend(directive.strip_prefix("define ").map(word_of));
            continue;
        }
        // Outside all brackets, a word before one of these is being declared.
        for (at, mark) in line.match_indices(|c| "(){}[]=;".contains(c)) {
            let before = line[..at].trim_end().rsplit(|c| !is_word(c)).next().unwrap_or_default();
            if depth == 0 && "([=;".contains(mark) && !before.is_empty() && !before.starts_with("__") {
                names.insert(before.to_owned());
            }
            depth += i32::from("({[".contains(mark)) - i32::from(")}]".contains(mark));
        }
    }
    let names = &names - &macros;
    (macros, names)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_source_declares_is_renamed() {
        let text = "typedef int work_t; // not(this)\n#define TWICE(x) \\\n  other(x)\n\
                    __constant int table[2] = {1, 2};\nINLINE work_t f(work_t a) {\n  return min(a, 1);\n}";
        let (macros, names) = declared_names(text);
        assert_eq!(Vec::from_iter(macros), ["TWICE"]);
        assert_eq!(Vec::from_iter(names), ["f", "table", "work_t"]);
    }
}
