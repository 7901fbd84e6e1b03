//! Fourier transforms of the rows or the columns of a matrix, of any length, and correlation by them.
//!
//! One program serves every length. A pass transforms what fits local memory, with butterflies of up to 16 numbers, and
//! longer lines take several. A length with a greater prime factor becomes a convolution of a smooth length, by
//! Bluestein's method. Real data and packed spectra are forms in which the first pass loads and the last one stores.

mod correlation;
mod image;
mod lengths;
mod lines;
mod pass;
mod tables;

use smallvec::SmallVec;

pub(crate) use self::correlation::Correlation;
pub(crate) use self::image::{ImageTransform, Spectrum};
pub(crate) use self::lengths::fast_length;
use self::lines::{Axis, Lines};
use self::pass::{End, Pass, Program};
use super::numeric::Numeric;
use crate::runtime::{Arguments, DeviceClass, Source, source};
use crate::{Depth, Mat, Rect, Result, Type};

static CHIRP: Source = source!("engine/fft/complex.cl", "engine/fft/chirp.cl");

/// Bluestein's method doubles a length, and the result must still be a row of a matrix.
pub(crate) const MAX_LENGTH: usize = 1 << 27;

/// The same transform of each of `lines` lines. Its output may be its input, but not otherwise overlap it.
#[derive(Clone, Copy)]
struct Transform {
    axis: Axis,
    lines: usize,
    length: usize,
    is_inverse: bool,
    scale: f64,
}

impl Transform {
    fn forward(axis: Axis, lines: usize, length: usize) -> Self {
        Self { axis, lines, length, is_inverse: false, scale: 1.0 }
    }

    /// The inverse transform is the forward one between two conjugations.
    fn end<'a>(&self, lines: Lines<'a>) -> End<'a> {
        End { lines, length: self.length, conjugates: self.is_inverse, factors: None }
    }

    fn between<'a>(&self, scratch: &'a Mat) -> End<'a> {
        End { conjugates: false, ..self.end(Lines::complex(scratch, self.axis)) }
    }

    fn is_lone_cpu_pass(&self, like: &Mat) -> Result<bool> {
        let context = like.context()?;
        let sizes = || Program::new(context, like.depth().into()).sizes(context, self.axis, self.lines, self.length);
        Ok(context.class() == DeviceClass::Cpu && lengths::is_smooth(self.length) && sizes().len() == 1)
    }

    fn run(&self, from: Lines, to: Lines) -> Result<()> {
        let (from, to) = (self.end(from), self.end(to));
        if lengths::is_smooth(self.length) {
            return self.passes(from, None, to, 1);
        }
        let length = fast_length(2 * self.length - 1);
        let (chirp, spectrum) = chirp(from.lines.mat, self.length, length)?;
        let (from, to) = (End { factors: Some(&chirp), ..from }, End { factors: Some(&chirp), ..to });
        let padded = Self { length, scale: self.scale / length as f64, ..*self };
        padded.passes(from, Some(&spectrum), End { conjugates: !to.conjugates, ..to }, 1)
    }

    /// Transforms lines of a smooth length, multiplies them by `spectrum`, and transforms them back. The lines
    /// take the columns of `spectrum` in turn.
    fn convolve(&self, from: Lines, spectrum: &Mat, to: Lines) -> Result<()> {
        self.passes(self.end(from), Some(spectrum), End { conjugates: true, ..self.end(to) }, spectrum.cols())
    }

    /// The forward transform of a smooth length. With `spectrum`, the conjugate of the product is transformed again.
    fn passes(&self, from: End, spectrum: Option<&Mat>, to: End, period: usize) -> Result<()> {
        let Self { axis, lines, length, .. } = *self;
        let (like, context) = (from.lines.mat, from.lines.mat.context()?);
        let program = Program::new(context, like.depth().into());
        let sizes = program.sizes(context, axis, lines, length);
        let scratch = || complex_scratch(like, if axis == Axis::Rows { [lines, length] } else { [length, lines] });
        if sizes.len() > 1 && spectrum.is_some() {
            let middle = scratch()?;
            Self { scale: 1.0, ..*self }.passes(from, None, self.between(&middle), period)?;
            return self.passes(End { conjugates: true, factors: spectrum, ..self.between(&middle) }, None, to, period);
        }
        let spares = (1..sizes.len().min(3)).map(|_| scratch()).collect::<Result<SmallVec<[Mat; 2]>>>()?;
        let (mut from, mut done) = (from, 1);
        for (index, &size) in sizes.iter().enumerate() {
            let (to, scale) = match index + 1 == sizes.len() {
                true => (to, self.scale),
                false => (self.between(&spares[index % 2]), 1.0),
            };
            Pass { axis, lines, length, size, done, from, to, spectrum, period, scale }.launch(context, program)?;
            (from, done) = (to, done * size);
        }
        Ok(())
    }
}

fn complex_type(depth: Depth) -> Type {
    Type::of(depth, 2).expect("a type may have 2 channels")
}

/// A complex matrix in the depth of `like`, whose rows start on whole memory transactions.
fn complex_scratch(like: &Mat, [rows, cols]: [usize; 2]) -> Result<Mat> {
    let pitch = if cols > 64 { cols.next_multiple_of(16) } else { cols };
    let whole = Mat::allocate(like.context()?, &[rows, pitch], complex_type(like.depth()))?;
    whole.roi(Rect { x: 0, y: 0, width: cols as i32, height: rows as i32 })
}

/// Bluestein's chirp for `length` as a row of `size` numbers, and its spectrum.
fn chirp(like: &Mat, length: usize, size: usize) -> Result<(Mat, Mat)> {
    let (context, number) = (like.context()?, Numeric::from(like.depth()));
    let (chirp, spectrum) = (complex_scratch(like, [1, size])?, complex_scratch(like, [1, size])?);
    let (roots, shift) = tables::roots(context, number, 2 * length)?;
    let kernel = context.builtin(&CHIRP, "make_chirp", &[("T", number)])?;
    let mut arguments = Arguments::new();
    arguments.scratch(&chirp).int(size).int(length).table(roots).int(shift);
    kernel.launch(context, &arguments, kernel.grid([size, 1], [64, 1]))?;
    Transform::forward(Axis::Rows, 1, size)
        .run(Lines::complex(&chirp, Axis::Rows), Lines::complex(&spectrum, Axis::Rows))?;
    Ok((chirp, spectrum))
}
