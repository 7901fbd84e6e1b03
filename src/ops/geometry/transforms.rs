//! Makers of transforms. They run on the host and need no device.

use std::array::from_fn;

use clvision_macros::{Constants, operator};

use super::matrix3::{Matrix3, check_finite};
use crate::error::require;
use crate::{Depth, Matrix, Point2f, Result};

/// OpenCV's ways to solve a linear system.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Constants)]
pub enum Decomposition {
    #[cv(DECOMP_LU)]
    Lu = 0,
    #[cv(DECOMP_SVD)]
    Svd = 1,
    #[cv(DECOMP_EIG)]
    Eigenvalues = 2,
    #[cv(DECOMP_CHOLESKY)]
    Cholesky = 3,
    #[cv(DECOMP_QR)]
    Qr = 4,
    #[cv(DECOMP_NORMAL)]
    Normal = 16,
}

/// The 2x3 CV_64F transform that turns an image anticlockwise by `angle` degrees about `center`, and scales it.
#[operator(name = "getRotationMatrix2D")]
pub fn get_rotation_matrix2d(center: Point2f, angle: f64, scale: f64) -> Result<Matrix> {
    let (x, y, radians) = (f64::from(center.x), f64::from(center.y), angle.to_radians());
    let (cos, sin) = (radians.cos() * scale, radians.sin() * scale);
    let rows = [[cos, sin, (1.0 - cos) * x - sin * y], [-sin, cos, sin * x + (1.0 - cos) * y], [0.0, 0.0, 1.0]];
    Ok(Matrix3(rows).export(2, Depth::F64))
}

/// The 2x3 CV_64F transform that takes the three points of `src` to those of `dst`. Points on one line give zeros.
#[operator]
pub fn get_affine_transform(src: &Matrix, dst: &Matrix) -> Result<Matrix> {
    let (src, dst) = (points("src", src, 3)?, points("dst", dst, 3)?);
    Ok(on_shifted_points(src, |src| as_columns(dst) * as_columns(src).inverse()).export(2, Depth::F64))
}

/// The 3x3 CV_64F transform that takes the four points of `src` to those of `dst`.
///
/// Its last value is 1, unless that must be 0; then its norm is 1. Three points on one line give a singular matrix.
/// The solution has a closed form, so `solveMethod` has no effect.
#[operator(default(solve_method = DECOMP_LU))]
pub fn get_perspective_transform(src: &Matrix, dst: &Matrix, solve_method: Decomposition) -> Result<Matrix> {
    let (src, dst, _) = (points("src", src, 4)?, points("dst", dst, 4)?, solve_method);
    let transform = on_shifted_points(src, |src| from_projective_basis(dst) * from_projective_basis(src).adjugate());
    let (last, norm) =
        (transform.0[2][2], transform.0.as_flattened().iter().fold(0.0, |norm: f64, &value| norm.hypot(value)));
    let divisor = if last != 0.0 { last } else { norm.max(f64::MIN_POSITIVE) };
    Ok(Matrix3(transform.0.map(|row| row.map(|value| value / divisor))).export(3, Depth::F64))
}

/// The inverse of a 2x3 transform: CV_32F if `M` is, and else CV_64F. A singular one gives zeros.
#[operator(rename(m = "M", i_m = "iM"))]
pub fn invert_affine_transform(m: &Matrix, i_m: &mut Matrix) -> Result<()> {
    let depth = if m.element.depth() == Depth::F32 { Depth::F32 } else { Depth::F64 };
    *i_m = Matrix3::read("M", m, 2, 3)?.affine_inverse().export(2, depth);
    Ok(())
}

/// Four points, of which the first `count` are given.
type Points = [[f64; 2]; 4];

fn points(name: &str, matrix: &Matrix, count: usize) -> Result<Points> {
    let channels = matrix.element.channels();
    require!(
        matrix.values.len() == 2 * count && (channels == 2 || (channels == 1 && matrix.cols == 2)),
        "{name} has {} rows and {} columns of {}; it must hold {count} points of 2 coordinates",
        matrix.rows,
        matrix.cols,
        matrix.element
    );
    check_finite(name, matrix)?;
    Ok(from_fn(|point| from_fn(|axis| matrix.values[2 * (point % count) + axis])))
}

/// Solves with the first point as the origin, so that a small figure far from the true origin loses no precision.
fn on_shifted_points(points: Points, solve: impl FnOnce(Points) -> Matrix3) -> Matrix3 {
    let [x, y] = points[0];
    solve(points.map(|point| [point[0] - x, point[1] - y])) * Matrix3([[1.0, 0.0, -x], [0.0, 1.0, -y], [0.0, 0.0, 1.0]])
}

/// The first three points, in homogeneous coordinates.
fn as_columns(points: Points) -> Matrix3 {
    Matrix3([from_fn(|point| points[point][0]), from_fn(|point| points[point][1]), [1.0; 3]])
}

/// The transform that takes the three unit vectors and their sum to the points.
fn from_projective_basis(points: Points) -> Matrix3 {
    let columns = as_columns(points);
    let weights = columns.adjugate().times_vector([points[3][0], points[3][1], 1.0]);
    Matrix3(columns.0.map(|row| from_fn(|col| row[col] * weights[col])))
}
