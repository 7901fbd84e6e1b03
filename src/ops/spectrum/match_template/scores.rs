//! Turns correlations into each method's scores.

use super::correlate::correlate;
use super::template::{Mask, Template};
use super::{MatchMethod, pixels_of};
use crate::engine::grid::{group_items, groups_of, row_grid};
use crate::engine::numeric::Numeric;
use crate::ops::spectrum::GPU_GROUP;
use crate::ops::{NormType, multiply, norm_on_device};
use crate::runtime::{Arguments, DeviceClass, Source, Tunable, source};
use crate::{Depth, Mat, Result, Type};

static WINDOWS: Source = source!(
    "common/words.cl",
    "engine/group.cl",
    "ops/spectrum/match_template/facts.cl",
    "ops/spectrum/match_template/score.cl",
    "ops/spectrum/match_template/windows.cl"
);
static MASKED: Source = source!(
    "ops/spectrum/match_template/facts.cl",
    "ops/spectrum/match_template/score.cl",
    "ops/spectrum/match_template/masked.cl"
);

/// GPU: the pixels that a work-item adds to the running sums at a time.
static RUN: Tunable = Tunable::new("match_template.run", 4);
/// GPU: a band's least rows, and those whose loads overlap.
static BAND_ROWS: Tunable = Tunable::new("match_template.band_rows", 16);
static STEP_ROWS: Tunable = Tunable::new("match_template.step_rows", 4);
const CPU_COLUMNS: usize = 512;
const CPU_BAND_ROWS: usize = 256;

/// Scores without a mask, from the correlation with the centred template and from the sums over each window.
pub(super) fn of_windows(image: &Mat, template: &Template, method: MatchMethod, scores: &Mat) -> Result<()> {
    let (context, weights) = (image.context()?, &template.weights);
    let cross = correlate(image, weights, Depth::F32)?;
    // The squares of a window's row fit 32 bits, and its variance times its area squared fits 64.
    let in_integers = image.depth() == Depth::U8 && weights.row_elements() <= 1 << 16 && weights.total() <= 1 << 23;
    let total =
        if in_integers && weights.total() * weights.channels() <= 1 << 16 { Numeric::UInt } else { Numeric::Long };
    let is_gpu = context.class() == DeviceClass::Gpu;
    let (columns, step_rows) = if is_gpu { (1, STEP_ROWS.get().div_ceil(image.channels())) } else { (CPU_COLUMNS, 1) };
    let shape =
        [("IN_INTEGERS", in_integers.into()), ("RUN", RUN.get()), ("COLUMNS", columns), ("STEP_ROWS", step_rows)];
    let kernel = |entry| context.builtin(&WINDOWS, entry, &(pixels_of(image), (shape, [("TOTAL_T", total)])));
    let (sum, score) = (kernel("sum_along_rows")?, kernel("score_windows")?);

    let pitch = (image.cols() + 1).next_multiple_of(RUN.get());
    let sum_type = Type::of(Depth::S32, if in_integers { 1 } else { 2 })?;
    let running = Mat::allocate(context, &[image.rows(), pitch, image.channels() + 1], sum_type)?;
    let mut arguments = Arguments::new();
    arguments.input(image).int(image.cols()).scratch(&running).int(pitch);
    sum.launch(context, &arguments, groups_of(group_items(context, &sum), image.rows()))?;

    // Each band first adds up a whole window's rows. Yet a GPU's are short, so that rows leave a window while cached.
    let (band_rows, group) = match is_gpu {
        true => (BAND_ROWS.get().max(weights.rows() / 4).next_multiple_of(step_rows), [64, 2]),
        false => (CPU_BAND_ROWS.max(weights.rows()), [1, 1]),
    };
    let mut arguments = Arguments::new();
    arguments.scratch(&running).int(pitch).value(template.size()).scratch(&cross).scratch(&template.facts);
    arguments.value(method as i32).output(scores).size_of(scores).int(band_rows);
    let items = [scores.cols().div_ceil(columns), scores.rows().div_ceil(band_rows)];
    score.launch(context, &arguments, score.grid(items, group))
}

/// Scores under a mask, where the sums over each window are correlations too.
pub(super) fn under_mask(
    image: &Mat,
    template: &Template,
    mask: &Mask,
    method: MatchMethod,
    scores: &Mat,
) -> Result<()> {
    let (context, cross) = (image.context()?, correlate(image, &template.weights, Depth::F32)?);
    // A transform rounds relative to its brightest pixels, which in floats would swamp the norm of a dark window.
    let in_doubles = method.is_normed() && context.device().facts().has_doubles;
    let (work, exact_bits) = if in_doubles { (Depth::F64, 44) } else { (Depth::F32, 22) };
    let (mut energies, mut peak) = (cross.clone(), Mat::default());
    if method.is_normed() || method == MatchMethod::SquaredDifference {
        let mut squares = Mat::default();
        multiply(image.into(), image.into(), &mut squares, 1.0, Some(Depth::F32))?;
        energies = correlate(&squares, &mask.squared, work)?;
        if method.is_normed() {
            norm_on_device(&squares, &mut peak, NormType::Inf.into(), None)?;
        }
    }
    let sums = if method.removes_means() { correlate(image, &mask.plain, work)? } else { cross.clone() };
    let needs_squared = method == MatchMethod::NormedCoefficient && !mask.is_binary;
    let squared_sums = if needs_squared { correlate(image, &mask.squared, work)? } else { sums.clone() };

    let kernel = context.builtin(&MASKED, "score_masked", &[("CHANNELS", image.channels())])?;
    let mut arguments = Arguments::new();
    for mat in [&cross, &sums, &squared_sums, &energies, &peak, &template.facts] {
        arguments.scratch(mat);
    }
    arguments.int(exact_bits).value(method as i32).output(scores).size_of(scores);
    kernel.launch(context, &arguments, row_grid(context, &kernel, [scores.cols(), scores.rows()], GPU_GROUP))
}
