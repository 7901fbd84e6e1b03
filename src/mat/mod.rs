//! The n-dimensional device matrix.

mod element;
mod host;
mod interop;
mod kernel_arg;
mod overlap;
mod transfer;
mod view;

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use smallvec::SmallVec;

pub(crate) use element::MAX_CHANNELS;
pub use element::{Depth, Type};
pub use host::Matrix;
pub use kernel_arg::{ArgFlag, KernelArg};
pub use transfer::Mapping;

use crate::error::{Result, error, require};
use crate::runtime::{Access, Buffer, Context};

pub(crate) const MAX_DIMS: usize = 32;
/// Kernels count the elements of a row and the rows in `int`, and need room for a filter's reach beyond them.
pub(crate) const MAX_SIDE: usize = 1 << 30;

pub(crate) type Extents = SmallVec<[usize; 3]>;

/// A header over reference-counted device memory, like `cv::UMat`. A clone shares the data.
#[derive(Default)]
pub struct Mat {
    buffer: Option<Arc<Buffer>>,
    offset: usize,
    /// None for a matrix that was never given a shape, else two or more.
    sizes: Extents,
    steps: Extents,
    element: Type,
    /// The bytes of the matrix that this one is a view of.
    root: Range<usize>,
}

/// Every call copies a few headers, and `SmallVec`'s own clone goes item by item.
#[inline]
fn extents_of(values: &[usize]) -> Extents {
    match *values {
        [] => Extents::new(),
        [rows, cols] => Extents::from_buf_and_len([rows, cols, 0], 2),
        _ => Extents::from_slice(values),
    }
}

impl Clone for Mat {
    #[inline]
    fn clone(&self) -> Self {
        let (sizes, steps) = (extents_of(&self.sizes), extents_of(&self.steps));
        Self { buffer: self.buffer.clone(), sizes, steps, root: self.root.clone(), ..*self }
    }
}

impl Mat {
    /// An uninitialised image in the current context.
    pub fn new(rows: usize, cols: usize, element: Type) -> Result<Self> {
        Self::allocate(&Context::current()?, &[rows, cols], element)
    }

    /// An uninitialised, continuous matrix. One size makes a column.
    pub fn allocate(context: &Context, sizes: &[usize], element: Type) -> Result<Self> {
        let mut mat = Self::header(sizes, element)?;
        if !mat.root.is_empty() {
            mat.buffer = Some(Arc::new(Buffer::allocate(context, mat.root.end)?));
        }
        Ok(mat)
    }

    /// All of a buffer, as rows of bytes.
    pub(crate) fn of_bytes(buffer: Arc<Buffer>) -> Result<Self> {
        let bytes = buffer.capacity();
        let rows = (bytes.div_ceil(MAX_SIDE)..=bytes).find(|&rows| bytes.is_multiple_of(rows)).unwrap_or(1);
        Ok(Self { buffer: Some(buffer), ..Self::header(&[rows, bytes / rows], Type::single(Depth::U8))? })
    }

    /// The header of a continuous matrix, with no memory yet.
    pub(crate) fn header(sizes: &[usize], element: Type) -> Result<Self> {
        require!(sizes.len() <= MAX_DIMS, "there are {} sizes; a matrix has at most {MAX_DIMS}", sizes.len());
        let mut sizes = extents_of(sizes);
        if sizes.len() == 1 {
            sizes.push(1);
        }
        let row_elements = sizes.last().map_or(0, |cols| cols.saturating_mul(element.channels()));
        require!(
            row_elements <= MAX_SIDE && sizes.iter().all(|&size| size <= MAX_SIDE),
            "the sizes are {sizes:?} of {element}; each, and the elements in a row, must be at most {MAX_SIDE}"
        );
        let (mut steps, mut bytes) = (extents_of(&sizes), element.bytes());
        for (step, &size) in steps.iter_mut().zip(&sizes).rev() {
            *step = bytes;
            bytes = bytes
                .checked_mul(size)
                .ok_or_else(|| error!(OutOfMemory, "{sizes:?} of {element} is more than can be addressed"))?;
        }
        let root = 0..if sizes.is_empty() { 0 } else { bytes };
        Ok(Self { buffer: None, offset: 0, sizes, steps, element, root })
    }

