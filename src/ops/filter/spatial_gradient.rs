use clvision_macros::operator;

use crate::engine::numeric::Numeric;
use crate::engine::stencil::{Block, NO_PARAMETERS, Scale, Stencil};
use crate::engine::window::{Arithmetic, Form, Window};
use crate::error::require;
use crate::ops::check;
use crate::runtime::{Source, Tunable, source};
use crate::{Border, Depth, Mat, Result};

static SPATIAL_GRADIENT: Source = source!("ops/filter/spatial_gradient.cl");
static BLOCK: Block = Block {
    elements: Tunable::new("spatial_gradient.elements", 8),
    rows: Tunable::new("spatial_gradient.rows", 4),
    cpu_rows: Tunable::new("spatial_gradient.cpu_rows", 2),
};

/// Finds both first Sobel derivatives of a CV_8UC1 image in one pass, as CV_16SC1. `ksize` must be 3.
#[operator(default(ksize = 3, border_type = BORDER_DEFAULT))]
pub fn spatial_gradient(src: &Mat, dx: &mut Mat, dy: &mut Mat, ksize: i32, border_type: Border) -> Result<()> {
    check::image_of(("src", src), &[Depth::U8], &[1])?;
    require!(ksize == 3, "ksize is {ksize}; it must be 3");
    let is_kept = |mat: &Mat| mat.fits(src.sizes(), src.element().with_depth(Depth::S16));
    require!(!(is_kept(dx) && is_kept(dy) && dx.may_overlap(dy)), "dx and dy share memory; they must be apart");
    Stencil {
        function: Arithmetic::of(&SPATIAL_GRADIENT),
        work: Numeric::Short,
        form: Form::Paired,
        // OpenCV never looks outside a view here.
        window: Window::centred([3, 3], Border { isolated: true, ..border_type }),
        scale: Scale::Same,
        block: &BLOCK,
        parameters: NO_PARAMETERS,
    }
    .apply_to_pair(src, [dx, dy], Depth::S16)
}
