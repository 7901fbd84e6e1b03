//! Divides pointwise work among work-items.

use smallvec::SmallVec;

use crate::runtime::{Access, Arguments, Context, Defines, DeviceClass, Plain, Source, Tunable, Variant, source};
use crate::{Mat, Result, Type};

static POINTWISE: Source = source!("common/words.cl", "engine/pointwise.cl");
static SPREAD_MASK: Source = source!("engine/spread_mask.cl");

/// GPU: the bytes in each load or store of the widest operand.
static ACCESS_BYTES: Tunable = Tunable::new("pointwise.access_bytes", 16);
/// The same where an output's pixel is an odd multiple, as with 3 channels. Its run takes several stores, each of which
/// fills only a part of every memory sector, and the shorter the run, the sooner they are merged.
static SPLIT_ACCESS_BYTES: Tunable = Tunable::new("pointwise.split_access_bytes", 8);
static GROUP_ITEMS: Tunable = Tunable::new("pointwise.group", 256);
/// CPU: the pixels for one work-item, and the bytes in a vector.
static PIXELS_PER_ITEM: Tunable = Tunable::new("pointwise.cpu_pixels", 1 << 16);
static VECTOR_BYTES: Tunable = Tunable::new("pointwise.cpu_vector_bytes", 64);

/// What a schedule knows of a formula.
#[derive(Clone, Copy, Hash)]
pub(super) struct Traits {
    pub outputs: usize,
    /// Of the first output.
    pub lead_pixel_bytes: usize,
    pub work_bytes: usize,
    pub ignores_channels: bool,
    pub is_costly: bool,
    pub is_wide: bool,
    pub mirrors: [bool; 2],
}

#[derive(Hash)]
struct Schedule {
    traits: Traits,
    /// The pixels that a GPU work-item takes, or that the CPU takes in one vector step.
    run: usize,
}

impl Variant for Schedule {
    fn write(&self, out: &mut Defines) {
        let Traits { mirrors: [columns, rows], is_wide, lead_pixel_bytes, .. } = self.traits;
        [("MIRRORS_COLUMNS", columns), ("MIRRORS_ROWS", rows), ("IS_WIDE", is_wide)]
            .map(|(name, is)| (name, u8::from(is)))
            .write(out);
        [("RUN", self.run), ("LEAD_PIXEL_BYTES", lead_pixel_bytes)].write(out);
        if is_wide {
            out.line("#undef UNROLL\n#define UNROLL\n#undef VECTORIZE\n#define VECTORIZE(lanes)");
        }
    }
}

/// Runs `formula` over `walked`, whose last matrices are the outputs.
pub(super) fn launch(
    context: &Context,
    traits: Traits,
    formula: &impl Variant,
    walked: &mut [Mat],
    constants: &Arguments,
) -> Result<()> {
    if traits.mirrors == [false; 2] {
        Mat::join_dimensions(walked);
    }
    let rows = walked[0].rows();
    let width = if traits.ignores_channels { walked[0].row_elements() } else { walked[0].cols() };
    let (run, span, items, group) = match context.class() {
        DeviceClass::Gpu if traits.is_wide => (1, [1, 1], [width, rows], [64, 1]),
        DeviceClass::Gpu => {
            let run = word_run(traits, walked);
            // A row may begin anywhere within its first run.
            let runs = (width + run - 1).div_ceil(run);
            let group_rows = if rows == 1 { 1 } else { 4 };
            (run, [run, 1], [runs, rows], [GROUP_ITEMS.get().div_ceil(group_rows), group_rows])
        }
        DeviceClass::Cpu => {
            let span = [PIXELS_PER_ITEM.get().min(width), (PIXELS_PER_ITEM.get() / width).max(1)];
            let run = (VECTOR_BYTES.get().next_power_of_two() / traits.work_bytes).max(1);
            (run, span, [width.div_ceil(span[0]), rows.div_ceil(span[1])], [1, 1])
        }
    };
    let kernel = context.builtin(&POINTWISE, "pointwise", &(Schedule { traits, run }, formula))?;
    let input_count = walked.len() - traits.outputs;
    for index in 0..walked[0].plane_count() {
        let (mut arguments, mut layout) = (Arguments::new(), SmallVec::<[[i64; 2]; 8]>::new());
        for (position, mat) in walked.iter().enumerate() {
            arguments
                .buffer(Some(mat.buffer()?), if position < input_count { Access::Read } else { Access::ReadWrite });
            let offset = if index == 0 { mat.offset_bytes() } else { mat.plane(index).offset_bytes() };
            layout.push([mat.step_bytes() as i64, offset as i64]);
        }
        layout.extend_from_slice(&[[rows as i64, width as i64], span.map(|side| side as i64)]);
        arguments.bytes(Plain::bytes_of(&layout)).extend(constants);
        kernel.launch(context, &arguments, kernel.grid(items, group))?;
    }
    Ok(())
}

/// The pixels for a GPU work-item.
fn word_run(traits: Traits, walked: &[Mat]) -> usize {
    let (inputs, outputs) = walked.split_at(walked.len() - traits.outputs);
    let pixel_bytes = |mat: &Mat| mat.depth().bytes() * if traits.ignores_channels { 1 } else { mat.channels() };
    let total_bytes = |mats: &[Mat]| mats.iter().map(pixel_bytes).sum::<usize>();
    let access = match outputs.iter().all(|mat| pixel_bytes(mat).is_power_of_two()) {
        true => ACCESS_BYTES.get() << u8::from(traits.is_costly),
        // With little to load, the stores set the pace.
        false if 2 * total_bytes(inputs) < total_bytes(outputs) => SPLIT_ACCESS_BYTES.get() / 2,
        false => SPLIT_ACCESS_BYTES.get(),
    };
    // Only the power of two in a pixel's size helps to align it. Every output's run is whole words.
    let alignment = |mat: &Mat| 1usize << pixel_bytes(mat).trailing_zeros();
    let widest = walked.iter().map(alignment).fold(1, usize::max);
    outputs.iter().map(|mat| 4 / alignment(mat)).fold((access.next_power_of_two() / widest).max(1), usize::max)
}

/// A one-channel mask with each value repeated, for pixels too wide to hold in registers.
pub(super) fn spread_mask(mask: &Mat, channels: usize) -> Result<Mat> {
    let context = mask.context()?;
    let spread = Mat::allocate(context, mask.sizes(), Type::of(mask.depth(), channels)?)?;
    let kernel = context.builtin(&SPREAD_MASK, "spread_mask", &())?;
    for index in 0..mask.plane_count() {
        let mut arguments = Arguments::new();
        arguments.input(&mask.plane(index)).output(&spread.plane(index)).size_of(mask).int(channels);
        kernel.launch(context, &arguments, kernel.grid([mask.cols(), mask.rows()], [64, 4]))?;
    }
    Ok(spread)
}
