"""Copies and rearrangements: what the conformance cases do not draw."""

import clvision
import cv2
import numpy as np
import pytest
from numpy.testing import assert_array_equal
from pixels import noise
from refusal import assert_refused

GRAY, BGR, WIDE, EMPTY = noise(4, 6), noise(4, 6, 3), noise(4, 6, 5), noise(0, 0)
VOLUME = noise(3, 4, 5, 6)


@pytest.mark.parametrize("border", range(5))
@pytest.mark.parametrize("widths", [(1, 2, 3, 1), (9, 1, 2, 30), (40, 40, 40, 40)])
def test_border_of_a_view_starts_with_its_parent(border, widths):
    parent, place = noise(20, 45, 3), ((3, 15), (4, 40))
    got, want = (
        cv.copyMakeBorder(cv.UMat(cv.UMat(parent), *place), *widths, border, value=7) for cv in (clvision, cv2)
    )
    assert_array_equal(got.get(), want.get())


def test_border_is_added_round_a_view_in_place():
    pixels = noise(20, 45, 3)
    parent = clvision.UMat(pixels)
    border = cv2.BORDER_REFLECT | cv2.BORDER_ISOLATED
    clvision.copyMakeBorder(clvision.UMat(parent, (3, 15), (4, 40)), 3, 5, 4, 5, border, parent)
    assert_array_equal(parent.get(), cv2.copyMakeBorder(pixels[3:15, 4:40], 3, 5, 4, 5, border))


def test_constant_border_of_an_empty_matrix_is_all_border():
    assert_array_equal(clvision.copyMakeBorder(EMPTY, 1, 2, 3, 4, cv2.BORDER_CONSTANT, value=9), np.full((3, 7), 9))


def test_transposition_in_place_changes_the_shape():
    image = clvision.UMat(GRAY)
    clvision.transpose(image, image)
    assert_array_equal(image.get(), GRAY.T)


def test_a_million_rows_are_rearranged():
    column = noise(1_000_000, 2)
    assert_array_equal(clvision.flip(column, 1), column[:, ::-1])
    assert_array_equal(clvision.transpose(column), column.T)
    assert_array_equal(clvision.repeat(column, 1, 2), np.tile(column, 2))


def test_half_turn_flips_both_ways():
    assert_array_equal(clvision.rotate(BGR, cv2.ROTATE_180), BGR[::-1, ::-1])


def test_split_fills_the_views_given():
    sheet = clvision.UMat(noise(4, 19))
    clvision.split(BGR, [clvision.UMat(sheet, (0, 4), (left, left + 6)) for left in (1, 7, 13)])
    assert_array_equal(sheet.get(), np.hstack([noise(4, 19)[:, :1], *cv2.split(BGR)]))


def test_mixed_channels_come_from_the_source_as_it_was():
    image = clvision.UMat(BGR)
    clvision.mixChannels([image], [image], [0, 2, 2, 0])
    assert_array_equal(image.get(), BGR[..., ::-1])


def test_channels_are_mixed_into_arrays_in_place():
    first, second = BGR.copy(), GRAY.copy()
    clvision.mixChannels([BGR], [first, second], [0, 3, -1, 1])
    assert_array_equal(first, BGR * np.uint8([1, 0, 1]))
    assert_array_equal(second, BGR[..., 0])


@pytest.mark.parametrize("count", [3, 12])
def test_volumes_are_merged_and_split(count):
    planes = [VOLUME + index for index in range(count)]
    merged = clvision.merge([clvision.UMat(plane) for plane in planes])
    assert_array_equal([plane.get() for plane in clvision.split(merged)], planes)


def test_concatenation_skips_parts_without_pixels():
    assert_array_equal(clvision.hconcat([GRAY, noise(4, 0), GRAY]), np.hstack([GRAY, GRAY]))


def test_concatenation_may_swap_the_halves_of_its_output():
    image = clvision.UMat(GRAY)
    clvision.hconcat([clvision.UMat(image, (0, 4), columns) for columns in ((2, 6), (0, 2))], image)
    assert_array_equal(image.get(), np.roll(GRAY, -2, 1))


