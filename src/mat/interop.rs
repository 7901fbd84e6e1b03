//! Shares buffers with an application's own OpenCL code.

use std::ffi::c_void;
use std::sync::Arc;

use super::{Mat, Type};
use crate::error::{Result, require};
use crate::runtime::{Buffer, Context};

impl Mat {
    /// An image over part of a `cl_mem` of the current context, which is retained and not copied.
    ///
    /// # Safety
    /// `buffer` is null or a live `cl_mem`.
    pub unsafe fn wrap(
        buffer: *mut c_void,
        offset_bytes: usize,
        step_bytes: usize,
        [rows, cols]: [usize; 2],
        element: Type,
    ) -> Result<Self> {
        require!(rows > 0 && cols > 0, "the size is {cols}x{rows}; both sides must be positive");
        let mut mat = Self::header(&[rows, cols], element)?;
        let (row_bytes, unit) = (mat.row_bytes(), element.depth().bytes());
        require!(step_bytes >= row_bytes, "step is {step_bytes}; it must be at least the {row_bytes} bytes in a row");
        require!(
            step_bytes.is_multiple_of(unit) && offset_bytes.is_multiple_of(unit),
            "step is {step_bytes} and offset is {offset_bytes}; for {element} both must be multiples of {unit}"
        );
        // SAFETY: the caller's promise.
        let buffer = unsafe { Buffer::adopt(&Context::current()?, buffer)? };
        let end = step_bytes.saturating_mul(rows - 1).saturating_add(row_bytes).saturating_add(offset_bytes);
        require!(end <= buffer.capacity(), "the buffer has {} bytes; these rows need {end}", buffer.capacity());
        // A single row's step is never walked, and must not place a parent outside the buffer.
        mat.steps[0] = step_bytes.min(buffer.capacity());
        Ok(Self { buffer: Some(Arc::new(buffer)), offset: offset_bytes, root: offset_bytes..end, ..mat })
    }

    /// The `cl_mem` of the whole buffer, or null for an empty matrix. The caller may retain it: a buffer that was
    /// handed out never returns to the pool.
    pub fn raw_buffer(&self) -> Result<*mut c_void> {
        self.buffer.as_ref().map_or(Ok(std::ptr::null_mut()), |buffer| buffer.share())
    }
}
