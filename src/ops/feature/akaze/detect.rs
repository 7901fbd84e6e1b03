//! From a scale space to its keypoints.

use super::scale_space::ScaleSpace;
use crate::engine::copy::zeros;
use crate::engine::grid::index_grid;
use crate::engine::select::Marks;
use crate::runtime::{Arguments, DeviceClass, Source, source};
use crate::{Depth, KeyPoint, Mat, Result, Type};

static PEAKS: Source = source!("ops/feature/akaze/level.cl", "ops/feature/akaze/peaks.cl");
static KEYPOINTS: Source =
    source!("common/direction.cl", "engine/indices.cl", "ops/feature/akaze/level.cl", "ops/feature/akaze/keypoints.cl");

const CONTESTS: usize = 3;

impl ScaleSpace {
    /// The places of the peaks among `responses`, as an ordered column, if there are any.
    pub fn peaks(&self, responses: &Mat, threshold: f32) -> Result<Option<Mat>> {
        let (context, mut arguments) = (&self.context, Arguments::new());
        self.pass_levels(arguments.scratch(responses).int(responses.cols()))?;
        arguments.int(self.level_count()).value(threshold);
        let run = if context.class() == DeviceClass::Gpu { 8 } else { 32 };
        let variant = [("IS_KAZE", i32::from(self.is_kaze()))];
        let peaks = Marks::find(context, &PEAKS, variant, arguments, [1, responses.cols()], run)?;
        let count = peaks.count()?;
        if count == 0 {
            return Ok(None);
        }
        let places = Mat::allocate(context, &[count, 1], Type::single(Depth::S32))?;
        peaks.list(&places)?;
        Ok(Some(places))
    }

    /// AKAZE's keypoints, level by level and in row order.
    pub fn detect(&self, threshold: f32, mask: Option<&Mat>) -> Result<Vec<KeyPoint>> {
        let (context, responses) = (&self.context, self.responses()?);
        let Some(places) = self.peaks(&responses, threshold)? else { return Ok(Vec::new()) };
        let count = places.rows();
        let features = Mat::allocate(context, &[count, 7], Type::single(Depth::F32))?;
        let losses = zeros(context, &[count, CONTESTS], Type::single(Depth::U8))?;
        let mut shared = Arguments::new();
        self.pass_levels(shared.scratch(&places).int(count).scratch(&losses).scratch(&responses))?
            .int(self.level_count());
        let launch = |entry: &str, own: &Arguments| {
            let kernel = context.builtin(&KEYPOINTS, entry, &())?;
            kernel.launch(context, Arguments::new().extend(&shared).extend(own), index_grid(context, &kernel, count))
        };
        (0..CONTESTS).try_for_each(|contest| launch("hold_contest", Arguments::new().int(contest)))?;
        let mask = mask.cloned().unwrap_or_default();
        launch("make_keypoints", Arguments::new().scratch(&self.dx).scratch(&self.dy).input(&mask).scratch(&features))?;

        let keypoint = |&[x, y, size, angle, response, octave, level]: &[f32; 7]| {
            (level >= 0.0).then_some(KeyPoint {
                x,
                y,
                size,
                angle,
                response,
                octave: octave as i32,
                class_id: level as i32,
            })
        };
        Ok(features.to_vec::<f32>()?.as_chunks().0.iter().filter_map(keypoint).collect())
    }
}
