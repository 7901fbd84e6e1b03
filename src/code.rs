//! Enums that cross the C ABI as OpenCV's integer codes.

use crate::error::{Result, error, one_of};

/// A type that C, C++ and Python pass as an `int`.
pub trait Code: Sized {
    /// Decodes the value given for `argument`, or says which values are allowed.
    fn from_code(argument: &str, code: i32) -> Result<Self>;
}

/// An enum with `#[derive(Constants)]`.
pub trait Constants: Copy + PartialEq + 'static {
    /// Each variant with its code and its name in OpenCV.
    const ALL: &'static [(Self, i32, &'static str)];

    fn name(self) -> &'static str {
        Self::ALL.iter().find(|row| row.0 == self).map_or("", |row| row.2)
    }

    fn find(code: i32) -> Option<Self> {
        Self::ALL.iter().find(|row| row.1 == code).map(|row| row.0)
    }

    /// "A (0), B (1) or C (2)"
    fn choices() -> String {
        one_of(Self::ALL.iter().map(|(_, code, name)| format!("{name} ({code})")))
    }
}

impl<T: Constants> Code for T {
    fn from_code(argument: &str, code: i32) -> Result<Self> {
        T::find(code).ok_or_else(|| error!(InvalidArgument, "{argument} is {code}; it must be {}", T::choices()))
    }
}

/// OpenCV's leave to approximate. C++ and Python accept it, and results are the accurate ones whatever it says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clvision_macros::Constants)]
pub enum AlgorithmHint {
    #[cv(ALGO_HINT_DEFAULT)]
    Default = 0,
    #[cv(ALGO_HINT_ACCURATE)]
    Accurate = 1,
    #[cv(ALGO_HINT_APPROX)]
    Approximate = 2,
}
