//! Copies between any two grids of pixels. It serves the pixels that are too wide for the other engines' registers.

use super::numeric::Numeric;
use crate::runtime::{Access, Arguments, Source, source};
use crate::{Mat, Result};

static STRIDED: Source = source!("engine/strided.cl");

/// A way through an image: where it starts, and the signed bytes to the next column and row.
#[derive(Clone, Copy)]
pub(crate) struct Traversal<'a> {
    pub mat: &'a Mat,
    offset: i64,
    across: i64,
    down: i64,
}

impl<'a> Traversal<'a> {
    pub fn of(mat: &'a Mat) -> Self {
        Self {
            mat,
            offset: mat.offset_bytes() as i64,
            across: mat.element().bytes() as i64,
            down: mat.step_bytes() as i64,
        }
    }

    pub fn starting_at_channel(self, channel: usize) -> Self {
        Self { offset: self.offset + (channel * self.mat.depth().bytes()) as i64, ..self }
    }

    /// From the last row to the first.
    pub fn upward(self) -> Self {
        Self { offset: self.offset + (self.mat.rows() as i64 - 1) * self.down, down: -self.down, ..self }
    }

    /// From the last column to the first.
    pub fn leftward(self) -> Self {
        Self { offset: self.offset + (self.mat.cols() as i64 - 1) * self.across, across: -self.across, ..self }
    }

    /// Columns become rows. Only for the source of `fill`, and as the last change.
    pub fn transposed(self) -> Self {
        Self { across: self.down, down: self.across, ..self }
    }

    /// Fills `channels` elements of each pixel of this traversal from `src`, or with zeros.
    pub fn fill(self, src: Option<Traversal>, channels: usize) -> Result<()> {
        let (context, rows, cols) = (self.mat.context()?, self.mat.rows(), self.mat.cols());
        let kernel = context.builtin(&STRIDED, "strided", &[("T", Numeric::bits(self.mat.depth().bytes()))])?;
        let (from, mut arguments) = (src.unwrap_or(self), Arguments::new());
        arguments
            .traversal(from, Access::Read)?
            .value(from.across)
            .traversal(self, Access::ReadWrite)?
            .value(self.across);
        arguments.int(rows).int(cols).int(channels).int(src.is_none().into());
        kernel.launch(context, &arguments, kernel.grid([cols * channels, rows], [64, 4]))
    }
}

impl Arguments {
    /// The parameters `INPUT(name)` or `OUTPUT(name)`, with the traversal's first row and step.
    pub(crate) fn traversal(&mut self, traversal: Traversal, access: Access) -> Result<&mut Self> {
        Ok(self.buffer(Some(traversal.mat.buffer()?), access).value(traversal.down).value(traversal.offset))
    }
}
