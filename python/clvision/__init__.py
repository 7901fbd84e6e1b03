"""OpenCV's operators on any OpenCL device, with cv2's names and its CPU answers.

A call that is given a `UMat` returns `UMat`s, and only queues its work. A call on NumPy arrays returns NumPy arrays.
"""

from . import dnn as dnn
from . import ocl as ocl
from ._abi import decode as _decode
from ._abi import error as error
from ._abi import lib as _lib
from ._constants import *  # noqa: F403
from ._lists import DMatch as DMatch
from ._lists import KeyPoint as KeyPoint
from ._lists import KeyPoint_convert as KeyPoint_convert
from ._mat import CV_MAKETYPE as CV_MAKETYPE
from ._mat import UMat as UMat
from ._mat import pinned as pinned
from ._operators import *  # noqa: F403
from ._pipeline import Pipeline as Pipeline

__version__ = _decode(_lib.clv_version())
