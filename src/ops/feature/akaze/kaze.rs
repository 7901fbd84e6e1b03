//! AKAZE's forerunner, whose levels all have the image's size.

use clvision_macros::{class, operator};

use super::scale_space::{FIRST_SIGMA, Method, Recipe, ScaleSpace};
use super::{Diffusivity, checked_mask};
use crate::engine::grid::index_grid;
use crate::ops::check;
use crate::runtime::{Arguments, Context, Source, source};
use crate::{Depth, KeyPoint, Mat, NormType, Result, Type};

static KAZE: Source =
    source!("common/direction.cl", "engine/indices.cl", "ops/feature/akaze/level.cl", "ops/feature/akaze/kaze.cl");

/// A row of `refine_peaks`.
type Peak = [f32; 8];

#[derive(Clone, Debug, Default)]
pub struct Kaze {
    is_extended: bool,
    is_upright: bool,
    threshold: f32,
    octaves: i32,
    layers: i32,
    diffusivity: Diffusivity,
}

/// Makes a `KAZE` object. Its setters say what each argument means.
#[operator(
    name = "KAZE_create",
    default(
        extended = false,
        upright = false,
        threshold = 0.001,
        n_octaves = 4,
        n_octave_layers = 4,
        diffusivity = KAZE_DIFF_PM_G2
    )
)]
pub fn kaze_create(
    extended: bool,
    upright: bool,
    threshold: f32,
    n_octaves: i32,
    n_octave_layers: i32,
    diffusivity: Diffusivity,
) -> Result<Kaze> {
    let mut kaze = Kaze { is_extended: extended, is_upright: upright, diffusivity, ..Kaze::default() };
    kaze.set_threshold(threshold.into())?;
    kaze.set_octaves(n_octaves)?;
    kaze.set_octave_layers(n_octave_layers)?;
    Ok(kaze)
}

/// Finds blobs as `AKAZE` does, but at the image's full size in every octave, and describes them with floats.
///
/// Images are CV_8U, CV_16U, or CV_32F from 0 to 1: gray, BGR or BGRA. A view does not read its parent. The levels
/// have at most 2^30 pixels together, and a call needs 16 bytes for each: by default, 256 for each pixel of the image.
#[class(name = "KAZE", cpp_base = "Feature2D")]
impl Kaze {
    /// Lists the keypoints of an image; with `mask`, those where it is not 0.
    ///
    /// A keypoint's `class_id` is its level, and its angle is 0 until it is described. The host chooses among peaks
    /// that lie close together.
    #[operator(default(mask = None))]
    pub fn detect(&self, image: &Mat, keypoints: &mut Vec<KeyPoint>, mask: Option<&Mat>) -> Result<()> {
        self.run(image, mask, false, keypoints, None)
    }

    /// Sets the angles of keypoints that `detect` gave, and describes them in a row of `descriptors` each.
    ///
    /// As in OpenCV, this measures slopes at a finer scale than `detectAndCompute` does, so their results differ.
    /// At level 0, where `detect` finds nothing, OpenCV gives NaN and this gives a descriptor.
    #[operator(inout(keypoints))]
    pub fn compute(&self, image: &Mat, keypoints: &mut Vec<KeyPoint>, descriptors: &mut Mat) -> Result<()> {
        self.run(image, None, true, keypoints, Some(descriptors))
    }

