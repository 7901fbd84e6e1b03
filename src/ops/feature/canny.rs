use clvision_macros::operator;

use crate::engine::border::Surroundings;
use crate::engine::numeric::Numeric;
use crate::engine::pointwise::Map;
use crate::error::require;
use crate::ops::check;
use crate::ops::sobel;
use crate::runtime::{Arguments, DeviceClass, Source, Tunable, source};
use crate::{Border, BorderMode, Depth, Mat, Result, Type};

static STRONGEST_CHANNEL: Source = source!("ops/feature/canny/magnitude.cl", "ops/feature/canny/strongest_channel.cl");
static CLASSIFY: Source = source!(
    "common/words.cl",
    "common/border.cl",
    "common/window.cl",
    "ops/feature/canny/magnitude.cl",
    "ops/feature/canny/classify.cl"
);
static HYSTERESIS: Source = source!("common/words.cl", "ops/feature/canny/hysteresis.cl");

static STRIP_ROWS: Tunable = Tunable::new("canny.strip_rows", 8);
static TILE_ROWS: Tunable = Tunable::new("canny.tile_rows", 8);
static GROUP_ROWS: Tunable = Tunable::new("canny.group_rows", 4);
const CPU_LINE_PIXELS: usize = 1024;
const CPU_BAND_ROWS: usize = 64;
/// Union-find numbers 16 nodes for each word of 32 pixels, in 32 bits.
const MAX_WORDS: usize = (1 << 28) - 1;

const ISOLATED: Border = Border { mode: BorderMode::Replicate, isolated: true };

/// Finds edges with Canny's method: `edges` is CV_8UC1, 255 on an edge and 0 elsewhere.
///
/// `image` is CV_8U; in colour, each pixel takes its strongest channel. An edge is a chain of gradient peaks above the
/// lower threshold with one above the higher. `apertureSize` is the Sobel size: 3, 5 or 7.
/// `L2gradient` measures gradients by length instead of by `|dx| + |dy|`.
#[operator(name = "Canny", default(aperture_size = 3, l2_gradient = false), rename(l2_gradient = "L2gradient"))]
pub fn canny(
    image: &Mat,
    edges: &mut Mat,
    threshold1: f64,
    threshold2: f64,
    aperture_size: i32,
    l2_gradient: bool,
) -> Result<()> {
    check::image(("image", image))?;
    check::depth(("image", image), &[Depth::U8])?;
    require!([3, 5, 7].contains(&aperture_size), "apertureSize is {aperture_size}; it must be 3, 5 or 7");
    // The 7x7 gradients would not fit 16 bits.
    let scale = if aperture_size == 7 { 1.0 / 16.0 } else { 1.0 };
    let levels = Levels::new(threshold1 * scale, threshold2 * scale, l2_gradient)?;
    if aperture_size == 3 && image.channels() == 1 {
        return trace(&classify(image, None, levels)?, image.cols(), edges);
    }
    let (mut dx, mut dy) = (Mat::default(), Mat::default());
    sobel(image, &mut dx, Some(Depth::S16), 1, 0, aperture_size, scale, 0.0, ISOLATED)?;
    sobel(image, &mut dy, Some(Depth::S16), 0, 1, aperture_size, scale, 0.0, ISOLATED)?;
    edges_of_gradients(&dx, &dy, levels, edges)
}

/// Finds edges with Canny's method from an image's derivatives, which are CV_16S and of one size and type.
#[operator(name = "Canny", default(l2_gradient = false), rename(l2_gradient = "L2gradient"))]
pub fn canny_from_gradients(
    dx: &Mat,
    dy: &Mat,
    edges: &mut Mat,
    threshold1: f64,
    threshold2: f64,
    l2_gradient: bool,
) -> Result<()> {
    check::image(("dx", dx))?;
    check::depth(("dx", dx), &[Depth::S16])?;
    check::same_type(("dx", dx), ("dy", dy))?;
    edges_of_gradients(dx, dy, Levels::new(threshold1, threshold2, l2_gradient)?, edges)
}

/// The thresholds, in the units of the magnitudes.
#[derive(Clone, Copy)]
struct Levels {
    low: u32,
    high: u32,
    is_squared: bool,
}

