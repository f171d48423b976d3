import random

import numpy as np
import pytest

from autoplay.splitter import train
from autoplay.splitter.boards import pack
from autoplay.splitter.coach import costliest_move, hint
from autoplay.splitter.network import expected, trained
from autoplay.splitter.players import LEVELS, choose, play_alone, seeded_rolls
from rules.splitter.reading import read_sheet
from rules.splitter.sheet import A, B, Move, legal_moves, write
from tests.rules.splitter.paper import at, cells, naive_total, random_fill, random_sheet


def test_bitboards_score_a_full_sheet_as_the_rules_do():
    rng = random.Random(0)
    for sheet in (A, B, *(random_sheet(rng) for _ in range(10))):
        sheets = [random_fill(sheet, rng) for _ in range(30)]
        totals = [naive_total(sheet, each) for each in sheets]
        assert expected(trained(), pack(sheet, sheets)).tolist() == totals


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_makes_legal_and_repeatable_moves_on_custom_sheets(level):
    rng = random.Random(1)
    for sheet in (read_sheet("oo"), read_sheet("oooooooo/" * 7), random_sheet(rng)):
        written = sheet.blank
        for roll in seeded_rolls(sheet, 1, 0):
            move = choose(level, sheet, written, roll, seed=4)
            assert move in legal_moves(sheet, written, roll)
            assert move == choose(level, sheet, written, roll, seed=4)
            written = write(written, move, roll)


def test_the_levels_are_in_order_of_strength():
    easy, normal, best = (
        np.mean([play_alone(level, A, seeded_rolls(A, 0, n), n) for n in range(10)])
        for level in LEVELS
    )
    assert 12 < easy < normal < best
    assert best > 33


def test_a_hint_near_the_end_is_exact():
    sheet = read_sheet("*o")
    advice = hint(sheet, sheet.blank, (5, 1))
    assert (advice.move, advice.expected) == (Move(at("D1"), swap=True), 2)


def test_a_hint_finishes_a_starred_six():
    written = cells(A, A3=6, A4=6, A5=6, B3=6, B4=6, H3=5, H4=5, H5=4, G3=4, G4=3)
    after = write(written, hint(A, written, (2, 6)).move, (2, 6))
    assert naive_total(A, after) == 12


def test_the_costliest_move_is_the_one_that_threw_points_away():
    sheet = read_sheet("*o")
    mistake = costliest_move(sheet, [(5, 1)], [Move(at("D1"))])
    assert (mistake.turn, mistake.better, mistake.cost) == (0, Move(at("D1"), swap=True), 1)
    assert costliest_move(sheet, [(5, 1)], [Move(at("D1"), swap=True)]) is None
    assert costliest_move(A, [(5, 1)], []) is None


def test_the_trainers_gradients_match_finite_differences():
    rng = np.random.default_rng(0)
    weights = {name: array.astype(float) for name, array in train.untrained(rng).items()}
    boards = pack(A, [cells(A, A4=3, H4=5, C3=1, F3=2), cells(A, D1=4, E1=4)])
    targets = np.array([3.0, -2.0])
    for name, slope in train.gradients(weights, boards, targets).items():
        steepest = np.unravel_index(np.abs(slope).argmax(), slope.shape)
        losses = []
        for nudge in (1e-3, -2e-3):
            weights[name][steepest] += nudge
            losses.append(np.mean((expected(weights, boards) - targets) ** 2) / 2)
        weights[name][steepest] += 1e-3
        assert (losses[0] - losses[1]) / 2e-3 == pytest.approx(slope[steepest], rel=0.05)


def test_training_saves_weights_of_the_shape_that_is_shipped(tmp_path, monkeypatch):
    monkeypatch.setattr(train, "GAMES_A_ROUND", 4)
    monkeypatch.setattr(train, "STEPS_A_ROUND", 1)
    rng = np.random.default_rng(0)
    train.train(train.untrained(rng), 1e-9, rng, tmp_path / "weights.npz")
    saved = np.load(tmp_path / "weights.npz")
    assert {n: saved[n].shape for n in saved} == {n: w.shape for n, w in trained().items()}
