//! Corner measures from the sums of gradients' products over a block.

use clvision_macros::operator;

use crate::engine::border::Surroundings;
use crate::engine::copy::write_apart;
use crate::engine::grid::{items_near, tiles_of};
use crate::engine::numeric::Numeric;
use crate::engine::pointwise::Map;
use crate::engine::window::{Form, Types, Window};
use crate::ops::filter::{Weights, derivative_weights, window_checks};
use crate::ops::{box_filter, check, sobel};
use crate::runtime::{DeviceClass, Source, Tunable, source};
use crate::{Border, BorderMode, Depth, Mat, Point, Result, Size, Type};

static ONE_PASS: Source = source!(
    "common/border.cl",
    "engine/source.cl",
    "ops/feature/corners/response.cl",
    "ops/feature/corners/one_pass.cl"
);
static STEPS: Source = source!("ops/feature/corners/response.cl", "ops/feature/corners/steps.cl");

static TILE_COLS: Tunable = Tunable::new("corners.tile_cols", 128);
static TILE_ROWS: Tunable = Tunable::new("corners.tile_rows", 16);
const CPU_TILE: [usize; 2] = [512, 64];
/// The largest filter and block that are compiled in.
pub(super) const MAX_FUSED_TAPS: usize = 7;
const MAX_FUSED_BLOCK: usize = 9;

/// The smaller eigenvalue of the matrix of summed gradient products at each pixel, as CV_32FC1.
///
/// `src` is CV_8UC1 or CV_32FC1. `blockSize` is the side of the sums, up to 32767, and `ksize` is as for `Sobel`. Up to
/// a block of 9 and a `ksize` of 7, the image is read once and nothing but `dst` is written.
#[operator(default(ksize = 3, border_type = BORDER_DEFAULT))]
pub fn corner_min_eigen_val(src: &Mat, dst: &mut Mat, block_size: i32, ksize: i32, border_type: Border) -> Result<()> {
    Measure::LeastEigenvalue.apply(("src", src), dst, block_size, ksize, border_type)
}

/// Harris's measure `det - k * trace^2` at each pixel, as CV_32FC1. The arguments are those of `cornerMinEigenVal`.
#[operator(default(border_type = BORDER_DEFAULT))]
pub fn corner_harris(src: &Mat, dst: &mut Mat, block_size: i32, ksize: i32, k: f64, border_type: Border) -> Result<()> {
    Measure::Harris(check::number("k", k)?).apply(("src", src), dst, block_size, ksize, border_type)
}

/// As `cornerMinEigenVal`, with six channels: the greater eigenvalue, the smaller, then the x and y of each one's unit
/// eigenvector.
#[operator(default(border_type = BORDER_DEFAULT))]
pub fn corner_eigen_vals_and_vecs(
    src: &Mat,
    dst: &mut Mat,
    block_size: i32,
    ksize: i32,
    border_type: Border,
) -> Result<()> {
    Measure::Eigenvectors.apply(("src", src), dst, block_size, ksize, border_type)
}

/// Checks an image whose corners are measured, and returns the value of its white.
pub(super) fn check_source(src: check::Named) -> Result<f64> {
    check::image_of(src, &[Depth::U8, Depth::F32], &[1])?;
    Ok(if src.1.depth() == Depth::U8 { 255.0 } else { 1.0 })
}

/// A derivative's taps, with the single tap of a `ksize` of 1 widened to three.
pub(super) fn widened(taps: Weights) -> Weights {
    if taps.len() == 1 { Weights::from_slice(&[0.0, 1.0, 0.0]) } else { taps }
}

#[derive(Clone, Copy)]
pub(super) enum Measure {
    LeastEigenvalue,
    Harris(f64),
    Eigenvectors,
}

impl Measure {
    /// `MEASURE` of `response.cl`, the channels of the result, and Harris's k.
    fn parts(self) -> (usize, usize, f64) {
        match self {
            Self::LeastEigenvalue => (0, 1, 0.0),
            Self::Harris(k) => (1, 1, k),
            Self::Eigenvectors => (2, 6, 0.0),
        }
    }

