//! One launch over many rectangles of work. `parts.cl` is the kernels' side.

use crate::Result;
use crate::engine::grid::items_near;
use crate::runtime::{Arguments, Context, Kernel};

/// Rectangles of work-items, numbered through, each with a few numbers that describe it to the kernel.
#[derive(Default)]
pub struct Parts {
    table: Vec<i32>,
    count: usize,
    items: usize,
}

impl Parts {
    pub fn push(&mut self, [across, down]: [usize; 2], fields: &[usize]) {
        self.table.extend([self.items, across].iter().chain(fields).map(|&field| field as i32));
        self.count += 1;
        self.items += across * down;
    }

    pub fn items(&self) -> usize {
        self.items
    }

    /// Runs `team` work-items for each item, in groups of whole teams, with `PARTS` before `others`.
    pub fn launch(
        &self,
        context: &Context,
        kernel: &Kernel,
        others: &Arguments,
        team: usize,
        group: usize,
    ) -> Result<()> {
        let mut arguments = Arguments::new();
        arguments.table(context.table(&self.table)?).int(self.count).int(self.items).extend(others);
        let group = items_near(context, kernel, group) / team * team;
        kernel.launch(context, &arguments, kernel.grid([self.items * team, 1], [group, 1]))
    }
}
