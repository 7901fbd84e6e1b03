//! Joins the many boxes that a detector gives for one object. The lists are short, so the host does it.

use std::ops::RangeInclusive;

use clvision_macros::operator;

use crate::error::require;
use crate::{Mat, Rect, Result};

/// How far the edges of one object's boxes may differ, as a part of their sides.
pub const DETECTORS_EPS: f64 = 0.2;

#[derive(Clone, Copy)]
pub struct Detection {
    pub rect: Rect,
    pub weight: f64,
    /// How many boxes it stands for.
    pub count: usize,
}

/// OpenCV's cascades and its HOG round a group's mean differently.
#[derive(Clone, Copy)]
pub enum Mean {
    Float,
    Double,
}

/// Replaces each cluster of similar rectangles by its mean, and gives in `weights` how many it had.
///
/// Two rectangles are similar if their edges differ by at most `eps` times the mean of the lesser width and the lesser
/// height. A cluster is dropped if it has no more than `groupThreshold` members, or lies inside a stronger one. With a
/// threshold of 0 the list stays as it is. Runs on the host.
#[operator(default(eps = 0.2), inout(rect_list))]
pub fn group_rectangles(
    rect_list: &mut Vec<Rect>,
    weights: &mut Vec<i32>,
    group_threshold: i32,
    eps: f64,
) -> Result<()> {
    require!(eps >= 0.0 && eps.is_finite(), "eps is {eps}; it must be finite and not negative");
    for (index, Rect { width, height, .. }) in rect_list.iter().enumerate() {
        require!(*width.min(height) >= 0, "rectList[{index}] is {width}x{height}; a side may not be negative");
    }
    let boxes = rect_list.iter().map(|&rect| Detection { rect, weight: 0.0, count: 1 }).collect();
    let groups = group(boxes, group_threshold, eps, Mean::Float);
    (*rect_list, *weights) = groups.iter().map(|group| (group.rect, group.count as i32)).unzip();
    Ok(())
}

/// The same, for callers who need no counts.
#[operator(name = "groupRectangles", not_in_python, default(eps = 0.2), inout(rect_list))]
pub fn group_rectangles_plain(rect_list: &mut Vec<Rect>, group_threshold: i32, eps: f64) -> Result<()> {
    group_rectangles(rect_list, &mut Vec::new(), group_threshold, eps)
}

/// The clusters of more than `threshold` boxes in the order of their first members, each with its greatest weight.
pub fn group(boxes: Vec<Detection>, threshold: i32, eps: f64, mean: Mean) -> Vec<Detection> {
    if threshold <= 0 {
        return boxes;
    }
    let mut totals = vec![([0i64; 4], f64::MIN, 0); boxes.len()];
    for (member, first) in boxes.iter().zip(first_members(&boxes, eps)) {
        let ((sums, weight, count), Rect { x, y, width, height }) = (&mut totals[first], member.rect);
        sums.iter_mut().zip([x, y, width, height]).for_each(|(sum, value)| *sum += i64::from(value));
        (*weight, *count) = (weight.max(member.weight), *count + 1);
    }
    let averaged = |(sums, weight, count): ([i64; 4], f64, usize)| {
        let [x, y, width, height] = sums.map(|sum| match mean {
            Mean::Float => (sum as f32 * (1.0 / count as f32)).round_ties_even() as i32,
            Mean::Double => (sum as f64 * (1.0 / count as f64)).round_ties_even() as i32,
        });
        Detection { rect: Rect { x, y, width, height }, weight, count }
    };
    let groups = totals.into_iter().filter(|&(.., count)| count > threshold as usize).map(averaged).collect();
    without_enclosed(groups, eps)
}

/// The parts of the boxes that are inside `image`.
pub fn clipped(boxes: Vec<Detection>, image: &Mat) -> impl Iterator<Item = Detection> {
    let (cols, rows) = (image.cols() as i64, image.rows() as i64);
    boxes.into_iter().filter_map(move |found| {
        let [top, left, bottom, right] = edges(found.rect);
        let (x, y) = (left.max(0), top.max(0));
        let (width, height) = (right.min(cols) - x, bottom.min(rows) - y);
        let rect = Rect { x: x as i32, y: y as i32, width: width as i32, height: height as i32 };
        (width > 0 && height > 0).then_some(Detection { rect, ..found })
    })
}

