//! Which windows OpenCV tries, and the launches that try them.

use super::tables::{Cascade, Integrals, SQUARES_PLANE, TILTED_PLANE};
use crate::engine::copy::with_gaps;
use crate::engine::grid::items_near;
use crate::engine::scan::{integrate, integrate_tilted};
use crate::error::require;
use crate::ops::detect::grouping::Detection;
use crate::ops::detect::hits::{Hit, collect_hits};
use crate::ops::detect::parts::Parts;
use crate::ops::detect::pyramid::{Atlas, Level, MAX_LEVELS};
use crate::runtime::{Arguments, DeviceClass, Source, Tunable, source};
use crate::{Depth, Mat, Rect, Result, Size, Type};

static SCAN: Source = source!(
    "ops/detect/parts.cl",
    "ops/detect/hits.cl",
    "ops/detect/cascade/evaluate.cl",
    "ops/detect/cascade/scan.cl"
);

static TILE_COLS: Tunable = Tunable::new("cascade.tile_cols", 32);
static TILE_ROWS: Tunable = Tunable::new("cascade.tile_rows", 16);
static GROUP_ITEMS: Tunable = Tunable::new("cascade.group", 256);
static MAX_SHARES: Tunable = Tunable::new("cascade.max_shares", 32);
const CPU_BAND_ROWS: usize = 8;

/// The windows of one level.
#[derive(Clone, Copy)]
struct Scale {
    factor: f32,
    step: usize,
    windows: [usize; 2],
}

fn times(length: i32, factor: f32) -> i32 {
    (length as f32 * factor).round_ties_even() as i32
}

/// The powers of `scale_factor` at which the window fits the image and the limits, else the one nearest to `least`.
pub fn factors(window: [i32; 2], image: [usize; 2], scale_factor: f64, [least, most]: [Size; 2]) -> Result<Vec<f32>> {
    let fits =
        |factor: &f64| (0..2).all(|axis| (f64::from(window[axis]) * factor).round_ties_even() <= image[axis] as f64);
    let powers = std::iter::successors(Some(1.0), |factor| Some(factor * scale_factor));
    let all: Vec<f32> = powers.take_while(fits).take(MAX_LEVELS + 1).map(|factor| factor as f32).collect();
    require!(all.len() <= MAX_LEVELS, "scaleFactor is {scale_factor}; it must give at most {MAX_LEVELS} scales");
    let least = [least.width, least.height];
    let most =
        if most.width == 0 || most.height == 0 { image.map(|side| side as i32) } else { [most.width, most.height] };
    let is_allowed =
        |factor: &f32| (0..2).all(|axis| (least[axis]..=most[axis]).contains(&times(window[axis], *factor)));
    if all.iter().any(is_allowed) {
        return Ok(all.into_iter().filter(is_allowed).collect());
    }
    let distance = |factor: &f32| -> i128 {
        (0..2).map(|axis| (i128::from(times(window[axis], *factor)) - i128::from(least[axis])).pow(2)).sum()
    };
    Ok(all.into_iter().min_by_key(distance).into_iter().collect())
}

/// Every window of `gray` that passes all the stages, by scale, row and column.
pub fn scan(cascade: &Cascade, gray: &Mat, factors: &[f32]) -> Result<Vec<Detection>> {
    let window = cascade.model.window;
    let level = |factor: &f32| {
        let resized = [gray.cols(), gray.rows()].map(|side| (side as f32 / factor).round_ties_even() as usize);
        Level { resized, origin: [0, 0], extent: resized }
    };
    let levels: Vec<Level> = factors.iter().map(level).collect();
    let places = |level: &Level| [0, 1].map(|axis| (level.resized[axis] + 1).saturating_sub(window[axis] as usize));
    // OpenCV cuts every level into this many stripes of whole steps, which can leave out the last row.
    let stripes = levels.first().map_or(0, |first| places(first)[0].div_ceil(32)).max(1);
    let scale = |(level, &factor): (&Level, &f32)| {
        let (step, [across, down]) = (if factor >= 2.0 { 1 } else { 2 }, places(level));
        let rows = down.div_ceil(step).min(stripes * (down / step).div_ceil(stripes).max(1));
        Scale { factor, step, windows: [across.div_ceil(step), rows] }
    };
    let scales: Vec<Scale> = levels.iter().zip(factors).map(scale).collect();

    let mut found = Vec::new();
    for atlas in Atlas::pack(&levels) {
        let scales = &scales[atlas.first..];
        found.extend(scan_atlas(cascade, gray, &atlas, scales)?.into_iter().map(|hit| {
            let (Scale { factor, step, .. }, [x, y]) = (scales[hit.part], hit.window);
            let [x, y, width, height] =
                [(x * step) as i32, (y * step) as i32, window[0], window[1]].map(|length| times(length, factor));
            Detection { rect: Rect { x, y, width, height }, weight: cascade.weight(hit.score_bits), count: 1 }
        }));
    }
    Ok(found)
}

