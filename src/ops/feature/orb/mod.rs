//! Oriented FAST keypoints with binary descriptors.

mod describe;
mod detect;
mod learned_pairs;
mod pattern;
mod pyramid;

use clvision_macros::{Constants, class, operator};

use crate::error::require;
use crate::ops::check;
use crate::{Depth, KeyPoint, Mat, NormType, Result};

const DESCRIPTOR_BYTES: usize = 32;
const MAX_LEVELS: i32 = 256;
const MAX_PATCH_SIZE: i32 = 1023;

/// What ranks ORB's keypoints.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Constants)]
pub enum OrbScore {
    #[default]
    #[cv(ORB_HARRIS_SCORE)]
    Harris = 0,
    #[cv(ORB_FAST_SCORE)]
    Fast = 1,
}

#[derive(Clone, Debug, Default)]
pub struct Orb {
    max_features: i32,
    scale_factor: f64,
    levels: i32,
    edge_threshold: i32,
    first_level: i32,
    wta_k: i32,
    score_type: OrbScore,
    patch_size: i32,
    fast_threshold: i32,
}

/// Makes an `ORB` object. Its setters say what each argument means.
#[operator(
    name = "ORB_create",
    default(
        nfeatures = 500,
        scale_factor = 1.2,
        nlevels = 8,
        edge_threshold = 31,
        first_level = 0,
        wta_k = 2,
        score_type = ORB_HARRIS_SCORE,
        patch_size = 31,
        fast_threshold = 20
    ),
    rename(wta_k = "WTA_K")
)]
pub fn orb_create(
    nfeatures: i32,
    scale_factor: f32,
    nlevels: i32,
    edge_threshold: i32,
    first_level: i32,
    wta_k: i32,
    score_type: OrbScore,
    patch_size: i32,
    fast_threshold: i32,
) -> Result<Orb> {
    check::not_negative("nfeatures", nfeatures)?;
    let mut orb = Orb { max_features: nfeatures, score_type, fast_threshold, ..Orb::default() };
    orb.set_scale_factor(scale_factor.into())?;
    orb.set_levels(nlevels)?;
    orb.set_edge_threshold(edge_threshold)?;
    orb.set_first_level(first_level)?;
    orb.set_wta_k(wta_k)?;
    orb.set_patch_size(patch_size)?;
    Ok(orb)
}

/// Finds the best FAST corners at several scales, with their angles and 256-bit descriptors that match OpenCV's own.
///
/// Images are CV_8U: gray, BGR or BGRA. A view does not read its parent. Keypoints come level by level, in row order.
#[class(name = "ORB", cpp_base = "Feature2D")]
impl Orb {
    /// Lists the keypoints of an image; with `mask`, those where it is not 0.
    #[operator(default(mask = None))]
    pub fn detect(&self, image: &Mat, keypoints: &mut Vec<KeyPoint>, mask: Option<&Mat>) -> Result<()> {
        *keypoints = self.find(image, mask, None)?.download()?;
        Ok(())
    }

    /// Describes given keypoints: `descriptors` is CV_8UC1, with a row of 32 bytes for each.
    ///
    /// First, on the host, those within the edge threshold are removed and the rest are put in order of their octave,
    /// which is their level.
    #[operator(inout(keypoints))]
    pub fn compute(&self, image: &Mat, keypoints: &mut Vec<KeyPoint>, descriptors: &mut Mat) -> Result<()> {
        *keypoints = self.describe_given(image, keypoints, descriptors)?;
        Ok(())
    }

