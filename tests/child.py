"""Runs Python in a fresh process, for what depends on the environment or on how a process ends."""

import os
import subprocess
import sys
import textwrap

OPENING = """
import clvision as cv, numpy as np
pixels = np.arange(1200, dtype=np.uint8).reshape(30, 40)
def work():
    assert np.array_equal(cv.add(pixels, pixels), np.minimum(2 * pixels.astype(int), 255))
def failure(call):
    try:
        call()
    except cv.error as error:
        return f"{error.code} {error}"
"""


def run(code, **variables):
    """Returns what the code printed. It must exit cleanly, and the library must print nothing."""
    environment = {name: str(value) for name, value in (os.environ | variables).items() if value is not None}
    command = [sys.executable, "-c", OPENING + textwrap.dedent(code)]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120, check=False)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.strip()
