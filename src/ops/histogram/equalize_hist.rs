use clvision_macros::operator;

use crate::engine::grid::groups;
use crate::engine::histogram::{Binning, Counts};
use crate::engine::walk::Walk;
use crate::ops::{check, lut};
use crate::runtime::{Source, source};
use crate::{Depth, Mat, Result};

static TABLE: Source = source!("engine/group.cl", "engine/histogram/counts.cl", "ops/histogram/equalize_hist.cl");

/// Spreads the values of a CV_8UC1 image so that its histogram is as flat as can be. A flat image stays as it is.
#[operator]
pub fn equalize_hist(src: &Mat, dst: &mut Mat) -> Result<()> {
    check::depth(("src", src), &[Depth::U8])?;
    check::channels(("src", src), &[1])?;
    if src.is_empty() {
        return dst.create(src.sizes(), src.element());
    }
    let (context, counts) = (src.context()?, Counts::of(Walk::new([src], None)?, &Binning::by_value(Depth::U8, 0))?);
    let table = Mat::allocate(context, &[1, 256], src.element())?;
    let kernel = context.builtin(&TABLE, "equalizing_table", &())?;
    kernel.launch(context, counts.arguments().scratch(&table), groups(context, &kernel, 1))?;
    lut(src, &table, dst)
}
