"""The device matrix, and its exchange with NumPy."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any, TypeAlias, overload

import numpy as np
from numpy.typing import DTypeLike, NDArray

from ._abi import BadArgument, OnDevice, address, check, ffi, lib, result
from ._arguments import Scalar, array, fields, refuse, reports_as, scalar
from ._constants import ACCESS_READ, ACCESS_RW
from ._extension import MatOwner

Array: TypeAlias = NDArray[Any]

#: By depth code.
DTYPES = tuple(map(np.dtype, ("uint8", "int8", "uint16", "int16", "int32", "float32", "float64", "float16")))
_DEPTHS = {dtype: depth for depth, dtype in enumerate(DTYPES)}
_MAX_CHANNELS = 512


def CV_MAKETYPE(depth: int, cn: int) -> int:
    """The type code of a depth and a number of channels."""
    return (depth & 7) + ((cn - 1) << 3)


class UMat(MatOwner, OnDevice):
    """A matrix on the device, like `cv2.UMat`."""

    __module__ = "clvision"
    __slots__ = ()

    @overload
    def __init__(self, m: Array | UMat | None = None, /) -> None:
        """An empty matrix, an upload of an array, or another header over a UMat."""

    @overload
    def __init__(self, m: UMat, rowRange: Sequence[int], colRange: Sequence[int] = ..., /) -> None:
        """A view of (start, end) rows and columns, or of one (x, y, width, height)."""

    @overload
    def __init__(self, m: UMat, ranges: Sequence[Sequence[int]], /) -> None:
        """A view of one (start, end) for each dimension."""

    @overload
    def __init__(self, rows: int, cols: int, type: int, s: Scalar = ..., /) -> None:
        """A new image, uninitialised or filled with `s`."""

    @overload
    def __init__(self, size: Sequence[int], type: int, s: Scalar = ..., /) -> None:
        """A new image of (width, height)."""

    @reports_as("UMat")
    def __init__(self, *arguments: Any) -> None:
        match arguments:
            case () | (None,):
                pass
            case (UMat() as parent, *region) if len(region) <= 2:
                self._view(parent, *region)
            case (pixels,):
                upload("m", pixels, self)
            case ((cols, rows), type, *fill) | (rows, cols, type, *fill) if len(fill) <= 1:
                check(lib.clv_mat_create(self._handle, rows, cols, type & 7, (type >> 3) + 1))
                if fill:
                    check(lib.clv_set_to(self._handle, scalar("s", fill[0], False), ffi.NULL))
            case _:
                raise refuse("the argument list", arguments, "an array, a UMat and ranges, or a size and a type")

    def _view(self, parent: UMat, first: Any = None, second: Any = None) -> None:
        if first is None and second is None:
            return check(lib.clv_mat_share(parent._handle, self._handle))
        is_one_list = second is None and len(first) > 0 and hasattr(first[0], "__len__")
        if second is None and not is_one_list and len(first) == 4:
            return check(lib.clv_mat_roi(parent._handle, self._handle, tuple(first)))
        whole = (-(2**31), 2**31 - 1)
        given = first if is_one_list else (first, second)
        ranges = [whole if each is None else fields("a range", each, 2) for each in given]
        return check(lib.clv_mat_view(parent._handle, self._handle, ranges, len(ranges)))

    def _info(self) -> Any:
        info = ffi.new("clv_mat_info *")
        check(lib.clv_mat_get_info(self._handle, info))
        return info

    @property
    def shape(self) -> tuple[int, ...]:
        """The shape of the array that `get` returns: the sizes, then the channels if there are several."""
        return _shape(self._info())

    @property
    def dtype(self) -> np.dtype[Any]:
        return DTYPES[int(self._info().depth)]

    @property
    def offset(self) -> int:
        """Where the first pixel is in the buffer, in bytes."""
        return int(self._info().offset)

    @property
    def step(self) -> int:
        """The bytes from one row to the next."""
        return int(self._info().steps[0])

    def type(self) -> int:
        info = self._info()
        return CV_MAKETYPE(info.depth, info.channels)

    def empty(self) -> bool:
        return _is_empty(self._info())

    def isContinuous(self) -> bool:
        return bool(self._info().is_continuous)

    def isSubmatrix(self) -> bool:
        return bool(self._info().is_submatrix)

    def get(self, out: Array | None = None) -> Array:
        """Waits for the matrix and copies it to the host: into `out` if that has its shape and dtype.

        As in cv2, an empty matrix gives None.
        """
        return download(self, out)

    @reports_as("upload")
    def upload(self, pixels: Array) -> None:
        """Copies an array to the device: in place if the matrix has its shape and dtype."""
        upload("pixels", pixels, self)

    @reports_as("getMat")
    def getMat(self, accessFlags: int = ACCESS_RW) -> Array:
        """The pixels mapped to the host. The device may not write them until the array and its views are gone."""
        info, data = self._info(), ffi.new("void **")
        mapping = ffi.gc(
            result("clv_mapping *", lib.clv_mat_map, self._handle, accessFlags, data), lib.clv_mapping_release
        )
        shape, dtype = _shape(info), DTYPES[info.depth]
        strides = (*info.steps[0 : info.dims], dtype.itemsize)[: len(shape)]
        return np.asarray(_Memory(mapping, data[0], shape, dtype, strides, accessFlags == ACCESS_READ))

    @reports_as("reshape")
    def reshape(self, cn: int, rows: int | Sequence[int] = 0) -> UMat:
        """The same elements with other channels and rows, or other sizes; 0 keeps a value. Never copies."""
        reshaped = empty()
        if isinstance(rows, Sequence):
            check(
                lib.clv_mat_reshape_nd(self._handle, reshaped._handle, cn, array("sizes", rows, "int32_t"), len(rows))
            )
        else:
            check(lib.clv_mat_reshape(self._handle, reshaped._handle, cn, rows))
        return reshaped

    def handle(self, accessFlags: int = ACCESS_RW) -> int:
        """The address of the `cl_mem` of the whole buffer."""
        return address(result("void *", lib.clv_mat_handle, self._handle))

    @staticmethod
    def context() -> int:
        """The address of the current `cl_context`."""
        from .ocl import Context

        return Context.getDefault().ptr()

    @staticmethod
    def queue() -> int:
        """The address of the current context's `cl_command_queue`."""
        from .ocl import Queue

        return Queue.getDefault().ptr()

    def __repr__(self) -> str:
        return f"<clvision.UMat {self.shape} {self.dtype}>"


