//! Divides sampling among work-items.

use super::Blend;
use crate::Mat;
use crate::runtime::{Context, Defines, DeviceClass, Grid, Kernel, Source, Tunable, Variant, source};

static SQUARES: Source = source!(
    "common/words.cl",
    "common/border.cl",
    "engine/sample/source.cl",
    "engine/sample/pixel.cl",
    "engine/sample/squares.cl"
);
static SHARED_ROWS: Source =
    source!("common/words.cl", "common/border.cl", "engine/sample/source.cl", "engine/sample/shared_rows.cl");

/// A square of more words than this does not fit in registers.
const MAX_SQUARE_WORDS: usize = 64;
/// A work-item notes a tile's rows in the bits of a word.
const MAX_TILE_ROWS: usize = 32;
/// In a taller source, a place that was rounded to a float may be further than `PLACE_ERROR` from the true one.
const MAX_SHARED_SOURCE_ROWS: usize = 1 << 20;
const PLACE_ERROR: f64 = 0.25;

/// Rows are shared where one output row's square is less than this percentage of its side below the last.
static SHARING_PERCENT: Tunable = Tunable::new("sample.sharing_percent", 60);
static CPU_SHARING_PERCENT: Tunable = Tunable::new("sample.cpu_sharing_percent", 80);
static TILE_COLS: Tunable = Tunable::new("sample.tile_cols", 64);
static TILE_BYTES: Tunable = Tunable::new("sample.tile_bytes", 3 << 10);
static SUMS_BYTES: Tunable = Tunable::new("sample.sums_bytes", 12 << 10);
/// GPU: the words that a work-item has in flight.
static BATCH_WORDS: Tunable = Tunable::new("sample.batch_words", 24);
/// GPU: the blended rows' values that a work-item reads for one store.
static RUN_SUMS: Tunable = Tunable::new("sample.run_sums", 16);
/// GPU: tiles get shorter until each compute unit has this many.
static TILES_PER_UNIT: Tunable = Tunable::new("sample.tiles_per_unit", 64);
/// CPU: the words of source pixels that wait for a vector loop, and the rows for one work-item.
static LINE_WORDS: Tunable = Tunable::new("sample.line_words", 4096);
static LINE_ROWS: Tunable = Tunable::new("sample.line_rows", 64);

#[derive(Clone, Copy, Hash)]
pub(super) enum Schedule {
    /// GPU: neighbouring work-items take neighbouring pixels, and a tile of results leaves local memory as whole words.
    LocalTile { cols: usize, rows: usize, batch: usize },
    /// GPU, on a grid: the blended rows under a tile are in local memory.
    LocalRows { cols: usize, source_rows: usize, batch: usize, run: usize },
    /// CPU: a work-item copies a line's squares side by side, so that a vector loop can blend them.
    GatheredLine { pixels: usize },
    /// CPU, on a grid: a work-item keeps the last few blended rows.
    RingOfRows { pixels: usize },
    /// Any size of pixel: one channel at a time.
    Channelwise { pixels: usize },
}

impl Variant for Schedule {
    fn write(&self, out: &mut Defines) {
        match *self {
            Self::LocalTile { cols, rows, batch } => {
                [("TILE_COLS", cols), ("TILE_ROWS", rows), ("BATCH", batch)].write(out)
            }
            Self::LocalRows { cols, source_rows, batch, run } => {
                [("TILE_COLS", cols), ("TILE_ROWS", MAX_TILE_ROWS), ("BATCH", batch)].write(out);
                [("SOURCE_ROWS", source_rows), ("RUN", run)].write(out);
            }
            Self::GatheredLine { pixels } | Self::RingOfRows { pixels } | Self::Channelwise { pixels } => {
                out.define("LINE_PIXELS", pixels)
            }
        }
    }
}

impl Schedule {
    /// The schedule, and the output rows of a work-group.
    pub fn choose(context: &Context, blend: &Blend, row_step: Option<f64>, src: &Mat, dst: &Mat) -> (Self, usize) {
        let (taps, is_cpu) = (blend.taps, context.class() == DeviceClass::Cpu);
        let row_words = (taps * src.element().bytes()).div_ceil(4);
        let percent = if is_cpu { CPU_SHARING_PERCENT.get() } else { SHARING_PERCENT.get() };
        let shared_step = row_step.filter(|step| {
            let overlaps = 100.0 * step < (percent * taps) as f64;
            overlaps && blend.is_separable && src.channels() <= 4 && src.rows() <= MAX_SHARED_SOURCE_ROWS
        });
        let line = |words: usize| (LINE_WORDS.get() / words).clamp(1, 1024).next_multiple_of(64);
        if is_cpu && shared_step.is_some() {
            return (Self::RingOfRows { pixels: line(taps * src.channels()) }, LINE_ROWS.get());
        }
        let facts = context.device().facts();
        let cols = TILE_COLS.get().min(facts.max_work_group_size).next_multiple_of(MAX_TILE_ROWS);
        let batch_of = |words: usize| 1 << (BATCH_WORDS.get() / words).clamp(1, 8).ilog2();
        let busy_band = dst.rows() * dst.cols().div_ceil(cols) / (facts.compute_units * TILES_PER_UNIT.get()).max(1);
        if let Some(step) = shared_step {
            let bytes = (SUMS_BYTES.get() * taps.div_ceil(4)).min(facts.local_memory_bytes.saturating_sub(2 << 10));
            let batch = batch_of(2 * row_words);
            let source_rows = (bytes / (cols * src.channels() * blend.types[2].bytes())).min(32) / batch * batch;
            if source_rows >= 2 * taps {
                let fitting = (((source_rows - taps) as f64 - PLACE_ERROR) / step).ceil() as usize;
                let run = (RUN_SUMS.get() / (taps * src.depth().bytes())).next_power_of_two().clamp(4, 16);
                let band = fitting.min(busy_band.max(2 * taps)).min(MAX_TILE_ROWS);
                return (Self::LocalRows { cols, source_rows, batch, run }, band);
            }
        }
        if src.channels() > 4 || taps * row_words > MAX_SQUARE_WORDS {
            let (pixels, band) = if is_cpu { (256, LINE_ROWS.get()) } else { (1, 1) };
            return (Self::Channelwise { pixels }, band);
        }
        if is_cpu {
            return (Self::GatheredLine { pixels: line(taps * row_words) }, LINE_ROWS.get());
        }
        let most_rows = (TILE_BYTES.get() / (cols * dst.element().bytes())).clamp(1, MAX_TILE_ROWS);
        let batch = most_rows.min(batch_of(taps * row_words));
        let rows = most_rows / batch * batch;
        (Self::LocalTile { cols, rows, batch }, busy_band.max(1).next_multiple_of(batch).min(rows))
    }

    pub fn shares_rows(self) -> bool {
        matches!(self, Self::LocalRows { .. } | Self::RingOfRows { .. })
    }

    pub fn source(self) -> &'static Source {
        if self.shares_rows() { &SHARED_ROWS } else { &SQUARES }
    }

    pub fn grid(self, kernel: &Kernel, width: usize, bands: usize) -> Grid {
        match self {
            Self::LocalTile { cols, .. } | Self::LocalRows { cols, .. } => Grid::covering([width, bands], [cols, 1]),
            Self::Channelwise { pixels: 1 } => kernel.grid([width, bands], [32, 4]),
            Self::GatheredLine { pixels } | Self::RingOfRows { pixels } | Self::Channelwise { pixels } => {
                Grid::covering([width.div_ceil(pixels), bands], [1, 1])
            }
        }
    }
}
