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
static HYSTERESIS: Source = source!(
    "common/bits.cl",
    "common/words.cl",
    "engine/indices.cl",
    "engine/label/union_find.cl",
    "ops/feature/canny/hysteresis.cl"
);

static STRIP_ROWS: Tunable = Tunable::new("canny.strip_rows", 8);
static TILE_ROWS: Tunable = Tunable::new("canny.tile_rows", 8);
static GROUP_ITEMS: Tunable = Tunable::new("canny.group", 128);
static GROUP_WIDTH: Tunable = Tunable::new("canny.group_width", 32);
static FLOOD_GROUP_ROWS: Tunable = Tunable::new("canny.flood_group_rows", 2);
static LIST_ITEMS_PER_UNIT: Tunable = Tunable::new("canny.list_items", 2048);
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
        return trace(image, None, levels, edges);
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
    low: i32,
    high: i32,
    is_squared: bool,
}

impl Levels {
    fn new(threshold1: f64, threshold2: f64, is_squared: bool) -> Result<Self> {
        let both = [check::number("threshold1", threshold1)?, check::number("threshold2", threshold2)?];
        // A peak is at least 1, so a negative threshold acts as 0.
        let [one, other] =
            both.map(|level| if is_squared { level.clamp(0.0, 32767.0).powi(2) } else { level.max(0.0) } as i32);
        Ok(Self { low: one.min(other), high: one.max(other), is_squared })
    }
}

fn edges_of_gradients(dx: &Mat, dy: &Mat, levels: Levels, edges: &mut Mat) -> Result<()> {
    let (mut best_dx, mut best_dy) = (dx.clone(), dy.clone());
    if dx.channels() > 1 {
        let gradient = Type::single(Depth::S16);
        Map::new(&STRONGEST_CHANNEL, "strongest_channel", Numeric::Int)
            .define("CHANNELS", dx.channels() as i32)
            .define("INTEGER_MAGNITUDES", 1)
            .define("L2_GRADIENT", levels.is_squared.into())
            .input(dx)
            .input(dy)
            .returning(Numeric::Short)
            .write_pixels(&mut [(&mut best_dx, gradient), (&mut best_dy, gradient)])?;
    }
    trace(&best_dx, Some(&best_dy), levels, edges)
}

/// Finds the edges of an image alone, or of its two gradients. After the first launch only bit planes are read, so
/// `edges` may overlap the input.
fn trace(src: &Mat, src_dy: Option<&Mat>, levels: Levels, edges: &mut Mat) -> Result<()> {
    let (context, rows, cols, words) = (src.context()?, src.rows(), src.cols(), src.cols().div_ceil(32));
    require!(rows * words <= MAX_WORDS, "the image is {src}; with rows padded to 32 it must be under 2^33 pixels");
    let result = edges.fitted(context, &[rows, cols], Type::single(Depth::U8))?;
    let planes = || Mat::allocate(context, &[rows, words], Type::of(Depth::S32, 2)?);
    let (classes, states) = (planes()?, planes()?);
    // For each word, 16 nodes' parents and places, and its first node. One more row makes room for node 0.
    let forest = Mat::allocate(context, &[rows + 1, words], Type::of(Depth::S32, 33)?)?;
    let is_gpu = context.class() == DeviceClass::Gpu;

    let (strip, group) = match is_gpu {
        true => ([8, STRIP_ROWS.get()], [GROUP_WIDTH.get(), GROUP_ITEMS.get().div_ceil(GROUP_WIDTH.get())]),
        false => ([CPU_LINE_PIXELS, CPU_BAND_ROWS], [1, 1]),
    };
    let variant = [
        ("FUSED_SOBEL", src_dy.is_none().into()),
        ("L2_GRADIENT", levels.is_squared.into()),
        ("INTEGER_MAGNITUDES", (levels.is_squared && src_dy.is_some()).into()),
        ("LINE", strip[0]),
        ("STRIP_ROWS", strip[1]),
    ];
    let classify = context.builtin(&CLASSIFY, "classify", &variant)?;
    let mut arguments = Arguments::new();
    for source in [Some(src), src_dy].into_iter().flatten() {
        arguments.area(&Surroundings::of(source, ISOLATED)?);
    }
    arguments.scratch(&classes).scratch(&forest).value([levels.low, levels.high]);
    classify.launch(
        context,
        &arguments,
        classify.grid([(32 * words).div_ceil(strip[0]), rows.div_ceil(strip[1])], group),
    )?;

    let launch = |entry: &str, arguments: &Arguments, items: [usize; 2], group: [usize; 2]| {
        let kernel = context.builtin(&HYSTERESIS, entry, &[("TILE_ROWS", TILE_ROWS.get())])?;
        kernel.launch(context, arguments, kernel.grid(items, if is_gpu { group } else { [1, 1] }))
    };
    let (mut graph, mut painted) = (Arguments::new(), Arguments::new());
    graph.scratch(&states).scratch(&forest).size_of(&states);
    painted.extend(&graph).output(&result);
    let tiles = [if is_gpu { words } else { 1 }, rows.div_ceil(TILE_ROWS.get())];
    launch(
        "flood",
        Arguments::new().extend(&painted).int(cols).scratch(&classes),
        tiles,
        [32, FLOOD_GROUP_ROWS.get()],
    )?;
    let items_per_unit = if is_gpu { LIST_ITEMS_PER_UNIT.get() } else { 1 };
    let list_items = [(context.device().facts().compute_units * items_per_unit).min(rows * words), 1];
    launch("unite", &graph, list_items, [128, 1])?;
    launch("paint", &painted, list_items, [128, 1])?;
    *edges = result;
    Ok(())
}