/// The integrals of the whole atlas. They wrap, and take in its gaps, but both cancel within any one window.
fn integrals_of(cascade: &Cascade, atlas: &Mat) -> Result<(Mat, Integrals)> {
    let planes = if cascade.model.is_lbp { 1 } else { 2 + i32::from(cascade.has_tilted) };
    // Images of near widths share the model's table.
    let plane_cols = (atlas.cols() + 1).next_multiple_of(32) as i32;
    let pitch = planes * plane_cols;
    // A CPU's vectors read past the last window, into one more row.
    let all = with_gaps(atlas.context()?, &[atlas.rows() + 2, pitch as usize], Type::single(Depth::S32))?;
    for plane in 0..planes {
        let (width, height) = (atlas.cols() as i32 + 1, atlas.rows() as i32 + 1);
        let sums = all.roi(Rect { x: plane * plane_cols, y: 0, width, height })?;
        match plane {
            TILTED_PLANE => integrate_tilted(atlas, &sums),
            _ => integrate(atlas, &sums, plane == SQUARES_PLANE),
        }?;
    }
    Ok((all, Integrals { pitch, plane_cols }))
}

fn scan_atlas(cascade: &Cascade, gray: &Mat, atlas: &Atlas, scales: &[Scale]) -> Result<Vec<Hit>> {
    let (context, model) = (gray.context()?, &cascade.model);
    let (sums, integrals) = integrals_of(cascade, &atlas.draw(gray)?)?;
    let is_gpu = context.class() == DeviceClass::Gpu;
    let tile = if is_gpu { [TILE_COLS.get(), TILE_ROWS.get()] } else { [atlas.size[0], CPU_BAND_ROWS] };
    let (mut parts, mut windows) = (Parts::default(), 0);
    for (&[x, y], &Scale { step, windows: [across, down], .. }) in atlas.corners.iter().zip(scales) {
        let fields = [y * integrals.pitch as usize + x, step, across, down, windows];
        parts.push([across.div_ceil(tile[0]), down.div_ceil(tile[1])], &fields);
        windows += across * down;
    }
    let variant = [
        ("IS_LBP", model.is_lbp.into()),
        ("HAS_TREES", (model.splits.len() > model.trees.len()).into()),
        ("TILE_COLS", TILE_COLS.get()),
        ("TILE_ROWS", tile[1]),
        ("GROUP", GROUP_ITEMS.get()),
        ("MAX_SHARES", MAX_SHARES.get()),
    ];
    let mut arguments = cascade.arguments(context, integrals)?;
    arguments.scratch(&sums);
    let launch = |entry: &str, arguments: &Arguments| {
        let kernel = context.builtin(&SCAN, entry, &variant)?;
        let group = items_near(context, &kernel, GROUP_ITEMS.get());
        parts.launch(context, &kernel, arguments, group, group)
    };
    if is_gpu {
        arguments.scratch(&Mat::allocate(context, &[1, windows], Type::single(Depth::F32))?);
        launch("first_stage", &arguments)?;
    }
    let entry = if is_gpu { "later_stages" } else { "all_stages" };
    collect_hits(context, |hits| launch(entry, arguments.clone().extend(hits)))
}
