//! The launches: gradients of a whole atlas, the blocks of a batch of grids, then their windows' scores or descriptors.

use super::HogDescriptor;
use super::grids::Grid;
use super::layout::Layout;
use crate::engine::grid::items_near;
use crate::ops::detect::hits::collect_hits;
use crate::ops::detect::parts::Parts;
use crate::ops::detect::pyramid::Atlas;
use crate::runtime::{Arguments, Context, DeviceClass, Source, Tunable, source};
use crate::{Depth, Mat, Result, Type};

static VOTES: Source =
    source!("ops/detect/parts.cl", "ops/detect/level.cl", "common/direction.cl", "ops/detect/hog/votes.cl");
static BLOCKS: Source =
    source!("ops/detect/parts.cl", "ops/detect/hits.cl", "ops/detect/hog/blocks.cl", "ops/detect/hog/windows.cl");

static BLOCK_GROUP: Tunable = Tunable::new("hog.block_group", 64);
static WINDOW_GROUP: Tunable = Tunable::new("hog.window_group", 128);
/// GPU: the work-items that share a window's score.
static TEAM: Tunable = Tunable::new("hog.team", 8);
/// A batch's blocks take one `float4` for each pixel of the pyramid, or this many.
static BATCH_VECTORS: Tunable = Tunable::new("hog.batch_vectors", 1 << 16);
const LOCAL_BYTES: usize = 16 << 10;

/// A window that the detector accepts.
pub struct Match {
    /// Its grid, started at it.
    pub grid: Grid,
    pub score: f32,
}

/// The normalised blocks of some grids.
struct Batch<'a> {
    grids: &'a [Grid],
    /// The `window_grid_t`s.
    windows: Parts,
    /// The parameters `BLOCKS`.
    arguments: Arguments,
}

impl HogDescriptor {
    /// The windows of `grids` that score at least `threshold`, by level and in the call's order.
    pub(super) fn matches(
        &self,
        src: &Mat,
        atlas: &Atlas,
        grids: impl Iterator<Item = Grid>,
        threshold: f64,
    ) -> Result<Vec<Match>> {
        let (context, layout, mut found) = (src.context()?, &self.layout, Vec::new());
        if self.detector.is_empty() {
            return Ok(found);
        }
        let weights =
            context.table_for(("hog detector", self.detector_digest, layout), || layout.arranged(&self.detector))?;
        let bias = self.detector.get(layout.descriptor_size()).copied().unwrap_or(0.0);
        let least =
            if f64::from(threshold as f32) < threshold { (threshold as f32).next_up() } else { threshold as f32 };
        self.in_batches(src, atlas, grids, |mut batch| {
            batch.arguments.table(weights.clone()).value(bias).value(least);
            let kernel = context.builtin(&BLOCKS, "score_windows", &variant(context))?;
            let hits = collect_hits(context, |hits| {
                let mut arguments = batch.arguments.clone();
                batch.windows.launch(context, &kernel, arguments.extend(hits), team(context), WINDOW_GROUP.get())
            })?;
            found.extend(hits.iter().map(|hit| Match {
                grid: batch.grids[hit.part].starting_at(layout, hit.window),
                score: f32::from_bits(hit.score_bits as u32),
            }));
            Ok(())
        })?;
        found.sort_unstable_by_key(|found| (found.grid.level, found.grid.first_index));
        Ok(found)
    }

    /// Writes the descriptor of each window of `grids` into its row of `descriptors`.
    pub(super) fn describe(
        &self,
        src: &Mat,
        atlas: &Atlas,
        grids: impl Iterator<Item = Grid>,
        descriptors: &Mat,
    ) -> Result<()> {
        let (context, layout) = (src.context()?, self.layout);
        let places = || layout.places().map(|place| place.map(|at| at as i32)).collect();
        let places = context.table_for(("hog places", layout), places)?;
        self.in_batches(src, atlas, grids, |mut batch| {
            batch.arguments.table(places.clone()).scratch(descriptors).int(descriptors.cols());
            let kernel = context.builtin(&BLOCKS, "gather_descriptors", &variant(context))?;
            let group = items_near(context, &kernel, WINDOW_GROUP.get());
            batch.windows.launch(context, &kernel, &batch.arguments, group, group)
        })
    }

