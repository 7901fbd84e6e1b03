use clvision_macros::operator;

use super::binomial::work_type;
use crate::engine::copy::copy;
use crate::engine::stencil::{Block, NO_PARAMETERS, Scale, Stencil};
use crate::engine::window::{Arithmetic, Form, Window};
use crate::error::require;
use crate::runtime::{Source, Tunable, source};
use crate::{Border, BorderMode, Mat, Rect, Result, Size};

static PYR_UP: Source = source!("ops/pyramid/binomial.cl", "ops/pyramid/pyr_up.cl");
static BLOCK: Block = Block {
    elements: Tunable::new("pyr_up.elements", 8),
    rows: Tunable::new("pyr_up.rows", 4),
    cpu_rows: Tunable::new("pyr_up.cpu_rows", 1),
};

/// Doubles the size of an image: its pixels go to the even places, and the taps 1 4 6 4 1 spread them.
///
/// Takes CV_8U, CV_16U, CV_16S, CV_32F and CV_64F, with any number of channels. Each side of `dstsize`, if given, is
/// within 1 of twice the image's. The border must be `BORDER_DEFAULT`, and a view does not read its parent.
#[operator(default(dstsize = (0, 0), border_type = BORDER_DEFAULT))]
pub fn pyr_up(src: &Mat, dst: &mut Mat, dstsize: Size, border_type: Border) -> Result<()> {
    let work = work_type(src)?;
    require!(
        border_type.mode == BorderMode::Reflect101,
        "borderType is {}; it must be BORDER_DEFAULT (4)",
        border_type.mode as i32
    );
    let doubled = [2 * src.rows(), 2 * src.cols()];
    let mut sizes = doubled;
    if dstsize.width > 0 && dstsize.height > 0 {
        sizes = [dstsize.height as usize, dstsize.width as usize];
        require!(
            (0..2).all(|axis| sizes[axis].abs_diff(doubled[axis]) <= 1),
            "dstsize is {dstsize}; each side must be within 1 of twice src, which is {src}"
        );
    }
    // Mirroring the doubled grid repeats the last pixel. The function mirrors the first one itself.
    let window = Window::centred([3, 3], Border { mode: BorderMode::Replicate, isolated: true });
    let function = Arithmetic::of(&PYR_UP);
    let stencil = Stencil {
        function,
        work,
        form: Form::Paired,
        window,
        scale: Scale::Double,
        block: &BLOCK,
        parameters: NO_PARAMETERS,
    };
    stencil.apply(src, dst, &sizes, src.depth())?;
    if sizes[0] > doubled[0] {
        // OpenCV fills an extra row with the last even one.
        let row = |y: usize| dst.roi(Rect { x: 0, y: y as i32, width: dstsize.width, height: 1 });
        copy(&row(doubled[0] - 2)?, &mut row(doubled[0])?, None)?;
    }
    Ok(())
}
