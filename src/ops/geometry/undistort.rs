//! Maps that undo a lens's distortion.

use clvision_macros::operator;

use super::interpolation::Interpolation;
use super::maps::MapKind;
use super::matrix3::{Matrix3, check_finite};
use super::remap::remap;
use super::warp::Warp;
use crate::engine::numeric::float_pair;
use crate::error::require;
use crate::ops::check;
use crate::runtime::{Arguments, Context, DeviceClass, Source, source};
use crate::{BorderMode, Mat, Matrix, Result, Scalar, Size, Type, WarpBorder};

static UNDISTORT: Source = source!("ops/geometry/grid.cl", "ops/geometry/undistort.cl");

/// Makes maps for `remap` that show a camera's image without distortion, turned by `R`, as `newCameraMatrix` sees it.
///
/// `distCoeffs` holds the first 4, 5, 8, 12 or 14 of k1, k2, p1, p2, k3 to k6, s1 to s4, tauX and tauY, or is empty.
/// An empty `R` is the identity. `newCameraMatrix` is 3x3 or 3x4; if empty, it is `cameraMatrix` centred on `size`.
/// `m1type` is CV_16SC2, CV_32FC1 or CV_32FC2, as in `convertMaps`. In Python, pass `map1=UMat()` to keep the maps on
/// the device.
#[operator(rename(r = "R"))]
pub fn init_undistort_rectify_map(
    camera_matrix: &Matrix,
    dist_coeffs: &Matrix,
    r: &Matrix,
    new_camera_matrix: &Matrix,
    size: Size,
    m1type: Type,
    map1: &mut Mat,
    map2: Option<&mut Mat>,
) -> Result<()> {
    check::positive_size("size", size)?;
    let kind = MapKind::named("m1type", m1type, MapKind::FixedPairs)?;
    let camera = Matrix3::read("cameraMatrix", camera_matrix, 3, 3)?;
    let mut centred = camera;
    (centred.0[0][2], centred.0[1][2]) = (f64::from(size.width - 1) / 2.0, f64::from(size.height - 1) / 2.0);
    let rotation = if r.values.is_empty() { Matrix3::IDENTITY } else { Matrix3::read("R", r, 3, 3)? };
    let lens = Lens::new(camera, dist_coeffs, new_camera(new_camera_matrix, centred)? * rotation)?;
    let mut unwanted = Mat::default();
    let sizes = [size.height as usize, size.width as usize];
    lens.write_maps(&Context::current()?, sizes, kind, [map1, map2.unwrap_or(&mut unwanted)])
}

/// Removes a lens's distortion from an image, with linear interpolation and a black border.
///
/// The arguments are as in `initUndistortRectifyMap`, but an empty `newCameraMatrix` is `cameraMatrix`. For a stream of
/// frames it is faster to make the maps once and call `remap`.
#[operator(default(new_camera_matrix = None))]
pub fn undistort(
    src: &Mat,
    dst: &mut Mat,
    camera_matrix: &Matrix,
    dist_coeffs: &Matrix,
    new_camera_matrix: &Matrix,
) -> Result<()> {
    Warp::check_source(src, Interpolation::Linear)?;
    let camera = Matrix3::read("cameraMatrix", camera_matrix, 3, 3)?;
    let lens = Lens::new(camera, dist_coeffs, new_camera(new_camera_matrix, camera)?)?;
    let (mut pixels, mut phases) = Default::default();
    lens.write_maps(src.context()?, [src.rows(), src.cols()], MapKind::FixedPairs, [&mut pixels, &mut phases])?;
    let border = WarpBorder::Filled(BorderMode::Constant);
    remap(src, dst, &pixels, Some(&phases), Interpolation::Linear.into(), border, Scalar::default())
}

fn new_camera(given: &Matrix, default: Matrix3) -> Result<Matrix3> {
    if given.values.is_empty() {
        Ok(default)
    } else {
        Matrix3::read("newCameraMatrix", given, 3, given.cols.clamp(3, 4))
    }
}

/// The values of a `lens_t`.
struct Lens([f64; 30]);

impl Lens {
    /// `view` leads from a ray to an output pixel.
    fn new(camera: Matrix3, dist_coeffs: &Matrix, view: Matrix3) -> Result<Self> {
        let (given, mut coefficients) = (&dist_coeffs.values, [0.0; 14]);
        require!(
            [0, 4, 5, 8, 12, 14].contains(&given.len()) && dist_coeffs.rows.min(dist_coeffs.cols) <= 1,
            "distCoeffs has {} values in {} rows; it must be empty, or a vector of 4, 5, 8, 12 or 14",
            given.len(),
            dist_coeffs.rows
        );
        check_finite("distCoeffs", dist_coeffs)?;
        coefficients[..given.len()].copy_from_slice(given);
        let [[focal_x, _, centre_x], [_, focal_y, centre_y], _] = camera.0;
        let unskewed = Matrix3([[focal_x, 0.0, centre_x], [0.0, focal_y, centre_y], [0.0, 0.0, 1.0]]);
        let mut values = [0.0; 30];
        values[..9].copy_from_slice(view.inverse().0.as_flattened());
        values[9..18].copy_from_slice((unskewed * tilt(coefficients[12], coefficients[13])).0.as_flattened());
        values[18..].copy_from_slice(&coefficients[..12]);
        Ok(Self(values))
    }

    fn write_maps(
        &self,
        context: &Context,
        sizes: [usize; 2],
        kind: MapKind,
        [map1, map2]: [&mut Mat; 2],
    ) -> Result<()> {
        let (first_type, second_type) = kind.types()?;
        let first = map1.fitted(context, &sizes, first_type)?;
        let second = second_type.map(|element| map2.fitted(context, &sizes, element)).transpose()?;
        let (run, group) = if context.class() == DeviceClass::Cpu { (4096, [1, 1]) } else { (1, [64, 2]) };
        let uses_doubles = context.class() == DeviceClass::Cpu && context.device().facts().has_doubles;
        let variant = [("MAPS", kind as usize), ("RUN", run), ("USES_DOUBLES", uses_doubles.into())];
        let kernel = context.builtin(&UNDISTORT, "lens_maps", &variant)?;
        let mut arguments = Arguments::new();
        arguments.output(&first).output(second.as_ref().unwrap_or(&first)).size_of(&first);
        match uses_doubles {
            true => arguments.value(self.0),
            false => arguments.value(self.0.map(float_pair)),
        };
        kernel.launch(context, &arguments, kernel.grid([sizes[1].div_ceil(run), sizes[0]], group))?;
        (*map1, *map2) = (first, second.unwrap_or_default());
        Ok(())
    }
}

/// The projection onto a sensor that is turned about x and then about y.
fn tilt(about_x: f64, about_y: f64) -> Matrix3 {
    let ((sin_x, cos_x), (sin_y, cos_y)) = (about_x.sin_cos(), about_y.sin_cos());
    let turn = Matrix3([[cos_y, 0.0, -sin_y], [0.0, 1.0, 0.0], [sin_y, 0.0, cos_y]])
        * Matrix3([[1.0, 0.0, 0.0], [0.0, cos_x, sin_x], [0.0, -sin_x, cos_x]]);
    let [x, y, z] = turn.times_vector([0.0, 0.0, 1.0]);
    Matrix3([[z, 0.0, -x], [0.0, z, -y], [0.0, 0.0, 1.0]]) * turn
}
