//! What the background subtractors share: the checks of a frame, the model's memory, and the launches.

use crate::engine::copy::{partly_overlap, write_apart};
use crate::engine::grid::row_grid;
use crate::engine::numeric::Numeric;
use crate::error::require;
use crate::ops::{check, set_to};
use crate::runtime::{Arguments, Defines, Plain, Source, Tunable, Variant, recording};
use crate::{Depth, Mat, Result, Scalar, Type};

static GROUP_ITEMS: Tunable = Tunable::new("background.group", 128);
/// Room for either kernel's `clock_state_t`.
const CLOCK_BYTES: usize = 64;
/// The kernels index a model in 32 bits.
const MAX_RECORDS: usize = 1 << 32;
pub(super) const DEFAULT_HISTORY: i32 = 500;

#[derive(Clone, Copy, Debug)]
pub(super) struct Shadows {
    pub are_detected: bool,
    pub value: i32,
    pub threshold: f32,
}

impl Shadows {
    pub fn new(are_detected: bool) -> Self {
        Self { are_detected, value: 127, threshold: 0.5 }
    }

    /// A `shadows_t`.
    pub fn words(self) -> [u32; 2] {
        [self.threshold.to_bits(), if self.are_detected { self.value as u32 } else { u32::MAX }]
    }
}

/// A float setting that is at least 0.
pub(super) fn non_negative(name: &str, value: f64) -> Result<f32> {
    Ok(check::within(name, value, 0.0..=f64::INFINITY)? as f32)
}

/// The arguments of `apply`, checked.
#[derive(Clone, Copy)]
pub(super) struct Frame<'a> {
    image: &'a Mat,
    /// Empty if no foreground is known.
    known: &'a Mat,
    /// Negative for the automatic one.
    pub rate: f64,
}

impl<'a> Frame<'a> {
    pub fn checked(image: &'a Mat, depths: &[Depth], known: &'a Mat, rate: f64) -> Result<Self> {
        check::image(("image", image))?;
        check::depth(("image", image), depths)?;
        Numeric::from(image.depth()).check_supported(image.context()?)?;
        if !known.is_empty() {
            let named = ("knownForegroundMask", known);
            check::depth(named, &[Depth::U8])?;
            check::channels(named, &[1])?;
            check::same_size(("image", image), named)?;
        }
        Ok(Self { image, known, rate: check::number("learningRate", rate)? })
    }
}

/// Planes of a value of so many bytes for each pixel.
#[derive(Clone, Copy)]
pub(super) struct Planes {
    pub count: usize,
    pub bytes: usize,
    /// Whether they start as zeros. In the others, a value counts only once it is written.
    pub are_cleared: bool,
}

/// What a model's programs are compiled for.
#[derive(Clone, Copy, Debug, Hash)]
struct Form {
    element: Type,
    /// That of a mode or a sample.
    alignment: usize,
}

impl Variant for Form {
    fn write(&self, out: &mut Defines) {
        let numeric = Numeric::from(self.element.depth());
        out.define("T", numeric);
        out.define("TO_T(value)", Numeric::Float.convert(numeric, "value"));
        [("CHANNELS", self.element.channels()), ("ALIGNMENT", self.alignment)].write(out);
    }
}

/// What has been learnt. Its source has the kernels `tick`, `update` and `background`.
pub(super) struct Model {
    source: &'static Source,
    form: Form,
    sizes: [usize; 2],
    clock: Mat,
    /// The kernels' `MODEL`.
    planes: Vec<Mat>,
}

