"""The benchmark times every operator through C, C++ and Python. Nothing here uses the device."""

import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from unittest.mock import MagicMock

import numpy as np
import pytest

ROOT = Path(__file__).parent.parent
sys.path.append(str(ROOT / "bench"))

from rows import ROWS  # noqa: E402

#: These take or return matrices, but only hold them.
NO_DEVICE_WORK = {"BFMatcher.add", "BFMatcher.getTrainDescriptors"}
MARKS = [
    "-DROW(name,c,cpp)=@@name@c@cpp@",
    "-DIN_PLACE_ROW(name,start,c,cpp)=ROW(name,c,cpp)",
    "-DNPP_ROW(name,call)=ROW(name,,)",
]


@pytest.fixture(scope="module")
def native_rows():
    """Each row's name, and the functions in its C and C++ calls."""
    text = subprocess.check_output(["cc", "-E", "-P", "-xc", *MARKS, ROOT / "bench/rows/all.inc"], text=True)
    rows = re.findall(r'@@\s*"(.*?)"\s*@(.*?)@(.*?)@', text, re.DOTALL)
    return [(name, *(set(re.findall(r"(\w+)\s*\(", call)) for call in calls)) for name, *calls in rows]


def operators():
    """The C, C++ and Python names of each operator, with its overloads as one."""
    forms, owner = defaultdict(list), ""
    reference = re.sub(r"\n## ocl\n.*?(?=\n## )", "", (ROOT / "docs/reference.md").read_text(), flags=re.DOTALL)
    entry = r"^(###+) (\w+)\n\n(?:```text\nC\+\+ .*?(\w+)\(.*\nPython +(\w+)(.*)\nC +(.*))?"
    for level, title, cpp, python, signature, c in re.findall(entry, reference, re.MULTILINE):
        owner = f"{title}." if level == "###" and not cpp else owner * (level == "####")
        if re.search(r"\b(Image|UMat)\b", signature) and owner + python not in NO_DEVICE_WORK:
            forms[owner + python] += [(name, cpp, python) for name in c.split(", ")]
    return forms


def functions_called_by(row):
    library, scene = MagicMock(), MagicMock(size=(8, 8))
    scene.once = lambda key, make: make()
    scene.host.corners = np.zeros((1, 1, 2))
    row.call(library, scene)
    return {name.rpartition(".")[2] for name, *_ in library.mock_calls}


def test_row_names_are_unique():
    assert len({row.name for row in ROWS}) == len(ROWS)


def test_each_native_row_has_a_python_row(native_rows):
    assert {name for name, *_ in native_rows} - {row.name for row in ROWS} == set()


def test_each_operator_has_a_row_in_all_three_languages(native_rows):
    rows, wanted = {row.name: row for row in ROWS}, operators()
    timed = [(c, cpp, functions_called_by(rows[name])) for name, c, cpp in native_rows]

    def is_timed(form):
        return any(all(name in called for name, called in zip(form, row, strict=True)) for row in timed)

    assert {"add", "CLAHE.apply"} <= wanted.keys()
    assert [name for name, forms in wanted.items() if not any(map(is_timed, forms))] == []
