//! Finds the train descriptors near each query.
//!
//! The nearest one or two are kept in registers as the distances are made. For more, and within a radius, the distances
//! of a band of queries are stored, and a group picks from each row.

use std::ops::Range;
use std::sync::Arc;

use super::metric::{Metric, as_words, part};
use crate::engine::grid::{group_items, groups_of};
use crate::engine::pairs::{Lines, Tile};
use crate::engine::scan::scan_down;
use crate::error::require;
use crate::runtime::{Arguments, Context, DeviceClass, Kernel, Source, Tunable, source};
use crate::{Depth, Mat, Result, Type};

static NEAREST_TWO: Source = source!(
    "engine/group.cl",
    "engine/pairs/lines.cl",
    "ops/matching/distance.cl",
    "engine/pairs/tile.cl",
    "ops/matching/key.cl",
    "ops/matching/nearest_two.cl"
);
static ALL_DISTANCES: Source = source!(
    "engine/pairs/lines.cl",
    "ops/matching/distance.cl",
    "engine/pairs/tile.cl",
    "ops/matching/all_distances.cl"
);
static MERGE: Source = source!("engine/group.cl", "ops/matching/key.cl", "ops/matching/merge.cl");
static SELECT: Source = source!("engine/group.cl", "ops/matching/key.cl", "ops/matching/select.cl");

static GROUPS_PER_UNIT: Tunable = Tunable::new("match.groups", 16);
/// A band's distances and lists. More than this is used only if one query needs it.
static BAND_BYTES: Tunable = Tunable::new("match.band_bytes", 160 << 20);
/// A row of more distances than this gets the largest group.
static LONG_ROW: Tunable = Tunable::new("match.long_row", 1 << 14);
const SHORT_ROW_ITEMS: usize = 64;
const MAX_SLICES: usize = 512;
const CPU_QUERIES: usize = 4096;
/// Kernels count to four times this in an `int`.
const MAX_TRAIN: usize = 1 << 28;

/// A train descriptor's number among those of all sets, or `u32::MAX` for no match, and the rank of its distance.
pub(super) type Key = [u32; 2];

struct TrainSet {
    words: Mat,
    mask: Option<Mat>,
    /// The numbers of its descriptors among all.
    indices: Range<usize>,
}

pub(super) struct Search {
    metric: Metric,
    query: Mat,
    sets: Vec<TrainSet>,
}

impl Search {
    /// There is a query, and at least one of the sets, each with its mask, is not empty.
    pub fn new(metric: Metric, query: &Mat, train: &[(&Mat, Option<&Mat>)]) -> Result<Self> {
        let (mut sets, mut end) = (Vec::new(), 0);
        for (set, mask) in train.iter().filter(|(set, _)| !set.is_empty()) {
            sets.push(TrainSet { words: as_words(set)?, mask: mask.cloned(), indices: end..end + set.rows() });
            end += set.rows();
        }
        require!(end <= MAX_TRAIN, "there are {end} train descriptors; there may be at most {MAX_TRAIN}");
        Ok(Self { metric, query: as_words(query)?, sets })
    }

    fn train_count(&self) -> usize {
        self.sets.last().map_or(0, |set| set.indices.end)
    }

    fn keys(&self, rows: usize, cols: usize) -> Result<Mat> {
        Mat::allocate(self.query.context()?, &[rows, cols], Type::of(Depth::S32, 2)?)
    }

    /// A row of keys for each query, nearest first: `k`, or as many as there are train descriptors.
    pub fn nearest(&self, k: usize) -> Result<Mat> {
        let k = k.min(self.train_count());
        let keys = self.keys(self.query.rows(), k)?;
        if k <= 2 {
            self.find_two(&self.query, &self.sets, false, &keys)?;
        } else {
            self.select_nearest(&keys)?;
        }
        Ok(keys)
    }

