use clvision_macros::operator;

use crate::engine::label::{Components, Neighbours};
use crate::engine::numeric::Numeric;
use crate::engine::pointwise::Map;
use crate::ops::check;
use crate::runtime::{Plain, Source, source};
use crate::{Depth, Mat, Result};

static SPECKLE_RULE: Source = source!("ops/stereo/speckle_rule.cl");
static ERASE_SPECKLES: Source = source!("ops/stereo/erase_speckles.cl");

/// Paints the small patches of a disparity map with `newVal`: those of at most `maxSpeckleSize` pixels.
///
/// `img` is CV_8UC1 or CV_16SC1, with at most 2^30 pixels, and can hold `newVal`. A patch is 4-connected through steps
/// of at most `maxDiff`, and has no pixel of `newVal`. `buf` is not used.
#[operator(inout(img), default(buf = None))]
pub fn filter_speckles(
    img: &mut Mat,
    new_val: f64,
    max_speckle_size: i32,
    max_diff: f64,
    buf: Option<&mut Mat>,
) -> Result<()> {
    let (map, _) = (img.clone(), buf);
    check::image_of(("img", &map), &[Depth::U8, Depth::S16], &[1])?;
    let values = if map.depth() == Depth::U8 { 0.0..=255.0 } else { -32768.0..=32767.0 };
    let invalid = check::within("newVal", new_val.round_ties_even(), values)?;
    let rule = [invalid as i32, check::number("maxDiff", max_diff)?.round_ties_even() as i32];
    if max_speckle_size <= 0 {
        return Ok(());
    }
    let patches = Components::find(&map, &SPECKLE_RULE, Plain::bytes_of(&rule), Neighbours::Four)?;
    let areas = patches.areas(max_speckle_size as u32 + 1)?;
    let mut erase = Map::new(&ERASE_SPECKLES, "erase_speckles", Numeric::Int);
    erase.input(&map).input(&areas).constant(max_speckle_size.into()).constant(invalid).write(img, map.depth())
}
