"""What the programs of this folder share. Their first process never uses OpenCL, so that its forks may."""

import argparse
import contextlib
import multiprocessing
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from . import scenes

FORKS = multiprocessing.get_context("fork")
#: PoCL with buffers of at most 256 MiB. With the pool off, no call sees an earlier one's pixels.
SMALL_DEVICE = {
    "OPENCV_OPENCL_DEVICE": ":CPU:",
    "POCL_MEMORY_LIMIT": "1",
    "OPENCV_OPENCL_BUFFERPOOL_LIMIT": "0",
}
PREPROCESS = 'cpp -P -undef -nostdinc -w "$1"'
CHECKING = {"IDLE_PREPROCESSOR": f'clang -x cl -cl-std=CL1.2 -target spir64 -w -fsyntax-only "$1" 2>&1 && {PREPROCESS}'}


def parser(description):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--variants", type=int, default=1, help="of each conformance case, to start from")
    parser.add_argument("--only", default="", help="a part of the functions' names")
    return parser


@contextlib.contextmanager
def scenes_for(options):
    """Gives each function's scenes, and the variables that choose the idle device."""
    os.environ["OPENCV_OPENCL_CACHE_ENABLE"] = "0"
    with tempfile.TemporaryDirectory() as folder:
        library, flags = f"{folder}/libidle.so", "-Wall -Wextra -Werror -shared -fPIC -Wl,--no-as-needed"
        source = Path(__file__).with_name("idle_opencl.c")
        subprocess.run(["cc", source, "-o", library, *flags.split(), "-l:libOpenCL.so.1"], check=True)
        # The basic device has no threads to wait for.
        idle_device = SMALL_DEVICE | {
            "OPENCV_OPENCL_RUNTIME": library,
            "IDLE_PREPROCESSOR": PREPROCESS,
            "POCL_DEVICES": "basic",
        }
        print("Finding a call of each function that succeeds", flush=True)
        with ProcessPoolExecutor(1, FORKS, os.environ.update, (idle_device,)) as child:
            found = child.submit(scenes.gather, options.variants, folder).result()
        if unreached := [function for function in found if not found[function]]:
            sys.exit(f"No call of these succeeds; add a conformance case, or a scene to scenes.py: {unreached}")
        yield {function: found[function] for function in found if options.only in function}, idle_device
