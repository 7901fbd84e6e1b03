//! The conversions that take each pixel on its own.

use super::cie_tables::CieTable;
use super::recipes::Order;
use crate::Depth::{self, F32, U8, U16};
use crate::engine::numeric::Numeric;
use crate::engine::pointwise::Map;
use crate::ops::check;
use crate::runtime::{Source, source};
use crate::{Mat, Result, Type};

static RGB: Source = source!("ops/color/pixel.cl", "ops/color/rgb.cl");
static BYTES: Source = source!("common/inverse.cl", "ops/color/pixel.cl", "ops/color/rgb.cl", "ops/color/packed.cl");
static LINEAR: Source = source!("ops/color/pixel.cl", "ops/color/xyz.cl", "ops/color/linear.cl");
static HUE: Source = source!("common/inverse.cl", "ops/color/pixel.cl", "ops/color/hue.cl");
static CIE: Source = source!(
    "common/inverse.cl",
    "ops/color/pixel.cl",
    "ops/color/xyz.cl",
    "ops/color/cie.cl",
    "ops/color/cie_bytes.cl"
);

#[derive(Clone, Copy)]
pub(super) struct Formula {
    source: &'static Source,
    function: &'static str,
    /// The macro `MODE`, which each source explains.
    mode: i32,
    depths: &'static [Depth],
    from: &'static [usize],
    /// `None` is 3 or 4, as the code or the caller says.
    pub to: Option<usize>,
    /// The table that the function takes for CV_8U, and for CV_32F.
    tables: [Option<CieTable>; 2],
    /// Without arithmetic the lanes stay narrow, and a CPU moves more pixels at once.
    only_moves: bool,
}

const fn from_rgb(source: &'static Source, function: &'static str, depths: &'static [Depth], to: usize) -> Formula {
    Formula { source, function, mode: 0, depths, from: &[3, 4], to: Some(to), tables: [None; 2], only_moves: false }
}

const fn to_rgb(source: &'static Source, function: &'static str, depths: &'static [Depth]) -> Formula {
    Formula { from: &[3], to: None, ..from_rgb(source, function, depths, 3) }
}

const fn cie(formula: Formula, for_bytes: CieTable, for_floats: Option<CieTable>) -> Formula {
    Formula { tables: [Some(for_bytes), for_floats], ..formula }
}

const fn other_mode(formula: Formula) -> Formula {
    Formula { mode: 1, ..formula }
}

const ALL: &[Depth] = &[U8, U16, F32];
const NOT_16: &[Depth] = &[U8, F32];

pub(super) const REORDER: Formula = Formula { from: &[1, 3, 4], only_moves: true, ..to_rgb(&RGB, "reorder", ALL) };
pub(super) const FROM_GRAY: Formula = Formula { from: &[1], ..REORDER };
pub(super) const TO_GRAY: Formula = from_rgb(&RGB, "to_gray", ALL, 1);

pub(super) const PREMULTIPLY: Formula = Formula { from: &[4], ..from_rgb(&BYTES, "premultiply", &[U8], 4) };
pub(super) const UNPREMULTIPLY: Formula = Formula { function: "unpremultiply", ..PREMULTIPLY };
pub(super) const TO_565: Formula = from_rgb(&BYTES, "to_packed", &[U8], 2);
pub(super) const FROM_565: Formula = Formula { from: &[2], ..to_rgb(&BYTES, "from_packed", &[U8]) };
pub(super) const GRAY_TO_565: Formula = Formula { from: &[1], ..TO_565 };
pub(super) const GRAY_FROM_565: Formula = Formula { function: "gray_from_packed", to: Some(1), ..FROM_565 };
pub(super) const TO_555: Formula = other_mode(TO_565);
pub(super) const FROM_555: Formula = other_mode(FROM_565);
pub(super) const GRAY_TO_555: Formula = other_mode(GRAY_TO_565);
pub(super) const GRAY_FROM_555: Formula = other_mode(GRAY_FROM_565);

