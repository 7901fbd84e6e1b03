use clvision_macros::operator;

use super::bayer::{Method, demosaic};
use super::codes::ColorConversion;
use super::recipes::{Order, Recipe};
use super::subsampled::{self, Layout420};
use crate::code::Constants;
use crate::error::{error, require};
use crate::ops::check;
use crate::{Mat, Result};

/// Converts an image from one colour space to another.
///
/// Every conversion takes CV_8U. Channel orders, gray, XYZ, YCrCb and plain YUV also take CV_16U and CV_32F; HSV, HLS,
/// Lab and Luv take CV_32F; Bayer mosaics take CV_16U, except with VNG. Float colours run from 0 to 1.
/// A BGR or RGB input may have 3 or 4 channels, and `dstCn` may ask for 3 or 4 in such an output; 0 derives it.
/// 4:2:0 needs an even width and height, 4:2:2 an even width, and a mosaic 3x3 pixels or more.
#[operator(default(dst_cn = 0), hint)]
pub fn cvt_color(src: &Mat, dst: &mut Mat, code: ColorConversion, dst_cn: i32) -> Result<()> {
    let (recipe, order) = code.recipe();
    let channels = output_channels(code, recipe, order, dst_cn)?;
    if matches!(recipe, Recipe::Pixels(_)) { check::not_empty(("src", src)) } else { check::image(("src", src)) }?;
    match recipe {
        Recipe::Pixels(formula) => formula.apply(src, dst, order, channels),
        Recipe::From420(layout) => subsampled::from_420(src, dst, layout, order, channels),
        Recipe::To420(layout) => subsampled::to_420(src, dst, layout, order),
        Recipe::Luma420 => subsampled::luma_of_420(src, dst),
        Recipe::From422(layout) => subsampled::from_422(src, dst, layout, order, channels),
        Recipe::To422(layout) => subsampled::to_422(src, dst, layout, order),
        Recipe::Luma422(layout) => subsampled::luma_of_422(src, dst, layout),
        Recipe::Bayer(red, method) => demosaic(src, dst, red, method, order, channels),
    }
}

/// Converts an NV12 or NV21 frame whose planes are apart to BGR, RGB, BGRA or RGBA.
///
/// `src1` is the CV_8UC1 luma, with even sides. `src2` is the chroma: CV_8UC2 of half the width and height, or the same
/// bytes as CV_8UC1.
#[operator(hint)]
pub fn cvt_color_two_plane(src1: &Mat, src2: &Mat, dst: &mut Mat, code: ColorConversion) -> Result<()> {
    let (Recipe::From420(layout @ (Layout420::Nv12 | Layout420::Nv21)), order) = code.recipe() else {
        return Err(error!(InvalidArgument, "code is {}; it must convert NV12 or NV21 to colour", code.name()));
    };
    subsampled::from_two_planes(src1, src2, dst, layout, order)
}

/// Makes a colour or gray image from a Bayer mosaic, as `cvtColor` does. `code` is one of the `COLOR_Bayer` codes.
#[operator(default(dst_cn = 0))]
pub fn demosaicing(src: &Mat, dst: &mut Mat, code: ColorConversion, dst_cn: i32) -> Result<()> {
    require!(matches!(code.recipe().0, Recipe::Bayer(..)), "code is {}; it must convert a Bayer mosaic", code.name());
    cvt_color(src, dst, code, dst_cn)
}

/// A gray image as it is, or the gray form of a BGR or BGRA one.
pub(in crate::ops) fn as_gray(image: &Mat) -> Result<Mat> {
    let mut gray = image.clone();
    if image.channels() > 1 {
        cvt_color(image, &mut gray, ColorConversion::BgrToGray, 0)?;
    }
    Ok(gray)
}

fn output_channels(code: ColorConversion, recipe: Recipe, order: Order, dst_cn: i32) -> Result<usize> {
    let fixed = match recipe {
        Recipe::Pixels(formula) => formula.to,
        Recipe::To420(_) | Recipe::Luma420 | Recipe::Luma422(_) | Recipe::Bayer(_, Method::Gray) => Some(1),
        Recipe::To422(_) => Some(2),
        Recipe::From420(_) | Recipe::From422(_) | Recipe::Bayer(..) => None,
    };
    let channels = if dst_cn > 0 { dst_cn as usize } else { fixed.unwrap_or(order.channels()) };
    require!(
        fixed.map_or(matches!(channels, 3 | 4), |fixed| fixed == channels),
        "dstCn is {dst_cn}; for {} it must be {}",
        code.name(),
        fixed.map_or("0, 3 or 4".to_owned(), |fixed| format!("0 or {fixed}"))
    );
    Ok(channels)
}
