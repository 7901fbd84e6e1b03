import zlib

from . import cases, harness  # noqa: F401 (the import registers the cases)
from .draw import Draw

ROUNDS = 5
FAR_UPLOADS = harness.FarUploads()


def pytest_generate_tests(metafunc):
    count = metafunc.config.getoption("variants")
    variants = [(name, variant) for name, (_, quick) in harness.CASES.items() for variant in range(count or quick)]
    metafunc.parametrize(("name", "variant"), variants)


def test_matches_opencv(name, variant, pytestconfig, monkeypatch):
    if pytestconfig.getoption("large"):
        monkeypatch.setattr(harness.Placed, "upload", FAR_UPLOADS)
    seed, is_small = (pytestconfig.getoption("seed"), zlib.crc32(name.encode())), pytestconfig.getoption("small")
    for round_index in range(ROUNDS - is_small):
        draw = Draw(seed, variant, round_index, is_small)
        harness.check(harness.CASES[name][0](draw), draw)
