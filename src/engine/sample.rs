//! Work where each output pixel is a blend of a small square of source pixels, anywhere in the source.
//!
//! An operator gives OpenCL C that says where the square is and how to blend it. What depends on a column or a row alone
//! goes in `TERMS` integers, which the engine computes once for many pixels. `PARAMETERS` declares the operator's own
//! kernel parameters, and `PASSED` lists their names.
//!
//! ```c
//! void column_terms(int x, PARAMETERS, int *terms);
//! void row_terms(int y, PARAMETERS, int *terms);
//! place_t locate(const int *column, const int *row, int x, int y, PARAMETERS);  // the first tap, and two phases
//! void weigh(const int *terms, int phase, PARAMETERS, weight_t *weights);       // the TAPS weights of one axis
//! void blend(const pixel_t *taps, const weight_t *wx, const weight_t *wy, PARAMETERS, pixel_t *out);  // one channel
//! ```

use super::border::{BorderMode, WarpBorder};
use super::copy::write_apart;
use super::numeric::Numeric;
use crate::runtime::{Arguments, Context, Defines, DeviceClass, Grid, Source, Tunable, Variant, source};
use crate::{Mat, Result, Scalar, Type};

static PLACE: Source = source!("engine/sample/place.cl");
static SCHEDULES: Source =
    source!("common/words.cl", "common/border.cl", "engine/sample/pixel.cl", "engine/sample/schedules.cl");

/// A square of more words than this does not fit in registers.
const MAX_WINDOW_WORDS: usize = 64;
const MAX_TILE_BYTES: usize = 12 << 10;

static TILE_COLS: Tunable = Tunable::new("sample.tile_cols", 64);
/// GPU: the words that a work-item has in flight, and how many times it loads that many.
static BATCH_WORDS: Tunable = Tunable::new("sample.batch_words", 16);
static BATCHES: Tunable = Tunable::new("sample.batches", 2);
/// CPU: the words of source pixels that wait for the vector loop, and the rows for one work-item.
static LINE_WORDS: Tunable = Tunable::new("sample.line_words", 4096);
static LINE_ROWS: Tunable = Tunable::new("sample.line_rows", 32);

/// The arithmetic that makes one value from a square of them.
#[derive(Clone, Copy, Hash)]
pub(crate) struct Blend {
    pub source: &'static Source,
    /// The side of the square.
    pub taps: usize,
    /// `pixel_t`, `weight_t` and `work_t`.
    pub types: [Numeric; 3],
    /// A macro for `source`, from a small fixed set of values.
    pub define: (&'static str, i32),
}

pub(crate) struct Sampler<'a> {
    /// Defines all but `blend`.
    pub placement: &'static Source,
    /// A macro for `placement`, from a small fixed set of values.
    pub define: (&'static str, i32),
    pub blend: Blend,
    /// The values of `PARAMETERS`, and the matrices among them.
    pub arguments: &'a Arguments,
    pub maps: &'a [&'a Mat],
    pub border: WarpBorder,
    pub border_value: Scalar,
}

#[derive(Clone, Copy, Hash)]
enum Schedule {
    /// GPU: neighbouring work-items take neighbouring pixels, and a tile of results leaves local memory as whole words.
    LocalTile { cols: usize, rows: usize, batch: usize },
    /// CPU: a work-item copies a line's squares side by side, so that a vector loop can blend them.
    GatheredLine { pixels: usize },
    /// Any size of pixel: one channel at a time.
    Channelwise { pixels: usize },
}

