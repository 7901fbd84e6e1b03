//! The operators. Each is its checks, its coefficients and a call of an engine.

#![forbid(unsafe_code)]

mod arithmetic;
mod background;
pub(crate) mod check;
mod color;
mod dense;
mod detect;
mod dnn;
mod feature;
mod filter;
mod flow;
mod geometry;
mod histogram;
mod layout;
mod matching;
mod morphology;
mod photo;
mod pyramid;
mod spectrum;
mod statistics;
mod stereo;
mod tracking;

pub use arithmetic::*;
pub use background::*;
pub use color::*;
pub use dense::*;
pub use detect::*;
pub use dnn::*;
pub use feature::*;
pub use filter::*;
pub use flow::*;
pub use geometry::*;
pub use histogram::*;
pub use layout::*;
pub use matching::*;
pub use morphology::*;
pub use photo::*;
pub use pyramid::*;
pub use spectrum::*;
pub use statistics::*;
pub use stereo::*;
pub use tracking::*;
