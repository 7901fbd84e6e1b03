use clvision_macros::operator;

use super::nl_means::NlMeans;
use crate::code::Constants;
use crate::error::require;
use crate::ops::{ColorConversion, NormType, check, cvt_color};
use crate::{Depth, Mat, Result};

/// Removes noise by non-local means: each pixel becomes the mean of those in its search window, weighted by how alike
/// the patches round them are.
///
/// Takes CV_8U with 1 to 4 channels. A greater `h` removes more noise and more detail. An even window size counts as
/// the next odd one. `searchWindowSize` is at most 255. `templateWindowSize` hardly affects the time, and is at most
/// 181, 127, 103 or 89 for 1, 2, 3 or 4 channels. A view reads its parent's pixels.
#[operator(default(h = 3.0, template_window_size = 7, search_window_size = 21))]
pub fn fast_nl_means_denoising(
    src: &Mat,
    dst: &mut Mat,
    h: f32,
    template_window_size: i32,
    search_window_size: i32,
) -> Result<()> {
    fast_nl_means_denoising_by_channel(src, dst, &[h], template_window_size, search_window_size, NormType::L2)
}

/// The same with a list of strengths, one or one for each channel, and `NORM_L2` or `NORM_L1` between the patches.
///
/// `NORM_L1` also takes CV_16U, and on CV_8U a `templateWindowSize` up to 255.
#[operator(
    name = "fastNlMeansDenoising",
    default(template_window_size = 7, search_window_size = 21, norm_type = NORM_L2),
    python_when = "_m.has_list(args, 1, kwargs, 'h')"
)]
pub fn fast_nl_means_denoising_by_channel(
    src: &Mat,
    dst: &mut Mat,
    h: &[f32],
    template_window_size: i32,
    search_window_size: i32,
    norm_type: NormType,
) -> Result<()> {
    check::image(("src", src))?;
    let is_squared = norm_type == NormType::L2;
    require!(
        is_squared || norm_type == NormType::L1,
        "normType is {}; it must be NORM_L1 or NORM_L2",
        norm_type.name()
    );
    check::depth(("src", src), if is_squared { &[Depth::U8] } else { &[Depth::U8, Depth::U16] })?;
    check::channels(("src", src), &[1, 2, 3, 4])?;
    require!(
        [1, src.channels()].contains(&h.len()),
        "h has {} values; it must have 1, or 1 for each channel of src, which is {src}",
        h.len()
    );
    h.iter().try_for_each(|&strength| check::number("h", strength.into()).map(drop))?;
    let means = NlMeans::checked(template_window_size, search_window_size, is_squared, src.depth(), src.channels())?;
    let result = dst.fitted(src.context()?, src.sizes(), src.element())?;
    means.denoise(&means.planes(src)?, 0..src.channels(), h, &result)?;
    *dst = result;
    Ok(())
}

/// Removes noise from a colour image by non-local means in Lab, with `h` for lightness and `hColor` for colour.
///
/// Takes CV_8UC3, and CV_8UC4, whose fourth channel becomes 255. `templateWindowSize` is at most 127, and
/// `searchWindowSize` 255.
#[operator(default(h = 3.0, h_color = 3.0, template_window_size = 7, search_window_size = 21))]
pub fn fast_nl_means_denoising_colored(
    src: &Mat,
    dst: &mut Mat,
    h: f32,
    h_color: f32,
    template_window_size: i32,
    search_window_size: i32,
) -> Result<()> {
    check::image_of(("src", src), &[Depth::U8], &[3, 4])?;
    check::number("h", h.into())?;
    check::number("hColor", h_color.into())?;
    let (means, mut lab) =
        (NlMeans::checked(template_window_size, search_window_size, true, Depth::U8, 2)?, Mat::default());
    cvt_color(src, &mut lab, ColorConversion::LbgrToLab, 0)?;
    let planes = means.planes(&lab)?;
    means.denoise(&planes, 0..1, &[h], &lab)?;
    means.denoise(&planes, 1..3, &[h_color], &lab)?;
    cvt_color(&lab, dst, ColorConversion::LabToLbgr, src.channels() as i32)
}
