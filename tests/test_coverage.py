"""No operator is forgotten: a conformance case, a Python test or a C++ test names each one."""

import ast
import inspect
import re
from pathlib import Path

import clvision
import cv2
import numpy as np
import pytest
from clvision import _dnn_operators, _operators
from conformance import cases, harness  # noqa: F401 (the import registers the cases)
from conformance.draw import Draw

TESTS = Path(__file__).parent
EXPORTED = {name: getattr(module, name) for module in (_operators, _dnn_operators) for name in module.__all__}
CLASSES = {name: value for name, value in EXPORTED.items() if inspect.isclass(value)}


def names_in(path):
    """What a file's code calls, or holds as a whole string. Comments do not count."""
    if path.suffix != ".py":
        return set(re.findall(r"\w+", re.sub(r"//.*", "", path.read_text())))
    nodes = list(ast.walk(ast.parse(path.read_text())))
    texts = {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}
    return texts | {node.attr for node in nodes if isinstance(node, ast.Attribute)}


def queries_of(kind):
    """The methods that take nothing, and that cv2 can answer for a new object: it crashes on an empty cascade."""
    if kind is clvision.CascadeClassifier:
        return []
    shared = vars(kind).keys() & set(dir(getattr(cv2, kind.__name__))) - {"getBackgroundImage", "collectGarbage"}
    methods = sorted(name for name in shared if name[0].islower() and inspect.isfunction(vars(kind)[name]))
    return [name for name in methods if len(inspect.signature(vars(kind)[name]).parameters) == 1]


def operators():
    """Each as (class, name), but for those that the test of new objects calls."""
    for name in EXPORTED.keys() - CLASSES.keys():
        owner, _, member = name.partition("_")
        yield (owner, member.replace("create", owner)) if owner in CLASSES else (None, name)
    for owner, kind in CLASSES.items():
        queries = queries_of(kind)
        known = {"create", "collectGarbage", *queries, *(name.replace("get", "set", 1) for name in queries)}
        yield from ((owner, name) for name in vars(kind) if name[0].islower() and name not in known)


def test_each_operator_has_a_case_or_a_test():
    paths = [*TESTS.glob("test_*.py"), *TESTS.glob("conformance/cases/*.py"), *TESTS.parent.glob("ctests/*.cpp")]
    # Some cases put a function's name together.
    drawn = {case(Draw((0,), variant, 1, True)).function for case, _ in harness.CASES.values() for variant in range(16)}
    files = [*map(names_in, paths), {name for name in drawn if isinstance(name, str)}]

    def is_named(owner, name):
        """A method counts only in a file that also makes its class."""
        if owner is None:
            return any(name in names for names in files)
        words = ({part for word in names for part in (word, *word.split("_"))} for names in files)
        return any(name in names and any(owner in other for other in names) for names in words)

    assert sorted(".".join(filter(None, pair)) for pair in operators() if not is_named(*pair)) == []


@pytest.mark.parametrize("owner", CLASSES)
def test_a_new_object_answers_as_opencvs_and_keeps_its_settings(owner):
    maker = next(name for name in (f"{owner}_create", f"create{owner}", owner) if name in EXPORTED)
    ours, theirs = getattr(clvision, maker)(), getattr(cv2, maker)()
    if hasattr(ours, "collectGarbage"):
        ours.collectGarbage()
    for name in queries_of(CLASSES[owner]):
        want = getattr(theirs, name)()
        if name.startswith("get") and hasattr(ours, f"set{name[3:]}"):
            assert getattr(ours, name)() == want, name
            getattr(ours, f"set{name[3:]}")(want)
        assert np.array_equal(getattr(ours, name)(), want), name