#[derive(Hash)]
struct Plan {
    placement: &'static Source,
    define: (&'static str, i32),
    blend: Blend,
    /// 0 when it is an argument.
    channels: usize,
    /// The outputs of one call of `blend`.
    spread: usize,
    schedule: Schedule,
}

impl Variant for Plan {
    fn write(&self, out: &mut Defines) {
        let [pixel, weight, work] = self.blend.types;
        out.line(format_args!("typedef {pixel} pixel_t;\ntypedef {weight} weight_t;\ntypedef {work} work_t;"));
        out.define("PIXEL_T", pixel);
        out.define("WEIGHT_T", weight);
        out.define("WORK_IS_FLOAT", u8::from(work.integer_range().is_none()));
        out.define("PIXEL_IS_FLOAT", u8::from(pixel.integer_range().is_none()));
        out.define("TO_PIXEL(value)", work.convert(pixel, "value"));
        [("TAPS", self.blend.taps), ("CHANNELS", self.channels), ("SPREAD", self.spread)].write(out);
        [self.define, self.blend.define].write(out);
        match self.schedule {
            Schedule::LocalTile { cols, rows, batch } => {
                [("TILE_COLS", cols), ("TILE_ROWS", rows), ("BATCH", batch)].write(out)
            }
            Schedule::GatheredLine { pixels } | Schedule::Channelwise { pixels } => out.define("LINE_PIXELS", pixels),
        }
        [&PLACE, self.placement, self.blend.source].into_iter().for_each(|source| out.include(source));
    }
}

impl Sampler<'_> {
    /// Fills `dst`, which may overlap anything that is read. Its channels are a multiple of the source's.
    pub fn apply(&self, src: &Mat, dst: &mut Mat, sizes: [usize; 2], element: Type) -> Result<()> {
        let context = src.context()?;
        self.blend.types.iter().try_for_each(|numeric| numeric.check_supported(context))?;
        let kept = (self.border == WarpBorder::Transparent && dst.fits(&sizes, element)).then(|| dst.clone());
        let is_read = |dst: &Mat| Ok(self.maps.iter().chain([&src]).any(|input| input.may_overlap(dst)));
        write_apart(dst, src, &sizes, element, is_read, |dst| self.launch(context, src, dst, kept.as_ref()))
    }

    fn schedule(&self, context: &Context, src: &Mat, dst: &Mat) -> Schedule {
        let window_words = self.blend.taps * (self.blend.taps * src.element().bytes()).div_ceil(4);
        let is_cpu = context.class() == DeviceClass::Cpu;
        if src.channels() > 4 || window_words > MAX_WINDOW_WORDS {
            return Schedule::Channelwise { pixels: if is_cpu { 256 } else { 1 } };
        }
        if is_cpu {
            return Schedule::GatheredLine { pixels: (LINE_WORDS.get() / window_words).min(1024).next_multiple_of(64) };
        }
        let cols = TILE_COLS.get().min(context.device().facts().max_work_group_size).next_multiple_of(16);
        let most_rows = (MAX_TILE_BYTES / (cols * dst.element().bytes())).clamp(1, cols);
        let batch = (BATCH_WORDS.get() / window_words).clamp(1, most_rows.min(8));
        Schedule::LocalTile { cols, rows: batch * BATCHES.get().min(most_rows / batch), batch }
    }

    fn launch(&self, context: &Context, src: &Mat, dst: &Mat, kept: Option<&Mat>) -> Result<()> {
        let (&Self { placement, define, blend, .. }, schedule) = (self, self.schedule(context, src, dst));
        let channels = if matches!(schedule, Schedule::Channelwise { .. }) { 0 } else { src.channels() };
        let plan = Plan { placement, define, blend, channels, spread: dst.channels() / src.channels(), schedule };
        let kernel = context.builtin(&SCHEDULES, "sample", &plan)?;
        let (width, height) = (dst.cols(), dst.rows());
        let grid = match schedule {
            Schedule::LocalTile { cols, rows, .. } => Grid::covering([width, height.div_ceil(rows)], [cols, 1]),
            Schedule::Channelwise { pixels: 1 } => kernel.grid([width, height], [32, 4]),
            Schedule::GatheredLine { pixels } | Schedule::Channelwise { pixels } => {
                Grid::covering([width.div_ceil(pixels), height.div_ceil(LINE_ROWS.get())], [1, 1])
            }
        };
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
        arguments.input(kept.unwrap_or(dst)).output(dst).size_of(dst).extend(self.arguments);
        kernel.launch(context, &arguments, grid)
    }
}
