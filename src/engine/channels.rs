//! Moves channels between matrices of one size and depth.

use smallvec::SmallVec;

use super::copy::{IDENTITY, duplicate};
use super::pointwise::Map;
use super::strided::Traversal;
use crate::runtime::{Source, source};
use crate::{Mat, Result};

static PICK_CHANNELS: Source = source!("engine/pick_channels.cl");

/// Up to this many channels in all, one launch splits or merges them.
const MAX_REGROUPED: usize = 8;
/// The widest pixel of `pick_channels.cl`, and its choices beyond the source's channels.
const MAX_PICKED: usize = 4;
const ZERO: usize = 4;
const KEEP: usize = 5;

/// A matrix's place in its list, and one of its channels.
pub(crate) type Channel = (usize, usize);

#[derive(Clone, Copy)]
pub(crate) struct Route {
    /// `None` gives zeros.
    pub from: Option<Channel>,
    pub to: Channel,
}

/// Every channel of the matrices, in order.
pub(crate) fn channels_of(mats: &[Mat]) -> impl Iterator<Item = Channel> {
    mats.iter().enumerate().flat_map(|(index, mat)| (0..mat.channels()).map(move |channel| (index, channel)))
}

/// Deals all the channels of `sources` out to `targets`, which are allocated and hold as many.
pub(crate) fn regroup(sources: &[Mat], targets: &mut [Mat]) -> Result<()> {
    if channels_of(sources).count() > MAX_REGROUPED {
        let routes = channels_of(sources).zip(channels_of(targets)).map(|(from, to)| Route { from: Some(from), to });
        return mix(sources, targets, &routes.collect::<Vec<_>>());
    }
    let mut map = Map::on_bits(&IDENTITY, "identity", sources[0].depth());
    for source in sources {
        map.input(source);
    }
    let mut outputs: SmallVec<[_; MAX_REGROUPED]> = targets
        .iter_mut()
        .map(|target| (target.element(), target))
        .map(|(element, target)| (target, element))
        .collect();
    map.write_regrouped(&mut outputs)
}

/// Copies channels into the allocated `targets`, from the sources as they were before. `routes` rise by `to`, and no
/// two share one.
pub(crate) fn mix(sources: &[Mat], targets: &[Mat], routes: &[Route]) -> Result<()> {
    let apart = |source: &Mat| match targets.iter().any(|target| target.may_overlap(source)) {
        true => duplicate(source),
        false => Ok(source.clone()),
    };
    let sources = sources.iter().map(apart).collect::<Result<SmallVec<[Mat; 4]>>>()?;
    let is_narrow = |mat: &Mat| mat.channels() <= MAX_PICKED;
    for into_one in routes.chunk_by(|first, next| first.to.0 == next.to.0) {
        let target = &targets[into_one[0].to.0];
        if is_narrow(target) && sources.iter().all(is_narrow) {
            pick(&sources, target, into_one)?;
        } else {
            copy_strided(&sources, target, into_one)?;
        }
    }
    Ok(())
}

/// One launch for each source that `target` draws on. The first also writes the zeros.
fn pick(sources: &[Mat], target: &Mat, routes: &[Route]) -> Result<()> {
    let first_source = routes.iter().find_map(|route| route.from).map_or(0, |(source, _)| source);
    for (index, source) in sources.iter().enumerate() {
        let mut choices = [KEEP; MAX_PICKED];
        for route in routes {
            let (from, choice) = route.from.unwrap_or((first_source, ZERO));
            if from == index {
                choices[route.to.1] = choice;
            }
        }
        if choices == [KEEP; MAX_PICKED] {
            continue;
        }
        let keeps_some = choices[..target.channels()].contains(&KEEP);
        let mut map = Map::on_bits(&PICK_CHANNELS, if keeps_some { "pick_some" } else { "pick_all" }, target.depth());
        map.define("SRC_CHANNELS", source.channels() as i32).define("DST_CHANNELS", target.channels() as i32);
        map.define("ZERO", ZERO as i32).input(source);
        for choice in choices {
            map.constant(choice as f64);
        }
        if keeps_some {
            map.input(target);
        }
        map.write_pixels(&mut [(&mut target.clone(), target.element())])?;
    }
    Ok(())
}

/// One launch for each run of neighbouring channels.
fn copy_strided(sources: &[Mat], target: &Mat, routes: &[Route]) -> Result<()> {
    let after = |(mat, channel): Channel| (mat, channel + 1);
    for run in routes.chunk_by(|route, next| route.from.map(after) == next.from && after(route.to) == next.to) {
        for plane in 0..target.plane_count() {
            let from = run[0].from.map(|(source, channel)| (sources[source].plane(plane), channel));
            let from = from.as_ref().map(|(source, channel)| Traversal::of(source).starting_at_channel(*channel));
            Traversal::of(&target.plane(plane)).starting_at_channel(run[0].to.1).fill(from, run.len())?;
        }
    }
    Ok(())
}
