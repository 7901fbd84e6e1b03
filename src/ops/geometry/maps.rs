//! The kinds of map that `remap` takes.

use clvision_macros::operator;

use crate::engine::numeric::Numeric;
use crate::engine::pointwise::Map;
use crate::error::error;
use crate::ops::check;
use crate::runtime::{Source, source};
use crate::{Depth, Mat, Result, Type};

static CONVERT_MAPS: Source = source!("ops/geometry/grid.cl", "ops/geometry/convert_maps.cl");

/// Numbered as in `grid.cl`.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum MapKind {
    /// x and y, each CV_32FC1.
    FloatPlanes,
    /// CV_32FC2.
    FloatPairs,
    /// CV_16SC2.
    WholePairs,
    /// CV_16SC2, and CV_16UC1 with `32 * phase_y + phase_x`.
    FixedPairs,
}

impl MapKind {
    /// The kind that a first map's type names. Type 0, which is CV_8UC1, stands for `default`.
    pub fn named(name: &str, element: Type, default: Self) -> Result<Self> {
        match (element.depth(), element.channels()) {
            (Depth::U8, 1) => Ok(default),
            (Depth::F32, 1) => Ok(Self::FloatPlanes),
            (Depth::F32, 2) => Ok(Self::FloatPairs),
            (Depth::S16, 2) => Ok(Self::FixedPairs),
            _ => Err(error!(InvalidArgument, "{name} is {element}; it must be CV_16SC2, CV_32FC1 or CV_32FC2")),
        }
    }

    pub fn types(self) -> Result<(Type, Option<Type>)> {
        Ok(match self {
            Self::FloatPlanes => (Type::single(Depth::F32), Some(Type::single(Depth::F32))),
            Self::FloatPairs => (Type::of(Depth::F32, 2)?, None),
            Self::WholePairs => (Type::of(Depth::S16, 2)?, None),
            Self::FixedPairs => (Type::of(Depth::S16, 2)?, Some(Type::single(Depth::U16))),
        })
    }
}

pub(super) struct Maps {
    pub kind: MapKind,
    pub first: Mat,
    pub second: Option<Mat>,
}

impl Maps {
    pub fn read(map1: &Mat, map2: Option<&Mat>) -> Result<Self> {
        check::image(("map1", map1))?;
        let map2 = map2.filter(|map| !map.is_empty());
        map2.map_or(Ok(()), |map2| check::same_size(("map1", map1), ("map2", map2)))?;
        // As in OpenCV, the fixed-point maps may come in either order.
        let (first, second) = map2.filter(|map| map.channels() == 2).map_or((map1, map2), |pairs| (pairs, Some(map1)));
        let shape = |map: &Mat| (map.depth(), map.channels());
        let (kind, second) = match (shape(first), second.map(|map| (shape(map), map))) {
            ((Depth::F32, 1), Some(((Depth::F32, 1), y))) => (MapKind::FloatPlanes, Some(y.clone())),
            ((Depth::F32, 2), None) => (MapKind::FloatPairs, None),
            ((Depth::S16, 2), None) => (MapKind::WholePairs, None),
            ((Depth::S16, 2), Some(((Depth::U16 | Depth::S16, 1), phases))) => {
                (MapKind::FixedPairs, Some(phases.reinterpret(Type::single(Depth::U16))))
            }
            _ => {
                return Err(error!(
                    InvalidArgument,
                    "map1 is {map1} and map2 is {}; they must be CV_32FC1 and CV_32FC1, CV_32FC2 and empty, \
                     or CV_16SC2 and either CV_16UC1 or empty",
                    map2.cloned().unwrap_or_default()
                ));
            }
        };
        Ok(Self { kind, first: first.clone(), second })
    }
}

/// Converts maps for `remap` to the kind whose first map has the type `dstmap1type`.
///
/// CV_32FC1 gives x and y; CV_32FC2 gives both in `dstmap1`; CV_16SC2 gives whole pixels, with 1/32 steps in a CV_16UC1
/// `dstmap2`, or with `nninterpolation` the nearest pixels alone. A type of 0 turns float maps into fixed-point ones
/// and back. Where there is no second map, `dstmap2` becomes empty.
#[operator(default(nninterpolation = false))]
pub fn convert_maps(
    map1: &Mat,
    map2: Option<&Mat>,
    dstmap1: &mut Mat,
    dstmap2: Option<&mut Mat>,
    dstmap1type: Type,
    nninterpolation: bool,
) -> Result<()> {
    let from = Maps::read(map1, map2)?;
    let other = if from.first.depth() == Depth::F32 { MapKind::FixedPairs } else { MapKind::FloatPairs };
    let to = match MapKind::named("dstmap1type", dstmap1type, other)? {
        MapKind::FixedPairs if nninterpolation => MapKind::WholePairs,
        kind => kind,
    };
    let mut map = Map::new(&CONVERT_MAPS, "convert_maps", Numeric::Float);
    map.define("FROM", from.kind as i32).define("TO", to as i32).input(&from.first);
    if let Some(second) = &from.second {
        map.input(second);
    }
    let (first_type, second_type) = to.types()?;
    map.returning(if first_type.depth() == Depth::F32 { Numeric::Float } else { Numeric::Int });
    let mut unwanted = Mat::default();
    let dstmap2 = dstmap2.unwrap_or(&mut unwanted);
    match second_type {
        Some(second_type) => map.write_pixels(&mut [(dstmap1, first_type), (dstmap2, second_type)]),
        None => map.write_pixels(&mut [(dstmap1, first_type)]).map(|()| *dstmap2 = Mat::default()),
    }
}
