use clvision_macros::operator;

use super::GPU_GROUP;
use super::dft::{check_signal, dft, idft};
use super::mul_spectrums::Product;
use crate::engine::extend::extend;
use crate::engine::fft::fast_length;
use crate::engine::grid::row_grid;
use crate::engine::numeric::Numeric;
use crate::error::require;
use crate::ops::{check, min_max_loc_on_device, multiply};
use crate::runtime::{Arguments, Context, Source, source};
use crate::{BorderMode, Depth, Mat, Point, Point2d, Result, Scalar, Size, Type};

static PHASE_CORRELATE: Source = source!("ops/spectrum/phase_correlate.cl");
static HANNING_WINDOW: Source = source!("ops/spectrum/hanning_window.cl");

/// The side of the square round the peak whose centroid gives the shift.
const BOX: usize = 5;
/// A float holds the peak's place.
const MAX_SIDE: usize = 1 << 24;

/// The shift from `src1` to `src2`, to a fraction of a pixel, from the phases of their spectra.
///
/// The images are CV_32FC1 or CV_64FC1, of one size and type, and at most 2^24 a side. Both are first multiplied by
/// `window`, if there is one, such as `createHanningWindow` gives; unlike OpenCV, this never changes the images
/// themselves. `response` is the strength of the peak: near 1 for a pure shift, and near 0 for unrelated images.
/// The call waits for the 25 values round the peak, and takes their centroid on the host.
#[operator(default(window = None, response = None))]
pub fn phase_correlate(src1: &Mat, src2: &Mat, window: Option<&Mat>, response: &mut f64) -> Result<Point2d> {
    check_signal(("src1", src1), &[1])?;
    check::sides_at_most(("src1", src1), MAX_SIDE)?;
    check::same_type(("src1", src1), ("src2", src2))?;
    let window = window.filter(|window| !window.is_empty());
    window.map(|window| check::same_type(("src1", src1), ("window", window))).transpose()?;

    let [rows, cols] = [src1.rows(), src1.cols()].map(fast_length);
    let resized = |image: &Mat, corner, mode| {
        let mut result = Mat::default();
        extend(image, &mut result, [rows as u64, cols as u64], corner, mode, Scalar::default()).map(|()| result)
    };
    let spectrum_of = |src: &Mat| {
        let (mut image, mut spectrum) = (src.clone(), Mat::default());
        if let Some(window) = window {
            image = Mat::default();
            multiply(src.into(), window.into(), &mut image, 1.0, None)?;
        }
        if image.sizes() != [rows, cols] {
            image = resized(&image, Point::default(), BorderMode::Constant)?;
        }
        dft(&image, &mut spectrum, 0, 0).map(|()| spectrum)
    };
    let (mut phases, mut surface) = (Mat::default(), Mat::default());
    let product = Product { is_by_rows: false, conjugates: true, whitens: true };
    product.write(&spectrum_of(src1)?, &spectrum_of(src2)?, &mut phases)?;
    idft(&phases, &mut surface, 0, 0)?;
    // No shift at all then peaks in the middle.
    let centred = resized(&surface, Point { x: cols as i32 / 2, y: rows as i32 / 2 }, BorderMode::Wrap)?;

    let [peak_x, peak_y, values @ ..] = peak_of(&centred)?;
    let total: f64 = values.iter().sum();
    let centroid = |peak: f64, stride: usize| {
        let place = |index: usize| peak + (index / stride % BOX) as f64 - (BOX / 2) as f64;
        values.iter().enumerate().map(|(index, value)| place(index) * value).sum::<f64>() / (total + f64::EPSILON)
    };
    *response = total / (rows * cols) as f64;
    Ok(Point2d { x: cols as f64 / 2.0 - centroid(peak_x, 1), y: rows as f64 / 2.0 - centroid(peak_y, BOX) })
}

/// The place of the greatest value, and the values in the box round it.
fn peak_of(surface: &Mat) -> Result<[f64; 2 + BOX * BOX]> {
    let (context, mut extremes, mut values) = (surface.context()?, Mat::default(), [0.0; 2 + BOX * BOX]);
    min_max_loc_on_device(surface, &mut extremes, None)?;
    let results = Mat::allocate(context, &[1, values.len()], surface.element())?;
    let variant = ([("T", Numeric::from(surface.depth()))], [("BOX", BOX)]);
    let kernel = context.builtin(&PHASE_CORRELATE, "cut_out_peak", &variant)?;
    let mut arguments = Arguments::new();
    arguments.input(surface).size_of(surface).scratch(&extremes).scratch(&results);
    kernel.launch(context, &arguments, kernel.grid([BOX * BOX, 1], [32, 1]))?;
    if surface.depth() == Depth::F64 {
        return results.download(&mut values, 0).map(|()| values);
    }
    let mut floats = values.map(|_| 0f32);
    results.download(&mut floats, 0).map(|()| floats.map(f64::from))
}

/// Makes a window for `phaseCorrelate` that fades to 0 at its edges: the root of a Hann window, as in OpenCV.
///
/// `type` is CV_32FC1 or CV_64FC1, and each side of `winSize` is at least 2.
#[operator(rename(element = "type"))]
pub fn create_hanning_window(dst: &mut Mat, win_size: Size, element: Type) -> Result<()> {
    let allowed = [Depth::F32, Depth::F64].map(Type::single);
    require!(allowed.contains(&element), "type is {element}; it must be CV_32FC1 or CV_64FC1");
    require!(win_size.width > 1 && win_size.height > 1, "winSize is {win_size}; each side must be at least 2");
    let context = &dst.context().cloned().or_else(|_| Context::current())?;
    let (number, rows, cols) = (Numeric::from(element.depth()), win_size.height as usize, win_size.width as usize);
    number.check_supported(context)?;
    let window = dst.fitted(context, &[rows, cols], element)?;
    let kernel = |entry| context.builtin(&HANNING_WINDOW, entry, &[("T", number)]);
    let (weigh, fill) = (kernel("hanning_weights")?, kernel("hanning_window")?);
    let mut arguments = Arguments::new();
    arguments.scratch(&Mat::allocate(context, &[1, rows + cols], element)?).size_of(&window);
    weigh.launch(context, &arguments, weigh.grid([rows + cols, 1], [64, 1]))?;
    fill.launch(context, arguments.output(&window), row_grid(context, &fill, [cols, rows], GPU_GROUP))?;
    *dst = window;
    Ok(())
}
