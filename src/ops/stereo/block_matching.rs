//! The steps of `StereoBM::compute`.

use super::prefilter::{Prefiltering, box_sums};
use super::range::Disparities;
use super::validate_disparity::cross_check;
use crate::engine::numeric::Numeric;
use crate::engine::shifts::{Block, Comparison, Difference, SLACK};
use crate::ops::set_to;
use crate::runtime::{Arguments, Source, Tunable, source};
use crate::{Depth, Mat, Point, Range, Rect, Result, Scalar, Type};

static BEST_MATCH: Source = source!(
    "common/words.cl",
    "engine/shifts/job.cl",
    "ops/stereo/best_match.cl",
    "engine/shifts/column_sums.cl",
    "engine/shifts/register_slopes.cl"
);

static RUN: Tunable = Tunable::new("stereo.run", 16);
/// 4 or 8.
static SHIFTS: Tunable = Tunable::new("stereo.shifts", 8);
static GROUP_ITEMS: Tunable = Tunable::new("stereo.group", 64);
static ITEMS_PER_UNIT: Tunable = Tunable::new("stereo.items_per_unit", 256);
/// The size of the kernel's `match_t`.
const MATCH_INTS: usize = 6;

#[derive(Clone, Copy, Debug)]
pub(super) struct BlockMatching {
    pub prefiltering: Prefiltering,
    pub disparities: Disparities,
    pub block_size: i32,
    pub texture_threshold: i32,
    pub uniqueness_ratio: i32,
    /// Negative for no left-right test.
    pub disp12_max_diff: i32,
    pub rois: [Rect; 2],
}

/// The prefiltered pixels that the blocks of a region cover.
struct Patches {
    left: Mat,
    right: Mat,
    /// The first and last column of `right` that may meet a left one at the greatest disparity, if blocks pass them.
    limits: Option<[i32; 2]>,
    /// Each block's texture, unless any will do.
    textures: Mat,
}

impl BlockMatching {
    /// Fills `map` with CV_16S disparities. Unless `fine` is empty, it gets those that are valid as CV_32S, with 8
    /// bits of fraction. `map` may overlap the images.
    pub fn compute(&self, left: &Mat, right: &Mat, map: &mut Mat, fine: &Mat) -> Result<()> {
        let (range, invalid) = (self.disparities, Scalar::all(self.disparities.invalid().into()));
        let whole = Rect { x: 0, y: 0, width: left.cols() as i32, height: left.rows() as i32 };
        let [left_roi, right_roi] = self.rois.map(|roi| if roi.width > 0 && roi.height > 0 { roi } else { whole });
        let [starts, ends] = range.valid_edges(left_roi, right_roi, self.block_size);
        let valid = |axis: usize, start: i32, end: i32| {
            let within = |edge: i64| edge.min(end.into()).max(start.into()) as i32;
            Range { start: within(starts[axis]), end: within(ends[axis]) }
        };
        // The columns with a whole range of disparities. Those that are not valid still vote in the left-right test.
        let matched = Range { start: range.greatest().max(0), end: whole.width + range.least.min(0) };
        let (rows, kept) = (valid(1, 0, whole.height), valid(0, matched.start, matched.end));
        if rows.start >= rows.end || kept.start >= kept.end || whole.width < range.count {
            return set_to(map, invalid, None);
        }
        let is_tested = self.disp12_max_diff >= 0;
        let region = [rows, if is_tested { matched } else { kept }];
        let patches = self.patches(left, right, region)?;
        set_to(map, invalid, None)?;
        let costs = Mat::allocate(map.context()?, if is_tested { map.sizes() } else { &[] }, Type::single(Depth::S32))?;
        let part = |mat: &Mat| if mat.is_empty() { Ok(Mat::default()) } else { mat.view(&region) };
        self.find_best(&patches, &part(map)?, &part(&costs)?, &part(fine)?)?;
        if !is_tested {
            return Ok(());
        }
        let band = [rows, Range::ALL];
        cross_check(&map.view(&band)?, &costs.view(&band)?, range, self.disp12_max_diff, [kept.start, kept.end])
    }

    fn patches(&self, left: &Mat, right: &Mat, [rows, cols]: [Range; 2]) -> Result<Patches> {
        let (range, radius) = (self.disparities, self.block_size / 2);
        let corner = Point { x: cols.start - radius, y: rows.start - radius };
        let [width, height] = [cols, rows].map(|side| (side.end - side.start + 2 * radius) as usize);
        let (right_corner, mut textures) = (Point { x: corner.x - range.greatest(), ..corner }, Mat::default());
        let whole = [0, width as i32 - 1];
        let limits = [0, right.cols() as i32 - range.count].map(|column| (column - right_corner.x).clamp(0, whole[1]));
        let texture = (self.texture_threshold > 0).then_some(&mut textures);
        Ok(Patches {
            left: self.prefiltering.patch(left, corner, [width + SLACK, height], texture)?,
            right: self.prefiltering.patch(
                right,
                right_corner,
                [width + range.count as usize + SLACK, height],
                None,
            )?,
            limits: (limits != whole).then_some(limits),
            textures: if textures.is_empty() { textures } else { box_sums(&textures, self.block_size, 0)? },
        })
    }

    fn find_best(&self, patches: &Patches, map: &Mat, costs: &Mat, fine: &Mat) -> Result<()> {
        let (range, textures) = (self.disparities, &patches.textures);
        let mut arguments = Arguments::new();
        arguments.output(map).output(costs).output(fine).scratch(textures);
        arguments.value([range.greatest(), self.texture_threshold, self.uniqueness_ratio, textures.cols() as i32]);
        let block = Block {
            run: RUN.get(),
            shifts: SHIFTS.get(),
            cell: Numeric::Float,
            slots: SHIFTS.get() + 1,
            group: GROUP_ITEMS.get(),
            items_per_unit: ITEMS_PER_UNIT.get(),
        };
        Comparison {
            fixed: &patches.left,
            moving: &patches.right,
            channels: 1,
            plane_rows: 0,
            size: [map.cols(), map.rows()],
            window: self.block_size as usize,
            shifts: [range.count as usize, 1],
            difference: Difference::SmallAbsolute,
            limits: patches.limits,
        }
        .run(&BEST_MATCH, &(), &block, &arguments, Type::of(Depth::S32, MATCH_INTS)?)
    }
}
