//! Model files, in the XML, YAML and JSON that OpenCV's `FileStorage` writes, as one kind of tree.
//!
//! Both parsers give a stream of events, so nothing recurses, and they expand no entity or alias.

mod xml;
mod yaml;

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::ops::RangeInclusive;
use std::path::Path;

use crate::error::{Error, Result, error};

const MAX_BYTES: usize = 32 << 20;
const MAX_DEPTH: usize = 32;
const MAX_ELEMENTS: usize = 1 << 20;
/// The name of a list's items.
const ITEM: &str = "_";

/// What is wrong with a file, and where.
#[derive(Debug)]
pub struct Fault {
    line: usize,
    cause: String,
}

pub type Parsed<T> = std::result::Result<T, Fault>;

impl Fault {
    fn new(line: usize, cause: impl Display) -> Self {
        Self { line, cause: cause.to_string() }
    }
}

/// An XML element or a YAML value. A list of numbers is one node with many words.
#[derive(Default)]
pub struct Node {
    name: String,
    line: usize,
    text: String,
    children: Vec<Node>,
}

/// Gives `interpret` the tree of the file at `path`.
pub fn read_file<T>(path: &Path, interpret: impl FnOnce(&Node) -> Parsed<T>) -> Result<T> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|cause| error!(InvalidArgument, "{} cannot be read: {cause}", path.display()))?;
    read_bytes(path.display(), &bytes, interpret)
}

/// The same for a file's contents, which errors call `origin`.
pub fn read_bytes<T>(origin: impl Display, bytes: &[u8], interpret: impl FnOnce(&Node) -> Parsed<T>) -> Result<T> {
    if bytes.len() > MAX_BYTES {
        return Err(error!(InvalidArgument, "{origin} is over {} MiB, the limit for a model", MAX_BYTES >> 20));
    }
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let root = if text.trim_start().starts_with('<') { xml::parse(&text) } else { yaml::parse(&text) };
    let located = |Fault { line, cause }| -> Error { error!(InvalidArgument, "{origin}, line {line}: {cause}") };
    root.and_then(|root| interpret(&root)).map_err(located)
}

/// A file's own text as a message shows it: short, and with no control characters.
fn quoted(text: &str) -> String {
    const SHOWN: usize = 60;
    let start: String = text.chars().take(SHOWN).collect();
    format!("{start:?}{}", if start.len() < text.len() { "..." } else { "" })
}

impl Node {
    /// A fault in this node. `cause` continues a sentence that starts with the node's name.
    pub fn fault(&self, cause: impl Display) -> Fault {
        let name = match self.name.as_str() {
            "" => "the file".to_owned(),
            ITEM => "the item".to_owned(),
            name => quoted(name),
        };
        Fault::new(self.line, format_args!("{name} {cause}"))
    }

    pub fn find(&self, name: &str) -> Parsed<Option<&Self>> {
        let mut named = self.children.iter().filter(|child| child.name == name);
        match (named.next(), named.next()) {
            (Some(first), Some(second)) => Err(second.fault(format_args!("is already given on line {}", first.line))),
            (first, _) => Ok(first),
        }
    }

    pub fn get(&self, name: &str) -> Parsed<&Self> {
        self.find(name)?.ok_or_else(|| self.fault(format_args!("has no {}", quoted(name))))
    }

    /// The file's first object.
    pub fn first_object(&self) -> Parsed<&Self> {
        self.children.first().ok_or_else(|| self.fault("holds no model; it must be OpenCV's XML, YAML or JSON"))
    }

    /// The items of a list of objects or of lists, which may not be empty.
    pub fn items(&self) -> Parsed<&[Self]> {
        match self.words().next() {
            Some(word) => Err(self.fault(format_args!("holds the stray text {}", quoted(word)))),
            None if self.children.is_empty() => Err(self.fault("is empty; it must hold at least one item")),
            None => Ok(&self.children),
        }
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.text.split_whitespace()
    }

