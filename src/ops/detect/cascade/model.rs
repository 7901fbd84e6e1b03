//! A trained cascade, read from either of OpenCV's formats and checked so that a kernel can trust it.

use std::ops::Range;

use crate::ops::detect::storage::{Node, Parsed};

/// Keeps a window's sum of squares within 32 bits.
const MAX_WINDOW_SIDE: i32 = 256;
const MAX_RECTANGLES: usize = 3;
const SUBSET_WORDS: usize = 8;
/// OpenCV lowers each stage's threshold by this.
const STAGE_MARGIN: f32 = 1e-5;

/// x, y, width and height, within the window.
pub type Area = [i32; 4];

#[derive(Clone, Copy)]
pub enum Feature {
    /// A weighted sum of rectangles; unused ones weigh 0.
    Haar { rectangles: [(Area, f32); MAX_RECTANGLES], is_tilted: bool },
    /// The top-left one of 3x3 cells.
    Lbp(Area),
}

#[derive(Clone, Copy)]
pub enum Branch {
    Leaf(f32),
    /// A later split of the same tree, counted from its root.
    Split(usize),
}

pub struct Split {
    pub feature: Feature,
    /// A Haar feature goes left below this.
    pub threshold: f32,
    /// An LBP code goes left if its bit is set.
    pub subset: [u32; SUBSET_WORDS],
    pub branches: [Branch; 2],
}

pub struct Stage {
    pub trees: Range<usize>,
    pub threshold: f32,
}

#[derive(Default)]
pub struct Model {
    pub window: [i32; 2],
    pub is_lbp: bool,
    pub stages: Vec<Stage>,
    /// Each tree's splits.
    pub trees: Vec<Range<usize>>,
    pub splits: Vec<Split>,
}

impl Model {
    pub fn read(file: &Node) -> Parsed<Self> {
        let (cascade, mut model) = (file.first_object()?, Self::default());
        let stages = cascade.find("stages")?.ok_or_else(|| cascade.fault("has no \"stages\", so it is no cascade"))?;
        // The variance is taken inside a rim of one pixel.
        let sides = 3..=MAX_WINDOW_SIDE;
        if let Some(size) = cascade.find("size")? {
            model.window = size.integers(sides)?;
            model.read_stages(stages, ["trees", "stage_threshold"], Self::read_old_tree)?;
            return Ok(model);
        }
        cascade.get("stageType")?.choice(&["BOOST"])?;
        model.is_lbp = cascade.get("featureType")?.choice(&["HAAR", "LBP"])? == 1;
        model.window = [cascade.get("width")?.integer(sides.clone())?, cascade.get("height")?.integer(sides)?];
        let features = cascade.get("features")?.items()?.iter().map(|feature| model.read_feature(feature));
        let features = features.collect::<Parsed<Vec<_>>>()?;
        let read_tree = |model: &mut Self, tree: &Node| model.read_tree(tree, &features);
        model.read_stages(stages, ["weakClassifiers", "stageThreshold"], read_tree)?;
        Ok(model)
    }

    fn read_stages(
        &mut self,
        stages: &Node,
        [trees_key, threshold_key]: [&str; 2],
        read_tree: impl Fn(&mut Self, &Node) -> Parsed<()>,
    ) -> Parsed<()> {
        for stage in stages.items()? {
            let first_tree = self.trees.len();
            for tree in stage.get(trees_key)?.items()? {
                let root = self.splits.len();
                read_tree(self, tree)?;
                self.trees.push(root..self.splits.len());
            }
            let threshold = stage.get(threshold_key)?.number()? as f32 - STAGE_MARGIN;
            self.stages.push(Stage { trees: first_tree..self.trees.len(), threshold });
        }
        Ok(())
    }

