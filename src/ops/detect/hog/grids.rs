//! Which windows a call covers, as grids of windows that share their blocks.

use super::layout::{Layout, as_size, each_axis};
use crate::error::require;
use crate::ops::detect::pyramid::{self, Level};
use crate::{Mat, Point, Result, Size};

/// Windows whose blocks lie on one lattice. A stride that is no multiple of the blocks' needs several grids.
#[derive(Clone, Copy)]
pub struct Grid {
    /// Among the levels of its atlas.
    pub level: usize,
    /// The first window's corner in the padded level.
    pub origin: [usize; 2],
    pub windows: [usize; 2],
    /// The blocks from one window to the next.
    pub spacing: [usize; 2],
    /// The first window's place in the call's order, and the places from one window to the next.
    pub first_index: usize,
    pub index_steps: [usize; 2],
}

impl Grid {
    pub fn blocks(&self, layout: &Layout) -> [usize; 2] {
        each_axis(|axis| (self.windows[axis] - 1) * self.spacing[axis] + layout.blocks()[axis])
    }

    pub fn vectors(&self, layout: &Layout) -> usize {
        self.blocks(layout).iter().product::<usize>() * layout.block_vectors()
    }

    /// The grid that starts at another of this one's windows.
    pub fn starting_at(&self, layout: &Layout, window: [usize; 2]) -> Self {
        Self {
            origin: each_axis(|axis| self.origin[axis] + window[axis] * self.spacing[axis] * layout.block_stride[axis]),
            windows: each_axis(|axis| self.windows[axis] - window[axis]),
            first_index: self.first_index + window[0] * self.index_steps[0] + window[1] * self.index_steps[1],
            ..*self
        }
    }

    /// Bands of its rows, of at most `vectors` each unless a single row has more.
    pub fn bands(self, layout: Layout, vectors: usize) -> impl Iterator<Item = Self> {
        let block_rows = vectors / (self.blocks(&layout)[0] * layout.block_vectors());
        let rows = block_rows.saturating_sub(layout.blocks()[1]) / self.spacing[1] + 1;
        (0..self.windows[1]).step_by(rows).map(move |top| {
            let rest = self.starting_at(&layout, [0, top]);
            Self { windows: [rest.windows[0], rest.windows[1].min(rows)], ..rest }
        })
    }
}

/// How a window moves over an image.
#[derive(Clone, Copy)]
pub struct Sweep {
    layout: Layout,
    stride: [usize; 2],
    /// The greatest step that divides both this stride and the blocks'.
    unit: [usize; 2],
    pub padding: [usize; 2],
}

fn greatest_common_divisor(one: usize, other: usize) -> usize {
    if other == 0 { one } else { greatest_common_divisor(other, one % other) }
}

impl Sweep {
    /// A `stride` of 0x0 stands for `usual`.
    pub fn new(layout: Layout, image: &Mat, stride: Size, usual: [usize; 2], padding: Size) -> Result<Self> {
        let stride = if stride == Size::default() { as_size(usual) } else { stride };
        require!(stride.width.min(stride.height) > 0, "winStride is {stride}; both sides must be positive, or both 0");
        let stride = [stride.width as usize, stride.height as usize];
        let unit = each_axis(|axis| greatest_common_divisor(stride[axis], layout.block_stride[axis]));
        // OpenCV's rule, which rounds up to whole units if those are powers of two.
        let asked = [padding.width, padding.height].map(|side| side.max(0) as usize);
        let padding = each_axis(|axis| (asked[axis] + unit[axis] - 1) & !(unit[axis] - 1));
        let sweep = Self { layout, stride, unit, padding };
        pyramid::check_size("img with its padding", sweep.padded([image.cols(), image.rows()]))?;
        Ok(sweep)
    }

    fn padded(&self, size: [usize; 2]) -> [usize; 2] {
        each_axis(|axis| size[axis] + 2 * self.padding[axis])
    }

    /// The image of this size with its padding, and a rim of one pixel for the gradients.
    pub fn level(&self, size: [usize; 2]) -> Level {
        let origin = self.padding.map(|padding| -1 - padding as i32);
        Level { resized: size, origin, extent: self.padded(size).map(|side| side + 2) }
    }

    /// The places that a window can take in `level`, at a stride of 1.
    fn room(&self, level: &Level) -> [usize; 2] {
        each_axis(|axis| (level.extent[axis] - 1).saturating_sub(self.layout.window[axis]))
    }

    pub fn windows(&self, level: &Level) -> [usize; 2] {
        each_axis(|axis| self.room(level)[axis].div_ceil(self.stride[axis]))
    }

    /// Every window of the level number `index`, numbered in row order.
    pub fn grids(self, index: usize, level: &Level) -> impl Iterator<Item = Grid> + use<> {
        let (all, period) = (self.windows(level), each_axis(|axis| self.layout.block_stride[axis] / self.unit[axis]));
        let [across, down] = each_axis(|axis| period[axis].min(all[axis]));
        (0..across * down).map(move |phase| {
            let first = [phase % across, phase / across];
            Grid {
                level: index,
                origin: each_axis(|axis| first[axis] * self.stride[axis]),
                windows: each_axis(|axis| (all[axis] - first[axis]).div_ceil(period[axis])),
                spacing: each_axis(|axis| self.stride[axis] / self.unit[axis]),
                first_index: first[1] * all[0] + first[0],
                index_steps: [period[0], period[1] * all[0]],
            }
        })
    }

    /// A grid for each of `locations` at which the window fits `level`, or with none given all its windows.
    pub fn grids_at<'a>(self, level: &Level, locations: &'a [Point]) -> impl Iterator<Item = Grid> + use<'a> {
        let room = self.room(level);
        let single = move |(first_index, &Point { x, y }): (usize, &Point)| {
            let origin =
                [self.padding[0].checked_add_signed(x as isize)?, self.padding[1].checked_add_signed(y as isize)?];
            let grid = Grid { level: 0, origin, windows: [1, 1], spacing: [1, 1], first_index, index_steps: [0, 0] };
            (origin[0] < room[0] && origin[1] < room[1]).then_some(grid)
        };
        let all = locations.is_empty().then(|| self.grids(0, level));
        locations.iter().enumerate().filter_map(single).chain(all.into_iter().flatten())
    }
}
