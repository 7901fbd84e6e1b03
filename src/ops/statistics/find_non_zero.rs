use clvision_macros::operator;

use crate::engine::copy::write_apart;
use crate::engine::numeric::Numeric;
use crate::engine::select::Marks;
use crate::ops::check;
use crate::runtime::{Arguments, Source, source};
use crate::{Depth, Mat, Result, Type};

static FIND_NON_ZERO: Source = source!("engine/select/non_zero.cl", "ops/statistics/find_non_zero.cl");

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
    let (context, numeric, mut arguments) = (src.context()?, Numeric::from(src.depth()), Arguments::new());
    numeric.check_supported(context)?;
    arguments.input(src).int(src.cols());
    let marks = Marks::find(context, &FIND_NON_ZERO, [("T", numeric)], arguments, [src.rows(), src.cols()], 32)?;
    match marks.count()? {
        0 => idx.create(&[0, 0], point),
        count => write_apart(idx, src, &[count, 1], point, |idx| Ok(idx.may_overlap(src)), |idx| marks.list(idx)),
    }
}
