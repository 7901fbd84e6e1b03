"""C calls as plain data, and a session that makes them. A scene is a list of calls that share their objects.

An argument is a number, a dict for a struct, bytes for text, a list for a pointer and its count, an array for a
`clv_host_mat`, None for NULL, or one of the classes below.
"""

import contextlib
import enum
import functools
import math
from dataclasses import dataclass, field

import numpy as np
from clvision import ACCESS_RW
from clvision._abi import check, ffi, lib, result
from clvision._mat import DTYPES

from .header import FUNCTIONS, HANDLES


@dataclass(eq=False)
class Matrix:
    """A `clv_mat`. In a session one object is one handle."""

    sizes: tuple = ()
    depth: int = 0
    channels: int = 1
    #: Repeated to fill the matrix. None leaves it as it was allocated.
    values: np.ndarray | None = field(default=None, repr=False)
    #: "plain", "a view", "mapped" or "in another context".
    state: str = "plain"


@dataclass(eq=False)
class Made:
    """A handle or an address: the result of one call of a scene, and an argument of later ones."""

    c_type: str


class Pointer(enum.Enum):
    PLACE = "a place for a result"
    BYTES = "room for pixels"
    WRONG_KIND = "another kind of handle"
    NULL_LIST = "NULL with a count of 3"


ROOM = np.zeros(1 << 22, np.uint8)


@dataclass
class Call:
    function: str
    arguments: dict

    def having(self, **changed):
        return Call(self.function, self.arguments | changed)

    def swapping(self, matrices):
        def swapped(it):
            return (
                [*map(swapped, it)] if isinstance(it, list) else matrices.get(it, it) if isinstance(it, Matrix) else it
            )

        return Call(self.function, {name: swapped(value) for name, value in self.arguments.items()})

    def matrices(self, only_outputs=False):
        """Each matrix, with its parameter's name."""
        for name, value in self.arguments.items():
            if not (only_outputs and FUNCTIONS[self.function][name].startswith("const")):
                items = value if isinstance(value, list) else [value]
                yield from ((name, item) for item in items if isinstance(item, Matrix))


@functools.cache
def parameters(function):
    """The types of the parameters that a `Call` gives; the counts of lists follow from those."""
    return {name: c_type for name, c_type in FUNCTIONS[function].items() if not list_counted_by(function, name)}


@functools.cache
def list_counted_by(function, name):
    if FUNCTIONS[function][name] == "size_t" and name.endswith("count"):
        return name.removesuffix("_count") if name != "count" else next(iter(FUNCTIONS[function]))


def is_list(function, name):
    """Whether the parameter is the pointer of a list that the call is given."""
    types = FUNCTIONS[function]
    return types[name].endswith("*") and "size_t" in (types.get(f"{name}_count"), types.get("count"))


def pointee(c_type):
    """What the type points at, with no `const`; None if it is no pointer."""
    return c_type.removeprefix("const ")[:-1].removesuffix("const ").strip() if c_type.endswith("*") else None


def is_place(c_type):
    """Whether a parameter of this type takes a result on the host."""
    is_plain = c_type.endswith("*") and "const" not in c_type and pointee(c_type) not in {"void", *HANDLES}
    return is_plain or c_type.endswith("**")


def info(mat):
    place = ffi.new("clv_mat_info *")
    check(lib.clv_mat_get_info(mat, place))
    return place


def shape_of(mat):
    it = info(mat)
    return Matrix(tuple(it.sizes[0 : it.dims]), it.depth, it.channels)


def matrix_of(mat):
    """The handle's shape and pixels. It has no values if it is large, or cannot be read now."""
    matrix = shape_of(mat)
    if 0 < byte_count(matrix) <= ROOM.size:
        values = np.empty(byte_count(matrix), np.uint8).view(DTYPES[matrix.depth])
        matrix.values = None if lib.clv_mat_download(mat, ffi.from_buffer(values), 0) else values
    return matrix


def byte_count(matrix):
    return bool(matrix.sizes) * math.prod(matrix.sizes) * matrix.channels * DTYPES[matrix.depth].itemsize


def members(mat_list):
    for index in range(result("size_t", lib.clv_mat_list_size, mat_list)):
        mat = ffi.gc(lib.clv_mat_new(), lib.clv_mat_release)
        check(lib.clv_mat_list_get(mat_list, index, mat))
        yield mat


@functools.cache
def other_context():
    context = result("clv_context *", lib.clv_context_current)
    device = result("void *", lib.clv_device_handle, result("clv_device *", lib.clv_context_device, context))
    raw = result("void *", lib.clv_context_handle, context)
    return result("clv_context *", lib.clv_context_adopt, raw, device, ffi.NULL)


