//! The correlation of an image with weights on the device, by whichever way costs less.

use super::pixels_of;
use crate::engine::border::Surroundings;
use crate::engine::fft::Correlation;
use crate::engine::grid::row_grid;
use crate::ops::spectrum::GPU_GROUP;
use crate::runtime::{Arguments, DeviceClass, Source, Tunable, source};
use crate::{BorderMode, Depth, Mat, Point, Result};

static DIRECT: Source = source!("ops/spectrum/match_template/direct.cl");

/// The taps that take as long as a pixel's share of the transforms.
static TRANSFORM_TAPS: Tunable = Tunable::new("match_template.transform_taps", 200);
static CPU_TRANSFORM_TAPS: Tunable = Tunable::new("match_template.cpu_transform_taps", 64);
static ITEM_ROWS: Tunable = Tunable::new("match_template.item_rows", 16);
/// One work-item adds all the taps of a sum, which takes long and rounds much if they are many.
const MAX_DIRECT_TAPS: usize = 1024;

/// For each channel, the sums of pixel times weight at every place where the weights fit. Transforms work
/// in the depth `work`.
pub(super) fn correlate(image: &Mat, weights: &Mat, work: Depth) -> Result<Mat> {
    let (context, size) = (image.context()?, [weights.cols(), weights.rows()]);
    let sizes = [image.rows() - weights.rows() + 1, image.cols() - weights.cols() + 1];
    let sums = Mat::allocate(context, &sizes, weights.element())?;
    let is_gpu = context.class() == DeviceClass::Gpu;
    let transform_taps = if is_gpu { &TRANSFORM_TAPS } else { &CPU_TRANSFORM_TAPS }.get();
    let (taps, mut arguments) = (weights.total(), Arguments::new());
    if taps > MAX_DIRECT_TAPS || Correlation::is_faster(context, taps, sums.total(), image.total(), transform_taps) {
        arguments.scratch(weights);
        Correlation { size, anchor: [0, 0], weights: arguments, weight: weights.element(), work, delta: 0.0 }
            .fill(&Surroundings { area: image.clone(), corner: Point::default(), mode: BorderMode::Constant }, &sums)?;
        return Ok(sums);
    }
    let item_rows = if is_gpu { ITEM_ROWS.get() } else { 1 };
    let kernel = context.builtin(&DIRECT, "correlate_directly", &(pixels_of(image), [("ITEM_ROWS", item_rows)]))?;
    arguments.input(image).scratch(weights).value(size.map(|side| side as i32)).output(&sums).size_of(&sums);
    let grid = row_grid(context, &kernel, [sums.row_elements(), sums.rows().div_ceil(item_rows)], GPU_GROUP);
    kernel.launch(context, &arguments, grid)?;
    Ok(sums)
}
