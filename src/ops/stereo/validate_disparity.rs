use clvision_macros::operator;

use super::range::{Disparities, SCALE};
use crate::engine::copy::duplicate;
use crate::engine::numeric::Numeric;
use crate::ops::check;
use crate::runtime::{Arguments, DeviceClass, Source, Tunable, source};
use crate::{Depth, Mat, Result, Type};

static VALIDATE_DISPARITY: Source = source!("ops/stereo/validate_disparity.cl");

static GROUP_ITEMS: Tunable = Tunable::new("validate_disparity.group", 256);

/// The left-right test: marks a disparity invalid if the pixel that it matches has a cheaper match which differs by
/// over `disp12MaxDisp` pixels.
///
/// `disparity` is CV_16SC1 with 4 bits of fraction, and invalid pixels are `16 * (minDisparity - 1)`. `cost` is
/// CV_16SC1 or CV_32SC1. A disparity that points outside the image is left alone.
#[operator(inout(disparity), default(disp12_max_disp = 1), rename(disp12_max_disp = "disp12MaxDisp"))]
pub fn validate_disparity(
    disparity: &mut Mat,
    cost: &Mat,
    min_disparity: i32,
    number_of_disparities: i32,
    disp12_max_disp: i32,
) -> Result<()> {
    check::image(("disparity", disparity))?;
    for (named, depths) in
        [(("disparity", &*disparity), &[Depth::S16][..]), (("cost", cost), &[Depth::S16, Depth::S32])]
    {
        check::depth(named, depths)?;
        check::channels(named, &[1])?;
    }
    check::same_size(("disparity", disparity), ("cost", cost))?;
    let disparities = Disparities::checked(min_disparity, ("numberOfDisparities", number_of_disparities))?;
    let cost = if cost.may_overlap(disparity) { duplicate(cost)? } else { cost.clone() };
    cross_check(disparity, &cost, disparities, disp12_max_disp, [0, disparity.cols() as i32])
}

/// The left-right test, after which the columns outside `kept` become invalid too.
pub(super) fn cross_check(map: &Mat, cost: &Mat, range: Disparities, tolerance: i32, kept: [i32; 2]) -> Result<()> {
    let context = map.context()?;
    let kernel =
        context.builtin(&VALIDATE_DISPARITY, "validate_disparity", &[("COST_T", Numeric::from(cost.depth()))])?;
    let claims = Mat::allocate(context, map.sizes(), Type::of(Depth::S32, 2)?)?;
    let tested = [(range.greatest() + 1).max(0), map.cols() as i32 + range.least.min(0)];
    let mut arguments = Arguments::new();
    arguments.output(map).input(cost).scratch(&claims).int(map.cols()).value(range.invalid());
    arguments.value(tolerance.saturating_mul(SCALE)).value(tested).value(kept);
    let group = if context.class() == DeviceClass::Gpu { GROUP_ITEMS.get() } else { 1 };
    kernel.launch(context, &arguments, kernel.grid([1, map.rows()], [group, 1]))
}
