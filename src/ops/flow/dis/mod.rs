mod solve;

use clvision_macros::{Constants, class, operator};

use super::dense::{MAX_ITERATIONS, check_frames};
use super::{VariationalRefinement, variational_refinement_create};
use crate::ops::check::within;
use crate::{Depth, Mat, Result};

/// Past the level at which any frame is one pixel.
const MAX_SCALE: i32 = 30;
/// A patch lives in registers.
const MAX_PATCH: i32 = 32;

/// The settings of a `DISOpticalFlow`, from the fastest to the most accurate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Constants)]
pub enum DisPreset {
    #[cv(DISOpticalFlow_PRESET_ULTRAFAST, DISOPTICAL_FLOW_PRESET_ULTRAFAST)]
    Ultrafast = 0,
    #[cv(DISOpticalFlow_PRESET_FAST, DISOPTICAL_FLOW_PRESET_FAST)]
    Fast = 1,
    #[cv(DISOpticalFlow_PRESET_MEDIUM, DISOPTICAL_FLOW_PRESET_MEDIUM)]
    Medium = 2,
}

#[derive(Clone, Debug)]
pub struct DisOpticalFlow {
    finest_scale: i32,
    coarsest_scale: i32,
    patch_size: i32,
    patch_stride: i32,
    gradient_descent_iterations: i32,
    use_mean_normalization: bool,
    use_spatial_propagation: bool,
    refinement: VariationalRefinement,
}

/// Makes a `DISOpticalFlow` with the settings of a preset.
#[operator(name = "DISOpticalFlow_create", default(preset = DISOpticalFlow_PRESET_FAST))]
pub fn dis_optical_flow_create(preset: DisPreset) -> Result<DisOpticalFlow> {
    let (finest_scale, patch_stride, gradient_descent_iterations, refinements) = match preset {
        DisPreset::Ultrafast => (2, 4, 12, 0),
        DisPreset::Fast => (2, 4, 16, 5),
        DisPreset::Medium => (1, 3, 25, 5),
    };
    let mut refinement = variational_refinement_create()?;
    refinement.set_fixed_point_iterations(refinements)?;
    refinement.set_epsilon(0.01)?;
    Ok(DisOpticalFlow {
        finest_scale,
        coarsest_scale: -1,
        patch_size: 8,
        patch_stride,
        gradient_descent_iterations,
        use_mean_normalization: true,
        use_spatial_propagation: true,
        refinement,
    })
}

/// Dense optical flow by inverse search of patches (Kroeger, Timofte, Dai and Van Gool, 2016).
#[class(name = "DISOpticalFlow")]
impl DisOpticalFlow {
    /// Finds the flow from `I0` to `I1`, as CV_32FC2. If `flow` has that type and their size already, it is tried too.
    ///
    /// The frames are CV_8UC1 and of one size, with sides from a patch's up to 32767. If they are too small for the
    /// finest scale, the call picks scales and a patch as OpenCV does, but the object keeps its own. On a GPU, flow
    /// passes from patch to patch over shorter distances than in OpenCV, which changes a few pixels.
    #[operator(inout(flow), rename(i0 = "I0", i1 = "I1"))]
    pub fn calc(&self, i0: &Mat, i1: &Mat, flow: &mut Mat) -> Result<()> {
        check_frames(("I0", i0), ("I1", i1), &[Depth::U8])?;
        self.solve(i0, i1, flow)
    }

    /// Sets the last level that is searched, where 0 is the frame itself.
    #[operator(getter = self.finest_scale)]
    pub fn set_finest_scale(&mut self, val: i32) -> Result<()> {
        self.finest_scale = within("finestScale", val, 0..=MAX_SCALE)?;
        Ok(())
    }

    /// Sets the coarsest level that may be searched, or -1 for no limit.
    #[operator(getter = self.coarsest_scale)]
    pub fn set_coarsest_scale(&mut self, val: i32) -> Result<()> {
        self.coarsest_scale = within("coarsestScale", val, -1..=MAX_SCALE)?;
        Ok(())
    }

    /// Sets the side of a patch, from 2 to 32. Each size compiles a program.
    #[operator(getter = self.patch_size)]
    pub fn set_patch_size(&mut self, val: i32) -> Result<()> {
        self.patch_size = within("patchSize", val, 2..=MAX_PATCH)?;
        Ok(())
    }

    /// Sets the distance between patches, which at a call must not exceed their side.
    #[operator(getter = self.patch_stride)]
    pub fn set_patch_stride(&mut self, val: i32) -> Result<()> {
        self.patch_stride = within("patchStride", val, 1..=MAX_PATCH)?;
        Ok(())
    }

    /// Sets the greatest number of steps of a patch at each level, at most 1000.
    #[operator(getter = self.gradient_descent_iterations)]
    pub fn set_gradient_descent_iterations(&mut self, val: i32) -> Result<()> {
        self.gradient_descent_iterations = within("gradientDescentIterations", val, 0..=MAX_ITERATIONS)?;
        Ok(())
    }

    /// Sets whether patches are compared without their means, which withstands changes of light.
    #[operator(getter = self.use_mean_normalization)]
    pub fn set_use_mean_normalization(&mut self, val: bool) -> Result<()> {
        self.use_mean_normalization = val;
        Ok(())
    }

    /// Sets whether a patch tries the flow of its neighbours.
    #[operator(getter = self.use_spatial_propagation)]
    pub fn set_use_spatial_propagation(&mut self, val: bool) -> Result<()> {
        self.use_spatial_propagation = val;
        Ok(())
    }

    /// Sets the number of iterations of `VariationalRefinement` at each level; 0 skips it.
    #[operator(getter = self.refinement.get_fixed_point_iterations()?)]
    pub fn set_variational_refinement_iterations(&mut self, val: i32) -> Result<()> {
        self.refinement.set_fixed_point_iterations(val)
    }

    /// Sets the refinement's weight of smoothness.
    #[operator(getter = self.refinement.get_alpha()?)]
    pub fn set_variational_refinement_alpha(&mut self, val: f32) -> Result<()> {
        self.refinement.set_alpha(val)
    }

    /// Sets the refinement's weight of constant colour.
    #[operator(getter = self.refinement.get_delta()?)]
    pub fn set_variational_refinement_delta(&mut self, val: f32) -> Result<()> {
        self.refinement.set_delta(val)
    }

    /// Sets the refinement's weight of constant gradients.
    #[operator(getter = self.refinement.get_gamma()?)]
    pub fn set_variational_refinement_gamma(&mut self, val: f32) -> Result<()> {
        self.refinement.set_gamma(val)
    }

    /// Sets the refinement's error below which its penalty is quadratic.
    #[operator(getter = self.refinement.get_epsilon()?)]
    pub fn set_variational_refinement_epsilon(&mut self, val: f32) -> Result<()> {
        self.refinement.set_epsilon(val)
    }

    /// Does nothing, since the object keeps no memory between calls.
    #[operator]
    pub fn collect_garbage(&self) -> Result<()> {
        Ok(())
    }
}
