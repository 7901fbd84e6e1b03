//! YUV with one chroma sample for each two or four pixels.
//!
//! Seen through headers whose pixel is a pair, with even and odd rows apart, these conversions are pointwise.

use super::formulas::colour_map;
use super::recipes::Order;
use crate::engine::copy::{copy, duplicate, write_apart};
use crate::engine::numeric::Numeric;
use crate::engine::pointwise::Map;
use crate::error::require;
use crate::ops::check;
use crate::runtime::{Source, source};
use crate::{Depth, Mat, Range, Result, Type};

static SUBSAMPLED: Source = source!("ops/color/pixel.cl", "ops/color/subsampled.cl");

/// What follows the luma plane.
#[derive(Clone, Copy)]
pub(super) enum Layout420 {
    /// Pairs of U and V.
    Nv12,
    Nv21,
    /// A plane of U and then one of V.
    I420,
    Yv12,
}

/// The four bytes of two pixels.
#[derive(Clone, Copy)]
pub(super) enum Layout422 {
    Uyvy,
    Yuy2,
    Yvyu,
}

fn map<'a>(function: &'static str, order: Order, channels: [usize; 2]) -> Map<'a> {
    colour_map((&SUBSAMPLED, function), Depth::U8, Numeric::Int, order, channels)
}

impl Layout422 {
    fn map<'a>(self, function: &'static str, order: Order, channels: [usize; 2]) -> Map<'a> {
        let (first_luma, u) = match self {
            Self::Uyvy => (1, 0),
            Self::Yuy2 => (0, 1),
            Self::Yvyu => (0, 3),
        };
        let mut map = map(function, order, channels);
        map.define("Y_INDEX", first_luma).define("U_INDEX", u);
        map
    }
}

fn check_bytes(image: check::Named, channels: &[usize]) -> Result<()> {
    check::depth(image, &[Depth::U8])?;
    check::channels(image, channels)
}

fn check_even_sides((name, mat): check::Named) -> Result<()> {
    require!(
        (mat.cols() | mat.rows()).is_multiple_of(2),
        "{name} is {mat}; for 4:2:0 its width and height must be even"
    );
    Ok(())
}

fn pairs(image: &Mat) -> Result<Mat> {
    image.reshape(2 * image.channels(), 0)
}

/// The rows above `row`, and the rest.
fn split_at(image: &Mat, row: usize) -> Result<[Mat; 2]> {
    let rows = |start: usize, end: usize| image.view(&[Range::of(start..end), Range::ALL]);
    Ok([rows(0, row)?, rows(row, image.rows())?])
}

/// The luma and the chroma of a 4:2:0 frame.
fn frame_parts(src: &Mat) -> Result<[Mat; 2]> {
    check_bytes(("src", src), &[1])?;
    require!(
        src.cols().is_multiple_of(2) && src.rows().is_multiple_of(3),
        "src is {src}; a 4:2:0 frame must have an even width, and 3 rows for each 2 of its picture"
    );
    split_at(src, src.rows() / 3 * 2)
}

/// The U and V planes of continuous chroma, in which each row holds two of theirs.
fn chroma_planes(chroma: &Mat, layout: Layout420) -> Result<[Mat; 2]> {
    let [first, second] = split_at(&chroma.reshape_to(1, &[2 * chroma.rows(), chroma.cols() / 2])?, chroma.rows())?;
    Ok(if matches!(layout, Layout420::I420) { [first, second] } else { [second, first] })
}

/// Runs `map` into views of a result that exists already.
fn write_into<const N: usize>(map: &mut Map, mut views: [Mat; N]) -> Result<()> {
    map.write_pixels(&mut views.each_mut().map(|view| {
        let element = view.element();
        (view, element)
    }))
}

/// Lets `produce` fill a result. The pointwise engine deals with any overlap.
fn write_image(dst: &mut Mat, like: &Mat, channels: usize, produce: impl FnOnce(&Mat) -> Result<()>) -> Result<()> {
    write_apart(dst, like, like.sizes(), Type::of(Depth::U8, channels)?, |_| Ok(false), produce)
}

pub(super) fn luma_of_420(src: &Mat, dst: &mut Mat) -> Result<()> {
    copy(&frame_parts(src)?[0], dst, None)
}