    pub fn apply(self, named: check::Named, dst: &mut Mat, block_size: i32, ksize: i32, border: Border) -> Result<()> {
        let (src, white, border) = (named.1, check_source(named)?, window_checks::does_not_wrap(border)?);
        check::within("blockSize", block_size, 1..=32767)?;
        let [slope, smooth] = derivative_weights(1, 0, ksize)?.map(widened);
        let scale = 1.0 / (2f64.powi(if ksize > 0 { ksize - 1 } else { 3 }) * f64::from(block_size) * white);
        let (block, taps, (_, channels, k)) = (block_size as usize, slope.len(), self.parts());
        let element = Type::of(Depth::F32, channels)?;
        if block > MAX_FUSED_BLOCK || taps > MAX_FUSED_TAPS {
            return self.in_steps(src, (dst, element), block_size, ksize, scale, border);
        }
        let mut parameters = [0.0; 10];
        for (outward, index) in (taps / 2..taps).enumerate() {
            (parameters[outward], parameters[4 + outward]) = (smooth[index] as f32, slope[index] as f32);
        }
        (parameters[8], parameters[9]) = ((scale * scale) as f32, k as f32);
        let (window, surroundings) = (Window::centred([taps; 2], border), Surroundings::of(src, border)?);
        let is_read = |dst: &Mat| surroundings.may_read(src, taps, dst);
        let produce = |dst: &Mat| self.in_one_pass(&window, &surroundings, block, parameters, dst);
        write_apart(dst, src, src.sizes(), element, is_read, produce)
    }

    fn in_one_pass(
        self,
        window: &Window,
        surroundings: &Surroundings,
        block: usize,
        parameters: [f32; 10],
        dst: &Mat,
    ) -> Result<()> {
        let (context, taps) = (dst.context()?, window.size[0]);
        let is_gpu = context.class() == DeviceClass::Gpu;
        let [cols, rows] = if is_gpu {
            let fitting_lines = context.device().facts().usable_local_bytes() / (8 * TILE_COLS.get() + 32);
            [TILE_COLS.get(), TILE_ROWS.get().min(fitting_lines + 1 - block)]
        } else {
            CPU_TILE
        };
        let is_constant = usize::from(is_gpu && window.border.mode == BorderMode::Constant);
        let shape = [("MEASURE", self.parts().0), ("TAPS", taps), ("BLOCK", block)];
        let tile = [("TILE_COLS", cols), ("TILE_ROWS", rows), ("HAS_CONSTANT_BORDER", is_constant)];
        let types = Types::checked(&surroundings.area, Numeric::Float, Form::Plain, Depth::F32)?;
        let kernel = context.builtin(&ONE_PASS, "measure_corners", &(types, (shape, tile)))?;
        let lanes = items_near(context, &kernel, cols);
        let tiles = [dst.cols().div_ceil(if is_gpu { lanes + 1 - block } else { cols }), dst.rows().div_ceil(rows)];
        let grid = tiles_of(lanes, tiles);
        kernel.launch(context, window.arguments(surroundings).output(dst).size_of(dst).value(parameters), grid)
    }

    fn in_steps(
        self,
        src: &Mat,
        output: (&mut Mat, Type),
        block_size: i32,
        ksize: i32,
        scale: f64,
        border: Border,
    ) -> Result<()> {
        let [mut dx, mut dy, mut products, mut sums] = Default::default();
        sobel(src, &mut dx, Some(Depth::F32), 1, 0, ksize, scale, 0.0, border)?;
        sobel(src, &mut dy, Some(Depth::F32), 0, 1, ksize, scale, 0.0, border)?;
        let (code, _, k) = self.parts();
        Map::new(&STEPS, "multiply_gradients", Numeric::Float)
            .define("MEASURE", 0)
            .input(&dx)
            .input(&dy)
            .write_pixels(&mut [(&mut products, Type::of(Depth::F32, 3)?)])?;
        box_filter(
            &products,
            &mut sums,
            None,
            Size::new(block_size, block_size),
            Point { x: -1, y: -1 },
            false,
            border,
        )?;
        Map::new(&STEPS, "respond_to_sums", Numeric::Float)
            .define("MEASURE", code as i32)
            .input(&sums)
            .constant(k)
            .write_pixels(&mut [output])
    }
}
