//! Turns the steps of a recording into fewer launches that give the same bits.
//!
//! Chains of pointwise formulas merge. Then a chain joins the stores of the kernel before it, or failing that the loads
//! of the one after it. A matrix that nothing else needs never reaches memory.

mod ports;
mod versions;

use std::any::Any;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use self::ports::Host;
pub(crate) use self::ports::{Port, Ports, is_chained, launch};
use super::pointwise::Chain;
use crate::runtime::recording::{self, Launch};
use crate::runtime::{Access, Buffer};
use crate::{Mat, Result};

/// How many steps back a step looks for one to join, which keeps the search linear.
const REACH: usize = 32;

#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "it lives only while a recording is compiled")]
enum Work {
    Chain(Chain),
    Kernel(Host),
}

#[derive(Clone)]
struct Step {
    work: Work,
    /// Each allocation that it touches, and whether it may write it.
    touches: Vec<(usize, bool)>,
    /// What a kernel was before it took a chain in.
    parts: Option<Arc<[Step; 2]>>,
}

impl Work {
    fn of(recorded: Box<dyn Any>) -> Self {
        let plain = |recorded: Box<dyn Any>| Host::new(*recorded.downcast().expect("it is a launch"), Ports::default());
        let kernel = |recorded: Box<dyn Any>| Self::Kernel(recorded.downcast().map_or_else(plain, |host| *host));
        recorded.downcast().map_or_else(kernel, |chain| Self::Chain(*chain))
    }

    fn accesses(&self) -> Vec<(Arc<Buffer>, Access)> {
        match self {
            Self::Chain(chain) => chain.accesses(),
            Self::Kernel(host) => host.launch.arguments.buffers().map(|slot| (slot.1.clone(), slot.2)).collect(),
        }
    }
}

impl Step {
    fn new(work: Work) -> Self {
        let touches =
            work.accesses().iter().map(|(buffer, access)| (identity(buffer), *access != Access::Read)).collect();
        Self { work, touches, parts: None }
    }

    /// Whether the two must keep their order. An image may be another name for any buffer.
    fn conflicts_with(&self, other: &Self) -> bool {
        let has_image = |step: &Self| matches!(&step.work, Work::Kernel(host) if host.launch.arguments.has_image());
        let clashes =
            |&(mine, writes): &(usize, bool)| other.touches.iter().any(|its| its.0 == mine && (writes || its.1));
        self.touches.iter().any(clashes) || has_image(self) || has_image(other)
    }

    fn launch(&self) -> Result<()> {
        match &self.work {
            Work::Chain(chain) => chain.launch(),
            Work::Kernel(host) if host.try_launch()? => Ok(()),
            Work::Kernel(_) => self.parts.iter().flat_map(|parts| parts.iter()).try_for_each(Self::launch),
        }
    }
}

pub(crate) fn identity(buffer: &Buffer) -> usize {
    buffer.allocation().0
}

/// Fuses the thread's recording. `outputs` are the matrices that must reach memory, besides `inputs` and those that
/// existed before; they may move to other placeholders.
pub(crate) fn fuse(inputs: &[Mat], outputs: &mut [Mat]) -> Result<Vec<Launch>> {
    let of_mats =
        |mats: &[Mat]| mats.iter().filter_map(|mat| mat.buffer().ok()).map(|it| identity(it)).collect::<HashSet<_>>();
    let mut kept = of_mats(inputs);
    let works = versions::separate(recording::take().into_iter().map(Work::of).collect(), &kept, outputs)?;
    kept.extend(of_mats(outputs));
    let mut steps: Vec<Step> = works.into_iter().map(Step::new).collect();
    join(&mut steps, |earlier, later| match (&earlier.work, &later.work) {
        (Work::Chain(first), Work::Chain(second)) => Some(Step::new(Work::Chain(first.followed_by(second)?))),
        _ => None,
    });
    let is_intermediate = |mat: &Mat| mat.buffer().is_ok_and(|it| it.is_placeholder() && !kept.contains(&identity(it)));
    let users = drop_unread_results(&mut steps, is_intermediate);
    let is_private = |mat: &Mat| is_intermediate(mat) && mat.buffer().is_ok_and(|it| users[&identity(it)] == 2);
    let fused = |host: Host, earlier: &Step, later: &Step| Step {
        parts: Some(Arc::new([earlier.clone(), later.clone()])),
        ..Step::new(Work::Kernel(host))
    };
    join(&mut steps, |earlier, later| match (&earlier.work, &later.work) {
        (Work::Kernel(host), Work::Chain(chain)) if is_private(&host.ports.store.as_ref()?.mat) => {
            Some(fused(host.before(chain)?, earlier, later))
        }
        _ => None,
    });
    join(&mut steps, |earlier, later| match (&earlier.work, &later.work) {
        (Work::Chain(chain), Work::Kernel(host)) if is_private(&host.ports.load.as_ref()?.0.mat) => {
            Some(fused(host.after(chain)?, earlier, later))
        }
        _ => None,
    });
    steps.iter().try_for_each(Step::launch)?;
    Ok(recording::take().into_iter().map(|launch| *launch.downcast().expect("all are launches now")).collect())
}

/// Replaces pairs of steps by what `fuse` makes of them, where one can move to the other past the steps between.
fn join(steps: &mut Vec<Step>, fuse: impl Fn(&Step, &Step) -> Option<Step>) {
    let mut done: Vec<Step> = Vec::with_capacity(steps.len());
    steps.reverse();
    while let Some(later) = steps.pop() {
        let try_with = |index: usize| {
            let (earlier, between) = (&done[index], &done[index + 1..]);
            let can_pass = |moved: &Step| !between.iter().any(|step| step.conflicts_with(moved));
            let moves_down = can_pass(earlier);
            let can_meet = earlier.conflicts_with(&later) && (moves_down || can_pass(&later));
            Some((index, moves_down, can_meet.then(|| fuse(earlier, &later))??))
        };
        let Some((index, moves_down, fused)) = (done.len().saturating_sub(REACH)..done.len()).rev().find_map(try_with)
        else {
            done.push(later);
            continue;
        };
        done.remove(index);
        if !moves_down {
            steps.extend(done.drain(index..).rev());
        }
        steps.push(fused);
    }
    *steps = done;
}

/// Stops chains from storing intermediates that no later step touches. Returns how many steps touch each allocation.
fn drop_unread_results(steps: &mut Vec<Step>, is_intermediate: impl Fn(&Mat) -> bool) -> HashMap<usize, usize> {
    let (mut users, mut needed) = (HashMap::new(), Vec::new());
    while let Some(mut step) = steps.pop() {
        if let Work::Chain(mut chain) = step.work {
            chain.retain_outputs(|mat| {
                !is_intermediate(mat) || mat.buffer().is_ok_and(|it| users.contains_key(&identity(it)))
            });
            if chain.outputs().is_empty() {
                continue;
            }
            step = Step::new(Work::Chain(chain));
        }
        for allocation in step.touches.iter().map(|touch| touch.0).collect::<HashSet<_>>() {
            *users.entry(allocation).or_insert(0) += 1;
        }
        needed.push(step);
    }
    steps.extend(needed.into_iter().rev());
    users
}
