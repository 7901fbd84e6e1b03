//! Checks of a filter's size, anchor and coefficients.

use crate::engine::separable::MAX_TAPS;
use crate::engine::window::Window;
use crate::error::require;
use crate::{Border, BorderMode, Matrix, Point, Result, Size};

pub fn size(name: &str, size: Size) -> Result<[usize; 2]> {
    let sides = [size.width, size.height];
    require!(
        sides.iter().all(|side| (1..=MAX_TAPS as i32).contains(side)),
        "{name} is {size}; each side must be from 1 to {MAX_TAPS}"
    );
    Ok(sides.map(|side| side as usize))
}

/// The width and height of a kernel with one channel.
pub fn kernel(name: &str, kernel: &Matrix) -> Result<[usize; 2]> {
    require!(!kernel.values.is_empty(), "{name} is empty; it must hold coefficients");
    let channels = kernel.element.channels();
    require!(channels == 1, "{name} has {channels} channels; it must have 1");
    size(name, Size::new(kernel.cols as i32, kernel.rows as i32))
}

/// A coordinate of -1 is the middle.
pub fn anchor(anchor: Point, [width, height]: [usize; 2]) -> Result<[usize; 2]> {
    require!(
        (-1..width as i32).contains(&anchor.x) && (-1..height as i32).contains(&anchor.y),
        "anchor is {anchor}; it must lie inside the kernel, which is {width}x{height}, or be (-1, -1) for its middle"
    );
    Ok([(anchor.x, width), (anchor.y, height)].map(|(place, side)| usize::try_from(place).unwrap_or(side / 2)))
}

pub fn window(size: [usize; 2], place: Point, border: Border) -> Result<Window> {
    Ok(Window { anchor: anchor(place, size)?, ..Window::centred(size, border) })
}

pub fn does_not_wrap(border: Border) -> Result<Border> {
    require!(
        border.mode != BorderMode::Wrap,
        "borderType is BORDER_WRAP; it must be BORDER_CONSTANT, BORDER_REPLICATE, BORDER_REFLECT or BORDER_REFLECT_101"
    );
    Ok(border)
}
