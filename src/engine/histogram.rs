//! Counts pixels into bins, for a whole image or for each of its tiles.
//!
//! The counts stay on the device as several partial histograms, which the operator's next kernel adds up through
//! `engine/histogram/counts.cl`. That saves a launch to clear them, and every global atomic.

use super::grid::{group_items, groups};
use super::walk::Walk;
use crate::error::{Result, require};
use crate::runtime::{Arguments, Context, Defines, DeviceClass, Source, Tunable, Variant, source};
use crate::{Depth, Mat, Type};

static COUNT: Source = source!("common/border.cl", "engine/histogram/count.cl");
static FOLD: Source = source!("engine/group.cl", "engine/histogram/counts.cl", "engine/histogram/fold.cl");

/// GPU: the most copies of the bins in local memory. Lanes that share a copy and a bin take turns.
static COPIES: Tunable = Tunable::new("histogram.copies", 4);
static GROUPS_PER_UNIT: Tunable = Tunable::new("histogram.groups_per_unit", 4);
/// GPU: the fewest pixels that are worth a group.
static GROUP_PIXELS: Tunable = Tunable::new("histogram.group_pixels", 16384);
/// GPU: the most partial histograms that an operator's kernel adds up by itself.
static MAX_PARTS: Tunable = Tunable::new("histogram.max_parts", 128);
const FOLDED_PARTS: usize = 16;
const LOCAL_WORDS: usize = 4096;
const CPU_COPIES: usize = 4;
const CPU_RUN: usize = 1 << 14;
const CPU_PART_PIXELS: usize = 1 << 16;

/// Counts are 32 bits wide.
const MAX_PIXELS: usize = i32::MAX as usize;
/// The bins of all the tiles together.
pub(crate) const MAX_BINS: usize = 1 << 28;

/// Equal tiles from the top left. Where they pass the image's edge they hold its reflection.
#[derive(Clone, Copy)]
pub(crate) struct Tiles {
    /// Across and down.
    pub counts: [usize; 2],
    /// Width and height.
    pub size: [usize; 2],
}

impl Tiles {
    pub fn count(&self) -> usize {
        self.counts[0] * self.counts[1]
    }

    pub fn pixels(&self) -> usize {
        self.size[0] * self.size[1]
    }
}

/// How a pixel finds its bin. The variant defines `BIN` and `BIN_PARAMETERS`, which `arguments` fill.
pub(crate) struct Binning<V> {
    pub bins: usize,
    pub variant: V,
    pub arguments: Arguments,
}

#[derive(Hash)]
pub(crate) struct ByValue {
    is_shifted: bool,
    channel: usize,
}

impl Variant for ByValue {
    fn write(&self, out: &mut Defines) {
        out.define("BIN_PARAMETERS", ", int shift");
        out.define(
            "BIN",
            format_args!("(in0_pixel[{}] >> {})", self.channel, if self.is_shifted { "shift" } else { "0" }),
        );
    }
}

impl Binning<ByValue> {
    /// A bin for each value of an unsigned depth, without its lowest `shift` bits.
    pub fn by_value(depth: Depth, shift: usize) -> Self {
        let mut arguments = Arguments::new();
        arguments.int(shift);
        Self {
            bins: 1 << (8 * depth.bytes() - shift),
            variant: ByValue { is_shifted: shift > 0, channel: 0 },
            arguments,
        }
    }

    pub fn of_channel(mut self, channel: usize) -> Self {
        self.variant.channel = channel;
        self
    }
}

/// For each tile, `parts` histograms that add up to its own.
pub(crate) struct Counts {
    mat: Mat,
    parts: usize,
    bins: usize,
}

impl Counts {
    /// The histogram of a whole image.
    pub fn of(walk: Walk, binning: &Binning<impl Variant>) -> Result<Self> {
        let walk = walk.joined();
        Self::of_tiles(&walk, Tiles { counts: [1, 1], size: [walk.first().cols(), walk.first().rows()] }, binning)
    }

    pub fn of_tiles(walk: &Walk, tiles: Tiles, binning: &Binning<impl Variant>) -> Result<Self> {
        let (context, bins, pixels) = (&walk.context()?, binning.bins, tiles.pixels());
        require!(pixels <= MAX_PIXELS, "a histogram would count {pixels} pixels; the limit is {MAX_PIXELS}");
        let is_gpu = context.class() == DeviceClass::Gpu;
        let copies = match context.class() {
            DeviceClass::Gpu => (LOCAL_WORDS / bins).checked_ilog2().map_or(0, |log| COPIES.get().min(1 << log)),
            DeviceClass::Cpu => CPU_COPIES * usize::from(bins * CPU_COPIES <= LOCAL_WORDS),
        };
        let variant = ((walk.plan(context, CPU_RUN)?, [("COPIES", copies)]), &binning.variant);
        let kernel = context.builtin(&COUNT, "count", &variant)?;

        let is_shared = is_gpu && copies == 0;
        let (per_unit, least) = if is_gpu { (GROUPS_PER_UNIT.get(), GROUP_PIXELS.get()) } else { (2, CPU_PART_PIXELS) };
        // A part has at least as many bytes of pixels as of counts, which bounds the scratch memory.
        let least = if is_shared { 16 * group_items(context, &kernel) } else { least.max(4 * bins) };
        let wanted = (per_unit * context.device().facts().compute_units).div_ceil(tiles.count());
        let mut parts = wanted.min(pixels / least).max(1);
        let folds = !is_shared && parts > MAX_PARTS.get().max(FOLDED_PARTS);
        if folds {
            parts -= parts % FOLDED_PARTS;
        }
        let mut counts = Self::allocate(context, tiles, if is_shared { 1 } else { parts }, bins)?;
        if is_shared {
            Self { mat: Mat::default(), parts: 0, bins }.fold_into(context, &counts, 0)?;
        }
        let mut arguments = walk.arguments();
        arguments.value(tiles.size.map(|side| side as i32)).int(tiles.counts[0]).int(parts).int(bins);
        arguments.scratch(&counts.mat).local(4 * (bins * copies).max(2)).extend(&binning.arguments);
        kernel.launch(context, &arguments, groups(context, &kernel, tiles.count() * parts))?;
        if folds {
            let folded = Self::allocate(context, tiles, FOLDED_PARTS, bins)?;
            counts.fold_into(context, &folded, parts / FOLDED_PARTS)?;
            counts = folded;
        }
        Ok(counts)
    }

    fn allocate(context: &Context, tiles: Tiles, parts: usize, bins: usize) -> Result<Self> {
        Ok(Self { mat: Mat::allocate(context, &[tiles.count() * parts, bins], Type::single(Depth::S32))?, parts, bins })
    }

    /// Makes each histogram of `folded` the sum of `parts` of these.
    fn fold_into(&self, context: &Context, folded: &Self, parts: usize) -> Result<()> {
        let (kernel, count) = (context.builtin(&FOLD, "fold", &())?, folded.mat.total());
        let mut arguments = Arguments::new();
        arguments.scratch(&self.mat).int(parts).int(self.bins).scratch(&folded.mat).int(count);
        kernel.launch(context, &arguments, kernel.grid([count, 1], [128, 1]))
    }

    /// The parameters `COUNTS` of `engine/histogram/counts.cl`.
    pub fn arguments(&self) -> Arguments {
        let mut arguments = Arguments::new();
        arguments.scratch(&self.mat).int(self.parts).int(self.bins);
        arguments
    }
}
