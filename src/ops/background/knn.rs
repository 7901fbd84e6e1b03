use clvision_macros::{class, operator};

use super::model::{DEFAULT_HISTORY, Frame, Model, Planes, Shadows, non_negative};
use crate::ops::check;
use crate::runtime::{Arguments, Source, source};
use crate::{Depth, Mat, Result};

static KNN: Source = source!("ops/background/frame.cl", "ops/background/knn.cl");

/// A pixel keeps recent, older and oldest samples.
const RINGS: usize = 3;

pub struct Knn {
    history: i32,
    ring_length: i32,
    neighbours: i32,
    dist2_threshold: f32,
    shadows: Shadows,
    model: Option<Model>,
}

/// Makes a `BackgroundSubtractorKNN`. A `history` or `dist2Threshold` of 0 or less stands for the default.
#[operator(
    name = "createBackgroundSubtractorKNN",
    default(history = 500, dist2_threshold = 400.0, detect_shadows = true)
)]
pub fn create_background_subtractor_knn(history: i32, dist2_threshold: f64, detect_shadows: bool) -> Result<Knn> {
    Ok(Knn {
        history: if history > 0 { history } else { DEFAULT_HISTORY },
        ring_length: 7,
        neighbours: 2,
        dist2_threshold: if check::number("dist2Threshold", dist2_threshold)? > 0.0 {
            dist2_threshold as f32
        } else {
            400.0
        },
        shadows: Shadows::new(detect_shadows),
        model: None,
    })
}

/// Models each pixel's background by samples of its past: it is background if enough of them are near.
///
/// Samples are taken at pseudo-random moments. They are the same on every run, but are not OpenCV's.
#[class(name = "BackgroundSubtractorKNN", cpp_base = "BackgroundSubtractor")]
impl Knn {
    /// Learns a frame, and makes `fgmask` CV_8UC1: 0 for background, 255 for foreground, or the shadows' label.
    ///
    /// Frames are CV_8U with any number of channels, and all of one size and type. A `learningRate` of 0
    /// learns nothing, 1 starts a new model, and a negative one falls from 1/2 to `1 / history`. The model holds under
    /// 2^32 samples.
    #[operator(default(learning_rate = -1.0))]
    pub fn apply(&mut self, image: &Mat, fgmask: &mut Mat, learning_rate: f64) -> Result<()> {
        self.apply_with_known_foreground(image, &Mat::default(), fgmask, learning_rate)
    }

    /// The same, but pixels where the CV_8UC1 `knownForegroundMask` is not 0 are foreground. As in OpenCV, they are
    /// still learnt.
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
        let frame = Frame::checked(image, &[Depth::U8], known_foreground_mask, learning_rate)?;
        let cursors = Planes { count: RINGS, bytes: 1, are_cleared: true };
        let samples =
            Planes { count: RINGS * self.ring_length as usize, bytes: image.channels() + 1, are_cleared: true };
        let mut settings = Arguments::new();
        settings.value(self.dist2_threshold).value(self.shadows.words()).value(self.ring_length).value(self.neighbours);
        let model = Model::for_frame(&mut self.model, &frame, &KNN, &[cursors, samples])?;
        model.update(&frame, self.history, Arguments::new().value(self.ring_length), &settings, fgmask)
    }

    /// A sample of each pixel's background, or black where there is none yet. It is empty before the first frame.
    #[operator]
    pub fn get_background_image(&self, background_image: &mut Mat) -> Result<()> {
        Model::background(self.model.as_ref(), self.ring_length, background_image)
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

    /// Sets the number of samples of each of the three ages. It is 1 to 255, and a change starts a new model.
    #[operator(rename(count = "_nN"), getter = self.ring_length)]
    pub fn set_n_samples(&mut self, count: i32) -> Result<()> {
        if check::within("_nN", count, 1..=255)? != self.ring_length {
            (self.ring_length, self.model) = (count, None);
        }
        Ok(())
    }

    /// Sets how many samples must be near a pixel of the background.
    #[operator(name = "setkNNSamples", rename(count = "_nkNN"), getter = self.neighbours)]
    pub fn set_knn_samples(&mut self, count: i32) -> Result<()> {
        self.neighbours = check::within("_nkNN", count, 1..=i32::MAX)?;
        Ok(())
    }

    /// Sets the squared distance within which a sample is near.
    #[operator(getter = self.dist2_threshold as f64)]
    pub fn set_dist2_threshold(&mut self, dist2_threshold: f64) -> Result<()> {
        self.dist2_threshold = non_negative("dist2Threshold", dist2_threshold)?;
        Ok(())
    }
}
