//! The tracker's pyramids: images, each followed by its gradients or none of them.

use clvision_macros::operator;

use crate::engine::copy::duplicate;
use crate::engine::numeric::Numeric;
use crate::engine::stencil::{Block, NO_PARAMETERS, Scale, Stencil};
use crate::engine::window::{Arithmetic, Form, Window};
use crate::error::require;
use crate::ops::check::{self, Named};
use crate::ops::{copy_make_border, pyr_down};
use crate::runtime::{Source, Tunable, source};
use crate::{Border, BorderMode, Depth, Mat, Rect, Result, Scalar, Size, Type};

static SCHARR: Source = source!("ops/flow/lucas_kanade/scharr.cl");
static BLOCK: Block = Block {
    elements: Tunable::new("scharr_pair.elements", 4),
    rows: Tunable::new("scharr_pair.rows", 4),
    cpu_rows: Tunable::new("scharr_pair.cpu_rows", 2),
};

/// What the tracker sees beyond the pixels that it can read, in images and in gradients.
const IMAGE_BORDER: BorderMode = BorderMode::Reflect101;
const GRADIENT_BORDER: BorderMode = BorderMode::Constant;
const MAX_WINDOW_SIDE: i32 = 1024;

/// Makes the pyramid of a CV_8U image for `calcOpticalFlowPyrLK`, so that a frame serves two calls, and returns its
/// last level: `maxLevel`, or less if a further one would be no larger than the window.
///
/// With `withDerivatives`, each level is followed by its CV_16S Scharr derivatives, in x and y for each channel. The
/// borders say what the tracker sees outside a level. The default ones need no memory, so unlike OpenCV's a level is a
/// view with margins only if it has another border, or is the copy of a view. With `tryReuseInputImage`, a view with a
/// window's width of its parent all round is not copied.
#[operator(
    default(
        with_derivatives = true,
        pyr_border = BORDER_REFLECT_101,
        deriv_border = BORDER_CONSTANT,
        try_reuse_input_image = true
    )
)]
pub fn build_optical_flow_pyramid(
    img: &Mat,
    pyramid: &mut Vec<Mat>,
    win_size: Size,
    max_level: i32,
    with_derivatives: bool,
    pyr_border: Border,
    deriv_border: Border,
    try_reuse_input_image: bool,
) -> Result<i32> {
    check_image(("img", img))?;
    check_extent(win_size, max_level)?;
    let (images, mut entries) = (reductions(img, win_size, max_level as usize)?, Vec::new());
    let reads_parent = img.is_submatrix() && !pyr_border.isolated;
    let has_room = surrounded(img, win_size)?.sizes()
        == [img.rows() + 2 * win_size.height as usize, img.cols() + 2 * win_size.width as usize];
    for (level, image) in images.iter().enumerate() {
        entries.push(match level {
            0 if reads_parent && has_room && try_reuse_input_image => img.clone(),
            0 if !reads_parent && pyr_border.mode == IMAGE_BORDER => duplicate(img)?,
            1.. if pyr_border.mode == IMAGE_BORDER => image.clone(),
            _ => with_margins(image, win_size, pyr_border)?,
        });
        if with_derivatives {
            let gradients = gradients_of(image)?;
            let is_implied = deriv_border.mode == GRADIENT_BORDER;
            entries.push(if is_implied { gradients } else { with_margins(&gradients, win_size, deriv_border)? });
        }
    }
    *pyramid = entries;
    Ok(images.len() as i32 - 1)
}

pub(super) fn check_extent(window: Size, max_level: i32) -> Result<()> {
    let is_allowed = [window.width, window.height].iter().all(|side| (3..=MAX_WINDOW_SIDE).contains(side));
    require!(is_allowed, "winSize is {window}; each side must be from 3 to {MAX_WINDOW_SIDE}");
    check::not_negative("maxLevel", max_level)?;
    Ok(())
}

fn check_image(image: Named) -> Result<()> {
    check::image_of(image, &[Depth::U8], &[1, 2, 3, 4])
}

