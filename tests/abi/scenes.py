"""Scenes in which every exported function succeeds: recorded, written out here, or found by a search."""

import random
from dataclasses import replace
from difflib import SequenceMatcher
from pathlib import Path

import clvision
import models
import numpy as np
from clvision._abi import ffi

from . import recorder
from .calls import Call, Made, Matrix, Pointer, Session, is_list, matrix_of, parameters, pointee
from .header import FUNCTIONS, HANDLES

SOURCE = b"""__kernel void k(__global uchar *p, int step, int offset, int rows, int cols, int value, __local int *room,
                             __constant int *table) {}
             __kernel void i(__read_only image2d_t picture) {}"""
NOISE = np.random.default_rng(0).integers(0, 256, 1 << 14)
SEARCH_TRIES = 300


def call_of(function, *values):
    return Call(f"clv_{function}", dict(zip(parameters(f"clv_{function}"), values, strict=True)))


def picture(depth=0, channels=1, sizes=(48, 64)):
    return Matrix(sizes, depth, channels, NOISE)


def written(folder):
    """What no conformance case does, and a search would not find."""
    place, pixels, src, dst, stand_in = Pointer.PLACE, Pointer.BYTES, picture(), picture(), Matrix()
    kinds = "context", "device", "queue", "program", "kernel", "image2d", "pipeline", "stream", "event", "timer"
    context, device, queue, program, kernel, image, pipeline, stream, event, timer = (
        Made(f"clv_{it} *") for it in kinds
    )
    hog, cascade, mapping = Made("clv_hog_descriptor *"), Made("clv_cascade_classifier *"), Made("clv_mapping *")
    raw, raw_device, raw_queue = (Made("void *") for _ in range(3))
    opening = [call_of("context_current", context), call_of("context_device", context, device)]
    opening += [call_of("queue_create", context, queue)]
    built = [*opening, call_of("program_build", context, SOURCE, b"", program)]
    cascade_file, hog_file = bytes(models.CASCADES[models.LBP]), Path(folder, "hog.yml")
    hog_file.write_text(models.saved_hog("yml"))
    yield [
        *built,
        call_of("kernel_create", program, b"k", kernel),
        call_of("kernel_set_mat", kernel, 0, src, clvision.ARG_READ_WRITE, 1, 1),
        call_of("kernel_set_value", kernel, 5, pixels, 4),
        call_of("kernel_set_local", kernel, 6, 16),
        call_of("kernel_set_constant_buffer", kernel, 7, pixels, 16),
        call_of("kernel_run", kernel, [8, 8], [4, 2], True, queue),
        call_of("kernel_run_exactly", kernel, [8, 8], [], False, None),
    ]
    yield [
        *built,
        call_of("image2d_create", src, False, False, image),
        call_of("image2d_handle", image, raw),
        call_of("image2d_wrap", raw, place),
        call_of("image2d_copy_from", image, dst),
        call_of("image2d_copy_to", image, dst),
        call_of("kernel_create", program, b"i", kernel),
        call_of("kernel_set_image", kernel, 0, image),
    ]
    yield [
        *opening,
        call_of("context_handle", context, raw),
        call_of("device_handle", device, raw_device),
        call_of("queue_handle", queue, raw_queue),
        call_of("context_adopt", raw, raw_device, raw_queue, place),
        call_of("context_select", b":CPU:", place),
    ]
    yield [
        call_of("pipeline_begin", [src], [stand_in]),
        call_of("add", stand_in, stand_in, dst, None, -1),
        call_of("flip", dst, dst, 0),
        call_of("pipeline_end", [dst], pipeline),
        call_of("pipeline_run", pipeline, [src], [picture()]),
    ]
    yield [
        call_of("stream_create", None, stream),
        call_of("stream_enter", stream),
        call_of("stream_upload", stream, src, pixels, 64),
        call_of("stream_download", stream, src, pixels, 64),
        call_of("stream_record", stream, event),
        call_of("stream_wait_event", stream, event),
        call_of("stream_leave", stream),
    ]
    yield [
        call_of("timer_create", timer),
        call_of("timer_start", timer),
        call_of("flip", src, dst, 0),
        call_of("timer_stop", timer),
        call_of("timer_call", timer, 0, place, place),
    ]
    # Each way to make a header, and then a use of it.
    for first in (
        [call_of("mat_handle", src, raw), call_of("mat_wrap", dst, raw, 4, 64, 9, 7, 5, 2)],
        [call_of("mat_view", src, dst, [{"start": 1, "end": 9}] * 2), call_of("mat_adjust_roi", dst, 1, 1, 1, 1)],
        [call_of("mat_roi", src, dst, {"x": 1, "y": 2, "width": 9, "height": 7})],
        [call_of("mat_reshape", src, dst, 2, 24)],
        [call_of("mat_reshape_nd", src, dst, 2, [4, 12, 32])],
        [call_of("mat_create", dst, 9, 7, 0, 3)],
        [call_of("mat_create_nd", dst, [3, 4, 5], 0, 3)],
    ):
        uses = [call_of("mat_upload", dst, pixels, 0), call_of("mat_download", dst, pixels, 0)]
        yield [
            *first,
            *uses,
            call_of("copy_to", dst, Matrix(), None),
            call_of("mat_map", dst, clvision.ACCESS_RW, raw, mapping),
        ]
    yield [call_of("pinned_alloc", 4096, raw), call_of("pinned_free", raw)]
    yield [
        call_of("load_cascade_classifier", cascade_file, cascade),
        call_of("cascade_classifier_load", cascade, cascade_file, place),
        call_of("cascade_classifier_load_from_memory", cascade, [*models.EDGE_CASCADE.encode()], place),
    ]
    yield [call_of("accumulate_product", src, src, picture(5), None)]
    refiner, tracker = Made("clv_variational_refinement *"), Made("clv_sparse_pyr_lk_optical_flow *")
    yield [
        call_of("variational_refinement_create", refiner),
        call_of("variational_refinement_calc", refiner, src, dst, picture(5, 2)),
    ]
    criteria = {"kind": 3, "max_count": 5, "epsilon": 0.01}
    yield [
        call_of("sparse_pyr_lk_optical_flow_create", {"width": 9, "height": 9}, 1, criteria, 0, 1e-4, tracker),
        call_of(
            "sparse_pyr_lk_optical_flow_calc",
            tracker,
            [src],
            [dst],
            picture(5, 2, (9, 1)),
            Matrix(),
            Matrix(),
            Matrix(),
        ),
    ]
    yield [
        call_of("load_hog_descriptor", bytes(hog_file), hog),
        call_of("hog_descriptor_load", hog, bytes(hog_file), b"", place),
        call_of("hog_descriptor_load_from_memory", hog, [*hog_file.read_bytes()], b"", place),
    ]


