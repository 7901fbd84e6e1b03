use clvision_macros::operator;

use super::operands::widest_float;
use crate::engine::numeric::Numeric;
use crate::engine::pointwise::Map;
use crate::error::require;
use crate::mat::MAX_CHANNELS;
use crate::runtime::{Source, source};
use crate::{Depth, Mat, Matrix, Result, Scalar, Type};

static TRANSFORM: Source = source!("ops/arithmetic/work.cl", "ops/arithmetic/transform.cl");

/// Multiplies each pixel, as a column of channels, by a matrix: `dst = saturate(m * src)`. Takes every depth.
///
/// `m` has a row for each channel of `dst`, and a column for each channel of `src`. One more column is added as a
/// shift.
#[operator]
pub fn transform(src: &Mat, dst: &mut Mat, m: &Matrix) -> Result<()> {
    let channels = src.channels();
    require!(
        m.element.channels() == 1
            && (1..=MAX_CHANNELS).contains(&m.rows)
            && (channels..=channels + 1).contains(&m.cols),
        "m is {}x{} {}; for {src} it must have 1 channel, 1 to {MAX_CHANNELS} rows, and {channels} or {} columns",
        m.cols,
        m.rows,
        m.element,
        channels + 1
    );
    let entry = |row: usize, col: usize| if row < m.rows && col < m.cols { m.values[row * m.cols + col] } else { 0.0 };
    let work = if src.depth() == Depth::S32 { widest_float(src) } else { Numeric::float_for(&[src.depth()]) };
    let is_small = channels.max(m.rows) <= 4 || src.is_empty();
    let table;
    let mut map = Map::new(&TRANSFORM, if is_small { "transform" } else { "transform_by_table" }, work);
    map.define("SRC_CHANNELS", channels as i32).define("DST_CHANNELS", m.rows as i32).input(src);
    if is_small {
        for col in [0, 1, 2, 3, channels] {
            map.operand(Scalar { val: std::array::from_fn(|row| entry(row, col)) }.into());
        }
    } else {
        let entries = (0..m.rows).flat_map(|row| (0..=channels).map(move |col| entry(row, col)));
        table = src.context()?.table(&work.encode(entries))?;
        map.cached_table(work, &table);
    }
    map.write_pixels(&mut [(dst, Type::of(src.depth(), m.rows)?)])
}
