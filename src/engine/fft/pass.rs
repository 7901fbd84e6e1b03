//! One launch of the transform's kernel.

use super::lengths::{Factors, MAX_RADIX, factors};
use super::lines::{Axis, Form, Lines};
use super::tables::{PANEL, Stages, reciprocal, root, roots};
use crate::engine::grid::{groups_of, row_items};
use crate::engine::numeric::Numeric;
use crate::error::require;
use crate::runtime::{Access, Arguments, Context, Defines, DeviceClass, Kernel, Source, Tunable, Variant, source};
use crate::{Mat, Result};

static TRANSFORM: Source = source!(
    "engine/fft/complex.cl",
    "engine/fft/stages.cl",
    "engine/fft/forms.cl",
    "engine/fft/lanes.cl",
    "engine/fft/blocks.cl",
    "engine/fft/pass.cl"
);

/// GPU: the numbers for a work-item, and those whose loads overlap.
static ITEM_CELLS: Tunable = Tunable::new("fft.item_cells", 16);
static BATCH: Tunable = Tunable::new("fft.batch", 4);
/// GPU: the numbers for a group, if its lines are short.
static GROUP_CELLS: Tunable = Tunable::new("fft.group_cells", 2048);
/// GPU: the fewest neighbouring bytes that a pass over whole columns may touch, and those that a split one wants.
static LEAST_RUN_BYTES: Tunable = Tunable::new("fft.least_run_bytes", 32);
static RUN_BYTES: Tunable = Tunable::new("fft.run_bytes", 128);
const LEAST_ITEMS: usize = 64;
const CPU_VECTOR_BYTES: usize = 64;
/// More would leave a CPU's cache.
const MAX_SIZE: usize = 6144;
/// Local memory has this many banks of complex numbers. It is also the most padding that blocks and lanes each add.
const BANKS: usize = 16;

/// One end of a transform. Inputs are conjugated and then multiplied by the conjugates of the factors; outputs are
/// multiplied by the factors and then conjugated.
#[derive(Clone, Copy)]
pub(super) struct End<'a> {
    pub lines: Lines<'a>,
    /// The length that the form of the lines has.
    pub length: usize,
    pub conjugates: bool,
    pub factors: Option<&'a Mat>,
}

/// A step of `size` in the forward transform of lines of a smooth `length`.
pub(super) struct Pass<'a> {
    pub axis: Axis,
    pub lines: usize,
    pub length: usize,
    pub size: usize,
    /// The product of the earlier passes' sizes.
    pub done: usize,
    pub from: End<'a>,
    pub to: End<'a>,
    /// In a lone pass: factors for the result, whose conjugate is then transformed again.
    pub spectrum: Option<&'a Mat>,
    /// The columns of the tables of factors.
    pub period: usize,
    pub scale: f64,
}

/// The program for one type of number. Lengths are arguments.
#[derive(Clone, Copy, Hash)]
pub(super) struct Program {
    number: Numeric,
    /// The lines in a cell.
    lanes: usize,
    batch: usize,
}

impl Variant for Program {
    fn write(&self, out: &mut Defines) {
        out.define("T", self.number);
        [("LANES", self.lanes), ("BATCH", self.batch), ("MAX_RADIX", MAX_RADIX), ("PANEL", PANEL)].write(out);
        let suffix = if self.number == Numeric::Float { "f" } else { "" };
        for (part, name) in ["COSINES", "SINES"].into_iter().enumerate() {
            out.line(format_args!("__constant T {name}[MAX_RADIX + 1][MAX_RADIX] = {{{{0}},"));
            for order in 1..=MAX_RADIX {
                let values: Vec<_> =
                    (0..order).map(|power| format!("{:e}{suffix}", root(power, order)[part])).collect();
                out.line(format_args!("{{{}}},", values.join(", ")));
            }
            out.line("};");
        }
    }
}

impl Program {
    pub fn new(context: &Context, number: Numeric) -> Self {
        match context.class() {
            DeviceClass::Gpu => Self { number, lanes: 1, batch: BATCH.get() },
            DeviceClass::Cpu => {
                let lanes = CPU_VECTOR_BYTES / number.bytes();
                Self { number, lanes, batch: lanes / 2 }
            }
        }
    }

    fn cell_bytes(self) -> usize {
        2 * self.lanes * self.number.bytes()
    }

    /// The greatest size of a pass whose groups touch `run_bytes` of neighbouring lanes.
    fn greatest_size(self, context: &Context, run_bytes: usize) -> usize {
        let cells = context.device().facts().usable_local_bytes() / run_bytes.max(self.cell_bytes());
        cells.saturating_sub(2 * BANKS).clamp(MAX_RADIX, MAX_SIZE)
    }

    /// The sizes of the passes over `lines` lines of a smooth `length`.
    pub fn sizes(self, context: &Context, axis: Axis, lines: usize, length: usize) -> Factors {
        let run_bytes = if axis == Axis::Rows { 0 } else { LEAST_RUN_BYTES.get() };
        let split = self.greatest_size(context, RUN_BYTES.get());
        // With few lines, only parts of them can fill a CPU's vectors.
        if 4 * lines <= self.lanes {
            return factors(length, split.min(256));
        }
        factors(length, if length <= self.greatest_size(context, run_bytes) { length } else { split })
    }
}

