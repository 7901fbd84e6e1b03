//! Blobs in a nonlinear scale space, with binary or float descriptors.

mod describe;
mod detect;
mod kaze;
mod scale_space;

use std::f32::consts::SQRT_2;

use clvision_macros::{Constants, class, operator};
pub use kaze::*;
use scale_space::{Method, Recipe, ScaleSpace};

use crate::ops::check;
use crate::{Depth, KeyPoint, Mat, NormType, Result, Type};

/// The pairs of cells within a 2x2, a 3x3 and a 4x4 grid.
const CELL_PAIRS: i32 = 162;

/// AKAZE's descriptors. `MLDB` is binary and `KAZE` is 64 floats; an upright one does not turn with its keypoint.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Constants)]
pub enum AkazeDescriptor {
    #[cv(AKAZE_DESCRIPTOR_KAZE_UPRIGHT)]
    KazeUpright = 2,
    #[cv(AKAZE_DESCRIPTOR_KAZE)]
    Kaze = 3,
    #[cv(AKAZE_DESCRIPTOR_MLDB_UPRIGHT)]
    MldbUpright = 4,
    #[default]
    #[cv(AKAZE_DESCRIPTOR_MLDB)]
    Mldb = 5,
}

impl AkazeDescriptor {
    fn is_binary(self) -> bool {
        matches!(self, Self::Mldb | Self::MldbUpright)
    }

    fn is_upright(self) -> bool {
        matches!(self, Self::KazeUpright | Self::MldbUpright)
    }

    fn depth(self) -> Depth {
        if self.is_binary() { Depth::U8 } else { Depth::F32 }
    }
}

/// How KAZE's and AKAZE's diffusion slows with r, the squared ratio of the slope to the image's contrast.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Constants)]
pub enum Diffusivity {
    /// `exp(-r)`
    #[cv(KAZE_DIFF_PM_G1)]
    Exponential = 0,
    /// `1 / (1 + r)`
    #[default]
    #[cv(KAZE_DIFF_PM_G2)]
    Reciprocal = 1,
    /// `1 - exp(-3.315 / r^4)`
    #[cv(KAZE_DIFF_WEICKERT)]
    Weickert = 2,
    /// `1 / sqrt(1 + r)`
    #[cv(KAZE_DIFF_CHARBONNIER)]
    Charbonnier = 3,
}

#[derive(Clone, Debug, Default)]
pub struct Akaze {
    descriptor_type: AkazeDescriptor,
    bits: i32,
    channels: i32,
    threshold: f32,
    octaves: i32,
    layers: i32,
    diffusivity: Diffusivity,
    max_points: i32,
}

/// Makes an `AKAZE` object. Its setters say what each argument means.
#[operator(
    name = "AKAZE_create",
    default(
        descriptor_type = AKAZE_DESCRIPTOR_MLDB,
        descriptor_size = 0,
        descriptor_channels = 3,
        threshold = 0.001,
        n_octaves = 4,
        n_octave_layers = 4,
        diffusivity = KAZE_DIFF_PM_G2,
        max_points = -1
    ),
    rename(
        descriptor_type = "descriptor_type",
        descriptor_size = "descriptor_size",
        descriptor_channels = "descriptor_channels",
        max_points = "max_points"
    )
)]
pub fn akaze_create(
    descriptor_type: AkazeDescriptor,
    descriptor_size: i32,
    descriptor_channels: i32,
    threshold: f32,
    n_octaves: i32,
    n_octave_layers: i32,
    diffusivity: Diffusivity,
    max_points: i32,
) -> Result<Akaze> {
    let mut akaze = Akaze { descriptor_type, diffusivity, max_points, ..Akaze::default() };
    akaze.set_descriptor_size(descriptor_size)?;
    akaze.set_descriptor_channels(descriptor_channels)?;
    akaze.set_threshold(threshold.into())?;
    akaze.set_octaves(n_octaves)?;
    akaze.set_octave_layers(n_octave_layers)?;
    Ok(akaze)
}

/// Finds blobs at many scales of an image that is smoothed less across edges, with descriptors that match OpenCV's own.
///
/// Images are CV_8U, CV_16U, or CV_32F from 0 to 1: gray, BGR or BGRA. A view does not read its parent. The levels
/// have at most 2^30 pixels together, and a call needs 16 bytes for each: by default, 85 for each pixel of the image.
#[class(name = "AKAZE", cpp_base = "Feature2D")]
impl Akaze {
    /// Lists the keypoints of an image, level by level and in row order; with `mask`, those where it is not 0.
    ///
    /// A keypoint's `class_id` is its level. If there are more than `max_points`, the host keeps the strongest,
    /// from the strongest down.
    #[operator(default(mask = None))]
    pub fn detect(&self, image: &Mat, keypoints: &mut Vec<KeyPoint>, mask: Option<&Mat>) -> Result<()> {
        self.run(image, mask, false, keypoints, None)
    }

    /// Describes keypoints that `detect` gave, in a row of `descriptors` each. `max_points` applies here too.
    #[operator(inout(keypoints))]
    pub fn compute(&self, image: &Mat, keypoints: &mut Vec<KeyPoint>, descriptors: &mut Mat) -> Result<()> {
        self.run(image, None, true, keypoints, Some(descriptors))
    }

