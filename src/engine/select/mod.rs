//! Lists that are complete, ordered and the same on every run: compaction, sorting and top-k.
//!
//! `Marks` lists the chosen places of a grid in row order, and `sort` orders keys or keeps the least of them. For a cut
//! that keeps ties, a kernel calls `top_cut` of `engine/select/rank.cl`.

mod compact;
mod sort;

pub(crate) use compact::{Marks, padded_image};
pub(crate) use sort::{key_list, sort};
