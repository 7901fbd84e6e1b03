//! Descriptors as OpenCV saves them, and the people detectors that come with the library.

use clvision_macros::operator;

use super::layout::{Layout, MAX_BINS, MAX_WINDOW_SIDE};
use super::{HogDescriptor, checked_cap};
use crate::ops::detect::storage::{self, Node, Parsed};
use crate::{Result, Size};

/// The object of this name, or with none the first.
pub fn read(file: &Node, name: &str) -> Parsed<HogDescriptor> {
    let object = if name.is_empty() { file.first_object() } else { file.get(name) }?;
    let size = |key: &str| object.get(key)?.integers(1..=MAX_WINDOW_SIDE).map(|[width, height]| Size { width, height });
    let integer = |key: &str| object.get(key)?.integer(i32::MIN..=i32::MAX);
    let sizes = [size("winSize")?, size("blockSize")?, size("blockStride")?, size("cellSize")?];
    let layout = Layout::new(sizes, object.get("nbins")?.integer(1..=MAX_BINS)?);
    let cap = object.get("L2HysThreshold")?;
    let mut descriptor = HogDescriptor {
        layout: layout.map_err(|cause| object.fault(format_args!("is inconsistent: {cause}")))?,
        deriv_aperture: integer("derivAperture")?,
        win_sigma: object.get("winSigma")?.number()?,
        histogram_norm_type: integer("histogramNormType")?,
        l2_hys_threshold: checked_cap(cap.number()?).map_err(|cause| cap.fault(cause))?,
        gamma_correction: object.get("gammaCorrection")?.flag()?,
        nlevels: integer("nlevels")?,
        // OpenCV 2 does not write it.
        signed_gradient: object.find("signedGradient")?.map_or(Ok(false), Node::flag)?,
        detector: Vec::new(),
        detector_digest: 0,
    };
    if let Some(list) = object.find("SVMDetector")? {
        descriptor.set_detector(&list.numbers()?).map_err(|cause| list.fault(cause))?;
    }
    Ok(descriptor)
}

fn detector_in(contents: &[u8]) -> Result<Vec<f32>> {
    Ok(storage::read_bytes("a people detector", contents, |file| read(file, ""))?.detector)
}

/// OpenCV's detector of upright people, for the default descriptor with its 64x128 window.
#[operator(name = "HOGDescriptor_getDefaultPeopleDetector")]
pub fn hog_default_people_detector() -> Result<Vec<f32>> {
    detector_in(include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/people-default.yml")))
}

/// OpenCV's detector that was trained on Daimler's pedestrians, for a 48x96 window.
#[operator(name = "HOGDescriptor_getDaimlerPeopleDetector")]
pub fn hog_daimler_people_detector() -> Result<Vec<f32>> {
    detector_in(include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/people-daimler.yml")))
}
