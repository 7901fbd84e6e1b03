use clvision_macros::{Constants, operator};

use crate::code::{Code, Constants};
use crate::engine::copy::copy;
use crate::engine::grid::groups;
use crate::engine::histogram::{Binning, Counts};
use crate::engine::numeric::Numeric;
use crate::engine::pointwise::Map;
use crate::engine::walk::{Walk, context_of};
use crate::error::{error, require};
use crate::ops::{check, set_to};
use crate::runtime::{Source, source};
use crate::{Access, Depth, Mat, Result, Scalar, Type};

static THRESHOLD: Source = source!("ops/histogram/threshold.cl");
static FIND_LEVEL: Source = source!("engine/group.cl", "engine/histogram/counts.cl", "ops/histogram/find_level.cl");

/// What `threshold` writes for a value above the level, and for any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Constants)]
pub enum ThresholdType {
    /// `maxval`, else 0.
    #[cv(THRESH_BINARY)]
    Binary = 0,
    /// 0, else `maxval`.
    #[cv(THRESH_BINARY_INV)]
    BinaryInv = 1,
    /// The level, else the value.
    #[cv(THRESH_TRUNC)]
    Trunc = 2,
    /// The value, else 0.
    #[cv(THRESH_TOZERO)]
    ToZero = 3,
    /// 0, else the value.
    #[cv(THRESH_TOZERO_INV)]
    ToZeroInv = 4,
}

/// Added to a threshold's type, to choose the level from the histogram.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Constants)]
pub enum ThresholdMethod {
    /// The first level with the greatest variance between the two classes.
    #[cv(THRESH_OTSU)]
    Otsu = 8,
    /// The level at the knee between the peak and its longer tail.
    #[cv(THRESH_TRIANGLE)]
    Triangle = 16,
}

/// Other bits of a threshold's type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Constants)]
enum ThresholdFlag {
    /// The bits that say what is written.
    #[cv(THRESH_MASK)]
    TypeMask = 7,
    /// Only the level is wanted, and `dst` stays as it is.
    #[cv(THRESH_DRYRUN)]
    DryRun = 128,
}

/// A threshold's type with its flags.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thresholding {
    pub kind: ThresholdType,
    pub method: Option<ThresholdMethod>,
    pub is_dry_run: bool,
}

impl From<ThresholdType> for Thresholding {
    fn from(kind: ThresholdType) -> Self {
        Self { kind, method: None, is_dry_run: false }
    }
}

impl Code for Thresholding {
    fn from_code(argument: &str, code: i32) -> Result<Self> {
        let (type_mask, dry_run) = (ThresholdFlag::TypeMask as i32, ThresholdFlag::DryRun as i32);
        let method_bits = code & !type_mask & !dry_run;
        let method = ThresholdMethod::find(method_bits);
        let kind = ThresholdType::find(code & type_mask).filter(|_| method_bits == 0 || method.is_some());
        let kind = kind.ok_or_else(|| {
            let (kinds, methods) = (ThresholdType::choices(), ThresholdMethod::choices());
            error!(
                InvalidArgument,
                "{argument} is {code}; it must be {kinds}, optionally with {methods}, \
                 and with THRESH_DRYRUN ({dry_run})"
            )
        })?;
        Ok(Self { kind, method, is_dry_run: code & dry_run != 0 })
    }
}

/// The level that was used.
enum Level {
    Given(f64),
    /// One CV_64F value on the device.
    Found(Mat),
}

impl Level {
    fn wait(self) -> Result<f64> {
        let mut value = [0.0];
        match self {
            Self::Given(level) => Ok(level),
            Self::Found(level) => level.download(&mut value, 0).map(|()| value[0]),
        }
    }
}

/// The level as an int for the formula, and as a double in `level`, if that fits, for the caller.
fn find_level(src: &Mat, mask: Option<&Mat>, method: ThresholdMethod, level: &Mat) -> Result<(Mat, Mat)> {
    let (entry, depths) = match method {
        ThresholdMethod::Otsu => ("otsu", &[Depth::U8, Depth::U16][..]),
        ThresholdMethod::Triangle => ("triangle", &[Depth::U8][..]),
    };
    check::depth(("src", src), depths).map_err(|error| error.noting(format_args!("for {}", method.name())))?;
    require!(src.channels() == 1, "src is {src}; for {} it must have 1 channel", method.name());
    let walk = Walk::new([src], mask)?;
    let context = &walk.context()?;
    let counts = Counts::of(walk, &Binning::by_value(src.depth(), 0))?;
    let found = Mat::allocate(context, &[1, 1], Type::single(Depth::S32))?;
    let level = level.fitted(context, &[1, 1], Type::single(Depth::F64))?;
    let kernel = context.builtin(&FIND_LEVEL, entry, &())?;
    kernel.launch(context, counts.arguments().scratch(&found).output(&level), groups(context, &kernel, 1))?;
    Ok((found, level))
}

