use clvision_macros::Constants;

use crate::ops::box_filter;
use crate::runtime::{Arguments, DeviceClass, Source, source};
use crate::{Border, BorderMode, Depth, Mat, Point, Result, Size, Type};

static PREFILTER: Source = source!("ops/stereo/prefilter.cl");

/// How `StereoBM` takes the differences in brightness out of its images.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Constants)]
pub enum PreFilter {
    /// Each pixel less the mean of a box round it.
    #[cv(StereoBM_PREFILTER_NORMALIZED_RESPONSE, STEREO_BM_PREFILTER_NORMALIZED_RESPONSE)]
    NormalizedResponse = 0,
    /// The 3x3 derivative along x.
    #[cv(StereoBM_PREFILTER_XSOBEL, STEREO_BM_PREFILTER_XSOBEL)]
    XSobel = 1,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Prefiltering {
    pub kind: PreFilter,
    pub size: i32,
    pub cap: i32,
}

impl Prefiltering {
    /// At least `size` pixels of the filtered image from `corner` on, with its edge repeated. `texture` gets their
    /// distances from the value of no response.
    pub fn patch(self, src: &Mat, corner: Point, size: [usize; 2], texture: Option<&mut Mat>) -> Result<Mat> {
        let context = src.context()?;
        let (run, group) = if context.class() == DeviceClass::Gpu { (4, [64, 4]) } else { (64, [1, 1]) };
        let allocate = || Mat::allocate(context, &[size[1], size[0].next_multiple_of(run)], Type::single(Depth::U8));
        let (patch, mut distances) = (allocate()?, Mat::default());
        if let Some(texture) = texture {
            distances = allocate()?;
            *texture = distances.clone();
        }
        let is_normalized = self.kind == PreFilter::NormalizedResponse;
        let sums = if is_normalized { box_sums(src, self.size, self.size / 2)? } else { Mat::default() };
        // The cross of a pixel's neighbours weighs 8, and the gains have 10 bits of fraction.
        let weight = self.size * self.size / 8;
        let gain = (1024 + weight) / (2 * weight);
        let kernel =
            context.builtin(&PREFILTER, "prefilter", &[("IS_NORMALIZED", is_normalized.into()), ("RUN", run)])?;
        let mut arguments = Arguments::new();
        arguments.input(src).size_of(src).scratch(&sums).value(self.cap).value([weight * gain, gain]);
        arguments.scratch(&patch).scratch(&distances).size_of(&patch).value([corner.x, corner.y]);
        kernel.launch(context, &arguments, kernel.grid([patch.cols() / run, patch.rows()], group))?;
        Ok(patch)
    }
}

/// The CV_32S sums of square boxes that reach `before` pixels to the left and up.
pub(super) fn box_sums(src: &Mat, side: i32, before: i32) -> Result<Mat> {
    let (mut sums, border) = (Mat::default(), Border { mode: BorderMode::Replicate, isolated: true });
    box_filter(src, &mut sums, Some(Depth::S32), Size::new(side, side), Point { x: before, y: before }, false, border)?;
    Ok(sums)
}
