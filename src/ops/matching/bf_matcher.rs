use clvision_macros::{class, operator};

use super::metric::{Metric, check_comparable, check_descriptors, check_mask, check_norm};
use super::search::{Key, Search, download_keys};
use crate::engine::copy::duplicate;
use crate::error::require;
use crate::ops::NormType;
use crate::ops::check;
use crate::{DMatch, Mat, Result};

#[derive(Debug)]
pub struct BfMatcher {
    norm: NormType,
    cross_check: bool,
    sets: Vec<Mat>,
}

/// Makes a matcher with no train sets.
///
/// `normType` is NORM_L1, NORM_L2 or NORM_L2SQR, or for bytes also NORM_HAMMING or NORM_HAMMING2. With `crossCheck`,
/// `match` and `knnMatch` keep a pair only if each is the other's nearest.
#[operator(name = "BFMatcher", constructor, default(norm_type = NORM_L2, cross_check = false))]
pub fn bf_matcher_new(norm_type: NormType, cross_check: bool) -> Result<BfMatcher> {
    check_norm(norm_type)?;
    Ok(BfMatcher { norm: norm_type, cross_check, sets: Vec::new() })
}

/// Makes a `BFMatcher`, as its constructor does.
#[operator(name = "BFMatcher_create", default(norm_type = NORM_L2, cross_check = false))]
pub fn bf_matcher_create(norm_type: NormType, cross_check: bool) -> Result<BfMatcher> {
    bf_matcher_new(norm_type, cross_check)
}

/// Matches descriptors by comparing every pair, in at most 256 MB of scratch memory for 100,000 by 100,000.
///
/// Descriptors are the rows of CV_8UC1 or CV_32FC1 matrices of one type and width: for the L2 norms, at most 32,768
/// bytes. A mask is CV_8UC1, with a row for each query and a column for each train descriptor; 0 forbids the pair.
/// Matches are listed nearest first, and at equal distances by train set and row. A distance that is NaN or infinite
/// never matches. Each call waits for the device.
#[class(name = "BFMatcher")]
impl BfMatcher {
    /// Finds the nearest train descriptor of each query. A query that has none is left out.
    #[operator(name = "match", default(mask = None))]
    pub fn match_given(
        &self,
        query_descriptors: Option<&Mat>,
        train_descriptors: &Mat,
        matches: &mut Vec<DMatch>,
        mask: Option<&Mat>,
    ) -> Result<()> {
        *matches = self.find(query_descriptors, Train::Given(train_descriptors, mask), Wanted::Nearest(1))?.all;
        Ok(())
    }

    /// Finds each query's nearest descriptor in the added sets. `masks` is empty or has one for each set.
    #[operator(name = "match", default(masks = None))]
    pub fn match_added(&self, query_descriptors: Option<&Mat>, matches: &mut Vec<DMatch>, masks: &[Mat]) -> Result<()> {
        *matches = self.find(query_descriptors, Train::Added(masks), Wanted::Nearest(1))?.all;
        Ok(())
    }

    /// Lists the `k` nearest train descriptors of each query, or all if there are fewer.
    ///
    /// `compactResult` leaves out the empty lists. With `crossCheck`, `k` must be 1.
    #[operator(default(mask = None, compact_result = false))]
    pub fn knn_match(
        &self,
        query_descriptors: Option<&Mat>,
        train_descriptors: &Mat,
        matches: &mut Vec<Vec<DMatch>>,
        k: i32,
        mask: Option<&Mat>,
        compact_result: bool,
    ) -> Result<()> {
        let train = Train::Given(train_descriptors, mask);
        *matches = self.find(query_descriptors, train, Wanted::Nearest(k))?.by_query(compact_result);
        Ok(())
    }

