//! ORB's levels. They lie one below another in one image, so that one launch serves them all.

use smallvec::SmallVec;

use super::Orb;
use crate::engine::copy::fill;
use crate::engine::select::padded_image;
use crate::error::require;
use crate::ops::{Interpolation, resize};
use crate::runtime::{Arguments, Context};
use crate::{Depth, Mat, Rect, Result, Scalar, Size};

const MAX_PIXELS: f64 = i32::MAX as f64;

pub(super) struct Level {
    pub place: Rect,
    scale: f32,
    /// The keypoints that it may have, ties aside.
    quota: i32,
}

pub(super) struct Pyramid {
    pub levels: SmallVec<[Level; 8]>,
    pub first_level: usize,
    context: Context,
}

impl Pyramid {
    /// The first `count` levels of an image, or those of them that have pixels.
    pub fn plan(orb: &Orb, image: &Mat, count: i32) -> Result<Self> {
        let shrink = (1.0 / orb.scale_factor) as f32;
        let mut share = orb.max_features as f32 * (1.0 - shrink) / (1.0 - f64::from(shrink).powi(count) as f32);
        let (mut levels, mut top, mut unshared) = (SmallVec::<[Level; 8]>::new(), 0, orb.max_features);
        for index in 0..count {
            let scale = orb.scale_factor.powi(index - orb.first_level) as f32;
            let [width, height] =
                [image.cols(), image.rows()].map(|side| (side as f32 * (1.0 / scale)).round_ties_even());
            let widest = levels.first().map_or(f64::from(width), |level| level.place.width.into());
            require!(
                widest * (f64::from(top) + f64::from(height)) < MAX_PIXELS,
                "image is {image}, firstLevel is {} and scaleFactor is {}; the levels must span under 2^31 pixels",
                orb.first_level,
                orb.scale_factor
            );
            if width.min(height) < 1.0 {
                break;
            }
            let quota = if index == count - 1 { unshared.max(0) } else { share.round_ties_even() as i32 };
            levels.push(Level {
                place: Rect { x: 0, y: top, width: width as i32, height: height as i32 },
                scale,
                quota,
            });
            (top, unshared, share) = (top + height as i32, unshared.saturating_sub(quota), share * shrink);
        }
        Ok(Self { levels, first_level: orb.first_level as usize, context: image.context()?.clone() })
    }

    /// The rows and columns of an image of all the levels.
    pub fn size(&self) -> [usize; 2] {
        let rows: i32 = self.levels.iter().map(|level| level.place.height).sum();
        [rows as usize, self.levels[0].place.width as usize]
    }

    /// Room for all the levels. A spare row lets kernels load whole words.
    pub fn allocate(&self) -> Result<Mat> {
        let [rows, cols] = self.size();
        let mut all = padded_image(&self.context, [rows + 1, cols], Depth::U8)?;
        // Filters run over the gaps beside the levels too. Nothing uses those results, but a simulator reports them.
        if self.context.device().facts().is_simulated() {
            fill(&mut all, Scalar::default(), None)?;
        }
        Ok(all)
    }

    /// Scales an image to every level. `on_level` sees each, with its index, before the next is made from it.
    pub fn fill(&self, image: &Mat, mut on_level: impl FnMut(usize, &Mat) -> Result<()>) -> Result<Mat> {
        let (all, mut source) = (self.allocate()?, image.clone());
        for (index, Level { place, .. }) in self.levels.iter().enumerate() {
            let mut level = all.roi(*place)?;
            resize(&source, &mut level, Size::new(place.width, place.height), 0.0, 0.0, Interpolation::LinearExact)?;
            on_level(index, &level)?;
            if index > self.first_level {
                source = level;
            }
        }
        Ok(all)
    }

    /// Appends the parameters `LEVELS`.
    pub fn pass<'a>(&self, arguments: &'a mut Arguments) -> Result<&'a mut Arguments> {
        let row = |Level { place, scale, quota }: &Level| {
            [place.y, place.height, place.width, *quota, scale.to_bits() as i32]
        };
        let table = self.context.table(&self.levels.iter().map(row).collect::<SmallVec<[_; 8]>>())?;
        Ok(arguments.table(table).int(self.levels.len()))
    }
}
