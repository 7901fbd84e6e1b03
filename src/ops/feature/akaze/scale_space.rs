//! The image diffused for longer and longer times, less so across edges, with each level's slopes.

use std::f32::consts::{PI, SQRT_2};

use super::Akaze;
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

const FIRST_SIGMA: f32 = 1.6;
/// Places are 32 bits wide, with room for a search beyond the last.
const MAX_PLACES: usize = 1 << 30;
const FLOAT: Type = Type::single(Depth::F32);

struct Level {
    start: usize,
    sizes: [usize; 2],
    octave: i32,
    /// In pixels of the image.
    sigma: f32,
}

impl Level {
    /// The distance at which slopes are measured, in the level's own pixels.
    fn reach(&self) -> i32 {
        (self.sigma * 1.5 / (1 << self.octave) as f32).round_ties_even() as i32
    }

    fn end(&self) -> usize {
        self.start + self.sizes[0] * self.sizes[1]
    }

    fn part_of(&self, all: &Mat) -> Result<Mat> {
        all.view(&[Range::ALL, Range::of(self.start..self.end())])?.reshape(1, self.sizes[0])
    }
}

/// Each matrix is one row that holds all the levels.
pub(super) struct ScaleSpace<'a> {
    pub akaze: &'a Akaze,
    pub context: Context,
    pub images: Mat,
    pub dx: Mat,
    pub dy: Mat,
    levels: Vec<Level>,
}

impl<'a> ScaleSpace<'a> {
    pub fn build(akaze: &'a Akaze, image: &Mat) -> Result<Self> {
        let (context, levels) = (image.context()?.clone(), plan(akaze, image));
        let total = levels.last().map_or(0, Level::end);
        require!(
            total <= MAX_PLACES,
            "image is {image}; its levels have {total} pixels, and the limit is {MAX_PLACES}"
        );
        let row = || Mat::allocate(&context, &[1, total], FLOAT);
        let space = Self { akaze, images: row()?, dx: row()?, dy: row()?, levels, context };
        space.fill(&unit_gray(image)?)?;
        Ok(space)
    }

    pub fn level_count(&self) -> usize {
        self.levels.len()
    }

    /// Appends the table of `level_t`s.
    pub fn pass_levels<'b>(&self, arguments: &'b mut Arguments) -> Result<&'b mut Arguments> {
        let patch_radius = if self.akaze.descriptor_type.is_binary() { 10.0 } else { 12.0 } * SQRT_2;
        let row = |level: &Level| {
            let ([rows, cols], reach) = (level.sizes.map(|side| side as i32), level.reach());
            let margin = (patch_radius * reach as f32).round_ties_even() as i32 + 1;
            [level.start as i32, rows, cols, level.octave, reach, margin, (level.sigma * 3.0).to_bits() as i32]
        };
        Ok(arguments.table(self.context.table(&self.levels.iter().map(row).collect::<Vec<_>>())?))
    }

    /// How much like a blob each place of each level is.
    pub fn responses(&self) -> Result<Mat> {
        let responses = Mat::allocate(&self.context, self.images.sizes(), FLOAT)?;
        for level in &self.levels {
            let (dx, dy, dst) = (level.part_of(&self.dx)?, level.part_of(&self.dy)?, level.part_of(&responses)?);
            self.run("hessian_responses", &dst, |it| it.input(&dx).input(&dy).value(level.reach()))?;
        }
        Ok(responses)
    }

    fn fill(&self, gray: &Mat) -> Result<()> {
        let mut image = self.levels[0].part_of(&self.images)?;
        blur(gray, &mut image, 9, FIRST_SIGMA)?;
        self.write_slopes(&self.levels[0], &image)?;
        let contrast = self.contrast(gray)?;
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
        self.run("slopes", &dy, |it| it.input(smooth).value(level.reach()).output(&dx))
    }

    /// The slope from which the image counts as an edge, as one float on the device.
    fn contrast(&self, gray: &Mat) -> Result<Mat> {
        let (context, mut smooth) = (&self.context, Mat::default());
        let (steepness, contrast) =
            (Mat::allocate(context, gray.sizes(), FLOAT)?, Mat::allocate(context, &[1, 1], FLOAT)?);
        blur(gray, &mut smooth, 5, 1.0)?;
        self.run("steepness", &steepness, |it| it.input(&smooth))?;
        let (greatest, mut arguments) = (part_of_greatest(&steepness, 1.0, None)?, Arguments::new());
        arguments.scratch(&greatest);
        let variant = [
            ("BIN_PARAMETERS", ", __global const float *greatest"),
            ("BIN", "(int)fmin(fmax(in0_pixel[0] * ((bins - 1) / *greatest), 0.0f), bins - 1.0f)"),
        ];
        let counts = Counts::of(Walk::new([&steepness], None)?, &Binning { bins: 300, variant, arguments })?;
        let kernel = context.builtin(&CONTRAST, "find_contrast", &())?;
        kernel.launch(
            context,
            counts.arguments().scratch(&greatest).scratch(&contrast),
            groups(context, &kernel, 1),
        )?;
        Ok(contrast)
    }

    /// Launches a kernel of `scale_space.cl`, whose own parameters lie between the size and `dst`.
    fn run(&self, entry: &str, dst: &Mat, add: impl FnOnce(&mut Arguments) -> &mut Arguments) -> Result<()> {
        let kernel = self.context.builtin(&STEPS, entry, &[("DIFFUSIVITY", self.akaze.diffusivity as i32)])?;
        let grid = row_grid(&self.context, &kernel, [dst.cols(), dst.rows()], [32, 8]);
        kernel.launch(&self.context, add(Arguments::new().size_of(dst)).output(dst), grid)
    }
}

/// The first octave, and those after it that are at least 80x40.
fn plan(akaze: &Akaze, image: &Mat) -> Vec<Level> {
    let mut levels: Vec<Level> = Vec::new();
    let sizes_in = |octave: i32| [image.rows() >> octave, image.cols() >> octave];
    let fits = |&octave: &i32| octave == 0 || (sizes_in(octave)[0] >= 40 && sizes_in(octave)[1] >= 80);
    for octave in (0..akaze.octaves).take_while(fits) {
        for layer in 0..akaze.layers {
            let sigma = FIRST_SIGMA * (layer as f32 / akaze.layers as f32 + octave as f32).exp2();
            levels.push(Level { start: levels.last().map_or(0, Level::end), sizes: sizes_in(octave), octave, sigma });
        }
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
