//! Small values that cross the C ABI as they are. The generator writes their C, C++ and Python forms.

use std::fmt;

use clvision_macros::{Constants, record, twin};

/// A width and a height, in pixels.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    pub width: i32,
    pub height: i32,
}

/// A column and a row.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

/// A place between pixels.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point2f {
    pub x: f32,
    pub y: f32,
}

/// A place between pixels, in doubles.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point2d {
    pub x: f64,
    pub y: f64,
}

/// A rectangle: its top-left pixel and its size.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

/// A rectangle that is turned clockwise about its centre, by an angle in degrees.
#[twin(center_x = "center.x", center_y = "center.y", width = "size.width", height = "size.height")]
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RotatedRect {
    pub center_x: f32,
    pub center_y: f32,
    pub width: f32,
    pub height: f32,
    pub angle: f32,
}

/// The indices from `start` up to, but without, `end`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Range {
    pub start: i32,
    pub end: i32,
}

/// A value for each of up to four channels.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Scalar {
    pub val: [f64; 4],
}

/// A shape's raw (m), central (mu) and normalised central (nu) moments. The digits are the powers of x and y.
#[record]
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Moments {
    pub m00: f64,
    pub m10: f64,
    pub m01: f64,
    pub m20: f64,
    pub m11: f64,
    pub m02: f64,
    pub m30: f64,
    pub m21: f64,
    pub m12: f64,
    pub m03: f64,
    pub mu20: f64,
    pub mu11: f64,
    pub mu02: f64,
    pub mu30: f64,
    pub mu21: f64,
    pub mu12: f64,
    pub mu03: f64,
    pub nu20: f64,
    pub nu11: f64,
    pub nu02: f64,
    pub nu30: f64,
    pub nu21: f64,
    pub nu12: f64,
    pub nu03: f64,
}

/// When an iteration stops: after `max_count` rounds, at a step under `epsilon`, or at the first of the two.
#[twin(kind = "type", max_count = "maxCount")]
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TermCriteria {
    /// The sum of the `TERM_CRITERIA_` constants that apply.
    pub kind: i32,
    pub max_count: i32,
    pub epsilon: f64,
}

/// The parts of a `TermCriteria`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Constants)]
pub enum Termination {
    #[cv(TERM_CRITERIA_COUNT, TERM_CRITERIA_MAX_ITER, TermCriteria_COUNT, TermCriteria_MAX_ITER)]
    Count = 1,
    #[cv(TERM_CRITERIA_EPS, TermCriteria_EPS)]
    Epsilon = 2,
}

/// A feature's place, diameter, direction in degrees (or -1), strength and pyramid level.
#[twin(object, x = "pt.x", y = "pt.y")]
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct KeyPoint {
    pub x: f32,
    pub y: f32,
    pub size: f32,
    pub angle: f32,
    pub response: f32,
    pub octave: i32,
    pub class_id: i32,
}

/// A query descriptor, the train descriptor that it matches, the train set of that one, and their distance.
#[twin(object, query_idx = "queryIdx", train_idx = "trainIdx", img_idx = "imgIdx")]
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DMatch {
    pub query_idx: i32,
    pub train_idx: i32,
    pub img_idx: i32,
    pub distance: f32,
}

impl TermCriteria {
    /// The greatest number of rounds, if that applies.
    pub fn count(&self) -> Option<i32> {
        (self.kind & Termination::Count as i32 != 0).then_some(self.max_count)
    }

    /// The step to stop at, if that applies.
    pub fn accuracy(&self) -> Option<f64> {
        (self.kind & Termination::Epsilon as i32 != 0).then_some(self.epsilon)
    }
}

impl Size {
    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }
}

impl Range {
    /// Every index, as `cv::Range::all()`.
    /// cbindgen:ignore
    pub const ALL: Self = Self { start: i32::MIN, end: i32::MAX };

    /// For indices of a matrix, which fit.
    pub(crate) const fn of(indices: std::ops::Range<usize>) -> Self {
        Self { start: indices.start as i32, end: indices.end as i32 }
    }
}

impl Scalar {
    pub const fn all(value: f64) -> Self {
        Self { val: [value; 4] }
    }

    /// Whether the first `channels` values are the same.
    pub(crate) fn is_uniform(&self, channels: usize) -> bool {
        self.val.iter().take(channels).all(|value| value.to_bits() == self.val[0].to_bits())
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}x{}", self.width, self.height)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "({}, {})", self.x, self.y)
    }
}