impl Model {
    /// The model in `slot`, which starts afresh for a first frame or a rate of 1.
    pub fn for_frame<'a>(
        slot: &'a mut Option<Self>,
        frame: &Frame,
        source: &'static Source,
        planes: &[Planes],
    ) -> Result<&'a Self> {
        let (image, restarts) = (frame.image, frame.rate >= 1.0);
        let model = match slot.take_if(|model| !restarts || image.fits(&model.sizes, model.form.element)) {
            Some(kept) => slot.insert(kept),
            // A pipeline's runs must find the model as the run before left it.
            None => slot.insert(recording::paused(|| Self::new(image, source, planes))?),
        };
        let ([rows, cols], element) = (model.sizes, model.form.element);
        require!(
            image.fits(&model.sizes, element),
            "image is {image}; it must match the earlier frames, which are {cols}x{rows} {element}, unless \
             learningRate is 1 to start again"
        );
        if restarts {
            model.clear(planes)?;
        }
        Ok(model)
    }

    /// The last of `planes` hold the modes or samples.
    fn new(image: &Mat, source: &'static Source, planes: &[Planes]) -> Result<Self> {
        let (context, sizes, element) = (image.context()?, [image.rows(), image.cols()], image.element());
        let (pixels, most) = (image.total(), planes.iter().map(|it| it.count).max().unwrap_or(1));
        require!(
            pixels < MAX_RECORDS / most,
            "image is {image}; with {most} modes or samples each, it must have under {} pixels",
            MAX_RECORDS / most
        );
        let bytes = |sizes: &[usize]| Mat::allocate(context, sizes, Type::single(Depth::U8));
        let record_bytes = planes.last().map_or(1, |records| records.bytes);
        let model = Self {
            source,
            form: Form { element, alignment: 1 << record_bytes.trailing_zeros().min(4) },
            sizes,
            clock: bytes(&[1, CLOCK_BYTES])?,
            planes: planes.iter().map(|it| bytes(&[it.count, sizes[0], sizes[1] * it.bytes])).collect::<Result<_>>()?,
        };
        model.clear(planes).map(|()| model)
    }

    fn clear(&self, planes: &[Planes]) -> Result<()> {
        let cleared = self.planes.iter().zip(planes).filter_map(|(bytes, it)| it.are_cleared.then_some(bytes));
        cleared.chain([&self.clock]).try_for_each(|bytes| set_to(&mut bytes.clone(), Scalar::default(), None))
    }

    /// Learns a frame and labels its pixels. `timing` ends the parameters of `tick`, and `settings` those of `update`.
    pub fn update(
        &self,
        frame: &Frame,
        history: i32,
        timing: &Arguments,
        settings: &Arguments,
        fgmask: &mut Mat,
    ) -> Result<()> {
        let (context, Frame { image, known, .. }) = (self.clock.context()?, *frame);
        let is_read = |mask: &Mat| Ok([image, known].iter().any(|it| partly_overlap(it, mask)));
        write_apart(fgmask, image, &self.sizes, Type::single(Depth::U8), is_read, |mask| {
            let tick = context.builtin(self.source, "tick", &self.form)?;
            let mut arguments = Arguments::new();
            arguments.scratch(&self.clock).value(frame.rate as f32).value(history).extend(timing);
            tick.launch(context, &arguments, tick.grid([1, 1], [1, 1]))?;
            let mut arguments = Arguments::new();
            self.add_planes(arguments.input(image).input(known), mask).scratch(&self.clock).extend(settings);
            self.launch("update", &arguments)
        })
    }

    /// The background, in the frames' type, or an empty matrix before the first. `setting` is its kernel's last.
    pub fn background(model: Option<&Self>, setting: impl Plain, dst: &mut Mat) -> Result<()> {
        let mut result = Mat::default();
        if let Some(model) = model {
            result = dst.fitted(model.clock.context()?, &model.sizes, model.form.element)?;
            model.launch("background", model.add_planes(&mut Arguments::new(), &result).value(setting))?;
        }
        *dst = result;
        Ok(())
    }

    fn add_planes<'a>(&self, arguments: &'a mut Arguments, output: &Mat) -> &'a mut Arguments {
        self.planes.iter().fold(arguments.output(output).size_of(output), Arguments::scratch)
    }

    fn launch(&self, entry: &str, arguments: &Arguments) -> Result<()> {
        let (context, [rows, cols]) = (self.clock.context()?, self.sizes);
        let kernel = context.builtin(self.source, entry, &self.form)?;
        kernel.launch(context, arguments, row_grid(context, &kernel, [cols, rows], [GROUP_ITEMS.get(), 1]))
    }
}
