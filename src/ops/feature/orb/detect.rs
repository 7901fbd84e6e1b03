//! From an image to the keypoints that each level keeps.

use super::describe::nothing;
use super::pyramid::Pyramid;
use super::{Orb, OrbScore};
use crate::engine::grid::{groups_of, items_near};
use crate::engine::select::Marks;
use crate::ops::feature::fast::{FastType, mark_corners, score};
use crate::ops::feature::keypoints::{Keypoints, gray_input};
use crate::ops::{Comparison, compare};
use crate::runtime::{Arguments, Source, Tunable, source};
use crate::{Depth, Mat, Result, Scalar, Type};

static CANDIDATES: Source = source!(
    "common/border.cl",
    "engine/select/non_zero.cl",
    "ops/feature/fast/peaks.cl",
    "ops/feature/orb/levels.cl",
    "ops/feature/orb/candidates.cl"
);
static CULL: Source = source!(
    "common/bits.cl",
    "common/border.cl",
    "common/window.cl",
    "engine/group.cl",
    "engine/select/rank.cl",
    "ops/feature/orb/levels.cl",
    "ops/feature/orb/cull.cl"
);
static KEPT: Source =
    source!("common/border.cl", "ops/feature/keypoint.cl", "ops/feature/orb/levels.cl", "ops/feature/orb/kept.cl");

static CULL_ITEMS: Tunable = Tunable::new("orb.cull_items", 256);

impl Orb {
    pub(super) fn find(&self, image: &Mat, mask: Option<&Mat>, descriptors: Option<&mut Mat>) -> Result<Keypoints> {
        let Some((gray, mask)) = gray_input(image, mask)? else { return nothing(descriptors) };
        let pyramid = Pyramid::plan(self, &gray, self.levels)?;
        let scores = pyramid.allocate()?;
        let pixels = pyramid.fill(&gray, |index, level| {
            score(level, &mut scores.roi(pyramid.levels[index].place)?, self.fast_threshold, FastType::NineOfSixteen)
        })?;
        let masks = mask.map_or(Ok(Mat::default()), |mask| scaled_masks(&pyramid, mask))?;

        let (context, size, mut arguments) = (gray.context()?, pyramid.size(), Arguments::new());
        pyramid.pass(arguments.input(&scores).input(&masks))?.int(size[1]).value(self.edge_threshold.max(3));
        let corners = mark_corners(context, &CANDIDATES, arguments, size)?;
        let candidates = Mat::allocate(context, &[5, corners.count()?], Type::single(Depth::S32))?;
        if candidates.is_empty() {
            return nothing(descriptors);
        }
        corners.list(&candidates)?;
        let kept = self.cull(&pyramid, &pixels, &candidates)?;
        let keypoints = Keypoints::allocate(context, kept.count()?)?;
        if keypoints.count() == 0 {
            return nothing(descriptors);
        }
        kept.list(&keypoints.0)?;
        self.describe(&pyramid, &pixels, &keypoints, true, descriptors)?;
        Ok(keypoints)
    }

    fn cull(&self, pyramid: &Pyramid, pixels: &Mat, candidates: &Mat) -> Result<Marks> {
        let (context, mut arguments) = (pixels.context()?, Arguments::new());
        pyramid.pass(arguments.input(pixels).int(pixels.cols()))?.output(candidates).int(candidates.cols());
        arguments.value(i32::from(self.score_type == OrbScore::Harris));
        let kernel = context.builtin(&CULL, "cull_levels", &())?;
        let items = items_near(context, &kernel, CULL_ITEMS.get());
        kernel.launch(context, &arguments, groups_of(items, pyramid.levels.len()))?;
        let mut arguments = Arguments::new();
        pyramid
            .pass(arguments.input(candidates).int(candidates.cols()))?
            .int(pixels.cols())
            .value(self.patch_size as f32);
        Marks::find(context, &KEPT, (), arguments, [1, candidates.cols()], 8)
    }
}

/// A smaller level keeps only the pixels that are wholly selected.
fn scaled_masks(pyramid: &Pyramid, mask: &Mat) -> Result<Mat> {
    let mut white = Mat::default();
    compare(mask.into(), Scalar::default().into(), &mut white, Comparison::Unequal)?;
    pyramid.fill(&white, |index, level| match index > pyramid.first_level {
        true => compare(level.into(), Scalar::all(255.0).into(), &mut level.clone(), Comparison::Equal),
        false => Ok(()),
    })
}
