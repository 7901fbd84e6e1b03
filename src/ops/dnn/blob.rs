use clvision_macros::{Constants, operator};

use super::batch::{Conversion, Frame, Levels, fill};
use super::fit::{Fit, PaddingMode, check_size};
use crate::engine::copy::write_apart;
use crate::engine::numeric::Numeric;
use crate::error::{one_of, require};
use crate::ops::{Interpolation, check, resize};
use crate::{Depth, Mat, Rect, Result, Scalar, Size, Type};

/// The order of a blob's dimensions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Constants)]
pub enum DataLayout {
    /// Images, channels, rows, columns.
    #[cv(DNN_LAYOUT_NCHW)]
    Nchw = 2,
    /// Images, rows, columns, channels.
    #[cv(DNN_LAYOUT_NHWC)]
    Nhwc = 4,
}

/// How a frame holds its picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Constants)]
pub enum FrameFormat {
    /// As an ordinary image: BGR, or any other 1 to 4 channels.
    #[cv(DNN_FRAME_BGR)]
    Bgr = 0,
    /// As CV_8UC1 rows of luma, then half as many of U and V in pairs.
    #[cv(DNN_FRAME_NV12)]
    Nv12 = 1,
}

/// Makes a 1 x C x H x W blob from one image, as `blobFromImages` does.
#[operator(
    module = dnn,
    default(scalefactor = 1, size = (0, 0), mean = 0, swap_rb = false, crop = false, ddepth = CV_32F),
    rename(swap_rb = "swapRB"),
    python_order(image, scalefactor, size, mean, swap_rb, crop, ddepth)
)]
pub fn blob_from_image(
    image: &Mat,
    blob: &mut Mat,
    scalefactor: f64,
    size: Size,
    mean: Scalar,
    swap_rb: bool,
    crop: bool,
    ddepth: Depth,
) -> Result<()> {
    check_image(("image", image))?;
    blob_from_images(std::slice::from_ref(image), blob, scalefactor, size, mean, swap_rb, crop, ddepth)
}

/// Makes an N x C x H x W blob: each image is resized to `size`, and becomes `(image - mean) * scalefactor`.
///
/// With `crop` an image keeps its proportions, and its middle is taken. The rest is as in `blobFromFrames`.
#[operator(
    module = dnn,
    default(scalefactor = 1, size = (0, 0), mean = 0, swap_rb = false, crop = false, ddepth = CV_32F),
    rename(swap_rb = "swapRB"),
    python_order(images, scalefactor, size, mean, swap_rb, crop, ddepth)
)]
pub fn blob_from_images(
    images: &[Mat],
    blob: &mut Mat,
    scalefactor: f64,
    size: Size,
    mean: Scalar,
    swap_rb: bool,
    crop: bool,
    ddepth: Depth,
) -> Result<()> {
    let (scale, border) = (Scalar { val: [scalefactor; 4] }, Scalar::default());
    let mode = if crop { PaddingMode::CropCenter } else { PaddingMode::Stretch };
    let (layout, format) = (DataLayout::Nchw, FrameFormat::Bgr);
    blob_from_frames(images, blob, scale, size, mean, swap_rb, ddepth, layout, mode, border, format, &[])
}