/// A view with as much of its parent as a window can reach.
pub(super) fn surrounded(level: &Mat, Size { width, height }: Size) -> Result<Mat> {
    level.adjust_roi(height, height, width, width)
}

pub(super) fn with_margins(level: &Mat, Size { width, height }: Size, border: Border) -> Result<Mat> {
    let mut whole = Mat::default();
    copy_make_border(level, &mut whole, height, height, width, width, border, Scalar::default())?;
    whole.roi(Rect { x: width, y: height, width: level.cols() as i32, height: level.rows() as i32 })
}

fn half_sizes(image: &Mat) -> [usize; 2] {
    [image.rows(), image.cols()].map(|side| side.div_ceil(2))
}

/// The image and its halvings, while they are larger than the window.
fn reductions(image: &Mat, window: Size, max_level: usize) -> Result<Vec<Mat>> {
    let mut levels = vec![image.clone()];
    while let [.., last] = &*levels
        && let [rows, cols] = half_sizes(last)
        && levels.len() <= max_level
        && rows > window.height as usize
        && cols > window.width as usize
    {
        let mut next = Mat::default();
        pyr_down(last, &mut next, Size::default(), Border::default())?;
        levels.push(next);
    }
    Ok(levels)
}

fn gradient_type(image: &Mat) -> Result<Type> {
    Type::of(Depth::S16, 2 * image.channels())
}

fn gradients_of(image: &Mat) -> Result<Mat> {
    let mut pairs = Mat::default();
    Stencil {
        function: Arithmetic::of(&SCHARR),
        work: Numeric::Short,
        form: Form::Paired,
        window: Window::centred([3, 3], Border { isolated: true, ..Border::default() }),
        scale: Scale::Same,
        block: &BLOCK,
        parameters: NO_PARAMETERS,
    }
    .apply(image, &mut pairs, image.sizes(), Depth::S32)?;
    Ok(pairs.reinterpret(gradient_type(image)?))
}

/// A frame as the caller gave it: an image alone, or a pyramid.
pub(super) struct Frame<'a> {
    entries: &'a [Mat],
    has_gradients: bool,
}

impl<'a> Frame<'a> {
    pub fn checked(name: &'static str, entries: &'a [Mat]) -> Result<Self> {
        require!(!entries.is_empty(), "{name} is an empty list; it must be an image or a pyramid");
        let image = &entries[0];
        check_image((name, image))?;
        let has_gradients = entries.len().is_multiple_of(2) && entries[1].depth() == Depth::S16;
        let mut sizes = [image.rows(), image.cols()];
        for (index, entry) in entries.iter().enumerate().skip(1) {
            let is_gradient = has_gradients && index % 2 == 1;
            let element = if is_gradient { gradient_type(image)? } else { image.element() };
            sizes = if is_gradient { sizes } else { half_sizes(&entries[index - 1]) };
            require!(
                entry.fits(&sizes, element),
                "{name}[{index}] is {entry}; in a pyramid of buildOpticalFlowPyramid it must be {}x{} {element}",
                sizes[1],
                sizes[0]
            );
        }
        Ok(Self { entries, has_gradients })
    }

    pub fn image(&self) -> &'a Mat {
        &self.entries[0]
    }

    /// The images of the levels up to `max_level`, or as many as there are.
    pub fn levels(&self, window: Size, max_level: usize) -> Result<Vec<Mat>> {
        match self.entries {
            [image] => reductions(image, window, max_level),
            all => Ok(all.iter().step_by(1 + usize::from(self.has_gradients)).take(max_level + 1).cloned().collect()),
        }
    }

    /// The gradients of a level's image: the pyramid's own, if it has them and each pair can be read as one word.
    pub fn gradients(&self, level: usize, image: &Mat) -> Result<Mat> {
        let is_aligned = |mat: &&Mat| (mat.offset_bytes() | mat.step_bytes()).is_multiple_of(4);
        let given = self.has_gradients.then(|| &self.entries[2 * level + 1]).filter(is_aligned);
        given.cloned().map_or_else(|| gradients_of(image), Ok)
    }
}
