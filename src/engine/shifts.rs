//! Compares the square window at each pixel of one image with many shifted windows of another.
//!
//! The windows' sums slide along both axes, and the costs of a pixel go straight to the operator, so no volume of them
//! is ever stored. Shifts come in runs of `SHIFTS` along x; a launch, or pass, takes as many runs as suit the device.
//! The operator defines `CONSUMER` and `PASS_CONSUMER`, its own parameters, and for each schedule:
//!
//! ```c
//! // CPU: all the costs of one pixel in this pass.
//! void consume(CONSUMER, job_t job, int x, int y, const int16 *costs, __global const T *moving, const long *offsets);
//! // GPU: fills CELL(cells, slot, i) from one run of costs for each of RUN pixels. Then one item has a pixel's cells.
//! void summarise(CONSUMER, job_t job, sum_t costs[RUN][SHIFTS], __global const T *shifted, __local cell_t *cells);
//! void conclude(CONSUMER, job_t job, int x, int y, __local const cell_t *cells);
//! ```
//!
//! `moving` is the centre of the pixel's window at the first shift, and `offsets` lead from there to each run's.

use super::numeric::Numeric;
use crate::runtime::{Arguments, Context, DeviceClass, Source, Tunable, Variant};
use crate::{Depth, Mat, Result, Type};

/// The columns that both images must have beyond their last window. Their values do not matter.
pub(crate) const SLACK: usize = 48;

const CPU_SHIFTS: usize = 16;
const CPU_PASS_RUNS: usize = 32;
static CPU_STRIP: Tunable = Tunable::new("shifts.cpu_strip", 256);
/// The least number of items that share the window at the left edge of a GPU group.
static ITEMS_ACROSS: Tunable = Tunable::new("shifts.items_across", 4);
/// How many windows high a band must be for its first sums to cost little.
static BAND_WINDOWS: Tunable = Tunable::new("shifts.band_windows", 16);

/// What is summed over a window and its channels.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Difference {
    /// For sums under 2^23, which a GPU adds fastest as floats.
    SmallAbsolute,
    Absolute,
    Squared,
}

/// An operator's GPU schedule.
pub(crate) struct Block {
    /// The pixels of a work-item, a multiple of 4 up to 32, and its shifts, up to 8.
    pub run: usize,
    pub shifts: usize,
    /// The type of the cells that `summarise` fills, and their number for each pixel.
    pub cell: Numeric,
    pub slots: usize,
    pub group: usize,
    /// The work-items that a compute unit holds at once.
    pub items_per_unit: usize,
}

/// Pairs are x, then y. Sums must stay under 2^31; the shifts that only fill up a run cost more than that.
pub(crate) struct Comparison<'a> {
    /// The top-left pixel is that of the first window, and in `moving` that of its first shift.
    pub fixed: &'a Mat,
    pub moving: &'a Mat,
    /// Channels are planes, each this many rows below the one before.
    pub channels: usize,
    pub plane_rows: usize,
    pub size: [usize; 2],
    pub window: usize,
    pub shifts: [usize; 2],
    pub difference: Difference,
    /// Two of the windows' columns, between which each is clamped before it is shifted in `moving`.
    pub limits: Option<[i32; 2]>,
}

/// How the work is cut up.
struct Plan {
    run_shifts: usize,
    pass_runs: usize,
    /// The columns and rows of a tile.
    tile: [usize; 2],
    tiles: [usize; 2],
}

