use clvision_macros::{Constants, operator};
use smallvec::SmallVec;

use crate::code::{Code, Constants};
use crate::engine::copy::copy;
use crate::engine::numeric::Numeric;
use crate::engine::reduce::{Reduction, Statistic, Term, Terms};
use crate::engine::walk::{MAX_CHANNELS, Walk};
use crate::error::error;
use crate::ops::check::{self, Named};
use crate::runtime::{Source, source};
use crate::{Depth, Mat, Result};

static NORM: Source = source!("ops/statistics/factors.cl", "ops/statistics/norm.cl");

/// How the size of a matrix, or the distance between two, is measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Constants)]
pub enum NormType {
    /// The greatest magnitude.
    #[cv(NORM_INF)]
    Inf = 1,
    /// The sum of the magnitudes.
    #[cv(NORM_L1)]
    L1 = 2,
    /// The root of the sum of the squares.
    #[cv(NORM_L2)]
    L2 = 4,
    /// The sum of the squares.
    #[cv(NORM_L2SQR)]
    L2Squared = 5,
    /// The number of set bits.
    #[cv(NORM_HAMMING)]
    Hamming = 6,
    /// The number of pairs of bits that are not 0.
    #[cv(NORM_HAMMING2)]
    Hamming2 = 7,
}

/// Other values of a norm's code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Constants)]
pub(super) enum NormFlag {
    /// The bits that hold the type.
    #[cv(NORM_TYPE_MASK)]
    TypeMask = 7,
    /// Added to a type: the distance is divided by the second matrix's norm.
    #[cv(NORM_RELATIVE)]
    Relative = 8,
    /// For `normalize`: the range of the values.
    #[cv(NORM_MINMAX)]
    MinMax = 32,
}

/// A type of norm, perhaps with `NORM_RELATIVE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Norm {
    pub kind: NormType,
    pub is_relative: bool,
}

impl From<NormType> for Norm {
    fn from(kind: NormType) -> Self {
        Self { kind, is_relative: false }
    }
}

impl Code for Norm {
    fn from_code(argument: &str, code: i32) -> Result<Self> {
        let flag = NormFlag::Relative as i32;
        let kind = NormType::find(code & !flag).ok_or_else(|| {
            let kinds = NormType::choices();
            error!(InvalidArgument, "{argument} is {code}; it must be {kinds}, optionally with NORM_RELATIVE ({flag})")
        })?;
        Ok(Self { kind, is_relative: code & flag != 0 })
    }
}

impl Norm {
    /// The norm of `src`, or its distance from `other`, for a finisher of `norm.cl` that writes `result`.
    pub(super) fn reduction(
        self,
        src: Named,
        other: Option<&Mat>,
        mask: Option<&Mat>,
        (finisher, result): (&'static str, Numeric),
    ) -> Result<Reduction> {
        let (term, depths) = match self.kind {
            NormType::Inf => (Term::GreatestMagnitude, Depth::NUMBERS),
            NormType::L1 => (Term::Magnitude, Depth::NUMBERS),
            NormType::L2 | NormType::L2Squared => (Term::Square, Depth::NUMBERS),
            NormType::Hamming => (Term::SetBits, &[Depth::U8][..]),
            NormType::Hamming2 => (Term::SetBitPairs, &[Depth::U8][..]),
        };
        check::depth(src, depths)?;
        other.map_or(Ok(()), |other| check::same_type(src, ("src2", other)))?;
        let terms = match other {
            None => Terms::One(term),
            Some(_) if self.is_relative => Terms::OfDifferenceAndSecond(term),
            Some(_) => Terms::OfDifference(term),
        };
        let inputs = [src.1].into_iter().chain(other);
        let walk = match check::mask(mask, src)? {
            None => Walk::of_elements(inputs)?,
            mask if src.1.channels() <= MAX_CHANNELS => Walk::new(inputs, mask)?,
            // A zero adds nothing to any norm.
            mask => {
                let selected = |input| {
                    let mut copied = Mat::default();
                    copy(input, &mut copied, mask).map(|()| copied)
                };
                Walk::of_elements(&inputs.map(selected).collect::<Result<SmallVec<[Mat; 2]>>>()?)?
            }
        };
        let statistic = Statistic::sums(walk.first().element(), terms, (&NORM, finisher));
        Ok(Reduction::new(walk, statistic.define("TAKES_ROOT", (self.kind == NormType::L2).into()).giving(result)))
    }

    fn of(self, src1: &Mat, src2: Option<&Mat>, mask: Option<&Mat>) -> Result<Reduction> {
        self.reduction(("src1", src1), src2, mask, ("finish_norm", Numeric::Double))
    }
}

/// The norm of a matrix, over all the channels of the pixels that `mask` selects.
///
/// The Hamming norms take CV_8U, and the others every depth but CV_16F. `NORM_INF` skips NaN.
#[operator(default(norm_type = NORM_L2, mask = None))]
pub fn norm(src1: &Mat, norm_type: Norm, mask: Option<&Mat>) -> Result<f64> {
    norm_type.of(src1, None, mask)?.read().map(|[norm]| norm)
}

/// The norm of the difference of two matrices of one size and type; with `NORM_RELATIVE`, over that of `src2`.
#[operator(name = "norm", default(norm_type = NORM_L2, mask = None))]
pub fn norm_diff(src1: &Mat, src2: &Mat, norm_type: Norm, mask: Option<&Mat>) -> Result<f64> {
    norm_type.of(src1, Some(src2), mask)?.read().map(|[norm]| norm)
}

/// As `norm` of one matrix, without waiting: `dst` is one CV_64F value.
#[operator(default(norm_type = NORM_L2, mask = None))]
pub fn norm_on_device(src1: &Mat, dst: &mut Mat, norm_type: Norm, mask: Option<&Mat>) -> Result<()> {
    norm_type.of(src1, None, mask)?.write(dst, 1)
}

/// As `norm` of two matrices, without waiting: `dst` is one CV_64F value.
#[operator(default(norm_type = NORM_L2, mask = None))]
pub fn norm_diff_on_device(src1: &Mat, src2: &Mat, dst: &mut Mat, norm_type: Norm, mask: Option<&Mat>) -> Result<()> {
    norm_type.of(src1, Some(src2), mask)?.write(dst, 1)
}

fn peak_to_noise(src1: &Mat, src2: &Mat, peak: f64) -> Result<Reduction> {
    let squares = Norm::from(NormType::L2Squared);
    Ok(squares.reduction(("src1", src1), Some(src2), None, ("finish_psnr", Numeric::Double))?.with_constants(peak, 0.0))
}

/// The peak signal-to-noise ratio, in decibels, of two matrices of one size and type. `R` is the peak value.
#[operator(name = "PSNR", default(peak = 255.0), rename(peak = "R"))]
pub fn psnr(src1: &Mat, src2: &Mat, peak: f64) -> Result<f64> {
    peak_to_noise(src1, src2, peak)?.read().map(|[ratio]| ratio)
}

/// As `PSNR`, without waiting: `dst` is one CV_64F value.
#[operator(name = "PSNROnDevice", default(peak = 255.0), rename(peak = "R"))]
pub fn psnr_on_device(src1: &Mat, src2: &Mat, dst: &mut Mat, peak: f64) -> Result<()> {
    peak_to_noise(src1, src2, peak)?.write(dst, 1)
}