/// Makes a network's input from frames of any sizes: each is cropped, fitted to `size` by linear resizing, and becomes
/// `(frame - mean) * scalefactor`. The result is that of `cvtColor`, `resize` and `copyMakeBorder` in turn.
///
/// `images` are of one type, with 1 to 4 channels of any depth but CV_16F, and sides of at most 262,144. `crops` is
/// empty, or has a rectangle inside each picture. An empty `size` is that of the first crop. `swapRB` swaps the first
/// and third channels; `mean` and `scalefactor` apply after it, and the letterbox's `borderValue` before. `ddepth` is
/// CV_32F, CV_16F, or with no mean or scale CV_8U. The `WithParams` functions of C++ and Python call this one.
///
/// One launch takes 32 frames of NV12, or of CV_8U with 1, 3 or 4 channels. Other types are resized one by one first.
#[operator(
    module = dnn,
    broadcast,
    default(
        scalefactor = (1, 1, 1, 1), size = (0, 0), mean = 0, swap_rb = false, ddepth = CV_32F,
        datalayout = DNN_LAYOUT_NCHW, paddingmode = DNN_PMODE_NULL, border_value = 0, format = DNN_FRAME_BGR,
        crops = None
    ),
    rename(swap_rb = "swapRB"),
    python_order(images, scalefactor, size, mean, swap_rb, ddepth, datalayout, paddingmode, border_value, format, crops)
)]
pub fn blob_from_frames(
    images: &[Mat],
    blob: &mut Mat,
    scalefactor: Scalar,
    size: Size,
    mean: Scalar,
    swap_rb: bool,
    ddepth: Depth,
    datalayout: DataLayout,
    paddingmode: PaddingMode,
    border_value: Scalar,
    format: FrameFormat,
    crops: &[Rect],
) -> Result<()> {
    let crops = checked_crops(images, format, crops)?;
    let (first, is_nv12, is_planar) = (&images[0], format == FrameFormat::Nv12, datalayout == DataLayout::Nchw);
    let (channels, pixel) = (if is_nv12 { 3 } else { first.channels() }, Numeric::from(first.depth()));
    let size = if size == Size::default() { extent(crops[0]) } else { size };
    check_size("size", size)?;
    check_levels(ddepth, &scalefactor.val[..channels], &mean.val[..channels])?;
    pixel.check_supported(first.context()?)?;

    let frame = |(image, crop): (&Mat, Rect)| {
        let frame = Frame { mat: image.clone(), crop, fit: Fit::new(extent(crop), size, paddingmode)? };
        let is_fused = !frame.fit.is_scaled() || (pixel == Numeric::UChar && channels != 2);
        if is_fused { Ok(frame) } else { scaled_first(frame) }
    };
    let frames = images.iter().zip(crops).map(frame).collect::<Result<Vec<_>>>()?;
    let as_pixel = |value: f64| match pixel.integer_range() {
        Some((low, high)) => (value.round_ties_even() as i64).clamp(low, high) as f32,
        None => value as f32,
    };
    let [mean, scale] = [mean, scalefactor].map(|scalar| scalar.val.map(|value| value as f32));
    let levels = Levels { mean, scale, border: border_value.val.map(as_pixel), swaps_red_and_blue: swap_rb };
    let conversion = Conversion { pixel, blob: ddepth.into(), channels, is_nv12, is_planar };
    let (count, rows, cols) = (images.len(), size.height as usize, size.width as usize);
    let sizes = if is_planar { [count, channels, rows, cols] } else { [count, rows, cols, channels] };
    let is_unfit = |blob: &Mat| Ok(!blob.is_continuous() || images.iter().any(|image| blob.may_overlap(image)));
    write_apart(blob, first, &sizes, Type::single(ddepth), is_unfit, |blob| fill(blob, &frames, conversion, &levels))
}

fn extent(rect: Rect) -> Size {
    Size::new(rect.width, rect.height)
}

fn check_image(image: check::Named) -> Result<()> {
    check::image_of(image, Depth::NUMBERS, &[1, 2, 3, 4])
}

/// The part of each picture that is used.
fn checked_crops(images: &[Mat], format: FrameFormat, crops: &[Rect]) -> Result<Vec<Rect>> {
    let (count, given) = (images.len(), crops.len());
    require!(count > 0, "images is empty; it must hold at least one");
    require!(
        given == 0 || given == count,
        "crops has {given} rectangles; it must have 0 or {count}, one for each image"
    );
    let first = &images[0];
    check_image(("images[0]", first))?;
    let crop = |(index, image): (usize, &Mat)| {
        require!(
            image.dims() == 2 && !image.is_empty() && image.element() == first.element(),
            "images[{index}] is {image}; it must be an image of the type of images[0], which is {first}"
        );
        let mut picture = Size::new(image.cols() as i32, image.rows() as i32);
        if format == FrameFormat::Nv12 {
            require!(
                image.element() == Type::single(Depth::U8) && picture.width % 2 == 0 && picture.height % 3 == 0,
                "images[{index}] is {image}; an NV12 frame must be CV_8UC1, with an even width and 3 rows for each 2 \
                 of its picture"
            );
            picture.height = picture.height / 3 * 2;
        }
        check_size("the size of an image", picture)?;
        let whole = Rect { x: 0, y: 0, width: picture.width, height: picture.height };
        let crop @ Rect { x, y, width, height } = crops.get(index).copied().unwrap_or(whole);
        require!(
            x.min(y) >= 0 && (1..=whole.width - x).contains(&width) && (1..=whole.height - y).contains(&height),
            "crops[{index}] is {width}x{height} at ({x}, {y}); it must hold pixels and lie within {picture}"
        );
        Ok(crop)
    };
    images.iter().enumerate().map(crop).collect()
}

fn check_levels(ddepth: Depth, scale: &[f64], mean: &[f64]) -> Result<()> {
    let allowed = [Depth::F32, Depth::F16, Depth::U8];
    require!(allowed.contains(&ddepth), "ddepth is {ddepth}; it must be {}", one_of(allowed));
    require!(
        ddepth != Depth::U8 || (scale.iter().all(|&factor| factor == 1.0) && mean.iter().all(|&level| level == 0.0)),
        "scalefactor is {scale:?} and mean is {mean:?}; for a ddepth of CV_8U they must be 1 and 0"
    );
    Ok(())
}

/// The frame with its scaling done by `resize`.
fn scaled_first(Frame { mat, crop, mut fit }: Frame) -> Result<Frame> {
    let (mut scaled, [fx, fy], [width, height]) = (Mat::default(), fit.zooms, fit.lengths);
    resize(&mat.roi(crop)?, &mut scaled, Size::default(), fx, fy, Interpolation::Linear)?;
    fit.zooms = [1.0; 2];
    Ok(Frame { mat: scaled, crop: Rect { x: 0, y: 0, width, height }, fit })
}
