//! The axes of a histogram: which channel each reads, and where its bins' edges are.

use smallvec::SmallVec;

use crate::engine::histogram::MAX_BINS;
use crate::error::{Result, error, require};
use crate::ops::check;
use crate::runtime::{Context, Defines, Source, Table, Variant, source};
use crate::{Depth, Mat};

static AXES: Source = source!("ops/histogram/axes.cl");

const MAX_DIMS: usize = 4;
const CHANNEL_NAMES: [&str; MAX_DIMS] = ["CHANNEL0", "CHANNEL1", "CHANNEL2", "CHANNEL3"];
/// The host works out every bin's edge.
const MAX_AXIS_BINS: usize = 1 << 20;
/// As in the kernel.
const OUTSIDE: i32 = -(1 << 28);

pub(super) struct Axis<'a> {
    pub image: &'a Mat,
    pub channel: usize,
    pub bins: usize,
    /// The two ends of equal bins, or every edge.
    edges: &'a [f32],
}

impl Axis<'_> {
    /// The bin of a value, with -1 below them all and `bins` from their end on. It never falls as the value rises.
    fn bin(&self, value: f32) -> i32 {
        let &[low, high] = self.edges else { return self.edges.partition_point(|edge| *edge <= value) as i32 - 1 };
        let scale = self.bins as f64 / (f64::from(high) - f64::from(low));
        match (f64::from(value) * scale - f64::from(low) * scale).floor() as i32 {
            _ if value < low => -1,
            _ if value >= high => self.bins as i32,
            bin => bin.clamp(0, self.bins as i32 - 1),
        }
    }

    /// The least float in `bin` or past it, by bisection over the floats in their order.
    fn first_float(&self, bin: usize) -> f32 {
        let float = |rank: i64| f32::from_bits(rank.unsigned_abs() as u32).copysign(rank as f32);
        let infinity = i64::from(f32::INFINITY.to_bits());
        let (mut before, mut first) = (-infinity - 1, infinity);
        while first - before > 1 {
            let middle = (before + first) >> 1;
            *if self.bin(float(middle)) < bin as i32 { &mut before } else { &mut first } = middle;
        }
        float(first)
    }

    /// If the bins are an integer depth's values without their lowest bits, how many bits that is.
    pub fn shift(&self) -> Option<usize> {
        let values = 1usize << (8 * self.image.depth().bytes().min(2));
        let covers_depth = !self.image.depth().is_float() && self.edges == [0.0, values as f32];
        (covers_depth && values.is_multiple_of(self.bins)).then(|| (values / self.bins).ilog2() as usize)
    }
}

pub(super) struct Axes<'a> {
    pub each: SmallVec<[Axis<'a>; MAX_DIMS]>,
}

impl<'a> Axes<'a> {
    /// Checks the arguments that `calcHist` and `calcBackProject` share. `sizes` are named for errors.
    pub fn new(
        images: &'a [Mat],
        channels: &[i32],
        (name, sizes): (&str, &[usize]),
        ranges: &'a [f32],
    ) -> Result<Self> {
        let first = images.first().ok_or_else(|| error!(InvalidArgument, "images is empty; it must hold an image"))?;
        check::depth(("images[0]", first), &[Depth::U8, Depth::U16, Depth::F32])?;
        check::all_alike(("images[0]", first), ("images", images))?;
        let dims = sizes.len();
        require!(
            (1..=MAX_DIMS).contains(&dims)
                && sizes.iter().all(|size| (1..=MAX_AXIS_BINS).contains(size))
                && sizes.iter().fold(1usize, |bins, size| bins.saturating_mul(*size)) <= MAX_BINS,
            "{name} is {sizes:?}; it must be 1 to {MAX_DIMS} sizes from 1 to {MAX_AXIS_BINS}, \
             with at most {MAX_BINS} bins"
        );
        require!(
            channels.is_empty() || channels.len() == dims,
            "channels is {channels:?}; it must have one for each of the histogram's {dims} dimensions"
        );
        let (every_edge, may_omit) = (sizes.iter().sum::<usize>() + dims, first.depth() == Depth::U8);
        require!(
            [2 * dims, every_edge].contains(&ranges.len()) || (ranges.is_empty() && may_omit),
            "ranges has {} values; it must have {} for the ends of each axis, or {every_edge} for every edge",
            ranges.len(),
            2 * dims
        );
        let (mut each, mut rest) = (SmallVec::new(), ranges);
        for (index, &bins) in sizes.iter().enumerate() {
            let count = if ranges.len() == every_edge { bins + 1 } else { 2 };
            let edges = rest.split_off(..count).unwrap_or(&[0.0, 256.0]);
            let is_rising = edges.is_sorted_by(|low, high| low < high);
            require!(
                is_rising && (count > 2 || edges.iter().all(|edge| edge.is_finite())),
                "ranges has {:?} for axis {index}; they must rise, and the ends of equal bins must be finite",
                &edges[..count.min(8)]
            );
            let (image, channel) = locate(images, channels.get(index).copied().unwrap_or(index as i32))?;
            each.push(Axis { image, channel, bins, edges });
        }
        Ok(Self { each })
    }

