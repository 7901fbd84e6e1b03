use clvision_macros::{class, operator};

use super::model::{DEFAULT_HISTORY, Frame, Model, Planes, Shadows, non_negative};
use crate::ops::check;
use crate::runtime::{Arguments, Source, source};
use crate::{Depth, Mat, Result};

static MOG2: Source = source!("ops/background/frame.cl", "ops/background/mog2.cl");

const DEPTHS: &[Depth] = &[Depth::U8, Depth::S8, Depth::U16, Depth::S16, Depth::S32, Depth::F32, Depth::F64];

pub struct Mog2 {
    history: i32,
    mixtures: i32,
    var_threshold: f32,
    var_threshold_gen: f32,
    background_ratio: f32,
    var_init: f32,
    var_min: f32,
    var_max: f32,
    complexity_reduction: f32,
    shadows: Shadows,
    model: Option<Model>,
}

/// Makes a `BackgroundSubtractorMOG2`. A `history` or `varThreshold` of 0 or less stands for the default.
#[operator(
    name = "createBackgroundSubtractorMOG2",
    default(history = 500, var_threshold = 16.0, detect_shadows = true)
)]
pub fn create_background_subtractor_mog2(history: i32, var_threshold: f64, detect_shadows: bool) -> Result<Mog2> {
    Ok(Mog2 {
        history: if history > 0 { history } else { DEFAULT_HISTORY },
        mixtures: 5,
        var_threshold: if check::number("varThreshold", var_threshold)? > 0.0 { var_threshold as f32 } else { 16.0 },
        var_threshold_gen: 9.0,
        background_ratio: 0.9,
        var_init: 15.0,
        var_min: 4.0,
        var_max: 75.0,
        complexity_reduction: 0.05,
        shadows: Shadows::new(detect_shadows),
        model: None,
    })
}

/// Models each pixel's background as a mixture of Gaussians, and adapts their number.
#[class(name = "BackgroundSubtractorMOG2", cpp_base = "BackgroundSubtractor")]
impl Mog2 {
    /// Learns a frame, and makes `fgmask` CV_8UC1: 0 for background, 255 for foreground, or the shadows' label.
    ///
    /// Frames have any channels and any depth but CV_16F, and all have one size and type. A `learningRate` of 0
    /// learns nothing, 1 starts a new model, and a negative one falls from 1/2 to `1 / history`. The model holds under
    /// 2^32 modes.
    #[operator(default(learning_rate = -1.0))]
    pub fn apply(&mut self, image: &Mat, fgmask: &mut Mat, learning_rate: f64) -> Result<()> {
        self.apply_with_known_foreground(image, &Mat::default(), fgmask, learning_rate)
    }

