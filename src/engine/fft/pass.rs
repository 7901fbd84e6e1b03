//! One launch of the transform's kernel, and its tables.

use std::f64::consts::TAU;

use smallvec::SmallVec;

use super::lengths::{Factors, MAX_RADIX, factors};
use super::lines::{Axis, Form, Lines};
use crate::engine::numeric::Numeric;
use crate::runtime::{
    Access, Arguments, Context, Defines, DeviceClass, Grid, Plain, Source, Table, Tunable, Variant, source,
};
use crate::{Mat, Result};

static TRANSFORM: Source =
    source!("engine/fft/complex.cl", "engine/fft/stages.cl", "engine/fft/forms.cl", "engine/fft/pass.cl");

static GROUP_ITEMS: Tunable = Tunable::new("fft.group", 256);
static BATCH: Tunable = Tunable::new("fft.batch", 4);
/// GPU: the numbers for a group, if its lines are short.
static GROUP_CELLS: Tunable = Tunable::new("fft.group_cells", 2048);
/// GPU: the fewest neighbouring bytes that a pass over whole columns may touch, and those that a split one wants.
static LEAST_RUN_BYTES: Tunable = Tunable::new("fft.least_run_bytes", 32);
static RUN_BYTES: Tunable = Tunable::new("fft.run_bytes", 128);
const CPU_VECTOR_BYTES: usize = 64;
/// `reciprocal` in `stages.cl` and the table of places would take more, but a CPU's cache would not.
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
        [("LANES", self.lanes), ("BATCH", self.batch), ("MAX_RADIX", MAX_RADIX)].write(out);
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
            DeviceClass::Cpu => Self { number, lanes: CPU_VECTOR_BYTES / number.bytes(), batch: 1 },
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

/// `exp(-2 pi i power / order)`, exact on the axes.
fn root(power: usize, order: usize) -> [f64; 2] {
    let (sine, cosine) = (TAU * power as f64 / order as f64).sin_cos();
    [cosine, -sine].map(|part| if (4 * power).is_multiple_of(order) { part.round() } else { part })
}

/// The table and the shift that `root_of` takes.
pub(super) fn roots(context: &Context, number: Numeric, order: usize) -> Result<(Table, usize)> {
    let shift = order.ilog2().div_ceil(2) as usize;
    let table = context.table_for(("roots", number, order), || {
        let powers = (0..1 << shift).chain((0..=order).step_by(1 << shift));
        number.encode(powers.flat_map(|power| root(power, order))).to_vec()
    })?;
    Ok((table, shift))
}

/// The table `twiddles` of `pass.cl`.
fn twiddles(number: Numeric, size: usize, radices: &[usize]) -> Vec<u8> {
    let (mut values, mut places, mut run) = (Vec::new(), vec![0], size);
    for &radix in radices {
        let span = run / radix;
        values.extend((1..radix).flat_map(|output| (0..span).flat_map(move |place| root(output * place, run))));
        let stride = if run == size { span | 1 } else { span };
        places = (0..radix).flat_map(|digit| places.iter().map(move |place| place + (digit * stride) as u16)).collect();
        run = span;
    }
    values.resize(2 * size, 0.0);
    [&number.encode(values), u16::bytes_of(&places)].concat()
}

impl Arguments {
    /// A struct of `ulong`s and then an even number of `int`s.
    fn longs_and_ints(&mut self, longs: &[u64], ints: &[usize]) -> &mut Self {
        let mut bytes = SmallVec::<[u8; 64]>::from_slice(u64::bytes_of(longs));
        ints.iter().for_each(|&int| bytes.extend_from_slice(&(int as i32).to_ne_bytes()));
        self.bytes(&bytes)
    }

    fn side(&mut self, end: &End, access: Access, lanes_first: bool) -> Result<&mut Self> {
        let End { lines, length, conjugates, .. } = *end;
        let ints =
            [lines.form as usize, length, lines.count.min(length), lines.width, lanes_first.into(), conjugates.into()];
        Ok(self.buffer(Some(lines.mat.buffer()?), access).longs_and_ints(&lines.layout(), &ints))
    }
}

