//! The 3x3 algebra of plane transforms.

use std::array::from_fn;
use std::ops::Mul;

use crate::error::require;
use crate::{Depth, Matrix, Result, Type};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Matrix3(pub [[f64; 3]; 3]);

pub(super) fn check_finite(name: &str, matrix: &Matrix) -> Result<()> {
    let stray = matrix.values.iter().find(|value| !value.is_finite());
    require!(stray.is_none(), "{name} holds {}; all its values must be finite", stray.unwrap_or(&0.0));
    Ok(())
}

impl Matrix3 {
    pub const IDENTITY: Self = Self([[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]);

    /// The first 3 columns of an argument that must have this shape. A missing third row is the identity's.
    pub fn read(name: &str, matrix: &Matrix, rows: usize, cols: usize) -> Result<Self> {
        require!(
            (matrix.rows, matrix.cols, matrix.element.channels()) == (rows, cols, 1),
            "{name} has {} rows and {} columns of {}; it must have {rows} rows, {cols} columns and 1 channel",
            matrix.rows,
            matrix.cols,
            matrix.element
        );
        check_finite(name, matrix)?;
        Ok(Self(from_fn(
            |row| if row < rows { from_fn(|col| matrix.values[row * cols + col]) } else { [0.0, 0.0, 1.0] },
        )))
    }

    /// The first `rows` rows, for a caller.
    pub fn export(self, rows: usize, depth: Depth) -> Matrix {
        Matrix { rows, cols: 3, element: Type::single(depth), values: self.0[..rows].concat() }
    }

    pub fn scaled(self, factor: f64) -> Self {
        Self(self.0.map(|row| row.map(|value| value * factor)))
    }

    pub fn times_vector(self, vector: [f64; 3]) -> [f64; 3] {
        self.0.map(|row| row[0] * vector[0] + row[1] * vector[1] + row[2] * vector[2])
    }

    /// The inverse times the determinant.
    pub fn adjugate(self) -> Self {
        let at = |row: usize, col: usize| self.0[row % 3][col % 3];
        Self(from_fn(|row| {
            from_fn(|col| at(col + 1, row + 1) * at(col + 2, row + 2) - at(col + 1, row + 2) * at(col + 2, row + 1))
        }))
    }

    /// As in OpenCV, a singular matrix gives zeros.
    pub fn inverse(self) -> Self {
        let adjugate = self.adjugate();
        adjugate.scaled(reciprocal_or_zero((self * adjugate).0[0][0]))
    }

    /// The same for an affine transform. The order of its roundings is OpenCV's, on which exact warps depend.
    pub fn affine_inverse(self) -> Self {
        let [[a, b, shift_x], [c, d, shift_y], last] = self.0;
        let scale = reciprocal_or_zero(a * d - b * c);
        let row = |per_x: f64, per_y: f64| [per_x, per_y, -per_x * shift_x - per_y * shift_y];
        Self([row(d * scale, -b * scale), row(-c * scale, a * scale), last])
    }
}

fn reciprocal_or_zero(value: f64) -> f64 {
    if value == 0.0 { 0.0 } else { 1.0 / value }
}

impl Mul for Matrix3 {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self(from_fn(|row| from_fn(|col| (0..3).map(|term| self.0[row][term] * other.0[term][col]).sum())))
    }
}
