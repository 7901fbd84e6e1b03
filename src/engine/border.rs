//! What a filter sees beyond the edge of its input.

use clvision_macros::Constants;

use crate::code::{Code, Constants};
use crate::error::{Result, error};
use crate::runtime::Arguments;
use crate::{Mat, Point, Range};

/// How the pixels left of `abcd` are made up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Constants)]
pub enum BorderMode {
    /// One value throughout.
    #[cv(BORDER_CONSTANT)]
    Constant = 0,
    /// `aaa|abcd`
    #[cv(BORDER_REPLICATE)]
    Replicate = 1,
    /// `cba|abcd`
    #[cv(BORDER_REFLECT)]
    Reflect = 2,
    /// `bcd|abcd`
    #[cv(BORDER_WRAP)]
    Wrap = 3,
    /// `dcb|abcd`
    #[cv(BORDER_REFLECT_101, BORDER_REFLECT101, BORDER_DEFAULT)]
    Reflect101 = 4,
}

/// Bits added to a border mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Constants)]
enum BorderFlag {
    /// A view does not read its parent's pixels.
    #[cv(BORDER_ISOLATED)]
    Isolated = 16,
}

/// A filter on a view reads the parent's pixels and meets the border at the parent's edge, unless it is isolated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Border {
    pub mode: BorderMode,
    pub isolated: bool,
}

impl Default for Border {
    fn default() -> Self {
        Self { mode: BorderMode::Reflect101, isolated: false }
    }
}

impl Code for Border {
    fn from_code(argument: &str, code: i32) -> Result<Self> {
        let flag = BorderFlag::Isolated as i32;
        let mode = BorderMode::find(code & !flag).ok_or_else(|| {
            let modes = BorderMode::choices();
            error!(
                InvalidArgument,
                "{argument} is {code}; it must be {modes}, optionally with BORDER_ISOLATED ({flag})"
            )
        })?;
        Ok(Self { mode, isolated: code & flag != 0 })
    }
}

/// The border that only the warps and `remap` take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Constants)]
enum WarpOnlyBorder {
    /// Output pixels whose source lies outside the image keep their values.
    #[cv(BORDER_TRANSPARENT)]
    Transparent = 5,
}

/// What a warp shows beyond its source. It never reads a view's parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WarpBorder {
    Filled(BorderMode),
    Transparent,
}

impl Code for WarpBorder {
    fn from_code(argument: &str, code: i32) -> Result<Self> {
        let mode = code & !(BorderFlag::Isolated as i32);
        let found = BorderMode::find(mode).map(Self::Filled).or(WarpOnlyBorder::find(mode).map(|_| Self::Transparent));
        found.ok_or_else(|| {
            let (modes, other) = (BorderMode::choices(), WarpOnlyBorder::choices());
            error!(InvalidArgument, "{argument} is {code}; it must be {other}, {modes}")
        })
    }
}

/// The pixels that a filter may read for an input, and the input's place among them.
pub(crate) struct Surroundings {
    pub area: Mat,
    pub corner: Point,
    pub mode: BorderMode,
}

impl Surroundings {
    pub fn of(src: &Mat, border: Border) -> Result<Self> {
        let is_alone = border.isolated || !src.is_submatrix();
        let (area, corner) = if is_alone { (src.clone(), Point::default()) } else { src.parent()? };
        Ok(Self { area, corner, mode: border.mode })
    }

    /// Calls `filter` for bands of the rows of `dst`, so many that a scratch image of `scratch_bytes` for each element
    /// is at most twice the input.
    pub fn in_bands(&self, dst: &Mat, scratch_bytes: usize, filter: impl Fn(&Self, &Mat) -> Result<()>) -> Result<()> {
        let band_rows = dst.rows().div_ceil(scratch_bytes.div_ceil(2 * self.area.depth().bytes()));
        (0..dst.rows()).step_by(band_rows).try_for_each(|top| {
            let rows = Range { start: top as i32, end: dst.rows().min(top + band_rows) as i32 };
            let corner = Point { y: self.corner.y + rows.start, ..self.corner };
            filter(&Self { area: self.area.clone(), corner, mode: self.mode }, &dst.view(&[rows, Range::ALL])?)
        })
    }

    /// Whether a filter that reaches `reach` pixels beyond `src` may read any byte of `dst`.
    pub fn may_read(&self, src: &Mat, reach: usize, dst: &Mat) -> Result<bool> {
        if !self.area.may_overlap(dst) {
            return Ok(false);
        }
        // A wrapped border reads the parent's far side.
        let reach = reach as i32;
        Ok(self.mode == BorderMode::Wrap || src.adjust_roi(reach, reach, reach, reach)?.may_overlap(dst))
    }
}

impl Arguments {
    /// The parameters `AREA(name)` of `common/border.cl`.
    pub(crate) fn area(&mut self, surroundings: &Surroundings) -> &mut Self {
        self.input(&surroundings.area).size_of(&surroundings.area).value(surroundings.mode as i32)
    }

    /// The area, then where in it output (0, 0) has the first tap of a window with this anchor.
    pub(crate) fn anchored_area(&mut self, surroundings: &Surroundings, [x, y]: [usize; 2]) -> &mut Self {
        let corner = surroundings.corner;
        self.area(surroundings).value([corner.x - x as i32, corner.y - y as i32])
    }
}