class Session(contextlib.ExitStack):
    """Owns all that its calls make, and leaves the thread as it found it."""

    def __init__(self):
        super().__init__()
        self.handles = {}
        self.callback(lib.clv_context_bind, ffi.NULL)
        self.callback(lib.clv_pipeline_cancel)

    def own(self, kind, pointer):
        """Functions that undo an entry refuse, harmlessly, what was not entered."""
        steps = {"clv_stream": ["clv_stream_leave"], "clv_timer": ["clv_timer_stop"], "void": ["clv_pinned_free"]}
        for step in [f"{kind}_release"] * (kind in HANDLES) + steps.get(kind, []):
            self.callback(getattr(lib, step), pointer)
        return pointer

    def mat(self, matrix):
        if matrix not in self.handles:
            self.handles[matrix] = self.own("clv_mat", lib.clv_mat_new())
            if matrix.sizes:
                self.fill(self.handles[matrix], matrix)
        return self.handles[matrix]

    def fill(self, mat, matrix):
        """A matrix that the library refuses to make stays empty."""
        is_view, is_foreign, dims = matrix.state == "a view", matrix.state == "in another context", len(matrix.sizes)
        if is_foreign:
            lib.clv_context_bind(other_context())
        lib.clv_mat_create_nd(mat, [size + 3 * is_view for size in matrix.sizes], dims, matrix.depth, matrix.channels)
        if is_foreign:
            lib.clv_context_bind(ffi.NULL)
        if is_view:
            lib.clv_mat_view(mat, mat, [(1, size + 1) for size in matrix.sizes], dims)
        if matrix.values is not None and byte_count(matrix) <= ROOM.size:
            with np.errstate(all="ignore"):
                values = matrix.values.astype(DTYPES[matrix.depth])
            lib.clv_mat_upload(mat, ffi.from_buffer(np.resize(values, byte_count(matrix) // values.itemsize)), 0)
        if matrix.state == "mapped":
            mapping = ffi.new("clv_mapping **")
            lib.clv_mat_map(mat, ACCESS_RW, ffi.new("void **"), mapping)
            self.own("clv_mapping", mapping[0])

    def mat_list(self, matrices):
        mats = [self.mat(item) for item in matrices if isinstance(item, Matrix)]
        return self.own("clv_mat_list", result("clv_mat_list *", lib.clv_mat_list_create, mats, len(mats)))

    def keep(self, pointer):
        self.callback(id, pointer)
        return pointer

    def convert(self, c_type, value):
        kind = pointee(c_type)
        match value:
            case _ if kind is None or isinstance(value, bytes):
                return value
            case np.ndarray():
                rows, cols, channels = (*value.shape, 1)[:3]
                data = self.keep(ffi.from_buffer(np.ascontiguousarray(value)))
                return ffi.new(c_type, (data, 0, rows, cols, DTYPES.index(value.dtype), channels))
            case None | Pointer.NULL_LIST:
                return ffi.NULL
            case Matrix():
                return self.mat(value)
            case Made() if value.c_type != kind:
                return self.handles.get(value, ffi.NULL)
            case list() if kind == "clv_mat_list":
                return self.mat_list(value)
            case list():
                return ffi.new(f"{kind}[]", [self.convert(kind, item) for item in value])
            case int() | float() | dict():
                return ffi.new(c_type, value)
            case Pointer.WRONG_KIND:
                return ffi.cast(c_type, self.mat_list([]) if kind == "clv_mat" else self.mat(Matrix()))
            case Pointer.BYTES:
                return ffi.from_buffer(ROOM)
        place = ffi.new(c_type)
        ffi.buffer(place)[:] = b"\xa5" * ffi.sizeof(kind)
        return place

    def prepare(self, call):
        """The C arguments. Each pointer is NULL, or has all the bytes that the other arguments claim."""
        given, types = {}, FUNCTIONS[call.function]
        for name, c_type in types.items():
            if counted := list_counted_by(call.function, name):
                lists = [call.arguments[counted]] if name != "count" else call.arguments.values()
                given[name] = min(len(it) if isinstance(it, list) else 3 * (it is Pointer.NULL_LIST) for it in lists)
            else:
                given[name] = self.convert(c_type, call.arguments[name])
        for name, value in call.arguments.items():
            if value is Pointer.BYTES and claimed_bytes(call, given) > ROOM.size:
                given[name] = ffi.NULL
        return given

    def make(self, call, given):
        """Returns the status, which is 0 for a function that has none."""
        status = getattr(lib, call.function)(*given.values())
        if isinstance(status, int) and status:
            return status
        if call.function == "clv_mat_new":
            self.own("clv_mat", status)
        for name, c_type in parameters(call.function).items():
            if c_type.endswith("**") and given[name]:
                pointer, kind = given[name][0], pointee(pointee(c_type))
                if kind in HANDLES or kind == "void":
                    self.own(kind, pointer)
                elif not c_type.startswith("const"):
                    self.callback(lib.clv_free, pointer)
                if isinstance(call.arguments[name], Made):
                    self.handles[call.arguments[name]] = pointer
            elif c_type == "clv_host_mat *" and given[name]:
                self.callback(lib.clv_free, ffi.cast("void *", given[name].data))
        return 0

    def run(self, scene):
        return [self.make(call, self.prepare(call)) for call in scene]


def claimed_bytes(call, given):
    if "bytes" in given:
        return given["bytes"]
    if not isinstance(call.arguments["mat"], Matrix):
        return 0
    matrix = shape_of(given["mat"])
    return byte_count(matrix) + given["step"] * math.prod(matrix.sizes[:-1])
