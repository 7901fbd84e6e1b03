//! A model as `evaluate.cl` reads it.
//!
//! Leaves are 64-bit fixed-point numbers. Their sums are then exact, as OpenCV's doubles are, on any device and in any
//! order.

use std::sync::atomic::{AtomicU64, Ordering};

use super::model::{Area, Branch, Feature, Model, Split, Stage};
use crate::Result;
use crate::runtime::{Arguments, Context};

pub struct Cascade {
    pub model: Model,
    pub has_tilted: bool,
    /// Names its tables in a context's cache.
    identity: u64,
    /// For each stage, the integer that stands for 1.
    units: Vec<f64>,
}

/// Where the integrals are, in one matrix: each plane starts `plane_cols` right of the one before.
#[derive(Clone, Copy, Hash)]
pub struct Integrals {
    pub pitch: i32,
    pub plane_cols: i32,
}

pub const SQUARES_PLANE: i32 = 1;
pub const TILTED_PLANE: i32 = 2;

impl Cascade {
    pub fn new(model: Model) -> Self {
        static MADE: AtomicU64 = AtomicU64::new(0);
        let unit = |stage: &Stage| {
            let bound: f64 = splits_of(&model, stage).iter().flat_map(|split| leaves(split).map(f64::abs)).sum();
            2f64.powi(61 - bound.max(f32::MIN_POSITIVE.into()).log2().ceil() as i32)
        };
        Self {
            has_tilted: model.splits.iter().any(|split| matches!(split.feature, Feature::Haar { is_tilted: true, .. })),
            identity: MADE.fetch_add(1, Ordering::Relaxed),
            units: model.stages.iter().map(unit).collect(),
            model,
        }
    }

    /// The value of a sum of the last stage's leaves.
    pub fn weight(&self, sum: i64) -> f64 {
        sum as f64 / self.units[self.units.len() - 1]
    }

    /// The parameters `MODEL`.
    pub fn arguments(&self, context: &Context, integrals: Integrals) -> Result<Arguments> {
        let Model { window: [width, height], stages, splits, .. } = &self.model;
        let mut arguments = Arguments::new();
        arguments.table(context.table_for(("cascade", self.identity, integrals), || self.table(integrals))?);
        arguments.int(splits.len()).int(stages.len()).value(integrals.pitch);
        let ([corner, across, down], area) =
            (offsets([1, 1, width - 2, height - 2], false, integrals), (width - 2) * (height - 2));
        arguments.value([corner, across, down, area]).value(SQUARES_PLANE * integrals.plane_cols);
        // OpenCV takes a window only if its area times its norm is below 0.1, which is a deviation over 10.
        let near = (0.1 / f64::from(area)) as f32;
        arguments.value(if f64::from(area) * f64::from(near) < 0.1 { near.next_up() } else { near });
        Ok(arguments)
    }

    /// The `split_t`s, the `stage_t`s, and then where each tree starts and the last one ends.
    fn table(&self, integrals: Integrals) -> Vec<i32> {
        let (model, mut table) = (&self.model, Vec::new());
        let halves = |value: f64| [value as i64 as i32, (value as i64 >> 32) as i32];
        let stages = || model.stages.iter().zip(&self.units);
        for (stage, unit) in stages() {
            for split in splits_of(model, stage) {
                table.extend(test_words(split, integrals));
                let [left, right] = split.branches.map(|to| if let Branch::Split(next) = to { next as i32 } else { 0 });
                table.extend([split.threshold.to_bits() as i32, left, right, 0]);
                table.extend(leaves(split).iter().flat_map(|leaf| halves(leaf * unit)));
            }
        }
        for (stage, unit) in stages() {
            table.extend([stage.trees.start as i32, stage.trees.end as i32]);
            table.extend(halves((f64::from(stage.threshold) * unit).ceil()));
        }
        table.extend(model.trees.iter().map(|tree| tree.start).chain([model.splits.len()]).map(|at| at as i32));
        table
    }
}

fn splits_of<'a>(model: &'a Model, stage: &Stage) -> &'a [Split] {
    &model.splits[model.trees[stage.trees.start].start..model.trees[stage.trees.end - 1].end]
}

/// What each branch adds to the stage's sum.
fn leaves(split: &Split) -> [f64; 2] {
    split.branches.map(|branch| if let Branch::Leaf(value) = branch { value.into() } else { 0.0 })
}

/// A rectangle's first corner in the integrals, and the steps along its two sides.
fn offsets([x, y, width, height]: Area, is_tilted: bool, Integrals { pitch, plane_cols }: Integrals) -> [i32; 3] {
    match is_tilted {
        true => [y * pitch + x + TILTED_PLANE * plane_cols, width * (pitch + 1), height * (pitch - 1)],
        false => [y * pitch + x, width, height * pitch],
    }
}

fn test_words(split: &Split, integrals: Integrals) -> [i32; 12] {
    let mut words = [0; 12];
    match split.feature {
        Feature::Haar { rectangles, is_tilted } => {
            for (words, (area, weight)) in words.chunks_mut(4).zip(rectangles) {
                words[..3].copy_from_slice(&offsets(area, is_tilted, integrals));
                words[3] = weight.to_bits() as i32;
            }
        }
        Feature::Lbp(cell) => {
            words[..3].copy_from_slice(&offsets(cell, false, integrals));
            words[4..].copy_from_slice(&split.subset.map(|word| word as i32));
        }
    }
    words
}
