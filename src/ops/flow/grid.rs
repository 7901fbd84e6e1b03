//! The shapes of the launches.

use crate::Result;
use crate::engine::grid::{row_grid, row_items};
use crate::error::error;
use crate::runtime::{Arguments, Context, Kernel, Tunable};

static GROUP_WIDTH: Tunable = Tunable::new("flow.group_width", 32);
static GROUP_ROWS: Tunable = Tunable::new("flow.group_rows", 4);
/// What the GPU schedules need of a device.
const MIN_GROUP_ITEMS: usize = 64;

/// Launches a kernel that goes through `rows` x `cols` pixels with `FOR_EACH_RUN`.
pub fn for_each_run(context: &Context, kernel: &Kernel, arguments: &Arguments, [rows, cols]: [usize; 2]) -> Result<()> {
    let grid = row_grid(context, kernel, [cols, rows], [GROUP_WIDTH.get(), GROUP_ROWS.get()]);
    kernel.launch(context, arguments, grid)
}

/// As many of `wanted` items as one row of a group can hold.
pub fn fitting_items(kernel: &Kernel, wanted: usize) -> Result<usize> {
    match row_items(kernel, wanted) {
        items if items >= wanted.min(MIN_GROUP_ITEMS) => Ok(items),
        items => Err(error!(Unsupported, "the device's groups hold {items} work-items; {MIN_GROUP_ITEMS} are needed")),
    }
}
