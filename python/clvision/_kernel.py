"""Users' own programs and kernels, after `cv::ocl`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, TypeAlias

import numpy as np

from ._abi import Handle, address, check, ffi, lib, result
from ._arguments import array, encode, handle, refuse, reports_as
from ._constants import (
    ARG_NO_SIZE,
    ARG_PTR_ONLY,
    ARG_READ_ONLY,
    ARG_READ_WRITE,
    ARG_WRITE_ONLY,
    OCL_VECTOR_DEFAULT,
    OCL_VECTOR_MAX,
)
from ._context import Context, Queue, pointer
from ._marshal import Inputs, to_device
from ._mat import Array, Image, UMat, empty


@dataclass(frozen=True)
class ProgramSource:
    """The text of an OpenCL C program."""

    code: str

    def source(self) -> str:
        return self.code


class Program(Handle):
    """OpenCL C compiled for the current context. The error of a failed build holds the compiler's log."""

    __slots__ = ()
    _release = lib.clv_program_release

    @reports_as("Program")
    def __init__(self, src: ProgramSource | str, buildflags: str = "", context: Context | None = None) -> None:
        owner = ffi.NULL if context is None else handle("context", context, Context)
        source = encode("src", src.code if isinstance(src, ProgramSource) else src)
        self._handle = result("clv_program *", lib.clv_program_build, owner, source, encode("buildflags", buildflags))

    def ptr(self) -> int:
        """The address of the `cl_program`."""
        return address(result("void *", lib.clv_program_handle, self._handle))


class Image2D(Handle):
    """An `image2d_t`: a copy of `src`, or with `alias` an image over its memory."""

    __slots__ = ()
    _release = lib.clv_image2d_release

    @reports_as("Image2D")
    def __init__(self, src: Image, norm: bool = False, alias: bool = False) -> None:
        mat = to_device("src", src)
        self._handle = result("clv_image2d *", lib.clv_image2d_create, mat._handle, bool(norm), bool(alias))

    @staticmethod
    @reports_as("Image2D")
    def fromHandle(image: Any) -> Image2D:
        """Retains an application's 2-D image of the current context."""
        return Image2D._own(result("clv_image2d *", lib.clv_image2d_wrap, pointer("image", image)))

    @staticmethod
    @reports_as("Image2D")
    def isFormatSupported(depth: int, cn: int, norm: bool) -> bool:
        return bool(result("bool", lib.clv_image2d_is_format_supported, depth, cn, bool(norm)))

    @staticmethod
    @reports_as("Image2D")
    def canCreateAlias(u: UMat) -> bool:
        return bool(result("bool", lib.clv_image2d_can_alias, handle("u", u, UMat)))

    @reports_as("Image2D")
    def copyFrom(self, src: Image) -> None:
        """Replaces the pixels with those of `src`, which has the image's size and type."""
        mat = to_device("src", src)
        check(lib.clv_image2d_copy_from(self._handle, mat._handle))

    @reports_as("Image2D")
    def copyTo(self, dst: UMat | None = None) -> UMat:
        dst = empty() if dst is None else dst
        check(lib.clv_image2d_copy_to(self._handle, handle("dst", dst, UMat)))
        return dst

    def ptr(self) -> int:
        """The address of the `cl_mem`."""
        return address(result("void *", lib.clv_image2d_handle, self._handle))


def convertFromImage(cl_mem_image: Any, dst: UMat | None = None) -> UMat:
    """A copy of an application's 2-D image."""
    return Image2D.fromHandle(cl_mem_image).copyTo(dst)


