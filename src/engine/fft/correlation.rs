//! Correlates an image with a window of weights in the frequency domain, tile by tile (overlap-save).

use super::lines::{Axis, Lines};
use super::pass::End;
use super::{Transform, complex_type, fast_length};
use crate::engine::border::Surroundings;
use crate::engine::grid::row_grid;
use crate::engine::numeric::Numeric;
use crate::runtime::{Arguments, Context, Defines, DeviceClass, Source, Tunable, Variant, source};
use crate::{Depth, Mat, Range, Result, Type};

static TILES: Source = source!("common/border.cl", "engine/fft/tiles.cl");

/// A tile's side is at least this, and this many windows, unless the image is smaller.
static TILE_WIDTH: Tunable = Tunable::new("correlation.tile_width", 256);
static TILE_HEIGHT: Tunable = Tunable::new("correlation.tile_height", 256);
static TILE_WINDOWS: Tunable = Tunable::new("correlation.tile_windows", 4);
/// The tiles that are transformed together. A CPU keeps them in its cache, while a GPU gains more from long launches.
static BATCH_KIB: Tunable = Tunable::new("correlation.batch_kib", 256 << 10);
static CPU_BATCH_KIB: Tunable = Tunable::new("correlation.cpu_batch_kib", 4 << 10);
static ITEM_ROWS: Tunable = Tunable::new("correlation.item_rows", 8);
/// GPU: the pixels whose transforms take as long as their launches.
const LAUNCH_PIXELS: usize = 1 << 19;
const LONG_SUM_TAPS: usize = 512;

/// `dst = saturate(sum of pixel * weight + delta)`, for each channel. A pixel that is not finite spoils its tiles.
pub(crate) struct Correlation {
    /// The width and the height of the window, and its place that lies on the output pixel.
    pub size: [usize; 2],
    pub anchor: [usize; 2],
    /// One buffer: the weights in row order.
    pub weights: Arguments,
    /// Floats, with 1 channel or as many as the image.
    pub weight: Type,
    pub work: Depth,
    pub delta: f64,
}

#[derive(Hash)]
struct Types {
    src: Numeric,
    work: Numeric,
    dst: Numeric,
}

impl Variant for Types {
    fn write(&self, out: &mut Defines) {
        [("SRC_T", self.src), ("T", self.work), ("DST_T", self.dst)].write(out);
        out.define("TO_DST(value)", self.work.convert(self.dst, "value"));
    }
}

/// The side of equal tiles, near `least` or more, that give `outputs` with a window of `window`.
fn tile_side(outputs: usize, window: usize, least: usize) -> usize {
    let tiles = outputs.div_ceil(least.max(TILE_WINDOWS.get() * window) - window + 1);
    let side = outputs.div_ceil(tiles) + window - 1;
    // Whole memory transactions and vectors, unless that would waste much.
    if side > 64 { 16 * fast_length(side.div_ceil(16)) } else { fast_length(side) }
}

impl Correlation {
    /// Whether it is faster than `taps` direct products for each of `outputs`, from `pixels` pixels, margins included.
    /// As many as `even_taps` take as long as one pixel's share of the transforms.
    pub fn is_faster(context: &Context, taps: usize, outputs: usize, pixels: usize, even_taps: usize) -> bool {
        // A small image leaves a GPU idle enough for direct sums to beat the launches, unless each sum is long.
        let is_launch_bound = context.class() == DeviceClass::Gpu && taps <= LONG_SUM_TAPS;
        taps.saturating_mul(outputs) > even_taps * if is_launch_bound { pixels.max(LAUNCH_PIXELS) } else { pixels }
    }

