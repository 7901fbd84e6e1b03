"""What every refused call must do."""

import clvision
import pytest
from numpy.testing import assert_array_equal


def assert_refused(call, message, pixels):
    """`call(dst)` fails with an error that matches `message`, and `dst` still holds `pixels`."""
    dst = clvision.UMat(pixels)
    with pytest.raises(clvision.error, match=message) as failure:
        call(dst)
    assert failure.value.code == clvision.ERROR_INVALID_ARGUMENT
    assert_array_equal(dst.get(), pixels)
