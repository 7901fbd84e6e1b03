//! What the detectors share: their input, and keypoints on the device.

use crate::engine::copy::copy;
use crate::ops::check;
use crate::ops::color::as_gray;
use crate::runtime::Context;
use crate::{Depth, KeyPoint, Mat, Range, Result, Type};

/// The gray form of a detector's image, and its mask; `None` if the image is empty, which has no keypoints.
pub(super) fn gray_input<'a>(image: &Mat, mask: Option<&'a Mat>) -> Result<Option<(Mat, Option<&'a Mat>)>> {
    if image.is_empty() {
        return Ok(None);
    }
    check::image_of(("image", image), &[Depth::U8], &[1, 3, 4])?;
    let mask = check::mask(mask, ("image", image))?;
    Ok(Some((as_gray(image)?, mask)))
}

/// A row for each keypoint, as `keypoint_t` of `keypoint.cl`.
#[derive(Default)]
pub(super) struct Keypoints(pub Mat);

impl Keypoints {
    pub fn allocate(context: &Context, count: usize) -> Result<Self> {
        Mat::allocate(context, &[count, 6], Type::single(Depth::F32)).map(Self)
    }

    pub fn count(&self) -> usize {
        self.0.rows()
    }

    pub fn upload(context: &Context, keypoints: &[KeyPoint]) -> Result<Self> {
        let row = |point: &KeyPoint| [point.x, point.y, point.size, point.angle, point.response, point.octave as f32];
        let uploaded = Self::allocate(context, keypoints.len())?;
        uploaded.0.upload(&keypoints.iter().map(row).collect::<Vec<_>>(), 0)?;
        Ok(uploaded)
    }

    pub fn download(&self) -> Result<Vec<KeyPoint>> {
        let mut rows = vec![[0f32; 6]; self.count()];
        self.0.download(&mut rows, 0)?;
        let keypoint = |&[x, y, size, angle, response, octave]: &[f32; 6]| KeyPoint {
            x,
            y,
            size,
            angle,
            response,
            octave: octave as i32,
            class_id: -1,
        };
        Ok(rows.iter().map(keypoint).collect())
    }

    /// Gives the places as a CV_32FC2 column, and the rest as a CV_32FC4 one.
    pub fn deliver(&self, points: &mut Mat, attributes: Option<&mut Mat>) -> Result<()> {
        let columns = |start: i32, end: i32, dst: &mut Mat| match (self.count(), (end - start) as usize) {
            (0, channels) => dst.create(&[0, 1], Type::of(Depth::F32, channels)?),
            (_, channels) => copy(&self.0.view(&[Range::ALL, Range { start, end }])?.reshape(channels, 0)?, dst, None),
        };
        columns(0, 2, points)?;
        attributes.map_or(Ok(()), |attributes| columns(2, 6, attributes))
    }
}
