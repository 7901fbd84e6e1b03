//! The launch that takes frames of any sizes through cropping, scaling and normalising into a blob.

use super::fit::Fit;
use crate::engine::numeric::Numeric;
use crate::runtime::{Access, Arguments, Defines, DeviceClass, Grid, Source, Tunable, Variant, source};
use crate::{Mat, Rect, Result};

static BLOB: Source = source!(
    "ops/dnn/frame.cl",
    "ops/color/pixel.cl",
    "ops/color/subsampled.cl",
    "ops/geometry/blend/sums.cl",
    "ops/geometry/blend/truncated.cl",
    "ops/dnn/blob.cl"
);

static STRIP_ROWS: Tunable = Tunable::new("blob.strip_rows", 8);
static GROUP_WIDTH: Tunable = Tunable::new("blob.group_width", 128);
static GROUP_ITEMS: Tunable = Tunable::new("blob.group", 128);
const CPU_STRIP: [usize; 2] = [256, 32];

/// Each frame is a kernel argument of its own, and a device may take no more than 128 such.
const FRAMES_PER_LAUNCH: usize = 32;
const STEP_BITS: i32 = 44;

pub(super) struct Frame {
    pub mat: Mat,
    /// The part of the picture that is used.
    pub crop: Rect,
    pub fit: Fit,
}

impl Frame {
    /// `frame_t`
    fn describe(&self) -> [i64; 9] {
        let (Rect { x, y, width, height }, Fit { starts, lengths, zooms, .. }) = (self.crop, self.fit);
        let pair = |first: i32, second: i32| i64::from(second) << 32 | i64::from(first as u32);
        let [x_step, y_step] = zooms.map(|zoom| (2f64.powi(STEP_BITS - 1) / zoom).round() as i64);
        let [x_place, y_place] = [0, 1].map(|axis| pair(starts[axis], lengths[axis]));
        let [offset, step, rows] =
            [self.mat.offset_bytes(), self.mat.step_bytes(), self.mat.rows()].map(|it| it as i64);
        [offset, offset + rows / 3 * 2 * step, step, x_step, pair(x, width), x_place, y_step, pair(y, height), y_place]
    }
}

/// What the frames of a batch share.
#[derive(Clone, Copy, Hash)]
pub(super) struct Conversion {
    pub pixel: Numeric,
    pub blob: Numeric,
    pub channels: usize,
    pub is_nv12: bool,
    pub is_planar: bool,
}

impl Variant for Conversion {
    fn write(&self, out: &mut Defines) {
        [("PIXEL_T", self.pixel), ("BLOB_T", self.blob)].write(out);
        [("IS_NV12", u8::from(self.is_nv12)), ("IS_PLANAR", self.is_planar.into())].write(out);
        out.define("CHANNELS", self.channels);
        out.define("STEP_BITS", STEP_BITS);
        out.define("TO_BLOB(value)", Numeric::Float.convert(self.blob, "value"));
    }
}

#[derive(Hash)]
struct Slots(usize);

impl Variant for Slots {
    fn write(&self, out: &mut Defines) {
        out.define("SLOTS(X)", (0..self.0).map(|slot| format!("X({slot}) ")).collect::<String>());
    }
}

pub(super) struct Levels {
    /// In the blob's order of channels.
    pub mean: [f32; 4],
    pub scale: [f32; 4],
    /// In the frames' order.
    pub border: [f32; 4],
    pub swaps_red_and_blue: bool,
}

/// Fills a continuous blob. Only frames of bytes may need scaling.
pub(super) fn fill(blob: &Mat, frames: &[Frame], conversion: Conversion, levels: &Levels) -> Result<()> {
    let context = blob.context()?;
    let (rows, cols) =
        if conversion.is_planar { (blob.sizes()[2], blob.sizes()[3]) } else { (blob.sizes()[1], blob.sizes()[2]) };
    let (strip, group) = match context.class() {
        DeviceClass::Gpu => ([1, STRIP_ROWS.get()], [GROUP_WIDTH.get(), GROUP_ITEMS.get().div_ceil(GROUP_WIDTH.get())]),
        DeviceClass::Cpu => (CPU_STRIP, [1, 1]),
    };
    let taps = if frames.iter().any(|frame| frame.fit.is_scaled()) { 2 } else { 1 };
    let slots = if frames.len() == 1 { 1 } else { FRAMES_PER_LAUNCH };
    let shape = [("TAPS", taps), ("SPAN", strip[0]), ("ROWS", strip[1])];
    let kernel = context.builtin(&BLOB, "fill_blob", &((conversion, Slots(slots)), shape))?;
    let plane = kernel.grid([cols.div_ceil(strip[0]), rows.div_ceil(strip[1])], group);
    for (launch, frames) in frames.chunks(slots).enumerate() {
        let mut arguments = Arguments::new();
        for slot in 0..slots {
            arguments.buffer(frames.get(slot).map(|frame| frame.mat.buffer()).transpose()?, Access::Read);
        }
        arguments.table(context.table(&frames.iter().map(Frame::describe).collect::<Vec<_>>())?);
        let offset = blob.offset_bytes() + launch * slots * blob.steps()[0];
        arguments.buffer(Some(blob.buffer()?), Access::ReadWrite).value(offset as i64).int(rows).int(cols);
        arguments.value([levels.mean, levels.scale, levels.border]).int(levels.swaps_red_and_blue.into());
        let grid = Grid { dimensions: 3, global: [plane.global[0], plane.global[1], frames.len()], ..plane };
        kernel.launch(context, &arguments, grid)?;
    }
    Ok(())
}