Image: TypeAlias = UMat | Array


def empty() -> UMat:
    """`UMat()`, without the cost of its overloads."""
    return MatOwner.__new__(UMat)


def _is_empty(info: Any) -> bool:
    return info.dims == 0 or 0 in info.sizes[0 : info.dims]


def _shape(info: Any) -> tuple[int, ...]:
    sizes = tuple(info.sizes[0 : max(info.dims, 2)])
    return (*sizes, info.channels) if info.channels > 1 else sizes


def _pointer(pixels: Array) -> Any:
    return ffi.cast("void *", pixels.__array_interface__["data"][0])


def _row_step(pixels: Array, dims: int) -> int | None:
    """The step for a transfer, or None if the array is not made of dense rows in rising order."""
    if pixels.flags.c_contiguous:
        return 0
    row = pixels[0]
    return pixels.strides[0] if dims == 2 and row.flags.c_contiguous and pixels.strides[0] >= row.nbytes else None


def supported(name: str, value: Any) -> tuple[Array, int]:
    """The array in a dtype that has a depth, and that depth. As in cv2, bools are bytes and wide integers are int32."""
    if not isinstance(value, np.ndarray):
        raise refuse(name, value, "a UMat or a NumPy array")
    dtype = value.dtype.newbyteorder("=")
    if dtype == np.bool_:
        dtype = DTYPES[0]
    elif dtype not in _DEPTHS and dtype.kind in "iu":
        dtype = DTYPES[4]
        if value.size and not (int(value.min()) >= -(2**31) and int(value.max()) < 2**31):
            raise BadArgument(f"{name} has dtype {value.dtype} and values beyond 32 bits; they must fit int32")
    if dtype not in _DEPTHS:
        raise BadArgument(f"{name} has dtype {value.dtype}; it must be one of {', '.join(map(str, DTYPES))}")
    return value.astype(dtype, copy=False), _DEPTHS[dtype]


def layout(pixels: Array) -> tuple[tuple[int, ...], int]:
    """The sizes and channels that cv2 sees: a vector is a column, and the last of three axes holds channels."""
    if pixels.ndim == 3 and 1 <= pixels.shape[2] <= _MAX_CHANNELS:
        return pixels.shape[:2], pixels.shape[2]
    return (*pixels.shape, 1, 1)[: max(pixels.ndim, 2)], 1


def download(mat: UMat, out: Array | None, transfer: Any = lib.clv_mat_download) -> Array:
    info = mat._info()
    if _is_empty(info):
        return None  # type: ignore[return-value]
    shape, dtype = _shape(info), DTYPES[info.depth]
    shapes = (shape, (*shape, 1), shape[:-1] if shape[-1] == 1 else shape)
    if not (isinstance(out, np.ndarray) and out.dtype == dtype and out.shape in shapes and out.flags.writeable):
        out = np.empty(shape, dtype)
    step = _row_step(out.reshape(shape), info.dims)
    if step is None:
        out[...] = mat.get().reshape(out.shape)
    else:
        check(transfer(mat._handle, _pointer(out), step))
    return out


def upload(name: str, value: Any, mat: UMat, transfer: Any = lib.clv_mat_upload) -> UMat:
    pixels, depth = supported(name, value)
    sizes, channels = layout(pixels)
    step = _row_step(pixels, len(sizes))
    if step is None:
        pixels, step = np.ascontiguousarray(pixels), 0
    check(lib.clv_mat_create_nd(mat._handle, sizes, len(sizes), depth, channels))
    check(transfer(mat._handle, _pointer(pixels), step))
    return mat


class _Memory:
    """Shows C's memory to NumPy, and keeps its owner alive for as long as any array does."""

    def __init__(
        self, owner: Any, data: Any, shape: tuple[int, ...], dtype: np.dtype[Any], strides: Any, is_read_only: bool
    ) -> None:
        self.owner = owner
        self.__array_interface__ = {
            "version": 3,
            "data": (address(data), is_read_only),
            "shape": shape,
            "typestr": dtype.str,
            "strides": strides,
        }


@reports_as("pinned")
def pinned(shape: Sequence[int], dtype: DTypeLike = np.uint8) -> Array:
    """A zeroed array in pinned memory, which moves to and from a discrete GPU several times faster."""
    element = np.dtype(dtype)
    if min(shape, default=1) < 0 or element.kind not in "biuf":
        raise refuse("shape and dtype", (shape, element), "sizes that are not negative, and a type of number")
    memory = result("void *", lib.clv_pinned_alloc, max(math.prod(shape) * element.itemsize, 1))
    return np.asarray(_Memory(ffi.gc(memory, lib.clv_pinned_free), memory, tuple(shape), element, None, False))