@dataclass(frozen=True)
class KernelArg:
    """How a matrix, or some memory, becomes parameters of a kernel."""

    LOCAL: ClassVar[int] = 1
    READ_ONLY: ClassVar[int] = ARG_READ_ONLY
    WRITE_ONLY: ClassVar[int] = ARG_WRITE_ONLY
    READ_WRITE: ClassVar[int] = ARG_READ_WRITE
    CONSTANT: ClassVar[int] = 8
    PTR_ONLY: ClassVar[int] = ARG_PTR_ONLY
    NO_SIZE: ClassVar[int] = ARG_NO_SIZE

    flags: int
    m: Any
    wscale: int = 1
    iwscale: int = 1

    @staticmethod
    def ReadOnly(m: UMat, wscale: int = 1, iwscale: int = 1) -> KernelArg:
        return KernelArg(ARG_READ_ONLY, m, wscale, iwscale)

    @staticmethod
    def WriteOnly(m: UMat, wscale: int = 1, iwscale: int = 1) -> KernelArg:
        return KernelArg(ARG_WRITE_ONLY, m, wscale, iwscale)

    @staticmethod
    def ReadWrite(m: UMat, wscale: int = 1, iwscale: int = 1) -> KernelArg:
        return KernelArg(ARG_READ_WRITE, m, wscale, iwscale)

    @staticmethod
    def ReadOnlyNoSize(m: UMat, wscale: int = 1, iwscale: int = 1) -> KernelArg:
        return KernelArg(ARG_READ_ONLY | ARG_NO_SIZE, m, wscale, iwscale)

    @staticmethod
    def WriteOnlyNoSize(m: UMat, wscale: int = 1, iwscale: int = 1) -> KernelArg:
        return KernelArg(ARG_WRITE_ONLY | ARG_NO_SIZE, m, wscale, iwscale)

    @staticmethod
    def ReadWriteNoSize(m: UMat, wscale: int = 1, iwscale: int = 1) -> KernelArg:
        return KernelArg(ARG_READ_WRITE | ARG_NO_SIZE, m, wscale, iwscale)

    @staticmethod
    def PtrReadOnly(m: UMat) -> KernelArg:
        return KernelArg(ARG_READ_ONLY | ARG_PTR_ONLY, m)

    @staticmethod
    def PtrWriteOnly(m: UMat) -> KernelArg:
        return KernelArg(ARG_WRITE_ONLY | ARG_PTR_ONLY, m)

    @staticmethod
    def PtrReadWrite(m: UMat) -> KernelArg:
        return KernelArg(ARG_READ_WRITE | ARG_PTR_ONLY, m)

    @staticmethod
    def Local(localMemSize: int) -> KernelArg:
        """A `__local` pointer to this many bytes."""
        return KernelArg(KernelArg.LOCAL, localMemSize)

    @staticmethod
    def Constant(values: Array | bytes) -> KernelArg:
        """The bytes by value, for a vector or struct parameter."""
        return KernelArg(KernelArg.CONSTANT, values)

    @staticmethod
    def ConstantBuffer(values: Array | bytes) -> KernelArg:
        """A copy of the bytes, for a `__constant` pointer."""
        return KernelArg(KernelArg.CONSTANT | ARG_PTR_ONLY, values)


Argument: TypeAlias = KernelArg | UMat | Image2D | int | float | np.generic | Array | bytes


def _bytes_of(value: Any) -> bytes:
    if isinstance(value, (np.generic, np.ndarray)) and not value.dtype.hasobject:
        return value.tobytes()
    if isinstance(value, (int, float)):
        return bytes(ffi.buffer(ffi.new("int32_t *" if isinstance(value, int) else "float *", value)))
    if not isinstance(value, bytes):
        raise refuse("the argument", value, "a KernelArg, UMat, Image2D, number, NumPy value or bytes")
    return value


