//! A template as the weights of correlations, and its statistics.

use super::pixels_of;
use crate::engine::grid::{group_items, tiles_of};
use crate::runtime::{Access, Arguments, Source, source};
use crate::{Depth, Mat, Result, Type};

static TEMPLATE: Source =
    source!("engine/group.cl", "ops/spectrum/match_template/facts.cl", "ops/spectrum/match_template/template.cl");

/// The sizes of `facts_t` and `moments_t`.
const FACTS_BYTES: usize = 24;
const MOMENTS_BYTES: usize = 40;
const GROUP_PIXELS: usize = 4096;
const MAX_GROUPS: usize = 256;

pub(super) struct Template {
    /// A `facts_t` for each channel.
    pub facts: Mat,
    pub weights: Mat,
    pub mask: Option<Mask>,
}

pub(super) struct Mask {
    pub plain: Mat,
    pub squared: Mat,
    /// Whether those two are the same.
    pub is_binary: bool,
}

impl Template {
    /// `centres` takes each channel's mean from the weights.
    pub fn of(templ: &Mat, mask: Option<&Mat>, centres: bool) -> Result<Self> {
        let (context, channels) = (templ.context()?, templ.channels());
        let floats = || Mat::allocate(context, templ.sizes(), templ.element().with_depth(Depth::F32));
        let records = |count, bytes| Mat::allocate(context, &[count, bytes], Type::single(Depth::U8));
        let as_weights = |mask: &Mat| -> Result<_> {
            Ok(Mask { plain: floats()?, squared: floats()?, is_binary: mask.depth() == Depth::U8 })
        };
        let template = Self {
            facts: records(channels, FACTS_BYTES)?,
            weights: floats()?,
            mask: mask.map(as_weights).transpose()?,
        };

        let groups = templ.total().div_ceil(GROUP_PIXELS).min(MAX_GROUPS);
        let launch = |entry, arguments: &Arguments| {
            let kernel = context.builtin(&TEMPLATE, entry, &pixels_of(templ))?;
            let items = group_items(context, &kernel);
            kernel.launch(context, arguments, tiles_of(items, [groups, channels]))
        };
        let (none, mut arguments) = (Mat::default(), Arguments::new());
        arguments.input(templ).input(mask.unwrap_or(&none));
        arguments.int(mask.map_or(0, |mask| mask.depth().bytes())).int(mask.map_or(0, Mat::channels)).size_of(templ);
        if groups > 1 {
            launch("measure_template", arguments.scratch(&records(groups * channels, MOMENTS_BYTES)?))?;
        } else {
            arguments.buffer(None, Access::Read);
        }
        arguments.int(centres.into()).scratch(&template.facts).scratch(&template.weights);
        let [plain, squared] = template.mask.as_ref().map_or([&none; 2], |mask| [&mask.plain, &mask.squared]);
        launch("weigh_template", arguments.scratch(plain).scratch(squared))?;
        Ok(template)
    }

    /// The width and the height.
    pub fn size(&self) -> [i32; 2] {
        [self.weights.cols() as i32, self.weights.rows() as i32]
    }
}
