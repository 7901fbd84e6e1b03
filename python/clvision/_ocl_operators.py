# Generated from the Rust source by `cargo run -p clvision-codegen`. Do not edit.
# ruff: noqa: E501, F401, F403, F405
"""The operators."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, overload

from . import _marshal as _m
from ._abi import ffi, lib
from ._constants import *
from ._extension import direct
from ._lists import DMatch, KeyPoint
from ._mat import Array, Image, UMat

__all__ = [
    "DeviceQueries",
    "convertTypeStr",
    "finish",
    "haveOpenCL",
    "kernelToStr",
    "matrixDescription",
    "memopTypeToStr",
    "pooledBytes",
    "setUseOpenCL",
    "trimMemory",
    "trimPrograms",
    "typeToStr",
    "useOpenCL",
    "vecopTypeToStr",
]


def finish() -> None:
    """Waits for all the work queued in the current context. A fault of an earlier call shows here at the latest."""
    try:
        _status = lib.clv_finish()
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("finish", cause) from None
    if _status:
        raise _m.last_error(_status)


def haveOpenCL() -> bool:
    """Whether there is an OpenCL runtime with at least one device."""
    try:
        result = ffi.new("bool *")
        _status = lib.clv_have_opencl(result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("haveOpenCL", cause) from None
    if _status:
        raise _m.last_error(_status)
    return result[0]


def useOpenCL() -> bool:
    """Whether calls have a device to run on."""
    try:
        result = ffi.new("bool *")
        _status = lib.clv_use_opencl(result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("useOpenCL", cause) from None
    if _status:
        raise _m.last_error(_status)
    return result[0]


def setUseOpenCL(flag: bool) -> None:
    """Accepts `true`, for programs that switch OpenCL on. There is no host path to switch to, so `false` is an error."""
    try:
        _status = lib.clv_set_use_opencl(bool(flag))
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("setUseOpenCL", cause, flag=(flag, "bool")) from None
    if _status:
        raise _m.last_error(_status)


def trimMemory() -> None:
    """Waits for the current context, and gives its idle buffers, pinned memory and cached tables back to the driver."""
    try:
        _status = lib.clv_trim_memory()
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("trimMemory", cause) from None
    if _status:
        raise _m.last_error(_status)


def trimPrograms() -> None:
    """Forgets the current context's compiled programs. Later calls load them from the disk cache, or compile them again."""
    try:
        _status = lib.clv_trim_programs()
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("trimPrograms", cause) from None
    if _status:
        raise _m.last_error(_status)


