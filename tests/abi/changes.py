"""Hostile arguments: random changes to a call that succeeds."""

from dataclasses import replace

import numpy as np
from clvision._abi import ffi
from clvision._mat import DTYPES

from .calls import Made, Matrix, Pointer, is_list, parameters, pointee
from .header import DECLARATIONS, HANDLES
from .scenes import picture

INTEGERS = [0, -1, 1, 2, 3, -7, 31, 32, 33, 255, 512, 513, 32767, 46341, 65536, 2**24 + 1, 2**26, 2**28, 2**30]
INTEGERS += [2**30 + 1, 2**31 - 1, 2**31 - 1, 2**31 - 2, 2**31 - 16, -(2**31), -(2**31), 1 - 2**31, -(2**30)]
SIZES = [0, 1, 3, 64, 4097, 2**31, 2**32, 2**32 + 1, 2**62, 2**63, 2**64 - 2, 2**64 - 1]
FLOATS = [0.0, -0.0, -1.0, 1.0, 1 + 1e-7, 1 - 1e-7, 1e-6, 1e-30, 5e-324, 1e3, 1e6, 2.0**31, -1e10, 3e38, 1e300, -1e300]
FLOATS += [np.nan, np.nan, np.inf, -np.inf]
SHAPES = [(), (0, 0), (0, 5), (1, 1), (1, 2), (2, 1), (2, 2), (3, 3), (1, 256), (2, 3, 4), (2, 1, 3, 2), (1,) * 32]
SHAPES += [(0, 2, 2), (70000, 2), (2, 70000), (1, 1 << 25), (1 << 25, 1), (6000, 6000)]
TEXTS = [None, b"", b"\xff\xfe", b"%s%n", b"::::", b"x" * 70000]


def changed_number(c_type, value, rng):
    """Also for structs and arrays of numbers, of which one part changes, or all alike."""
    if c_type.kind == "primitive":
        pools = {"_Bool": [not value], "float": FLOATS, "double": FLOATS, "size_t": SIZES, "uint8_t": range(256)}
        return rng.choice(pools.get(c_type.cname) or rng.choice([INTEGERS, INTEGERS, range(-2, 20), range(160)]))
    parts = (
        dict(enumerate([c_type.item] * len(value)))
        if c_type.kind == "array"
        else {n: it.type for n, it in c_type.fields}
    )
    # Beside a side of 1, a long one is not refused for its area.
    state, value = rng.getstate(), dict.fromkeys(value, 1) if "width" in value and rng.random() < 0.3 else value.copy()
    for key in rng.choice([parts, [rng.choice([*parts])]]):
        rng.setstate(state)
        value[key] = changed_number(parts[key], value[key], rng)
    rng.random()
    return value


def matrix_change(rng):
    """A function from a matrix to another."""
    fill, shape, growth = np.array([rng.choice(FLOATS + INTEGERS)]), rng.choice(SHAPES), rng.choice([-1, 1, 9])
    fixed = rng.choice(
        [
            {"sizes": shape},
            {"sizes": shape},
            {"depth": rng.randrange(8)},
            {"channels": rng.choice([1, 2, 3, 4, 5, 512])},
            {"values": fill},
            {"state": rng.choice(["a view", "a view", "mapped", "in another context"])},
        ]
    )
    resized = rng.choice([lambda it: it[::-1], lambda it: (*it[:-1], *(max(0, size + growth) for size in it[-1:]))])
    return rng.choice([lambda it: replace(it, **fixed)] * 6 + [lambda it: replace(it, sizes=resized(it.sizes))])


def changed_coefficients(value, rng):
    value = value if isinstance(value, np.ndarray) and value.size else np.eye(3)
    shape = rng.choice([(0, 0), (1, 1), (1, 2), (2, 3), (3, 3), (4, 2), (1, 4099), (300, 300), (3, 3, 2), (1, 1, 512)])
    fields = {"rows": 1, "cols": 1, "channels": 1} | {
        rng.choice(["rows", "cols", "depth", "channels"]): rng.choice(INTEGERS)
    }
    with np.errstate(all="ignore"):
        spoilt = value.astype(rng.choice([np.float32, np.float64]))
        spoilt.flat[rng.choice([slice(None), rng.randrange(value.size)])] = rng.choice(FLOATS)
        return rng.choice([None, fields, spoilt, spoilt, np.resize(value, shape), value.astype(rng.choice(DTYPES))])


def changed(c_type, value, call, rng, has_count=False):
    kind = pointee(c_type)
    if kind is None:
        return changed_number(ffi.typeof(c_type), value, rng)
    if has_count or kind == "clv_mat_list":
        items, item_type = value if isinstance(value, list) else [], kind if has_count else "clv_mat *"
        items = items or [picture() if item_type == "clv_mat *" else zero(ffi.typeof(item_type))]
        at = rng.randrange(len(items))
        other = changed(item_type, items[at], call, rng)
        forms = [[], items[:1], items[1:], items * 2, items[:1] * 600, [other] * len(items)]
        forms += [[*items[:at], other, *items[at + 1 :]]] * 5
        return rng.choice([*forms, Pointer.NULL_LIST if has_count else rng.choice([None, Pointer.WRONG_KIND])])
    if kind == "clv_mat":
        # Another argument itself, or one like it, which may let an absent mask or an empty output fit.
        other = rng.choice([picture(), *(matrix for _, matrix in call.matrices())])
        own = value if isinstance(value, Matrix) and value.sizes else other
        forms = [other, replace(other), rng.choice([None, Pointer.WRONG_KIND])]
        return rng.choice(forms + [matrix_change(rng)(own)] * 5)
    if kind in HANDLES:
        return rng.choice([None, Pointer.WRONG_KIND])
    if c_type == "const clv_host_mat *":
        return changed_coefficients(value, rng)
    if kind == "char":
        return rng.choice(TEXTS)
    is_read = isinstance(value, (int, float, dict)) and rng.random() < 0.9
    return changed_number(ffi.typeof(kind), value, rng) if is_read else None


def zero(c_type):
    return {name: zero(it.type) for name, it in c_type.fields} if c_type.kind == "struct" else 0


def hostile(call, rng):
    """The call with one argument changed, or with the same change to all its matrices, so that they still match."""
    types = parameters(call.function)
    if not DECLARATIONS[call.function].startswith("clv_status"):
        return call.having(**{name: Pointer.WRONG_KIND for name in types if pointee(types[name]) in HANDLES})
    if any(call.matrices()) and rng.random() < 0.25:
        change = matrix_change(rng)
        swaps = {matrix: change(matrix) for _, matrix in call.matrices() if matrix.sizes}
        return call.swapping(swaps)
    if not types:
        return call
    # NULL is all that can be wrong with a place or an object.
    weights = [0.2 if it is Pointer.PLACE or isinstance(it, Made) else 1 for it in call.arguments.values()]
    name = rng.choices([*types], weights)[0]
    return call.having(**{name: changed(types[name], call.arguments[name], call, rng, is_list(call.function, name))})
