use clvision_macros::{class, operator};

use super::good_features_with_quality;
use super::keypoints::gray_input;
use crate::ops::hconcat;
use crate::{KeyPoint, Mat, Result};

#[derive(Clone, Debug)]
pub struct GfttDetector {
    max_features: i32,
    quality_level: f64,
    min_distance: f64,
    block_size: i32,
    gradient_size: i32,
    uses_harris: bool,
    k: f64,
}

/// Makes a `GFTTDetector`. The arguments are those of `goodFeaturesToTrack`, and `detect` checks them.
#[operator(
    name = "GFTTDetector_create",
    default(
        max_corners = 1000,
        quality_level = 0.01,
        min_distance = 1,
        block_size = 3,
        use_harris_detector = false,
        k = 0.04
    )
)]
pub fn gftt_detector_create(
    max_corners: i32,
    quality_level: f64,
    min_distance: f64,
    block_size: i32,
    use_harris_detector: bool,
    k: f64,
) -> Result<GfttDetector> {
    gftt_detector_with_gradient_size(max_corners, quality_level, min_distance, block_size, 3, use_harris_detector, k)
}

/// Makes a `GFTTDetector`, with `gradientSize` as the size of the Sobel filter.
#[operator(
    name = "GFTTDetector_create",
    default(use_harris_detector = false, k = 0.04),
    python_when = "'gradientSize' in kwargs or len(args) > 6 or (len(args) == 6 and isinstance(args[5], bool))"
)]
pub fn gftt_detector_with_gradient_size(
    max_corners: i32,
    quality_level: f64,
    min_distance: f64,
    block_size: i32,
    gradient_size: i32,
    use_harris_detector: bool,
    k: f64,
) -> Result<GfttDetector> {
    let (max_features, uses_harris) = (max_corners, use_harris_detector);
    Ok(GfttDetector { max_features, quality_level, min_distance, block_size, gradient_size, uses_harris, k })
}

/// Gives the corners of `goodFeaturesToTrack` as keypoints.
#[class(name = "GFTTDetector", cpp_base = "Feature2D")]
impl GfttDetector {
    /// Lists the corners of a CV_8U image, gray, BGR or BGRA, from the strongest down. Their size is the block size.
    #[operator(default(mask = None))]
    pub fn detect(&self, image: &Mat, keypoints: &mut Vec<KeyPoint>, mask: Option<&Mat>) -> Result<()> {
        let &Self { max_features, quality_level, min_distance, block_size, gradient_size, uses_harris, k } = self;
        let [mut corners, mut responses, mut both]: [Mat; 3] = Default::default();
        if let Some((gray, mask)) = gray_input(image, mask)? {
            good_features_with_quality(
                &gray,
                &mut corners,
                max_features,
                quality_level,
                min_distance,
                mask,
                Some(&mut responses),
                block_size,
                gradient_size,
                uses_harris,
                k,
            )?;
        }
        if corners.is_empty() {
            keypoints.clear();
            return Ok(());
        }
        // In one matrix they take one wait.
        hconcat(&[corners.reshape(1, 0)?, responses], &mut both)?;
        let size = block_size as f32;
        let keypoint =
            |&[x, y, response]: &[f32; 3]| KeyPoint { x, y, size, angle: -1.0, response, octave: 0, class_id: -1 };
        *keypoints = both.to_vec::<f32>()?.as_chunks().0.iter().map(keypoint).collect();
        Ok(())
    }

    /// "Feature2D.GFTTDetector"
    #[operator]
    pub fn get_default_name(&self) -> Result<String> {
        Ok("Feature2D.GFTTDetector".to_owned())
    }

    /// Sets how many corners to keep; 0 is no limit.
    #[operator(getter = self.max_features)]
    pub fn set_max_features(&mut self, max_features: i32) -> Result<()> {
        self.max_features = max_features;
        Ok(())
    }

    /// Sets the part of the greatest response that a corner must exceed.
    #[operator(getter = self.quality_level)]
    pub fn set_quality_level(&mut self, qlevel: f64) -> Result<()> {
        self.quality_level = qlevel;
        Ok(())
    }

    /// Sets the least distance between corners.
    #[operator(getter = self.min_distance)]
    pub fn set_min_distance(&mut self, min_distance: f64) -> Result<()> {
        self.min_distance = min_distance;
        Ok(())
    }

    /// Sets the side of the window that gradients are summed over.
    #[operator(getter = self.block_size)]
    pub fn set_block_size(&mut self, block_size: i32) -> Result<()> {
        self.block_size = block_size;
        Ok(())
    }

    /// Sets the size of the Sobel filter.
    #[operator(getter = self.gradient_size)]
    pub fn set_gradient_size(&mut self, gradient_size: i32) -> Result<()> {
        self.gradient_size = gradient_size;
        Ok(())
    }

    /// Sets whether the response is Harris's, and not the least eigenvalue.
    #[operator(getter = self.uses_harris)]
    pub fn set_harris_detector(&mut self, val: bool) -> Result<()> {
        self.uses_harris = val;
        Ok(())
    }

    /// Sets the weight of the squared trace in Harris's response.
    #[operator(getter = self.k)]
    pub fn set_k(&mut self, k: f64) -> Result<()> {
        self.k = k;
        Ok(())
    }
}
