import io
from datetime import date

import pytest
from PIL import Image

from autoplay.splitter.coach import Hint, Mistake
from autoplay.splitter.hindsight import BestFound
from display.splitter import tiles, words
from display.splitter.picture import sheet_picture, side_by_side
from display.splitter.view import View, view_of
from rules.chance import ScriptedDice
from rules.splitter import game
from rules.splitter.reading import read_filled, read_sheet
from rules.splitter.scoring import Score
from rules.splitter.sheet import A, B, Move
from tests.rules.splitter.paper import CASES, at, cells

FULL = read_filled(B, CASES[5]["text"])


def test_the_text_form_says_all_that_the_picture_shows():
    written = cells(A, A4=1, H4=3, D1=1, E1=1)
    text = words.sheet_text(View(A, written, "Mama", Move(at("A4"), True), (6, 2)))
    assert text.splitlines()[:7] == [
        "Mama. Sheet A · roll 3 of 22. Score: 2.",
        "To place: 6 and 2.",
        "Last move: 1 in A4 and 3 in H4.",
        "Scoring: 1 at A4.",
        "Still possible: 3 at H4.",
        "Spoiled: 1 at D1 E1.",
        "Row 1: C1 empty, D1 1, E1 1, F1 empty.",
    ]
    assert "A4 star 1" in text


@pytest.mark.parametrize("pace", ["together", "own"])
def test_a_public_view_gives_away_neither_a_hidden_move_nor_a_roll(pace):
    dice = ScriptedDice([1, 2, 3, 4])
    state, _ = game.apply(game.new_game(A, pace, 2), game.Begin(), dice)
    state, _ = game.apply(state, game.Place(0, 0, at("C3")), dice)
    assert view_of(state, 0, "Mama", public=True) == View(A, A.blank, "Mama")
    assert view_of(state, 0, "Mama").last == Move(at("C3"))
    lines = words.standings_lines(state, ["@everyone", "*Papa*"])
    assert lines[1] == "1\\. \\*Papa\\*: **0** (no scoring groups)"
    assert "@everyone" not in lines[0]


def test_a_breakdown_names_only_what_scored():
    points = Score((3, 0, 0, 8, 0, 0), stars=4, hearts=5)
    assert words.breakdown(points) == "**20** (1s: 3, 4s: 8, stars: 4, hearts: 5)"


def test_advice_names_both_spaces_and_claims_only_what_is_proved():
    swapped, plain = Move(at("C3"), True), Move(at("D1"))
    assert "5 in C3 and 2 in F3" in words.hint_text(Hint(swapped, (2, 5), 30.2))
    assert "roll 7, 2 in D1" in words.mistake_text(Mistake(6, (2, 5), plain, swapped, 3.0))
    assert words.best_found_text(BestFound(FULL, 41, False)).startswith("Best found")
    assert words.best_found_text(BestFound(FULL, 41, True)).startswith("Best possible")


def test_the_daily_result_holds_only_the_total_and_the_streak():
    assert words.share_text(date(2026, 3, 1), B, 37, streak=4).splitlines() == [
        "**Splitter daily** 2026-03-01 · Sheet B",
        "🟩🟩🟩🟩🟩🟩🟩⬜⬜⬜ **37**",
        "🔥 4 days in a row",
    ]


def test_the_grid_reads_back():
    assert read_filled(B, words.grid_text(B, FULL)) == FULL
    assert read_sheet(words.grid_text(B, B.blank)).rows == B.rows


def test_texts_fit_one_message():
    big = read_sheet("********/" * 7)
    chequered = tuple(2 + (space + space // 8) % 2 for space in range(56))
    assert len(words.sheet_text(View(big, chequered, "_" * 32, Move(0)))) <= 2000
    assert len(words.rules_text()) <= 2000


@pytest.mark.parametrize("number", range(1, 7))
def test_groups_are_told_apart_without_colour(number):
    def shades(status):
        strip = tiles.tile(number, status).convert("L").crop((20, 11, 60, 14))
        return strip.getextrema()

    assert shades("scoring")[1] < 128
    assert shades("possible")[0] > 200
    assert shades("spoiled")[1] - shades("spoiled")[0] > 20


def test_the_picture_changes_with_the_last_move_and_the_roll():
    written = cells(A, C3=1, F3=2)
    extras = [(None, None), (Move(at("C3")), None), (None, (1, 2)), (None, (2, 1))]
    assert len({sheet_picture(View(A, written, "Mama", *each)).data for each in extras}) == 4


@pytest.mark.parametrize("name", ["", "🐷", "W" * 500, "\u0301", "a\nb\x00", "{0}"])
def test_any_name_can_be_drawn(name):
    picture = sheet_picture(View(B, FULL, name))
    assert Image.open(io.BytesIO(picture.data)).format == "PNG"
    assert "Score: 41" in picture.alt
    assert len(picture.alt) <= 1024


@pytest.mark.parametrize("players", [1, 2, 5, 25])
def test_all_sheets_fit_one_picture_and_its_alt_text(players):
    picture = side_by_side([View(B, FULL, "W" * 32)] * players)
    assert max(Image.open(io.BytesIO(picture.data)).size) <= 2100
    assert picture.alt.count(": 41") == players
