//! Dense linear algebra.

mod gemm;
mod product;

pub use gemm::*;
