//! The schedules that keep the columns' totals on the chip.

use super::{Running, block_length};
use crate::engine::border::Surroundings;
use crate::engine::grid::{row_items, tiles_of};
use crate::engine::window::Types;
use crate::runtime::{Arguments, DeviceClass, Grid, Source, Tunable, source};
use crate::{Mat, Result};

static TILE: Source = source!(
    "common/words.cl",
    "common/border.cl",
    "engine/source.cl",
    "engine/running/slide.cl",
    "engine/running/tile.cl"
);
static LINES: Source = source!("common/border.cl", "engine/source.cl", "engine/running/lines.cl");

/// A block reads the whole middle of its windows, which two passes avoid.
static MAX_WINDOW_ROWS: Tunable = Tunable::new("running.window_rows", 512);
static MAX_CPU_WINDOW_ROWS: Tunable = Tunable::new("running.cpu_window_rows", 4096);
static TILE_ITEMS: Tunable = Tunable::new("running.tile_items", 128);
static TILE_ELEMENTS: Tunable = Tunable::new("running.tile_elements", 512);
static TILE_ROWS: Tunable = Tunable::new("running.tile_rows", 16);
/// From this width on, the middle of a window is made of the totals of whole runs.
static RUN_TOTALS_WIDTH: Tunable = Tunable::new("running.run_totals_width", 48);
/// The rows of a tall window whose loads are in flight at once.
static TALL_BATCH: Tunable = Tunable::new("running.tall_batch", 16);
static BAND_ROWS: Tunable = Tunable::new("running.band_rows", 64);
/// The pixels of a row that a work-item finishes at once.
const RUN_PIXELS: usize = 16;
/// The elements of a CPU work-item's lines, with the halo.
const LINE_ELEMENTS: usize = 3072;

impl Running<'_> {
    /// Returns false, with nothing done, if the window is too large.
    pub(super) fn try_one_pass(&self, types: Types, surroundings: &Surroundings, dst: &Mat) -> Result<bool> {
        let class = dst.context()?.class();
        let max_rows = if class == DeviceClass::Cpu { &MAX_CPU_WINDOW_ROWS } else { &MAX_WINDOW_ROWS };
        if dst.channels() > 4 || self.window.size[1] > max_rows.get() {
            return Ok(false);
        }
        let mut arguments = self.window.arguments(surroundings);
        arguments.output(dst).size_of(dst).value(self.window.size.map(|side| side as i32)).bytes(self.parameters);
        match class {
            DeviceClass::Gpu => self.try_tiles(types, arguments, surroundings.area.step_bytes(), dst),
            DeviceClass::Cpu => self.try_lines(types, arguments, dst),
        }
    }

    fn try_tiles(&self, types: Types, mut arguments: Arguments, step_bytes: usize, dst: &Mat) -> Result<bool> {
        let (context, channels, [width, height]) = (dst.context()?, dst.channels(), self.window.size);
        let rows = (TILE_ROWS.get() >> usize::from(self.column.bytes() > 2)).max(8);
        let (run, halo) = (RUN_PIXELS * channels, (width - 1) * channels);
        let uses_run_totals = width >= RUN_TOTALS_WIDTH.get();
        // Up to 3 elements come first, to align the loads. Lines an odd number of words apart lie in different banks.
        let pitch = |runs: usize| {
            let unit = self.column.bytes().max(4);
            (((runs * run + halo + 3).next_multiple_of(4) * self.column.bytes() / unit) | 1) * unit
                / self.column.bytes()
        };
        let local_bytes = |runs: usize| {
            let run_totals = if uses_run_totals { (runs + width / RUN_PIXELS) * channels * rows } else { 1 };
            [rows * pitch(runs) * self.column.bytes(), run_totals * types.work.bytes(), (rows + height) * 4]
        };
        let wanted = (TILE_ELEMENTS.get().saturating_sub(halo + 3).max(2 * halo) / run).max(1);
        let room = context.device().facts().usable_local_bytes();
        let most = (1..=wanted).rev().find(|&runs| local_bytes(runs).iter().sum::<usize>() <= room);
        let has_short_offsets = step_bytes * 2 * (rows + height) < i32::MAX as usize;
        let Some(most) = most.filter(|most| has_short_offsets && 3 * most * run >= halo) else { return Ok(false) };
        let tiles = dst.cols().div_ceil(most * RUN_PIXELS);
        let runs = dst.cols().div_ceil(tiles * RUN_PIXELS);
        let shape = [
            ("CHANNELS", channels),
            ("TILE_ROWS", rows),
            ("RUN_PIXELS", RUN_PIXELS),
            ("BLOCK_X", block_length(width, RUN_PIXELS)),
            ("BLOCK_Y", block_length(height, rows)),
            ("BATCH_Y", if height >= rows + 2 * TALL_BATCH.get() { TALL_BATCH.get().next_multiple_of(8) } else { 8 }),
            ("USES_RUN_TOTALS", usize::from(uses_run_totals)),
        ];
        let variant = ((types, [("COLUMN_T", self.column)]), (shape, self.arithmetic));
        let kernel = context.builtin(&TILE, "running_tile", &variant)?;
        arguments.int(runs).int(pitch(runs));
        for bytes in local_bytes(runs) {
            arguments.local(bytes);
        }
        let items = row_items(&kernel, TILE_ITEMS.get());
        kernel.launch(context, &arguments, tiles_of(items, [tiles, dst.rows().div_ceil(rows)]))?;
        Ok(true)
    }

    fn try_lines(&self, types: Types, arguments: Arguments, dst: &Mat) -> Result<bool> {
        let (context, line_pixels) = (dst.context()?, LINE_ELEMENTS / dst.channels());
        if self.window.size[0] > line_pixels * 2 / 3 {
            return Ok(false);
        }
        let shape = [("CHANNELS", dst.channels()), ("LINE_ELEMENTS", LINE_ELEMENTS)];
        let variant = ((types, [("COLUMN_T", self.column)]), (shape, self.arithmetic));
        let items = [dst.cols().div_ceil(line_pixels + 1 - self.window.size[0]), dst.rows().div_ceil(BAND_ROWS.get())];
        context.builtin(&LINES, "running_lines", &variant)?.launch(
            context,
            &arguments,
            Grid::covering(items, [1, 1]),
        )?;
        Ok(true)
    }
}
