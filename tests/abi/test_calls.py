"""The quick cuts of this folder's programs. `scripts/sweep --abi` is the long run."""

import os
import subprocess
import sys
from pathlib import Path

import pytest


def assert_passes(program, *arguments, **variables):
    command, folder = [sys.executable, "-m", f"abi.{program}", *arguments], Path(__file__).parents[1]
    done = subprocess.run(command, cwd=folder, env=os.environ | variables, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize(("schedule", "seed"), [("cpu", "0"), ("gpu", "6000")])
def test_hostile_arguments_give_a_result_or_a_clear_error(schedule, seed):
    assert_passes("hostile", "--trials", "6000", "--seed", seed, CLVISION_SCHEDULE=schedule)


def test_every_output_may_overlap_every_other_matrix():
    assert_passes("overlap")
