//! The inputs of work that gathers from every pixel and writes no image: reductions, histograms and compaction.

use smallvec::SmallVec;

use super::copy::duplicate;
use super::fusion::Port;
use super::numeric::Numeric;
use crate::runtime::{Arguments, Context, Defines, DeviceClass, Source, Variant, source};
use crate::{Mat, Range, Result};

static WALK: Source = source!("common/words.cl", "engine/walk.cl");

/// Wider pixels do not fit registers; `Walk::of_channels` takes them apart.
pub(crate) const MAX_CHANNELS: usize = 4;

/// Same-sized images, which kernels know as `in0`, `in1` and so on, and perhaps a mask.
pub(crate) struct Walk {
    mats: SmallVec<[Mat; 3]>,
    has_mask: bool,
}

impl Walk {
    /// The operator has checked the sizes. More than two dimensions become rows.
    pub fn new<'a>(inputs: impl IntoIterator<Item = &'a Mat>, mask: Option<&'a Mat>) -> Result<Self> {
        let mats = inputs.into_iter().chain(mask).map(as_image).collect::<Result<_>>()?;
        Ok(Self { mats, has_mask: mask.is_some() })
    }

    /// Every channel as a pixel of its own.
    pub fn of_elements<'a>(inputs: impl IntoIterator<Item = &'a Mat>) -> Result<Self> {
        let mats = inputs.into_iter().map(|mat| as_image(mat)?.reshape(1, 0)).collect::<Result<_>>()?;
        Ok(Self { mats, has_mask: false })
    }

    /// One channel of each input, for pixels of any width. The pixels form one column.
    pub fn of_channels<'a>(inputs: impl IntoIterator<Item = (&'a Mat, usize)>, mask: Option<&'a Mat>) -> Result<Self> {
        let column = |(mat, channel): (&Mat, usize)| {
            let table = continuous(mat)?.reshape_to(1, &[mat.total(), mat.channels()])?;
            table.view(&[Range::ALL, Range::of(channel..channel + 1)])
        };
        let mats = inputs.into_iter().chain(mask.map(|mask| (mask, 0))).map(column).collect::<Result<_>>()?;
        Ok(Self { mats, has_mask: mask.is_some() })
    }

    /// Makes one long row of continuous inputs, for work whose result depends on neither position nor order.
    pub fn joined(mut self) -> Self {
        if !self.first().is_empty() {
            Mat::join_dimensions(&mut self.mats);
        }
        self
    }

    pub fn first(&self) -> &Mat {
        &self.mats[0]
    }

    pub fn context(&self) -> Result<Context> {
        context_of(self.first())
    }

    /// The compiled form. A GPU's run is the fewest pixels that make whole, wide loads; a CPU's is `cpu_run`.
    pub fn plan(&self, context: &Context, cpu_run: usize) -> Result<WalkPlan> {
        let inputs: SmallVec<_> = self.mats.iter().map(|mat| (mat.depth().into(), mat.channels() as u16)).collect();
        inputs.iter().try_for_each(|input: &(Numeric, u16)| input.0.check_supported(context))?;
        let alignment = |mat: &Mat| 1usize << mat.element().bytes().trailing_zeros();
        let needed = |(index, mat)| (if index == 0 { 16usize } else { 4 }).div_ceil(alignment(mat));
        let run = match context.class() {
            DeviceClass::Gpu => self.mats.iter().enumerate().map(needed).fold(1, usize::max),
            DeviceClass::Cpu => cpu_run,
        };
        Ok(WalkPlan { inputs, has_mask: self.has_mask, run })
    }

    /// Where a pipeline may fuse a chain in.
    pub fn port(&self) -> Option<Port> {
        let [only] = &self.mats[..] else { return None };
        Some(Port { channels: only.channels(), ..Port::of_elements(only) })
    }

    /// The runs in the whole image.
    pub fn runs(&self, plan: &WalkPlan) -> usize {
        self.first().rows() * self.first().cols().div_ceil(plan.run)
    }

    /// `INPUTS(INPUT_PARAMETERS) int rows, int cols`
    pub fn arguments(&self) -> Arguments {
        let mut arguments = Arguments::new();
        self.mats.iter().fold(&mut arguments, Arguments::input).size_of(self.first());
        arguments
    }
}

/// The context for a matrix's results. An empty one has none of its own, and takes the current one.
pub(crate) fn context_of(mat: &Mat) -> Result<Context> {
    if mat.is_empty() { Context::current() } else { mat.context().cloned() }
}

pub(crate) fn continuous(mat: &Mat) -> Result<Mat> {
    if mat.is_continuous() { Ok(mat.clone()) } else { duplicate(mat) }
}

fn as_image(mat: &Mat) -> Result<Mat> {
    match mat.dims() {
        _ if mat.is_empty() => Mat::header(&[0, 0], mat.element()),
        2 => Ok(mat.clone()),
        _ => continuous(mat)?.reshape_to(0, &[mat.total() / mat.cols(), mat.cols()]),
    }
}

#[derive(Hash)]
pub(crate) struct WalkPlan {
    inputs: SmallVec<[(Numeric, u16); 3]>,
    has_mask: bool,
    /// The pixels in a run.
    pub run: usize,
}

impl Variant for WalkPlan {
    fn write(&self, out: &mut Defines) {
        let entry = |(index, (numeric, channels)): (usize, &(Numeric, u16))| {
            let is_mask = self.has_mask && index + 1 == self.inputs.len();
            if is_mask { "X(mask, uchar, 1)".to_owned() } else { format!("X(in{index}, {numeric}, {channels}) ") }
        };
        out.define("INPUTS(X)", self.inputs.iter().enumerate().map(entry).collect::<String>());
        out.define("INPUT_COUNT", self.inputs.len() - usize::from(self.has_mask));
        out.define("HAS_MASK", u8::from(self.has_mask));
        out.define("RUN", self.run);
        out.include(&WALK);
    }
}
