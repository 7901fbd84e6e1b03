use clvision_macros::operator;

use crate::engine::copy::{copy, write_apart};
use crate::error::require;
use crate::{Mat, Range, Result};

/// Puts 2-D matrices of one type and height side by side. An empty list gives an empty matrix.
#[operator]
pub fn hconcat(src: &[Mat], dst: &mut Mat) -> Result<()> {
    concatenate(src, dst, 1)
}

/// Puts two 2-D matrices of one type and height side by side.
#[operator(name = "hconcat", not_in_python)]
pub fn hconcat_pair(src1: &Mat, src2: &Mat, dst: &mut Mat) -> Result<()> {
    concatenate(&[src1.clone(), src2.clone()], dst, 1)
}

/// Stacks 2-D matrices of one type and width. An empty list gives an empty matrix.
#[operator]
pub fn vconcat(src: &[Mat], dst: &mut Mat) -> Result<()> {
    concatenate(src, dst, 0)
}

/// Stacks two 2-D matrices of one type and width.
#[operator(name = "vconcat", not_in_python)]
pub fn vconcat_pair(src1: &Mat, src2: &Mat, dst: &mut Mat) -> Result<()> {
    concatenate(&[src1.clone(), src2.clone()], dst, 0)
}

/// Joins the parts along `axis`: 0 for rows, 1 for columns.
fn concatenate(parts: &[Mat], dst: &mut Mat, axis: usize) -> Result<()> {
    let Some(first) = parts.first() else { return dst.create(&[0, 0], dst.element()) };
    let size_of = |mat: &Mat| [mat.rows(), mat.cols()];
    for (index, part) in parts.iter().enumerate() {
        require!(part.dims() <= 2, "src[{index}] is {part}; it must have 2 dimensions");
        require!(
            part.element() == first.element() && size_of(part)[1 - axis] == size_of(first)[1 - axis],
            "src[{index}] is {part}; its type and {} must match src[0], which is {first}",
            ["width", "height"][axis]
        );
    }
    let mut size = size_of(first);
    size[axis] = parts.iter().map(|part| size_of(part)[axis]).sum();
    let filled = || parts.iter().filter(|part| !part.is_empty());
    let Some(like) = filled().next() else { return dst.create(&size, first.element()) };
    let is_read = |dst: &Mat| Ok(parts.iter().any(|part| part.may_overlap(dst)));
    write_apart(dst, like, &size, first.element(), is_read, |dst| {
        let (mut ranges, mut start) = ([Range::ALL; 2], 0);
        filled().try_for_each(|part| {
            ranges[axis] = Range { start, end: start + size_of(part)[axis] as i32 };
            start = ranges[axis].end;
            copy(part, &mut dst.view(&ranges)?, None)
        })
    })
}