impl Arguments {
    /// A pointer and its `side_t`.
    fn side(&mut self, end: &End, access: Access, lanes_first: bool) -> Result<&mut Self> {
        let End { lines: Lines { mat, form, line_step, index_step, count, width }, length, conjugates, .. } = *end;
        let step = mat.step_bytes();
        require!(
            mat.rows() == 1 || step < 1 << 32,
            "the rows of {mat} are {step} bytes apart; that must be under 4 GiB"
        );
        let (offset, count) = (mat.offset_bytes(), count.min(length));
        let side = [
            offset,
            offset >> 32,
            line_step,
            index_step,
            form as usize,
            length,
            count,
            width,
            lanes_first.into(),
            conjugates.into(),
        ];
        Ok(self.buffer(Some(mat.buffer()?), access).value(side.map(|word| word as u32)))
    }
}

/// The work-items and the lanes of a group, both powers of two, and the cells from one lane to the next.
struct Group {
    items: usize,
    lanes: usize,
    lane_pitch: usize,
}

impl Pass<'_> {
    /// `across` lanes of `cells` cells are to be shared out.
    fn gpu_group(&self, context: &Context, program: Program, kernel: &Kernel, across: usize, cells: usize) -> Group {
        let most_items = 1 << row_items(kernel, usize::MAX).ilog2();
        // Too little work to fill the device is spread thinner, so that each work-item waits for fewer loads.
        let is_small = self.lines * self.length < context.device().facts().compute_units * GROUP_CELLS.get();
        let (run_bytes, group_cells, item_cells) = match is_small {
            true => (LEAST_RUN_BYTES.get(), LEAST_ITEMS * program.batch, program.batch),
            false => (RUN_BYTES.get(), GROUP_CELLS.get(), ITEM_CELLS.get()),
        };
        let is_strided = self.axis == Axis::Columns || self.size < self.length;
        let least = if is_strided { run_bytes / program.cell_bytes() } else { 1 };
        let room = context.device().facts().usable_local_bytes() / program.cell_bytes() / (cells + BANKS);
        let wanted = (group_cells / self.size).max(least).min(across.next_power_of_two());
        let lanes = 1 << wanted.min(room).clamp(1, most_items).ilog2();
        let items = 1 << (3 * lanes * self.size / (2 * item_cells)).max(lanes).max(LEAST_ITEMS).ilog2();
        // Neighbouring lanes start at evenly spaced banks.
        let spacing = (BANKS / lanes).max(1);
        Group { items: most_items.min(items), lanes, lane_pitch: (cells.div_ceil(spacing) | 1) * spacing }
    }

    pub fn launch(&self, context: &Context, program: Program) -> Result<()> {
        let Self { axis, lines, length, size, done, period, .. } = *self;
        let kernel = context.builtin(&TRANSFORM, "transform", &program)?;
        let (stages, parts, is_columns) = (Stages::new(program.number, size), length / size, axis == Axis::Columns);
        let crosses_lines = is_columns || parts == 1;
        let [across, down] = if crosses_lines { [lines, parts] } else { [parts, lines] };
        let Group { items, lanes, lane_pitch } = match context.class() {
            DeviceClass::Cpu => Group { items: 1, lanes: program.lanes, lane_pitch: stages.cells() },
            DeviceClass::Gpu => self.gpu_group(context, program, &kernel, across, stages.cells()),
        };
        let order = match (self.from.lines.form, self.to.lines.form) {
            (Form::Untangled | Form::Tangled | Form::PackedPairs, _) => Some(self.from.lines.width),
            (_, Form::PackedPairs) => Some(self.to.lines.width),
            _ => (done > 1).then_some(done * size),
        };
        let (roots, root_shift) = order.map(|order| roots(context, program.number, order)).transpose()?.unzip();
        let plan = [
            stages.radices.len(),
            size,
            parts,
            lines,
            done,
            crosses_lines.into(),
            lanes.ilog2() as usize,
            lane_pitch,
            root_shift.unwrap_or(0),
            period,
            reciprocal(stages.block),
            stages.block_pitch - stages.block,
            stages.block_pitch,
            stages.reversed_offset(),
        ];

        let mut arguments = Arguments::new();
        arguments.side(&self.from, Access::Read, is_columns || parts > 1)?;
        arguments.side(&self.to, Access::ReadWrite, is_columns || done > 1)?;
        arguments.value(plan.map(|word| word as u32)).number(program.number, self.scale).table(stages.table(context)?);
        match roots {
            Some(table) => arguments.table(table),
            None => arguments.buffer(None, Access::Read),
        };
        for factors in [self.from.factors, self.spectrum, self.to.factors] {
            arguments.buffer(factors.map(Mat::buffer).transpose()?, Access::Read);
        }
        arguments.local(lanes / program.lanes * lane_pitch * program.cell_bytes());
        kernel.launch(context, &arguments, groups_of(items, across.div_ceil(lanes) * down))
    }
}
