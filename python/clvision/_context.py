"""Devices, contexts and queues, and sharing them with other OpenCL code."""

from __future__ import annotations

from typing import Any

from ._abi import Handle, address, check, ffi, lib, result
from ._arguments import encode, handle, refuse, reports_as
from ._mat import UMat, empty
from ._ocl_operators import DeviceQueries


def pointer(name: str, value: Any) -> Any:
    """An OpenCL object given by its address, or by a PyOpenCL wrapper."""
    raw = getattr(value, "int_ptr", value)
    if not isinstance(raw, int):
        raise refuse(name, value, "the address of an OpenCL object, or a PyOpenCL object")
    return ffi.cast("void *", raw)


class Device(DeviceQueries):
    """An OpenCL device."""

    __slots__ = ()
    TYPE_DEFAULT, TYPE_CPU, TYPE_GPU, TYPE_ACCELERATOR = 1, 2, 4, 8

    @staticmethod
    def getDefault() -> Device:
        """The device of the current context."""
        return Context.getDefault().device()

    def ptr(self) -> int:
        """The address of the `cl_device_id`."""
        return address(result("void *", lib.clv_device_handle, self._handle))

    def __repr__(self) -> str:
        return f"<clvision.ocl.Device {self.name()}>"


def getDevices() -> tuple[Device, ...]:
    """Every device of every platform."""
    count = result("size_t", lib.clv_device_count)
    return tuple(Device._own(result("clv_device *", lib.clv_device_get, index)) for index in range(count))


class Context(Handle):
    """An OpenCL context on one device, with the in-order queue that all its calls use."""

    __slots__ = ()
    _release = lib.clv_context_release

    @staticmethod
    def getDefault() -> Context:
        """The context that new matrices belong to: the one bound to this thread, else the process's default."""
        return Context._own(result("clv_context *", lib.clv_context_current))

    @staticmethod
    @reports_as("Context")
    def fromDevice(device: Device) -> Context:
        """The process's one context for `device`."""
        return Context._own(result("clv_context *", lib.clv_context_for_device, handle("device", device, Device)))

    @staticmethod
    @reports_as("Context")
    def create(configuration: str) -> Context:
        """The context for the device that `configuration` names, in the syntax of `OPENCV_OPENCL_DEVICE`."""
        return Context._own(result("clv_context *", lib.clv_context_select, encode("configuration", configuration)))

    @staticmethod
    @reports_as("attachContext")
    def fromHandles(context: Any, device: Any, queue: Any = 0) -> Context:
        """Retains an application's context, one of its devices and optionally an in-order queue."""
        pointers = pointer("context", context), pointer("device", device), pointer("queue", queue)
        return Context._own(result("clv_context *", lib.clv_context_adopt, *pointers))

    def bind(self) -> None:
        """Makes this the current context of the calling thread."""
        check(lib.clv_context_bind(self._handle))

    @staticmethod
    def unbind() -> None:
        """Returns the calling thread to the default context."""
        check(lib.clv_context_bind(ffi.NULL))

    def makeDefault(self) -> None:
        """Makes this the current context of every thread that has not bound another."""
        check(lib.clv_context_make_default(self._handle))

    def device(self) -> Device:
        return Device._own(result("clv_device *", lib.clv_context_device, self._handle))

    def queue(self) -> Queue:
        return Queue._own(result("clv_queue *", lib.clv_context_queue, self._handle))

    def ptr(self) -> int:
        """The address of the `cl_context`."""
        return address(result("void *", lib.clv_context_handle, self._handle))


class Queue(Handle):
    """An in-order command queue. A kernel that runs on one of these keeps its place among its context's calls."""

    __slots__ = ()
    _release = lib.clv_queue_release

    @reports_as("Queue")
    def __init__(self, context: Context | None = None) -> None:
        context = context or Context.getDefault()
        self._handle = result("clv_queue *", lib.clv_queue_create, handle("context", context, Context))

    @staticmethod
    def getDefault() -> Queue:
        """The queue of the current context."""
        return Context.getDefault().queue()

    def finish(self) -> None:
        check(lib.clv_queue_finish(self._handle))

    def ptr(self) -> int:
        """The address of the `cl_command_queue`."""
        return address(result("void *", lib.clv_queue_handle, self._handle))


@reports_as("convertFromBuffer")
def convertFromBuffer(cl_mem_buffer: Any, step: int, rows: int, cols: int, type: int, offset: int = 0) -> UMat:
    """An image over part of a `cl_mem` of the current context, which is retained and not copied."""
    mat = empty()
    buffer = pointer("cl_mem_buffer", cl_mem_buffer)
    check(lib.clv_mat_wrap(mat._handle, buffer, offset, step, rows, cols, type & 7, (type >> 3) + 1))
    return mat
