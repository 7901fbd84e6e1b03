import pytest

from . import header, released


def test_all_that_was_released_is_unchanged():
    assert released.broken() == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("CLV_BORDER_WRAP = 3", "CLV_BORDER_WRAP = 6"),
        ("  int32_t end;", "  int32_t end;\n  int32_t step;"),
        ("clv_mat_share(", "clv_mat_alias("),
        ("clv_device_get(size_t", "clv_device_get(int32_t"),
        ("typedef int32_t clv_status", "typedef int64_t clv_status"),
    ],
)
def test_a_change_is_noticed(old, new):
    assert len(released.broken(header.declarations(header.TEXT.replace(old, new)))) == 1
