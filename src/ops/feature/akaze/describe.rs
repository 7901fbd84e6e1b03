//! From keypoints to their descriptors.

use super::scale_space::ScaleSpace;
use super::{Akaze, AkazeDescriptor, CELL_PAIRS};
use crate::engine::grid::index_grid;
use crate::error::require;
use crate::ops::feature::draws::Draws;
use crate::runtime::{Arguments, Source, source};
use crate::{Depth, KeyPoint, Mat, Result, Type};

static DESCRIBE: Source = source!("engine/indices.cl", "ops/feature/akaze/level.cl", "ops/feature/akaze/describe.cl");

// The values of a cell.
const BRIGHTNESS: u8 = 0;
const ALONG: u8 = 1;
const ACROSS: u8 = 2;
const STEEPNESS: u8 = 3;

/// Each grid's side, and the number of its first cell.
const GRIDS: [(u8, u8); 3] = [(2, 0), (3, 4), (4, 13)];

impl ScaleSpace {
    /// Checks keypoints and uploads them as `feature_t`s.
    pub fn features(&self, keypoints: &[KeyPoint]) -> Result<Mat> {
        let levels = self.level_count();
        for (index, KeyPoint { x, y, size, angle, octave, class_id, .. }) in keypoints.iter().enumerate() {
            require!(
                (0..levels as i32).contains(class_id) && (0..=30).contains(octave),
                "keypoints[{index}] has the class_id {class_id} and the octave {octave}; they must be a level, \
                 below {levels}, and 0 to 30"
            );
            require!(
                (x + y + size + angle).is_finite(),
                "keypoints[{index}] has a place, size or angle that is not finite"
            );
        }
        let features = Mat::allocate(&self.context, &[keypoints.len(), 7], Type::single(Depth::F32))?;
        let row = |it: &KeyPoint| [it.x, it.y, it.size, it.angle, it.response, it.octave as f32, it.class_id as f32];
        if !keypoints.is_empty() {
            features.upload(&keypoints.iter().map(row).collect::<Vec<_>>(), 0)?;
        }
        Ok(features)
    }

    /// Gives each feature a row of `width` elements: bytes of the bits that `binary` asks for, or else floats.
    pub fn describe(
        &self,
        features: &Mat,
        is_upright: bool,
        width: usize,
        binary: Option<&Akaze>,
        descriptors: &mut Mat,
    ) -> Result<()> {
        let (context, count) = (&self.context, features.rows());
        let (depth, cell_count) = if binary.is_some() { (Depth::U8, 29) } else { (Depth::F32, width / 4) };
        let result = descriptors.fitted(context, &[count, width], Type::single(depth))?;
        if count > 0 {
            let launch = |entry: &str, arguments: &Arguments, items: usize| {
                let kernel = context.builtin(&DESCRIBE, entry, &[("IS_KAZE", i32::from(self.is_kaze()))])?;
                kernel.launch(context, arguments, index_grid(context, &kernel, items))
            };
            let cells = Mat::allocate(context, &[count, cell_count], Type::of(Depth::F32, 4)?)?;
            let (mut summing, mut combining) = (Arguments::new(), Arguments::new());
            self.pass_levels(summing.scratch(features).int(count))?.scratch(&self.dx).scratch(&self.dy);
            summing.int(is_upright.into()).scratch(&cells);
            combining.scratch(&cells).int(count).output(&result).int(width);
            if let Some(akaze) = binary {
                let key = ("AKAZE bits", akaze.descriptor_type as i32, akaze.bits, akaze.channels);
                combining.table(context.table_for(key, || compared_values(akaze))?);
                launch("binary_cells", summing.scratch(&self.images).int((akaze.bits == 0).into()), cells.total())?;
                launch("compare_cells", &combining, result.total())?;
            } else {
                launch("float_cells", summing.int(width), count * 16)?;
                launch("normalise_cells", &combining, count)?;
            }
        }
        *descriptors = result;
        Ok(())
    }
}

/// The two values that each bit compares, in whole bytes. Each kind of descriptor has an order of its own in OpenCV.
fn compared_values(akaze: &Akaze) -> Vec<[u8; 2]> {
    let is_by_channel = akaze.bits == 0 && akaze.descriptor_type == AkazeDescriptor::Mldb;
    let channels: &[u8] = match akaze.channels {
        1 => &[BRIGHTNESS],
        2 => &[BRIGHTNESS, STEEPNESS],
        _ if is_by_channel => &[BRIGHTNESS, ACROSS, ALONG],
        _ => &[BRIGHTNESS, ALONG, ACROSS],
    };
    let pairs_in = |(side, first): (u8, u8)| {
        let cell = move |at: u8| first + if akaze.bits == 0 { at } else { at % side * side + at / side };
        (0..side * side).flat_map(move |one| (one + 1..side * side).map(move |other| [cell(one), cell(other)]))
    };
    let values = |pair: [u8; 2], channel: u8| pair.map(|cell| 4 * cell + channel);
    let mut bits: Vec<[u8; 2]> = if is_by_channel {
        let runs = GRIDS.into_iter().flat_map(|grid| channels.iter().map(move |&channel| (grid, channel)));
        runs.flat_map(|(grid, channel)| pairs_in(grid).map(move |pair| values(pair, channel))).collect()
    } else {
        let pairs: Vec<[u8; 2]> = GRIDS.into_iter().flat_map(pairs_in).collect();
        let pairs = if akaze.bits == 0 { pairs } else { shuffled(pairs) };
        pairs.into_iter().flat_map(|pair| channels.iter().map(move |&channel| values(pair, channel))).collect()
    };
    if akaze.bits > 0 {
        bits.truncate(akaze.bits as usize);
    }
    bits.resize(bits.len().next_multiple_of(8), [0, 0]);
    bits
}

/// The order in which a short descriptor takes pairs: the six of the coarsest grid, then drawn ones.
fn shuffled(mut pairs: Vec<[u8; 2]>) -> Vec<[u8; 2]> {
    let mut draws = Draws(1024);
    let take = |turn: usize| {
        let drawn = draws.below(pairs.len());
        pairs.swap_remove(if turn < 6 { turn } else { drawn })
    };
    (0..CELL_PAIRS as usize).map(take).collect()
}
