use clvision_macros::Constants;

use crate::code::Constants;
use crate::error::{Result, one_of, require};

/// Bits of the `flags` of optical flow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Constants)]
pub(super) enum FlowFlag {
    /// The output holds a first guess.
    #[cv(OPTFLOW_USE_INITIAL_FLOW)]
    UseInitialFlow = 4,
    /// Lucas-Kanade's `err` is the least eigenvalue of each window.
    #[cv(OPTFLOW_LK_GET_MIN_EIGENVALS)]
    MinEigenvalues = 8,
    /// Farneback's window is a Gaussian and not a box.
    #[cv(OPTFLOW_FARNEBACK_GAUSSIAN)]
    GaussianWindow = 256,
}

impl FlowFlag {
    pub fn is_in(self, flags: i32) -> bool {
        flags & self as i32 != 0
    }

    pub fn check(flags: i32, allowed: [Self; 2]) -> Result<()> {
        require!(
            flags & !(allowed[0] as i32 | allowed[1] as i32) == 0,
            "flags is {flags}; it must be 0, {}, or both",
            one_of(allowed.map(|flag| format!("{} ({})", flag.name(), flag as i32)))
        );
        Ok(())
    }
}