impl Thresholding {
    fn apply(
        self,
        src: &Mat,
        dst: &mut Mat,
        mask: Option<&Mat>,
        [thresh, maxval]: [f64; 2],
        level: &Mat,
    ) -> Result<Level> {
        check::depth(("src", src), &[Depth::U8, Depth::U16, Depth::S16, Depth::F32, Depth::F64])?;
        let (mask, element) = (check::mask(mask, ("src", src))?, Numeric::from(src.depth()));
        let found = self.method.map(|method| find_level(src, mask, method, level)).transpose()?;
        let (mut used, mut compared, mut work) = (thresh, thresh, element);
        let mut high = if self.kind == ThresholdType::Trunc { thresh } else { maxval };
        if let Some((least, greatest)) = element.integer_range() {
            // The work type also holds a level just below the least value, which every element exceeds.
            work = if element == Numeric::UChar { Numeric::Short } else { Numeric::Int };
            used = if found.is_some() { 0.0 } else { check::number("thresh", thresh)?.floor() };
            compared = used.clamp(least as f64 - 1.0, greatest as f64);
            // As in OpenCV, a cap below the least value writes 0.
            let cap = if used < least as f64 { 0.0 } else { compared };
            high = if self.kind == ThresholdType::Trunc { cap } else { maxval }.clamp(least as f64, greatest as f64);
        }
        if !self.is_dry_run {
            let mut map = Map::new(&THRESHOLD, if found.is_some() { "threshold_at_found" } else { "threshold" }, work);
            map.define("KIND", self.kind as i32).input(src);
            match &found {
                Some((found, _)) => map.table(found),
                None => map.constant(compared),
            };
            map.constant(high).returning(element).mask(mask).write(dst, src.depth())?;
        }
        Ok(found.map_or(Level::Given(used), |(_, level)| Level::Found(level)))
    }
}

/// Compares each element with the level `thresh`, and returns the level used: for integers, `thresh` rounded down.
///
/// Takes CV_8U, CV_16U, CV_16S, CV_32F and CV_64F, with any number of channels. `THRESH_OTSU` finds the level for a
/// CV_8UC1 or CV_16UC1 image, and `THRESH_TRIANGLE` for a CV_8UC1 one; the call then waits in order to return it.
#[operator(rename(kind = "type"))]
pub fn threshold(src: &Mat, dst: &mut Mat, thresh: f64, maxval: f64, kind: Thresholding) -> Result<f64> {
    kind.apply(src, dst, None, [thresh, maxval], &Mat::default())?.wait()
}

/// As `threshold`, for the pixels that `mask` selects. They alone decide a level that is found, and are written.
#[operator(rename(kind = "type"), inout(dst))]
pub fn threshold_with_mask(
    src: &Mat,
    dst: &mut Mat,
    mask: Option<&Mat>,
    thresh: f64,
    maxval: f64,
    kind: Thresholding,
) -> Result<f64> {
    kind.apply(src, dst, mask, [thresh, maxval], &Mat::default())?.wait()
}

/// As `thresholdWithMask`, without waiting: the level used is left in `level`, as one CV_64F value.
#[operator(rename(kind = "type"), default(mask = None))]
pub fn threshold_on_device(
    src: &Mat,
    level: &mut Mat,
    dst: &mut Mat,
    thresh: f64,
    maxval: f64,
    kind: Thresholding,
    mask: Option<&Mat>,
) -> Result<()> {
    let context = &context_of(src)?;
    let mut used = level.fitted(context, &[1, 1], Type::single(Depth::F64))?;
    // A level is found before the pixels are compared, so it waits apart if that step could read it, or be refused.
    let is_read = [Some(src), mask].into_iter().flatten().any(|input| input.may_overlap(&used));
    let must_wait = is_read || dst.check_usable(context, Access::Write).is_err();
    match kind.apply(src, dst, mask, [thresh, maxval], &if must_wait { Mat::default() } else { used.clone() })? {
        Level::Found(found) if must_wait => copy(&found, &mut used, None)?,
        Level::Found(_) => {}
        Level::Given(value) => set_to(&mut used, Scalar::all(value), None)?,
    }
    *level = used;
    Ok(())
}
