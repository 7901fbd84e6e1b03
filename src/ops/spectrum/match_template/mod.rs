//! Template matching: correlations, direct or by transforms, and then scores.

mod correlate;
mod scores;
mod template;

use clvision_macros::{Constants, operator};

use self::template::Template;
use crate::engine::numeric::Numeric;
use crate::error::require;
use crate::ops::check;
use crate::runtime::Variant;
use crate::{Depth, Mat, Result, Type};

/// Kernels count a template's pixels in an `int`.
const MAX_TEMPLATE_PIXELS: usize = 1 << 30;
/// A tile of the correlation is up to twice as long.
const MAX_TEMPLATE_SIDE: usize = 1 << 24;

/// How `matchTemplate` compares a window I with the template T. A normed method divides by `sqrt(sum(I^2) sum(T^2))`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Constants)]
pub enum MatchMethod {
    /// `sum((I - T)^2)`, for which the best match is the least.
    #[cv(TM_SQDIFF)]
    SquaredDifference = 0,
    #[cv(TM_SQDIFF_NORMED)]
    NormedSquaredDifference = 1,
    /// `sum(I T)`
    #[cv(TM_CCORR)]
    Correlation = 2,
    #[cv(TM_CCORR_NORMED)]
    NormedCorrelation = 3,
    /// `sum(I T)`, after each has lost its own mean.
    #[cv(TM_CCOEFF)]
    Coefficient = 4,
    #[cv(TM_CCOEFF_NORMED)]
    NormedCoefficient = 5,
}

impl MatchMethod {
    fn removes_means(self) -> bool {
        matches!(self, Self::Coefficient | Self::NormedCoefficient)
    }

    fn is_normed(self) -> bool {
        self as i32 % 2 == 1
    }
}

/// Compares `templ` with each window of its size in `image`. `result` is CV_32FC1, with a score for each place of the
/// window's top-left corner.
///
/// Both are CV_8U or CV_32F, of one type, with 1 to 4 channels, whose sums add. If `templ` is the larger on both axes
/// and there is no mask, the two change roles. A template has at most 2^30 pixels, and 2^24 a side.
///
/// `mask` has the size of `templ`, and 1 channel or as many. If CV_8U, it selects pixels; if CV_32F, it weights them.
///
/// Where a normed method would divide by 0, the score is 0, or 1 for `TM_SQDIFF_NORMED`, and a flat template gives
/// `TM_CCOEFF_NORMED` 1 everywhere. That holds with a mask too, where OpenCV gives NaN or infinity.
///
/// All but small templates are correlated by Fourier transforms, so the time hardly depends on their size. A pixel that
/// is not finite then spoils a wide area. Normed scores are within 0.001 where a window's deviation is over 1/1000 of
/// the pixels near it; with a mask, on a device without doubles, over 1/30.
#[operator(default(mask = None))]
pub fn match_template(
    image: &Mat,
    templ: &Mat,
    result: &mut Mat,
    method: MatchMethod,
    mask: Option<&Mat>,
) -> Result<()> {
    check::image(("image", image))?;
    check::image(("templ", templ))?;
    check::depth(("image", image), &[Depth::U8, Depth::F32])?;
    check::channels(("image", image), &[1, 2, 3, 4])?;
    check::same_element(("image", image), ("templ", templ))?;
    let mask = mask.filter(|mask| !mask.is_empty());
    if let Some(mask) = mask {
        check::depth(("mask", mask), &[Depth::U8, Depth::F32])?;
        check::same_size(("templ", templ), ("mask", mask))?;
        require!(
            [1, templ.channels()].contains(&mask.channels()),
            "mask is {mask}; it must have 1 channel or those of templ, which is {templ}"
        );
    }
    let fits = |inner: &Mat, outer: &Mat| inner.rows() <= outer.rows() && inner.cols() <= outer.cols();
    let (image, templ) =
        if mask.is_none() && !fits(templ, image) && fits(image, templ) { (templ, image) } else { (image, templ) };
    require!(fits(templ, image), "templ is {templ}; it must fit inside image, which is {image}");
    require!(
        templ.total() <= MAX_TEMPLATE_PIXELS && templ.rows().max(templ.cols()) <= MAX_TEMPLATE_SIDE,
        "templ is {templ}; it must have at most 2^30 pixels, and 2^24 a side"
    );

    // Only the last launch writes the result, and it reads no input, so they may overlap.
    let sizes = [image.rows() - templ.rows() + 1, image.cols() - templ.cols() + 1];
    let scores = result.fitted(image.context()?, &sizes, Type::single(Depth::F32))?;
    // Without a mask the mean comes back from exact sums, and leaves the correlation less to round.
    let template = Template::of(templ, mask, mask.is_none() || method.removes_means())?;
    match &template.mask {
        None => scores::of_windows(image, &template, method, &scores),
        Some(mask) => scores::under_mask(image, &template, mask, method, &scores),
    }?;
    *result = scores;
    Ok(())
}

/// The macros for an image's pixels.
fn pixels_of(image: &Mat) -> impl Variant {
    ([("SRC_T", Numeric::from(image.depth()))], [("CHANNELS", image.channels())])
}
