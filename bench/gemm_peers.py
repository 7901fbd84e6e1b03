"""Times square 32F products on clvision, on CLBlast and, where torch has a GPU, on cuBLAS without TF32.

usage: gemm_peers.py [SIDE...]
CLBlast (Debian's libclblast-dev) runs on clvision's queue and buffers. Every result is checked against NumPy's.
"""

import ctypes
import importlib
import sys
from collections.abc import Callable
from ctypes import byref, c_float, c_size_t, c_void_p

import clvision as cv
import numpy as np
from scene import Array
from time_python import measure

SECONDS = 0.2
ROW_MAJOR, AS_IT_IS = 101, 111
CHECKED_ROWS = slice(None, None, 97)

#: Starts a product, waits for it, and fetches it.
Side = tuple[Callable[[], object], Callable[[], None], Callable[[], Array]]


def clvision(square: Array) -> Side:
    source, result = cv.UMat(square), cv.UMat(square)
    return lambda: cv.gemm(source, source, 1, None, 0, result), cv.ocl.finish, result.get


def clblast(square: Array) -> Side:
    sgemm = ctypes.CDLL("libclblast.so.1").CLBlastSgemm
    source, result, side = cv.UMat(square), cv.UMat(square), c_size_t(len(square))
    queue = c_void_p(cv.ocl.Queue.getDefault().ptr())

    def start() -> None:
        factor, product = ((c_void_p(mat.handle()), c_size_t(0), side) for mat in (source, result))
        shape = (ROW_MAJOR, AS_IT_IS, AS_IT_IS, side, side, side)
        if status := sgemm(*shape, c_float(1), *factor, *factor, c_float(0), *product, byref(queue), None):
            sys.exit(f"CLBlast failed with status {status}")

    return start, cv.ocl.finish, result.get


def cublas(square: Array) -> Side:
    torch = importlib.import_module("torch")
    if not torch.cuda.is_available():
        raise OSError("torch finds no GPU")
    torch.backends.cuda.matmul.allow_tf32 = False
    source, result = (torch.tensor(square, device="cuda") for _ in range(2))
    return lambda: torch.mm(source, source, out=result), torch.cuda.synchronize, lambda: result.cpu().numpy()


def main() -> None:
    print(f"# {cv.ocl.Device.getDefault().name()}. Microseconds per call.")
    for side in map(int, sys.argv[1:] or ["1080", "4320"]):
        square = np.random.default_rng(5).random((side, side), np.float32)
        want = square[CHECKED_ROWS].astype(np.float64) @ square
        for name, prepare in {"clvision": clvision, "CLBlast": clblast, "cuBLAS": cublas}.items():
            try:
                start, finish, fetch = prepare(square)
            except (ImportError, OSError) as missing:
                print(f"{side}\t{name}\tnot timed: {missing}")
                continue
            microseconds = measure(start, finish, SECONDS)
            np.testing.assert_allclose(fetch()[CHECKED_ROWS], want, rtol=1e-5)
            print(f"{side}\t{name}\t{microseconds:.1f}", flush=True)


if __name__ == "__main__":
    main()
