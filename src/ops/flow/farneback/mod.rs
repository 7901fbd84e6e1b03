mod solve;

use clvision_macros::{class, operator};

use super::dense::MAX_ITERATIONS;
use super::flags::FlowFlag;
use crate::error::require;
use crate::ops::check::{self, within};
use crate::{Mat, Result};
use solve::MAX_RADIUS;

#[derive(Clone, Debug)]
pub struct FarnebackOpticalFlow {
    num_levels: i32,
    pyr_scale: f64,
    fast_pyramids: bool,
    win_size: i32,
    num_iters: i32,
    poly_n: i32,
    poly_sigma: f64,
    flags: i32,
}

/// Finds dense flow with Farneback's method: `flow` is CV_32FC2, and `prev` at (x, y) is `next` at (x, y) + `flow`.
///
/// The frames have one channel, one size with sides up to 32767, and one depth, which is not CV_16F. There are up to
/// `levels` coarser levels, each `pyr_scale` (between 0 and 1) of the one before, while their sides are 32 or more. At
/// each, a quadratic is fitted round every pixel, out to `poly_n` (1 to 255) pixels with the weights of a Gaussian of
/// `poly_sigma`. Then the flow is improved `iterations` times (at most 1000), from means over `winsize` (1 to 511).
///
/// `flags` may have `OPTFLOW_USE_INITIAL_FLOW`, to start from `flow`, and `OPTFLOW_FARNEBACK_GAUSSIAN`. A box with a
/// `winsize` of 1 is the pixel alone; OpenCV adds the first row and column to it.
#[operator(inout(flow), rename(pyr_scale = "pyr_scale", poly_n = "poly_n", poly_sigma = "poly_sigma"))]
pub fn calc_optical_flow_farneback(
    prev: &Mat,
    next: &Mat,
    flow: &mut Mat,
    pyr_scale: f64,
    levels: i32,
    winsize: i32,
    iterations: i32,
    poly_n: i32,
    poly_sigma: f64,
    flags: i32,
) -> Result<()> {
    let (num_levels, win_size, num_iters) = (levels, winsize, iterations);
    let method = FarnebackOpticalFlow {
        num_levels,
        pyr_scale,
        fast_pyramids: false,
        win_size,
        num_iters,
        poly_n,
        poly_sigma,
        flags,
    };
    let names = ["levels", "pyr_scale", "winsize", "iterations", "poly_n", "poly_sigma"];
    method.checked(names)?.solve(("prev", prev), ("next", next), flow)
}

/// Makes a `FarnebackOpticalFlow`. The parameters are those of `calcOpticalFlowFarneback`.
#[operator(
    name = "FarnebackOpticalFlow_create",
    default(
        num_levels = 5,
        pyr_scale = 0.5,
        fast_pyramids = false,
        win_size = 13,
        num_iters = 10,
        poly_n = 5,
        poly_sigma = 1.1,
        flags = 0
    )
)]
pub fn farneback_optical_flow_create(
    num_levels: i32,
    pyr_scale: f64,
    fast_pyramids: bool,
    win_size: i32,
    num_iters: i32,
    poly_n: i32,
    poly_sigma: f64,
    flags: i32,
) -> Result<FarnebackOpticalFlow> {
    FarnebackOpticalFlow { num_levels, pyr_scale, fast_pyramids, win_size, num_iters, poly_n, poly_sigma, flags }
        .checked(MEMBER_NAMES)
}

const MEMBER_NAMES: [&str; 6] = ["numLevels", "pyrScale", "winSize", "numIters", "polyN", "polySigma"];

impl FarnebackOpticalFlow {
    /// The function and the class spell the parameters differently.
    fn checked(self, [levels, scale, window, iterations, poly_n, poly_sigma]: [&str; 6]) -> Result<Self> {
        let Self { num_levels, pyr_scale, poly_sigma: sigma, .. } = self;
        check::not_negative(levels, num_levels)?;
        require!(pyr_scale > 0.0 && pyr_scale < 1.0, "{scale} is {pyr_scale}; it must be between 0 and 1");
        within(window, self.win_size, 1..=2 * MAX_RADIUS + 1)?;
        within(iterations, self.num_iters, 0..=MAX_ITERATIONS)?;
        within(poly_n, self.poly_n, 1..=MAX_RADIUS)?;
        // Under 0.1 a pixel's neighbours have no weight, and nothing can be fitted.
        require!(sigma <= 0.0 || sigma >= 0.1, "{poly_sigma} is {sigma}; it must be 0.1 or more, or 0 to derive it");
        FlowFlag::check(self.flags, [FlowFlag::UseInitialFlow, FlowFlag::GaussianWindow])?;
        Ok(self)
    }

    fn replace(&mut self, changed: Self) -> Result<()> {
        *self = changed.checked(MEMBER_NAMES)?;
        Ok(())
    }
}

/// Farneback's dense optical flow, as an object that holds the parameters of `calcOpticalFlowFarneback`.
#[class]
impl FarnebackOpticalFlow {
    /// Finds the flow from `I0` to `I1`, as `calcOpticalFlowFarneback` does.
    #[operator(inout(flow), rename(i0 = "I0", i1 = "I1"))]
    pub fn calc(&self, i0: &Mat, i1: &Mat, flow: &mut Mat) -> Result<()> {
        self.solve(("I0", i0), ("I1", i1), flow)
    }

    /// Sets the greatest number of coarser levels.
    #[operator(getter = self.num_levels)]
    pub fn set_num_levels(&mut self, num_levels: i32) -> Result<()> {
        self.replace(Self { num_levels, ..*self })
    }

    /// Sets the size of a level, as a part of the one before.
    #[operator(getter = self.pyr_scale)]
    pub fn set_pyr_scale(&mut self, pyr_scale: f64) -> Result<()> {
        self.replace(Self { pyr_scale, ..*self })
    }

    /// Sets the flag `fastPyramids`, which has no effect, as on OpenCV's CPU.
    #[operator(getter = self.fast_pyramids)]
    pub fn set_fast_pyramids(&mut self, fast_pyramids: bool) -> Result<()> {
        self.replace(Self { fast_pyramids, ..*self })
    }

    /// Sets the side of the averaging window.
    #[operator(getter = self.win_size)]
    pub fn set_win_size(&mut self, win_size: i32) -> Result<()> {
        self.replace(Self { win_size, ..*self })
    }

    /// Sets the number of iterations at each level.
    #[operator(getter = self.num_iters)]
    pub fn set_num_iters(&mut self, num_iters: i32) -> Result<()> {
        self.replace(Self { num_iters, ..*self })
    }

    /// Sets the radius of the pixels to which a quadratic is fitted.
    #[operator(getter = self.poly_n)]
    pub fn set_poly_n(&mut self, poly_n: i32) -> Result<()> {
        self.replace(Self { poly_n, ..*self })
    }

    /// Sets the deviation of the Gaussian that weights a fit.
    #[operator(getter = self.poly_sigma)]
    pub fn set_poly_sigma(&mut self, poly_sigma: f64) -> Result<()> {
        self.replace(Self { poly_sigma, ..*self })
    }

    /// Sets the flags.
    #[operator(getter = self.flags)]
    pub fn set_flags(&mut self, flags: i32) -> Result<()> {
        self.replace(Self { flags, ..*self })
    }

    /// Does nothing, since the object keeps no memory between calls.
    #[operator]
    pub fn collect_garbage(&self) -> Result<()> {
        Ok(())
    }
}