    fn in_batches(
        &self,
        src: &Mat,
        atlas: &Atlas,
        grids: impl Iterator<Item = Grid>,
        mut consume: impl FnMut(Batch) -> Result<()>,
    ) -> Result<()> {
        let pixels: usize = atlas.levels.iter().map(|level| level.extent[0] * level.extent[1]).sum();
        let (layout, budget) = (self.layout, pixels.max(BATCH_VECTORS.get()));
        let mut bands = grids.flat_map(|grid| grid.bands(layout, budget)).peekable();
        let votes = self.votes(src, atlas)?;
        while let Some(first) = bands.next() {
            let (mut batch, mut vectors) = (vec![first], first.vectors(&layout));
            while let Some(next) = bands.next_if(|next| vectors + next.vectors(&layout) <= budget) {
                vectors += next.vectors(&layout);
                batch.push(next);
            }
            consume(self.blocks(&votes, atlas, &batch)?)?;
        }
        Ok(())
    }

    /// For each pixel of the atlas, its gradient's length and its direction in bins.
    fn votes(&self, src: &Mat, atlas: &Atlas) -> Result<Mat> {
        let (context, planes) = (src.context()?, atlas.draw(src)?);
        let votes = Mat::allocate(context, &[atlas.size[1], atlas.size[0]], Type::of(Depth::F32, 2)?)?;
        let variant = [("CHANNELS", src.channels()), ("TAKES_ROOTS", self.gamma_correction.into())];
        let kernel = context.builtin(&VOTES, "cast_votes", &variant)?;
        let span = if self.signed_gradient { std::f64::consts::TAU } else { std::f64::consts::PI };
        let mut arguments = Arguments::new();
        arguments.scratch(&planes).scratch(&votes);
        arguments.value(self.layout.bins as f32).value((self.layout.bins as f64 / span) as f32);
        atlas.launch_on_strips(context, &kernel, &arguments)?;
        Ok(votes)
    }

    fn blocks<'a>(&self, votes: &Mat, atlas: &Atlas, grids: &'a [Grid]) -> Result<Batch<'a>> {
        let (context, layout) = (votes.context()?, &self.layout);
        let (mut blocks, mut windows) = (Parts::default(), Parts::default());
        for grid in grids {
            let ([left, top], lattice) = (atlas.corners[grid.level], grid.blocks(layout));
            let fields = [[blocks.items(), lattice[0]], grid.spacing, grid.index_steps];
            windows.push(grid.windows, &[fields.as_flattened(), &[grid.first_index]].concat());
            blocks.push(lattice, &[(top + 1 + grid.origin[1]) * votes.cols() + left + 1 + grid.origin[0]]);
        }
        let Layout { block, block_stride, cell, bins, .. } = *layout;
        let pair = |sides: [usize; 2]| sides.map(|side| side as i32);
        let histograms = Mat::allocate(context, &[blocks.items(), layout.block_vectors()], Type::of(Depth::F32, 4)?)?;
        let sigma = self.sigma();
        let weights = context.table_for(("hog weights", layout, sigma.to_bits()), || layout.pixel_weights(sigma))?;
        let kernel = context.builtin(&BLOCKS, "fill_blocks", &variant(context))?;
        // The bin after the last stands for the first.
        let item_bytes = size_of::<[f32; 4]>() * (bins + 1);
        let group = items_near(context, &kernel, BLOCK_GROUP.get().min(LOCAL_BYTES / item_bytes));
        let mut arguments = Arguments::new();
        arguments.scratch(votes).int(votes.cols()).table(weights).scratch(&histograms).local(group * item_bytes);
        arguments.value(pair(block)).value(pair(block_stride)).value(pair(cell)).value(pair(layout.quads())).int(bins);
        arguments.value(layout.block_values() as f32 * 0.1).value(self.l2_hys_threshold as f32);
        blocks.launch(context, &kernel, &arguments, 1, group)?;

        let mut arguments = Arguments::new();
        arguments.scratch(&histograms).int(layout.block_vectors()).value(pair(layout.blocks()));
        Ok(Batch { grids, windows, arguments })
    }
}

fn team(context: &Context) -> usize {
    if context.class() == DeviceClass::Gpu { TEAM.get() } else { 1 }
}

fn variant(context: &Context) -> [(&'static str, usize); 2] {
    [("TEAM", team(context)), ("GROUP", WINDOW_GROUP.get())]
}