    /// The same, but pixels where the CV_8UC1 `knownForegroundMask` is not 0 are foreground and are not learnt.
    #[operator(
        name = "apply",
        default(learning_rate = -1.0),
        python_when = "_m.has_matrix_before_output(args, 1, kwargs, 'knownForegroundMask')"
    )]
    pub fn apply_with_known_foreground(
        &mut self,
        image: &Mat,
        known_foreground_mask: &Mat,
        fgmask: &mut Mat,
        learning_rate: f64,
    ) -> Result<()> {
        let frame = Frame::checked(image, DEPTHS, known_foreground_mask, learning_rate)?;
        let modes = |floats: usize| Planes { count: self.mixtures as usize, bytes: 4 * floats, are_cleared: false };
        let planes = [Planes { count: 1, bytes: 1, are_cleared: true }, modes(1), modes(image.channels() + 1)];
        let prunings = [self.complexity_reduction, (frame.rate * f64::from(self.complexity_reduction)) as f32];
        let (least, greatest) = (self.var_min.min(self.var_max), self.var_min.max(self.var_max));
        let floats =
            [self.var_threshold, self.var_threshold_gen, self.background_ratio, self.var_init, least, greatest];
        let mut settings = Arguments::new();
        settings.value(floats).value(self.shadows.words()).value(self.mixtures);
        let model = Model::for_frame(&mut self.model, &frame, &MOG2, &planes)?;
        model.update(&frame, self.history, Arguments::new().value(prunings), &settings, fgmask)
    }

    /// The weighted mean of each pixel's background modes, in the frames' type. It is empty before the first frame.
    #[operator]
    pub fn get_background_image(&self, background_image: &mut Mat) -> Result<()> {
        Model::background(self.model.as_ref(), self.background_ratio, background_image)
    }

    /// Sets the number of frames that the automatic learning rate comes to remember.
    #[operator(getter = self.history)]
    pub fn set_history(&mut self, history: i32) -> Result<()> {
        self.history = check::within("history", history, 1..=i32::MAX)?;
        Ok(())
    }

    /// Sets whether shadows get a label of their own.
    #[operator(getter = self.shadows.are_detected)]
    pub fn set_detect_shadows(&mut self, detect_shadows: bool) -> Result<()> {
        self.shadows.are_detected = detect_shadows;
        Ok(())
    }

    /// Sets the label of a shadow.
    #[operator(getter = self.shadows.value)]
    pub fn set_shadow_value(&mut self, value: i32) -> Result<()> {
        self.shadows.value = check::within("value", value, 0..=255)?;
        Ok(())
    }

    /// Sets the least part of the background's brightness that a shadow has.
    #[operator(getter = self.shadows.threshold as f64)]
    pub fn set_shadow_threshold(&mut self, threshold: f64) -> Result<()> {
        self.shadows.threshold = non_negative("threshold", threshold)?;
        Ok(())
    }

    /// Sets the most modes that a pixel has. It is 1 to 255, and a change starts a new model.
    #[operator(getter = self.mixtures)]
    pub fn set_n_mixtures(&mut self, nmixtures: i32) -> Result<()> {
        if check::within("nmixtures", nmixtures, 1..=255)? != self.mixtures {
            (self.mixtures, self.model) = (nmixtures, None);
        }
        Ok(())
    }

    /// Sets the weight of the modes that make up the background.
    #[operator(getter = self.background_ratio as f64)]
    pub fn set_background_ratio(&mut self, ratio: f64) -> Result<()> {
        self.background_ratio = non_negative("ratio", ratio)?;
        Ok(())
    }

    /// Sets the squared distance, in variances, within which a pixel is background.
    #[operator(getter = self.var_threshold as f64)]
    pub fn set_var_threshold(&mut self, var_threshold: f64) -> Result<()> {
        self.var_threshold = non_negative("varThreshold", var_threshold)?;
        Ok(())
    }

    /// Sets the squared distance, in variances, within which a pixel joins a mode.
    #[operator(getter = self.var_threshold_gen as f64)]
    pub fn set_var_threshold_gen(&mut self, var_threshold_gen: f64) -> Result<()> {
        self.var_threshold_gen = non_negative("varThresholdGen", var_threshold_gen)?;
        Ok(())
    }

    /// Sets the variance of a new mode.
    #[operator(getter = self.var_init as f64)]
    pub fn set_var_init(&mut self, var_init: f64) -> Result<()> {
        self.var_init = non_negative("varInit", var_init)?;
        Ok(())
    }

    /// Sets the least variance of a mode.
    #[operator(getter = self.var_min as f64)]
    pub fn set_var_min(&mut self, var_min: f64) -> Result<()> {
        self.var_min = non_negative("varMin", var_min)?;
        Ok(())
    }

    /// Sets the greatest variance of a mode.
    #[operator(getter = self.var_max as f64)]
    pub fn set_var_max(&mut self, var_max: f64) -> Result<()> {
        self.var_max = non_negative("varMax", var_max)?;
        Ok(())
    }

    /// Sets the part of the frames that a mode must match to last.
    #[operator(getter = self.complexity_reduction as f64)]
    pub fn set_complexity_reduction_threshold(&mut self, ct: f64) -> Result<()> {
        self.complexity_reduction = non_negative("ct", ct)?;
        Ok(())
    }
}
