//! The schedules of a real matrix product: tiles, or for a thin result small blocks or dot products. Where those are
//! too few to fill the device, the terms are cut into slices that a second launch adds up.

use crate::engine::grid::{group_items, groups_of, tiles_of};
use crate::engine::numeric::Numeric;
use crate::engine::pairs::{Layout, Lines, Tile, cpu_run};
use crate::runtime::{Arguments, Context, DeviceClass, Source, Tunable, source};
use crate::{Mat, Result, Type};

static TILES: Source =
    source!("engine/pairs/lines.cl", "ops/dense/product.cl", "engine/pairs/tile.cl", "ops/dense/gemm_tiles.cl");
static THIN: Source =
    source!("engine/group.cl", "engine/pairs/lines.cl", "ops/dense/product.cl", "ops/dense/gemm_thin.cl");
static DOTS: Source = source!("engine/pairs/lines.cl", "ops/dense/product.cl", "ops/dense/gemm_dots.cl");
static ADD_SLICES: Source =
    source!("engine/group.cl", "engine/pairs/lines.cl", "ops/dense/product.cl", "ops/dense/add_slices.cl");

/// Results with at most this many rows or columns are thin.
static THIN_SIDE: Tunable = Tunable::new("gemm.thin_side", 8);
static THIN_ITEMS_PER_UNIT: Tunable = Tunable::new("gemm.thin_items", 1024);
/// The items of a group that reads along the rows of a tall matrix.
static TALL_GROUP: Tunable = Tunable::new("gemm.tall_group", 64);
/// The terms whose loads an item has in flight.
static THIN_BATCH: Tunable = Tunable::new("gemm.thin_batch", 4);
/// The terms that a GPU adds in one chain.
static CHAIN: Tunable = Tunable::new("gemm.chain", 1024);
/// The row of `GPU_TILES` to use, from 1, and the number of slices. 0 leaves either to the estimate.
static FORCED_TILE: Tunable = Tunable::new("gemm.tile", 0);
static FORCED_SLICES: Tunable = Tunable::new("gemm.slices", 0);

const BLOCK: usize = 4;
const MAX_SLICES: usize = 512;
const MIN_SLICE_LENGTH: usize = 64;
/// Longer sums are cut up on any device, so that their rounding errors stay small.
const MAX_SLICE_LENGTH: usize = 1 << 15;
const CPU_SPAN: usize = 4096;
/// Shorter dot products spend their time adding up a vector's lanes.
const MIN_DOT_LENGTH: usize = 32;

/// A tile for GPUs, with what it costs on an H100.
struct Candidate {
    tile: Tile,
    /// The part of a compute unit's peak that it reaches, in hundredths.
    efficiency: usize,
    /// How many of its groups a unit needs for that, and how many it holds at once.
    least_groups: usize,
    most_groups: usize,
}

