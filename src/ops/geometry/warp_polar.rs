use std::f64::consts::{PI, TAU};

use clvision_macros::{Constants, operator};

use super::interpolation::{WarpFlag, WarpFlags};
use super::remap::remap;
use super::warp::Warp;
use crate::code::Code;
use crate::engine::numeric::float_pair;
use crate::error::require;
use crate::ops::{check, copy_make_border};
use crate::runtime::{Arguments, DeviceClass, Source, source};
use crate::{Border, BorderMode, Depth, Mat, Point2f, Result, Scalar, Size, Type, WarpBorder};

static POLAR: Source =
    source!("common/direction.cl", "ops/arithmetic/series.cl", "ops/arithmetic/exp_log.cl", "ops/geometry/polar.cl");

const MAX_SIDE: i32 = 32_765;
/// Far outside any image.
const MAX_RADIUS: f64 = 1e9;

/// How a polar image's columns are spaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Constants)]
enum PolarMode {
    #[cv(WARP_POLAR_LINEAR)]
    Linear = 0,
    #[cv(WARP_POLAR_LOG)]
    Log = 256,
}

/// An interpolation with the `WARP_` bits of `warpPolar`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PolarFlags {
    pub warp: WarpFlags,
    pub is_log: bool,
    pub fills_outliers: bool,
}

impl Code for PolarFlags {
    fn from_code(argument: &str, code: i32) -> Result<Self> {
        Ok(Self {
            warp: WarpFlags::from_code(argument, code & !(PolarMode::Log as i32))?,
            is_log: code & PolarMode::Log as i32 != 0,
            fills_outliers: code & WarpFlag::FillOutliers as i32 != 0,
        })
    }
}

/// Resamples an image so that a row is a ray from `center`, and a column a circle of radius up to `maxRadius`.
///
/// `flags` is an interpolation, plus `WARP_POLAR_LOG` for radii that grow exponentially, and `WARP_INVERSE_MAP` for the
/// way back. Pixels with no source are 0 with `WARP_FILL_OUTLIERS` or in a new `dst`, and otherwise stay. A `dsize`
/// of 0x0 is `maxRadius` wide, and one with no height is pi times as high as wide. Types are as in `warpAffine`, and
/// each side is at most 32765.
#[operator(inout(dst), default(dst = None))]
pub fn warp_polar(
    src: &Mat,
    dst: &mut Mat,
    dsize: Size,
    center: Point2f,
    max_radius: f64,
    flags: PolarFlags,
) -> Result<()> {
    let reach = reach_of(max_radius, flags.is_log)?;
    let width = if dsize.width.max(dsize.height) <= 0 { max_radius } else { dsize.width.into() };
    let height = if dsize.height <= 0 { width * PI } else { dsize.height.into() };
    let side =
        |name, length: f64| check::within(name, length.round_ties_even() as i32, 1..=MAX_SIDE).map(|it| it as usize);
    let (cols, rows) = (side("dsize.width", width)?, side("dsize.height", height)?);
    resample(src, dst, [rows, cols], center, reach, flags)
}

/// `warpPolar` with evenly spaced radii, into an image of the size of `src`.
#[operator(inout(dst), default(dst = None))]
pub fn linear_polar(src: &Mat, dst: &mut Mat, center: Point2f, max_radius: f64, flags: PolarFlags) -> Result<()> {
    let flags = PolarFlags { is_log: false, ..flags };
    resample(src, dst, [src.rows(), src.cols()], center, reach_of(max_radius, false)?, flags)
}

/// `warpPolar` into an image of the size of `src`, where a radius r has the column `M * log(r + 1)`.
#[operator(inout(dst), default(dst = None), rename(m = "M"))]
pub fn log_polar(src: &Mat, dst: &mut Mat, center: Point2f, m: f64, flags: PolarFlags) -> Result<()> {
    require!((1e-9..=1e9).contains(&m), "M is {m}; it must be from 1e-9 to 1e9");
    let flags = PolarFlags { is_log: true, ..flags };
    resample(src, dst, [src.rows(), src.cols()], center, src.cols() as f64 / m, flags)
}

/// What the polar image's width stands for: the greatest radius, or its logarithm.
fn reach_of(max_radius: f64, is_log: bool) -> Result<f64> {
    let least = f64::from(u8::from(is_log));
    require!(
        max_radius > least && max_radius <= MAX_RADIUS,
        "maxRadius is {max_radius}; it must be over {least}, and at most {MAX_RADIUS:e}"
    );
    Ok(if is_log { max_radius.ln() } else { max_radius })
}

fn resample(
    src: &Mat,
    dst: &mut Mat,
    [rows, cols]: [usize; 2],
    center: Point2f,
    reach: f64,
    flags: PolarFlags,
) -> Result<()> {
    let PolarFlags { warp: WarpFlags { interpolation, is_inverse, .. }, is_log, fills_outliers } = flags;
    Warp::check_source(src, interpolation)?;
    require!(src.rows() <= MAX_SIDE as usize, "src is {src}; its height must be at most {MAX_SIDE}");
    require!(center.x.is_finite() && center.y.is_finite(), "center is ({}, {}); it must be finite", center.x, center.y);

    let (context, mut arguments) = (src.context()?, Arguments::new());
    let (map, mut source) = (Mat::allocate(context, &[rows, cols], Type::of(Depth::F32, 2)?)?, src.clone());
    let (run, group) = if context.class() == DeviceClass::Cpu { (cols, [1, 1]) } else { (1, [64, 2]) };
    arguments.output(&map).size_of(&map).int(run).value(center.x).value(center.y);
    if is_inverse {
        // The first and the last ray are neighbours.
        copy_make_border(
            src,
            &mut source,
            1,
            1,
            0,
            0,
            Border { mode: BorderMode::Wrap, isolated: true },
            Scalar::default(),
        )?;
        arguments
            .value(float_pair(src.cols() as f64 / reach))
            .value(float_pair(src.rows() as f64 / TAU))
            .int(is_log.into());
    } else {
        let radius = |along: f64| if is_log { along.exp_m1().min(MAX_RADIUS) } else { along } as f32;
        let radii = || (0..cols).map(|col| radius(col as f64 * (reach / cols as f64))).collect();
        let ray = |row: usize| (TAU / rows as f64 * row as f64).sin_cos();
        let rays = || (0..rows).map(ray).map(|(sin, cos)| [float_pair(cos), float_pair(sin)]).collect();
        arguments.table(context.table_for(("polar radii", cols, reach.to_bits(), is_log), radii)?);
        arguments.table(context.table_for(("polar rays", rows), rays)?);
    }
    let kernel = context.builtin(
        &POLAR,
        if is_inverse { "from_polar_map" } else { "to_polar_map" },
        &[("work_t", "float"), ("WORK_BYTES", "4")],
    )?;
    kernel.launch(context, &arguments, kernel.grid([cols.div_ceil(run), rows], group))?;
    let border = if fills_outliers { WarpBorder::Filled(BorderMode::Constant) } else { WarpBorder::Transparent };
    remap(&source, dst, &map, None, interpolation.into(), border, Scalar::default())
}
