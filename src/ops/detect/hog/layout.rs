//! A descriptor's parameters, and the form that its blocks take on the device.
//!
//! There a block is its *quads*, each 2x2 cells, and a quad is a `float4` for each bin. A pixel then votes for four
//! cells in one step. Where the cells are odd, the spare lanes hold 0.

use crate::error::require;
use crate::ops::check;
use crate::{Result, Size};

pub const MAX_WINDOW_SIDE: i32 = 4096;
pub const MAX_BINS: i32 = 256;
const MAX_DESCRIPTOR: usize = 1 << 20;

/// Sides are a width and then a height.
#[derive(Clone, Copy, Hash)]
pub struct Layout {
    pub window: [usize; 2],
    pub block: [usize; 2],
    pub block_stride: [usize; 2],
    pub cell: [usize; 2],
    pub bins: usize,
}

pub fn as_size([width, height]: [usize; 2]) -> Size {
    Size::new(width as i32, height as i32)
}

pub fn each_axis<T>(make: impl FnMut(usize) -> T) -> [T; 2] {
    std::array::from_fn(make)
}

impl Layout {
    pub fn new(sizes @ [window, block, block_stride, cell]: [Size; 4], bins: i32) -> Result<Self> {
        for (name, size) in ["winSize", "blockSize", "blockStride", "cellSize"].into_iter().zip(sizes) {
            check::size_up_to(name, size, MAX_WINDOW_SIDE)?;
        }
        check::within("nbins", bins, 1..=MAX_BINS)?;
        require!(
            block.width % cell.width == 0 && block.height % cell.height == 0,
            "blockSize is {block}; it must be a multiple of cellSize, {cell}"
        );
        let spare = Size::new(window.width - block.width, window.height - block.height);
        require!(
            spare.width.min(spare.height) >= 0
                && spare.width % block_stride.width == 0
                && spare.height % block_stride.height == 0,
            "winSize is {window}; it must be blockSize, {block}, plus a multiple of blockStride, {block_stride}"
        );
        let [window, block, block_stride, cell] = sizes.map(|size| [size.width as usize, size.height as usize]);
        let layout = Self { window, block, block_stride, cell, bins: bins as usize };
        let values = layout.descriptor_size();
        require!(
            values <= MAX_DESCRIPTOR,
            "the sizes give a descriptor of {values} values; the limit is {MAX_DESCRIPTOR}"
        );
        Ok(layout)
    }

    /// The blocks of a window.
    pub fn blocks(&self) -> [usize; 2] {
        each_axis(|axis| (self.window[axis] - self.block[axis]) / self.block_stride[axis] + 1)
    }

    /// The cells of a block.
    fn cells(&self) -> [usize; 2] {
        each_axis(|axis| self.block[axis] / self.cell[axis])
    }

    pub fn quads(&self) -> [usize; 2] {
        self.cells().map(|cells| cells.div_ceil(2))
    }

    /// The values of a block in a descriptor.
    pub fn block_values(&self) -> usize {
        self.cells().iter().product::<usize>() * self.bins
    }

    /// The `float4`s of a block on the device.
    pub fn block_vectors(&self) -> usize {
        self.quads().iter().product::<usize>() * self.bins
    }

    pub fn descriptor_size(&self) -> usize {
        self.blocks().iter().product::<usize>() * self.block_values()
    }

    /// Where the device has each value of a descriptor: its row of blocks, and its float among the window's there.
    /// OpenCV lists blocks, and a block's cells, column by column.
    pub fn places(self) -> impl Iterator<Item = [usize; 2]> {
        let (block_rows, cell_rows, values) = (self.blocks()[1], self.cells()[1], self.block_values());
        (0..self.descriptor_size()).map(move |index| {
            let (block, cell, bin) = (index / values, index % values / self.bins, index % self.bins);
            let (x, y) = (cell / cell_rows, cell % cell_rows);
            let quad = y / 2 * self.quads()[0] + x / 2;
            let vector = block / block_rows * self.block_vectors() + quad * self.bins + bin;
            [block % block_rows, 4 * vector + y % 2 * 2 + x % 2]
        })
    }

    /// A detector's weights in the device's order, so that a row of a window's blocks meets a run of them.
    pub fn arranged(&self, weights: &[f32]) -> Vec<f32> {
        let [across, down] = self.blocks();
        let row_floats = 4 * across * self.block_vectors();
        let mut arranged = vec![0.0; down * row_floats];
        self.places().zip(weights).for_each(|([row, at], &weight)| arranged[row * row_floats + at] = weight);
        arranged
    }

    /// For a block's columns and then its rows, each pixel's weight for the even and the odd cell that it is near. The
    /// weights fall off linearly from a cell's centre, under a Gaussian over the block.
    pub fn pixel_weights(&self, sigma: f64) -> Vec<[f32; 2]> {
        let along = |axis: usize| {
            (0..self.block[axis]).map(move |pixel| {
                let gaussian = (-0.5 * ((pixel as f64 - self.block[axis] as f64 / 2.0) / sigma).powi(2)).exp();
                let place = (pixel as f64 + 0.5) / self.cell[axis] as f64 - 0.5;
                let mut weights = [0.0; 2];
                for cell in [place.floor(), place.floor() + 1.0] {
                    if (0.0..self.cells()[axis] as f64).contains(&cell) {
                        weights[cell as usize % 2] = (gaussian * (1.0 - (place - cell).abs())) as f32;
                    }
                }
                weights
            })
        };
        along(0).chain(along(1)).collect()
    }
}
