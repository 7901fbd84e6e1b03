//! The list of the windows that a launch accepts. `hits.cl` is the kernels' side.

use crate::ops::set_to;
use crate::runtime::{Arguments, Context};
use crate::{Depth, Mat, Range, Result, Scalar, Type};

/// A window that a detector accepts.
pub struct Hit {
    pub part: usize,
    /// The window's column and row among those of its part.
    pub window: [usize; 2],
    pub score_bits: i64,
}

/// Gives `search` the arguments `HITS`, and returns what it finds, by part, row and column. If they overflow the list,
/// the search runs once more with room for all.
pub fn collect_hits(context: &Context, search: impl Fn(&Arguments) -> Result<()>) -> Result<Vec<Hit>> {
    const FIELDS: usize = 5;
    /// So many come back with the count.
    const FIRST_READ: usize = 1023;
    let mut capacity = 1 << 15;
    loop {
        let list = Mat::allocate(context, &[1 + capacity, FIELDS], Type::single(Depth::S32))?;
        let rows = |count: usize| list.view(&[Range::of(0..1 + count), Range::ALL]);
        set_to(&mut rows(0)?, Scalar::default(), None)?;
        search(Arguments::new().scratch(&list).int(capacity))?;
        let mut words = rows(FIRST_READ)?.to_vec::<u32>()?;
        let count = words[0] as usize;
        if count > capacity {
            capacity = count;
            continue;
        }
        if count > FIRST_READ {
            words = rows(count)?.to_vec()?;
        }
        let hit = |&[part, x, y, low, high]: &[u32; FIELDS]| Hit {
            part: part as usize,
            window: [x as usize, y as usize],
            score_bits: i64::from(high as i32) << 32 | i64::from(low),
        };
        let mut hits: Vec<Hit> = words.as_chunks().0[1..=count].iter().map(hit).collect();
        hits.sort_unstable_by_key(|hit| (hit.part, hit.window[1], hit.window[0]));
        return Ok(hits);
    }
}
