use clvision_macros::operator;

use super::corners::{Measure, check_source};
use crate::engine::grid::{groups, index_grid};
use crate::engine::reduce::{Reduction, Statistic};
use crate::engine::select::{Marks, key_list, padded_image, sort};
use crate::engine::walk::Walk;
use crate::error::require;
use crate::ops::{check, set_to};
use crate::runtime::{Arguments, Context, DeviceClass, Kernel, Source, source};
use crate::{Border, Depth, Mat, Result, Scalar, Type};

static LEVEL: Source = source!("ops/feature/corners/level.cl");
static PEAKS: Source = source!("ops/feature/corners/peaks.cl");
static SPREAD: Source = source!(
    "common/bits.cl",
    "common/words.cl",
    "engine/group.cl",
    "engine/indices.cl",
    "ops/feature/corners/spread.cl"
);

/// A coordinate beyond any distance, whose square still fits a float.
const FAR_AWAY: u64 = 1 << 60;

/// Lists the strongest corners of a CV_8UC1 or CV_32FC1 image: `corners` is a CV_32FC2 column of (x, y), or empty.
///
/// Corners are the peaks of `cornerMinEigenVal`, or of `cornerHarris`, above `qualityLevel` times the greatest value
/// under `mask`. They are taken from the strongest down, unless one that was taken is nearer than `minDistance`, up to
/// `maxCorners`; 0 is no limit. The call waits for the number of peaks and of corners; the list stays on the device.
#[operator(default(mask = None, block_size = 3, use_harris_detector = false, k = 0.04))]
pub fn good_features_to_track(
    image: &Mat,
    corners: &mut Mat,
    max_corners: i32,
    quality_level: f64,
    min_distance: f64,
    mask: Option<&Mat>,
    block_size: i32,
    use_harris_detector: bool,
    k: f64,
) -> Result<()> {
    let (level, distance, harris) = (quality_level, min_distance, use_harris_detector);
    good_features_with_quality(image, corners, max_corners, level, distance, mask, None, block_size, 3, harris, k)
}

/// Lists the strongest corners, with `gradientSize` as the size of the Sobel filter.
#[operator(
    name = "goodFeaturesToTrack",
    default(use_harris_detector = false, k = 0.04),
    python_when = "'gradientSize' in kwargs or (len(args) > 5 and isinstance(args[5], int))"
)]
pub fn good_features_with_gradient_size(
    image: &Mat,
    corners: &mut Mat,
    max_corners: i32,
    quality_level: f64,
    min_distance: f64,
    mask: Option<&Mat>,
    block_size: i32,
    gradient_size: i32,
    use_harris_detector: bool,
    k: f64,
) -> Result<()> {
    let (level, distance, size, harris) = (quality_level, min_distance, gradient_size, use_harris_detector);
    good_features_with_quality(image, corners, max_corners, level, distance, mask, None, block_size, size, harris, k)
}

