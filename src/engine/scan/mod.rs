//! Running sums. Their order of addition is fixed by the sizes, so floats repeat bit for bit.

mod integral;

pub(crate) use self::integral::{integrate, integrate_tilted};
use super::grid::{group_items, groups_of};
use super::numeric::Numeric;
use crate::runtime::{Arguments, DeviceClass, Source, Tunable, source};
use crate::{Depth, Mat, Result};

static DOWN: Source = source!("engine/group.cl", "engine/scan/down.cl");

/// GPU: the columns of a group.
static COLUMNS: Tunable = Tunable::new("scan.columns", 16);
const CPU_COLUMNS: usize = 1024;

/// The type that sums of a depth are kept in. Integers are unsigned, so that they may wrap.
fn sum_numeric(depth: Depth) -> Numeric {
    if depth == Depth::S32 { Numeric::UInt } else { depth.into() }
}

/// Replaces each element of a CV_32S, CV_32F or CV_64F image by the sum of its column down to it.
pub(crate) fn scan_down(sums: &Mat) -> Result<()> {
    let (context, cols) = (sums.context()?, sums.row_elements());
    let across = match context.class() {
        DeviceClass::Gpu if cols == 1 => 1,
        DeviceClass::Gpu => COLUMNS.get(),
        DeviceClass::Cpu => CPU_COLUMNS,
    };
    let kernel = context.builtin(&DOWN, "scan_down", &([("T", sum_numeric(sums.depth()))], [("ACROSS", across)]))?;
    let items = (group_items(context, &kernel) / across * across).max(1);
    kernel.launch(
        context,
        Arguments::new().output(sums).int(sums.rows()).int(cols),
        groups_of(items, cols.div_ceil(across)),
    )
}
