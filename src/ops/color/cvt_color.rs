use clvision_macros::{Constants, operator};

use crate::engine::numeric::Numeric;
use crate::engine::pointwise::Map;
use crate::error::require;
use crate::ops::check;
use crate::runtime::{Source, source};
use crate::{Depth, Mat, Result, Type};

static CVT_COLOR: Source = source!("ops/color/cvt_color.cl");

/// The conversions that `cvtColor` makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Constants)]
pub enum ColorConversion {
    #[cv(COLOR_BGR2GRAY)]
    BgrToGray = 6,
    #[cv(COLOR_RGB2GRAY)]
    RgbToGray = 7,
    #[cv(COLOR_BGRA2GRAY)]
    BgraToGray = 10,
    #[cv(COLOR_RGBA2GRAY)]
    RgbaToGray = 11,
}

/// Converts an image from one colour space to another. Takes CV_8U, CV_16U and CV_32F.
///
/// The conversions to gray take 3 or 4 channels. `dstCn` is the number of channels in `dst`, or 0 to derive it.
#[operator(default(dst_cn = 0))]
pub fn cvt_color(src: &Mat, dst: &mut Mat, code: ColorConversion, dst_cn: i32) -> Result<()> {
    check::not_empty(("src", src))?;
    check::depth(("src", src), &[Depth::U8, Depth::U16, Depth::F32])?;
    check::channels(("src", src), &[3, 4])?;
    require!(dst_cn <= 1, "dstCn is {dst_cn}; for a conversion to gray it must be 0 or 1");
    let blue = if matches!(code, ColorConversion::BgrToGray | ColorConversion::BgraToGray) { 0 } else { 2 };
    let work = if src.depth().is_float() { Numeric::Float } else { Numeric::Int };
    let mut map = Map::new(&CVT_COLOR, "to_gray", work);
    map.define("BLUE", blue)
        .input(src)
        .returning(src.depth().into())
        .write_pixels(&mut [(dst, Type::single(src.depth()))])
}
