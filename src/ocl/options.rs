//! The helpers with which users' code writes build options.

use std::ffi::CStr;
use std::fmt::Write;

use clvision_macros::{Constants, operator};

use crate::engine::numeric::Numeric;
use crate::error::{Result, error, require};
use crate::runtime::Context;
use crate::{Depth, Mat, Matrix, Type};

const LANE_COUNTS: [usize; 6] = [1, 2, 3, 4, 8, 16];

/// The names of a scalar type and its vectors, which C callers keep without freeing.
macro_rules! vector_names {
    ($($scalar:literal)*) => {
        [$(vector_names!(@ $scalar: "" "2" "3" "4" "8" "16")),*]
    };
    (@ $scalar:literal: $($lanes:literal)*) => {
        [$(concat!($scalar, $lanes, "\0")),*]
    };
}

/// By depth code, then `ulong`.
const NAMES: [[&str; 6]; 9] = vector_names!("uchar" "char" "ushort" "short" "int" "float" "double" "half" "ulong");
const ULONG: usize = 8;

fn name(scalar: usize, lanes: usize) -> Result<&'static CStr> {
    let column = LANE_COUNTS.iter().position(|&count| count == lanes);
    let column = column
        .ok_or_else(|| error!(InvalidArgument, "there are {lanes} channels; there must be 1, 2, 3, 4, 8 or 16"))?;
    Ok(CStr::from_bytes_with_nul(NAMES[scalar][column].as_bytes()).expect("each name ends in its only NUL"))
}

/// The OpenCL C name of a type, such as `float3`.
#[operator(module = ocl, rename(element = "type"))]
pub fn type_to_str(element: Type) -> Result<&'static CStr> {
    name(element.depth() as usize, element.channels())
}

/// The name of an integer type of the same size, for kernels that only move pixels.
#[operator(module = ocl, rename(element = "type"))]
pub fn memop_type_to_str(element: Type) -> Result<&'static CStr> {
    let scalar = match element.depth() {
        Depth::F32 => Depth::S32 as usize,
        Depth::F64 => ULONG,
        Depth::F16 => Depth::S16 as usize,
        depth => depth as usize,
    };
    name(scalar, element.channels())
}

/// As `memopTypeToStr`, with narrow integer channels packed into wider lanes.
#[operator(module = ocl, rename(element = "type"))]
pub fn vecop_type_to_str(element: Type) -> Result<&'static CStr> {
    match (element.depth() <= Depth::S16, element.channels(), element.bytes()) {
        (true, 2, 2) => name(Depth::S16 as usize, 1),
        (true, 2 | 4 | 8 | 16, bytes) => name(Depth::S32 as usize, bytes / 4),
        _ => memop_type_to_str(element),
    }
}

/// The OpenCL C function that converts `cn` channels as OpenCV does, or `noconvert` for equal depths.
#[operator(module = ocl)]
pub fn convert_type_str(sdepth: Depth, ddepth: Depth, cn: i32) -> Result<String> {
    if sdepth == ddepth {
        return Ok("noconvert".to_owned());
    }
    let target = type_to_str(Type::from_codes(ddepth as i32, cn)?)?.to_string_lossy();
    let suffix = match ddepth {
        _ if ddepth.is_float() || Numeric::from(ddepth).holds(sdepth.into()) => "",
        Depth::S32 => "_rte",
        _ if sdepth.is_float() => "_sat_rte",
        _ => "_sat",
    };
    Ok(format!("convert_{target}{suffix}"))
}

/// The option ` -D name=DIG(a)DIG(b)...` for a filter's coefficients in row order, as `ddepth` or their own depth.
#[operator(module = ocl, default(ddepth = -1, name = "COEFF"))]
pub fn kernel_to_str(kernel: &Matrix, ddepth: Option<Depth>, name: &str) -> Result<String> {
    require!(!kernel.values.is_empty(), "kernel is empty; it must hold coefficients");
    let mut option = format!(" -D {}=", identifier(name)?);
    let depth = ddepth.unwrap_or(kernel.element.depth());
    for &value in &kernel.values {
        let _ = match (Numeric::from(depth).integer_range(), depth) {
            (Some((least, greatest)), _) => {
                write!(option, "DIG({})", (value.round_ties_even() as i64).clamp(least, greatest))
            }
            _ if !value.is_finite() => {
                return Err(error!(InvalidArgument, "kernel holds {value}; its values must be finite"));
            }
            (_, Depth::F64) => write!(option, "DIG({})", ten_digits(value, false)),
            (_, Depth::F16) => write!(option, "DIG({}h)", ten_digits(half::f16::from_f64(value).into(), true)),
            _ => write!(option, "DIG({}f)", ten_digits(f64::from(value as f32), true)),
        };
    }
    Ok(option)
}

