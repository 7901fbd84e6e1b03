use std::slice::{from_mut, from_ref};

use clvision_macros::operator;

use crate::engine::channels::{Channel, Route, channels_of, mix, regroup};
use crate::error::require;
use crate::mat::MAX_CHANNELS;
use crate::ops::check;
use crate::{Mat, Result, Type};

/// Splits a matrix of any type into one matrix for each channel. An empty matrix gives none.
#[operator]
pub fn split(m: &Mat, mv: &mut Vec<Mat>) -> Result<()> {
    if m.is_empty() {
        mv.clear();
        return Ok(());
    }
    let (context, element, none) = (m.context()?, Type::single(m.depth()), Mat::default());
    let plane = |index| mv.get(index).unwrap_or(&none).fitted(context, m.sizes(), element);
    let mut planes = (0..m.channels()).map(plane).collect::<Result<Vec<_>>>()?;
    regroup(from_ref(m), &mut planes)?;
    *mv = planes;
    Ok(())
}

/// Joins the channels of matrices of one size and depth, in order. There may be up to 512 in all.
#[operator]
pub fn merge(mv: &[Mat], dst: &mut Mat) -> Result<()> {
    let first = first_of("mv", mv)?;
    check::all_alike(("mv[0]", first), ("mv", mv))?;
    let channels = channels_of(mv).count();
    require!(channels <= MAX_CHANNELS, "mv has {channels} channels in all; it may have at most {MAX_CHANNELS}");
    let mut merged = dst.fitted(first.context()?, first.sizes(), Type::of(first.depth(), channels)?)?;
    regroup(mv, from_mut(&mut merged))?;
    *dst = merged;
    Ok(())
}

/// Copies channels between matrices of one size and depth. Those of `dst` must be allocated, and keep the channels
/// that no pair names.
///
/// `fromTo` holds pairs: a channel of `src`, or a negative number for zeros, then a channel of `dst`. Channels are
/// counted on through each list. Every pair reads `src` as it was before the call, so `dst` may be `src`.
#[operator(inout(dst))]
#[allow(clippy::ptr_arg, reason = "the bindings know a list of outputs by this type")]
pub fn mix_channels(src: &[Mat], dst: &mut Vec<Mat>, from_to: &[i32]) -> Result<()> {
    require!(from_to.len().is_multiple_of(2), "fromTo has {} numbers; it must hold pairs", from_to.len());
    if from_to.is_empty() {
        return Ok(());
    }
    let (first, _) = (first_of("src", src)?, first_of("dst", dst)?);
    check::all_alike(("src[0]", first), ("src", src))?;
    check::all_alike(("src[0]", first), ("dst", dst))?;
    let (sources, targets): (Vec<_>, Vec<_>) = (channels_of(src).collect(), channels_of(dst).collect());
    let find = |place: usize, list: &str, channels: &[Channel]| {
        let (number, count) = (from_to[place], channels.len());
        require!(
            (number as usize) < count,
            "fromTo[{place}] is {number}; it must be a channel of {list}, 0 to {}",
            count - 1
        );
        Ok(channels[number as usize])
    };
    let route = |place: usize| {
        let from = (from_to[place] >= 0).then(|| find(place, "src", &sources)).transpose()?;
        Ok(Route { from, to: find(place + 1, "dst", &targets)? })
    };
    // Of the pairs that name one target, the last counts.
    let mut routes = (0..from_to.len()).step_by(2).rev().map(route).collect::<Result<Vec<_>>>()?;
    routes.sort_by_key(|route| route.to);
    routes.dedup_by_key(|route| route.to);
    mix(src, dst, &routes)
}

/// Copies channel `coi`, counted from 0, out of a matrix of any type.
#[operator]
pub fn extract_channel(src: &Mat, dst: &mut Mat, coi: i32) -> Result<()> {
    let (channel, element) = (channel_of(("src", src), coi)?, Type::single(src.depth()));
    if src.is_empty() {
        return dst.create(src.sizes(), element);
    }
    let plane = dst.fitted(src.context()?, src.sizes(), element)?;
    mix(from_ref(src), from_ref(&plane), &[Route { from: Some((0, channel)), to: (0, 0) }])?;
    *dst = plane;
    Ok(())
}

/// Copies a one-channel matrix into channel `coi` of `dst`, which has its size and depth.
#[operator(inout(dst))]
pub fn insert_channel(src: &Mat, dst: &mut Mat, coi: i32) -> Result<()> {
    check::not_empty(("src", src))?;
    check::channels(("src", src), &[1])?;
    check::same_size(("src", src), ("dst", dst))?;
    check::depth(("dst", dst), &[src.depth()])?;
    let channel = channel_of(("dst", dst), coi)?;
    mix(from_ref(src), from_ref(dst), &[Route { from: Some((0, 0)), to: (0, channel) }])
}

fn channel_of((name, mat): check::Named, coi: i32) -> Result<usize> {
    let last = mat.channels() - 1;
    require!(coi as usize <= last, "coi is {coi}; it must be 0 to {last}, as {name} is {mat}");
    Ok(coi as usize)
}

fn first_of<'a>(name: &str, mats: &'a [Mat]) -> Result<&'a Mat> {
    require!(!mats.is_empty(), "{name} is an empty list; it must hold a matrix");
    require!(!mats[0].is_empty(), "{name}[0] is empty; it must hold pixels");
    Ok(&mats[0])
}