    /// Lists each query's `k` nearest descriptors in the added sets.
    #[operator(name = "knnMatch", default(masks = None, compact_result = false))]
    pub fn knn_match_added(
        &self,
        query_descriptors: Option<&Mat>,
        matches: &mut Vec<Vec<DMatch>>,
        k: i32,
        masks: &[Mat],
        compact_result: bool,
    ) -> Result<()> {
        *matches = self.find(query_descriptors, Train::Added(masks), Wanted::Nearest(k))?.by_query(compact_result);
        Ok(())
    }

    /// Lists the train descriptors that are at most `maxDistance` from each query.
    ///
    /// As in OpenCV, `compactResult` moves the empty lists to the end, and `crossCheck` has no effect.
    #[operator(default(mask = None, compact_result = false))]
    pub fn radius_match(
        &self,
        query_descriptors: Option<&Mat>,
        train_descriptors: &Mat,
        matches: &mut Vec<Vec<DMatch>>,
        max_distance: f32,
        mask: Option<&Mat>,
        compact_result: bool,
    ) -> Result<()> {
        let train = Train::Given(train_descriptors, mask);
        *matches = self.find(query_descriptors, train, Wanted::Within(max_distance))?.by_every_query(compact_result);
        Ok(())
    }

    /// Lists the descriptors of the added sets that are at most `maxDistance` from each query.
    #[operator(name = "radiusMatch", default(masks = None, compact_result = false))]
    pub fn radius_match_added(
        &self,
        query_descriptors: Option<&Mat>,
        matches: &mut Vec<Vec<DMatch>>,
        max_distance: f32,
        masks: &[Mat],
        compact_result: bool,
    ) -> Result<()> {
        let wanted = Wanted::Within(max_distance);
        *matches = self.find(query_descriptors, Train::Added(masks), wanted)?.by_every_query(compact_result);
        Ok(())
    }

    /// Adds train sets, whose places are the matches' `imgIdx`. A matrix on the device is shared, not copied.
    #[operator]
    pub fn add(&mut self, descriptors: &[Mat]) -> Result<()> {
        let filled = self.sets.iter().chain(descriptors).find(|set| !set.is_empty());
        for (set, first) in descriptors.iter().filter(|set| !set.is_empty()).zip(filled.into_iter().cycle()) {
            check_descriptors(("a set of descriptors", set))?;
            check_comparable(("the first set", first), ("a set of descriptors", set))?;
        }
        self.sets.extend_from_slice(descriptors);
        Ok(())
    }

    /// The added sets.
    #[operator]
    pub fn get_train_descriptors(&self, descriptors: &mut Vec<Mat>) -> Result<()> {
        descriptors.clone_from(&self.sets);
        Ok(())
    }

    /// Forgets the added sets.
    #[operator]
    pub fn clear(&mut self) -> Result<()> {
        self.sets.clear();
        Ok(())
    }

    /// Whether no set has been added.
    #[operator]
    pub fn empty(&self) -> Result<bool> {
        Ok(self.sets.is_empty())
    }

    /// Always true.
    #[operator]
    pub fn is_mask_supported(&self) -> Result<bool> {
        Ok(true)
    }

    /// Does nothing, since this matcher builds no index.
    #[operator]
    pub fn train(&self) -> Result<()> {
        Ok(())
    }

    /// A matcher with the same settings and, unless `emptyTrainData`, copies of the added sets.
    #[operator(name = "clone", default(empty_train_data = false))]
    pub fn duplicate(&self, empty_train_data: bool) -> Result<BfMatcher> {
        let copy = |set: &Mat| if set.is_empty() { Ok(set.clone()) } else { duplicate(set) };
        let sets = self.sets.iter().filter(|_| !empty_train_data).map(copy).collect::<Result<_>>()?;
        Ok(Self { sets, ..*self })
    }

