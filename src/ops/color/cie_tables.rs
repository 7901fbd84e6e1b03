//! The tables behind OpenCV's Lab and Luv. `cie.cl` and `cie_bytes.cl` know their layouts.

use crate::Result;
use crate::runtime::{Context, Table};

#[derive(Clone, Copy, Hash)]
pub(super) enum CieTable {
    /// Linear light for each sRGB byte, then CIE's curve for each linear value.
    Encoding,
    /// CIE's curve and Y for each L byte, then the sRGB byte for each linear value.
    Decoding,
    /// Lab at 33x33x33 sRGB colours: for each, L with a above it in one word, and b in the next.
    LabCube,
}

/// The 1 of decoding's and the cube's values.
const ONE: f64 = 16384.0;
/// The 1 of encoding's linear values.
const LINEAR_ONE: f64 = 2040.0;
const CUBE_SIDE: usize = 33;

/// From linear red, green and blue to X, Y and Z, each over the white point's.
const RELATIVE_XYZ: [[f64; 3]; 3] = [
    [0.412453 / 0.950456, 0.357580 / 0.950456, 0.180423 / 0.950456],
    [0.212671, 0.715160, 0.072169],
    [0.019334 / 1.088754, 0.119193 / 1.088754, 0.950227 / 1.088754],
];

impl CieTable {
    pub fn on(self, context: &Context) -> Result<Table> {
        context.table_for(("CIE", self), || match self {
            Self::Encoding => encoding(),
            Self::Decoding => decoding(),
            Self::LabCube => (0..CUBE_SIDE.pow(3)).flat_map(cube_node).collect(),
        })
    }
}

fn nearest(value: f64) -> i32 {
    value.round_ties_even() as i32
}

fn linear_from_srgb(value: f64) -> f64 {
    if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
}

fn srgb_from_linear(value: f64) -> f64 {
    if value <= 0.0031308 { value * 12.92 } else { 1.055 * value.powf(1.0 / 2.4) - 0.055 }
}

fn curve(value: f64) -> f64 {
    if value > 216.0 / 24389.0 { value.cbrt() } else { value * 841.0 / 108.0 + 4.0 / 29.0 }
}

fn inverse_curve(value: f64) -> f64 {
    if value > 6.0 / 29.0 { value.powi(3) } else { (value - 4.0 / 29.0) * 108.0 / 841.0 }
}

fn encoding() -> Vec<i32> {
    let linear = (0..256).map(|byte| nearest(LINEAR_ONE * linear_from_srgb(f64::from(byte) / 255.0)));
    let curved = (0..=LINEAR_ONE as i32).map(|value| match value {
        // OpenCV works in floats, which round these two the other way.
        49 => 9454,
        628 => 22126,
        _ => nearest(2.0 * ONE * curve(f64::from(value) / LINEAR_ONE)),
    });
    linear.chain(curved).collect()
}

fn decoding() -> Vec<i32> {
    let curved = (0..256).map(|byte| (f64::from(byte) * 100.0 / 255.0 + 16.0) / 116.0);
    let lightness = curved.map(|curved| nearest(ONE * curved) | nearest(ONE * inverse_curve(curved)) << 16);
    lightness.chain((0..4096).map(|value| nearest(255.0 * srgb_from_linear(f64::from(value) / 4096.0)))).collect()
}

fn cube_node(index: usize) -> [i32; 2] {
    let step = |axis: u32| (index / CUBE_SIDE.pow(axis) % CUBE_SIDE) as f64;
    let [red, green, blue] = [0, 1, 2].map(|axis| linear_from_srgb(step(axis) / (CUBE_SIDE - 1) as f64));
    let [x, y, z] = RELATIVE_XYZ.map(|row| curve(row[0] * red + row[1] * green + row[2] * blue));
    let [a, b] = [500.0 * (x - y), 200.0 * (y - z)].map(|chroma| nearest(ONE * (chroma + 128.0) / 256.0));
    [nearest(ONE * (116.0 * y - 16.0) / 100.0) | a << 16, b]
}
