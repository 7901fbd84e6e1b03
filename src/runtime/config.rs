//! The environment variables, read once.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::OnceLock;

use etcetera::BaseStrategy;

use super::tuning::DeviceClass;
use crate::Error;
use crate::error::{Result, error};

pub(super) struct Config {
    pub runtime: Option<OsString>,
    pub device: Option<String>,
    /// `None` when the disk cache is off.
    pub cache_dir: Option<PathBuf>,
    pub cache_write: bool,
    pub cache_cleanup: bool,
    pub programs_in_memory: usize,
    pub pool_limit_bytes: Option<usize>,
    pub pinned_pool_limit_bytes: Option<usize>,
    pub extra_build_options: String,
    pub max_work_group_size: usize,
    pub schedule: Option<DeviceClass>,
    pub tuning: Vec<(String, usize)>,
    pub profile: bool,
}

const DEFAULT_PROGRAMS_IN_MEMORY: usize = 1024;

pub(super) fn config() -> Result<&'static Config> {
    static CONFIG: OnceLock<Result<Config>> = OnceLock::new();
    CONFIG.get_or_init(Config::read).as_ref().map_err(Error::clone)
}

impl Config {
    fn read() -> Result<Self> {
        let unlimited_if_zero = |limit: usize| if limit == 0 { usize::MAX } else { limit };
        let cache_dir = match raw("OPENCV_OPENCL_CACHE_DIR") {
            Some(dir) => (dir != "disabled").then(|| PathBuf::from(dir)),
            None => etcetera::choose_base_strategy().ok().map(|dirs| dirs.cache_dir()),
        };
        let cache_enabled = flag("OPENCV_OPENCL_CACHE_ENABLE")?.unwrap_or(true);
        Ok(Self {
            runtime: raw("OPENCV_OPENCL_RUNTIME"),
            device: text("OPENCV_OPENCL_DEVICE")?,
            cache_dir: cache_dir.filter(|_| cache_enabled).map(|dir| dir.join("clvision")),
            cache_write: flag("OPENCV_OPENCL_CACHE_WRITE")?.unwrap_or(true),
            cache_cleanup: flag("OPENCV_OPENCL_CACHE_CLEANUP")?.unwrap_or(true),
            programs_in_memory: size("OPENCV_OPENCL_PROGRAM_CACHE")?
                .map_or(DEFAULT_PROGRAMS_IN_MEMORY, unlimited_if_zero),
            pool_limit_bytes: size("OPENCV_OPENCL_BUFFERPOOL_LIMIT")?,
            pinned_pool_limit_bytes: size("OPENCV_OPENCL_HOST_PTR_BUFFERPOOL_LIMIT")?,
            extra_build_options: text("OPENCV_OPENCL_BUILD_EXTRA_OPTIONS")?.unwrap_or_default(),
            max_work_group_size: unlimited_if_zero(size("OPENCV_OPENCL_DEVICE_MAX_WORK_GROUP_SIZE")?.unwrap_or(0)),
            schedule: parsed("CLVISION_SCHEDULE", "gpu or cpu", parse_schedule)?,
            tuning: parsed("CLVISION_TUNE", "name=number pairs joined by commas", parse_tuning)?.unwrap_or_default(),
            profile: flag("CLVISION_PROFILE")?.unwrap_or(false),
        })
    }
}

fn raw(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

fn parsed<T>(name: &str, allowed: &str, parse: impl Fn(&str) -> Option<T>) -> Result<Option<T>> {
    let parse = |value: OsString| {
        let parsed = value.to_str().and_then(|text| parse(text.trim()));
        parsed.ok_or_else(|| error!(InvalidArgument, "{name} is {value:?}; it must be {allowed}"))
    };
    raw(name).map(parse).transpose()
}

fn text(name: &str) -> Result<Option<String>> {
    parsed(name, "UTF-8 text", |value| Some(value.to_owned()))
}

fn flag(name: &str) -> Result<Option<bool>> {
    parsed(name, "1, true, 0 or false", |value| match value.to_ascii_lowercase().as_str() {
        "1" | "true" => Some(true),
        "0" | "false" => Some(false),
        _ => None,
    })
}

fn size(name: &str) -> Result<Option<usize>> {
    parsed(name, "a whole number, optionally followed by KB or MB", parse_size)
}

fn parse_size(value: &str) -> Option<usize> {
    let (digits, unit) = value.split_at(value.find(|c: char| !c.is_ascii_digit()).unwrap_or(value.len()));
    let unit_bytes = match unit.trim().to_ascii_lowercase().as_str() {
        "" => 1,
        "kb" => 1 << 10,
        "mb" => 1 << 20,
        _ => return None,
    };
    digits.parse::<usize>().ok()?.checked_mul(unit_bytes)
}

fn parse_schedule(value: &str) -> Option<DeviceClass> {
    match value.to_ascii_lowercase().as_str() {
        "gpu" => Some(DeviceClass::Gpu),
        "cpu" => Some(DeviceClass::Cpu),
        _ => None,
    }
}

fn parse_tuning(value: &str) -> Option<Vec<(String, usize)>> {
    let parse_pair = |pair: &str| {
        let (name, number) = pair.split_once('=')?;
        Some((name.trim().to_owned(), number.trim().parse().ok().filter(|&number| number > 0)?))
    };
    value.split(',').map(parse_pair).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_take_opencvs_units_and_no_others() {
        assert_eq!(parse_size("12"), Some(12));
        assert_eq!(parse_size("3Kb"), Some(3072));
        assert_eq!(parse_size("8192MB"), Some(8 << 30));
        for bad in ["1GB", "MB", "-1", "1.5MB", "99999999999999999MB"] {
            assert_eq!(parse_size(bad), None, "{bad}");
        }
    }
}
