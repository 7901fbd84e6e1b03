//! The schedules of a real matrix product: tiles, or small blocks for a thin result. Where those are too few to fill
//! the device, the terms are cut into slices that a second launch adds up.

use crate::engine::numeric::Numeric;
use crate::engine::pairs::{Layout, Lines, Tile};
use crate::engine::walk::group_items;
use crate::runtime::{Arguments, Context, DeviceClass, Grid, Source, Tunable, source};
use crate::{Mat, Result, Type};

static TILES: Source =
    source!("engine/pairs/lines.cl", "ops/dense/product.cl", "engine/pairs/tile.cl", "ops/dense/gemm_tiles.cl");
static THIN: Source =
    source!("engine/group.cl", "engine/pairs/lines.cl", "ops/dense/product.cl", "ops/dense/gemm_thin.cl");
static ADD_SLICES: Source =
    source!("engine/group.cl", "engine/pairs/lines.cl", "ops/dense/product.cl", "ops/dense/add_slices.cl");

/// Results with at most this many rows or columns are thin.
static THIN_SIDE: Tunable = Tunable::new("gemm.thin_side", 8);
static THIN_ITEMS_PER_UNIT: Tunable = Tunable::new("gemm.thin_items", 1024);
/// The terms that a GPU adds in one chain.
static CHAIN: Tunable = Tunable::new("gemm.chain", 1024);
/// The row of `GPU_TILES` to use, from 1, and the number of slices. 0 leaves either to the estimate.
static FORCED_TILE: Tunable = Tunable::new("gemm.tile", 0);
static FORCED_SLICES: Tunable = Tunable::new("gemm.slices", 0);

const BLOCK: usize = 4;
const MAX_SLICES: usize = 256;
const MIN_SLICE_LENGTH: usize = 64;
/// Longer sums are cut up on any device, so that their rounding errors stay small.
const MAX_SLICE_LENGTH: usize = 1 << 15;
const CPU_SPAN: usize = 4096;

/// A tile for GPUs, with what it costs.
struct Candidate {
    tile: Tile,
    /// The part of a compute unit's peak that it reaches, in hundredths.
    efficiency: usize,
    /// How many of its groups a unit needs for that.
    groups: usize,
}

const fn candidate(group: [usize; 2], item: [usize; 2], depth: usize, efficiency: usize, groups: usize) -> Candidate {
    Candidate { tile: Tile::for_gpu(group, item, depth), efficiency, groups }
}

/// The last one fits every device.
const GPU_TILES: [Candidate; 13] = [
    candidate([16, 16], [8, 8], 8, 70, 1),
    candidate([16, 16], [8, 8], 16, 1, 1),
    candidate([16, 8], [8, 16], 8, 1, 2),
    candidate([16, 8], [8, 16], 16, 1, 2),
    candidate([8, 16], [16, 8], 8, 1, 2),
    candidate([16, 16], [8, 16], 8, 1, 1),
    candidate([16, 8], [8, 8], 8, 1, 2),
    candidate([16, 8], [8, 8], 16, 1, 2),
    candidate([8, 8], [8, 8], 8, 60, 4),
    candidate([8, 8], [8, 8], 16, 1, 4),
    candidate([16, 8], [4, 8], 16, 1, 2),
    candidate([16, 8], [8, 12], 8, 1, 2),
    candidate([8, 8], [4, 4], 8, 35, 4),
];

