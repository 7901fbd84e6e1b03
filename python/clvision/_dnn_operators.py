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
    "blobFromFrames",
    "blobFromImage",
    "blobFromImages",
    "blobRectsToImageRects",
]


@overload
def blobFromImage(image: Array, scalefactor: float = 1, size: Sequence[int] = (0, 0), mean: _m.Scalar = 0, swapRB: bool = False, crop: bool = False, ddepth: int = CV_32F, blob: Array | None = None) -> Array: ...
@overload
def blobFromImage(image: Image, scalefactor: float = 1, size: Sequence[int] = (0, 0), mean: _m.Scalar = 0, swapRB: bool = False, crop: bool = False, ddepth: int = CV_32F, blob: Image | None = None) -> UMat: ...
def blobFromImage(image: Any, scalefactor: float = 1, size: Sequence[int] = (0, 0), mean: _m.Scalar = 0, swapRB: bool = False, crop: bool = False, ddepth: int = CV_32F, blob: Any = None) -> Any:
    """Makes a 1 x C x H x W blob from one image, as `blobFromImages` does."""
    if (_done := direct.blob_from_image(image, blob, scalefactor, size, mean, swapRB, crop, ddepth)) is not None:
        return _done
    try:
        image_ = image if image.__class__ is UMat else _m.to_device("image", image)
        blob_ = _m.empty() if blob is None else _m.output("blob", blob, False)
        _status = lib.clv_blob_from_image(image_._handle, blob_._handle, scalefactor, _m.fields("size", size, 2), _m.scalar("mean", mean, False), bool(swapRB), bool(crop), ddepth)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("blobFromImage", cause, scalefactor=(scalefactor, "double"), size=(size, "int32_t[]"), swapRB=(swapRB, "bool"), crop=(crop, "bool"), ddepth=(ddepth, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = isinstance(image, UMat) or isinstance(blob, UMat)
    return blob_ if blob is None and on_device else _m.deliver(blob_, blob)


@overload
def blobFromImages(images: Sequence[Array], scalefactor: float = 1, size: Sequence[int] = (0, 0), mean: _m.Scalar = 0, swapRB: bool = False, crop: bool = False, ddepth: int = CV_32F, blob: Array | None = None) -> Array: ...
@overload
def blobFromImages(images: Sequence[Image], scalefactor: float = 1, size: Sequence[int] = (0, 0), mean: _m.Scalar = 0, swapRB: bool = False, crop: bool = False, ddepth: int = CV_32F, blob: Image | None = None) -> UMat: ...
def blobFromImages(images: Any, scalefactor: float = 1, size: Sequence[int] = (0, 0), mean: _m.Scalar = 0, swapRB: bool = False, crop: bool = False, ddepth: int = CV_32F, blob: Any = None) -> Any:
    """Makes an N x C x H x W blob: each image is resized to `size`, and becomes `(image - mean) * scalefactor`.

    With `crop` an image keeps its proportions, and its middle is taken. The rest is as in `blobFromFrames`.
    """
    try:
        images_ = _m.Inputs("images", images)
        blob_ = _m.empty() if blob is None else _m.output("blob", blob, False)
        _status = lib.clv_blob_from_images(images_.handles, images_.count, blob_._handle, scalefactor, _m.fields("size", size, 2), _m.scalar("mean", mean, False), bool(swapRB), bool(crop), ddepth)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("blobFromImages", cause, scalefactor=(scalefactor, "double"), size=(size, "int32_t[]"), swapRB=(swapRB, "bool"), crop=(crop, "bool"), ddepth=(ddepth, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = _m.any_on_device(images) or isinstance(blob, UMat)
    return blob_ if blob is None and on_device else _m.deliver(blob_, blob)


@overload
def blobFromFrames(images: Sequence[Array], scalefactor: _m.Scalar = (1, 1, 1, 1), size: Sequence[int] = (0, 0), mean: _m.Scalar = 0, swapRB: bool = False, ddepth: int = CV_32F, datalayout: int = DNN_LAYOUT_NCHW, paddingmode: int = DNN_PMODE_NULL, borderValue: _m.Scalar = 0, format: int = DNN_FRAME_BGR, crops: Sequence[Sequence[int]] | Array | None = None, blob: Array | None = None) -> Array: ...
@overload
def blobFromFrames(images: Sequence[Image], scalefactor: _m.Scalar = (1, 1, 1, 1), size: Sequence[int] = (0, 0), mean: _m.Scalar = 0, swapRB: bool = False, ddepth: int = CV_32F, datalayout: int = DNN_LAYOUT_NCHW, paddingmode: int = DNN_PMODE_NULL, borderValue: _m.Scalar = 0, format: int = DNN_FRAME_BGR, crops: Sequence[Sequence[int]] | Array | None = None, blob: Image | None = None) -> UMat: ...
def blobFromFrames(images: Any, scalefactor: _m.Scalar = (1, 1, 1, 1), size: Sequence[int] = (0, 0), mean: _m.Scalar = 0, swapRB: bool = False, ddepth: int = CV_32F, datalayout: int = DNN_LAYOUT_NCHW, paddingmode: int = DNN_PMODE_NULL, borderValue: _m.Scalar = 0, format: int = DNN_FRAME_BGR, crops: Sequence[Sequence[int]] | Array | None = None, blob: Any = None) -> Any:
    """Makes a network's input from frames of any sizes: each is cropped, fitted to `size` by linear resizing, and becomes
    `(frame - mean) * scalefactor`. The result is that of `cvtColor`, `resize` and `copyMakeBorder` in turn.

    `images` are of one type, with 1 to 4 channels of any depth but CV_16F, and sides of at most 262,144. `crops` is
    empty, or has a rectangle inside each picture. An empty `size` is that of the first crop. `swapRB` swaps the first
    and third channels; `mean` and `scalefactor` apply after it, and the letterbox's `borderValue` before. `ddepth` is
    CV_32F, CV_16F, or with no mean or scale CV_8U. The `WithParams` functions of C++ and Python call this one.

    One launch takes 32 frames of NV12, or of CV_8U with 1, 3 or 4 channels. Other types are resized one by one first.
    """
    try:
        images_ = _m.Inputs("images", images)
        blob_ = _m.empty() if blob is None else _m.output("blob", blob, False)
        crops_ = _m.array("crops", crops, "clv_rect")
        _status = lib.clv_blob_from_frames(images_.handles, images_.count, blob_._handle, _m.scalar("scalefactor", scalefactor, True), _m.fields("size", size, 2), _m.scalar("mean", mean, True), bool(swapRB), ddepth, datalayout, paddingmode, _m.scalar("borderValue", borderValue, True), format, crops_, len(crops_))
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("blobFromFrames", cause, size=(size, "int32_t[]"), swapRB=(swapRB, "bool"), ddepth=(ddepth, "int32_t"), datalayout=(datalayout, "int32_t"), paddingmode=(paddingmode, "int32_t"), format=(format, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    on_device = _m.any_on_device(images) or isinstance(blob, UMat)
    return blob_ if blob is None and on_device else _m.deliver(blob_, blob)


def blobRectsToImageRects(rBlob: Sequence[Sequence[int]] | Array | None, size: Sequence[int], blobSize: Sequence[int], paddingmode: int) -> Array:
    """Maps rectangles in a blob of `blobSize` back to the picture of `size` that `paddingmode` fitted into it.

    The coordinates are truncated, and not clipped to the picture. `Image2BlobParams` has this as a method.
    """
    try:
        rBlob_ = _m.array("rBlob", rBlob, "clv_rect")
        rImg_, rImg_count = ffi.new("clv_rect **"), ffi.new("size_t *")
        _status = lib.clv_blob_rects_to_image_rects(rBlob_, len(rBlob_), rImg_, rImg_count, _m.fields("size", size, 2), _m.fields("blobSize", blobSize, 2), paddingmode)
    except _m.ARGUMENT_ERRORS as cause:
        raise _m.bad_argument("blobRectsToImageRects", cause, size=(size, "int32_t[]"), blobSize=(blobSize, "int32_t[]"), paddingmode=(paddingmode, "int32_t")) from None
    if _status:
        raise _m.last_error(_status)
    return _m.take_list(rImg_[0], rImg_count[0])