def pooledBytes() -> int:
    """The bytes that the current context's buffer pool holds for reuse."""
    try:
        result = ffi.new("size_t *")
        _status = lib.clv_pooled_bytes(result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("pooledBytes", cause) from None
    if _status:
        raise _m.last_error(_status)
    return result[0]


def typeToStr(type: int) -> str:
    """The OpenCL C name of a type, such as `float3`."""
    try:
        result = ffi.new("char **")
        _status = lib.clv_type_to_str(type & 7, (type >> 3) + 1, result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("typeToStr", cause, type=(type, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    return _m.decode(result[0])


def memopTypeToStr(type: int) -> str:
    """The name of an integer type of the same size, for kernels that only move pixels."""
    try:
        result = ffi.new("char **")
        _status = lib.clv_memop_type_to_str(type & 7, (type >> 3) + 1, result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("memopTypeToStr", cause, type=(type, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    return _m.decode(result[0])


def vecopTypeToStr(type: int) -> str:
    """As `memopTypeToStr`, with narrow integer channels packed into wider lanes."""
    try:
        result = ffi.new("char **")
        _status = lib.clv_vecop_type_to_str(type & 7, (type >> 3) + 1, result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("vecopTypeToStr", cause, type=(type, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    return _m.decode(result[0])


def convertTypeStr(sdepth: int, ddepth: int, cn: int) -> str:
    """The OpenCL C function that converts `cn` channels as OpenCV does, or `noconvert` for equal depths."""
    try:
        result = ffi.new("char **")
        _status = lib.clv_convert_type_str(sdepth, ddepth, cn, result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("convertTypeStr", cause, sdepth=(sdepth, "int32_t"), ddepth=(ddepth, "int32_t"), cn=(cn, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    return _m.take_text(result[0])


def kernelToStr(kernel: _m.Coefficients, ddepth: int = -1, name: str = "COEFF") -> str:
    """The option ` -D name=DIG(a)DIG(b)...` for a filter's coefficients in row order, as `ddepth` or their own depth."""
    try:
        kernel_ = _m.host_mat("kernel", kernel)
        result = ffi.new("char **")
        _status = lib.clv_kernel_to_str(kernel_[0], ddepth, _m.encode("name", name), result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("kernelToStr", cause, ddepth=(ddepth, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    return _m.take_text(result[0])


def matrixDescription(name: str, type: int) -> str:
    """The options that describe a matrix's type: `-D name_T=... -D name_T1=...`, then `_CN`, `_TSIZE`, `_T1SIZE` and
    `_DEPTH`.
    """
    try:
        result = ffi.new("char **")
        _status = lib.clv_matrix_description(_m.encode("name", name), type & 7, (type >> 3) + 1, result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("matrixDescription", cause, type=(type, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    return _m.take_text(result[0])


class DeviceQueries(_m.Handle):
    """An OpenCL device."""

    __slots__ = ()
    _release = lib.clv_device_release

    def name(self) -> str:
        """The device's name."""
        try:
            result = ffi.new("char **")
            _status = lib.clv_device_name(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("name", cause) from None
        if _status:
            raise _m.last_error(_status)
        return _m.take_text(result[0])

    def platformName(self) -> str:
        """The name of the device's platform."""
        try:
            result = ffi.new("char **")
            _status = lib.clv_device_platform_name(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("platformName", cause) from None
        if _status:
            raise _m.last_error(_status)
        return _m.take_text(result[0])

    def vendorName(self) -> str:
        """The vendor's name."""
        try:
            result = ffi.new("char **")
            _status = lib.clv_device_vendor_name(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("vendorName", cause) from None
        if _status:
            raise _m.last_error(_status)
        return _m.take_text(result[0])

    def version(self) -> str:
        """'OpenCL', the version that the device supports, and the vendor's remarks."""
        try:
            result = ffi.new("char **")
            _status = lib.clv_device_version(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("version", cause) from None
        if _status:
            raise _m.last_error(_status)
        return _m.take_text(result[0])

    def OpenCL_C_Version(self) -> str:
        """The version of OpenCL C that the compiler takes."""
        try:
            result = ffi.new("char **")
            _status = lib.clv_device_opencl_c_version(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("OpenCL_C_Version", cause) from None
        if _status:
            raise _m.last_error(_status)
        return _m.take_text(result[0])

    def driverVersion(self) -> str:
        """The driver's version."""
        try:
            result = ffi.new("char **")
            _status = lib.clv_device_driver_version(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("driverVersion", cause) from None
        if _status:
            raise _m.last_error(_status)
        return _m.take_text(result[0])

    def deviceVersionMajor(self) -> int:
        """The 1 of OpenCL 1.2."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_device_device_version_major(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("deviceVersionMajor", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def deviceVersionMinor(self) -> int:
        """The 2 of OpenCL 1.2."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_device_device_version_minor(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("deviceVersionMinor", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def extensions(self) -> str:
        """The names of the extensions, with spaces between."""
        try:
            result = ffi.new("char **")
            _status = lib.clv_device_extensions(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("extensions", cause) from None
        if _status:
            raise _m.last_error(_status)
        return _m.take_text(result[0])

    def isExtensionSupported(self, extensionName: str) -> bool:
        """Whether the device has the named extension."""
        try:
            result = ffi.new("bool *")
            _status = lib.clv_device_is_extension_supported(self._handle, _m.encode("extensionName", extensionName), result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("isExtensionSupported", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def type(self) -> int:
        """The bits of `cl_device_type`: 2 is a CPU, 4 a GPU and 8 an accelerator."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_device_device_type(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("type", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def isAMD(self) -> bool:
        """Whether AMD made the device."""
        try:
            result = ffi.new("bool *")
            _status = lib.clv_device_is_amd(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("isAMD", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def isIntel(self) -> bool:
        """Whether Intel made the device."""
        try:
            result = ffi.new("bool *")
            _status = lib.clv_device_is_intel(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("isIntel", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def isNVidia(self) -> bool:
        """Whether NVIDIA made the device."""
        try:
            result = ffi.new("bool *")
            _status = lib.clv_device_is_nvidia(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("isNVidia", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def available(self) -> bool:
        """Whether the device can take work."""
        try:
            result = ffi.new("bool *")
            _status = lib.clv_device_available(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("available", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def compilerAvailable(self) -> bool:
        """Whether the driver can compile source."""
        try:
            result = ffi.new("bool *")
            _status = lib.clv_device_compiler_available(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("compilerAvailable", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def endianLittle(self) -> bool:
        """Whether the device is little-endian."""
        try:
            result = ffi.new("bool *")
            _status = lib.clv_device_endian_little(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("endianLittle", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def hostUnifiedMemory(self) -> bool:
        """Whether the device and the host share their memory."""
        try:
            result = ffi.new("bool *")
            _status = lib.clv_device_host_unified_memory(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("hostUnifiedMemory", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def addressBits(self) -> int:
        """The width of a pointer."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_device_address_bits(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("addressBits", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def hasFP64(self) -> bool:
        """Whether kernels can use `double`."""
        try:
            result = ffi.new("bool *")
            _status = lib.clv_device_has_fp64(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("hasFP64", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def hasFP16(self) -> bool:
        """Whether kernels can compute in `half`."""
        try:
            result = ffi.new("bool *")
            _status = lib.clv_device_has_fp16(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("hasFP16", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def singleFPConfig(self) -> int:
        """The `cl_device_fp_config` bits of `float`."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_device_single_fp_config(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("singleFPConfig", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def doubleFPConfig(self) -> int:
        """The `cl_device_fp_config` bits of `double`; 0 without doubles."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_device_double_fp_config(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("doubleFPConfig", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def maxComputeUnits(self) -> int:
        """The number of compute units."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_device_max_compute_units(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("maxComputeUnits", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def maxClockFrequency(self) -> int:
        """The highest clock, in MHz."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_device_max_clock_frequency(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("maxClockFrequency", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def maxWorkGroupSize(self) -> int:
        """The most work-items in a group, after `OPENCV_OPENCL_DEVICE_MAX_WORK_GROUP_SIZE`."""
        try:
            result = ffi.new("size_t *")
            _status = lib.clv_device_max_work_group_size(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("maxWorkGroupSize", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def maxWorkItemDims(self) -> int:
        """The most dimensions of a launch."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_device_max_work_item_dims(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("maxWorkItemDims", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def maxWorkItemSizes(self) -> tuple[int, ...]:
        """The longest side of a work-group, for each dimension."""
        try:
            result, resultcount = ffi.new("size_t **"), ffi.new("size_t *")
            _status = lib.clv_device_max_work_item_sizes(self._handle, result, resultcount)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("maxWorkItemSizes", cause) from None
        if _status:
            raise _m.last_error(_status)
        return _m.take_tuple(result[0], resultcount[0])

    def globalMemSize(self) -> int:
        """The bytes of global memory."""
        try:
            result = ffi.new("size_t *")
            _status = lib.clv_device_global_mem_size(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("globalMemSize", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def globalMemCacheSize(self) -> int:
        """The bytes of cache for global memory."""
        try:
            result = ffi.new("size_t *")
            _status = lib.clv_device_global_mem_cache_size(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("globalMemCacheSize", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def globalMemCacheLineSize(self) -> int:
        """The bytes in a line of that cache."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_device_global_mem_cache_line_size(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("globalMemCacheLineSize", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def localMemSize(self) -> int:
        """The bytes of local memory for a work-group."""
        try:
            result = ffi.new("size_t *")
            _status = lib.clv_device_local_mem_size(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("localMemSize", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def localMemType(self) -> int:
        """1 if local memory is dedicated, 2 if it is part of global memory."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_device_local_mem_type(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("localMemType", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def maxMemAllocSize(self) -> int:
        """The bytes in the largest buffer, and so in the largest matrix."""
        try:
            result = ffi.new("size_t *")
            _status = lib.clv_device_max_mem_alloc_size(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("maxMemAllocSize", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def maxConstantBufferSize(self) -> int:
        """The bytes in the largest `__constant` buffer."""
        try:
            result = ffi.new("size_t *")
            _status = lib.clv_device_max_constant_buffer_size(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("maxConstantBufferSize", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def maxConstantArgs(self) -> int:
        """The most `__constant` parameters of a kernel."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_device_max_constant_args(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("maxConstantArgs", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def maxParameterSize(self) -> int:
        """The most bytes in all the arguments of a kernel."""
        try:
            result = ffi.new("size_t *")
            _status = lib.clv_device_max_parameter_size(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("maxParameterSize", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def memBaseAddrAlign(self) -> int:
        """The alignment of a buffer, in bits."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_device_mem_base_addr_align(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("memBaseAddrAlign", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def imageSupport(self) -> bool:
        """Whether the device has OpenCL images."""
        try:
            result = ffi.new("bool *")
            _status = lib.clv_device_image_support(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("imageSupport", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def imageFromBufferSupport(self) -> bool:
        """Whether an image can share a buffer's memory."""
        try:
            result = ffi.new("bool *")
            _status = lib.clv_device_image_from_buffer_support(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("imageFromBufferSupport", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def image2DMaxWidth(self) -> int:
        """The width of the widest image."""
        try:
            result = ffi.new("size_t *")
            _status = lib.clv_device_image2d_max_width(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("image2DMaxWidth", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def image2DMaxHeight(self) -> int:
        """The height of the tallest image."""
        try:
            result = ffi.new("size_t *")
            _status = lib.clv_device_image2d_max_height(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("image2DMaxHeight", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def preferredVectorWidthChar(self) -> int:
        """The preferred length of a `char` vector."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_device_preferred_vector_width_char(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("preferredVectorWidthChar", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def preferredVectorWidthShort(self) -> int:
        """The preferred length of a `short` vector."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_device_preferred_vector_width_short(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("preferredVectorWidthShort", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def preferredVectorWidthInt(self) -> int:
        """The preferred length of a `int` vector."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_device_preferred_vector_width_int(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("preferredVectorWidthInt", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def preferredVectorWidthLong(self) -> int:
        """The preferred length of a `long` vector."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_device_preferred_vector_width_long(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("preferredVectorWidthLong", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def preferredVectorWidthFloat(self) -> int:
        """The preferred length of a `float` vector."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_device_preferred_vector_width_float(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("preferredVectorWidthFloat", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def preferredVectorWidthDouble(self) -> int:
        """The preferred length of a `double` vector."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_device_preferred_vector_width_double(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("preferredVectorWidthDouble", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def preferredVectorWidthHalf(self) -> int:
        """The preferred length of a `half` vector."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_device_preferred_vector_width_half(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("preferredVectorWidthHalf", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def nativeVectorWidthChar(self) -> int:
        """The native length of a `char` vector."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_device_native_vector_width_char(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("nativeVectorWidthChar", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def nativeVectorWidthShort(self) -> int:
        """The native length of a `short` vector."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_device_native_vector_width_short(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("nativeVectorWidthShort", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def nativeVectorWidthInt(self) -> int:
        """The native length of a `int` vector."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_device_native_vector_width_int(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("nativeVectorWidthInt", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def nativeVectorWidthLong(self) -> int:
        """The native length of a `long` vector."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_device_native_vector_width_long(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("nativeVectorWidthLong", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def nativeVectorWidthFloat(self) -> int:
        """The native length of a `float` vector."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_device_native_vector_width_float(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("nativeVectorWidthFloat", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def nativeVectorWidthDouble(self) -> int:
        """The native length of a `double` vector."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_device_native_vector_width_double(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("nativeVectorWidthDouble", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def nativeVectorWidthHalf(self) -> int:
        """The native length of a `half` vector."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_device_native_vector_width_half(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("nativeVectorWidthHalf", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]
