//! Reductions with a result for each row or each column.

use super::statistic::MAX_RUN;
use super::{ITEM_RUNS, SCHEDULES, Statistic};
use crate::engine::grid::groups_of;
use crate::engine::numeric::Numeric;
use crate::engine::walk::Walk;
use crate::runtime::{Arguments, DeviceClass, Source, Tunable, source};
use crate::{Depth, Mat, Result, Type};

static COLUMNS: Source = source!("engine/reduce/columns.cl");

/// GPU: the runs side by side in a group, the groups for each compute unit, and the fewest rows in a band.
static RUNS_ACROSS: Tunable = Tunable::new("reduce.runs_across", 8);
static GROUPS_PER_UNIT: Tunable = Tunable::new("reduce.column_groups_per_unit", 12);
static BAND_ROWS: Tunable = Tunable::new("reduce.band_rows", 64);
/// One work-item adds up a column's bands.
const WANTED_BANDS: usize = 256;
const CPU_COLUMNS: usize = 2048;
/// The sums of a GPU work-item's run, at their widest.
const RUN_SUM_BYTES: usize = 128;

impl Statistic {
    /// Fills a row of `result` for each row of `src`.
    pub fn of_each_row(&self, src: &Mat, result: &Mat) -> Result<()> {
        let (context, walk) = (src.context()?, Walk::new([src], None)?);
        let plan = self.plan(&walk, context)?;
        let kernel = context.builtin(&SCHEDULES, "gather_rows", &(&plan, self))?;
        let items = 1 << self.group_items(context, &kernel).ilog2();
        let lanes = (src.cols() / plan.run / (2 * ITEM_RUNS.get().max(1))).next_power_of_two().min(items);
        let grid = groups_of(items, src.rows().div_ceil(items / lanes));
        kernel.launch(context, walk.arguments().int(lanes).output(result), grid)
    }

    /// Fills each row of `result` from the columns of an equal share of the rows of `src`, which has one channel.
    /// The statistic is sums of one term.
    pub fn of_each_column(mut self, src: &Mat, result: &Mat) -> Result<()> {
        let (context, walk) = (src.context()?, Walk::new([src], None)?);
        let (rows, cols, shares) = (src.rows(), src.cols(), result.rows());
        if shares > 1 && self.term_numeric == Some(Numeric::Int) {
            // A share is one band however long it is.
            self.term_numeric = Some(Numeric::Long);
        }
        self.total_bytes = RUN_SUM_BYTES;
        let (plan, runs_across) = (walk.plan(context, CPU_COLUMNS)?, RUNS_ACROSS.get().next_power_of_two());
        let kernel = |entry| context.builtin(&COLUMNS, entry, &((&plan, &self), [("RUNS_ACROSS", runs_across)]));
        let gather = kernel("gather_columns")?;
        let items = 1 << self.group_items(context, &gather).ilog2();
        let groups_across = cols.div_ceil(plan.run * runs_across.min(items));
        let per_unit = if context.class() == DeviceClass::Gpu { GROUPS_PER_UNIT.get() } else { 2 };
        let wanted_bands = (per_unit * context.device().facts().compute_units / groups_across).clamp(1, WANTED_BANDS);
        let band_rows =
            if shares > 1 { rows / shares } else { rows.div_ceil(wanted_bands).max(BAND_ROWS.get()).min(MAX_RUN) };
        let bands = rows.div_ceil(band_rows);
        let terms = match bands == shares {
            true => Mat::default(),
            false => Mat::allocate(context, &[bands, cols], Type::single(Depth::F64))?,
        };
        let mut arguments = walk.arguments();
        arguments.int(band_rows).int(groups_across).scratch(&terms).output(result);
        gather.launch(context, &arguments, groups_of(items, bands * groups_across))?;
        if terms.is_empty() {
            return Ok(());
        }
        let (conclude, mut arguments) = (kernel("conclude_columns")?, Arguments::new());
        arguments.scratch(&terms).int(bands).size_of(src).output(result);
        conclude.launch(context, &arguments, conclude.grid([cols, 1], [64, 1]))
    }
}
