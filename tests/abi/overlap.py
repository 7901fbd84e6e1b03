"""Puts each output of each operator in the memory of each of its other matrices, whatever their types and sizes.

The results must have the bits that separate memory gives. Two outputs that overlap may instead be refused, and the
bytes that they share are unspecified. Run it from tests/, as `python -m abi.overlap`.
"""

import itertools
import sys
from dataclasses import replace

import clvision
import numpy as np
from clvision._abi import check, decode, ffi, lib, result
from clvision._mat import DTYPES

from . import stage
from .calls import Matrix, Session, byte_count, is_place, matrix_of, members, parameters
from .scenes import NOISE, up_to_last


def place(session, offsets):
    """Makes matrices over one buffer. Returns them with the values that they then hold."""
    buffer = session.mat(Matrix((1, max(offset + byte_count(it) for it, offset in offsets.items()))))
    raw = result("void *", lib.clv_mat_handle, buffer)
    for matrix, offset in offsets.items():
        mat = session.handles[matrix] = session.mat(Matrix())
        elements = len(matrix.values)
        check(lib.clv_mat_wrap(mat, raw, offset, byte_count(matrix), 1, elements, matrix.depth, 1))
        check(lib.clv_mat_reshape_nd(mat, mat, matrix.channels, matrix.sizes, len(matrix.sizes)))
        check(lib.clv_mat_upload(mat, ffi.from_buffer(matrix.values), 0))
    return {matrix: matrix_of(session.mat(matrix)) for matrix in offsets}


def results_of(call, session):
    """The status; the matrices afterwards, by their parameters' names; and the bytes of the results on the host."""
    given = session.prepare(call)
    status, matrices, host = session.make(call, given), {}, []
    for name, c_type in parameters(call.function).items():
        if c_type == "clv_mat_list *":
            matrices[name] = [*map(matrix_of, members(given[name]))]
        elif own := [matrix for place, matrix in call.matrices() if place == name]:
            matrices[name] = [matrix_of(session.mat(matrix)) for matrix in own]
        elif is_place(c_type) and given[name] and not status:
            value = given[name][0][0 : given[f"{name}_count"][0]] if c_type.endswith("**") else given[name]
            host.append(ffi.buffer(value)[:])
    return status, matrices, host


def with_values(matrix):
    """Matrices that came from kernels that did not run hold only zeros."""
    is_blank = matrix.values is None or not matrix.values.any()
    dtype = DTYPES[matrix.depth]
    return replace(
        matrix,
        values=np.resize(NOISE if is_blank else matrix.values, byte_count(matrix) // dtype.itemsize).astype(dtype),
    )


def fitted(earlier, call):
    """The call with values in all its matrices, and with outputs of the sizes and types that it gives them."""
    call = call.swapping({it: with_values(it) for _, it in call.matrices() if byte_count(it)})
    with Session() as session:
        session.run(earlier)
        results = results_of(call, session)[1]
    for name, c_type in parameters(call.function).items():
        if name in results and not c_type.startswith("const"):
            old = [matrix for place, matrix in call.matrices() if place == name]
            new = [
                was if was and was.sizes == it.sizes else with_values(replace(it, values=None))
                for it, was in zip(results[name], itertools.chain(old, itertools.repeat(None)), strict=False)
            ]
            call = call.having(**{name: new if c_type == "clv_mat_list *" else new[0]})
    return call


def difference(earlier, call, offsets):
    """What is wrong when the two matrices of `offsets`, of which the first is an output, lie at those places."""
    with Session() as session:
        session.run(earlier)
        apart = place(session, offsets)
        status, got, got_on_host = results_of(call, session)
    outputs = [matrix for _, matrix in call.matrices(only_outputs=True)]
    if status == clvision.ERROR_INVALID_ARGUMENT and all(matrix in outputs for matrix in offsets):
        return None
    message = decode(lib.clv_last_error())
    with Session() as session:
        session.run(earlier)
        wanted_status, want, want_on_host = results_of(call.swapping(apart), session)
    if status or wanted_status:
        return None if status == wanted_status else f"status {status}, and not {wanted_status}: {message}"
    for name in want:
        given = [matrix for place, matrix in call.matrices() if place == name]
        for ours, theirs, matrix in itertools.zip_longest(got[name], want[name], given):
            if (ours.sizes, ours.depth, ours.channels) != (theirs.sizes, theirs.depth, theirs.channels):
                return f"{name} is {ours}, and not {theirs}"
            if ours.values is None:
                continue
            is_wrong = (ours.values != theirs.values) & (theirs.values == theirs.values)
            for other in offsets if matrix in offsets else ():
                if other is not matrix and other in outputs:
                    starts = offsets[matrix] + ours.values.itemsize * np.arange(is_wrong.size) - offsets[other]
                    is_wrong &= (starts + ours.values.itemsize <= 0) | (starts >= byte_count(other))
            if is_wrong.any():
                return f"{is_wrong.sum()} of the {is_wrong.size} values of {name} are wrong"
    return None if got_on_host == want_on_host else "a result on the host is wrong"


def placements(function, scene):
    """For the function's last call: each output at the start of each other matrix, a row later, and a row earlier."""
    if not any(it.startswith("clv_mat") for it in parameters(function).values()):
        return
    earlier, call = up_to_last(function, scene)
    call = fitted(earlier, call)
    for (name, output), (other_name, other) in itertools.product(call.matrices(only_outputs=True), call.matrices()):
        if output is not other and output.values is not None and other.values is not None and byte_count(output):
            row = byte_count(other) // other.sizes[0] if other.sizes[0] > 1 else 0
            for shift in (0, row // 8 * 8 + 8, -(row // 8 * 8 + 8)):
                offsets = {output: max(shift, 0), other: max(-shift, 0)}
                yield f"{name} {shift:+} bytes from {other_name}", (earlier, call, offsets)


def main():
    faults, counts = 0, {}
    with stage.scenes_for(stage.parser(__doc__).parse_args()) as (found, _):
        # Headers over given memory, and a pipeline's stand-ins, are no operator's results.
        for function in [name for name in found if not name.startswith(("clv_mat_", "clv_pipeline_"))]:
            # The second half of the scenes repeats the first, with other outputs.
            for scene in found[function][: len(found[function]) // 2]:
                for description, arguments in placements(function, scene):
                    if function not in counts:
                        print(function, flush=True)
                    counts[function] = counts.get(function, 0) + 1
                    if fault := difference(*arguments):
                        faults += 1
                        print(f"    fault: {function}, {description}: {fault}", flush=True)
    print(f"{faults} faults in {sum(counts.values())} placements of {len(counts)} functions")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