impl Comparison<'_> {
    /// Runs the operator in `source`, which stands between `engine/shifts/job.cl` and the two schedules. It gets
    /// `consumer`, then a buffer of a `carried` for each pixel, in which one pass leaves its findings for the next.
    pub fn run(
        &self,
        source: &'static Source,
        variant: &impl Variant,
        block: &Block,
        consumer: &Arguments,
        carried: Type,
    ) -> Result<()> {
        let context = self.fixed.context()?;
        let is_gpu = context.class() == DeviceClass::Gpu;
        let (run_shifts, group) = if is_gpu { (block.shifts, block.largest_group(context)) } else { (CPU_SHIFTS, 1) };
        let counts = [
            ("CHANNELS", self.channels),
            ("SHIFTS", run_shifts),
            ("PASS_RUNS", CPU_PASS_RUNS),
            ("RUN", block.run),
            ("SLOTS", block.slots),
            ("GROUP", group),
            ("IS_SQUARED", (self.difference == Difference::Squared).into()),
            ("SUMS_FLOATS", (is_gpu && self.difference == Difference::SmallAbsolute).into()),
            ("HAS_LIMITS", (is_gpu && self.limits.is_some()).into()),
        ];
        let types = [("T", Numeric::from(self.fixed.depth())), ("cell_t", block.cell)];
        let kernel = context.builtin(source, "compare_shifts", &((counts, types), variant))?;

        let (units, group) = (context.device().facts().compute_units, group.min(kernel.limits().work_group_size));
        let (plan, grid, column_sums);
        if is_gpu {
            let pass_runs = self.pass_runs(run_shifts, group.div_ceil(ITEMS_ACROSS.get()));
            let (strip, at_once) = (group / pass_runs * block.run, units * block.items_per_unit.div_ceil(group));
            plan = self.plan(run_shifts, pass_runs, strip, at_once);
            (grid, column_sums) = (kernel.grid([plan.tiles[0] * group, plan.tiles[1]], [group, 1]), Mat::default());
        } else {
            let strip = self.size[0].div_ceil(self.size[0].div_ceil(CPU_STRIP.get().max(4 * self.window)));
            plan = self.plan(run_shifts, self.pass_runs(run_shifts, CPU_PASS_RUNS), strip, 2 * units);
            let items = (plan.tiles[0] * plan.tiles[1]).min(4 * units);
            let sums = [items * (strip + 2 * self.window), plan.pass_runs * run_shifts];
            (grid, column_sums) =
                (kernel.grid([items, 1], [1, 1]), Mat::allocate(context, &sums, Type::single(Depth::S32))?);
        }

        let ([cols, rows], runs) = (self.size, self.runs(run_shifts));
        let carried = Mat::allocate(context, &[if runs > plan.pass_runs { rows } else { 0 }, cols], carried)?;
        (0..runs).step_by(plan.pass_runs).try_for_each(|first_run| {
            let mut arguments = Arguments::new();
            arguments.input(self.fixed).input(self.moving).scratch(&column_sums).value(self.job(&plan, first_run));
            arguments.value(self.limits.unwrap_or([0, i32::MAX])).extend(consumer).scratch(&carried);
            kernel.launch(context, &arguments, grid)
        })
    }

    fn runs(&self, run_shifts: usize) -> usize {
        self.shifts[0].div_ceil(run_shifts) * self.shifts[1]
    }

    /// The runs in each of the fewest passes, evened out.
    fn pass_runs(&self, run_shifts: usize, most: usize) -> usize {
        let runs = self.runs(run_shifts);
        runs.div_ceil(runs.div_ceil(most))
    }

    /// Cuts strips into bands, so that the tiles fill the device, which takes `at_once`, a whole number of times.
    fn plan(&self, run_shifts: usize, pass_runs: usize, strip: usize, at_once: usize) -> Plan {
        let ([cols, rows], strips) = (self.size, self.size[0].div_ceil(strip));
        let waves = (strips * rows / (at_once * BAND_WINDOWS.get() * self.window)).max(1);
        let band = rows.div_ceil((waves * at_once / strips).max(1)).max(self.window / 8);
        Plan { run_shifts, pass_runs, tile: [strip, band], tiles: [cols.div_ceil(strip), rows.div_ceil(band)] }
    }

    /// A `job_t`.
    fn job(&self, plan: &Plan, first_run: usize) -> [i32; 11] {
        let ([cols, rows], [strip, band], [across, _]) = (self.size, plan.tile, self.shifts);
        let left = self.runs(plan.run_shifts) - first_run;
        let (runs, is_last) = (left.min(plan.pass_runs), usize::from(left <= plan.pass_runs));
        let step = self.moving.step_bytes() / self.moving.element().bytes();
        [cols, rows, strip, band, self.window, self.plane_rows, step, across, first_run, runs, is_last]
            .map(|count| count as i32)
    }
}

impl Block {
    /// The largest group whose cells and seeds fit in local memory.
    fn largest_group(&self, context: &Context) -> usize {
        let facts = context.device().facts();
        let item_bytes = self.slots * self.run * self.cell.bytes() + 2 * self.shifts * size_of::<u32>();
        let fitting = (facts.local_memory_bytes / item_bytes).saturating_sub(3).max(1);
        1 << fitting.min(facts.max_work_group_size).min(self.group).ilog2()
    }
}
