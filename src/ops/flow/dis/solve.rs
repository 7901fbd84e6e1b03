//! Dense inverse search, from coarse to fine: match a grid of patches, spread their flow over the pixels, refine it.

use std::ops::RangeInclusive;

use smallvec::SmallVec;

use super::DisOpticalFlow;
use crate::engine::grid::tiles_of;
use crate::error::require;
use crate::ops::flow::dense::{allocate_planes, flow_type, image_size};
use crate::ops::flow::grid::{fitting_items, for_each_run};
use crate::ops::{Interpolation, convert_to, resize};
use crate::runtime::{Arguments, DeviceClass, Source, source};
use crate::{Mat, Result, Size};

static DENSE: Source = source!(
    "common/border.cl",
    "common/inverse.cl",
    "ops/flow/runs.cl",
    "ops/flow/field.cl",
    "ops/flow/dis/level.cl",
    "ops/flow/dis/dense.cl"
);
static SEARCH: Source = source!(
    "common/inverse.cl",
    "ops/flow/runs.cl",
    "ops/flow/field.cl",
    "ops/flow/dis/level.cl",
    "ops/flow/dis/search.cl"
);

/// OpenCV's number of bands of rows, within which flow passes from patch to patch.
const STRIPES: usize = 8;
/// A stripe is a chain too long for a GPU, which cuts it into tiles. They have a column for each so many patches of the
/// level, so that a small level makes short chains and a large one repeats little work.
const PATCHES_PER_TILE_COLUMN: usize = 3072;
const TILE_COLS: RangeInclusive<usize> = 4..=64;
const TILE_ROWS: usize = 16;
/// The patches before a tile that are searched too. With 10, errors on warped photos still moved by 2%.
const LEAD: usize = 16;
const MAX_GROUP_ITEMS: usize = 256;

/// `level_t` of `dis/level.cl`, and the planes that it describes.
struct Level {
    sizes: [usize; 2],
    patch: usize,
    stride: usize,
    /// The rows and columns of patches.
    grid: [usize; 2],
    /// Holds a patch that only touches the image, in whole runs of 8.
    margin: usize,
    planes: Mat,
}

impl Level {
    fn new(frame: &Mat, patch: usize, stride: usize) -> Result<Self> {
        let (sizes, margin) = ([frame.rows(), frame.cols()], patch.next_multiple_of(8));
        let planes = allocate_planes(frame.context()?, 4, sizes.map(|side| side + 2 * margin))?;
        Ok(Self { sizes, patch, stride, grid: sizes.map(|side| 1 + (side - patch) / stride), margin, planes })
    }

    fn arguments(&self) -> Arguments {
        let Self { sizes: [rows, cols], patch, stride, grid: [down, across], margin, .. } = *self;
        let mut out = Arguments::new();
        out.value([cols, rows, patch, stride, across, down, margin].map(|count| count as i32)).scratch(&self.planes);
        out
    }

    fn allocate_patches(&self) -> Result<Mat> {
        Mat::allocate(self.planes.context()?, &self.grid, flow_type())
    }

    fn for_each_run(&self, entry: &str, arguments: &Arguments, sizes: [usize; 2]) -> Result<()> {
        let context = self.planes.context()?;
        for_each_run(context, &*context.builtin(&DENSE, entry, &())?, self.arguments().extend(arguments), sizes)
    }
}

impl DisOpticalFlow {
    /// The size of a patch and the levels to search. A frame too small for the finest scale gets OpenCV's substitutes.
    fn plan(&self, frame: &Mat) -> Result<(usize, RangeInclusive<usize>)> {
        let (shorter, longer) = (frame.rows().min(frame.cols()), frame.rows().max(frame.cols()));
        let deepest = |patch: usize| {
            require!(shorter >= patch, "I0 is {frame}; each side must be at least a patch, {patch} pixels");
            Ok((shorter / patch).ilog2() as usize)
        };
        let (patch, finest) = (self.patch_size as usize, self.finest_scale as usize);
        // At this level, a patch is about a quarter of the longer side.
        let natural = ((longer as f64 / (4 * patch) as f64).log2() + 0.5) as usize;
        let coarsest = natural.min(deepest(patch)?).min(usize::try_from(self.coarsest_scale).unwrap_or(usize::MAX));
        if coarsest >= finest {
            return Ok((patch, finest..=coarsest));
        }
        let (patch, depth) = if matches!(finest, 3 | 4) { (12, finest + 1) } else { (8, 2) };
        let coarsest = ((2 * frame.cols() / (5 * patch)).max(1).ilog2() as usize).min(deepest(patch)?);
        Ok((patch, coarsest.saturating_sub(depth)..=coarsest))
    }

