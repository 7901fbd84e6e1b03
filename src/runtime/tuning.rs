//! Tuning values as data.

use super::config::config;
use super::context::Context;

/// Which family of schedules suits a device. `CLVISION_SCHEDULE` forces either on any device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum DeviceClass {
    /// Many work-items, each with a few words in registers.
    Gpu,
    /// Few work-items, each with long plain loops that the compiler vectorises.
    Cpu,
}

/// A number that affects speed and never a result. `CLVISION_TUNE=name=value` replaces it for one run.
pub(crate) struct Tunable {
    name: &'static str,
    value: usize,
}

impl Tunable {
    pub const fn new(name: &'static str, value: usize) -> Self {
        Self { name, value }
    }

    pub fn get(&self) -> usize {
        let replacements = config().map_or(&[][..], |config| &config.tuning);
        replacements.iter().find(|(name, _)| name == self.name).map_or(self.value, |&(_, value)| value)
    }
}

impl Context {
    pub(crate) fn class(&self) -> DeviceClass {
        let facts = self.device().facts();
        // Mesa's CPU device runs work-items in the lanes of a vector, as a GPU does.
        let own = if facts.is_cpu && !facts.is_mesa() { DeviceClass::Cpu } else { DeviceClass::Gpu };
        self.config().schedule.unwrap_or(own)
    }
}
