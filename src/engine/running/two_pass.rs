//! The schedule for any window and any channels: the columns' totals go through a scratch image.

use super::{Running, block_length};
use crate::engine::border::Surroundings;
use crate::engine::numeric::Numeric;
use crate::engine::window::{Form, Types, Window};
use crate::runtime::{Context, Source, source};
use crate::{Depth, Mat, Point, Result, Type};

static ONE_AXIS: Source =
    source!("common/border.cl", "engine/source.cl", "engine/running/slide.cl", "engine/running/one_axis.cl");

const MAX_BLOCK: usize = 16;

/// Room for values of a type that may be no matrix's depth.
fn scratch(context: &Context, sizes: [usize; 2], numeric: Numeric, channels: usize) -> Result<Mat> {
    let depth = match numeric {
        Numeric::UChar => Depth::U8,
        Numeric::UShort => Depth::U16,
        Numeric::Short => Depth::S16,
        Numeric::Float => Depth::F32,
        Numeric::Long | Numeric::Double => Depth::F64,
        _ => Depth::S32,
    };
    Mat::allocate(context, &sizes, Type::of(depth, channels)?)
}

impl Running<'_> {
    pub(super) fn two_passes(&self, types: Types, surroundings: &Surroundings, dst: &Mat) -> Result<()> {
        let types = Types { form: Form::Plain, ..types };
        let (Window { size, anchor, .. }, Surroundings { area, corner, mode }) = (self.window, surroundings);
        // Only columns that exist are totalled; the second pass finds the rest through the border.
        let left = (corner.x as usize).saturating_sub(size[0]);
        let cols = (corner.x as usize + dst.cols() + size[0]).min(area.cols()) - left;
        let columns = scratch(dst.context()?, [dst.rows(), cols], self.column, dst.channels())?;
        let down = Window { size: [1, size[1]], anchor: [0, anchor[1]], ..self.window };
        let from = Surroundings { area: area.clone(), corner: Point { x: left as i32, ..*corner }, mode: *mode };
        self.one_axis(Types { dst: self.column, ..types }, &down, 1, &from, &columns)?;
        let across = Window { size: [size[0], 1], anchor: [anchor[0], 0], ..self.window };
        let from = Surroundings { area: columns, corner: Point { x: corner.x - left as i32, y: 0 }, mode: *mode };
        self.one_axis(Types { src: self.column, ..types }, &across, 0, &from, dst)
    }

    fn one_axis(&self, types: Types, window: &Window, axis: usize, from: &Surroundings, dst: &Mat) -> Result<()> {
        let (context, side, channels) = (dst.context()?, window.size[axis], dst.channels());
        let block = block_length(side, MAX_BLOCK);
        let variant = ((types, [("IS_DOWN", axis), ("BLOCK", block)]), self.arithmetic);
        // Rows and columns, with a count of blocks along the axis.
        let blocks = |extra: usize| {
            let mut sizes = [dst.rows(), dst.cols()];
            sizes[1 - axis] = sizes[1 - axis].div_ceil(block) + extra;
            sizes
        };
        // Only a window of two blocks or more has a whole one in its middle.
        let is_short = side < 2 * block;
        let totals = scratch(context, if is_short { [1, 1] } else { blocks(side / block) }, types.work, channels)?;
        let steps = [("total_blocks", blocks(side / block)), ("slide_blocks", blocks(0))];
        for (entry, [rows, cols]) in steps.into_iter().skip(usize::from(is_short)) {
            let kernel = context.builtin(&ONE_AXIS, entry, &variant)?;
            let mut arguments = window.arguments(from);
            arguments.output(&totals).output(dst).size_of(dst).int(channels).int(side).int(rows).int(cols * channels);
            if axis == 0 {
                arguments.bytes(self.parameters);
            }
            kernel.launch(context, &arguments, kernel.grid([cols * channels, rows], [64, 2]))?;
        }
        Ok(())
    }
}
