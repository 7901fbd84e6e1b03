use clvision_macros::{Constants, operator};

use crate::engine::label::{Components, Labels, Neighbours};
use crate::engine::stencil::NO_PARAMETERS;
use crate::error::require;
use crate::ops::check;
use crate::runtime::{Source, source};
use crate::{Depth, Mat, Result, Type};

static NON_ZERO: Source = source!("ops/feature/connected_components.cl");

/// OpenCV's labelling algorithms. Here they choose only the order of 8-connected labels: `CCL_WU` and `CCL_SAUF` number
/// components by their first pixel, and the others by their first 2x2 block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Constants)]
pub enum LabelOrder {
    #[cv(CCL_DEFAULT)]
    Default = -1,
    #[cv(CCL_WU)]
    Wu = 0,
    #[cv(CCL_GRANA)]
    Grana = 1,
    #[cv(CCL_BOLELLI)]
    Bolelli = 2,
    #[cv(CCL_SAUF)]
    Sauf = 3,
    #[cv(CCL_BBDT)]
    Bbdt = 4,
    #[cv(CCL_SPAGHETTI)]
    Spaghetti = 5,
}

/// The columns of `connectedComponentsWithStats`' `stats`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Constants)]
pub enum ComponentStat {
    #[cv(CC_STAT_LEFT)]
    Left = 0,
    #[cv(CC_STAT_TOP)]
    Top = 1,
    #[cv(CC_STAT_WIDTH)]
    Width = 2,
    #[cv(CC_STAT_HEIGHT)]
    Height = 3,
    #[cv(CC_STAT_AREA)]
    Area = 4,
    /// The number of columns.
    #[cv(CC_STAT_MAX)]
    Count = 5,
}

/// Labels the connected sets of pixels that are not 0, from 1 on, and returns the number of labels, counting the
/// background's 0.
///
/// `image` is CV_8UC1 or CV_8SC1, with at most 2^30 pixels. `connectivity` is 4 or 8. `ltype` is CV_32S, or CV_16U if
/// the labels fit. Labels follow the components' first pixels in row order, or with 8 their first 2x2 blocks.
#[operator(default(connectivity = 8, ltype = CV_32S))]
pub fn connected_components(image: &Mat, labels: &mut Mat, connectivity: i32, ltype: Depth) -> Result<i32> {
    connected_components_with_algorithm(image, labels, connectivity, ltype, LabelOrder::Default)
}

/// Labels connected components in the order of one of OpenCV's algorithms.
#[operator(name = "connectedComponents", python_name = "connectedComponentsWithAlgorithm")]
pub fn connected_components_with_algorithm(
    image: &Mat,
    labels: &mut Mat,
    connectivity: i32,
    ltype: Depth,
    ccltype: LabelOrder,
) -> Result<i32> {
    let (found, painted, count) = label(image, labels, connectivity, ltype, ccltype)?;
    found.paint(&painted)?;
    *labels = painted;
    Ok(count as i32)
}

/// Labels connected components as `connectedComponents` does, and measures each label, the background's too.
///
/// `stats` is CV_32S with a row for each label: see `CC_STAT_LEFT`. `centroids` is CV_64F with a row of x and y, on a
/// device without doubles too. The call waits for the number of labels, but not for the measures.
#[operator(default(connectivity = 8, ltype = CV_32S))]
pub fn connected_components_with_stats(
    image: &Mat,
    labels: &mut Mat,
    stats: &mut Mat,
    centroids: &mut Mat,
    connectivity: i32,
    ltype: Depth,
) -> Result<i32> {
    let order = LabelOrder::Default;
    connected_components_with_stats_with_algorithm(image, labels, stats, centroids, connectivity, ltype, order)
}

/// Labels and measures connected components in the order of one of OpenCV's algorithms.
#[operator(name = "connectedComponentsWithStats", python_name = "connectedComponentsWithStatsWithAlgorithm")]
pub fn connected_components_with_stats_with_algorithm(
    image: &Mat,
    labels: &mut Mat,
    stats: &mut Mat,
    centroids: &mut Mat,
    connectivity: i32,
    ltype: Depth,
    ccltype: LabelOrder,
) -> Result<i32> {
    let (found, painted, count) = label(image, labels, connectivity, ltype, ccltype)?;
    let boxes = stats.fitted(image.context()?, &[count, ComponentStat::Count as usize], Type::single(Depth::S32))?;
    let centres = centroids.fitted(image.context()?, &[count, 2], Type::single(Depth::F64))?;
    found.paint(&painted)?;
    found.measure(&boxes, &centres)?;
    (*labels, *stats, *centroids) = (painted, boxes, centres);
    Ok(count as i32)
}

/// The components, the matrix for their picture, and the number of labels.
fn label(
    image: &Mat,
    labels: &Mat,
    connectivity: i32,
    ltype: Depth,
    order: LabelOrder,
) -> Result<(Labels, Mat, usize)> {
    check::image_of(("image", image), &[Depth::U8, Depth::S8], &[1])?;
    require!([4, 8].contains(&connectivity), "connectivity is {connectivity}; it must be 4 or 8");
    require!([Depth::S32, Depth::U16].contains(&ltype), "ltype is {ltype}; it must be CV_32S or CV_16U");
    let neighbours = match order {
        _ if connectivity == 4 => Neighbours::Four,
        LabelOrder::Wu | LabelOrder::Sauf => Neighbours::Eight,
        _ => Neighbours::EightByBlocks,
    };
    let bytes = image.reinterpret(Type::single(Depth::U8));
    let found = Components::find(&bytes, &NON_ZERO, NO_PARAMETERS, neighbours)?.number()?;
    let count = found.count()?;
    require!(ltype == Depth::S32 || count <= 1 << 16, "ltype is CV_16U; for {count} labels it must be CV_32S");
    let painted = labels.fitted(image.context()?, image.sizes(), Type::single(ltype))?;
    Ok((found, painted, count))
}
