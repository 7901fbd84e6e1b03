use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::Event;

use super::{Builder, Fault, Node, Parsed, quoted};

pub(super) fn parse(text: &str) -> Parsed<Node> {
    let (mut reader, mut tree) = (Reader::from_str(text), Builder::new());
    reader.config_mut().expand_empty_elements = true;
    let (mut counted, mut line) = (0, 1);
    loop {
        let start = (reader.buffer_position() as usize).clamp(counted, text.len());
        line += (counted..start).filter(|&at| ends_line(&text.as_bytes()[at..])).count();
        counted = start;
        let malformed = |cause| Fault::new(line, format_args!("the XML is malformed: {}", brief(cause)));
        match reader.read_event().map_err(malformed)? {
            Event::Start(tag) => tree.start(tag.name().as_ref(), line)?,
            Event::End(_) => tree.end(),
            Event::Text(part) => tree.current().text.push_str(&part),
            Event::CData(part) => tree.current().text.push_str(&part),
            Event::GeneralRef(name) => {
                let entity = format!("&{};", &*name);
                let refusal = |_| Fault::new(line, format_args!("{} is not an entity of XML's own", quoted(&entity)));
                tree.current().text.push_str(&unescape(&entity).map_err(refusal)?);
            }
            // As in OpenCV, a comment parts two numbers.
            Event::Comment(_) => tree.current().text.push(' '),
            Event::Eof => return tree.finish(line),
            _ => {}
        }
    }
}

fn ends_line(rest: &[u8]) -> bool {
    matches!(rest, [b'\n', ..] | [b'\r', ..]) && !rest.starts_with(b"\r\n")
}

/// The parser's messages quote names of any length.
fn brief(cause: quick_xml::Error) -> String {
    cause.to_string().chars().filter(|letter| !letter.is_control()).take(200).collect()
}
