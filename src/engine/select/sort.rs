//! Sorting and top-k of distinct 64-bit keys. A key holds its record's index in its low bits.

use crate::engine::grid::{groups_of, items_near};
use crate::runtime::{Arguments, Context, DeviceClass, Source, Tunable, source};
use crate::{Depth, Mat, Result, Type};

static SORT: Source = source!("engine/select/sort.cl");

/// GPU: the keys that a group sorts, a power of two, and the runs that one launch merges.
static BLOCK: Tunable = Tunable::new("sort.block", 512);
static FAN_IN: Tunable = Tunable::new("sort.fan_in", 32);
/// GPU: the keys that a group places in a merge.
static MERGED_KEYS: Tunable = Tunable::new("sort.merged_keys", 16);
/// A power of four.
const CPU_BLOCK: usize = 4096;

/// Room for `count` keys.
pub(crate) fn key_list(context: &Context, count: usize) -> Result<Mat> {
    Mat::allocate(context, &[count, 1], Type::of(Depth::S32, 2)?)
}

/// Returns a list that starts with the `limit` least keys in rising order, or all if there are fewer. `limit` is at
/// least 1, and `keys` is from `key_list`.
pub(crate) fn sort(mut keys: Mat, limit: usize) -> Result<Mat> {
    let (context, count) = (&keys.context()?.clone(), keys.rows());
    let is_gpu = context.class() == DeviceClass::Gpu;
    let (block, fan_in) = if is_gpu { (BLOCK.get(), FAN_IN.get()) } else { (CPU_BLOCK, 2) };
    let variant = [("BLOCK", block), ("FAN_IN", fan_in), ("MERGED_KEYS", MERGED_KEYS.get())];
    let kernel = |entry| context.builtin(&SORT, entry, &variant);
    let arguments = |keys: &Mat, spare: &Mat| {
        let mut arguments = Arguments::new();
        arguments.scratch(keys).scratch(spare).int(count).int(limit.min(count));
        arguments
    };
    let (sort_blocks, mut spare) = (kernel("sort_blocks")?, key_list(context, count)?);
    let grid = groups_of(items_near(context, &sort_blocks, block / 2), count.div_ceil(block));
    sort_blocks.launch(context, &arguments(&keys, &spare), grid)?;
    let mut run = block;
    while run < count {
        let merge_runs = kernel("merge_runs")?;
        let (items, group) =
            if is_gpu { (count, [MERGED_KEYS.get(), fan_in]) } else { (count.div_ceil(2 * run), [1, 1]) };
        merge_runs.launch(context, arguments(&keys, &spare).int(run), merge_runs.grid([items, 1], group))?;
        (keys, spare, run) = (spare, keys, run * fan_in);
    }
    Ok(keys)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_least_keys_come_first_in_order() {
        let context = Context::current().unwrap();
        for (count, limit) in [(1, 1), (2, 9), (1025, 1025), (4097, 3), (70_001, 5000), (70_001, usize::MAX)] {
            let mut keys: Vec<u64> = (0..count).map(|index: u64| index.wrapping_mul(0x9e37_79b9_7f4a_7c15)).collect();
            let list = key_list(&context, keys.len()).unwrap();
            list.upload(&keys, 0).unwrap();
            let mut sorted = vec![0u64; keys.len()];
            sort(list, limit).unwrap().download(&mut sorted, 0).unwrap();
            keys.sort_unstable();
            keys.truncate(limit);
            assert!(sorted.starts_with(&keys), "{limit} of {count}");
        }
    }
}
