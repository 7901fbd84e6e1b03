//! Farneback's method: fit quadratics to both frames, then solve for the flow that moves one fit onto the other.

use smallvec::SmallVec;

use super::FarnebackOpticalFlow;
use crate::engine::grid::tiles_of;
use crate::error::require;
use crate::ops::check::Named;
use crate::ops::flow::dense::{allocate_planes, check_flow, check_frames, flow_type};
use crate::ops::flow::flags::FlowFlag;
use crate::ops::flow::grid::{fitting_items, for_each_run};
use crate::ops::{Interpolation, convert_to, gaussian_blur, resize};
use crate::runtime::{Arguments, Context, DeviceClass, Plain, Source, Table, Tunable, source};
use crate::{Border, Depth, Mat, Result, Size};

static FIT: Source = source!(
    "common/inverse.cl",
    "ops/flow/runs.cl",
    "ops/flow/field.cl",
    "ops/flow/farneback/fit.cl",
    "ops/flow/farneback/strip.cl"
);
static MATCH: Source = source!(
    "common/inverse.cl",
    "ops/flow/runs.cl",
    "ops/flow/field.cl",
    "ops/flow/farneback/match.cl",
    "ops/flow/farneback/strip.cl"
);

static STRIP_COLUMNS: Tunable = Tunable::new("farneback.columns", 128);
static STRIP_ROWS: Tunable = Tunable::new("farneback.rows", 4);
static BATCH: Tunable = Tunable::new("farneback.batch", 4);
/// The columns of a CPU's strip, and of a GPU's for a wide window, where one row of them fills 15 KiB.
const WIDE_COLUMNS: usize = 768;
const CPU_STRIP_ROWS: usize = 4;
pub const MAX_RADIUS: i32 = 255;

/// No level is smaller, except the frame itself.
const MIN_SIDE: f64 = 32.0;
const MAX_LEVELS: usize = 255;

/// The weights of a separable window, and the strips in which `farneback/strip.cl` applies them.
struct Window {
    taps: Table,
    radius: usize,
    columns: usize,
    rows: usize,
}

impl Window {
    fn new<T: Plain + Default>(context: &Context, mut taps: Vec<T>) -> Result<Self> {
        let radius = taps.len() / 2;
        let (columns, rows) = match context.class() {
            DeviceClass::Cpu => (WIDE_COLUMNS, CPU_STRIP_ROWS),
            DeviceClass::Gpu if 3 * radius > STRIP_COLUMNS.get() => (WIDE_COLUMNS, 1),
            DeviceClass::Gpu => (STRIP_COLUMNS.get(), STRIP_ROWS.get()),
        };
        taps.resize(taps.len() + rows - 1, T::default());
        Ok(Self { taps: context.table(&taps)?, radius, columns, rows })
    }

