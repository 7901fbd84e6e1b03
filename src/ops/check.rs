//! Checks that operators share, so that their messages read alike. Arguments are named as users spell them.

use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::error::{Result, error, one_of, require};
use crate::{Depth, Mat, Size};

/// An argument's name and value.
pub type Named<'a> = (&'static str, &'a Mat);

pub fn not_empty((name, mat): Named) -> Result<()> {
    require!(!mat.is_empty(), "{name} is empty; it must hold pixels");
    Ok(())
}

/// A 2-D matrix with pixels.
pub fn image((name, mat): Named) -> Result<()> {
    not_empty((name, mat))?;
    require!(mat.dims() == 2, "{name} is {mat}; it must have 2 dimensions");
    Ok(())
}

/// A 2-D matrix with pixels, of one of these depths and numbers of channels.
pub fn image_of(named: Named, depths: &[Depth], channel_counts: &[usize]) -> Result<()> {
    image(named)?;
    depth(named, depths)?;
    channels(named, channel_counts)
}

pub fn sides_at_most((name, mat): Named, limit: usize) -> Result<()> {
    require!(mat.rows().max(mat.cols()) <= limit, "{name} is {mat}; each side must be at most {limit}");
    Ok(())
}

pub fn depth((name, mat): Named, allowed: &[Depth]) -> Result<()> {
    require!(allowed.contains(&mat.depth()), "{name} is {mat}; its depth must be {}", one_of(allowed));
    Ok(())
}

pub fn channels((name, mat): Named, allowed: &[usize]) -> Result<()> {
    require!(allowed.contains(&mat.channels()), "{name} is {mat}; its number of channels must be {}", one_of(allowed));
    Ok(())
}

pub fn same_size((first_name, first): Named, (name, mat): Named) -> Result<()> {
    let is_same = first.sizes() == mat.sizes() || (first.is_empty() && mat.is_empty());
    require!(is_same, "{name} is {mat}; its size must match {first_name}, which is {first}");
    Ok(())
}

/// The same size and channels.
pub fn same_shape(first: Named, (name, mat): Named) -> Result<()> {
    same_size(first, (name, mat))?;
    let (first_name, first) = first;
    require!(
        first.channels() == mat.channels(),
        "{name} is {mat}; its channels must match {first_name}, which is {first}"
    );
    Ok(())
}

/// The same size and type.
pub fn same_type(first: Named, (name, mat): Named) -> Result<()> {
    same_shape(first, (name, mat))?;
    let (first_name, first) = first;
    require!(first.depth() == mat.depth(), "{name} is {mat}; its depth must match {first_name}, which is {first}");
    Ok(())
}

/// The same type, at any size.
pub fn same_element((first_name, first): Named, (name, mat): Named) -> Result<()> {
    require!(mat.element() == first.element(), "{name} is {mat}; its type must match {first_name}, which is {first}");
    Ok(())
}

/// A list of matrices with the size and depth of `first`.
pub fn all_alike((first_name, first): Named, (name, mats): (&str, &[Mat])) -> Result<()> {
    for (index, mat) in mats.iter().enumerate() {
        require!(
            mat.sizes() == first.sizes() && mat.depth() == first.depth(),
            "{name}[{index}] is {mat}; its size and depth must match {first_name}, which is {first}"
        );
    }
    Ok(())
}

/// An 8-bit mask for `src` with one channel. An empty mask is no mask.
pub fn mask<'a>(mask: Option<&'a Mat>, src: Named) -> Result<Option<&'a Mat>> {
    mask_with(mask, src, &[1])
}

/// An 8-bit mask for `src` with one channel, or one for each of its own.
pub fn mask_per_channel<'a>(mask: Option<&'a Mat>, src: Named) -> Result<Option<&'a Mat>> {
    let either = [1, src.1.channels()];
    mask_with(mask, src, &either[..if either[1] == 1 { 1 } else { 2 }])
}

fn mask_with<'a>(mask: Option<&'a Mat>, src: Named, channel_counts: &[usize]) -> Result<Option<&'a Mat>> {
    let Some(mask) = mask.filter(|mask| !mask.is_empty()) else { return Ok(None) };
    depth(("mask", mask), &[Depth::U8, Depth::S8])?;
    channels(("mask", mask), channel_counts)?;
    same_size(src, ("mask", mask))?;
    Ok(Some(mask))
}

/// The depth asked for, or `default`; either must be allowed.
pub fn output_depth((name, asked): (&str, Option<Depth>), default: Depth, allowed: &[Depth]) -> Result<Depth> {
    let depth = asked.unwrap_or(default);
    require!(allowed.contains(&depth), "{name} is {depth}; it must be -1, {}", one_of(allowed));
    Ok(depth)
}

pub fn number(name: &str, value: f64) -> Result<f64> {
    if value.is_nan() { Err(error!(InvalidArgument, "{name} is NaN; it must be a number")) } else { Ok(value) }
}

/// A setting within its bounds, which NaN is not.
pub fn within<T: PartialOrd + Display>(name: &str, value: T, bounds: RangeInclusive<T>) -> Result<T> {
    require!(bounds.contains(&value), "{name} is {value}; it must be {} to {}", bounds.start(), bounds.end());
    Ok(value)
}

/// NaN is refused too.
pub fn not_negative<T: PartialOrd + Display + Default>(name: &str, value: T) -> Result<T> {
    require!(value >= T::default(), "{name} is {value}; it must be 0 or more");
    Ok(value)
}

/// NaN is refused too.
pub fn positive<T: PartialOrd + Display + Default>(name: &str, value: T) -> Result<T> {
    require!(value > T::default(), "{name} is {value}; it must be positive");
    Ok(value)
}

pub fn positive_size(name: &str, size: Size) -> Result<Size> {
    require!(size.width > 0 && size.height > 0, "{name} is {size}; each side must be positive");
    Ok(size)
}

/// Sides from 1 to `limit`.
pub fn size_up_to(name: &str, size: Size, limit: i32) -> Result<()> {
    let is_allowed = [size.width, size.height].iter().all(|side| (1..=limit).contains(side));
    require!(is_allowed, "{name} is {size}; each side must be 1 to {limit}");
    Ok(())
}

/// A list of points with one in each row. It shares their memory.
pub fn point_list((name, points): Named) -> Result<Mat> {
    let is_line = points.channels() == 2 && (points.cols() == 1 || points.rows() == 1);
    let is_table = points.channels() == 1 && points.cols() == 2;
    require!(
        points.depth() == Depth::F32 && points.dims() == 2 && (is_line || is_table),
        "{name} is {points}; it must be a row or a column of CV_32FC2, or two columns of CV_32FC1"
    );
    points.reshape(2, points.total() * points.channels() / 2)
}
