//! Non-local means on the shifts engine.

use crate::engine::border::Surroundings;
use crate::engine::extend::extend;
use crate::engine::numeric::Numeric;
use crate::engine::shifts::{Block, Comparison, Difference, SLACK};
use crate::ops::{check, split};
use crate::runtime::{Arguments, Context, Source, Table, Tunable, source};
use crate::{Border, BorderMode, Depth, Mat, Point, Range, Result, Scalar, Type};

static NL_MEANS: Source = source!(
    "common/words.cl",
    "engine/shifts/job.cl",
    "ops/photo/nl_means.cl",
    "engine/shifts/column_sums.cl",
    "engine/shifts/register_slopes.cl"
);

static RUN: Tunable = Tunable::new("nl_means.run", 16);
/// A third of the usual search window.
static SHIFTS: Tunable = Tunable::new("nl_means.shifts", 7);
static GROUP_ITEMS: Tunable = Tunable::new("nl_means.group", 128);
static ITEMS_PER_UNIT: Tunable = Tunable::new("nl_means.items_per_unit", 384);

const MAX_SIDE: i32 = 255;
/// A weight under this part of the greatest counts as 0.
const LEAST_WEIGHT: f64 = 0.001;

#[derive(Clone, Copy, Hash)]
pub(super) struct NlMeans {
    /// The sides of a patch and of the search window, both odd.
    patch: usize,
    search: usize,
    is_squared: bool,
    depth: Depth,
}

/// An image's channels one below the other, each with the margin that the windows reach.
pub(super) struct Planes {
    stack: Mat,
    plane_rows: usize,
}

impl NlMeans {
    /// For comparing `channels` channels of `depth` at once.
    pub fn checked(template: i32, search: i32, is_squared: bool, depth: Depth, channels: usize) -> Result<Self> {
        let mut means = Self { patch: 1, search: 1, is_squared, depth };
        // The sum over a patch must fit an int, here as in OpenCV.
        let fitting = (i32::MAX / means.greatest_distance(channels) as i32).isqrt();
        means.patch =
            check::within("templateWindowSize", template, 0..=((fitting - 1) | 1).min(MAX_SIDE))? as usize | 1;
        means.search = check::within("searchWindowSize", search, 0..=MAX_SIDE)? as usize | 1;
        Ok(means)
    }

    fn greatest_element(&self) -> usize {
        (1 << (8 * self.depth.bytes())) - 1
    }

    fn greatest_distance(&self, channels: usize) -> usize {
        self.greatest_element().pow(1 + u32::from(self.is_squared)) * channels
    }

    /// A view's margin comes from its parent, as far as that reaches.
    pub fn planes(&self, src: &Mat) -> Result<Planes> {
        let (reach, border) = ((self.patch / 2 + self.search / 2) as i32, Border::default());
        let near = src.adjust_roi(reach, reach, reach, reach)?;
        let (own, first) = (Surroundings::of(src, border)?.corner, Surroundings::of(&near, border)?.corner);
        let corner = Point { x: reach - (own.x - first.x), y: reach - (own.y - first.y) };
        let [plane_rows, cols] = [src.rows(), src.cols() + SLACK].map(|side| side + 2 * reach as usize);
        let mut extended = Mat::default();
        extend(
            &near,
            &mut extended,
            [plane_rows as u64, cols as u64],
            corner,
            BorderMode::Reflect101,
            Scalar::default(),
        )?;
        if src.channels() == 1 {
            return Ok(Planes { stack: extended, plane_rows });
        }
        let stack = Mat::allocate(src.context()?, &[src.channels() * plane_rows, cols], Type::single(self.depth))?;
        let planes = Planes { stack, plane_rows };
        split(&extended, &mut (0..src.channels()).map(|channel| planes.view(channel, 0)).collect::<Result<_>>()?)?;
        Ok(planes)
    }

    /// Writes these `channels` of `dst`. There is one strength, or one for each of them.
    pub fn denoise(
        &self,
        planes: &Planes,
        channels: std::ops::Range<usize>,
        strengths: &[f32],
        dst: &Mat,
    ) -> Result<()> {
        let (count, slots) = (channels.len(), channels.len() + strengths.len());
        let (weights, last) = self.weights(dst.context()?, count, strengths)?;
        let mut arguments = Arguments::new();
        arguments.output(dst).table(weights);
        arguments.value([self.shift(), last, dst.channels(), channels.start].map(|number| number as i32));
        let cell = if self.depth == Depth::U8 { Numeric::UInt } else { Numeric::Long };
        let block = Block {
            run: RUN.get(),
            shifts: SHIFTS.get(),
            cell,
            slots,
            group: GROUP_ITEMS.get(),
            items_per_unit: ITEMS_PER_UNIT.get(),
        };
        Comparison {
            fixed: &planes.view(channels.start, self.search / 2)?,
            moving: &planes.view(channels.start, 0)?,
            channels: count,
            plane_rows: planes.plane_rows,
            size: [dst.cols(), dst.rows()],
            window: self.patch,
            shifts: [self.search; 2],
            difference: if self.is_squared { Difference::Squared } else { Difference::Absolute },
            limits: None,
        }
        .run(
            &NL_MEANS,
            &[("WEIGHTS", strengths.len())],
            &block,
            &arguments,
            Type::of(Depth::S32, slots * cell.bytes() / 4)?,
        )
    }

    /// OpenCV divides a patch's sum by the next power of two above its area, and corrects for that in the table.
    fn shift(&self) -> usize {
        self.patch.pow(2).next_power_of_two().ilog2() as usize
    }

    /// The weights for each mean distance, and the index of the last, from which on they are all 0.
    fn weights(&self, context: &Context, channels: usize, strengths: &[f32]) -> Result<(Table, usize)> {
        let sum_limit = if self.depth == Depth::U8 { i32::MAX as usize } else { i64::MAX as usize };
        let unit = (sum_limit / (self.search.pow(2) * self.greatest_element())).min(i32::MAX as usize) as f64;
        let scale = (1 << self.shift()) as f64 / self.patch.pow(2) as f64;
        let spread = |strength: &f32| f64::from(strength * strength * channels as f32);
        // Before rounding, a weight must be within a half of the least. So none beyond this distance counts.
        let reach =
            strengths.iter().map(spread).fold(0.0, f64::max) * (unit / (LEAST_WEIGHT * unit - 0.5).max(0.5)).ln();
        let reach = if self.is_squared { reach } else { reach.sqrt() };
        let last = (reach.min(self.greatest_distance(channels) as f64) / scale) as usize + 1;
        let weight = |index: usize, strength: &f32| {
            let distance = (index as f64 * scale).powi(if self.is_squared { 1 } else { 2 });
            let weight =
                if index == 0 { unit } else { (unit * (-distance / spread(strength)).exp()).round_ties_even() };
            if index < last && weight >= LEAST_WEIGHT * unit { weight as u32 } else { 0 }
        };
        let bits = [0, 1, 2, 3].map(|index| strengths.get(index).map(|strength| strength.to_bits()));
        let make = || (0..=last).flat_map(|index| strengths.iter().map(move |each| weight(index, each))).collect();
        Ok((context.table_for(("nl_means", self, channels, bits), make)?, last))
    }
}

impl Planes {
    /// A channel without the first `inset` rows and columns.
    fn view(&self, channel: usize, inset: usize) -> Result<Mat> {
        let range = |start: usize, end: usize| Range::of(start + inset..end);
        self.stack
            .view(&[range(channel * self.plane_rows, (channel + 1) * self.plane_rows), range(0, self.stack.cols())])
    }
}
