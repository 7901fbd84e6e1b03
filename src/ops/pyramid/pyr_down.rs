use clvision_macros::operator;

use super::binomial::work_type;
use crate::engine::stencil::{Block, NO_PARAMETERS, Scale, Stencil};
use crate::engine::window::{Arithmetic, Form, Window};
use crate::error::require;
use crate::runtime::{Source, Tunable, source};
use crate::{Border, BorderMode, Mat, Result, Size};

static PYR_DOWN: Source = source!("ops/pyramid/binomial.cl", "ops/pyramid/pyr_down.cl");
static BLOCK: Block = Block {
    elements: Tunable::new("pyr_down.elements", 8),
    rows: Tunable::new("pyr_down.rows", 2),
    cpu_rows: Tunable::new("pyr_down.cpu_rows", 2),
};

/// Far past the level at which any image is one pixel.
const MAX_LEVEL: i32 = 255;

/// Blurs an image with the taps 1 4 6 4 1 and keeps its even rows and columns.
///
/// Takes CV_8U, CV_16U, CV_16S, CV_32F and CV_64F, with any number of channels. `dstsize` is half the size, rounded up,
/// unless it is given; twice each side must be within 2 of the image's. The border cannot be `BORDER_CONSTANT`, and a
/// view does not read its parent.
#[operator(default(dstsize = (0, 0), border_type = BORDER_DEFAULT))]
pub fn pyr_down(src: &Mat, dst: &mut Mat, dstsize: Size, border_type: Border) -> Result<()> {
    let (work, border) = (work_type(src)?, checked(border_type)?);
    let mut sizes = [src.rows(), src.cols()].map(|side| side.div_ceil(2));
    if dstsize.width > 0 && dstsize.height > 0 {
        sizes = [dstsize.height as usize, dstsize.width as usize];
        require!(
            (0..2).all(|axis| (2 * sizes[axis]).abs_diff(src.sizes()[axis]) <= 2),
            "dstsize is {dstsize}; twice each side must be within 2 of src, which is {src}"
        );
    }
    let (function, window) = (Arithmetic::of(&PYR_DOWN), Window::centred([5, 5], border));
    let stencil = Stencil {
        function,
        work,
        form: Form::Paired,
        window,
        scale: Scale::Half,
        block: &BLOCK,
        parameters: NO_PARAMETERS,
    };
    stencil.apply(src, dst, &sizes, src.depth())
}

/// Makes the levels 0 to `maxlevel` of a pyramid, each `pyrDown` of the one before. Level 0 shares the pixels of `src`.
///
/// `maxlevel` is at most 255.
#[operator(default(border_type = BORDER_DEFAULT))]
pub fn build_pyramid(src: &Mat, dst: &mut Vec<Mat>, maxlevel: i32, border_type: Border) -> Result<()> {
    work_type(src)?;
    checked(border_type)?;
    require!((0..=MAX_LEVEL).contains(&maxlevel), "maxlevel is {maxlevel}; it must be from 0 to {MAX_LEVEL}");
    let mut levels = vec![src.clone()];
    for level in 1..=maxlevel as usize {
        // A level left by an earlier call is reused, unless writing it would change the source.
        let mut next = dst.get(level).filter(|old| !old.may_overlap(src)).cloned().unwrap_or_default();
        pyr_down(&levels[level - 1], &mut next, Size::default(), border_type)?;
        levels.push(next);
    }
    *dst = levels;
    Ok(())
}

fn checked(border: Border) -> Result<Border> {
    require!(
        border.mode != BorderMode::Constant,
        "borderType is BORDER_CONSTANT; it must be BORDER_REPLICATE, BORDER_REFLECT, BORDER_WRAP or BORDER_REFLECT_101"
    );
    Ok(Border { isolated: true, ..border })
}