    pub(super) fn solve(&self, first: &Mat, second: &Mat, flow: &mut Mat) -> Result<()> {
        let (patch, scales) = self.plan(first)?;
        let stride = self.patch_stride as usize;
        require!(stride <= patch, "patchStride is {stride}; it must be at most the size of a patch, {patch}");
        let (mut pyramid, mut frames) = (SmallVec::<[_; 8]>::new(), [first.clone(), second.clone()]);
        for scale in scales.clone() {
            let size = Size::new((first.cols() >> scale) as i32, (first.rows() >> scale) as i32);
            for frame in frames.iter_mut().filter(|_| scale > 0) {
                resize(&frame.clone(), frame, size, 0.0, 0.0, Interpolation::Area)?;
            }
            pyramid.push((scale, frames.clone()));
        }
        let guess = if flow.fits(first.sizes(), flow_type()) { flow.clone() } else { Mat::default() };
        let mut found = Mat::default();
        for (scale, [first, second]) in pyramid.iter().rev() {
            let level = Level::new(first, patch, stride)?;
            let mut patches = level.allocate_patches()?;
            let hints = if guess.is_empty() { Mat::default() } else { level.allocate_patches()? };
            let mut arguments = Arguments::new();
            arguments.input(first).input(second).field(&found).scratch(&patches);
            arguments.field(&guess).value(0.5f32.powi(*scale as i32)).scratch(&hints);
            level.for_each_run("prepare_level", &arguments, level.sizes.map(|side| side + 2 * level.margin))?;
            for pass in 0..self.passes() {
                patches = self.search(&level, &patches, &hints, pass)?;
            }
            let dense = Mat::allocate(first.context()?, &level.sizes, flow_type())?;
            level.for_each_run("densify", Arguments::new().scratch(&patches).output(&dense), level.sizes)?;
            found = self.refinement.refined(first, second, &dense)?;
        }
        convert_to(&found.clone(), &mut found, None, f64::from(1 << scales.start()), 0.0)?;
        resize(&found, flow, image_size(first), 0.0, 0.0, Interpolation::Linear)
    }

    /// Propagation goes forward and then backward.
    fn passes(&self) -> usize {
        1 + usize::from(self.use_spatial_propagation)
    }

    fn search(&self, level: &Level, patches: &Mat, hints: &Mat, pass: usize) -> Result<Mat> {
        let (context, [down, across], patch) = (patches.context()?, level.grid, level.patch);
        let variant = [("SHORT_RUNS", 1), ("PATCH", patch), ("MAX_ITEMS", MAX_GROUP_ITEMS)];
        let kernel = context.builtin(&SEARCH, "search_patches", &variant)?;
        let stripe_rows = down.div_ceil(STRIPES);
        let (tile, lead, items) = match context.class() {
            DeviceClass::Cpu => ([across, stripe_rows], [0, 0], 1),
            DeviceClass::Gpu => {
                let teams = fitting_items(&kernel, MAX_GROUP_ITEMS)? / patch;
                let wide = (down * across / PATCHES_PER_TILE_COLUMN).clamp(*TILE_COLS.start(), *TILE_COLS.end());
                let (cols, lead) = if self.use_spatial_propagation { (wide, LEAD) } else { (1, 0) };
                let teams = teams.min(TILE_ROWS + lead).min(stripe_rows);
                let lead_rows = if teams < stripe_rows { lead.min(teams / 2) } else { 0 };
                ([cols, teams - lead_rows], [lead, lead_rows], teams * patch)
            }
        };
        let (propagates, removes_mean) = (self.use_spatial_propagation.into(), self.use_mean_normalization.into());
        let iterations = self.gradient_descent_iterations as usize / self.passes();
        let settings = [pass, propagates, removes_mean, iterations, stripe_rows, tile[0], tile[1], lead[0], lead[1]];
        let (found, mut arguments) = (level.allocate_patches()?, level.arguments());
        arguments.scratch(patches).scratch(hints).scratch(&found).value(settings.map(|count| count as i32));
        let tiles = [across.div_ceil(tile[0]), down.div_ceil(stripe_rows) * stripe_rows.div_ceil(tile[1])];
        kernel.launch(context, &arguments, tiles_of(items, tiles))?;
        Ok(found)
    }
}
