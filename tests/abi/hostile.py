"""Calls every exported function with hostile arguments, in processes with a time limit and a memory cap.

Each call must give a result, or a clear error that leaves its outputs as they were. Run it from tests/, as
`python -m abi.hostile`, on a build that checks its arithmetic.
"""

import ctypes
import os
import random
import resource
import signal
import sys
from dataclasses import replace
from functools import partial

import clvision
from clvision._abi import address, decode, ffi, lib

from . import stage
from .calls import Call, Made, Matrix, Session, info, is_place, matrix_of, members, parameters, pointee
from .changes import hostile
from .scenes import call_of, up_to_last
from .stage import FORKS

MEMORY_CAP_BYTES = 3 << 30
CLEAR = (clvision.ERROR_INVALID_ARGUMENT, clvision.ERROR_UNSUPPORTED, clvision.ERROR_OUT_OF_MEMORY)
CLEAR += (clvision.ERROR_RECORDING, clvision.ERROR_NO_DEVICE)


class Tally(ctypes.Structure):
    """What outlives a process that crashes."""

    _fields_ = [(name, ctypes.c_int64) for name in ("done", "results", "faults")]


class Writes:
    """The buffers that the idle device's launches would have written."""

    def __init__(self):
        library = ctypes.CDLL(os.environ["OPENCV_OPENCL_RUNTIME"]) if "IDLE_PREPROCESSOR" in os.environ else None
        self.count = ctypes.c_int.in_dll(library, "idle_written_count") if library else ctypes.c_int()
        self.buffers = (ctypes.c_size_t * 4096).in_dll(library, "idle_written") if library else []

    def include(self, mat):
        raw = ffi.new("void **")
        written = self.buffers[: self.count.value]
        return bool(written) and lib.clv_mat_handle(mat, raw) == 0 and address(raw[0]) in written


def outputs_of(call, given, session):
    """The matrices that the call may write, and the bytes of all its outputs."""
    mats, contents = [session.mat(matrix) for _, matrix in call.matrices(only_outputs=True)], []
    for name, c_type in parameters(call.function).items():
        if c_type == "clv_mat_list *" and isinstance(call.arguments[name], list):
            mats += members(given[name])
        elif is_place(c_type) and given[name]:
            contents.append(ffi.buffer(given[name])[:])
    for mat in mats:
        it, values = info(mat), matrix_of(mat).values
        contents.append((it.offset, it.depth, it.channels, *it.sizes, values is None or values.tobytes()))
    return mats, contents


def fault_in(scene, changed, writes, tally):
    with Session() as session:
        for call in [*scene, Call("clv_finish", {})]:
            given = session.prepare(call)
            mats, before = outputs_of(call, given, session)
            writes.count.value = 0
            status = session.make(call, given)
            tally.results += call is changed[0] and not status
            if status:
                message = decode(lib.clv_last_error())
                is_users_program = (call.function, status) == ("clv_program_build", clvision.ERROR_BUILD_FAILED)
                if status not in CLEAR and not is_users_program:
                    return f"status {status}: {message[:600]}"
                if any(map(writes.include, mats)) or outputs_of(call, given, session)[1] != before:
                    return f"an output changed, and then: {message}"


def in_pipeline(scene):
    """The scene recorded, with its first matrix as the input and its last one as the output, and then run."""
    matrices, pipeline = [matrix for call in scene for _, matrix in call.matrices()], Made("clv_pipeline *")
    examples = [replace(matrix) for matrix in matrices[:1]]
    ending = [call_of("pipeline_end", matrices[-1:], pipeline), call_of("pipeline_run", pipeline, examples, [Matrix()])]
    return [call_of("pipeline_begin", examples, matrices[:1]), *scene, *ending]


