use clvision_macros::operator;

use crate::engine::reduce::{Reduction, Statistic};
use crate::engine::walk::Walk;
use crate::error::require;
use crate::ops::check;
use crate::runtime::{Source, source};
use crate::{Depth, Mat, Point, Result};

pub(super) static MIN_MAX: Source = source!("ops/statistics/factors.cl", "ops/statistics/min_max.cl");

fn extremes(src: &Mat, mask: Option<&Mat>) -> Result<Reduction> {
    check::depth(("src", src), Depth::NUMBERS)?;
    check::channels(("src", src), &[1])?;
    let walk = Walk::new([src], check::mask(mask, ("src", src))?)?;
    Ok(Reduction::new(walk, Statistic::extremes(src.depth(), true, (&MIN_MAX, "finish_min_max_loc"))))
}

fn image_extremes(src: &Mat, mask: Option<&Mat>) -> Result<Reduction> {
    require!(src.dims() <= 2, "src is {src}; it must have 2 dimensions, and minMaxIdx takes more");
    extremes(src, mask)
}

/// The least and the greatest value of a one-channel image, and the first place of each in row order.
///
/// NaN is skipped. If `mask` selects nothing else, the values are 0 and the places (-1, -1).
#[operator(default(max_loc = None, mask = None))]
pub fn min_max_loc(
    src: &Mat,
    min_val: &mut f64,
    max_val: &mut f64,
    min_loc: &mut Point,
    max_loc: &mut Point,
    mask: Option<&Mat>,
) -> Result<()> {
    let [least, greatest, places @ ..] = image_extremes(src, mask)?.read::<6>()?;
    (*min_val, *max_val) = (least, greatest);
    [*min_loc, *max_loc] = [0, 2].map(|at| Point { x: places[at] as i32, y: places[at + 1] as i32 });
    Ok(())
}

/// As `minMaxLoc`, without waiting: `dst` is a CV_64F row of the least value, the greatest, and each one's x and y.
#[operator(default(mask = None))]
pub fn min_max_loc_on_device(src: &Mat, dst: &mut Mat, mask: Option<&Mat>) -> Result<()> {
    image_extremes(src, mask)?.write(dst, 6)
}

/// As `minMaxLoc`, for a matrix of any dimensions. A place is an index for each dimension, outermost first.
#[operator(default(mask = None), tuples)]
pub fn min_max_idx(
    src: &Mat,
    min_val: &mut f64,
    max_val: &mut f64,
    min_idx: &mut Vec<i32>,
    max_idx: &mut Vec<i32>,
    mask: Option<&Mat>,
) -> Result<()> {
    let [least, greatest, places @ ..] = extremes(src, mask)?.read::<6>()?;
    (*min_val, *max_val) = (least, greatest);
    [*min_idx, *max_idx] = [0, 2].map(|at| {
        let mut indices = vec![-1; src.dims().max(2)];
        if places[at] >= 0.0 && !src.is_empty() {
            let mut offset = places[at + 1] as usize * src.cols() + places[at] as usize;
            for (index, size) in indices.iter_mut().zip(src.sizes()).rev() {
                (*index, offset) = ((offset % size) as i32, offset / size);
            }
        }
        indices
    });
    Ok(())
}
