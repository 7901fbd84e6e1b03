use clvision_macros::operator;

use crate::engine::border::Surroundings;
use crate::engine::copy::copy;
use crate::engine::footprint::Footprint;
use crate::engine::numeric::Numeric;
use crate::engine::running::Running;
use crate::engine::stencil::NO_PARAMETERS;
use crate::engine::window::{Arithmetic, Form, Window};
use crate::error::require;
use crate::ops::check;
use crate::ops::filter::{FILTER_DEPTHS, window_checks};
use crate::runtime::{Source, source};
use crate::{Border, Depth, Mat, Matrix, Point, Result, Scalar};

static OVER_RECTANGLE: Source = source!("ops/morphology/extremum.cl", "ops/morphology/rectangle.cl");
static OVER_ELEMENT: Source = source!("ops/morphology/extremum.cl", "ops/morphology/element.cl");

/// Far above real use.
const MAX_ITERATIONS: i32 = 32767;
pub(super) const NEUTRAL_BORDER: Scalar = Scalar::all(f64::MAX);

/// Replaces each element with the least of those under the structuring element `kernel`, `iterations` times.
///
/// Takes CV_8U, CV_16U, CV_16S, CV_32F and CV_64F, with any number of channels. The places of `kernel` that are not 0
/// count, and an empty one is a 3x3 square. A full rectangle takes about the same time at any size and for any
/// `iterations`, which is at most 32767. The default `borderValue` never wins. The border cannot be `BORDER_WRAP`.
#[operator(default(
    anchor = (-1, -1),
    iterations = 1,
    border_type = BORDER_CONSTANT,
    border_value = (1.7976931348623157e308, 1.7976931348623157e308, 1.7976931348623157e308, 1.7976931348623157e308)
))]
pub fn erode(
    src: &Mat,
    dst: &mut Mat,
    kernel: &Matrix,
    anchor: Point,
    iterations: i32,
    border_type: Border,
    border_value: Scalar,
) -> Result<()> {
    Morphology::check(src, kernel, anchor, iterations, border_type, border_value)?.apply(Extremum::Least, src, dst)
}

/// Replaces each element with the greatest of those under the structuring element `kernel`. The rest is as for `erode`.
#[operator(default(
    anchor = (-1, -1),
    iterations = 1,
    border_type = BORDER_CONSTANT,
    border_value = (1.7976931348623157e308, 1.7976931348623157e308, 1.7976931348623157e308, 1.7976931348623157e308)
))]
pub fn dilate(
    src: &Mat,
    dst: &mut Mat,
    kernel: &Matrix,
    anchor: Point,
    iterations: i32,
    border_type: Border,
    border_value: Scalar,
) -> Result<()> {
    Morphology::check(src, kernel, anchor, iterations, border_type, border_value)?.apply(Extremum::Greatest, src, dst)
}

/// Returns the `borderValue` that stands for a border that never wins, in erosion and dilation alike.
#[operator]
pub fn morphology_default_border_value() -> Result<Scalar> {
    Ok(NEUTRAL_BORDER)
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Extremum {
    Least,
    Greatest,
}

/// A checked structuring element, with its border and repeats.
pub(super) struct Morphology {
    pub window: Window,
    /// 1 or 0 for each place, in row order; nothing for a full rectangle.
    places: Vec<f64>,
    iterations: usize,
}

impl Morphology {
    pub fn check(
        src: &Mat,
        kernel: &Matrix,
        anchor: Point,
        iterations: i32,
        border: Border,
        outside: Scalar,
    ) -> Result<Self> {
        check::image(("src", src))?;
        check::depth(("src", src), FILTER_DEPTHS)?;
        require!(
            (0..=MAX_ITERATIONS).contains(&iterations),
            "iterations is {iterations}; it must be from 0 to {MAX_ITERATIONS}"
        );
        require!(
            src.channels() <= 4 || outside.is_uniform(4),
            "borderValue has different values; for {} channels it must have one value throughout",
            src.channels()
        );
        let size = if kernel.values.is_empty() { [3, 3] } else { window_checks::kernel("kernel", kernel)? };
        let mut window =
            Window { outside, ..window_checks::window(size, anchor, window_checks::does_not_wrap(border)?)? };
        if kernel.values.is_empty() {
            // OpenCV checks the anchor of its default square, and then centres it.
            window.anchor = [1, 1];
        }
        let whole = Self { window, places: Vec::new(), iterations: iterations as usize };
        Ok(whole.keeping(kernel, |value| value != 0.0))
    }

    /// The same with the places of `kernel` that pass a test.
    pub fn keeping(&self, kernel: &Matrix, counts: impl Fn(f64) -> bool) -> Self {
        let mut places = Vec::new();
        // A count has no early exit, so it vectorises.
        if kernel.values.iter().filter(|&&value| counts(value)).count() < kernel.values.len() {
            places.extend(kernel.values.iter().map(|&value| f64::from(u8::from(counts(value)))));
            if !places.contains(&1.0) {
                // OpenCV gives an element with no places its first one.
                places[0] = 1.0;
            }
        }
        Self { places, ..*self }
    }

    pub fn apply(&self, extremum: Extremum, src: &Mat, dst: &mut Mat) -> Result<()> {
        if self.iterations == 0 || self.window.size == [1, 1] {
            return copy(src, dst, None);
        }
        let (depth, element) = (src.depth(), Numeric::from(src.depth()));
        let defines: &[_] = if extremum == Extremum::Least { &[("ERODES", "1")] } else { &[("ERODES", "0")] };
        let window = Window { outside: self.outside(extremum, depth), ..self.window };
        if self.places.is_empty() {
            let (arithmetic, window) = (Arithmetic { source: &OVER_RECTANGLE, defines }, self.repeated(window, src)?);
            return Running {
                arithmetic,
                column: element,
                total: element,
                form: Form::Ranked,
                window,
                parameters: NO_PARAMETERS,
            }
            .apply(src, dst, depth);
        }
        let pass = Footprint {
            arithmetic: Arithmetic { source: &OVER_ELEMENT, defines },
            work: element,
            window,
            weights: &self.places,
            absent: Some(0.0),
            couples_channels: false,
            parameter: 0.0,
        };
        // Two images take turns. Neither is a view, so only the first pass reads a parent.
        let (mut latest, mut spare) = (src.clone(), Mat::default());
        for done in 0..self.iterations - 1 {
            pass.apply(&latest, &mut spare, depth)?;
            (latest, spare) = (spare, if done == 0 { Mat::default() } else { latest });
        }
        pass.apply(&latest, dst, depth)
    }

    fn outside(&self, extremum: Extremum, depth: Depth) -> Scalar {
        if self.window.outside != NEUTRAL_BORDER {
            return self.window.outside;
        }
        let greatest = if depth == Depth::F32 { f32::MAX.into() } else { f64::MAX };
        Scalar::all(if extremum == Extremum::Least { greatest } else { -greatest })
    }

    /// The one rectangle that does what all the iterations do.
    fn repeated(&self, mut window: Window, src: &Mat) -> Result<Window> {
        let area = Surroundings::of(src, window.border)?.area;
        for (axis, length) in [area.cols(), area.rows()].into_iter().enumerate() {
            let reaches = [window.anchor[axis], window.size[axis] - 1 - window.anchor[axis]];
            // Even a mirrored border shows nothing new past twice the length. Small windows keep their program.
            let [before, after] = reaches.map(|reach| (reach * self.iterations).min((2 * length).max(64)));
            (window.anchor[axis], window.size[axis]) = (before, before + 1 + after);
        }
        Ok(window)
    }
}