    pub fn bins(&self) -> usize {
        self.each.iter().map(|axis| axis.bins).product()
    }

    pub fn depth(&self) -> Depth {
        self.each[0].image.depth()
    }

    /// The table of `axes.cl`.
    pub fn table(&self, context: &Context) -> Result<Table> {
        let mut key = SmallVec::<[u32; 16]>::new();
        for axis in &self.each {
            key.extend([axis.bins as u32, axis.edges.len() as u32]);
            key.extend(axis.edges.iter().map(|edge| edge.to_bits()));
        }
        context.table_for(("histogram axes", self.depth(), key), || self.make_table())
    }

    fn make_table(&self) -> Vec<i32> {
        let is_float = self.depth().is_float();
        let (mut table, mut stride) = (vec![0; if is_float { 4 * self.each.len() } else { 0 }], self.bins() as i32);
        for (index, axis) in self.each.iter().enumerate() {
            let bins = axis.bins as i32;
            stride /= bins;
            if is_float {
                let scale = bins as f32 / (axis.edges[axis.edges.len() - 1] - axis.edges[0]);
                let header = [bins, stride, table.len() as i32, scale.to_bits() as i32];
                table[4 * index..][..4].copy_from_slice(&header);
                table.extend((0..=axis.bins).map(|bin| axis.first_float(bin).to_bits() as i32));
            } else {
                let place = |bin| if (0..bins).contains(&bin) { bin * stride } else { OUTSIDE };
                table.extend((0..1 << (8 * self.depth().bytes())).map(|value| place(axis.bin(value as f32))));
            }
        }
        table
    }

    /// The compiled form. With `is_extracted`, each axis is given its channel alone.
    pub fn plan(&self, is_extracted: bool) -> AxesPlan {
        let channel = |(name, axis): (_, &Axis)| (name, if is_extracted { 0 } else { axis.channel as i32 });
        let shape = [("DIMS", self.each.len() as i32), ("VALUE_BITS", 8 * self.depth().bytes() as i32)];
        AxesPlan(shape.into_iter().chain(CHANNEL_NAMES.into_iter().zip(&self.each).map(channel)).collect())
    }
}

/// The image that holds a channel, counting through them all, and its number there.
fn locate(images: &[Mat], channel: i32) -> Result<(&Mat, usize)> {
    let mut all = images.iter().flat_map(|image| (0..image.channels()).map(move |own| (image, own)));
    usize::try_from(channel).ok().and_then(|channel| all.nth(channel)).ok_or_else(|| {
        let count: usize = images.iter().map(Mat::channels).sum();
        error!(InvalidArgument, "channels has {channel}; each must be from 0 to {}, the images' last", count - 1)
    })
}

/// The macros of `axes.cl`.
#[derive(Hash)]
pub(super) struct AxesPlan(pub SmallVec<[(&'static str, i32); 6]>);

impl Variant for AxesPlan {
    fn write(&self, out: &mut Defines) {
        self.0.iter().for_each(|(name, value)| out.define(name, value));
        out.include(&AXES);
    }
}
