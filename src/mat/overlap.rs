//! Whether two matrices share memory.

use std::ops::Range;

use super::Mat;

impl Mat {
    /// The allocation, and the span within it.
    fn place(&self) -> Option<(usize, Range<usize>)> {
        let (allocation, base) = self.buffer.as_ref()?.allocation();
        let span = self.span();
        Some((allocation, base + span.start..base + span.end))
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
}
