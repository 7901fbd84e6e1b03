use clvision_macros::{Constants, operator};

use crate::code::Constants;
use crate::engine::copy::write_apart;
use crate::engine::numeric::Numeric;
use crate::engine::reduce::{Statistic, Term, Terms};
use crate::engine::walk::{MAX_CHANNELS, continuous};
use crate::error::{one_of, require};
use crate::ops::check;
use crate::runtime::{Source, source};
use crate::{Depth, Mat, Result, Type};

static REDUCE: Source = source!("ops/statistics/reduce.cl");

/// What `reduce` makes of a row or a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Constants)]
pub enum ReduceType {
    #[cv(REDUCE_SUM)]
    Sum = 0,
    #[cv(REDUCE_AVG)]
    Average = 1,
    #[cv(REDUCE_MAX)]
    Max = 2,
    #[cv(REDUCE_MIN)]
    Min = 3,
    /// The sum of the squares.
    #[cv(REDUCE_SUM2)]
    SumOfSquares = 4,
}

/// Reduces an image to one row (`dim` 0) or one column (`dim` 1), channel by channel, without waiting.
///
/// Takes CV_8U, CV_16U, CV_16S, CV_32F and CV_64F. `dtype` is the depth of `dst`, and -1 keeps that of `src`, as the
/// least and the greatest must. Sums and means are CV_32F or CV_64F, and no narrower than `src`. Sums of CV_8U may also
/// be CV_32S, which wraps, and its means may have any depth.
#[operator(default(dtype = -1))]
pub fn reduce(src: &Mat, dst: &mut Mat, dim: i32, rtype: ReduceType, dtype: Option<Depth>) -> Result<()> {
    use Depth::*;
    check::image(("src", src))?;
    check::depth(("src", src), &[U8, U16, S16, F32, F64])?;
    require!(dim == 0 || dim == 1, "dim is {dim}; it must be 0 for one row or 1 for one column");
    let (own, depth) = ([src.depth()], dtype.unwrap_or(src.depth()));
    let allowed: &[Depth] = match (rtype, src.depth()) {
        (ReduceType::Max | ReduceType::Min, _) | (_, F64) => &own,
        (ReduceType::Average, U8) => Depth::NUMBERS,
        (_, U8) => &[S32, F32, F64],
        _ => &[F32, F64],
    };
    require!(
        allowed.contains(&depth),
        "dtype is {depth}; for {} of src, which is {src}, it must be {}",
        rtype.name(),
        one_of(allowed)
    );
    Numeric::from(depth).check_supported(src.context()?)?;
    let term = match rtype {
        ReduceType::Sum | ReduceType::Average => Term::Value,
        ReduceType::Max => Term::Greatest,
        ReduceType::Min => Term::Least,
        ReduceType::SumOfSquares => Term::Square,
    };
    let statistic = |element| {
        let statistic = Statistic::sums(element, Terms::One(term), (&REDUCE, "finish_line"));
        statistic.define("AVERAGES", (rtype == ReduceType::Average).into()).giving(depth.into())
    };
    let sizes = if dim == 0 { [1, src.cols()] } else { [src.rows(), 1] };
    let (single, channels) = (Type::single(src.depth()), src.channels());
    write_apart(
        dst,
        src,
        &sizes,
        src.element().with_depth(depth),
        |dst| Ok(dst.may_overlap(src)),
        |dst| match dim {
            0 => statistic(single).of_each_column(&src.reshape(1, 0)?, dst),
            _ if channels <= MAX_CHANNELS => statistic(src.element()).of_each_row(src, dst),
            // Each row of wide pixels is a table with a column for each channel.
            _ => statistic(single).of_each_column(&continuous(src)?.reshape_to(1, &[src.total(), channels])?, dst),
        },
    )
}
