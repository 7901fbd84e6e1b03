//! A device, and the facts about it that launches depend on.

use std::ffi::c_void;
use std::fmt;
use std::sync::Arc;

use clvision_macros::Constants;
use opencl_sys::CL_PLATFORM_NAME;
use opencl3::device::*;
use opencl3::types::{cl_device_id, cl_device_info, cl_platform_id};

use super::api::{Info, cl_info};
use super::config::config;
use crate::Result;

/// The kinds of device, with OpenCL's values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Constants)]
pub enum DeviceType {
    #[cv(DEVICE_CPU)]
    Cpu = 2,
    #[cv(DEVICE_GPU)]
    Gpu = 4,
    #[cv(DEVICE_ACCELERATOR)]
    Accelerator = 8,
}

/// An OpenCL device.
#[derive(Clone)]
pub struct Device(Arc<Facts>);

pub(crate) struct Facts {
    id: usize,
    platform: usize,
    pub name: String,
    pub platform_name: String,
    pub driver_version: String,
    pub type_bits: u64,
    pub is_cpu: bool,
    pub host_unified_memory: bool,
    pub has_doubles: bool,
    pub rounds_divide_and_sqrt: bool,
    pub compute_units: usize,
    pub max_work_group_size: usize,
    pub max_work_item_sizes: Vec<usize>,
    pub local_memory_bytes: usize,
    pub global_memory_bytes: usize,
    pub max_buffer_bytes: usize,
}

impl Facts {
    pub fn is_simulated(&self) -> bool {
        self.platform_name == "Oclgrind"
    }

    pub fn is_mesa(&self) -> bool {
        self.platform_name == "rusticl"
    }

    /// Whether the compiler may drop stores to a struct that is then copied. Mesa 25.0 does, and 26.1.6 does not.
    pub fn loses_copied_fields(&self) -> bool {
        self.is_mesa() && is_older(&self.driver_version, [26, 1, 6])
    }
}

fn is_older(version: &str, than: [u32; 3]) -> bool {
    version.split(['.', '-', ' ']).map_while(|number| number.parse::<u32>().ok()).lt(than)
}

fn query<T: Info>(id: cl_device_id, name: cl_device_info) -> Result<T> {
    cl_info!(clGetDeviceInfo(id, name))
}

impl Device {
    pub(super) fn from_id(id: cl_device_id) -> Result<Self> {
        let bytes = |name| query::<u64>(id, name).map(|bytes| usize::try_from(bytes).unwrap_or(usize::MAX));
        let platform: usize = query(id, CL_DEVICE_PLATFORM)?;
        let type_bits: u64 = query(id, CL_DEVICE_TYPE)?;
        Ok(Self(Arc::new(Facts {
            id: id as usize,
            platform,
            name: query(id, CL_DEVICE_NAME)?,
            platform_name: cl_info!(clGetPlatformInfo(platform as cl_platform_id, CL_PLATFORM_NAME))?,
            driver_version: query(id, CL_DRIVER_VERSION)?,
            type_bits,
            // A simulator reports every type at once.
            is_cpu: type_bits & (CL_DEVICE_TYPE_CPU | CL_DEVICE_TYPE_GPU) == CL_DEVICE_TYPE_CPU,
            host_unified_memory: query::<u32>(id, CL_DEVICE_HOST_UNIFIED_MEMORY)? != 0,
            has_doubles: query::<String>(id, CL_DEVICE_EXTENSIONS)?.split(' ').any(|name| name == "cl_khr_fp64"),
            rounds_divide_and_sqrt: query::<u64>(id, CL_DEVICE_SINGLE_FP_CONFIG)? & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT
                != 0,
            compute_units: query::<u32>(id, CL_DEVICE_MAX_COMPUTE_UNITS)? as usize,
            max_work_group_size: query::<usize>(id, CL_DEVICE_MAX_WORK_GROUP_SIZE)?.min(config()?.max_work_group_size),
            max_work_item_sizes: query(id, CL_DEVICE_MAX_WORK_ITEM_SIZES)?,
            local_memory_bytes: bytes(CL_DEVICE_LOCAL_MEM_SIZE)?,
            global_memory_bytes: bytes(CL_DEVICE_GLOBAL_MEM_SIZE)?,
            max_buffer_bytes: bytes(CL_DEVICE_MAX_MEM_ALLOC_SIZE)?,
        })))
    }

    pub(crate) fn facts(&self) -> &Facts {
        &self.0
    }

    pub(crate) fn id(&self) -> *mut c_void {
        self.0.id as cl_device_id
    }

    pub(super) fn platform(&self) -> cl_platform_id {
        self.0.platform as cl_platform_id
    }

    pub(super) fn query<T: Info>(&self, name: cl_device_info) -> Result<T> {
        query(self.id(), name)
    }
}

impl PartialEq for Device {
    fn eq(&self, other: &Self) -> bool {
        self.0.id == other.0.id
    }
}

impl fmt::Debug for Device {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} ({})", self.0.name, self.0.platform_name)
    }
}

impl Facts {
    /// The local memory that a kernel may plan for; a driver keeps a little for itself.
    pub(crate) fn usable_local_bytes(&self) -> usize {
        self.local_memory_bytes.saturating_sub(64)
    }
}

#[cfg(test)]
mod tests {
    use super::is_older;

    #[test]
    fn versions_compare_as_numbers_and_an_unknown_one_is_old() {
        let versions =
            ["25.0.7-2+deb13u1", "26.1.5", "9.9.9", "", "26.1.6-1~bpo13+1", "26.1.10", "27.0.0-devel (git-1f)"];
        assert_eq!(
            versions.map(|version| is_older(version, [26, 1, 6])),
            [true, true, true, true, false, false, false]
        );
    }
}