impl Levels {
    fn new(threshold1: f64, threshold2: f64, is_squared: bool) -> Result<Self> {
        let both = [check::number("threshold1", threshold1)?, check::number("threshold2", threshold2)?];
        // A peak is at least 1, so a negative threshold acts as 0.
        let [one, other] = both.map(|level| if is_squared { level.clamp(0.0, 32767.0).powi(2) } else { level } as u32);
        Ok(Self { low: one.min(other), high: one.max(other), is_squared })
    }
}

fn edges_of_gradients(dx: &Mat, dy: &Mat, levels: Levels, edges: &mut Mat) -> Result<()> {
    let (mut best_dx, mut best_dy) = (dx.clone(), dy.clone());
    if dx.channels() > 1 {
        let gradient = Type::single(Depth::S16);
        Map::new(&STRONGEST_CHANNEL, "strongest_channel", Numeric::Int)
            .define("CHANNELS", dx.channels() as i32)
            .define("L2_GRADIENT", levels.is_squared.into())
            .input(dx)
            .input(dy)
            .returning(Numeric::Short)
            .write_pixels(&mut [(&mut best_dx, gradient), (&mut best_dy, gradient)])?;
    }
    trace(&classify(&best_dx, Some(&best_dy), levels)?, dx.cols(), edges)
}

/// The bit planes of candidates and strong pixels, for an image alone or for its two gradients.
fn classify(src: &Mat, src_dy: Option<&Mat>, levels: Levels) -> Result<Mat> {
    let (context, rows, words) = (src.context()?, src.rows(), src.cols().div_ceil(32));
    require!(rows * words <= MAX_WORDS, "the image is {src}; with rows padded to 32 it must be under 2^33 pixels");
    let (strip, group) = match context.class() {
        DeviceClass::Gpu => ([8, STRIP_ROWS.get()], [32, GROUP_ROWS.get()]),
        DeviceClass::Cpu => ([CPU_LINE_PIXELS, CPU_BAND_ROWS], [1, 1]),
    };
    let variant = [
        ("FUSED_SOBEL", src_dy.is_none().into()),
        ("L2_GRADIENT", levels.is_squared.into()),
        ("LINE", strip[0]),
        ("STRIP_ROWS", strip[1]),
    ];
    let kernel = context.builtin(&CLASSIFY, "classify", &variant)?;
    let classes = Mat::allocate(context, &[rows, words], Type::of(Depth::S32, 2)?)?;
    let mut arguments = Arguments::new();
    arguments.area(&Surroundings::of(src, ISOLATED)?).area(&Surroundings::of(src_dy.unwrap_or(src), ISOLATED)?);
    arguments.output(&classes).value(levels.low).value(levels.high);
    kernel.launch(
        context,
        &arguments,
        kernel.grid([(32 * words).div_ceil(strip[0]), rows.div_ceil(strip[1])], group),
    )?;
    Ok(classes)
}

/// Hysteresis. Only the bit planes are read from here on, so `edges` may overlap the input.
fn trace(classes: &Mat, cols: usize, edges: &mut Mat) -> Result<()> {
    let (context, rows, words) = (classes.context()?, classes.rows(), classes.cols());
    let result = edges.fitted(context, &[rows, cols], Type::single(Depth::U8))?;
    let states = Mat::allocate(context, classes.sizes(), classes.element())?;
    // One more row makes room for node 0.
    let parents = Mat::allocate(context, &[rows + 1, words], Type::of(Depth::S32, 16)?)?;
    let launch = |entry: &str, arguments: &Arguments, items: [usize; 2]| {
        let kernel = context.builtin(&HYSTERESIS, entry, &[("TILE_ROWS", TILE_ROWS.get())])?;
        let grid = match context.class() {
            DeviceClass::Gpu => kernel.grid(items, [32, GROUP_ROWS.get()]),
            DeviceClass::Cpu => kernel.grid([1, items[1]], [1, 1]),
        };
        kernel.launch(context, arguments, grid)
    };
    let mut forest = Arguments::new();
    forest.scratch(&states).scratch(&parents).size_of(classes);
    launch("flood", Arguments::new().scratch(classes).extend(&forest), [words, rows.div_ceil(TILE_ROWS.get())])?;
    launch("unite", &forest, [words, rows])?;
    launch("paint", forest.output(&result).int(cols), [cols.div_ceil(16), rows])?;
    *edges = result;
    Ok(())
}
