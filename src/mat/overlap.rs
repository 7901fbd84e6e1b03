//! Where matrices lie in memory, and whether two share any.

use std::ops::Range;
use std::sync::Arc;

use super::Mat;
use crate::runtime::Buffer;

impl Mat {
    /// The allocation, and the span within it.
    fn place(&self) -> Option<(usize, Range<usize>)> {
        let (allocation, base) = self.buffer.as_ref()?.allocation();
        let span = self.span();
        Some((allocation, base + span.start..base + span.end))
    }

    pub(crate) fn is_in(&self, buffer: &Buffer) -> bool {
        self.buffer.as_ref().is_some_and(|own| own.allocation().0 == buffer.allocation().0)
    }

    /// False only if no byte belongs to both.
    pub(crate) fn may_overlap(&self, other: &Self) -> bool {
        let (Some(mine), Some(theirs)) = (&self.buffer, &other.buffer) else { return false };
        if mine.allocation().0 != theirs.allocation().0 {
            return false;
        }
        let (Some((_, mine)), Some((_, theirs))) = (self.place(), other.place()) else { return false };
        if mine.end <= theirs.start || theirs.end <= mine.start {
            return false;
        }
        let step = self.step_bytes();
        if self.dims() != 2 || other.dims() != 2 || other.step_bytes() != step {
            return true;
        }
        // Side by side in one image: their rows interleave, but their columns differ.
        let distance = (theirs.start % step + step - mine.start % step) % step;
        distance < self.row_bytes() || step - distance < other.row_bytes()
    }

    /// Whether each pixel of one is the same bytes as that pixel of the other.
    pub(crate) fn coincides(&self, other: &Self) -> bool {
        self.place() == other.place() && self.sizes == other.sizes && self.steps == other.steps
    }

    /// Whether both are the same pixels, of the same type.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        self.coincides(other) && self.element == other.element
    }

    /// Whether both lie alike in their buffers, and in the matrices that they are views of.
    pub(crate) fn is_laid_out_as(&self, other: &Self) -> bool {
        (self.element, self.offset, &self.root) == (other.element, other.offset, &other.root)
            && *self.sizes == *other.sizes
            && *self.steps == *other.steps
    }

    /// The bytes that a buffer needs to hold the matrix and its parent.
    pub(crate) fn buffer_bytes(&self) -> usize {
        self.root.end
    }

    /// The same layout in another buffer.
    pub(crate) fn moved_to(&self, buffer: Option<&Arc<Buffer>>) -> Self {
        Self { buffer: buffer.cloned(), ..self.clone() }
    }
}
