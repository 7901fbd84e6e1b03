use clvision_macros::{Constants, operator};

use crate::error::require;
use crate::ops::check;
use crate::{Rect, Result};

/// The fixed point of CV_16S disparities.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Constants)]
enum DisparityUnit {
    #[cv(StereoMatcher_DISP_SHIFT)]
    Shift = 4,
    #[cv(StereoMatcher_DISP_SCALE)]
    Scale = 16,
}

pub(super) const SCALE: i32 = DisparityUnit::Scale as i32;
/// What CV_16S holds, with room for the mark of an invalid pixel.
const MAX_DISPARITY: i32 = i16::MAX as i32 / SCALE;

/// The disparities that are searched.
#[derive(Clone, Copy, Debug)]
pub(super) struct Disparities {
    pub least: i32,
    pub count: i32,
}

impl Disparities {
    pub fn checked(least: i32, (count_name, count): (&str, i32)) -> Result<Self> {
        check::positive(count_name, count)?;
        require!(
            least >= -MAX_DISPARITY && least <= MAX_DISPARITY - (count - 1),
            "minDisparity is {least} and {count_name} is {count}; all the disparities must lie within \
             -{MAX_DISPARITY} to {MAX_DISPARITY}"
        );
        Ok(Self { least, count })
    }

    pub fn greatest(self) -> i32 {
        self.least + self.count - 1
    }

    /// The CV_16S value of a pixel with no match.
    pub fn invalid(self) -> i32 {
        (self.least - 1) * SCALE
    }

    /// The left and top, then the right and bottom, of the pixels whose blocks lie within both regions.
    pub fn valid_edges(self, left: Rect, right: Rect, block_size: i32) -> [[i64; 2]; 2] {
        let edges = |Rect { x, y, width, height }| {
            let [x, y, width, height] = [x, y, width, height].map(i64::from);
            [[x, y], [x + width, y + height]]
        };
        let (left, mut right, radius) = (edges(left), edges(right), i64::from(block_size / 2));
        right[0][0] += i64::from(self.greatest());
        [
            [0, 1].map(|axis| left[0][axis].max(right[0][axis]) + radius),
            [0, 1].map(|axis| left[1][axis].min(right[1][axis]) - radius),
        ]
    }
}

/// The part of a disparity map that block matching can fill, given the valid parts of the two rectified images.
///
/// It is all zeros if there is none. Runs on the host.
#[operator(name = "getValidDisparityROI")]
pub fn get_valid_disparity_roi(
    roi1: Rect,
    roi2: Rect,
    min_disparity: i32,
    number_of_disparities: i32,
    block_size: i32,
) -> Result<Rect> {
    let disparities = Disparities::checked(min_disparity, ("numberOfDisparities", number_of_disparities))?;
    check::positive("blockSize", block_size)?;
    let [[x, y], [right, bottom]] = disparities.valid_edges(roi1, roi2, block_size);
    let [x, y, width, height] = [x, y, right - x, bottom - y].map(|n| n.clamp(i32::MIN.into(), i32::MAX.into()) as i32);
    Ok(if width > 0 && height > 0 { Rect { x, y, width, height } } else { Rect::default() })
}
