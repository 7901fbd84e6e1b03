//! The image diffused for longer and longer times, less so across edges, with each level's slopes.

use std::f32::consts::PI;

use super::Diffusivity;
use crate::engine::grid::{groups, row_grid};
use crate::engine::histogram::{Binning, Counts};
use crate::engine::walk::Walk;
use crate::error::require;
use crate::ops::color::as_gray;
use crate::ops::feature::good_features_to_track::part_of_greatest;
use crate::ops::{Interpolation, convert_to, gaussian_blur, resize};
use crate::runtime::{Arguments, Context, Source, source};
use crate::{Border, BorderMode, Depth, Mat, Range, Result, Size, Type};

static STEPS: Source = source!("common/border.cl", "ops/feature/akaze/scale_space.cl");
static CONTRAST: Source = source!("engine/group.cl", "engine/histogram/counts.cl", "ops/feature/akaze/contrast.cl");

pub(super) const FIRST_SIGMA: f32 = 1.6;
/// Places are 32 bits wide, with room for a search beyond the last.
const MAX_PLACES: usize = 1 << 30;
const FLOAT: Type = Type::single(Depth::F32);

/// AKAZE halves the image with each octave, and KAZE does not.
#[derive(Clone, Copy)]
pub(super) enum Method {
    /// Keypoints stay `patch_radius` reaches away from the edges.
    Akaze { patch_radius: f32 },
    /// OpenCV measures slopes at a level's own scale only if it detects.
    Kaze { detects: bool },
}

#[derive(Clone, Copy)]
pub(super) struct Recipe {
    pub method: Method,
    pub octaves: i32,
    pub layers: i32,
    pub diffusivity: Diffusivity,
}

pub(super) struct Level {
    start: usize,
    sizes: [usize; 2],
    /// How often the image was halved.
    octave: i32,
    /// In pixels of the image.
    sigma: f32,
    /// The distance at which slopes are measured, in the level's own pixels.
    pub reach: i32,
    /// The rows and columns at each edge that have no keypoints.
    margin: i32,
}

impl Level {
    fn end(&self) -> usize {
        self.start + self.sizes[0] * self.sizes[1]
    }

    fn part_of(&self, all: &Mat) -> Result<Mat> {
        all.view(&[Range::ALL, Range::of(self.start..self.end())])?.reshape(1, self.sizes[0])
    }
}

/// Each matrix is one row that holds all the levels.
pub(super) struct ScaleSpace {
    recipe: Recipe,
    pub context: Context,
    pub images: Mat,
    pub dx: Mat,
    pub dy: Mat,
    pub levels: Vec<Level>,
}

impl ScaleSpace {
    pub fn build(recipe: Recipe, image: &Mat) -> Result<Self> {
        let (context, levels) = (image.context()?.clone(), plan(recipe, image));
        let total = levels.last().map_or(0, Level::end);
        require!(
            total <= MAX_PLACES,
            "image is {image}; its levels have {total} pixels, and the limit is {MAX_PLACES}"
        );
        let row = || Mat::allocate(&context, &[1, total], FLOAT);
        let space = Self { recipe, images: row()?, dx: row()?, dy: row()?, levels, context };
        space.fill(&unit_gray(image)?)?;
        Ok(space)
    }

    pub fn is_kaze(&self) -> bool {
        matches!(self.recipe.method, Method::Kaze { .. })
    }

    pub fn level_count(&self) -> usize {
        self.levels.len()
    }

