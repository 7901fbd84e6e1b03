//! All the scales of an image side by side in one *atlas*, so that one launch serves them all.

use super::parts::Parts;
use crate::engine::copy::with_gaps;
use crate::error::require;
use crate::ops::geometry::exact_linear_taps;
use crate::runtime::{Arguments, Context, DeviceClass, Kernel, Source, Tunable, source};
use crate::{Depth, Mat, Result, Type};

static PYRAMID: Source =
    source!("common/border.cl", "ops/detect/parts.cl", "ops/detect/level.cl", "ops/detect/pyramid.cl");

static STRIP_ROWS: Tunable = Tunable::new("pyramid.strip_rows", 8);
/// A deeper pyramid is searched in several atlases, which bounds the scratch memory.
static ATLAS_PIXELS: Tunable = Tunable::new("pyramid.atlas_pixels", 1 << 26);
pub const MAX_LEVELS: usize = 10_000;
/// With these, an `int` indexes any atlas and its integrals.
const MAX_SIDE: usize = 1 << 20;
const MAX_PIXELS: usize = 1 << 28;

/// Refuses an image that, with its padding, is `size`, if that is too large to search.
pub fn check_size(name: &str, [width, height]: [usize; 2]) -> Result<()> {
    require!(
        width.max(height) <= MAX_SIDE && width * height <= MAX_PIXELS,
        "{name} is {width}x{height}; it may have {MAX_SIDE} pixels on a side and {MAX_PIXELS} in all"
    );
    Ok(())
}

/// A rectangle of the source resized as by `INTER_LINEAR_EXACT`. Beyond the edges it shows `BORDER_REFLECT_101`.
#[derive(Clone, Copy)]
pub struct Level {
    pub resized: [usize; 2],
    pub origin: [i32; 2],
    pub extent: [usize; 2],
}

pub struct Atlas<'a> {
    /// The index of its first level in the pyramid.
    pub first: usize,
    pub levels: &'a [Level],
    /// Where each level is.
    pub corners: Vec<[usize; 2]>,
    pub size: [usize; 2],
}

impl<'a> Atlas<'a> {
    /// Puts levels, of which none is larger than the one before, on shelves as wide as the first.
    pub fn pack(levels: &'a [Level]) -> Vec<Self> {
        let mut atlases: Vec<Self> = Vec::new();
        for (index, &Level { extent: [width, height], .. }) in levels.iter().enumerate() {
            let place = atlases.last_mut().and_then(|atlas| Some((atlas.room_for([width, height])?, atlas)));
            if let Some((corner, atlas)) = place {
                atlas.levels = &levels[atlas.first..=index];
                atlas.corners.push(corner);
                atlas.size[1] = atlas.size[1].max(corner[1] + height);
            } else {
                let levels = &levels[index..=index];
                atlases.push(Self { first: index, levels, corners: vec![[0, 0]], size: [width, height] });
            }
        }
        atlases
    }

    fn room_for(&self, [width, height]: [usize; 2]) -> Option<[usize; 2]> {
        let (&[x, y], last) = (self.corners.last()?, self.levels.last()?);
        if x + last.extent[0] + width <= self.size[0] {
            return Some([x + last.extent[0], y]);
        }
        let rows = self.size[1] + height;
        (self.size[0] * rows <= ATLAS_PIXELS.get() && rows <= MAX_SIDE).then_some([0, self.size[1]])
    }

    /// The levels of an 8-bit image, with each channel's plane below the one before. The gaps hold anything.
    pub fn draw(&self, src: &Mat) -> Result<Mat> {
        let (context, [width, height]) = (src.context()?, self.size);
        let planes = with_gaps(context, &[src.channels() * height, width], Type::single(Depth::U8))?;
        let source_size = [src.cols(), src.rows()];
        let sizes: Vec<[usize; 2]> = self.levels.iter().map(|level| level.resized).collect();
        let taps = context.table_for(("pyramid", source_size, &sizes), || tap_table(source_size, &sizes))?;
        let kernel = context.builtin(&PYRAMID, "draw_levels", &[("CHANNELS", src.channels())])?;
        self.launch_on_strips(context, &kernel, Arguments::new().scratch(&planes).input(src).table(taps))?;
        Ok(planes)
    }

    /// Runs a kernel over every level's pixels, with `STRIPS` of `level.cl` before `others`.
    pub fn launch_on_strips(&self, context: &Context, kernel: &Kernel, others: &Arguments) -> Result<()> {
        let (mut parts, mut first_tap, strip_rows) = (Parts::default(), 0, STRIP_ROWS.get());
        for (level, &corner) in self.levels.iter().zip(&self.corners) {
            let across = if context.class() == DeviceClass::Gpu { level.extent[0] } else { 1 };
            let origin = level.origin.map(|at| at as usize);
            let fields = [corner, level.extent, origin, level.resized, [first_tap, first_tap + level.resized[0]]];
            parts.push([across, level.extent[1].div_ceil(strip_rows)], fields.as_flattened());
            first_tap += level.resized[0] + level.resized[1];
        }
        let mut arguments = Arguments::new();
        arguments.int(strip_rows).int(self.size[0]).int(self.size[0] * self.size[1]).extend(others);
        parts.launch(context, kernel, &arguments, 1, 128)
    }
}

/// For each level's columns and then its rows: a source index, over 8 bits that weigh the next one.
fn tap_table(source_size: [usize; 2], sizes: &[[usize; 2]]) -> Vec<i32> {
    let axis = |(source_length, length): (usize, usize)| {
        exact_linear_taps(source_length, length).map(move |place| place.clamp(0, (source_length as i32 - 1) << 8))
    };
    sizes.iter().flat_map(|&size| source_size.into_iter().zip(size).flat_map(axis)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// An atlas pixel costs at most 13 bytes and a level's 16 more, so this keeps scratch under 40 for each of those.
    #[test]
    fn an_atlas_is_at_most_half_as_large_again_as_its_levels() {
        for factor in [1.01, 1.05, 1.1, 1.2, 1.41, 1.9, 2.0, 3.0f64] {
            let sizes = (0..).map(|power| [1920.0, 1080.0].map(|side| (side / factor.powi(power)) as usize));
            let level = |size| Level { resized: size, origin: [0, 0], extent: size };
            let levels: Vec<Level> = sizes.take_while(|size| size[1] >= 24).map(level).collect();
            for atlas in Atlas::pack(&levels) {
                let pixels: usize = atlas.levels.iter().map(|level| level.extent[0] * level.extent[1]).sum();
                assert!(2 * atlas.size[0] * atlas.size[1] <= 3 * pixels, "a factor of {factor}");
            }
        }
    }
}
