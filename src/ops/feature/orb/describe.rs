//! Keypoints' angles and descriptors.

use super::pattern::{compared_points, half_widths};
use super::pyramid::Pyramid;
use super::{DESCRIPTOR_BYTES, MAX_LEVELS, Orb};
use crate::engine::grid::groups;
use crate::error::require;
use crate::ops::feature::keypoints::{Keypoints, gray_input};
use crate::runtime::{Access, Arguments, Source, source};
use crate::{Depth, KeyPoint, Mat, Result, Type};

static DESCRIBE: Source = source!(
    "common/border.cl",
    "common/direction.cl",
    "common/words.cl",
    "engine/group.cl",
    "ops/feature/keypoint.cl",
    "ops/feature/orb/levels.cl",
    "ops/feature/orb/describe.cl"
);

/// The result for an image with no keypoints.
pub(super) fn nothing(descriptors: Option<&mut Mat>) -> Result<Keypoints> {
    descriptors.map_or(Ok(()), |descriptors| descriptors.create(&[0, DESCRIPTOR_BYTES], Type::single(Depth::U8)))?;
    Ok(Keypoints::default())
}

impl Orb {
    pub(super) fn describe(
        &self,
        pyramid: &Pyramid,
        pixels: &Mat,
        keypoints: &Keypoints,
        finds_angles: bool,
        descriptors: Option<&mut Mat>,
    ) -> Result<()> {
        let (context, radius, mut arguments) = (pixels.context()?, self.patch_size / 2, Arguments::new());
        let fitted = |given: &&mut Mat| given.fitted(context, &[keypoints.count(), DESCRIPTOR_BYTES], pixels.element());
        let result = descriptors.as_ref().map_or(Ok(Mat::default()), fitted)?;
        pyramid.pass(arguments.input(pixels))?.output(&keypoints.0);
        match finds_angles {
            true => arguments.table(context.table_for(("orb_disc", radius), || half_widths(radius))?),
            false => arguments.buffer(None, Access::Read),
        };
        let key = ("orb_pattern", self.patch_size, self.wta_k);
        let pattern = context.table_for(key, || compared_points(self.patch_size, self.wta_k as usize))?;
        arguments.value(radius).output(&result).table(pattern).value(self.wta_k);
        let kernel = context.builtin(&DESCRIBE, "describe", &())?;
        kernel.launch(context, &arguments, groups(context, &kernel, keypoints.count()))?;
        if let Some(descriptors) = descriptors {
            *descriptors = result;
        }
        Ok(())
    }

    /// Returns the keypoints that were described.
    pub(super) fn describe_given(
        &self,
        image: &Mat,
        given: &[KeyPoint],
        descriptors: &mut Mat,
    ) -> Result<Vec<KeyPoint>> {
        let Some((gray, _)) = gray_input(image, None)? else { return nothing(Some(descriptors))?.download() };
        let top_octave = given.iter().map(|keypoint| keypoint.octave).max().unwrap_or(0);
        let pyramid = Pyramid::plan(self, &gray, top_octave.clamp(0, MAX_LEVELS - 1) + 1)?;
        for (index, &KeyPoint { x, y, angle, octave, .. }) in given.iter().enumerate() {
            let levels = pyramid.levels.len();
            require!(
                (0..levels as i32).contains(&octave),
                "keypoints[{index}] has the octave {octave}; it must be 0 or more, and a level that has pixels"
            );
            require!(
                x.abs() < 1e6 + gray.cols() as f32 && y.abs() < 1e6 + gray.rows() as f32 && angle.is_finite(),
                "keypoints[{index}] is at ({x}, {y}) with the angle {angle}; it must be finite and near the image"
            );
        }
        let rim = self.edge_threshold as f32;
        let is_inside =
            |place: f32, side: usize| rim == 0.0 || (rim..side as f32 - rim).contains(&place.round_ties_even());
        let mut kept = given.to_vec();
        kept.retain(|keypoint| is_inside(keypoint.x, gray.cols()) && is_inside(keypoint.y, gray.rows()));
        kept.sort_by_key(|keypoint| keypoint.octave);
        if kept.is_empty() {
            return nothing(Some(descriptors))?.download();
        }
        let keypoints = Keypoints::upload(gray.context()?, &kept)?;
        self.describe(&pyramid, &pyramid.fill(&gray, |_, _| Ok(()))?, &keypoints, false, Some(descriptors))?;
        Ok(kept)
    }
}
