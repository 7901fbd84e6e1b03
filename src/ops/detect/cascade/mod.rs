mod model;
mod scan;
mod tables;

use std::path::Path;
use std::sync::Arc;

use clvision_macros::{Constants, class, operator};

use self::model::Model;
use self::tables::Cascade;
use super::grouping::{DETECTORS_EPS, Detection, Mean, clipped, group};
use super::{pyramid, storage};
use crate::error::{error, require};
use crate::ops::check;
use crate::ops::color::as_gray;
use crate::{Depth, Mat, Rect, Result, Size};

/// The flags of `detectMultiScale`. As in OpenCV 4, they have no effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Constants)]
pub enum CascadeFlag {
    #[cv(CASCADE_DO_CANNY_PRUNING)]
    DoCannyPruning = 1,
    #[cv(CASCADE_SCALE_IMAGE)]
    ScaleImage = 2,
    #[cv(CASCADE_FIND_BIGGEST_OBJECT)]
    FindBiggestObject = 4,
    #[cv(CASCADE_DO_ROUGH_SEARCH)]
    DoRoughSearch = 8,
}

#[derive(Clone, Default)]
pub struct CascadeClassifier {
    cascade: Option<Arc<Cascade>>,
}

/// Makes a classifier with no model yet.
#[operator(name = "CascadeClassifier", constructor)]
pub fn create_cascade_classifier() -> Result<CascadeClassifier> {
    Ok(CascadeClassifier::default())
}

/// Makes a classifier from a model file, as `load` does.
#[operator(name = "CascadeClassifier", constructor)]
pub fn load_cascade_classifier(filename: &Path) -> Result<CascadeClassifier> {
    let mut classifier = CascadeClassifier::default();
    classifier.load(filename)?;
    Ok(classifier)
}

/// Finds objects with a trained cascade of Haar or LBP features.
#[class]
impl CascadeClassifier {
    /// Loads a cascade in OpenCV's current or old format, as XML, YAML or JSON, and returns true.
    ///
    /// A missing or faulty file is an error that names the line and the cause, and keeps the model as it was. A file
    /// may have 32 MiB and 1,048,576 elements, nested 32 deep. The window's sides are 3 to 256.
    #[operator]
    pub fn load(&mut self, filename: &Path) -> Result<bool> {
        self.cascade = Some(Arc::new(Cascade::new(storage::read_file(filename, Model::read)?)));
        Ok(true)
    }

    /// The same for a file's contents.
    #[operator]
    pub fn load_from_memory(&mut self, contents: &[u8]) -> Result<bool> {
        self.cascade = Some(Arc::new(Cascade::new(storage::read_bytes("contents", contents, Model::read)?)));
        Ok(true)
    }

    /// Whether no model is loaded.
    #[operator]
    pub fn empty(&self) -> Result<bool> {
        Ok(self.cascade.is_none())
    }

    /// The size of the least object that the model can find.
    #[operator]
    pub fn get_original_window_size(&self) -> Result<Size> {
        let [width, height] = self.loaded()?.model.window;
        Ok(Size { width, height })
    }

    /// 0 for Haar features and 1 for LBP.
    #[operator]
    pub fn get_feature_type(&self) -> Result<i32> {
        Ok(self.loaded()?.model.is_lbp.into())
    }

    /// Finds the objects in a CV_8U image, which is gray, BGR or BGRA and has at most 2^28 pixels.
    ///
    /// The window grows by `scaleFactor`, in at most 10,000 steps, from `minSize` to `maxSize`; a `maxSize` of 0 is no
    /// limit. An object needs more than `minNeighbors` similar windows, and 0 gives every window. `flags` has no
    /// effect. The call waits for the device, and the host groups the windows. Their order is the same on every run.
    #[operator(default(scale_factor = 1.1, min_neighbors = 3, flags = 0, min_size = (0, 0), max_size = (0, 0)))]
    pub fn detect_multi_scale(
        &self,
        image: &Mat,
        objects: &mut Vec<Rect>,
        scale_factor: f64,
        min_neighbors: i32,
        flags: i32,
        min_size: Size,
        max_size: Size,
    ) -> Result<()> {
        let counts = &mut Vec::new();
        self.detect_multi_scale2(image, objects, counts, scale_factor, min_neighbors, flags, min_size, max_size)
    }

    /// The same, with the number of windows behind each object.
    #[operator(
        name = "detectMultiScale",
        python_name = "detectMultiScale2",
        default(scale_factor = 1.1, min_neighbors = 3, flags = 0, min_size = (0, 0), max_size = (0, 0))
    )]
    pub fn detect_multi_scale2(
        &self,
        image: &Mat,
        objects: &mut Vec<Rect>,
        num_detections: &mut Vec<i32>,
        scale_factor: f64,
        min_neighbors: i32,
        flags: i32,
        min_size: Size,
        max_size: Size,
    ) -> Result<()> {
        let found = self.detect(image, scale_factor, min_neighbors, flags, [min_size, max_size])?;
        (*objects, *num_detections) = found.iter().map(|found| (found.rect, found.count as i32)).unzip();
        Ok(())
    }

    /// The same, with the stages that each object passed, which is all of them, and its windows' greatest sum in the
    /// last. Without `outputRejectLevels` those two lists are empty.
    #[operator(
        name = "detectMultiScale",
        python_name = "detectMultiScale3",
        default(
            scale_factor = 1.1,
            min_neighbors = 3,
            flags = 0,
            min_size = (0, 0),
            max_size = (0, 0),
            output_reject_levels = false
        )
    )]
    pub fn detect_multi_scale3(
        &self,
        image: &Mat,
        objects: &mut Vec<Rect>,
        reject_levels: &mut Vec<i32>,
        level_weights: &mut Vec<f64>,
        scale_factor: f64,
        min_neighbors: i32,
        flags: i32,
        min_size: Size,
        max_size: Size,
        output_reject_levels: bool,
    ) -> Result<()> {
        let found = self.detect(image, scale_factor, min_neighbors, flags, [min_size, max_size])?;
        let (stages, rated) = (self.loaded()?.model.stages.len(), found.iter().filter(|_| output_reject_levels));
        (*reject_levels, *level_weights) = rated.map(|found| (stages as i32, found.weight)).unzip();
        *objects = found.iter().map(|found| found.rect).collect();
        Ok(())
    }

    fn loaded(&self) -> Result<&Cascade> {
        self.cascade.as_deref().ok_or_else(|| error!(InvalidArgument, "the classifier is empty; load a model first"))
    }

    fn detect(
        &self,
        image: &Mat,
        scale_factor: f64,
        min_neighbors: i32,
        _flags: i32,
        size_limits: [Size; 2],
    ) -> Result<Vec<Detection>> {
        let (cascade, size) = (self.loaded()?, [image.cols(), image.rows()]);
        check::image_of(("image", image), &[Depth::U8], &[1, 3, 4])?;
        pyramid::check_size("image", size)?;
        require!(scale_factor > 1.0, "scaleFactor is {scale_factor}; it must be greater than 1");
        for (name, limit) in ["minSize", "maxSize"].into_iter().zip(size_limits) {
            require!(limit.width.min(limit.height) >= 0, "{name} is {limit}; a side may not be negative");
        }
        let factors = scan::factors(cascade.model.window, size, scale_factor, size_limits)?;
        let gray = as_gray(image)?;
        let windows = scan::scan(cascade, &gray, &factors)?;
        Ok(clipped(group(windows, min_neighbors, DETECTORS_EPS, Mean::Float), image).collect())
    }
}
