//! The transform of an image, real or complex: of its rows alone, or of its rows and its columns.

use super::lines::{Axis, Form, Lines, is_aligned};
use super::{Transform, complex_scratch, complex_type};
use crate::engine::copy::{duplicate, partly_overlap, write_apart};
use crate::{Mat, Result, Type};

/// What a spectrum is of, and how it is held.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Spectrum {
    OfComplex,
    /// Of a real image, with every frequency. An inverse transform reads only the first half of each row.
    OfReal,
    /// Of a real image, in as many real numbers: OpenCV's CCS.
    Packed,
}

pub(crate) struct ImageTransform {
    pub spectrum: Spectrum,
    pub is_inverse: bool,
    pub is_by_rows: bool,
    pub scale: f64,
    /// The rows that are transformed along their length. Later ones count as 0 if that step comes first. They are left
    /// unwritten if it comes last, which it does for a real result.
    pub rows: usize,
}

impl ImageTransform {
    /// Whether the rows after the first `rows` of the result are left unwritten.
    pub fn ends_with_rows(&self) -> bool {
        self.is_by_rows || (self.is_inverse && self.spectrum != Spectrum::OfComplex)
    }

    /// `src` is a 2-D image of floats, and `dst` may overlap it.
    pub fn apply(&self, src: &Mat, dst: &mut Mat) -> Result<()> {
        let is_real = self.spectrum == Spectrum::Packed || (self.spectrum == Spectrum::OfReal && self.is_inverse);
        let element = if is_real { Type::single(src.depth()) } else { complex_type(src.depth()) };
        let is_lines = self.is_by_rows || src.rows() == 1 || src.cols() == 1;
        // Between two axes the numbers are in scratch memory, so only lone lines can meet their own output.
        let src = &if is_lines && partly_overlap(dst, src) { duplicate(src)? } else { src.clone() };
        let is_unusable = |dst: &Mat| Ok(!is_real && !is_aligned(dst));
        write_apart(dst, src, src.sizes(), element, is_unusable, |dst| match self.spectrum {
            _ if is_lines => self.lines(src, dst),
            Spectrum::OfComplex => self.complex(src, dst),
            _ if self.is_inverse => self.to_real(src, dst),
            _ => self.of_real(src, dst),
        })
    }

    fn along(&self, axis: Axis, lines: usize, length: usize, scale: f64) -> Transform {
        Transform { axis, lines, length, is_inverse: self.is_inverse, scale }
    }

    fn lines(&self, src: &Mat, dst: &Mat) -> Result<()> {
        let (signal, spectrum) = match self.spectrum {
            Spectrum::OfComplex => (Form::Complex, Form::Complex),
            Spectrum::OfReal => (Form::Real, if self.is_inverse { Form::Half } else { Form::Complex }),
            Spectrum::Packed => (Form::Real, Form::Packed),
        };
        let width = src.cols();
        if self.spectrum == Spectrum::Packed && self.is_by_rows && width.is_multiple_of(2) {
            let halved =
                self.along(Axis::Rows, self.rows, width / 2, self.scale / if self.is_inverse { 1.0 } else { 2.0 });
            if halved.is_lone_cpu_pass(src)? {
                let (from, to) = if self.is_inverse {
                    (Form::PackedPairs, Form::Complex)
                } else {
                    (Form::Complex, Form::PackedPairs)
                };
                let rows = |mat, form| Lines::new(mat, Axis::Rows, form).of_width(width);
                return halved.run(rows(src, from), rows(dst, to));
            }
        }
        let (from, to) = if self.is_inverse { (spectrum, signal) } else { (signal, spectrum) };
        let (held, lines, length) = match src.cols() == 1 && !self.is_by_rows {
            true => (Axis::Columns, 1, src.rows()),
            false => (Axis::Rows, self.rows, src.cols()),
        };
        // A lone column has no neighbours to share a group with, so it is scheduled as a row.
        self.along(Axis::Rows, lines, length, self.scale).run(Lines::new(src, held, from), Lines::new(dst, held, to))
    }

    fn complex(&self, src: &Mat, dst: &Mat) -> Result<()> {
        let middle = complex_scratch(src, [self.rows, src.cols()])?;
        self.along(Axis::Rows, self.rows, src.cols(), 1.0)
            .run(Lines::complex(src, Axis::Rows), Lines::complex(&middle, Axis::Rows))?;
        self.along(Axis::Columns, src.cols(), src.rows(), self.scale)
            .run(Lines::complex(&middle, Axis::Columns).first(self.rows), Lines::complex(dst, Axis::Columns))
    }

    /// A real row of even length is transformed as half as many complex numbers. Half of the columns give the rest.
    fn of_real(&self, src: &Mat, dst: &Mat) -> Result<()> {
        let (width, columns) = (src.cols(), src.cols() / 2 + 1);
        let (length, samples, halves, scale) = match width.is_multiple_of(2) {
            true => (width / 2, Form::Complex, Form::Untangled, self.scale / 2.0),
            false => (width, Form::Real, Form::Complex, self.scale),
        };
        let middle = complex_scratch(src, [self.rows, columns.min(length)])?;
        self.along(Axis::Rows, self.rows, length, 1.0)
            .run(Lines::new(src, Axis::Rows, samples), Lines::complex(&middle, Axis::Rows).first(columns))?;
        let form = if self.spectrum == Spectrum::Packed { Form::PackedColumns } else { Form::Mirrored };
        self.along(Axis::Columns, columns, src.rows(), scale).run(
            Lines::new(&middle, Axis::Columns, halves).of_width(width).first(self.rows),
            Lines::new(dst, Axis::Columns, form).of_width(width),
        )
    }

    fn to_real(&self, src: &Mat, dst: &Mat) -> Result<()> {
        let (width, columns) = (src.cols(), src.cols() / 2 + 1);
        let middle = complex_scratch(src, [self.rows, columns])?;
        let form = if self.spectrum == Spectrum::Packed { Form::PackedColumns } else { Form::Complex };
        self.along(Axis::Columns, columns, src.rows(), 1.0).run(
            Lines::new(src, Axis::Columns, form).of_width(width),
            Lines::complex(&middle, Axis::Columns).first(self.rows),
        )?;
        let (length, halves, samples) = match width.is_multiple_of(2) {
            true => (width / 2, Form::Tangled, Form::Complex),
            false => (width, Form::Half, Form::Real),
        };
        self.along(Axis::Rows, self.rows, length, self.scale)
            .run(Lines::new(&middle, Axis::Rows, halves).of_width(width), Lines::new(dst, Axis::Rows, samples))
    }
}
