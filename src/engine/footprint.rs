//! Windows of any size and shape, with a weight for each tap, read in one pass.
//!
//! The window is cut into pieces that fit a tile, and each column of a piece into runs of 4, 2 or 1 taps, whose loads
//! several output rows share. An operator gives the count `TOTALS` and three functions. Each
//! pixel is `PLANES` values: all of its channels if the operator couples them, else one. `ZERO_WEIGHT_ADDS_NOTHING`
//! spares small windows a test for absent taps.
//!
//! ```c
//! void start(work_t *totals);
//! void add_tap(work_t *totals, const work_t *pixel, const work_t *centre, work_t weight, work_t parameter);
//! void finish(const work_t *totals, const work_t *centre, work_t parameter, dst_t *results);
//! ```

use smallvec::SmallVec;

use super::border::Surroundings;
use super::numeric::Numeric;
use super::stencil::{self, Block, Scale, Stencil};
use super::window::{Arithmetic, Form, Types, Window};
use crate::runtime::{Context, DeviceClass, Grid, Source, Tunable, source};
use crate::{Depth, Mat, Result};

static FOOTPRINT: Source = source!("common/border.cl", "engine/source.cl", "engine/footprint.cl");
static AS_STENCIL: Source = source!("engine/footprint_stencil.cl");

static STENCIL_MAX_SIDE: Tunable = Tunable::new("footprint.stencil_side", 7);
static STENCIL_BLOCK: Block = Block {
    elements: Tunable::new("footprint.stencil_elements", 8),
    rows: Tunable::new("footprint.stencil_rows", 4),
    cpu_rows: Tunable::new("footprint.stencil_cpu_rows", 4),
};
static ITEM_ROWS: Tunable = Tunable::new("footprint.item_rows", 8);
static COUPLED_ITEM_ROWS: Tunable = Tunable::new("footprint.coupled_item_rows", 4);
static GROUP_ROWS: Tunable = Tunable::new("footprint.group_rows", 4);
static CPU_ITEM_ROWS: Tunable = Tunable::new("footprint.cpu_item_rows", 4);
static CPU_LINE_BYTES: Tunable = Tunable::new("footprint.cpu_line_bytes", 1024);
const GROUP_COLUMNS: usize = 32;
const MAX_PIECE_ROWS: usize = 32;
const CPU_TILE_ROWS: usize = 16;
const RUN_LENGTHS: [usize; 3] = [4, 2, 1];

pub(crate) struct Footprint<'a> {
    pub arithmetic: Arithmetic,
    pub work: Numeric,
    pub window: Window,
    /// One for each place of the window, in row order.
    pub weights: &'a [f64],
    /// A place with this weight is no tap, so that even NaN there has no effect.
    pub absent: Option<f64>,
    /// The arithmetic sees whole pixels, of at most 4 channels, and the centre.
    pub couples_channels: bool,
    pub parameter: f64,
}

/// The outputs of a group, and the room for a piece of the window round them. Widths count values of one plane.
struct Tile {
    width: usize,
    halo: usize,
    item_rows: usize,
    group_rows: usize,
    piece_rows: usize,
}

