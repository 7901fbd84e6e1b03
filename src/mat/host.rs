//! Small matrices of coefficients that stay on the host.

use super::Type;

/// A filter's kernel, a transform or the like. Operators read it on the host, so passing one never waits for the
/// device.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Matrix {
    pub rows: usize,
    pub cols: usize,
    /// The type that the caller gave, or is to receive.
    pub element: Type,
    /// Every element in row order; a double holds any depth's values exactly.
    pub values: Vec<f64>,
}
