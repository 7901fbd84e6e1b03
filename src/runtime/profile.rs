//! `CLVISION_PROFILE=1`: the device time of each kernel, printed at exit.

use std::collections::BTreeMap;
use std::io::Write;

use super::api::OwnedEvent;
use super::kernel::Grid;
use super::timer::nanoseconds;
use crate::Result;

static NANOSECONDS: parking_lot::Mutex<BTreeMap<String, Vec<u64>>> = parking_lot::Mutex::new(BTreeMap::new());
const SAMPLES_KEPT: usize = 1000;
const LAUNCHES_KEPT: usize = 10_000;

pub(super) fn record(kernel: &str, grid: &Grid, launch: &OwnedEvent) -> Result<()> {
    launch.wait()?;
    let elapsed = nanoseconds(launch)?;
    let mut all = NANOSECONDS.lock();
    let name = format!("{kernel} {grid}");
    if all.len() == LAUNCHES_KEPT && !all.contains_key(&name) {
        return Ok(());
    }
    let samples = all.entry(name).or_default();
    if samples.len() < SAMPLES_KEPT {
        samples.push(elapsed);
    }
    Ok(())
}

pub(super) fn report() {
    for (launch, mut samples) in std::mem::take(&mut *NANOSECONDS.lock()) {
        samples.sort_unstable();
        let median_us = samples[samples.len() / 2] as f64 / 1e3;
        let _ = writeln!(std::io::stderr(), "clvision: {median_us:9.1} us, median of {:4}: {launch}", samples.len());
    }
}
