//! What the engines for 2-D windows share: the window's place, its border, overlap, and the operator's arithmetic.

use super::border::{Border, Surroundings};
use super::copy::write_apart;
use super::numeric::Numeric;
use crate::runtime::{Arguments, Context, Defines, DeviceClass, Source, Variant, source};
use crate::{Depth, Mat, Result, Scalar};

static FORMS: Source = source!("engine/forms.cl");

/// The pixels that one output depends on. Pairs are x, then y.
#[derive(Clone, Copy)]
pub(crate) struct Window {
    pub size: [usize; 2],
    /// The place in the window that lies on the output pixel.
    pub anchor: [usize; 2],
    pub border: Border,
    /// The pixels beyond a constant border. With over 4 channels, one value throughout.
    pub outside: Scalar,
}

impl Window {
    pub fn centred(size: [usize; 2], border: Border) -> Self {
        Self { size, anchor: size.map(|side| side / 2), border, outside: Scalar::default() }
    }

    pub fn longest_side(&self) -> usize {
        self.size[0].max(self.size[1])
    }

    /// Lets `produce` fill a result of `sizes` and `depth`, and leaves it in `dst`, which may overlap `src`.
    pub fn write(
        &self,
        src: &Mat,
        dst: &mut Mat,
        sizes: &[usize],
        depth: Depth,
        produce: impl FnOnce(&Surroundings, &Mat) -> Result<()>,
    ) -> Result<()> {
        let surroundings = Surroundings::of(src, self.border)?;
        let is_read = |dst: &Mat| surroundings.may_read(src, self.longest_side(), dst);
        write_apart(dst, src, sizes, src.element().with_depth(depth), is_read, |dst| produce(&surroundings, dst))
    }

    /// The parameters `SOURCE` of `engine/source.cl`.
    pub fn arguments(&self, surroundings: &Surroundings) -> Arguments {
        let mut arguments = Arguments::new();
        arguments.anchored_area(surroundings, self.anchor);
        arguments.bytes(&Numeric::from(surroundings.area.depth()).encode(self.outside.val));
        arguments
    }
}

/// An operator's OpenCL C, after macros that pick among its few forms.
#[derive(Clone, Copy, Hash)]
pub(crate) struct Arithmetic {
    pub source: &'static Source,
    pub defines: &'static [(&'static str, &'static str)],
}

impl Arithmetic {
    pub const fn of(source: &'static Source) -> Self {
        Self { source, defines: &[] }
    }
}

impl Variant for Arithmetic {
    fn write(&self, out: &mut Defines) {
        self.defines.iter().for_each(|(name, value)| out.define(name, value));
        out.include(self.source);
    }
}

/// How a GPU may hold 8-bit and 16-bit elements. Taking them out of words would keep its integer unit busier than the
/// filter does. `engine/forms.cl` has the macros with which arithmetic gets plain values back.
#[derive(Clone, Copy, Hash, PartialEq)]
pub(crate) enum Form {
    Plain,
    /// For arithmetic that only compares: at the top of a word, over bits that do not matter.
    Ranked,
    /// For sums down a column that fit 16 bits: two bytes in the halves of a word, so that one sum serves two columns.
    Paired,
}

/// The types that an operator's arithmetic sees.
#[derive(Clone, Copy, Hash)]
pub(crate) struct Types {
    pub src: Numeric,
    pub work: Numeric,
    pub dst: Numeric,
    pub form: Form,
}

impl Types {
    /// `work` is the narrowest type that will do. A CPU has more lanes for that, but a GPU would only mask it.
    pub fn checked(src: &Mat, work: Numeric, form: Form, depth: Depth) -> Result<Self> {
        // Only runs of whole words have forms.
        let form = if src.channels() > 4 { Form::Plain } else { form };
        let (context, src, dst) = (src.context()?, Numeric::from(src.depth()), Numeric::from(depth));
        Self { src, work, dst, form }.check_supported(context)?;
        let (work, form) = match (form, src) {
            _ if context.class() == DeviceClass::Cpu => (work, Form::Plain),
            (Form::Ranked, Numeric::UChar | Numeric::UShort) => (Numeric::UInt, form),
            (Form::Ranked, Numeric::Short) | (Form::Paired, Numeric::UChar) => (Numeric::Int, form),
            _ => (if work.bytes() < 4 { Numeric::Int } else { work }, Form::Plain),
        };
        Ok(Self { src, work, dst, form })
    }

    pub fn check_supported(self, context: &Context) -> Result<()> {
        [self.src, self.work, self.dst].iter().try_for_each(|numeric| numeric.check_supported(context))
    }
}

impl Variant for Types {
    fn write(&self, out: &mut Defines) {
        let Self { src, work, dst, form } = *self;
        out.line(format_args!("typedef {work} work_t;\ntypedef {dst} dst_t;"));
        for (name, numeric) in [("SRC", src), ("WORK", work), ("DST", dst)] {
            out.define(format_args!("{name}_T"), numeric);
            out.define(format_args!("{name}_IS_FLOAT"), u8::from(numeric.integer_range().is_none()));
        }
        out.define("TO_WORK(value)", src.convert(work, "value"));
        out.define("TO_DST(value)", work.convert(dst, "value"));
        // For a last step that needs fractions.
        let float = if [work, dst].contains(&Numeric::Double) { Numeric::Double } else { Numeric::Float };
        out.define("FLOAT_T", float);
        out.define("FLOAT_TO_DST(value)", float.convert(dst, "value"));
        out.define("SRC_BITS", 8 * src.bytes());
        [("IS_RANKED", u8::from(form == Form::Ranked)), ("IS_PAIRED", u8::from(form == Form::Paired))].write(out);
        out.include(&FORMS);
    }
}
