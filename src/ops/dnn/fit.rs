//! How a picture is scaled and placed to fill a blob. Each rounding is OpenCV's, since sizes are truncated from these.

use clvision_macros::{Constants, operator};

use crate::error::require;
use crate::ops::check;
use crate::{Rect, Result, Size};

/// Positions in a picture have 18 whole bits.
const MAX_SIDE: i32 = 1 << 18;
/// The limit of `resize`.
const MAX_SCALED_SIDE: i32 = 1 << 22;

/// What happens when a picture's proportions differ from the blob's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Constants)]
pub enum PaddingMode {
    /// It is stretched.
    #[cv(DNN_PMODE_NULL)]
    Stretch = 0,
    /// It is scaled to cover the blob, and its middle is taken.
    #[cv(DNN_PMODE_CROP_CENTER)]
    CropCenter = 1,
    /// It is scaled to fit, and centred between bars.
    #[cv(DNN_PMODE_LETTERBOX)]
    Letterbox = 2,
}

/// Each pair is across, then down.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    /// The size of the scaled picture.
    pub lengths: [i32; 2],
    /// Its corner in the blob.
    pub starts: [i32; 2],
    /// Its pixels for each of the picture's.
    pub zooms: [f64; 2],
    /// The one factor that the mode asks for, before the sizes are rounded.
    factor: f32,
}

fn sides(size: Size) -> [i32; 2] {
    [size.width, size.height]
}

pub(super) fn check_size(name: &str, size: Size) -> Result<()> {
    check::size_up_to(name, size, MAX_SIDE)
}

impl Fit {
    pub fn new(picture: Size, blob: Size, mode: PaddingMode) -> Result<Self> {
        let (from, to) = (sides(picture), sides(blob));
        let [across, down] = [0, 1].map(|axis| to[axis] as f32 / from[axis] as f32);
        let factor = if mode == PaddingMode::CropCenter { across.max(down) } else { across.min(down) };
        let lengths = match mode {
            PaddingMode::Stretch => to,
            PaddingMode::CropCenter => from.map(|side| (f64::from(side) * f64::from(factor)).round_ties_even() as i32),
            PaddingMode::Letterbox => from.map(|side| (side as f32 * factor) as i32),
        };
        let [width, height] = lengths;
        require!(
            width.min(height) >= 1 && width.max(height) <= MAX_SCALED_SIDE,
            "size is {blob}, which scales a picture of {picture} to {width}x{height}; each side must be 1 to \
             {MAX_SCALED_SIDE}"
        );
        let zooms = match mode {
            PaddingMode::CropCenter if lengths != from => [factor.into(); 2],
            _ => [0, 1].map(|axis| f64::from(lengths[axis]) / f64::from(from[axis])),
        };
        Ok(Self { lengths, starts: [0, 1].map(|axis| (to[axis] - lengths[axis]) / 2), zooms, factor })
    }

    pub fn is_scaled(&self) -> bool {
        self.zooms != [1.0; 2]
    }
}

/// Maps rectangles in a blob of `blobSize` back to the picture of `size` that `paddingmode` fitted into it.
///
/// The coordinates are truncated, and not clipped to the picture. `Image2BlobParams` has this as a method.
#[operator(module = dnn)]
pub fn blob_rects_to_image_rects(
    r_blob: &[Rect],
    r_img: &mut Vec<Rect>,
    size: Size,
    blob_size: Size,
    paddingmode: PaddingMode,
) -> Result<()> {
    check_size("size", size)?;
    check_size("blobSize", blob_size)?;
    let (Fit { starts, factor, .. }, from, to) =
        (Fit::new(size, blob_size, paddingmode)?, sides(size), sides(blob_size));
    let length = |length: i32, axis: usize| match paddingmode {
        PaddingMode::Stretch => (length as f32 * from[axis] as f32 / to[axis] as f32) as i32,
        _ => (length as f32 / factor) as i32,
    };
    let place = |place: i32, axis: usize| match paddingmode {
        PaddingMode::CropCenter => {
            let excess = from[axis] as f32 * factor - to[axis] as f32;
            ((f64::from(place) + f64::from(excess) / 2.0) / f64::from(factor)) as i32
        }
        _ => length(place.saturating_sub(starts[axis]), axis),
    };
    let map = |&Rect { x, y, width, height }: &Rect| Rect {
        x: place(x, 0),
        y: place(y, 1),
        width: length(width, 0),
        height: length(height, 1),
    };
    *r_img = r_blob.iter().map(map).collect();
    Ok(())
}
