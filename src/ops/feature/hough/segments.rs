use std::f64::consts::PI;

use clvision_macros::operator;

use super::accumulator::{Accumulator, batch, set_pixels};
use crate::engine::copy::zeros;
use crate::engine::grid::{group_items, groups_of, index_grid};
use crate::engine::select::Marks;
use crate::ops::check;
use crate::runtime::{Arguments, DeviceClass, Source, Tunable, source};
use crate::{Depth, Mat, Result, Type};

static SEGMENTS: Source = source!(
    "common/bits.cl",
    "engine/group.cl",
    "engine/indices.cl",
    "ops/feature/hough/votes.cl",
    "ops/feature/hough/segments.cl"
);
static FOUND: Source = source!("ops/feature/hough/votes.cl", "ops/feature/hough/found_segments.cl");

static WALK_ITEMS: Tunable = Tunable::new("hough.walk_items", 32);
/// More rounds come nearer to taking the points one by one, and each costs three launches.
const LEAST_ROUNDS: usize = 8;
const POINTS_PER_ROUND: usize = 16384;
const MOST_ROUNDS: usize = 256;

/// Finds segments among the pixels that are not 0 in a CV_8UC1 image: `lines` is a CV_32SC4 column of (x1, y1, x2, y2),
/// or empty.
///
/// A segment lies on a line with `threshold` votes, spans at least `minLineLength` in x or y, and has no gap over
/// `maxLineGap`. OpenCV takes the pixels one by one in a random order, and this call takes them in rounds: the
/// segments are the same on every run and device, and differ from OpenCV's about as those of another order would.
/// The limits are those of `HoughLines`. The call waits for the number of pixels and of segments.
#[operator(name = "HoughLinesP", default(min_line_length = 0, max_line_gap = 0))]
pub fn hough_lines_p(
    image: &Mat,
    lines: &mut Mat,
    rho: f64,
    theta: f64,
    threshold: i32,
    min_line_length: f64,
    max_line_gap: f64,
) -> Result<()> {
    let accumulator = Accumulator::new(image, rho, theta, PI)?;
    let [least_length, gap] = [("minLineLength", min_line_length), ("maxLineGap", max_line_gap)]
        .map(|(name, value)| check::number(name, value).map(|value| value.round_ties_even().max(0.0) as i32));
    let (limits, segment) = ([threshold.max(1), gap?, least_length?], Type::of(Depth::S32, 4)?);
    let (context, set) = (image.context()?, set_pixels(image)?);
    let point_count = set.count()?;
    if point_count == 0 {
        return lines.create(&[0, 1], segment);
    }
    let points = Mat::allocate(context, &[point_count, 1], Type::single(Depth::S32))?;
    set.list(&points)?;
    let (segments, mut arguments) = (find_segments(image, &points, &accumulator, limits)?, Arguments::new());
    arguments.scratch(&segments).int(segments.rows());
    let found = Marks::find(context, &FOUND, (), arguments, [1, segments.rows()], 8)?;
    let result = lines.fitted(context, &[found.count()?, 1], segment)?;
    found.list(&result)?;
    *lines = result;
    Ok(())
}

/// Runs the rounds, and returns each slot's segment.
fn find_segments(image: &Mat, points: &Mat, accumulator: &Accumulator, limits: [i32; 3]) -> Result<Mat> {
    let (context, [threshold, gap, least_length]) = (image.context()?, limits);
    let rounds = points.rows().div_ceil(POINTS_PER_ROUND).clamp(LEAST_ROUNDS, MOST_ROUNDS);
    let per_round = points.rows().div_ceil(rounds);
    let words = |sizes: &[usize]| Mat::allocate(context, sizes, Type::single(Depth::S32));
    let (queue, best) = (words(&[rounds, per_round])?, words(&[rounds, per_round])?);
    let (segments, dropped_counts) = (words(&[rounds * per_round, 2])?, words(&[rounds])?);
    let (owners, slots) = (zeros(context, image.sizes(), Type::single(Depth::S32))?, words(image.sizes())?);
    let key = ("hough_segments", [accumulator.rho, accumulator.theta].map(f32::to_bits));
    let normal = |angle: usize| accumulator.normal(angle as f64 * f64::from(accumulator.theta));
    let normals = context.table_for(key, || (0..accumulator.angles()).map(normal).collect())?;
    // The parameters `ROUNDS`, and those and `PLANES`.
    let of_round = |round: usize| {
        let mut arguments = Arguments::new();
        arguments.scratch(&queue).scratch(&best).table(normals.clone()).int(per_round).int(round);
        arguments
    };
    let with_planes = |round: usize| {
        let mut arguments = of_round(round);
        arguments.scratch(&owners).scratch(&slots).size_of(image);
        arguments
    };
    let kernel = |entry| context.builtin(&SEGMENTS, entry, &[("BATCH", batch(context))]);
    let (deal, vote, claim, take) = (kernel("deal_points")?, kernel("vote")?, kernel("claim")?, kernel("take")?);
    let grid = index_grid(context, &deal, rounds * per_round);
    deal.launch(context, with_planes(rounds).scratch(points).int(points.rows()).scratch(&dropped_counts), grid)?;
    let walks = match context.class() {
        DeviceClass::Gpu => groups_of(group_items(context, &take).min(WALK_ITEMS.get()), per_round),
        DeviceClass::Cpu => index_grid(context, &take, per_round),
    };
    // Once dealt, the points make room for those that are dropped.
    let dropped = points;
    for round in 0..rounds {
        let mut arguments = of_round(round);
        arguments.scratch(dropped).scratch(&dropped_counts).value(threshold);
        accumulator.vote(&vote, image, accumulator.angles(), &arguments)?;
        let mut arguments = with_planes(round);
        claim.launch(context, arguments.value(gap), walks)?;
        arguments.value(least_length).scratch(dropped).scratch(&dropped_counts).scratch(&segments);
        take.launch(context, &arguments, walks)?;
    }
    Ok(segments)
}
