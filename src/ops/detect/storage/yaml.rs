use std::cell::Cell;

use saphyr_parser::{Event, Parser, ScanError};

use super::{Builder, Fault, ITEM, Node, Parsed, quoted};

/// The parser holds every token of a bracketed item until it knows that the item is no key, at 90 bytes each.
const MAX_AHEAD: usize = 1 << 20;

/// Reads YAML, and so JSON.
pub(super) fn parse(text: &str) -> Parsed<Node> {
    // OpenCV's first line is not a valid directive, and older versions put no "---" after it.
    let text = text.trim_start_matches(' ');
    let text = text.strip_prefix("%YAML").map_or(text, |rest| rest.trim_start_matches([':', ' ', '.', '0', '1', '2']));
    // After "---", JSON's outermost object cannot be a key.
    let opening = if text.starts_with('{') { "--- " } else { "" };
    let ahead = Cell::new(0);
    let letters = opening.chars().chain(text.chars()).take_while(|_| ahead.replace(ahead.get() + 1) < MAX_AHEAD);
    let malformed =
        |cause: ScanError| Fault::new(cause.marker().line(), format_args!("the YAML is malformed: {}", cause.info()));
    // For each open collection, whether it is a mapping.
    let (mut tree, mut mappings) = (Builder::new(), Vec::new());
    // Whether a key has started a node, which its value will end.
    let (mut has_key, mut line) = (false, 1);
    for step in Parser::new_from_iter(letters) {
        if ahead.take() > MAX_AHEAD {
            return Err(Fault::new(line, format_args!("the next item is over {MAX_AHEAD} characters long, the limit")));
        }
        let (event, span) = step.map_err(malformed)?;
        line = span.start.line();
        let wants_key = mappings.last() == Some(&true) && !has_key;
        match event {
            Event::Alias(_) => return Err(Fault::new(line, "an alias stands here; write its value out")),
            Event::Scalar(key, ..) if wants_key => {
                // Else a comment in JSON, or an odd space, would join the key and hide it.
                if !key.chars().all(|letter| letter.is_alphanumeric() || "_-. ".contains(letter)) {
                    return Err(Fault::new(line, format_args!("the key {} is not a plain name", quoted(&key))));
                }
                tree.start(&key, line)?;
                has_key = true;
            }
            Event::Scalar(value, ..) => {
                if value.is_empty() && mappings.last() == Some(&false) {
                    return Err(Fault::new(line, "an item of a list is empty"));
                }
                tree.current().text.extend([&value, " "]);
                if std::mem::take(&mut has_key) {
                    tree.end();
                }
            }
            Event::MappingStart(..) | Event::SequenceStart(..) if wants_key => {
                return Err(Fault::new(line, "a collection stands where a key must be"));
            }
            Event::MappingStart(..) | Event::SequenceStart(..) => {
                if !std::mem::take(&mut has_key) {
                    tree.start(ITEM, line)?;
                }
                mappings.push(matches!(event, Event::MappingStart(..)));
            }
            Event::MappingEnd | Event::SequenceEnd => {
                mappings.pop();
                tree.end();
            }
            _ => {}
        }
    }
    tree.finish(line)
}