@pytest.mark.parametrize("call", [("flip", 1), ("transpose",), ("rotate", 0), ("repeat", 2, 2), ("extractChannel", 0)])
def test_empty_input_gives_an_empty_result(call):
    name, *arguments = call
    assert getattr(clvision, name)(clvision.UMat(EMPTY), *arguments, clvision.UMat(GRAY)).empty()


BAD_CALLS = {
    "flip: src is .3, 4, 5, 6. CV_8UC1; it must have 2 dimensions": lambda dst: clvision.flip(VOLUME, 1, dst),
    "transpose: src is .*; it must have 2 dimensions": lambda dst: clvision.transpose(VOLUME, dst),
    "rotateCode is 3; it must be ROTATE_90_CLOCKWISE": lambda dst: clvision.rotate(GRAY, 3, dst),
    "ny is 0 and nx is 1; both must be positive": lambda dst: clvision.repeat(GRAY, 0, 1, dst),
    "a side must be at most 1073741824": lambda dst: clvision.repeat(GRAY, 2**31 - 1, 2**31 - 1, dst),
    "left is -1; it must be 0 or more": lambda dst: clvision.copyMakeBorder(GRAY, 0, 0, -1, 0, 0, dst),
    "dst would be 6x4294967298": lambda dst: clvision.copyMakeBorder(GRAY, 2**31 - 1, 2**31 - 1, 0, 0, 1, dst),
    "borderType is 5": lambda dst: clvision.copyMakeBorder(GRAY, 1, 1, 1, 1, 5, dst),
    "copyMakeBorder: src is empty": lambda dst: clvision.copyMakeBorder(EMPTY, 1, 1, 1, 1, 2, dst),
    "for 5 channels it must have one value": lambda dst: clvision.copyMakeBorder(WIDE, 1, 1, 1, 1, 0, dst, 3),
    r"src\[1\] is 6x4 CV_8UC3; its type and height must match": lambda dst: clvision.hconcat([GRAY, BGR], dst),
    r"src\[1\] is 4x6 CV_8UC1; its type and width must match": lambda dst: clvision.vconcat([GRAY, GRAY.T], dst),
    "mv is an empty list": lambda dst: clvision.merge([], dst),
    r"mv\[0\] is empty": lambda dst: clvision.merge([EMPTY], dst),
    r"mv\[1\] is 4x6 CV_8UC1; its size and depth must match": lambda dst: clvision.merge([GRAY, GRAY.T], dst),
    "mv has 515 channels in all": lambda dst: clvision.merge([WIDE] * 103, dst),
    "fromTo has 3 numbers; it must hold pairs": lambda dst: clvision.mixChannels([BGR], [dst], [0, 0, 1]),
    r"fromTo\[2\] is 3; it must be a channel of src": lambda dst: clvision.mixChannels([BGR], [dst], [0, 0, 3, 0]),
    r"fromTo\[1\] is -1; it must be a channel of dst": lambda dst: clvision.mixChannels([BGR], [dst], [0, -1]),
    r"dst\[0\] is 6x4 CV_8UC1; its size and depth": lambda dst: clvision.mixChannels([GRAY.T], [dst], [0, 0]),
    "coi is 3; it must be 0 to 2": lambda dst: clvision.extractChannel(BGR, 3, dst),
    "coi is -1; it must be 0 to 0": lambda dst: clvision.insertChannel(GRAY + 1, dst, -1),
    "insertChannel: src is 6x4 CV_8UC3": lambda dst: clvision.insertChannel(BGR, dst, 0),
    "mtx is 6x4 CV_8UC5; its number of channels": lambda dst: clvision.setIdentity(WIDE),
    "copyTo: mask is 4x6 CV_8UC1; its size must match": lambda dst: clvision.copyTo(GRAY + 1, GRAY.T, dst),
    "setTo: mask is 6x4 CV_32FC1": lambda dst: clvision.setTo(dst, 1, GRAY.astype(np.float32)),
}


@pytest.mark.parametrize("message", BAD_CALLS)
def test_bad_input_is_refused_and_changes_nothing(message):
    assert_refused(BAD_CALLS[message], message, GRAY)
