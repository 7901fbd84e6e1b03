use clvision_macros::operator;

use crate::engine::grid::groups;
use crate::engine::numeric::Numeric;
use crate::ops::check;
use crate::runtime::{Arguments, Source, source};
use crate::{Depth, Mat, Rect, Result, Size, TermCriteria, Type};

static MEAN_SHIFT: Source = source!("engine/group.cl", "ops/tracking/mean_shift.cl");

const MAX_ROUNDS: i32 = 10_000;

/// Moves `window` to its own centre of mass, again and again, and returns how many moves came before the last.
///
/// `probImage` has one channel of CV_8U, CV_16U, CV_16S, CV_32F or CV_64F. The window is first cut to the image. It
/// stops at a move shorter than the criteria's epsilon, or 1, or after their count, or 100; the count is at most 10000.
/// All the moves are one launch, and the call waits for the result.
#[operator(inout(window))]
pub fn mean_shift(prob_image: &Mat, window: &mut Rect, criteria: TermCriteria) -> Result<i32> {
    check::image_of(("probImage", prob_image), &[Depth::U8, Depth::U16, Depth::S16, Depth::F32, Depth::F64], &[1])?;
    check::positive_size("window", Size::new(window.width, window.height))?;
    let rounds = check::within("criteria.maxCount", criteria.count().unwrap_or(100).max(1), 1..=MAX_ROUNDS)?;
    let least_move = check::number("criteria.epsilon", criteria.accuracy().unwrap_or(1.0))?.max(0.0);

    let (context, pixel) = (prob_image.context()?, Numeric::from(prob_image.depth()));
    pixel.check_supported(context)?;
    let is_float = matches!(pixel, Numeric::Float | Numeric::Double);
    let kernel = context.builtin(&MEAN_SHIFT, "mean_shift", &([("T", pixel)], [("IS_FLOAT", u8::from(is_float))]))?;
    let inside = cut_to(prob_image, *window);
    let middle = Rect { x: prob_image.cols() as i32 / 2, y: prob_image.rows() as i32 / 2, width: 1, height: 1 };
    let start = inside.unwrap_or(middle);
    let half_sides = inside.map_or([0.0; 2], |inside| [inside.width, inside.height].map(|side| side as f32 / 2.0));
    let (result, mut arguments) = (Mat::allocate(context, &[1, 3], Type::single(Depth::S32))?, Arguments::new());
    arguments.input(prob_image).size_of(prob_image).value([start.x, start.y, start.width, start.height]);
    arguments.value(half_sides).value(rounds).value(least_move.powi(2).round_ties_even() as i64).scratch(&result);
    kernel.launch(context, &arguments, groups(context, &kernel, 1))?;

    let result = result.to_vec::<i32>()?;
    *window = Rect { x: result[0], y: result[1], ..start };
    Ok(result[2])
}

/// The part of a window that lies in an image, if there is any.
fn cut_to(image: &Mat, window: Rect) -> Option<Rect> {
    let cut = |start: i32, size: i32, limit: usize| {
        let (first, end) = (start.max(0), start.saturating_add(size).min(limit as i32));
        (first < end).then(|| (first, end - first))
    };
    let ((x, width), (y, height)) =
        (cut(window.x, window.width, image.cols())?, cut(window.y, window.height, image.rows())?);
    Some(Rect { x, y, width, height })
}
