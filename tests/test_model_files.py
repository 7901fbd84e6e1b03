"""Model files as people save them, and as they break."""

import re

import clvision as cv
import cv2
import models
import mutation
import numpy as np
import pytest
from numpy.testing import assert_array_equal

HOG_FIELDS = (
    *("winSize", "blockSize", "blockStride", "cellSize", "nbins", "derivAperture", "winSigma", "histogramNormType"),
    *("L2HysThreshold", "gammaCorrection", "nlevels", "signedGradient"),
)
DECIMAL = r"-?\d+\.\d+(e[+-]\d+)?(?=[\s,<\]])"


def after_first_line(change):
    return lambda text: text.partition("\n")[0] + "\n" + change(text.partition("\n")[2])


def commented(text):
    if text.startswith("<"):
        return re.sub(r"(?<=\d) (?=[-\d])", "<!-- é, 顔 & <b> -->", text)
    return text if text.startswith("{") else text.replace("\n", "  # é, 顔: [\n")


SAVED_FORMS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "mixed line ends": lambda text: text.replace("\n", "\r\n", 7),
    "utf-8 bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "comments": commented,
    "latin-1 comments": lambda text: commented(text).encode("latin-1", "replace"),
    "no final newline": str.rstrip,
    "blank lines and trailing spaces": lambda text: text.replace("\n", "  \n \n"),
    "wider indentation": lambda text: re.sub(r"(?m)^ +", lambda spaces: spaces[0] * 2, text),
    "one line": lambda text: text if text.startswith("%") else re.sub(r"\s+", " ", text),
    "exponents": after_first_line(lambda text: re.sub(DECIMAL, lambda number: f"{float(number[0]):+.17E}", text)),
    "whole numbers with a point": lambda text: re.sub(r"(?<=[ >])(\d+)(?=[\s,<])(?! ?-->)", r"\1.0", text),
}


def write(folder, contents):
    path = folder / "modèle 顔 (copy 2).XML"
    path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())
    return path


def ratings(classifier):
    return models.in_order(*classifier.detectMultiScale3(mutation.PICTURE, 1.5, 0, outputRejectLevels=True))


@pytest.mark.parametrize("form", SAVED_FORMS)
def test_a_cascade_loads_the_same_however_it_is_saved(form, tmp_path):
    for name in (models.TILTED_TREES, models.LBP, models.OLD_FORMAT):
        text = models.first_stages(name, 2)
        (tmp_path / "plain.xml").write_text(text)
        want = ratings(cv2.CascadeClassifier(str(tmp_path / "plain.xml")))
        got = ratings(cv.CascadeClassifier(write(tmp_path, SAVED_FORMS[form](text))))
        assert len(want[0]) > 0
        assert_array_equal(np.column_stack(got), np.column_stack(want))


@pytest.mark.parametrize("form", SAVED_FORMS)
def test_a_hog_loads_the_same_however_it_is_saved(form, tmp_path):
    for suffix in ("xml", "yml", "json"):
        (tmp_path / f"plain.{suffix}").write_text(models.saved_hog(suffix))
        want = cv2.HOGDescriptor(str(tmp_path / f"plain.{suffix}"))
        got = cv.HOGDescriptor(write(tmp_path, SAVED_FORMS[form](models.saved_hog(suffix))))
        assert [getattr(got, name) for name in HOG_FIELDS] == [getattr(want, name) for name in HOG_FIELDS]
        assert_array_equal(got.svmDetector, models.HOG_WEIGHTS)


def test_a_hog_of_opencv_2_loads_by_name():
    text = models.saved_hog("yml").replace("---\n", "other: 1\n").replace("   signedGradient: 1\n", "")
    hog = cv.HOGDescriptor()
    assert hog.loadFromMemory(text.replace("gammaCorrection: 1", "gammaCorrection: False").encode(), "hog")
    assert (hog.winSize, hog.gammaCorrection, hog.signedGradient) == ((16, 24), False, False)


def test_the_old_format_has_trees(tmp_path):
    text = models.first_stages(models.OLD_FORMAT, 2)
    roots = re.findall(r"(?s)<feature>.*?</right_val>", text)
    parent = re.sub(r"<left_val>.*</left_val>", "<left_node>1</left_node>", roots[0])
    (path := tmp_path / "trees.xml").write_text(text.replace(roots[0], f"{parent}</_><_>{roots[1]}"))
    got, want = (ratings(module.CascadeClassifier(str(path))) for module in (cv, cv2))
    assert len(want[0]) > 0
    assert_array_equal(np.column_stack(got), np.column_stack(want))


def edge(old, new):
    assert old in models.EDGE_CASCADE
    return models.EDGE_CASCADE.replace(old, new)