def random_trial(seed, deck):
    """A changed scene, and the calls in it that differ."""
    rng = random.Random(seed)
    function, choices = deck[seed % len(deck)]
    scene = list(rng.choice(choices))
    at = rng.choice([at for at, call in enumerate(scene) if call.function == function])
    # An object's odd setting may meet an odd image.
    places = [
        at,
        *(rng.choice([at, at, len(scene) - 1, rng.randrange(len(scene))]) for _ in range(rng.choice([0, 0, 1, 1, 2]))),
    ]
    for place in places:
        scene[place] = hostile(scene[place], rng)
    return (in_pipeline(scene) if rng.random() < 0.1 else scene), [scene[place] for place in dict.fromkeys(places)]


def unusable_trial(earlier, call, matrix, state):
    changed = call.swapping({matrix: replace(matrix, state=state)})
    return [*earlier, changed], [changed]


def trials_of(found, seeds):
    """Each trial's name, and the function that makes it."""
    # A launch refuses these matrices, perhaps after an earlier one wrote an output, so each is tried in each place.
    for function, scenes in found.items():
        earlier, call = up_to_last(function, scenes[-1])
        for name, matrix in call.matrices() if any(call.matrices(only_outputs=True)) else ():
            for state in ("mapped", "in another context"):
                yield f"{name} {state}", partial(unusable_trial, earlier, call, matrix, state)
    # A function's share grows with its arguments that are worth changing.
    deck = [
        card
        for card in found.items()
        for c_type in ["int32_t", *parameters(card[0]).values()]
        if pointee(c_type) in (None, "clv_mat") or c_type.startswith("const")
    ]
    yield from ((f"seed {seed}", partial(random_trial, seed, deck)) for seed in seeds)


def work(trials, tally, seconds_per_trial):
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP_BYTES,) * 2)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    writes = Writes()
    for name, make in trials[tally.done :]:
        # Either signal ends the process: one after too much work, the other after too long a wait.
        signal.setitimer(signal.ITIMER_PROF, seconds_per_trial)
        signal.alarm(20 * seconds_per_trial)
        if fault := fault_in(*make(), writes, tally):
            report(name, make, fault, tally)
        tally.done += 1


def report(name, make, fault, tally):
    tally.faults += 1
    print(f"{name}: {fault}")
    for call in make()[1]:
        arguments = (f"{name}={' '.join(repr(value).split()):.150}" for name, value in call.arguments.items())
        print(f"    {call.function}({', '.join(arguments)})", flush=True)


def main():
    parser = stage.parser(__doc__)
    parser.add_argument("--trials", type=int, default=10_000, help="random ones")
    parser.add_argument("--seed", type=int, default=0, help="of the first; the others count on from it")
    kernels = "what becomes of kernels: their signatures are read, or Clang checks them too, or they run on PoCL"
    parser.add_argument("--kernels", choices=["read", "check", "run"], default="read", help=kernels)
    options = parser.parse_args()
    os.environ.update(stage.SMALL_DEVICE)
    with stage.scenes_for(options) as (found, idle_device):
        os.environ.update({"read": idle_device, "check": idle_device | stage.CHECKING, "run": {}}[options.kernels])
        if options.kernels == "run":
            # A user's kernel rightly takes as long as its sizes ask.
            found = {name: scenes for name, scenes in found.items() if not name.startswith("clv_kernel_")}
        trials = [*trials_of(found, range(options.seed, options.seed + options.trials))]
        tally, seconds_per_trial = FORKS.RawValue(Tally), 120 if options.kernels == "run" else 10
        while tally.done < len(trials):
            worker = FORKS.Process(target=work, args=(trials, tally, seconds_per_trial), daemon=True)
            worker.start()
            while worker.join(30) or worker.is_alive():
                print(f"{tally.done} of {len(trials)} trials", flush=True)
            if worker.exitcode:
                cause = signal.strsignal(-worker.exitcode) if worker.exitcode < 0 else "an exception"
                report(*trials[tally.done], f"the process ended: {cause}", tally)
                tally.done += 1
    print(f"{tally.faults} faults in {len(trials)} trials of {len(found)} functions; {tally.results} gave a result")
    return bool(tally.faults)


if __name__ == "__main__":
    sys.exit(main())
