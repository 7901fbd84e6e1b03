//! The shapes of launches that engines and operators share. A CPU's groups are single items.

use crate::runtime::{Context, DeviceClass, Grid, Kernel};

/// The most work-items that `engine/group.cl` has room for.
pub(crate) const GROUP_ITEMS: usize = 256;

/// As many of `wanted` items as the kernel allows in one row of a group.
pub(crate) fn row_items(kernel: &Kernel, wanted: usize) -> usize {
    kernel.grid([1, 1], [wanted, 1]).global[0]
}

/// The items in a group, which on a GPU are as near to `wanted` as the kernel allows.
pub(crate) fn items_near(context: &Context, kernel: &Kernel, wanted: usize) -> usize {
    match context.class() {
        DeviceClass::Gpu => row_items(kernel, wanted),
        DeviceClass::Cpu => 1,
    }
}

/// The items in a group of a kernel that uses `engine/group.cl`.
pub(crate) fn group_items(context: &Context, kernel: &Kernel) -> usize {
    items_near(context, kernel, GROUP_ITEMS)
}

/// `count` such groups.
pub(crate) fn groups(context: &Context, kernel: &Kernel, count: usize) -> Grid {
    groups_of(group_items(context, kernel), count)
}

pub(crate) fn groups_of(items: usize, count: usize) -> Grid {
    tiles_of(items, [count, 1])
}

/// So many groups across and down, each a row of `items`.
pub(crate) fn tiles_of(items: usize, [across, down]: [usize; 2]) -> Grid {
    Grid::covering([across * items, down], [items, 1])
}

/// For kernels in which a GPU's work-item takes one column of a row, and a CPU's all of them.
pub(crate) fn row_grid(context: &Context, kernel: &Kernel, [cols, rows]: [usize; 2], gpu_group: [usize; 2]) -> Grid {
    match context.class() {
        DeviceClass::Gpu => kernel.grid([cols, rows], gpu_group),
        DeviceClass::Cpu => tiles_of(1, [1, rows]),
    }
}

/// The grid of a kernel that shares out `count` indices by `EACH_INDEX` of `engine/indices.cl`.
pub(crate) fn index_grid(context: &Context, kernel: &Kernel, count: usize) -> Grid {
    match context.class() {
        DeviceClass::Gpu => kernel.grid([count, 1], [128, 1]),
        DeviceClass::Cpu => groups_of(1, count.min(4 * context.device().facts().compute_units)),
    }
}