    /// Does `detect` and `compute` with one pyramid; with `useProvidedKeypoints`, `compute` alone.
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
        if use_provided_keypoints {
            return self.compute(image, keypoints, descriptors);
        }
        *keypoints = self.find(image, mask, Some(descriptors))?.download()?;
        Ok(())
    }

    /// As `detect`, but the keypoints stay on the device, and the call waits only for counts.
    ///
    /// `points` is a CV_32FC2 column of (x, y), as `calcOpticalFlowPyrLK` takes it, and `attributes` a CV_32FC4 column
    /// of (size, angle, response, octave).
    #[operator(default(attributes = None, mask = None), python_order(image, mask))]
    pub fn detect_on_device(
        &self,
        image: &Mat,
        points: &mut Mat,
        attributes: Option<&mut Mat>,
        mask: Option<&Mat>,
    ) -> Result<()> {
        self.find(image, mask, None)?.deliver(points, attributes)
    }

    /// As `detectOnDevice`, with the keypoints' descriptors too.
    #[operator(default(attributes = None))]
    pub fn detect_and_compute_on_device(
        &self,
        image: &Mat,
        mask: Option<&Mat>,
        points: &mut Mat,
        descriptors: &mut Mat,
        attributes: Option<&mut Mat>,
    ) -> Result<()> {
        self.find(image, mask, Some(descriptors))?.deliver(points, attributes)
    }

    /// The bytes in a descriptor: 32.
    #[operator]
    pub fn descriptor_size(&self) -> Result<i32> {
        Ok(DESCRIPTOR_BYTES as i32)
    }

    /// The descriptors' type: CV_8U.
    #[operator]
    pub fn descriptor_type(&self) -> Result<i32> {
        Ok(Depth::U8 as i32)
    }

    /// The norm to match descriptors with: `NORM_HAMMING`, or `NORM_HAMMING2` if WTA_K is 3 or 4.
    #[operator]
    pub fn default_norm(&self) -> Result<i32> {
        Ok(if self.wta_k == 2 { NormType::Hamming } else { NormType::Hamming2 } as i32)
    }

    /// "Feature2D.ORB"
    #[operator]
    pub fn get_default_name(&self) -> Result<String> {
        Ok("Feature2D.ORB".to_owned())
    }

    /// Sets what ranks the keypoints: `HARRIS_SCORE` or `FAST_SCORE`.
    #[operator(getter = self.score_type as i32)]
    pub fn set_score_type(&mut self, score_type: OrbScore) -> Result<()> {
        self.score_type = score_type;
        Ok(())
    }

    /// Sets how many keypoints to keep; ties at a level's cut add to it.
    #[operator(getter = self.max_features)]
    pub fn set_max_features(&mut self, max_features: i32) -> Result<()> {
        self.max_features = check::not_negative("maxFeatures", max_features)?;
        Ok(())
    }

    /// Sets the ratio of each level's size to the next one's.
    #[operator(getter = self.scale_factor)]
    pub fn set_scale_factor(&mut self, scale_factor: f64) -> Result<()> {
        self.scale_factor = check::within("scaleFactor", scale_factor, 1.0001..=1e4)?;
        Ok(())
    }

    /// Sets the number of levels.
    #[operator(name = "setNLevels", rename(levels = "nlevels"), getter = self.levels)]
    pub fn set_levels(&mut self, levels: i32) -> Result<()> {
        self.levels = check::within("nlevels", levels, 1..=MAX_LEVELS)?;
        Ok(())
    }

    /// Sets the width of the rim of each level that has no keypoints.
    #[operator(getter = self.edge_threshold)]
    pub fn set_edge_threshold(&mut self, edge_threshold: i32) -> Result<()> {
        self.edge_threshold = check::not_negative("edgeThreshold", edge_threshold)?;
        Ok(())
    }

    /// Sets the level that is the image itself; those before it are larger.
    #[operator(getter = self.first_level)]
    pub fn set_first_level(&mut self, first_level: i32) -> Result<()> {
        require!(
            (0..MAX_LEVELS).contains(&first_level),
            "firstLevel is {first_level}; it must be 0 or more, and below {MAX_LEVELS}"
        );
        self.first_level = first_level;
        Ok(())
    }

    /// Sets how many points each part of a descriptor compares: 2, 3 or 4.
    #[operator(name = "setWTA_K", rename(wta_k = "wta_k"), getter = self.wta_k)]
    pub fn set_wta_k(&mut self, wta_k: i32) -> Result<()> {
        require!((2..=4).contains(&wta_k), "WTA_K is {wta_k}; it must be 2, 3 or 4");
        self.wta_k = wta_k;
        Ok(())
    }

    /// Sets the side of the patch that gives a keypoint's angle and descriptor.
    #[operator(getter = self.patch_size)]
    pub fn set_patch_size(&mut self, patch_size: i32) -> Result<()> {
        self.patch_size = check::within("patchSize", patch_size, 2..=MAX_PATCH_SIZE)?;
        Ok(())
    }

    /// Sets FAST's threshold.
    #[operator(getter = self.fast_threshold)]
    pub fn set_fast_threshold(&mut self, fast_threshold: i32) -> Result<()> {
        self.fast_threshold = fast_threshold;
        Ok(())
    }
}
