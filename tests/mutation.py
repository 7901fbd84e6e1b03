"""Damages model files at random. Each must then be refused with a located error, or load and detect.

usage: mutation.py [SECONDS [FIRST_SEED]]
"""

import functools
import random
import re
import sys
import time

import clvision
import models
import numpy as np

NUMBERS = [*map(str, [255, 257, 4097, 0.5, -0.0, 1e9, 1e38, 1e39, 1e-50, 2**31, -(2**31) - 1]), "nan", "inf", "1,5"]
MARKS = [*"<>/&;[]{}:,-#!*?|%\"'\n\r\t\0 é", "<_>", "</_>", "<!--", "-->", "<![CDATA[", "&a ", "*a", "---", "&#0;"]
PICTURE = np.random.default_rng(0).integers(0, 256, (36, 80), np.uint8)


@functools.cache
def samples():
    """Small files of every format, each with the class that loads it."""
    cascades = [models.first_stages(name, 1) for name in (models.TILTED_TREES, models.LBP, models.OLD_FORMAT)]
    return [
        *((clvision.CascadeClassifier, text) for text in [*cascades, models.EDGE_CASCADE]),
        *((clvision.HOGDescriptor, models.saved_hog(suffix)) for suffix in ("xml", "yml", "json")),
    ]


def mutated(text, rng):
    spans = rng.choice([r"-?\d[\d.e+-]*"] * 4 + [r"\w+", r".*\n", r"(?s)<(\w+)>.*?</\1>", r"(?s)."])
    start, end = rng.choice([match.span() for match in re.finditer(spans, text)] or [(0, 0)])
    other = rng.randrange(len(text) + 1)
    piece = text[start:end]
    forms = [rng.choice(NUMBERS), str(rng.randint(-3, 30)), rng.choice(MARKS), "", piece * 2, text[other:][:40]]
    return text[:start] + rng.choices(forms, [3, 4, 1, 1, 1, 1])[0] + text[end:] * (rng.random() > 0.03)


def survives(seed):
    """Whether the file of this seed loads. Any outcome but that or a clear refusal raises."""
    rng = random.Random(seed)
    kind, text = rng.choice(samples())
    for _ in range(rng.choice([1, 1, 2, 5])):
        text = mutated(text, rng)
    contents, detector = bytearray(text.encode(rng.choice(["utf-8"] * 9 + ["utf-16"]))), kind()
    if contents and rng.random() < 0.1:
        contents[rng.randrange(len(contents))] = rng.randrange(256)
    try:
        detector.loadFromMemory(contents)
    except clvision.error as error:
        assert error.code == clvision.ERROR_INVALID_ARGUMENT, f"seed {seed}: {error}"
        assert re.fullmatch(r"loadFromMemory: contents, line \d+: .{5,400}", str(error)), f"seed {seed}: {error}"
        return False
    if kind is clvision.CascadeClassifier:
        boxes = detector.detectMultiScale(PICTURE, 1.5, 0)
    else:
        boxes = detector.detectMultiScale(PICTURE, scale=1.5, groupThreshold=0)[0]
    assert all(min(x, y) >= 0 and x + w <= 80 and y + h <= 36 for x, y, w, h in boxes), f"seed {seed}"
    return True


def main(seconds=600, first_seed=0):
    start, count, loaded = time.monotonic(), 0, 0
    while (elapsed := time.monotonic() - start) < seconds:
        seeds = range(first_seed + count, first_seed + count + 2000)
        print(f"{elapsed:.0f} of {seconds} s: {count} files, of which {loaded} loaded; next is {seeds}", flush=True)
        count, loaded = count + len(seeds), loaded + sum(map(survives, seeds))
    print(f"No fault in {count} files, of which {loaded} loaded")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
