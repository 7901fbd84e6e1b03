use clvision_macros::{Constants, operator};

use super::erode_dilate::Extremum::{self, Greatest, Least};
use super::erode_dilate::{Morphology, NEUTRAL_BORDER};
use crate::engine::copy::copy;
use crate::engine::numeric::Numeric;
use crate::engine::pointwise::Map;
use crate::ops::check;
use crate::runtime::{Source, source};
use crate::{Border, Depth, Mat, Matrix, Point, Result, Scalar, Type};

static MORPHOLOGY_EX: Source = source!("ops/morphology/morphology_ex.cl");

/// The operations of `morphologyEx`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Constants)]
pub enum MorphType {
    /// As `erode`.
    #[cv(MORPH_ERODE)]
    Erode = 0,
    /// As `dilate`.
    #[cv(MORPH_DILATE)]
    Dilate = 1,
    /// Erosion, then dilation.
    #[cv(MORPH_OPEN)]
    Open = 2,
    /// Dilation, then erosion.
    #[cv(MORPH_CLOSE)]
    Close = 3,
    /// The dilation less the erosion.
    #[cv(MORPH_GRADIENT)]
    Gradient = 4,
    /// The image less its opening.
    #[cv(MORPH_TOPHAT)]
    TopHat = 5,
    /// The closing less the image.
    #[cv(MORPH_BLACKHAT)]
    BlackHat = 6,
    /// Where a binary CV_8UC1 image is set under each 1 of the kernel, and clear under each -1.
    #[cv(MORPH_HITMISS)]
    HitMiss = 7,
}

/// Applies an operation made of erosions and dilations, each repeated `iterations` times. The rest is as for `erode`.
///
/// On a view, only a pass that reads `src` itself reads its parent.
#[operator(default(
    anchor = (-1, -1),
    iterations = 1,
    border_type = BORDER_CONSTANT,
    border_value = (1.7976931348623157e308, 1.7976931348623157e308, 1.7976931348623157e308, 1.7976931348623157e308)
))]
pub fn morphology_ex(
    src: &Mat,
    dst: &mut Mat,
    op: MorphType,
    kernel: &Matrix,
    anchor: Point,
    iterations: i32,
    border_type: Border,
    border_value: Scalar,
) -> Result<()> {
    let square;
    let kernel = if kernel.values.is_empty() {
        square = Matrix { rows: 3, cols: 3, element: Type::single(Depth::U8), values: vec![1.0; 9] };
        &square
    } else {
        kernel
    };
    let morphology = Morphology::check(src, kernel, anchor, iterations, border_type, border_value)?;
    let after = |extrema: &[Extremum]| morphology.passes(extrema, src);
    match op {
        MorphType::Erode => morphology.apply(Least, src, dst),
        MorphType::Dilate => morphology.apply(Greatest, src, dst),
        MorphType::Open => morphology.apply(Greatest, &after(&[Least])?, dst),
        MorphType::Close => morphology.apply(Least, &after(&[Greatest])?, dst),
        MorphType::Gradient => difference(&after(&[Greatest])?, &after(&[Least])?, dst),
        MorphType::TopHat => difference(src, &after(&[Least, Greatest])?, dst),
        MorphType::BlackHat => difference(&after(&[Greatest, Least])?, src, dst),
        MorphType::HitMiss => hit_or_miss(&morphology, kernel, src, dst),
    }
}

impl Morphology {
    /// The result of the passes in turn, in new memory.
    fn passes(&self, extrema: &[Extremum], src: &Mat) -> Result<Mat> {
        extrema.iter().try_fold(src.clone(), |latest, &extremum| {
            let mut result = Mat::default();
            self.apply(extremum, &latest, &mut result).map(|()| result)
        })
    }
}

fn difference(a: &Mat, b: &Mat, dst: &mut Mat) -> Result<()> {
    let work = if a.depth().is_float() { a.depth().into() } else { Numeric::Int };
    Map::new(&MORPHOLOGY_EX, "difference", work).input(a).input(b).write(dst, a.depth())
}

fn hit_or_miss(morphology: &Morphology, kernel: &Matrix, src: &Mat, dst: &mut Mat) -> Result<()> {
    check::depth(("src", src), &[Depth::U8])?;
    check::channels(("src", src), &[1])?;
    if kernel.values.iter().all(|&value| value == 0.0) {
        return copy(src, dst, None);
    }
    // OpenCV erodes a complemented copy of the image, which has no parent. That is the complement of this dilation.
    let mut misses = morphology.keeping(kernel, |value| value == -1.0);
    misses.window.border.isolated = true;
    if misses.window.outside != NEUTRAL_BORDER {
        misses.window.outside = Scalar::all(255.0 - misses.window.outside.val[0].round_ties_even());
    }
    let hits = morphology.keeping(kernel, |value| value == 1.0);
    let part = |element: &Morphology, extremum, sign: f64| {
        kernel.values.contains(&sign).then(|| element.passes(&[extremum], src)).transpose()
    };
    let (least_hit, greatest_miss) = (part(&hits, Least, 1.0)?, part(&misses, Greatest, -1.0)?);
    let mut map = Map::new(&MORPHOLOGY_EX, "hit_or_miss", Numeric::UChar);
    for (part, otherwise) in [(&least_hit, 255.0), (&greatest_miss, 0.0)] {
        match part {
            Some(image) => map.input(image),
            None => map.constant(otherwise),
        };
    }
    map.shaped_like(src).write(dst, Depth::U8)
}