pub(super) fn from_420(src: &Mat, dst: &mut Mat, layout: Layout420, order: Order, channels: usize) -> Result<()> {
    from_planes(frame_parts(src)?, dst, layout, order, channels)
}

pub(super) fn from_two_planes(src1: &Mat, src2: &Mat, dst: &mut Mat, layout: Layout420, order: Order) -> Result<()> {
    for (plane, channels) in [(("src1", src1), &[1][..]), (("src2", src2), &[1, 2])] {
        check::image(plane)?;
        check_bytes(plane, channels)?;
    }
    check_even_sides(("src1", src1))?;
    require!(
        (2 * src2.rows(), src2.row_elements()) == (src1.rows(), src1.cols()),
        "src2 is {src2}; it must have a pair of bytes for each 2x2 pixels of src1, which is {src1}"
    );
    from_planes([src1.clone(), src2.clone()], dst, layout, order, order.channels())
}

fn from_planes(
    [luma, chroma]: [Mat; 2],
    dst: &mut Mat,
    layout: Layout420,
    order: Order,
    channels: usize,
) -> Result<()> {
    let (function, planes): (_, &[Mat]) = match layout {
        Layout420::Nv12 => ("from_nv12", &[chroma.reshape(2, 0)?]),
        Layout420::Nv21 => ("from_nv21", &[chroma.reshape(2, 0)?]),
        _ if chroma.is_continuous() => ("from_planar", &chroma_planes(&chroma, layout)?),
        _ => ("from_planar", &chroma_planes(&duplicate(&chroma)?, layout)?),
    };
    let (lumas, mut map) = (pairs(&luma)?.alternate_rows(), map(function, order, [1, channels]));
    for input in lumas.iter().chain(planes) {
        map.input(input);
    }
    write_image(dst, &luma, channels, |dst| write_into(&mut map, pairs(dst)?.alternate_rows()))
}

pub(super) fn to_420(src: &Mat, dst: &mut Mat, layout: Layout420, order: Order) -> Result<()> {
    check_bytes(("src", src), &[3, 4])?;
    check_even_sides(("src", src))?;
    let ([upper, lower], sizes) = (pairs(src)?.alternate_rows(), [src.rows() / 2 * 3, src.cols()]);
    let has_gaps = |dst: &Mat| Ok(!dst.is_continuous());
    write_apart(dst, src, &sizes, Type::single(Depth::U8), has_gaps, |dst| {
        let [luma, chroma] = split_at(dst, src.rows())?;
        let ([upper_luma, lower_luma], [u, v]) = (pairs(&luma)?.alternate_rows(), chroma_planes(&chroma, layout)?);
        write_into(
            map("to_planar", order, [src.channels(), 1]).input(&upper).input(&lower),
            [upper_luma, lower_luma, u, v],
        )
    })
}

pub(super) fn luma_of_422(src: &Mat, dst: &mut Mat, layout: Layout422) -> Result<()> {
    check_bytes(("src", src), &[2])?;
    layout.map("luma_of_422", Order::Bgr, [2, 1]).input(src).write_pixels(&mut [(dst, Type::single(Depth::U8))])
}

pub(super) fn from_422(src: &Mat, dst: &mut Mat, layout: Layout422, order: Order, channels: usize) -> Result<()> {
    check_bytes(("src", src), &[2])?;
    convert_pairs("from_422", src, dst, layout, order, channels)
}

pub(super) fn to_422(src: &Mat, dst: &mut Mat, layout: Layout422, order: Order) -> Result<()> {
    check_bytes(("src", src), &[3, 4])?;
    convert_pairs("to_422", src, dst, layout, order, 2)
}

fn convert_pairs(
    function: &'static str,
    src: &Mat,
    dst: &mut Mat,
    layout: Layout422,
    order: Order,
    channels: usize,
) -> Result<()> {
    require!(src.cols().is_multiple_of(2), "src is {src}; for 4:2:2 its width must be even");
    let (input, mut map) = (pairs(src)?, layout.map(function, order, [src.channels(), channels]));
    write_image(dst, src, channels, |dst| write_into(map.input(&input), [pairs(dst)?]))
}
