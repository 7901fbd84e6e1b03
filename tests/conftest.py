import os

# Storing a binary makes PoCL compile everything twice, so only the tests of the cache write to it.
os.environ.setdefault("OPENCV_OPENCL_CACHE_WRITE", "0")

import cv2
import pytest

pytest.register_assert_rewrite("child", "refusal")

cv2.ipp.setUseIPP(False)
cv2.ocl.setUseOpenCL(False)


def pytest_addoption(parser):
    parser.addoption("--variants", type=int, help="variants of each conformance case; the default is its quick cut")
    parser.addoption("--seed", type=int, default=0, help="picks other random conformance calls")
    parser.addoption("--large", action="store_true", help="huge images too, and conformance 4 GiB into a buffer")
    parser.addoption("--small", action="store_true", help="only tiny images, for a simulator")