    /// The key of each query's nearest train descriptor, if that one's nearest query is this.
    pub fn mutual(&self) -> Result<Mat> {
        let (keys, back) = (self.nearest(1)?, self.keys(self.train_count(), 1)?);
        for set in &self.sets {
            let queries = TrainSet { words: self.query.clone(), mask: set.mask.clone(), indices: 0..self.query.rows() };
            self.find_two(&set.words, &[queries], true, &part(&back, set.indices.clone(), 0..1)?)?;
        }
        let mut arguments = Arguments::new();
        for_each_query("keep_mutual", &keys, arguments.scratch(&back).value(self.metric.none()))?;
        Ok(keys)
    }

    /// Fills the one or two columns of `keys`. If `is_reversed`, the masks have a column for each query.
    fn find_two(&self, query: &Mat, sets: &[TrainSet], is_reversed: bool, keys: &Mat) -> Result<()> {
        let context = query.context()?;
        let (tile, facts) = (self.metric.tile(context)?, context.device().facts());
        let lines = |set| [Lines::rows_of(set), Lines::rows_of(query)];
        let largest = sets.iter().map(|set| &set.words).max_by_key(|words| words.rows()).unwrap_or(query);
        let [across, down] = tile.counts(lines(largest));
        let groups = facts.compute_units * if context.class() == DeviceClass::Gpu { GROUPS_PER_UNIT.get() } else { 1 };
        let slices = down.div_ceil(down.div_ceil(groups.div_ceil(across).min(MAX_SLICES)));
        let found = Mat::allocate(context, &[slices * query.rows(), 1], Type::of(Depth::S32, 4)?)?;
        for set in sets {
            let (lines, mask) = (lines(&set.words), set.mask.as_ref());
            let (kernel, mut arguments) = self.prepare((&NEAREST_TWO, "nearest_two"), tile, lines, mask)?;
            arguments.value([across as i32, slices as i32]).scratch(&found).int(set.indices.start);
            kernel.launch(context, arguments.pair_mask(mask, is_reversed)?, tile.grid([across, slices], 1))?;
        }
        for_each_query("merge_slices", keys, Arguments::new().int(keys.cols()).scratch(&found).int(slices))
    }

