use clvision_macros::operator;

use super::GPU_GROUP;
use super::dft::{DftFlag, check_signal};
use crate::engine::copy::{partly_overlap, write_apart};
use crate::engine::grid::row_grid;
use crate::engine::numeric::Numeric;
use crate::ops::check;
use crate::runtime::{Arguments, Source, source};
use crate::{Mat, Result};

static MUL_SPECTRUMS: Source = source!("ops/spectrum/mul_spectrums.cl");

/// Multiplies two spectra of one size and type, frequency by frequency, as `dft` gives them: complex or packed.
///
/// `flags` holds `DFT_ROWS` if each row is a spectrum of its own. `conjB` conjugates `b` first, which turns the
/// convolution that the product stands for into a correlation.
#[operator(default(conj_b = false))]
pub fn mul_spectrums(a: &Mat, b: &Mat, c: &mut Mat, flags: i32, conj_b: bool) -> Result<()> {
    check_signal(("a", a), &[1, 2])?;
    check::same_type(("a", a), ("b", b))?;
    DftFlag::check(flags)?;
    Product { is_by_rows: DftFlag::Rows.is_in(flags), conjugates: conj_b, whitens: false }.write(a, b, c)
}

pub(super) struct Product {
    pub is_by_rows: bool,
    pub conjugates: bool,
    /// Divides each product by its magnitude.
    pub whitens: bool,
}

impl Product {
    pub fn write(&self, a: &Mat, b: &Mat, c: &mut Mat) -> Result<()> {
        let (context, number) = (a.context()?, Numeric::from(a.depth()));
        let variant = ([("T", number)], [("WHITENS", u8::from(self.whitens))]);
        let kernel = context.builtin(&MUL_SPECTRUMS, "mul_spectrums", &variant)?;
        let is_read = |c: &Mat| Ok([a, b].iter().any(|input| partly_overlap(c, input)));
        write_apart(c, a, a.sizes(), a.element(), is_read, |c| {
            let mut arguments = Arguments::new();
            arguments.input(a).input(b).output(c).int(a.rows()).int(a.row_elements());
            arguments.int((a.channels() == 1).into()).int(self.is_by_rows.into());
            arguments.number(number, if self.conjugates { -1.0 } else { 1.0 });
            let grid = row_grid(context, &kernel, [a.row_elements().div_ceil(2), a.rows()], GPU_GROUP);
            kernel.launch(context, &arguments, grid)
        })
    }
}