class Kernel(Handle):
    """A user's kernel and its arguments. Python numbers are `int` and `float`; NumPy values keep their type."""

    __slots__ = ()
    _release = lib.clv_kernel_release

    @reports_as("Kernel")
    def __init__(self, kname: str, src: Program | ProgramSource | str, buildopts: str = "") -> None:
        program = src if isinstance(src, Program) else Program(src, buildopts)
        self._handle = result("clv_kernel *", lib.clv_kernel_create, program._handle, encode("kname", kname))

    @reports_as("Kernel")
    def set(self, i: int, value: Argument) -> int:
        """Sets the parameters from number `i` on, and returns the next index."""
        index = ffi.new("int32_t *", i)
        if isinstance(value, Image2D):
            check(lib.clv_kernel_set_image(self._handle, index, value._handle))
            return int(index[0])
        if not isinstance(value, KernelArg):
            value = KernelArg(ARG_READ_WRITE if isinstance(value, UMat) else KernelArg.CONSTANT, value)
        if value.flags == KernelArg.LOCAL:
            check(lib.clv_kernel_set_local(self._handle, index, value.m))
        elif value.flags & KernelArg.CONSTANT:
            data = _bytes_of(value.m)
            setter = lib.clv_kernel_set_constant_buffer if value.flags & ARG_PTR_ONLY else lib.clv_kernel_set_value
            check(setter(self._handle, index, data, len(data)))
        else:
            mat = handle("m", value.m, UMat)
            check(lib.clv_kernel_set_mat(self._handle, index, mat, value.flags, value.wscale, value.iwscale))
        return int(index[0])

    def args(self, *values: Argument) -> Kernel:
        """Sets all the parameters."""
        check(lib.clv_kernel_clear(self._handle))
        index = 0
        for value in values:
            index = self.set(index, value)
        return self

    def run(
        self,
        globalsize: Sequence[int],
        localsize: Sequence[int] | None = None,
        sync: bool = False,
        q: Queue | None = None,
    ) -> None:
        """Queues the kernel, with each global size rounded up as OpenCV does."""
        self._launch(lib.clv_kernel_run, globalsize, localsize, sync, q)

    def run_(
        self,
        globalsize: Sequence[int],
        localsize: Sequence[int] | None = None,
        sync: bool = False,
        q: Queue | None = None,
    ) -> None:
        """Queues the kernel over exactly `globalsize`."""
        self._launch(lib.clv_kernel_run_exactly, globalsize, localsize, sync, q)

    @reports_as("Kernel")
    def _launch(self, run: Any, globalsize: Any, localsize: Any, sync: bool, q: Queue | None) -> None:
        items, group = array("globalsize", globalsize, "size_t"), array("localsize", localsize, "size_t")
        queue = ffi.NULL if q is None else handle("q", q, Queue)
        check(run(self._handle, items, len(items), group, len(group), bool(sync), queue))

    def _info(self) -> Any:
        return result("clv_kernel_info", lib.clv_kernel_get_info, self._handle)

    def workGroupSize(self) -> int:
        return int(self._info().work_group_size)

    def compileWorkGroupSize(self) -> tuple[int, ...]:
        info = self._info()
        return tuple(info.compile_work_group_size)

    def preferedWorkGroupSizeMultiple(self) -> int:
        return int(self._info().preferred_work_group_size_multiple)

    def localMemSize(self) -> int:
        return int(self._info().local_mem_size)

    def privateMemSize(self) -> int:
        return int(self._info().private_mem_size)


@reports_as("optimalVectorWidth")
def checkOptimalVectorWidth(vectorWidths: Sequence[int], *mats: UMat, strat: int = OCL_VECTOR_DEFAULT) -> int:
    """The widest vector that suits every matrix's row, step and offset, starting from the width for its depth code."""
    widths, inputs = array("vectorWidths", vectorWidths, "int32_t"), Inputs("src", mats)
    return int(
        result("int32_t", lib.clv_optimal_vector_width, widths, len(widths), inputs.handles, inputs.count, strat)
    )


def predictOptimalVectorWidth(*mats: UMat, strat: int = OCL_VECTOR_DEFAULT) -> int:
    """As `checkOptimalVectorWidth`, from the device's preferred widths. It is 1 if the types differ."""
    return checkOptimalVectorWidth((), *mats, strat=strat)


def predictOptimalVectorWidthMax(*mats: UMat) -> int:
    """As `predictOptimalVectorWidth`, for matrices whose types may differ."""
    return predictOptimalVectorWidth(*mats, strat=OCL_VECTOR_MAX)