    /// The place of this node's word among `choices`.
    pub fn choice(&self, choices: &[&str]) -> Parsed<usize> {
        let word = self.text.trim().trim_matches('"');
        choices.iter().position(|choice| choice.eq_ignore_ascii_case(word)).ok_or_else(|| {
            self.fault(format_args!("is {}; it must be {}", quoted(word), crate::error::one_of(choices)))
        })
    }

    /// Any count of numbers, each within the range of a float.
    pub fn numbers(&self) -> Parsed<Vec<f64>> {
        if let Some(child) = self.children.first() {
            return Err(child.fault("stands where numbers must be"));
        }
        let number = |(index, word): (usize, &str)| {
            word.parse().ok().filter(|&value: &f64| (value as f32).is_finite()).ok_or_else(|| {
                self.fault(format_args!("has {} as value {}; it must be a finite number", quoted(word), index + 1))
            })
        };
        self.words().enumerate().map(number).collect()
    }

    pub fn array<const N: usize>(&self) -> Parsed<[f64; N]> {
        let wrong_count = |all: Vec<f64>| self.fault(format_args!("has {} numbers; it must have {N}", all.len()));
        self.numbers()?.try_into().map_err(wrong_count)
    }

    pub fn number(&self) -> Parsed<f64> {
        self.array().map(|[value]| value)
    }

    /// Checks that `value`, which this node holds as `what`, is a whole number in `allowed`.
    pub fn whole(&self, what: &str, value: f64, allowed: RangeInclusive<i64>) -> Parsed<i64> {
        if value.fract() == 0.0 && allowed.contains(&(value as i64)) {
            return Ok(value as i64);
        }
        let (least, most) = allowed.into_inner();
        Err(self.fault(format_args!("has the {what} {value}; it must be a whole number from {least} to {most}")))
    }

    pub fn integers<const N: usize>(&self, allowed: RangeInclusive<i32>) -> Parsed<[i32; N]> {
        let (values, allowed) = (self.array::<N>()?, i64::from(*allowed.start())..=i64::from(*allowed.end()));
        values.iter().try_for_each(|&value| self.whole("value", value, allowed.clone()).map(drop))?;
        Ok(values.map(|value| value as i32))
    }

    pub fn integer(&self, allowed: RangeInclusive<i32>) -> Parsed<i32> {
        self.integers(allowed).map(|[value]| value)
    }

    /// 0, 1, false or true.
    pub fn flag(&self) -> Parsed<bool> {
        self.choice(&["false", "true"]).map(|word| word == 1).or_else(|_| Ok(self.integer(0..=1)? == 1))
    }
}

/// A tree in the making, which holds the parsers to the limits.
struct Builder {
    /// The file, then the nodes that have not ended.
    open: Vec<Node>,
    elements: usize,
}

impl Builder {
    fn new() -> Self {
        Self { open: vec![Node { line: 1, ..Node::default() }], elements: 0 }
    }

    fn current(&mut self) -> &mut Node {
        self.open.last_mut().expect("the file itself never ends")
    }

    fn start(&mut self, name: &str, line: usize) -> Parsed<()> {
        self.elements += 1;
        if self.open.len() > MAX_DEPTH {
            return Err(Fault::new(line, format_args!("the nesting is deeper than {MAX_DEPTH}, the limit")));
        }
        if self.elements > MAX_ELEMENTS {
            return Err(Fault::new(line, format_args!("there are more than {MAX_ELEMENTS} elements, the limit")));
        }
        self.open.push(Node { name: name.to_owned(), line, ..Node::default() });
        Ok(())
    }

    fn end(&mut self) {
        if let [.., parent, node] = &mut self.open[..] {
            parent.children.push(std::mem::take(node));
            self.open.pop();
        }
    }

    /// The outermost node, whose children are the file's objects.
    fn finish(mut self, last_line: usize) -> Parsed<Node> {
        let is_cut = self.open.len() > 1;
        let Node { name, line, children, .. } = self.current();
        if is_cut {
            let name = quoted(name);
            return Err(Fault::new(
                last_line,
                format_args!("the file ends inside {name}, which starts on line {line}"),
            ));
        }
        let outermost = children.drain(..).next().unwrap_or_default();
        Ok(Node { name: String::new(), line: 1, ..outermost })
    }
}
