use clvision_macros::operator;

use super::accumulator::{Accumulator, batch, set_pixels};
use crate::engine::grid::index_grid;
use crate::engine::select::{Marks, key_list, sort};
use crate::error::require;
use crate::runtime::{Arguments, Context, Kernel, Source, source};
use crate::{Depth, Mat, Result, Type};

static PEAKS: Source = source!("ops/feature/hough/peaks.cl");
static LINES: Source = source!(
    "common/bits.cl",
    "engine/group.cl",
    "engine/indices.cl",
    "ops/feature/hough/votes.cl",
    "ops/feature/hough/lines.cl"
);

/// Lists the lines through more than `threshold` of the pixels that are not 0 in a CV_8UC1 image, most votes first.
///
/// `lines` is a CV_32FC2 column of (rho, theta), or empty; `HoughLinesWithAccumulator` adds the votes.
/// `rho` and `theta` are the accumulator's steps, and the angles run from `min_theta` to `max_theta`. With
/// `use_edgeval`, a pixel's vote counts as its value. `srn` and `stn` must be 0: for finer lines, use finer steps.
/// A side is at most 32767, and the accumulator at most 2^28 cells. The call waits for the number of lines.
#[operator(
    name = "HoughLines",
    default(srn = 0, stn = 0, min_theta = 0, max_theta = 3.141592653589793, use_edgeval = false),
    rename(min_theta = "min_theta", max_theta = "max_theta", use_edgeval = "use_edgeval")
)]
pub fn hough_lines(
    image: &Mat,
    lines: &mut Mat,
    rho: f64,
    theta: f64,
    threshold: i32,
    srn: f64,
    stn: f64,
    min_theta: f64,
    max_theta: f64,
    use_edgeval: bool,
) -> Result<()> {
    find_lines(image, (lines, 2), [rho, theta], threshold, [srn, stn], [min_theta, max_theta], use_edgeval)
}

/// As `HoughLines`, with `lines` a CV_32FC3 column of (rho, theta, votes).
#[operator(
    name = "HoughLinesWithAccumulator",
    default(srn = 0, stn = 0, min_theta = 0, max_theta = 3.141592653589793, use_edgeval = false),
    rename(min_theta = "min_theta", max_theta = "max_theta", use_edgeval = "use_edgeval")
)]
pub fn hough_lines_with_accumulator(
    image: &Mat,
    lines: &mut Mat,
    rho: f64,
    theta: f64,
    threshold: i32,
    srn: f64,
    stn: f64,
    min_theta: f64,
    max_theta: f64,
    use_edgeval: bool,
) -> Result<()> {
    find_lines(image, (lines, 3), [rho, theta], threshold, [srn, stn], [min_theta, max_theta], use_edgeval)
}

fn find_lines(
    image: &Mat,
    (lines, channels): (&mut Mat, usize),
    [rho, theta]: [f64; 2],
    threshold: i32,
    [srn, stn]: [f64; 2],
    [min_theta, max_theta]: [f64; 2],
    use_edgeval: bool,
) -> Result<()> {
    require!(
        srn == 0.0 && stn == 0.0,
        "srn is {srn} and stn is {stn}; both must be 0, with finer rho and theta instead"
    );
    require!(
        min_theta <= max_theta && (min_theta as f32).is_finite(),
        "min_theta is {min_theta} and max_theta is {max_theta}; they must be finite and in rising order"
    );
    let accumulator = Accumulator::new(image, rho, theta, max_theta - min_theta)?;
    fill(&accumulator, image, min_theta as f32, use_edgeval)?;
    let (context, votes, mut arguments) = (image.context()?, &accumulator.votes, Arguments::new());
    arguments.input(votes).int(votes.cols()).value(threshold);
    let peaks = Marks::find(context, &PEAKS, (), arguments, [accumulator.angles(), votes.cols()], 16)?;
    let count = peaks.count()?;
    let result = lines.fitted(context, &[count, 1], Type::of(Depth::F32, channels)?)?;
    if count > 0 {
        let (keys, write) = (key_list(context, count)?, kernel(context, "write_lines", use_edgeval)?);
        peaks.list(&keys)?;
        let mut arguments = Arguments::new();
        arguments.scratch(&sort(keys, count)?).int(count).output(&result).int(channels).int(votes.cols());
        arguments.int(accumulator.zero()).value([accumulator.rho, accumulator.theta]).value(min_theta as f32);
        write.launch(context, &arguments, index_grid(context, &write, count))?;
    }
    *lines = result;
    Ok(())
}

fn kernel(context: &Context, entry: &str, is_weighted: bool) -> Result<std::sync::Arc<Kernel>> {
    context.builtin(&LINES, entry, &[("IS_WEIGHTED", usize::from(is_weighted)), ("BATCH", batch(context))])
}

fn fill(accumulator: &Accumulator, image: &Mat, min_theta: f32, is_weighted: bool) -> Result<()> {
    let (context, set) = (image.context()?, set_pixels(image)?);
    // Room for every pixel saves a wait for their number.
    let points = Mat::allocate(context, image.sizes(), Type::single(Depth::S32))?;
    set.list(&points)?;
    let key = ("hough_lines", [accumulator.rho, accumulator.theta, min_theta].map(f32::to_bits), accumulator.angles());
    let normals = context.table_for(key, || {
        let angles = std::iter::successors(Some(min_theta), |angle| Some(angle + accumulator.theta));
        angles.take(accumulator.angles()).map(|angle| accumulator.normal(angle.into())).collect()
    })?;
    let mut arguments = Arguments::new();
    arguments.table(normals).scratch(&points).input(&set.listed_count()?).input(image);
    accumulator.vote(&*kernel(context, "fill_accumulator", is_weighted)?, image, accumulator.votes.rows(), &arguments)
}
