import contextlib
from unittest import mock

from clvision import _dnn_operators, _ocl_operators, _operators

GENERATED_MODULES = (_operators, _ocl_operators, _dnn_operators)


class Declining:
    def __getattr__(self, operator):
        return lambda *arguments: None


@contextlib.contextmanager
def through_cffi():
    """Makes every call take the general path, and none the extension's direct one."""
    with contextlib.ExitStack() as patches:
        for module in GENERATED_MODULES:
            patches.enter_context(mock.patch.object(module, "direct", Declining()))
        yield
