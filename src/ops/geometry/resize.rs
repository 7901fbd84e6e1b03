use clvision_macros::operator;

use super::interpolation::{BLENDED_DEPTHS, Interpolation, MAX_TAPS, fixed_point_blend, float_blend, nearest_blend};
use super::large_area::{box_pixels, shrink_in_two_passes};
use super::resize_tables::{Axis, Encoding, Rule, tap_table};
use crate::engine::copy::copy;
use crate::engine::numeric::Numeric;
use crate::engine::sample::{Blend, Sampler};
use crate::error::require;
use crate::ops::check;
use crate::runtime::{Arguments, Source, source};
use crate::{BorderMode, Depth, Mat, Result, Scalar, Size, WarpBorder};

static RESIZE: Source = source!("ops/geometry/resize.cl");
static TRUNCATED: Source = source!("ops/geometry/blend/sums.cl", "ops/geometry/blend/truncated.cl");
static WIDE_FIXED_POINT: Source = source!("ops/geometry/blend/wide_fixed_point.cl");
static BOX: Source = source!("ops/geometry/box_mean.cl", "ops/geometry/blend/sums.cl", "ops/geometry/blend/box.cl");

/// Bounds the tables, which the host makes.
const MAX_SIDE: f64 = (1 << 22) as f64;
/// The fraction in the weights for CV_8U.
const WEIGHT_BITS: i32 = 11;

/// Scales an image to `dsize` or, if that is empty, by the factors `fx` and `fy`.
///
/// Takes any number of channels. `INTER_NEAREST` and `INTER_NEAREST_EXACT` take every depth, `INTER_LINEAR_EXACT` all
/// but CV_16F, and the others CV_8U, CV_16U, CV_16S, CV_32F and CV_64F. A side of `dst` is at most 4194304.
/// The host makes a table of weights for the rows and columns, which stays on the device for later calls.
#[operator(default(fx = 0, fy = 0, interpolation = INTER_LINEAR))]
pub fn resize(src: &Mat, dst: &mut Mat, dsize: Size, fx: f64, fy: f64, interpolation: Interpolation) -> Result<()> {
    check::image(("src", src))?;
    let axes @ [x, y] = axes(src, dsize, [fx, fy])?;
    if (x.length, y.length) == (src.cols(), src.rows()) {
        return copy(src, dst, None);
    }
    match interpolation {
        Interpolation::Nearest | Interpolation::NearestExact => {}
        Interpolation::LinearExact => check::depth(("src", src), Depth::NUMBERS)?,
        _ => check::depth(("src", src), BLENDED_DEPTHS)?,
    }
    let (depth, rule) = (src.depth(), rule(src, axes, interpolation));
    let (blend, encoding) = if let Rule::Interpolated(interpolation) = rule {
        interpolating_blend(depth, interpolation)
    } else {
        let taps = x.longest_span().max(y.longest_span()).max(2);
        if taps > MAX_TAPS {
            return shrink_in_two_passes(src, dst, axes, rule);
        }
        covering_blend(src, axes, rule, taps)
    };
    let key = ("resize", axes, rule, blend.taps, encoding);
    let mut arguments = Arguments::new();
    arguments.table(src.context()?.table_for(key, || tap_table(axes, rule, blend.taps, encoding))?);
    arguments.value([x.length as i32, y.length as i32]).value(box_pixels(axes));
    let (border, border_value) = (WarpBorder::Filled(BorderMode::Replicate), Scalar::default());
    Sampler {
        placement: &RESIZE,
        row_step: Some(y.step()),
        define: None,
        blend,
        arguments: &arguments,
        maps: &[],
        border,
        border_value,
    }
    .apply(src, dst, [y.length, x.length])
}

fn axes(src: &Mat, dsize: Size, [fx, fy]: [f64; 2]) -> Result<[Axis; 2]> {
    let (cols, rows) = (src.cols() as f64, src.rows() as f64);
    let has_size = dsize.width > 0 && dsize.height > 0;
    require!(
        has_size || (fx > 0.0 && fy > 0.0),
        "dsize is {dsize}, fx is {fx} and fy is {fy}; either both sides or both factors must be positive"
    );
    let [width, height] = if has_size {
        [dsize.width, dsize.height].map(f64::from)
    } else {
        [cols * fx, rows * fy].map(f64::round_ties_even)
    };
    require!(
        width.min(height) >= 1.0 && width.max(height) <= MAX_SIDE,
        "dsize {dsize}, fx {fx} and fy {fy} give a size of {width}x{height}; each side must be 1 to {MAX_SIDE}"
    );
    let [zoom_x, zoom_y] = if has_size { [width / cols, height / rows] } else { [fx, fy] };
    Ok([
        Axis { source_length: src.cols(), length: width as usize, zoom: zoom_x },
        Axis { source_length: src.rows(), length: height as usize, zoom: zoom_y },
    ])
}

fn halves(axes: [Axis; 2]) -> bool {
    axes.iter().all(|axis| axis.whole_step() == Some(2))
}

/// What OpenCV does when asked for `interpolation`.
fn rule(src: &Mat, axes: [Axis; 2], interpolation: Interpolation) -> Rule {
    let is_float = src.depth().is_float();
    let interpolation = match interpolation {
        Interpolation::LinearExact if is_float => Interpolation::Linear,
        other => other,
    };
    let averages = match interpolation {
        Interpolation::Area => axes.iter().all(|axis| axis.step() >= 1.0),
        Interpolation::Linear => halves(axes),
        Interpolation::LinearExact => halves(axes) && src.channels() != 2 && BLENDED_DEPTHS.contains(&src.depth()),
        _ => false,
    };
    match averages {
        true if !is_float && axes.iter().all(|axis| axis.whole_step().is_some()) => Rule::Boxed,
        true => Rule::Covered,
        false => Rule::Interpolated(interpolation),
    }
}

fn interpolating_blend(depth: Depth, interpolation: Interpolation) -> (Blend, Encoding) {
    let taps = interpolation.taps();
    let fixed = |bits: i32| (fixed_point_blend(depth, taps, bits), Encoding::Fixed(bits));
    let special = |source: &'static Source, bits: i32| (Blend { source, ..fixed(bits).0 }, Encoding::Fixed(bits));
    match (interpolation, depth) {
        _ if taps == 1 => (nearest_blend(depth), Encoding::Float),
        (Interpolation::LinearExact, Depth::U8) => fixed(8),
        (Interpolation::LinearExact, Depth::S32) => special(&WIDE_FIXED_POINT, 32),
        (Interpolation::LinearExact, _) => fixed(16),
        (_, Depth::U8) if taps == 2 => special(&TRUNCATED, WEIGHT_BITS),
        (_, Depth::U8) => fixed(WEIGHT_BITS),
        _ => (float_blend(depth, taps, false), Encoding::Float),
    }
}

fn covering_blend(src: &Mat, axes: [Axis; 2], rule: Rule, taps: usize) -> (Blend, Encoding) {
    if matches!(rule, Rule::Covered) {
        return (float_blend(src.depth(), taps, src.depth().is_float()), Encoding::Float);
    }
    let halves_up = halves(axes) && matches!(src.channels(), 1 | 3 | 4);
    let types = [src.depth().into(), Numeric::Int, Numeric::Int];
    (
        Blend { source: &BOX, is_separable: false, taps, types, define: Some(("HALVES_UP", halves_up.into())) },
        Encoding::Fixed(0),
    )
}
