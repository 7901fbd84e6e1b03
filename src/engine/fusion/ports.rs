//! Kernels whose loads and stores can take a chain in, through the macros of `common/ports.cl`.

use std::sync::Arc;

use crate::engine::numeric::Numeric;
use crate::engine::pointwise::{Chain, Lanes, list};
use crate::runtime::recording::{self, Launch};
use crate::runtime::{Access, Arguments, Buffer, Context, Defines, Grid, Kernel, Source, source};
use crate::{Mat, Result};

static LANES: Source = source!("engine/fusion/lanes.cl");
static LOADS: Source = source!("engine/fusion/loads.cl");
static STORES: Source = source!("engine/fusion/stores.cl");

/// The most work for a pixel, in simple formulas, that a kernel repeats to spare a pass over memory.
const MAX_REPEATED_COST: f32 = 5.0;
/// A kernel's loads and stores are unrolled, and each has a copy of the chain.
const MAX_COST: usize = 20;
/// The room that every device has for a kernel's parameters.
const PARAMETER_BYTES: usize = 1024;

/// A matrix that a kernel reads or writes through the macros alone.
#[derive(Clone)]
pub(crate) struct Port {
    pub mat: Mat,
    /// The type that the kernel takes its elements for.
    pub numeric: Numeric,
    /// The elements in a lane: 1, or all of a pixel's.
    pub channels: usize,
}

#[derive(Clone, Default)]
pub(crate) struct Ports {
    /// With the number of times that the kernel loads each lane.
    pub load: Option<(Port, f32)>,
    /// The kernel writes each lane once, and reads none.
    pub store: Option<Port>,
}

/// A recorded launch, and the chains that it has taken in.
#[derive(Clone)]
pub(super) struct Host {
    pub launch: Launch,
    pub ports: Ports,
    preamble: Defines,
}

impl Port {
    pub fn of_elements(mat: &Mat) -> Self {
        Self { mat: mat.clone(), numeric: mat.depth().into(), channels: 1 }
    }

    /// A load by work-items that each read a block of lanes and a halo round it.
    pub fn read_in_blocks(self, block: [usize; 2], halo: [usize; 2]) -> (Self, f32) {
        (self, ((block[0] + halo[0]) * (block[1] + halo[1])) as f32 / (block[0] * block[1]) as f32)
    }

    /// Whether these are the elements of `mat` in order. A kernel may see a continuous matrix in another shape.
    fn shows(&self, mat: &Mat) -> bool {
        let own = &self.mat;
        let has_same_rows =
            mat.dims() == 2 && (mat.row_bytes(), mat.step_bytes()) == (own.row_bytes(), own.step_bytes());
        own.buffer().is_ok_and(|buffer| mat.is_in(buffer))
            && (own.span(), own.depth()) == (mat.span(), mat.depth())
            && (has_same_rows || (own.is_continuous() && mat.is_continuous()))
    }

    /// Another matrix of the chain, with the rows that the kernel sees.
    fn with_rows(&self, mat: &Mat) -> Option<Mat> {
        mat.reshape(0, self.mat.rows()).ok()
    }
}

/// Whether a filter of `src` is likely to get a chain in its loads, and so should repeat few of them.
#[inline]
pub(crate) fn is_chained(src: &Mat) -> bool {
    recording::ends_with(|chain: &Chain| {
        chain.outputs().iter().any(|output| output.is_same_as(src)) && chain.lanes_for(src, 1).is_some()
    })
}

/// Launches a kernel that has ports.
#[inline]
pub(crate) fn launch(
    context: &Context,
    kernel: &Kernel,
    arguments: &Arguments,
    grid: Grid,
    ports: impl FnOnce() -> Ports,
) -> Result<()> {
    if recording::is_active() {
        return recording::keep(Host::new(kernel.recorded(context, arguments, grid)?, ports()));
    }
    kernel.launch(context, arguments, grid)
}

impl Host {
    pub fn new(launch: Launch, ports: Ports) -> Self {
        Self { launch, ports, preamble: Defines::default() }
    }

    /// The kernel with `chain` in its loads, if the chain's one output is what they load.
    pub fn after(&self, chain: &Chain) -> Option<Self> {
        let ((port, repeats), [output]) = (self.ports.load.as_ref()?, chain.outputs()) else { return None };
        let is_cheap = (repeats - 1.0) * chain.cost() as f32 <= MAX_REPEATED_COST;
        let is_read_once = self.launch.arguments.buffers().filter(|(_, buffer, _)| output.is_in(buffer)).count() == 1;
        if !(port.shows(output) && is_cheap && is_read_once) {
            return None;
        }
        let mut host = self.taking(port, chain, output, Access::Read)?;
        host.ports.load = None;
        Some(host)
    }

