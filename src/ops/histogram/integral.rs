use clvision_macros::operator;
use smallvec::SmallVec;

use crate::engine::copy::duplicate;
use crate::engine::numeric::Numeric;
use crate::engine::scan::{integrate, integrate_tilted};
use crate::engine::walk::context_of;
use crate::ops::{check, set_to};
use crate::{Depth, Mat, Result, Scalar};

#[derive(Clone, Copy)]
enum Summed {
    Values,
    Squares,
    Tilted,
}

fn integrals(
    src: &Mat,
    outputs: &mut [(&mut Mat, Summed)],
    sdepth: Option<Depth>,
    sqdepth: Option<Depth>,
) -> Result<()> {
    use Depth::*;
    if !src.is_empty() {
        check::image(("src", src))?;
    }
    check::depth(("src", src), &[U8, U16, S16, F32, F64])?;
    let from = |narrowest: Depth| &[S32, F32, F64][narrowest as usize - S32 as usize..];
    let (default, narrowest) = match src.depth() {
        U8 => (S32, S32),
        F32 => (F64, F32),
        _ => (F64, F64),
    };
    // As in OpenCV, 0 also asks for the default.
    let [sdepth, sqdepth] = [sdepth, sqdepth].map(|asked| asked.filter(|depth| *depth != U8));
    let sdepth = check::output_depth(("sdepth", sdepth), default, from(narrowest))?;
    let sqdepth = check::output_depth(("sqdepth", sqdepth), F64, from(sdepth))?;

    let context = context_of(src)?;
    let mut results = SmallVec::<[Mat; 3]>::new();
    for (given, summed) in outputs.iter() {
        let depth = if matches!(summed, Summed::Squares) { sqdepth } else { sdepth };
        Numeric::from(depth).check_supported(&context)?;
        results.push(given.fitted(&context, &[src.rows() + 1, src.cols() + 1], src.element().with_depth(depth))?);
    }
    let src = &if results.iter().any(|result| result.may_overlap(src)) { duplicate(src)? } else { src.clone() };
    for (result, (_, summed)) in results.iter_mut().zip(outputs.iter()) {
        match summed {
            _ if src.is_empty() => set_to(result, Scalar::default(), None),
            Summed::Values => integrate(src, result, false),
            Summed::Squares => integrate(src, result, true),
            Summed::Tilted => integrate_tilted(src, result),
        }?;
    }
    outputs.iter_mut().zip(results).for_each(|((given, _), result)| **given = result);
    Ok(())
}

/// The integral image: `sum` at (x, y) adds up the pixels left of column x and above row y, channel by channel.
///
/// `sum` has a row and a column more than `src`. Its depth `sdepth` is CV_32S, which wraps, CV_32F or CV_64F for CV_8U;
/// CV_32F or CV_64F for CV_32F; and CV_64F for CV_16U, CV_16S and CV_64F. -1 means CV_32S for CV_8U, else CV_64F.
#[operator(default(sdepth = -1))]
pub fn integral(src: &Mat, sum: &mut Mat, sdepth: Option<Depth>) -> Result<()> {
    integrals(src, &mut [(sum, Summed::Values)], sdepth, None)
}

/// The integral image, and in `sqsum` that of the squares.
///
/// `sqdepth` is CV_32S, CV_32F or CV_64F, and no earlier in that list than `sdepth`. -1 means CV_64F.
#[operator(name = "integral", python_name = "integral2", default(sdepth = -1, sqdepth = -1))]
pub fn integral2(
    src: &Mat,
    sum: &mut Mat,
    sqsum: &mut Mat,
    sdepth: Option<Depth>,
    sqdepth: Option<Depth>,
) -> Result<()> {
    integrals(src, &mut [(sum, Summed::Values), (sqsum, Summed::Squares)], sdepth, sqdepth)
}

/// The integral image, that of the squares, and the one turned by 45 degrees.
///
/// `tilted` has the depth of `sum`. At (X, Y) it adds up the pixels with `y < Y` and `abs(x - X + 1) <= Y - y - 1`.
#[operator(name = "integral", python_name = "integral3", default(sdepth = -1, sqdepth = -1))]
pub fn integral3(
    src: &Mat,
    sum: &mut Mat,
    sqsum: Option<&mut Mat>,
    tilted: &mut Mat,
    sdepth: Option<Depth>,
    sqdepth: Option<Depth>,
) -> Result<()> {
    let mut outputs = SmallVec::<[_; 3]>::from_iter([(sum, Summed::Values), (tilted, Summed::Tilted)]);
    outputs.extend(sqsum.map(|sqsum| (sqsum, Summed::Squares)));
    integrals(src, &mut outputs, sdepth, sqdepth)
}