/// Ten significant digits, laid out as C's `%.10g` or `%#.10g` in any locale.
fn ten_digits(value: f64, keeps_zeros: bool) -> String {
    let scientific = format!("{value:.9e}");
    let (mantissa, exponent) = scientific.split_once('e').unwrap_or((&scientific, "0"));
    let exponent: i32 = exponent.parse().unwrap_or(0);
    let (digits, suffix) = match exponent {
        9 => (format!("{value:.0}."), String::new()),
        -4..9 => (format!("{value:.*}", (9 - exponent) as usize), String::new()),
        _ => (mantissa.to_owned(), format!("e{exponent:+03}")),
    };
    format!("{}{suffix}", if keeps_zeros { &digits } else { digits.trim_end_matches('0').trim_end_matches('.') })
}

/// The options that describe a matrix's type: `-D name_T=... -D name_T1=...`, then `_CN`, `_TSIZE`, `_T1SIZE` and
/// `_DEPTH`.
#[operator(module = ocl, rename(element = "type"))]
pub fn matrix_description(name: &str, element: Type) -> Result<String> {
    let (name, depth) = (identifier(name)?, element.depth());
    Ok(format!(
        "-D {name}_T={} -D {name}_T1={} -D {name}_CN={} -D {name}_TSIZE={} -D {name}_T1SIZE={} -D {name}_DEPTH={}",
        type_to_str(element)?.to_string_lossy(),
        type_to_str(Type::single(depth))?.to_string_lossy(),
        element.channels(),
        element.bytes(),
        depth.bytes(),
        depth as i32
    ))
}

/// A name goes into build options, where anything else could become another option.
fn identifier(name: &str) -> Result<&str> {
    let is_valid = name.starts_with(|first: char| !first.is_ascii_digit())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    require!(is_valid, "name is {name:?}; it must be a C identifier");
    Ok(name)
}

/// Whether matrices of different types may share a vector width.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Constants)]
pub enum VectorStrategy {
    /// No: the width is then 1.
    #[cv(OCL_VECTOR_OWN, OCL_VECTOR_DEFAULT)]
    Own = 0,
    #[cv(OCL_VECTOR_MAX)]
    Max = 1,
}

/// The widest vector that suits every matrix's row, step and offset, starting from `widths` for its depth code. Empty
/// `widths` are the current device's preferred ones. Empty matrices are ignored.
#[operator(only_c)]
pub fn optimal_vector_width(widths: &[i32], mats: &[Mat], strategy: VectorStrategy) -> Result<i32> {
    let preferred;
    let widths = if widths.is_empty() {
        preferred = preferred_widths()?;
        &preferred
    } else {
        widths
    };
    let mut least = None;
    for mat in mats.iter().filter(|mat| !mat.is_empty()) {
        let start = widths.get(mat.depth() as usize).and_then(|&width| usize::try_from(width).ok()).unwrap_or(0);
        if start == 0
            || mat.row_elements() < start
            || (strategy == VectorStrategy::Own && mat.element() != mats[0].element())
        {
            return Ok(1);
        }
        let suits = |&width: &usize| {
            let bytes = width * mat.depth().bytes();
            mat.row_elements().is_multiple_of(width)
                && mat.offset_bytes().is_multiple_of(bytes)
                && mat.step_bytes().is_multiple_of(bytes)
        };
        let width =
            std::iter::successors(Some(start), |width| (*width > 1).then_some(width / 2)).find(suits).unwrap_or(1);
        least = Some(width.min(least.unwrap_or(width)));
    }
    Ok(least.unwrap_or(1) as i32)
}

fn preferred_widths() -> Result<[i32; 8]> {
    let context = Context::current()?;
    let device = context.device();
    let (char, short) = (device.preferred_vector_width_char()?, device.preferred_vector_width_short()?);
    // A device that asks for scalars still loads a word at a time best.
    if char == 1 {
        return Ok([4, 4, 2, 2, 1, 1, 1, 1]);
    }
    let (int, float) = (device.preferred_vector_width_int()?, device.preferred_vector_width_float()?);
    Ok([
        char,
        char,
        short,
        short,
        int,
        float,
        device.preferred_vector_width_double()?,
        device.preferred_vector_width_half()?,
    ])
}
