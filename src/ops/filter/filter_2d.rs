use clvision_macros::operator;

use super::linear_filter::FILTER_DEPTHS;
use super::window_checks;
use crate::engine::fft::Correlation;
use crate::engine::footprint::Footprint;
use crate::engine::numeric::Numeric;
use crate::engine::window::Arithmetic;
use crate::ops::check;
use crate::runtime::{Arguments, DeviceClass, Source, Tunable, source};
use crate::{Border, Depth, Mat, Matrix, Point, Result, Type};

pub(super) static FILTER_2D: Source = source!("ops/filter/weighted_sum.cl", "ops/filter/filter_2d.cl");

/// The taps that take as long as a pixel's share of the transforms.
static TRANSFORM_TAPS: Tunable = Tunable::new("filter_2d.transform_taps", 300);
static CPU_TRANSFORM_TAPS: Tunable = Tunable::new("filter_2d.cpu_transform_taps", 300);

/// Correlates an image with `kernel`, which is not flipped: `dst = saturate(sum of pixel * coefficient + delta)`.
///
/// Takes and gives CV_8U, CV_16U, CV_16S, CV_32F and CV_64F, with any number of channels. The kernel has one channel.
/// The time grows with the coefficients that are not 0, until they are a few hundred. From then on the sums come from
/// Fourier transforms, and it hardly grows. As in OpenCV, a pixel that is not finite then spoils a wide area.
#[operator(name = "filter2D", default(anchor = (-1, -1), delta = 0, border_type = BORDER_DEFAULT))]
pub fn filter_2d(
    src: &Mat,
    dst: &mut Mat,
    ddepth: Option<Depth>,
    kernel: &Matrix,
    anchor: Point,
    delta: f64,
    border_type: Border,
) -> Result<()> {
    check::image(("src", src))?;
    check::depth(("src", src), FILTER_DEPTHS)?;
    let depth = check::output_depth(("ddepth", ddepth), src.depth(), FILTER_DEPTHS)?;
    let window = window_checks::window(window_checks::kernel("kernel", kernel)?, anchor, border_type)?;
    let (context, work) = (src.context()?, Numeric::float_for(&[src.depth(), depth]));
    let taps = kernel.values.iter().filter(|weight| **weight != 0.0).count();
    let transform_taps = if context.class() == DeviceClass::Gpu { &TRANSFORM_TAPS } else { &CPU_TRANSFORM_TAPS }.get();
    let padded = (src.cols() + window.size[0] - 1) * (src.rows() + window.size[1] - 1);
    if Correlation::is_faster(context, taps, src.total(), padded, transform_taps) {
        let (work, table) = match work {
            Numeric::Double => (Depth::F64, context.table(&kernel.values)?),
            _ => (Depth::F32, context.table(&kernel.values.iter().map(|&weight| weight as f32).collect::<Vec<_>>())?),
        };
        let mut weights = Arguments::new();
        weights.table(table);
        let correlation =
            Correlation { size: window.size, anchor: window.anchor, weights, weight: Type::single(work), work, delta };
        return window.write(src, dst, src.sizes(), depth, |surroundings, dst| correlation.fill(surroundings, dst));
    }
    Footprint {
        arithmetic: Arithmetic::of(&FILTER_2D),
        work,
        window,
        weights: &kernel.values,
        absent: Some(0.0),
        couples_channels: false,
        parameter: delta,
    }
    .apply(src, dst, depth)
}
