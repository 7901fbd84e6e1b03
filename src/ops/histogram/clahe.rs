use clvision_macros::{class, operator};

use crate::engine::copy::{partly_overlap, write_apart};
use crate::engine::grid::groups;
use crate::engine::histogram::{Binning, Counts, MAX_BINS, Tiles};
use crate::engine::walk::Walk;
use crate::error::require;
use crate::ops::check;
use crate::runtime::{Arguments, DeviceClass, Source, Tunable, source};
use crate::{Depth, Mat, Result, Size, Type};

static TABLES: Source = source!(
    "engine/group.cl",
    "engine/histogram/counts.cl",
    "ops/histogram/clahe/cells.cl",
    "ops/histogram/clahe/tables.cl"
);
static BLEND: Source = source!("common/words.cl", "ops/histogram/clahe/cells.cl", "ops/histogram/clahe/blend.cl");

static RUN_BYTES: Tunable = Tunable::new("clahe.run_bytes", 8);
static STRIP_ROWS: Tunable = Tunable::new("clahe.strip_rows", 4);
const CPU_STRIP: [usize; 2] = [2048, 32];

#[derive(Clone, Debug)]
pub struct Clahe {
    clip_limit: f64,
    grid: Size,
    bit_shift: usize,
}

/// Makes a `CLAHE` object with this clip limit and this number of tiles across and down.
#[operator(name = "createCLAHE", default(clip_limit = 40.0, tile_grid_size = (8, 8)))]
pub fn create_clahe(clip_limit: f64, tile_grid_size: Size) -> Result<Clahe> {
    let mut clahe = Clahe { clip_limit, grid: tile_grid_size, bit_shift: 0 };
    clahe.set_clip_limit(clip_limit)?;
    clahe.set_tiles_grid_size(tile_grid_size)?;
    Ok(clahe)
}

/// Contrast-limited adaptive histogram equalisation: each tile is equalised by itself, and the tiles are blended.
#[class(name = "CLAHE")]
impl Clahe {
    /// Equalises a CV_8UC1 or CV_16UC1 image.
    ///
    /// If the tiles do not divide the image they reach past its right and bottom edges, where a view reads its parent.
    /// The tiles' histograms may have 2^28 bins in all, which is 4,096 tiles of 16 bits.
    #[operator]
    pub fn apply(&self, src: &Mat, dst: &mut Mat) -> Result<()> {
        check::depth(("src", src), &[Depth::U8, Depth::U16])?;
        check::channels(("src", src), &[1])?;
        if src.is_empty() {
            return dst.create(src.sizes(), src.element());
        }
        check::image(("src", src))?;
        let (shift, bits) = (self.bit_shift, 8 * src.depth().bytes());
        require!(shift <= bits, "bitShift is {shift}; for src, which is {src}, it must be at most {bits}");
        let tiles = self.tiles(src);
        let tables = self.tables(src, tiles)?;
        let is_read = |dst: &Mat| Ok(partly_overlap(dst, src));
        write_apart(dst, src, src.sizes(), src.element(), is_read, |dst| self.blend(src, tiles, &tables, dst))
    }

    /// Sets the greatest height of a bin, as a multiple of the mean height. 0 or less means no limit.
    #[operator(getter = self.clip_limit)]
    pub fn set_clip_limit(&mut self, clip_limit: f64) -> Result<()> {
        self.clip_limit = check::number("clipLimit", clip_limit)?;
        Ok(())
    }

    /// Sets the number of tiles across and down.
    #[operator(getter = self.grid)]
    pub fn set_tiles_grid_size(&mut self, tile_grid_size: Size) -> Result<()> {
        self.grid = check::positive_size("tileGridSize", tile_grid_size)?;
        Ok(())
    }

    /// Sets how many of each pixel's lowest bits are dropped. Fewer bins make 16-bit images faster.
    #[operator(getter = self.bit_shift as i32)]
    pub fn set_bit_shift(&mut self, bit_shift: i32) -> Result<()> {
        self.bit_shift = check::within("bitShift", bit_shift, 0..=16)? as usize;
        Ok(())
    }

    /// Does nothing, since the object keeps no memory between calls.
    #[operator]
    pub fn collect_garbage(&self) -> Result<()> {
        Ok(())
    }

    fn tiles(&self, src: &Mat) -> Tiles {
        let (counts, sides) = ([self.grid.width as usize, self.grid.height as usize], [src.cols(), src.rows()]);
        // As in OpenCV, if either side does not divide, the tiles grow both ways.
        let grows = (0..2).any(|axis| !sides[axis].is_multiple_of(counts[axis]));
        Tiles { counts, size: [0, 1].map(|axis| sides[axis] / counts[axis] + usize::from(grows)) }
    }

    fn tables(&self, src: &Mat, tiles: Tiles) -> Result<Mat> {
        let (context, binning) = (src.context()?, Binning::by_value(src.depth(), self.bit_shift));
        let (bins, [across, down]) = (binning.bins, tiles.counts);
        require!(
            tiles.count() <= MAX_BINS / bins,
            "tileGridSize is {}; with {bins} bins in each there may be at most {} tiles",
            self.grid,
            MAX_BINS / bins
        );
        let (right, bottom) = (across * tiles.size[0] - src.cols(), down * tiles.size[1] - src.rows());
        let area = src.adjust_roi(0, bottom as i32, 0, right as i32)?;
        let counts = Counts::of_tiles(&Walk::new([&area], None)?, tiles, &binning)?;

        let tables = match src.depth() {
            Depth::U8 => Mat::allocate(context, &[(across + 1) * (down + 1), bins], Type::single(Depth::S32))?,
            _ => Mat::allocate(context, &[tiles.count(), bins.next_multiple_of(2)], src.element())?,
        };
        let height = self.clip_limit * tiles.pixels() as f64 / bins as f64;
        let limit = if self.clip_limit > 0.0 { (height as u32).max(1) } else { u32::MAX };
        let kernel = context.builtin(&TABLES, "clahe_tables", &[("BYTES", src.depth().bytes())])?;
        let mut arguments = counts.arguments();
        arguments.scratch(&tables).value([self.grid.width, self.grid.height]).value(limit);
        arguments.value((bins - 1) as f32 / tiles.pixels() as f32);
        kernel.launch(context, &arguments, groups(context, &kernel, tiles.count()))?;
        Ok(tables)
    }

    fn blend(&self, src: &Mat, tiles: Tiles, tables: &Mat, dst: &Mat) -> Result<()> {
        let (context, bytes) = (src.context()?, src.depth().bytes());
        let (strip, group) = match context.class() {
            DeviceClass::Gpu => ([RUN_BYTES.get().next_multiple_of(4) / bytes, STRIP_ROWS.get()], [32, 4]),
            DeviceClass::Cpu => (CPU_STRIP, [1, 1]),
        };
        let is_shifted = usize::from(self.bit_shift > 0);
        let variant = [("BYTES", bytes), ("IS_SHIFTED", is_shifted), ("RUN", strip[0]), ("STRIP_ROWS", strip[1])];
        let kernel = context.builtin(&BLEND, "clahe_blend", &variant)?;
        let mut arguments = Arguments::new();
        arguments.input(src).output(dst).size_of(src).scratch(tables).value([self.grid.width, self.grid.height]);
        arguments.value(tiles.size.map(|side| 1.0 / side as f32)).int(self.bit_shift);
        let items = [src.cols().div_ceil(strip[0]), src.rows().div_ceil(strip[1])];
        kernel.launch(context, &arguments, kernel.grid(items, group))
    }
}
