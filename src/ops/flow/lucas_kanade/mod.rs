mod pyramid;
mod track;

use clvision_macros::{class, operator};

use super::flags::FlowFlag;
use crate::ops::check;
use crate::{Mat, Result, Size, TermCriteria};
pub use pyramid::build_optical_flow_pyramid;

#[derive(Clone, Debug)]
pub struct SparsePyrLkOpticalFlow {
    win_size: Size,
    max_level: i32,
    criteria: TermCriteria,
    flags: i32,
    min_eig_threshold: f64,
}

/// Follows points from one frame to the next with the pyramidal Lucas-Kanade method.
///
/// Each frame is an image, or a pyramid from `buildOpticalFlowPyramid`; a list of one matrix is an image. The images
/// are CV_8U, of one size, with 1 to 4 channels, and a view reads its parent. `prevPts` is a row or a column of
/// CV_32FC2, or two columns of CV_32FC1, and `nextPts` gets its shape. Each side of `winSize` is from 3 to 1024.
///
/// `status` is a CV_8U column with 1 for each point that was found. It is 0 if the window left the image, or if its
/// least eigenvalue for each pixel is under `minEigThreshold`. `err` is a CV_32F column with each window's mean
/// absolute difference, or 0 for a lost point. `flags` may have `OPTFLOW_USE_INITIAL_FLOW`, to start from `nextPts`,
/// and `OPTFLOW_LK_GET_MIN_EIGENVALS`, for that eigenvalue in `err`.
#[operator(
    name = "calcOpticalFlowPyrLK",
    one_or_many(prev_img, next_img),
    inout(next_pts),
    default(
        win_size = (21, 21),
        max_level = 3,
        criteria = (TermCriteria_COUNT | TermCriteria_EPS, 30, 0.01),
        flags = 0,
        min_eig_threshold = 1e-4
    )
)]
pub fn calc_optical_flow_pyr_lk(
    prev_img: &[Mat],
    next_img: &[Mat],
    prev_pts: &Mat,
    next_pts: &mut Mat,
    status: &mut Mat,
    err: Option<&mut Mat>,
    win_size: Size,
    max_level: i32,
    criteria: TermCriteria,
    flags: i32,
    min_eig_threshold: f64,
) -> Result<()> {
    sparse_pyr_lk_optical_flow_create(win_size, max_level, criteria, flags, min_eig_threshold)?
        .calc(prev_img, next_img, prev_pts, next_pts, status, err)
}

/// Makes a `SparsePyrLKOpticalFlow`. The parameters are those of `calcOpticalFlowPyrLK`.
#[operator(
    name = "SparsePyrLKOpticalFlow_create",
    default(
        win_size = (21, 21),
        max_level = 3,
        crit = (TermCriteria_COUNT | TermCriteria_EPS, 30, 0.01),
        flags = 0,
        min_eig_threshold = 1e-4
    )
)]
pub fn sparse_pyr_lk_optical_flow_create(
    win_size: Size,
    max_level: i32,
    crit: TermCriteria,
    flags: i32,
    min_eig_threshold: f64,
) -> Result<SparsePyrLkOpticalFlow> {
    SparsePyrLkOpticalFlow { win_size, max_level, criteria: crit, flags, min_eig_threshold }.checked()
}

impl SparsePyrLkOpticalFlow {
    fn checked(self) -> Result<Self> {
        pyramid::check_extent(self.win_size, self.max_level)?;
        check::number("the criteria's epsilon", self.criteria.epsilon)?;
        FlowFlag::check(self.flags, [FlowFlag::UseInitialFlow, FlowFlag::MinEigenvalues])?;
        check::number("minEigThreshold", self.min_eig_threshold)?;
        Ok(self)
    }

    fn replace(&mut self, changed: Self) -> Result<()> {
        *self = changed.checked()?;
        Ok(())
    }
}

/// The pyramidal Lucas-Kanade tracker, as an object that holds the parameters of `calcOpticalFlowPyrLK`.
#[class(name = "SparsePyrLKOpticalFlow")]
impl SparsePyrLkOpticalFlow {
    /// Follows points from one frame to the next, as `calcOpticalFlowPyrLK` does.
    #[operator(one_or_many(prev_img, next_img), inout(next_pts), default(err = None))]
    pub fn calc(
        &self,
        prev_img: &[Mat],
        next_img: &[Mat],
        prev_pts: &Mat,
        next_pts: &mut Mat,
        status: &mut Mat,
        err: Option<&mut Mat>,
    ) -> Result<()> {
        self.track([prev_img, next_img], prev_pts, [next_pts, status], err)
    }

    /// Sets the size of the window at each level.
    #[operator(getter = self.win_size)]
    pub fn set_win_size(&mut self, win_size: Size) -> Result<()> {
        self.replace(Self { win_size, ..*self })
    }

    /// Sets the coarsest level, where 0 is the frame itself.
    #[operator(getter = self.max_level)]
    pub fn set_max_level(&mut self, max_level: i32) -> Result<()> {
        self.replace(Self { max_level, ..*self })
    }

    /// Sets when the steps at a level end; there are at most 100.
    #[operator(getter = self.criteria)]
    pub fn set_term_criteria(&mut self, crit: TermCriteria) -> Result<()> {
        self.replace(Self { criteria: crit, ..*self })
    }

    /// Sets the flags.
    #[operator(getter = self.flags)]
    pub fn set_flags(&mut self, flags: i32) -> Result<()> {
        self.replace(Self { flags, ..*self })
    }

    /// Sets the least eigenvalue, for each pixel of a window, at which a point is followed.
    #[operator(getter = self.min_eig_threshold)]
    pub fn set_min_eig_threshold(&mut self, min_eig_threshold: f64) -> Result<()> {
        self.replace(Self { min_eig_threshold, ..*self })
    }
}
