use clvision_macros::operator;
use smallvec::SmallVec;

use super::filter_2d::FILTER_2D;
use super::linear_filter::{FILTER_DEPTHS, gain, work_type};
use super::sobel::derivative_weights;
use crate::engine::footprint::Footprint;
use crate::engine::numeric::Numeric;
use crate::engine::stencil::{Block, Scale, Stencil};
use crate::engine::window::{Arithmetic, Form, Window};
use crate::error::require;
use crate::ops::check;
use crate::runtime::{Source, Tunable, source};
use crate::{Border, Depth, Mat, Result};

static LAPLACIAN: Source = source!("ops/filter/laplacian.cl");
static BLOCK: Block = Block {
    elements: Tunable::new("laplacian.elements", 8),
    rows: Tunable::new("laplacian.rows", 4),
    cpu_rows: Tunable::new("laplacian.cpu_rows", 4),
};

const OUTPUT_DEPTHS: &[Depth] = &[Depth::U8, Depth::S8, Depth::U16, Depth::S16, Depth::S32, Depth::F32, Depth::F64];

/// Adds the two second Sobel derivatives of an image, in one pass: `dst = saturate(sum * scale + delta)`.
///
/// `ksize` is odd and at most 31; 1 is the 3x3 cross with -4 in its middle. Takes CV_8U, CV_16U, CV_16S, CV_32F and
/// CV_64F, with any number of channels, and gives those, CV_8S and CV_32S.
#[operator(name = "Laplacian", default(ksize = 1, scale = 1, delta = 0, border_type = BORDER_DEFAULT))]
pub fn laplacian(
    src: &Mat,
    dst: &mut Mat,
    ddepth: Option<Depth>,
    ksize: i32,
    scale: f64,
    delta: f64,
    border_type: Border,
) -> Result<()> {
    check::image(("src", src))?;
    check::depth(("src", src), FILTER_DEPTHS)?;
    let depth = check::output_depth(("ddepth", ddepth), src.depth(), OUTPUT_DEPTHS)?;
    require!(ksize % 2 == 1 && ksize <= 31, "ksize is {ksize}; it must be odd and from 1 to 31");
    if matches!(ksize, 5 | 7) && src.channels() <= 4 {
        return by_symmetry(src, dst, depth, Window::centred([ksize as usize; 2], border_type), [scale, delta]);
    }
    let [second, mut smooth] = derivative_weights(2, 0, ksize)?;
    if ksize == 1 {
        smooth = SmallVec::from_slice(&[0.0, 1.0, 0.0]);
    }
    let side = second.len();
    let weight =
        |index: usize| second[index % side] * smooth[index / side] + smooth[index % side] * second[index / side];
    let weights: SmallVec<[f64; 49]> = (0..side * side).map(|index| weight(index) * scale).collect();
    Footprint {
        arithmetic: Arithmetic::of(&FILTER_2D),
        work: work_type(src.depth(), depth, gain(&weights), scale == 1.0 && delta.fract() == 0.0),
        window: Window::centred([side; 2], border_type),
        weights: &weights,
        // OpenCV's larger sizes are separable passes, which read every pixel of the window.
        absent: (ksize <= 3).then_some(0.0),
        couples_channels: false,
        parameter: delta,
    }
    .apply(src, dst, depth)
}

/// The sizes whose two separable passes cost much less than the dense kernel, and still fit a stencil.
fn by_symmetry(src: &Mat, dst: &mut Mat, depth: Depth, window: Window, scale_and_delta: [f64; 2]) -> Result<()> {
    let float = Numeric::float_for(&[src.depth(), depth]);
    let work = match src.depth() {
        Depth::U8 if window.size == [5, 5] => Numeric::Short,
        Depth::U8 | Depth::U16 | Depth::S16 => Numeric::Int,
        _ => float,
    };
    let (function, parameters) = (Arithmetic::of(&LAPLACIAN), &float.encode(scale_and_delta));
    let stencil = Stencil { function, work, form: Form::Paired, window, scale: Scale::Same, block: &BLOCK, parameters };
    stencil.apply(src, dst, src.sizes(), depth)
}
