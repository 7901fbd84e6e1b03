use clvision_macros::operator;

use super::corners::check_source;
use crate::engine::copy::duplicate;
use crate::engine::grid::{group_items, groups_of};
use crate::engine::numeric::Numeric;
use crate::error::require;
use crate::ops::check;
use crate::runtime::{Arguments, Source, Tunable, source};
use crate::{Mat, Result, Size, TermCriteria};

static SUB_PIXEL: Source = source!("engine/group.cl", "ops/feature/corners/sub_pixel.cl");

static GROUP_ITEMS: Tunable = Tunable::new("sub_pixel.group", 64);
const MAX_ROUNDS: i32 = 100;
const MAX_REACH: i32 = 255;

/// Moves corners of a CV_8UC1 or CV_32FC1 image to their places between pixels, without waiting.
///
/// `corners` is CV_32F: a row or a column with two channels, or two columns. The window reaches `winSize`, 1 to 255,
/// each way, less a middle that reaches `zeroZone` unless that is (-1, -1); the image is at least 4 pixels larger than
/// it. There are at most 100 rounds. A corner that is outside the image, or would leave its window, stays as it is.
#[operator(inout(corners))]
pub fn corner_sub_pix(
    image: &Mat,
    corners: &mut Mat,
    win_size: Size,
    zero_zone: Size,
    criteria: TermCriteria,
) -> Result<()> {
    check_source(("image", image))?;
    let (reach, dead_reach) = ([win_size.width, win_size.height], [zero_zone.width, zero_zone.height]);
    let most = [image.cols(), image.rows()].map(|side| ((side as i32 - 5) / 2).min(MAX_REACH));
    require!(
        (0..2).all(|axis| (1..=most[axis]).contains(&reach[axis])),
        "winSize is {win_size} and image is {image}; each side must be from 1 to {MAX_REACH}, and twice it plus 5 must \
         fit the image"
    );
    let least_step = check::number("criteria.epsilon", criteria.accuracy().unwrap_or(0.0))?.max(0.0);
    if corners.is_empty() {
        return Ok(());
    }
    let points = check::point_list(("corners", corners))?;
    let image = if image.may_overlap(corners) { duplicate(image)? } else { image.clone() };
    let has_dead_zone = (0..2).all(|axis| (0..reach[axis]).contains(&dead_reach[axis]));
    let (context, mut arguments) = (image.context()?, Arguments::new());
    arguments.input(&image).size_of(&image).output(&points).value(reach);
    let dead_reach = if has_dead_zone { dead_reach } else { [-1, -1] };
    arguments.table(context.table_for(("sub_pixel", reach, dead_reach), || weights(reach, dead_reach))?);
    arguments.value(criteria.count().unwrap_or(MAX_ROUNDS).clamp(1, MAX_ROUNDS)).value(least_step.powi(2) as f32);
    let kernel = context.builtin(&SUB_PIXEL, "refine_corners", &[("T", Numeric::from(image.depth()))])?;
    kernel.launch(context, &arguments, groups_of(group_items(context, &kernel).min(GROUP_ITEMS.get()), points.rows()))
}

/// The window's rows, each padded with zeros to whole vectors.
fn weights(reach: [i32; 2], dead_reach: [i32; 2]) -> Vec<f32> {
    let gaussian = |offset: i32, axis: usize| (-(offset as f32 / reach[axis] as f32).powi(2)).exp();
    let weight = |x: i32, y: i32| match x > reach[0] || (x.abs() <= dead_reach[0] && y.abs() <= dead_reach[1]) {
        true => 0.0,
        false => gaussian(x, 0) * gaussian(y, 1),
    };
    let columns = -reach[0]..(2 * reach[0] + 16) / 16 * 16 - reach[0];
    (-reach[1]..=reach[1]).flat_map(|y| columns.clone().map(move |x| weight(x, y))).collect()
}
