//! `CLVISION_PROFILE=1`: the device time of each kernel, printed at exit.

use std::collections::BTreeMap;
use std::io::Write;

use opencl3::event::{CL_PROFILING_COMMAND_END, CL_PROFILING_COMMAND_START};

use super::api::{OwnedEvent, cl_info};
use super::kernel::Grid;
use crate::Result;

static NANOSECONDS: parking_lot::Mutex<BTreeMap<String, Vec<u64>>> = parking_lot::Mutex::new(BTreeMap::new());
const SAMPLES_KEPT: usize = 1000;

pub(super) fn record(kernel: &str, grid: &Grid, launch: &OwnedEvent) -> Result<()> {
    launch.wait()?;
    let time = |point| -> Result<u64> { cl_info!(clGetEventProfilingInfo(launch.0, point)) };
    let elapsed = time(CL_PROFILING_COMMAND_END)? - time(CL_PROFILING_COMMAND_START)?;
    let mut all = NANOSECONDS.lock();
    let samples = all.entry(format!("{kernel} {grid}")).or_default();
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
