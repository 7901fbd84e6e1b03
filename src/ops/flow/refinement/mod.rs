mod solve;

use std::ops::RangeInclusive;

use clvision_macros::{class, operator};

use super::dense::{MAX_ITERATIONS, check_flow, check_frames};
use crate::engine::copy::copy;
use crate::ops::check::within;
use crate::ops::{merge, split};
use crate::{Depth, Mat, Result};

/// Within these, the equations stay finite in floats.
const WEIGHTS: RangeInclusive<f32> = 0.0..=1e9;
const EPSILONS: RangeInclusive<f32> = 1e-9..=1e9;

const FRAME_DEPTHS: &[Depth] = &[Depth::U8, Depth::F32];

#[derive(Clone, Debug)]
pub struct VariationalRefinement {
    fixed_point_iterations: i32,
    sor_iterations: i32,
    omega: f32,
    alpha: f32,
    delta: f32,
    gamma: f32,
    epsilon: f32,
}

/// Makes a `VariationalRefinement` with 5 iterations of 5 sweeps, omega 1.6, alpha 20, delta 5, gamma 10 and epsilon
/// 0.001.
#[operator(name = "VariationalRefinement_create")]
pub fn variational_refinement_create() -> Result<VariationalRefinement> {
    Ok(VariationalRefinement {
        fixed_point_iterations: 5,
        sor_iterations: 5,
        omega: 1.6,
        alpha: 20.0,
        delta: 5.0,
        gamma: 10.0,
        epsilon: 0.001,
    })
}

/// Improves a dense flow that is nearly right, so that it is smooth and keeps the frames' colours and gradients.
#[class]
impl VariationalRefinement {
    /// Refines `flow`, which is CV_32FC2 and leads from `I0` to `I1`.
    ///
    /// The frames are both CV_8UC1 or both CV_32FC1, of the flow's size. A side is at most 32767.
    #[operator(inout(flow), rename(i0 = "I0", i1 = "I1"))]
    pub fn calc(&self, i0: &Mat, i1: &Mat, flow: &mut Mat) -> Result<()> {
        check_frames(("I0", i0), ("I1", i1), FRAME_DEPTHS)?;
        check_flow(("flow", flow), 2, ("I0", i0))?;
        copy(&self.refined(i0, i1, flow)?, flow, None)
    }

    /// The same as `calc`, for a flow in two CV_32FC1 components.
    #[operator(
        name = "calcUV",
        inout(flow_u, flow_v),
        rename(i0 = "I0", i1 = "I1", flow_u = "flow_u", flow_v = "flow_v")
    )]
    pub fn calc_uv(&self, i0: &Mat, i1: &Mat, flow_u: &mut Mat, flow_v: &mut Mat) -> Result<()> {
        check_frames(("I0", i0), ("I1", i1), FRAME_DEPTHS)?;
        check_flow(("flow_u", flow_u), 1, ("I0", i0))?;
        check_flow(("flow_v", flow_v), 1, ("I0", i0))?;
        let (mut components, mut flow) = (vec![flow_u.clone(), flow_v.clone()], Mat::default());
        merge(&components, &mut flow)?;
        split(&self.refined(i0, i1, &flow)?, &mut components)
    }

    /// Sets the number of times that the weights are found anew, at most 1000.
    #[operator(getter = self.fixed_point_iterations)]
    pub fn set_fixed_point_iterations(&mut self, val: i32) -> Result<()> {
        self.fixed_point_iterations = within("fixedPointIterations", val, 0..=MAX_ITERATIONS)?;
        Ok(())
    }

    /// Sets the number of sweeps of over-relaxation with each set of weights, at most 1000.
    #[operator(getter = self.sor_iterations)]
    pub fn set_sor_iterations(&mut self, val: i32) -> Result<()> {
        self.sor_iterations = within("sorIterations", val, 0..=MAX_ITERATIONS)?;
        Ok(())
    }

    /// Sets the factor of over-relaxation, from 0 to 2.
    #[operator(getter = self.omega)]
    pub fn set_omega(&mut self, val: f32) -> Result<()> {
        self.omega = within("omega", val, 0.0..=2.0)?;
        Ok(())
    }

    /// Sets the weight of smoothness, from 0 to 1e9.
    #[operator(getter = self.alpha)]
    pub fn set_alpha(&mut self, val: f32) -> Result<()> {
        self.alpha = within("alpha", val, WEIGHTS)?;
        Ok(())
    }

    /// Sets the weight of constant colour, from 0 to 1e9.
    #[operator(getter = self.delta)]
    pub fn set_delta(&mut self, val: f32) -> Result<()> {
        self.delta = within("delta", val, WEIGHTS)?;
        Ok(())
    }

    /// Sets the weight of constant gradients, from 0 to 1e9.
    #[operator(getter = self.gamma)]
    pub fn set_gamma(&mut self, val: f32) -> Result<()> {
        self.gamma = within("gamma", val, WEIGHTS)?;
        Ok(())
    }

    /// Sets the error below which the robust penalty is quadratic, from 1e-9 to 1e9.
    #[operator(getter = self.epsilon)]
    pub fn set_epsilon(&mut self, val: f32) -> Result<()> {
        self.epsilon = within("epsilon", val, EPSILONS)?;
        Ok(())
    }

    /// Does nothing, since the object keeps no memory between calls.
    #[operator]
    pub fn collect_garbage(&self) -> Result<()> {
        Ok(())
    }
}
