mod file;
mod grids;
mod launch;
mod layout;
mod mean_shift;
mod search;

use std::path::Path;

use clvision_macros::{Constants, class, operator};
use xxhash_rust::xxh3::xxh3_128;

pub use self::file::{hog_daimler_people_detector, hog_default_people_detector};
use self::layout::{Layout, as_size};
use super::grouping::{DETECTORS_EPS, Mean, clipped, group};
use super::storage;
use crate::error::error;
use crate::ops::check;
use crate::{Mat, Matrix, Plain, Point, Rect, Result, Size};

/// The constants of `HOGDescriptor`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Constants)]
pub enum HogConstant {
    /// The one way to normalise a block: by its length, then a cap, then by its length again.
    #[cv(HOGDescriptor_L2Hys, HOGDESCRIPTOR_L2HYS)]
    L2Hys = 0,
    #[cv(HOGDescriptor_DEFAULT_NLEVELS, HOGDESCRIPTOR_DEFAULT_NLEVELS)]
    DefaultLevels = 64,
}

#[derive(Clone)]
pub struct HogDescriptor {
    layout: Layout,
    deriv_aperture: i32,
    win_sigma: f64,
    histogram_norm_type: i32,
    l2_hys_threshold: f64,
    gamma_correction: bool,
    nlevels: i32,
    signed_gradient: bool,
    detector: Vec<f32>,
    /// Names the detector's table in a context's cache.
    detector_digest: u128,
}

/// Makes the descriptor of Dalal and Triggs: a 64x128 window, 16x16 blocks 8 apart, 8x8 cells, 9 bins, and gamma.
#[operator(name = "HOGDescriptor", constructor)]
pub fn create_default_hog_descriptor() -> Result<HogDescriptor> {
    let (window, block, cell) = (Size::new(64, 128), Size::new(16, 16), Size::new(8, 8));
    create_hog_descriptor(window, block, cell, cell, 9, 1, -1.0, 0, 0.2, true, 64, false)
}

/// Makes a descriptor of any layout.
///
/// A block is whole cells, and the window is a block plus whole strides. Sides are at most 4096, bins 256 and the
/// descriptor 2^20 values. A `_winSigma` of 0 or less means an eighth of a block's width plus its height.
#[operator(
    name = "HOGDescriptor",
    constructor,
    default(
        deriv_aperture = 1,
        win_sigma = -1,
        histogram_norm_type = HOGDescriptor_L2Hys,
        l2_hys_threshold = 0.2,
        gamma_correction = false,
        nlevels = HOGDescriptor_DEFAULT_NLEVELS,
        signed_gradient = false
    ),
    rename(
        win_size = "_winSize",
        block_size = "_blockSize",
        block_stride = "_blockStride",
        cell_size = "_cellSize",
        nbins = "_nbins",
        deriv_aperture = "_derivAperture",
        win_sigma = "_winSigma",
        histogram_norm_type = "_histogramNormType",
        l2_hys_threshold = "_L2HysThreshold",
        gamma_correction = "_gammaCorrection",
        nlevels = "_nlevels",
        signed_gradient = "_signedGradient"
    )
)]
pub fn create_hog_descriptor(
    win_size: Size,
    block_size: Size,
    block_stride: Size,
    cell_size: Size,
    nbins: i32,
    deriv_aperture: i32,
    win_sigma: f64,
    histogram_norm_type: i32,
    l2_hys_threshold: f64,
    gamma_correction: bool,
    nlevels: i32,
    signed_gradient: bool,
) -> Result<HogDescriptor> {
    Ok(HogDescriptor {
        layout: Layout::new([win_size, block_size, block_stride, cell_size], nbins)?,
        deriv_aperture,
        win_sigma: check::number("winSigma", win_sigma)?,
        histogram_norm_type,
        l2_hys_threshold: checked_cap(l2_hys_threshold)
            .map_err(|cause| error!(InvalidArgument, "L2HysThreshold {cause}"))?,
        gamma_correction,
        nlevels,
        signed_gradient,
        detector: Vec::new(),
        detector_digest: 0,
    })
}

/// Makes a descriptor from a file, as `load` does.
#[operator(name = "HOGDescriptor", constructor)]
pub fn load_hog_descriptor(filename: &Path) -> Result<HogDescriptor> {
    storage::read_file(filename, |contents| file::read(contents, ""))
}

/// What is wrong with a value, worded to follow the name of the argument or of the file's element that holds it.
type Checked<T> = std::result::Result<T, String>;

fn checked_cap(cap: f64) -> Checked<f64> {
    if cap >= 0.0 { Ok(cap) } else { Err(format!("is {cap}; it must be 0 or more")) }
}

