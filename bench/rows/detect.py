from collections.abc import Callable
from typing import Any

import numpy as np
from row import Row
from scene import Array, Scene


def in_order(boxes: Any) -> Array:
    """OpenCV's boxes come in any order. No box is given as one of zeros, since a result may not be empty."""
    return np.array(sorted(np.array(boxes, np.int32), key=bytes) or [[0] * 4], np.int32)


def cascade(name: str, image: str = "gray") -> Callable[[Any, Scene], Any]:
    path = f"/usr/share/opencv4/{name.split('_')[0]}s/{name}.xml"
    return lambda cv, s: s.once(name, lambda: cv.CascadeClassifier(path)).detectMultiScale(getattr(s, image), 1.2, 3)


def people(image: str, **options: Any) -> Callable[[Any, Scene], Any]:
    def detector(cv: Any) -> Any:
        hog = cv.HOGDescriptor()
        hog.setSVMDetector(cv.HOGDescriptor_getDefaultPeopleDetector())
        return hog

    return lambda cv, s: s.once("hog", lambda: detector(cv)).detectMultiScale(getattr(s, image), **options)[0]


ROWS = [
    Row("objdetect/Haar faces", cascade("haarcascade_frontalface_default"), (3000,), as_array=in_order),
    Row("objdetect/HOG people", people("gray", winStride=(8, 8), scale=1.1), (3000,), as_array=in_order),
    Row("more/Haar tilted trees 8UC3", cascade("haarcascade_eye_tree_eyeglasses", "bgr"), as_array=in_order),
    Row("more/LBP faces", cascade("lbpcascade_frontalface"), as_array=in_order),
    Row("more/HOG stride 4 8UC3", people("bgr", winStride=(4, 4), padding=(8, 8), scale=1.2), as_array=in_order),
    Row("more/HOG compute", lambda cv, s: cv.HOGDescriptor().compute(s.gray, (64, 128)), tolerance=1e-3),
]
