//! OpenCL C's scalar types, and the conversions between them.

use std::fmt;

use smallvec::SmallVec;

use crate::Depth;
use crate::Result;
use crate::runtime::{Arguments, Context};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Numeric {
    UChar,
    Char,
    UShort,
    Short,
    UInt,
    Int,
    Long,
    /// Storage only: its bits travel as a `ushort`, since few devices compute in `half`.
    Half,
    Float,
    Double,
    /// For work only: the sum of two floats, which is `real_t` on a device without doubles.
    Pair,
}

impl From<Depth> for Numeric {
    fn from(depth: Depth) -> Self {
        match depth {
            Depth::U8 => Self::UChar,
            Depth::S8 => Self::Char,
            Depth::U16 => Self::UShort,
            Depth::S16 => Self::Short,
            Depth::S32 => Self::Int,
            Depth::F16 => Self::Half,
            Depth::F32 => Self::Float,
            Depth::F64 => Self::Double,
        }
    }
}

impl Numeric {
    /// `double` if any of the depths is 64F, else `float`.
    pub fn float_for(depths: &[Depth]) -> Self {
        if depths.contains(&Depth::F64) { Self::Double } else { Self::Float }
    }

    /// The integer type of this many bytes, in which any value moves with its bits unchanged.
    pub fn bits(bytes: usize) -> Self {
        match bytes {
            1 => Self::UChar,
            2 => Self::UShort,
            4 => Self::UInt,
            _ => Self::Long,
        }
    }

    pub fn bytes(self) -> usize {
        match self {
            Self::UChar | Self::Char => 1,
            Self::UShort | Self::Short | Self::Half => 2,
            Self::UInt | Self::Int | Self::Float => 4,
            Self::Long | Self::Double | Self::Pair => 8,
        }
    }

    /// The least and the greatest value of an integer type.
    pub fn integer_range(self) -> Option<(i64, i64)> {
        match self {
            Self::UChar => Some((0, u8::MAX.into())),
            Self::Char => Some((i8::MIN.into(), i8::MAX.into())),
            Self::UShort => Some((0, u16::MAX.into())),
            Self::Short => Some((i16::MIN.into(), i16::MAX.into())),
            Self::UInt => Some((0, u32::MAX.into())),
            Self::Int => Some((i32::MIN.into(), i32::MAX.into())),
            Self::Long => Some((i64::MIN, i64::MAX)),
            Self::Half | Self::Float | Self::Double | Self::Pair => None,
        }
    }

    /// Whether every value of the integer type `other` is one of this type's.
    pub fn holds(self, other: Self) -> bool {
        let ranges = self.integer_range().zip(other.integer_range());
        ranges.is_some_and(|(mine, theirs)| mine.0 <= theirs.0 && theirs.1 <= mine.1)
    }

    pub fn check_supported(self, context: &Context) -> Result<()> {
        if self == Self::Double { context.require_doubles() } else { Ok(()) }
    }

    /// OpenCL C that converts `value` to `target` as OpenCV's `saturate_cast`: ties to even, then a clamp.
    pub fn convert(self, target: Self, value: impl fmt::Display) -> String {
        match (self, target) {
            _ if self == target => value.to_string(),
            (_, Self::Pair) => format!("real_from_{self}({value})"),
            (Self::Pair, Self::Float) => format!("float_from_real({value})"),
            (Self::Pair, _) => Self::Long.convert(target, format!("long_from_real({value})")),
            (Self::Half, _) => Self::Float.convert(target, format!("float_from_half({value})")),
            (_, Self::Half) => format!("half_from_float({})", self.convert(Self::Float, value)),
            (_, Self::Float | Self::Double) => format!("({target})({value})"),
            _ if target.holds(self) => format!("({target})({value})"),
            (Self::Float | Self::Double | Self::Long, _) => format!("{target}_from_{self}({value})"),
            (Self::UInt, _) => format!("{target}_from_long({value})"),
            _ => format!("{target}_from_int({value})"),
        }
    }

    /// `values` in this type, rounded to even and clamped for an integer.
    pub fn encode(self, values: impl IntoIterator<Item = f64>) -> SmallVec<[u8; 256]> {
        let mut bytes = SmallVec::new();
        for value in values {
            match self {
                Self::UChar => bytes.push(value.round_ties_even() as u8),
                Self::Char => bytes.push(value.round_ties_even() as i8 as u8),
                Self::UShort => bytes.extend_from_slice(&(value.round_ties_even() as u16).to_ne_bytes()),
                Self::Short => bytes.extend_from_slice(&(value.round_ties_even() as i16).to_ne_bytes()),
                Self::UInt => bytes.extend_from_slice(&(value.round_ties_even() as u32).to_ne_bytes()),
                Self::Int => bytes.extend_from_slice(&(value.round_ties_even() as i32).to_ne_bytes()),
                Self::Long => bytes.extend_from_slice(&(value.round_ties_even() as i64).to_ne_bytes()),
                Self::Float => bytes.extend_from_slice(&(value as f32).to_ne_bytes()),
                Self::Double => bytes.extend_from_slice(&value.to_ne_bytes()),
                Self::Pair => bytes.extend(float_pair(value).into_iter().flat_map(f32::to_ne_bytes)),
                Self::Half => bytes.extend_from_slice(&half::f16::from_f32(value as f32).to_ne_bytes()),
            }
        }
        bytes
    }
}

impl fmt::Display for Numeric {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::UChar => "uchar",
            Self::Char => "char",
            Self::UShort | Self::Half => "ushort",
            Self::Short => "short",
            Self::UInt => "uint",
            Self::Int => "int",
            Self::Long => "long",
            Self::Float => "float",
            Self::Double => "double",
            Self::Pair => "float2",
        })
    }
}

/// The nearest float and what it lacks, for kernels that keep more bits than a float's without doubles.
pub(crate) fn float_pair(value: f64) -> [f32; 2] {
    let nearest = value as f32;
    [nearest, if nearest.is_finite() { (value - f64::from(nearest)) as f32 } else { 0.0 }]
}

impl Arguments {
    /// One number of a type chosen at run time.
    pub(crate) fn number(&mut self, numeric: Numeric, value: f64) -> &mut Self {
        self.bytes(&numeric.encode([value]))
    }
}
