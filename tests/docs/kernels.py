from pathlib import Path

import clvision as cv

source = Path("invert.cl").read_text()
height, width, channels = 4, 6, 1
src, dst = cv.UMat(height, width, cv.CV_8UC1, 55), cv.UMat(height, width, cv.CV_8UC1, 0)

# The page's block.

assert (dst.get() == 200).all()