    /// A kernel that measures distances, and the arguments that both such start with.
    fn prepare(
        &self,
        (source, entry): (&'static Source, &str),
        tile: Tile,
        [a, b]: [Lines; 2],
        mask: Option<&Mat>,
    ) -> Result<(Arc<Kernel>, Arguments)> {
        let pairs = tile.variant(self.metric.numeric(), [a, b]);
        let variant = (pairs, (self.metric, [("HAS_MASK", u8::from(mask.is_some()))]));
        let mut arguments = Arguments::new();
        arguments.lines(a).lines(b).int(a.length()).value(self.metric.none());
        Ok((self.query.context()?.builtin(source, entry, &variant)?, arguments))
    }

    /// Fills `dst` with the distances from the queries `rows` to all train descriptors.
    pub fn measure(&self, rows: Range<usize>, dst: &Mat) -> Result<()> {
        let (context, query) = (dst.context()?, part(&self.query, rows.clone(), 0..self.query.cols())?);
        let tile = self.metric.tile(context)?;
        for set in &self.sets {
            let lines = [Lines::rows_of(&query), Lines::rows_of(&set.words)];
            let mask = set.mask.as_ref().map(|mask| part(mask, rows.clone(), 0..mask.cols())).transpose()?;
            let (kernel, mut arguments) =
                self.prepare((&ALL_DISTANCES, "all_distances"), tile, lines, mask.as_ref())?;
            let tiles = tile.counts(lines);
            arguments.value(tiles.map(|count| count as i32)).output(&part(dst, 0..rows.len(), set.indices.clone())?);
            kernel.launch(context, arguments.pair_mask(mask.as_ref(), true)?, tile.grid(tiles, 1))?;
        }
        Ok(())
    }

    /// Gives `pick` each band of queries and the arguments `INPUT(band), int cols`. It may take `room` keys a query.
    fn each_band(&self, room: usize, mut pick: impl FnMut(Range<usize>, Arguments) -> Result<()>) -> Result<()> {
        let (queries, cols) = (self.query.rows(), self.train_count());
        let most_rows = (BAND_BYTES.get() / (size_of::<u32>() * cols + size_of::<Key>() * room)).max(1);
        let band_rows = queries.div_ceil(queries.div_ceil(most_rows));
        let band =
            Mat::allocate(self.query.context()?, &[band_rows, cols.next_multiple_of(4)], Type::single(Depth::S32))?;
        (0..queries).step_by(band_rows).try_for_each(|first| {
            let (rows, mut arguments) = (first..queries.min(first + band_rows), Arguments::new());
            self.measure(rows.clone(), &band)?;
            arguments.input(&band).int(cols);
            pick(rows, arguments)
        })
    }

    fn select_nearest(&self, keys: &Mat) -> Result<()> {
        let (picker, k) = (Picker::new(self, "select_nearest")?, keys.cols());
        let room = (4 * k).max(self.train_count() / 8).min(self.train_count());
        self.each_band(room, |rows, mut arguments| {
            let lists = self.keys(rows.len(), room)?;
            arguments.value(self.metric.none()).scratch(&lists).int(room);
            picker.launch(arguments.output(&part(keys, rows.clone(), 0..k)?).int(k), rows.len())
        })
    }

    /// Gives `take` each query's keys within `radius`, nearest first. Waits for the device to size each band's list.
    pub fn within(&self, radius: f32, mut take: impl FnMut(&[Key])) -> Result<()> {
        let context = self.query.context()?;
        let (counter, lister) = (Picker::new(self, "count_within")?, Picker::new(self, "list_within")?);
        self.each_band(self.train_count(), |rows, mut arguments| {
            let counts = Mat::allocate(context, &[rows.len(), 1], Type::single(Depth::S32))?;
            counter.launch(arguments.value(self.metric.rank_beyond(radius)).scratch(&counts), rows.len())?;
            scan_down(&counts)?;
            let ends = counts.to_vec::<u32>()?;
            let lists = self.keys(ends[rows.len() - 1] as usize, 1)?;
            if !lists.is_empty() {
                lister.launch(arguments.scratch(&lists), rows.len())?;
            }
            let (keys, mut start) = (download_keys(&lists)?, 0);
            for end in ends {
                take(&keys[std::mem::replace(&mut start, end as usize)..end as usize]);
            }
            Ok(())
        })
    }
}

pub(super) fn download_keys(keys: &Mat) -> Result<Vec<Key>> {
    let mut on_host = vec![Key::default(); keys.total()];
    keys.download(&mut on_host, 0)?;
    Ok(on_host)
}

/// Launches a kernel of `merge.cl` over the rows of `keys`.
fn for_each_query(entry: &str, keys: &Mat, others: &Arguments) -> Result<()> {
    let context = keys.context()?;
    let (span, group) = if context.class() == DeviceClass::Gpu { (1, 64) } else { (CPU_QUERIES, 1) };
    let (kernel, mut arguments) = (context.builtin(&MERGE, entry, &())?, Arguments::new());
    arguments.output(keys).int(keys.rows()).int(span).extend(others);
    kernel.launch(context, &arguments, kernel.grid([keys.rows().div_ceil(span), 1], [group, 1]))
}

/// A kernel of `select.cl`, with a group for each row of a band.
struct Picker<'a> {
    context: &'a Context,
    kernel: Arc<Kernel>,
    items: usize,
}

impl<'a> Picker<'a> {
    fn new(search: &'a Search, entry: &str) -> Result<Self> {
        let context = search.query.context()?;
        let kernel = context.builtin(&SELECT, entry, &())?;
        let is_long = search.train_count() > LONG_ROW.get();
        let items = group_items(context, &kernel).min(if is_long { usize::MAX } else { SHORT_ROW_ITEMS });
        Ok(Self { context, items, kernel })
    }

    fn launch(&self, arguments: &Arguments, rows: usize) -> Result<()> {
        self.kernel.launch(self.context, arguments, groups_of(self.items, rows))
    }
}