def guess(function, name, rng):
    """A likely value for a parameter."""
    c_type = parameters(function)[name]
    kind = pointee(c_type)
    if is_list(function, name):
        return [picture() if kind == "clv_mat *" else likely(kind, rng) for _ in range(rng.choice([0, 1, 2, 8]))]
    if kind is None:
        return likely(c_type, rng)
    if function.endswith("_release") or kind == "void":
        return None
    if c_type == "const clv_mat *":
        return rng.choice([picture(), picture(), picture(5), picture(0, 3), None])
    if c_type == "const clv_host_mat *":
        return rng.choice(
            [np.eye(3), np.eye(2, 3), np.float32([[0, 0], [0, 1], [1, 0], [1, 1]])[: rng.randint(3, 4)], None]
        )
    fixed = {"clv_mat": Matrix(), "clv_mat_list": [picture()], "char": b"name"}
    return Made(kind) if pointee(kind) in HANDLES else fixed.get(kind, Pointer.PLACE)


def likely(c_type, rng):
    it = ffi.typeof(c_type) if isinstance(c_type, str) else c_type
    if it.kind == "struct":
        seed = rng.random()
        return {name: likely(field.type, random.Random(seed)) for name, field in it.fields}
    if it.kind == "array":
        return [likely(it.item, rng)] * it.length
    if it.cname in ("float", "double"):
        return rng.choice([0.5, 1.0, 2.0])
    return rng.choice(
        [0, 1] if it.cname == "_Bool" else [1, 1, 0, 2, 3, 4, 5, 8, 16, *[-1] * it.cname.startswith("int")]
    )