    fn find(&self, query: Option<&Mat>, train: Train, wanted: Wanted) -> Result<Matches> {
        match wanted {
            Wanted::Nearest(k) => {
                check::positive("k", k)?;
                require!(k == 1 || !self.cross_check, "k is {k}; with crossCheck it must be 1");
            }
            Wanted::Within(radius) => {
                check::not_negative("maxDistance", radius)?;
            }
        }
        let mut matches = Matches::default();
        let Some(query) = query.filter(|query| !query.is_empty()) else { return Ok(matches) };
        let metric = Metric::new(self.norm, ("queryDescriptors", query), None)?;
        let sets = self.checked_sets(query, train)?;
        if sets.iter().all(|(set, _)| set.is_empty()) {
            matches.ends = vec![0; if sets.is_empty() { 0 } else { query.rows() }];
            return Ok(matches);
        }
        let mut starts = vec![0];
        sets.iter().for_each(|(set, _)| starts.push(starts[starts.len() - 1] + (set.total() / query.cols()) as u32));
        let search = Search::new(metric, query, &sets)?;
        let take = |keys: &[Key]| matches.add_query(keys, metric, &starts);
        match wanted {
            Wanted::Within(radius) => search.within(radius, take)?,
            Wanted::Nearest(k) => {
                let keys = if self.cross_check { search.mutual()? } else { search.nearest(k as usize)? };
                download_keys(&keys)?.chunks(keys.cols()).for_each(take);
            }
        }
        Ok(matches)
    }

    /// Each train set with its mask.
    fn checked_sets<'a>(&'a self, query: &Mat, train: Train<'a>) -> Result<Vec<(&'a Mat, Option<&'a Mat>)>> {
        let checked = |[name, mask_name]: [&'static str; 2], set: &'a Mat, mask: Option<&'a Mat>| {
            if set.is_empty() {
                return Ok((set, None));
            }
            check_comparable(("queryDescriptors", query), (name, set))?;
            Ok((set, mask.map_or(Ok(None), |mask| check_mask((mask_name, mask), query, set))?))
        };
        match train {
            Train::Given(set, mask) => Ok(vec![checked(["trainDescriptors", "mask"], set, mask)?]),
            Train::Added(masks) => {
                let (given, count) = (masks.len(), self.sets.len());
                require!(
                    given == 0 || given == count,
                    "masks has {given} matrices; it must have 0 or {count}, one for each set"
                );
                let names = ["an added set", "one of masks"];
                self.sets.iter().enumerate().map(|(place, set)| checked(names, set, masks.get(place))).collect()
            }
        }
    }
}

#[derive(Clone, Copy)]
enum Train<'a> {
    /// One set and its mask.
    Given(&'a Mat, Option<&'a Mat>),
    /// The masks of the added sets.
    Added(&'a [Mat]),
}

#[derive(Clone, Copy)]
enum Wanted {
    Nearest(i32),
    Within(f32),
}

#[derive(Default)]
struct Matches {
    all: Vec<DMatch>,
    /// Where those of each query end.
    ends: Vec<usize>,
}

impl Matches {
    /// `starts` has the number of each set's first descriptor among all.
    fn add_query(&mut self, keys: &[Key], metric: Metric, starts: &[u32]) {
        let query_idx = self.ends.len() as i32;
        self.all.extend(keys.iter().take_while(|[index, _]| *index != u32::MAX).map(|&[index, rank]| {
            let set = starts.partition_point(|&start| start <= index) - 1;
            let (train_idx, img_idx) = ((index - starts[set]) as i32, set as i32);
            DMatch { query_idx, train_idx, img_idx, distance: metric.distance_of(rank) }
        }));
        self.ends.push(self.all.len());
    }

    fn by_query(&self, is_compact: bool) -> Vec<Vec<DMatch>> {
        let lists = [0].iter().chain(&self.ends).zip(&self.ends).map(|(&start, &end)| &self.all[start..end]);
        lists.filter(|list| !(is_compact && list.is_empty())).map(<[_]>::to_vec).collect()
    }

    fn by_every_query(&self, are_empty_last: bool) -> Vec<Vec<DMatch>> {
        let mut lists = self.by_query(are_empty_last);
        lists.resize(self.ends.len(), Vec::new());
        lists
    }
}
