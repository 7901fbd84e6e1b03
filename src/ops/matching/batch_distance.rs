use clvision_macros::operator;

use super::metric::{Metric, check_comparable, check_mask};
use super::search::Search;
use crate::engine::channels::regroup;
use crate::engine::copy::write_apart;
use crate::error::require;
use crate::ops::NormType;
use crate::{Depth, Mat, Result, Type};

/// Measures the distances from each row of `src1` to the rows of `src2`, and leaves them on the device.
///
/// The inputs and `mask` are as for `BFMatcher`. `dtype` is the depth of `dist`: CV_32S for the Hamming norms, else
/// CV_32F, or if asked CV_32S for NORM_L1 and NORM_L2SQR of bytes. If `K` is 0, `dist` has every distance and `nidx` is
/// empty. Otherwise a row of `dist` has the `K` least, and that of `nidx` their rows in `src2`. Where there is no match
/// they hold the greatest value of the type and -1. `crosscheck`, with `K` 1, keeps only mutual matches. `update` is 0.
#[operator(default(norm_type = NORM_L2, k = 0, mask = None, update = 0, crosscheck = false), rename(k = "K"))]
pub fn batch_distance(
    src1: &Mat,
    src2: &Mat,
    dist: &mut Mat,
    dtype: Option<Depth>,
    nidx: Option<&mut Mat>,
    norm_type: NormType,
    k: i32,
    mask: Option<&Mat>,
    update: i32,
    crosscheck: bool,
) -> Result<()> {
    let metric = Metric::new(norm_type, ("src1", src1), dtype)?;
    check_comparable(("src1", src1), ("src2", src2))?;
    let mask = mask.map_or(Ok(None), |mask| check_mask(("mask", mask), src1, src2))?;
    require!(k >= 0, "K is {k}; it must be positive, or 0 for all distances");
    require!(!crosscheck || k == 1, "K is {k}; with crosscheck it must be 1");
    require!(update == 0, "update is {update}; it must be 0. For several train sets, add them to a BFMatcher");
    let (search, element) = (Search::new(metric, src1, &[(src2, mask)])?, Type::single(metric.depth()));
    let (mut unwanted, index) = (Mat::default(), Type::single(Depth::S32));
    let nidx = nidx.unwrap_or(&mut unwanted);
    if k == 0 {
        let is_read = |dist: &Mat| Ok([src1, src2].into_iter().chain(mask).any(|input| dist.may_overlap(input)));
        let sizes = [src1.rows(), src2.rows()];
        write_apart(dist, src1, &sizes, element, is_read, |dist| search.measure(0..src1.rows(), dist))?;
        return nidx.create(&[0, 0], index);
    }
    let (context, keys) = (src1.context()?, if crosscheck { search.mutual()? } else { search.nearest(k as usize)? });
    let (indices, distances) =
        (nidx.fitted(context, keys.sizes(), index)?, dist.fitted(context, keys.sizes(), element)?);
    regroup(&[keys], &mut [indices.clone(), distances.reinterpret(index)])?;
    (*nidx, *dist) = (indices, distances);
    Ok(())
}
