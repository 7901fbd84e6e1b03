//! Variational refinement: warp once, then in turn make the energy quadratic and relax the flow towards its minimum.

use super::VariationalRefinement;
use crate::engine::copy::duplicate;
use crate::engine::grid::tiles_of;
use crate::engine::numeric::Numeric;
use crate::ops::flow::dense::{allocate_planes, flow_type};
use crate::ops::flow::grid::{fitting_items, for_each_run};
use crate::runtime::{Arguments, DeviceClass, Source, Tunable, source};
use crate::{Mat, Result};

static LINEARISE: Source =
    source!("common/inverse.cl", "ops/flow/runs.cl", "ops/flow/field.cl", "ops/flow/refinement/linearise.cl");
static RELAX: Source =
    source!("common/inverse.cl", "ops/flow/runs.cl", "ops/flow/field.cl", "ops/flow/refinement/relax.cl");

static GROUP_ITEMS: Tunable = Tunable::new("refinement.group", 256);
static ITEM_CELLS: Tunable = Tunable::new("refinement.cells", 6);
static CELLS_ACROSS: Tunable = Tunable::new("refinement.cells_across", 32);
static CPU_REGION_ROWS: Tunable = Tunable::new("refinement.cpu_rows", 80);
/// With more, the rim would be most of a region.
const MAX_SWEEPS: usize = 5;

impl VariationalRefinement {
    /// The refined flow, which is `initial` itself if there is nothing to do. No argument is written.
    pub(in crate::ops::flow) fn refined(&self, first: &Mat, second: &Mat, initial: &Mat) -> Result<Mat> {
        let mut flow = initial.clone();
        if self.fixed_point_iterations == 0 || self.sor_iterations == 0 {
            return Ok(flow);
        }
        let (context, sizes) = (first.context()?, [first.rows(), first.cols()]);
        let (warped, equations) = (allocate_planes(context, 2, sizes)?, allocate_planes(context, 6, sizes)?);
        let launch = |entry: &str, arguments: &Arguments| {
            let kernel = context.builtin(&LINEARISE, entry, &[("FRAME_T", Numeric::from(first.depth()))])?;
            for_each_run(context, &kernel, arguments, sizes)
        };
        let second = if second.is_continuous() { second.clone() } else { duplicate(second)? };
        launch("warp_frame", Arguments::new().input(first).input(&second).field(initial).scratch(&warped))?;
        let settings = [self.alpha / 2.0, self.delta / 2.0, self.gamma / 2.0, self.epsilon * self.epsilon];
        for _ in 0..self.fixed_point_iterations {
            let mut arguments = Arguments::new();
            arguments.scratch(&warped).field(initial).input(&flow).value(settings).scratch(&equations);
            launch("linearise", &arguments)?;
            flow = self.relaxed(&equations, flow)?;
        }
        Ok(flow)
    }

    fn relaxed(&self, equations: &Mat, mut flow: Mat) -> Result<Mat> {
        let context = equations.context()?;
        // A cell holds two floats for each of its pixels.
        let (max_items, cells, across, cell_pixels) = match context.class() {
            DeviceClass::Gpu => {
                let fitting = context.device().facts().usable_local_bytes() / 16;
                let fitting = (fitting - 2 * CELLS_ACROSS.get()) / ITEM_CELLS.get();
                (GROUP_ITEMS.get().min(fitting), ITEM_CELLS.get(), CELLS_ACROSS.get(), 2)
            }
            DeviceClass::Cpu => (1, 4 * CPU_REGION_ROWS.get(), 4, 32),
        };
        let variant = [("MAX_ITEMS", max_items), ("CELLS", cells), ("CELLS_ACROSS", across)];
        let kernel = context.builtin(&RELAX, "relax", &variant)?;
        // A region has an even number of whole rows, so that all regions agree on the colours.
        let items = match context.class() {
            DeviceClass::Gpu => fitting_items(&kernel, max_items)? / (2 * across) * (2 * across),
            DeviceClass::Cpu => 1,
        };
        let (width, height, mut left) = (across * cell_pixels, items * cells / across, self.sor_iterations as usize);
        while left > 0 {
            let sweeps = left.min(MAX_SWEEPS).min(height / 8);
            let relaxed = Mat::allocate(context, flow.sizes(), flow_type())?;
            let mut arguments = Arguments::new();
            arguments.scratch(equations).field(&flow).output(&relaxed).int(sweeps).value(self.omega);
            let regions = [flow.cols().div_ceil(width - 4 * sweeps), flow.rows().div_ceil(height - 4 * sweeps)];
            kernel.launch(context, &arguments, tiles_of(items, regions))?;
            (flow, left) = (relaxed, left - sweeps);
        }
        Ok(flow)
    }
}
