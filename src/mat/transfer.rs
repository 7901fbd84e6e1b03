//! Moves a matrix's pixels to and from the host.

use super::{Mat, Type};
use crate::error::{Result, require};
use crate::runtime::{Access, MappedBytes, Plain, Rows, Wait};

impl Mat {
    /// A new image in the current context, from dense rows.
    pub fn from_slice<T: Plain>(rows: usize, cols: usize, element: Type, pixels: &[T]) -> Result<Self> {
        let mat = Self::new(rows, cols, element)?;
        mat.upload(pixels, 0)?;
        Ok(mat)
    }

    /// The elements in row order, as a type of the depth's size.
    pub fn to_vec<T: Plain + Default>(&self) -> Result<Vec<T>> {
        require!(size_of::<T>() == self.depth().bytes(), "the matrix is {self}; its elements are not of that size");
        let mut elements = vec![T::default(); self.total() * self.channels()];
        self.download(&mut elements, 0)?;
        Ok(elements)
    }

    /// Copies from host rows that are `step_bytes` apart; 0 means no gaps.
    pub fn upload<T: Plain>(&self, host: &[T], step_bytes: usize) -> Result<()> {
        self.check_host_bytes(size_of_val(host), step_bytes)?;
        // SAFETY: the slice covers the rows.
        unsafe { self.upload_from(host.as_ptr().cast(), step_bytes, Wait::Yes) }
    }

    /// Waits for the matrix and copies it to host rows that are `step_bytes` apart; 0 means no gaps.
    pub fn download<T: Plain>(&self, host: &mut [T], step_bytes: usize) -> Result<()> {
        self.check_host_bytes(size_of_val(host), step_bytes)?;
        // SAFETY: the slice covers the rows.
        unsafe { self.download_to(host.as_mut_ptr().cast(), step_bytes, Wait::Yes) }
    }

    /// # Safety
    /// `host` is readable for all the rows, until the transfer ends.
    pub(crate) unsafe fn upload_from(&self, host: *const u8, step_bytes: usize, wait: Wait) -> Result<()> {
        // SAFETY: the caller's promise.
        self.each_rectangle(step_bytes, |rows, at| unsafe { self.buffer()?.write(rows, host.add(at), wait) })
    }

    /// # Safety
    /// `host` is writable for all the rows, until the transfer ends.
    pub(crate) unsafe fn download_to(&self, host: *mut u8, step_bytes: usize, wait: Wait) -> Result<()> {
        // SAFETY: the caller's promise.
        self.each_rectangle(step_bytes, |rows, at| unsafe { self.buffer()?.read(rows, host.add(at), wait) })
    }

    fn host_step(&self, step_bytes: usize) -> Result<usize> {
        let (row_bytes, rows) = (self.row_bytes(), self.rows() * self.plane_count());
        require!(
            step_bytes == 0 || (step_bytes >= row_bytes && step_bytes.saturating_mul(rows) <= isize::MAX as usize),
            "step is {}; it must be 0 for no gaps, or at least the {row_bytes} bytes in a row of {self}",
            step_bytes as isize
        );
        Ok(step_bytes.max(row_bytes))
    }

    fn check_host_bytes(&self, given: usize, step_bytes: usize) -> Result<()> {
        let rows = if self.is_empty() { 0 } else { self.rows() * self.plane_count() };
        let needed = if rows == 0 { 0 } else { (rows - 1) * self.host_step(step_bytes)? + self.row_bytes() };
        require!(given >= needed, "the host data has {given} bytes; {self} needs {needed}");
        Ok(())
    }

    /// Calls `transfer` with each rectangle and its offset on the host.
    fn each_rectangle(&self, step_bytes: usize, transfer: impl Fn(Rows, usize) -> Result<()>) -> Result<()> {
        if self.is_empty() {
            return Ok(());
        }
        let (mut host_step, mut mat) = (self.host_step(step_bytes)?, [self.clone()]);
        if host_step == self.row_bytes() {
            Self::join_dimensions(&mut mat);
            host_step = mat[0].row_bytes();
        }
        let [mat] = mat;
        (0..mat.plane_count()).try_for_each(|index| {
            let (count, row_bytes, device_step) = (mat.rows(), mat.row_bytes(), mat.step_bytes());
            let rows = Rows { count, row_bytes, device_offset: mat.plane(index).offset, device_step, host_step };
            transfer(rows, index * count * host_step)
        })
    }

    /// Waits for the matrix and makes its pixels visible to the host, with the matrix's own steps. Until the mapping is
    /// dropped, calls that would write the buffer are refused, and after a map for writing so are those that read it.
    pub fn map(&self, access: Access) -> Result<Mapping> {
        Ok(Mapping { bytes: MappedBytes::new(self.buffer()?, self.span(), access)?, length: self.span().len(), access })
    }
}

/// A matrix's pixels on the host. They stay valid whatever happens to the matrix.
pub struct Mapping {
    bytes: MappedBytes,
    length: usize,
    access: Access,
}

impl Mapping {
    /// The first pixel.
    pub fn as_ptr(&self) -> *mut u8 {
        self.bytes.start()
    }

    /// Everything from the first pixel to the end of the last.
    pub fn bytes(&self) -> &[u8] {
        // SAFETY: the span is mapped while `self` lives, and the buffer refuses other writers meanwhile.
        unsafe { std::slice::from_raw_parts(self.as_ptr(), self.length) }
    }

    pub fn bytes_mut(&mut self) -> Result<&mut [u8]> {
        require!(self.access != Access::Read, "the mapping is for reading; to write, map with ACCESS_RW");
        // SAFETY: as in `bytes`, and a mapping for writing excludes all others.
        Ok(unsafe { std::slice::from_raw_parts_mut(self.as_ptr(), self.length) })
    }
}
