use clvision_macros::{Constants, operator};

use crate::engine::copy::{IDENTITY, write_apart};
use crate::engine::pointwise::Map;
use crate::engine::strided::Traversal;
use crate::engine::transpose::{self as engine, Turn};
use crate::ops::check;
use crate::{Mat, Result};

/// The turns that `rotate` makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Constants)]
pub enum Rotation {
    #[cv(ROTATE_90_CLOCKWISE)]
    Clockwise = 0,
    #[cv(ROTATE_180)]
    Half = 1,
    #[cv(ROTATE_90_COUNTERCLOCKWISE)]
    Counterclockwise = 2,
}

/// Mirrors a 2-D matrix of any type: top to bottom if `flipCode` is 0, left to right if it is positive, else both.
#[operator]
pub fn flip(src: &Mat, dst: &mut Mat, flip_code: i32) -> Result<()> {
    if src.is_empty() {
        return dst.create(&[0, 0], src.element());
    }
    check::image(("src", src))?;
    let (columns, rows) = (flip_code != 0, flip_code <= 0);
    if !columns || src.channels() <= 4 {
        let mut map = Map::on_bits(&IDENTITY, "identity", src.depth());
        return map.input(src).mirrored(columns, rows).write(dst, src.depth());
    }
    let from = if rows { Traversal::of(src).upward() } else { Traversal::of(src) }.leftward();
    let is_read = |dst: &Mat| Ok(dst.may_overlap(src));
    write_apart(dst, src, src.sizes(), src.element(), is_read, |dst| {
        Traversal::of(dst).fill(Some(from), src.channels())
    })
}

/// Swaps the rows and the columns of a 2-D matrix of any type. `dst` may be `src`.
#[operator]
pub fn transpose(src: &Mat, dst: &mut Mat) -> Result<()> {
    turned(src, dst, Turn::None)
}

/// Turns a 2-D matrix of any type by a quarter or a half of a circle.
#[operator]
pub fn rotate(src: &Mat, dst: &mut Mat, rotate_code: Rotation) -> Result<()> {
    match rotate_code {
        Rotation::Clockwise => turned(src, dst, Turn::Clockwise),
        Rotation::Half => flip(src, dst, -1),
        Rotation::Counterclockwise => turned(src, dst, Turn::Counterclockwise),
    }
}

fn turned(src: &Mat, dst: &mut Mat, turn: Turn) -> Result<()> {
    if src.is_empty() {
        return dst.create(&[0, 0], src.element());
    }
    check::image(("src", src))?;
    engine::transpose(src, dst, turn)
}
