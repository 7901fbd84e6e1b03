use clvision_macros::{Constants, class, operator};

use super::keypoints::{Keypoints, gray_input};
use crate::engine::numeric::Numeric;
use crate::engine::select::{Marks, key_list, padded_image};
use crate::engine::stencil::{Block, Scale, Stencil};
use crate::engine::window::{Arithmetic, Form, Window};
use crate::runtime::{Arguments, Context, DeviceClass, Source, Tunable, source};
use crate::{Border, BorderMode, Depth, KeyPoint, Mat, Result};

static SCORE: Source = source!("ops/feature/fast/score.cl");
static LIST: Source = source!(
    "engine/select/non_zero.cl",
    "ops/feature/keypoint.cl",
    "ops/feature/fast/peaks.cl",
    "ops/feature/fast/list.cl"
);

static BLOCK: Block = Block {
    elements: Tunable::new("fast.elements", 4),
    rows: Tunable::new("fast.rows", 2),
    cpu_rows: Tunable::new("fast.cpu_rows", 1),
};
static RUN: Tunable = Tunable::new("fast.run", 16);

/// How many pixels in a row, of how many on a circle, must differ from a corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Constants)]
pub enum FastType {
    #[cv(FastFeatureDetector_TYPE_5_8, FAST_FEATURE_DETECTOR_TYPE_5_8)]
    FiveOfEight = 0,
    #[cv(FastFeatureDetector_TYPE_7_12, FAST_FEATURE_DETECTOR_TYPE_7_12)]
    SevenOfTwelve = 1,
    #[cv(FastFeatureDetector_TYPE_9_16, FAST_FEATURE_DETECTOR_TYPE_9_16)]
    NineOfSixteen = 2,
}

/// Lists the FAST corners of an image, as `FastFeatureDetector` does.
#[operator(
    name = "FAST",
    default(nonmax_suppression = true, kind = FastFeatureDetector_TYPE_9_16),
    rename(kind = "type")
)]
pub fn fast(
    image: &Mat,
    keypoints: &mut Vec<KeyPoint>,
    threshold: i32,
    nonmax_suppression: bool,
    kind: FastType,
) -> Result<()> {
    fast_feature_detector_create(threshold, nonmax_suppression, kind)?.detect(image, keypoints, None)
}

#[derive(Clone, Debug)]
pub struct FastFeatureDetector {
    threshold: i32,
    nonmax_suppression: bool,
    kind: FastType,
}

/// Makes a `FastFeatureDetector`.
#[operator(
    name = "FastFeatureDetector_create",
    default(threshold = 10, nonmax_suppression = true, kind = FastFeatureDetector_TYPE_9_16),
    rename(kind = "type")
)]
pub fn fast_feature_detector_create(
    threshold: i32,
    nonmax_suppression: bool,
    kind: FastType,
) -> Result<FastFeatureDetector> {
    Ok(FastFeatureDetector { threshold, nonmax_suppression, kind })
}

/// Finds FAST corners: pixels that are brighter or darker, by more than a threshold, than most of a circle round them.
#[class(name = "FastFeatureDetector", cpp_base = "Feature2D")]
impl FastFeatureDetector {
    /// Lists all the corners of a CV_8U image, gray, BGR or BGRA, in row order; with `mask`, those where it is not 0.
    ///
    /// A corner's size is 7 and its angle -1. Its response is the greatest threshold that it passes, or 0 without
    /// suppression.
    #[operator(default(mask = None))]
    pub fn detect(&self, image: &Mat, keypoints: &mut Vec<KeyPoint>, mask: Option<&Mat>) -> Result<()> {
        let (packed, x_bits) = (self.list(image, mask, true)?, image.cols().next_power_of_two().ilog2());
        let mut corners = vec![[0u32; 2]; packed.rows()];
        packed.download(&mut corners, 0)?;
        let keypoint = |&[place, response]: &[u32; 2]| {
            let (x, y, response) = ((place % (1 << x_bits)) as f32, (place >> x_bits) as f32, response as f32);
            KeyPoint { x, y, size: 7.0, angle: -1.0, response, octave: 0, class_id: -1 }
        };
        *keypoints = corners.iter().map(keypoint).collect();
        Ok(())
    }

    /// As `detect`, but the keypoints stay on the device, and the call waits only for their number.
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
        Keypoints(self.list(image, mask, false)?).deliver(points, attributes)
    }

    /// Sets the difference that the circle's pixels must exceed. It acts as if clamped to 0 to 255.
    #[operator(getter = self.threshold)]
    pub fn set_threshold(&mut self, threshold: i32) -> Result<()> {
        self.threshold = threshold;
        Ok(())
    }

    /// Sets whether a corner's response must exceed those of its eight neighbours.
    #[operator(getter = self.nonmax_suppression)]
    pub fn set_nonmax_suppression(&mut self, f: bool) -> Result<()> {
        self.nonmax_suppression = f;
        Ok(())
    }

    /// Sets the circle: `TYPE_9_16`, `TYPE_7_12` or `TYPE_5_8`.
    #[operator(rename(kind = "type"), getter = self.kind as i32)]
    pub fn set_type(&mut self, kind: FastType) -> Result<()> {
        self.kind = kind;
        Ok(())
    }

    /// "Feature2D.FastFeatureDetector"
    #[operator]
    pub fn get_default_name(&self) -> Result<String> {
        Ok("Feature2D.FastFeatureDetector".to_owned())
    }

    /// The rows of `fast/list.cl`. Packed ones are a third of the size.
    fn list(&self, image: &Mat, mask: Option<&Mat>, is_packed: bool) -> Result<Mat> {
        let Some((gray, mask)) = gray_input(image, mask)? else { return Ok(Mat::default()) };
        let (context, size, mut arguments) = (gray.context()?, [gray.rows(), gray.cols()], Arguments::new());
        let mut scores = padded_image(context, size, Depth::U8)?;
        score(&gray, &mut scores, self.threshold, self.kind)?;
        arguments.input(&scores).input(mask.unwrap_or(&Mat::default())).size_of(&gray);
        arguments.value(i32::from(self.nonmax_suppression)).value(i32::from(is_packed));
        let corners = mark_corners(context, &LIST, arguments, size)?;
        let count = corners.count()?;
        let list = if is_packed { key_list(context, count)? } else { Keypoints::allocate(context, count)?.0 };
        corners.list(&list)?;
        Ok(list)
    }
}

/// Writes the scores of `fast/score.cl`.
pub(super) fn score(gray: &Mat, scores: &mut Mat, threshold: i32, kind: FastType) -> Result<()> {
    Stencil {
        function: Arithmetic::of(&SCORE),
        work: Numeric::UChar,
        form: Form::Ranked,
        window: Window::centred([3 + 2 * kind as usize; 2], Border { mode: BorderMode::Replicate, isolated: true }),
        scale: Scale::Same,
        block: &BLOCK,
        parameters: &threshold.clamp(0, 255).to_ne_bytes(),
    }
    .apply(gray, scores, gray.sizes(), Depth::U8)
}

/// Runs a formula that calls `corner_marks` of `fast/peaks.cl`.
pub(super) fn mark_corners(
    context: &Context,
    formula: &'static Source,
    arguments: Arguments,
    size: [usize; 2],
) -> Result<Marks> {
    let run = if context.class() == DeviceClass::Gpu { RUN.get() } else { 32 };
    Marks::find(context, formula, [("T", "uchar")], arguments, size, run)
}
