//! `warpAffine` and `warpPerspective`, and what `remap` shares with them.

use clvision_macros::operator;

use super::interpolation::{BLENDED_DEPTHS, Interpolation, WarpFlags, fixed_point_blend, float_blend, nearest_blend};
use super::matrix3::Matrix3;
use crate::engine::sample::Sampler;
use crate::ops::check;
use crate::runtime::{Access, Arguments, Source, source};
use crate::{Depth, Mat, Matrix, Result, Scalar, Size, WarpBorder};

static AFFINE: Source = source!(
    "ops/geometry/grid.cl",
    "ops/geometry/linear_form.cl",
    "ops/geometry/warp.cl",
    "ops/geometry/warp_affine.cl"
);
static PERSPECTIVE: Source = source!(
    "common/inverse.cl",
    "ops/geometry/grid.cl",
    "ops/geometry/linear_form.cl",
    "ops/geometry/warp.cl",
    "ops/geometry/warp_perspective.cl"
);

/// As in `grid.cl`.
const PHASE_BITS: i32 = 5;
const PHASES: usize = 1 << PHASE_BITS;
/// Source coordinates are 16-bit.
const MAX_SOURCE_SIDE: usize = 32766;

/// Applies the 2x3 affine transform `M` to an image. An empty `dsize` is the size of `src`.
///
/// `flags` is an interpolation up to `INTER_LANCZOS4`, with `WARP_INVERSE_MAP` if `M` leads from `dst` to `src`.
/// As in OpenCV 4, points are rounded to 1/32 pixel, and a singular `M` samples the origin. `M` must be finite.
/// Takes CV_8U, CV_16U, CV_16S, CV_32F and CV_64F, and with `INTER_NEAREST` CV_8S and CV_32S too, with any number of
/// channels. A side of `src` is at most 32766. Through `BORDER_TRANSPARENT`, a newly allocated `dst` shows 0.
#[operator(rename(m = "M"), default(flags = INTER_LINEAR, border_mode = BORDER_CONSTANT, border_value = 0))]
pub fn warp_affine(
    src: &Mat,
    dst: &mut Mat,
    m: &Matrix,
    dsize: Size,
    flags: WarpFlags,
    border_mode: WarpBorder,
    border_value: Scalar,
) -> Result<()> {
    let given = Matrix3::read("M", m, 2, 3)?;
    let [x, y, _] = if flags.is_inverse { given } else { given.affine_inverse() }.scaled(1024.0).0;
    let mut mapping = Arguments::new();
    mapping.value([x, y].map(|form| form.map(fixed_point))).value([1f32; 2]);
    let warp = Warp { placement: &AFFINE, define: ("FORMS", 2), mapping, maps: &[] };
    warp.apply(src, dst, output_sizes(src, dsize), flags.interpolation, border_mode, border_value)
}

/// Applies the 3x3 perspective transform `M` to an image. All else is as in `warpAffine`.
///
/// Points are found to 46 bits, so very rarely one takes the next 1/32 step to OpenCV's. A point more than 32767
/// pixels from the origin loses its fraction.
#[operator(rename(m = "M"), default(flags = INTER_LINEAR, border_mode = BORDER_CONSTANT, border_value = 0))]
pub fn warp_perspective(
    src: &Mat,
    dst: &mut Mat,
    m: &Matrix,
    dsize: Size,
    flags: WarpFlags,
    border_mode: WarpBorder,
    border_value: Scalar,
) -> Result<()> {
    let (given, sizes) = (Matrix3::read("M", m, 3, 3)?, output_sizes(src, dsize));
    let forms = if flags.is_inverse { given } else { given.inverse() }.0;
    // The power of two that brings each form's greatest value to just under 2^22.
    let scales = forms.map(|[per_column, per_row, offset]| {
        let greatest = per_column.abs() * sizes[1] as f64 + per_row.abs() * sizes[0] as f64 + offset.abs();
        2f64.powi(21 - greatest.log2().clamp(-1000.0, 1000.0).floor() as i32)
    });
    let steps = if flags.interpolation == Interpolation::Nearest { 1.0 } else { PHASES as f64 };
    let units = [0, 1].map(|form| (steps * scales[2] / scales[form]).min(2f64.powi(80)) as f32);
    let mut mapping = Arguments::new();
    mapping.value([0, 1, 2].map(|form| forms[form].map(|value| fixed_point(value * scales[form])))).value(units);
    let warp = Warp { placement: &PERSPECTIVE, define: ("FORMS", 3), mapping, maps: &[] };
    warp.apply(src, dst, sizes, flags.interpolation, border_mode, border_value)
}

fn output_sizes(src: &Mat, dsize: Size) -> [usize; 2] {
    if dsize.width > 0 && dsize.height > 0 {
        [dsize.height as usize, dsize.width as usize]
    } else {
        [src.rows(), src.cols()]
    }
}

/// A `fixed_t` of `linear_form.cl`, small enough to multiply by any coordinate.
fn fixed_point(value: f64) -> [u64; 2] {
    let bits = (value.clamp(-2f64.powi(32), 2f64.powi(32)) * 2f64.powi(64)) as i128;
    [bits as u64, (bits >> 64) as u64]
}

/// A placement that includes `warp.cl`, and the values of its `MAPPING`.
pub(super) struct Warp<'a> {
    pub placement: &'static Source,
    pub define: (&'static str, i32),
    pub mapping: Arguments,
    pub maps: &'a [&'a Mat],
}

impl Warp<'_> {
    pub fn check_source(src: &Mat, interpolation: Interpolation) -> Result<()> {
        check::image(("src", src))?;
        check::depth(("src", src), if interpolation.taps() == 1 { Depth::NUMBERS } else { BLENDED_DEPTHS })?;
        check::sides_at_most(("src", src), MAX_SOURCE_SIDE)?;
        Ok(())
    }

    pub fn apply(
        &self,
        src: &Mat,
        dst: &mut Mat,
        sizes: [usize; 2],
        interpolation: Interpolation,
        border: WarpBorder,
        border_value: Scalar,
    ) -> Result<()> {
        Self::check_source(src, interpolation)?;
        let (&Self { placement, define, maps, .. }, depth, taps) = (self, src.depth(), interpolation.taps());
        let blend = match taps {
            1 => nearest_blend(depth),
            2 if depth == Depth::U8 => fixed_point_blend(depth, taps, PHASE_BITS),
            _ => float_blend(depth, taps, false),
        };
        let mut arguments = Arguments::new();
        if taps > 2 {
            let weight = |at: usize| interpolation.weights((at % PHASES) as f32 / PHASES as f32)[at / PHASES];
            let make = || (0..taps * PHASES).map(weight).collect();
            arguments.table(src.context()?.table_for(("phase weights", taps), make)?);
        } else {
            arguments.buffer(None, Access::Read);
        }
        let arguments = arguments.extend(&self.mapping);
        Sampler { placement, define: Some(define), blend, row_step: None, arguments, maps, border, border_value }
            .apply(src, dst, sizes)
    }
}
