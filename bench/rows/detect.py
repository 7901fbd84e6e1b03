from collections.abc import Callable
from typing import Any

import numpy as np
from row import Row
from scene import Array, Scene


def in_order(boxes: Any) -> Array:
    """OpenCV's boxes come in any order. No box is given as one of zeros, since a result may not be empty."""
    return np.array(sorted(np.array(boxes, np.int32), key=bytes) or [[0] * 4], np.int32)


def classifier(cv: Any, s: Scene, name: str = "haarcascade_frontalface_default") -> Any:
    return s.once(name, lambda: cv.CascadeClassifier(f"/usr/share/opencv4/{name.split('_')[0]}s/{name}.xml"))


def cascade(name: str, image: str = "gray") -> Callable[[Any, Scene], Any]:
    return lambda cv, s: classifier(cv, s, name).detectMultiScale(getattr(s, image), 1.2, 3)


def weighed_faces(cv: Any, s: Scene) -> Any:
    return classifier(cv, s).detectMultiScale3(s.gray, 1.2, 3, outputRejectLevels=True)[0]


def hog(cv: Any, s: Scene) -> Any:
    def make() -> Any:
        detector = cv.HOGDescriptor()
        detector.setSVMDetector(cv.HOGDescriptor_getDefaultPeopleDetector())
        return detector

    return s.once("hog", make)


def people(image: str, **options: Any) -> Callable[[Any, Scene], Any]:
    return lambda cv, s: hog(cv, s).detectMultiScale(getattr(s, image), **options)[0]


ROWS = [
    Row("objdetect/Haar faces", cascade("haarcascade_frontalface_default"), (3000,), as_array=in_order),
    Row("objdetect/HOG people", people("gray", winStride=(8, 8), scale=1.1), (3000,), as_array=in_order),
    Row("more/Haar tilted trees 8UC3", cascade("haarcascade_eye_tree_eyeglasses", "bgr"), as_array=in_order),
    Row("more/LBP faces", cascade("lbpcascade_frontalface"), as_array=in_order),
    Row("more/HOG stride 4 8UC3", people("bgr", winStride=(4, 4), padding=(8, 8), scale=1.2), as_array=in_order),
    Row("more/HOG compute", lambda cv, s: hog(cv, s).compute(s.gray, (64, 128)), tolerance=1e-3),
    Row("more/Haar counts", lambda cv, s: classifier(cv, s).detectMultiScale2(s.gray, 1.2, 3)[0], as_array=in_order),
    Row("more/Haar weights", weighed_faces, as_array=in_order),
    # The photo shows no whole person, so only a low threshold gives hits to compare.
    # Among the many of a large image, one would be within rounding of the threshold.
    Row(
        "more/HOG weak hits",
        people("gray", hitThreshold=-1.5, winStride=(8, 8), scale=1.1),
        as_array=in_order,
        on_large=False,
    ),
    Row("more/HOG detect", lambda cv, s: hog(cv, s).detect(s.gray, -1.5, (8, 8))[0], on_large=False),
]