pub(super) const TO_XYZ: Formula = from_rgb(&LINEAR, "to_xyz", ALL, 3);
pub(super) const FROM_XYZ: Formula = to_rgb(&LINEAR, "from_xyz", ALL);
pub(super) const TO_YCRCB: Formula = from_rgb(&LINEAR, "to_luma_chroma", ALL, 3);
pub(super) const FROM_YCRCB: Formula = to_rgb(&LINEAR, "from_luma_chroma", ALL);
pub(super) const TO_YUV: Formula = other_mode(TO_YCRCB);
pub(super) const FROM_YUV: Formula = other_mode(FROM_YCRCB);

pub(super) const TO_HSV: Formula = from_rgb(&HUE, "to_hsv", NOT_16, 3);
pub(super) const FROM_HSV: Formula = to_rgb(&HUE, "from_hsv", NOT_16);
pub(super) const TO_HLS: Formula = from_rgb(&HUE, "to_hls", NOT_16, 3);
pub(super) const FROM_HLS: Formula = to_rgb(&HUE, "from_hls", NOT_16);
pub(super) const TO_HSV_FULL: Formula = other_mode(TO_HSV);
pub(super) const FROM_HSV_FULL: Formula = other_mode(FROM_HSV);
pub(super) const TO_HLS_FULL: Formula = other_mode(TO_HLS);
pub(super) const FROM_HLS_FULL: Formula = other_mode(FROM_HLS);

pub(super) const TO_LAB: Formula =
    cie(from_rgb(&CIE, "to_lab", NOT_16, 3), CieTable::Encoding, Some(CieTable::LabCube));
pub(super) const FROM_LAB: Formula = cie(to_rgb(&CIE, "from_lab", NOT_16), CieTable::Decoding, None);
pub(super) const TO_LUV: Formula = from_rgb(&CIE, "to_luv", NOT_16, 3);
pub(super) const FROM_LUV: Formula = Formula { function: "from_luv", ..FROM_LAB };
pub(super) const LINEAR_TO_LAB: Formula = cie(other_mode(TO_LAB), CieTable::Encoding, None);
pub(super) const LINEAR_FROM_LAB: Formula = other_mode(FROM_LAB);
pub(super) const LINEAR_TO_LUV: Formula = other_mode(TO_LUV);
pub(super) const LINEAR_FROM_LUV: Formula = other_mode(FROM_LUV);

/// A function of a source that starts with `pixel.cl`, between pixels of `from` and of `to` channels.
pub(super) fn colour_map<'a>(
    (source, function): (&'static Source, &'static str),
    depth: Depth,
    work: Numeric,
    order: Order,
    [from, to]: [usize; 2],
) -> Map<'a> {
    let mut map = Map::new(source, function, work);
    map.returning(depth.into()).define("DEPTH_BITS", 8 * depth.bytes() as i32).define("BLUE", order.blue_index());
    map.define("FROM", from as i32).define("TO", to as i32);
    map
}

impl Formula {
    pub fn apply(&self, src: &Mat, dst: &mut Mat, order: Order, channels: usize) -> Result<()> {
        check::depth(("src", src), self.depths)?;
        check::channels(("src", src), self.from)?;
        let table = self.tables[usize::from(src.depth() == F32)].map(|table| table.on(src.context()?)).transpose()?;
        let work = if self.only_moves || src.depth() == F32 { src.depth().into() } else { Numeric::Int };
        let mut map = colour_map((self.source, self.function), src.depth(), work, order, [src.channels(), channels]);
        map.define("MODE", self.mode).input(src);
        if let Some(table) = &table {
            map.cached_table(Numeric::Int, table);
        }
        if [&HUE, &CIE].into_iter().any(|source| std::ptr::eq(source, self.source)) {
            map.long();
        }
        map.write_pixels(&mut [(dst, Type::of(src.depth(), channels)?)])
    }
}
