//! Finds the devices and picks the default one.

use std::ptr::null_mut;
use std::sync::OnceLock;

use opencl3::device::{CL_DEVICE_TYPE_ACCELERATOR, CL_DEVICE_TYPE_ALL, CL_DEVICE_TYPE_CPU, CL_DEVICE_TYPE_GPU};
use opencl3::types::{cl_int, cl_uint};
use parking_lot::Mutex;

use super::api::{INSTALL_ADVICE, cl_raw, library};
use super::config::config;
use super::device::{Device, Facts};
use crate::error::{Result, error, require};

type Id = *mut std::ffi::c_void;

/// Every device of every platform, those of drivers that the ICD loader does not list included.
pub fn devices() -> Result<&'static [Device]> {
    static DEVICES: OnceLock<Vec<Device>> = OnceLock::new();
    // Not every driver can be started by two threads at once.
    static SEARCH: Mutex<()> = Mutex::new(());
    library()?;
    let _alone = SEARCH.lock();
    if let Some(known) = DEVICES.get() {
        return Ok(known);
    }
    // Finding none may be a passing fault, so that is not remembered.
    let found = search();
    Ok(if found.is_empty() { &[] } else { DEVICES.get_or_init(|| found) })
}

fn listed_platforms() -> Vec<Id> {
    list(|room, ids, count| cl_raw!(clGetPlatformIDs(room, ids, count)).ok())
}

pub(super) fn is_listed(platform: Id) -> bool {
    listed_platforms().contains(&platform)
}

fn search() -> Vec<Device> {
    let mut platforms = listed_platforms();
    for platform in unlisted::platforms() {
        if !platforms.contains(&platform) {
            platforms.push(platform);
        }
    }
    // One broken driver must not hide the others' devices.
    let device_ids = |platform: Id| {
        list(|room, ids, count| cl_raw!(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, room, ids, count)).ok())
    };
    platforms.into_iter().flat_map(device_ids).filter_map(|id| Device::from_id(id).ok()).collect()
}

/// Runs OpenCL's two-step listing: first the count, then the items. A failure is an empty list.
fn list(query: impl Fn(cl_uint, *mut Id, *mut cl_uint) -> Option<cl_int>) -> Vec<Id> {
    let mut count = 0;
    if query(0, null_mut(), &mut count) != Some(0) || count == 0 {
        return Vec::new();
    }
    let mut ids = vec![null_mut(); count as usize];
    if query(count, ids.as_mut_ptr(), null_mut()) == Some(0) { ids } else { Vec::new() }
}

#[cfg(target_os = "linux")]
mod unlisted {
    use std::ffi::{CStr, c_char};

    use super::*;

    /// Containers often mount these without the `.icd` file that announces them.
    const DRIVERS: [&CStr; 3] = [c"libnvidia-opencl.so.1", c"libamdocl64.so", c"libigdrcl.so"];

    type ListPlatforms = unsafe extern "C" fn(cl_uint, *mut Id, *mut cl_uint) -> cl_int;
    type FindExtension = unsafe extern "C" fn(*const c_char) -> Option<ListPlatforms>;

    pub fn platforms() -> Vec<Id> {
        let user_chose_drivers =
            std::env::var_os("OCL_ICD_VENDORS").is_some() || config().is_ok_and(|config| config.runtime.is_some());
        if user_chose_drivers { Vec::new() } else { DRIVERS.into_iter().flat_map(platforms_of).collect() }
    }

    fn platforms_of(driver: &CStr) -> Vec<Id> {
        // SAFETY: cl_khr_icd fixes both signatures. The driver stays loaded, since its objects outlive this call.
        unsafe {
            let library = libc::dlopen(driver.as_ptr(), libc::RTLD_LAZY | libc::RTLD_LOCAL);
            if library.is_null() {
                return Vec::new();
            }
            let symbol = libc::dlsym(library, c"clGetExtensionFunctionAddress".as_ptr());
            let find = std::mem::transmute::<Id, Option<FindExtension>>(symbol);
            let list_platforms = find.and_then(|find| find(c"clIcdGetPlatformIDsKHR".as_ptr()));
            list(|room, ids, count| list_platforms.map(|list_platforms| list_platforms(room, ids, count)))
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod unlisted {
    pub fn platforms() -> Vec<super::Id> {
        Vec::new()
    }
}

/// The device that `OPENCV_OPENCL_DEVICE` names; without it, the best GPU, else the best of the rest.
pub(super) fn default_device() -> Result<Device> {
    let devices = devices()?;
    if let Some(selector) = &config()?.device {
        return select("OPENCV_OPENCL_DEVICE", selector, devices);
    }
    let rank = |device: &&Device| {
        let facts = device.facts();
        let is_gpu = facts.type_bits & CL_DEVICE_TYPE_GPU != 0;
        (is_gpu, is_gpu && !facts.host_unified_memory, facts.compute_units, facts.global_memory_bytes)
    };
    // Reversed, so that the first of equals wins.
    let best = devices.iter().rev().max_by_key(rank);
    best.cloned().ok_or_else(|| error!(NoDevice, "OpenCL has no device. {INSTALL_ADVICE}"))
}

/// Applies a selector of the form `platform:types:device`.
pub(super) fn select(argument: &str, selector: &str, devices: &[Device]) -> Result<Device> {
    if selector == "disabled" {
        return Err(error!(NoDevice, "OpenCL is switched off by {argument}=disabled"));
    }
    let parts: Vec<&str> = selector.split(':').collect();
    require!(parts.len() <= 3, "{argument} is {selector:?}; it must have the form platform:types:device");
    let [platform, types, name] = [0, 1, 2].map(|index| parts.get(index).copied().unwrap_or_default());
    let index = name.parse::<usize>().ok().filter(|_| name.len() == 1);
    let types = match (types, index) {
        ("", Some(_)) => "ALL",
        ("", None) => "GPU|CPU",
        _ => types,
    };
    for wanted in types.split('|') {
        let is_wanted: fn(&Facts) -> bool = match wanted.to_ascii_lowercase().as_str() {
            "all" => |_| true,
            "cpu" => |facts| facts.type_bits & CL_DEVICE_TYPE_CPU != 0,
            "gpu" => |facts| facts.type_bits & CL_DEVICE_TYPE_GPU != 0,
            "dgpu" => |facts| facts.type_bits & CL_DEVICE_TYPE_GPU != 0 && !facts.host_unified_memory,
            "igpu" => |facts| facts.type_bits & CL_DEVICE_TYPE_GPU != 0 && facts.host_unified_memory,
            "accelerator" => |facts| facts.type_bits & CL_DEVICE_TYPE_ACCELERATOR != 0,
            _ => {
                return Err(error!(
                    InvalidArgument,
                    "{argument} has the type {wanted:?}; it must be GPU, dGPU, iGPU, CPU, ACCELERATOR or ALL"
                ));
            }
        };
        let mut candidates = devices
            .iter()
            .filter(|device| device.facts().platform_name.contains(platform) && is_wanted(device.facts()));
        let found = match index {
            Some(index) => candidates.nth(index),
            None => candidates.find(|device| device.facts().name.contains(name)),
        };
        if let Some(device) = found {
            return Ok(device.clone());
        }
    }
    Err(error!(NoDevice, "{argument} is {selector:?}, which matches none of the devices {devices:?}"))
}
