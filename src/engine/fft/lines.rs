//! How a matrix holds the lines of a transform.

use crate::Mat;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Axis {
    Rows,
    Columns,
}

/// `forms.cl` has the same numbers.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Form {
    Complex = 0,
    /// Complex numbers that are only aligned as their parts are. `Lines::new` finds out.
    Unaligned = 1,
    /// Real parts alone.
    Real = 2,
    /// Input: the first half of a real line's spectrum, which the second half mirrors.
    Half = 3,
    /// The same as OpenCV's CCS: Re 0, Re 1, Im 1, Re 2 and so on.
    Packed = 4,
    /// The first half of the columns of a real image's spectrum, as CCS.
    PackedColumns = 5,
    /// Input: twice those columns, from rows that were transformed with pairs of samples as complex numbers.
    Untangled = 6,
    /// Input: the first half of a real row's spectrum, for an inverse transform that gives such pairs.
    Tangled = 7,
    /// Output: the first half of the columns of a real image's spectrum, and with them the columns that mirror them.
    Mirrored = 8,
    /// On a CPU, in a lone pass: CCS rows of `width` numbers, whose samples are transformed in pairs as complex numbers.
    PackedPairs = 9,
}

/// The input or the output of a transform.
#[derive(Clone, Copy)]
pub(crate) struct Lines<'a> {
    pub(super) mat: &'a Mat,
    pub(super) form: Form,
    pub(super) line_step: usize,
    pub(super) index_step: usize,
    /// Beyond so many numbers of a line, inputs are 0 and outputs are dropped.
    pub(super) count: usize,
    pub(super) width: usize,
}

impl<'a> Lines<'a> {
    /// In the complex forms, a one-channel matrix has a number in each pair of columns. `Mirrored` and `Tangled` need
    /// a matrix that `is_aligned`.
    pub fn new(mat: &'a Mat, axis: Axis, form: Form) -> Self {
        let parts =
            if matches!(form, Form::Real | Form::Packed | Form::PackedColumns | Form::PackedPairs) { 1 } else { 2 };
        let (across, down) = (parts * mat.depth().bytes(), mat.step_bytes());
        let (line_step, index_step) = if axis == Axis::Rows { (down, across) } else { (across, down) };
        let form = if form == Form::Complex && !is_aligned(mat) { Form::Unaligned } else { form };
        Self { mat, form, line_step, index_step, count: usize::MAX, width: 0 }
    }

    pub fn complex(mat: &'a Mat, axis: Axis) -> Self {
        Self::new(mat, axis, Form::Complex)
    }

    /// Only the first `count` numbers of each line.
    pub fn first(self, count: usize) -> Self {
        Self { count: self.count.min(count), ..self }
    }

    /// The columns of the real image, for the forms that hold its spectrum.
    pub fn of_width(self, width: usize) -> Self {
        Self { width, ..self }
    }
}

/// Whether a kernel may move the matrix's elements two at a time.
pub(crate) fn is_aligned(mat: &Mat) -> bool {
    (mat.offset_bytes() | mat.step_bytes()).is_multiple_of(2 * mat.depth().bytes())
}
