//! What the transforms share: the accumulator's shape, and a group that votes for each angle.

use std::f64::consts::PI;

use crate::engine::grid::{groups_of, items_near};
use crate::engine::select::{Marks, padded_image};
use crate::error::require;
use crate::ops::check;
use crate::runtime::{Arguments, Context, DeviceClass, Kernel, Source, Tunable, source};
use crate::{Depth, Mat, Result};

static POINTS: Source =
    source!("engine/select/non_zero.cl", "ops/feature/hough/votes.cl", "ops/feature/hough/points.cl");

static GROUP_ITEMS: Tunable = Tunable::new("hough.group", 256);
static BATCH: Tunable = Tunable::new("hough.batch", 8);
const CPU_BATCH: usize = 64;
/// A point's coordinates have 16 bits each, and a walk's have a sign.
const MAX_SIDE: usize = 32767;
/// Keeps the tables' entries normal floats, which a walk divides by.
const MAX_STEP: f64 = 1e9;
const MAX_ANGLES: f64 = 65536.0;
/// Bins are rounded in a float's low bits.
const MAX_BINS: f64 = (1 << 22) as f64;
const MAX_CELLS: f64 = (1 << 28) as f64;
const MAX_WINDOW_BINS: usize = 1 << 14;

/// `BATCH` of `votes.cl`.
pub(super) fn batch(context: &Context) -> usize {
    if context.class() == DeviceClass::Gpu { BATCH.get() } else { CPU_BATCH }
}

/// The pixels that are not 0, which list themselves as the points of `votes.cl`.
pub(super) fn set_pixels(image: &Mat) -> Result<Marks> {
    let mut arguments = Arguments::new();
    arguments.input(image).int(image.cols());
    Marks::find(image.context()?, &POINTS, [("T", "uchar")], arguments, [image.rows(), image.cols()], 32)
}

pub(super) struct Accumulator {
    /// A row for each angle and a column for each distance, with a rim of one cell.
    pub votes: Mat,
    pub rho: f32,
    pub theta: f32,
}

impl Accumulator {
    /// For angles that span `range`.
    pub fn new(image: &Mat, rho: f64, theta: f64, range: f64) -> Result<Self> {
        check::image_of(("image", image), &[Depth::U8], &[1])?;
        check::sides_at_most(("image", image), MAX_SIDE)?;
        let is_step = |step: f64| step > 0.0 && step <= MAX_STEP;
        require!(
            is_step(rho) && is_step(theta),
            "rho is {rho} and theta is {theta}; both must be above 0 and at most 1e9"
        );
        let step = f64::from(theta as f32);
        let mut angles = (range / step).floor() + 1.0;
        // A last angle of about pi would repeat the first.
        if angles > 1.0 && (PI - (angles - 1.0) * step).abs() < step / 2.0 {
            angles -= 1.0;
        }
        let bins = f64::from((2 * (image.rows() + image.cols()) + 1) as f32 / rho as f32).round_ties_even();
        require!(
            angles <= MAX_ANGLES && bins <= MAX_BINS && angles * bins <= MAX_CELLS,
            "rho {rho} and theta {theta} give {bins} distances and {angles} angles; the limits are {MAX_BINS}, \
             {MAX_ANGLES} and {MAX_CELLS} pairs"
        );
        let votes = padded_image(image.context()?, [angles as usize + 2, bins as usize + 2], Depth::S32)?;
        Ok(Self { votes, rho: rho as f32, theta: theta as f32 })
    }

    pub fn angles(&self) -> usize {
        self.votes.rows() - 2
    }

    /// The column of the distance 0.
    pub fn zero(&self) -> usize {
        1 + (self.votes.cols() - 2).saturating_sub(1) / 2
    }

    /// An angle's cosine and sine, in bins.
    pub fn normal(&self, angle: f64) -> [f32; 2] {
        [angle.cos(), angle.sin()].map(|part| (part * f64::from(1.0 / self.rho)) as f32)
    }

    /// Launches a group for each of `rows` rows. The kernel takes the accumulator's parameters, then `others`.
    pub fn vote(&self, kernel: &Kernel, image: &Mat, rows: usize, others: &Arguments) -> Result<()> {
        let (context, mut arguments) = (image.context()?, Arguments::new());
        let reached = ((image.rows() as f32).hypot(image.cols() as f32) / self.rho) as usize + 2;
        let window_bins = reached.min(MAX_WINDOW_BINS).min(context.device().facts().usable_local_bytes() / 4 - 1);
        arguments.output(&self.votes).int(self.angles()).int(self.votes.cols()).int(self.zero()).size_of(image);
        arguments.local(4 * (window_bins + 1)).int(window_bins).extend(others);
        kernel.launch(context, &arguments, groups_of(items_near(context, kernel, GROUP_ITEMS.get()), rows))
    }
}