    /// Finds keypoints and describes them; with `useProvidedKeypoints`, does `compute` alone.
    #[operator(
        inout(keypoints),
        default(keypoints = None, use_provided_keypoints = false),
        python_order(image, mask, descriptors, use_provided_keypoints)
    )]
    pub fn detect_and_compute(
        &self,
        image: &Mat,
        mask: Option<&Mat>,
        keypoints: &mut Vec<KeyPoint>,
        descriptors: &mut Mat,
        use_provided_keypoints: bool,
    ) -> Result<()> {
        self.run(image, mask, use_provided_keypoints, keypoints, Some(descriptors))
    }

    /// The floats in a descriptor: 64, or 128 if it is extended.
    #[operator]
    pub fn descriptor_size(&self) -> Result<i32> {
        Ok(if self.is_extended { 128 } else { 64 })
    }

    /// The descriptors' type: CV_32F.
    #[operator]
    pub fn descriptor_type(&self) -> Result<i32> {
        Ok(Depth::F32 as i32)
    }

    /// The norm to match descriptors with: `NORM_L2`.
    #[operator]
    pub fn default_norm(&self) -> Result<i32> {
        Ok(NormType::L2 as i32)
    }

    /// "Feature2D.KAZE"
    #[operator]
    pub fn get_default_name(&self) -> Result<String> {
        Ok("Feature2D.KAZE".to_owned())
    }

    /// Sets whether a descriptor has 128 floats rather than 64.
    #[operator(getter = self.is_extended)]
    pub fn set_extended(&mut self, extended: bool) -> Result<()> {
        self.is_extended = extended;
        Ok(())
    }

    /// Sets whether every angle is 0, so that a descriptor does not turn with the image.
    #[operator(getter = self.is_upright)]
    pub fn set_upright(&mut self, upright: bool) -> Result<()> {
        self.is_upright = upright;
        Ok(())
    }

    /// Sets the response that a keypoint must exceed.
    #[operator(getter = self.threshold as f64)]
    pub fn set_threshold(&mut self, threshold: f64) -> Result<()> {
        self.threshold = check::number("threshold", threshold)? as f32;
        Ok(())
    }

    /// Sets the octaves, up to 8. Each takes twice as long as the one before.
    #[operator(name = "setNOctaves", getter = self.octaves)]
    pub fn set_octaves(&mut self, octaves: i32) -> Result<()> {
        self.octaves = check::within("nOctaves", octaves, 1..=8)?;
        Ok(())
    }

    /// Sets the levels in an octave, up to 32. From 12 on OpenCV loses its shortest diffusion steps, so results differ.
    #[operator(name = "setNOctaveLayers", getter = self.layers)]
    pub fn set_octave_layers(&mut self, octave_layers: i32) -> Result<()> {
        self.layers = check::within("nOctaveLayers", octave_layers, 1..=32)?;
        Ok(())
    }

    /// Sets how an edge holds back diffusion.
    #[operator(getter = self.diffusivity as i32)]
    pub fn set_diffusivity(&mut self, diff: Diffusivity) -> Result<()> {
        self.diffusivity = diff;
        Ok(())
    }

    fn run(
        &self,
        image: &Mat,
        mask: Option<&Mat>,
        are_given: bool,
        keypoints: &mut Vec<KeyPoint>,
        descriptors: Option<&mut Mat>,
    ) -> Result<()> {
        if image.is_empty() {
            keypoints.clear();
            return descriptors.map_or(Ok(()), |it| it.create(&[0, 0], Type::single(Depth::F32)));
        }
        let (mask, method) = (checked_mask(image, mask)?, Method::Kaze { detects: !are_given });
        let Self { octaves, layers, diffusivity, .. } = *self;
        let space = ScaleSpace::build(Recipe { method, octaves, layers, diffusivity }, image)?;
        let mut found = if are_given { keypoints.clone() } else { self.find(&space, image, mask)? };
        if let Some(descriptors) = descriptors {
            found.iter_mut().for_each(|keypoint| keypoint.angle = 0.0);
            let (features, count) = (space.features(&found)?, found.len());
            let has_angles = !self.is_upright && count > 0;
            if has_angles {
                let mut arguments = Arguments::new();
                arguments.scratch(&features).int(count).scratch(&space.dx).scratch(&space.dy).size_of(image);
                launch(&space.context, "orient", &arguments, count)?;
            }
            space.describe(&features, self.is_upright, self.descriptor_size()? as usize, None, descriptors)?;
            if has_angles {
                for (keypoint, &[_, _, _, angle, ..]) in
                    found.iter_mut().zip(features.to_vec::<f32>()?.as_chunks::<7>().0)
                {
                    keypoint.angle = angle;
                }
            }
        }
        *keypoints = found;
        Ok(())
    }

    fn find(&self, space: &ScaleSpace, image: &Mat, mask: Option<&Mat>) -> Result<Vec<KeyPoint>> {
        let responses = space.responses()?;
        let Some(places) = space.peaks(&responses, self.threshold)? else { return Ok(Vec::new()) };
        let (count, mask, mut arguments) = (places.rows(), mask.cloned().unwrap_or_default(), Arguments::new());
        let peaks = Mat::allocate(&space.context, &[count, 8], Type::single(Depth::F32))?;
        arguments.scratch(&places).int(count).scratch(&responses).size_of(image).input(&mask).scratch(&peaks);
        launch(&space.context, "refine_peaks", &arguments, count)?;
        let keypoint = |[x, y, level, way_x, way_y, way_up, response, is_kept]: Peak| {
            (is_kept != 0.0).then(|| KeyPoint {
                x: x + way_x,
                y: y + way_y,
                size: 2.0 * FIRST_SIGMA * ((level + way_up) / self.layers as f32).exp2(),
                angle: 0.0,
                response,
                octave: level as i32 / self.layers,
                class_id: level as i32,
            })
        };
        Ok(winners(peaks.to_vec::<f32>()?.as_chunks().0, space, image).into_iter().filter_map(keypoint).collect())
    }
}

fn launch(context: &Context, entry: &str, arguments: &Arguments, count: usize) -> Result<()> {
    let kernel = context.builtin(&KAZE, entry, &())?;
    kernel.launch(context, arguments, index_grid(context, &kernel, count))
}

/// In turn, each peak meets the first winner within its reach, in its level or the one below, and takes that one's
/// seat if it is stronger. A peak that meets none gets a new seat.
fn winners(peaks: &[Peak], space: &ScaleSpace, image: &Mat) -> Vec<Peak> {
    const TILE: usize = 32;
    let (rows, cols) = (image.rows().div_ceil(TILE), image.cols().div_ceil(TILE));
    let (mut seats, mut seats_in_tile) = (Vec::<Peak>::new(), vec![Vec::<usize>::new(); rows * cols]);
    for &peak @ [x, y, level, .., response, _] in peaks {
        let reach = space.levels[level as usize].reach as f32;
        let tile = |at: f32, tiles: usize| (at as usize / TILE).min(tiles - 1);
        let near = |at: f32, tiles: usize| tile(at - reach, tiles)..=tile(at + reach, tiles);
        let is_rival = |&seat: &usize| {
            let [other_x, other_y, other_level, ..] = seats[seat];
            level - other_level <= 1.0 && (x - other_x).powi(2) + (y - other_y).powi(2) < reach * reach
        };
        let tiles = near(y, rows).flat_map(|row| &seats_in_tile[row * cols..][near(x, cols)]);
        let seat = tiles.flatten().copied().filter(is_rival).min().unwrap_or(seats.len());
        match seats.get_mut(seat) {
            Some([.., held, _]) if *held >= response => continue,
            Some(rival) => *rival = peak,
            None => seats.push(peak),
        }
        seats_in_tile[tile(y, rows) * cols + tile(x, cols)].push(seat);
    }
    seats
}