    fn variant(&self) -> [(&'static str, usize); 3] {
        [("COLUMNS", self.columns), ("ROWS", self.rows), ("BATCH", BATCH.get())]
    }

    fn sum(
        &self,
        (source, entry): (&'static Source, &str),
        planes: &Mat,
        sizes: [usize; 2],
        job: &Arguments,
    ) -> Result<()> {
        let (context, [rows, cols]) = (planes.context()?, sizes);
        let kernel = context.builtin(source, entry, &self.variant())?;
        let mut arguments = Arguments::new();
        arguments.scratch(planes).int(rows).int(cols).table(self.taps.clone()).int(self.radius).extend(job);
        let width = (self.columns - 2 * self.radius) / 16 * 16;
        let items =
            if context.class() == DeviceClass::Gpu { fitting_items(&kernel, self.columns.min(256))? } else { 1 };
        kernel.launch(context, &arguments, tiles_of(items, [cols.div_ceil(width), rows.div_ceil(self.rows)]))
    }
}

/// Each place from `-radius` to `radius` with its weight in a Gaussian that sums to 1.
fn gaussian(radius: i32, sigma: f64) -> impl Iterator<Item = (f64, f64)> + Clone {
    let height = move |place: i32| if place == 0 { 1.0 } else { (-0.5 * (f64::from(place) / sigma).powi(2)).exp() };
    let total: f64 = (-radius..=radius).map(height).sum();
    (-radius..=radius).map(move |place| (f64::from(place), height(place) / total))
}

impl FarnebackOpticalFlow {
    /// The weights that give a weighted least-squares fit's mean, slope and curvature along one axis.
    fn fit_taps(&self) -> Vec<[f32; 4]> {
        let sigma = if self.poly_sigma <= 0.0 { 0.3 * f64::from(self.poly_n) } else { self.poly_sigma };
        let weights = gaussian(self.poly_n, sigma);
        let [second, fourth] =
            [2, 4].map(|power| weights.clone().map(|(x, weight)| weight * x.powi(power)).sum::<f64>());
        let taps = |(x, weight): (f64, f64)| {
            [1.0, x / second, (x * x - second) / (fourth - second * second), 0.0].map(|factor| (weight * factor) as f32)
        };
        weights.map(taps).collect()
    }

    fn window_taps(&self) -> Vec<f32> {
        let radius = self.win_size / 2;
        match FlowFlag::GaussianWindow.is_in(self.flags) {
            true => gaussian(radius, 0.3 * f64::from(radius)).map(|(_, weight)| weight as f32).collect(),
            // As in OpenCV, an even box has one more tap than it divides by.
            false => vec![1.0 / self.win_size as f32; 2 * radius as usize + 1],
        }
    }

    /// The scale of each level, from the finest.
    fn scales(&self, frame: &Mat) -> Result<SmallVec<[f64; 8]>> {
        let shorter = frame.rows().min(frame.cols()) as f64;
        let next = |scale: &f64| Some(scale * self.pyr_scale).filter(|scale| shorter * scale >= MIN_SIDE);
        let (levels, pyr_scale) = (self.num_levels as usize, self.pyr_scale);
        let scales: SmallVec<_> = std::iter::successors(Some(1.0), next).take(levels.min(MAX_LEVELS + 1) + 1).collect();
        require!(
            scales.len() <= MAX_LEVELS + 1,
            "the number of levels is {levels}; at a scale of {pyr_scale}, for {frame}, it must be at most {MAX_LEVELS}"
        );
        Ok(scales)
    }

    pub(super) fn solve(&self, first: Named, second: Named, flow: &mut Mat) -> Result<()> {
        check_frames(first, second, Depth::NUMBERS)?;
        let (context, sizes) = (first.1.context()?, [first.1.rows(), first.1.cols()]);
        let (scales, has_guess) = (self.scales(first.1)?, FlowFlag::UseInitialFlow.is_in(self.flags));
        if has_guess {
            check_flow(("flow", flow), 2, first)?;
        }
        let (fit, window) = (Window::new(context, self.fit_taps())?, Window::new(context, self.window_taps())?);
        let mut frames = [Mat::default(), Mat::default()];
        for (given, frame) in [first.1, second.1].into_iter().zip(&mut frames) {
            convert_to(given, frame, Some(Depth::F32), 1.0, 0.0)?;
        }
        // Coarser levels use the start of the finest one's scratch.
        let planes = || allocate_planes(context, 5, sizes);
        let (fits, equations) = ([planes()?, planes()?], [planes()?, planes()?]);
        let result = flow.fitted(context, &sizes, flow_type())?;

        let (mut coarse, mut gain) = (Mat::default(), scales[scales.len() - 1]);
        if has_guess {
            resize(flow, &mut coarse, size_at(sizes, gain), 0.0, 0.0, Interpolation::Area)?;
        }
        for (level, &scale) in scales.iter().enumerate().rev() {
            let size = size_at(sizes, scale);
            let sizes = [size.height as usize, size.width as usize];
            for (frame, planes) in frames.iter().zip(&fits) {
                fit.sum(
                    (&FIT, "fit_quadratics"),
                    &reduced(frame, scale, size)?,
                    sizes,
                    Arguments::new().scratch(planes),
                )?;
            }
            let found = if level == 0 { result.clone() } else { Mat::allocate(context, &sizes, flow_type())? };
            // Each step leaves the equations of the next, and the last leaves the flow.
            let job = |step: i32| {
                let (mut job, none) = (Arguments::new(), Mat::default());
                let (next, dst) =
                    if step < self.num_iters { (&equations[step as usize % 2], &none) } else { (&none, &found) };
                job.scratch(&fits[0]).scratch(&fits[1]).scratch(next).output(dst);
                job
            };
            let mut arguments = Arguments::new();
            arguments.field(&coarse).value(gain as f32).size_of(&found).extend(&job(0));
            for_each_run(context, &*context.builtin(&MATCH, "start_level", &window.variant())?, &arguments, sizes)?;
            for step in 0..self.num_iters {
                window.sum((&MATCH, "solve_windows"), &equations[step as usize % 2], sizes, &job(step + 1))?;
            }
            (coarse, gain) = (found, 1.0 / self.pyr_scale);
        }
        *flow = result;
        Ok(())
    }
}

fn size_at([rows, cols]: [usize; 2], scale: f64) -> Size {
    let [width, height] = [cols, rows].map(|side| (side as f64 * scale).round_ties_even() as i32);
    Size::new(width, height)
}

/// A level of the pyramid. Each comes from the whole frame, and even the finest is a little blurred.
fn reduced(frame: &Mat, scale: f64, size: Size) -> Result<Mat> {
    let sigma = (1.0 / scale - 1.0) / 2.0;
    let taps = ((5.0 * sigma).round_ties_even() as i32 | 1).max(3);
    let (mut smooth, mut level) = (Mat::default(), Mat::default());
    gaussian_blur(frame, &mut smooth, Size::new(taps, taps), sigma, sigma, Border::default())?;
    if scale == 1.0 {
        return Ok(smooth);
    }
    resize(&smooth, &mut level, size, 0.0, 0.0, Interpolation::Linear)?;
    Ok(level)
}
