use clvision_macros::operator;

use crate::engine::numeric::Numeric;
use crate::engine::pointwise::Map;
use crate::error::require;
use crate::ops::check;
use crate::runtime::{Source, source};
use crate::{Depth, Mat, Result};

static LUT: Source = source!("ops/arithmetic/lut.cl");

/// Replaces each element by an entry of a table: `dst = lut[src]`.
///
/// `src` has 8 or 16 bits, and `lut` 256 or 65536 entries of any depth, which `dst` takes. A signed value indexes by
/// its bits, so -1 reads the last entry. `lut` has one channel, or one for each channel of `src`.
#[operator(name = "LUT")]
pub fn lut(src: &Mat, lut: &Mat, dst: &mut Mat) -> Result<()> {
    check::depth(("src", src), &[Depth::U8, Depth::S8, Depth::U16, Depth::S16])?;
    let (entries, channels) = (1 << (8 * src.depth().bytes()), lut.channels());
    require!(lut.total() == entries, "lut is {lut}; for {} it must have {entries} entries", src.depth());
    require!(
        channels == 1 || channels == src.channels(),
        "lut is {lut}; it must have 1 channel, or as many as src, which is {src}"
    );
    let mut map = Map::on_bits(&LUT, "look_up", src.depth());
    map.define("TABLE_CHANNELS", channels as i32).input(src).table(lut).returning(Numeric::bits(lut.depth().bytes()));
    let outputs = &mut [(dst, src.element().with_depth(lut.depth()))];
    if channels == 1 { map.write_elements(outputs) } else { map.write_pixels(outputs) }
}