/// Top, left, bottom and right, which is the order that `Sorted` needs.
type Edges = [i64; 4];

fn edges(Rect { x, y, width, height }: Rect) -> Edges {
    let (left, top) = (i64::from(x), i64::from(y));
    [top, left, top + i64::from(height), left + i64::from(width)]
}

/// Boxes with their indices, in an order that finds the near ones without trying all pairs.
struct Sorted(Vec<(Edges, usize)>);

impl Sorted {
    fn new(boxes: &[Detection]) -> Self {
        let mut entries: Vec<_> = boxes.iter().map(|found| edges(found.rect)).zip(0..).collect();
        entries.sort_unstable();
        Self(entries)
    }

    /// Visits the boxes whose top-left corners are in these ranges.
    fn visit(&self, tops: RangeInclusive<i64>, lefts: RangeInclusive<i64>, mut action: impl FnMut(Edges, usize)) {
        let seek = |top: i64| self.0.partition_point(|([y, x, ..], _)| (*y, *x) < (top, *lefts.start()));
        let mut at = seek(*tops.start());
        while let Some(&(edges @ [top, left, ..], index)) = self.0.get(at).filter(|([top, ..], _)| top <= tops.end()) {
            if lefts.contains(&left) {
                action(edges, index);
                at += 1;
            } else {
                at = seek(top + i64::from(left > *lefts.end()));
            }
        }
    }
}

/// For each box, the first of those that a chain of similar ones links it to.
fn first_members(boxes: &[Detection], eps: f64) -> Vec<usize> {
    fn root(parents: &mut [usize], mut index: usize) -> usize {
        while parents[index] != index {
            parents[index] = parents[parents[index]];
            index = parents[index];
        }
        index
    }
    let mut parents: Vec<usize> = (0..boxes.len()).collect();
    let mut sorted = Sorted::new(boxes);
    sorted.0.dedup_by(|copy, first| {
        let is_copy = copy.0 == first.0;
        if is_copy {
            parents[copy.1] = first.1;
        }
        is_copy
    });
    let slack = |one: Rect, other: Rect| {
        let sides = f64::from(one.width.min(other.width)) + f64::from(one.height.min(other.height));
        i64::from((eps * sides * 0.5) as u32)
    };
    for &(own @ [top, left, ..], index) in &sorted.0 {
        let rect = boxes[index].rect;
        let reach = slack(rect, rect);
        sorted.visit(top..=top + reach, left - reach..=left + reach, |edges, other| {
            let slack = slack(rect, boxes[other].rect);
            if own.iter().zip(edges).all(|(one, other)| (one - other).abs() <= slack) {
                let (one, other) = (root(&mut parents, index), root(&mut parents, other));
                parents[one.max(other)] = one.min(other);
            }
        });
    }
    (0..boxes.len()).map(|index| root(&mut parents, index)).collect()
}

/// Drops each group that lies inside another, if that is the stronger or this one is weak.
fn without_enclosed(groups: Vec<Detection>, eps: f64) -> Vec<Detection> {
    let (sorted, mut is_kept) = (Sorted::new(&groups), vec![true; groups.len()]);
    for &([top, left, bottom, right], index) in &sorted.0 {
        let Detection { rect, count, .. } = groups[index];
        let [dx, dy] =
            [rect.width, rect.height].map(|side| i64::from((f64::from(side) * eps).round_ties_even() as u32));
        sorted.visit(top - dy..=bottom + dy, left - dx..=right + dx, |[.., inner_bottom, inner_right], inner| {
            let is_inside = inner != index && inner_bottom <= bottom + dy && inner_right <= right + dx;
            is_kept[inner] &= !(is_inside && (groups[inner].count < 3 || count > groups[inner].count));
        });
    }
    groups.into_iter().zip(is_kept).filter_map(|(group, is_kept)| is_kept.then_some(group)).collect()
}
