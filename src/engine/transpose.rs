//! Turns rows into columns, for pixels of any type.

use super::copy::write_apart;
use super::grid::tiles_of;
use super::numeric::Numeric;
use super::strided::Traversal;
use crate::runtime::{Access, Arguments, Context, DeviceClass, Source, Tunable, source};
use crate::{Mat, Result};

static TRANSPOSE: Source = source!("common/words.cl", "engine/transpose.cl");

/// Wider pixels fill a memory transaction alone.
const MAX_TILED_BYTES: usize = 32;
static TILE_BYTES: Tunable = Tunable::new("transpose.tile_bytes", 13 << 10);
static TILE_ITEMS: Tunable = Tunable::new("transpose.group", 256);
/// CPU: the source pixels for one work-item.
static PATCH_COLUMNS: Tunable = Tunable::new("transpose.cpu_columns", 128);
static PATCH_ROWS: Tunable = Tunable::new("transpose.cpu_rows", 256);

/// A quarter turn is a transposition with the rows of one side in reverse.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Turn {
    None,
    Clockwise,
    Counterclockwise,
}

/// `dst` may overlap the 2-D image `src`.
pub(crate) fn transpose(src: &Mat, dst: &mut Mat, turn: Turn) -> Result<()> {
    let context = src.context()?;
    write_apart(
        dst,
        src,
        &[src.cols(), src.rows()],
        src.element(),
        |dst| Ok(dst.may_overlap(src)),
        |dst| {
            let from = if turn == Turn::Clockwise { Traversal::of(src).upward() } else { Traversal::of(src) };
            let to = if turn == Turn::Counterclockwise { Traversal::of(dst).upward() } else { Traversal::of(dst) };
            let mut arguments = Arguments::new();
            arguments.traversal(from, Access::Read)?.traversal(to, Access::ReadWrite)?.size_of(src);
            match context.class() {
                _ if src.element().bytes() > MAX_TILED_BYTES => to.fill(Some(from.transposed()), src.channels()),
                DeviceClass::Cpu => launch_patches(context, src, &mut arguments),
                DeviceClass::Gpu => launch_tiles(context, src, dst, &arguments),
            }
        },
    )
}

fn launch_patches(context: &Context, src: &Mat, arguments: &mut Arguments) -> Result<()> {
    let (pixel_bytes, patch) = (src.element().bytes(), [PATCH_COLUMNS.get(), PATCH_ROWS.get()]);
    let variant = ([("T", Numeric::bits(pixel_bytes))], [("PIXEL_BYTES", pixel_bytes)]);
    let kernel = context.builtin(&TRANSPOSE, "transpose", &variant)?;
    arguments.value(patch.map(|side| side as i32));
    kernel.launch(
        context,
        arguments,
        kernel.grid([src.cols().div_ceil(patch[0]), src.rows().div_ceil(patch[1])], [1, 1]),
    )
}

fn launch_tiles(context: &Context, src: &Mat, dst: &Mat, arguments: &Arguments) -> Result<()> {
    let pixel_bytes = src.element().bytes();
    // The widest unit, up to a word, to which every pixel is aligned.
    let places = [src, dst].iter().fold(pixel_bytes | 4, |bits, mat| bits | mat.offset_bytes() | mat.step_bytes());
    let unit = 1 << places.trailing_zeros();
    let block = 4 >> (pixel_bytes | 4).trailing_zeros();
    let tile_bytes = |[across, down]: [usize; 2]| across * block * (down * block * pixel_bytes + 4);
    let shapes = [[32, 64], [32, 32], [16, 32], [16, 16], [8, 16]];
    let [across, down] = shapes.into_iter().find(|&shape| tile_bytes(shape) <= TILE_BYTES.get()).unwrap_or([8, 8]);
    let facts = context.device().facts();
    let most_items =
        TILE_ITEMS.get().min(across * down).min(facts.max_work_group_size).min(facts.max_work_item_sizes[0]);
    let items = 1 << most_items.ilog2();
    let sizes = [("PIXEL_BYTES", pixel_bytes), ("BLOCK", block), ("ACROSS", across), ("DOWN", down), ("ITEMS", items)];
    let kernel = context.builtin(&TRANSPOSE, "transpose", &([("T", Numeric::bits(unit))], sizes))?;
    let tiles = [src.cols().div_ceil(across * block), src.rows().div_ceil(down * block)];
    kernel.launch(context, arguments, tiles_of(items, tiles))
}

/// The transpose as a new matrix.
pub(crate) fn transposed(src: &Mat) -> Result<Mat> {
    let mut result = Mat::default();
    transpose(src, &mut result, Turn::None)?;
    Ok(result)
}