    /// The kernel with `chain` in its stores, if what they store is an input of the chain.
    pub fn before(&self, chain: &Chain) -> Option<Self> {
        let (port, inputs) = (self.ports.store.as_ref()?, chain.inputs());
        let input = inputs.iter().find(|input| port.shows(input))?;
        let mut host = self.taking(port, chain, input, Access::ReadWrite)?;
        host.ports.store = None;
        Some(host)
    }

    /// Replaces `port`, which is the chain's matrix `joint`, with the chain's other matrices and its constants.
    fn taking(&self, port: &Port, chain: &Chain, joint: &Mat, access: Access) -> Option<Self> {
        let (lanes, mut host, mut added) = (chain.lanes_for(joint, port.channels)?, self.clone(), Arguments::new());
        let is_other = |mat: &&Mat| !mat.is_same_as(joint);
        for input in chain.inputs().iter().filter(is_other) {
            added.input(&port.with_rows(input)?);
        }
        for output in chain.outputs().iter().filter(is_other) {
            added.output(&port.with_rows(output)?);
        }
        added.extend(&chain.constants());
        let arguments = &mut host.launch.arguments;
        let replaced: Vec<_> =
            arguments.buffers().filter(|slot| joint.is_in(slot.1)).map(|slot| (slot.0, slot.2)).collect();
        replaced.iter().for_each(|&(index, _)| arguments.set_buffer(index, None, access));
        // The kernel's lanes are not the chain's, so neither may write what the other touches.
        let clashes = |(_, one, its): (usize, &Arc<Buffer>, Access)| {
            let is_written = |theirs: Access| its != Access::Read || theirs != Access::Read;
            added.buffers().any(|(_, other, theirs)| one.allocation().0 == other.allocation().0 && is_written(theirs))
        };
        let fits = arguments.parameter_bytes() + added.parameter_bytes() <= PARAMETER_BYTES && chain.cost() <= MAX_COST;
        let is_joined_once = chain.accesses().iter().filter(|(buffer, _)| joint.is_in(buffer)).count() == 1;
        if !fits || !is_joined_once || arguments.buffers().any(clashes) {
            return None;
        }
        // After the pointer, the step and the offset.
        arguments.insert(replaced.iter().find(|slot| slot.1 == access)?.0 + 3, &added);
        write_port(port, chain, lanes, joint, access, &mut host.preamble);
        Some(host)
    }

    /// Launches it. Returns false, with nothing done, if the fused kernel cannot run in the plain one's groups.
    pub fn try_launch(&self) -> Result<bool> {
        let Launch { context, kernel, arguments, grid } = &self.launch;
        let kernel = if self.is_fused() { context.rebuilt(kernel, &self.preamble)? } else { kernel.clone() };
        if grid.local.is_some_and(|sides| sides.iter().product::<usize>() > kernel.limits().work_group_size) {
            return Ok(false);
        }
        kernel.launch(context, arguments, *grid).map(|()| true)
    }

    fn is_fused(&self) -> bool {
        !self.preamble.text().is_empty()
    }
}

/// The chain's function, and the macros that `loads.cl` or `stores.cl` builds on.
fn write_port(port: &Port, chain: &Chain, lanes: Lanes, joint: &Mat, access: Access, out: &mut Defines) {
    if out.text().is_empty() {
        out.include(&LANES);
    }
    let (side, prefix, source) =
        if access == Access::Read { ("LOADED", "load_", &LOADS) } else { ("STORED", "store_", &STORES) };
    let function = chain.write(prefix, lanes, out);
    let (mut inputs, mut outputs) = (function.inputs.clone(), function.outputs.clone());
    let (name, numeric, _) = match chain.inputs().iter().position(|input| input.is_same_as(joint)) {
        Some(index) => inputs.remove(index),
        None => outputs.remove(0),
    };
    let mut define = |name: &str, value: String| out.define(format_args!("{side}_{name}"), value);
    define("INPUTS(X)", list(&inputs));
    define("OUTPUTS(X)", list(&outputs));
    define("CONSTANTS", function.declared_constants());
    define("CONSTANT_NAMES", function.passed_constants());
    define("CHAIN", function.call());
    // The port's lane as the chain has it, and the type that the kernel has it in.
    define("LANE", format!("{name}_pixel"));
    define("LANE_T", numeric.to_string());
    define("CHANNELS", port.channels.to_string());
    define("T", port.numeric.to_string());
    out.include(source);
}