/// Histograms of oriented gradients, and a linear detector over them.
///
/// Images are CV_8UC1 or CV_8UC3, of at most 2^28 pixels with their padding, which reflects them. In colour a pixel
/// takes its strongest channel. Calls return host data, and so wait for the device.
#[class(name = "HOGDescriptor")]
impl HogDescriptor {
    /// The descriptors of the windows at `locations`, or with none given of all in row order, one after another.
    ///
    /// A `winStride` of 0 means a cell. A location at which the window leaves the padded image gives zeros. A view
    /// reads its parent. There may be 2^30 values in all.
    #[operator(default(win_stride = (0, 0), padding = (0, 0), locations = None))]
    pub fn compute(
        &self,
        img: &Mat,
        descriptors: &mut Vec<f32>,
        win_stride: Size,
        padding: Size,
        locations: &[Point],
    ) -> Result<()> {
        *descriptors = self.descriptors(img, self.sweep(img, win_stride, self.layout.cell, padding)?, locations)?;
        Ok(())
    }

    /// The corners and the scores of the windows that score at least `hitThreshold`, among those of `compute`.
    #[operator(default(hit_threshold = 0, win_stride = (0, 0), padding = (0, 0), search_locations = None))]
    pub fn detect(
        &self,
        img: &Mat,
        found_locations: &mut Vec<Point>,
        weights: &mut Vec<f64>,
        hit_threshold: f64,
        win_stride: Size,
        padding: Size,
        search_locations: &[Point],
    ) -> Result<()> {
        let sweep = self.sweep(img, win_stride, self.layout.cell, padding)?;
        (*found_locations, *weights) = self.search(img, sweep, search_locations, hit_threshold)?;
        Ok(())
    }