    /// Does `detect` and `compute` with one scale space; with `useProvidedKeypoints`, `compute` alone.
    #[operator(
        inout(keypoints),
        default(keypoints = None, use_provided_keypoints = false),
        python_order(image, mask, descriptors, use_provided_keypoints)
    )]
    pub fn detect_and_compute(
        &self,
        image: &Mat,
        mask: Option<&Mat>,
        keypoints: &mut Vec<KeyPoint>,
        descriptors: &mut Mat,
        use_provided_keypoints: bool,
    ) -> Result<()> {
        self.run(image, mask, use_provided_keypoints, keypoints, Some(descriptors))
    }

    /// The elements in a descriptor: 64 floats, or by default 61 bytes.
    #[operator]
    pub fn descriptor_size(&self) -> Result<i32> {
        if !self.descriptor_type.is_binary() {
            return Ok(64);
        }
        let all = CELL_PAIRS * self.channels;
        Ok(((if self.bits == 0 { all } else { check::within("descriptor_size", self.bits, 0..=all)? }) + 7) / 8)
    }

    /// The descriptors' type: CV_8U or CV_32F.
    #[operator]
    pub fn descriptor_type(&self) -> Result<i32> {
        Ok(self.descriptor_type.depth() as i32)
    }

    /// The norm to match descriptors with: `NORM_HAMMING` or `NORM_L2`.
    #[operator]
    pub fn default_norm(&self) -> Result<i32> {
        Ok(if self.descriptor_type.is_binary() { NormType::Hamming } else { NormType::L2 } as i32)
    }

    /// "Feature2D.AKAZE"
    #[operator]
    pub fn get_default_name(&self) -> Result<String> {
        Ok("Feature2D.AKAZE".to_owned())
    }

    /// Sets the kind of descriptor.
    #[operator(getter = self.descriptor_type as i32)]
    pub fn set_descriptor_type(&mut self, dtype: AkazeDescriptor) -> Result<()> {
        self.descriptor_type = dtype;
        Ok(())
    }

    /// Sets the bits in a binary descriptor: up to 162 for each channel, or 0 for all.
    #[operator(getter = self.bits)]
    pub fn set_descriptor_size(&mut self, dsize: i32) -> Result<()> {
        self.bits = check::within("descriptor_size", dsize, 0..=3 * CELL_PAIRS)?;
        Ok(())
    }

    /// Sets what a binary descriptor compares: 1 brightness, 2 steepness too, 3 brightness and both slopes.
    #[operator(getter = self.channels)]
    pub fn set_descriptor_channels(&mut self, dch: i32) -> Result<()> {
        self.channels = check::within("descriptor_channels", dch, 1..=3)?;
        Ok(())
    }

    /// Sets the response that a keypoint must exceed.
    #[operator(getter = self.threshold as f64)]
    pub fn set_threshold(&mut self, threshold: f64) -> Result<()> {
        self.threshold = check::number("threshold", threshold)? as f32;
        Ok(())
    }

    /// Sets the most octaves, up to 16. Those after the first are at least 80x40.
    #[operator(name = "setNOctaves", getter = self.octaves)]
    pub fn set_octaves(&mut self, octaves: i32) -> Result<()> {
        self.octaves = check::within("nOctaves", octaves, 1..=16)?;
        Ok(())
    }

    /// Sets the levels in an octave, up to 32. From 12 on OpenCV loses its shortest diffusion steps, so results differ.
    #[operator(name = "setNOctaveLayers", getter = self.layers)]
    pub fn set_octave_layers(&mut self, octave_layers: i32) -> Result<()> {
        self.layers = check::within("nOctaveLayers", octave_layers, 1..=32)?;
        Ok(())
    }

    /// Sets how an edge holds back diffusion.
    #[operator(getter = self.diffusivity as i32)]
    pub fn set_diffusivity(&mut self, diff: Diffusivity) -> Result<()> {
        self.diffusivity = diff;
        Ok(())
    }

    /// Sets how many keypoints to keep, if it is positive.
    #[operator(rename(max_points = "max_points"), getter = self.max_points)]
    pub fn set_max_points(&mut self, max_points: i32) -> Result<()> {
        self.max_points = max_points;
        Ok(())
    }

    fn run(
        &self,
        image: &Mat,
        mask: Option<&Mat>,
        are_given: bool,
        keypoints: &mut Vec<KeyPoint>,
        descriptors: Option<&mut Mat>,
    ) -> Result<()> {
        if image.is_empty() {
            keypoints.clear();
            return descriptors.map_or(Ok(()), |it| it.create(&[0, 0], Type::single(self.descriptor_type.depth())));
        }
        let (mask, is_binary) = (checked_mask(image, mask)?, self.descriptor_type.is_binary());
        let method = Method::Akaze { patch_radius: if is_binary { 10.0 } else { 12.0 } * SQRT_2 };
        let Self { octaves, layers, diffusivity, .. } = *self;
        let space = ScaleSpace::build(Recipe { method, octaves, layers, diffusivity }, image)?;
        let mut found = if are_given { keypoints.clone() } else { space.detect(self.threshold, mask)? };
        if self.max_points > 0 && found.len() > self.max_points as usize {
            found.sort_by(|one, other| other.response.total_cmp(&one.response));
            found.truncate(self.max_points as usize);
        }
        if let Some(descriptors) = descriptors {
            let (is_upright, width) = (self.descriptor_type.is_upright(), self.descriptor_size()? as usize);
            space.describe(&space.features(&found)?, is_upright, width, is_binary.then_some(self), descriptors)?;
        }
        *keypoints = found;
        Ok(())
    }
}

/// Checks an image that is not empty, and its mask.
fn checked_mask<'a>(image: &Mat, mask: Option<&'a Mat>) -> Result<Option<&'a Mat>> {
    check::image_of(("image", image), &[Depth::U8, Depth::U16, Depth::F32], &[1, 3, 4])?;
    check::mask(mask, ("image", image))
}
