//! What users can ask of a device, under the names of `cv::ocl::Device`.

use clvision_macros::{class, operator};
use opencl3::device::*;
use opencl3::types::cl_device_info;

use super::device::Device;
use crate::Result;

/// An OpenCL device.
#[class(name = "DeviceQueries", module = ocl)]
impl Device {
    /// The device's name.
    pub fn name(&self) -> Result<String> {
        Ok(self.facts().name.clone())
    }

    /// The name of the device's platform.
    pub fn platform_name(&self) -> Result<String> {
        Ok(self.facts().platform_name.clone())
    }

    /// The vendor's name.
    pub fn vendor_name(&self) -> Result<String> {
        self.query(CL_DEVICE_VENDOR)
    }

    /// "OpenCL", the version that the device supports, and the vendor's remarks.
    pub fn version(&self) -> Result<String> {
        self.query(CL_DEVICE_VERSION)
    }

    /// The version of OpenCL C that the compiler takes.
    #[operator(name = "OpenCL_C_Version")]
    pub fn opencl_c_version(&self) -> Result<String> {
        self.query(CL_DEVICE_OPENCL_C_VERSION)
    }

    /// The driver's version.
    pub fn driver_version(&self) -> Result<String> {
        Ok(self.facts().driver_version.clone())
    }

    /// The 1 of OpenCL 1.2.
    pub fn device_version_major(&self) -> Result<i32> {
        self.version_part(0)
    }

    /// The 2 of OpenCL 1.2.
    pub fn device_version_minor(&self) -> Result<i32> {
        self.version_part(1)
    }

    /// The names of the extensions, with spaces between.
    pub fn extensions(&self) -> Result<String> {
        self.query(CL_DEVICE_EXTENSIONS)
    }

    /// Whether the device has the named extension.
    pub fn is_extension_supported(&self, extension_name: &str) -> Result<bool> {
        Ok(self.extensions()?.split_whitespace().any(|name| name == extension_name))
    }

    /// The bits of `cl_device_type`: 2 is a CPU, 4 a GPU and 8 an accelerator.
    #[operator(name = "type")]
    pub fn device_type(&self) -> Result<i32> {
        Ok(self.facts().type_bits as i32)
    }

    /// Whether AMD made the device.
    #[operator(name = "isAMD")]
    pub fn is_amd(&self) -> Result<bool> {
        self.vendor_is(&["Advanced Micro Devices", "AMD"])
    }

    /// Whether Intel made the device.
    pub fn is_intel(&self) -> Result<bool> {
        self.vendor_is(&["Intel"])
    }

    /// Whether NVIDIA made the device.
    #[operator(name = "isNVidia")]
    pub fn is_nvidia(&self) -> Result<bool> {
        self.vendor_is(&["NVIDIA"])
    }

    /// Whether the device can take work.
    pub fn available(&self) -> Result<bool> {
        self.flag(CL_DEVICE_AVAILABLE)
    }

    /// Whether the driver can compile source.
    pub fn compiler_available(&self) -> Result<bool> {
        self.flag(CL_DEVICE_COMPILER_AVAILABLE)
    }

    /// Whether the device is little-endian.
    pub fn endian_little(&self) -> Result<bool> {
        self.flag(CL_DEVICE_ENDIAN_LITTLE)
    }

    /// Whether the device and the host share their memory.
    pub fn host_unified_memory(&self) -> Result<bool> {
        Ok(self.facts().host_unified_memory)
    }

    /// The width of a pointer.
    pub fn address_bits(&self) -> Result<i32> {
        self.query(CL_DEVICE_ADDRESS_BITS)
    }

    /// Whether kernels can use `double`.
    #[operator(name = "hasFP64")]
    pub fn has_fp64(&self) -> Result<bool> {
        Ok(self.facts().has_doubles)
    }

    /// Whether kernels can compute in `half`.
    #[operator(name = "hasFP16")]
    pub fn has_fp16(&self) -> Result<bool> {
        self.is_extension_supported("cl_khr_fp16")
    }

    /// The `cl_device_fp_config` bits of `float`.
    #[operator(name = "singleFPConfig")]
    pub fn single_fp_config(&self) -> Result<i32> {
        Ok(self.query::<u64>(CL_DEVICE_SINGLE_FP_CONFIG)? as i32)
    }

    /// The `cl_device_fp_config` bits of `double`; 0 without doubles.
    #[operator(name = "doubleFPConfig")]
    pub fn double_fp_config(&self) -> Result<i32> {
        Ok(self.query::<u64>(CL_DEVICE_DOUBLE_FP_CONFIG)? as i32)
    }

    /// The number of compute units.
    pub fn max_compute_units(&self) -> Result<i32> {
        Ok(self.facts().compute_units as i32)
    }

    /// The highest clock, in MHz.
    pub fn max_clock_frequency(&self) -> Result<i32> {
        self.query(CL_DEVICE_MAX_CLOCK_FREQUENCY)
    }

    /// The most work-items in a group, after `OPENCV_OPENCL_DEVICE_MAX_WORK_GROUP_SIZE`.
    pub fn max_work_group_size(&self) -> Result<usize> {
        Ok(self.facts().max_work_group_size)
    }

    /// The most dimensions of a launch.
    pub fn max_work_item_dims(&self) -> Result<i32> {
        self.query(CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS)
    }

    /// The longest side of a work-group, for each dimension.
    #[operator(tuples)]
    pub fn max_work_item_sizes(&self) -> Result<Vec<usize>> {
        Ok(self.facts().max_work_item_sizes.clone())
    }

