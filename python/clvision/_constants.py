# Generated from the Rust source by `cargo run -p clvision-codegen`. Do not edit.
"""OpenCV's constants."""

from typing import Final

BORDER_CONSTANT: Final = 0
BORDER_REPLICATE: Final = 1
BORDER_REFLECT: Final = 2
BORDER_WRAP: Final = 3
BORDER_REFLECT_101: Final = 4
BORDER_REFLECT101: Final = 4
BORDER_DEFAULT: Final = 4

BORDER_ISOLATED: Final = 16

ERROR_INVALID_ARGUMENT: Final = 1
ERROR_UNSUPPORTED: Final = 2
ERROR_NO_DEVICE: Final = 3
ERROR_OUT_OF_MEMORY: Final = 4
ERROR_BUILD_FAILED: Final = 5
ERROR_DRIVER: Final = 6
ERROR_FORKED: Final = 7
ERROR_INTERNAL: Final = 8

CV_8U: Final = 0
CV_8S: Final = 1
CV_16U: Final = 2
CV_16S: Final = 3
CV_32S: Final = 4
CV_32F: Final = 5
CV_64F: Final = 6
CV_16F: Final = 7
CV_8UC1: Final = 0
CV_8UC2: Final = 8
CV_8UC3: Final = 16
CV_8UC4: Final = 24
CV_8SC1: Final = 1
CV_8SC2: Final = 9
CV_8SC3: Final = 17
CV_8SC4: Final = 25
CV_16UC1: Final = 2
CV_16UC2: Final = 10
CV_16UC3: Final = 18
CV_16UC4: Final = 26
CV_16SC1: Final = 3
CV_16SC2: Final = 11
CV_16SC3: Final = 19
CV_16SC4: Final = 27
CV_32SC1: Final = 4
CV_32SC2: Final = 12
CV_32SC3: Final = 20
CV_32SC4: Final = 28
CV_32FC1: Final = 5
CV_32FC2: Final = 13
CV_32FC3: Final = 21
CV_32FC4: Final = 29
CV_64FC1: Final = 6
CV_64FC2: Final = 14
CV_64FC3: Final = 22
CV_64FC4: Final = 30
CV_16FC1: Final = 7
CV_16FC2: Final = 15
CV_16FC3: Final = 23
CV_16FC4: Final = 31

ARG_READ_ONLY: Final = 2
ARG_WRITE_ONLY: Final = 4
ARG_READ_WRITE: Final = 6
ARG_PTR_ONLY: Final = 16
ARG_NO_SIZE: Final = 256

OCL_VECTOR_OWN: Final = 0
OCL_VECTOR_DEFAULT: Final = 0
OCL_VECTOR_MAX: Final = 1

COLOR_BGR2GRAY: Final = 6
COLOR_RGB2GRAY: Final = 7
COLOR_BGRA2GRAY: Final = 10
COLOR_RGBA2GRAY: Final = 11

FILTER_SCHARR: Final = -1

THRESH_BINARY: Final = 0
THRESH_BINARY_INV: Final = 1
THRESH_TRUNC: Final = 2
THRESH_TOZERO: Final = 3
THRESH_TOZERO_INV: Final = 4

ACCESS_READ: Final = 16777216
ACCESS_WRITE: Final = 33554432
ACCESS_RW: Final = 50331648

DEVICE_CPU: Final = 2
DEVICE_GPU: Final = 4
DEVICE_ACCELERATOR: Final = 8