/// The last one fits every device.
const GPU_TILES: [Candidate; 4] = [
    Candidate { tile: Tile::for_gpu([16, 8], [8, 8], 16), efficiency: 76, least_groups: 2, most_groups: 3 },
    Candidate { tile: Tile::for_gpu([16, 8], [8, 8], 8), efficiency: 72, least_groups: 2, most_groups: 3 },
    Candidate { tile: Tile::for_gpu([16, 8], [4, 8], 16), efficiency: 70, least_groups: 2, most_groups: 4 },
    Candidate { tile: Tile::for_gpu([8, 8], [4, 4], 8), efficiency: 54, least_groups: 4, most_groups: 16 },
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
        let (shorter, longer) = (a.count().min(b.count()), a.count().max(b.count()));
        match context.class() {
            DeviceClass::Gpu if shorter <= THIN_SIDE.get() => self.write_thin(context, dst),
            DeviceClass::Cpu
                if shorter <= THIN_SIDE.get() && self.has_more_in_rows() && self.length() >= MIN_DOT_LENGTH =>
            {
                self.write_dots(context, dst)
            }
            // A CPU reads down columns faster in panels.
            DeviceClass::Cpu if shorter <= BLOCK && (self.has_more_in_rows() || longer <= THIN_SIDE.get()) => {
                self.write_thin(context, dst)
            }
            DeviceClass::Gpu => self.write_tiles(context, dst, self.cheapest_tiles(context)),
            DeviceClass::Cpu => self.write_tiles(context, dst, (Tile::for_cpu(context, self.numeric)?, 1)),
        }
    }

    fn length(&self) -> usize {
        self.lines[0].length()
    }

    /// Whether the lines of the larger matrix are its rows.
    fn has_more_in_rows(&self) -> bool {
        let [a, b] = self.lines;
        if a.count() > b.count() { a.are_rows } else { b.are_rows }
    }

    /// The tile and the number of slices that take the least time by an estimate, in one unit's multiplications.
    fn cheapest_tiles(&self, context: &Context) -> (Tile, usize) {
        /// Starting and storing a tile take as long as this many of its terms.
        const IDLE_TERMS: usize = 32;
        /// What a second launch adds on the device, and what the host takes to queue both.
        const LAUNCH: usize = 1 << 20;
        const QUEUEING: usize = 5 << 20;
        let units = context.device().facts().compute_units;
        let sums = self.lines[0].count().saturating_mul(self.lines[1].count());
        let cost = |&(candidate, slices): &(&Candidate, usize)| {
            let ([cols, rows], [across, down]) = (candidate.tile.size(), candidate.tile.counts(self.lines));
            let groups = (across * down * slices).div_ceil(units);
            let in_last_wave = (groups - 1) % candidate.most_groups + 1;
            let groups = groups + candidate.least_groups.saturating_sub(in_last_wave);
            let terms = self.length().div_ceil(slices) + IDLE_TERMS;
            let summing = (groups * cols * rows).saturating_mul(terms * 100 / candidate.efficiency);
            match slices {
                1 => summing,
                _ => summing.saturating_add(LAUNCH + sums * slices / 4).max(QUEUEING),
            }
        };
        let is_allowed = |forced: usize, number: usize| forced == 0 || forced == number;
        let (tile, slices) = (FORCED_TILE.get(), FORCED_SLICES.get());
        let candidates = GPU_TILES.iter().zip(1..).filter(|&(_, number)| is_allowed(tile, number));
        let candidates = candidates.filter(|(candidate, _)| candidate.tile.fits(context, self.numeric));
        let counts = [1, 2, 3, 4, 6, 8, 16, 32, 64, 128, 256];
        let counts = counts.into_iter().filter(|&count| {
            is_allowed(slices, count) && count * MIN_SLICE_LENGTH <= self.length().max(MIN_SLICE_LENGTH)
        });
        let plans = candidates.flat_map(|(candidate, _)| counts.clone().map(move |count| (candidate, count)));
        let (candidate, slices) = plans.min_by_key(cost).unwrap_or((&GPU_TILES[GPU_TILES.len() - 1], 1));
        (candidate.tile, slices)
    }

    fn write_tiles(&self, context: &Context, dst: &Mat, (tile, slices): (Tile, usize)) -> Result<()> {
        let kernel = context.builtin(&TILES, "gemm_tiles", &tile.variant(self.numeric, self.lines))?;
        let counts = tile.counts(self.lines);
        // A CPU's chains already end with each panel.
        let chain = if context.class() == DeviceClass::Gpu { CHAIN.get() } else { MAX_SLICE_LENGTH };
        self.in_slices(dst, slices, tile.depth(), |arguments, slices| {
            arguments.value(counts.map(|count| count as i32)).int(chain.next_multiple_of(tile.depth()));
            kernel.launch(context, arguments, tile.grid(counts, slices))
        })
    }

    fn write_dots(&self, context: &Context, dst: &Mat) -> Result<()> {
        let (a, b) = (self.lines[0].as_rows()?, self.lines[1].as_rows()?);
        let (lines, run) = ([&a, &b].map(Lines::rows_of), cpu_run(self.numeric));
        let kernel =
            context.builtin(&DOTS, "gemm_dots", &Layout { numeric: self.numeric, run, are_rows: [true; 2] })?;
        let [across, down] = [b.rows(), a.rows()].map(|count| count.div_ceil(run));
        Product { lines, ..*self }.in_slices(dst, 1, run, |arguments, slices| {
            arguments.value([across as i32, down as i32]);
            kernel.launch(context, arguments, groups_of(1, across * down * slices))
        })
    }

    fn write_thin(&self, context: &Context, dst: &Mat) -> Result<()> {
        let [a, b] = self.lines;
        let layout = Layout { numeric: self.numeric, run: BLOCK, are_rows: [a.are_rows, b.are_rows] };
        let kernel = context.builtin(&THIN, "gemm_thin", &(layout, [("BATCH", THIN_BATCH.get())]))?;
        let blocks = a.count().div_ceil(BLOCK) * b.count().div_ceil(BLOCK);
        let are_lanes_neighbours = self.has_more_in_rows();
        let units = context.device().facts().compute_units;
        let is_tall = are_lanes_neighbours && blocks >= units;
        let items = group_items(context, &kernel).min(if is_tall { TALL_GROUP.get() } else { usize::MAX });
        let (lanes, slices) = match context.class() {
            DeviceClass::Cpu => (1, 1),
            DeviceClass::Gpu => {
                /// The neighbours that make a full memory transaction.
                const NEIGHBOURS: usize = 32;
                let wanted = (units * THIN_ITEMS_PER_UNIT.get()).div_ceil(blocks);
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
            kernel.launch(context, arguments, tiles_of(group_blocks * lanes, [blocks.div_ceil(group_blocks), slices]))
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