/// `alpha * a * b + beta * addend`, where the lines are the rows of `a` and the columns of `b`.
#[derive(Clone, Copy)]
pub(super) struct Product<'a> {
    pub lines: [Lines<'a>; 2],
    pub numeric: Numeric,
    pub alpha: f64,
    pub addend: Option<(&'a Mat, f64)>,
}

impl Product<'_> {
    /// `dst` may coincide with the addend, and overlaps nothing else.
    pub fn write(&self, dst: &Mat) -> Result<()> {
        let (context, [a, b]) = (dst.context()?, self.lines);
        match context.class() {
            _ if a.count().min(b.count()) <= THIN_SIDE.get() => self.write_thin(context, dst),
            DeviceClass::Gpu => self.write_tiles(context, dst, self.cheapest_tiles(context)),
            DeviceClass::Cpu => self.write_tiles(context, dst, (Tile::for_cpu(context, self.numeric)?, 1)),
        }
    }

    fn length(&self) -> usize {
        self.lines[0].length()
    }

    fn most_slices(&self) -> usize {
        (self.length() / MIN_SLICE_LENGTH).clamp(1, MAX_SLICES)
    }

    /// The tile and the number of slices that take the least time by an estimate, in one unit's multiplications.
    fn cheapest_tiles(&self, context: &Context) -> (Tile, usize) {
        /// Starting and storing a tile take as long as this many of its terms.
        const IDLE_TERMS: usize = 32;
        const LAUNCH: usize = 1 << 20;
        let units = context.device().facts().compute_units;
        let sums = self.lines[0].count().saturating_mul(self.lines[1].count());
        let cost = |&(candidate, slices): &(&Candidate, usize)| {
            let ([cols, rows], [across, down]) = (candidate.tile.size(), candidate.tile.counts(self.lines));
            let groups = (across * down * slices).div_ceil(units).max(candidate.groups);
            let terms = self.length().div_ceil(slices) + IDLE_TERMS;
            let adding = if slices > 1 { LAUNCH + sums * slices / 2 } else { 0 };
            (groups * cols * rows).saturating_mul(terms * 100 / candidate.efficiency).saturating_add(adding)
        };
        let is_allowed = |forced: usize, number: usize| forced == 0 || forced == number;
        let (tile, slices) = (FORCED_TILE.get(), FORCED_SLICES.get());
        let candidates = GPU_TILES.iter().zip(1..).filter(|&(candidate, number)| {
            let [cols, rows] = candidate.tile.size();
            let item_bytes = cols * rows / candidate.tile.items() * self.numeric.bytes();
            is_allowed(tile, number) && item_bytes <= 512 && candidate.tile.fits(context, self.numeric)
        });
        let counts = [1, 2, 3, 4, 6, 8, 16, 32, 64, 128, MAX_SLICES];
        let counts = counts.into_iter().filter(|&count| is_allowed(slices, count) && count <= self.most_slices());
        let plans = candidates.flat_map(|(candidate, _)| counts.clone().map(move |count| (candidate, count)));
        let (candidate, slices) = plans.min_by_key(cost).unwrap_or((&GPU_TILES[GPU_TILES.len() - 1], 1));
        (candidate.tile, slices)
    }

    fn write_tiles(&self, context: &Context, dst: &Mat, (tile, slices): (Tile, usize)) -> Result<()> {
        let kernel = context.builtin(&TILES, "gemm_tiles", &tile.variant(self.numeric, self.lines))?;
        let counts = tile.counts(self.lines);
        // A CPU's chains already end with each panel.
        let chain = CHAIN.get().max(tile.depth() * tile.depth());
        self.in_slices(dst, slices, tile.depth(), |arguments, slices| {
            arguments.value(counts.map(|count| count as i32)).int(chain.next_multiple_of(tile.depth()));
            kernel.launch(context, arguments, tile.grid(counts, slices))
        })
    }

    fn write_thin(&self, context: &Context, dst: &Mat) -> Result<()> {
        let [a, b] = self.lines;
        let layout = Layout { numeric: self.numeric, run: BLOCK, are_rows: [a.are_rows, b.are_rows] };
        let kernel = context.builtin(&THIN, "gemm_thin", &layout)?;
        let (blocks, items) = (a.count().div_ceil(BLOCK) * b.count().div_ceil(BLOCK), group_items(context, &kernel));
        let are_lanes_neighbours = if a.count() > b.count() { a.are_rows } else { b.are_rows };
        let (lanes, slices) = match context.class() {
            DeviceClass::Cpu => (1, 1),
            DeviceClass::Gpu => {
                /// The neighbours that make a full memory transaction.
                const NEIGHBOURS: usize = 32;
                let wanted = (context.device().facts().compute_units * THIN_ITEMS_PER_UNIT.get()).div_ceil(blocks);
                let lanes = match are_lanes_neighbours {
                    true => wanted.max(NEIGHBOURS),
                    false => wanted.min(items / blocks.min(NEIGHBOURS / BLOCK)),
                };
                let lanes = 1 << lanes.min(self.length() / BLOCK).clamp(1, items).ilog2();
                (lanes, (wanted / lanes).min(self.length() / (lanes * MIN_SLICE_LENGTH)).clamp(1, MAX_SLICES))
            }
        };
        let group_blocks = items / lanes;
        self.in_slices(dst, slices, lanes, |arguments, slices| {
            arguments.int(lanes).int(are_lanes_neighbours.into());
            let items = group_blocks * lanes;
            kernel.launch(
                context,
                arguments,
                Grid::covering([blocks.div_ceil(group_blocks) * items, slices], [items, 1]),
            )
        })
    }

    /// Cuts the terms into about `slices` slices, each a multiple of `unit` long. `launch` gets the arguments up to
    /// the length of a slice, and the number of slices.
    fn in_slices(
        &self,
        dst: &Mat,
        slices: usize,
        unit: usize,
        launch: impl FnOnce(&mut Arguments, usize) -> Result<()>,
    ) -> Result<()> {
        let (context, [a, b]) = (dst.context()?, self.lines);
        let slices = slices.max(self.length().div_ceil(MAX_SLICE_LENGTH)).min(MAX_SLICES);
        let slice_length = self.length().div_ceil(slices).next_multiple_of(unit);
        let slices = self.length().div_ceil(slice_length);
        let sum = |product: &Self, dst: &Mat| {
            let mut arguments = Arguments::new();
            product.add_result(arguments.lines(a).lines(b), dst).int(self.length()).int(slice_length);
            launch(&mut arguments, slices)
        };
        if slices == 1 {
            return sum(self, dst);
        }
        let (rows, cols) = (a.count(), b.count());
        let parts = Mat::allocate(context, &[slices * rows, cols.next_multiple_of(BLOCK)], Type::single(dst.depth()))?;
        sum(&Self { alpha: 1.0, addend: None, ..*self }, &parts)?;
        let layout = Layout { numeric: self.numeric, run: BLOCK, are_rows: [true; 2] };
        let kernel = context.builtin(&ADD_SLICES, "add_slices", &layout)?;
        let (span, group) = if context.class() == DeviceClass::Gpu { (BLOCK, 128) } else { (CPU_SPAN, 1) };
        let mut arguments = Arguments::new();
        self.add_result(arguments.input(&parts), dst).int(rows).int(cols).int(slices).int(span);
        kernel.launch(context, &arguments, kernel.grid([rows * cols.div_ceil(span), 1], [group, 1]))
    }

    /// `RESULT`
    fn add_result<'a>(&self, arguments: &'a mut Arguments, dst: &Mat) -> &'a mut Arguments {
        let nothing = Mat::default();
        let (addend, beta) = self.addend.unwrap_or((&nothing, 0.0));
        arguments.output(dst).input(addend).number(self.numeric, self.alpha).number(self.numeric, beta)
    }
}
