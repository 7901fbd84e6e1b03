"""Devices, contexts and users' own kernels, after `cv::ocl`."""

from ._constants import OCL_VECTOR_DEFAULT as OCL_VECTOR_DEFAULT
from ._constants import OCL_VECTOR_MAX as OCL_VECTOR_MAX
from ._constants import OCL_VECTOR_OWN as OCL_VECTOR_OWN
from ._context import Context as Context
from ._context import Device as Device
from ._context import Queue as Queue
from ._context import convertFromBuffer as convertFromBuffer
from ._context import getDevices as getDevices
from ._kernel import Image2D as Image2D
from ._kernel import Kernel as Kernel
from ._kernel import KernelArg as KernelArg
from ._kernel import Program as Program
from ._kernel import ProgramSource as ProgramSource
from ._kernel import checkOptimalVectorWidth as checkOptimalVectorWidth
from ._kernel import convertFromImage as convertFromImage
from ._kernel import predictOptimalVectorWidth as predictOptimalVectorWidth
from ._kernel import predictOptimalVectorWidthMax as predictOptimalVectorWidthMax
from ._ocl_operators import *  # noqa: F403
from ._stream import Event as Event
from ._stream import Stream as Stream
from ._stream import Timer as Timer

# cv2's flat spellings.
Device_getDefault = Device.getDefault
Device_TYPE_CPU, Device_TYPE_GPU, Device_TYPE_ACCELERATOR = Device.TYPE_CPU, Device.TYPE_GPU, Device.TYPE_ACCELERATOR
