//! How work runs: vector widths, tails, borders, masks, overlap and a schedule for each class of device.

pub mod border;
pub(crate) mod channels;
pub(crate) mod copy;
pub(crate) mod extend;
pub(crate) mod fft;
pub(crate) mod footprint;
pub(crate) mod fusion;
pub(crate) mod grid;
pub(crate) mod histogram;
pub(crate) mod label;
pub(crate) mod numeric;
pub(crate) mod pairs;
pub mod pointwise;
pub(crate) mod rank;
pub(crate) mod reduce;
pub(crate) mod running;
pub(crate) mod sample;
pub(crate) mod scan;
pub(crate) mod select;
pub(crate) mod separable;
pub(crate) mod shifts;
pub(crate) mod stencil;
pub(crate) mod strided;
pub(crate) mod transpose;
pub(crate) mod walk;
pub(crate) mod window;
