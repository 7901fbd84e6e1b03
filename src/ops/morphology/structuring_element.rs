use clvision_macros::{Constants, operator};

use crate::error::require;
use crate::ops::filter::window_checks;
use crate::{Depth, Matrix, Point, Result, Size, Type};

/// The most elements that a kernel may have.
const MAX_AREA: usize = 1 << 26;

/// The shapes of `getStructuringElement`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Constants)]
pub enum MorphShape {
    /// Every place.
    #[cv(MORPH_RECT)]
    Rect = 0,
    /// The anchor's row and column.
    #[cv(MORPH_CROSS)]
    Cross = 1,
    /// The ellipse that fits the rectangle.
    #[cv(MORPH_ELLIPSE)]
    Ellipse = 2,
    /// The places within half the height of the middle, in steps along rows and columns.
    #[cv(MORPH_DIAMOND)]
    Diamond = 3,
}

/// Returns a CV_8UC1 structuring element of ones and zeros, on the host. It has at most 2^26 places.
#[operator(default(anchor = (-1, -1)))]
pub fn get_structuring_element(shape: MorphShape, ksize: Size, anchor: Point) -> Result<Matrix> {
    let [cols, rows] = window_checks::size("ksize", ksize)?;
    require!(cols * rows <= MAX_AREA, "ksize is {ksize}; its area must be at most {MAX_AREA}");
    let [anchor_x, anchor_y] = window_checks::anchor(anchor, [cols, rows])?;
    let (middle_x, middle_y) = (cols / 2, rows / 2);
    // The column about which a row is set, and how far to each side.
    let span = |y: usize| match (shape, y.abs_diff(middle_y)) {
        (MorphShape::Rect, _) => (0, cols),
        (MorphShape::Cross, _) => (anchor_x, if y == anchor_y { cols } else { 0 }),
        (MorphShape::Diamond, rise) => (middle_x, middle_y - rise),
        (MorphShape::Ellipse, _) if middle_y == 0 => (middle_x, 0),
        (MorphShape::Ellipse, rise) => {
            let squared = (middle_y * middle_y) as f64;
            let part = ((squared - (rise * rise) as f64) * squared.recip()).sqrt();
            (middle_x, (middle_x as f64 * part).round_ties_even() as usize)
        }
    };
    let row =
        |(centre, reach): (usize, usize)| (0..cols).map(move |x| f64::from(u8::from(x.abs_diff(centre) <= reach)));
    Ok(Matrix { rows, cols, element: Type::single(Depth::U8), values: (0..rows).map(span).flat_map(row).collect() })
}
