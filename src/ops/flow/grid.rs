//! The shapes of the launches.

use crate::Result;
use crate::error::error;
use crate::runtime::{Arguments, Context, DeviceClass, Grid, Kernel, Tunable};

static GROUP_WIDTH: Tunable = Tunable::new("flow.group_width", 32);
static GROUP_ROWS: Tunable = Tunable::new("flow.group_rows", 4);
/// What the GPU schedules need of a device.
const MIN_GROUP_ITEMS: usize = 64;

/// Launches a kernel that goes through `rows` x `cols` pixels with `FOR_EACH_RUN`.
pub fn for_each_run(context: &Context, kernel: &Kernel, arguments: &Arguments, [rows, cols]: [usize; 2]) -> Result<()> {
    let grid = match context.class() {
        DeviceClass::Gpu => kernel.grid([cols, rows], [GROUP_WIDTH.get(), GROUP_ROWS.get()]),
        DeviceClass::Cpu => kernel.grid([1, rows], [1, 1]),
    };
    kernel.launch(context, arguments, grid)
}

/// As many of `wanted` items as one row of a group can hold.
pub fn fitting_items(kernel: &Kernel, wanted: usize) -> Result<usize> {
    match kernel.grid([1, 1], [wanted, 1]).global[0] {
        items if items >= wanted.min(MIN_GROUP_ITEMS) => Ok(items),
        items => Err(error!(Unsupported, "the device's groups hold {items} work-items; {MIN_GROUP_ITEMS} are needed")),
    }
}

/// So many groups across and down, each a row of `items`.
pub fn groups([across, down]: [usize; 2], items: usize) -> Grid {
    Grid::covering([across * items, down], [items, 1])
}
