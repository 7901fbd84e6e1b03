import cv2
import numpy as np

from ..draw import F16, F32, F64, S16, U8, U16, Image, depth_of
from ..harness import EXACT, Call, Tolerance, case

MODES = (cv2.dnn.DNN_PMODE_NULL, cv2.dnn.DNN_PMODE_CROP_CENTER, cv2.dnn.DNN_PMODE_LETTERBOX)
LAYOUTS = (cv2.dnn.DNN_LAYOUT_NCHW, cv2.dnn.DNN_LAYOUT_NHWC)


def sizes(draw):
    """The rows and columns of several pictures, and a blob's size that none of them vanishes in."""
    rows, cols = (min(side, 12 if draw.is_small else 400) for side in draw.size)
    count = draw.pick([2, 3] if draw.is_small or rows * cols > 2000 else [2, 3, 35])
    pictures = [(draw.integer(rows, 2 * rows), draw.integer(cols, 2 * cols)) for _ in range(count)]
    other = [draw.integer(side // 4 + 5, 2 * side + 5) for side in (cols, rows)]
    if min(rows, cols) < 20:
        return pictures, (max(other[0], 2 * cols // rows + 1), max(other[1], 2 * rows // cols + 1))
    return [*pictures, (2 * rows, 2 * cols)], draw.pick([(cols, rows), (max(other[0], 80), max(other[1], 80))])


def levels(draw, high):
    return tuple(draw.uniform(0, high) for _ in range(4))


@case(quick=2)
def blob_from_images(draw):
    (pictures, size), is_one = sizes(draw), draw.choice([False, True])
    dtype, channels = draw.choice([U8, U8, F32, U16, S16, F64]), draw.choice([3, 1, 4])
    images = [draw.image([dtype], [channels], size=picture) for picture in pictures]
    options = {"size": draw.pick([size, size, None]) if is_one else size, "crop": draw.pick([False, True])}
    options |= {
        "scalefactor": draw.uniform(0, 1),
        "mean": levels(draw, 200),
        "swapRB": channels > 1 and draw.pick([0, 1]),
    }

    def blob(cv, images, **options):
        return cv.dnn.blobFromImage(images[0], **options) if is_one else cv.dnn.blobFromImages(images, **options)

    # Resizing 16-bit images may be one step off.
    tolerance = (
        EXACT if dtype == U8 else Tolerance(relative=1e-5, absolute=options["scalefactor"] * (dtype.kind != "f"))
    )
    return Call(blob, images, **options, outputs=(), tolerance=tolerance)


@case(quick=1)
def blob_with_params(draw):
    (pictures, size), layout, ddepth = sizes(draw), draw.choice(LAYOUTS[::-1]), draw.choice([cv2.CV_32F, cv2.CV_8U])
    channels = draw.choice([3, 1, 4 if layout == cv2.dnn.DNN_LAYOUT_NCHW else 2])
    images = [draw.image([U8], [channels], size=picture) for picture in pictures]
    scale, mean = (levels(draw, 1), levels(draw, 200)) if ddepth == cv2.CV_32F else ((1, 1, 1, 1), 0)
    fields = (
        scale,
        size,
        mean,
        channels >= 3 and draw.pick([0, 1]),
        ddepth,
        layout,
        draw.pick(MODES),
        levels(draw, 300),
    )

    def blob(cv, images, fields):
        return cv.dnn.blobFromImagesWithParams(images, cv.dnn.Image2BlobParams(*fields))

    return Call(blob, images, fields, outputs=(), tolerance=Tolerance(relative=1e-5))


@case(quick=2)
def blob_from_frames(draw):
    (pictures, size), is_nv12 = sizes(draw), draw.choice([True, True, False])
    dtype, layout = draw.choice([F32, F16]), draw.choice(LAYOUTS)
    frames, crops = [], []
    for rows, cols in pictures:
        height, width = ((side + draw.integer(1, 6)) // 2 * 2 for side in (rows, cols))
        frames.append(Image(draw.values((height // 2 * 3, width) if is_nv12 else (height, width, 3), U8)))
        crops.append((draw.integer(0, width - cols), draw.integer(0, height - rows), cols, rows))
    scale, mean, swaps = levels(draw, 1), levels(draw, 200), draw.pick([False, True])
    mode, border = draw.pick(MODES), levels(draw, 300)

    def blob(cv, frames, crops):
        form = cv.dnn.DNN_FRAME_NV12 if is_nv12 else cv.dnn.DNN_FRAME_BGR
        return cv.dnn.blobFromFrames(
            frames, scale, size, mean, swaps, depth_of(dtype), layout, mode, border, form, crops
        )

    def separate_calls(frames, crops):
        images = [cv2.cvtColor(frame, cv2.COLOR_YUV2BGR_NV12) if is_nv12 else frame for frame in frames]
        parts = [image[y : y + rows, x : x + cols] for image, (x, y, cols, rows) in zip(images, crops, strict=True)]
        params = cv2.dnn.Image2BlobParams(scale, size, mean, swaps, mode=mode, borderValue=border)
        planar = cv2.dnn.blobFromImagesWithParams(parts, params).astype(dtype)
        return planar if layout == cv2.dnn.DNN_LAYOUT_NCHW else np.moveaxis(planar, 1, 3)

    return Call(blob, frames, crops, outputs=(), reference=separate_calls)