    /// As `cv::UMat::create`: nothing happens if the shape and type match, else this header alone gets new memory.
    pub fn create(&mut self, sizes: &[usize], element: Type) -> Result<()> {
        let header = Self::header(sizes, element)?;
        if !self.fits(&header.sizes, element) {
            *self = if header.root.is_empty() { header } else { Self::allocate(&Context::current()?, sizes, element)? };
        }
        Ok(())
    }

    pub(crate) fn fits(&self, sizes: &[usize], element: Type) -> bool {
        self.element == element
            && *self.sizes == *sizes
            && !self.buffer.as_ref().is_some_and(|buffer| buffer.is_stale())
    }

    /// Where a result goes: this matrix if it fits, else a new one. The caller assigns it back only on success, so that
    /// a failed call leaves its output as it was. What a launch would refuse is refused here, before any is queued.
    pub(crate) fn fitted(&self, context: &Context, sizes: &[usize], element: Type) -> Result<Self> {
        if !self.fits(sizes, element) {
            return Self::allocate(context, sizes, element);
        }
        self.check_usable(context, Access::Write).map(|()| self.clone())
    }

    #[inline]
    pub(crate) fn check_usable(&self, context: &Context, access: Access) -> Result<()> {
        let Some(buffer) = &self.buffer else { return Ok(()) };
        buffer.check_usable(access)?;
        context.check_owns(buffer.context())
    }

    pub fn is_empty(&self) -> bool {
        self.buffer.is_none()
    }

    pub fn dims(&self) -> usize {
        self.sizes.len()
    }

    pub fn sizes(&self) -> &[usize] {
        &self.sizes
    }

    /// The bytes from one index to the next, for each dimension.
    pub fn steps(&self) -> &[usize] {
        &self.steps
    }

    /// The size of the last dimension but one.
    pub fn rows(&self) -> usize {
        self.sizes.iter().nth_back(1).copied().unwrap_or(0)
    }

    /// The size of the last dimension.
    pub fn cols(&self) -> usize {
        self.sizes.last().copied().unwrap_or(0)
    }

    /// The bytes from one row to the next.
    pub fn step_bytes(&self) -> usize {
        self.steps.iter().nth_back(1).copied().unwrap_or(0)
    }

    /// Where the first pixel is in the buffer.
    pub fn offset_bytes(&self) -> usize {
        self.offset
    }

    /// The number of pixels.
    pub fn total(&self) -> usize {
        if self.is_empty() { 0 } else { self.sizes.iter().product() }
    }

    pub fn element(&self) -> Type {
        self.element
    }

    pub fn depth(&self) -> Depth {
        self.element.depth()
    }

    pub fn channels(&self) -> usize {
        self.element.channels()
    }

    pub(crate) fn row_elements(&self) -> usize {
        self.cols() * self.channels()
    }

    pub(crate) fn row_bytes(&self) -> usize {
        self.cols() * self.element.bytes()
    }

    /// Whether the pixels follow each other with no gaps.
    pub fn is_continuous(&self) -> bool {
        self.span().len() == self.total() * self.element.bytes()
    }

    pub fn is_submatrix(&self) -> bool {
        !self.is_empty() && self.span() != self.root
    }

    /// The bytes of the buffer from the first pixel to the end of the last.
    pub(crate) fn span(&self) -> Range<usize> {
        if self.is_empty() {
            return 0..0;
        }
        let last: usize = self.sizes.iter().zip(&self.steps).map(|(size, step)| (size - 1) * step).sum();
        self.offset..self.offset + last + self.element.bytes()
    }

    pub(crate) fn buffer(&self) -> Result<&Arc<Buffer>> {
        self.buffer.as_ref().ok_or_else(|| error!(InvalidArgument, "the matrix is empty; it must hold pixels"))
    }

    /// The context that holds the pixels. An empty matrix has none.
    pub fn context(&self) -> Result<&Context> {
        Ok(self.buffer()?.context())
    }
}

/// "640x480 CV_8UC3", as error messages describe a matrix.
impl fmt::Display for Mat {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.dims() {
            _ if self.is_empty() => out.write_str("empty"),
            2 => write!(out, "{}x{} {}", self.cols(), self.rows(), self.element),
            _ => write!(out, "{:?} {}", self.sizes, self.element),
        }
    }
}

impl fmt::Debug for Mat {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Mat({self})")
    }
}
