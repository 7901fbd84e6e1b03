//! Work where each output pixel is a blend of a small square of source pixels, anywhere in the source.
//!
//! An operator gives OpenCL C that says where the square is and how to blend it. What depends on a column or a row
//! alone goes in `TERMS` integers, which the engine computes once for many pixels. `PARAMETERS` declares the operator's
//! own kernel parameters, and `PASSED` lists their names.
//!
//! ```c
//! void column_terms(int x, PARAMETERS, int *terms);
//! void row_terms(int y, PARAMETERS, int *terms);
//! place_t locate(const int *column, const int *row, int x, int y, PARAMETERS);  // the first tap, and two phases
//! void weigh(const int *terms, int phase, PARAMETERS, weight_t *weights);       // the TAPS weights of one axis
//! pixel_t blend(const pixel_t *taps, const weight_t *wx, const weight_t *wy, PARAMETERS);  // for each channel
//! ```
//!
//! In place of `blend`, a separable blend gives its two steps:
//!
//! ```c
//! work_t blend_row(const pixel_t *taps, const weight_t *wx);
//! pixel_t blend_column(const work_t *rows, const weight_t *wy);
//! ```

mod schedule;

use self::schedule::Schedule;
use super::border::{BorderMode, WarpBorder};
use super::copy::write_apart;
use super::fusion::{self, Port, Ports};
use super::numeric::Numeric;
use crate::runtime::{Arguments, Context, Defines, DeviceClass, Source, Variant, source};
use crate::{Mat, Result, Scalar};

static PLACE: Source = source!("engine/sample/place.cl");
static SQUARE: Source = source!("engine/sample/square.cl");

/// The arithmetic that makes one value from a square of them.
#[derive(Clone, Copy, Hash)]
pub(crate) struct Blend {
    pub source: &'static Source,
    pub is_separable: bool,
    /// The side of the square.
    pub taps: usize,
    /// `pixel_t`, `weight_t` and `work_t`.
    pub types: [Numeric; 3],
    /// A macro for `source`, from a small fixed set of values.
    pub define: Option<(&'static str, i32)>,
}

pub(crate) struct Sampler<'a> {
    /// Defines all but `blend`.
    pub placement: &'static Source,
    /// A macro for `placement`, from a small fixed set of values.
    pub define: Option<(&'static str, i32)>,
    pub blend: Blend,
    /// Where the squares lie on a grid, the source rows from one row of them to the next. Then each first term is the
    /// first tap, there are no phases, and the border replicates.
    pub row_step: Option<f64>,
    /// The values of `PARAMETERS`, and the matrices among them.
    pub arguments: &'a Arguments,
    pub maps: &'a [&'a Mat],
    pub border: WarpBorder,
    pub border_value: Scalar,
}

#[derive(Hash)]
struct Plan {
    placement: &'static Source,
    define: Option<(&'static str, i32)>,
    blend: Blend,
    /// 0 when it is an argument.
    channels: usize,
    /// Whether the source ends more than 4 GiB into its buffer.
    is_far: bool,
    schedule: Schedule,
}

impl Variant for Plan {
    fn write(&self, out: &mut Defines) {
        let [pixel, weight, work] = self.blend.types;
        out.line(format_args!("typedef {pixel} pixel_t;\ntypedef {weight} weight_t;\ntypedef {work} work_t;"));
        out.define("PIXEL_T", pixel);
        out.define("WEIGHT_T", weight);
        out.define("WORK_T", work);
        out.define("WORK_IS_FLOAT", u8::from(work.integer_range().is_none()));
        out.define("PIXEL_IS_FLOAT", u8::from(pixel.integer_range().is_none()));
        out.define("TO_PIXEL(value)", work.convert(pixel, "value"));
        [("TAPS", self.blend.taps), ("CHANNELS", self.channels)].write(out);
        self.define.iter().chain(&self.blend.define).for_each(|(name, value)| out.define(name, value));
        out.line(if self.is_far { "typedef ulong offset_t;" } else { "typedef uint offset_t;" });
        self.schedule.write(out);
        [&PLACE, self.placement, self.blend.source].into_iter().for_each(|source| out.include(source));
        if self.blend.is_separable {
            out.include(&SQUARE);
        }
    }
}

impl Sampler<'_> {
    /// Fills `dst`, which may overlap anything that is read.
    pub fn apply(&self, src: &Mat, dst: &mut Mat, sizes: [usize; 2]) -> Result<()> {
        let (context, element) = (src.context()?, src.element());
        self.blend.types.iter().try_for_each(|numeric| numeric.check_supported(context))?;
        let kept = (self.border == WarpBorder::Transparent && dst.fits(&sizes, element)).then(|| dst.clone());
        let is_read = |dst: &Mat| Ok(self.maps.iter().chain([&src]).any(|input| input.may_overlap(dst)));
        write_apart(dst, src, &sizes, element, is_read, |dst| self.launch(context, src, dst, kept.as_ref()))
    }

    fn launch(&self, context: &Context, src: &Mat, dst: &Mat, kept: Option<&Mat>) -> Result<()> {
        let &Self { placement, define, blend, row_step, .. } = self;
        let (schedule, band) = Schedule::choose(context, &blend, row_step, src, dst);
        let channels = if matches!(schedule, Schedule::Channelwise { .. }) { 0 } else { src.channels() };
        let is_far = src.span().end > u32::MAX as usize - 16;
        let plan = Plan { placement, define, blend, channels, is_far, schedule };
        let kernel = context.builtin(schedule.source(), "sample", &plan)?;
        // Through a transparent border, taps that stick out are made up as OpenCV does, and a new output shows 0.
        let (mode, outside) = match self.border {
            WarpBorder::Filled(mode) => (mode, self.border_value),
            WarpBorder::Transparent if blend.taps > 2 => (BorderMode::Reflect101, Scalar::default()),
            WarpBorder::Transparent => (BorderMode::Replicate, Scalar::default()),
        };
        let numeric = if outside == Scalar::default() { blend.types[0] } else { src.depth().into() };
        let mut arguments = Arguments::new();
        arguments.input(src).size_of(src).value(mode as i32).int(src.channels()).bytes(&numeric.encode(outside.val));
        arguments.value([i32::from(self.border == WarpBorder::Transparent), i32::from(kept.is_some())]);
        arguments.input(kept.unwrap_or(dst)).output(dst).size_of(dst).int(band).extend(self.arguments);
        let grid = schedule.grid(&kernel, dst.cols(), dst.rows().div_ceil(band));
        fusion::launch(context, &kernel, &arguments, grid, || {
            if channels == 0 || self.border == WarpBorder::Transparent {
                return Ports::default();
            }
            let port = |mat: &Mat| Port { mat: mat.clone(), numeric: blend.types[0], channels };
            let rows_loaded = if schedule.shares_rows() { src.rows() } else { dst.rows() * blend.taps };
            // A CPU gathers pixel by pixel, where a chain by itself would run in vectors.
            let slowness = if context.class() == DeviceClass::Cpu { 16.0 } else { 2.0 };
            let repeats = slowness * (rows_loaded * dst.cols() * blend.taps) as f32 / src.total() as f32;
            Ports { load: (blend.taps <= 2).then(|| (port(src), repeats)), store: Some(port(dst)) }
        })
    }
}
