"""Streams, events and timers."""

from __future__ import annotations

from typing import Any

from ._abi import Handle, check, ffi, lib, result
from ._arguments import handle, reports_as
from ._context import Context
from ._marshal import take_text
from ._mat import Array, UMat, download, empty, upload


class Event(Handle):
    """A point in a stream's work."""

    __slots__ = ()
    _release = lib.clv_event_release

    def wait(self) -> None:
        check(lib.clv_event_wait(self._handle))

    def isDone(self) -> bool:
        return bool(result("bool", lib.clv_event_is_done, self._handle))


class Stream(Handle):
    """A line of work that may overlap other streams'. Inside `with stream:` the thread's calls go to it.

    Matrices pass between streams freely: a call waits on the device for the earlier calls that it depends on.
    """

    __slots__ = ()
    _release = lib.clv_stream_release

    @reports_as("Stream")
    def __init__(self, context: Context | None = None) -> None:
        given = ffi.NULL if context is None else handle("context", context, Context)
        self._handle = result("clv_stream *", lib.clv_stream_create, given)

    def __enter__(self) -> Stream:
        check(lib.clv_stream_enter(self._handle))
        return self

    def __exit__(self, *_: object) -> None:
        check(lib.clv_stream_leave(self._handle))

    @reports_as("upload")
    def upload(self, pixels: Array, dst: UMat | None = None) -> UMat:
        """Copies an array to the device. A `pinned` one must not change until the stream has come that far."""
        if dst is not None:
            handle("dst", dst, UMat)
        with self:
            return upload("pixels", pixels, dst or empty(), self._with_stream(lib.clv_stream_upload))

    @reports_as("download")
    def download(self, src: UMat, out: Array | None = None) -> Array:
        """As `UMat.get`. A `pinned` array is filled only when the stream has come that far."""
        handle("src", src, UMat)
        return download(src, out, self._with_stream(lib.clv_stream_download))

    def _with_stream(self, transfer: Any) -> Any:
        return lambda *arguments: transfer(self._handle, *arguments)

    def finish(self) -> None:
        check(lib.clv_stream_finish(self._handle))

    def record(self) -> Event:
        """An event after the work queued so far."""
        return Event._own(result("clv_event *", lib.clv_stream_record, self._handle))

    @reports_as("waitEvent")
    def waitEvent(self, event: Event) -> None:
        """Holds back the stream's later work until `event` has happened. The host does not wait."""
        check(lib.clv_stream_wait_event(self._handle, handle("event", event, Event)))


class Timer(Handle):
    """Measures the device time of the thread's calls between `start` and `stop`, or inside `with timer:`."""

    __slots__ = ()
    _release = lib.clv_timer_release

    def __init__(self) -> None:
        self._handle = result("clv_timer *", lib.clv_timer_create)

    def start(self) -> None:
        check(lib.clv_timer_start(self._handle))

    def stop(self) -> None:
        """Waits for the calls."""
        check(lib.clv_timer_stop(self._handle))

    def __enter__(self) -> Timer:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def calls(self) -> list[tuple[str, int]]:
        """The name and the nanoseconds of each call that gave the device work."""
        time = ffi.new("int64_t *")
        count = result("size_t", lib.clv_timer_call_count, self._handle)
        return [
            (take_text(result("char *", lib.clv_timer_call, self._handle, at, time)), time[0]) for at in range(count)
        ]

    def durationNS(self) -> int:
        return sum(nanoseconds for _, nanoseconds in self.calls())
