//! How descriptors are compared, and how they and their masks reach a kernel.

use crate::code::Constants;
use crate::engine::copy::{copy, zeros};
use crate::engine::numeric::Numeric;
use crate::engine::pairs::Tile;
use crate::error::require;
use crate::ops::NormType;
use crate::ops::check::{self, Named};
use crate::runtime::{Access, Arguments, Context, Defines, DeviceClass, Variant};
use crate::{Depth, Mat, Range, Rect, Result, Type};

const GPU_TILE: Tile = Tile::for_gpu([16, 8], [4, 8], 8);
/// For a device with small groups.
const SMALL_GPU_TILE: Tile = Tile::for_gpu([16, 4], [4, 8], 8);

/// The sum of the squared differences of this many bytes fits 31 bits.
const MAX_SQUARED_BYTES: usize = 1 << 15;
const MAX_BYTES: usize = 1 << 23;

/// The variant of `ops/matching/distance.cl`.
#[derive(Clone, Copy, Hash)]
pub(super) struct Metric {
    norm: NormType,
    is_bytes: bool,
    /// Whether distances are integers, and not floats.
    is_whole: bool,
}

pub(super) fn check_norm(norm: NormType) -> Result<()> {
    require!(
        norm != NormType::Inf,
        "normType is NORM_INF; it must be NORM_L1, NORM_L2, NORM_L2SQR, NORM_HAMMING or NORM_HAMMING2"
    );
    Ok(())
}

pub(super) fn check_descriptors(descriptors: Named) -> Result<()> {
    check::image_of(descriptors, &[Depth::U8, Depth::F32], &[1])
}

/// Descriptors of the type and length of `first`.
pub(super) fn check_comparable((first_name, first): Named, (name, other): Named) -> Result<()> {
    check::image((name, other))?;
    require!(
        (other.element(), other.cols()) == (first.element(), first.cols()),
        "{name} is {other}; its type and columns must match {first_name}, which is {first}"
    );
    Ok(())
}

/// A row for each query and a column for each train descriptor. An empty mask is no mask.
pub(super) fn check_mask<'a>((name, mask): Named<'a>, query: &Mat, train: &Mat) -> Result<Option<&'a Mat>> {
    let (rows, cols) = (query.rows(), train.rows());
    require!(
        mask.is_empty() || mask.fits(&[rows, cols], Type::single(Depth::U8)),
        "{name} is {mask}; it must be {cols}x{rows} CV_8UC1, with a row for each query"
    );
    Ok(Some(mask).filter(|mask| !mask.is_empty()))
}

impl Metric {
    /// For distances of the depth `dtype`. By default those of bits are integers, and others floats.
    pub fn new(norm: NormType, (name, descriptors): Named, dtype: Option<Depth>) -> Result<Self> {
        check_norm(norm)?;
        check_descriptors((name, descriptors))?;
        let (is_bytes, norm_name) = (descriptors.depth() == Depth::U8, norm.name());
        let depths: &[Depth] = match norm {
            NormType::Hamming | NormType::Hamming2 => {
                require!(is_bytes, "{name} is {descriptors}; for {norm_name} its depth must be CV_8U");
                &[Depth::S32]
            }
            NormType::L1 | NormType::L2Squared if is_bytes => &[Depth::F32, Depth::S32],
            _ => &[Depth::F32],
        };
        let limit = if matches!(norm, NormType::L2 | NormType::L2Squared) { MAX_SQUARED_BYTES } else { MAX_BYTES };
        require!(
            !is_bytes || descriptors.cols() <= limit,
            "{name} is {descriptors}; for {norm_name} a descriptor may have at most {limit} bytes"
        );
        Ok(Self { norm, is_bytes, is_whole: check::output_depth(("dtype", dtype), depths[0], depths)? == Depth::S32 })
    }

    /// The depth of the distances.
    pub fn depth(self) -> Depth {
        if self.is_whole { Depth::S32 } else { Depth::F32 }
    }

    /// The rank of a pair that does not match: the greatest distance of its type.
    pub fn none(self) -> u32 {
        if self.is_whole { i32::MAX as u32 } else { f32::MAX.to_bits() }
    }

    pub fn distance_of(self, rank: u32) -> f32 {
        if self.is_whole { rank as f32 } else { f32::from_bits(rank) }
    }

    /// The least rank whose distance exceeds `radius`, which is not negative.
    pub fn rank_beyond(self, radius: f32) -> u32 {
        (if self.is_whole { radius as u32 } else { radius.abs().to_bits() }).saturating_add(1).min(self.none())
    }

    pub fn numeric(self) -> Numeric {
        if self.is_bytes { Numeric::UInt } else { Numeric::Float }
    }

    pub fn tile(self, context: &Context) -> Result<Tile> {
        match context.class() {
            DeviceClass::Cpu => Tile::for_cpu(context, self.numeric()),
            DeviceClass::Gpu if GPU_TILE.fits(context, self.numeric()) => Ok(GPU_TILE),
            DeviceClass::Gpu => Ok(SMALL_GPU_TILE),
        }
    }
}

impl Variant for Metric {
    fn write(&self, out: &mut Defines) {
        NormType::ALL.iter().for_each(|(_, code, name)| out.define(name, code));
        [("NORM", self.norm as i32), ("IS_BYTES", self.is_bytes.into()), ("IS_WHOLE", self.is_whole.into())].write(out);
    }
}

/// Descriptors as rows of aligned words. Bytes are copied, and padded with zeros, only if they are not such already.
pub(super) fn as_words(descriptors: &Mat) -> Result<Mat> {
    let (rows, cols) = (descriptors.rows(), descriptors.cols());
    let mut bytes = descriptors.clone();
    if bytes.depth() == Depth::F32 {
        return Ok(bytes);
    }
    if !(cols | bytes.step_bytes() | bytes.offset_bytes()).is_multiple_of(4) {
        bytes = zeros(bytes.context()?, &[rows, cols.next_multiple_of(4)], bytes.element())?;
        copy(descriptors, &mut bytes.roi(Rect { x: 0, y: 0, width: cols as i32, height: rows as i32 })?, None)?;
    }
    Ok(bytes.reshape(4, 0)?.reinterpret(Type::single(Depth::S32)))
}

pub(super) fn part(mat: &Mat, rows: std::ops::Range<usize>, cols: std::ops::Range<usize>) -> Result<Mat> {
    mat.view(&[rows, cols].map(Range::of))
}

impl Arguments {
    /// `MASK`, whose rows are the lines of `a` or else those of `b`.
    pub(super) fn pair_mask(&mut self, mask: Option<&Mat>, has_rows_of_a: bool) -> Result<&mut Self> {
        let Some(mask) = mask else { return Ok(self) };
        let step = mask.step_bytes() as i64;
        let [a_step, b_step] = if has_rows_of_a { [step, 1] } else { [1, step] };
        Ok(self
            .buffer(Some(mask.buffer()?), Access::Read)
            .value(mask.offset_bytes() as i64)
            .value(a_step)
            .value(b_step))
    }
}
