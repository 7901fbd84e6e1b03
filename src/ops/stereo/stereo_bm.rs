use clvision_macros::{class, operator};

use super::block_matching::BlockMatching;
use super::filter_speckles;
use super::prefilter::{PreFilter, Prefiltering};
use super::range::Disparities;
use crate::engine::numeric::Numeric;
use crate::engine::pointwise::Map;
use crate::error::require;
use crate::ops::check;
use crate::runtime::{Source, source};
use crate::{Depth, Mat, Rect, Result, Type};

static TO_FLOAT: Source = source!("ops/stereo/to_float.cl");

#[derive(Clone, Debug)]
pub struct StereoBm {
    matching: BlockMatching,
    speckle_window_size: i32,
    speckle_range: i32,
}

/// Makes a `StereoBM` object that searches `numDisparities` disparities, or 64 for 0, with blocks of this size.
#[operator(name = "StereoBM_create", default(num_disparities = 0, block_size = 21))]
pub fn stereo_bm_create(num_disparities: i32, block_size: i32) -> Result<StereoBm> {
    let matching = BlockMatching {
        prefiltering: Prefiltering { kind: PreFilter::XSobel, size: 9, cap: 31 },
        disparities: Disparities { least: 0, count: 64 },
        block_size: window_side("blockSize", block_size)?,
        texture_threshold: 10,
        uniqueness_ratio: 15,
        disp12_max_diff: -1,
        rois: [Rect::default(); 2],
    };
    let mut matcher = StereoBm { matching, speckle_window_size: 0, speckle_range: 0 };
    if num_disparities != 0 {
        matcher.set_num_disparities(num_disparities)?;
    }
    Ok(matcher)
}

fn window_side(name: &str, side: i32) -> Result<i32> {
    require!((5..=255).contains(&side) && side % 2 == 1, "{name} is {side}; it must be odd, from 5 to 255");
    Ok(side)
}

/// Stereo matching by blocks: a pixel's disparity is the shift at which its block differs least from the right image.
#[class(name = "StereoBM", cpp_base = "StereoMatcher")]
impl StereoBm {
    /// Finds the disparities of `left` against `right`: rectified CV_8UC1 images of one size, larger than a block.
    ///
    /// With a `ddepth` of -1 or CV_16S the result counts sixteenths of a pixel. With CV_32F it counts pixels, in steps
    /// of 1/256. A pixel with no match has the disparity `minDisparity - 1`. Disparities lie within -2047 to 2047.
    #[operator(default(ddepth = -1))]
    pub fn compute(&self, left: &Mat, right: &Mat, disparity: &mut Mat, ddepth: Option<Depth>) -> Result<()> {
        check::image_of(("left", left), &[Depth::U8], &[1])?;
        check::same_type(("left", left), ("right", right))?;
        let is_float = check::output_depth(("ddepth", ddepth), Depth::S16, &[Depth::S16, Depth::F32])? == Depth::F32;
        let BlockMatching { disparities, block_size, .. } = self.matching;
        let invalid = Disparities::checked(disparities.least, ("numDisparities", disparities.count))?.invalid();
        require!(
            (block_size as usize) < left.rows().min(left.cols()),
            "blockSize is {block_size}; it must be less than both sides of left, which is {left}"
        );
        let (context, coarse) = (left.context()?, Type::single(Depth::S16));
        let (mut map, fine) = match is_float {
            true => (
                Mat::allocate(context, left.sizes(), coarse)?,
                Mat::allocate(context, left.sizes(), Type::single(Depth::S32))?,
            ),
            false => (disparity.fitted(context, left.sizes(), coarse)?, Mat::default()),
        };
        self.matching.compute(left, right, &mut map, &fine)?;
        if self.speckle_range >= 0 {
            filter_speckles(&mut map, invalid.into(), self.speckle_window_size, self.speckle_range.into(), None)?;
        }
        if is_float {
            let mut to_float = Map::new(&TO_FLOAT, "to_float", Numeric::Int);
            to_float.input(&map).input(&fine).constant(invalid.into()).returning(Numeric::Float);
            return to_float.write(disparity, Depth::F32);
        }
        *disparity = map;
        Ok(())
    }

    /// Sets the least disparity. It may be negative.
    #[operator(getter = self.matching.disparities.least)]
    pub fn set_min_disparity(&mut self, min_disparity: i32) -> Result<()> {
        self.matching.disparities.least = min_disparity;
        Ok(())
    }

