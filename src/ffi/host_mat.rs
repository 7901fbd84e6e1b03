//! Coefficient matrices as C passes them.

use std::ffi::c_void;

use half::f16;

use super::marshal;
use crate::engine::numeric::Numeric;
use crate::error::{Result, require};
use crate::{Depth, Matrix, Type};

/// Far above any filter or transform in real use.
const MAX_ELEMENTS: usize = 1 << 26;

/// A small matrix of coefficients in host memory. One that a call returns has no gaps; free its data with `clv_free`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct HostMat {
    pub data: *const c_void,
    /// The bytes from one row to the next; 0 means no gaps.
    pub step: usize,
    pub rows: i32,
    pub cols: i32,
    pub depth: i32,
    pub channels: i32,
}

impl HostMat {
    /// Null is an empty matrix.
    ///
    /// # Safety
    /// `given` is null or describes readable memory.
    pub(super) unsafe fn read(argument: &str, given: *const Self) -> Result<Matrix> {
        // SAFETY: the caller's promise.
        let Some(&Self { data, step, rows, cols, depth, channels }) = (unsafe { given.as_ref() }) else {
            return Ok(Matrix::default());
        };
        require!(rows >= 0 && cols >= 0, "{argument} is {cols}x{rows}; no side may be negative");
        if rows == 0 || cols == 0 {
            return Ok(Matrix::default());
        }
        let (rows, cols, element) = (rows as usize, cols as usize, Type::from_codes(depth, channels)?);
        let (count, row_bytes) = ((rows * cols).saturating_mul(element.channels()), cols * element.bytes());
        require!(count <= MAX_ELEMENTS, "{argument} has {count} elements; it may have at most {MAX_ELEMENTS}");
        require!(
            step == 0 || step >= row_bytes,
            "the step of {argument} is {step}; it must be 0 or at least {row_bytes}"
        );
        let mut values = Vec::with_capacity(count);
        for row in 0..rows {
            let start = data.cast::<u8>().wrapping_add(row.wrapping_mul(step.max(row_bytes)));
            // SAFETY: the caller's promise.
            let bytes = unsafe { marshal::slice(argument, start, row_bytes)? };
            match element.depth() {
                // Structuring elements can be large, and this loop vectorises.
                Depth::U8 => values.extend(bytes.iter().map(|&byte| f64::from(byte))),
                depth => values.extend(bytes.chunks_exact(depth.bytes()).map(|bytes| decode(depth, bytes))),
            }
        }
        Ok(Matrix { rows, cols, element, values })
    }

    pub(super) fn export(matrix: &Matrix) -> Result<Self> {
        let (depth, channels) = (matrix.element.depth(), matrix.element.channels() as i32);
        let data = marshal::export(&Numeric::from(depth).encode(matrix.values.iter().copied()))?.cast_const().cast();
        Ok(Self { data, step: 0, rows: matrix.rows as i32, cols: matrix.cols as i32, depth: depth as i32, channels })
    }
}

fn decode(depth: Depth, bytes: &[u8]) -> f64 {
    fn array<const N: usize>(bytes: &[u8]) -> [u8; N] {
        std::array::from_fn(|index| bytes[index])
    }
    match depth {
        Depth::U8 => bytes[0].into(),
        Depth::S8 => (bytes[0] as i8).into(),
        Depth::U16 => u16::from_ne_bytes(array(bytes)).into(),
        Depth::S16 => i16::from_ne_bytes(array(bytes)).into(),
        Depth::S32 => i32::from_ne_bytes(array(bytes)).into(),
        Depth::F16 => f16::from_ne_bytes(array(bytes)).into(),
        Depth::F32 => f32::from_ne_bytes(array(bytes)).into(),
        Depth::F64 => f64::from_ne_bytes(array(bytes)),
    }
}
