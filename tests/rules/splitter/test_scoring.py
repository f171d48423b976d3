import itertools
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.splitter.reading import read_filled, read_sheet
from rules.splitter.scoring import Score, groups, score
from rules.splitter.sheet import A, B, printed
from tests.rules.splitter.paper import CASES, at, cells, naive_total, random_fill, random_sheet


def status(sheet, written, name):
    return next(group.status for group in groups(sheet, written) if at(name) in group.spaces)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_filled_sheets(case):
    sheet = printed(case["sheet"])
    assert score(sheet, read_filled(sheet, case["text"])).total == case["total"]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.integers(0, 2**32))
def test_a_naive_scorer_agrees(seed):
    rng = random.Random(seed)
    sheet = rng.choice([A, B, random_sheet(rng)])
    written = random_fill(sheet, rng)
    assert score(sheet, written).total == naive_total(sheet, written)


def test_the_score_is_broken_down_by_number_stars_and_hearts():
    written = cells(B, A7=2, B7=2, G1=1, B3=1, E5=1)
    assert score(B, written) == Score((3, 2, 0, 0, 0, 0), stars=2, hearts=5)


def test_two_stars_in_one_group_double_once():
    assert score(read_sheet("**"), (0, 0, 0, 2, 2, 0, 0, 0)).total == 4


def test_a_row_does_not_wrap_round():
    assert score(A, cells(A, H3=2, A4=2)).total == 0


def test_a_group_is_spoiled_when_too_big_or_walled_in():
    written = cells(A, C1=2, D1=3, C2=3, E4=1, E5=1)
    assert [status(A, written, name) for name in ("C1", "E4", "D1")] == [
        "spoiled",
        "spoiled",
        "possible",
    ]


def test_a_group_is_spoiled_when_its_only_way_out_joins_too_many():
    assert status(A, cells(A, C1=2, C2=5, E1=2), "C1") == "spoiled"


def test_possible_means_that_some_filling_scores_it():
    sheet, rng = read_sheet("oooo/oooo/oooo"), random.Random(1)
    for _ in range(60):
        written = list(random_fill(sheet, rng))
        holes = rng.sample(sheet.spaces, 4)
        written = [0 if space in holes else n for space, n in enumerate(written)]
        for group in groups(sheet, tuple(written)):
            scored = False
            for filling in itertools.product((0, group.number), repeat=4):
                later = dict(enumerate(written)) | dict(zip(holes, filling, strict=True))
                grown = groups(sheet, tuple(later.values()))
                scored |= any(g.points and group.spaces[0] in g.spaces for g in grown)
            assert scored == (group.status != "spoiled")


def test_three_empty_hearts_score_nothing():
    empty = (0,) * (max(B.spaces) + 1)
    filled = tuple(6 * (space in B.hearts) for space in range(len(empty)))
    assert (score(B, empty).hearts, score(B, filled).hearts) == (0, 5)
