//! Which source pixels each output of `resize` takes along one axis, and with what weights.

use std::hash::{Hash, Hasher};

use super::interpolation::{Interpolation, MAX_TAPS};

#[derive(Clone, Copy)]
pub(super) struct Axis {
    pub source_length: usize,
    pub length: usize,
    /// Output pixels for each source pixel.
    pub zoom: f64,
}

impl Hash for Axis {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.source_length, self.length, self.zoom.to_bits()).hash(state);
    }
}

/// How a kernel takes its weights.
#[derive(Clone, Copy, Hash)]
pub(super) enum Encoding {
    Float,
    /// Integers with this many bits of fraction.
    Fixed(i32),
}

impl Encoding {
    fn encode(self, weight: f64) -> i32 {
        match self {
            Self::Float => (weight as f32).to_bits() as i32,
            Self::Fixed(bits) => (weight * 2f64.powi(bits)).round_ties_even() as i64 as i32,
        }
    }
}

#[derive(Clone, Copy, Hash)]
pub(super) enum Rule {
    Interpolated(Interpolation),
    /// The pixels under the output, each weighted by the part of the output that it covers.
    Covered,
    /// The same for a whole factor, with weights of 1.
    Boxed,
}

/// The source pixels under one output. All but the first and the last have one weight.
pub(super) struct Span {
    pub first: usize,
    pub count: usize,
    pub head: f64,
    pub body: f64,
    pub tail: f64,
}

/// OpenCV ignores a pixel of which no more than this is covered.
const SLIVER: f64 = 1e-3;

impl Axis {
    /// Source pixels for each output pixel.
    pub fn step(&self) -> f64 {
        1.0 / self.zoom
    }

    pub fn whole_step(&self) -> Option<usize> {
        ((self.step() - self.step().round()).abs() < f64::EPSILON).then_some(self.step().round() as usize)
    }

    /// The most pixels in a span.
    pub fn longest_span(&self) -> usize {
        // Where a few steps make a whole number of pixels, spans start at only a few places within a pixel.
        let is_period = |&steps: &f64| (steps * self.step() - (steps * self.step()).round()).abs() < 1e-10;
        let latest_start = (1..=16).map(f64::from).find(is_period).map_or(1.0, |steps| 1.0 - 1.0 / steps);
        ((latest_start + self.step() - SLIVER / 2.0).ceil() as usize).min(self.source_length)
    }

    pub fn span(&self, index: usize, rule: Rule) -> Span {
        let start = index as f64 * self.step();
        let end = (start + self.step()).min(self.source_length as f64);
        let first = ((start + SLIVER) as usize).min(self.source_length - 1);
        let count = ((end - SLIVER).ceil() as usize).saturating_sub(first).max(1);
        let share = |pixel: usize| match rule {
            Rule::Boxed => 1.0,
            _ => (end.min(pixel as f64 + 1.0) - start.max(pixel as f64)) / (end - start),
        };
        Span { first, count, head: share(first), body: share(first + 1), tail: share(first + count - 1) }
    }

    /// The first tap and the weights of one output. With `snaps`, a linear output beyond the outermost pixel's centre
    /// takes that pixel alone.
    fn taps(&self, index: usize, rule: Rule, snaps: bool) -> (i64, [f64; MAX_TAPS]) {
        let Rule::Interpolated(interpolation) = rule else {
            let Span { first, count, head, body, tail } = self.span(index, rule);
            let weight = |tap: usize| match tap {
                0 => head,
                _ if tap + 1 < count => body,
                _ if tap + 1 == count => tail,
                _ => 0.0,
            };
            return (first as i64, std::array::from_fn(weight));
        };
        let (at, last) = (index as f64, self.source_length as i64 - 1);
        let centre = (at + 0.5) * self.step() - 0.5;
        let (pixel, fraction) = match interpolation {
            Interpolation::Nearest => ((at * self.step()) as i64, 0.0),
            Interpolation::NearestExact => {
                let (source_length, length) = (self.source_length as i64, self.length as i64);
                let step = ((source_length << 16) + length / 2) / length;
                (((step * index as i64 + step / 2 - source_length % 2) >> 16).max(0), 0.0)
            }
            Interpolation::LinearExact => {
                // Rounding first keeps a weight of 32 bits below 1.
                let steps = (centre * 2f64.powi(32)).round_ties_even() as i64;
                let fraction = f64::from(steps as u32) / 2f64.powi(32);
                return (steps >> 32, std::array::from_fn(|tap| if tap == 0 { 1.0 - fraction } else { fraction }));
            }
            Interpolation::Area => {
                let pixel = (at * self.step()).floor();
                (pixel as i64, ((at + 1.0 - (pixel + 1.0) * self.zoom) as f32).max(0.0).fract())
            }
            _ => ((centre as f32).floor() as i64, centre as f32 - (centre as f32).floor()),
        };
        let taps = interpolation.taps();
        let (pixel, fraction) = match pixel {
            _ if !snaps || taps != 2 => (pixel, fraction),
            // Both taps are the last pixel, and a weight of 0 would turn an infinity into NaN.
            _ if pixel.max(0) >= last => (last, 0.5),
            ..0 => (0, 0.0),
            _ => (pixel, fraction),
        };
        (pixel - (taps as i64 - 1) / 2, interpolation.weights(fraction).map(f64::from))
    }
}

/// The table of `resize.cl`: every column's and row's first tap, then their first weights, and so on.
pub(super) fn tap_table([x, y]: [Axis; 2], rule: Rule, taps: usize, encoding: Encoding) -> Vec<i32> {
    let (length, weight_count) = (x.length + y.length, if taps == 1 { 0 } else { taps });
    let mut table = vec![0; (1 + weight_count) * length];
    let columns = (0..x.length).map(|index| x.taps(index, rule, true));
    for (place, (first, weights)) in columns.chain((0..y.length).map(|index| y.taps(index, rule, false))).enumerate() {
        table[place] = first as i32;
        for (tap, &weight) in weights[..weight_count].iter().enumerate() {
            table[(1 + tap) * length + place] = encoding.encode(weight);
        }
    }
    table
}

/// Where each output of an 8-bit `INTER_LINEAR_EXACT` lies in the source, in 256ths of a pixel.
pub(crate) fn exact_linear_taps(source_length: usize, length: usize) -> impl Iterator<Item = i32> {
    let axis = Axis { source_length, length, zoom: length as f64 / source_length as f64 };
    (0..length).map(move |index| {
        let (first, weights) = axis.taps(index, Rule::Interpolated(Interpolation::LinearExact), false);
        ((first as i32) << 8) + Encoding::Fixed(8).encode(weights[1])
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_span_is_longer_than_the_bound() {
        for source_length in (1..200).chain([1080, 4032, 7680]) {
            for length in 1..=source_length.min(700) {
                let axis = Axis { source_length, length, zoom: length as f64 / source_length as f64 };
                let longest = (0..length).map(|index| axis.span(index, Rule::Covered).count).max();
                assert!(longest <= Some(axis.longest_span()), "{source_length} to {length}");
            }
        }
    }
}
