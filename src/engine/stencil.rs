//! Small windows whose size is compiled in, read in one pass.
//!
//! An operator gives a type `parameters_t` and one function. It sees a column of `ROWS` windows in one channel, so that
//! it can share work among them; on a GPU the compiler also shares what neighbouring columns have in common.
//!
//! ```c
//! void stencil(work_t window[WINDOW_ROWS][TAPS_X], place_t place, const parameters_t *parameters,
//!              dst_t results[ROWS * SPREAD][RESULTS]);
//! ```

use super::border::Surroundings;
use super::fusion::{self, Port, Ports};
use super::numeric::Numeric;
use super::window::{Form, Types, Window};
use crate::runtime::{Defines, DeviceClass, Grid, Source, Tunable, Variant, source};
use crate::{Depth, Mat, Result};

static PRELUDE: Source = source!("engine/stencil_types.cl");
static STENCIL: Source =
    source!("common/words.cl", "common/border.cl", "common/window.cl", "engine/source.cl", "engine/stencil.cl");

static GROUP_ROWS: Tunable = Tunable::new("stencil.group_rows", 4);
static LINE_BYTES: Tunable = Tunable::new("stencil.line_bytes", 4096);
static BAND_ROWS: Tunable = Tunable::new("stencil.band_rows", 64);

/// How outputs lie against windows.
#[derive(Clone, Copy, Hash, PartialEq)]
pub(crate) enum Scale {
    Same,
    /// A window at every second pixel.
    Half,
    /// 2x2 outputs from each window.
    Double,
}

/// The windows that are worked on at once, which an operator sizes by the registers that it needs.
pub(crate) struct Block {
    /// For one GPU work-item, in 8-bit and 16-bit data.
    pub elements: Tunable,
    pub rows: Tunable,
    pub cpu_rows: Tunable,
}

pub(crate) struct Stencil<'a, F> {
    pub function: F,
    pub work: Numeric,
    pub form: Form,
    pub window: Window,
    pub scale: Scale,
    pub block: &'static Block,
    /// The bytes of `parameters_t`.
    pub parameters: &'a [u8],
}

#[derive(Hash)]
struct Plan {
    size: [usize; 2],
    channels: usize,
    scale: Scale,
    outputs: usize,
    /// The windows of a work-item along a row, in elements.
    run: usize,
    rows: usize,
}

impl Plan {
    fn spread(&self) -> usize {
        1 + usize::from(self.scale == Scale::Double)
    }
}

impl Variant for Plan {
    fn write(&self, out: &mut Defines) {
        [("TAPS_X", self.size[0]), ("TAPS_Y", self.size[1]), ("CHANNELS", self.channels)].write(out);
        [("STRIDE", 1 + usize::from(self.scale == Scale::Half)), ("SPREAD", self.spread())].write(out);
        [("OUTPUTS", self.outputs), ("RUN", self.run), ("ROWS", self.rows)].write(out);
        out.include(&PRELUDE);
    }
}

/// Whether the engine is the right one for a window that others take too.
pub(crate) fn suits(window: &Window, src: &Mat, max_side: usize) -> bool {
    window.longest_side() <= max_side && src.channels() <= 4 && window.outside.is_uniform(src.channels())
}

impl<F: Variant> Stencil<'_, F> {
    /// Filters the 2-D image `src` into `dst`, which may overlap it.
    pub fn apply(&self, src: &Mat, dst: &mut Mat, sizes: &[usize], depth: Depth) -> Result<()> {
        let types = Types::checked(src, self.work, self.form, depth)?;
        self.window.write(src, dst, sizes, depth, |surroundings, dst| self.launch(types, surroundings, &[dst]))
    }

    /// The same for a function with two results at each pixel.
    pub fn apply_to_pair(&self, src: &Mat, [first, second]: [&mut Mat; 2], depth: Depth) -> Result<()> {
        let types = Types::checked(src, self.work, self.form, depth)?;
        self.window.write(src, first, src.sizes(), depth, |surroundings, first| {
            self.window
                .write(src, second, src.sizes(), depth, |_, second| self.launch(types, surroundings, &[first, second]))
        })
    }

    /// The run and the rows of a work-item.
    fn block(&self, class: DeviceClass, types: Types, channels: usize) -> (usize, usize) {
        if class == DeviceClass::Cpu {
            return ((LINE_BYTES.get() / types.work.bytes()).next_multiple_of(channels), self.block.cpu_rows.get());
        }
        if channels > 4 {
            return (1, 1);
        }
        // Wider elements and more channels fill the registers sooner.
        let is_wide = types.src.bytes() > 2 || types.work.bytes() > 4;
        let shrink = usize::from(is_wide) + usize::from(is_wide && self.scale == Scale::Half);
        let elements =
            (self.block.elements.get() >> shrink).max(1).next_multiple_of(4usize.div_ceil(types.dst.bytes()));
        let rows = self.block.rows.get().div_ceil(1 + usize::from(types.src.bytes() > 1 && channels > 1));
        let is_whole = |run: &usize| run.is_multiple_of(channels) && (run * types.dst.bytes()).is_multiple_of(4);
        (if self.scale != Scale::Same { (elements..).find(is_whole).unwrap_or(elements) } else { elements }, rows)
    }

    fn launch(&self, types: Types, surroundings: &Surroundings, outputs: &[&Mat]) -> Result<()> {
        let (dst, context) = (outputs[0], surroundings.area.context()?);
        let channels = dst.channels();
        let (run, rows) = self.block(context.class(), types, channels);
        let plan = Plan { size: self.window.size, channels, scale: self.scale, outputs: outputs.len(), run, rows };
        let kernel = context.builtin(&STENCIL, "apply_stencil", &((types, &plan), &self.function))?;
        let [down, cols] = [dst.rows(), dst.cols()].map(|side| side.div_ceil(plan.spread()));
        let across = (cols * channels).div_ceil(run);
        let grid = match context.class() {
            DeviceClass::Gpu => kernel.grid([across, down.div_ceil(rows)], [32, GROUP_ROWS.get()]),
            DeviceClass::Cpu => Grid::covering([across, down.div_ceil(BAND_ROWS.get())], [1, 1]),
        };
        let mut arguments = self.window.arguments(surroundings);
        for output in outputs {
            arguments.output(output);
        }
        arguments.int(dst.rows()).int(dst.row_elements()).bytes(self.parameters);
        fusion::launch(context, &kernel, &arguments, grid, || {
            let is_cpu = context.class() == DeviceClass::Cpu;
            let block = [run, if is_cpu { BAND_ROWS.get() } else { rows }];
            let halo = [(self.window.size[0] - 1) * channels, self.window.size[1] - 1];
            let load = Port::of_elements(&surroundings.area).read_in_blocks(block, halo);
            let has_plain_stores = outputs.len() == 1 && (!is_cpu || self.scale == Scale::Same);
            let has_ports = channels <= 4;
            Ports {
                load: has_ports.then_some(load),
                store: (has_ports && has_plain_stores).then(|| Port::of_elements(dst)),
            }
        })
    }
}

/// The bytes of a `parameters_t` that is `char`, for arithmetic without parameters.
pub(crate) const NO_PARAMETERS: &[u8] = &[0];
