use clvision_macros::{Constants, operator};

use super::product::Product;
use crate::engine::copy::{copy, partly_overlap, write_apart};
use crate::engine::numeric::Numeric;
use crate::engine::pairs::Lines;
use crate::engine::pointwise::Map;
use crate::engine::transpose::transposed;
use crate::error::require;
use crate::ops::check;
use crate::runtime::{Source, source};
use crate::{Depth, Mat, Result};

static TIMES_I: Source = source!("ops/dense/times_i.cl");

/// The matrices that `gemm` transposes first. The flags add up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Constants)]
pub enum GemmFlag {
    /// `src1`
    #[cv(GEMM_1_T)]
    First = 1,
    /// `src2`
    #[cv(GEMM_2_T)]
    Second = 2,
    /// `src3`
    #[cv(GEMM_3_T)]
    Third = 4,
}

/// Multiplies matrices: `dst = alpha * src1 * src2 + beta * src3`.
///
/// All are of one type: CV_32F or CV_64F, with one channel, or two for complex numbers. `flags` is a sum of GEMM_1_T,
/// GEMM_2_T and GEMM_3_T, which transpose a matrix first, without conjugating it. `src3` is not read if it is absent or
/// `beta` is 0. Any input may be `dst`. CV_32F is summed in single precision, in an order fixed by the sizes.
#[operator(default(flags = 0))]
pub fn gemm(
    src1: &Mat,
    src2: &Mat,
    alpha: f64,
    src3: Option<&Mat>,
    beta: f64,
    dst: &mut Mat,
    flags: i32,
) -> Result<()> {
    require!(
        (0..8).contains(&flags),
        "flags is {flags}; it must be a sum of GEMM_1_T (1), GEMM_2_T (2) and GEMM_3_T (4)"
    );
    check::depth(("src1", src1), &[Depth::F32, Depth::F64])?;
    check::channels(("src1", src1), &[1, 2])?;
    let factor = |name, mat, flag| Factor::new((name, mat), src1, flags & flag as i32 != 0);
    let (first, second) = (factor("src1", src1, GemmFlag::First)?, factor("src2", src2, GemmFlag::Second)?);
    let ([rows, length], [second_rows, cols]) = (first.sizes(), second.sizes());
    require!(
        length == second_rows,
        "src2 is {src2}; with flags {flags} it has {second_rows} rows, which must equal the {length} columns of src1"
    );
    let src3 = src3.filter(|src3| beta != 0.0 && !src3.is_empty());
    let third = src3.map(|src3| factor("src3", src3, GemmFlag::Third)).transpose()?;
    if let Some(third) = third {
        let addend = third.mat;
        require!(
            third.sizes() == [rows, cols],
            "src3 is {addend}; with flags {flags} it must fit the {cols}x{rows} product"
        );
    }
    let numeric = Numeric::from(src1.depth());
    numeric.check_supported(src1.context()?)?;

    let addend = third.map(Factor::upright).transpose()?;
    let [a, b] = match src1.channels() {
        1 => [src1.clone(), src2.clone()],
        _ => [first.upright()?, real_form(&second.upright()?)?],
    };
    let is_turned = |factor: Factor| factor.is_transposed && src1.channels() == 1;
    let lines = [Lines { mat: &a, are_rows: !is_turned(first) }, Lines { mat: &b, are_rows: is_turned(second) }];
    let is_read = |dst: &Mat| {
        let is_shifted = |addend: &Mat| partly_overlap(dst, addend);
        Ok(dst.may_overlap(&a) || dst.may_overlap(&b) || addend.as_ref().is_some_and(is_shifted))
    };
    let product = Product { lines, numeric, alpha, addend: addend.as_ref().map(|addend| (addend, beta)) };
    write_apart(dst, src1, &[rows, cols], src1.element(), is_read, |dst| product.write(dst))
}

#[derive(Clone, Copy)]
struct Factor<'a> {
    mat: &'a Mat,
    is_transposed: bool,
}

impl<'a> Factor<'a> {
    fn new((name, mat): check::Named<'a>, src1: &Mat, is_transposed: bool) -> Result<Self> {
        check::image((name, mat))?;
        check::same_element(("src1", src1), (name, mat))?;
        Ok(Self { mat, is_transposed })
    }

    /// The rows and columns after transposition.
    fn sizes(self) -> [usize; 2] {
        if self.is_transposed { [self.mat.cols(), self.mat.rows()] } else { [self.mat.rows(), self.mat.cols()] }
    }

    fn upright(self) -> Result<Mat> {
        if self.is_transposed { transposed(self.mat) } else { Ok(self.mat.clone()) }
    }
}

/// Each row of a complex matrix, and under it that row times i. A row of real and imaginary parts, multiplied by this
/// as plain numbers, gives the complex product.
fn real_form(complex: &Mat) -> Result<Mat> {
    let both = Mat::allocate(complex.context()?, &[2 * complex.rows(), complex.cols()], complex.element())?;
    let [mut plain, mut turned] = both.alternate_rows();
    copy(complex, &mut plain, None)?;
    Map::new(&TIMES_I, "times_i", complex.depth().into())
        .input(complex)
        .write_pixels(&mut [(&mut turned, complex.element())])?;
    Ok(both)
}
