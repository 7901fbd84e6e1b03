"""Blobs at full size, into given matrices, and from bad input."""

import clvision as cv
import cv2
import numpy as np
import pytest
from numpy.testing import assert_array_equal
from refusal import assert_refused

IMAGE = np.random.default_rng(0).integers(0, 256, (6, 8, 3), np.uint8)
GRAY = IMAGE[..., 0].copy()


@pytest.mark.parametrize("crop", [False, True])
@pytest.mark.parametrize(
    ("shape", "size"), [((1080, 1920), (640, 640)), ((3024, 4032), (299, 1024)), ((7, 5), (999, 2048))]
)
def test_positions_round_as_opencv_s_at_full_size(shape, size, crop):
    image = np.random.default_rng(1).integers(0, 256, shape, np.uint8)
    assert_array_equal(*(module.dnn.blobFromImage(image, size=size, crop=crop) for module in (cv, cv2)))


@pytest.mark.parametrize("mode", [cv.dnn.DNN_PMODE_NULL, cv.dnn.DNN_PMODE_CROP_CENTER, cv.dnn.DNN_PMODE_LETTERBOX])
def test_rectangles_map_back_as_in_opencv(mode):
    rng = np.random.default_rng(2)
    for size, image_size in rng.integers(60, 2000, (100, 2, 2)).tolist():
        ours, theirs = (module.dnn.Image2BlobParams(1, size, mode=mode) for module in (cv, cv2))
        rects = rng.integers(-50, 2000, (50, 4))
        assert_array_equal(
            ours.blobRectsToImageRects(rects, image_size), theirs.blobRectsToImageRects(rects, image_size)
        )
        assert ours.blobRectToImageRect(rects[0], image_size) == theirs.blobRectToImageRect(rects[0], image_size)


def test_params_have_cv2_s_fields_and_forms():
    ours, theirs = cv.dnn.Image2BlobParams(), cv2.dnn.Image2BlobParams()
    ours.mean = theirs.mean = 5
    assert all(getattr(ours, name) == getattr(theirs, name) for name in ours.__slots__)
    want = cv2.dnn.blobFromImageWithParams(IMAGE, theirs)
    for arguments in [(ours,), (None, ours), (theirs,)]:
        assert_array_equal(cv.dnn.blobFromImageWithParams(IMAGE, *arguments), want)


@pytest.mark.parametrize("rows", [(0, 6), (1, 7)])
def test_a_blob_may_be_part_of_a_larger_one(rows):
    want = np.full((3, 3, 6 + 2 * rows[0], 8), -1, np.float32)
    batch = cv.UMat(want)
    cv.dnn.blobFromImage(IMAGE, blob=cv.UMat(batch, [(1, 2), (0, 3), rows, (0, 8)]))
    want[1:2, :, slice(*rows)] = cv2.dnn.blobFromImage(IMAGE)
    assert_array_equal(batch.get(), want)


def test_an_image_that_is_not_resized_keeps_its_infinities():
    image = np.float32([[1, np.inf, np.nan, 2]])
    assert_array_equal(cv.dnn.blobFromImage(image)[0, 0], image)


@pytest.mark.parametrize(
    ("images", "options", "message"),
    [
        ([], {}, "blobFromFrames: images is empty"),
        ([IMAGE, GRAY], {}, r"images\[1\] is 8x6 CV_8UC1; it must be an image of the type of images\[0\]"),
        ([IMAGE, IMAGE[:0]], {}, r"images\[1\] is empty"),
        ([np.dstack([IMAGE, IMAGE])], {}, "its number of channels must be 1, 2, 3 or 4"),
        ([IMAGE], {"format": cv.dnn.DNN_FRAME_NV12}, "an NV12 frame must be CV_8UC1"),
        ([GRAY[:4]], {"format": cv.dnn.DNN_FRAME_NV12}, "3 rows for each 2 of its picture"),
        ([GRAY], {"format": cv.dnn.DNN_FRAME_NV12, "crops": [(0, 0, 8, 5)]}, "must hold pixels and lie within 8x4"),
        ([IMAGE], {"crops": [(2**31 - 1, 0, 2, 2)]}, r"crops\[0\] is 2x2 at \(2147483647, 0\)"),
        ([IMAGE], {"crops": [(0, 0, 1, 1)] * 2}, "crops has 2 rectangles; it must have 0 or 1"),
        ([IMAGE], {"size": (0, 3)}, "size is 0x3; each side must be 1 to 262144"),
        ([IMAGE[:1]], {"size": (2, 2), "paddingmode": cv.dnn.DNN_PMODE_LETTERBOX}, "scales a picture of 8x1 to 2x0"),
        ([IMAGE], {"ddepth": cv.CV_64F}, "ddepth is CV_64F; it must be CV_32F, CV_16F or CV_8U"),
        ([IMAGE], {"ddepth": cv.CV_8U, "mean": 1}, "for a ddepth of CV_8U they must be 1 and 0"),
        ([IMAGE], {"datalayout": 3}, "datalayout is 3; it must be DNN_LAYOUT_NCHW"),
    ],
)
def test_bad_input_is_refused(images, options, message):
    assert_refused(lambda dst: cv.dnn.blobFromFrames(images, **options, blob=dst), message, IMAGE)


@np.errstate(over="ignore", invalid="ignore")
def test_halves_round_to_even_at_every_boundary():
    upper_bits = np.arange(1 << 20, dtype=np.uint32)[:, None] << 12
    floats = (upper_bits | np.uint32([0, 1, 0xFFF])).view(np.float32).reshape(1024, -1)
    assert_array_equal(cv.dnn.blobFromImage(floats, ddepth=cv.CV_16F)[0, 0], floats.astype(np.float16))
