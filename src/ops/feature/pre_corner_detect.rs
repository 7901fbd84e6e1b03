use clvision_macros::operator;
use smallvec::SmallVec;

use super::corners::{MAX_FUSED_TAPS, check_source, widened};
use crate::engine::numeric::Numeric;
use crate::engine::pointwise::Map;
use crate::engine::stencil::{Block, Scale, Stencil};
use crate::engine::window::{Arithmetic, Form, Window};
use crate::error::require;
use crate::ops::filter::{derivative_weights, window_checks};
use crate::ops::sobel;
use crate::runtime::{Plain, Source, Tunable, source};
use crate::{Border, Depth, Mat, Result};

static FORMULA: Source = source!("ops/feature/corners/pre_corner.cl");
static ONE_PASS: Source = source!("ops/feature/corners/pre_corner.cl", "ops/feature/corners/pre_corner_stencil.cl");
static BLOCK: Block = Block {
    elements: Tunable::new("pre_corner.elements", 4),
    rows: Tunable::new("pre_corner.rows", 4),
    cpu_rows: Tunable::new("pre_corner.cpu_rows", 2),
};

/// Finds `dx^2 * dyy + dy^2 * dxx - 2 * dx * dy * dxy` as CV_32FC1; its extremes are corners.
///
/// `src` is CV_8UC1 or CV_32FC1. `ksize` is the Sobel size, odd and from 1 to 31; up to 7 the work is one pass.
#[operator(default(border_type = BORDER_DEFAULT))]
pub fn pre_corner_detect(src: &Mat, dst: &mut Mat, ksize: i32, border_type: Border) -> Result<()> {
    let (white, border) = (check_source(("src", src))?, window_checks::does_not_wrap(border_type)?);
    require!(ksize % 2 == 1 && ksize <= 31, "ksize is {ksize}; it must be odd and from 1 to 31");
    // Taps times a power of two stay exact, so that a derivative of 0 is 0.
    let (gain, scale) = (0.5f64.powi(ksize - 1), white.powi(-3));
    if ksize as usize > MAX_FUSED_TAPS {
        let (mut derivatives, mut map) = (<[Mat; 5]>::default(), Map::new(&FORMULA, "pre_corner", Numeric::Float));
        for (derivative, (dx, dy)) in derivatives.iter_mut().zip([(1, 0), (0, 1), (2, 0), (0, 2), (1, 1)]) {
            sobel(src, derivative, Some(Depth::F32), dx, dy, ksize, gain, 0.0, border)?;
        }
        return derivatives.iter().fold(&mut map, Map::input).constant(scale).write(dst, Depth::F32);
    }
    let ([first, smooth], [second, _]) = (derivative_weights(1, 0, ksize)?, derivative_weights(2, 0, ksize)?);
    let window = Window::centred([first.len(); 2], border);
    let taps = [smooth, first, second].into_iter().flat_map(widened);
    let parameters: SmallVec<[f32; 24]> = taps.chain([gain.powi(3) * scale]).map(|value| value as f32).collect();
    Stencil {
        function: Arithmetic::of(&ONE_PASS),
        work: Numeric::Float,
        form: Form::Plain,
        window,
        scale: Scale::Same,
        block: &BLOCK,
        parameters: f32::bytes_of(&parameters),
    }
    .apply(src, dst, src.sizes(), Depth::F32)
}
