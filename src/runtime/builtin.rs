//! The library's own kernels: their sources, and their variants found without formatting any text.

use std::fmt::{Display, Write};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::context::Context;
use super::kernel::Kernel;
use super::tuning::DeviceClass;
use crate::Result;

/// Files under `kernels/`, joined in order. Always a `static`, since its address identifies it.
pub(crate) struct Source {
    /// Each file's path and text.
    pub files: &'static [(&'static str, &'static str)],
}

/// `source!("common/border.cl", "engine/extend.cl")`
macro_rules! source {
    ($($path:literal),+ $(,)?) => {
        $crate::runtime::Source {
            files: &[$(($path, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/kernels/", $path)))),+],
        }
    };
}
pub(crate) use source;

impl Hash for Source {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self, state);
    }
}

static PRELUDE: Source = source!("common/prelude.cl", "common/convert.cl", "common/real.cl", "common/ports.cl");

/// The text that a variant puts before its kernel's source.
#[derive(Clone, Default, Hash)]
pub(crate) struct Defines {
    text: String,
}

impl Defines {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn define(&mut self, name: impl Display, value: impl Display) {
        self.line(format_args!("#define {name} {value}"));
    }

    pub fn line(&mut self, code: impl Display) {
        let _ = writeln!(self.text, "{code}");
    }

    pub fn include(&mut self, source: &Source) {
        for (path, text) in source.files {
            self.line(format_args!("#line 1 \"{path}\"\n{text}"));
        }
    }
}

/// What tells one compiled form of a source from another. All that `write` reads must be hashed. It holds types and
/// small bounded counts; sizes, steps and coefficients are kernel arguments.
pub(crate) trait Variant: Hash {
    fn write(&self, out: &mut Defines);
}

/// The simple case: `[("CHANNELS", 3), ("HAS_MASK", 1)]`.
impl<V: Hash + Display, const N: usize> Variant for [(&'static str, V); N] {
    fn write(&self, out: &mut Defines) {
        self.iter().for_each(|(name, value)| out.define(name, value));
    }
}

/// Text as it is.
impl Variant for Defines {
    fn write(&self, out: &mut Defines) {
        out.text += &self.text;
    }
}

impl Variant for () {
    fn write(&self, _: &mut Defines) {}
}

impl<A: Variant, B: Variant> Variant for (A, B) {
    fn write(&self, out: &mut Defines) {
        self.0.write(out);
        self.1.write(out);
    }
}

impl<V: Variant> Variant for &V {
    fn write(&self, out: &mut Defines) {
        (**self).write(out);
    }
}

/// Keeps the bytes that `Hash` feeds it, which makes a key that cannot collide.
pub(super) struct KeyBytes {
    /// Long enough for nearly every key, so that a look-up allocates nothing.
    short: [u8; 256],
    length: usize,
    long: Vec<u8>,
}

impl KeyBytes {
    #[inline]
    pub fn of(value: impl Hash) -> Self {
        let mut key = Self { short: [0; 256], length: 0, long: Vec::new() };
        value.hash(&mut key);
        key
    }

    pub fn bytes(&self) -> &[u8] {
        self.short.get(..self.length).unwrap_or(&self.long)
    }

    #[cold]
    fn write_long(&mut self, bytes: &[u8]) {
        self.long.extend_from_slice(self.short.get(..self.length).unwrap_or_default());
        self.long.extend_from_slice(bytes);
    }
}

impl Hasher for KeyBytes {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        match self.short.get_mut(self.length..self.length + bytes.len()) {
            Some(room) => room.copy_from_slice(bytes),
            None => self.write_long(bytes),
        }
        self.length += bytes.len();
    }

    // Lengths, counts and discriminants are nearly all small, and a short key is a fast one.
    #[inline]
    fn write_usize(&mut self, number: usize) {
        self.write_u8(number.min(255) as u8);
        if number >= 255 {
            self.write_u64(number as u64);
        }
    }

    fn finish(&self) -> u64 {
        unreachable!("only the bytes are read")
    }
}

impl Context {
    /// The kernel `entry` of `source`, compiled for `variant` on first use.
    pub(crate) fn builtin(&self, source: &'static Source, entry: &str, variant: &impl Variant) -> Result<Arc<Kernel>> {
        let key = KeyBytes::of((source, entry, variant));
        if let Some(known) = self.0.builtins.get(key.bytes()) {
            return Ok(known);
        }
        let mut own = Defines::default();
        variant.write(&mut own);
        own.include(source);
        let kernel = self.after_prelude(&own.text, entry)?;
        kernel.text.get_or_init(|| own.text);
        Ok(self.0.builtins.insert(key.bytes(), kernel, 1))
    }

    /// A built-in kernel compiled again, with `preamble` before its own text.
    pub(crate) fn rebuilt(&self, kernel: &Kernel, preamble: &Defines) -> Result<Arc<Kernel>> {
        let own = kernel.text.get().expect("the kernel is built in");
        self.after_prelude(&format!("{}{own}", preamble.text), kernel.name())
    }

    fn after_prelude(&self, text: &str, entry: &str) -> Result<Arc<Kernel>> {
        let (facts, mut out) = (self.device().facts(), Defines::default());
        out.define("CPU_SCHEDULE", u8::from(self.class() == DeviceClass::Cpu));
        out.define("CPU_DEVICE", u8::from(facts.is_cpu));
        out.define("SIMULATED", u8::from(facts.is_simulated()));
        out.define("LOSES_COPIED_FIELDS", u8::from(facts.loses_copied_fields()));
        out.define("HAS_DOUBLES", u8::from(facts.has_doubles));
        out.include(&PRELUDE);
        out.text += text;
        let options = match facts.rounds_divide_and_sqrt {
            true => "-cl-std=CL1.2 -w -cl-fp32-correctly-rounded-divide-sqrt",
            false => "-cl-std=CL1.2 -w",
        };
        self.program(&out.text, options)?.kernel(entry)
    }
}
