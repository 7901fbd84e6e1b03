use clvision_macros::operator;
use smallvec::SmallVec;

use super::linear_filter::FILTER_DEPTHS;
use super::window_checks;
use crate::engine::numeric::Numeric;
use crate::engine::running::Running;
use crate::engine::window::{Arithmetic, Form, Window};
use crate::ops::check;
use crate::runtime::{Source, source};
use crate::{Border, Depth, Mat, Point, Result, Size};

static BOX_FILTER: Source = source!("ops/filter/box_filter.cl");

const BOX_DEPTHS: &[Depth] = &[Depth::U8, Depth::U16, Depth::S16, Depth::S32, Depth::F32, Depth::F64];

/// Replaces each pixel with the mean of the `ksize` box round it. It is `boxFilter`, normalized, in the depth of `src`.
#[operator(default(anchor = (-1, -1), border_type = BORDER_DEFAULT))]
pub fn blur(src: &Mat, dst: &mut Mat, ksize: Size, anchor: Point, border_type: Border) -> Result<()> {
    box_filter(src, dst, None, ksize, anchor, true, border_type)
}

/// Sums the `ksize` box round each pixel, and divides by its area if `normalize` is set.
///
/// Takes and gives CV_8U, CV_16U, CV_16S, CV_32S, CV_32F and CV_64F, with any number of channels. Each side of `ksize`
/// is at most 32767, and hardly affects the time. Integer sums are exact, then saturate. The border cannot be
/// `BORDER_WRAP`.
#[operator(default(anchor = (-1, -1), normalize = true, border_type = BORDER_DEFAULT))]
pub fn box_filter(
    src: &Mat,
    dst: &mut Mat,
    ddepth: Option<Depth>,
    ksize: Size,
    anchor: Point,
    normalize: bool,
    border_type: Border,
) -> Result<()> {
    check::image(("src", src))?;
    check::depth(("src", src), BOX_DEPTHS)?;
    let depth = check::output_depth(("ddepth", ddepth), src.depth(), BOX_DEPTHS)?;
    BoxSum::check(src, ksize, anchor, normalize, border_type, false)?.apply(src, dst, depth)
}

/// Sums the squares in the `ksize` box round each pixel, and divides by its area if `normalize` is set.
///
/// Takes CV_8U, CV_16U, CV_16S, CV_32F and CV_64F. A `ddepth` of -1 is CV_32F for integers and CV_64F for floats. The
/// rest is as for `boxFilter`; unlike OpenCV's, it honours `BORDER_ISOLATED`.
#[operator(default(anchor = (-1, -1), normalize = true, border_type = BORDER_DEFAULT))]
pub fn sqr_box_filter(
    src: &Mat,
    dst: &mut Mat,
    ddepth: Option<Depth>,
    ksize: Size,
    anchor: Point,
    normalize: bool,
    border_type: Border,
) -> Result<()> {
    check::image(("src", src))?;
    check::depth(("src", src), FILTER_DEPTHS)?;
    let default = if src.depth().is_float() { Depth::F64 } else { Depth::F32 };
    let depth = check::output_depth(("ddepth", ddepth), default, BOX_DEPTHS)?;
    BoxSum::check(src, ksize, anchor, normalize, border_type, true)?.apply(src, dst, depth)
}

struct BoxSum {
    window: Window,
    normalizes: bool,
    squares: bool,
}

impl BoxSum {
    fn check(src: &Mat, ksize: Size, anchor: Point, normalizes: bool, border: Border, squares: bool) -> Result<Self> {
        let size = window_checks::size("ksize", ksize)?;
        let mut window = window_checks::window(size, anchor, window_checks::does_not_wrap(border)?)?;
        // As in OpenCV, an isolated single row or column is not averaged across, even beside a constant border.
        for (axis, length) in [src.cols(), src.rows()].into_iter().enumerate() {
            if normalizes && border.isolated && !squares && length == 1 {
                (window.size[axis], window.anchor[axis]) = (1, 0);
            }
        }
        Ok(Self { window, normalizes, squares })
    }

    /// The narrowest type that holds a sum of `count` terms.
    fn sum_type(&self, from: Depth, to: Depth, count: usize) -> Numeric {
        let Some((least, greatest)) = Numeric::from(from).integer_range() else {
            return Numeric::float_for(&[from, to]);
        };
        let bound = i128::from(greatest.max(-least)).pow(1 + u32::from(self.squares)) * count as i128;
        match bound {
            ..=0xffff if least == 0 => Numeric::UShort,
            ..=0x7fff_ffff => Numeric::Int,
            _ => Numeric::Long,
        }
    }

    fn apply(&self, src: &Mat, dst: &mut Mat, depth: Depth) -> Result<()> {
        let ([width, height], from) = (self.window.size, src.depth());
        let area = width * height;
        macro_rules! rounding {
            ($name:literal) => {
                if self.squares { &[("SQUARES", "1"), ($name, "1")][..] } else { &[($name, "1")][..] }
            };
        }
        let (defines, parameters): (_, SmallVec<_>) = match (from, depth) {
            _ if !self.normalizes => (rounding!("KEEPS_SUM"), Numeric::Int.encode([0.0])),
            (Depth::U8, Depth::U8) if area <= 256 && !self.squares => {
                let (quotient, half) = (f64::from(1 << 23) / area as f64, (area / 2) as f64);
                let bias = if quotient.fract() < 0.5 && area > 1 { half + 1.0 } else { half };
                (rounding!("DIVIDES_IN_FIXED_POINT"), Numeric::UInt.encode([bias, quotient.round()]))
            }
            (_, Depth::S32) if !from.is_float() => (rounding!("DIVIDES_EXACTLY"), Numeric::Long.encode([area as f64])),
            _ => (rounding!("SCALES"), Numeric::float_for(&[from, depth]).encode([1.0 / area as f64])),
        };
        let [column, total] = [height, area].map(|count| self.sum_type(from, depth, count));
        Running {
            arithmetic: Arithmetic { source: &BOX_FILTER, defines },
            column,
            form: if column == Numeric::UShort && total != Numeric::Long && !self.squares {
                Form::Paired
            } else {
                Form::Plain
            },
            total,
            window: self.window,
            parameters: &parameters,
        }
        .apply(src, dst, depth)
    }
}
