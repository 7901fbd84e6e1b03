use clvision_macros::{Constants, operator};

use crate::code::Constants;
use crate::engine::fft::{ImageTransform, MAX_LENGTH, Spectrum, fast_length};
use crate::engine::numeric::Numeric;
use crate::error::require;
use crate::ops::{check, set_to};
use crate::{Depth, Mat, Range, Result, Scalar};

/// The bits of `flags` for `dft`, `idft` and `mulSpectrums`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Constants)]
pub enum DftFlag {
    #[cv(DFT_INVERSE)]
    Inverse = 1,
    /// Divides by the number of elements that each transform takes.
    #[cv(DFT_SCALE)]
    Scale = 2,
    /// Each row is transformed alone.
    #[cv(DFT_ROWS)]
    Rows = 4,
    /// A forward transform of real data gives the whole complex spectrum.
    #[cv(DFT_COMPLEX_OUTPUT)]
    ComplexOutput = 16,
    /// An inverse transform takes a complex spectrum to be that of real data.
    #[cv(DFT_REAL_OUTPUT)]
    RealOutput = 32,
    /// Checks that the input has 2 channels.
    #[cv(DFT_COMPLEX_INPUT)]
    ComplexInput = 64,
}

impl DftFlag {
    pub(super) fn is_in(self, flags: i32) -> bool {
        flags & self as i32 != 0
    }

    pub(super) fn check(flags: i32) -> Result<()> {
        let known = Self::ALL.iter().fold(0, |bits, flag| bits | flag.1);
        require!(flags & !known == 0, "flags is {flags}; it must be 0 or a sum of {}", Self::choices());
        Ok(())
    }
}

/// An image of floats with one of these numbers of channels, in a size that can be transformed.
pub(super) fn check_signal(named @ (_, mat): check::Named, channels: &[usize]) -> Result<()> {
    check::image_of(named, &[Depth::F32, Depth::F64], channels)?;
    check::sides_at_most(named, MAX_LENGTH)?;
    Numeric::from(mat.depth()).check_supported(mat.context()?)
}

/// The discrete Fourier transform of a CV_32F or CV_64F image, row or column: real with 1 channel, or complex with 2.
///
/// Every size up to 2^27 a side takes O(n log n) time. Those with no prime factor above 13 are a few times faster than
/// the rest; `getOptimalDFTSize` gives one. Neither direction scales without `DFT_SCALE`.
///
/// The spectrum of real data is packed into one channel, unless `DFT_COMPLEX_OUTPUT` is set. A row is then Re 0, Re 1,
/// Im 1, Re 2, Im 2 and so on. In 2-D, the first column is packed likewise downward, as is the last if the width is
/// even. An inverse transform takes one channel as such a spectrum.
///
/// A positive `nonzeroRows` saves time: later rows of `src` count as 0. In an inverse transform with a real result, it
/// is the later rows of `dst` that are 0.
#[operator(default(flags = 0, nonzero_rows = 0))]
pub fn dft(src: &Mat, dst: &mut Mat, flags: i32, nonzero_rows: i32) -> Result<()> {
    check_signal(("src", src), if DftFlag::ComplexInput.is_in(flags) { &[2] } else { &[1, 2] })?;
    DftFlag::check(flags)?;
    require!(
        nonzero_rows <= 0 || src.cols() > 1,
        "nonzeroRows is {nonzero_rows}; for src, which is a single column, it must be 0"
    );
    let (is_inverse, is_by_rows) = (DftFlag::Inverse.is_in(flags), DftFlag::Rows.is_in(flags));
    let spectrum = match src.channels() {
        1 if !is_inverse && DftFlag::ComplexOutput.is_in(flags) => Spectrum::OfReal,
        1 => Spectrum::Packed,
        _ if is_inverse && DftFlag::RealOutput.is_in(flags) => Spectrum::OfReal,
        _ => Spectrum::OfComplex,
    };
    let elements = if is_by_rows { src.cols() } else { src.total() };
    let scale = if DftFlag::Scale.is_in(flags) { 1.0 / elements as f64 } else { 1.0 };
    let rows = if nonzero_rows > 0 { src.rows().min(nonzero_rows as usize) } else { src.rows() };
    let transform = ImageTransform { spectrum, is_inverse, is_by_rows, scale, rows };
    transform.apply(src, dst)?;
    if rows < src.rows() && transform.ends_with_rows() {
        let rest = Range::of(rows..src.rows());
        set_to(&mut dst.view(&[rest, Range::ALL])?, Scalar::default(), None)?;
    }
    Ok(())
}

/// The inverse discrete Fourier transform: `dft` with `DFT_INVERSE`.
#[operator(default(flags = 0, nonzero_rows = 0))]
pub fn idft(src: &Mat, dst: &mut Mat, flags: i32, nonzero_rows: i32) -> Result<()> {
    dft(src, dst, flags | DftFlag::Inverse as i32, nonzero_rows)
}

/// The next product of 2s, 3s and 5s from `vecsize` on, as OpenCV lists them: a length that `dft` transforms fast.
///
/// The result is -1 if `vecsize` is negative, or 2125764000 or more.
#[operator(name = "getOptimalDFTSize")]
pub fn get_optimal_dft_size(vecsize: i32) -> Result<i32> {
    /// The last such product that fits an int.
    const GREATEST: i32 = 2_125_764_000;
    Ok(if (0..GREATEST).contains(&vecsize) { fast_length(vecsize as usize) as i32 } else { -1 })
}