    /// Appends the table of `level_t`s.
    pub fn pass_levels<'b>(&self, arguments: &'b mut Arguments) -> Result<&'b mut Arguments> {
        let row = |&Level { start, sizes: [rows, cols], octave, sigma, reach, margin }: &Level| {
            [start as i32, rows as i32, cols as i32, octave, reach, margin, (sigma * 3.0).to_bits() as i32]
        };
        Ok(arguments.table(self.context.table(&self.levels.iter().map(row).collect::<Vec<_>>())?))
    }

    /// How much like a blob each place of each level is.
    pub fn responses(&self) -> Result<Mat> {
        let responses = Mat::allocate(&self.context, self.images.sizes(), FLOAT)?;
        for level in &self.levels {
            let (dx, dy, dst) = (level.part_of(&self.dx)?, level.part_of(&self.dy)?, level.part_of(&responses)?);
            self.run("hessian_responses", &dst, |it| it.input(&dx).input(&dy).value(level.reach))?;
        }
        Ok(responses)
    }

    fn fill(&self, gray: &Mat) -> Result<()> {
        let mut image = self.levels[0].part_of(&self.images)?;
        blur(gray, &mut image, 9, FIRST_SIGMA)?;
        let mut smooth = Mat::default();
        blur(if self.is_kaze() { &image } else { gray }, &mut smooth, 5, 1.0)?;
        self.write_slopes(&self.levels[0], if self.is_kaze() { &smooth } else { &image })?;
        let contrast = self.contrast(smooth)?;
        for (before, level) in self.levels.iter().zip(&self.levels[1..]) {
            let scratch = || Mat::allocate(&self.context, &level.sizes, FLOAT);
            if level.octave > before.octave {
                let size = Size::new(level.sizes[1] as i32, level.sizes[0] as i32);
                resize(&image.clone(), &mut image, size, 0.0, 0.0, Interpolation::Area)?;
            }
            let (mut smooth, flow) = (scratch()?, scratch()?);
            blur(&image, &mut smooth, 5, 1.0)?;
            self.write_slopes(level, &smooth)?;
            self.run("conductances", &flow, |it| {
                it.input(&smooth).scratch(&contrast).value(0.75f32.powi(level.octave))
            })?;
            // The steps take turns between two images, and end in the level.
            let targets = [level.part_of(&self.images)?, smooth];
            let times = step_times(0.5 * level.sigma.powi(2) - 0.5 * before.sigma.powi(2));
            for (time, steps_left) in times.iter().zip((0..times.len()).rev()) {
                let next = &targets[steps_left % 2];
                self.run("diffuse", next, |it| it.input(&image).input(&flow).value(time / 2.0))?;
                image = next.clone();
            }
        }
        Ok(())
    }

    fn write_slopes(&self, level: &Level, smooth: &Mat) -> Result<()> {
        let (dx, dy) = (level.part_of(&self.dx)?, level.part_of(&self.dy)?);
        self.run("slopes", &dy, |it| it.input(smooth).value(level.reach).output(&dx))
    }

    /// The slope from which the image counts as an edge, as one float on the device.
    fn contrast(&self, smooth: Mat) -> Result<Mat> {
        let context = &self.context;
        let (steepness, contrast) =
            (Mat::allocate(context, smooth.sizes(), FLOAT)?, Mat::allocate(context, &[1, 1], FLOAT)?);
        self.run("steepness", &steepness, |it| it.input(&smooth))?;
        let (greatest, mut arguments) = (part_of_greatest(&steepness, 1.0, None)?, Arguments::new());
        arguments.scratch(&greatest);
        // KAZE has an extra bin for the pixels that are quite flat.
        let extra_bins = usize::from(self.is_kaze());
        let bin = if self.is_kaze() {
            "(in0_pixel[0] > 0) + (int)fmin(fmax((bins - 1) * (in0_pixel[0] / *greatest), 0.0f), bins - 2.0f)"
        } else {
            "(int)fmin(fmax(in0_pixel[0] * ((bins - 1) / *greatest), 0.0f), bins - 1.0f)"
        };
        let variant = [("BIN_PARAMETERS", ", __global const float *greatest"), ("BIN", bin)];
        let counts =
            Counts::of(Walk::new([&steepness], None)?, &Binning { bins: 300 + extra_bins, variant, arguments })?;
        let kernel = context.builtin(&CONTRAST, "find_contrast", &())?;
        kernel.launch(
            context,
            counts.arguments().int(extra_bins).scratch(&greatest).scratch(&contrast),
            groups(context, &kernel, 1),
        )?;
        Ok(contrast)
    }

    /// Launches a kernel of `scale_space.cl`, whose own parameters lie between the size and `dst`.
    fn run(&self, entry: &str, dst: &Mat, add: impl FnOnce(&mut Arguments) -> &mut Arguments) -> Result<()> {
        let kernel = self.context.builtin(&STEPS, entry, &[("DIFFUSIVITY", self.recipe.diffusivity as i32)])?;
        let grid = row_grid(&self.context, &kernel, [dst.cols(), dst.rows()], [32, 8]);
        kernel.launch(&self.context, add(Arguments::new().size_of(dst)).output(dst), grid)
    }
}

/// The first octave, and those after it that keep their size or are at least 80x40.
fn plan(Recipe { method, octaves, layers, .. }: Recipe, image: &Mat) -> Vec<Level> {
    let mut levels: Vec<Level> = Vec::new();
    let round = |number: f32| number.round_ties_even() as i32;
    for index in 0..octaves * layers {
        let octave = if matches!(method, Method::Kaze { .. }) { 0 } else { index / layers };
        let sizes = [image.rows() >> octave, image.cols() >> octave];
        if octave > 0 && (sizes[0] < 40 || sizes[1] < 80) {
            break;
        }
        let sigma = FIRST_SIGMA * ((index % layers) as f32 / layers as f32 + (index / layers) as f32).exp2();
        let (reach, margin) = match method {
            Method::Akaze { patch_radius } => {
                let reach = round(sigma * 1.5 / (1 << octave) as f32);
                (reach, round(patch_radius * reach as f32) + 1)
            }
            Method::Kaze { detects } => {
                let has_neighbours = index > 0 && index < octaves * layers - 1;
                (if detects { round(sigma) } else { 1 }, if has_neighbours { round(3.0 * sigma) } else { i32::MAX })
            }
        };
        levels.push(Level { start: levels.last().map_or(0, Level::end), sizes, octave, sigma, reach, margin });
    }
    levels
}

/// The image in gray, from 0 to 1.
fn unit_gray(image: &Mat) -> Result<Mat> {
    let mut gray = as_gray(image)?;
    if image.depth() != Depth::F32 {
        let white = if image.depth() == Depth::U8 { 255.0 } else { 65535.0 };
        convert_to(&gray.clone(), &mut gray, Some(Depth::F32), 1.0 / white, 0.0)?;
    }
    Ok(gray)
}

fn blur(src: &Mat, dst: &mut Mat, side: i32, sigma: f32) -> Result<()> {
    let border = Border { mode: BorderMode::Replicate, isolated: true };
    gaussian_blur(src, dst, Size::new(side, side), sigma.into(), 0.0, border)
}

/// The fewest steps of Fast Explicit Diffusion that add up to `time`. Many are unstable by themselves, so long and
/// short ones are mixed, by strides modulo a prime, to keep rounding errors small.
fn step_times(time: f32) -> Vec<f32> {
    let count = ((12.0 * time + 0.25).sqrt() - 0.5).ceil().max(1.0) as usize;
    let shortest = 1.5 * time / (count * (count + 1)) as f32;
    let length = |step: usize| shortest / (PI * (2 * step - 1) as f32 / (4 * count + 2) as f32).cos().powi(2);
    let prime = (count + 1..).find(|number| (2..*number).all(|factor| number % factor != 0)).unwrap_or_default();
    (1..prime).map(|turn| turn * (count / 2).max(1) % prime).filter(|step| *step <= count).map(length).collect()
}
