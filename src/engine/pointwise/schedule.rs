//! Divides pointwise work among work-items.

use super::plan::Plan;
use crate::runtime::{Arguments, Context, DeviceClass, Source, Tunable, source};
use crate::{Mat, Result, Type};

static POINTWISE: Source = source!("common/words.cl", "engine/pointwise.cl");
static SPREAD_MASK: Source = source!("engine/spread_mask.cl");

/// GPU: the bytes in each load or store of the widest operand.
static ACCESS_BYTES: Tunable = Tunable::new("pointwise.access_bytes", 16);
static GROUP_ITEMS: Tunable = Tunable::new("pointwise.group", 256);
/// CPU: the pixels for one work-item, and the bytes in a vector.
static PIXELS_PER_ITEM: Tunable = Tunable::new("pointwise.cpu_pixels", 1 << 16);
static VECTOR_BYTES: Tunable = Tunable::new("pointwise.cpu_vector_bytes", 64);

/// Runs `plan` over `walked`, whose last matrices are the outputs.
pub(super) fn launch(context: &Context, plan: &mut Plan, walked: &mut [Mat], constants: &Arguments) -> Result<()> {
    if !plan.is_mirrored() {
        Mat::join_dimensions(walked);
    }
    let rows = walked[0].rows();
    let width = if plan.form.ignores_channels() { walked[0].row_elements() } else { walked[0].cols() };
    let pixel_bytes = walked.iter().map(|mat| mat.depth().bytes() * usize::from(plan.channels_of(mat)));
    let (run, span, items, group) = match context.class() {
        DeviceClass::Gpu if plan.is_wide() => (1, [1, 1], [width, rows], [64, 1]),
        DeviceClass::Gpu => {
            // Every operand's run is whole words. Only the power of two in a pixel's size helps to align it.
            let alignments = pixel_bytes.map(|bytes| 1usize << bytes.trailing_zeros());
            let (least, greatest) =
                alignments.fold((usize::MAX, 1), |(least, greatest), next| (least.min(next), greatest.max(next)));
            let run = (ACCESS_BYTES.get().next_power_of_two() / greatest).max(4 / least).max(1);
            // A row may begin anywhere within its first run.
            let runs = (width + run - 1).div_ceil(run);
            let group_rows = if rows == 1 { 1 } else { 4 };
            (run, [run, 1], [runs, rows], [GROUP_ITEMS.get().div_ceil(group_rows), group_rows])
        }
        DeviceClass::Cpu => {
            let span = [PIXELS_PER_ITEM.get().min(width), (PIXELS_PER_ITEM.get() / width).max(1)];
            let run = (VECTOR_BYTES.get().next_power_of_two() / plan.work.bytes()).max(1);
            (run, span, [width.div_ceil(span[0]), rows.div_ceil(span[1])], [1, 1])
        }
    };
    plan.run = run as u16;
    let kernel = context.builtin(&POINTWISE, "pointwise", &&*plan)?;
    let input_count = walked.len() - plan.outputs.len();
    for index in 0..walked[0].plane_count() {
        let mut arguments = Arguments::new();
        for (position, mat) in walked.iter().enumerate() {
            let add = if position < input_count { Arguments::input } else { Arguments::output };
            if mat.dims() == 2 {
                add(&mut arguments, mat)
            } else {
                add(&mut arguments, &mat.plane(index))
            };
        }
        arguments.int(rows).int(width).value(span.map(|side| side as i32)).extend(constants);
        kernel.launch(context, &arguments, kernel.grid(items, group))?;
    }
    Ok(())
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
