//! Reduces images to a few numbers, which stay on the device.
//!
//! A statistic says how pixels gather: `sums.cl` and `extremes.cl` serve most operators. The operator adds a
//! `FINISHER`, an OpenCL C function that turns the total into its results. Sums of integers are 64 bits wide, sums of
//! floats are those of `common/real.cl`, and the sizes fix their order, so every run gives the same bits.

mod lines;
mod statistic;

pub(crate) use self::statistic::{Statistic, Term, Terms};
use super::fusion::{self, Ports};
use super::grid::groups_of;
use super::walk::{Walk, WalkPlan};
use crate::runtime::{Arguments, Context, DeviceClass, MAILBOX_BYTES, Source, Tunable, source};
use crate::{Depth, Mat, Result, Type};

static SCHEDULES: Source = source!("engine/reduce/schedules.cl");

/// The work-items for each compute unit, and the fewest runs that are worth one.
static ITEMS_PER_UNIT: Tunable = Tunable::new("reduce.items_per_unit", 1024);
static ITEM_RUNS: Tunable = Tunable::new("reduce.item_runs", 2);
const CPU_ITEMS_PER_UNIT: usize = 4;
const CPU_ITEM_PIXELS: usize = 1 << 16;

/// A statistic and the images that it is taken of.
pub(crate) struct Reduction {
    walk: Walk,
    statistic: Statistic,
    constants: [f64; 2],
}

impl Reduction {
    pub fn new(walk: Walk, statistic: Statistic) -> Self {
        let walk = if statistic.ignores_layout { walk.joined() } else { walk };
        Self { walk, statistic, constants: [0.0; 2] }
    }

    /// The finisher's `alpha` and `beta`.
    pub fn with_constants(self, alpha: f64, beta: f64) -> Self {
        Self { constants: [alpha, beta], ..self }
    }

    /// Leaves a row of `count` doubles in `dst`, without waiting.
    pub fn write(&self, dst: &mut Mat, count: usize) -> Result<()> {
        let result = dst.fitted(&self.walk.context()?, &[1, count], Type::single(Depth::F64))?;
        self.fill(&result, &result)?;
        *dst = result;
        Ok(())
    }

    /// Waits for a row of doubles.
    pub fn read<const COUNT: usize>(&self) -> Result<[f64; COUNT]> {
        let (mut result, mut values) = (Mat::default(), [0.0; COUNT]);
        self.write(&mut result, COUNT)?;
        result.download(&mut values, 0)?;
        Ok(values)
    }

    /// Gives the finisher these matrices to write. They may overlap the inputs, which have been read by then.
    pub fn fill(&self, result: &Mat, second: &Mat) -> Result<()> {
        let context = &self.walk.context()?;
        let plan = self.statistic.plan(&self.walk, context)?;
        let kernel = context.builtin(&SCHEDULES, "reduce", &(&plan, &self.statistic))?;
        let items = self.statistic.group_items(context, &kernel);
        let count =
            self.wanted_items(context, &plan).div_ceil(items).clamp(1, MAILBOX_BYTES / self.statistic.total_bytes - 1);
        let mut arguments = self.walk.arguments();
        arguments.mailbox().output(result).output(second).reals(self.constants);
        let ports = || Ports { load: self.walk.port().map(|port| (port, 1.0)), store: None };
        fusion::launch(context, &kernel, &arguments, groups_of(items, count), ports)
    }

    fn wanted_items(&self, context: &Context, plan: &WalkPlan) -> usize {
        let units = context.device().facts().compute_units;
        match context.class() {
            DeviceClass::Gpu => (units * ITEMS_PER_UNIT.get()).min(self.walk.runs(plan) / ITEM_RUNS.get().max(1)),
            DeviceClass::Cpu => (units * CPU_ITEMS_PER_UNIT).min(self.walk.first().total() / CPU_ITEM_PIXELS),
        }
    }
}

impl Arguments {
    /// Two numbers for `real_from_argument`, each as a double and as a pair of floats.
    fn reals(&mut self, values: [f64; 2]) -> &mut Self {
        self.value(values.map(|value| {
            let high = value as f32;
            let low = if high.is_finite() { (value - f64::from(high)) as f32 } else { 0.0 };
            [value.to_bits(), u64::from(low.to_bits()) << 32 | u64::from(high.to_bits())]
        }))
    }
}
