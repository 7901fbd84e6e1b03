use clvision_macros::operator;

use super::set_to;
use crate::engine::border::{Border, BorderMode};
use crate::engine::extend::extend;
use crate::error::require;
use crate::ops::check;
use crate::{Mat, Point, Result, Scalar};

/// Copies a 2-D matrix of any type with a border around it. `value` fills a `BORDER_CONSTANT`.
///
/// Unless `borderType` has `BORDER_ISOLATED`, a view takes as much of its border as it can from its parent.
#[operator(default(value = (0, 0, 0, 0)))]
pub fn copy_make_border(
    src: &Mat,
    dst: &mut Mat,
    top: i32,
    bottom: i32,
    left: i32,
    right: i32,
    border_type: Border,
    value: Scalar,
) -> Result<()> {
    for (name, width) in [("top", top), ("bottom", bottom), ("left", left), ("right", right)] {
        check::not_negative(name, width)?;
    }
    let is_constant = border_type.mode == BorderMode::Constant;
    require!(
        !is_constant || src.channels() <= 4 || value.is_uniform(4),
        "value is {:?}; for {} channels it must have one value throughout",
        value.val,
        src.channels()
    );
    let size = [src.rows() as u64 + top as u64 + bottom as u64, src.cols() as u64 + left as u64 + right as u64];
    if src.is_empty() && is_constant {
        dst.create(&size.map(|side| side as usize), src.element())?;
        return set_to(dst, value, None);
    }
    check::image(("src", src))?;
    if border_type.isolated || !src.is_submatrix() {
        return extend(src, dst, size, Point { x: left, y: top }, border_type.mode, value);
    }
    let (_, at) = src.locate_roi()?;
    let corner = Point { x: (left - at.x).max(0), y: (top - at.y).max(0) };
    extend(&src.adjust_roi(top, bottom, left, right)?, dst, size, corner, border_type.mode, value)
}

/// Tiles a 2-D matrix of any type `ny` times downward and `nx` times across.
#[operator]
pub fn repeat(src: &Mat, ny: i32, nx: i32, dst: &mut Mat) -> Result<()> {
    require!(ny > 0 && nx > 0, "ny is {ny} and nx is {nx}; both must be positive");
    if src.is_empty() {
        return dst.create(&[0, 0], src.element());
    }
    check::image(("src", src))?;
    let size = [src.rows() as u64 * ny as u64, src.cols() as u64 * nx as u64];
    extend(src, dst, size, Point::default(), BorderMode::Wrap, Scalar::default())
}
