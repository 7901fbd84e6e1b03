# Generated from the Rust source by `cargo run -p clvision-codegen`. Do not edit.
# ruff: noqa: E501, F401, F403, F405
"""The operators."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, overload

from . import _marshal as _m
from ._abi import ffi, lib
from ._constants import *
from ._extension import direct
from ._lists import DMatch, KeyPoint
from ._mat import Array, Image, UMat

__all__ = [
    "AKAZE",
    "AKAZE_create",
    "BFMatcher",
    "BFMatcher_create",
    "BackgroundSubtractorKNN",
    "BackgroundSubtractorMOG2",
    "CLAHE",
    "CamShift",
    "Canny",
    "CascadeClassifier",
    "DISOpticalFlow",
    "DISOpticalFlow_create",
    "FAST",
    "FarnebackOpticalFlow",
    "FarnebackOpticalFlow_create",
    "FastFeatureDetector",
    "FastFeatureDetector_create",
    "GFTTDetector",
    "GFTTDetector_create",
    "GaussianBlur",
    "HOGDescriptor",
    "HOGDescriptor_getDaimlerPeopleDetector",
    "HOGDescriptor_getDefaultPeopleDetector",
    "HoughLines",
    "HoughLinesP",
    "HoughLinesWithAccumulator",
    "HuMoments",
    "KAZE",
    "KAZE_create",
    "LUT",
    "Laplacian",
    "ORB",
    "ORB_create",
    "PSNR",
    "PSNROnDevice",
    "Scharr",
    "Sobel",
    "SparsePyrLKOpticalFlow",
    "SparsePyrLKOpticalFlow_create",
    "StereoBM",
    "StereoBM_create",
    "VariationalRefinement",
    "VariationalRefinement_create",
    "absdiff",
    "accumulate",
    "accumulateProduct",
    "accumulateSquare",
    "accumulateWeighted",
    "adaptiveThreshold",
    "add",
    "addWeighted",
    "batchDistance",
    "bilateralFilter",
    "bitwise_and",
    "bitwise_not",
    "bitwise_or",
    "bitwise_xor",
    "blendLinear",
    "blur",
    "boxFilter",
    "buildOpticalFlowPyramid",
    "buildPyramid",
    "calcBackProject",
    "calcHist",
    "calcOpticalFlowFarneback",
    "calcOpticalFlowPyrLK",
    "cartToPolar",
    "compare",
    "connectedComponents",
    "connectedComponentsWithAlgorithm",
    "connectedComponentsWithStats",
    "connectedComponentsWithStatsWithAlgorithm",
    "convertFp16",
    "convertMaps",
    "convertScaleAbs",
    "convertTo",
    "copyMakeBorder",
    "copyTo",
    "cornerEigenValsAndVecs",
    "cornerHarris",
    "cornerMinEigenVal",
    "cornerSubPix",
    "countNonZero",
    "countNonZeroOnDevice",
    "createBackgroundSubtractorKNN",
    "createBackgroundSubtractorMOG2",
    "createCLAHE",
    "createHanningWindow",
    "cvtColor",
    "cvtColorTwoPlane",
    "demosaicing",
    "dft",
    "dilate",
    "divide",
    "dot",
    "dotOnDevice",
    "equalizeHist",
    "erode",
    "exp",
    "extractChannel",
    "fastNlMeansDenoising",
    "fastNlMeansDenoisingColored",
    "filter2D",
    "filterSpeckles",
    "findNonZero",
    "flip",
    "gemm",
    "getAffineTransform",
    "getDerivKernels",
    "getGaussianKernel",
    "getOptimalDFTSize",
    "getPerspectiveTransform",
    "getRotationMatrix2D",
    "getStructuringElement",
    "getValidDisparityROI",
    "goodFeaturesToTrack",
    "goodFeaturesToTrackWithQuality",
    "groupRectangles",
    "hasNonZero",
    "hconcat",
    "idft",
    "inRange",
    "initUndistortRectifyMap",
    "insertChannel",
    "integral",
    "integral2",
    "integral3",
    "invertAffineTransform",
    "linearPolar",
    "log",
    "logPolar",
    "magnitude",
    "matchTemplate",
    "max",
    "mean",
    "meanOnDevice",
    "meanShift",
    "meanStdDev",
    "medianBlur",
    "merge",
    "min",
    "minMaxIdx",
    "minMaxLoc",
    "minMaxLocOnDevice",
    "mixChannels",
    "moments",
    "momentsOnDevice",
    "morphologyDefaultBorderValue",
    "morphologyEx",
    "mulSpectrums",
    "multiply",
    "norm",
    "normDiffOnDevice",
    "normOnDevice",
    "normalize",
    "patchNaNs",
    "phase",
    "phaseCorrelate",
    "polarToCart",
    "pow",
    "preCornerDetect",
    "pyrDown",
    "pyrUp",
    "reduce",
    "remap",
    "repeat",
    "resize",
    "rotate",
    "scaleAdd",
    "sepFilter2D",
    "setIdentity",
    "setTo",
    "spatialGradient",
    "split",
    "sqrBoxFilter",
    "sqrt",
    "subtract",
    "sumElems",
    "sumOnDevice",
    "threshold",
    "thresholdOnDevice",
    "thresholdWithMask",
    "transform",
    "transpose",
    "undistort",
    "validateDisparity",
    "vconcat",
    "warpAffine",
    "warpPerspective",
    "warpPolar",
]


@overload
def accumulate(src: Array, dst: Array, mask: Array | None = None) -> Array: ...
@overload
def accumulate(src: Image, dst: Image, mask: Image | None = None) -> UMat: ...
def accumulate(src: Any, dst: Any, mask: Any = None) -> Any:
    """Adds an image to a running total: `dst += src`, where `mask` is not 0.

    `src` is CV_8U, CV_16U, CV_32F or CV_64F. `dst` has its size and channels, and is CV_32F or CV_64F; for a CV_64F
    `src` it is CV_64F.
    """
    if (_done := direct.accumulate(src, dst, mask)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, True)
        mask_ = None if mask is None else _m.to_device("mask", mask)
        _status = lib.clv_accumulate(src_._handle, dst_._handle, ffi.NULL if mask_ is None else mask_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("accumulate", cause) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat) or isinstance(mask, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def accumulateSquare(src: Array, dst: Array, mask: Array | None = None) -> Array: ...
@overload
def accumulateSquare(src: Image, dst: Image, mask: Image | None = None) -> UMat: ...
def accumulateSquare(src: Any, dst: Any, mask: Any = None) -> Any:
    """Adds an image's square to a running total: `dst += src * src`. The types are those of `accumulate`."""
    if (_done := direct.accumulate_square(src, dst, mask)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, True)
        mask_ = None if mask is None else _m.to_device("mask", mask)
        _status = lib.clv_accumulate_square(src_._handle, dst_._handle, ffi.NULL if mask_ is None else mask_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("accumulateSquare", cause) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat) or isinstance(mask, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def accumulateProduct(src1: Array, src2: Array, dst: Array, mask: Array | None = None) -> Array: ...
@overload
def accumulateProduct(src1: Image, src2: Image, dst: Image, mask: Image | None = None) -> UMat: ...
def accumulateProduct(src1: Any, src2: Any, dst: Any, mask: Any = None) -> Any:
    """Adds the product of two images of one type to a running total: `dst += src1 * src2`. The types are those of
    `accumulate`.
    """
    if (_done := direct.accumulate_product(src1, src2, dst, mask)) is not None:
        return _done
    try:
        src1_ = src1 if src1.__class__ is UMat else _m.to_device("src1", src1)
        src2_ = src2 if src2.__class__ is UMat else _m.to_device("src2", src2)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, True)
        mask_ = None if mask is None else _m.to_device("mask", mask)
        _status = lib.clv_accumulate_product(src1_._handle, src2_._handle, dst_._handle, ffi.NULL if mask_ is None else mask_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("accumulateProduct", cause) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src1, UMat) or isinstance(src2, UMat) or isinstance(dst, UMat) or isinstance(mask, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def accumulateWeighted(src: Array, dst: Array, alpha: float, mask: Array | None = None) -> Array: ...
@overload
def accumulateWeighted(src: Image, dst: Image, alpha: float, mask: Image | None = None) -> UMat: ...
def accumulateWeighted(src: Any, dst: Any, alpha: float, mask: Any = None) -> Any:
    """Updates a running average: `dst = dst * (1 - alpha) + src * alpha`. The types are those of `accumulate`."""
    if (_done := direct.accumulate_weighted(src, dst, alpha, mask)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, True)
        mask_ = None if mask is None else _m.to_device("mask", mask)
        _status = lib.clv_accumulate_weighted(src_._handle, dst_._handle, alpha, ffi.NULL if mask_ is None else mask_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("accumulateWeighted", cause, alpha=(alpha, "double")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat) or isinstance(mask, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def add(src1: Array | _m.Scalar, src2: Array | _m.Scalar, dst: Array | None = None, mask: Array | None = None, dtype: int = -1) -> Array: ...
@overload
def add(src1: Image | _m.Scalar, src2: Image | _m.Scalar, dst: Image | None = None, mask: Image | None = None, dtype: int = -1) -> UMat: ...
def add(src1: Any, src2: Any, dst: Any = None, mask: Any = None, dtype: int = -1) -> Any:
    """Adds two matrices, or a matrix and a scalar: `dst = saturate(src1 + src2)`. 32-bit integer sums wrap.

    Matrices match in size and channels. `dtype` is the depth of `dst`; it is required when their depths differ.
    """
    if (_done := direct.add(src1, src2, dst, mask, dtype)) is not None:
        return _done
    try:
        src1_, src2_, = _m.operands(None, True, src1=src1, src2=src2)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, mask is not None)
        mask_ = None if mask is None else _m.to_device("mask", mask)
        _status = lib.clv_scalar_add(src1_, src2_._handle, dst_._handle, ffi.NULL if mask_ is None else mask_._handle, dtype) if src1_.__class__ is _m.C_SCALAR else lib.clv_add_scalar(src1_._handle, src2_, dst_._handle, ffi.NULL if mask_ is None else mask_._handle, dtype) if src2_.__class__ is _m.C_SCALAR else lib.clv_add(src1_._handle, src2_._handle, dst_._handle, ffi.NULL if mask_ is None else mask_._handle, dtype)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("add", cause, dtype=(dtype, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src1, UMat) or isinstance(src2, UMat) or isinstance(dst, UMat) or isinstance(mask, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def subtract(src1: Array | _m.Scalar, src2: Array | _m.Scalar, dst: Array | None = None, mask: Array | None = None, dtype: int = -1) -> Array: ...
@overload
def subtract(src1: Image | _m.Scalar, src2: Image | _m.Scalar, dst: Image | None = None, mask: Image | None = None, dtype: int = -1) -> UMat: ...
def subtract(src1: Any, src2: Any, dst: Any = None, mask: Any = None, dtype: int = -1) -> Any:
    """Subtracts matrices or scalars: `dst = saturate(src1 - src2)`. The rules are those of `add`."""
    if (_done := direct.subtract(src1, src2, dst, mask, dtype)) is not None:
        return _done
    try:
        src1_, src2_, = _m.operands(None, True, src1=src1, src2=src2)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, mask is not None)
        mask_ = None if mask is None else _m.to_device("mask", mask)
        _status = lib.clv_scalar_subtract(src1_, src2_._handle, dst_._handle, ffi.NULL if mask_ is None else mask_._handle, dtype) if src1_.__class__ is _m.C_SCALAR else lib.clv_subtract_scalar(src1_._handle, src2_, dst_._handle, ffi.NULL if mask_ is None else mask_._handle, dtype) if src2_.__class__ is _m.C_SCALAR else lib.clv_subtract(src1_._handle, src2_._handle, dst_._handle, ffi.NULL if mask_ is None else mask_._handle, dtype)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("subtract", cause, dtype=(dtype, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src1, UMat) or isinstance(src2, UMat) or isinstance(dst, UMat) or isinstance(mask, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def absdiff(src1: Array | _m.Scalar, src2: Array | _m.Scalar, dst: Array | None = None) -> Array: ...
@overload
def absdiff(src1: Image | _m.Scalar, src2: Image | _m.Scalar, dst: Image | None = None) -> UMat: ...
def absdiff(src1: Any, src2: Any, dst: Any = None) -> Any:
    """The distance between two matrices of one type, or a matrix and a scalar: `dst = saturate(|src1 - src2|)`. 32-bit
    integer results wrap.
    """
    if (_done := direct.absdiff(src1, src2, dst)) is not None:
        return _done
    try:
        src1_, src2_, = _m.operands(None, True, src1=src1, src2=src2)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_scalar_absdiff(src1_, src2_._handle, dst_._handle) if src1_.__class__ is _m.C_SCALAR else lib.clv_absdiff_scalar(src1_._handle, src2_, dst_._handle) if src2_.__class__ is _m.C_SCALAR else lib.clv_absdiff(src1_._handle, src2_._handle, dst_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("absdiff", cause) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src1, UMat) or isinstance(src2, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def addWeighted(src1: Array | _m.Scalar, alpha: float, src2: Array | _m.Scalar, beta: float, gamma: float, dst: Array | None = None, dtype: int = -1) -> Array: ...
@overload
def addWeighted(src1: Image | _m.Scalar, alpha: float, src2: Image | _m.Scalar, beta: float, gamma: float, dst: Image | None = None, dtype: int = -1) -> UMat: ...
def addWeighted(src1: Any, alpha: float, src2: Any, beta: float, gamma: float, dst: Any = None, dtype: int = -1) -> Any:
    """Blends two images, or an image and a scalar: `dst = saturate(src1 * alpha + src2 * beta + gamma)`.

    Matrices match in size and channels. `dtype` is the depth of `dst`; it is required when their depths differ.
    """
    if (_done := direct.add_weighted(src1, alpha, src2, beta, gamma, dst, dtype)) is not None:
        return _done
    try:
        src1_, src2_, = _m.operands(None, False, src1=src1, src2=src2)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_scalar_add_weighted(src1_, alpha, src2_._handle, beta, gamma, dst_._handle, dtype) if src1_.__class__ is _m.C_SCALAR else lib.clv_add_weighted_scalar(src1_._handle, alpha, src2_, beta, gamma, dst_._handle, dtype) if src2_.__class__ is _m.C_SCALAR else lib.clv_add_weighted(src1_._handle, alpha, src2_._handle, beta, gamma, dst_._handle, dtype)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("addWeighted", cause, alpha=(alpha, "double"), beta=(beta, "double"), gamma=(gamma, "double"), dtype=(dtype, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src1, UMat) or isinstance(src2, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def scaleAdd(src1: Array, alpha: float, src2: Array, dst: Array | None = None) -> Array: ...
@overload
def scaleAdd(src1: Image, alpha: float, src2: Image, dst: Image | None = None) -> UMat: ...
def scaleAdd(src1: Any, alpha: float, src2: Any, dst: Any = None) -> Any:
    """Adds a multiple of one matrix to another of its size and type: `dst = saturate(src1 * alpha + src2)`."""
    if (_done := direct.scale_add(src1, alpha, src2, dst)) is not None:
        return _done
    try:
        src1_ = src1 if src1.__class__ is UMat else _m.to_device("src1", src1)
        src2_ = src2 if src2.__class__ is UMat else _m.to_device("src2", src2)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_scale_add(src1_._handle, alpha, src2_._handle, dst_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("scaleAdd", cause, alpha=(alpha, "double")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src1, UMat) or isinstance(src2, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def bitwise_and(src1: Array | _m.Scalar, src2: Array | _m.Scalar, dst: Array | None = None, mask: Array | None = None) -> Array: ...
@overload
def bitwise_and(src1: Image | _m.Scalar, src2: Image | _m.Scalar, dst: Image | None = None, mask: Image | None = None) -> UMat: ...
def bitwise_and(src1: Any, src2: Any, dst: Any = None, mask: Any = None) -> Any:
    """The bitwise AND of two matrices of one type, or of a matrix and a scalar converted to its type. Takes every depth."""
    if (_done := direct.bitwise_and(src1, src2, dst, mask)) is not None:
        return _done
    try:
        src1_, src2_, = _m.operands(None, False, src1=src1, src2=src2)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, mask is not None)
        mask_ = None if mask is None else _m.to_device("mask", mask)
        _status = lib.clv_scalar_bitwise_and(src1_, src2_._handle, dst_._handle, ffi.NULL if mask_ is None else mask_._handle) if src1_.__class__ is _m.C_SCALAR else lib.clv_bitwise_and_scalar(src1_._handle, src2_, dst_._handle, ffi.NULL if mask_ is None else mask_._handle) if src2_.__class__ is _m.C_SCALAR else lib.clv_bitwise_and(src1_._handle, src2_._handle, dst_._handle, ffi.NULL if mask_ is None else mask_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("bitwise_and", cause) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src1, UMat) or isinstance(src2, UMat) or isinstance(dst, UMat) or isinstance(mask, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def bitwise_or(src1: Array | _m.Scalar, src2: Array | _m.Scalar, dst: Array | None = None, mask: Array | None = None) -> Array: ...
@overload
def bitwise_or(src1: Image | _m.Scalar, src2: Image | _m.Scalar, dst: Image | None = None, mask: Image | None = None) -> UMat: ...
def bitwise_or(src1: Any, src2: Any, dst: Any = None, mask: Any = None) -> Any:
    """The bitwise OR of two matrices of one type, or of a matrix and a scalar converted to its type. Takes every depth."""
    if (_done := direct.bitwise_or(src1, src2, dst, mask)) is not None:
        return _done
    try:
        src1_, src2_, = _m.operands(None, False, src1=src1, src2=src2)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, mask is not None)
        mask_ = None if mask is None else _m.to_device("mask", mask)
        _status = lib.clv_scalar_bitwise_or(src1_, src2_._handle, dst_._handle, ffi.NULL if mask_ is None else mask_._handle) if src1_.__class__ is _m.C_SCALAR else lib.clv_bitwise_or_scalar(src1_._handle, src2_, dst_._handle, ffi.NULL if mask_ is None else mask_._handle) if src2_.__class__ is _m.C_SCALAR else lib.clv_bitwise_or(src1_._handle, src2_._handle, dst_._handle, ffi.NULL if mask_ is None else mask_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("bitwise_or", cause) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src1, UMat) or isinstance(src2, UMat) or isinstance(dst, UMat) or isinstance(mask, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def bitwise_xor(src1: Array | _m.Scalar, src2: Array | _m.Scalar, dst: Array | None = None, mask: Array | None = None) -> Array: ...
@overload
def bitwise_xor(src1: Image | _m.Scalar, src2: Image | _m.Scalar, dst: Image | None = None, mask: Image | None = None) -> UMat: ...
def bitwise_xor(src1: Any, src2: Any, dst: Any = None, mask: Any = None) -> Any:
    """The bitwise XOR of two matrices of one type, or of a matrix and a scalar converted to its type. Takes every depth."""
    if (_done := direct.bitwise_xor(src1, src2, dst, mask)) is not None:
        return _done
    try:
        src1_, src2_, = _m.operands(None, False, src1=src1, src2=src2)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, mask is not None)
        mask_ = None if mask is None else _m.to_device("mask", mask)
        _status = lib.clv_scalar_bitwise_xor(src1_, src2_._handle, dst_._handle, ffi.NULL if mask_ is None else mask_._handle) if src1_.__class__ is _m.C_SCALAR else lib.clv_bitwise_xor_scalar(src1_._handle, src2_, dst_._handle, ffi.NULL if mask_ is None else mask_._handle) if src2_.__class__ is _m.C_SCALAR else lib.clv_bitwise_xor(src1_._handle, src2_._handle, dst_._handle, ffi.NULL if mask_ is None else mask_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("bitwise_xor", cause) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src1, UMat) or isinstance(src2, UMat) or isinstance(dst, UMat) or isinstance(mask, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def bitwise_not(src: Array, dst: Array | None = None, mask: Array | None = None) -> Array: ...
@overload
def bitwise_not(src: Image, dst: Image | None = None, mask: Image | None = None) -> UMat: ...
def bitwise_not(src: Any, dst: Any = None, mask: Any = None) -> Any:
    """Inverts every bit of a matrix of any type."""
    if (_done := direct.bitwise_not(src, dst, mask)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, mask is not None)
        mask_ = None if mask is None else _m.to_device("mask", mask)
        _status = lib.clv_bitwise_not(src_._handle, dst_._handle, ffi.NULL if mask_ is None else mask_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("bitwise_not", cause) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat) or isinstance(mask, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def blendLinear(src1: Array, src2: Array, weights1: Array, weights2: Array, dst: Array | None = None) -> Array: ...
@overload
def blendLinear(src1: Image, src2: Image, weights1: Image, weights2: Image, dst: Image | None = None) -> UMat: ...
def blendLinear(src1: Any, src2: Any, weights1: Any, weights2: Any, dst: Any = None) -> Any:
    """Blends two images with a pair of weights for each pixel:
    `dst = (src1 * weights1 + src2 * weights2) / (weights1 + weights2 + 1e-5)`.

    The images are both CV_8U or both CV_32F, with any channels. The weights are CV_32FC1.
    """
    if (_done := direct.blend_linear(src1, src2, weights1, weights2, dst)) is not None:
        return _done
    try:
        src1_ = src1 if src1.__class__ is UMat else _m.to_device("src1", src1)
        src2_ = src2 if src2.__class__ is UMat else _m.to_device("src2", src2)
        weights1_ = weights1 if weights1.__class__ is UMat else _m.to_device("weights1", weights1)
        weights2_ = weights2 if weights2.__class__ is UMat else _m.to_device("weights2", weights2)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_blend_linear(src1_._handle, src2_._handle, weights1_._handle, weights2_._handle, dst_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("blendLinear", cause) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src1, UMat) or isinstance(src2, UMat) or isinstance(weights1, UMat) or isinstance(weights2, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def compare(src1: Array | _m.Scalar, src2: Array | _m.Scalar, cmpop: int, dst: Array | None = None) -> Array: ...
@overload
def compare(src1: Image | _m.Scalar, src2: Image | _m.Scalar, cmpop: int, dst: Image | None = None) -> UMat: ...
def compare(src1: Any, src2: Any, cmpop: int, dst: Any = None) -> Any:
    """Compares two matrices of one type, or a matrix and a number. Each CV_8U element of `dst` is 255 where the test
    holds, else 0.

    A scalar's first value serves all channels. Integers meet its true value, and CV_32F its nearest float. With a NaN,
    only `CMP_NE` holds.
    """
    if (_done := direct.compare(src1, src2, dst, cmpop)) is not None:
        return _done
    try:
        src1_, src2_, = _m.operands(None, True, src1=src1, src2=src2)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_scalar_compare(src1_, src2_._handle, dst_._handle, cmpop) if src1_.__class__ is _m.C_SCALAR else lib.clv_compare_scalar(src1_._handle, src2_, dst_._handle, cmpop) if src2_.__class__ is _m.C_SCALAR else lib.clv_compare(src1_._handle, src2_._handle, dst_._handle, cmpop)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("compare", cause, cmpop=(cmpop, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src1, UMat) or isinstance(src2, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def inRange(src: Array, lowerb: Array | _m.Scalar, upperb: Array | _m.Scalar, dst: Array | None = None) -> Array: ...
@overload
def inRange(src: Image, lowerb: Image | _m.Scalar, upperb: Image | _m.Scalar, dst: Image | None = None) -> UMat: ...
def inRange(src: Any, lowerb: Any, upperb: Any, dst: Any = None) -> Any:
    """Finds the pixels whose channels all lie between two bounds, both included. `dst` is CV_8UC1: 255 there, else 0.

    The bounds are both matrices of the size and type of `src`, or for up to 4 channels both scalars, which are rounded
    to its depth. Takes every depth but CV_16F.
    """
    if (_done := direct.in_range(src, lowerb, upperb, dst)) is not None:
        return _done
    try:
        lowerb_, upperb_, = _m.operands(src, False, lowerb=lowerb, upperb=upperb)
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_in_range_scalar(src_._handle, lowerb_, upperb_, dst_._handle) if lowerb_.__class__ is _m.C_SCALAR else lib.clv_in_range(src_._handle, lowerb_._handle, upperb_._handle, dst_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("inRange", cause) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(lowerb, UMat) or isinstance(upperb, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def convertTo(src: Array, rtype: int, dst: Array | None = None, alpha: float = 1, beta: float = 0) -> Array: ...
@overload
def convertTo(src: Image, rtype: int, dst: Image | None = None, alpha: float = 1, beta: float = 0) -> UMat: ...
def convertTo(src: Any, rtype: int, dst: Any = None, alpha: float = 1, beta: float = 0) -> Any:
    """Converts to another depth: `dst = saturate(src * alpha + beta)`. Takes and gives every depth, CV_16F included.

    `rtype` is the depth of `dst`; -1 keeps that of `src`. Ties round to even, and NaN becomes 0 in an integer.
    """
    if (_done := direct.convert_to(src, dst, rtype, alpha, beta)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_convert_to(src_._handle, dst_._handle, rtype, alpha, beta)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("convertTo", cause, rtype=(rtype, "int32_t"), alpha=(alpha, "double"), beta=(beta, "double")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def convertFp16(src: Array, dst: Array | None = None) -> Array: ...
@overload
def convertFp16(src: Image, dst: Image | None = None) -> UMat: ...
def convertFp16(src: Any, dst: Any = None) -> Any:
    """Converts CV_32F to half-precision floats, whose bits it gives as CV_16S, and those or CV_16F back to CV_32F."""
    if (_done := direct.convert_fp16(src, dst)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_convert_fp16(src_._handle, dst_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("convertFp16", cause) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def convertScaleAbs(src: Array, dst: Array | None = None, alpha: float = 1, beta: float = 0) -> Array: ...
@overload
def convertScaleAbs(src: Image, dst: Image | None = None, alpha: float = 1, beta: float = 0) -> UMat: ...
def convertScaleAbs(src: Any, dst: Any = None, alpha: float = 1, beta: float = 0) -> Any:
    """Scales to 8 bits for display: `dst = saturate(|src * alpha + beta|)`. Takes every depth but CV_16F."""
    if (_done := direct.convert_scale_abs(src, dst, alpha, beta)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_convert_scale_abs(src_._handle, dst_._handle, alpha, beta)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("convertScaleAbs", cause, alpha=(alpha, "double"), beta=(beta, "double")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def LUT(src: Array, lut: Array, dst: Array | None = None) -> Array: ...
@overload
def LUT(src: Image, lut: Image, dst: Image | None = None) -> UMat: ...
def LUT(src: Any, lut: Any, dst: Any = None) -> Any:
    """Replaces each element by an entry of a table: `dst = lut[src]`.

    `src` has 8 or 16 bits, and `lut` 256 or 65536 entries of any depth, which `dst` takes. A signed value indexes by
    its bits, so -1 reads the last entry. `lut` has one channel, or one for each channel of `src`.
    """
    if (_done := direct.lut(src, lut, dst)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        lut_ = lut if lut.__class__ is UMat else _m.to_device("lut", lut)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_lut(src_._handle, lut_._handle, dst_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("LUT", cause) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(lut, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def min(src1: Array | _m.Scalar, src2: Array | _m.Scalar, dst: Array | None = None) -> Array: ...
@overload
def min(src1: Image | _m.Scalar, src2: Image | _m.Scalar, dst: Image | None = None) -> UMat: ...
def min(src1: Any, src2: Any, dst: Any = None) -> Any:
    """The lesser element of two matrices of one type, or of a matrix and a scalar converted to its type. Beside a NaN, the
    result is that of `src2`.
    """
    if (_done := direct.min(src1, src2, dst)) is not None:
        return _done
    try:
        src1_, src2_, = _m.operands(None, False, src1=src1, src2=src2)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_scalar_min(src1_, src2_._handle, dst_._handle) if src1_.__class__ is _m.C_SCALAR else lib.clv_min_scalar(src1_._handle, src2_, dst_._handle) if src2_.__class__ is _m.C_SCALAR else lib.clv_min(src1_._handle, src2_._handle, dst_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("min", cause) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src1, UMat) or isinstance(src2, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def max(src1: Array | _m.Scalar, src2: Array | _m.Scalar, dst: Array | None = None) -> Array: ...
@overload
def max(src1: Image | _m.Scalar, src2: Image | _m.Scalar, dst: Image | None = None) -> UMat: ...
def max(src1: Any, src2: Any, dst: Any = None) -> Any:
    """The greater element of two matrices of one type, or of a matrix and a scalar converted to its type. Beside a NaN,
    the result is that of `src2`.
    """
    if (_done := direct.max(src1, src2, dst)) is not None:
        return _done
    try:
        src1_, src2_, = _m.operands(None, False, src1=src1, src2=src2)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_scalar_max(src1_, src2_._handle, dst_._handle) if src1_.__class__ is _m.C_SCALAR else lib.clv_max_scalar(src1_._handle, src2_, dst_._handle) if src2_.__class__ is _m.C_SCALAR else lib.clv_max(src1_._handle, src2_._handle, dst_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("max", cause) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src1, UMat) or isinstance(src2, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def multiply(src1: Array | _m.Scalar, src2: Array | _m.Scalar, dst: Array | None = None, scale: float = 1, dtype: int = -1) -> Array: ...
@overload
def multiply(src1: Image | _m.Scalar, src2: Image | _m.Scalar, dst: Image | None = None, scale: float = 1, dtype: int = -1) -> UMat: ...
def multiply(src1: Any, src2: Any, dst: Any = None, scale: float = 1, dtype: int = -1) -> Any:
    """Multiplies two matrices element by element, or a matrix and a scalar: `dst = saturate(scale * src1 * src2)`.

    Matrices match in size and channels. `dtype` is the depth of `dst`; it is required when their depths differ.
    The unscaled product of CV_32S matrices wraps.
    """
    if (_done := direct.multiply(src1, src2, dst, scale, dtype)) is not None:
        return _done
    try:
        src1_, src2_, = _m.operands(None, True, src1=src1, src2=src2)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_scalar_multiply(src1_, src2_._handle, dst_._handle, scale, dtype) if src1_.__class__ is _m.C_SCALAR else lib.clv_multiply_scalar(src1_._handle, src2_, dst_._handle, scale, dtype) if src2_.__class__ is _m.C_SCALAR else lib.clv_multiply(src1_._handle, src2_._handle, dst_._handle, scale, dtype)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("multiply", cause, scale=(scale, "double"), dtype=(dtype, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src1, UMat) or isinstance(src2, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


def _divide(src1: Any, src2: Any, dst: Any = None, scale: float = 1, dtype: int = -1) -> Any:
    if (_done := direct.divide(src1, src2, dst, scale, dtype)) is not None:
        return _done
    try:
        src1_, src2_, = _m.operands(None, True, src1=src1, src2=src2)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_scalar_divide(src1_, src2_._handle, dst_._handle, scale, dtype) if src1_.__class__ is _m.C_SCALAR else lib.clv_divide_scalar(src1_._handle, src2_, dst_._handle, scale, dtype) if src2_.__class__ is _m.C_SCALAR else lib.clv_divide(src1_._handle, src2_._handle, dst_._handle, scale, dtype)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("divide", cause, scale=(scale, "double"), dtype=(dtype, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src1, UMat) or isinstance(src2, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


def _reciprocal(scale: float, src2: Any, dst: Any = None, dtype: int = -1) -> Any:
    if (_done := direct.reciprocal(scale, src2, dst, dtype)) is not None:
        return _done
    try:
        src2_ = src2 if src2.__class__ is UMat else _m.to_device("src2", src2)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_reciprocal(scale, src2_._handle, dst_._handle, dtype)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("divide", cause, scale=(scale, "double"), dtype=(dtype, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src2, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def divide(src1: Array | _m.Scalar, src2: Array | _m.Scalar, dst: Array | None = None, scale: float = 1, dtype: int = -1) -> Array: ...
@overload
def divide(src1: Image | _m.Scalar, src2: Image | _m.Scalar, dst: Image | None = None, scale: float = 1, dtype: int = -1) -> UMat: ...
@overload
def divide(scale: float, src2: Array, dst: Array | None = None, dtype: int = -1) -> Array: ...
@overload
def divide(scale: float, src2: Image, dst: Image | None = None, dtype: int = -1) -> UMat: ...
def divide(*args: Any, **kwargs: Any) -> Any:
    """Divides matrices or scalars element by element: `dst = saturate(src1 * scale / src2)`.

    Division by 0 gives 0 in an integer result, and an infinity or NaN in a float one. Matrices match in size and
    channels. `dtype` is the depth of `dst`; it is required when their depths differ.

    Divides a number by each element: `dst = saturate(scale / src2)`.
    """
    if args or "src1" in kwargs:
        return _divide(*args, **kwargs)
    return _reciprocal(*args, **kwargs)


@overload
def patchNaNs(a: Array, val: float = 0) -> Array: ...
@overload
def patchNaNs(a: Image, val: float = 0) -> UMat: ...
def patchNaNs(a: Any, val: float = 0) -> Any:
    """Replaces each NaN in a CV_32F matrix by `val`."""
    try:
        a_ = _m.empty() if a is None else _m.output("a", a, True)
        _status = lib.clv_patch_nans(a_._handle, val)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("patchNaNs", cause, val=(val, "double")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(a, UMat)
    return a_ if a is None and on_device else _m.deliver(a_, a)


@overload
def magnitude(x: Array, y: Array, magnitude: Array | None = None) -> Array: ...
@overload
def magnitude(x: Image, y: Image, magnitude: Image | None = None) -> UMat: ...
def magnitude(x: Any, y: Any, magnitude: Any = None) -> Any:
    """The length of each vector: `sqrt(x * x + y * y)`. `x` and `y` have one size and type, CV_32F or CV_64F."""
    if (_done := direct.magnitude(x, y, magnitude)) is not None:
        return _done
    try:
        x_ = x if x.__class__ is UMat else _m.to_device("x", x)
        y_ = y if y.__class__ is UMat else _m.to_device("y", y)
        magnitude_ = _m.empty() if magnitude is None else _m.output("magnitude", magnitude, False)
        _status = lib.clv_magnitude(x_._handle, y_._handle, magnitude_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("magnitude", cause) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(x, UMat) or isinstance(y, UMat) or isinstance(magnitude, UMat)
    return magnitude_ if magnitude is None and on_device else _m.deliver(magnitude_, magnitude)


@overload
def phase(x: Array, y: Array, angle: Array | None = None, angleInDegrees: bool = False) -> Array: ...
@overload
def phase(x: Image, y: Image, angle: Image | None = None, angleInDegrees: bool = False) -> UMat: ...
def phase(x: Any, y: Any, angle: Any = None, angleInDegrees: bool = False) -> Any:
    """The angle of each vector from the x axis toward the y axis, from 0 to a full turn. (0, 0) gives 0.

    `x` and `y` have one size and type, CV_32F or CV_64F. The error is under 0.0001 degrees in both.
    """
    if (_done := direct.phase(x, y, angle, angleInDegrees)) is not None:
        return _done
    try:
        x_ = x if x.__class__ is UMat else _m.to_device("x", x)
        y_ = y if y.__class__ is UMat else _m.to_device("y", y)
        angle_ = _m.empty() if angle is None else _m.output("angle", angle, False)
        _status = lib.clv_phase(x_._handle, y_._handle, angle_._handle, bool(angleInDegrees))
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("phase", cause, angleInDegrees=(angleInDegrees, "bool")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(x, UMat) or isinstance(y, UMat) or isinstance(angle, UMat)
    return angle_ if angle is None and on_device else _m.deliver(angle_, angle)


@overload
def cartToPolar(x: Array, y: Array, magnitude: Array | None = None, angle: Array | None = None, angleInDegrees: bool = False) -> tuple[Array, Array]: ...
@overload
def cartToPolar(x: Image, y: Image, magnitude: Image | None = None, angle: Image | None = None, angleInDegrees: bool = False) -> tuple[UMat, UMat]: ...
def cartToPolar(x: Any, y: Any, magnitude: Any = None, angle: Any = None, angleInDegrees: bool = False) -> Any:
    """`magnitude` and `phase` in one pass. Either output may be an input."""
    if (_done := direct.cart_to_polar(x, y, magnitude, angle, angleInDegrees)) is not None:
        return _done
    try:
        x_ = x if x.__class__ is UMat else _m.to_device("x", x)
        y_ = y if y.__class__ is UMat else _m.to_device("y", y)
        magnitude_ = _m.empty() if magnitude is None else _m.output("magnitude", magnitude, False)
        angle_ = _m.empty() if angle is None else _m.output("angle", angle, False)
        _status = lib.clv_cart_to_polar(x_._handle, y_._handle, magnitude_._handle, angle_._handle, bool(angleInDegrees))
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("cartToPolar", cause, angleInDegrees=(angleInDegrees, "bool")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(x, UMat) or isinstance(y, UMat) or isinstance(magnitude, UMat) or isinstance(angle, UMat)
    return magnitude_ if magnitude is None and on_device else _m.deliver(magnitude_, magnitude), angle_ if angle is None and on_device else _m.deliver(angle_, angle)


@overload
def polarToCart(magnitude: Array | None, angle: Array, x: Array | None = None, y: Array | None = None, angleInDegrees: bool = False) -> tuple[Array, Array]: ...
@overload
def polarToCart(magnitude: Image | None, angle: Image, x: Image | None = None, y: Image | None = None, angleInDegrees: bool = False) -> tuple[UMat, UMat]: ...
def polarToCart(magnitude: Any, angle: Any, x: Any = None, y: Any = None, angleInDegrees: bool = False) -> Any:
    """Vectors from their lengths and angles: `x = magnitude * cos(angle)`, `y = magnitude * sin(angle)`.

    The inputs have one size and type, CV_32F or CV_64F; with no `magnitude`, every length is 1. As in OpenCV, angles
    have the precision of CV_32F in both. Either output may be an input.
    """
    if (_done := direct.polar_to_cart(magnitude, angle, x, y, angleInDegrees)) is not None:
        return _done
    try:
        magnitude_ = None if magnitude is None else _m.to_device("magnitude", magnitude)
        angle_ = angle if angle.__class__ is UMat else _m.to_device("angle", angle)
        x_ = _m.empty() if x is None else _m.output("x", x, False)
        y_ = _m.empty() if y is None else _m.output("y", y, False)
        _status = lib.clv_polar_to_cart(ffi.NULL if magnitude_ is None else magnitude_._handle, angle_._handle, x_._handle, y_._handle, bool(angleInDegrees))
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("polarToCart", cause, angleInDegrees=(angleInDegrees, "bool")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(magnitude, UMat) or isinstance(angle, UMat) or isinstance(x, UMat) or isinstance(y, UMat)
    return x_ if x is None and on_device else _m.deliver(x_, x), y_ if y is None and on_device else _m.deliver(y_, y)


@overload
def exp(src: Array, dst: Array | None = None) -> Array: ...
@overload
def exp(src: Image, dst: Image | None = None) -> UMat: ...
def exp(src: Any, dst: Any = None) -> Any:
    """Raises e to each element of a CV_32F or CV_64F matrix."""
    if (_done := direct.exp(src, dst)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_exp(src_._handle, dst_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("exp", cause) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def log(src: Array, dst: Array | None = None) -> Array: ...
@overload
def log(src: Image, dst: Image | None = None) -> UMat: ...
def log(src: Any, dst: Any = None) -> Any:
    """The natural logarithm of each element's magnitude, for CV_32F and CV_64F.

    As in OpenCV, the result is always finite: in CV_32F, 0 gives about -88, and an infinity or NaN about 89.
    """
    if (_done := direct.log(src, dst)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_log(src_._handle, dst_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("log", cause) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def sqrt(src: Array, dst: Array | None = None) -> Array: ...
@overload
def sqrt(src: Image, dst: Image | None = None) -> UMat: ...
def sqrt(src: Any, dst: Any = None) -> Any:
    """The square root of each element of a CV_32F or CV_64F matrix. A negative one gives NaN."""
    if (_done := direct.sqrt(src, dst)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_sqrt(src_._handle, dst_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("sqrt", cause) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def pow(src: Array, power: float, dst: Array | None = None) -> Array: ...
@overload
def pow(src: Image, power: float, dst: Image | None = None) -> UMat: ...
def pow(src: Any, power: float, dst: Any = None) -> Any:
    """Raises each element to `power`. Takes every depth but CV_16F.

    A fractional power needs CV_32F or CV_64F, and gives NaN for a negative element. As in OpenCV it goes through `log`,
    so a very small power of 0 is not quite 0. Also as there, a power of an integer wraps at 32 bits before it is
    saturated, and a negative power of the integer 0 is the depth's greatest value.
    """
    if (_done := direct.pow(src, power, dst)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_pow(src_._handle, power, dst_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("pow", cause, power=(power, "double")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def transform(src: Array, m: _m.Coefficients, dst: Array | None = None) -> Array: ...
@overload
def transform(src: Image, m: _m.Coefficients, dst: Image | None = None) -> UMat: ...
def transform(src: Any, m: _m.Coefficients, dst: Any = None) -> Any:
    """Multiplies each pixel, as a column of channels, by a matrix: `dst = saturate(m * src)`. Takes every depth.

    `m` has a row for each channel of `dst`, and a column for each channel of `src`. One more column is added as a
    shift.
    """
    if (_done := direct.transform(src, dst, m)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        m_ = _m.host_mat("m", m)
        _status = lib.clv_transform(src_._handle, dst_._handle, m_[0])
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("transform", cause) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


def createBackgroundSubtractorKNN(history: int = 500, dist2Threshold: float = 400.0, detectShadows: bool = True) -> BackgroundSubtractorKNN:
    """Makes a `BackgroundSubtractorKNN`. A `history` or `dist2Threshold` of 0 or less stands for the default."""
    try:
        result = ffi.new("clv_knn **")
        _status = lib.clv_create_background_subtractor_knn(history, dist2Threshold, bool(detectShadows), result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("createBackgroundSubtractorKNN", cause, history=(history, "int32_t"), dist2Threshold=(dist2Threshold, "double"), detectShadows=(detectShadows, "bool")) from None
    if _status:
        raise _m.last_error(_status)
    return BackgroundSubtractorKNN._own(result[0])


def createBackgroundSubtractorMOG2(history: int = 500, varThreshold: float = 16.0, detectShadows: bool = True) -> BackgroundSubtractorMOG2:
    """Makes a `BackgroundSubtractorMOG2`. A `history` or `varThreshold` of 0 or less stands for the default."""
    try:
        result = ffi.new("clv_mog2 **")
        _status = lib.clv_create_background_subtractor_mog2(history, varThreshold, bool(detectShadows), result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("createBackgroundSubtractorMOG2", cause, history=(history, "int32_t"), varThreshold=(varThreshold, "double"), detectShadows=(detectShadows, "bool")) from None
    if _status:
        raise _m.last_error(_status)
    return BackgroundSubtractorMOG2._own(result[0])


@overload
def cvtColor(src: Array, code: int, dst: Array | None = None, dstCn: int = 0, hint: int = ALGO_HINT_DEFAULT) -> Array: ...
@overload
def cvtColor(src: Image, code: int, dst: Image | None = None, dstCn: int = 0, hint: int = ALGO_HINT_DEFAULT) -> UMat: ...
def cvtColor(src: Any, code: int, dst: Any = None, dstCn: int = 0, hint: int = ALGO_HINT_DEFAULT) -> Any:
    """Converts an image from one colour space to another.

    Every conversion takes CV_8U. Channel orders, gray, XYZ, YCrCb and plain YUV also take CV_16U and CV_32F; HSV, HLS,
    Lab and Luv take CV_32F; Bayer mosaics take CV_16U, except with VNG. Float colours run from 0 to 1.
    A BGR or RGB input may have 3 or 4 channels, and `dstCn` may ask for 3 or 4 in such an output; 0 derives it.
    4:2:0 needs an even width and height, 4:2:2 an even width, and a mosaic 3x3 pixels or more.
    """
    if (_done := direct.cvt_color(src, dst, code, dstCn)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_cvt_color(src_._handle, dst_._handle, code, dstCn)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("cvtColor", cause, code=(code, "int32_t"), dstCn=(dstCn, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def cvtColorTwoPlane(src1: Array, src2: Array, code: int, dst: Array | None = None, hint: int = ALGO_HINT_DEFAULT) -> Array: ...
@overload
def cvtColorTwoPlane(src1: Image, src2: Image, code: int, dst: Image | None = None, hint: int = ALGO_HINT_DEFAULT) -> UMat: ...
def cvtColorTwoPlane(src1: Any, src2: Any, code: int, dst: Any = None, hint: int = ALGO_HINT_DEFAULT) -> Any:
    """Converts an NV12 or NV21 frame whose planes are apart to BGR, RGB, BGRA or RGBA.

    `src1` is the CV_8UC1 luma, with even sides. `src2` is the chroma: CV_8UC2 of half the width and height, or the same
    bytes as CV_8UC1.
    """
    if (_done := direct.cvt_color_two_plane(src1, src2, dst, code)) is not None:
        return _done
    try:
        src1_ = src1 if src1.__class__ is UMat else _m.to_device("src1", src1)
        src2_ = src2 if src2.__class__ is UMat else _m.to_device("src2", src2)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_cvt_color_two_plane(src1_._handle, src2_._handle, dst_._handle, code)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("cvtColorTwoPlane", cause, code=(code, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src1, UMat) or isinstance(src2, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def demosaicing(src: Array, code: int, dst: Array | None = None, dstCn: int = 0) -> Array: ...
@overload
def demosaicing(src: Image, code: int, dst: Image | None = None, dstCn: int = 0) -> UMat: ...
def demosaicing(src: Any, code: int, dst: Any = None, dstCn: int = 0) -> Any:
    """Makes a colour or gray image from a Bayer mosaic, as `cvtColor` does. `code` is one of the `COLOR_Bayer` codes."""
    if (_done := direct.demosaicing(src, dst, code, dstCn)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_demosaicing(src_._handle, dst_._handle, code, dstCn)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("demosaicing", cause, code=(code, "int32_t"), dstCn=(dstCn, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def gemm(src1: Array, src2: Array, alpha: float, src3: Array | None, beta: float, dst: Array | None = None, flags: int = 0) -> Array: ...
@overload
def gemm(src1: Image, src2: Image, alpha: float, src3: Image | None, beta: float, dst: Image | None = None, flags: int = 0) -> UMat: ...
def gemm(src1: Any, src2: Any, alpha: float, src3: Any, beta: float, dst: Any = None, flags: int = 0) -> Any:
    """Multiplies matrices: `dst = alpha * src1 * src2 + beta * src3`.

    All are of one type: CV_32F or CV_64F, with one channel, or two for complex numbers. `flags` is a sum of GEMM_1_T,
    GEMM_2_T and GEMM_3_T, which transpose a matrix first, without conjugating it. `src3` is not read if it is absent or
    `beta` is 0. Any input may be `dst`. CV_32F is summed in single precision, in an order fixed by the sizes.
    """
    if (_done := direct.gemm(src1, src2, alpha, src3, beta, dst, flags)) is not None:
        return _done
    try:
        src1_ = src1 if src1.__class__ is UMat else _m.to_device("src1", src1)
        src2_ = src2 if src2.__class__ is UMat else _m.to_device("src2", src2)
        src3_ = None if src3 is None else _m.to_device("src3", src3)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_gemm(src1_._handle, src2_._handle, alpha, ffi.NULL if src3_ is None else src3_._handle, beta, dst_._handle, flags)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("gemm", cause, alpha=(alpha, "double"), beta=(beta, "double"), flags=(flags, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src1, UMat) or isinstance(src2, UMat) or isinstance(src3, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


def groupRectangles(rectList: Sequence[Sequence[int]] | Array | None, groupThreshold: int, eps: float = 0.2) -> tuple[Array, Array]:
    """Replaces each cluster of similar rectangles by its mean, and gives in `weights` how many it had.

    Two rectangles are similar if their edges differ by at most `eps` times the mean of the lesser width and the lesser
    height. A cluster is dropped if it has no more than `groupThreshold` members, or lies inside a stronger one. With a
    threshold of 0 the list stays as it is. Runs on the host.
    """
    try:
        rectList_, rectList_count = ffi.new("clv_rect **"), ffi.new("size_t *")
        rectList_given = _m.array("rectList", rectList, "clv_rect")
        weights_, weights_count = ffi.new("int32_t **"), ffi.new("size_t *")
        _status = lib.clv_group_rectangles(rectList_given, len(rectList_given), rectList_, rectList_count, weights_, weights_count, groupThreshold, eps)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("groupRectangles", cause, groupThreshold=(groupThreshold, "int32_t"), eps=(eps, "double")) from None
    if _status:
        raise _m.last_error(_status)
    return _m.take_list(rectList_[0], rectList_count[0]), _m.take_list(weights_[0], weights_count[0])


def HOGDescriptor_getDefaultPeopleDetector() -> Array:
    """OpenCV's detector of upright people, for the default descriptor with its 64x128 window."""
    try:
        result, resultcount = ffi.new("float **"), ffi.new("size_t *")
        _status = lib.clv_hog_default_people_detector(result, resultcount)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("HOGDescriptor_getDefaultPeopleDetector", cause) from None
    if _status:
        raise _m.last_error(_status)
    return _m.take_list(result[0], resultcount[0])


def HOGDescriptor_getDaimlerPeopleDetector() -> Array:
    """OpenCV's detector that was trained on Daimler's pedestrians, for a 48x96 window."""
    try:
        result, resultcount = ffi.new("float **"), ffi.new("size_t *")
        _status = lib.clv_hog_daimler_people_detector(result, resultcount)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("HOGDescriptor_getDaimlerPeopleDetector", cause) from None
    if _status:
        raise _m.last_error(_status)
    return _m.take_list(result[0], resultcount[0])


def KAZE_create(extended: bool = False, upright: bool = False, threshold: float = 0.001, nOctaves: int = 4, nOctaveLayers: int = 4, diffusivity: int = KAZE_DIFF_PM_G2) -> KAZE:
    """Makes a `KAZE` object. Its setters say what each argument means."""
    try:
        result = ffi.new("clv_kaze **")
        _status = lib.clv_kaze_create(bool(extended), bool(upright), threshold, nOctaves, nOctaveLayers, diffusivity, result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("KAZE_create", cause, extended=(extended, "bool"), upright=(upright, "bool"), threshold=(threshold, "float"), nOctaves=(nOctaves, "int32_t"), nOctaveLayers=(nOctaveLayers, "int32_t"), diffusivity=(diffusivity, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    return KAZE._own(result[0])


def AKAZE_create(descriptor_type: int = AKAZE_DESCRIPTOR_MLDB, descriptor_size: int = 0, descriptor_channels: int = 3, threshold: float = 0.001, nOctaves: int = 4, nOctaveLayers: int = 4, diffusivity: int = KAZE_DIFF_PM_G2, max_points: int = -1) -> AKAZE:
    """Makes an `AKAZE` object. Its setters say what each argument means."""
    try:
        result = ffi.new("clv_akaze **")
        _status = lib.clv_akaze_create(descriptor_type, descriptor_size, descriptor_channels, threshold, nOctaves, nOctaveLayers, diffusivity, max_points, result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("AKAZE_create", cause, descriptor_type=(descriptor_type, "int32_t"), descriptor_size=(descriptor_size, "int32_t"), descriptor_channels=(descriptor_channels, "int32_t"), threshold=(threshold, "float"), nOctaves=(nOctaves, "int32_t"), nOctaveLayers=(nOctaveLayers, "int32_t"), diffusivity=(diffusivity, "int32_t"), max_points=(max_points, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    return AKAZE._own(result[0])


def _canny(image: Any, threshold1: float, threshold2: float, edges: Any = None, apertureSize: int = 3, L2gradient: bool = False) -> Any:
    if (_done := direct.canny(image, edges, threshold1, threshold2, apertureSize, L2gradient)) is not None:
        return _done
    try:
        image_ = image if image.__class__ is UMat else _m.to_device("image", image)
        edges_ = _m.empty() if edges is None else _m.output("edges", edges, False)
        _status = lib.clv_canny(image_._handle, edges_._handle, threshold1, threshold2, apertureSize, bool(L2gradient))
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("Canny", cause, threshold1=(threshold1, "double"), threshold2=(threshold2, "double"), apertureSize=(apertureSize, "int32_t"), L2gradient=(L2gradient, "bool")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(image, UMat) or isinstance(edges, UMat)
    return edges_ if edges is None and on_device else _m.deliver(edges_, edges)


def _canny_from_gradients(dx: Any, dy: Any, threshold1: float, threshold2: float, edges: Any = None, L2gradient: bool = False) -> Any:
    if (_done := direct.canny_from_gradients(dx, dy, edges, threshold1, threshold2, L2gradient)) is not None:
        return _done
    try:
        dx_ = dx if dx.__class__ is UMat else _m.to_device("dx", dx)
        dy_ = dy if dy.__class__ is UMat else _m.to_device("dy", dy)
        edges_ = _m.empty() if edges is None else _m.output("edges", edges, False)
        _status = lib.clv_canny_from_gradients(dx_._handle, dy_._handle, edges_._handle, threshold1, threshold2, bool(L2gradient))
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("Canny", cause, threshold1=(threshold1, "double"), threshold2=(threshold2, "double"), L2gradient=(L2gradient, "bool")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(dx, UMat) or isinstance(dy, UMat) or isinstance(edges, UMat)
    return edges_ if edges is None and on_device else _m.deliver(edges_, edges)


@overload
def Canny(image: Array, threshold1: float, threshold2: float, edges: Array | None = None, apertureSize: int = 3, L2gradient: bool = False) -> Array: ...
@overload
def Canny(image: Image, threshold1: float, threshold2: float, edges: Image | None = None, apertureSize: int = 3, L2gradient: bool = False) -> UMat: ...
@overload
def Canny(dx: Array, dy: Array, threshold1: float, threshold2: float, edges: Array | None = None, L2gradient: bool = False) -> Array: ...
@overload
def Canny(dx: Image, dy: Image, threshold1: float, threshold2: float, edges: Image | None = None, L2gradient: bool = False) -> UMat: ...
def Canny(*args: Any, **kwargs: Any) -> Any:
    """Finds edges with Canny's method: `edges` is CV_8UC1, 255 on an edge and 0 elsewhere.

    `image` is CV_8U; in colour, each pixel takes its strongest channel. An edge is a chain of gradient peaks above the
    lower threshold with one above the higher. `apertureSize` is the Sobel size: 3, 5 or 7.
    `L2gradient` measures gradients by length instead of by `|dx| + |dy|`.

    Finds edges with Canny's method from an image's derivatives, which are CV_16S and of one size and type.
    """
    if _m.has_matrix(args, 1, kwargs, "dy"):
        return _canny_from_gradients(*args, **kwargs)
    return _canny(*args, **kwargs)


@overload
def connectedComponents(image: Array, labels: Array | None = None, connectivity: int = 8, ltype: int = CV_32S) -> tuple[int, Array]: ...
@overload
def connectedComponents(image: Image, labels: Image | None = None, connectivity: int = 8, ltype: int = CV_32S) -> tuple[int, UMat]: ...
def connectedComponents(image: Any, labels: Any = None, connectivity: int = 8, ltype: int = CV_32S) -> Any:
    """Labels the connected sets of pixels that are not 0, from 1 on, and returns the number of labels, counting the
    background's 0.

    `image` is CV_8UC1 or CV_8SC1, with at most 2^30 pixels. `connectivity` is 4 or 8. `ltype` is CV_32S, or CV_16U if
    the labels fit. Labels follow the components' first pixels in row order, or with 8 their first 2x2 blocks.
    """
    if not _m.thread.is_recording and (_done := direct.connected_components(image, labels, connectivity, ltype)) is not None:
        return _done
    try:
        image_ = image if image.__class__ is UMat else _m.to_device("image", image)
        labels_ = _m.empty() if labels is None else _m.output("labels", labels, False)
        result = ffi.new("int32_t *")
        _status = lib.clv_connected_components(image_._handle, labels_._handle, connectivity, ltype, result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("connectedComponents", cause, connectivity=(connectivity, "int32_t"), ltype=(ltype, "int32_t")) from None
    if _status:
        return _m.postponed(_status, "connectedComponents", image=image, labels=labels, connectivity=connectivity, ltype=ltype)
    on_device = isinstance(image, UMat) or isinstance(labels, UMat)
    return result[0], labels_ if labels is None and on_device else _m.deliver(labels_, labels)


@overload
def connectedComponentsWithAlgorithm(image: Array, connectivity: int, ltype: int, ccltype: int, labels: Array | None = None) -> tuple[int, Array]: ...
@overload
def connectedComponentsWithAlgorithm(image: Image, connectivity: int, ltype: int, ccltype: int, labels: Image | None = None) -> tuple[int, UMat]: ...
def connectedComponentsWithAlgorithm(image: Any, connectivity: int, ltype: int, ccltype: int, labels: Any = None) -> Any:
    """Labels connected components in the order of one of OpenCV's algorithms."""
    if not _m.thread.is_recording and (_done := direct.connected_components_with_algorithm(image, labels, connectivity, ltype, ccltype)) is not None:
        return _done
    try:
        image_ = image if image.__class__ is UMat else _m.to_device("image", image)
        labels_ = _m.empty() if labels is None else _m.output("labels", labels, False)
        result = ffi.new("int32_t *")
        _status = lib.clv_connected_components_with_algorithm(image_._handle, labels_._handle, connectivity, ltype, ccltype, result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("connectedComponentsWithAlgorithm", cause, connectivity=(connectivity, "int32_t"), ltype=(ltype, "int32_t"), ccltype=(ccltype, "int32_t")) from None
    if _status:
        return _m.postponed(_status, "connectedComponentsWithAlgorithm", image=image, connectivity=connectivity, ltype=ltype, ccltype=ccltype, labels=labels)
    on_device = isinstance(image, UMat) or isinstance(labels, UMat)
    return result[0], labels_ if labels is None and on_device else _m.deliver(labels_, labels)


@overload
def connectedComponentsWithStats(image: Array, labels: Array | None = None, stats: Array | None = None, centroids: Array | None = None, connectivity: int = 8, ltype: int = CV_32S) -> tuple[int, Array, Array, Array]: ...
@overload
def connectedComponentsWithStats(image: Image, labels: Image | None = None, stats: Image | None = None, centroids: Image | None = None, connectivity: int = 8, ltype: int = CV_32S) -> tuple[int, UMat, UMat, UMat]: ...
def connectedComponentsWithStats(image: Any, labels: Any = None, stats: Any = None, centroids: Any = None, connectivity: int = 8, ltype: int = CV_32S) -> Any:
    """Labels connected components as `connectedComponents` does, and measures each label, the background's too.

    `stats` is CV_32S with a row for each label: see `CC_STAT_LEFT`. `centroids` is CV_64F with a row of x and y, on a
    device without doubles too. The call waits for the number of labels, but not for the measures.
    """
    if not _m.thread.is_recording and (_done := direct.connected_components_with_stats(image, labels, stats, centroids, connectivity, ltype)) is not None:
        return _done
    try:
        image_ = image if image.__class__ is UMat else _m.to_device("image", image)
        labels_ = _m.empty() if labels is None else _m.output("labels", labels, False)
        stats_ = _m.empty() if stats is None else _m.output("stats", stats, False)
        centroids_ = _m.empty() if centroids is None else _m.output("centroids", centroids, False)
        result = ffi.new("int32_t *")
        _status = lib.clv_connected_components_with_stats(image_._handle, labels_._handle, stats_._handle, centroids_._handle, connectivity, ltype, result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("connectedComponentsWithStats", cause, connectivity=(connectivity, "int32_t"), ltype=(ltype, "int32_t")) from None
    if _status:
        return _m.postponed(_status, "connectedComponentsWithStats", image=image, labels=labels, stats=stats, centroids=centroids, connectivity=connectivity, ltype=ltype)
    on_device = isinstance(image, UMat) or isinstance(labels, UMat) or isinstance(stats, UMat) or isinstance(centroids, UMat)
    return result[0], labels_ if labels is None and on_device else _m.deliver(labels_, labels), stats_ if stats is None and on_device else _m.deliver(stats_, stats), centroids_ if centroids is None and on_device else _m.deliver(centroids_, centroids)


@overload
def connectedComponentsWithStatsWithAlgorithm(image: Array, connectivity: int, ltype: int, ccltype: int, labels: Array | None = None, stats: Array | None = None, centroids: Array | None = None) -> tuple[int, Array, Array, Array]: ...
@overload
def connectedComponentsWithStatsWithAlgorithm(image: Image, connectivity: int, ltype: int, ccltype: int, labels: Image | None = None, stats: Image | None = None, centroids: Image | None = None) -> tuple[int, UMat, UMat, UMat]: ...
def connectedComponentsWithStatsWithAlgorithm(image: Any, connectivity: int, ltype: int, ccltype: int, labels: Any = None, stats: Any = None, centroids: Any = None) -> Any:
    """Labels and measures connected components in the order of one of OpenCV's algorithms."""
    if not _m.thread.is_recording and (_done := direct.connected_components_with_stats_with_algorithm(image, labels, stats, centroids, connectivity, ltype, ccltype)) is not None:
        return _done
    try:
        image_ = image if image.__class__ is UMat else _m.to_device("image", image)
        labels_ = _m.empty() if labels is None else _m.output("labels", labels, False)
        stats_ = _m.empty() if stats is None else _m.output("stats", stats, False)
        centroids_ = _m.empty() if centroids is None else _m.output("centroids", centroids, False)
        result = ffi.new("int32_t *")
        _status = lib.clv_connected_components_with_stats_with_algorithm(image_._handle, labels_._handle, stats_._handle, centroids_._handle, connectivity, ltype, ccltype, result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("connectedComponentsWithStatsWithAlgorithm", cause, connectivity=(connectivity, "int32_t"), ltype=(ltype, "int32_t"), ccltype=(ccltype, "int32_t")) from None
    if _status:
        return _m.postponed(_status, "connectedComponentsWithStatsWithAlgorithm", image=image, connectivity=connectivity, ltype=ltype, ccltype=ccltype, labels=labels, stats=stats, centroids=centroids)
    on_device = isinstance(image, UMat) or isinstance(labels, UMat) or isinstance(stats, UMat) or isinstance(centroids, UMat)
    return result[0], labels_ if labels is None and on_device else _m.deliver(labels_, labels), stats_ if stats is None and on_device else _m.deliver(stats_, stats), centroids_ if centroids is None and on_device else _m.deliver(centroids_, centroids)


@overload
def cornerSubPix(image: Array, corners: Array, winSize: Sequence[int], zeroZone: Sequence[int], criteria: Sequence[float]) -> Array: ...
@overload
def cornerSubPix(image: Image, corners: Image, winSize: Sequence[int], zeroZone: Sequence[int], criteria: Sequence[float]) -> UMat: ...
def cornerSubPix(image: Any, corners: Any, winSize: Sequence[int], zeroZone: Sequence[int], criteria: Sequence[float]) -> Any:
    """Moves corners of a CV_8UC1 or CV_32FC1 image to their places between pixels, without waiting.

    `corners` is CV_32F: a row or a column with two channels, or two columns. The window reaches `winSize`, 1 to 255,
    each way, less a middle that reaches `zeroZone` unless that is (-1, -1); the image is at least 4 pixels larger than
    it. There are at most 100 rounds. A corner that is outside the image, or would leave its window, stays as it is.
    """
    try:
        image_ = image if image.__class__ is UMat else _m.to_device("image", image)
        corners_ = _m.empty() if corners is None else _m.output("corners", corners, True)
        _status = lib.clv_corner_sub_pix(image_._handle, corners_._handle, _m.fields("winSize", winSize, 2), _m.fields("zeroZone", zeroZone, 2), _m.fields("criteria", criteria, 3))
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("cornerSubPix", cause, winSize=(winSize, "int32_t[]"), zeroZone=(zeroZone, "int32_t[]"), criteria=(criteria, "double[]")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(image, UMat) or isinstance(corners, UMat)
    return corners_ if corners is None and on_device else _m.deliver(corners_, corners)


@overload
def cornerMinEigenVal(src: Array, blockSize: int, dst: Array | None = None, ksize: int = 3, borderType: int = BORDER_DEFAULT) -> Array: ...
@overload
def cornerMinEigenVal(src: Image, blockSize: int, dst: Image | None = None, ksize: int = 3, borderType: int = BORDER_DEFAULT) -> UMat: ...
def cornerMinEigenVal(src: Any, blockSize: int, dst: Any = None, ksize: int = 3, borderType: int = BORDER_DEFAULT) -> Any:
    """The smaller eigenvalue of the matrix of summed gradient products at each pixel, as CV_32FC1.

    `src` is CV_8UC1 or CV_32FC1. `blockSize` is the side of the sums, up to 32767, and `ksize` is as for `Sobel`. Up to
    a block of 9 and a `ksize` of 7, the image is read once and nothing but `dst` is written.
    """
    if (_done := direct.corner_min_eigen_val(src, dst, blockSize, ksize, borderType)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_corner_min_eigen_val(src_._handle, dst_._handle, blockSize, ksize, borderType)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("cornerMinEigenVal", cause, blockSize=(blockSize, "int32_t"), ksize=(ksize, "int32_t"), borderType=(borderType, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def cornerHarris(src: Array, blockSize: int, ksize: int, k: float, dst: Array | None = None, borderType: int = BORDER_DEFAULT) -> Array: ...
@overload
def cornerHarris(src: Image, blockSize: int, ksize: int, k: float, dst: Image | None = None, borderType: int = BORDER_DEFAULT) -> UMat: ...
def cornerHarris(src: Any, blockSize: int, ksize: int, k: float, dst: Any = None, borderType: int = BORDER_DEFAULT) -> Any:
    """Harris's measure `det - k * trace^2` at each pixel, as CV_32FC1. The arguments are those of `cornerMinEigenVal`."""
    if (_done := direct.corner_harris(src, dst, blockSize, ksize, k, borderType)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_corner_harris(src_._handle, dst_._handle, blockSize, ksize, k, borderType)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("cornerHarris", cause, blockSize=(blockSize, "int32_t"), ksize=(ksize, "int32_t"), k=(k, "double"), borderType=(borderType, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def cornerEigenValsAndVecs(src: Array, blockSize: int, ksize: int, dst: Array | None = None, borderType: int = BORDER_DEFAULT) -> Array: ...
@overload
def cornerEigenValsAndVecs(src: Image, blockSize: int, ksize: int, dst: Image | None = None, borderType: int = BORDER_DEFAULT) -> UMat: ...
def cornerEigenValsAndVecs(src: Any, blockSize: int, ksize: int, dst: Any = None, borderType: int = BORDER_DEFAULT) -> Any:
    """As `cornerMinEigenVal`, with six channels: the greater eigenvalue, the smaller, then the x and y of each one's unit
    eigenvector.
    """
    if (_done := direct.corner_eigen_vals_and_vecs(src, dst, blockSize, ksize, borderType)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_corner_eigen_vals_and_vecs(src_._handle, dst_._handle, blockSize, ksize, borderType)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("cornerEigenValsAndVecs", cause, blockSize=(blockSize, "int32_t"), ksize=(ksize, "int32_t"), borderType=(borderType, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


def FAST(image: Image, threshold: int, nonmaxSuppression: bool = True, type: int = FastFeatureDetector_TYPE_9_16) -> Sequence[KeyPoint]:
    """Lists the FAST corners of an image, as `FastFeatureDetector` does."""
    try:
        image_ = image if image.__class__ is UMat else _m.to_device("image", image)
        keypoints_, keypoints_count = ffi.new("clv_key_point **"), ffi.new("size_t *")
        _status = lib.clv_fast(image_._handle, keypoints_, keypoints_count, threshold, bool(nonmaxSuppression), type)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("FAST", cause, threshold=(threshold, "int32_t"), nonmaxSuppression=(nonmaxSuppression, "bool"), type=(type, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    return _m.take_list(keypoints_[0], keypoints_count[0])


def FastFeatureDetector_create(threshold: int = 10, nonmaxSuppression: bool = True, type: int = FastFeatureDetector_TYPE_9_16) -> FastFeatureDetector:
    """Makes a `FastFeatureDetector`."""
    try:
        result = ffi.new("clv_fast_feature_detector **")
        _status = lib.clv_fast_feature_detector_create(threshold, bool(nonmaxSuppression), type, result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("FastFeatureDetector_create", cause, threshold=(threshold, "int32_t"), nonmaxSuppression=(nonmaxSuppression, "bool"), type=(type, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    return FastFeatureDetector._own(result[0])


def _gftt_detector_create(maxCorners: int = 1000, qualityLevel: float = 0.01, minDistance: float = 1, blockSize: int = 3, useHarrisDetector: bool = False, k: float = 0.04) -> Any:
    try:
        result = ffi.new("clv_gftt_detector **")
        _status = lib.clv_gftt_detector_create(maxCorners, qualityLevel, minDistance, blockSize, bool(useHarrisDetector), k, result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("GFTTDetector_create", cause, maxCorners=(maxCorners, "int32_t"), qualityLevel=(qualityLevel, "double"), minDistance=(minDistance, "double"), blockSize=(blockSize, "int32_t"), useHarrisDetector=(useHarrisDetector, "bool"), k=(k, "double")) from None
    if _status:
        raise _m.last_error(_status)
    return GFTTDetector._own(result[0])


def _gftt_detector_with_gradient_size(maxCorners: int, qualityLevel: float, minDistance: float, blockSize: int, gradientSize: int, useHarrisDetector: bool = False, k: float = 0.04) -> Any:
    try:
        result = ffi.new("clv_gftt_detector **")
        _status = lib.clv_gftt_detector_with_gradient_size(maxCorners, qualityLevel, minDistance, blockSize, gradientSize, bool(useHarrisDetector), k, result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("GFTTDetector_create", cause, maxCorners=(maxCorners, "int32_t"), qualityLevel=(qualityLevel, "double"), minDistance=(minDistance, "double"), blockSize=(blockSize, "int32_t"), gradientSize=(gradientSize, "int32_t"), useHarrisDetector=(useHarrisDetector, "bool"), k=(k, "double")) from None
    if _status:
        raise _m.last_error(_status)
    return GFTTDetector._own(result[0])


@overload
def GFTTDetector_create(maxCorners: int = 1000, qualityLevel: float = 0.01, minDistance: float = 1, blockSize: int = 3, useHarrisDetector: bool = False, k: float = 0.04) -> GFTTDetector: ...
@overload
def GFTTDetector_create(maxCorners: int, qualityLevel: float, minDistance: float, blockSize: int, gradientSize: int, useHarrisDetector: bool = False, k: float = 0.04) -> GFTTDetector: ...
def GFTTDetector_create(*args: Any, **kwargs: Any) -> Any:
    """Makes a `GFTTDetector`. The arguments are those of `goodFeaturesToTrack`, and `detect` checks them.

    Makes a `GFTTDetector`, with `gradientSize` as the size of the Sobel filter.
    """
    if 'gradientSize' in kwargs or len(args) > 6 or (len(args) == 6 and isinstance(args[5], bool)):
        return _gftt_detector_with_gradient_size(*args, **kwargs)
    return _gftt_detector_create(*args, **kwargs)


def _good_features_to_track(image: Any, maxCorners: int, qualityLevel: float, minDistance: float, corners: Any = None, mask: Any = None, blockSize: int = 3, useHarrisDetector: bool = False, k: float = 0.04) -> Any:
    if (_done := direct.good_features_to_track(image, corners, maxCorners, qualityLevel, minDistance, mask, blockSize, useHarrisDetector, k)) is not None:
        return _done
    try:
        image_ = image if image.__class__ is UMat else _m.to_device("image", image)
        corners_ = _m.empty() if corners is None else _m.output("corners", corners, mask is not None)
        mask_ = None if mask is None else _m.to_device("mask", mask)
        _status = lib.clv_good_features_to_track(image_._handle, corners_._handle, maxCorners, qualityLevel, minDistance, ffi.NULL if mask_ is None else mask_._handle, blockSize, bool(useHarrisDetector), k)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("goodFeaturesToTrack", cause, maxCorners=(maxCorners, "int32_t"), qualityLevel=(qualityLevel, "double"), minDistance=(minDistance, "double"), blockSize=(blockSize, "int32_t"), useHarrisDetector=(useHarrisDetector, "bool"), k=(k, "double")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(image, UMat) or isinstance(corners, UMat) or isinstance(mask, UMat)
    return corners_ if corners is None and on_device else _m.deliver(corners_, corners)


def _good_features_with_gradient_size(image: Any, maxCorners: int, qualityLevel: float, minDistance: float, mask: Any, blockSize: int, gradientSize: int, corners: Any = None, useHarrisDetector: bool = False, k: float = 0.04) -> Any:
    if (_done := direct.good_features_with_gradient_size(image, corners, maxCorners, qualityLevel, minDistance, mask, blockSize, gradientSize, useHarrisDetector, k)) is not None:
        return _done
    try:
        image_ = image if image.__class__ is UMat else _m.to_device("image", image)
        corners_ = _m.empty() if corners is None else _m.output("corners", corners, mask is not None)
        mask_ = None if mask is None else _m.to_device("mask", mask)
        _status = lib.clv_good_features_with_gradient_size(image_._handle, corners_._handle, maxCorners, qualityLevel, minDistance, ffi.NULL if mask_ is None else mask_._handle, blockSize, gradientSize, bool(useHarrisDetector), k)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("goodFeaturesToTrack", cause, maxCorners=(maxCorners, "int32_t"), qualityLevel=(qualityLevel, "double"), minDistance=(minDistance, "double"), blockSize=(blockSize, "int32_t"), gradientSize=(gradientSize, "int32_t"), useHarrisDetector=(useHarrisDetector, "bool"), k=(k, "double")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(image, UMat) or isinstance(corners, UMat) or isinstance(mask, UMat)
    return corners_ if corners is None and on_device else _m.deliver(corners_, corners)


@overload
def goodFeaturesToTrack(image: Array, maxCorners: int, qualityLevel: float, minDistance: float, corners: Array | None = None, mask: Array | None = None, blockSize: int = 3, useHarrisDetector: bool = False, k: float = 0.04) -> Array: ...
@overload
def goodFeaturesToTrack(image: Image, maxCorners: int, qualityLevel: float, minDistance: float, corners: Image | None = None, mask: Image | None = None, blockSize: int = 3, useHarrisDetector: bool = False, k: float = 0.04) -> UMat: ...
@overload
def goodFeaturesToTrack(image: Array, maxCorners: int, qualityLevel: float, minDistance: float, mask: Array | None, blockSize: int, gradientSize: int, corners: Array | None = None, useHarrisDetector: bool = False, k: float = 0.04) -> Array: ...
@overload
def goodFeaturesToTrack(image: Image, maxCorners: int, qualityLevel: float, minDistance: float, mask: Image | None, blockSize: int, gradientSize: int, corners: Image | None = None, useHarrisDetector: bool = False, k: float = 0.04) -> UMat: ...
def goodFeaturesToTrack(*args: Any, **kwargs: Any) -> Any:
    """Lists the strongest corners of a CV_8UC1 or CV_32FC1 image: `corners` is a CV_32FC2 column of (x, y), or empty.

    Corners are the peaks of `cornerMinEigenVal`, or of `cornerHarris`, above `qualityLevel` times the greatest value
    under `mask`. They are taken from the strongest down, unless one that was taken is nearer than `minDistance`, up to
    `maxCorners`; 0 is no limit. The call waits for the number of peaks and of corners; the list stays on the device.

    Lists the strongest corners, with `gradientSize` as the size of the Sobel filter.
    """
    if 'gradientSize' in kwargs or (len(args) > 5 and isinstance(args[5], int)):
        return _good_features_with_gradient_size(*args, **kwargs)
    return _good_features_to_track(*args, **kwargs)


@overload
def goodFeaturesToTrackWithQuality(image: Array, maxCorners: int, qualityLevel: float, minDistance: float, mask: Array | None, corners: Array | None = None, cornersQuality: Array | None = None, blockSize: int = 3, gradientSize: int = 3, useHarrisDetector: bool = False, k: float = 0.04) -> tuple[Array, Array]: ...
@overload
def goodFeaturesToTrackWithQuality(image: Image, maxCorners: int, qualityLevel: float, minDistance: float, mask: Image | None, corners: Image | None = None, cornersQuality: Image | None = None, blockSize: int = 3, gradientSize: int = 3, useHarrisDetector: bool = False, k: float = 0.04) -> tuple[UMat, UMat]: ...
def goodFeaturesToTrackWithQuality(image: Any, maxCorners: int, qualityLevel: float, minDistance: float, mask: Any, corners: Any = None, cornersQuality: Any = None, blockSize: int = 3, gradientSize: int = 3, useHarrisDetector: bool = False, k: float = 0.04) -> Any:
    """Lists the strongest corners, and their responses as the CV_32FC1 column `cornersQuality`."""
    if (_done := direct.good_features_with_quality(image, corners, maxCorners, qualityLevel, minDistance, mask, cornersQuality, blockSize, gradientSize, useHarrisDetector, k)) is not None:
        return _done
    try:
        image_ = image if image.__class__ is UMat else _m.to_device("image", image)
        corners_ = _m.empty() if corners is None else _m.output("corners", corners, mask is not None)
        mask_ = None if mask is None else _m.to_device("mask", mask)
        cornersQuality_ = _m.empty() if cornersQuality is None else _m.output("cornersQuality", cornersQuality, mask is not None)
        _status = lib.clv_good_features_with_quality(image_._handle, corners_._handle, maxCorners, qualityLevel, minDistance, ffi.NULL if mask_ is None else mask_._handle, cornersQuality_._handle, blockSize, gradientSize, bool(useHarrisDetector), k)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("goodFeaturesToTrackWithQuality", cause, maxCorners=(maxCorners, "int32_t"), qualityLevel=(qualityLevel, "double"), minDistance=(minDistance, "double"), blockSize=(blockSize, "int32_t"), gradientSize=(gradientSize, "int32_t"), useHarrisDetector=(useHarrisDetector, "bool"), k=(k, "double")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(image, UMat) or isinstance(corners, UMat) or isinstance(mask, UMat) or isinstance(cornersQuality, UMat)
    return corners_ if corners is None and on_device else _m.deliver(corners_, corners), cornersQuality_ if cornersQuality is None and on_device else _m.deliver(cornersQuality_, cornersQuality)


@overload
def HoughLines(image: Array, rho: float, theta: float, threshold: int, lines: Array | None = None, srn: float = 0, stn: float = 0, min_theta: float = 0, max_theta: float = 3.141592653589793, use_edgeval: bool = False) -> Array: ...
@overload
def HoughLines(image: Image, rho: float, theta: float, threshold: int, lines: Image | None = None, srn: float = 0, stn: float = 0, min_theta: float = 0, max_theta: float = 3.141592653589793, use_edgeval: bool = False) -> UMat: ...
def HoughLines(image: Any, rho: float, theta: float, threshold: int, lines: Any = None, srn: float = 0, stn: float = 0, min_theta: float = 0, max_theta: float = 3.141592653589793, use_edgeval: bool = False) -> Any:
    """Lists the lines through more than `threshold` of the pixels that are not 0 in a CV_8UC1 image, most votes first.

    `lines` is a CV_32FC2 column of (rho, theta), or empty; `HoughLinesWithAccumulator` adds the votes.
    `rho` and `theta` are the accumulator's steps, and the angles run from `min_theta` to `max_theta`. With
    `use_edgeval`, a pixel's vote counts as its value. `srn` and `stn` must be 0: for finer lines, use finer steps.
    A side is at most 32767, and the accumulator at most 2^28 cells. The call waits for the number of lines.
    """
    if (_done := direct.hough_lines(image, lines, rho, theta, threshold, srn, stn, min_theta, max_theta, use_edgeval)) is not None:
        return _done
    try:
        image_ = image if image.__class__ is UMat else _m.to_device("image", image)
        lines_ = _m.empty() if lines is None else _m.output("lines", lines, False)
        _status = lib.clv_hough_lines(image_._handle, lines_._handle, rho, theta, threshold, srn, stn, min_theta, max_theta, bool(use_edgeval))
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("HoughLines", cause, rho=(rho, "double"), theta=(theta, "double"), threshold=(threshold, "int32_t"), srn=(srn, "double"), stn=(stn, "double"), min_theta=(min_theta, "double"), max_theta=(max_theta, "double"), use_edgeval=(use_edgeval, "bool")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(image, UMat) or isinstance(lines, UMat)
    return lines_ if lines is None and on_device else _m.deliver(lines_, lines)


@overload
def HoughLinesWithAccumulator(image: Array, rho: float, theta: float, threshold: int, lines: Array | None = None, srn: float = 0, stn: float = 0, min_theta: float = 0, max_theta: float = 3.141592653589793, use_edgeval: bool = False) -> Array: ...
@overload
def HoughLinesWithAccumulator(image: Image, rho: float, theta: float, threshold: int, lines: Image | None = None, srn: float = 0, stn: float = 0, min_theta: float = 0, max_theta: float = 3.141592653589793, use_edgeval: bool = False) -> UMat: ...
def HoughLinesWithAccumulator(image: Any, rho: float, theta: float, threshold: int, lines: Any = None, srn: float = 0, stn: float = 0, min_theta: float = 0, max_theta: float = 3.141592653589793, use_edgeval: bool = False) -> Any:
    """As `HoughLines`, with `lines` a CV_32FC3 column of (rho, theta, votes)."""
    if (_done := direct.hough_lines_with_accumulator(image, lines, rho, theta, threshold, srn, stn, min_theta, max_theta, use_edgeval)) is not None:
        return _done
    try:
        image_ = image if image.__class__ is UMat else _m.to_device("image", image)
        lines_ = _m.empty() if lines is None else _m.output("lines", lines, False)
        _status = lib.clv_hough_lines_with_accumulator(image_._handle, lines_._handle, rho, theta, threshold, srn, stn, min_theta, max_theta, bool(use_edgeval))
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("HoughLinesWithAccumulator", cause, rho=(rho, "double"), theta=(theta, "double"), threshold=(threshold, "int32_t"), srn=(srn, "double"), stn=(stn, "double"), min_theta=(min_theta, "double"), max_theta=(max_theta, "double"), use_edgeval=(use_edgeval, "bool")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(image, UMat) or isinstance(lines, UMat)
    return lines_ if lines is None and on_device else _m.deliver(lines_, lines)


@overload
def HoughLinesP(image: Array, rho: float, theta: float, threshold: int, lines: Array | None = None, minLineLength: float = 0, maxLineGap: float = 0) -> Array: ...
@overload
def HoughLinesP(image: Image, rho: float, theta: float, threshold: int, lines: Image | None = None, minLineLength: float = 0, maxLineGap: float = 0) -> UMat: ...
def HoughLinesP(image: Any, rho: float, theta: float, threshold: int, lines: Any = None, minLineLength: float = 0, maxLineGap: float = 0) -> Any:
    """Finds segments among the pixels that are not 0 in a CV_8UC1 image: `lines` is a CV_32SC4 column of (x1, y1, x2, y2),
    or empty.

    A segment lies on a line with `threshold` votes, spans at least `minLineLength` in x or y, and has no gap over
    `maxLineGap`. OpenCV takes the pixels one by one in a random order, and this call takes them in rounds: the
    segments are the same on every run and device, and differ from OpenCV's about as those of another order would.
    The limits are those of `HoughLines`. The call waits for the number of pixels and of segments.
    """
    if (_done := direct.hough_lines_p(image, lines, rho, theta, threshold, minLineLength, maxLineGap)) is not None:
        return _done
    try:
        image_ = image if image.__class__ is UMat else _m.to_device("image", image)
        lines_ = _m.empty() if lines is None else _m.output("lines", lines, False)
        _status = lib.clv_hough_lines_p(image_._handle, lines_._handle, rho, theta, threshold, minLineLength, maxLineGap)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("HoughLinesP", cause, rho=(rho, "double"), theta=(theta, "double"), threshold=(threshold, "int32_t"), minLineLength=(minLineLength, "double"), maxLineGap=(maxLineGap, "double")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(image, UMat) or isinstance(lines, UMat)
    return lines_ if lines is None and on_device else _m.deliver(lines_, lines)


def ORB_create(nfeatures: int = 500, scaleFactor: float = 1.2, nlevels: int = 8, edgeThreshold: int = 31, firstLevel: int = 0, WTA_K: int = 2, scoreType: int = ORB_HARRIS_SCORE, patchSize: int = 31, fastThreshold: int = 20) -> ORB:
    """Makes an `ORB` object. Its setters say what each argument means."""
    try:
        result = ffi.new("clv_orb **")
        _status = lib.clv_orb_create(nfeatures, scaleFactor, nlevels, edgeThreshold, firstLevel, WTA_K, scoreType, patchSize, fastThreshold, result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("ORB_create", cause, nfeatures=(nfeatures, "int32_t"), scaleFactor=(scaleFactor, "float"), nlevels=(nlevels, "int32_t"), edgeThreshold=(edgeThreshold, "int32_t"), firstLevel=(firstLevel, "int32_t"), WTA_K=(WTA_K, "int32_t"), scoreType=(scoreType, "int32_t"), patchSize=(patchSize, "int32_t"), fastThreshold=(fastThreshold, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    return ORB._own(result[0])


@overload
def preCornerDetect(src: Array, ksize: int, dst: Array | None = None, borderType: int = BORDER_DEFAULT) -> Array: ...
@overload
def preCornerDetect(src: Image, ksize: int, dst: Image | None = None, borderType: int = BORDER_DEFAULT) -> UMat: ...
def preCornerDetect(src: Any, ksize: int, dst: Any = None, borderType: int = BORDER_DEFAULT) -> Any:
    """Finds `dx^2 * dyy + dy^2 * dxx - 2 * dx * dy * dxy` as CV_32FC1; its extremes are corners.

    `src` is CV_8UC1 or CV_32FC1. `ksize` is the Sobel size, odd and from 1 to 31; up to 7 the work is one pass.
    """
    if (_done := direct.pre_corner_detect(src, dst, ksize, borderType)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_pre_corner_detect(src_._handle, dst_._handle, ksize, borderType)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("preCornerDetect", cause, ksize=(ksize, "int32_t"), borderType=(borderType, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def adaptiveThreshold(src: Array, maxValue: float, adaptiveMethod: int, thresholdType: int, blockSize: int, C: float, dst: Array | None = None) -> Array: ...
@overload
def adaptiveThreshold(src: Image, maxValue: float, adaptiveMethod: int, thresholdType: int, blockSize: int, C: float, dst: Image | None = None) -> UMat: ...
def adaptiveThreshold(src: Any, maxValue: float, adaptiveMethod: int, thresholdType: int, blockSize: int, C: float, dst: Any = None) -> Any:
    """Compares each pixel of a CV_8UC1 image with the average of the block round it, less `C`.

    `thresholdType` is `THRESH_BINARY` or `THRESH_BINARY_INV`. `blockSize` is odd, from 3 to 32767. The border is
    replicated, and a view does not read its parent.
    """
    if (_done := direct.adaptive_threshold(src, dst, maxValue, adaptiveMethod, thresholdType, blockSize, C)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_adaptive_threshold(src_._handle, dst_._handle, maxValue, adaptiveMethod, thresholdType, blockSize, C)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("adaptiveThreshold", cause, maxValue=(maxValue, "double"), adaptiveMethod=(adaptiveMethod, "int32_t"), thresholdType=(thresholdType, "int32_t"), blockSize=(blockSize, "int32_t"), C=(C, "double")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def bilateralFilter(src: Array, d: int, sigmaColor: float, sigmaSpace: float, dst: Array | None = None, borderType: int = BORDER_DEFAULT) -> Array: ...
@overload
def bilateralFilter(src: Image, d: int, sigmaColor: float, sigmaSpace: float, dst: Image | None = None, borderType: int = BORDER_DEFAULT) -> UMat: ...
def bilateralFilter(src: Any, d: int, sigmaColor: float, sigmaSpace: float, dst: Any = None, borderType: int = BORDER_DEFAULT) -> Any:
    """Smooths an image but keeps its edges: each pixel of a disc counts by its nearness in space and in colour.

    Takes CV_8U and CV_32F with 1 or 3 channels; NaN pixels do not count. `d` is the disc's diameter, at most 1023; if
    it is 0 or less the radius is `1.5 * sigmaSpace`. A sigma of 0 or less leaves the image as it is.
    """
    if (_done := direct.bilateral_filter(src, dst, d, sigmaColor, sigmaSpace, borderType)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_bilateral_filter(src_._handle, dst_._handle, d, sigmaColor, sigmaSpace, borderType)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("bilateralFilter", cause, d=(d, "int32_t"), sigmaColor=(sigmaColor, "double"), sigmaSpace=(sigmaSpace, "double"), borderType=(borderType, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def blur(src: Array, ksize: Sequence[int], dst: Array | None = None, anchor: Sequence[int] = (-1, -1), borderType: int = BORDER_DEFAULT) -> Array: ...
@overload
def blur(src: Image, ksize: Sequence[int], dst: Image | None = None, anchor: Sequence[int] = (-1, -1), borderType: int = BORDER_DEFAULT) -> UMat: ...
def blur(src: Any, ksize: Sequence[int], dst: Any = None, anchor: Sequence[int] = (-1, -1), borderType: int = BORDER_DEFAULT) -> Any:
    """Replaces each pixel with the mean of the `ksize` box round it. It is `boxFilter`, normalized, in the depth of `src`."""
    if (_done := direct.blur(src, dst, ksize, anchor, borderType)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_blur(src_._handle, dst_._handle, _m.fields("ksize", ksize, 2), _m.fields("anchor", anchor, 2), borderType)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("blur", cause, ksize=(ksize, "int32_t[]"), anchor=(anchor, "int32_t[]"), borderType=(borderType, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def boxFilter(src: Array, ddepth: int, ksize: Sequence[int], dst: Array | None = None, anchor: Sequence[int] = (-1, -1), normalize: bool = True, borderType: int = BORDER_DEFAULT) -> Array: ...
@overload
def boxFilter(src: Image, ddepth: int, ksize: Sequence[int], dst: Image | None = None, anchor: Sequence[int] = (-1, -1), normalize: bool = True, borderType: int = BORDER_DEFAULT) -> UMat: ...
def boxFilter(src: Any, ddepth: int, ksize: Sequence[int], dst: Any = None, anchor: Sequence[int] = (-1, -1), normalize: bool = True, borderType: int = BORDER_DEFAULT) -> Any:
    """Sums the `ksize` box round each pixel, and divides by its area if `normalize` is set.

    Takes and gives CV_8U, CV_16U, CV_16S, CV_32S, CV_32F and CV_64F, with any number of channels. Each side of `ksize`
    is at most 32767, and hardly affects the time. Integer sums are exact, then saturate. The border cannot be
    `BORDER_WRAP`.
    """
    if (_done := direct.box_filter(src, dst, ddepth, ksize, anchor, normalize, borderType)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_box_filter(src_._handle, dst_._handle, ddepth, _m.fields("ksize", ksize, 2), _m.fields("anchor", anchor, 2), bool(normalize), borderType)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("boxFilter", cause, ddepth=(ddepth, "int32_t"), ksize=(ksize, "int32_t[]"), anchor=(anchor, "int32_t[]"), normalize=(normalize, "bool"), borderType=(borderType, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def sqrBoxFilter(src: Array, ddepth: int, ksize: Sequence[int], dst: Array | None = None, anchor: Sequence[int] = (-1, -1), normalize: bool = True, borderType: int = BORDER_DEFAULT) -> Array: ...
@overload
def sqrBoxFilter(src: Image, ddepth: int, ksize: Sequence[int], dst: Image | None = None, anchor: Sequence[int] = (-1, -1), normalize: bool = True, borderType: int = BORDER_DEFAULT) -> UMat: ...
def sqrBoxFilter(src: Any, ddepth: int, ksize: Sequence[int], dst: Any = None, anchor: Sequence[int] = (-1, -1), normalize: bool = True, borderType: int = BORDER_DEFAULT) -> Any:
    """Sums the squares in the `ksize` box round each pixel, and divides by its area if `normalize` is set.

    Takes CV_8U, CV_16U, CV_16S, CV_32F and CV_64F. A `ddepth` of -1 is CV_32F for integers and CV_64F for floats. The
    rest is as for `boxFilter`; unlike OpenCV's, it honours `BORDER_ISOLATED`.
    """
    if (_done := direct.sqr_box_filter(src, dst, ddepth, ksize, anchor, normalize, borderType)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_sqr_box_filter(src_._handle, dst_._handle, ddepth, _m.fields("ksize", ksize, 2), _m.fields("anchor", anchor, 2), bool(normalize), borderType)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("sqrBoxFilter", cause, ddepth=(ddepth, "int32_t"), ksize=(ksize, "int32_t[]"), anchor=(anchor, "int32_t[]"), normalize=(normalize, "bool"), borderType=(borderType, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def filter2D(src: Array, ddepth: int, kernel: _m.Coefficients, dst: Array | None = None, anchor: Sequence[int] = (-1, -1), delta: float = 0, borderType: int = BORDER_DEFAULT) -> Array: ...
@overload
def filter2D(src: Image, ddepth: int, kernel: _m.Coefficients, dst: Image | None = None, anchor: Sequence[int] = (-1, -1), delta: float = 0, borderType: int = BORDER_DEFAULT) -> UMat: ...
def filter2D(src: Any, ddepth: int, kernel: _m.Coefficients, dst: Any = None, anchor: Sequence[int] = (-1, -1), delta: float = 0, borderType: int = BORDER_DEFAULT) -> Any:
    """Correlates an image with `kernel`, which is not flipped: `dst = saturate(sum of pixel * coefficient + delta)`.

    Takes and gives CV_8U, CV_16U, CV_16S, CV_32F and CV_64F, with any number of channels. The kernel has one channel.
    The time grows with the coefficients that are not 0, until they are a few hundred. From then on the sums come from
    Fourier transforms, and it hardly grows. As in OpenCV, a pixel that is not finite then spoils a wide area.
    """
    if (_done := direct.filter_2d(src, dst, ddepth, kernel, anchor, delta, borderType)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        kernel_ = _m.host_mat("kernel", kernel)
        _status = lib.clv_filter_2d(src_._handle, dst_._handle, ddepth, kernel_[0], _m.fields("anchor", anchor, 2), delta, borderType)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("filter2D", cause, ddepth=(ddepth, "int32_t"), anchor=(anchor, "int32_t[]"), delta=(delta, "double"), borderType=(borderType, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def GaussianBlur(src: Array, ksize: Sequence[int], sigmaX: float, dst: Array | None = None, sigmaY: float = 0, borderType: int = BORDER_DEFAULT, hint: int = ALGO_HINT_DEFAULT) -> Array: ...
@overload
def GaussianBlur(src: Image, ksize: Sequence[int], sigmaX: float, dst: Image | None = None, sigmaY: float = 0, borderType: int = BORDER_DEFAULT, hint: int = ALGO_HINT_DEFAULT) -> UMat: ...
def GaussianBlur(src: Any, ksize: Sequence[int], sigmaX: float, dst: Any = None, sigmaY: float = 0, borderType: int = BORDER_DEFAULT, hint: int = ALGO_HINT_DEFAULT) -> Any:
    """Blurs an image with a Gaussian. Takes CV_8U, CV_16U, CV_16S, CV_32F and CV_64F, with any number of channels.

    Each side of `ksize` is odd and at most 32767, or 0 to derive it from its sigma. A sigma of 0 is derived from the
    size, and a `sigmaY` of 0 is `sigmaX`. CV_8U and CV_16U use OpenCV's fixed-point arithmetic, on views too.
    """
    if (_done := direct.gaussian_blur(src, dst, ksize, sigmaX, sigmaY, borderType)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_gaussian_blur(src_._handle, dst_._handle, _m.fields("ksize", ksize, 2), sigmaX, sigmaY, borderType)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("GaussianBlur", cause, ksize=(ksize, "int32_t[]"), sigmaX=(sigmaX, "double"), sigmaY=(sigmaY, "double"), borderType=(borderType, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


def getGaussianKernel(ksize: int, sigma: float, ktype: int = CV_64F) -> Array:
    """Returns a column of `ksize` samples of a Gaussian, which sum to 1, on the host.

    `ksize` is from 1 to 32767. A `sigma` of 0 or less is derived from it. `ktype` is CV_32F or CV_64F.
    """
    try:
        result = ffi.new("clv_host_mat *")
        _status = lib.clv_get_gaussian_kernel(ksize, sigma, ktype, result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("getGaussianKernel", cause, ksize=(ksize, "int32_t"), sigma=(sigma, "double"), ktype=(ktype, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    return _m.take_coefficients(result)


def getDerivKernels(dx: int, dy: int, ksize: int, kx: Array | None = None, ky: Array | None = None, normalize: bool = False, ktype: int = CV_32F) -> tuple[Array, Array]:
    """Gives the columns of coefficients with which `sepFilter2D` finds a derivative, on the host.

    `dx`, `dy` and `ksize` are as for `Sobel`, and any `ksize` below 1 is Scharr's filter. With `normalize`, the
    result of the filter is the derivative per pixel. `ktype` is CV_32F or CV_64F.
    """
    try:
        kx_ = ffi.new("clv_host_mat *")
        ky_ = ffi.new("clv_host_mat *")
        _status = lib.clv_get_deriv_kernels(kx_, ky_, dx, dy, ksize, bool(normalize), ktype)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("getDerivKernels", cause, dx=(dx, "int32_t"), dy=(dy, "int32_t"), ksize=(ksize, "int32_t"), normalize=(normalize, "bool"), ktype=(ktype, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    return _m.copied_into(kx, _m.take_coefficients(kx_)), _m.copied_into(ky, _m.take_coefficients(ky_))


@overload
def Laplacian(src: Array, ddepth: int, dst: Array | None = None, ksize: int = 1, scale: float = 1, delta: float = 0, borderType: int = BORDER_DEFAULT) -> Array: ...
@overload
def Laplacian(src: Image, ddepth: int, dst: Image | None = None, ksize: int = 1, scale: float = 1, delta: float = 0, borderType: int = BORDER_DEFAULT) -> UMat: ...
def Laplacian(src: Any, ddepth: int, dst: Any = None, ksize: int = 1, scale: float = 1, delta: float = 0, borderType: int = BORDER_DEFAULT) -> Any:
    """Adds the two second Sobel derivatives of an image, in one pass: `dst = saturate(sum * scale + delta)`.

    `ksize` is odd and at most 31; 1 is the 3x3 cross with -4 in its middle. Takes CV_8U, CV_16U, CV_16S, CV_32F and
    CV_64F, with any number of channels, and gives those, CV_8S and CV_32S.
    """
    if (_done := direct.laplacian(src, dst, ddepth, ksize, scale, delta, borderType)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_laplacian(src_._handle, dst_._handle, ddepth, ksize, scale, delta, borderType)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("Laplacian", cause, ddepth=(ddepth, "int32_t"), ksize=(ksize, "int32_t"), scale=(scale, "double"), delta=(delta, "double"), borderType=(borderType, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def medianBlur(src: Array, ksize: int, dst: Array | None = None) -> Array: ...
@overload
def medianBlur(src: Image, ksize: int, dst: Image | None = None) -> UMat: ...
def medianBlur(src: Any, ksize: int, dst: Any = None) -> Any:
    """Replaces each element with the median of the `ksize` square round it, in any number of channels.

    `ksize` is odd. Up to 7 the image is CV_8U, CV_16U, CV_16S or CV_32F; above that, and up to 1023, it is CV_8U and
    the time grows at most in step with `ksize`. The border is replicated, and a view does not read its parent.
    """
    if (_done := direct.median_blur(src, dst, ksize)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_median_blur(src_._handle, dst_._handle, ksize)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("medianBlur", cause, ksize=(ksize, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def sepFilter2D(src: Array, ddepth: int, kernelX: _m.Coefficients, kernelY: _m.Coefficients, dst: Array | None = None, anchor: Sequence[int] = (-1, -1), delta: float = 0, borderType: int = BORDER_DEFAULT) -> Array: ...
@overload
def sepFilter2D(src: Image, ddepth: int, kernelX: _m.Coefficients, kernelY: _m.Coefficients, dst: Image | None = None, anchor: Sequence[int] = (-1, -1), delta: float = 0, borderType: int = BORDER_DEFAULT) -> UMat: ...
def sepFilter2D(src: Any, ddepth: int, kernelX: _m.Coefficients, kernelY: _m.Coefficients, dst: Any = None, anchor: Sequence[int] = (-1, -1), delta: float = 0, borderType: int = BORDER_DEFAULT) -> Any:
    """Correlates the rows of an image with `kernelX` and its columns with `kernelY`, then adds `delta`.

    Takes and gives CV_8U, CV_16U, CV_16S, CV_32F and CV_64F, with any number of channels. Each kernel is one row or one
    column of at most 32767 coefficients.
    """
    if (_done := direct.sep_filter_2d(src, dst, ddepth, kernelX, kernelY, anchor, delta, borderType)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        kernelX_ = _m.host_mat("kernelX", kernelX)
        kernelY_ = _m.host_mat("kernelY", kernelY)
        _status = lib.clv_sep_filter_2d(src_._handle, dst_._handle, ddepth, kernelX_[0], kernelY_[0], _m.fields("anchor", anchor, 2), delta, borderType)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("sepFilter2D", cause, ddepth=(ddepth, "int32_t"), anchor=(anchor, "int32_t[]"), delta=(delta, "double"), borderType=(borderType, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def Sobel(src: Array, ddepth: int, dx: int, dy: int, dst: Array | None = None, ksize: int = 3, scale: float = 1, delta: float = 0, borderType: int = BORDER_DEFAULT) -> Array: ...
@overload
def Sobel(src: Image, ddepth: int, dx: int, dy: int, dst: Image | None = None, ksize: int = 3, scale: float = 1, delta: float = 0, borderType: int = BORDER_DEFAULT) -> UMat: ...
def Sobel(src: Any, ddepth: int, dx: int, dy: int, dst: Any = None, ksize: int = 3, scale: float = 1, delta: float = 0, borderType: int = BORDER_DEFAULT) -> Any:
    """Finds a derivative of an image with a Sobel filter: `dst = saturate(derivative * scale + delta)`.

    `dx` and `dy` are the orders, each below the size. `ksize` is odd and at most 31; 1 does not smooth, and
    `FILTER_SCHARR` is Scharr's filter for one first derivative. Takes and gives CV_8U, CV_16U, CV_16S, CV_32F and
    CV_64F, with any number of channels.
    """
    if (_done := direct.sobel(src, dst, ddepth, dx, dy, ksize, scale, delta, borderType)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_sobel(src_._handle, dst_._handle, ddepth, dx, dy, ksize, scale, delta, borderType)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("Sobel", cause, ddepth=(ddepth, "int32_t"), dx=(dx, "int32_t"), dy=(dy, "int32_t"), ksize=(ksize, "int32_t"), scale=(scale, "double"), delta=(delta, "double"), borderType=(borderType, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def Scharr(src: Array, ddepth: int, dx: int, dy: int, dst: Array | None = None, scale: float = 1, delta: float = 0, borderType: int = BORDER_DEFAULT) -> Array: ...
@overload
def Scharr(src: Image, ddepth: int, dx: int, dy: int, dst: Image | None = None, scale: float = 1, delta: float = 0, borderType: int = BORDER_DEFAULT) -> UMat: ...
def Scharr(src: Any, ddepth: int, dx: int, dy: int, dst: Any = None, scale: float = 1, delta: float = 0, borderType: int = BORDER_DEFAULT) -> Any:
    """Finds one first derivative of an image with Scharr's 3x3 filter. It is `Sobel` with `FILTER_SCHARR`."""
    if (_done := direct.scharr(src, dst, ddepth, dx, dy, scale, delta, borderType)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_scharr(src_._handle, dst_._handle, ddepth, dx, dy, scale, delta, borderType)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("Scharr", cause, ddepth=(ddepth, "int32_t"), dx=(dx, "int32_t"), dy=(dy, "int32_t"), scale=(scale, "double"), delta=(delta, "double"), borderType=(borderType, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def spatialGradient(src: Array, dx: Array | None = None, dy: Array | None = None, ksize: int = 3, borderType: int = BORDER_DEFAULT) -> tuple[Array, Array]: ...
@overload
def spatialGradient(src: Image, dx: Image | None = None, dy: Image | None = None, ksize: int = 3, borderType: int = BORDER_DEFAULT) -> tuple[UMat, UMat]: ...
def spatialGradient(src: Any, dx: Any = None, dy: Any = None, ksize: int = 3, borderType: int = BORDER_DEFAULT) -> Any:
    """Finds both first Sobel derivatives of a CV_8UC1 image in one pass, as CV_16SC1. `ksize` must be 3."""
    if (_done := direct.spatial_gradient(src, dx, dy, ksize, borderType)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dx_ = _m.empty() if dx is None else _m.output("dx", dx, False)
        dy_ = _m.empty() if dy is None else _m.output("dy", dy, False)
        _status = lib.clv_spatial_gradient(src_._handle, dx_._handle, dy_._handle, ksize, borderType)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("spatialGradient", cause, ksize=(ksize, "int32_t"), borderType=(borderType, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dx, UMat) or isinstance(dy, UMat)
    return dx_ if dx is None and on_device else _m.deliver(dx_, dx), dy_ if dy is None and on_device else _m.deliver(dy_, dy)


def DISOpticalFlow_create(preset: int = DISOpticalFlow_PRESET_FAST) -> DISOpticalFlow:
    """Makes a `DISOpticalFlow` with the settings of a preset."""
    try:
        result = ffi.new("clv_dis_optical_flow **")
        _status = lib.clv_dis_optical_flow_create(preset, result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("DISOpticalFlow_create", cause, preset=(preset, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    return DISOpticalFlow._own(result[0])


@overload
def calcOpticalFlowFarneback(prev: Array, next: Array, flow: Array, pyr_scale: float, levels: int, winsize: int, iterations: int, poly_n: int, poly_sigma: float, flags: int) -> Array: ...
@overload
def calcOpticalFlowFarneback(prev: Image, next: Image, flow: Image, pyr_scale: float, levels: int, winsize: int, iterations: int, poly_n: int, poly_sigma: float, flags: int) -> UMat: ...
def calcOpticalFlowFarneback(prev: Any, next: Any, flow: Any, pyr_scale: float, levels: int, winsize: int, iterations: int, poly_n: int, poly_sigma: float, flags: int) -> Any:
    """Finds dense flow with Farneback's method: `flow` is CV_32FC2, and `prev` at (x, y) is `next` at (x, y) + `flow`.

    The frames have one channel, one size with sides up to 32767, and one depth, which is not CV_16F. There are up to
    `levels` coarser levels, each `pyr_scale` (between 0 and 1) of the one before, while their sides are 32 or more. At
    each, a quadratic is fitted round every pixel, out to `poly_n` (1 to 255) pixels with the weights of a Gaussian of
    `poly_sigma`. Then the flow is improved `iterations` times (at most 1000), from means over `winsize` (1 to 511).

    `flags` may have `OPTFLOW_USE_INITIAL_FLOW`, to start from `flow`, and `OPTFLOW_FARNEBACK_GAUSSIAN`. A box with a
    `winsize` of 1 is the pixel alone; OpenCV adds the first row and column to it.
    """
    if (_done := direct.calc_optical_flow_farneback(prev, next, flow, pyr_scale, levels, winsize, iterations, poly_n, poly_sigma, flags)) is not None:
        return _done
    try:
        prev_ = prev if prev.__class__ is UMat else _m.to_device("prev", prev)
        next_ = next if next.__class__ is UMat else _m.to_device("next", next)
        flow_ = _m.empty() if flow is None else _m.output("flow", flow, True)
        _status = lib.clv_calc_optical_flow_farneback(prev_._handle, next_._handle, flow_._handle, pyr_scale, levels, winsize, iterations, poly_n, poly_sigma, flags)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("calcOpticalFlowFarneback", cause, pyr_scale=(pyr_scale, "double"), levels=(levels, "int32_t"), winsize=(winsize, "int32_t"), iterations=(iterations, "int32_t"), poly_n=(poly_n, "int32_t"), poly_sigma=(poly_sigma, "double"), flags=(flags, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(prev, UMat) or isinstance(next, UMat) or isinstance(flow, UMat)
    return flow_ if flow is None and on_device else _m.deliver(flow_, flow)


def FarnebackOpticalFlow_create(numLevels: int = 5, pyrScale: float = 0.5, fastPyramids: bool = False, winSize: int = 13, numIters: int = 10, polyN: int = 5, polySigma: float = 1.1, flags: int = 0) -> FarnebackOpticalFlow:
    """Makes a `FarnebackOpticalFlow`. The parameters are those of `calcOpticalFlowFarneback`."""
    try:
        result = ffi.new("clv_farneback_optical_flow **")
        _status = lib.clv_farneback_optical_flow_create(numLevels, pyrScale, bool(fastPyramids), winSize, numIters, polyN, polySigma, flags, result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("FarnebackOpticalFlow_create", cause, numLevels=(numLevels, "int32_t"), pyrScale=(pyrScale, "double"), fastPyramids=(fastPyramids, "bool"), winSize=(winSize, "int32_t"), numIters=(numIters, "int32_t"), polyN=(polyN, "int32_t"), polySigma=(polySigma, "double"), flags=(flags, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    return FarnebackOpticalFlow._own(result[0])


@overload
def calcOpticalFlowPyrLK(prevImg: Array | Sequence[Array], nextImg: Array | Sequence[Array], prevPts: Array, nextPts: Array, status: Array | None = None, err: Array | None = None, winSize: Sequence[int] = (21, 21), maxLevel: int = 3, criteria: Sequence[float] = (TermCriteria_COUNT|TermCriteria_EPS, 30, 0.01), flags: int = 0, minEigThreshold: float = 1e-4) -> tuple[Array, Array, Array]: ...
@overload
def calcOpticalFlowPyrLK(prevImg: Image | Sequence[Image], nextImg: Image | Sequence[Image], prevPts: Image, nextPts: Image, status: Image | None = None, err: Image | None = None, winSize: Sequence[int] = (21, 21), maxLevel: int = 3, criteria: Sequence[float] = (TermCriteria_COUNT|TermCriteria_EPS, 30, 0.01), flags: int = 0, minEigThreshold: float = 1e-4) -> tuple[UMat, UMat, UMat]: ...
def calcOpticalFlowPyrLK(prevImg: Any, nextImg: Any, prevPts: Any, nextPts: Any, status: Any = None, err: Any = None, winSize: Sequence[int] = (21, 21), maxLevel: int = 3, criteria: Sequence[float] = (TermCriteria_COUNT|TermCriteria_EPS, 30, 0.01), flags: int = 0, minEigThreshold: float = 1e-4) -> Any:
    """Follows points from one frame to the next with the pyramidal Lucas-Kanade method.

    Each frame is an image, or a pyramid from `buildOpticalFlowPyramid`; a list of one matrix is an image. The images
    are CV_8U, of one size, with 1 to 4 channels, and a view reads its parent. `prevPts` is a row or a column of
    CV_32FC2, or two columns of CV_32FC1, and `nextPts` gets its shape. Each side of `winSize` is from 3 to 1024.

    `status` is a CV_8U column with 1 for each point that was found. It is 0 if the window left the image, or if its
    least eigenvalue for each pixel is under `minEigThreshold`. `err` is a CV_32F column with each window's mean
    absolute difference, or 0 for a lost point. `flags` may have `OPTFLOW_USE_INITIAL_FLOW`, to start from `nextPts`,
    and `OPTFLOW_LK_GET_MIN_EIGENVALS`, for that eigenvalue in `err`.
    """
    try:
        prevImg = _m.as_list(prevImg)
        prevImg_ = _m.Inputs("prevImg", prevImg)
        nextImg = _m.as_list(nextImg)
        nextImg_ = _m.Inputs("nextImg", nextImg)
        prevPts_ = prevPts if prevPts.__class__ is UMat else _m.to_device("prevPts", prevPts)
        nextPts_ = _m.empty() if nextPts is None else _m.output("nextPts", nextPts, True)
        status_ = _m.empty() if status is None else _m.output("status", status, False)
        err_ = _m.empty() if err is None else _m.output("err", err, False)
        _status = lib.clv_calc_optical_flow_pyr_lk(prevImg_.handles, prevImg_.count, nextImg_.handles, nextImg_.count, prevPts_._handle, nextPts_._handle, status_._handle, err_._handle, _m.fields("winSize", winSize, 2), maxLevel, _m.fields("criteria", criteria, 3), flags, minEigThreshold)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("calcOpticalFlowPyrLK", cause, winSize=(winSize, "int32_t[]"), maxLevel=(maxLevel, "int32_t"), criteria=(criteria, "double[]"), flags=(flags, "int32_t"), minEigThreshold=(minEigThreshold, "double")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = _m.any_on_device(prevImg) or _m.any_on_device(nextImg) or isinstance(prevPts, UMat) or isinstance(nextPts, UMat) or isinstance(status, UMat) or isinstance(err, UMat)
    return nextPts_ if nextPts is None and on_device else _m.deliver(nextPts_, nextPts), status_ if status is None and on_device else _m.deliver(status_, status), err_ if err is None and on_device else _m.deliver(err_, err)


def SparsePyrLKOpticalFlow_create(winSize: Sequence[int] = (21, 21), maxLevel: int = 3, crit: Sequence[float] = (TermCriteria_COUNT|TermCriteria_EPS, 30, 0.01), flags: int = 0, minEigThreshold: float = 1e-4) -> SparsePyrLKOpticalFlow:
    """Makes a `SparsePyrLKOpticalFlow`. The parameters are those of `calcOpticalFlowPyrLK`."""
    try:
        result = ffi.new("clv_sparse_pyr_lk_optical_flow **")
        _status = lib.clv_sparse_pyr_lk_optical_flow_create(_m.fields("winSize", winSize, 2), maxLevel, _m.fields("crit", crit, 3), flags, minEigThreshold, result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("SparsePyrLKOpticalFlow_create", cause, winSize=(winSize, "int32_t[]"), maxLevel=(maxLevel, "int32_t"), crit=(crit, "double[]"), flags=(flags, "int32_t"), minEigThreshold=(minEigThreshold, "double")) from None
    if _status:
        raise _m.last_error(_status)
    return SparsePyrLKOpticalFlow._own(result[0])


@overload
def buildOpticalFlowPyramid(img: Array, winSize: Sequence[int], maxLevel: int, pyramid: Sequence[Array] | None = None, withDerivatives: bool = True, pyrBorder: int = BORDER_REFLECT_101, derivBorder: int = BORDER_CONSTANT, tryReuseInputImage: bool = True) -> tuple[int, tuple[Array, ...]]: ...
@overload
def buildOpticalFlowPyramid(img: Image, winSize: Sequence[int], maxLevel: int, pyramid: Sequence[Image] | None = None, withDerivatives: bool = True, pyrBorder: int = BORDER_REFLECT_101, derivBorder: int = BORDER_CONSTANT, tryReuseInputImage: bool = True) -> tuple[int, tuple[UMat, ...]]: ...
def buildOpticalFlowPyramid(img: Any, winSize: Sequence[int], maxLevel: int, pyramid: Any = None, withDerivatives: bool = True, pyrBorder: int = BORDER_REFLECT_101, derivBorder: int = BORDER_CONSTANT, tryReuseInputImage: bool = True) -> Any:
    """Makes the pyramid of a CV_8U image for `calcOpticalFlowPyrLK`, so that a frame serves two calls, and returns its
    last level: `maxLevel`, or less if a further one would be no larger than the window.

    With `withDerivatives`, each level is followed by its CV_16S Scharr derivatives, in x and y for each channel. The
    borders say what the tracker sees outside a level. The default ones need no memory, so unlike OpenCV's a level is a
    view with margins only if it has another border, or is the copy of a view. With `tryReuseInputImage`, a view with a
    window's width of its parent all round is not copied.
    """
    try:
        img_ = img if img.__class__ is UMat else _m.to_device("img", img)
        pyramid_ = _m.Outputs("pyramid", pyramid)
        result = ffi.new("int32_t *")
        _status = lib.clv_build_optical_flow_pyramid(img_._handle, pyramid_._handle, _m.fields("winSize", winSize, 2), maxLevel, bool(withDerivatives), pyrBorder, derivBorder, bool(tryReuseInputImage), result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("buildOpticalFlowPyramid", cause, winSize=(winSize, "int32_t[]"), maxLevel=(maxLevel, "int32_t"), withDerivatives=(withDerivatives, "bool"), pyrBorder=(pyrBorder, "int32_t"), derivBorder=(derivBorder, "int32_t"), tryReuseInputImage=(tryReuseInputImage, "bool")) from None
    if _status:
        return _m.postponed(_status, "buildOpticalFlowPyramid", img=img, winSize=winSize, maxLevel=maxLevel, pyramid=pyramid, withDerivatives=withDerivatives, pyrBorder=pyrBorder, derivBorder=derivBorder, tryReuseInputImage=tryReuseInputImage)
    on_device = isinstance(img, UMat) or _m.any_on_device(pyramid)
    return result[0], pyramid_.deliver(on_device)


def VariationalRefinement_create() -> VariationalRefinement:
    """Makes a `VariationalRefinement` with 5 iterations of 5 sweeps, omega 1.6, alpha 20, delta 5, gamma 10 and epsilon
    0.001.
    """
    try:
        result = ffi.new("clv_variational_refinement **")
        _status = lib.clv_variational_refinement_create(result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("VariationalRefinement_create", cause) from None
    if _status:
        raise _m.last_error(_status)
    return VariationalRefinement._own(result[0])


@overload
def convertMaps(map1: Array, map2: Array | None, dstmap1type: int, dstmap1: Array | None = None, dstmap2: Array | None = None, nninterpolation: bool = False) -> tuple[Array, Array]: ...
@overload
def convertMaps(map1: Image, map2: Image | None, dstmap1type: int, dstmap1: Image | None = None, dstmap2: Image | None = None, nninterpolation: bool = False) -> tuple[UMat, UMat]: ...
def convertMaps(map1: Any, map2: Any, dstmap1type: int, dstmap1: Any = None, dstmap2: Any = None, nninterpolation: bool = False) -> Any:
    """Converts maps for `remap` to the kind whose first map has the type `dstmap1type`.

    CV_32FC1 gives x and y; CV_32FC2 gives both in `dstmap1`; CV_16SC2 gives whole pixels, with 1/32 steps in a CV_16UC1
    `dstmap2`, or with `nninterpolation` the nearest pixels alone. A type of 0 turns float maps into fixed-point ones
    and back. Where there is no second map, `dstmap2` becomes empty.
    """
    try:
        map1_ = map1 if map1.__class__ is UMat else _m.to_device("map1", map1)
        map2_ = None if map2 is None else _m.to_device("map2", map2)
        dstmap1_ = _m.empty() if dstmap1 is None else _m.output("dstmap1", dstmap1, False)
        dstmap2_ = _m.empty() if dstmap2 is None else _m.output("dstmap2", dstmap2, False)
        _status = lib.clv_convert_maps(map1_._handle, ffi.NULL if map2_ is None else map2_._handle, dstmap1_._handle, dstmap2_._handle, dstmap1type & 7, (dstmap1type >> 3) + 1, bool(nninterpolation))
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("convertMaps", cause, dstmap1type=(dstmap1type, "int32_t"), nninterpolation=(nninterpolation, "bool")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(map1, UMat) or isinstance(map2, UMat) or isinstance(dstmap1, UMat) or isinstance(dstmap2, UMat)
    return dstmap1_ if dstmap1 is None and on_device else _m.deliver(dstmap1_, dstmap1), dstmap2_ if dstmap2 is None and on_device else _m.deliver(dstmap2_, dstmap2)


@overload
def remap(src: Array, map1: Array, map2: Array | None, interpolation: int, dst: Array | None = None, borderMode: int = BORDER_CONSTANT, borderValue: _m.Scalar = 0) -> Array: ...
@overload
def remap(src: Image, map1: Image, map2: Image | None, interpolation: int, dst: Image | None = None, borderMode: int = BORDER_CONSTANT, borderValue: _m.Scalar = 0) -> UMat: ...
def remap(src: Any, map1: Any, map2: Any, interpolation: int, dst: Any = None, borderMode: int = BORDER_CONSTANT, borderValue: _m.Scalar = 0) -> Any:
    """Samples an image where the maps say: `dst(x, y) = src(map1(x, y), map2(x, y))`. `dst` has the maps' size.

    The maps are CV_32FC1 and CV_32FC1, CV_32FC2 alone, or the CV_16SC2 forms of `convertMaps`. With `WARP_RELATIVE_MAP`
    in `interpolation` they hold distances from the output pixel. A coordinate that is NaN or infinite lies outside the
    image. Types, limits and borders are as in `warpAffine`.
    """
    if (_done := direct.remap(src, dst, map1, map2, interpolation, borderMode, borderValue)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, (borderMode & ~BORDER_ISOLATED) == BORDER_TRANSPARENT)
        map1_ = map1 if map1.__class__ is UMat else _m.to_device("map1", map1)
        map2_ = None if map2 is None else _m.to_device("map2", map2)
        _status = lib.clv_remap(src_._handle, dst_._handle, map1_._handle, ffi.NULL if map2_ is None else map2_._handle, interpolation, borderMode, _m.scalar("borderValue", borderValue, False))
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("remap", cause, interpolation=(interpolation, "int32_t"), borderMode=(borderMode, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat) or isinstance(map1, UMat) or isinstance(map2, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def resize(src: Array, dsize: Sequence[int], dst: Array | None = None, fx: float = 0, fy: float = 0, interpolation: int = INTER_LINEAR) -> Array: ...
@overload
def resize(src: Image, dsize: Sequence[int], dst: Image | None = None, fx: float = 0, fy: float = 0, interpolation: int = INTER_LINEAR) -> UMat: ...
def resize(src: Any, dsize: Sequence[int], dst: Any = None, fx: float = 0, fy: float = 0, interpolation: int = INTER_LINEAR) -> Any:
    """Scales an image to `dsize` or, if that is empty, by the factors `fx` and `fy`.

    Takes any number of channels. `INTER_NEAREST` and `INTER_NEAREST_EXACT` take every depth, `INTER_LINEAR_EXACT` all
    but CV_16F, and the others CV_8U, CV_16U, CV_16S, CV_32F and CV_64F. A side of `dst` is at most 4194304.
    The host makes a table of weights for the rows and columns, which stays on the device for later calls.
    """
    if (_done := direct.resize(src, dst, dsize, fx, fy, interpolation)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_resize(src_._handle, dst_._handle, _m.fields("dsize", dsize, 2), fx, fy, interpolation)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("resize", cause, dsize=(dsize, "int32_t[]"), fx=(fx, "double"), fy=(fy, "double"), interpolation=(interpolation, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


def getRotationMatrix2D(center: Sequence[float], angle: float, scale: float) -> Array:
    """The 2x3 CV_64F transform that turns an image anticlockwise by `angle` degrees about `center`, and scales it."""
    try:
        result = ffi.new("clv_host_mat *")
        _status = lib.clv_get_rotation_matrix2d(_m.fields("center", center, 2), angle, scale, result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("getRotationMatrix2D", cause, center=(center, "float[]"), angle=(angle, "double"), scale=(scale, "double")) from None
    if _status:
        raise _m.last_error(_status)
    return _m.take_coefficients(result)


def getAffineTransform(src: _m.Coefficients, dst: _m.Coefficients) -> Array:
    """The 2x3 CV_64F transform that takes the three points of `src` to those of `dst`. Points on one line give zeros."""
    try:
        src_ = _m.host_mat("src", src)
        dst_ = _m.host_mat("dst", dst)
        result = ffi.new("clv_host_mat *")
        _status = lib.clv_get_affine_transform(src_[0], dst_[0], result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("getAffineTransform", cause) from None
    if _status:
        raise _m.last_error(_status)
    return _m.take_coefficients(result)


def getPerspectiveTransform(src: _m.Coefficients, dst: _m.Coefficients, solveMethod: int = DECOMP_LU) -> Array:
    """The 3x3 CV_64F transform that takes the four points of `src` to those of `dst`.

    Its last value is 1, unless that must be 0; then its norm is 1. Three points on one line give a singular matrix.
    The solution has a closed form, so `solveMethod` has no effect.
    """
    try:
        src_ = _m.host_mat("src", src)
        dst_ = _m.host_mat("dst", dst)
        result = ffi.new("clv_host_mat *")
        _status = lib.clv_get_perspective_transform(src_[0], dst_[0], solveMethod, result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("getPerspectiveTransform", cause, solveMethod=(solveMethod, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    return _m.take_coefficients(result)


def invertAffineTransform(M: _m.Coefficients, iM: Array | None = None) -> Array:
    """The inverse of a 2x3 transform: CV_32F if `M` is, and else CV_64F. A singular one gives zeros."""
    try:
        M_ = _m.host_mat("M", M)
        iM_ = ffi.new("clv_host_mat *")
        _status = lib.clv_invert_affine_transform(M_[0], iM_)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("invertAffineTransform", cause) from None
    if _status:
        raise _m.last_error(_status)
    return _m.copied_into(iM, _m.take_coefficients(iM_))


@overload
def initUndistortRectifyMap(cameraMatrix: _m.Coefficients, distCoeffs: _m.Coefficients, R: _m.Coefficients, newCameraMatrix: _m.Coefficients, size: Sequence[int], m1type: int, map1: Array | None = None, map2: Array | None = None) -> tuple[Array, Array]: ...
@overload
def initUndistortRectifyMap(cameraMatrix: _m.Coefficients, distCoeffs: _m.Coefficients, R: _m.Coefficients, newCameraMatrix: _m.Coefficients, size: Sequence[int], m1type: int, map1: Image | None = None, map2: Image | None = None) -> tuple[UMat, UMat]: ...
def initUndistortRectifyMap(cameraMatrix: _m.Coefficients, distCoeffs: _m.Coefficients, R: _m.Coefficients, newCameraMatrix: _m.Coefficients, size: Sequence[int], m1type: int, map1: Any = None, map2: Any = None) -> Any:
    """Makes maps for `remap` that show a camera's image without distortion, turned by `R`, as `newCameraMatrix` sees it.

    `distCoeffs` holds the first 4, 5, 8, 12 or 14 of k1, k2, p1, p2, k3 to k6, s1 to s4, tauX and tauY, or is empty.
    An empty `R` is the identity. `newCameraMatrix` is 3x3 or 3x4; if empty, it is `cameraMatrix` centred on `size`.
    `m1type` is CV_16SC2, CV_32FC1 or CV_32FC2, as in `convertMaps`. In Python, pass `map1=UMat()` to keep the maps on
    the device.
    """
    try:
        cameraMatrix_ = _m.host_mat("cameraMatrix", cameraMatrix)
        distCoeffs_ = _m.host_mat("distCoeffs", distCoeffs)
        R_ = _m.host_mat("R", R)
        newCameraMatrix_ = _m.host_mat("newCameraMatrix", newCameraMatrix)
        map1_ = _m.empty() if map1 is None else _m.output("map1", map1, False)
        map2_ = _m.empty() if map2 is None else _m.output("map2", map2, False)
        _status = lib.clv_init_undistort_rectify_map(cameraMatrix_[0], distCoeffs_[0], R_[0], newCameraMatrix_[0], _m.fields("size", size, 2), m1type & 7, (m1type >> 3) + 1, map1_._handle, map2_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("initUndistortRectifyMap", cause, size=(size, "int32_t[]"), m1type=(m1type, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(map1, UMat) or isinstance(map2, UMat)
    return map1_ if map1 is None and on_device else _m.deliver(map1_, map1), map2_ if map2 is None and on_device else _m.deliver(map2_, map2)


@overload
def undistort(src: Array, cameraMatrix: _m.Coefficients, distCoeffs: _m.Coefficients, dst: Array | None = None, newCameraMatrix: _m.Coefficients = None) -> Array: ...
@overload
def undistort(src: Image, cameraMatrix: _m.Coefficients, distCoeffs: _m.Coefficients, dst: Image | None = None, newCameraMatrix: _m.Coefficients = None) -> UMat: ...
def undistort(src: Any, cameraMatrix: _m.Coefficients, distCoeffs: _m.Coefficients, dst: Any = None, newCameraMatrix: _m.Coefficients = None) -> Any:
    """Removes a lens's distortion from an image, with linear interpolation and a black border.

    The arguments are as in `initUndistortRectifyMap`, but an empty `newCameraMatrix` is `cameraMatrix`. For a stream of
    frames it is faster to make the maps once and call `remap`.
    """
    if (_done := direct.undistort(src, dst, cameraMatrix, distCoeffs, newCameraMatrix)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        cameraMatrix_ = _m.host_mat("cameraMatrix", cameraMatrix)
        distCoeffs_ = _m.host_mat("distCoeffs", distCoeffs)
        newCameraMatrix_ = _m.host_mat("newCameraMatrix", newCameraMatrix)
        _status = lib.clv_undistort(src_._handle, dst_._handle, cameraMatrix_[0], distCoeffs_[0], newCameraMatrix_[0])
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("undistort", cause) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def warpAffine(src: Array, M: _m.Coefficients, dsize: Sequence[int], dst: Array | None = None, flags: int = INTER_LINEAR, borderMode: int = BORDER_CONSTANT, borderValue: _m.Scalar = 0) -> Array: ...
@overload
def warpAffine(src: Image, M: _m.Coefficients, dsize: Sequence[int], dst: Image | None = None, flags: int = INTER_LINEAR, borderMode: int = BORDER_CONSTANT, borderValue: _m.Scalar = 0) -> UMat: ...
def warpAffine(src: Any, M: _m.Coefficients, dsize: Sequence[int], dst: Any = None, flags: int = INTER_LINEAR, borderMode: int = BORDER_CONSTANT, borderValue: _m.Scalar = 0) -> Any:
    """Applies the 2x3 affine transform `M` to an image. An empty `dsize` is the size of `src`.

    `flags` is an interpolation up to `INTER_LANCZOS4`, with `WARP_INVERSE_MAP` if `M` leads from `dst` to `src`.
    As in OpenCV 4, points are rounded to 1/32 pixel, and a singular `M` samples the origin. `M` must be finite.
    Takes CV_8U, CV_16U, CV_16S, CV_32F and CV_64F, and with `INTER_NEAREST` CV_8S and CV_32S too, with any number of
    channels. A side of `src` is at most 32766. Through `BORDER_TRANSPARENT`, a newly allocated `dst` shows 0.
    """
    if (_done := direct.warp_affine(src, dst, M, dsize, flags, borderMode, borderValue)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, (borderMode & ~BORDER_ISOLATED) == BORDER_TRANSPARENT)
        M_ = _m.host_mat("M", M)
        _status = lib.clv_warp_affine(src_._handle, dst_._handle, M_[0], _m.fields("dsize", dsize, 2), flags, borderMode, _m.scalar("borderValue", borderValue, False))
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("warpAffine", cause, dsize=(dsize, "int32_t[]"), flags=(flags, "int32_t"), borderMode=(borderMode, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def warpPerspective(src: Array, M: _m.Coefficients, dsize: Sequence[int], dst: Array | None = None, flags: int = INTER_LINEAR, borderMode: int = BORDER_CONSTANT, borderValue: _m.Scalar = 0) -> Array: ...
@overload
def warpPerspective(src: Image, M: _m.Coefficients, dsize: Sequence[int], dst: Image | None = None, flags: int = INTER_LINEAR, borderMode: int = BORDER_CONSTANT, borderValue: _m.Scalar = 0) -> UMat: ...
def warpPerspective(src: Any, M: _m.Coefficients, dsize: Sequence[int], dst: Any = None, flags: int = INTER_LINEAR, borderMode: int = BORDER_CONSTANT, borderValue: _m.Scalar = 0) -> Any:
    """Applies the 3x3 perspective transform `M` to an image. All else is as in `warpAffine`.

    Points are found to 46 bits, so very rarely one takes the next 1/32 step to OpenCV's. A point more than 32767
    pixels from the origin loses its fraction.
    """
    if (_done := direct.warp_perspective(src, dst, M, dsize, flags, borderMode, borderValue)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, (borderMode & ~BORDER_ISOLATED) == BORDER_TRANSPARENT)
        M_ = _m.host_mat("M", M)
        _status = lib.clv_warp_perspective(src_._handle, dst_._handle, M_[0], _m.fields("dsize", dsize, 2), flags, borderMode, _m.scalar("borderValue", borderValue, False))
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("warpPerspective", cause, dsize=(dsize, "int32_t[]"), flags=(flags, "int32_t"), borderMode=(borderMode, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def warpPolar(src: Array, dsize: Sequence[int], center: Sequence[float], maxRadius: float, flags: int, dst: Array | None = None) -> Array: ...
@overload
def warpPolar(src: Image, dsize: Sequence[int], center: Sequence[float], maxRadius: float, flags: int, dst: Image | None = None) -> UMat: ...
def warpPolar(src: Any, dsize: Sequence[int], center: Sequence[float], maxRadius: float, flags: int, dst: Any = None) -> Any:
    """Resamples an image so that a row is a ray from `center`, and a column a circle of radius up to `maxRadius`.

    `flags` is an interpolation, plus `WARP_POLAR_LOG` for radii that grow exponentially, and `WARP_INVERSE_MAP` for the
    way back. Pixels with no source are 0 with `WARP_FILL_OUTLIERS` or in a new `dst`, and otherwise stay. A `dsize`
    of 0x0 is `maxRadius` wide, and one with no height is pi times as high as wide. Types are as in `warpAffine`, and
    each side is at most 32765.
    """
    if (_done := direct.warp_polar(src, dst, dsize, center, maxRadius, flags)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, True)
        _status = lib.clv_warp_polar(src_._handle, dst_._handle, _m.fields("dsize", dsize, 2), _m.fields("center", center, 2), maxRadius, flags)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("warpPolar", cause, dsize=(dsize, "int32_t[]"), center=(center, "float[]"), maxRadius=(maxRadius, "double"), flags=(flags, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def linearPolar(src: Array, center: Sequence[float], maxRadius: float, flags: int, dst: Array | None = None) -> Array: ...
@overload
def linearPolar(src: Image, center: Sequence[float], maxRadius: float, flags: int, dst: Image | None = None) -> UMat: ...
def linearPolar(src: Any, center: Sequence[float], maxRadius: float, flags: int, dst: Any = None) -> Any:
    """`warpPolar` with evenly spaced radii, into an image of the size of `src`."""
    if (_done := direct.linear_polar(src, dst, center, maxRadius, flags)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, True)
        _status = lib.clv_linear_polar(src_._handle, dst_._handle, _m.fields("center", center, 2), maxRadius, flags)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("linearPolar", cause, center=(center, "float[]"), maxRadius=(maxRadius, "double"), flags=(flags, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def logPolar(src: Array, center: Sequence[float], M: float, flags: int, dst: Array | None = None) -> Array: ...
@overload
def logPolar(src: Image, center: Sequence[float], M: float, flags: int, dst: Image | None = None) -> UMat: ...
def logPolar(src: Any, center: Sequence[float], M: float, flags: int, dst: Any = None) -> Any:
    """`warpPolar` into an image of the size of `src`, where a radius r has the column `M * log(r + 1)`."""
    if (_done := direct.log_polar(src, dst, center, M, flags)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, True)
        _status = lib.clv_log_polar(src_._handle, dst_._handle, _m.fields("center", center, 2), M, flags)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("logPolar", cause, center=(center, "float[]"), M=(M, "double"), flags=(flags, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def calcHist(images: Sequence[Array], channels: Sequence[int] | Array | None, mask: Array | None, histSize: Sequence[int] | Array | None, ranges: Sequence[float] | Array | None, hist: Array | None = None, accumulate: bool = False) -> Array: ...
@overload
def calcHist(images: Sequence[Image], channels: Sequence[int] | Array | None, mask: Image | None, histSize: Sequence[int] | Array | None, ranges: Sequence[float] | Array | None, hist: Image | None = None, accumulate: bool = False) -> UMat: ...
def calcHist(images: Any, channels: Sequence[int] | Array | None, mask: Any, histSize: Sequence[int] | Array | None, ranges: Sequence[float] | Array | None, hist: Any = None, accumulate: bool = False) -> Any:
    """Counts the pixels that `mask` selects into a CV_32F histogram of 1 to 4 dimensions. One dimension is a column.

    `images` have one size, and one depth: CV_8U, CV_16U or CV_32F. `channels` names each axis's channel, counting
    through all the images, and `histSize` its bins. `ranges` has each axis's start and end, for equal bins, or else all
    of each axis's `histSize + 1` edges; CV_8U may leave it empty for 0 to 256. A bin holds its start but not its end,
    and NaN is in none. With `accumulate`, the counts are added to a `hist` that has the right shape already.
    """
    try:
        images_ = _m.Inputs("images", images)
        channels_ = _m.array("channels", channels, "int32_t")
        mask_ = None if mask is None else _m.to_device("mask", mask)
        hist_ = _m.empty() if hist is None else _m.output("hist", hist, True)
        histSize_ = _m.array("histSize", histSize, "int32_t")
        ranges_ = _m.array("ranges", ranges, "float")
        _status = lib.clv_calc_hist(images_.handles, images_.count, channels_, len(channels_), ffi.NULL if mask_ is None else mask_._handle, hist_._handle, histSize_, len(histSize_), ranges_, len(ranges_), bool(accumulate))
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("calcHist", cause, accumulate=(accumulate, "bool")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = _m.any_on_device(images) or isinstance(mask, UMat) or isinstance(hist, UMat)
    return hist_ if hist is None and on_device else _m.deliver(hist_, hist)


@overload
def calcBackProject(images: Sequence[Array], channels: Sequence[int] | Array | None, hist: Array, ranges: Sequence[float] | Array | None, scale: float, dst: Array | None = None) -> Array: ...
@overload
def calcBackProject(images: Sequence[Image], channels: Sequence[int] | Array | None, hist: Image, ranges: Sequence[float] | Array | None, scale: float, dst: Image | None = None) -> UMat: ...
def calcBackProject(images: Any, channels: Sequence[int] | Array | None, hist: Any, ranges: Sequence[float] | Array | None, scale: float, dst: Any = None) -> Any:
    """Gives each pixel the height of its bin in the CV_32F histogram `hist`, times `scale`, or 0 if it is in no bin.

    `images`, `channels` and `ranges` are as for `calcHist`. `dst` has the images' size and depth, and one channel.
    """
    try:
        images_ = _m.Inputs("images", images)
        channels_ = _m.array("channels", channels, "int32_t")
        hist_ = hist if hist.__class__ is UMat else _m.to_device("hist", hist)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        ranges_ = _m.array("ranges", ranges, "float")
        _status = lib.clv_calc_back_project(images_.handles, images_.count, channels_, len(channels_), hist_._handle, dst_._handle, ranges_, len(ranges_), scale)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("calcBackProject", cause, scale=(scale, "double")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = _m.any_on_device(images) or isinstance(hist, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


def createCLAHE(clipLimit: float = 40.0, tileGridSize: Sequence[int] = (8, 8)) -> CLAHE:
    """Makes a `CLAHE` object with this clip limit and this number of tiles across and down."""
    try:
        result = ffi.new("clv_clahe **")
        _status = lib.clv_create_clahe(clipLimit, _m.fields("tileGridSize", tileGridSize, 2), result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("createCLAHE", cause, clipLimit=(clipLimit, "double"), tileGridSize=(tileGridSize, "int32_t[]")) from None
    if _status:
        raise _m.last_error(_status)
    return CLAHE._own(result[0])


@overload
def equalizeHist(src: Array, dst: Array | None = None) -> Array: ...
@overload
def equalizeHist(src: Image, dst: Image | None = None) -> UMat: ...
def equalizeHist(src: Any, dst: Any = None) -> Any:
    """Spreads the values of a CV_8UC1 image so that its histogram is as flat as can be. A flat image stays as it is."""
    if (_done := direct.equalize_hist(src, dst)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_equalize_hist(src_._handle, dst_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("equalizeHist", cause) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def integral(src: Array, sum: Array | None = None, sdepth: int = -1) -> Array: ...
@overload
def integral(src: Image, sum: Image | None = None, sdepth: int = -1) -> UMat: ...
def integral(src: Any, sum: Any = None, sdepth: int = -1) -> Any:
    """The integral image: `sum` at (x, y) adds up the pixels left of column x and above row y, channel by channel.

    `sum` has a row and a column more than `src`. Its depth `sdepth` is CV_32S, which wraps, CV_32F or CV_64F for CV_8U;
    CV_32F or CV_64F for CV_32F; and CV_64F for CV_16U, CV_16S and CV_64F. -1 means CV_32S for CV_8U, else CV_64F.
    """
    if (_done := direct.integral(src, sum, sdepth)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        sum_ = _m.empty() if sum is None else _m.output("sum", sum, False)
        _status = lib.clv_integral(src_._handle, sum_._handle, sdepth)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("integral", cause, sdepth=(sdepth, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(sum, UMat)
    return sum_ if sum is None and on_device else _m.deliver(sum_, sum)


@overload
def integral2(src: Array, sum: Array | None = None, sqsum: Array | None = None, sdepth: int = -1, sqdepth: int = -1) -> tuple[Array, Array]: ...
@overload
def integral2(src: Image, sum: Image | None = None, sqsum: Image | None = None, sdepth: int = -1, sqdepth: int = -1) -> tuple[UMat, UMat]: ...
def integral2(src: Any, sum: Any = None, sqsum: Any = None, sdepth: int = -1, sqdepth: int = -1) -> Any:
    """The integral image, and in `sqsum` that of the squares.

    `sqdepth` is CV_32S, CV_32F or CV_64F, and no earlier in that list than `sdepth`. -1 means CV_64F.
    """
    if (_done := direct.integral2(src, sum, sqsum, sdepth, sqdepth)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        sum_ = _m.empty() if sum is None else _m.output("sum", sum, False)
        sqsum_ = _m.empty() if sqsum is None else _m.output("sqsum", sqsum, False)
        _status = lib.clv_integral2(src_._handle, sum_._handle, sqsum_._handle, sdepth, sqdepth)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("integral2", cause, sdepth=(sdepth, "int32_t"), sqdepth=(sqdepth, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(sum, UMat) or isinstance(sqsum, UMat)
    return sum_ if sum is None and on_device else _m.deliver(sum_, sum), sqsum_ if sqsum is None and on_device else _m.deliver(sqsum_, sqsum)


@overload
def integral3(src: Array, sum: Array | None = None, sqsum: Array | None = None, tilted: Array | None = None, sdepth: int = -1, sqdepth: int = -1) -> tuple[Array, Array, Array]: ...
@overload
def integral3(src: Image, sum: Image | None = None, sqsum: Image | None = None, tilted: Image | None = None, sdepth: int = -1, sqdepth: int = -1) -> tuple[UMat, UMat, UMat]: ...
def integral3(src: Any, sum: Any = None, sqsum: Any = None, tilted: Any = None, sdepth: int = -1, sqdepth: int = -1) -> Any:
    """The integral image, that of the squares, and the one turned by 45 degrees.

    `tilted` has the depth of `sum`. At (X, Y) it adds up the pixels with `y < Y` and `abs(x - X + 1) <= Y - y - 1`.
    """
    if (_done := direct.integral3(src, sum, sqsum, tilted, sdepth, sqdepth)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        sum_ = _m.empty() if sum is None else _m.output("sum", sum, False)
        sqsum_ = _m.empty() if sqsum is None else _m.output("sqsum", sqsum, False)
        tilted_ = _m.empty() if tilted is None else _m.output("tilted", tilted, False)
        _status = lib.clv_integral3(src_._handle, sum_._handle, sqsum_._handle, tilted_._handle, sdepth, sqdepth)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("integral3", cause, sdepth=(sdepth, "int32_t"), sqdepth=(sqdepth, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(sum, UMat) or isinstance(sqsum, UMat) or isinstance(tilted, UMat)
    return sum_ if sum is None and on_device else _m.deliver(sum_, sum), sqsum_ if sqsum is None and on_device else _m.deliver(sqsum_, sqsum), tilted_ if tilted is None and on_device else _m.deliver(tilted_, tilted)


@overload
def threshold(src: Array, thresh: float, maxval: float, type: int, dst: Array | None = None) -> tuple[float, Array]: ...
@overload
def threshold(src: Image, thresh: float, maxval: float, type: int, dst: Image | None = None) -> tuple[float, UMat]: ...
def threshold(src: Any, thresh: float, maxval: float, type: int, dst: Any = None) -> Any:
    """Compares each element with the level `thresh`, and returns the level used: for integers, `thresh` rounded down.

    Takes CV_8U, CV_16U, CV_16S, CV_32F and CV_64F, with any number of channels. `THRESH_OTSU` finds the level for a
    CV_8UC1 or CV_16UC1 image, and `THRESH_TRIANGLE` for a CV_8UC1 one; the call then waits in order to return it.
    """
    if not _m.thread.is_recording and (_done := direct.threshold(src, dst, thresh, maxval, type)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        result = ffi.new("double *")
        _status = lib.clv_threshold(src_._handle, dst_._handle, thresh, maxval, type, result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("threshold", cause, thresh=(thresh, "double"), maxval=(maxval, "double"), type=(type, "int32_t")) from None
    if _status:
        return _m.postponed(_status, "threshold", src=src, thresh=thresh, maxval=maxval, type=type, dst=dst)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return result[0], dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def thresholdWithMask(src: Array, dst: Array, mask: Array | None, thresh: float, maxval: float, type: int) -> tuple[float, Array]: ...
@overload
def thresholdWithMask(src: Image, dst: Image, mask: Image | None, thresh: float, maxval: float, type: int) -> tuple[float, UMat]: ...
def thresholdWithMask(src: Any, dst: Any, mask: Any, thresh: float, maxval: float, type: int) -> Any:
    """As `threshold`, for the pixels that `mask` selects. They alone decide a level that is found, and are written."""
    if not _m.thread.is_recording and (_done := direct.threshold_with_mask(src, dst, mask, thresh, maxval, type)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, True)
        mask_ = None if mask is None else _m.to_device("mask", mask)
        result = ffi.new("double *")
        _status = lib.clv_threshold_with_mask(src_._handle, dst_._handle, ffi.NULL if mask_ is None else mask_._handle, thresh, maxval, type, result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("thresholdWithMask", cause, thresh=(thresh, "double"), maxval=(maxval, "double"), type=(type, "int32_t")) from None
    if _status:
        return _m.postponed(_status, "thresholdWithMask", src=src, dst=dst, mask=mask, thresh=thresh, maxval=maxval, type=type)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat) or isinstance(mask, UMat)
    return result[0], dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def thresholdOnDevice(src: Array, thresh: float, maxval: float, type: int, level: Array | None = None, dst: Array | None = None, mask: Array | None = None) -> tuple[Array, Array]: ...
@overload
def thresholdOnDevice(src: Image, thresh: float, maxval: float, type: int, level: Image | None = None, dst: Image | None = None, mask: Image | None = None) -> tuple[UMat, UMat]: ...
def thresholdOnDevice(src: Any, thresh: float, maxval: float, type: int, level: Any = None, dst: Any = None, mask: Any = None) -> Any:
    """As `thresholdWithMask`, without waiting: the level used is left in `level`, as one CV_64F value."""
    if (_done := direct.threshold_on_device(src, level, dst, thresh, maxval, type, mask)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        level_ = _m.empty() if level is None else _m.output("level", level, mask is not None)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, mask is not None)
        mask_ = None if mask is None else _m.to_device("mask", mask)
        _status = lib.clv_threshold_on_device(src_._handle, level_._handle, dst_._handle, thresh, maxval, type, ffi.NULL if mask_ is None else mask_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("thresholdOnDevice", cause, thresh=(thresh, "double"), maxval=(maxval, "double"), type=(type, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(level, UMat) or isinstance(dst, UMat) or isinstance(mask, UMat)
    return level_ if level is None and on_device else _m.deliver(level_, level), dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def split(m: Array, mv: Sequence[Array] | None = None) -> tuple[Array, ...]: ...
@overload
def split(m: Image, mv: Sequence[Image] | None = None) -> tuple[UMat, ...]: ...
def split(m: Any, mv: Any = None) -> Any:
    """Splits a matrix of any type into one matrix for each channel. An empty matrix gives none."""
    try:
        m_ = m if m.__class__ is UMat else _m.to_device("m", m)
        mv_ = _m.Outputs("mv", mv)
        _status = lib.clv_split(m_._handle, mv_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("split", cause) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(m, UMat) or _m.any_on_device(mv)
    return mv_.deliver(on_device)


@overload
def merge(mv: Sequence[Array], dst: Array | None = None) -> Array: ...
@overload
def merge(mv: Sequence[Image], dst: Image | None = None) -> UMat: ...
def merge(mv: Any, dst: Any = None) -> Any:
    """Joins the channels of matrices of one size and depth, in order. There may be up to 512 in all."""
    try:
        mv_ = _m.Inputs("mv", mv)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_merge(mv_.handles, mv_.count, dst_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("merge", cause) from None
    if _status:
        raise _m.last_error(_status)
    on_device = _m.any_on_device(mv) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def mixChannels(src: Sequence[Array], dst: Sequence[Array] | None, fromTo: Sequence[int] | Array | None) -> tuple[Array, ...]: ...
@overload
def mixChannels(src: Sequence[Image], dst: Sequence[Image] | None, fromTo: Sequence[int] | Array | None) -> tuple[UMat, ...]: ...
def mixChannels(src: Any, dst: Any, fromTo: Sequence[int] | Array | None) -> Any:
    """Copies channels between matrices of one size and depth. Those of `dst` must be allocated, and keep the channels
    that no pair names.

    `fromTo` holds pairs: a channel of `src`, or a negative number for zeros, then a channel of `dst`. Channels are
    counted on through each list. Every pair reads `src` as it was before the call, so `dst` may be `src`.
    """
    try:
        src_ = _m.Inputs("src", src)
        dst_ = _m.Outputs("dst", dst)
        fromTo_ = _m.array("fromTo", fromTo, "int32_t")
        _status = lib.clv_mix_channels(src_.handles, src_.count, dst_._handle, fromTo_, len(fromTo_))
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("mixChannels", cause) from None
    if _status:
        raise _m.last_error(_status)
    on_device = _m.any_on_device(src) or _m.any_on_device(dst)
    return dst_.deliver(on_device)


@overload
def extractChannel(src: Array, coi: int, dst: Array | None = None) -> Array: ...
@overload
def extractChannel(src: Image, coi: int, dst: Image | None = None) -> UMat: ...
def extractChannel(src: Any, coi: int, dst: Any = None) -> Any:
    """Copies channel `coi`, counted from 0, out of a matrix of any type."""
    if (_done := direct.extract_channel(src, dst, coi)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_extract_channel(src_._handle, dst_._handle, coi)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("extractChannel", cause, coi=(coi, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def insertChannel(src: Array, dst: Array, coi: int) -> Array: ...
@overload
def insertChannel(src: Image, dst: Image, coi: int) -> UMat: ...
def insertChannel(src: Any, dst: Any, coi: int) -> Any:
    """Copies a one-channel matrix into channel `coi` of `dst`, which has its size and depth."""
    if (_done := direct.insert_channel(src, dst, coi)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, True)
        _status = lib.clv_insert_channel(src_._handle, dst_._handle, coi)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("insertChannel", cause, coi=(coi, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def hconcat(src: Sequence[Array], dst: Array | None = None) -> Array: ...
@overload
def hconcat(src: Sequence[Image], dst: Image | None = None) -> UMat: ...
def hconcat(src: Any, dst: Any = None) -> Any:
    """Puts 2-D matrices of one type and height side by side. An empty list gives an empty matrix."""
    try:
        src_ = _m.Inputs("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_hconcat(src_.handles, src_.count, dst_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("hconcat", cause) from None
    if _status:
        raise _m.last_error(_status)
    on_device = _m.any_on_device(src) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def vconcat(src: Sequence[Array], dst: Array | None = None) -> Array: ...
@overload
def vconcat(src: Sequence[Image], dst: Image | None = None) -> UMat: ...
def vconcat(src: Any, dst: Any = None) -> Any:
    """Stacks 2-D matrices of one type and width. An empty list gives an empty matrix."""
    try:
        src_ = _m.Inputs("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_vconcat(src_.handles, src_.count, dst_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("vconcat", cause) from None
    if _status:
        raise _m.last_error(_status)
    on_device = _m.any_on_device(src) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def copyMakeBorder(src: Array, top: int, bottom: int, left: int, right: int, borderType: int, dst: Array | None = None, value: _m.Scalar = (0, 0, 0, 0)) -> Array: ...
@overload
def copyMakeBorder(src: Image, top: int, bottom: int, left: int, right: int, borderType: int, dst: Image | None = None, value: _m.Scalar = (0, 0, 0, 0)) -> UMat: ...
def copyMakeBorder(src: Any, top: int, bottom: int, left: int, right: int, borderType: int, dst: Any = None, value: _m.Scalar = (0, 0, 0, 0)) -> Any:
    """Copies a 2-D matrix of any type with a border around it. `value` fills a `BORDER_CONSTANT`.

    Unless `borderType` has `BORDER_ISOLATED`, a view takes as much of its border as it can from its parent.
    """
    if (_done := direct.copy_make_border(src, dst, top, bottom, left, right, borderType, value)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_copy_make_border(src_._handle, dst_._handle, top, bottom, left, right, borderType, _m.scalar("value", value, False))
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("copyMakeBorder", cause, top=(top, "int32_t"), bottom=(bottom, "int32_t"), left=(left, "int32_t"), right=(right, "int32_t"), borderType=(borderType, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def repeat(src: Array, ny: int, nx: int, dst: Array | None = None) -> Array: ...
@overload
def repeat(src: Image, ny: int, nx: int, dst: Image | None = None) -> UMat: ...
def repeat(src: Any, ny: int, nx: int, dst: Any = None) -> Any:
    """Tiles a 2-D matrix of any type `ny` times downward and `nx` times across."""
    if (_done := direct.repeat(src, ny, nx, dst)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_repeat(src_._handle, ny, nx, dst_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("repeat", cause, ny=(ny, "int32_t"), nx=(nx, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def copyTo(src: Array, mask: Array | None = None, dst: Array | None = None) -> Array: ...
@overload
def copyTo(src: Image, mask: Image | None = None, dst: Image | None = None) -> UMat: ...
def copyTo(src: Any, mask: Any = None, dst: Any = None) -> Any:
    """Copies a matrix of any type, or only its pixels where `mask` is not 0.

    The mask is 8-bit, with one channel or as many as `src`. A newly allocated `dst` is 0 where it selects nothing.
    """
    if (_done := direct.copy_to(src, dst, mask)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, mask is not None)
        mask_ = None if mask is None else _m.to_device("mask", mask)
        _status = lib.clv_copy_to(src_._handle, dst_._handle, ffi.NULL if mask_ is None else mask_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("copyTo", cause) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat) or isinstance(mask, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def flip(src: Array, flipCode: int, dst: Array | None = None) -> Array: ...
@overload
def flip(src: Image, flipCode: int, dst: Image | None = None) -> UMat: ...
def flip(src: Any, flipCode: int, dst: Any = None) -> Any:
    """Mirrors a 2-D matrix of any type: top to bottom if `flipCode` is 0, left to right if it is positive, else both."""
    if (_done := direct.flip(src, dst, flipCode)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_flip(src_._handle, dst_._handle, flipCode)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("flip", cause, flipCode=(flipCode, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def transpose(src: Array, dst: Array | None = None) -> Array: ...
@overload
def transpose(src: Image, dst: Image | None = None) -> UMat: ...
def transpose(src: Any, dst: Any = None) -> Any:
    """Swaps the rows and the columns of a 2-D matrix of any type. `dst` may be `src`."""
    if (_done := direct.transpose(src, dst)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_transpose(src_._handle, dst_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("transpose", cause) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def rotate(src: Array, rotateCode: int, dst: Array | None = None) -> Array: ...
@overload
def rotate(src: Image, rotateCode: int, dst: Image | None = None) -> UMat: ...
def rotate(src: Any, rotateCode: int, dst: Any = None) -> Any:
    """Turns a 2-D matrix of any type by a quarter or a half of a circle."""
    if (_done := direct.rotate(src, dst, rotateCode)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_rotate(src_._handle, dst_._handle, rotateCode)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("rotate", cause, rotateCode=(rotateCode, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def setIdentity(mtx: Array, s: _m.Scalar = (1, 0, 0, 0)) -> Array: ...
@overload
def setIdentity(mtx: Image, s: _m.Scalar = (1, 0, 0, 0)) -> UMat: ...
def setIdentity(mtx: Any, s: _m.Scalar = (1, 0, 0, 0)) -> Any:
    """Sets the main diagonal of a 2-D matrix to `s`, and the rest to 0. Takes every depth, and up to 4 channels."""
    try:
        mtx_ = _m.empty() if mtx is None else _m.output("mtx", mtx, True)
        _status = lib.clv_set_identity(mtx_._handle, _m.scalar("s", s, False))
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("setIdentity", cause) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(mtx, UMat)
    return mtx_ if mtx is None and on_device else _m.deliver(mtx_, mtx)


@overload
def setTo(dst: Array, value: _m.Scalar, mask: Array | None = None) -> Array: ...
@overload
def setTo(dst: Image, value: _m.Scalar, mask: Image | None = None) -> UMat: ...
def setTo(dst: Any, value: _m.Scalar, mask: Any = None) -> Any:
    """Fills a matrix of any type with `value`, saturated to its depth, or only its pixels where `mask` is not 0.

    The mask is 8-bit, with one channel or as many as `dst`.
    """
    try:
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, True)
        mask_ = None if mask is None else _m.to_device("mask", mask)
        _status = lib.clv_set_to(dst_._handle, _m.scalar("value", value, True), ffi.NULL if mask_ is None else mask_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("setTo", cause) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(dst, UMat) or isinstance(mask, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def batchDistance(src1: Array, src2: Array, dtype: int, dist: Array | None = None, nidx: Array | None = None, normType: int = NORM_L2, K: int = 0, mask: Array | None = None, update: int = 0, crosscheck: bool = False) -> tuple[Array, Array]: ...
@overload
def batchDistance(src1: Image, src2: Image, dtype: int, dist: Image | None = None, nidx: Image | None = None, normType: int = NORM_L2, K: int = 0, mask: Image | None = None, update: int = 0, crosscheck: bool = False) -> tuple[UMat, UMat]: ...
def batchDistance(src1: Any, src2: Any, dtype: int, dist: Any = None, nidx: Any = None, normType: int = NORM_L2, K: int = 0, mask: Any = None, update: int = 0, crosscheck: bool = False) -> Any:
    """Measures the distances from each row of `src1` to the rows of `src2`, and leaves them on the device.

    The inputs and `mask` are as for `BFMatcher`. `dtype` is the depth of `dist`: CV_32S for the Hamming norms, else
    CV_32F, or if asked CV_32S for NORM_L1 and NORM_L2SQR of bytes. If `K` is 0, `dist` has every distance and `nidx` is
    empty. Otherwise a row of `dist` has the `K` least, and that of `nidx` their rows in `src2`. Where there is no match
    they hold the greatest value of the type and -1. `crosscheck`, with `K` 1, keeps only mutual matches. `update` is 0.
    """
    if (_done := direct.batch_distance(src1, src2, dist, dtype, nidx, normType, K, mask, update, crosscheck)) is not None:
        return _done
    try:
        src1_ = src1 if src1.__class__ is UMat else _m.to_device("src1", src1)
        src2_ = src2 if src2.__class__ is UMat else _m.to_device("src2", src2)
        dist_ = _m.empty() if dist is None else _m.output("dist", dist, mask is not None)
        nidx_ = _m.empty() if nidx is None else _m.output("nidx", nidx, mask is not None)
        mask_ = None if mask is None else _m.to_device("mask", mask)
        _status = lib.clv_batch_distance(src1_._handle, src2_._handle, dist_._handle, dtype, nidx_._handle, normType, K, ffi.NULL if mask_ is None else mask_._handle, update, bool(crosscheck))
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("batchDistance", cause, dtype=(dtype, "int32_t"), normType=(normType, "int32_t"), K=(K, "int32_t"), update=(update, "int32_t"), crosscheck=(crosscheck, "bool")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src1, UMat) or isinstance(src2, UMat) or isinstance(dist, UMat) or isinstance(nidx, UMat) or isinstance(mask, UMat)
    return dist_ if dist is None and on_device else _m.deliver(dist_, dist), nidx_ if nidx is None and on_device else _m.deliver(nidx_, nidx)


def BFMatcher_create(normType: int = NORM_L2, crossCheck: bool = False) -> BFMatcher:
    """Makes a `BFMatcher`, as its constructor does."""
    try:
        result = ffi.new("clv_bf_matcher **")
        _status = lib.clv_bf_matcher_create(normType, bool(crossCheck), result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("BFMatcher_create", cause, normType=(normType, "int32_t"), crossCheck=(crossCheck, "bool")) from None
    if _status:
        raise _m.last_error(_status)
    return BFMatcher._own(result[0])


@overload
def erode(src: Array, kernel: _m.Coefficients, dst: Array | None = None, anchor: Sequence[int] = (-1, -1), iterations: int = 1, borderType: int = BORDER_CONSTANT, borderValue: _m.Scalar = (1.7976931348623157e308, 1.7976931348623157e308, 1.7976931348623157e308, 1.7976931348623157e308)) -> Array: ...
@overload
def erode(src: Image, kernel: _m.Coefficients, dst: Image | None = None, anchor: Sequence[int] = (-1, -1), iterations: int = 1, borderType: int = BORDER_CONSTANT, borderValue: _m.Scalar = (1.7976931348623157e308, 1.7976931348623157e308, 1.7976931348623157e308, 1.7976931348623157e308)) -> UMat: ...
def erode(src: Any, kernel: _m.Coefficients, dst: Any = None, anchor: Sequence[int] = (-1, -1), iterations: int = 1, borderType: int = BORDER_CONSTANT, borderValue: _m.Scalar = (1.7976931348623157e308, 1.7976931348623157e308, 1.7976931348623157e308, 1.7976931348623157e308)) -> Any:
    """Replaces each element with the least of those under the structuring element `kernel`, `iterations` times.

    Takes CV_8U, CV_16U, CV_16S, CV_32F and CV_64F, with any number of channels. The places of `kernel` that are not 0
    count, and an empty one is a 3x3 square. A full rectangle takes about the same time at any size and for any
    `iterations`, which is at most 32767. The default `borderValue` never wins. The border cannot be `BORDER_WRAP`.
    """
    if (_done := direct.erode(src, dst, kernel, anchor, iterations, borderType, borderValue)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        kernel_ = _m.host_mat("kernel", kernel)
        _status = lib.clv_erode(src_._handle, dst_._handle, kernel_[0], _m.fields("anchor", anchor, 2), iterations, borderType, _m.scalar("borderValue", borderValue, False))
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("erode", cause, anchor=(anchor, "int32_t[]"), iterations=(iterations, "int32_t"), borderType=(borderType, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def dilate(src: Array, kernel: _m.Coefficients, dst: Array | None = None, anchor: Sequence[int] = (-1, -1), iterations: int = 1, borderType: int = BORDER_CONSTANT, borderValue: _m.Scalar = (1.7976931348623157e308, 1.7976931348623157e308, 1.7976931348623157e308, 1.7976931348623157e308)) -> Array: ...
@overload
def dilate(src: Image, kernel: _m.Coefficients, dst: Image | None = None, anchor: Sequence[int] = (-1, -1), iterations: int = 1, borderType: int = BORDER_CONSTANT, borderValue: _m.Scalar = (1.7976931348623157e308, 1.7976931348623157e308, 1.7976931348623157e308, 1.7976931348623157e308)) -> UMat: ...
def dilate(src: Any, kernel: _m.Coefficients, dst: Any = None, anchor: Sequence[int] = (-1, -1), iterations: int = 1, borderType: int = BORDER_CONSTANT, borderValue: _m.Scalar = (1.7976931348623157e308, 1.7976931348623157e308, 1.7976931348623157e308, 1.7976931348623157e308)) -> Any:
    """Replaces each element with the greatest of those under the structuring element `kernel`. The rest is as for `erode`."""
    if (_done := direct.dilate(src, dst, kernel, anchor, iterations, borderType, borderValue)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        kernel_ = _m.host_mat("kernel", kernel)
        _status = lib.clv_dilate(src_._handle, dst_._handle, kernel_[0], _m.fields("anchor", anchor, 2), iterations, borderType, _m.scalar("borderValue", borderValue, False))
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("dilate", cause, anchor=(anchor, "int32_t[]"), iterations=(iterations, "int32_t"), borderType=(borderType, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


def morphologyDefaultBorderValue() -> tuple[float, ...]:
    """Returns the `borderValue` that stands for a border that never wins, in erosion and dilation alike."""
    try:
        result = ffi.new("clv_scalar *")
        _status = lib.clv_morphology_default_border_value(result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("morphologyDefaultBorderValue", cause) from None
    if _status:
        raise _m.last_error(_status)
    return (*result[0].val,)


@overload
def morphologyEx(src: Array, op: int, kernel: _m.Coefficients, dst: Array | None = None, anchor: Sequence[int] = (-1, -1), iterations: int = 1, borderType: int = BORDER_CONSTANT, borderValue: _m.Scalar = (1.7976931348623157e308, 1.7976931348623157e308, 1.7976931348623157e308, 1.7976931348623157e308)) -> Array: ...
@overload
def morphologyEx(src: Image, op: int, kernel: _m.Coefficients, dst: Image | None = None, anchor: Sequence[int] = (-1, -1), iterations: int = 1, borderType: int = BORDER_CONSTANT, borderValue: _m.Scalar = (1.7976931348623157e308, 1.7976931348623157e308, 1.7976931348623157e308, 1.7976931348623157e308)) -> UMat: ...
def morphologyEx(src: Any, op: int, kernel: _m.Coefficients, dst: Any = None, anchor: Sequence[int] = (-1, -1), iterations: int = 1, borderType: int = BORDER_CONSTANT, borderValue: _m.Scalar = (1.7976931348623157e308, 1.7976931348623157e308, 1.7976931348623157e308, 1.7976931348623157e308)) -> Any:
    """Applies an operation made of erosions and dilations, each repeated `iterations` times. The rest is as for `erode`.

    On a view, only a pass that reads `src` itself reads its parent.
    """
    if (_done := direct.morphology_ex(src, dst, op, kernel, anchor, iterations, borderType, borderValue)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        kernel_ = _m.host_mat("kernel", kernel)
        _status = lib.clv_morphology_ex(src_._handle, dst_._handle, op, kernel_[0], _m.fields("anchor", anchor, 2), iterations, borderType, _m.scalar("borderValue", borderValue, False))
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("morphologyEx", cause, op=(op, "int32_t"), anchor=(anchor, "int32_t[]"), iterations=(iterations, "int32_t"), borderType=(borderType, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


def getStructuringElement(shape: int, ksize: Sequence[int], anchor: Sequence[int] = (-1, -1)) -> Array:
    """Returns a CV_8UC1 structuring element of ones and zeros, on the host. It has at most 2^26 places."""
    try:
        result = ffi.new("clv_host_mat *")
        _status = lib.clv_get_structuring_element(shape, _m.fields("ksize", ksize, 2), _m.fields("anchor", anchor, 2), result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("getStructuringElement", cause, shape=(shape, "int32_t"), ksize=(ksize, "int32_t[]"), anchor=(anchor, "int32_t[]")) from None
    if _status:
        raise _m.last_error(_status)
    return _m.take_coefficients(result)


def _fast_nl_means_denoising(src: Any, dst: Any = None, h: float = 3.0, templateWindowSize: int = 7, searchWindowSize: int = 21) -> Any:
    if (_done := direct.fast_nl_means_denoising(src, dst, h, templateWindowSize, searchWindowSize)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_fast_nl_means_denoising(src_._handle, dst_._handle, h, templateWindowSize, searchWindowSize)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("fastNlMeansDenoising", cause, h=(h, "float"), templateWindowSize=(templateWindowSize, "int32_t"), searchWindowSize=(searchWindowSize, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


def _fast_nl_means_denoising_by_channel(src: Any, h: Sequence[float] | Array | None, dst: Any = None, templateWindowSize: int = 7, searchWindowSize: int = 21, normType: int = NORM_L2) -> Any:
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        h_ = _m.array("h", h, "float")
        _status = lib.clv_fast_nl_means_denoising_by_channel(src_._handle, dst_._handle, h_, len(h_), templateWindowSize, searchWindowSize, normType)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("fastNlMeansDenoising", cause, templateWindowSize=(templateWindowSize, "int32_t"), searchWindowSize=(searchWindowSize, "int32_t"), normType=(normType, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def fastNlMeansDenoising(src: Array, dst: Array | None = None, h: float = 3.0, templateWindowSize: int = 7, searchWindowSize: int = 21) -> Array: ...
@overload
def fastNlMeansDenoising(src: Image, dst: Image | None = None, h: float = 3.0, templateWindowSize: int = 7, searchWindowSize: int = 21) -> UMat: ...
@overload
def fastNlMeansDenoising(src: Array, h: Sequence[float] | Array | None, dst: Array | None = None, templateWindowSize: int = 7, searchWindowSize: int = 21, normType: int = NORM_L2) -> Array: ...
@overload
def fastNlMeansDenoising(src: Image, h: Sequence[float] | Array | None, dst: Image | None = None, templateWindowSize: int = 7, searchWindowSize: int = 21, normType: int = NORM_L2) -> UMat: ...
def fastNlMeansDenoising(*args: Any, **kwargs: Any) -> Any:
    """Removes noise by non-local means: each pixel becomes the mean of those in its search window, weighted by how alike
    the patches round them are.

    Takes CV_8U with 1 to 4 channels. A greater `h` removes more noise and more detail. An even window size counts as
    the next odd one. `searchWindowSize` is at most 255. `templateWindowSize` hardly affects the time, and is at most
    181, 127, 103 or 89 for 1, 2, 3 or 4 channels. A view reads its parent's pixels.

    The same with a list of strengths, one or one for each channel, and `NORM_L2` or `NORM_L1` between the patches.

    `NORM_L1` also takes CV_16U, and on CV_8U a `templateWindowSize` up to 255.
    """
    if _m.has_list(args, 1, kwargs, 'h'):
        return _fast_nl_means_denoising_by_channel(*args, **kwargs)
    return _fast_nl_means_denoising(*args, **kwargs)


@overload
def fastNlMeansDenoisingColored(src: Array, dst: Array | None = None, h: float = 3.0, hColor: float = 3.0, templateWindowSize: int = 7, searchWindowSize: int = 21) -> Array: ...
@overload
def fastNlMeansDenoisingColored(src: Image, dst: Image | None = None, h: float = 3.0, hColor: float = 3.0, templateWindowSize: int = 7, searchWindowSize: int = 21) -> UMat: ...
def fastNlMeansDenoisingColored(src: Any, dst: Any = None, h: float = 3.0, hColor: float = 3.0, templateWindowSize: int = 7, searchWindowSize: int = 21) -> Any:
    """Removes noise from a colour image by non-local means in Lab, with `h` for lightness and `hColor` for colour.

    Takes CV_8UC3, and CV_8UC4, whose fourth channel becomes 255. `templateWindowSize` is at most 127, and
    `searchWindowSize` 255.
    """
    if (_done := direct.fast_nl_means_denoising_colored(src, dst, h, hColor, templateWindowSize, searchWindowSize)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_fast_nl_means_denoising_colored(src_._handle, dst_._handle, h, hColor, templateWindowSize, searchWindowSize)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("fastNlMeansDenoisingColored", cause, h=(h, "float"), hColor=(hColor, "float"), templateWindowSize=(templateWindowSize, "int32_t"), searchWindowSize=(searchWindowSize, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def pyrDown(src: Array, dst: Array | None = None, dstsize: Sequence[int] = (0, 0), borderType: int = BORDER_DEFAULT) -> Array: ...
@overload
def pyrDown(src: Image, dst: Image | None = None, dstsize: Sequence[int] = (0, 0), borderType: int = BORDER_DEFAULT) -> UMat: ...
def pyrDown(src: Any, dst: Any = None, dstsize: Sequence[int] = (0, 0), borderType: int = BORDER_DEFAULT) -> Any:
    """Blurs an image with the taps 1 4 6 4 1 and keeps its even rows and columns.

    Takes CV_8U, CV_16U, CV_16S, CV_32F and CV_64F, with any number of channels. `dstsize` is half the size, rounded up,
    unless it is given; twice each side must be within 2 of the image's. The border cannot be `BORDER_CONSTANT`, and a
    view does not read its parent.
    """
    if (_done := direct.pyr_down(src, dst, dstsize, borderType)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_pyr_down(src_._handle, dst_._handle, _m.fields("dstsize", dstsize, 2), borderType)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("pyrDown", cause, dstsize=(dstsize, "int32_t[]"), borderType=(borderType, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def buildPyramid(src: Array, maxlevel: int, dst: Sequence[Array] | None = None, borderType: int = BORDER_DEFAULT) -> tuple[Array, ...]: ...
@overload
def buildPyramid(src: Image, maxlevel: int, dst: Sequence[Image] | None = None, borderType: int = BORDER_DEFAULT) -> tuple[UMat, ...]: ...
def buildPyramid(src: Any, maxlevel: int, dst: Any = None, borderType: int = BORDER_DEFAULT) -> Any:
    """Makes the levels 0 to `maxlevel` of a pyramid, each `pyrDown` of the one before. Level 0 shares the pixels of `src`.

    `maxlevel` is at most 255.
    """
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.Outputs("dst", dst)
        _status = lib.clv_build_pyramid(src_._handle, dst_._handle, maxlevel, borderType)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("buildPyramid", cause, maxlevel=(maxlevel, "int32_t"), borderType=(borderType, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or _m.any_on_device(dst)
    return dst_.deliver(on_device)


@overload
def pyrUp(src: Array, dst: Array | None = None, dstsize: Sequence[int] = (0, 0), borderType: int = BORDER_DEFAULT) -> Array: ...
@overload
def pyrUp(src: Image, dst: Image | None = None, dstsize: Sequence[int] = (0, 0), borderType: int = BORDER_DEFAULT) -> UMat: ...
def pyrUp(src: Any, dst: Any = None, dstsize: Sequence[int] = (0, 0), borderType: int = BORDER_DEFAULT) -> Any:
    """Doubles the size of an image: its pixels go to the even places, and the taps 1 4 6 4 1 spread them.

    Takes CV_8U, CV_16U, CV_16S, CV_32F and CV_64F, with any number of channels. Each side of `dstsize`, if given, is
    within 1 of twice the image's. The border must be `BORDER_DEFAULT`, and a view does not read its parent.
    """
    if (_done := direct.pyr_up(src, dst, dstsize, borderType)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_pyr_up(src_._handle, dst_._handle, _m.fields("dstsize", dstsize, 2), borderType)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("pyrUp", cause, dstsize=(dstsize, "int32_t[]"), borderType=(borderType, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def dft(src: Array, dst: Array | None = None, flags: int = 0, nonzeroRows: int = 0) -> Array: ...
@overload
def dft(src: Image, dst: Image | None = None, flags: int = 0, nonzeroRows: int = 0) -> UMat: ...
def dft(src: Any, dst: Any = None, flags: int = 0, nonzeroRows: int = 0) -> Any:
    """The discrete Fourier transform of a CV_32F or CV_64F image, row or column: real with 1 channel, or complex with 2.

    Every size up to 2^27 a side takes O(n log n) time. Those with no prime factor above 13 are a few times faster than
    the rest; `getOptimalDFTSize` gives one. Neither direction scales without `DFT_SCALE`.

    The spectrum of real data is packed into one channel, unless `DFT_COMPLEX_OUTPUT` is set. A row is then Re 0, Re 1,
    Im 1, Re 2, Im 2 and so on. In 2-D, the first column is packed likewise downward, as is the last if the width is
    even. An inverse transform takes one channel as such a spectrum.

    A positive `nonzeroRows` saves time: later rows of `src` count as 0. In an inverse transform with a real result, it
    is the later rows of `dst` that are 0.
    """
    if (_done := direct.dft(src, dst, flags, nonzeroRows)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_dft(src_._handle, dst_._handle, flags, nonzeroRows)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("dft", cause, flags=(flags, "int32_t"), nonzeroRows=(nonzeroRows, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def idft(src: Array, dst: Array | None = None, flags: int = 0, nonzeroRows: int = 0) -> Array: ...
@overload
def idft(src: Image, dst: Image | None = None, flags: int = 0, nonzeroRows: int = 0) -> UMat: ...
def idft(src: Any, dst: Any = None, flags: int = 0, nonzeroRows: int = 0) -> Any:
    """The inverse discrete Fourier transform: `dft` with `DFT_INVERSE`."""
    if (_done := direct.idft(src, dst, flags, nonzeroRows)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_idft(src_._handle, dst_._handle, flags, nonzeroRows)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("idft", cause, flags=(flags, "int32_t"), nonzeroRows=(nonzeroRows, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


def getOptimalDFTSize(vecsize: int) -> int:
    """The next product of 2s, 3s and 5s from `vecsize` on, as OpenCV lists them: a length that `dft` transforms fast.

    The result is -1 if `vecsize` is negative, or 2125764000 or more.
    """
    try:
        result = ffi.new("int32_t *")
        _status = lib.clv_get_optimal_dft_size(vecsize, result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("getOptimalDFTSize", cause, vecsize=(vecsize, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    return result[0]


@overload
def matchTemplate(image: Array, templ: Array, method: int, result: Array | None = None, mask: Array | None = None) -> Array: ...
@overload
def matchTemplate(image: Image, templ: Image, method: int, result: Image | None = None, mask: Image | None = None) -> UMat: ...
def matchTemplate(image: Any, templ: Any, method: int, result: Any = None, mask: Any = None) -> Any:
    """Compares `templ` with each window of its size in `image`. `result` is CV_32FC1, with a score for each place of the
    window's top-left corner.

    Both are CV_8U or CV_32F, of one type, with 1 to 4 channels, whose sums add. If `templ` is the larger on both axes
    and there is no mask, the two change roles. A template has at most 2^30 pixels, and 2^24 a side.

    `mask` has the size of `templ`, and 1 channel or as many. If CV_8U, it selects pixels; if CV_32F, it weights them.

    Where a normed method would divide by 0, the score is 0, or 1 for `TM_SQDIFF_NORMED`, and a flat template gives
    `TM_CCOEFF_NORMED` 1 everywhere. That holds with a mask too, where OpenCV gives NaN or infinity.

    All but small templates are correlated by Fourier transforms, so the time hardly depends on their size. A pixel that
    is not finite then spoils a wide area. Normed scores are within 0.001 where a window's deviation is over 1/1000 of
    the pixels near it; with a mask, on a device without doubles, over 1/30.
    """
    if (_done := direct.match_template(image, templ, result, method, mask)) is not None:
        return _done
    try:
        image_ = image if image.__class__ is UMat else _m.to_device("image", image)
        templ_ = templ if templ.__class__ is UMat else _m.to_device("templ", templ)
        result_ = _m.empty() if result is None else _m.output("result", result, mask is not None)
        mask_ = None if mask is None else _m.to_device("mask", mask)
        _status = lib.clv_match_template(image_._handle, templ_._handle, result_._handle, method, ffi.NULL if mask_ is None else mask_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("matchTemplate", cause, method=(method, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(image, UMat) or isinstance(templ, UMat) or isinstance(result, UMat) or isinstance(mask, UMat)
    return result_ if result is None and on_device else _m.deliver(result_, result)


@overload
def mulSpectrums(a: Array, b: Array, flags: int, c: Array | None = None, conjB: bool = False) -> Array: ...
@overload
def mulSpectrums(a: Image, b: Image, flags: int, c: Image | None = None, conjB: bool = False) -> UMat: ...
def mulSpectrums(a: Any, b: Any, flags: int, c: Any = None, conjB: bool = False) -> Any:
    """Multiplies two spectra of one size and type, frequency by frequency, as `dft` gives them: complex or packed.

    `flags` holds `DFT_ROWS` if each row is a spectrum of its own. `conjB` conjugates `b` first, which turns the
    convolution that the product stands for into a correlation.
    """
    if (_done := direct.mul_spectrums(a, b, c, flags, conjB)) is not None:
        return _done
    try:
        a_ = a if a.__class__ is UMat else _m.to_device("a", a)
        b_ = b if b.__class__ is UMat else _m.to_device("b", b)
        c_ = _m.empty() if c is None else _m.output("c", c, False)
        _status = lib.clv_mul_spectrums(a_._handle, b_._handle, c_._handle, flags, bool(conjB))
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("mulSpectrums", cause, flags=(flags, "int32_t"), conjB=(conjB, "bool")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(a, UMat) or isinstance(b, UMat) or isinstance(c, UMat)
    return c_ if c is None and on_device else _m.deliver(c_, c)


def phaseCorrelate(src1: Image, src2: Image, window: Image | None = None) -> tuple[tuple[float, ...], float]:
    """The shift from `src1` to `src2`, to a fraction of a pixel, from the phases of their spectra.

    The images are CV_32FC1 or CV_64FC1, of one size and type, and at most 2^24 a side. Both are first multiplied by
    `window`, if there is one, such as `createHanningWindow` gives; unlike OpenCV, this never changes the images
    themselves. `response` is the strength of the peak: near 1 for a pure shift, and near 0 for unrelated images.
    The call waits for the 25 values round the peak, and takes their centroid on the host.
    """
    if not _m.thread.is_recording and (_done := direct.phase_correlate(src1, src2, window)) is not None:
        return _done
    try:
        src1_ = src1 if src1.__class__ is UMat else _m.to_device("src1", src1)
        src2_ = src2 if src2.__class__ is UMat else _m.to_device("src2", src2)
        window_ = None if window is None else _m.to_device("window", window)
        response_ = ffi.new("double *")
        result = ffi.new("clv_point2d *")
        _status = lib.clv_phase_correlate(src1_._handle, src2_._handle, ffi.NULL if window_ is None else window_._handle, response_, result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("phaseCorrelate", cause) from None
    if _status:
        return _m.postponed(_status, "phaseCorrelate", src1=src1, src2=src2, window=window)
    return (result[0].x, result[0].y,), response_[0]


@overload
def createHanningWindow(winSize: Sequence[int], type: int, dst: Array | None = None) -> Array: ...
@overload
def createHanningWindow(winSize: Sequence[int], type: int, dst: Image | None = None) -> UMat: ...
def createHanningWindow(winSize: Sequence[int], type: int, dst: Any = None) -> Any:
    """Makes a window for `phaseCorrelate` that fades to 0 at its edges: the root of a Hann window, as in OpenCV.

    `type` is CV_32FC1 or CV_64FC1, and each side of `winSize` is at least 2.
    """
    try:
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_create_hanning_window(dst_._handle, _m.fields("winSize", winSize, 2), type & 7, (type >> 3) + 1)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("createHanningWindow", cause, winSize=(winSize, "int32_t[]"), type=(type, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def findNonZero(src: Array, idx: Array | None = None) -> Array: ...
@overload
def findNonZero(src: Image, idx: Image | None = None) -> UMat: ...
def findNonZero(src: Any, idx: Any = None) -> Any:
    """Lists the pixels of a one-channel image that are not 0, in row order: `idx` is a CV_32SC2 column of (x, y).

    `idx` is empty if there are none. The call waits for their number, but not for the list.
    """
    if (_done := direct.find_non_zero(src, idx)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        idx_ = _m.empty() if idx is None else _m.output("idx", idx, False)
        _status = lib.clv_find_non_zero(src_._handle, idx_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("findNonZero", cause) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(idx, UMat)
    return idx_ if idx is None and on_device else _m.deliver(idx_, idx)


def minMaxLoc(src: Image, mask: Image | None = None) -> tuple[float, float, tuple[int, ...], tuple[int, ...]]:
    """The least and the greatest value of a one-channel image, and the first place of each in row order.

    NaN is skipped. If `mask` selects nothing else, the values are 0 and the places (-1, -1).
    """
    if not _m.thread.is_recording and (_done := direct.min_max_loc(src, mask)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        minVal_ = ffi.new("double *")
        maxVal_ = ffi.new("double *")
        minLoc_ = ffi.new("clv_point *")
        maxLoc_ = ffi.new("clv_point *")
        mask_ = None if mask is None else _m.to_device("mask", mask)
        _status = lib.clv_min_max_loc(src_._handle, minVal_, maxVal_, minLoc_, maxLoc_, ffi.NULL if mask_ is None else mask_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("minMaxLoc", cause) from None
    if _status:
        return _m.postponed(_status, "minMaxLoc", src=src, mask=mask)
    return minVal_[0], maxVal_[0], (minLoc_[0].x, minLoc_[0].y,), (maxLoc_[0].x, maxLoc_[0].y,)


@overload
def minMaxLocOnDevice(src: Array, dst: Array | None = None, mask: Array | None = None) -> Array: ...
@overload
def minMaxLocOnDevice(src: Image, dst: Image | None = None, mask: Image | None = None) -> UMat: ...
def minMaxLocOnDevice(src: Any, dst: Any = None, mask: Any = None) -> Any:
    """As `minMaxLoc`, without waiting: `dst` is a CV_64F row of the least value, the greatest, and each one's x and y."""
    if (_done := direct.min_max_loc_on_device(src, dst, mask)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, mask is not None)
        mask_ = None if mask is None else _m.to_device("mask", mask)
        _status = lib.clv_min_max_loc_on_device(src_._handle, dst_._handle, ffi.NULL if mask_ is None else mask_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("minMaxLocOnDevice", cause) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat) or isinstance(mask, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


def minMaxIdx(src: Image, mask: Image | None = None) -> tuple[float, float, tuple[int, ...], tuple[int, ...]]:
    """As `minMaxLoc`, for a matrix of any dimensions. A place is an index for each dimension, outermost first."""
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        minVal_ = ffi.new("double *")
        maxVal_ = ffi.new("double *")
        minIdx_, minIdx_count = ffi.new("int32_t **"), ffi.new("size_t *")
        maxIdx_, maxIdx_count = ffi.new("int32_t **"), ffi.new("size_t *")
        mask_ = None if mask is None else _m.to_device("mask", mask)
        _status = lib.clv_min_max_idx(src_._handle, minVal_, maxVal_, minIdx_, minIdx_count, maxIdx_, maxIdx_count, ffi.NULL if mask_ is None else mask_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("minMaxIdx", cause) from None
    if _status:
        return _m.postponed(_status, "minMaxIdx", src=src, mask=mask)
    return minVal_[0], maxVal_[0], _m.take_tuple(minIdx_[0], minIdx_count[0]), _m.take_tuple(maxIdx_[0], maxIdx_count[0])


def moments(array: Image, binaryImage: bool = False) -> dict[str, float]:
    """The raw, central and normalised moments, up to the third order, of a one-channel image or of a polygon.

    An image is CV_8U, CV_16U, CV_16S, CV_32F or CV_64F. With `binaryImage`, every pixel that is not 0 weighs 1, and
    CV_8S and CV_32S are taken too. A polygon is a row or a column of CV_32SC2 or CV_32FC2 corners, or a CV_32SC1 or
    CV_32FC1 matrix with two columns.
    """
    try:
        array_ = array if array.__class__ is UMat else _m.to_device("array", array)
        result = ffi.new("clv_moments *")
        _status = lib.clv_image_moments(array_._handle, bool(binaryImage), result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("moments", cause, binaryImage=(binaryImage, "bool")) from None
    if _status:
        return _m.postponed(_status, "moments", array=array, binaryImage=binaryImage)
    return {"m00": result[0].m00, "m10": result[0].m10, "m01": result[0].m01, "m20": result[0].m20, "m11": result[0].m11, "m02": result[0].m02, "m30": result[0].m30, "m21": result[0].m21, "m12": result[0].m12, "m03": result[0].m03, "mu20": result[0].mu20, "mu11": result[0].mu11, "mu02": result[0].mu02, "mu30": result[0].mu30, "mu21": result[0].mu21, "mu12": result[0].mu12, "mu03": result[0].mu03, "nu20": result[0].nu20, "nu11": result[0].nu11, "nu02": result[0].nu02, "nu30": result[0].nu30, "nu21": result[0].nu21, "nu12": result[0].nu12, "nu03": result[0].nu03}


@overload
def momentsOnDevice(array: Array, dst: Array | None = None, binaryImage: bool = False) -> Array: ...
@overload
def momentsOnDevice(array: Image, dst: Image | None = None, binaryImage: bool = False) -> UMat: ...
def momentsOnDevice(array: Any, dst: Any = None, binaryImage: bool = False) -> Any:
    """As `moments`, without waiting: `dst` is a row of 24 CV_64F values, in the order of the fields of `Moments`."""
    if (_done := direct.image_moments_on_device(array, dst, binaryImage)) is not None:
        return _done
    try:
        array_ = array if array.__class__ is UMat else _m.to_device("array", array)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_image_moments_on_device(array_._handle, dst_._handle, bool(binaryImage))
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("momentsOnDevice", cause, binaryImage=(binaryImage, "bool")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(array, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


def HuMoments(m: dict[str, float], hu: Array | None = None) -> Array:
    """Hu's seven invariants of a shape, as a CV_64F column. They are computed on the host, from the normalised moments."""
    try:
        hu_ = ffi.new("clv_host_mat *")
        _status = lib.clv_hu_moments(_m.record("m", m, "clv_moments"), hu_)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("HuMoments", cause) from None
    if _status:
        raise _m.last_error(_status)
    return _m.copied_into(hu, _m.take_coefficients(hu_))


def _norm(src1: Any, normType: int = NORM_L2, mask: Any = None) -> Any:
    if not _m.thread.is_recording and (_done := direct.norm(src1, normType, mask)) is not None:
        return _done
    try:
        src1_ = src1 if src1.__class__ is UMat else _m.to_device("src1", src1)
        mask_ = None if mask is None else _m.to_device("mask", mask)
        result = ffi.new("double *")
        _status = lib.clv_norm(src1_._handle, normType, ffi.NULL if mask_ is None else mask_._handle, result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("norm", cause, normType=(normType, "int32_t")) from None
    if _status:
        return _m.postponed(_status, "norm", src1=src1, normType=normType, mask=mask)
    return result[0]


def _norm_diff(src1: Any, src2: Any, normType: int = NORM_L2, mask: Any = None) -> Any:
    if not _m.thread.is_recording and (_done := direct.norm_diff(src1, src2, normType, mask)) is not None:
        return _done
    try:
        src1_ = src1 if src1.__class__ is UMat else _m.to_device("src1", src1)
        src2_ = src2 if src2.__class__ is UMat else _m.to_device("src2", src2)
        mask_ = None if mask is None else _m.to_device("mask", mask)
        result = ffi.new("double *")
        _status = lib.clv_norm_diff(src1_._handle, src2_._handle, normType, ffi.NULL if mask_ is None else mask_._handle, result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("norm", cause, normType=(normType, "int32_t")) from None
    if _status:
        return _m.postponed(_status, "norm", src1=src1, src2=src2, normType=normType, mask=mask)
    return result[0]


@overload
def norm(src1: Image, normType: int = NORM_L2, mask: Image | None = None) -> float: ...
@overload
def norm(src1: Image, src2: Image, normType: int = NORM_L2, mask: Image | None = None) -> float: ...
def norm(*args: Any, **kwargs: Any) -> Any:
    """The norm of a matrix, over all the channels of the pixels that `mask` selects.

    The Hamming norms take CV_8U, and the others every depth but CV_16F. `NORM_INF` skips NaN.

    The norm of the difference of two matrices of one size and type; with `NORM_RELATIVE`, over that of `src2`.
    """
    if _m.has_matrix(args, 1, kwargs, "src2"):
        return _norm_diff(*args, **kwargs)
    return _norm(*args, **kwargs)


@overload
def normOnDevice(src1: Array, dst: Array | None = None, normType: int = NORM_L2, mask: Array | None = None) -> Array: ...
@overload
def normOnDevice(src1: Image, dst: Image | None = None, normType: int = NORM_L2, mask: Image | None = None) -> UMat: ...
def normOnDevice(src1: Any, dst: Any = None, normType: int = NORM_L2, mask: Any = None) -> Any:
    """As `norm` of one matrix, without waiting: `dst` is one CV_64F value."""
    if (_done := direct.norm_on_device(src1, dst, normType, mask)) is not None:
        return _done
    try:
        src1_ = src1 if src1.__class__ is UMat else _m.to_device("src1", src1)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, mask is not None)
        mask_ = None if mask is None else _m.to_device("mask", mask)
        _status = lib.clv_norm_on_device(src1_._handle, dst_._handle, normType, ffi.NULL if mask_ is None else mask_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("normOnDevice", cause, normType=(normType, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src1, UMat) or isinstance(dst, UMat) or isinstance(mask, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def normDiffOnDevice(src1: Array, src2: Array, dst: Array | None = None, normType: int = NORM_L2, mask: Array | None = None) -> Array: ...
@overload
def normDiffOnDevice(src1: Image, src2: Image, dst: Image | None = None, normType: int = NORM_L2, mask: Image | None = None) -> UMat: ...
def normDiffOnDevice(src1: Any, src2: Any, dst: Any = None, normType: int = NORM_L2, mask: Any = None) -> Any:
    """As `norm` of two matrices, without waiting: `dst` is one CV_64F value."""
    if (_done := direct.norm_diff_on_device(src1, src2, dst, normType, mask)) is not None:
        return _done
    try:
        src1_ = src1 if src1.__class__ is UMat else _m.to_device("src1", src1)
        src2_ = src2 if src2.__class__ is UMat else _m.to_device("src2", src2)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, mask is not None)
        mask_ = None if mask is None else _m.to_device("mask", mask)
        _status = lib.clv_norm_diff_on_device(src1_._handle, src2_._handle, dst_._handle, normType, ffi.NULL if mask_ is None else mask_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("normDiffOnDevice", cause, normType=(normType, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src1, UMat) or isinstance(src2, UMat) or isinstance(dst, UMat) or isinstance(mask, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


def PSNR(src1: Image, src2: Image, R: float = 255.0) -> float:
    """The peak signal-to-noise ratio, in decibels, of two matrices of one size and type. `R` is the peak value."""
    if not _m.thread.is_recording and (_done := direct.psnr(src1, src2, R)) is not None:
        return _done
    try:
        src1_ = src1 if src1.__class__ is UMat else _m.to_device("src1", src1)
        src2_ = src2 if src2.__class__ is UMat else _m.to_device("src2", src2)
        result = ffi.new("double *")
        _status = lib.clv_psnr(src1_._handle, src2_._handle, R, result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("PSNR", cause, R=(R, "double")) from None
    if _status:
        return _m.postponed(_status, "PSNR", src1=src1, src2=src2, R=R)
    return result[0]


@overload
def PSNROnDevice(src1: Array, src2: Array, dst: Array | None = None, R: float = 255.0) -> Array: ...
@overload
def PSNROnDevice(src1: Image, src2: Image, dst: Image | None = None, R: float = 255.0) -> UMat: ...
def PSNROnDevice(src1: Any, src2: Any, dst: Any = None, R: float = 255.0) -> Any:
    """As `PSNR`, without waiting: `dst` is one CV_64F value."""
    if (_done := direct.psnr_on_device(src1, src2, dst, R)) is not None:
        return _done
    try:
        src1_ = src1 if src1.__class__ is UMat else _m.to_device("src1", src1)
        src2_ = src2 if src2.__class__ is UMat else _m.to_device("src2", src2)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_psnr_on_device(src1_._handle, src2_._handle, dst_._handle, R)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("PSNROnDevice", cause, R=(R, "double")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src1, UMat) or isinstance(src2, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def normalize(src: Array, dst: Array | None = None, alpha: float = 1, beta: float = 0, norm_type: int = NORM_L2, dtype: int = -1, mask: Array | None = None) -> Array: ...
@overload
def normalize(src: Image, dst: Image | None = None, alpha: float = 1, beta: float = 0, norm_type: int = NORM_L2, dtype: int = -1, mask: Image | None = None) -> UMat: ...
def normalize(src: Any, dst: Any = None, alpha: float = 1, beta: float = 0, norm_type: int = NORM_L2, dtype: int = -1, mask: Any = None) -> Any:
    """Scales a matrix so that its norm is `alpha`, or with `NORM_MINMAX` so that its values span `alpha` to `beta`.

    A norm or a range of 0 scales by 0. `dtype` is the depth of `dst`; -1 keeps that of `src`. `mask` selects both the
    pixels that are measured and those that are written. The call does not wait for the device.
    """
    if (_done := direct.normalize(src, dst, alpha, beta, norm_type, dtype, mask)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, mask is not None)
        mask_ = None if mask is None else _m.to_device("mask", mask)
        _status = lib.clv_normalize(src_._handle, dst_._handle, alpha, beta, norm_type, dtype, ffi.NULL if mask_ is None else mask_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("normalize", cause, alpha=(alpha, "double"), beta=(beta, "double"), norm_type=(norm_type, "int32_t"), dtype=(dtype, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat) or isinstance(mask, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def reduce(src: Array, dim: int, rtype: int, dst: Array | None = None, dtype: int = -1) -> Array: ...
@overload
def reduce(src: Image, dim: int, rtype: int, dst: Image | None = None, dtype: int = -1) -> UMat: ...
def reduce(src: Any, dim: int, rtype: int, dst: Any = None, dtype: int = -1) -> Any:
    """Reduces an image to one row (`dim` 0) or one column (`dim` 1), channel by channel, without waiting.

    Takes CV_8U, CV_16U, CV_16S, CV_32F and CV_64F. `dtype` is the depth of `dst`, and -1 keeps that of `src`, as the
    least and the greatest must. Sums and means are CV_32F or CV_64F, and no narrower than `src`. Sums of CV_8U may also
    be CV_32S, which wraps, and its means may have any depth.
    """
    if (_done := direct.reduce(src, dst, dim, rtype, dtype)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_reduce(src_._handle, dst_._handle, dim, rtype, dtype)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("reduce", cause, dim=(dim, "int32_t"), rtype=(rtype, "int32_t"), dtype=(dtype, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


def sumElems(src: Image) -> tuple[float, ...]:
    """The sum of each of up to 4 channels. Integers add exactly, in 64 bits, and floats add as doubles.

    On a device without doubles, this and the other reductions add floats with 48 bits and the range of a float.
    """
    if not _m.thread.is_recording and (_done := direct.sum(src)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        result = ffi.new("clv_scalar *")
        _status = lib.clv_sum(src_._handle, result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("sumElems", cause) from None
    if _status:
        return _m.postponed(_status, "sumElems", src=src)
    return (*result[0].val,)


@overload
def sumOnDevice(src: Array, dst: Array | None = None) -> Array: ...
@overload
def sumOnDevice(src: Image, dst: Image | None = None) -> UMat: ...
def sumOnDevice(src: Any, dst: Any = None) -> Any:
    """As `sum`, without waiting: `dst` is a row of 4 CV_64F values."""
    if (_done := direct.sum_on_device(src, dst)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_sum_on_device(src_._handle, dst_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("sumOnDevice", cause) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


def mean(src: Image, mask: Image | None = None) -> tuple[float, ...]:
    """The mean of each of up to 4 channels, over the pixels that `mask` selects; 0 if there are none."""
    if not _m.thread.is_recording and (_done := direct.mean(src, mask)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        mask_ = None if mask is None else _m.to_device("mask", mask)
        result = ffi.new("clv_scalar *")
        _status = lib.clv_mean(src_._handle, ffi.NULL if mask_ is None else mask_._handle, result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("mean", cause) from None
    if _status:
        return _m.postponed(_status, "mean", src=src, mask=mask)
    return (*result[0].val,)


@overload
def meanOnDevice(src: Array, dst: Array | None = None, mask: Array | None = None) -> Array: ...
@overload
def meanOnDevice(src: Image, dst: Image | None = None, mask: Image | None = None) -> UMat: ...
def meanOnDevice(src: Any, dst: Any = None, mask: Any = None) -> Any:
    """As `mean`, without waiting: `dst` is a row of 4 CV_64F values."""
    if (_done := direct.mean_on_device(src, dst, mask)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, mask is not None)
        mask_ = None if mask is None else _m.to_device("mask", mask)
        _status = lib.clv_mean_on_device(src_._handle, dst_._handle, ffi.NULL if mask_ is None else mask_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("meanOnDevice", cause) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat) or isinstance(mask, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def meanStdDev(src: Array, mean: Array | None = None, stddev: Array | None = None, mask: Array | None = None) -> tuple[Array, Array]: ...
@overload
def meanStdDev(src: Image, mean: Image | None = None, stddev: Image | None = None, mask: Image | None = None) -> tuple[UMat, UMat]: ...
def meanStdDev(src: Any, mean: Any = None, stddev: Any = None, mask: Any = None) -> Any:
    """The mean and the standard deviation of each channel, over the pixels that `mask` selects; 0 if there are none.

    `mean` and `stddev` are CV_64F columns with a row for each channel. The call does not wait for them.
    """
    if (_done := direct.mean_std_dev(src, mean, stddev, mask)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        mean_ = _m.empty() if mean is None else _m.output("mean", mean, mask is not None)
        stddev_ = _m.empty() if stddev is None else _m.output("stddev", stddev, mask is not None)
        mask_ = None if mask is None else _m.to_device("mask", mask)
        _status = lib.clv_mean_std_dev(src_._handle, mean_._handle, stddev_._handle, ffi.NULL if mask_ is None else mask_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("meanStdDev", cause) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(mean, UMat) or isinstance(stddev, UMat) or isinstance(mask, UMat)
    return mean_ if mean is None and on_device else _m.deliver(mean_, mean), stddev_ if stddev is None and on_device else _m.deliver(stddev_, stddev)


def countNonZero(src: Image) -> int:
    """The number of elements of a one-channel matrix that are not 0. NaN counts."""
    if not _m.thread.is_recording and (_done := direct.count_non_zero(src)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        result = ffi.new("int64_t *")
        _status = lib.clv_count_non_zero(src_._handle, result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("countNonZero", cause) from None
    if _status:
        return _m.postponed(_status, "countNonZero", src=src)
    return result[0]


@overload
def countNonZeroOnDevice(src: Array, dst: Array | None = None) -> Array: ...
@overload
def countNonZeroOnDevice(src: Image, dst: Image | None = None) -> UMat: ...
def countNonZeroOnDevice(src: Any, dst: Any = None) -> Any:
    """As `countNonZero`, without waiting: `dst` is one CV_64F value."""
    if (_done := direct.count_non_zero_on_device(src, dst)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_count_non_zero_on_device(src_._handle, dst_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("countNonZeroOnDevice", cause) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


def hasNonZero(src: Image) -> bool:
    """Whether any element of a one-channel matrix is not 0."""
    if not _m.thread.is_recording and (_done := direct.has_non_zero(src)) is not None:
        return _done
    try:
        src_ = src if src.__class__ is UMat else _m.to_device("src", src)
        result = ffi.new("bool *")
        _status = lib.clv_has_non_zero(src_._handle, result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("hasNonZero", cause) from None
    if _status:
        return _m.postponed(_status, "hasNonZero", src=src)
    return result[0]


def dot(src1: Image, src2: Image) -> float:
    """The sum of the products of two matrices' elements, over all channels. They have one size and type."""
    if not _m.thread.is_recording and (_done := direct.dot(src1, src2)) is not None:
        return _done
    try:
        src1_ = src1 if src1.__class__ is UMat else _m.to_device("src1", src1)
        src2_ = src2 if src2.__class__ is UMat else _m.to_device("src2", src2)
        result = ffi.new("double *")
        _status = lib.clv_dot(src1_._handle, src2_._handle, result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("dot", cause) from None
    if _status:
        return _m.postponed(_status, "dot", src1=src1, src2=src2)
    return result[0]


@overload
def dotOnDevice(src1: Array, src2: Array, dst: Array | None = None) -> Array: ...
@overload
def dotOnDevice(src1: Image, src2: Image, dst: Image | None = None) -> UMat: ...
def dotOnDevice(src1: Any, src2: Any, dst: Any = None) -> Any:
    """As `dot`, without waiting: `dst` is one CV_64F value."""
    if (_done := direct.dot_on_device(src1, src2, dst)) is not None:
        return _done
    try:
        src1_ = src1 if src1.__class__ is UMat else _m.to_device("src1", src1)
        src2_ = src2 if src2.__class__ is UMat else _m.to_device("src2", src2)
        dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
        _status = lib.clv_dot_on_device(src1_._handle, src2_._handle, dst_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("dotOnDevice", cause) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(src1, UMat) or isinstance(src2, UMat) or isinstance(dst, UMat)
    return dst_ if dst is None and on_device else _m.deliver(dst_, dst)


@overload
def filterSpeckles(img: Array, newVal: float, maxSpeckleSize: int, maxDiff: float, buf: Array | None = None) -> tuple[Array, Array]: ...
@overload
def filterSpeckles(img: Image, newVal: float, maxSpeckleSize: int, maxDiff: float, buf: Image | None = None) -> tuple[UMat, UMat]: ...
def filterSpeckles(img: Any, newVal: float, maxSpeckleSize: int, maxDiff: float, buf: Any = None) -> Any:
    """Paints the small patches of a disparity map with `newVal`: those of at most `maxSpeckleSize` pixels.

    `img` is CV_8UC1 or CV_16SC1, with at most 2^30 pixels, and can hold `newVal`. A patch is 4-connected through steps
    of at most `maxDiff`, and has no pixel of `newVal`. `buf` is not used.
    """
    try:
        img_ = _m.empty() if img is None else _m.output("img", img, True)
        buf_ = _m.empty() if buf is None else _m.output("buf", buf, False)
        _status = lib.clv_filter_speckles(img_._handle, newVal, maxSpeckleSize, maxDiff, buf_._handle)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("filterSpeckles", cause, newVal=(newVal, "double"), maxSpeckleSize=(maxSpeckleSize, "int32_t"), maxDiff=(maxDiff, "double")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(img, UMat) or isinstance(buf, UMat)
    return img_ if img is None and on_device else _m.deliver(img_, img), buf_ if buf is None and on_device else _m.deliver(buf_, buf)


def getValidDisparityROI(roi1: Sequence[int], roi2: Sequence[int], minDisparity: int, numberOfDisparities: int, blockSize: int) -> tuple[int, ...]:
    """The part of a disparity map that block matching can fill, given the valid parts of the two rectified images.

    It is all zeros if there is none. Runs on the host.
    """
    try:
        result = ffi.new("clv_rect *")
        _status = lib.clv_get_valid_disparity_roi(_m.fields("roi1", roi1, 4), _m.fields("roi2", roi2, 4), minDisparity, numberOfDisparities, blockSize, result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("getValidDisparityROI", cause, roi1=(roi1, "int32_t[]"), roi2=(roi2, "int32_t[]"), minDisparity=(minDisparity, "int32_t"), numberOfDisparities=(numberOfDisparities, "int32_t"), blockSize=(blockSize, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    return (result[0].x, result[0].y, result[0].width, result[0].height,)


def StereoBM_create(numDisparities: int = 0, blockSize: int = 21) -> StereoBM:
    """Makes a `StereoBM` object that searches `numDisparities` disparities, or 64 for 0, with blocks of this size."""
    try:
        result = ffi.new("clv_stereo_bm **")
        _status = lib.clv_stereo_bm_create(numDisparities, blockSize, result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("StereoBM_create", cause, numDisparities=(numDisparities, "int32_t"), blockSize=(blockSize, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    return StereoBM._own(result[0])


@overload
def validateDisparity(disparity: Array, cost: Array, minDisparity: int, numberOfDisparities: int, disp12MaxDisp: int = 1) -> Array: ...
@overload
def validateDisparity(disparity: Image, cost: Image, minDisparity: int, numberOfDisparities: int, disp12MaxDisp: int = 1) -> UMat: ...
def validateDisparity(disparity: Any, cost: Any, minDisparity: int, numberOfDisparities: int, disp12MaxDisp: int = 1) -> Any:
    """The left-right test: marks a disparity invalid if the pixel that it matches has a cheaper match which differs by
    over `disp12MaxDisp` pixels.

    `disparity` is CV_16SC1 with 4 bits of fraction, and invalid pixels are `16 * (minDisparity - 1)`. `cost` is
    CV_16SC1 or CV_32SC1. A disparity that points outside the image is left alone.
    """
    if (_done := direct.validate_disparity(disparity, cost, minDisparity, numberOfDisparities, disp12MaxDisp)) is not None:
        return _done
    try:
        disparity_ = _m.empty() if disparity is None else _m.output("disparity", disparity, True)
        cost_ = cost if cost.__class__ is UMat else _m.to_device("cost", cost)
        _status = lib.clv_validate_disparity(disparity_._handle, cost_._handle, minDisparity, numberOfDisparities, disp12MaxDisp)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("validateDisparity", cause, minDisparity=(minDisparity, "int32_t"), numberOfDisparities=(numberOfDisparities, "int32_t"), disp12MaxDisp=(disp12MaxDisp, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(disparity, UMat) or isinstance(cost, UMat)
    return disparity_ if disparity is None and on_device else _m.deliver(disparity_, disparity)


def CamShift(probImage: Image, window: Sequence[int], criteria: Sequence[float]) -> tuple[tuple[Any, ...], tuple[int, ...]]:
    """Finds an object by `meanShift`, returns its size and direction, and makes `window` the one for the next frame.

    The box's sides are four deviations of the mass within 10 pixels of the window; its height is the longer, and its
    angle from 0 to 180. With no mass there the box is empty. The host derives it from the moments, in a second wait.
    """
    try:
        probImage_ = probImage if probImage.__class__ is UMat else _m.to_device("probImage", probImage)
        window_ = ffi.new("clv_rect *")
        window_[0] = _m.fields("window", window, 4)
        result = ffi.new("clv_rotated_rect *")
        _status = lib.clv_cam_shift(probImage_._handle, window_, _m.fields("criteria", criteria, 3), result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("CamShift", cause, window=(window, "int32_t[]"), criteria=(criteria, "double[]")) from None
    if _status:
        return _m.postponed(_status, "CamShift", probImage=probImage, window=window, criteria=criteria)
    return ((result[0].center_x, result[0].center_y), (result[0].width, result[0].height), result[0].angle,), (window_[0].x, window_[0].y, window_[0].width, window_[0].height,)


def meanShift(probImage: Image, window: Sequence[int], criteria: Sequence[float]) -> tuple[int, tuple[int, ...]]:
    """Moves `window` to its own centre of mass, again and again, and returns how many moves came before the last.

    `probImage` has one channel of CV_8U, CV_16U, CV_16S, CV_32F or CV_64F. The window is first cut to the image. It
    stops at a move shorter than the criteria's epsilon, or 1, or after their count, or 100; the count is at most 10000.
    All the moves are one launch, and the call waits for the result.
    """
    try:
        probImage_ = probImage if probImage.__class__ is UMat else _m.to_device("probImage", probImage)
        window_ = ffi.new("clv_rect *")
        window_[0] = _m.fields("window", window, 4)
        result = ffi.new("int32_t *")
        _status = lib.clv_mean_shift(probImage_._handle, window_, _m.fields("criteria", criteria, 3), result)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("meanShift", cause, window=(window, "int32_t[]"), criteria=(criteria, "double[]")) from None
    if _status:
        return _m.postponed(_status, "meanShift", probImage=probImage, window=window, criteria=criteria)
    return result[0], (window_[0].x, window_[0].y, window_[0].width, window_[0].height,)


class BackgroundSubtractorKNN(_m.Handle):
    """Models each pixel's background by samples of its past: it is background if enough of them are near.

    Samples are taken at pseudo-random moments. They are the same on every run, but are not OpenCV's.
    """

    __slots__ = ()
    _release = lib.clv_knn_release

    def _knn_apply(self, image: Any, fgmask: Any = None, learningRate: float = -1.0) -> Any:
        try:
            image_ = image if image.__class__ is UMat else _m.to_device("image", image)
            fgmask_ = _m.empty() if fgmask is None else _m.output("fgmask", fgmask, False)
            _status = lib.clv_knn_apply(self._handle, image_._handle, fgmask_._handle, learningRate)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("apply", cause, learningRate=(learningRate, "double")) from None
        if _status:
            raise _m.last_error(_status)
        on_device = isinstance(image, UMat) or isinstance(fgmask, UMat)
        return fgmask_ if fgmask is None and on_device else _m.deliver(fgmask_, fgmask)

    def _knn_apply_with_known_foreground(self, image: Any, knownForegroundMask: Any, fgmask: Any = None, learningRate: float = -1.0) -> Any:
        try:
            image_ = image if image.__class__ is UMat else _m.to_device("image", image)
            knownForegroundMask_ = knownForegroundMask if knownForegroundMask.__class__ is UMat else _m.to_device("knownForegroundMask", knownForegroundMask)
            fgmask_ = _m.empty() if fgmask is None else _m.output("fgmask", fgmask, False)
            _status = lib.clv_knn_apply_with_known_foreground(self._handle, image_._handle, knownForegroundMask_._handle, fgmask_._handle, learningRate)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("apply", cause, learningRate=(learningRate, "double")) from None
        if _status:
            raise _m.last_error(_status)
        on_device = isinstance(image, UMat) or isinstance(knownForegroundMask, UMat) or isinstance(fgmask, UMat)
        return fgmask_ if fgmask is None and on_device else _m.deliver(fgmask_, fgmask)

    @overload
    def apply(self, image: Array, fgmask: Array | None = None, learningRate: float = -1.0) -> Array: ...
    @overload
    def apply(self, image: Image, fgmask: Image | None = None, learningRate: float = -1.0) -> UMat: ...
    @overload
    def apply(self, image: Array, knownForegroundMask: Array, fgmask: Array | None = None, learningRate: float = -1.0) -> Array: ...
    @overload
    def apply(self, image: Image, knownForegroundMask: Image, fgmask: Image | None = None, learningRate: float = -1.0) -> UMat: ...
    def apply(self, *args: Any, **kwargs: Any) -> Any:
        """Learns a frame, and makes `fgmask` CV_8UC1: 0 for background, 255 for foreground, or the shadows' label.

        Frames are CV_8U with any number of channels, and all of one size and type. A `learningRate` of 0
        learns nothing, 1 starts a new model, and a negative one falls from 1/2 to `1 / history`. The model holds under
        2^32 samples.

        The same, but pixels where the CV_8UC1 `knownForegroundMask` is not 0 are foreground. As in OpenCV, they are
        still learnt.
        """
        if _m.has_matrix_before_output(args, 1, kwargs, 'knownForegroundMask'):
            return self._knn_apply_with_known_foreground(*args, **kwargs)
        return self._knn_apply(*args, **kwargs)

    @overload
    def getBackgroundImage(self, backgroundImage: Array | None = None) -> Array: ...
    @overload
    def getBackgroundImage(self, backgroundImage: Image | None = None) -> UMat: ...
    def getBackgroundImage(self, backgroundImage: Any = None) -> Any:
        """A sample of each pixel's background, or black where there is none yet. It is empty before the first frame."""
        try:
            backgroundImage_ = _m.empty() if backgroundImage is None else _m.output("backgroundImage", backgroundImage, False)
            _status = lib.clv_knn_get_background_image(self._handle, backgroundImage_._handle)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getBackgroundImage", cause) from None
        if _status:
            raise _m.last_error(_status)
        on_device = isinstance(backgroundImage, UMat)
        return backgroundImage_ if backgroundImage is None and on_device else _m.deliver(backgroundImage_, backgroundImage)

    def setHistory(self, history: int) -> None:
        """Sets the number of frames that the automatic learning rate comes to remember."""
        try:
            _status = lib.clv_knn_set_history(self._handle, history)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setHistory", cause, history=(history, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getHistory(self) -> int:
        """The number of frames that the automatic learning rate comes to remember."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_knn_get_history(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getHistory", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setDetectShadows(self, detectShadows: bool) -> None:
        """Sets whether shadows get a label of their own."""
        try:
            _status = lib.clv_knn_set_detect_shadows(self._handle, bool(detectShadows))
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setDetectShadows", cause, detectShadows=(detectShadows, "bool")) from None
        if _status:
            raise _m.last_error(_status)

    def getDetectShadows(self) -> bool:
        """Whether shadows get a label of their own."""
        try:
            result = ffi.new("bool *")
            _status = lib.clv_knn_get_detect_shadows(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getDetectShadows", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setShadowValue(self, value: int) -> None:
        """Sets the label of a shadow."""
        try:
            _status = lib.clv_knn_set_shadow_value(self._handle, value)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setShadowValue", cause, value=(value, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getShadowValue(self) -> int:
        """The label of a shadow."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_knn_get_shadow_value(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getShadowValue", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setShadowThreshold(self, threshold: float) -> None:
        """Sets the least part of the background's brightness that a shadow has."""
        try:
            _status = lib.clv_knn_set_shadow_threshold(self._handle, threshold)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setShadowThreshold", cause, threshold=(threshold, "double")) from None
        if _status:
            raise _m.last_error(_status)

    def getShadowThreshold(self) -> float:
        """The least part of the background's brightness that a shadow has."""
        try:
            result = ffi.new("double *")
            _status = lib.clv_knn_get_shadow_threshold(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getShadowThreshold", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setNSamples(self, _nN: int) -> None:
        """Sets the number of samples of each of the three ages. It is 1 to 255, and a change starts a new model."""
        try:
            _status = lib.clv_knn_set_n_samples(self._handle, _nN)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setNSamples", cause, _nN=(_nN, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getNSamples(self) -> int:
        """The number of samples of each of the three ages."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_knn_get_n_samples(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getNSamples", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setkNNSamples(self, _nkNN: int) -> None:
        """Sets how many samples must be near a pixel of the background."""
        try:
            _status = lib.clv_knn_set_knn_samples(self._handle, _nkNN)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setkNNSamples", cause, _nkNN=(_nkNN, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getkNNSamples(self) -> int:
        """How many samples must be near a pixel of the background."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_knn_get_knn_samples(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getkNNSamples", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setDist2Threshold(self, dist2Threshold: float) -> None:
        """Sets the squared distance within which a sample is near."""
        try:
            _status = lib.clv_knn_set_dist2_threshold(self._handle, dist2Threshold)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setDist2Threshold", cause, dist2Threshold=(dist2Threshold, "double")) from None
        if _status:
            raise _m.last_error(_status)

    def getDist2Threshold(self) -> float:
        """The squared distance within which a sample is near."""
        try:
            result = ffi.new("double *")
            _status = lib.clv_knn_get_dist2_threshold(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getDist2Threshold", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]


class BackgroundSubtractorMOG2(_m.Handle):
    """Models each pixel's background as a mixture of Gaussians, and adapts their number."""

    __slots__ = ()
    _release = lib.clv_mog2_release

    def _mog2_apply(self, image: Any, fgmask: Any = None, learningRate: float = -1.0) -> Any:
        try:
            image_ = image if image.__class__ is UMat else _m.to_device("image", image)
            fgmask_ = _m.empty() if fgmask is None else _m.output("fgmask", fgmask, False)
            _status = lib.clv_mog2_apply(self._handle, image_._handle, fgmask_._handle, learningRate)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("apply", cause, learningRate=(learningRate, "double")) from None
        if _status:
            raise _m.last_error(_status)
        on_device = isinstance(image, UMat) or isinstance(fgmask, UMat)
        return fgmask_ if fgmask is None and on_device else _m.deliver(fgmask_, fgmask)

    def _mog2_apply_with_known_foreground(self, image: Any, knownForegroundMask: Any, fgmask: Any = None, learningRate: float = -1.0) -> Any:
        try:
            image_ = image if image.__class__ is UMat else _m.to_device("image", image)
            knownForegroundMask_ = knownForegroundMask if knownForegroundMask.__class__ is UMat else _m.to_device("knownForegroundMask", knownForegroundMask)
            fgmask_ = _m.empty() if fgmask is None else _m.output("fgmask", fgmask, False)
            _status = lib.clv_mog2_apply_with_known_foreground(self._handle, image_._handle, knownForegroundMask_._handle, fgmask_._handle, learningRate)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("apply", cause, learningRate=(learningRate, "double")) from None
        if _status:
            raise _m.last_error(_status)
        on_device = isinstance(image, UMat) or isinstance(knownForegroundMask, UMat) or isinstance(fgmask, UMat)
        return fgmask_ if fgmask is None and on_device else _m.deliver(fgmask_, fgmask)

    @overload
    def apply(self, image: Array, fgmask: Array | None = None, learningRate: float = -1.0) -> Array: ...
    @overload
    def apply(self, image: Image, fgmask: Image | None = None, learningRate: float = -1.0) -> UMat: ...
    @overload
    def apply(self, image: Array, knownForegroundMask: Array, fgmask: Array | None = None, learningRate: float = -1.0) -> Array: ...
    @overload
    def apply(self, image: Image, knownForegroundMask: Image, fgmask: Image | None = None, learningRate: float = -1.0) -> UMat: ...
    def apply(self, *args: Any, **kwargs: Any) -> Any:
        """Learns a frame, and makes `fgmask` CV_8UC1: 0 for background, 255 for foreground, or the shadows' label.

        Frames have any channels and any depth but CV_16F, and all have one size and type. A `learningRate` of 0
        learns nothing, 1 starts a new model, and a negative one falls from 1/2 to `1 / history`. The model holds under
        2^32 modes.

        The same, but pixels where the CV_8UC1 `knownForegroundMask` is not 0 are foreground and are not learnt.
        """
        if _m.has_matrix_before_output(args, 1, kwargs, 'knownForegroundMask'):
            return self._mog2_apply_with_known_foreground(*args, **kwargs)
        return self._mog2_apply(*args, **kwargs)

    @overload
    def getBackgroundImage(self, backgroundImage: Array | None = None) -> Array: ...
    @overload
    def getBackgroundImage(self, backgroundImage: Image | None = None) -> UMat: ...
    def getBackgroundImage(self, backgroundImage: Any = None) -> Any:
        """The weighted mean of each pixel's background modes, in the frames' type. It is empty before the first frame."""
        try:
            backgroundImage_ = _m.empty() if backgroundImage is None else _m.output("backgroundImage", backgroundImage, False)
            _status = lib.clv_mog2_get_background_image(self._handle, backgroundImage_._handle)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getBackgroundImage", cause) from None
        if _status:
            raise _m.last_error(_status)
        on_device = isinstance(backgroundImage, UMat)
        return backgroundImage_ if backgroundImage is None and on_device else _m.deliver(backgroundImage_, backgroundImage)

    def setHistory(self, history: int) -> None:
        """Sets the number of frames that the automatic learning rate comes to remember."""
        try:
            _status = lib.clv_mog2_set_history(self._handle, history)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setHistory", cause, history=(history, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getHistory(self) -> int:
        """The number of frames that the automatic learning rate comes to remember."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_mog2_get_history(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getHistory", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setDetectShadows(self, detectShadows: bool) -> None:
        """Sets whether shadows get a label of their own."""
        try:
            _status = lib.clv_mog2_set_detect_shadows(self._handle, bool(detectShadows))
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setDetectShadows", cause, detectShadows=(detectShadows, "bool")) from None
        if _status:
            raise _m.last_error(_status)

    def getDetectShadows(self) -> bool:
        """Whether shadows get a label of their own."""
        try:
            result = ffi.new("bool *")
            _status = lib.clv_mog2_get_detect_shadows(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getDetectShadows", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setShadowValue(self, value: int) -> None:
        """Sets the label of a shadow."""
        try:
            _status = lib.clv_mog2_set_shadow_value(self._handle, value)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setShadowValue", cause, value=(value, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getShadowValue(self) -> int:
        """The label of a shadow."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_mog2_get_shadow_value(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getShadowValue", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setShadowThreshold(self, threshold: float) -> None:
        """Sets the least part of the background's brightness that a shadow has."""
        try:
            _status = lib.clv_mog2_set_shadow_threshold(self._handle, threshold)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setShadowThreshold", cause, threshold=(threshold, "double")) from None
        if _status:
            raise _m.last_error(_status)

    def getShadowThreshold(self) -> float:
        """The least part of the background's brightness that a shadow has."""
        try:
            result = ffi.new("double *")
            _status = lib.clv_mog2_get_shadow_threshold(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getShadowThreshold", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setNMixtures(self, nmixtures: int) -> None:
        """Sets the most modes that a pixel has. It is 1 to 255, and a change starts a new model."""
        try:
            _status = lib.clv_mog2_set_n_mixtures(self._handle, nmixtures)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setNMixtures", cause, nmixtures=(nmixtures, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getNMixtures(self) -> int:
        """The most modes that a pixel has."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_mog2_get_n_mixtures(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getNMixtures", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setBackgroundRatio(self, ratio: float) -> None:
        """Sets the weight of the modes that make up the background."""
        try:
            _status = lib.clv_mog2_set_background_ratio(self._handle, ratio)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setBackgroundRatio", cause, ratio=(ratio, "double")) from None
        if _status:
            raise _m.last_error(_status)

    def getBackgroundRatio(self) -> float:
        """The weight of the modes that make up the background."""
        try:
            result = ffi.new("double *")
            _status = lib.clv_mog2_get_background_ratio(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getBackgroundRatio", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setVarThreshold(self, varThreshold: float) -> None:
        """Sets the squared distance, in variances, within which a pixel is background."""
        try:
            _status = lib.clv_mog2_set_var_threshold(self._handle, varThreshold)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setVarThreshold", cause, varThreshold=(varThreshold, "double")) from None
        if _status:
            raise _m.last_error(_status)

    def getVarThreshold(self) -> float:
        """The squared distance, in variances, within which a pixel is background."""
        try:
            result = ffi.new("double *")
            _status = lib.clv_mog2_get_var_threshold(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getVarThreshold", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setVarThresholdGen(self, varThresholdGen: float) -> None:
        """Sets the squared distance, in variances, within which a pixel joins a mode."""
        try:
            _status = lib.clv_mog2_set_var_threshold_gen(self._handle, varThresholdGen)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setVarThresholdGen", cause, varThresholdGen=(varThresholdGen, "double")) from None
        if _status:
            raise _m.last_error(_status)

    def getVarThresholdGen(self) -> float:
        """The squared distance, in variances, within which a pixel joins a mode."""
        try:
            result = ffi.new("double *")
            _status = lib.clv_mog2_get_var_threshold_gen(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getVarThresholdGen", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setVarInit(self, varInit: float) -> None:
        """Sets the variance of a new mode."""
        try:
            _status = lib.clv_mog2_set_var_init(self._handle, varInit)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setVarInit", cause, varInit=(varInit, "double")) from None
        if _status:
            raise _m.last_error(_status)

    def getVarInit(self) -> float:
        """The variance of a new mode."""
        try:
            result = ffi.new("double *")
            _status = lib.clv_mog2_get_var_init(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getVarInit", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setVarMin(self, varMin: float) -> None:
        """Sets the least variance of a mode."""
        try:
            _status = lib.clv_mog2_set_var_min(self._handle, varMin)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setVarMin", cause, varMin=(varMin, "double")) from None
        if _status:
            raise _m.last_error(_status)

    def getVarMin(self) -> float:
        """The least variance of a mode."""
        try:
            result = ffi.new("double *")
            _status = lib.clv_mog2_get_var_min(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getVarMin", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setVarMax(self, varMax: float) -> None:
        """Sets the greatest variance of a mode."""
        try:
            _status = lib.clv_mog2_set_var_max(self._handle, varMax)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setVarMax", cause, varMax=(varMax, "double")) from None
        if _status:
            raise _m.last_error(_status)

    def getVarMax(self) -> float:
        """The greatest variance of a mode."""
        try:
            result = ffi.new("double *")
            _status = lib.clv_mog2_get_var_max(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getVarMax", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setComplexityReductionThreshold(self, ct: float) -> None:
        """Sets the part of the frames that a mode must match to last."""
        try:
            _status = lib.clv_mog2_set_complexity_reduction_threshold(self._handle, ct)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setComplexityReductionThreshold", cause, ct=(ct, "double")) from None
        if _status:
            raise _m.last_error(_status)

    def getComplexityReductionThreshold(self) -> float:
        """The part of the frames that a mode must match to last."""
        try:
            result = ffi.new("double *")
            _status = lib.clv_mog2_get_complexity_reduction_threshold(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getComplexityReductionThreshold", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]


class CascadeClassifier(_m.Handle):
    """Finds objects with a trained cascade of Haar or LBP features."""

    __slots__ = ()
    _release = lib.clv_cascade_classifier_release

    def _create_cascade_classifier(self) -> None:
        try:
            result = ffi.new("clv_cascade_classifier **")
            _status = lib.clv_create_cascade_classifier(result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("CascadeClassifier", cause) from None
        if _status:
            raise _m.last_error(_status)
        self._handle = result[0]

    def _load_cascade_classifier(self, filename: _m.Path) -> None:
        try:
            result = ffi.new("clv_cascade_classifier **")
            _status = lib.clv_load_cascade_classifier(_m.path("filename", filename), result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("CascadeClassifier", cause) from None
        if _status:
            raise _m.last_error(_status)
        self._handle = result[0]

    @overload
    def __init__(self) -> None: ...
    @overload
    def __init__(self, filename: _m.Path) -> None: ...
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        """Makes a classifier with no model yet.

        Makes a classifier from a model file, as `load` does.
        """
        if _m.accepts(self._create_cascade_classifier, args, kwargs):
            return self._create_cascade_classifier(*args, **kwargs)
        return self._load_cascade_classifier(*args, **kwargs)

    def load(self, filename: _m.Path) -> bool:
        """Loads a cascade in OpenCV's current or old format, as XML, YAML or JSON, and returns true.

        A missing or faulty file is an error that names the line and the cause, and keeps the model as it was. A file
        may have 32 MiB and 1,048,576 elements, nested 32 deep. The window's sides are 3 to 256.
        """
        try:
            result = ffi.new("bool *")
            _status = lib.clv_cascade_classifier_load(self._handle, _m.path("filename", filename), result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("load", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def loadFromMemory(self, contents: bytes) -> bool:
        """The same for a file's contents."""
        try:
            contents_ = _m.raw_bytes("contents", contents)
            result = ffi.new("bool *")
            _status = lib.clv_cascade_classifier_load_from_memory(self._handle, contents_, len(contents_), result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("loadFromMemory", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def empty(self) -> bool:
        """Whether no model is loaded."""
        try:
            result = ffi.new("bool *")
            _status = lib.clv_cascade_classifier_empty(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("empty", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def getOriginalWindowSize(self) -> tuple[int, ...]:
        """The size of the least object that the model can find."""
        try:
            result = ffi.new("clv_size *")
            _status = lib.clv_cascade_classifier_get_original_window_size(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getOriginalWindowSize", cause) from None
        if _status:
            raise _m.last_error(_status)
        return (result[0].width, result[0].height,)

    def getFeatureType(self) -> int:
        """0 for Haar features and 1 for LBP."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_cascade_classifier_get_feature_type(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getFeatureType", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def detectMultiScale(self, image: Image, scaleFactor: float = 1.1, minNeighbors: int = 3, flags: int = 0, minSize: Sequence[int] = (0, 0), maxSize: Sequence[int] = (0, 0)) -> Array:
        """Finds the objects in a CV_8U image, which is gray, BGR or BGRA and has at most 2^28 pixels.

        The window grows by `scaleFactor`, in at most 10,000 steps, from `minSize` to `maxSize`; a `maxSize` of 0 is no
        limit. An object needs more than `minNeighbors` similar windows, and 0 gives every window. `flags` has no
        effect. The call waits for the device, and the host groups the windows. Their order is the same on every run.
        """
        try:
            image_ = image if image.__class__ is UMat else _m.to_device("image", image)
            objects_, objects_count = ffi.new("clv_rect **"), ffi.new("size_t *")
            _status = lib.clv_cascade_classifier_detect_multi_scale(self._handle, image_._handle, objects_, objects_count, scaleFactor, minNeighbors, flags, _m.fields("minSize", minSize, 2), _m.fields("maxSize", maxSize, 2))
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("detectMultiScale", cause, scaleFactor=(scaleFactor, "double"), minNeighbors=(minNeighbors, "int32_t"), flags=(flags, "int32_t"), minSize=(minSize, "int32_t[]"), maxSize=(maxSize, "int32_t[]")) from None
        if _status:
            raise _m.last_error(_status)
        return _m.take_list(objects_[0], objects_count[0])

    def detectMultiScale2(self, image: Image, scaleFactor: float = 1.1, minNeighbors: int = 3, flags: int = 0, minSize: Sequence[int] = (0, 0), maxSize: Sequence[int] = (0, 0)) -> tuple[Array, Array]:
        """The same, with the number of windows behind each object."""
        try:
            image_ = image if image.__class__ is UMat else _m.to_device("image", image)
            objects_, objects_count = ffi.new("clv_rect **"), ffi.new("size_t *")
            numDetections_, numDetections_count = ffi.new("int32_t **"), ffi.new("size_t *")
            _status = lib.clv_cascade_classifier_detect_multi_scale2(self._handle, image_._handle, objects_, objects_count, numDetections_, numDetections_count, scaleFactor, minNeighbors, flags, _m.fields("minSize", minSize, 2), _m.fields("maxSize", maxSize, 2))
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("detectMultiScale2", cause, scaleFactor=(scaleFactor, "double"), minNeighbors=(minNeighbors, "int32_t"), flags=(flags, "int32_t"), minSize=(minSize, "int32_t[]"), maxSize=(maxSize, "int32_t[]")) from None
        if _status:
            raise _m.last_error(_status)
        return _m.take_list(objects_[0], objects_count[0]), _m.take_list(numDetections_[0], numDetections_count[0])

    def detectMultiScale3(self, image: Image, scaleFactor: float = 1.1, minNeighbors: int = 3, flags: int = 0, minSize: Sequence[int] = (0, 0), maxSize: Sequence[int] = (0, 0), outputRejectLevels: bool = False) -> tuple[Array, Array, Array]:
        """The same, with the stages that each object passed, which is all of them, and its windows' greatest sum in the
        last. Without `outputRejectLevels` those two lists are empty.
        """
        try:
            image_ = image if image.__class__ is UMat else _m.to_device("image", image)
            objects_, objects_count = ffi.new("clv_rect **"), ffi.new("size_t *")
            rejectLevels_, rejectLevels_count = ffi.new("int32_t **"), ffi.new("size_t *")
            levelWeights_, levelWeights_count = ffi.new("double **"), ffi.new("size_t *")
            _status = lib.clv_cascade_classifier_detect_multi_scale3(self._handle, image_._handle, objects_, objects_count, rejectLevels_, rejectLevels_count, levelWeights_, levelWeights_count, scaleFactor, minNeighbors, flags, _m.fields("minSize", minSize, 2), _m.fields("maxSize", maxSize, 2), bool(outputRejectLevels))
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("detectMultiScale3", cause, scaleFactor=(scaleFactor, "double"), minNeighbors=(minNeighbors, "int32_t"), flags=(flags, "int32_t"), minSize=(minSize, "int32_t[]"), maxSize=(maxSize, "int32_t[]"), outputRejectLevels=(outputRejectLevels, "bool")) from None
        if _status:
            raise _m.last_error(_status)
        return _m.take_list(objects_[0], objects_count[0]), _m.take_list(rejectLevels_[0], rejectLevels_count[0]), _m.take_list(levelWeights_[0], levelWeights_count[0])


class HOGDescriptor(_m.Handle):
    """Histograms of oriented gradients, and a linear detector over them.

    Images are CV_8UC1 or CV_8UC3, of at most 2^28 pixels with their padding, which reflects them. In colour a pixel
    takes its strongest channel. Calls return host data, and so wait for the device.
    """

    __slots__ = ()
    _release = lib.clv_hog_descriptor_release
    getDefaultPeopleDetector = staticmethod(HOGDescriptor_getDefaultPeopleDetector)
    getDaimlerPeopleDetector = staticmethod(HOGDescriptor_getDaimlerPeopleDetector)

    def _create_default_hog_descriptor(self) -> None:
        try:
            result = ffi.new("clv_hog_descriptor **")
            _status = lib.clv_create_default_hog_descriptor(result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("HOGDescriptor", cause) from None
        if _status:
            raise _m.last_error(_status)
        self._handle = result[0]

    def _create_hog_descriptor(self, _winSize: Sequence[int], _blockSize: Sequence[int], _blockStride: Sequence[int], _cellSize: Sequence[int], _nbins: int, _derivAperture: int = 1, _winSigma: float = -1, _histogramNormType: int = HOGDescriptor_L2Hys, _L2HysThreshold: float = 0.2, _gammaCorrection: bool = False, _nlevels: int = HOGDescriptor_DEFAULT_NLEVELS, _signedGradient: bool = False) -> None:
        try:
            result = ffi.new("clv_hog_descriptor **")
            _status = lib.clv_create_hog_descriptor(_m.fields("_winSize", _winSize, 2), _m.fields("_blockSize", _blockSize, 2), _m.fields("_blockStride", _blockStride, 2), _m.fields("_cellSize", _cellSize, 2), _nbins, _derivAperture, _winSigma, _histogramNormType, _L2HysThreshold, bool(_gammaCorrection), _nlevels, bool(_signedGradient), result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("HOGDescriptor", cause, _winSize=(_winSize, "int32_t[]"), _blockSize=(_blockSize, "int32_t[]"), _blockStride=(_blockStride, "int32_t[]"), _cellSize=(_cellSize, "int32_t[]"), _nbins=(_nbins, "int32_t"), _derivAperture=(_derivAperture, "int32_t"), _winSigma=(_winSigma, "double"), _histogramNormType=(_histogramNormType, "int32_t"), _L2HysThreshold=(_L2HysThreshold, "double"), _gammaCorrection=(_gammaCorrection, "bool"), _nlevels=(_nlevels, "int32_t"), _signedGradient=(_signedGradient, "bool")) from None
        if _status:
            raise _m.last_error(_status)
        self._handle = result[0]

    def _load_hog_descriptor(self, filename: _m.Path) -> None:
        try:
            result = ffi.new("clv_hog_descriptor **")
            _status = lib.clv_load_hog_descriptor(_m.path("filename", filename), result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("HOGDescriptor", cause) from None
        if _status:
            raise _m.last_error(_status)
        self._handle = result[0]

    @overload
    def __init__(self) -> None: ...
    @overload
    def __init__(self, _winSize: Sequence[int], _blockSize: Sequence[int], _blockStride: Sequence[int], _cellSize: Sequence[int], _nbins: int, _derivAperture: int = 1, _winSigma: float = -1, _histogramNormType: int = HOGDescriptor_L2Hys, _L2HysThreshold: float = 0.2, _gammaCorrection: bool = False, _nlevels: int = HOGDescriptor_DEFAULT_NLEVELS, _signedGradient: bool = False) -> None: ...
    @overload
    def __init__(self, filename: _m.Path) -> None: ...
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        """Makes the descriptor of Dalal and Triggs: a 64x128 window, 16x16 blocks 8 apart, 8x8 cells, 9 bins, and gamma.

        Makes a descriptor of any layout.

        A block is whole cells, and the window is a block plus whole strides. Sides are at most 4096, bins 256 and the
        descriptor 2^20 values. A `_winSigma` of 0 or less means an eighth of a block's width plus its height.

        Makes a descriptor from a file, as `load` does.
        """
        if _m.accepts(self._create_default_hog_descriptor, args, kwargs):
            return self._create_default_hog_descriptor(*args, **kwargs)
        if _m.accepts(self._create_hog_descriptor, args, kwargs):
            return self._create_hog_descriptor(*args, **kwargs)
        return self._load_hog_descriptor(*args, **kwargs)

    def compute(self, img: Image, winStride: Sequence[int] = (0, 0), padding: Sequence[int] = (0, 0), locations: Sequence[Sequence[int]] | Array | None = None) -> Array:
        """The descriptors of the windows at `locations`, or with none given of all in row order, one after another.

        A `winStride` of 0 means a cell. A location at which the window leaves the padded image gives zeros. A view
        reads its parent. There may be 2^30 values in all.
        """
        try:
            img_ = img if img.__class__ is UMat else _m.to_device("img", img)
            descriptors_, descriptors_count = ffi.new("float **"), ffi.new("size_t *")
            locations_ = _m.array("locations", locations, "clv_point")
            _status = lib.clv_hog_descriptor_compute(self._handle, img_._handle, descriptors_, descriptors_count, _m.fields("winStride", winStride, 2), _m.fields("padding", padding, 2), locations_, len(locations_))
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("compute", cause, winStride=(winStride, "int32_t[]"), padding=(padding, "int32_t[]")) from None
        if _status:
            raise _m.last_error(_status)
        return _m.take_list(descriptors_[0], descriptors_count[0])

    def detect(self, img: Image, hitThreshold: float = 0, winStride: Sequence[int] = (0, 0), padding: Sequence[int] = (0, 0), searchLocations: Sequence[Sequence[int]] | Array | None = None) -> tuple[Array, Array]:
        """The corners and the scores of the windows that score at least `hitThreshold`, among those of `compute`."""
        try:
            img_ = img if img.__class__ is UMat else _m.to_device("img", img)
            foundLocations_, foundLocations_count = ffi.new("clv_point **"), ffi.new("size_t *")
            weights_, weights_count = ffi.new("double **"), ffi.new("size_t *")
            searchLocations_ = _m.array("searchLocations", searchLocations, "clv_point")
            _status = lib.clv_hog_descriptor_detect(self._handle, img_._handle, foundLocations_, foundLocations_count, weights_, weights_count, hitThreshold, _m.fields("winStride", winStride, 2), _m.fields("padding", padding, 2), searchLocations_, len(searchLocations_))
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("detect", cause, hitThreshold=(hitThreshold, "double"), winStride=(winStride, "int32_t[]"), padding=(padding, "int32_t[]")) from None
        if _status:
            raise _m.last_error(_status)
        return _m.take_list(foundLocations_[0], foundLocations_count[0]), _m.take_list(weights_[0], weights_count[0])

    def detectMultiScale(self, img: Image, hitThreshold: float = 0, winStride: Sequence[int] = (0, 0), padding: Sequence[int] = (0, 0), scale: float = 1.05, groupThreshold: float = 2.0, useMeanshiftGrouping: bool = False) -> tuple[Array, Array]:
        """Finds objects at up to `nlevels` scales, each `scale` times the one before, and at most 10,000.

        A `winStride` of 0 means the blocks' stride. The host groups the windows: an object needs more than
        `groupThreshold` similar ones and has their best score, and 0 gives every window. With `useMeanshiftGrouping` an
        object is a peak of their density, of a height over `groupThreshold`; that takes at most 10,000 windows.
        """
        try:
            img_ = img if img.__class__ is UMat else _m.to_device("img", img)
            foundLocations_, foundLocations_count = ffi.new("clv_rect **"), ffi.new("size_t *")
            foundWeights_, foundWeights_count = ffi.new("double **"), ffi.new("size_t *")
            _status = lib.clv_hog_descriptor_detect_multi_scale(self._handle, img_._handle, foundLocations_, foundLocations_count, foundWeights_, foundWeights_count, hitThreshold, _m.fields("winStride", winStride, 2), _m.fields("padding", padding, 2), scale, groupThreshold, bool(useMeanshiftGrouping))
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("detectMultiScale", cause, hitThreshold=(hitThreshold, "double"), winStride=(winStride, "int32_t[]"), padding=(padding, "int32_t[]"), scale=(scale, "double"), groupThreshold=(groupThreshold, "double"), useMeanshiftGrouping=(useMeanshiftGrouping, "bool")) from None
        if _status:
            raise _m.last_error(_status)
        return _m.take_list(foundLocations_[0], foundLocations_count[0]), _m.take_list(foundWeights_[0], foundWeights_count[0])

    def setSVMDetector(self, svmdetector: _m.Coefficients) -> None:
        """Sets the detector: a weight for each value of a descriptor, and optionally a bias. With none, nothing is found."""
        try:
            svmdetector_ = _m.host_mat("svmdetector", svmdetector)
            _status = lib.clv_hog_descriptor_set_svm_detector(self._handle, svmdetector_[0])
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setSVMDetector", cause) from None
        if _status:
            raise _m.last_error(_status)

    def load(self, filename: _m.Path, objname: str = "") -> bool:
        """Loads the object `objname`, or the first, from an XML, YAML or JSON file that OpenCV saved, and returns true.

        A missing or faulty file is an error that names the line and the cause, and keeps the descriptor as it was. A
        file may have 32 MiB and 1,048,576 elements, nested 32 deep.
        """
        try:
            result = ffi.new("bool *")
            _status = lib.clv_hog_descriptor_load(self._handle, _m.path("filename", filename), _m.encode("objname", objname), result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("load", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def loadFromMemory(self, contents: bytes, objname: str = "") -> bool:
        """The same for a file's contents."""
        try:
            contents_ = _m.raw_bytes("contents", contents)
            result = ffi.new("bool *")
            _status = lib.clv_hog_descriptor_load_from_memory(self._handle, contents_, len(contents_), _m.encode("objname", objname), result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("loadFromMemory", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def getDescriptorSize(self) -> int:
        """The number of values in one window's descriptor."""
        try:
            result = ffi.new("size_t *")
            _status = lib.clv_hog_descriptor_get_descriptor_size(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getDescriptorSize", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def getWinSigma(self) -> float:
        """The deviation of the Gaussian that weighs a block's pixels."""
        try:
            result = ffi.new("double *")
            _status = lib.clv_hog_descriptor_get_win_sigma(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getWinSigma", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    @property
    def winSize(self) -> tuple[int, ...]:
        """The window's size."""
        try:
            result = ffi.new("clv_size *")
            _status = lib.clv_hog_descriptor_win_size(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("winSize", cause) from None
        if _status:
            raise _m.last_error(_status)
        return (result[0].width, result[0].height,)

    @property
    def blockSize(self) -> tuple[int, ...]:
        """A block's size."""
        try:
            result = ffi.new("clv_size *")
            _status = lib.clv_hog_descriptor_block_size(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("blockSize", cause) from None
        if _status:
            raise _m.last_error(_status)
        return (result[0].width, result[0].height,)

    @property
    def blockStride(self) -> tuple[int, ...]:
        """The step from one block of a window to the next."""
        try:
            result = ffi.new("clv_size *")
            _status = lib.clv_hog_descriptor_block_stride(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("blockStride", cause) from None
        if _status:
            raise _m.last_error(_status)
        return (result[0].width, result[0].height,)

    @property
    def cellSize(self) -> tuple[int, ...]:
        """A cell's size."""
        try:
            result = ffi.new("clv_size *")
            _status = lib.clv_hog_descriptor_cell_size(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("cellSize", cause) from None
        if _status:
            raise _m.last_error(_status)
        return (result[0].width, result[0].height,)

    @property
    def nbins(self) -> int:
        """The directions in a cell's histogram."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_hog_descriptor_nbins(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("nbins", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    @property
    def derivAperture(self) -> int:
        """As given; it has no effect."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_hog_descriptor_deriv_aperture(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("derivAperture", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    @property
    def winSigma(self) -> float:
        """As given; `getWinSigma` has the value in use."""
        try:
            result = ffi.new("double *")
            _status = lib.clv_hog_descriptor_win_sigma(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("winSigma", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    @property
    def histogramNormType(self) -> int:
        """As given; it has no effect."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_hog_descriptor_histogram_norm_type(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("histogramNormType", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    @property
    def L2HysThreshold(self) -> float:
        """The cap on a block's values between its two normalisations."""
        try:
            result = ffi.new("double *")
            _status = lib.clv_hog_descriptor_l2_hys_threshold(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("L2HysThreshold", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    @property
    def gammaCorrection(self) -> bool:
        """Whether gradients are those of the pixels' square roots."""
        try:
            result = ffi.new("bool *")
            _status = lib.clv_hog_descriptor_gamma_correction(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("gammaCorrection", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    @property
    def nlevels(self) -> int:
        """The most scales that `detectMultiScale` tries."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_hog_descriptor_nlevels(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("nlevels", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    @property
    def signedGradient(self) -> bool:
        """Whether the bins span 360 degrees, and not 180."""
        try:
            result = ffi.new("bool *")
            _status = lib.clv_hog_descriptor_signed_gradient(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("signedGradient", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    @property
    def svmDetector(self) -> Array:
        """The detector's weights."""
        try:
            result, resultcount = ffi.new("float **"), ffi.new("size_t *")
            _status = lib.clv_hog_descriptor_svm_detector(self._handle, result, resultcount)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("svmDetector", cause) from None
        if _status:
            raise _m.last_error(_status)
        return _m.take_list(result[0], resultcount[0])


class KAZE(_m.Handle):
    """Finds blobs as `AKAZE` does, but at the image's full size in every octave, and describes them with floats.

    Images are CV_8U, CV_16U, or CV_32F from 0 to 1: gray, BGR or BGRA. A view does not read its parent. The levels
    have at most 2^30 pixels together, and a call needs 16 bytes for each: by default, 256 for each pixel of the image.
    """

    __slots__ = ()
    _release = lib.clv_kaze_release
    create = staticmethod(KAZE_create)

    def detect(self, image: Image, mask: Image | None = None) -> Sequence[KeyPoint]:
        """Lists the keypoints of an image; with `mask`, those where it is not 0.

        A keypoint's `class_id` is its level, and its angle is 0 until it is described. The host chooses among peaks
        that lie close together.
        """
        try:
            image_ = image if image.__class__ is UMat else _m.to_device("image", image)
            keypoints_, keypoints_count = ffi.new("clv_key_point **"), ffi.new("size_t *")
            mask_ = None if mask is None else _m.to_device("mask", mask)
            _status = lib.clv_kaze_detect(self._handle, image_._handle, keypoints_, keypoints_count, ffi.NULL if mask_ is None else mask_._handle)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("detect", cause) from None
        if _status:
            raise _m.last_error(_status)
        return _m.take_list(keypoints_[0], keypoints_count[0])

    @overload
    def compute(self, image: Array, keypoints: Sequence[KeyPoint] | Array | None, descriptors: Array | None = None) -> tuple[Sequence[KeyPoint], Array]: ...
    @overload
    def compute(self, image: Image, keypoints: Sequence[KeyPoint] | Array | None, descriptors: Image | None = None) -> tuple[Sequence[KeyPoint], UMat]: ...
    def compute(self, image: Any, keypoints: Sequence[KeyPoint] | Array | None, descriptors: Any = None) -> Any:
        """Sets the angles of keypoints that `detect` gave, and describes them in a row of `descriptors` each.

        As in OpenCV, this measures slopes at a finer scale than `detectAndCompute` does, so their results differ.
        At level 0, where `detect` finds nothing, OpenCV gives NaN and this gives a descriptor.
        """
        try:
            image_ = image if image.__class__ is UMat else _m.to_device("image", image)
            keypoints_, keypoints_count = ffi.new("clv_key_point **"), ffi.new("size_t *")
            keypoints_given = _m.objects("keypoints", keypoints, "clv_key_point")
            descriptors_ = _m.empty() if descriptors is None else _m.output("descriptors", descriptors, False)
            _status = lib.clv_kaze_compute(self._handle, image_._handle, keypoints_given, len(keypoints_given), keypoints_, keypoints_count, descriptors_._handle)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("compute", cause) from None
        if _status:
            raise _m.last_error(_status)
        on_device = isinstance(image, UMat) or isinstance(descriptors, UMat)
        return _m.take_list(keypoints_[0], keypoints_count[0]), descriptors_ if descriptors is None and on_device else _m.deliver(descriptors_, descriptors)

    @overload
    def detectAndCompute(self, image: Array, mask: Array | None, descriptors: Array | None = None, useProvidedKeypoints: bool = False, keypoints: Sequence[KeyPoint] | Array | None = None) -> tuple[Sequence[KeyPoint], Array]: ...
    @overload
    def detectAndCompute(self, image: Image, mask: Image | None, descriptors: Image | None = None, useProvidedKeypoints: bool = False, keypoints: Sequence[KeyPoint] | Array | None = None) -> tuple[Sequence[KeyPoint], UMat]: ...
    def detectAndCompute(self, image: Any, mask: Any, descriptors: Any = None, useProvidedKeypoints: bool = False, keypoints: Sequence[KeyPoint] | Array | None = None) -> Any:
        """Finds keypoints and describes them; with `useProvidedKeypoints`, does `compute` alone."""
        try:
            image_ = image if image.__class__ is UMat else _m.to_device("image", image)
            mask_ = None if mask is None else _m.to_device("mask", mask)
            keypoints_, keypoints_count = ffi.new("clv_key_point **"), ffi.new("size_t *")
            keypoints_given = _m.objects("keypoints", keypoints, "clv_key_point")
            descriptors_ = _m.empty() if descriptors is None else _m.output("descriptors", descriptors, mask is not None)
            _status = lib.clv_kaze_detect_and_compute(self._handle, image_._handle, ffi.NULL if mask_ is None else mask_._handle, keypoints_given, len(keypoints_given), keypoints_, keypoints_count, descriptors_._handle, bool(useProvidedKeypoints))
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("detectAndCompute", cause, useProvidedKeypoints=(useProvidedKeypoints, "bool")) from None
        if _status:
            raise _m.last_error(_status)
        on_device = isinstance(image, UMat) or isinstance(mask, UMat) or isinstance(descriptors, UMat)
        return _m.take_list(keypoints_[0], keypoints_count[0]), descriptors_ if descriptors is None and on_device else _m.deliver(descriptors_, descriptors)

    def descriptorSize(self) -> int:
        """The floats in a descriptor: 64, or 128 if it is extended."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_kaze_descriptor_size(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("descriptorSize", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def descriptorType(self) -> int:
        """The descriptors' type: CV_32F."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_kaze_descriptor_type(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("descriptorType", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def defaultNorm(self) -> int:
        """The norm to match descriptors with: `NORM_L2`."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_kaze_default_norm(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("defaultNorm", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def getDefaultName(self) -> str:
        """'Feature2D.KAZE'"""
        try:
            result = ffi.new("char **")
            _status = lib.clv_kaze_get_default_name(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getDefaultName", cause) from None
        if _status:
            raise _m.last_error(_status)
        return _m.take_text(result[0])

    def setExtended(self, extended: bool) -> None:
        """Sets whether a descriptor has 128 floats rather than 64."""
        try:
            _status = lib.clv_kaze_set_extended(self._handle, bool(extended))
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setExtended", cause, extended=(extended, "bool")) from None
        if _status:
            raise _m.last_error(_status)

    def getExtended(self) -> bool:
        """Whether a descriptor has 128 floats rather than 64."""
        try:
            result = ffi.new("bool *")
            _status = lib.clv_kaze_get_extended(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getExtended", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setUpright(self, upright: bool) -> None:
        """Sets whether every angle is 0, so that a descriptor does not turn with the image."""
        try:
            _status = lib.clv_kaze_set_upright(self._handle, bool(upright))
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setUpright", cause, upright=(upright, "bool")) from None
        if _status:
            raise _m.last_error(_status)

    def getUpright(self) -> bool:
        """Whether every angle is 0, so that a descriptor does not turn with the image."""
        try:
            result = ffi.new("bool *")
            _status = lib.clv_kaze_get_upright(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getUpright", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setThreshold(self, threshold: float) -> None:
        """Sets the response that a keypoint must exceed."""
        try:
            _status = lib.clv_kaze_set_threshold(self._handle, threshold)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setThreshold", cause, threshold=(threshold, "double")) from None
        if _status:
            raise _m.last_error(_status)

    def getThreshold(self) -> float:
        """The response that a keypoint must exceed."""
        try:
            result = ffi.new("double *")
            _status = lib.clv_kaze_get_threshold(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getThreshold", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setNOctaves(self, octaves: int) -> None:
        """Sets the octaves, up to 8. Each takes twice as long as the one before."""
        try:
            _status = lib.clv_kaze_set_octaves(self._handle, octaves)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setNOctaves", cause, octaves=(octaves, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getNOctaves(self) -> int:
        """The octaves, up to 8."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_kaze_get_octaves(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getNOctaves", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setNOctaveLayers(self, octaveLayers: int) -> None:
        """Sets the levels in an octave, up to 32. From 12 on OpenCV loses its shortest diffusion steps, so results differ."""
        try:
            _status = lib.clv_kaze_set_octave_layers(self._handle, octaveLayers)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setNOctaveLayers", cause, octaveLayers=(octaveLayers, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getNOctaveLayers(self) -> int:
        """The levels in an octave, up to 32."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_kaze_get_octave_layers(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getNOctaveLayers", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setDiffusivity(self, diff: int) -> None:
        """Sets how an edge holds back diffusion."""
        try:
            _status = lib.clv_kaze_set_diffusivity(self._handle, diff)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setDiffusivity", cause, diff=(diff, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getDiffusivity(self) -> int:
        """How an edge holds back diffusion."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_kaze_get_diffusivity(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getDiffusivity", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]


class AKAZE(_m.Handle):
    """Finds blobs at many scales of an image that is smoothed less across edges, with descriptors that match OpenCV's own.

    Images are CV_8U, CV_16U, or CV_32F from 0 to 1: gray, BGR or BGRA. A view does not read its parent. The levels
    have at most 2^30 pixels together, and a call needs 16 bytes for each: by default, 85 for each pixel of the image.
    """

    __slots__ = ()
    _release = lib.clv_akaze_release
    create = staticmethod(AKAZE_create)

    def detect(self, image: Image, mask: Image | None = None) -> Sequence[KeyPoint]:
        """Lists the keypoints of an image, level by level and in row order; with `mask`, those where it is not 0.

        A keypoint's `class_id` is its level. If there are more than `max_points`, the host keeps the strongest,
        from the strongest down.
        """
        try:
            image_ = image if image.__class__ is UMat else _m.to_device("image", image)
            keypoints_, keypoints_count = ffi.new("clv_key_point **"), ffi.new("size_t *")
            mask_ = None if mask is None else _m.to_device("mask", mask)
            _status = lib.clv_akaze_detect(self._handle, image_._handle, keypoints_, keypoints_count, ffi.NULL if mask_ is None else mask_._handle)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("detect", cause) from None
        if _status:
            raise _m.last_error(_status)
        return _m.take_list(keypoints_[0], keypoints_count[0])

    @overload
    def compute(self, image: Array, keypoints: Sequence[KeyPoint] | Array | None, descriptors: Array | None = None) -> tuple[Sequence[KeyPoint], Array]: ...
    @overload
    def compute(self, image: Image, keypoints: Sequence[KeyPoint] | Array | None, descriptors: Image | None = None) -> tuple[Sequence[KeyPoint], UMat]: ...
    def compute(self, image: Any, keypoints: Sequence[KeyPoint] | Array | None, descriptors: Any = None) -> Any:
        """Describes keypoints that `detect` gave, in a row of `descriptors` each. `max_points` applies here too."""
        try:
            image_ = image if image.__class__ is UMat else _m.to_device("image", image)
            keypoints_, keypoints_count = ffi.new("clv_key_point **"), ffi.new("size_t *")
            keypoints_given = _m.objects("keypoints", keypoints, "clv_key_point")
            descriptors_ = _m.empty() if descriptors is None else _m.output("descriptors", descriptors, False)
            _status = lib.clv_akaze_compute(self._handle, image_._handle, keypoints_given, len(keypoints_given), keypoints_, keypoints_count, descriptors_._handle)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("compute", cause) from None
        if _status:
            raise _m.last_error(_status)
        on_device = isinstance(image, UMat) or isinstance(descriptors, UMat)
        return _m.take_list(keypoints_[0], keypoints_count[0]), descriptors_ if descriptors is None and on_device else _m.deliver(descriptors_, descriptors)

    @overload
    def detectAndCompute(self, image: Array, mask: Array | None, descriptors: Array | None = None, useProvidedKeypoints: bool = False, keypoints: Sequence[KeyPoint] | Array | None = None) -> tuple[Sequence[KeyPoint], Array]: ...
    @overload
    def detectAndCompute(self, image: Image, mask: Image | None, descriptors: Image | None = None, useProvidedKeypoints: bool = False, keypoints: Sequence[KeyPoint] | Array | None = None) -> tuple[Sequence[KeyPoint], UMat]: ...
    def detectAndCompute(self, image: Any, mask: Any, descriptors: Any = None, useProvidedKeypoints: bool = False, keypoints: Sequence[KeyPoint] | Array | None = None) -> Any:
        """Does `detect` and `compute` with one scale space; with `useProvidedKeypoints`, `compute` alone."""
        try:
            image_ = image if image.__class__ is UMat else _m.to_device("image", image)
            mask_ = None if mask is None else _m.to_device("mask", mask)
            keypoints_, keypoints_count = ffi.new("clv_key_point **"), ffi.new("size_t *")
            keypoints_given = _m.objects("keypoints", keypoints, "clv_key_point")
            descriptors_ = _m.empty() if descriptors is None else _m.output("descriptors", descriptors, mask is not None)
            _status = lib.clv_akaze_detect_and_compute(self._handle, image_._handle, ffi.NULL if mask_ is None else mask_._handle, keypoints_given, len(keypoints_given), keypoints_, keypoints_count, descriptors_._handle, bool(useProvidedKeypoints))
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("detectAndCompute", cause, useProvidedKeypoints=(useProvidedKeypoints, "bool")) from None
        if _status:
            raise _m.last_error(_status)
        on_device = isinstance(image, UMat) or isinstance(mask, UMat) or isinstance(descriptors, UMat)
        return _m.take_list(keypoints_[0], keypoints_count[0]), descriptors_ if descriptors is None and on_device else _m.deliver(descriptors_, descriptors)

    def descriptorSize(self) -> int:
        """The elements in a descriptor: 64 floats, or by default 61 bytes."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_akaze_descriptor_size(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("descriptorSize", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def descriptorType(self) -> int:
        """The descriptors' type: CV_8U or CV_32F."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_akaze_descriptor_type(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("descriptorType", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def defaultNorm(self) -> int:
        """The norm to match descriptors with: `NORM_HAMMING` or `NORM_L2`."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_akaze_default_norm(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("defaultNorm", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def getDefaultName(self) -> str:
        """'Feature2D.AKAZE'"""
        try:
            result = ffi.new("char **")
            _status = lib.clv_akaze_get_default_name(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getDefaultName", cause) from None
        if _status:
            raise _m.last_error(_status)
        return _m.take_text(result[0])

    def setDescriptorType(self, dtype: int) -> None:
        """Sets the kind of descriptor."""
        try:
            _status = lib.clv_akaze_set_descriptor_type(self._handle, dtype)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setDescriptorType", cause, dtype=(dtype, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getDescriptorType(self) -> int:
        """The kind of descriptor."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_akaze_get_descriptor_type(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getDescriptorType", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setDescriptorSize(self, dsize: int) -> None:
        """Sets the bits in a binary descriptor: up to 162 for each channel, or 0 for all."""
        try:
            _status = lib.clv_akaze_set_descriptor_size(self._handle, dsize)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setDescriptorSize", cause, dsize=(dsize, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getDescriptorSize(self) -> int:
        """The bits in a binary descriptor: up to 162 for each channel, or 0 for all."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_akaze_get_descriptor_size(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getDescriptorSize", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setDescriptorChannels(self, dch: int) -> None:
        """Sets what a binary descriptor compares: 1 brightness, 2 steepness too, 3 brightness and both slopes."""
        try:
            _status = lib.clv_akaze_set_descriptor_channels(self._handle, dch)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setDescriptorChannels", cause, dch=(dch, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getDescriptorChannels(self) -> int:
        """What a binary descriptor compares: 1 brightness, 2 steepness too, 3 brightness and both slopes."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_akaze_get_descriptor_channels(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getDescriptorChannels", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setThreshold(self, threshold: float) -> None:
        """Sets the response that a keypoint must exceed."""
        try:
            _status = lib.clv_akaze_set_threshold(self._handle, threshold)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setThreshold", cause, threshold=(threshold, "double")) from None
        if _status:
            raise _m.last_error(_status)

    def getThreshold(self) -> float:
        """The response that a keypoint must exceed."""
        try:
            result = ffi.new("double *")
            _status = lib.clv_akaze_get_threshold(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getThreshold", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setNOctaves(self, octaves: int) -> None:
        """Sets the most octaves, up to 16. Those after the first are at least 80x40."""
        try:
            _status = lib.clv_akaze_set_octaves(self._handle, octaves)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setNOctaves", cause, octaves=(octaves, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getNOctaves(self) -> int:
        """The most octaves, up to 16."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_akaze_get_octaves(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getNOctaves", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setNOctaveLayers(self, octaveLayers: int) -> None:
        """Sets the levels in an octave, up to 32. From 12 on OpenCV loses its shortest diffusion steps, so results differ."""
        try:
            _status = lib.clv_akaze_set_octave_layers(self._handle, octaveLayers)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setNOctaveLayers", cause, octaveLayers=(octaveLayers, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getNOctaveLayers(self) -> int:
        """The levels in an octave, up to 32."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_akaze_get_octave_layers(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getNOctaveLayers", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setDiffusivity(self, diff: int) -> None:
        """Sets how an edge holds back diffusion."""
        try:
            _status = lib.clv_akaze_set_diffusivity(self._handle, diff)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setDiffusivity", cause, diff=(diff, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getDiffusivity(self) -> int:
        """How an edge holds back diffusion."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_akaze_get_diffusivity(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getDiffusivity", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setMaxPoints(self, max_points: int) -> None:
        """Sets how many keypoints to keep, if it is positive."""
        try:
            _status = lib.clv_akaze_set_max_points(self._handle, max_points)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setMaxPoints", cause, max_points=(max_points, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getMaxPoints(self) -> int:
        """How many keypoints to keep, if it is positive."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_akaze_get_max_points(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getMaxPoints", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]


class FastFeatureDetector(_m.Handle):
    """Finds FAST corners: pixels that are brighter or darker, by more than a threshold, than most of a circle round them."""

    __slots__ = ()
    _release = lib.clv_fast_feature_detector_release
    create = staticmethod(FastFeatureDetector_create)

    def detect(self, image: Image, mask: Image | None = None) -> Sequence[KeyPoint]:
        """Lists all the corners of a CV_8U image, gray, BGR or BGRA, in row order; with `mask`, those where it is not 0.

        A corner's size is 7 and its angle -1. Its response is the greatest threshold that it passes, or 0 without
        suppression.
        """
        try:
            image_ = image if image.__class__ is UMat else _m.to_device("image", image)
            keypoints_, keypoints_count = ffi.new("clv_key_point **"), ffi.new("size_t *")
            mask_ = None if mask is None else _m.to_device("mask", mask)
            _status = lib.clv_fast_feature_detector_detect(self._handle, image_._handle, keypoints_, keypoints_count, ffi.NULL if mask_ is None else mask_._handle)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("detect", cause) from None
        if _status:
            raise _m.last_error(_status)
        return _m.take_list(keypoints_[0], keypoints_count[0])

    @overload
    def detectOnDevice(self, image: Array, mask: Array | None = None, points: Array | None = None, attributes: Array | None = None) -> tuple[Array, Array]: ...
    @overload
    def detectOnDevice(self, image: Image, mask: Image | None = None, points: Image | None = None, attributes: Image | None = None) -> tuple[UMat, UMat]: ...
    def detectOnDevice(self, image: Any, mask: Any = None, points: Any = None, attributes: Any = None) -> Any:
        """As `detect`, but the keypoints stay on the device, and the call waits only for their number.

        `points` is a CV_32FC2 column of (x, y), as `calcOpticalFlowPyrLK` takes it, and `attributes` a CV_32FC4 column
        of (size, angle, response, octave).
        """
        try:
            image_ = image if image.__class__ is UMat else _m.to_device("image", image)
            points_ = _m.empty() if points is None else _m.output("points", points, mask is not None)
            attributes_ = _m.empty() if attributes is None else _m.output("attributes", attributes, mask is not None)
            mask_ = None if mask is None else _m.to_device("mask", mask)
            _status = lib.clv_fast_feature_detector_detect_on_device(self._handle, image_._handle, points_._handle, attributes_._handle, ffi.NULL if mask_ is None else mask_._handle)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("detectOnDevice", cause) from None
        if _status:
            raise _m.last_error(_status)
        on_device = isinstance(image, UMat) or isinstance(points, UMat) or isinstance(attributes, UMat) or isinstance(mask, UMat)
        return points_ if points is None and on_device else _m.deliver(points_, points), attributes_ if attributes is None and on_device else _m.deliver(attributes_, attributes)

    def setThreshold(self, threshold: int) -> None:
        """Sets the difference that the circle's pixels must exceed. It acts as if clamped to 0 to 255."""
        try:
            _status = lib.clv_fast_feature_detector_set_threshold(self._handle, threshold)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setThreshold", cause, threshold=(threshold, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getThreshold(self) -> int:
        """The difference that the circle's pixels must exceed."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_fast_feature_detector_get_threshold(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getThreshold", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setNonmaxSuppression(self, f: bool) -> None:
        """Sets whether a corner's response must exceed those of its eight neighbours."""
        try:
            _status = lib.clv_fast_feature_detector_set_nonmax_suppression(self._handle, bool(f))
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setNonmaxSuppression", cause, f=(f, "bool")) from None
        if _status:
            raise _m.last_error(_status)

    def getNonmaxSuppression(self) -> bool:
        """Whether a corner's response must exceed those of its eight neighbours."""
        try:
            result = ffi.new("bool *")
            _status = lib.clv_fast_feature_detector_get_nonmax_suppression(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getNonmaxSuppression", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setType(self, type: int) -> None:
        """Sets the circle: `TYPE_9_16`, `TYPE_7_12` or `TYPE_5_8`."""
        try:
            _status = lib.clv_fast_feature_detector_set_type(self._handle, type)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setType", cause, type=(type, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getType(self) -> int:
        """The circle: `TYPE_9_16`, `TYPE_7_12` or `TYPE_5_8`."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_fast_feature_detector_get_type(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getType", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def getDefaultName(self) -> str:
        """'Feature2D.FastFeatureDetector'"""
        try:
            result = ffi.new("char **")
            _status = lib.clv_fast_feature_detector_get_default_name(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getDefaultName", cause) from None
        if _status:
            raise _m.last_error(_status)
        return _m.take_text(result[0])


class GFTTDetector(_m.Handle):
    """Gives the corners of `goodFeaturesToTrack` as keypoints."""

    __slots__ = ()
    _release = lib.clv_gftt_detector_release
    create = staticmethod(GFTTDetector_create)

    def detect(self, image: Image, mask: Image | None = None) -> Sequence[KeyPoint]:
        """Lists the corners of a CV_8U image, gray, BGR or BGRA, from the strongest down. Their size is the block size."""
        try:
            image_ = image if image.__class__ is UMat else _m.to_device("image", image)
            keypoints_, keypoints_count = ffi.new("clv_key_point **"), ffi.new("size_t *")
            mask_ = None if mask is None else _m.to_device("mask", mask)
            _status = lib.clv_gftt_detector_detect(self._handle, image_._handle, keypoints_, keypoints_count, ffi.NULL if mask_ is None else mask_._handle)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("detect", cause) from None
        if _status:
            raise _m.last_error(_status)
        return _m.take_list(keypoints_[0], keypoints_count[0])

    def getDefaultName(self) -> str:
        """'Feature2D.GFTTDetector'"""
        try:
            result = ffi.new("char **")
            _status = lib.clv_gftt_detector_get_default_name(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getDefaultName", cause) from None
        if _status:
            raise _m.last_error(_status)
        return _m.take_text(result[0])

    def setMaxFeatures(self, maxFeatures: int) -> None:
        """Sets how many corners to keep; 0 is no limit."""
        try:
            _status = lib.clv_gftt_detector_set_max_features(self._handle, maxFeatures)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setMaxFeatures", cause, maxFeatures=(maxFeatures, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getMaxFeatures(self) -> int:
        """How many corners to keep; 0 is no limit."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_gftt_detector_get_max_features(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getMaxFeatures", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setQualityLevel(self, qlevel: float) -> None:
        """Sets the part of the greatest response that a corner must exceed."""
        try:
            _status = lib.clv_gftt_detector_set_quality_level(self._handle, qlevel)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setQualityLevel", cause, qlevel=(qlevel, "double")) from None
        if _status:
            raise _m.last_error(_status)

    def getQualityLevel(self) -> float:
        """The part of the greatest response that a corner must exceed."""
        try:
            result = ffi.new("double *")
            _status = lib.clv_gftt_detector_get_quality_level(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getQualityLevel", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setMinDistance(self, minDistance: float) -> None:
        """Sets the least distance between corners."""
        try:
            _status = lib.clv_gftt_detector_set_min_distance(self._handle, minDistance)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setMinDistance", cause, minDistance=(minDistance, "double")) from None
        if _status:
            raise _m.last_error(_status)

    def getMinDistance(self) -> float:
        """The least distance between corners."""
        try:
            result = ffi.new("double *")
            _status = lib.clv_gftt_detector_get_min_distance(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getMinDistance", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setBlockSize(self, blockSize: int) -> None:
        """Sets the side of the window that gradients are summed over."""
        try:
            _status = lib.clv_gftt_detector_set_block_size(self._handle, blockSize)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setBlockSize", cause, blockSize=(blockSize, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getBlockSize(self) -> int:
        """The side of the window that gradients are summed over."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_gftt_detector_get_block_size(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getBlockSize", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setGradientSize(self, gradientSize: int) -> None:
        """Sets the size of the Sobel filter."""
        try:
            _status = lib.clv_gftt_detector_set_gradient_size(self._handle, gradientSize)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setGradientSize", cause, gradientSize=(gradientSize, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getGradientSize(self) -> int:
        """The size of the Sobel filter."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_gftt_detector_get_gradient_size(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getGradientSize", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setHarrisDetector(self, val: bool) -> None:
        """Sets whether the response is Harris's, and not the least eigenvalue."""
        try:
            _status = lib.clv_gftt_detector_set_harris_detector(self._handle, bool(val))
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setHarrisDetector", cause, val=(val, "bool")) from None
        if _status:
            raise _m.last_error(_status)

    def getHarrisDetector(self) -> bool:
        """Whether the response is Harris's, and not the least eigenvalue."""
        try:
            result = ffi.new("bool *")
            _status = lib.clv_gftt_detector_get_harris_detector(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getHarrisDetector", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setK(self, k: float) -> None:
        """Sets the weight of the squared trace in Harris's response."""
        try:
            _status = lib.clv_gftt_detector_set_k(self._handle, k)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setK", cause, k=(k, "double")) from None
        if _status:
            raise _m.last_error(_status)

    def getK(self) -> float:
        """The weight of the squared trace in Harris's response."""
        try:
            result = ffi.new("double *")
            _status = lib.clv_gftt_detector_get_k(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getK", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]


class ORB(_m.Handle):
    """Finds the best FAST corners at several scales, with their angles and 256-bit descriptors that match OpenCV's own.

    Images are CV_8U: gray, BGR or BGRA. A view does not read its parent. Keypoints come level by level, in row order.
    """

    __slots__ = ()
    _release = lib.clv_orb_release
    create = staticmethod(ORB_create)

    def detect(self, image: Image, mask: Image | None = None) -> Sequence[KeyPoint]:
        """Lists the keypoints of an image; with `mask`, those where it is not 0."""
        try:
            image_ = image if image.__class__ is UMat else _m.to_device("image", image)
            keypoints_, keypoints_count = ffi.new("clv_key_point **"), ffi.new("size_t *")
            mask_ = None if mask is None else _m.to_device("mask", mask)
            _status = lib.clv_orb_detect(self._handle, image_._handle, keypoints_, keypoints_count, ffi.NULL if mask_ is None else mask_._handle)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("detect", cause) from None
        if _status:
            raise _m.last_error(_status)
        return _m.take_list(keypoints_[0], keypoints_count[0])

    @overload
    def compute(self, image: Array, keypoints: Sequence[KeyPoint] | Array | None, descriptors: Array | None = None) -> tuple[Sequence[KeyPoint], Array]: ...
    @overload
    def compute(self, image: Image, keypoints: Sequence[KeyPoint] | Array | None, descriptors: Image | None = None) -> tuple[Sequence[KeyPoint], UMat]: ...
    def compute(self, image: Any, keypoints: Sequence[KeyPoint] | Array | None, descriptors: Any = None) -> Any:
        """Describes given keypoints: `descriptors` is CV_8UC1, with a row of 32 bytes for each.

        First, on the host, those within the edge threshold are removed and the rest are put in order of their octave,
        which is their level.
        """
        try:
            image_ = image if image.__class__ is UMat else _m.to_device("image", image)
            keypoints_, keypoints_count = ffi.new("clv_key_point **"), ffi.new("size_t *")
            keypoints_given = _m.objects("keypoints", keypoints, "clv_key_point")
            descriptors_ = _m.empty() if descriptors is None else _m.output("descriptors", descriptors, False)
            _status = lib.clv_orb_compute(self._handle, image_._handle, keypoints_given, len(keypoints_given), keypoints_, keypoints_count, descriptors_._handle)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("compute", cause) from None
        if _status:
            raise _m.last_error(_status)
        on_device = isinstance(image, UMat) or isinstance(descriptors, UMat)
        return _m.take_list(keypoints_[0], keypoints_count[0]), descriptors_ if descriptors is None and on_device else _m.deliver(descriptors_, descriptors)

    @overload
    def detectAndCompute(self, image: Array, mask: Array | None, descriptors: Array | None = None, useProvidedKeypoints: bool = False, keypoints: Sequence[KeyPoint] | Array | None = None) -> tuple[Sequence[KeyPoint], Array]: ...
    @overload
    def detectAndCompute(self, image: Image, mask: Image | None, descriptors: Image | None = None, useProvidedKeypoints: bool = False, keypoints: Sequence[KeyPoint] | Array | None = None) -> tuple[Sequence[KeyPoint], UMat]: ...
    def detectAndCompute(self, image: Any, mask: Any, descriptors: Any = None, useProvidedKeypoints: bool = False, keypoints: Sequence[KeyPoint] | Array | None = None) -> Any:
        """Does `detect` and `compute` with one pyramid; with `useProvidedKeypoints`, `compute` alone."""
        try:
            image_ = image if image.__class__ is UMat else _m.to_device("image", image)
            mask_ = None if mask is None else _m.to_device("mask", mask)
            keypoints_, keypoints_count = ffi.new("clv_key_point **"), ffi.new("size_t *")
            keypoints_given = _m.objects("keypoints", keypoints, "clv_key_point")
            descriptors_ = _m.empty() if descriptors is None else _m.output("descriptors", descriptors, mask is not None)
            _status = lib.clv_orb_detect_and_compute(self._handle, image_._handle, ffi.NULL if mask_ is None else mask_._handle, keypoints_given, len(keypoints_given), keypoints_, keypoints_count, descriptors_._handle, bool(useProvidedKeypoints))
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("detectAndCompute", cause, useProvidedKeypoints=(useProvidedKeypoints, "bool")) from None
        if _status:
            raise _m.last_error(_status)
        on_device = isinstance(image, UMat) or isinstance(mask, UMat) or isinstance(descriptors, UMat)
        return _m.take_list(keypoints_[0], keypoints_count[0]), descriptors_ if descriptors is None and on_device else _m.deliver(descriptors_, descriptors)

    @overload
    def detectOnDevice(self, image: Array, mask: Array | None = None, points: Array | None = None, attributes: Array | None = None) -> tuple[Array, Array]: ...
    @overload
    def detectOnDevice(self, image: Image, mask: Image | None = None, points: Image | None = None, attributes: Image | None = None) -> tuple[UMat, UMat]: ...
    def detectOnDevice(self, image: Any, mask: Any = None, points: Any = None, attributes: Any = None) -> Any:
        """As `detect`, but the keypoints stay on the device, and the call waits only for counts.

        `points` is a CV_32FC2 column of (x, y), as `calcOpticalFlowPyrLK` takes it, and `attributes` a CV_32FC4 column
        of (size, angle, response, octave).
        """
        try:
            image_ = image if image.__class__ is UMat else _m.to_device("image", image)
            points_ = _m.empty() if points is None else _m.output("points", points, mask is not None)
            attributes_ = _m.empty() if attributes is None else _m.output("attributes", attributes, mask is not None)
            mask_ = None if mask is None else _m.to_device("mask", mask)
            _status = lib.clv_orb_detect_on_device(self._handle, image_._handle, points_._handle, attributes_._handle, ffi.NULL if mask_ is None else mask_._handle)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("detectOnDevice", cause) from None
        if _status:
            raise _m.last_error(_status)
        on_device = isinstance(image, UMat) or isinstance(points, UMat) or isinstance(attributes, UMat) or isinstance(mask, UMat)
        return points_ if points is None and on_device else _m.deliver(points_, points), attributes_ if attributes is None and on_device else _m.deliver(attributes_, attributes)

    @overload
    def detectAndComputeOnDevice(self, image: Array, mask: Array | None, points: Array | None = None, descriptors: Array | None = None, attributes: Array | None = None) -> tuple[Array, Array, Array]: ...
    @overload
    def detectAndComputeOnDevice(self, image: Image, mask: Image | None, points: Image | None = None, descriptors: Image | None = None, attributes: Image | None = None) -> tuple[UMat, UMat, UMat]: ...
    def detectAndComputeOnDevice(self, image: Any, mask: Any, points: Any = None, descriptors: Any = None, attributes: Any = None) -> Any:
        """As `detectOnDevice`, with the keypoints' descriptors too."""
        try:
            image_ = image if image.__class__ is UMat else _m.to_device("image", image)
            mask_ = None if mask is None else _m.to_device("mask", mask)
            points_ = _m.empty() if points is None else _m.output("points", points, mask is not None)
            descriptors_ = _m.empty() if descriptors is None else _m.output("descriptors", descriptors, mask is not None)
            attributes_ = _m.empty() if attributes is None else _m.output("attributes", attributes, mask is not None)
            _status = lib.clv_orb_detect_and_compute_on_device(self._handle, image_._handle, ffi.NULL if mask_ is None else mask_._handle, points_._handle, descriptors_._handle, attributes_._handle)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("detectAndComputeOnDevice", cause) from None
        if _status:
            raise _m.last_error(_status)
        on_device = isinstance(image, UMat) or isinstance(mask, UMat) or isinstance(points, UMat) or isinstance(descriptors, UMat) or isinstance(attributes, UMat)
        return points_ if points is None and on_device else _m.deliver(points_, points), descriptors_ if descriptors is None and on_device else _m.deliver(descriptors_, descriptors), attributes_ if attributes is None and on_device else _m.deliver(attributes_, attributes)

    def descriptorSize(self) -> int:
        """The bytes in a descriptor: 32."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_orb_descriptor_size(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("descriptorSize", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def descriptorType(self) -> int:
        """The descriptors' type: CV_8U."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_orb_descriptor_type(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("descriptorType", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def defaultNorm(self) -> int:
        """The norm to match descriptors with: `NORM_HAMMING`, or `NORM_HAMMING2` if WTA_K is 3 or 4."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_orb_default_norm(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("defaultNorm", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def getDefaultName(self) -> str:
        """'Feature2D.ORB'"""
        try:
            result = ffi.new("char **")
            _status = lib.clv_orb_get_default_name(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getDefaultName", cause) from None
        if _status:
            raise _m.last_error(_status)
        return _m.take_text(result[0])

    def setScoreType(self, scoreType: int) -> None:
        """Sets what ranks the keypoints: `HARRIS_SCORE` or `FAST_SCORE`."""
        try:
            _status = lib.clv_orb_set_score_type(self._handle, scoreType)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setScoreType", cause, scoreType=(scoreType, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getScoreType(self) -> int:
        """What ranks the keypoints: `HARRIS_SCORE` or `FAST_SCORE`."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_orb_get_score_type(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getScoreType", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setMaxFeatures(self, maxFeatures: int) -> None:
        """Sets how many keypoints to keep; ties at a level's cut add to it."""
        try:
            _status = lib.clv_orb_set_max_features(self._handle, maxFeatures)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setMaxFeatures", cause, maxFeatures=(maxFeatures, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getMaxFeatures(self) -> int:
        """How many keypoints to keep; ties at a level's cut add to it."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_orb_get_max_features(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getMaxFeatures", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setScaleFactor(self, scaleFactor: float) -> None:
        """Sets the ratio of each level's size to the next one's."""
        try:
            _status = lib.clv_orb_set_scale_factor(self._handle, scaleFactor)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setScaleFactor", cause, scaleFactor=(scaleFactor, "double")) from None
        if _status:
            raise _m.last_error(_status)

    def getScaleFactor(self) -> float:
        """The ratio of each level's size to the next one's."""
        try:
            result = ffi.new("double *")
            _status = lib.clv_orb_get_scale_factor(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getScaleFactor", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setNLevels(self, nlevels: int) -> None:
        """Sets the number of levels."""
        try:
            _status = lib.clv_orb_set_levels(self._handle, nlevels)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setNLevels", cause, nlevels=(nlevels, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getNLevels(self) -> int:
        """The number of levels."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_orb_get_levels(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getNLevels", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setEdgeThreshold(self, edgeThreshold: int) -> None:
        """Sets the width of the rim of each level that has no keypoints."""
        try:
            _status = lib.clv_orb_set_edge_threshold(self._handle, edgeThreshold)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setEdgeThreshold", cause, edgeThreshold=(edgeThreshold, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getEdgeThreshold(self) -> int:
        """The width of the rim of each level that has no keypoints."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_orb_get_edge_threshold(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getEdgeThreshold", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setFirstLevel(self, firstLevel: int) -> None:
        """Sets the level that is the image itself; those before it are larger."""
        try:
            _status = lib.clv_orb_set_first_level(self._handle, firstLevel)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setFirstLevel", cause, firstLevel=(firstLevel, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getFirstLevel(self) -> int:
        """The level that is the image itself; those before it are larger."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_orb_get_first_level(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getFirstLevel", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setWTA_K(self, wta_k: int) -> None:
        """Sets how many points each part of a descriptor compares: 2, 3 or 4."""
        try:
            _status = lib.clv_orb_set_wta_k(self._handle, wta_k)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setWTA_K", cause, wta_k=(wta_k, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getWTA_K(self) -> int:
        """How many points each part of a descriptor compares: 2, 3 or 4."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_orb_get_wta_k(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getWTA_K", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setPatchSize(self, patchSize: int) -> None:
        """Sets the side of the patch that gives a keypoint's angle and descriptor."""
        try:
            _status = lib.clv_orb_set_patch_size(self._handle, patchSize)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setPatchSize", cause, patchSize=(patchSize, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getPatchSize(self) -> int:
        """The side of the patch that gives a keypoint's angle and descriptor."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_orb_get_patch_size(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getPatchSize", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setFastThreshold(self, fastThreshold: int) -> None:
        """Sets FAST's threshold."""
        try:
            _status = lib.clv_orb_set_fast_threshold(self._handle, fastThreshold)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setFastThreshold", cause, fastThreshold=(fastThreshold, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getFastThreshold(self) -> int:
        """FAST's threshold."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_orb_get_fast_threshold(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getFastThreshold", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]


class DISOpticalFlow(_m.Handle):
    """Dense optical flow by inverse search of patches (Kroeger, Timofte, Dai and Van Gool, 2016)."""

    __slots__ = ()
    _release = lib.clv_dis_optical_flow_release
    create = staticmethod(DISOpticalFlow_create)

    @overload
    def calc(self, I0: Array, I1: Array, flow: Array) -> Array: ...
    @overload
    def calc(self, I0: Image, I1: Image, flow: Image) -> UMat: ...
    def calc(self, I0: Any, I1: Any, flow: Any) -> Any:
        """Finds the flow from `I0` to `I1`, as CV_32FC2. If `flow` has that type and their size already, it is tried too.

        The frames are CV_8UC1 and of one size, with sides from a patch's up to 32767. If they are too small for the
        finest scale, the call picks scales and a patch as OpenCV does, but the object keeps its own. On a GPU, flow
        passes from patch to patch over shorter distances than in OpenCV, which changes a few pixels.
        """
        try:
            I0_ = I0 if I0.__class__ is UMat else _m.to_device("I0", I0)
            I1_ = I1 if I1.__class__ is UMat else _m.to_device("I1", I1)
            flow_ = _m.empty() if flow is None else _m.output("flow", flow, True)
            _status = lib.clv_dis_optical_flow_calc(self._handle, I0_._handle, I1_._handle, flow_._handle)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("calc", cause) from None
        if _status:
            raise _m.last_error(_status)
        on_device = isinstance(I0, UMat) or isinstance(I1, UMat) or isinstance(flow, UMat)
        return flow_ if flow is None and on_device else _m.deliver(flow_, flow)

    def setFinestScale(self, val: int) -> None:
        """Sets the last level that is searched, where 0 is the frame itself."""
        try:
            _status = lib.clv_dis_optical_flow_set_finest_scale(self._handle, val)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setFinestScale", cause, val=(val, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getFinestScale(self) -> int:
        """The last level that is searched, where 0 is the frame itself."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_dis_optical_flow_get_finest_scale(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getFinestScale", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setCoarsestScale(self, val: int) -> None:
        """Sets the coarsest level that may be searched, or -1 for no limit."""
        try:
            _status = lib.clv_dis_optical_flow_set_coarsest_scale(self._handle, val)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setCoarsestScale", cause, val=(val, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getCoarsestScale(self) -> int:
        """The coarsest level that may be searched, or -1 for no limit."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_dis_optical_flow_get_coarsest_scale(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getCoarsestScale", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setPatchSize(self, val: int) -> None:
        """Sets the side of a patch, from 2 to 32. Each size compiles a program."""
        try:
            _status = lib.clv_dis_optical_flow_set_patch_size(self._handle, val)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setPatchSize", cause, val=(val, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getPatchSize(self) -> int:
        """The side of a patch, from 2 to 32."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_dis_optical_flow_get_patch_size(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getPatchSize", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setPatchStride(self, val: int) -> None:
        """Sets the distance between patches, which at a call must not exceed their side."""
        try:
            _status = lib.clv_dis_optical_flow_set_patch_stride(self._handle, val)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setPatchStride", cause, val=(val, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getPatchStride(self) -> int:
        """The distance between patches, which at a call must not exceed their side."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_dis_optical_flow_get_patch_stride(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getPatchStride", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setGradientDescentIterations(self, val: int) -> None:
        """Sets the greatest number of steps of a patch at each level, at most 1000."""
        try:
            _status = lib.clv_dis_optical_flow_set_gradient_descent_iterations(self._handle, val)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setGradientDescentIterations", cause, val=(val, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getGradientDescentIterations(self) -> int:
        """The greatest number of steps of a patch at each level, at most 1000."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_dis_optical_flow_get_gradient_descent_iterations(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getGradientDescentIterations", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setUseMeanNormalization(self, val: bool) -> None:
        """Sets whether patches are compared without their means, which withstands changes of light."""
        try:
            _status = lib.clv_dis_optical_flow_set_use_mean_normalization(self._handle, bool(val))
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setUseMeanNormalization", cause, val=(val, "bool")) from None
        if _status:
            raise _m.last_error(_status)

    def getUseMeanNormalization(self) -> bool:
        """Whether patches are compared without their means, which withstands changes of light."""
        try:
            result = ffi.new("bool *")
            _status = lib.clv_dis_optical_flow_get_use_mean_normalization(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getUseMeanNormalization", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setUseSpatialPropagation(self, val: bool) -> None:
        """Sets whether a patch tries the flow of its neighbours."""
        try:
            _status = lib.clv_dis_optical_flow_set_use_spatial_propagation(self._handle, bool(val))
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setUseSpatialPropagation", cause, val=(val, "bool")) from None
        if _status:
            raise _m.last_error(_status)

    def getUseSpatialPropagation(self) -> bool:
        """Whether a patch tries the flow of its neighbours."""
        try:
            result = ffi.new("bool *")
            _status = lib.clv_dis_optical_flow_get_use_spatial_propagation(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getUseSpatialPropagation", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setVariationalRefinementIterations(self, val: int) -> None:
        """Sets the number of iterations of `VariationalRefinement` at each level; 0 skips it."""
        try:
            _status = lib.clv_dis_optical_flow_set_variational_refinement_iterations(self._handle, val)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setVariationalRefinementIterations", cause, val=(val, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getVariationalRefinementIterations(self) -> int:
        """The number of iterations of `VariationalRefinement` at each level; 0 skips it."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_dis_optical_flow_get_variational_refinement_iterations(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getVariationalRefinementIterations", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setVariationalRefinementAlpha(self, val: float) -> None:
        """Sets the refinement's weight of smoothness."""
        try:
            _status = lib.clv_dis_optical_flow_set_variational_refinement_alpha(self._handle, val)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setVariationalRefinementAlpha", cause, val=(val, "float")) from None
        if _status:
            raise _m.last_error(_status)

    def getVariationalRefinementAlpha(self) -> float:
        """The refinement's weight of smoothness."""
        try:
            result = ffi.new("float *")
            _status = lib.clv_dis_optical_flow_get_variational_refinement_alpha(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getVariationalRefinementAlpha", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setVariationalRefinementDelta(self, val: float) -> None:
        """Sets the refinement's weight of constant colour."""
        try:
            _status = lib.clv_dis_optical_flow_set_variational_refinement_delta(self._handle, val)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setVariationalRefinementDelta", cause, val=(val, "float")) from None
        if _status:
            raise _m.last_error(_status)

    def getVariationalRefinementDelta(self) -> float:
        """The refinement's weight of constant colour."""
        try:
            result = ffi.new("float *")
            _status = lib.clv_dis_optical_flow_get_variational_refinement_delta(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getVariationalRefinementDelta", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setVariationalRefinementGamma(self, val: float) -> None:
        """Sets the refinement's weight of constant gradients."""
        try:
            _status = lib.clv_dis_optical_flow_set_variational_refinement_gamma(self._handle, val)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setVariationalRefinementGamma", cause, val=(val, "float")) from None
        if _status:
            raise _m.last_error(_status)

    def getVariationalRefinementGamma(self) -> float:
        """The refinement's weight of constant gradients."""
        try:
            result = ffi.new("float *")
            _status = lib.clv_dis_optical_flow_get_variational_refinement_gamma(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getVariationalRefinementGamma", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setVariationalRefinementEpsilon(self, val: float) -> None:
        """Sets the refinement's error below which its penalty is quadratic."""
        try:
            _status = lib.clv_dis_optical_flow_set_variational_refinement_epsilon(self._handle, val)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setVariationalRefinementEpsilon", cause, val=(val, "float")) from None
        if _status:
            raise _m.last_error(_status)

    def getVariationalRefinementEpsilon(self) -> float:
        """The refinement's error below which its penalty is quadratic."""
        try:
            result = ffi.new("float *")
            _status = lib.clv_dis_optical_flow_get_variational_refinement_epsilon(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getVariationalRefinementEpsilon", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def collectGarbage(self) -> None:
        """Does nothing, since the object keeps no memory between calls."""
        try:
            _status = lib.clv_dis_optical_flow_collect_garbage(self._handle)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("collectGarbage", cause) from None
        if _status:
            raise _m.last_error(_status)


class FarnebackOpticalFlow(_m.Handle):
    """Farneback's dense optical flow, as an object that holds the parameters of `calcOpticalFlowFarneback`."""

    __slots__ = ()
    _release = lib.clv_farneback_optical_flow_release
    create = staticmethod(FarnebackOpticalFlow_create)

    @overload
    def calc(self, I0: Array, I1: Array, flow: Array) -> Array: ...
    @overload
    def calc(self, I0: Image, I1: Image, flow: Image) -> UMat: ...
    def calc(self, I0: Any, I1: Any, flow: Any) -> Any:
        """Finds the flow from `I0` to `I1`, as `calcOpticalFlowFarneback` does."""
        try:
            I0_ = I0 if I0.__class__ is UMat else _m.to_device("I0", I0)
            I1_ = I1 if I1.__class__ is UMat else _m.to_device("I1", I1)
            flow_ = _m.empty() if flow is None else _m.output("flow", flow, True)
            _status = lib.clv_farneback_optical_flow_calc(self._handle, I0_._handle, I1_._handle, flow_._handle)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("calc", cause) from None
        if _status:
            raise _m.last_error(_status)
        on_device = isinstance(I0, UMat) or isinstance(I1, UMat) or isinstance(flow, UMat)
        return flow_ if flow is None and on_device else _m.deliver(flow_, flow)

    def setNumLevels(self, numLevels: int) -> None:
        """Sets the greatest number of coarser levels."""
        try:
            _status = lib.clv_farneback_optical_flow_set_num_levels(self._handle, numLevels)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setNumLevels", cause, numLevels=(numLevels, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getNumLevels(self) -> int:
        """The greatest number of coarser levels."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_farneback_optical_flow_get_num_levels(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getNumLevels", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setPyrScale(self, pyrScale: float) -> None:
        """Sets the size of a level, as a part of the one before."""
        try:
            _status = lib.clv_farneback_optical_flow_set_pyr_scale(self._handle, pyrScale)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setPyrScale", cause, pyrScale=(pyrScale, "double")) from None
        if _status:
            raise _m.last_error(_status)

    def getPyrScale(self) -> float:
        """The size of a level, as a part of the one before."""
        try:
            result = ffi.new("double *")
            _status = lib.clv_farneback_optical_flow_get_pyr_scale(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getPyrScale", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setFastPyramids(self, fastPyramids: bool) -> None:
        """Sets the flag `fastPyramids`, which has no effect, as on OpenCV's CPU."""
        try:
            _status = lib.clv_farneback_optical_flow_set_fast_pyramids(self._handle, bool(fastPyramids))
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setFastPyramids", cause, fastPyramids=(fastPyramids, "bool")) from None
        if _status:
            raise _m.last_error(_status)

    def getFastPyramids(self) -> bool:
        """The flag `fastPyramids`, which has no effect, as on OpenCV's CPU."""
        try:
            result = ffi.new("bool *")
            _status = lib.clv_farneback_optical_flow_get_fast_pyramids(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getFastPyramids", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setWinSize(self, winSize: int) -> None:
        """Sets the side of the averaging window."""
        try:
            _status = lib.clv_farneback_optical_flow_set_win_size(self._handle, winSize)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setWinSize", cause, winSize=(winSize, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getWinSize(self) -> int:
        """The side of the averaging window."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_farneback_optical_flow_get_win_size(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getWinSize", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setNumIters(self, numIters: int) -> None:
        """Sets the number of iterations at each level."""
        try:
            _status = lib.clv_farneback_optical_flow_set_num_iters(self._handle, numIters)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setNumIters", cause, numIters=(numIters, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getNumIters(self) -> int:
        """The number of iterations at each level."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_farneback_optical_flow_get_num_iters(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getNumIters", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setPolyN(self, polyN: int) -> None:
        """Sets the radius of the pixels to which a quadratic is fitted."""
        try:
            _status = lib.clv_farneback_optical_flow_set_poly_n(self._handle, polyN)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setPolyN", cause, polyN=(polyN, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getPolyN(self) -> int:
        """The radius of the pixels to which a quadratic is fitted."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_farneback_optical_flow_get_poly_n(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getPolyN", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setPolySigma(self, polySigma: float) -> None:
        """Sets the deviation of the Gaussian that weights a fit."""
        try:
            _status = lib.clv_farneback_optical_flow_set_poly_sigma(self._handle, polySigma)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setPolySigma", cause, polySigma=(polySigma, "double")) from None
        if _status:
            raise _m.last_error(_status)

    def getPolySigma(self) -> float:
        """The deviation of the Gaussian that weights a fit."""
        try:
            result = ffi.new("double *")
            _status = lib.clv_farneback_optical_flow_get_poly_sigma(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getPolySigma", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setFlags(self, flags: int) -> None:
        """Sets the flags."""
        try:
            _status = lib.clv_farneback_optical_flow_set_flags(self._handle, flags)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setFlags", cause, flags=(flags, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getFlags(self) -> int:
        """The flags."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_farneback_optical_flow_get_flags(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getFlags", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def collectGarbage(self) -> None:
        """Does nothing, since the object keeps no memory between calls."""
        try:
            _status = lib.clv_farneback_optical_flow_collect_garbage(self._handle)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("collectGarbage", cause) from None
        if _status:
            raise _m.last_error(_status)


class SparsePyrLKOpticalFlow(_m.Handle):
    """The pyramidal Lucas-Kanade tracker, as an object that holds the parameters of `calcOpticalFlowPyrLK`."""

    __slots__ = ()
    _release = lib.clv_sparse_pyr_lk_optical_flow_release
    create = staticmethod(SparsePyrLKOpticalFlow_create)

    @overload
    def calc(self, prevImg: Array | Sequence[Array], nextImg: Array | Sequence[Array], prevPts: Array, nextPts: Array, status: Array | None = None, err: Array | None = None) -> tuple[Array, Array, Array]: ...
    @overload
    def calc(self, prevImg: Image | Sequence[Image], nextImg: Image | Sequence[Image], prevPts: Image, nextPts: Image, status: Image | None = None, err: Image | None = None) -> tuple[UMat, UMat, UMat]: ...
    def calc(self, prevImg: Any, nextImg: Any, prevPts: Any, nextPts: Any, status: Any = None, err: Any = None) -> Any:
        """Follows points from one frame to the next, as `calcOpticalFlowPyrLK` does."""
        try:
            prevImg = _m.as_list(prevImg)
            prevImg_ = _m.Inputs("prevImg", prevImg)
            nextImg = _m.as_list(nextImg)
            nextImg_ = _m.Inputs("nextImg", nextImg)
            prevPts_ = prevPts if prevPts.__class__ is UMat else _m.to_device("prevPts", prevPts)
            nextPts_ = _m.empty() if nextPts is None else _m.output("nextPts", nextPts, True)
            status_ = _m.empty() if status is None else _m.output("status", status, False)
            err_ = _m.empty() if err is None else _m.output("err", err, False)
            _status = lib.clv_sparse_pyr_lk_optical_flow_calc(self._handle, prevImg_.handles, prevImg_.count, nextImg_.handles, nextImg_.count, prevPts_._handle, nextPts_._handle, status_._handle, err_._handle)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("calc", cause) from None
        if _status:
            raise _m.last_error(_status)
        on_device = _m.any_on_device(prevImg) or _m.any_on_device(nextImg) or isinstance(prevPts, UMat) or isinstance(nextPts, UMat) or isinstance(status, UMat) or isinstance(err, UMat)
        return nextPts_ if nextPts is None and on_device else _m.deliver(nextPts_, nextPts), status_ if status is None and on_device else _m.deliver(status_, status), err_ if err is None and on_device else _m.deliver(err_, err)

    def setWinSize(self, winSize: Sequence[int]) -> None:
        """Sets the size of the window at each level."""
        try:
            _status = lib.clv_sparse_pyr_lk_optical_flow_set_win_size(self._handle, _m.fields("winSize", winSize, 2))
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setWinSize", cause, winSize=(winSize, "int32_t[]")) from None
        if _status:
            raise _m.last_error(_status)

    def getWinSize(self) -> tuple[int, ...]:
        """The size of the window at each level."""
        try:
            result = ffi.new("clv_size *")
            _status = lib.clv_sparse_pyr_lk_optical_flow_get_win_size(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getWinSize", cause) from None
        if _status:
            raise _m.last_error(_status)
        return (result[0].width, result[0].height,)

    def setMaxLevel(self, maxLevel: int) -> None:
        """Sets the coarsest level, where 0 is the frame itself."""
        try:
            _status = lib.clv_sparse_pyr_lk_optical_flow_set_max_level(self._handle, maxLevel)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setMaxLevel", cause, maxLevel=(maxLevel, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getMaxLevel(self) -> int:
        """The coarsest level, where 0 is the frame itself."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_sparse_pyr_lk_optical_flow_get_max_level(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getMaxLevel", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setTermCriteria(self, crit: Sequence[float]) -> None:
        """Sets when the steps at a level end; there are at most 100."""
        try:
            _status = lib.clv_sparse_pyr_lk_optical_flow_set_term_criteria(self._handle, _m.fields("crit", crit, 3))
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setTermCriteria", cause, crit=(crit, "double[]")) from None
        if _status:
            raise _m.last_error(_status)

    def getTermCriteria(self) -> tuple[float, ...]:
        """When the steps at a level end; there are at most 100."""
        try:
            result = ffi.new("clv_term_criteria *")
            _status = lib.clv_sparse_pyr_lk_optical_flow_get_term_criteria(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getTermCriteria", cause) from None
        if _status:
            raise _m.last_error(_status)
        return (result[0].kind, result[0].max_count, result[0].epsilon,)

    def setFlags(self, flags: int) -> None:
        """Sets the flags."""
        try:
            _status = lib.clv_sparse_pyr_lk_optical_flow_set_flags(self._handle, flags)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setFlags", cause, flags=(flags, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getFlags(self) -> int:
        """The flags."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_sparse_pyr_lk_optical_flow_get_flags(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getFlags", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setMinEigThreshold(self, minEigThreshold: float) -> None:
        """Sets the least eigenvalue, for each pixel of a window, at which a point is followed."""
        try:
            _status = lib.clv_sparse_pyr_lk_optical_flow_set_min_eig_threshold(self._handle, minEigThreshold)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setMinEigThreshold", cause, minEigThreshold=(minEigThreshold, "double")) from None
        if _status:
            raise _m.last_error(_status)

    def getMinEigThreshold(self) -> float:
        """The least eigenvalue, for each pixel of a window, at which a point is followed."""
        try:
            result = ffi.new("double *")
            _status = lib.clv_sparse_pyr_lk_optical_flow_get_min_eig_threshold(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getMinEigThreshold", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]


class VariationalRefinement(_m.Handle):
    """Improves a dense flow that is nearly right, so that it is smooth and keeps the frames' colours and gradients."""

    __slots__ = ()
    _release = lib.clv_variational_refinement_release
    create = staticmethod(VariationalRefinement_create)

    @overload
    def calc(self, I0: Array, I1: Array, flow: Array) -> Array: ...
    @overload
    def calc(self, I0: Image, I1: Image, flow: Image) -> UMat: ...
    def calc(self, I0: Any, I1: Any, flow: Any) -> Any:
        """Refines `flow`, which is CV_32FC2 and leads from `I0` to `I1`.

        The frames are both CV_8UC1 or both CV_32FC1, of the flow's size. A side is at most 32767.
        """
        try:
            I0_ = I0 if I0.__class__ is UMat else _m.to_device("I0", I0)
            I1_ = I1 if I1.__class__ is UMat else _m.to_device("I1", I1)
            flow_ = _m.empty() if flow is None else _m.output("flow", flow, True)
            _status = lib.clv_variational_refinement_calc(self._handle, I0_._handle, I1_._handle, flow_._handle)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("calc", cause) from None
        if _status:
            raise _m.last_error(_status)
        on_device = isinstance(I0, UMat) or isinstance(I1, UMat) or isinstance(flow, UMat)
        return flow_ if flow is None and on_device else _m.deliver(flow_, flow)

    @overload
    def calcUV(self, I0: Array, I1: Array, flow_u: Array, flow_v: Array) -> tuple[Array, Array]: ...
    @overload
    def calcUV(self, I0: Image, I1: Image, flow_u: Image, flow_v: Image) -> tuple[UMat, UMat]: ...
    def calcUV(self, I0: Any, I1: Any, flow_u: Any, flow_v: Any) -> Any:
        """The same as `calc`, for a flow in two CV_32FC1 components."""
        try:
            I0_ = I0 if I0.__class__ is UMat else _m.to_device("I0", I0)
            I1_ = I1 if I1.__class__ is UMat else _m.to_device("I1", I1)
            flow_u_ = _m.empty() if flow_u is None else _m.output("flow_u", flow_u, True)
            flow_v_ = _m.empty() if flow_v is None else _m.output("flow_v", flow_v, True)
            _status = lib.clv_variational_refinement_calc_uv(self._handle, I0_._handle, I1_._handle, flow_u_._handle, flow_v_._handle)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("calcUV", cause) from None
        if _status:
            raise _m.last_error(_status)
        on_device = isinstance(I0, UMat) or isinstance(I1, UMat) or isinstance(flow_u, UMat) or isinstance(flow_v, UMat)
        return flow_u_ if flow_u is None and on_device else _m.deliver(flow_u_, flow_u), flow_v_ if flow_v is None and on_device else _m.deliver(flow_v_, flow_v)

    def setFixedPointIterations(self, val: int) -> None:
        """Sets the number of times that the weights are found anew, at most 1000."""
        try:
            _status = lib.clv_variational_refinement_set_fixed_point_iterations(self._handle, val)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setFixedPointIterations", cause, val=(val, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getFixedPointIterations(self) -> int:
        """The number of times that the weights are found anew, at most 1000."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_variational_refinement_get_fixed_point_iterations(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getFixedPointIterations", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setSorIterations(self, val: int) -> None:
        """Sets the number of sweeps of over-relaxation with each set of weights, at most 1000."""
        try:
            _status = lib.clv_variational_refinement_set_sor_iterations(self._handle, val)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setSorIterations", cause, val=(val, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getSorIterations(self) -> int:
        """The number of sweeps of over-relaxation with each set of weights, at most 1000."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_variational_refinement_get_sor_iterations(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getSorIterations", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setOmega(self, val: float) -> None:
        """Sets the factor of over-relaxation, from 0 to 2."""
        try:
            _status = lib.clv_variational_refinement_set_omega(self._handle, val)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setOmega", cause, val=(val, "float")) from None
        if _status:
            raise _m.last_error(_status)

    def getOmega(self) -> float:
        """The factor of over-relaxation, from 0 to 2."""
        try:
            result = ffi.new("float *")
            _status = lib.clv_variational_refinement_get_omega(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getOmega", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setAlpha(self, val: float) -> None:
        """Sets the weight of smoothness, from 0 to 1e9."""
        try:
            _status = lib.clv_variational_refinement_set_alpha(self._handle, val)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setAlpha", cause, val=(val, "float")) from None
        if _status:
            raise _m.last_error(_status)

    def getAlpha(self) -> float:
        """The weight of smoothness, from 0 to 1e9."""
        try:
            result = ffi.new("float *")
            _status = lib.clv_variational_refinement_get_alpha(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getAlpha", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setDelta(self, val: float) -> None:
        """Sets the weight of constant colour, from 0 to 1e9."""
        try:
            _status = lib.clv_variational_refinement_set_delta(self._handle, val)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setDelta", cause, val=(val, "float")) from None
        if _status:
            raise _m.last_error(_status)

    def getDelta(self) -> float:
        """The weight of constant colour, from 0 to 1e9."""
        try:
            result = ffi.new("float *")
            _status = lib.clv_variational_refinement_get_delta(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getDelta", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setGamma(self, val: float) -> None:
        """Sets the weight of constant gradients, from 0 to 1e9."""
        try:
            _status = lib.clv_variational_refinement_set_gamma(self._handle, val)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setGamma", cause, val=(val, "float")) from None
        if _status:
            raise _m.last_error(_status)

    def getGamma(self) -> float:
        """The weight of constant gradients, from 0 to 1e9."""
        try:
            result = ffi.new("float *")
            _status = lib.clv_variational_refinement_get_gamma(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getGamma", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setEpsilon(self, val: float) -> None:
        """Sets the error below which the robust penalty is quadratic, from 1e-9 to 1e9."""
        try:
            _status = lib.clv_variational_refinement_set_epsilon(self._handle, val)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setEpsilon", cause, val=(val, "float")) from None
        if _status:
            raise _m.last_error(_status)

    def getEpsilon(self) -> float:
        """The error below which the robust penalty is quadratic, from 1e-9 to 1e9."""
        try:
            result = ffi.new("float *")
            _status = lib.clv_variational_refinement_get_epsilon(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getEpsilon", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def collectGarbage(self) -> None:
        """Does nothing, since the object keeps no memory between calls."""
        try:
            _status = lib.clv_variational_refinement_collect_garbage(self._handle)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("collectGarbage", cause) from None
        if _status:
            raise _m.last_error(_status)


class CLAHE(_m.Handle):
    """Contrast-limited adaptive histogram equalisation: each tile is equalised by itself, and the tiles are blended."""

    __slots__ = ()
    _release = lib.clv_clahe_release

    @overload
    def apply(self, src: Array, dst: Array | None = None) -> Array: ...
    @overload
    def apply(self, src: Image, dst: Image | None = None) -> UMat: ...
    def apply(self, src: Any, dst: Any = None) -> Any:
        """Equalises a CV_8UC1 or CV_16UC1 image.

        If the tiles do not divide the image they reach past its right and bottom edges, where a view reads its parent.
        The tiles' histograms may have 2^28 bins in all, which is 4,096 tiles of 16 bits.
        """
        try:
            src_ = src if src.__class__ is UMat else _m.to_device("src", src)
            dst_ = _m.empty() if dst is None else _m.output("dst", dst, False)
            _status = lib.clv_clahe_apply(self._handle, src_._handle, dst_._handle)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("apply", cause) from None
        if _status:
            raise _m.last_error(_status)
        on_device = isinstance(src, UMat) or isinstance(dst, UMat)
        return dst_ if dst is None and on_device else _m.deliver(dst_, dst)

    def setClipLimit(self, clipLimit: float) -> None:
        """Sets the greatest height of a bin, as a multiple of the mean height. 0 or less means no limit."""
        try:
            _status = lib.clv_clahe_set_clip_limit(self._handle, clipLimit)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setClipLimit", cause, clipLimit=(clipLimit, "double")) from None
        if _status:
            raise _m.last_error(_status)

    def getClipLimit(self) -> float:
        """The greatest height of a bin, as a multiple of the mean height."""
        try:
            result = ffi.new("double *")
            _status = lib.clv_clahe_get_clip_limit(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getClipLimit", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setTilesGridSize(self, tileGridSize: Sequence[int]) -> None:
        """Sets the number of tiles across and down."""
        try:
            _status = lib.clv_clahe_set_tiles_grid_size(self._handle, _m.fields("tileGridSize", tileGridSize, 2))
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setTilesGridSize", cause, tileGridSize=(tileGridSize, "int32_t[]")) from None
        if _status:
            raise _m.last_error(_status)

    def getTilesGridSize(self) -> tuple[int, ...]:
        """The number of tiles across and down."""
        try:
            result = ffi.new("clv_size *")
            _status = lib.clv_clahe_get_tiles_grid_size(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getTilesGridSize", cause) from None
        if _status:
            raise _m.last_error(_status)
        return (result[0].width, result[0].height,)

    def setBitShift(self, bitShift: int) -> None:
        """Sets how many of each pixel's lowest bits are dropped. Fewer bins make 16-bit images faster."""
        try:
            _status = lib.clv_clahe_set_bit_shift(self._handle, bitShift)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setBitShift", cause, bitShift=(bitShift, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getBitShift(self) -> int:
        """How many of each pixel's lowest bits are dropped."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_clahe_get_bit_shift(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getBitShift", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def collectGarbage(self) -> None:
        """Does nothing, since the object keeps no memory between calls."""
        try:
            _status = lib.clv_clahe_collect_garbage(self._handle)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("collectGarbage", cause) from None
        if _status:
            raise _m.last_error(_status)


class BFMatcher(_m.Handle):
    """Matches descriptors by comparing every pair, in at most 256 MB of scratch memory for 100,000 by 100,000.

    Descriptors are the rows of CV_8UC1 or CV_32FC1 matrices of one type and width: for the L2 norms, at most 32,768
    bytes. A mask is CV_8UC1, with a row for each query and a column for each train descriptor; 0 forbids the pair.
    Matches are listed nearest first, and at equal distances by train set and row. A distance that is NaN or infinite
    never matches. Each call waits for the device.
    """

    __slots__ = ()
    _release = lib.clv_bf_matcher_release
    create = staticmethod(BFMatcher_create)

    def __init__(self, normType: int = NORM_L2, crossCheck: bool = False) -> None:
        """Makes a matcher with no train sets.

        `normType` is NORM_L1, NORM_L2 or NORM_L2SQR, or for bytes also NORM_HAMMING or NORM_HAMMING2. With `crossCheck`,
        `match` and `knnMatch` keep a pair only if each is the other's nearest.
        """
        try:
            result = ffi.new("clv_bf_matcher **")
            _status = lib.clv_bf_matcher_new(normType, bool(crossCheck), result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("BFMatcher", cause, normType=(normType, "int32_t"), crossCheck=(crossCheck, "bool")) from None
        if _status:
            raise _m.last_error(_status)
        self._handle = result[0]

    def _bf_matcher_match_given(self, queryDescriptors: Any, trainDescriptors: Any, mask: Any = None) -> Any:
        try:
            queryDescriptors_ = None if queryDescriptors is None else _m.to_device("queryDescriptors", queryDescriptors)
            trainDescriptors_ = trainDescriptors if trainDescriptors.__class__ is UMat else _m.to_device("trainDescriptors", trainDescriptors)
            matches_, matches_count = ffi.new("clv_dmatch **"), ffi.new("size_t *")
            mask_ = None if mask is None else _m.to_device("mask", mask)
            _status = lib.clv_bf_matcher_match_given(self._handle, ffi.NULL if queryDescriptors_ is None else queryDescriptors_._handle, trainDescriptors_._handle, matches_, matches_count, ffi.NULL if mask_ is None else mask_._handle)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("match", cause) from None
        if _status:
            raise _m.last_error(_status)
        return _m.take_list(matches_[0], matches_count[0])

    def _bf_matcher_match_added(self, queryDescriptors: Any, masks: Any = None) -> Any:
        try:
            queryDescriptors_ = None if queryDescriptors is None else _m.to_device("queryDescriptors", queryDescriptors)
            matches_, matches_count = ffi.new("clv_dmatch **"), ffi.new("size_t *")
            masks_ = _m.Inputs("masks", masks)
            _status = lib.clv_bf_matcher_match_added(self._handle, ffi.NULL if queryDescriptors_ is None else queryDescriptors_._handle, matches_, matches_count, masks_.handles, masks_.count)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("match", cause) from None
        if _status:
            raise _m.last_error(_status)
        return _m.take_list(matches_[0], matches_count[0])

    @overload
    def match(self, queryDescriptors: Image | None, trainDescriptors: Image, mask: Image | None = None) -> Sequence[DMatch]: ...
    @overload
    def match(self, queryDescriptors: Image | None, masks: Sequence[Image] | None = None) -> Sequence[DMatch]: ...
    def match(self, *args: Any, **kwargs: Any) -> Any:
        """Finds the nearest train descriptor of each query. A query that has none is left out.

        Finds each query's nearest descriptor in the added sets. `masks` is empty or has one for each set.
        """
        if _m.has_matrix(args, 1, kwargs, "trainDescriptors"):
            return self._bf_matcher_match_given(*args, **kwargs)
        return self._bf_matcher_match_added(*args, **kwargs)

    def _bf_matcher_knn_match(self, queryDescriptors: Any, trainDescriptors: Any, k: int, mask: Any = None, compactResult: bool = False) -> Any:
        try:
            queryDescriptors_ = None if queryDescriptors is None else _m.to_device("queryDescriptors", queryDescriptors)
            trainDescriptors_ = trainDescriptors if trainDescriptors.__class__ is UMat else _m.to_device("trainDescriptors", trainDescriptors)
            matches_, matches_starts, matches_count = ffi.new("clv_dmatch **"), ffi.new("size_t **"), ffi.new("size_t *")
            mask_ = None if mask is None else _m.to_device("mask", mask)
            _status = lib.clv_bf_matcher_knn_match(self._handle, ffi.NULL if queryDescriptors_ is None else queryDescriptors_._handle, trainDescriptors_._handle, matches_, matches_starts, matches_count, k, ffi.NULL if mask_ is None else mask_._handle, bool(compactResult))
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("knnMatch", cause, k=(k, "int32_t"), compactResult=(compactResult, "bool")) from None
        if _status:
            raise _m.last_error(_status)
        return _m.take_rows(matches_[0], matches_starts[0], matches_count[0])

    def _bf_matcher_knn_match_added(self, queryDescriptors: Any, k: int, masks: Any = None, compactResult: bool = False) -> Any:
        try:
            queryDescriptors_ = None if queryDescriptors is None else _m.to_device("queryDescriptors", queryDescriptors)
            matches_, matches_starts, matches_count = ffi.new("clv_dmatch **"), ffi.new("size_t **"), ffi.new("size_t *")
            masks_ = _m.Inputs("masks", masks)
            _status = lib.clv_bf_matcher_knn_match_added(self._handle, ffi.NULL if queryDescriptors_ is None else queryDescriptors_._handle, matches_, matches_starts, matches_count, k, masks_.handles, masks_.count, bool(compactResult))
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("knnMatch", cause, k=(k, "int32_t"), compactResult=(compactResult, "bool")) from None
        if _status:
            raise _m.last_error(_status)
        return _m.take_rows(matches_[0], matches_starts[0], matches_count[0])

    @overload
    def knnMatch(self, queryDescriptors: Image | None, trainDescriptors: Image, k: int, mask: Image | None = None, compactResult: bool = False) -> Sequence[Sequence[DMatch]]: ...
    @overload
    def knnMatch(self, queryDescriptors: Image | None, k: int, masks: Sequence[Image] | None = None, compactResult: bool = False) -> Sequence[Sequence[DMatch]]: ...
    def knnMatch(self, *args: Any, **kwargs: Any) -> Any:
        """Lists the `k` nearest train descriptors of each query, or all if there are fewer.

        `compactResult` leaves out the empty lists. With `crossCheck`, `k` must be 1.

        Lists each query's `k` nearest descriptors in the added sets.
        """
        if _m.has_matrix(args, 1, kwargs, "trainDescriptors"):
            return self._bf_matcher_knn_match(*args, **kwargs)
        return self._bf_matcher_knn_match_added(*args, **kwargs)

    def _bf_matcher_radius_match(self, queryDescriptors: Any, trainDescriptors: Any, maxDistance: float, mask: Any = None, compactResult: bool = False) -> Any:
        try:
            queryDescriptors_ = None if queryDescriptors is None else _m.to_device("queryDescriptors", queryDescriptors)
            trainDescriptors_ = trainDescriptors if trainDescriptors.__class__ is UMat else _m.to_device("trainDescriptors", trainDescriptors)
            matches_, matches_starts, matches_count = ffi.new("clv_dmatch **"), ffi.new("size_t **"), ffi.new("size_t *")
            mask_ = None if mask is None else _m.to_device("mask", mask)
            _status = lib.clv_bf_matcher_radius_match(self._handle, ffi.NULL if queryDescriptors_ is None else queryDescriptors_._handle, trainDescriptors_._handle, matches_, matches_starts, matches_count, maxDistance, ffi.NULL if mask_ is None else mask_._handle, bool(compactResult))
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("radiusMatch", cause, maxDistance=(maxDistance, "float"), compactResult=(compactResult, "bool")) from None
        if _status:
            raise _m.last_error(_status)
        return _m.take_rows(matches_[0], matches_starts[0], matches_count[0])

    def _bf_matcher_radius_match_added(self, queryDescriptors: Any, maxDistance: float, masks: Any = None, compactResult: bool = False) -> Any:
        try:
            queryDescriptors_ = None if queryDescriptors is None else _m.to_device("queryDescriptors", queryDescriptors)
            matches_, matches_starts, matches_count = ffi.new("clv_dmatch **"), ffi.new("size_t **"), ffi.new("size_t *")
            masks_ = _m.Inputs("masks", masks)
            _status = lib.clv_bf_matcher_radius_match_added(self._handle, ffi.NULL if queryDescriptors_ is None else queryDescriptors_._handle, matches_, matches_starts, matches_count, maxDistance, masks_.handles, masks_.count, bool(compactResult))
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("radiusMatch", cause, maxDistance=(maxDistance, "float"), compactResult=(compactResult, "bool")) from None
        if _status:
            raise _m.last_error(_status)
        return _m.take_rows(matches_[0], matches_starts[0], matches_count[0])

    @overload
    def radiusMatch(self, queryDescriptors: Image | None, trainDescriptors: Image, maxDistance: float, mask: Image | None = None, compactResult: bool = False) -> Sequence[Sequence[DMatch]]: ...
    @overload
    def radiusMatch(self, queryDescriptors: Image | None, maxDistance: float, masks: Sequence[Image] | None = None, compactResult: bool = False) -> Sequence[Sequence[DMatch]]: ...
    def radiusMatch(self, *args: Any, **kwargs: Any) -> Any:
        """Lists the train descriptors that are at most `maxDistance` from each query.

        As in OpenCV, `compactResult` moves the empty lists to the end, and `crossCheck` has no effect.

        Lists the descriptors of the added sets that are at most `maxDistance` from each query.
        """
        if _m.has_matrix(args, 1, kwargs, "trainDescriptors"):
            return self._bf_matcher_radius_match(*args, **kwargs)
        return self._bf_matcher_radius_match_added(*args, **kwargs)

    def add(self, descriptors: Sequence[Image]) -> None:
        """Adds train sets, whose places are the matches' `imgIdx`. A matrix on the device is shared, not copied."""
        try:
            descriptors_ = _m.Inputs("descriptors", descriptors)
            _status = lib.clv_bf_matcher_add(self._handle, descriptors_.handles, descriptors_.count)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("add", cause) from None
        if _status:
            raise _m.last_error(_status)

    @overload
    def getTrainDescriptors(self, descriptors: Sequence[Array] | None = None) -> tuple[Array, ...]: ...
    @overload
    def getTrainDescriptors(self, descriptors: Sequence[Image] | None = None) -> tuple[UMat, ...]: ...
    def getTrainDescriptors(self, descriptors: Any = None) -> Any:
        """The added sets."""
        try:
            descriptors_ = _m.Outputs("descriptors", descriptors)
            _status = lib.clv_bf_matcher_get_train_descriptors(self._handle, descriptors_._handle)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getTrainDescriptors", cause) from None
        if _status:
            raise _m.last_error(_status)
        on_device = _m.any_on_device(descriptors)
        return descriptors_.deliver(on_device)

    def clear(self) -> None:
        """Forgets the added sets."""
        try:
            _status = lib.clv_bf_matcher_clear(self._handle)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("clear", cause) from None
        if _status:
            raise _m.last_error(_status)

    def empty(self) -> bool:
        """Whether no set has been added."""
        try:
            result = ffi.new("bool *")
            _status = lib.clv_bf_matcher_empty(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("empty", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def isMaskSupported(self) -> bool:
        """Always true."""
        try:
            result = ffi.new("bool *")
            _status = lib.clv_bf_matcher_is_mask_supported(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("isMaskSupported", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def train(self) -> None:
        """Does nothing, since this matcher builds no index."""
        try:
            _status = lib.clv_bf_matcher_train(self._handle)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("train", cause) from None
        if _status:
            raise _m.last_error(_status)

    def clone(self, emptyTrainData: bool = False) -> BFMatcher:
        """A matcher with the same settings and, unless `emptyTrainData`, copies of the added sets."""
        try:
            result = ffi.new("clv_bf_matcher **")
            _status = lib.clv_bf_matcher_duplicate(self._handle, bool(emptyTrainData), result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("clone", cause, emptyTrainData=(emptyTrainData, "bool")) from None
        if _status:
            raise _m.last_error(_status)
        return BFMatcher._own(result[0])


class StereoBM(_m.Handle):
    """Stereo matching by blocks: a pixel's disparity is the shift at which its block differs least from the right image."""

    __slots__ = ()
    _release = lib.clv_stereo_bm_release
    create = staticmethod(StereoBM_create)

    @overload
    def compute(self, left: Array, right: Array, disparity: Array | None = None, ddepth: int = -1) -> Array: ...
    @overload
    def compute(self, left: Image, right: Image, disparity: Image | None = None, ddepth: int = -1) -> UMat: ...
    def compute(self, left: Any, right: Any, disparity: Any = None, ddepth: int = -1) -> Any:
        """Finds the disparities of `left` against `right`: rectified CV_8UC1 images of one size, larger than a block.

        With a `ddepth` of -1 or CV_16S the result counts sixteenths of a pixel. With CV_32F it counts pixels, in steps
        of 1/256. A pixel with no match has the disparity `minDisparity - 1`. Disparities lie within -2047 to 2047.
        """
        try:
            left_ = left if left.__class__ is UMat else _m.to_device("left", left)
            right_ = right if right.__class__ is UMat else _m.to_device("right", right)
            disparity_ = _m.empty() if disparity is None else _m.output("disparity", disparity, False)
            _status = lib.clv_stereo_bm_compute(self._handle, left_._handle, right_._handle, disparity_._handle, ddepth)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("compute", cause, ddepth=(ddepth, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)
        on_device = isinstance(left, UMat) or isinstance(right, UMat) or isinstance(disparity, UMat)
        return disparity_ if disparity is None and on_device else _m.deliver(disparity_, disparity)

    def setMinDisparity(self, minDisparity: int) -> None:
        """Sets the least disparity. It may be negative."""
        try:
            _status = lib.clv_stereo_bm_set_min_disparity(self._handle, minDisparity)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setMinDisparity", cause, minDisparity=(minDisparity, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getMinDisparity(self) -> int:
        """The least disparity."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_stereo_bm_get_min_disparity(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getMinDisparity", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setNumDisparities(self, numDisparities: int) -> None:
        """Sets the number of disparities. It is a positive multiple of 16."""
        try:
            _status = lib.clv_stereo_bm_set_num_disparities(self._handle, numDisparities)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setNumDisparities", cause, numDisparities=(numDisparities, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getNumDisparities(self) -> int:
        """The number of disparities."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_stereo_bm_get_num_disparities(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getNumDisparities", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setBlockSize(self, blockSize: int) -> None:
        """Sets the side of a block. It is odd, from 5 to 255."""
        try:
            _status = lib.clv_stereo_bm_set_block_size(self._handle, blockSize)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setBlockSize", cause, blockSize=(blockSize, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getBlockSize(self) -> int:
        """The side of a block."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_stereo_bm_get_block_size(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getBlockSize", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setSpeckleWindowSize(self, speckleWindowSize: int) -> None:
        """Sets the most pixels in a patch of disparities that is removed as noise. 0 or less removes none."""
        try:
            _status = lib.clv_stereo_bm_set_speckle_window_size(self._handle, speckleWindowSize)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setSpeckleWindowSize", cause, speckleWindowSize=(speckleWindowSize, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getSpeckleWindowSize(self) -> int:
        """The most pixels in a patch of disparities that is removed as noise."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_stereo_bm_get_speckle_window_size(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getSpeckleWindowSize", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setSpeckleRange(self, speckleRange: int) -> None:
        """Sets the greatest step within such a patch, in sixteenths of a pixel. If it is negative, no patch is removed."""
        try:
            _status = lib.clv_stereo_bm_set_speckle_range(self._handle, speckleRange)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setSpeckleRange", cause, speckleRange=(speckleRange, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getSpeckleRange(self) -> int:
        """The greatest step within such a patch, in sixteenths of a pixel."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_stereo_bm_get_speckle_range(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getSpeckleRange", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setDisp12MaxDiff(self, disp12MaxDiff: int) -> None:
        """Sets the pixels by which the left-right test lets two matches differ. If it is negative, there is no test."""
        try:
            _status = lib.clv_stereo_bm_set_disp12_max_diff(self._handle, disp12MaxDiff)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setDisp12MaxDiff", cause, disp12MaxDiff=(disp12MaxDiff, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getDisp12MaxDiff(self) -> int:
        """The pixels by which the left-right test lets two matches differ."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_stereo_bm_get_disp12_max_diff(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getDisp12MaxDiff", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setPreFilterType(self, preFilterType: int) -> None:
        """Sets the kind of prefilter."""
        try:
            _status = lib.clv_stereo_bm_set_pre_filter_type(self._handle, preFilterType)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setPreFilterType", cause, preFilterType=(preFilterType, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getPreFilterType(self) -> int:
        """The kind of prefilter."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_stereo_bm_get_pre_filter_type(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getPreFilterType", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setPreFilterSize(self, preFilterSize: int) -> None:
        """Sets the side of the box of the normalising prefilter. It is odd, from 5 to 255."""
        try:
            _status = lib.clv_stereo_bm_set_pre_filter_size(self._handle, preFilterSize)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setPreFilterSize", cause, preFilterSize=(preFilterSize, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getPreFilterSize(self) -> int:
        """The side of the box of the normalising prefilter."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_stereo_bm_get_pre_filter_size(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getPreFilterSize", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setPreFilterCap(self, preFilterCap: int) -> None:
        """Sets the magnitude at which the prefilter's response is cut off. It is 1 to 63."""
        try:
            _status = lib.clv_stereo_bm_set_pre_filter_cap(self._handle, preFilterCap)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setPreFilterCap", cause, preFilterCap=(preFilterCap, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getPreFilterCap(self) -> int:
        """The magnitude at which the prefilter's response is cut off."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_stereo_bm_get_pre_filter_cap(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getPreFilterCap", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setTextureThreshold(self, textureThreshold: int) -> None:
        """Sets the least sum of responses in a block that is matched."""
        try:
            _status = lib.clv_stereo_bm_set_texture_threshold(self._handle, textureThreshold)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setTextureThreshold", cause, textureThreshold=(textureThreshold, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getTextureThreshold(self) -> int:
        """The least sum of responses in a block that is matched."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_stereo_bm_get_texture_threshold(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getTextureThreshold", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setUniquenessRatio(self, uniquenessRatio: int) -> None:
        """Sets the percentage by which a match must beat all but its two neighbours. 0 turns the test off."""
        try:
            _status = lib.clv_stereo_bm_set_uniqueness_ratio(self._handle, uniquenessRatio)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setUniquenessRatio", cause, uniquenessRatio=(uniquenessRatio, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getUniquenessRatio(self) -> int:
        """The percentage by which a match must beat all but its two neighbours."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_stereo_bm_get_uniqueness_ratio(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getUniquenessRatio", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]

    def setROI1(self, roi1: Sequence[int]) -> None:
        """Sets the valid part of the left image. An empty one stands for the whole."""
        try:
            _status = lib.clv_stereo_bm_set_roi1(self._handle, _m.fields("roi1", roi1, 4))
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setROI1", cause, roi1=(roi1, "int32_t[]")) from None
        if _status:
            raise _m.last_error(_status)

    def getROI1(self) -> tuple[int, ...]:
        """The valid part of the left image."""
        try:
            result = ffi.new("clv_rect *")
            _status = lib.clv_stereo_bm_get_roi1(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getROI1", cause) from None
        if _status:
            raise _m.last_error(_status)
        return (result[0].x, result[0].y, result[0].width, result[0].height,)

    def setROI2(self, roi2: Sequence[int]) -> None:
        """Sets the valid part of the right image. An empty one stands for the whole."""
        try:
            _status = lib.clv_stereo_bm_set_roi2(self._handle, _m.fields("roi2", roi2, 4))
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setROI2", cause, roi2=(roi2, "int32_t[]")) from None
        if _status:
            raise _m.last_error(_status)

    def getROI2(self) -> tuple[int, ...]:
        """The valid part of the right image."""
        try:
            result = ffi.new("clv_rect *")
            _status = lib.clv_stereo_bm_get_roi2(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getROI2", cause) from None
        if _status:
            raise _m.last_error(_status)
        return (result[0].x, result[0].y, result[0].width, result[0].height,)

    def setSmallerBlockSize(self, blockSize: int) -> None:
        """Does nothing, as in OpenCV."""
        try:
            _status = lib.clv_stereo_bm_set_smaller_block_size(self._handle, blockSize)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("setSmallerBlockSize", cause, blockSize=(blockSize, "int32_t")) from None
        if _status:
            raise _m.last_error(_status)

    def getSmallerBlockSize(self) -> int:
        """Always 0, as in OpenCV."""
        try:
            result = ffi.new("int32_t *")
            _status = lib.clv_stereo_bm_get_smaller_block_size(self._handle, result)
        except _m.ARGUMENT_ERRORS as cause:
            raise _m.bad_argument("getSmallerBlockSize", cause) from None
        if _status:
            raise _m.last_error(_status)
        return result[0]
