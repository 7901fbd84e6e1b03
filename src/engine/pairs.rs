//! A sum of terms for every pair of a line of `a` and a line of `b`: matrix products, and descriptors' distances.
//!
//! An operator supplies `run_t with_term(run_t sums, run_t of_a, run_t of_b)`, whose term for two zeros is zero, and a
//! kernel that calls `sum_tile` and uses the sums. A GPU's group passes the lines through local memory while each item
//! keeps a block of sums in registers. A CPU's item packs a panel of `b` and streams the lines of `a` past it.

use super::grid::groups_of;
use super::numeric::Numeric;
use super::transpose::transposed;
use crate::runtime::{Arguments, Context, Defines, Grid, Tunable, Variant};
use crate::{Mat, Result};

static CPU_TILE_ROWS: Tunable = Tunable::new("pairs.cpu_rows", 256);
static CPU_DEPTH: Tunable = Tunable::new("pairs.cpu_depth", 256);
const GPU_RUN: usize = 4;
const CPU_RUN_BYTES: usize = 64;

/// The elements in a CPU's vector.
pub(crate) fn cpu_run(numeric: Numeric) -> usize {
    CPU_RUN_BYTES / numeric.bytes()
}

/// The rows or the columns of a matrix.
#[derive(Clone, Copy)]
pub(crate) struct Lines<'a> {
    pub mat: &'a Mat,
    pub are_rows: bool,
}

impl<'a> Lines<'a> {
    pub fn rows_of(mat: &'a Mat) -> Self {
        Self { mat, are_rows: true }
    }

    pub fn count(self) -> usize {
        if self.are_rows { self.mat.rows() } else { self.mat.row_elements() }
    }

    pub fn length(self) -> usize {
        if self.are_rows { self.mat.row_elements() } else { self.mat.rows() }
    }

    /// A one-channel matrix with a row for each line. Columns are copied, unless there is one and it is continuous.
    pub fn as_rows(self) -> Result<Mat> {
        let elements = self.mat.reshape(1, 0)?;
        match self.are_rows {
            true => Ok(elements),
            false if self.count() == 1 && elements.is_continuous() => elements.reshape(1, 1),
            false => transposed(&elements),
        }
    }
}

impl Arguments {
    /// `LINES(name)`
    pub(crate) fn lines(&mut self, lines: Lines) -> &mut Self {
        self.input(lines.mat).int(lines.count())
    }
}

/// The variant of `engine/pairs/lines.cl`.
#[derive(Clone, Copy, Hash)]
pub(crate) struct Layout {
    pub numeric: Numeric,
    pub run: usize,
    /// For `a` and for `b`.
    pub are_rows: [bool; 2],
}

impl Variant for Layout {
    fn write(&self, out: &mut Defines) {
        out.define("T", self.numeric);
        [("RUN", self.run), ("A_IS_ROWS", self.are_rows[0].into()), ("B_IS_ROWS", self.are_rows[1].into())].write(out);
    }
}

/// The variant of `engine/pairs/tile.cl`. Lines of `b` go across and lines of `a` go down.
#[derive(Clone, Copy, Hash)]
pub(crate) struct Tile {
    /// The items of a group, across and down.
    group: [usize; 2],
    /// The sums of an item, across and down.
    item: [usize; 2],
    /// The terms that are staged at once.
    depth: usize,
    run: usize,
    /// The rows whose sums are in registers.
    held_rows: usize,
}

impl Tile {
    /// The sides of `item` are multiples of 4, `group` has an even number of rows, and `depth` is a multiple of 8.
    pub const fn for_gpu(group: [usize; 2], item: [usize; 2], depth: usize) -> Self {
        Self { group, item, depth, run: GPU_RUN, held_rows: item[1] }
    }

    pub fn for_cpu(context: &Context, numeric: Numeric) -> Result<Self> {
        let run = cpu_run(numeric);
        // The sums take half of AVX-512's registers, or half of the smaller files of AVX2 and NEON.
        let held_rows = if context.device().native_vector_width_float()? >= 16 { 8 } else { 2 };
        let item = [2 * run, CPU_TILE_ROWS.get().next_multiple_of(held_rows)];
        Ok(Self { group: [1, 1], item, depth: CPU_DEPTH.get(), run, held_rows })
    }

    pub fn items(self) -> usize {
        self.group[0] * self.group[1]
    }

    /// The pairs across and down.
    pub fn size(self) -> [usize; 2] {
        [0, 1].map(|axis| self.group[axis] * self.item[axis])
    }

    pub fn depth(self) -> usize {
        self.depth
    }

    /// Whether a GPU schedule's group has room on the device.
    pub fn fits(self, context: &Context, numeric: Numeric) -> bool {
        let (facts, [cols, rows]) = (context.device().facts(), self.size());
        self.items() <= facts.max_work_group_size.min(facts.max_work_item_sizes[0])
            && 2 * self.depth * (cols + rows + self.run) * numeric.bytes() <= facts.usable_local_bytes()
    }

    /// The tiles across and down that cover the pairs.
    pub fn counts(self, [a, b]: [Lines; 2]) -> [usize; 2] {
        [b.count().div_ceil(self.size()[0]), a.count().div_ceil(self.size()[1])]
    }

    pub fn variant(self, numeric: Numeric, lines: [Lines; 2]) -> (Layout, Self) {
        (Layout { numeric, run: self.run, are_rows: lines.map(|lines| lines.are_rows) }, self)
    }

    /// A group for each slice of each tile, as `tile_of_group` numbers them.
    pub fn grid(self, [across, down]: [usize; 2], slices: usize) -> Grid {
        groups_of(self.items(), across * down * slices)
    }
}

impl Variant for Tile {
    fn write(&self, out: &mut Defines) {
        let Self { group: [across, down], item: [cols, rows], depth, run, held_rows } = *self;
        [("ACROSS", across), ("DOWN", down), ("RUNS", cols / run), ("ROWS", rows)].write(out);
        [("DEPTH", depth), ("HELD_ROWS", held_rows)].write(out);
    }
}
