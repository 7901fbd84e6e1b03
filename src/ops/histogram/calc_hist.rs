use clvision_macros::operator;
use smallvec::SmallVec;

use super::axes::Axes;
use crate::engine::copy::copy;
use crate::engine::histogram::{Binning, Counts};
use crate::engine::numeric::Numeric;
use crate::engine::pointwise::Map;
use crate::engine::walk::{MAX_CHANNELS, Walk, continuous};
use crate::error::require;
use crate::ops::check;
use crate::runtime::{Arguments, Source, source};
use crate::{Depth, Mat, Result, Type};

static FINISH: Source = source!("engine/group.cl", "engine/histogram/counts.cl", "ops/histogram/calc_hist.cl");
static BACK_PROJECT: Source = source!("ops/histogram/axes.cl", "ops/histogram/calc_back_project.cl");

type Sizes = SmallVec<[usize; 4]>;

/// A histogram's sizes. The channels are the last, since that is how a NumPy array of three dimensions arrives.
fn sizes_of(hist: &Mat) -> Sizes {
    hist.sizes().iter().copied().chain(Some(hist.channels()).filter(|channels| *channels > 1)).collect()
}

/// Counts the pixels that `mask` selects into a CV_32F histogram of 1 to 4 dimensions. One dimension is a column.
///
/// `images` have one size, and one depth: CV_8U, CV_16U or CV_32F. `channels` names each axis's channel, counting
/// through all the images, and `histSize` its bins. `ranges` has each axis's start and end, for equal bins, or else all
/// of each axis's `histSize + 1` edges; CV_8U may leave it empty for 0 to 256. A bin holds its start but not its end,
/// and NaN is in none. With `accumulate`, the counts are added to a `hist` that has the right shape already.
#[operator(default(hist = None, accumulate = false), inout(hist))]
pub fn calc_hist(
    images: &[Mat],
    channels: &[i32],
    mask: Option<&Mat>,
    hist: &mut Mat,
    hist_size: &[i32],
    ranges: &[f32],
    accumulate: bool,
) -> Result<()> {
    require!(hist_size.iter().all(|size| *size > 0), "histSize is {hist_size:?}; each size must be positive");
    let mut sizes: Sizes = hist_size.iter().map(|size| *size as usize).collect();
    let axes = Axes::new(images, channels, ("histSize", &sizes), ranges)?;
    let mask = check::mask(mask, ("images[0]", &images[0]))?;
    let is_wide = !images[0].is_empty() && axes.each.iter().any(|axis| axis.image.channels() > MAX_CHANNELS);
    let walk = match is_wide {
        true => Walk::of_channels(axes.each.iter().map(|axis| (axis.image, axis.channel)), mask)?,
        false => Walk::new(axes.each.iter().map(|axis| axis.image), mask)?,
    };
    let (context, first) = (&walk.context()?, &axes.each[0]);
    let counts = match first.shift().filter(|_| sizes.len() == 1 && !is_wide) {
        Some(shift) => Counts::of(walk, &Binning::by_value(axes.depth(), shift).of_channel(first.channel))?,
        None => {
            let mut arguments = Arguments::new();
            arguments.table(axes.table(context)?);
            Counts::of(walk, &Binning { bins: axes.bins(), variant: axes.plan(is_wide), arguments })?
        }
    };
    sizes.resize(sizes.len().max(2), 1);
    let fits = hist.depth() == Depth::F32 && sizes_of(hist) == sizes;
    let result = if fits { continuous(hist)? } else { Mat::allocate(context, &sizes, Type::single(Depth::F32))? };
    let kernel = context.builtin(&FINISH, "finish_hist", &())?;
    let mut arguments = counts.arguments();
    arguments.output(&result.plane(0)).int((accumulate && fits).into());
    kernel.launch(context, &arguments, kernel.grid([axes.bins(), 1], [64, 1]))?;
    if !fits {
        *hist = result;
    } else if !hist.is_continuous() {
        copy(&result, hist, None)?;
    }
    Ok(())
}

/// Gives each pixel the height of its bin in the CV_32F histogram `hist`, times `scale`, or 0 if it is in no bin.
///
/// `images`, `channels` and `ranges` are as for `calcHist`. `dst` has the images' size and depth, and one channel.
#[operator]
pub fn calc_back_project(
    images: &[Mat],
    channels: &[i32],
    hist: &Mat,
    dst: &mut Mat,
    ranges: &[f32],
    scale: f64,
) -> Result<()> {
    check::not_empty(("hist", hist))?;
    check::depth(("hist", hist), &[Depth::F32])?;
    let mut sizes = sizes_of(hist);
    if sizes.len() == 2 && sizes.contains(&1) && channels.len() < 2 {
        sizes = Sizes::from_slice(&[hist.total()]);
    }
    let axes = Axes::new(images, channels, ("the shape of hist", &sizes), ranges)?;
    let table = axes.table(hist.context()?)?;
    let mut map = Map::new(&BACK_PROJECT, "back_project", Numeric::Float);
    for (name, value) in axes.plan(false).0 {
        map.define(name, value);
    }
    for axis in &axes.each {
        map.input(axis.image);
    }
    map.cached_table(Numeric::Int, &table).table(hist).constant(scale);
    map.write_pixels(&mut [(dst, Type::single(axes.depth()))])
}
