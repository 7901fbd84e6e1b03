from dataclasses import replace

import cv2
from row import Row


def product(name: str, first: str, second: str, flags: int = 0, targets: tuple[float, float] | None = None) -> Row:
    return Row(
        name, lambda cv, s: cv.gemm(getattr(s, first), getattr(s, second), 1, None, 0, flags=flags), targets, 1e-5
    )


ROWS = [
    product("core/gemm 32F", "square", "square", targets=(100, 4500)),
    product("more/gemm first transposed", "square", "square", cv2.GEMM_1_T),
    product("more/gemm second transposed", "square", "square", cv2.GEMM_2_T),
    product("more/gemm 64F", "square_64f", "square_64f"),
    product("more/gemm complex", "square_complex", "square_complex"),
    product("more/gemm matrix by column", "square", "column"),
    product("more/gemm row by matrix", "column", "square", cv2.GEMM_1_T),
    # OpenCV's own sums of 11 million terms are off by about the whole tolerance.
    replace(product("more/gemm 3x3 covariance", "triples", "triples", cv2.GEMM_1_T), on_large=False),
    product("more/gemm 128x128 covariance", "sift", "sift", cv2.GEMM_1_T),
    product("more/gemm outer", "column", "column", cv2.GEMM_2_T),
]
