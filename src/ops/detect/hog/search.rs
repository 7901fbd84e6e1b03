//! From an image to its windows' descriptors or scores.

use super::HogDescriptor;
use super::grids::Sweep;
use super::launch::Match;
use super::layout::each_axis;
use crate::error::require;
use crate::ops::detect::grouping::Detection;
use crate::ops::detect::pyramid::{Atlas, Level, MAX_LEVELS};
use crate::ops::{check, set_to};
use crate::{Depth, Mat, Point, Rect, Result, Scalar, Size, Type};

const MAX_VALUES: usize = 1 << 30;

impl HogDescriptor {
    pub(super) fn sweep(&self, img: &Mat, stride: Size, usual_stride: [usize; 2], padding: Size) -> Result<Sweep> {
        check::image_of(("img", img), &[Depth::U8], &[1, 3])?;
        Sweep::new(self.layout, img, stride, usual_stride, padding)
    }

    pub(super) fn descriptors(&self, img: &Mat, sweep: Sweep, locations: &[Point]) -> Result<Vec<f32>> {
        let ((area, level), size) = (within_parent(img, sweep)?, self.layout.descriptor_size());
        let count = if locations.is_empty() { sweep.windows(&level).iter().product() } else { locations.len() };
        require!(
            count <= MAX_VALUES / size,
            "img, winStride and locations give {count} windows of {size} values; there may be {MAX_VALUES} in all"
        );
        let mut descriptors = Mat::allocate(img.context()?, &[count, size], Type::single(Depth::F32))?;
        if !locations.is_empty() {
            set_to(&mut descriptors, Scalar::default(), None)?;
        }
        self.describe(&area, &Atlas::pack(&[level])[0], sweep.grids_at(&level, locations), &descriptors)?;
        descriptors.to_vec()
    }

    /// The corners and the scores of the windows that reach `threshold`.
    pub(super) fn search(
        &self,
        img: &Mat,
        sweep: Sweep,
        locations: &[Point],
        threshold: f64,
    ) -> Result<(Vec<Point>, Vec<f64>)> {
        let ((area, level), threshold) = (within_parent(img, sweep)?, check::number("hitThreshold", threshold)?);
        let matches = self.matches(&area, &Atlas::pack(&[level])[0], sweep.grids_at(&level, locations), threshold)?;
        Ok(matches.iter().map(|found| (corner_of(found, sweep), f64::from(found.score))).unzip())
    }

    /// The windows that reach `threshold` at any scale, as boxes in `img`, and the scale of each.
    pub(super) fn search_scales(
        &self,
        img: &Mat,
        sweep: Sweep,
        factor: f64,
        threshold: f64,
    ) -> Result<(Vec<Detection>, Vec<f64>)> {
        let (factor, threshold) = (check::number("scale", factor)?, check::number("hitThreshold", threshold)?);
        let window = self.layout.window;
        let size_at =
            |scale: f64| [img.cols(), img.rows()].map(|side| (side as f64 / scale).round_ties_even() as usize);
        let fits = |scale: &f64| factor > 1.0 && (0..2).all(|axis| size_at(*scale)[axis] >= window[axis]);
        // The image itself is searched even if only its padding makes room for a window.
        let powers = std::iter::successors(Some(1.0), |scale| Some(scale * factor).filter(fits));
        let scales: Vec<f64> = powers.take((self.nlevels.max(1) as usize).min(MAX_LEVELS + 1)).collect();
        require!(
            scales.len() <= MAX_LEVELS,
            "scale is {factor}; with nlevels it must give at most {MAX_LEVELS} scales"
        );
        let levels: Vec<Level> = scales.iter().map(|&scale| sweep.level(size_at(scale))).collect();

        let mut found = (Vec::new(), Vec::new());
        for atlas in Atlas::pack(&levels) {
            let grids = atlas.levels.iter().enumerate().flat_map(|(index, level)| sweep.grids(index, level));
            found.extend(self.matches(img, &atlas, grids, threshold)?.iter().map(|found| {
                let (scale, Point { x, y }) = (scales[atlas.first + found.grid.level], corner_of(found, sweep));
                let [x, y, width, height] = [x, y, window[0] as i32, window[1] as i32]
                    .map(|length| (f64::from(length) * scale).round_ties_even() as i32);
                (Detection { rect: Rect { x, y, width, height }, weight: found.score.into(), count: 1 }, scale)
            }));
        }
        Ok(found)
    }
}

/// As much of a view's parent as the padding and the gradients reach, and the level that shows the padded view.
fn within_parent(img: &Mat, sweep: Sweep) -> Result<(Mat, Level)> {
    let alone = sweep.level([img.cols(), img.rows()]);
    let [across, down] = alone.origin.map(|start| -start);
    let area = img.adjust_roi(down, down, across, across)?;
    let (inner, outer) = (img.locate_roi()?.1, area.locate_roi()?.1);
    let origin = [inner.x - outer.x - across, inner.y - outer.y - down];
    let level = Level { resized: [area.cols(), area.rows()], origin, ..alone };
    Ok((area, level))
}

fn corner_of(found: &Match, sweep: Sweep) -> Point {
    let [x, y] = each_axis(|axis| found.grid.origin[axis] as i32 - sweep.padding[axis] as i32);
    Point { x, y }
}
