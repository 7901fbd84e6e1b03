use std::f64::consts::FRAC_PI_2;

use clvision_macros::operator;

use super::mean_shift;
use crate::ops::statistics::moments_of_pixels;
use crate::{Mat, Rect, Result, RotatedRect, TermCriteria};

/// How far beyond the window the object may reach.
const MARGIN: i32 = 10;

/// Finds an object by `meanShift`, returns its size and direction, and makes `window` the one for the next frame.
///
/// The box's sides are four deviations of the mass within 10 pixels of the window; its height is the longer, and its
/// angle from 0 to 180. With no mass there the box is empty. The host derives it from the moments, in a second wait.
#[operator(name = "CamShift", inout(window))]
pub fn cam_shift(prob_image: &Mat, window: &mut Rect, criteria: TermCriteria) -> Result<RotatedRect> {
    let (mut found, cols, rows) = (*window, prob_image.cols() as i32, prob_image.rows() as i32);
    mean_shift(prob_image, &mut found, criteria)?;
    let widen = |start: i32, size: i32, limit: i32| {
        let first = (start - MARGIN).max(0);
        (first, size.saturating_add(2 * MARGIN).min(limit - first))
    };
    let ((x, width), (y, height)) = (widen(found.x, found.width, cols), widen(found.y, found.height, rows));
    let m = moments_of_pixels(&prob_image.roi(Rect { x, y, width, height })?)?;
    if m.m00.abs() < f64::EPSILON || !m.m00.is_finite() {
        *window = Rect { x, y, width, height };
        return Ok(RotatedRect::default());
    }

    // The eigenvectors of the covariance are the axes.
    let [xx, xy, yy] = [m.mu20, m.mu11, m.mu02].map(|moment| moment * m.m00.recip());
    let gap = (xx - yy).hypot(2.0 * xy);
    let [long, short] = [gap, -gap].map(|gap| 4.0 * ((xx + yy + gap) / 2.0).max(0.0).sqrt());
    let direction = if gap == 0.0 { 0.0 } else { (2.0 * xy).atan2(xx - yy) / 2.0 };
    let (sin, cos) = direction.sin_cos();
    let around = |moment: f64, start: i32, spans: [f64; 2], limit: i32| {
        let centre = ((moment * m.m00.recip() + f64::from(start)).round_ties_even() as i32).clamp(0, limit - 1);
        let size =
            (spans[0].abs().max(spans[1].abs()).round_ties_even() + 2.0).min(2.0 * f64::from(limit - centre)) as i32;
        let first = (centre - size / 2).max(0);
        (first, size.min(limit - first))
    };
    let (x, width) = around(m.m10, x, [long * cos, short * sin], cols);
    let (y, height) = around(m.m01, y, [long * sin, short * cos], rows);
    *window = Rect { x, y, width, height };
    Ok(RotatedRect {
        center_x: x as f32 + width as f32 / 2.0,
        center_y: y as f32 + height as f32 / 2.0,
        width: short as f32,
        height: long as f32,
        angle: (direction + FRAC_PI_2).to_degrees() as f32 % 180.0,
    })
}