impl Footprint<'_> {
    /// Filters the 2-D image `src` into `dst`, which may overlap it.
    pub fn apply(&self, src: &Mat, dst: &mut Mat, depth: Depth) -> Result<()> {
        let types = Types::checked(src, self.work, Form::Plain, depth)?;
        let widened = Self { work: types.work, ..*self };
        if !self.couples_channels && stencil::suits(&self.window, src, STENCIL_MAX_SIDE.get()) {
            return widened.apply_as_stencil(src, dst, depth);
        }
        self.window.write(src, dst, src.sizes(), depth, |surroundings, dst| widened.launch(types, surroundings, dst))
    }

    fn apply_as_stencil(&self, src: &Mat, dst: &mut Mat, depth: Depth) -> Result<()> {
        let skips = [("SKIPS_ZERO_WEIGHTS", u8::from(self.absent == Some(0.0)))];
        Stencil {
            function: (skips, (self.arithmetic, Arithmetic::of(&AS_STENCIL))),
            work: self.work,
            form: Form::Plain,
            window: self.window,
            scale: Scale::Same,
            block: &STENCIL_BLOCK,
            parameters: &self.work.encode([self.parameter].into_iter().chain(self.weights.iter().copied())),
        }
        .apply(src, dst, src.sizes(), depth)
    }

    fn tile(&self, context: &Context, planes: usize) -> Tile {
        if context.class() == DeviceClass::Cpu {
            let width = CPU_LINE_BYTES.get() / self.work.bytes() / planes.min(2);
            let item_rows = CPU_ITEM_ROWS.get() >> usize::from(self.couples_channels);
            return Tile {
                width,
                halo: 64,
                item_rows,
                group_rows: CPU_TILE_ROWS / item_rows,
                piece_rows: MAX_PIECE_ROWS,
            };
        }
        let (facts, width) = (context.device().facts(), GROUP_COLUMNS);
        let (halo, item_rows) =
            if self.couples_channels { (32, COUPLED_ITEM_ROWS.get()) } else { (64, ITEM_ROWS.get()) };
        let lines = facts.usable_local_bytes() / ((width + halo) * planes * self.work.bytes());
        let most_rows = (facts.max_work_group_size / width).min(lines * 2 / 3 / item_rows);
        let group_rows = GROUP_ROWS.get().min(most_rows).max(1);
        let piece_rows = (lines + 1).saturating_sub(group_rows * item_rows).clamp(1, MAX_PIECE_ROWS);
        Tile { width, halo, item_rows, group_rows, piece_rows: piece_rows.min(self.window.size[1]) }
    }

    fn launch(&self, types: Types, surroundings: &Surroundings, dst: &Mat) -> Result<()> {
        let context = dst.context()?;
        let planes = if self.couples_channels { dst.channels() } else { 1 };
        let (tile, pixel_step) = (self.tile(context, planes), dst.channels() / planes);
        let shape = [
            ("PLANES", planes),
            ("READS_CENTRE", usize::from(self.couples_channels)),
            ("TILE_WIDTH", tile.width),
            ("PITCH", tile.width + tile.halo),
            ("ITEM_ROWS", tile.item_rows),
            ("CPU_TILE_ROWS", CPU_TILE_ROWS),
            ("MAX_PIECE_ROWS", MAX_PIECE_ROWS),
        ];
        let kernel = context.builtin(&FOOTPRINT, "apply_footprint", &((types, shape), self.arithmetic))?;
        let (pieces, weights) = self.pieces(&tile, planes, pixel_step);
        let mut arguments = self.window.arguments(surroundings);
        arguments.output(dst).int(dst.rows()).int(dst.cols() * pixel_step).int(dst.channels());
        arguments.value(self.window.anchor.map(|place| place as i32)).number(self.work, self.parameter);
        arguments.table(context.table(&pieces)?).table(context.table(&self.work.encode(weights))?);
        let items = [dst.cols() * pixel_step, dst.rows().div_ceil(tile.item_rows)];
        if context.class() == DeviceClass::Cpu {
            let tiles = [items[0].div_ceil(tile.width), dst.rows().div_ceil(CPU_TILE_ROWS)];
            return kernel.launch(context, &arguments, Grid::covering(tiles, [1, 1]));
        }
        let lines = tile.group_rows * tile.item_rows + tile.piece_rows - 1;
        arguments.local(lines * planes * (tile.width + tile.halo) * self.work.bytes());
        kernel.launch(context, &arguments, kernel.grid(items, [tile.width, tile.group_rows]))
    }

    /// The tables that `engine/footprint.cl` describes.
    fn pieces(&self, tile: &Tile, planes: usize, pixel_step: usize) -> (Vec<i32>, Vec<f64>) {
        let ([cols, rows], piece_cols) = (self.window.size, tile.halo / pixel_step + 1);
        let weight = |x: usize, y: usize| self.weights[y * cols + x];
        let (mut pieces, mut weights) = (vec![0], Vec::new());
        for (top, left) in (0..rows)
            .step_by(tile.piece_rows)
            .flat_map(|top| (0..cols).step_by(piece_cols).map(move |left| (top, left)))
        {
            let (right, bottom) = ((left + piece_cols).min(cols), (top + tile.piece_rows).min(rows));
            let mut runs: [SmallVec<[(usize, usize); 64]>; 3] = Default::default();
            for x in left..right {
                let mut y = top;
                while y < bottom {
                    let taps = (y..bottom).take(4).take_while(|&y| Some(weight(x, y)) != self.absent).count();
                    let kind = RUN_LENGTHS.iter().position(|&length| length <= taps);
                    kind.inspect(|&kind| runs[kind].push((x, y)));
                    y += kind.map_or(1, |kind| RUN_LENGTHS[kind]);
                }
            }
            if runs.iter().all(|runs| runs.is_empty()) {
                continue;
            }
            pieces[0] += 1;
            pieces.extend([left, top, (right - left - 1) * pixel_step, bottom - top - 1].map(|count| count as i32));
            for (runs, length) in runs.iter().zip(RUN_LENGTHS) {
                pieces.push(runs.len() as i32);
                for &(x, y) in runs {
                    pieces.push(((y - top) * planes * (tile.width + tile.halo) + (x - left) * pixel_step) as i32);
                    weights.extend((0..4).map(|tap| if tap < length { weight(x, y + tap) } else { 0.0 }));
                }
            }
        }
        // A table cannot be empty.
        weights.resize(weights.len().max(4), 0.0);
        (pieces, weights)
    }
}