def objects_in(calls):
    """By the type that they point at."""
    return {pointee(it.c_type): it for call in calls for it in call.arguments.values() if isinstance(it, Made)}


def attempts(function, scenes):
    """Scenes with a call of `function`, which borrows arguments from the calls that have the most similar names."""
    rng, types = random.Random(function), parameters(function)
    classes = set() if function.endswith("_release") else HANDLES - {"clv_mat", "clv_mat_list"}
    needed = {pointee(c_type) for c_type in types.values()} & classes
    # One donor of each name, from the longest scene, which is the likeliest to use its object.
    usable = sorted((scene for scene in scenes if needed <= objects_in(scene).keys()), key=len)
    donors = {call.function: (scene, at) for scene in usable for at, call in enumerate(scene)}
    names = sorted(donors, key=lambda name: -SequenceMatcher(None, name, function).ratio())
    for index in range(SEARCH_TRIES * bool(donors)):
        scene, at = donors[rng.choice(names[: 1 + index // 16])]
        donor, objects, arguments = scene[at], objects_in(scene[: at + 1]), {}
        for name, c_type in types.items():
            is_lent = parameters(donor.function).get(name) == c_type and not c_type.endswith("**")
            if pointee(c_type) in needed:
                arguments[name] = objects.get(pointee(c_type))
            elif is_lent and rng.random() > index / SEARCH_TRIES / 2:
                arguments[name] = donor.arguments[name]
            else:
                arguments[name] = guess(function, name, rng)
        # A method goes before the rest of its object's calls, which then feel its effect.
        before, after = (scene[: at + 1], scene[at + 1 :] or scene[-1:]) if needed else ([], [])
        yield [*before, Call(function, arguments), *after]


def up_to_last(function, scene):
    """The calls before the function's last, and that one."""
    at = max(at for at, call in enumerate(scene) if call.function == function)
    return scene[:at], scene[at]


def successes(scene):
    with Session() as session:
        return {call.function for call, status in zip(scene, session.run(scene), strict=True) if status == 0}


def with_outputs(scene):
    """The scene with outputs that fit, which a call writes in place."""
    with Session() as session:
        session.run(scene)
        filled = {it: matrix_of(session.mat(it)) for call in scene for _, it in call.matrices(True) if not it.sizes}
    return [call.swapping({it: replace(new, values=NOISE) for it, new in filled.items()}) for call in scene]


def gather(variants, folder):
    """For each function, scenes in which it succeeds, and then the same ones with outputs that fit."""
    given = [*recorder.scenes(variants, folder), *written(folder)]
    scenes = {function: [] for function in FUNCTIONS}
    for scene in given:
        for function in successes(scene):
            scenes[function].append(scene)
    # Functions that make objects come first, since their methods need them.
    for function in sorted(FUNCTIONS, key=lambda name: not any(it.endswith("**") for it in FUNCTIONS[name].values())):
        if not scenes[function]:
            found = next((scene for scene in attempts(function, given) if function in successes(scene)), None)
            scenes[function] += [found] * bool(found)
            given += scenes[function] * (len(found or ()) == 1)
    return {function: [*found, *map(with_outputs, found)] for function, found in scenes.items()}
