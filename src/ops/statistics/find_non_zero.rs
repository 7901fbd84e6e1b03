use clvision_macros::operator;

use crate::engine::copy::write_apart;
use crate::engine::scan::scan_down;
use crate::engine::walk::{Walk, group_items, groups_of};
use crate::error::require;
use crate::ops::check;
use crate::runtime::{DeviceClass, Source, source};
use crate::{Depth, Mat, Range, Result, Type};

static FIND_NON_ZERO: Source = source!("engine/group.cl", "ops/statistics/find_non_zero.cl");

const CPU_RUN: usize = 1 << 14;
const CPU_ITEM_PIXELS: usize = 1 << 14;
/// Counts are 32 bits wide.
const MAX_PIXELS: usize = i32::MAX as usize;

/// Lists the pixels of a one-channel image that are not 0, in row order: `idx` is a CV_32SC2 column of (x, y).
///
/// `idx` is empty if there are none. The call waits for their number, but not for the list.
#[operator]
pub fn find_non_zero(src: &Mat, idx: &mut Mat) -> Result<()> {
    check::depth(("src", src), Depth::NUMBERS)?;
    check::channels(("src", src), &[1])?;
    let point = Type::of(Depth::S32, 2)?;
    if src.is_empty() {
        return idx.create(&[0, 0], point);
    }
    check::image(("src", src))?;
    require!(src.total() <= MAX_PIXELS, "src is {src}; it may have at most {MAX_PIXELS} pixels");
    let (context, walk) = (src.context()?, Walk::new([src], None)?);
    let plan = walk.plan(context, CPU_RUN)?;
    let kernel = |entry| context.builtin(&FIND_NON_ZERO, entry, &plan);
    let (count, list) = (kernel("count_non_zeros")?, kernel("list_non_zeros")?);
    let items = group_items(context, &count).min(group_items(context, &list));
    let groups = match context.class() {
        DeviceClass::Gpu => walk.runs(&plan).div_ceil(items),
        DeviceClass::Cpu => src.total().div_ceil(CPU_ITEM_PIXELS),
    };
    let (ends, mut arguments) = (Mat::allocate(context, &[groups, 1], Type::single(Depth::S32))?, walk.arguments());
    count.launch(context, arguments.scratch(&ends), groups_of(items, groups))?;
    scan_down(&ends)?;
    let mut total = [0u32];
    ends.view(&[Range { start: groups as i32 - 1, end: groups as i32 }, Range::ALL])?.download(&mut total, 0)?;
    if total == [0] {
        return idx.create(&[0, 0], point);
    }
    let fill = |points: &Mat| list.launch(context, arguments.output(points), groups_of(items, groups));
    write_apart(idx, src, &[total[0] as usize, 1], point, |idx| Ok(idx.may_overlap(src)), fill)
}