LAUGHS = '<!DOCTYPE a [<!ENTITY one "ha"><!ENTITY two "&one;&one;">]>\n<a>&two;</a>'
FAULTY_CASCADES = [
    ("", "line 1: the file holds no model"),
    (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "line .: the (file holds no model|YAML is malformed)"),
    (models.saved_hog("xml"), 'line 3: "hog" has no "stages", so it is no cascade'),
    ("<a>\r<b>\r\n<c>1 2", 'line 3: the file ends inside "c", which starts on line 3'),
    ("<a>\n<b></c></a>", "line 2: the XML is malformed"),
    (LAUGHS, 'line 2: "&two;" is not an entity of XML\'s own'),
    ("a: &x [1]\nb: [*x, *x]", "line 2: an alias stands here"),
    ("<a>" * 10**5, "line 1: the nesting is deeper than 32"),
    ("- " * 10**5, "line 1: the nesting is deeper than 32"),
    ("<a>" + "<b/>" * 2**20, "line 1: there are more than 1048576 elements"),
    ("[" + "1234567," * 2**18, "line 1: the next item is over 1048576 characters long"),
    (edge("HAAR", "HOG"), 'line 3: "featureType" is "HOG"; it must be HAAR or LBP'),
    (edge("width: 8", "width: 257"), 'line 4: "width" has the value 257; it must be a whole number from 3 to 256'),
    (edge("height: 8", "width: 8"), 'line 5: "width" is already given on line 4'),
    (edge("Threshold: 0", "Threshold: 0,5"), 'line 7: "stageThreshold" has "0,5" as value 1; it must be a finite'),
    (edge("1.75", "nan"), 'line 9: "internalNodes" has "nan" as value 4'),
    (edge("0, 1.75", "0"), 'line 9: "internalNodes" has 3 numbers; it must have 4 for each node'),
    (edge("-1, 0, 1.75", "-1, 1, 1.75"), "line 9: .* has the feature index 1; it must be a whole number from 0 to 0"),
    (edge("[0, -1,", "[0, -2,"), "line 9: .* has the leaf -2; it must be a whole number from -1 to 0"),
    (edge("[0, -1,", "[1, -1,"), "line 9: .* leads from node 0 to node 1; it must be a later one of the tree's 1"),
    (edge("[-1, 0.5]", "[-1]"), 'line 9: "leafValues" has 1 numbers; it must have 2'),
    (edge("[4, 0, 4,", "[5, 0, 4,"), r"line 11: .* rectangle \[5, 0, 4, 8\], which leaves the 8x8 window"),
    (edge("tilted: 0", "tilted: 1"), r"line 11: .* rectangle \[0, 0, 8, 8\], which leaves the 8x8 window"),
    (edge("[4, 0, 4,", "[-1, 0, 4,"), "line 11: the item has the x -1"),
    (edge("[[", "[" + "[0, 0, 1, 1, 1], " * 2 + "["), 'line 11: "rects" has 4 rectangles; it may have 3'),
]


@pytest.mark.parametrize(("contents", "message"), FAULTY_CASCADES, ids=[message for _, message in FAULTY_CASCADES])
def test_a_faulty_cascade_is_refused_with_its_file_line_and_cause(contents, message, tmp_path):
    classifier, path = cv.CascadeClassifier(), write(tmp_path, contents)
    classifier.loadFromMemory(models.EDGE_CASCADE.encode())
    with pytest.raises(cv.error, match=f"load: {re.escape(str(path))}, {message}"):
        classifier.load(path)
    assert classifier.getOriginalWindowSize() == (8, 8)


@pytest.mark.parametrize(
    ("suffix", "old", "new", "message"),
    [
        ("yml", "[ 16, 24 ]", "[ 16, 25 ]", 'line 3: "hog" is inconsistent: winSize is 16x25'),
        ("yml", "nbins: 4", "nbins: 5", 'line 16: "SVMDetector" has 33 values; it must have the descriptor\'s 40'),
        ("yml", "nbins: 4", "nbins:", 'line 8: "nbins" has 0 numbers; it must have 1'),
        ("yml", "   nbins", "\tnbins", "line 8: the YAML is malformed: tabs"),
        ("yml", "%YAML", "```yaml\n%YAML", "line 1: the YAML is malformed"),
        ("yml", "   signedG", "   \u00a0signedG", "line 15: the key .* is not a plain name"),
        ("yml", "signedGradient:", "signedGradient\u00a0:", "line 15: the key .* is not a plain name"),
        ("json", '"SVMDetector"', '// weights\n"SVMDetector"', "line 1.: the (key|YAML is malformed)"),
        ("json", "3.5", "null", 'line 10: "winSigma" has "null" as value 1'),
        ("xml", "<nlevels>7</nlevels>", "", 'line 3: "hog" has no "nlevels"'),
    ],
)
def test_a_faulty_hog_is_refused(suffix, old, new, message):
    hog = cv.HOGDescriptor()
    with pytest.raises(cv.error, match=message):
        hog.loadFromMemory(models.saved_hog(suffix).replace(old, new).encode())
    assert hog.winSize == (64, 128)


def test_a_file_cut_anywhere_is_refused():
    for kind, text in mutation.samples():
        # YAML has no closing mark, so its cuts are those inside the last list.
        start = 0 if text[0] in "<{" else text.rindex("[")
        for end in range(start + 1, max(text.rfind(mark) for mark in ">]}"), 13):
            with pytest.raises(cv.error, match=r"contents, line \d+"):
                kind().loadFromMemory(text[:end].encode())


def test_a_missing_or_huge_file_is_refused(tmp_path):
    with pytest.raises(cv.error, match=r"none\.xml cannot be read: No such file"):
        cv.CascadeClassifier(tmp_path / "none.xml")
    with (tmp_path / "huge.xml").open("wb") as file:
        file.truncate(2**33)
    with pytest.raises(cv.error, match=r"huge\.xml is over 32 MiB"):
        cv.HOGDescriptor(tmp_path / "huge.xml")


def test_a_damaged_file_is_refused_or_detects():
    assert 50 < sum(map(mutation.survives, range(600))) < 550