    /// The same, with no scores.
    #[operator(
        name = "detect",
        not_in_python,
        default(hit_threshold = 0, win_stride = (0, 0), padding = (0, 0), search_locations = None)
    )]
    pub fn detect_plain(
        &self,
        img: &Mat,
        found_locations: &mut Vec<Point>,
        hit_threshold: f64,
        win_stride: Size,
        padding: Size,
        search_locations: &[Point],
    ) -> Result<()> {
        self.detect(img, found_locations, &mut Vec::new(), hit_threshold, win_stride, padding, search_locations)
    }

    /// Finds objects at up to `nlevels` scales, each `scale` times the one before, and at most 10,000.
    ///
    /// A `winStride` of 0 means the blocks' stride. The host groups the windows: an object needs more than
    /// `groupThreshold` similar ones and has their best score, and 0 gives every window. With `useMeanshiftGrouping` an
    /// object is a peak of their density, of a height over `groupThreshold`; that takes at most 10,000 windows.
    #[operator(default(
        hit_threshold = 0,
        win_stride = (0, 0),
        padding = (0, 0),
        scale = 1.05,
        group_threshold = 2.0,
        use_meanshift_grouping = false
    ))]
    pub fn detect_multi_scale(
        &self,
        img: &Mat,
        found_locations: &mut Vec<Rect>,
        found_weights: &mut Vec<f64>,
        hit_threshold: f64,
        win_stride: Size,
        padding: Size,
        scale: f64,
        group_threshold: f64,
        use_meanshift_grouping: bool,
    ) -> Result<()> {
        let sweep = self.sweep(img, win_stride, self.layout.block_stride, padding)?;
        check::number("groupThreshold", group_threshold)?;
        let (windows, scales) = self.search_scales(img, sweep, scale, hit_threshold)?;
        let objects = match use_meanshift_grouping {
            true => mean_shift::modes(&windows, &scales, self.layout.window, group_threshold)?,
            false => group(windows, group_threshold as i32, DETECTORS_EPS, Mean::Double),
        };
        (*found_locations, *found_weights) = clipped(objects, img).map(|found| (found.rect, found.weight)).unzip();
        Ok(())
    }

    /// The same, with no scores.
    #[operator(
        name = "detectMultiScale",
        not_in_python,
        default(
            hit_threshold = 0,
            win_stride = (0, 0),
            padding = (0, 0),
            scale = 1.05,
            group_threshold = 2.0,
            use_meanshift_grouping = false
        )
    )]
    pub fn detect_multi_scale_plain(
        &self,
        img: &Mat,
        found_locations: &mut Vec<Rect>,
        hit_threshold: f64,
        win_stride: Size,
        padding: Size,
        scale: f64,
        group_threshold: f64,
        use_meanshift_grouping: bool,
    ) -> Result<()> {
        let (found, weights, shifts) = (found_locations, &mut Vec::new(), use_meanshift_grouping);
        self.detect_multi_scale(img, found, weights, hit_threshold, win_stride, padding, scale, group_threshold, shifts)
    }

    /// Sets the detector: a weight for each value of a descriptor, and optionally a bias. With none, nothing is found.
    #[operator(name = "setSVMDetector")]
    pub fn set_svm_detector(&mut self, svmdetector: &Matrix) -> Result<()> {
        self.set_detector(&svmdetector.values).map_err(|cause| error!(InvalidArgument, "svmdetector {cause}"))
    }

    /// Loads the object `objname`, or the first, from an XML, YAML or JSON file that OpenCV saved, and returns true.
    ///
    /// A missing or faulty file is an error that names the line and the cause, and keeps the descriptor as it was. A
    /// file may have 32 MiB and 1,048,576 elements, nested 32 deep.
    #[operator(default(objname = ""))]
    pub fn load(&mut self, filename: &Path, objname: &str) -> Result<bool> {
        *self = storage::read_file(filename, |contents| file::read(contents, objname))?;
        Ok(true)
    }

    /// The same for a file's contents.
    #[operator(default(objname = ""))]
    pub fn load_from_memory(&mut self, contents: &[u8], objname: &str) -> Result<bool> {
        *self = storage::read_bytes("contents", contents, |contents| file::read(contents, objname))?;
        Ok(true)
    }

    /// The number of values in one window's descriptor.
    #[operator]
    pub fn get_descriptor_size(&self) -> Result<usize> {
        Ok(self.layout.descriptor_size())
    }

    /// The deviation of the Gaussian that weighs a block's pixels.
    #[operator]
    pub fn get_win_sigma(&self) -> Result<f64> {
        Ok(self.sigma())
    }

    /// The window's size.
    #[operator(property)]
    pub fn win_size(&self) -> Result<Size> {
        Ok(as_size(self.layout.window))
    }

    /// A block's size.
    #[operator(property)]
    pub fn block_size(&self) -> Result<Size> {
        Ok(as_size(self.layout.block))
    }

    /// The step from one block of a window to the next.
    #[operator(property)]
    pub fn block_stride(&self) -> Result<Size> {
        Ok(as_size(self.layout.block_stride))
    }

    /// A cell's size.
    #[operator(property)]
    pub fn cell_size(&self) -> Result<Size> {
        Ok(as_size(self.layout.cell))
    }

    /// The directions in a cell's histogram.
    #[operator(property)]
    pub fn nbins(&self) -> Result<i32> {
        Ok(self.layout.bins as i32)
    }

    /// As given; it has no effect.
    #[operator(property)]
    pub fn deriv_aperture(&self) -> Result<i32> {
        Ok(self.deriv_aperture)
    }

    /// As given; `getWinSigma` has the value in use.
    #[operator(property)]
    pub fn win_sigma(&self) -> Result<f64> {
        Ok(self.win_sigma)
    }

    /// As given; it has no effect.
    #[operator(property)]
    pub fn histogram_norm_type(&self) -> Result<i32> {
        Ok(self.histogram_norm_type)
    }

    /// The cap on a block's values between its two normalisations.
    #[operator(property, name = "L2HysThreshold")]
    pub fn l2_hys_threshold(&self) -> Result<f64> {
        Ok(self.l2_hys_threshold)
    }

    /// Whether gradients are those of the pixels' square roots.
    #[operator(property)]
    pub fn gamma_correction(&self) -> Result<bool> {
        Ok(self.gamma_correction)
    }

    /// The most scales that `detectMultiScale` tries.
    #[operator(property)]
    pub fn nlevels(&self) -> Result<i32> {
        Ok(self.nlevels)
    }

    /// Whether the bins span 360 degrees, and not 180.
    #[operator(property)]
    pub fn signed_gradient(&self) -> Result<bool> {
        Ok(self.signed_gradient)
    }

    /// The detector's weights.
    #[operator(property)]
    pub fn svm_detector(&self) -> Result<Vec<f32>> {
        Ok(self.detector.clone())
    }

    fn sigma(&self) -> f64 {
        if self.win_sigma > 0.0 { self.win_sigma } else { (self.layout.block[0] + self.layout.block[1]) as f64 / 8.0 }
    }

    fn set_detector(&mut self, values: &[f64]) -> Checked<()> {
        let (count, size) = (values.len(), self.layout.descriptor_size());
        if ![0, size, size + 1].contains(&count) {
            return Err(format!("has {count} values; it must have the descriptor's {size}, or one more for a bias"));
        }
        if let Some(index) = values.iter().position(|&value| !(value as f32).is_finite()) {
            return Err(format!("has {} at index {index}; each value must be a finite float", values[index]));
        }
        self.detector = values.iter().map(|&value| value as f32).collect();
        self.detector_digest = xxh3_128(Plain::bytes_of(&self.detector));
        Ok(())
    }
}
