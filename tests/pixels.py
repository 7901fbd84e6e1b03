"""Pixels for tests to work on."""

import numpy as np


def noise(*shape, dtype=np.uint8, high=256, seed=0):
    """Whole numbers from 0 up to `high`, the same on every run."""
    return np.random.default_rng(seed).integers(0, high, shape).astype(dtype)