    /// Fills `dst`, which lies apart from the pixels that are read. Beyond a constant border they are 0.
    pub fn fill(&self, surroundings: &Surroundings, dst: &Mat) -> Result<()> {
        let (context, channels, outputs) = (dst.context()?, dst.channels(), [dst.cols(), dst.rows()]);
        let types = Types { src: surroundings.area.depth().into(), work: self.work.into(), dst: dst.depth().into() };
        types.work.check_supported(context)?;
        let [width, height] =
            [0, 1].map(|axis| tile_side(outputs[axis], self.size[axis], [&TILE_WIDTH, &TILE_HEIGHT][axis].get()));
        let steps = [width - self.size[0] + 1, height - self.size[1] + 1];
        let across = outputs[0].div_ceil(steps[0]);
        let pairs = (across * outputs[1].div_ceil(steps[1])).div_ceil(2);
        let (element, is_gpu) = (complex_type(self.work), context.class() == DeviceClass::Gpu);
        let batch_bytes = if is_gpu { BATCH_KIB.get() } else { CPU_BATCH_KIB.get() } << 10;
        let batches = pairs.div_ceil((batch_bytes / (width * height * channels * element.bytes())).max(1));
        let batch_pairs = pairs.div_ceil(batches);

        let variant = (&types, ([("WEIGHT_T", Numeric::from(self.weight.depth()))], [("ITEM_ROWS", ITEM_ROWS.get())]));
        let launch = |entry, arguments: &Arguments, [columns, rows]: [usize; 2], planes: usize| {
            let kernel = context.builtin(&TILES, entry, &variant)?;
            let down = rows.div_ceil(ITEM_ROWS.get()) * planes;
            kernel.launch(context, arguments, row_grid(context, &kernel, [columns, down], [64, 4]))
        };
        let mut source = Arguments::new();
        source.anchored_area(surroundings, self.anchor);
        source.value([0, 1].map(|axis| (outputs[axis] + self.size[axis] - 1) as i32));
        source.extend(&self.weights).value(self.size.map(|side| side as i32));

        let spectrum = Mat::allocate(context, &[height, self.weight.channels() * width], element)?;
        for first_pair in (0..pairs).step_by(batch_pairs) {
            // The weights ride with the first batch, which saves them two launches.
            let weight_planes = if first_pair == 0 { self.weight.channels() } else { 0 };
            let count = weight_planes + batch_pairs.min(pairs - first_pair) * channels;
            let planes = Mat::allocate(context, &[height, count * width], element)?;
            let tiling = [width, height, steps[0], steps[1], across, first_pair, channels, weight_planes, count];
            let mut tiles = Arguments::new();
            tiles.scratch(&planes).value(tiling.map(|count| count as i32));
            launch("cut_tiles", source.clone().extend(&tiles), [width, height], count)?;
            correlate_planes(&planes, width, weight_planes, &spectrum, steps[1])?;
            launch("join_tiles", tiles.output(dst).size_of(dst).number(types.work, self.delta), steps, count)?;
        }
        Ok(())
    }
}

/// Correlates planes of `width` in place, as far as their first `kept_rows`. If they start with the weights' planes,
/// those first give `spectrum`.
fn correlate_planes(planes: &Mat, width: usize, weight_planes: usize, spectrum: &Mat, kept_rows: usize) -> Result<()> {
    let (height, count) = (planes.rows(), planes.cols() / width);
    let stacked = planes.reshape_to(2, &[height * count, width])?;
    let rows = Lines::complex(&stacked, Axis::Rows);
    Transform::forward(Axis::Rows, height * count, width).run(rows, rows)?;
    if weight_planes > 0 {
        let scale = 1.0 / (width * height) as f64;
        let transform = Transform { scale, ..Transform::forward(Axis::Columns, spectrum.cols(), height) };
        let [from, to] = [planes, spectrum].map(|mat| transform.end(Lines::complex(mat, Axis::Columns)));
        transform.passes(from, None, End { conjugates: true, ..to }, 1)?;
    }
    let tiles = planes.view(&[Range::ALL, Range::of(weight_planes * width..planes.cols())])?;
    let columns = Lines::complex(&tiles, Axis::Columns);
    Transform::forward(Axis::Columns, tiles.cols(), height).convolve(columns, spectrum, columns.first(kept_rows))?;
    Transform { is_inverse: true, ..Transform::forward(Axis::Rows, kept_rows * count, width) }.run(rows, rows)
}
