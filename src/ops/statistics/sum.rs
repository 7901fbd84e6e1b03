use clvision_macros::operator;

use crate::engine::reduce::{Reduction, Statistic, Term, Terms};
use crate::engine::walk::{MAX_CHANNELS, Walk, continuous};
use crate::ops::check;
use crate::runtime::{Source, source};
use crate::{Depth, Mat, Range, Result, Scalar, Type};

static SUM: Source = source!("ops/statistics/sum.cl");

fn channel_sums(src: &Mat, mask: Option<&Mat>, finisher: &'static str) -> Result<Reduction> {
    check::depth(("src", src), Depth::NUMBERS)?;
    check::channels(("src", src), &[1, 2, 3, 4])?;
    let walk = Walk::new([src], check::mask(mask, ("src", src))?)?;
    Ok(Reduction::new(walk, Statistic::sums(src.element(), Terms::One(Term::Value), (&SUM, finisher))))
}

/// The sum of each of up to 4 channels. Integers add exactly, in 64 bits, and floats add as doubles.
///
/// On a device without doubles, this and the other reductions add floats with 48 bits and the range of a float.
#[operator(python_name = "sumElems")]
pub fn sum(src: &Mat) -> Result<Scalar> {
    Ok(Scalar { val: channel_sums(src, None, "finish_sum")?.read()? })
}

/// As `sum`, without waiting: `dst` is a row of 4 CV_64F values.
#[operator]
pub fn sum_on_device(src: &Mat, dst: &mut Mat) -> Result<()> {
    channel_sums(src, None, "finish_sum")?.write(dst, 4)
}

/// The mean of each of up to 4 channels, over the pixels that `mask` selects; 0 if there are none.
#[operator(default(mask = None))]
pub fn mean(src: &Mat, mask: Option<&Mat>) -> Result<Scalar> {
    Ok(Scalar { val: channel_sums(src, mask, "finish_mean")?.read()? })
}

/// As `mean`, without waiting: `dst` is a row of 4 CV_64F values.
#[operator(default(mask = None))]
pub fn mean_on_device(src: &Mat, dst: &mut Mat, mask: Option<&Mat>) -> Result<()> {
    channel_sums(src, mask, "finish_mean")?.write(dst, 4)
}

/// The mean and the standard deviation of each channel, over the pixels that `mask` selects; 0 if there are none.
///
/// `mean` and `stddev` are CV_64F columns with a row for each channel. The call does not wait for them.
#[operator(default(mask = None))]
pub fn mean_std_dev(src: &Mat, mean: &mut Mat, stddev: &mut Mat, mask: Option<&Mat>) -> Result<()> {
    check::not_empty(("src", src))?;
    check::depth(("src", src), Depth::NUMBERS)?;
    let (mask, channels) = (check::mask(mask, ("src", src))?, src.channels());
    let column = |given: &Mat| given.fitted(src.context()?, &[channels, 1], Type::single(Depth::F64));
    let (means, deviations) = (column(mean)?, column(stddev)?);
    let reduction = |walk: Walk| {
        let statistic = Statistic::sums(walk.first().element(), Terms::ValuesAndSquares, (&SUM, "finish_mean_std_dev"));
        Reduction::new(walk, statistic)
    };
    if channels <= MAX_CHANNELS {
        reduction(Walk::new([src], mask)?).fill(&means, &deviations)?;
    } else {
        let (src, mask) = (continuous(src)?, mask.map(continuous).transpose()?);
        for channel in 0..channels {
            let row = [Range::of(channel..channel + 1), Range::ALL];
            reduction(Walk::of_channels([(&src, channel)], mask.as_ref())?)
                .fill(&means.view(&row)?, &deviations.view(&row)?)?;
        }
    }
    (*mean, *stddev) = (means, deviations);
    Ok(())
}

fn total_of<const INPUTS: usize>(inputs: [&Mat; INPUTS], term: Term) -> Result<Reduction> {
    let walk = Walk::of_elements(inputs)?;
    let statistic = Statistic::sums(walk.first().element(), Terms::One(term), (&SUM, "finish_total"));
    Ok(Reduction::new(walk, statistic))
}

fn non_zeros(src: &Mat) -> Result<Reduction> {
    check::depth(("src", src), Depth::NUMBERS)?;
    check::channels(("src", src), &[1])?;
    total_of([src], Term::NonZero)
}

/// The number of elements of a one-channel matrix that are not 0. NaN counts.
#[operator]
pub fn count_non_zero(src: &Mat) -> Result<i64> {
    non_zeros(src)?.read().map(|[count]| count as i64)
}

/// As `countNonZero`, without waiting: `dst` is one CV_64F value.
#[operator]
pub fn count_non_zero_on_device(src: &Mat, dst: &mut Mat) -> Result<()> {
    non_zeros(src)?.write(dst, 1)
}

/// Whether any element of a one-channel matrix is not 0.
#[operator]
pub fn has_non_zero(src: &Mat) -> Result<bool> {
    Ok(count_non_zero(src)? > 0)
}

fn products(src1: &Mat, src2: &Mat) -> Result<Reduction> {
    check::depth(("src1", src1), Depth::NUMBERS)?;
    check::same_type(("src1", src1), ("src2", src2))?;
    total_of([src1, src2], Term::Product)
}

/// The sum of the products of two matrices' elements, over all channels. They have one size and type.
#[operator]
pub fn dot(src1: &Mat, src2: &Mat) -> Result<f64> {
    products(src1, src2)?.read().map(|[sum]| sum)
}

/// As `dot`, without waiting: `dst` is one CV_64F value.
#[operator]
pub fn dot_on_device(src1: &Mat, src2: &Mat, dst: &mut Mat) -> Result<()> {
    products(src1, src2)?.write(dst, 1)
}
