use clvision_macros::operator;

use crate::engine::copy::copy;
use crate::engine::reduce::{Reduction, Statistic};
use crate::engine::walk::{Walk, continuous};
use crate::ops::check;
use crate::runtime::{Source, source};
use crate::{Depth, Mat, Matrix, Moments, Range, Result, Type};

static IMAGE: Source = source!("ops/statistics/moments/total.cl", "ops/statistics/moments/image.cl");
static POLYGON: Source = source!("ops/statistics/moments/total.cl", "ops/statistics/moments/polygon.cl");
static FINISH: Source = source!("ops/statistics/moments/finish.cl");

const TOTAL_BYTES: usize = 80;
/// Longer runs of bytes would overflow an `int`.
const CPU_RUN: usize = 64;
/// In longer runs, so would the cube of an index.
const CPU_WIDE_RUN: usize = 1024;

/// As in OpenCV, one row or column of pairs is a polygon, and so is a one-channel matrix with two columns.
fn corner_count(array: &Mat) -> Option<usize> {
    let is_pairs = match array.channels() {
        1 => array.cols() == 2,
        2 => array.rows() == 1 || array.cols() == 1,
        _ => false,
    };
    let holds_points = is_pairs && array.dims() == 2 && [Depth::S32, Depth::F32].contains(&array.depth());
    (holds_points && !array.is_empty()).then(|| array.total() * array.channels() / 2)
}

fn polygon_moments(array: &Mat, count: usize) -> Result<Reduction> {
    let corners = continuous(array)?.reshape_to(2, &[1, count])?;
    let previous = Mat::allocate(corners.context()?, corners.sizes(), corners.element())?;
    let part = |mat: &Mat, start: usize, end: usize| mat.view(&[Range::ALL, Range::of(start..end)]);
    copy(&part(&corners, count - 1, count)?, &mut part(&previous, 0, 1)?, None)?;
    copy(&part(&corners, 0, count - 1)?, &mut part(&previous, 1, count)?, None)?;
    let statistic = Statistic::new(corners.element(), &POLYGON, (&FINISH, "finish_moments"), TOTAL_BYTES, CPU_RUN);
    Ok(Reduction::new(Walk::new([&previous, &corners], None)?, statistic))
}

fn reduction(array: &Mat, is_binary: bool) -> Result<Reduction> {
    corner_count(array).map_or_else(|| pixel_moments(array, is_binary), |count| polygon_moments(array, count))
}

fn pixel_moments(array: &Mat, is_binary: bool) -> Result<Reduction> {
    if !array.is_empty() {
        check::image(("array", array))?;
    }
    let weights = [Depth::U8, Depth::U16, Depth::S16, Depth::F32, Depth::F64];
    check::depth(("array", array), if is_binary { Depth::NUMBERS } else { &weights })?;
    check::channels(("array", array), &[1])?;
    let run = if is_binary || array.depth() == Depth::U8 { CPU_RUN } else { CPU_WIDE_RUN };
    let statistic = Statistic::new(array.element(), &IMAGE, (&FINISH, "finish_moments"), TOTAL_BYTES, run);
    let statistic = statistic.define("IS_BINARY", is_binary.into()).define("T_BYTES", array.depth().bytes());
    Ok(Reduction::new(Walk::new([array], None)?, statistic))
}

/// The raw, central and normalised moments, up to the third order, of a one-channel image or of a polygon.
///
/// An image is CV_8U, CV_16U, CV_16S, CV_32F or CV_64F. With `binaryImage`, every pixel that is not 0 weighs 1, and
/// CV_8S and CV_32S are taken too. A polygon is a row or a column of CV_32SC2 or CV_32FC2 corners, or a CV_32SC1 or
/// CV_32FC1 matrix with two columns.
#[operator(name = "moments", default(binary_image = false))]
pub fn image_moments(array: &Mat, binary_image: bool) -> Result<Moments> {
    read(reduction(array, binary_image)?)
}

/// The moments of an image, even one that has the shape of a polygon.
pub(crate) fn moments_of_pixels(image: &Mat) -> Result<Moments> {
    read(pixel_moments(image, false)?)
}

fn read(reduction: Reduction) -> Result<Moments> {
    let [m00, m10, m01, m20, m11, m02, m30, m21, m12, m03, derived @ ..] = reduction.read::<24>()?;
    let [mu20, mu11, mu02, mu30, mu21, mu12, mu03, nu20, nu11, nu02, nu30, nu21, nu12, nu03] = derived;
    #[rustfmt::skip]
    return Ok(Moments {
        m00, m10, m01, m20, m11, m02, m30, m21, m12, m03,
        mu20, mu11, mu02, mu30, mu21, mu12, mu03,
        nu20, nu11, nu02, nu30, nu21, nu12, nu03,
    });
}

/// As `moments`, without waiting: `dst` is a row of 24 CV_64F values, in the order of the fields of `Moments`.
#[operator(name = "momentsOnDevice", default(binary_image = false))]
pub fn image_moments_on_device(array: &Mat, dst: &mut Mat, binary_image: bool) -> Result<()> {
    reduction(array, binary_image)?.write(dst, 24)
}

/// Hu's seven invariants of a shape, as a CV_64F column. They are computed on the host, from the normalised moments.
#[operator(name = "HuMoments")]
pub fn hu_moments(m: Moments, hu: &mut Matrix) -> Result<()> {
    // The invariants are products of these complex moments, in which a rotation's phases cancel.
    let times = |a: [f64; 2], b: [f64; 2]| [a[0] * b[0] - a[1] * b[1], a[0] * b[1] + a[1] * b[0]];
    let over_phase = |a: [f64; 2], b: [f64; 2]| times(a, [b[0], -b[1]]);
    let c20 = [m.nu20 - m.nu02, 2.0 * m.nu11];
    let c30 = [m.nu30 - 3.0 * m.nu12, 3.0 * m.nu21 - m.nu03];
    let c21 = [m.nu30 + m.nu12, m.nu21 + m.nu03];
    let [second, third, fourth] = [c20, c30, c21].map(|moment| over_phase(moment, moment)[0]);
    let [fifth, seventh] = over_phase(c30, times(c21, times(c21, c21)));
    let sixth = over_phase(c20, times(c21, c21))[0];
    let values = vec![m.nu20 + m.nu02, second, third, fourth, fifth, sixth, seventh];
    *hu = Matrix { rows: 7, cols: 1, element: Type::single(Depth::F64), values };
    Ok(())
}
