use saphyr_parser::{Event, Parser, ScanError};

use super::{Builder, Fault, ITEM, Node, Parsed};

/// Reads YAML, and so JSON.
pub(super) fn parse(text: &str) -> Parsed<Node> {
    // OpenCV's first line is not a valid directive, and older versions put no "---" after it.
    let text = text.trim_start_matches(' ');
    let text = text.strip_prefix("%YAML").map_or(text, |rest| rest.trim_start_matches([':', ' ', '.', '0', '1', '2']));
    let malformed =
        |cause: ScanError| Fault::new(cause.marker().line(), format_args!("the YAML is malformed: {}", cause.info()));
    // For each open collection, whether it is a mapping.
    let (mut tree, mut mappings) = (Builder::new(), Vec::new());
    // Whether a key has started a node, which its value will end.
    let (mut has_key, mut line) = (false, 1);
    for step in Parser::new_from_str(text) {
        let (event, span) = step.map_err(malformed)?;
        line = span.start.line();
        let wants_key = mappings.last() == Some(&true) && !has_key;
        match event {
            Event::Alias(_) => return Err(Fault::new(line, "an alias stands here; write its value out")),
            Event::Scalar(key, ..) if wants_key => {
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