    /// Sets the number of disparities. It is a positive multiple of 16.
    #[operator(getter = self.matching.disparities.count)]
    pub fn set_num_disparities(&mut self, num_disparities: i32) -> Result<()> {
        require!(
            num_disparities > 0 && num_disparities % 16 == 0,
            "numDisparities is {num_disparities}; it must be a positive multiple of 16"
        );
        self.matching.disparities.count = num_disparities;
        Ok(())
    }

    /// Sets the side of a block. It is odd, from 5 to 255.
    #[operator(getter = self.matching.block_size)]
    pub fn set_block_size(&mut self, block_size: i32) -> Result<()> {
        self.matching.block_size = window_side("blockSize", block_size)?;
        Ok(())
    }

    /// Sets the most pixels in a patch of disparities that is removed as noise. 0 or less removes none.
    #[operator(getter = self.speckle_window_size)]
    pub fn set_speckle_window_size(&mut self, speckle_window_size: i32) -> Result<()> {
        self.speckle_window_size = speckle_window_size;
        Ok(())
    }

    /// Sets the greatest step within such a patch, in sixteenths of a pixel. If it is negative, no patch is removed.
    #[operator(getter = self.speckle_range)]
    pub fn set_speckle_range(&mut self, speckle_range: i32) -> Result<()> {
        self.speckle_range = speckle_range;
        Ok(())
    }

    /// Sets the pixels by which the left-right test lets two matches differ. If it is negative, there is no test.
    #[operator(getter = self.matching.disp12_max_diff)]
    pub fn set_disp12_max_diff(&mut self, disp12_max_diff: i32) -> Result<()> {
        self.matching.disp12_max_diff = disp12_max_diff;
        Ok(())
    }

    /// Sets the kind of prefilter.
    #[operator(getter = self.matching.prefiltering.kind as i32)]
    pub fn set_pre_filter_type(&mut self, pre_filter_type: PreFilter) -> Result<()> {
        self.matching.prefiltering.kind = pre_filter_type;
        Ok(())
    }

    /// Sets the side of the box of the normalising prefilter. It is odd, from 5 to 255.
    #[operator(getter = self.matching.prefiltering.size)]
    pub fn set_pre_filter_size(&mut self, pre_filter_size: i32) -> Result<()> {
        self.matching.prefiltering.size = window_side("preFilterSize", pre_filter_size)?;
        Ok(())
    }

    /// Sets the magnitude at which the prefilter's response is cut off. It is 1 to 63.
    #[operator(getter = self.matching.prefiltering.cap)]
    pub fn set_pre_filter_cap(&mut self, pre_filter_cap: i32) -> Result<()> {
        self.matching.prefiltering.cap = check::within("preFilterCap", pre_filter_cap, 1..=63)?;
        Ok(())
    }

    /// Sets the least sum of responses in a block that is matched.
    #[operator(getter = self.matching.texture_threshold)]
    pub fn set_texture_threshold(&mut self, texture_threshold: i32) -> Result<()> {
        self.matching.texture_threshold = check::within("textureThreshold", texture_threshold, 0..=i32::MAX)?;
        Ok(())
    }

    /// Sets the percentage by which a match must beat all but its two neighbours. 0 turns the test off.
    #[operator(getter = self.matching.uniqueness_ratio)]
    pub fn set_uniqueness_ratio(&mut self, uniqueness_ratio: i32) -> Result<()> {
        self.matching.uniqueness_ratio = check::within("uniquenessRatio", uniqueness_ratio, 0..=i32::MAX)?;
        Ok(())
    }

    /// Sets the valid part of the left image. An empty one stands for the whole.
    #[operator(name = "setROI1", getter = self.matching.rois[0])]
    pub fn set_roi1(&mut self, roi1: Rect) -> Result<()> {
        self.matching.rois[0] = roi1;
        Ok(())
    }

    /// Sets the valid part of the right image. An empty one stands for the whole.
    #[operator(name = "setROI2", getter = self.matching.rois[1])]
    pub fn set_roi2(&mut self, roi2: Rect) -> Result<()> {
        self.matching.rois[1] = roi2;
        Ok(())
    }

    /// Does nothing, as in OpenCV.
    #[operator]
    pub fn set_smaller_block_size(&mut self, block_size: i32) -> Result<()> {
        let _ = block_size;
        Ok(())
    }

    /// Always 0, as in OpenCV.
    #[operator]
    pub fn get_smaller_block_size(&self) -> Result<i32> {
        Ok(0)
    }
}