    /// The bytes of global memory.
    pub fn global_mem_size(&self) -> Result<usize> {
        Ok(self.facts().global_memory_bytes)
    }

    /// The bytes of cache for global memory.
    pub fn global_mem_cache_size(&self) -> Result<usize> {
        Ok(self.query::<u64>(CL_DEVICE_GLOBAL_MEM_CACHE_SIZE)? as usize)
    }

    /// The bytes in a line of that cache.
    pub fn global_mem_cache_line_size(&self) -> Result<i32> {
        self.query(CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE)
    }

    /// The bytes of local memory for a work-group.
    pub fn local_mem_size(&self) -> Result<usize> {
        Ok(self.facts().local_memory_bytes)
    }

    /// 1 if local memory is dedicated, 2 if it is part of global memory.
    pub fn local_mem_type(&self) -> Result<i32> {
        self.query(CL_DEVICE_LOCAL_MEM_TYPE)
    }

    /// The bytes in the largest buffer, and so in the largest matrix.
    pub fn max_mem_alloc_size(&self) -> Result<usize> {
        Ok(self.facts().max_buffer_bytes)
    }

    /// The bytes in the largest `__constant` buffer.
    pub fn max_constant_buffer_size(&self) -> Result<usize> {
        Ok(self.query::<u64>(CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE)? as usize)
    }

    /// The most `__constant` parameters of a kernel.
    pub fn max_constant_args(&self) -> Result<i32> {
        self.query(CL_DEVICE_MAX_CONSTANT_ARGS)
    }

    /// The most bytes in all the arguments of a kernel.
    pub fn max_parameter_size(&self) -> Result<usize> {
        self.query(CL_DEVICE_MAX_PARAMETER_SIZE)
    }

    /// The alignment of a buffer, in bits.
    pub fn mem_base_addr_align(&self) -> Result<i32> {
        self.query(CL_DEVICE_MEM_BASE_ADDR_ALIGN)
    }

    /// Whether the device has OpenCL images.
    pub fn image_support(&self) -> Result<bool> {
        self.flag(CL_DEVICE_IMAGE_SUPPORT)
    }

    /// Whether an image can share a buffer's memory.
    pub fn image_from_buffer_support(&self) -> Result<bool> {
        self.is_extension_supported("cl_khr_image2d_from_buffer")
    }

    /// The width of the widest image.
    #[operator(name = "image2DMaxWidth")]
    pub fn image2d_max_width(&self) -> Result<usize> {
        self.query(CL_DEVICE_IMAGE2D_MAX_WIDTH)
    }

    /// The height of the tallest image.
    #[operator(name = "image2DMaxHeight")]
    pub fn image2d_max_height(&self) -> Result<usize> {
        self.query(CL_DEVICE_IMAGE2D_MAX_HEIGHT)
    }

    /// The preferred length of a `char` vector.
    pub fn preferred_vector_width_char(&self) -> Result<i32> {
        self.query(CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR)
    }

    /// The preferred length of a `short` vector.
    pub fn preferred_vector_width_short(&self) -> Result<i32> {
        self.query(CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT)
    }

    /// The preferred length of a `int` vector.
    pub fn preferred_vector_width_int(&self) -> Result<i32> {
        self.query(CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT)
    }

    /// The preferred length of a `long` vector.
    pub fn preferred_vector_width_long(&self) -> Result<i32> {
        self.query(CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG)
    }

    /// The preferred length of a `float` vector.
    pub fn preferred_vector_width_float(&self) -> Result<i32> {
        self.query(CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT)
    }

    /// The preferred length of a `double` vector.
    pub fn preferred_vector_width_double(&self) -> Result<i32> {
        self.query(CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE)
    }

    /// The preferred length of a `half` vector.
    pub fn preferred_vector_width_half(&self) -> Result<i32> {
        self.query(CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF)
    }

    /// The native length of a `char` vector.
    pub fn native_vector_width_char(&self) -> Result<i32> {
        self.query(CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR)
    }

    /// The native length of a `short` vector.
    pub fn native_vector_width_short(&self) -> Result<i32> {
        self.query(CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT)
    }

    /// The native length of a `int` vector.
    pub fn native_vector_width_int(&self) -> Result<i32> {
        self.query(CL_DEVICE_NATIVE_VECTOR_WIDTH_INT)
    }

    /// The native length of a `long` vector.
    pub fn native_vector_width_long(&self) -> Result<i32> {
        self.query(CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG)
    }

    /// The native length of a `float` vector.
    pub fn native_vector_width_float(&self) -> Result<i32> {
        self.query(CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT)
    }

    /// The native length of a `double` vector.
    pub fn native_vector_width_double(&self) -> Result<i32> {
        self.query(CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE)
    }

    /// The native length of a `half` vector.
    pub fn native_vector_width_half(&self) -> Result<i32> {
        self.query(CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF)
    }

    fn flag(&self, name: cl_device_info) -> Result<bool> {
        Ok(self.query::<u32>(name)? != 0)
    }

    fn vendor_is(&self, names: &[&str]) -> Result<bool> {
        let vendor = self.vendor_name()?;
        Ok(names.iter().any(|name| vendor.starts_with(name)))
    }

    fn version_part(&self, index: usize) -> Result<i32> {
        Ok(self.version()?.split([' ', '.']).nth(1 + index).and_then(|part| part.parse().ok()).unwrap_or(0))
    }
}