    fn read_feature(&self, feature: &Node) -> Parsed<Feature> {
        if self.is_lbp {
            let cell = feature.get("rect")?;
            return self.checked_area(cell, cell.array()?, |[x, y, w, h]| [x, x + 3 * w, y + 3 * h]).map(Feature::Lbp);
        }
        let (list, is_tilted) = (feature.get("rects")?, feature.find("tilted")?.map_or(Ok(false), Node::flag)?);
        let (items, mut rectangles) = (list.items()?, [([0; 4], 0.0); MAX_RECTANGLES]);
        if items.len() > MAX_RECTANGLES {
            return Err(list.fault(format_args!("has {} rectangles; it may have {MAX_RECTANGLES}", items.len())));
        }
        let reach = |[x, y, w, h]: Area| if is_tilted { [x - h, x + w, y + w + h] } else { [x, x + w, y + h] };
        for (rectangle, item) in rectangles.iter_mut().zip(items) {
            let [area @ .., weight] = item.array::<5>()?;
            *rectangle = (self.checked_area(item, area, reach)?, weight as f32);
        }
        Ok(Feature::Haar { rectangles, is_tilted })
    }

    /// `reach` gives the left, right and bottom edges of what the feature reads.
    fn checked_area(&self, node: &Node, numbers: [f64; 4], reach: impl Fn(Area) -> [i32; 3]) -> Parsed<Area> {
        for (what, value) in ["x", "y", "width", "height"].into_iter().zip(numbers) {
            node.whole(what, value, 0..=MAX_WINDOW_SIDE.into())?;
        }
        let (area, [width, height]) = (numbers.map(|value| value as i32), self.window);
        let [left, right, bottom] = reach(area);
        if left < 0 || right > width || bottom > height {
            return Err(
                node.fault(format_args!("has the rectangle {area:?}, which leaves the {width}x{height} window"))
            );
        }
        Ok(area)
    }

    /// Each split is its two branches, its feature's index, and its threshold or subset. Branches below 1 are leaves.
    fn read_tree(&mut self, tree: &Node, features: &[Feature]) -> Parsed<()> {
        let (list, leaf_list) = (tree.get("internalNodes")?, tree.get("leafValues")?);
        let (numbers, leaves) = (list.numbers()?, leaf_list.numbers()?);
        let length = if self.is_lbp { 3 + SUBSET_WORDS } else { 4 };
        let count = numbers.len() / length;
        if count == 0 || !numbers.len().is_multiple_of(length) {
            return Err(list.fault(format_args!("has {} numbers; it must have {length} for each node", numbers.len())));
        }
        if leaves.len() != count + 1 {
            return Err(leaf_list.fault(format_args!("has {} numbers; it must have {}", leaves.len(), count + 1)));
        }
        for (index, numbers) in numbers.chunks(length).enumerate() {
            let branch = |value: f64| match value > 0.0 {
                true => later_split(list, value, index, count),
                false => Ok(Branch::Leaf(leaves[-list.whole("leaf", value, -(count as i64)..=0)? as usize] as f32)),
            };
            let feature = features[list.whole("feature index", numbers[2], 0..=features.len() as i64 - 1)? as usize];
            let mut subset = [0; SUBSET_WORDS];
            for (word, &value) in subset.iter_mut().zip(&numbers[3..]).filter(|_| self.is_lbp) {
                *word = list.whole("subset word", value, i32::MIN.into()..=u32::MAX.into())? as u32;
            }
            let branches = [branch(numbers[0])?, branch(numbers[1])?];
            self.splits.push(Split { feature, threshold: numbers[3] as f32, subset, branches });
        }
        Ok(())
    }

    fn read_old_tree(&mut self, tree: &Node) -> Parsed<()> {
        let splits = tree.items()?;
        for (index, split) in splits.iter().enumerate() {
            let branch = |leaf_key: &str, split_key: &str| match split.find(split_key)? {
                Some(next) => later_split(next, next.number()?, index, splits.len()),
                None => Ok(Branch::Leaf(split.get(leaf_key)?.number()? as f32)),
            };
            self.splits.push(Split {
                feature: self.read_feature(split.get("feature")?)?,
                threshold: split.get("threshold")?.number()? as f32,
                subset: [0; SUBSET_WORDS],
                branches: [branch("left_val", "left_node")?, branch("right_val", "right_node")?],
            });
        }
        Ok(())
    }
}

/// Branches only lead onward, so every walk ends.
fn later_split(node: &Node, value: f64, index: usize, count: usize) -> Parsed<Branch> {
    if value.fract() == 0.0 && value > index as f64 && value < count as f64 {
        return Ok(Branch::Split(value as usize));
    }
    Err(node
        .fault(format_args!("leads from node {index} to node {value}; it must be a later one of the tree's {count}")))
}
