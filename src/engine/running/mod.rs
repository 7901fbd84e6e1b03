//! Sums, minima and maxima over a rectangle, at about the same cost for any size.
//!
//! The windows of a block of outputs share their middle. What lies before it is a running suffix and what lies after it
//! a running prefix, so an output costs three steps along each axis. Nothing is ever subtracted: a float sum does not
//! drift, and NaN stays within its windows. An operator gives a type `parameters_t` and:
//!
//! ```c
//! #define IDENTITY 0                   // the total of no pixels
//! #define LIFT(value) (value)          // the total of one
//! #define COMBINE(a, b) ((a) + (b))    // associative and commutative
//! #define IS_IDEMPOTENT 0              // whether a pixel may count twice
//! dst_t finish(work_t total, const parameters_t *parameters);
//! ```

mod one_pass;
mod two_pass;

use super::numeric::Numeric;
use super::stencil::{self, Block, Scale, Stencil};
use super::window::{Arithmetic, Form, Types, Window};
use crate::runtime::{Source, Tunable, source};
use crate::{Depth, Mat, Result};

static AS_STENCIL: Source = source!("engine/running/stencil.cl");

static STENCIL_MAX_SIDE: Tunable = Tunable::new("running.stencil_side", 5);
static STENCIL_BLOCK: Block = Block {
    elements: Tunable::new("running.stencil_elements", 8),
    rows: Tunable::new("running.stencil_rows", 8),
    cpu_rows: Tunable::new("running.stencil_cpu_rows", 4),
};

pub(crate) struct Running<'a> {
    pub arithmetic: Arithmetic,
    /// The narrowest types that hold the total of one column of the window, and of all of it.
    pub column: Numeric,
    pub total: Numeric,
    pub form: Form,
    /// Its border does not wrap, and the total of a column beyond a constant border is `outside` itself.
    pub window: Window,
    /// The bytes of `parameters_t`.
    pub parameters: &'a [u8],
}

impl Running<'_> {
    /// Filters the 2-D image `src` into `dst`, which may overlap it.
    pub fn apply(&self, src: &Mat, dst: &mut Mat, depth: Depth) -> Result<()> {
        let (work, form, window, parameters) = (self.total, self.form, self.window, self.parameters);
        if stencil::suits(&window, src, STENCIL_MAX_SIDE.get()) {
            let function = (self.arithmetic, Arithmetic::of(&AS_STENCIL));
            let stencil =
                Stencil { function, work, form, window, scale: Scale::Same, block: &STENCIL_BLOCK, parameters };
            return stencil.apply(src, dst, src.sizes(), depth);
        }
        let types = Types::checked(src, work, form, depth)?;
        window.write(src, dst, src.sizes(), depth, |surroundings, dst| {
            if self.try_one_pass(types, surroundings, dst)? {
                Ok(())
            } else {
                surroundings.in_bands(dst, self.column.bytes(), |band, dst| self.two_passes(types, band, dst))
            }
        })
    }
}

/// The outputs that share a middle: a power of two that is no longer than the window.
fn block_length(side: usize, limit: usize) -> usize {
    (1 << side.ilog2()).min(limit)
}