/// Lists the strongest corners, and their responses as the CV_32FC1 column `cornersQuality`.
#[operator(
    name = "goodFeaturesToTrack",
    python_name = "goodFeaturesToTrackWithQuality",
    default(block_size = 3, gradient_size = 3, use_harris_detector = false, k = 0.04)
)]
pub fn good_features_with_quality(
    image: &Mat,
    corners: &mut Mat,
    max_corners: i32,
    quality_level: f64,
    min_distance: f64,
    mask: Option<&Mat>,
    corners_quality: Option<&mut Mat>,
    block_size: i32,
    gradient_size: i32,
    use_harris_detector: bool,
    k: f64,
) -> Result<()> {
    check_source(("image", image))?;
    let (context, mask) = (image.context()?, check::mask(mask, ("image", image))?);
    require!(max_corners >= 0, "maxCorners is {max_corners}; it must be positive, or 0 for no limit");
    check::positive("qualityLevel", quality_level)?;
    check::not_negative("minDistance", min_distance)?;
    require!(
        gradient_size == -1 || (gradient_size % 2 == 1 && gradient_size <= 31),
        "gradientSize is {gradient_size}; it must be odd and at most 31, or FILTER_SCHARR (-1)"
    );
    let measure = if use_harris_detector { Measure::Harris(check::number("k", k)?) } else { Measure::LeastEigenvalue };
    let mut responses = padded_image(context, [image.rows(), image.cols()], Depth::F32)?;
    measure.apply(("image", image), &mut responses, block_size, gradient_size, Border::default())?;

    let peaks = find_peaks(&responses, block_size, quality_level, mask)?;
    let peak_count = peaks.count()?;
    let mut count = if max_corners == 0 { peak_count } else { peak_count.min(max_corners as usize) };
    let mut keys = key_list(context, peak_count)?;
    if count > 0 {
        peaks.list(&keys)?;
        (keys, count) = match min_distance > 1.0 {
            true => spread(&sort(keys, peak_count)?, image, min_distance, count)?,
            false => (sort(keys, count)?, count),
        };
    }

    let points = corners.fitted(context, &[count, 1], Type::of(Depth::F32, 2)?)?;
    let qualities = corners_quality.as_ref().map(|mat| mat.fitted(context, &[count, 1], Type::single(Depth::F32)));
    let qualities = qualities.transpose()?.unwrap_or_default();
    if count > 0 {
        let (write, mut arguments) = (kernel(context, "write_corners")?, Arguments::new());
        arguments.scratch(&keys).int(count).int(image.cols()).output(&points).output(&qualities);
        write.launch(context, &arguments, index_grid(context, &write, count))?;
    }
    *corners = points;
    if let Some(corners_quality) = corners_quality {
        *corners_quality = qualities;
    }
    Ok(())
}

fn kernel(context: &Context, entry: &str) -> Result<std::sync::Arc<Kernel>> {
    context.builtin(&SPREAD, entry, &[("FAR_AWAY", FAR_AWAY)])
}

/// `part` times the greatest value of a CV_32FC1 image, or 0 if that is more, as one float on the device.
pub(super) fn part_of_greatest(image: &Mat, part: f64, mask: Option<&Mat>) -> Result<Mat> {
    let level = Mat::allocate(image.context()?, &[1, 1], Type::single(Depth::F32))?;
    let greatest = Statistic::extremes(Depth::F32, false, (&LEVEL, "finish_level"));
    Reduction::new(Walk::new([image], mask)?, greatest).with_constants(part, 0.0).fill(&level, &level)?;
    Ok(level)
}

fn find_peaks(responses: &Mat, block_size: i32, quality_level: f64, mask: Option<&Mat>) -> Result<Marks> {
    let (context, mut arguments) = (responses.context()?, Arguments::new());
    let level = part_of_greatest(responses, quality_level, mask)?;
    arguments.input(responses).size_of(responses).value(1 - block_size % 2);
    arguments.scratch(&level).input(mask.unwrap_or(&Mat::default()));
    let run = if context.class() == DeviceClass::Gpu { 8 } else { 32 };
    Marks::find(context, &PEAKS, (), arguments, [responses.rows(), responses.cols()], run)
}

/// The first `most` of the sorted peaks that keep their distance, and their number.
fn spread(keys: &Mat, image: &Mat, min_distance: f64, most: usize) -> Result<(Mat, usize)> {
    let context = image.context()?;
    let least_squared = min_distance.min((image.rows() + image.cols()) as f64).powi(2).ceil();
    let cell = ((least_squared - 1.0) / 2.0).sqrt() as usize + 1;
    let cells = [image.rows(), image.cols()].map(|side| side.div_ceil(cell) + 4);
    let mut taken = Mat::allocate(context, &cells, Type::of(Depth::F32, 2)?)?;
    set_to(&mut taken, Scalar::all(FAR_AWAY as f64), None)?;
    let (kept, count) = (key_list(context, most)?, Mat::allocate(context, &[1, 1], Type::single(Depth::S32))?);
    let (kernel, mut arguments) = (kernel(context, "spread_corners")?, Arguments::new());
    arguments.scratch(keys).int(keys.rows()).int(image.cols()).output(&taken).int(cell).value(least_squared as f32);
    kernel.launch(context, arguments.int(most).scratch(&kept).scratch(&count), groups(context, &kernel, 1))?;
    Ok((kept, count.to_vec::<u32>()?[0] as usize))
}
