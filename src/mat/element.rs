//! What a pixel is made of.

use std::fmt;

use clvision_macros::Constants;

use crate::code::{Code, Constants};
use crate::error::{Result, error, require};

pub(crate) const MAX_CHANNELS: usize = 512;

/// The type of one channel's value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Constants)]
pub enum Depth {
    #[default]
    #[cv(CV_8U)]
    U8 = 0,
    #[cv(CV_8S)]
    S8 = 1,
    #[cv(CV_16U)]
    U16 = 2,
    #[cv(CV_16S)]
    S16 = 3,
    #[cv(CV_32S)]
    S32 = 4,
    #[cv(CV_32F)]
    F32 = 5,
    #[cv(CV_64F)]
    F64 = 6,
    #[cv(CV_16F)]
    F16 = 7,
}

impl Depth {
    /// Every depth that arithmetic takes: all but `F16`.
    pub(crate) const NUMBERS: &[Self] = &[Self::U8, Self::S8, Self::U16, Self::S16, Self::S32, Self::F32, Self::F64];

    pub const fn bytes(self) -> usize {
        match self {
            Self::U8 | Self::S8 => 1,
            Self::U16 | Self::S16 | Self::F16 => 2,
            Self::S32 | Self::F32 => 4,
            Self::F64 => 8,
        }
    }

    pub const fn is_float(self) -> bool {
        matches!(self, Self::F16 | Self::F32 | Self::F64)
    }
}

/// An output depth. As in OpenCV, a negative code leaves the choice to the operator, and a whole type such as
/// `CV_16SC3` stands for its depth.
impl Code for Option<Depth> {
    fn from_code(argument: &str, code: i32) -> Result<Self> {
        require!(code < 8 * MAX_CHANNELS as i32, "{argument} is {code}; it must be -1, {}", Depth::choices());
        Ok(Depth::find(code & 7).filter(|_| code >= 0))
    }
}

impl fmt::Display for Depth {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name())
    }
}

/// A depth and a number of channels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Type {
    depth: Depth,
    channels: u16,
}

impl Type {
    pub fn of(depth: Depth, channels: usize) -> Result<Self> {
        require!((1..=MAX_CHANNELS).contains(&channels), "channels is {channels}; it must be 1 to {MAX_CHANNELS}");
        Ok(Self { depth, channels: channels as u16 })
    }

    /// From the two integers that the C ABI takes.
    pub(crate) fn from_codes(depth: i32, channels: i32) -> Result<Self> {
        let count = usize::try_from(channels)
            .map_err(|_| error!(InvalidArgument, "channels is {channels}; it must be 1 to {MAX_CHANNELS}"))?;
        Self::of(Depth::from_code("depth", depth)?, count)
    }

    /// One channel.
    pub const fn single(depth: Depth) -> Self {
        Self { depth, channels: 1 }
    }

    pub const fn with_depth(self, depth: Depth) -> Self {
        Self { depth, ..self }
    }

    pub const fn depth(self) -> Depth {
        self.depth
    }

    pub const fn channels(self) -> usize {
        self.channels as usize
    }

    /// The size of a pixel.
    pub const fn bytes(self) -> usize {
        self.depth.bytes() * self.channels()
    }
}

impl Default for Type {
    fn default() -> Self {
        Self::single(Depth::U8)
    }
}

impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}C{}", self.depth, self.channels)
    }
}
