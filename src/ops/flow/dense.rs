//! What the dense methods share: their checks and their scratch.

use crate::engine::copy::with_gaps;
use crate::ops::check::{self, Named};
use crate::runtime::{Arguments, Context};
use crate::{Depth, Mat, Result, Size, Type};

/// Kernels index a plane in 32 bits, and hold places in floats.
const MAX_SIDE: usize = 32767;
/// For every count of iterations; far more than any needs.
pub const MAX_ITERATIONS: i32 = 1000;

/// Two gray frames of one size and type.
pub fn check_frames(first: Named, second: Named, depths: &[Depth]) -> Result<()> {
    check::image_of(first, depths, &[1])?;
    check::sides_at_most(first, MAX_SIDE)?;
    check::same_type(first, second)
}

/// A flow, or with one channel a component of one, that is given for `frame`.
pub fn check_flow(flow: Named, channels: usize, frame: Named) -> Result<()> {
    check::same_size(frame, flow)?;
    check::depth(flow, &[Depth::F32])?;
    check::channels(flow, &[channels])
}

pub fn image_size(image: &Mat) -> Size {
    Size::new(image.cols() as i32, image.rows() as i32)
}

pub fn flow_type() -> Type {
    Type::of(Depth::F32, 2).expect("2 channels are allowed")
}

/// `count` planes of floats, as `PLANE_ROW` finds them. A gather may read two rows past the last.
pub fn allocate_planes(context: &Context, count: usize, [rows, cols]: [usize; 2]) -> Result<Mat> {
    with_gaps(context, &[count * rows + 2, cols], Type::single(Depth::F32))
}

impl Arguments {
    /// The parameters `FIELD(name)` of `flow/field.cl`. The flow may be empty.
    pub(super) fn field(&mut self, flow: &Mat) -> &mut Self {
        self.input(flow).size_of(flow)
    }
}