impl Pass<'_> {
    /// The lanes of a GPU's group, which is a power of two, and the cells from one to the next.
    fn gpu_lanes(&self, context: &Context, program: Program, across: usize, cells: usize, items: usize) -> [usize; 2] {
        let is_strided = self.axis == Axis::Columns || self.size < self.length;
        let least = if is_strided { RUN_BYTES.get() / program.cell_bytes() } else { 1 };
        let room = context.device().facts().usable_local_bytes() / program.cell_bytes() / (cells + BANKS);
        let wanted = (GROUP_CELLS.get() / self.size).max(least).min(across.next_power_of_two());
        let lanes = 1 << wanted.min(room).clamp(1, items).ilog2();
        // Neighbouring lanes start at evenly spaced banks.
        let spacing = (BANKS / lanes).max(1);
        [lanes, (cells.div_ceil(spacing) | 1) * spacing]
    }

    pub fn launch(&self, context: &Context, program: Program) -> Result<()> {
        let kernel = context.builtin(&TRANSFORM, "transform", &program)?;
        let (radices, parts) = (factors(self.size, MAX_RADIX), self.length / self.size);
        let crosses_lines = self.axis == Axis::Columns || parts == 1;
        let [across, down] = if crosses_lines { [self.lines, parts] } else { [parts, self.lines] };
        let cells = radices[0] * ((self.size / radices[0]) | 1);
        let (items, [lanes, pitch]) = match context.class() {
            DeviceClass::Cpu => (1, [program.lanes, cells]),
            DeviceClass::Gpu => {
                let items = 1 << kernel.grid([1, 1], [GROUP_ITEMS.get(), 1]).global[0].ilog2();
                (items, self.gpu_lanes(context, program, across, cells, items))
            }
        };

        let there = radices.iter().copied().filter(|&radix| radix > 1);
        let back = self.spectrum.into_iter().flat_map(|_| [1].into_iter().chain(there.clone().rev()));
        let stages: SmallVec<[usize; 16]> = there.clone().chain(back).collect();
        let packed = stages.iter().rev().fold(0, |packed, &radix| packed << 4 | (radix as u64 - 1));
        let order = match self.from.lines.form {
            Form::Untangled | Form::Tangled => Some(self.from.lines.width),
            _ => (self.done > 1).then_some(self.done * self.size),
        };
        let roots = order.map(|order| roots(context, program.number, order)).transpose()?;
        let root_shift = roots.as_ref().map_or(0, |(_, shift)| *shift);

        let (mut arguments, is_across) = (Arguments::new(), self.axis == Axis::Columns);
        arguments.side(&self.from, Access::Read, is_across || parts > 1)?;
        arguments.side(&self.to, Access::ReadWrite, is_across || self.done > 1)?;
        let (size, lane_shift) = (self.size, lanes.ilog2() as usize);
        let plan = [
            stages.len(),
            size,
            parts,
            self.lines,
            self.done,
            crosses_lines.into(),
            lane_shift,
            pitch,
            root_shift,
            self.period,
        ];
        arguments.longs_and_ints(&[packed], &plan).number(program.number, self.scale);
        arguments
            .table(context.table_for(("twiddles", program.number, size), || twiddles(program.number, size, &radices))?);
        match roots {
            Some((table, _)) => arguments.table(table),
            None => arguments.buffer(None, Access::Read),
        };
        for factors in [self.from.factors, self.spectrum, self.to.factors] {
            arguments.buffer(factors.map(Mat::buffer).transpose()?, Access::Read);
        }
        arguments.local(lanes / program.lanes * pitch * program.cell_bytes());
        kernel.launch(context, &arguments, Grid::covering([across.div_ceil(lanes) * down * items, 1], [items, 1]))
    }
}
