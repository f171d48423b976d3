import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from display.text import explain
from rules.dice.parser import parse
from rules.dice.saved import checked_name, expand
from rules.refusal import Refusal
from tests.rules.dice.helpers import CASES, refusal, soup, totals

MANUAL = (Path(__file__).parents[3] / "docs" / "dice.md").read_text("utf-8")
ROWS = re.findall(r"^\|[^|]+\| (`.+`) \| ([\d ]+) \| ([\d, ]+) \|$", MANUAL, re.MULTILINE)


def meaning(text):
    return [(part.node, part.repeats) for part in parse(text).parts]


def test_every_row_of_the_manual_makes_its_total():
    assert len(ROWS) == MANUAL.split("## Where")[0].count("\n| ") - 1
    for spellings, faces, wanted in ROWS:
        for text in re.findall(r"`([^`]+)`", spellings):
            found = totals(text, map(int, faces.split()))
            assert found == [int(total) for total in wanted.split(",")], text


def test_what_the_manual_calls_refused_is_refused():
    texts = re.findall(r"`([^`]+)`", " ".join(re.findall(r"refused[:,] (.*)", MANUAL)))
    assert len(texts) == 7
    for text in texts:
        refusal(parse, text)


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("", "1d20"),
        ("10 d20", "10d20"),
        (" 4 D 6 KH 3 ", "4d6kh3"),
        ("4d6 k3", "4d6kh3"),
        ("4d6 d1", "4d6dl1"),
        ("+d20", "d20"),
        ("2d6–1", "2d6-1"),
        ("２ｄ６\xa0＋\u202f３", "2d6+3"),
        ("2 × d6", "2*d6"),
        ("10d6 ≥ 4", "10d6>=4"),
        ("10d6 > = 4", "10d6>=4"),
        ("10d6 4+ to hit", "10d6>=4"),
        ("10d6! 4+", "10d6e6>=4"),
        ("10d6r1 4+", "10d6ro1>=4"),
        ("10d10 f1 t8", "10d10>=8f1"),
        ("4d6kh3r1", "4d6r1kh3"),
        ("4d6ekh3", "4d6!kh3"),
        ("4dFkh3", "4df k3"),
        ("3d6 !", "3d6!"),
        ("3d6 ! + 2", "3d6!+2"),
        ("3d6 ! kh1", "3d6!kh1"),
        ("3d6 !!", "3d6!!"),
        ("3d6! fire", "3d6!"),
        ("d20+5t15", "d20+5>=15"),
        ("d20+5 15+", "d20+5>=15"),
        ("1T20+2T6", "d20+2d6"),
        ("d4+d20 advantage", "d4+2d20kh1"),
        ("d20+5>=15 adv", "2d20kh1+5>=15"),
        ("d20 adv + 5", "2d20kh1+5"),
        ("4d6[stat]kh3", "4d6kh3[stat]"),
        ("6 4d6kh3", "6x4d6kh3"),
        ("(Stats) 6#4d6", "6x (Stats) 4d6"),
        ("d20 hit; d6 hurt;", "d20;d6"),
        ("a [[d8[fire]]] b", "d8[fire]"),
    ],
)
def test_spellings_of_one_roll(text, same):
    assert meaning(text) == meaning(same)


@pytest.mark.parametrize(
    "comment",
    [
        *["dex check", "fire", "kick", "to hit", "escape", "red", "mind", "advance", "disarm"],
        *[
            "t-rex",
            "2nd attack",
            "(quietly)",
            "🎲",
            "<@12>",
            "vs 2 orcs",
            "für",
            "élan",
            "dé",
            "x-ray",
        ],
    ],
)
def test_a_word_that_starts_like_notation_is_a_comment(comment):
    for dice in ("4d20", "d20+4", "(d6,d8)"):
        assert meaning(f"{dice} {comment}") == meaning(dice)
        assert parse(f"{dice} {comment}").parts[0].comment == comment


@pytest.mark.parametrize(
    ("text", "comment"),
    [
        ("d20 !stealth", "stealth"),
        ("d20 ! 2 guards", "2 guards"),
        ("d20 ! dex", "dex"),
        ("d20 !perception", "perception"),
        ("d20#kh1", "kh1"),
        ("d20 # wait; then run", "wait; then run"),
        ("d20 # see [[the map]]", "see [[the map]]"),
    ],
)
def test_a_marked_comment(text, comment):
    assert meaning(text) == meaning("d20")
    assert parse(text).parts[0].comment == comment


@pytest.mark.parametrize("text", CASES["refused"])
def test_the_refused_cases(text):
    assert explain(refusal(parse, text))


@pytest.mark.parametrize(
    ("text", "reason", "at"),
    [
        ("2d6+", "operand", 4),
        ("2d", "no_sides", 0),
        ("(1d6", "unclosed", 0),
        ("d6)", "unopened", 2),
        ("d6[fire", "unclosed", 2),
        ("go [[d6", "unclosed", 3),
        ("2d6 d8", "drop", 4),
        ("2d6dl2", "drop_all", 3),
        ("2d6 1d8", "missing_plus", 4),
        ("d20 5", "missing_plus", 4),
        ("d2 0", "missing_plus", 3),
        ("1d20+5x", "unknown", 6),
        ("5d6! p", "unknown", 5),
        ("4d6 u", "unknown", 4),
        ("2d6 r o 1", "unknown", 4),
        ("d20+5 w 2 arrows", "missing_plus", 6),
        ("10d6ra6", "unknown", 4),
        ("10d6 ra 6", "unknown", 5),
        ("3wh4+", "unknown", 1),
        ("d20+5 kh1", "unknown", 6),
        ("d20+5 !", "unknown", 6),
        ("2d6 ^ 2", "unknown", 4),
        ("2d6 x 2", "times", 4),
        ("d6+1.5", "decimal", 4),
        ("7d6u", "unique", 0),
        ("3W20 12/13/14", "unknown", 5),
        ("d6r", "needs_number", 2),
        ("{4d6}kh3", "keep_one", 5),
        ("3d6!!!", "twice", 5),
        ("4d6f1", "lone_failure", 0),
        ("2d6 adv", "advantage", 4),
        ("d20 adv dis", "twice", 8),
        ("d20+3t12", "t", 5),
        ("d66!>10", "endless", 0),
        ("dFrr<2", "endless", 0),
        ("d6+9999999999", "large_number", 3),
        ("sword+2", "name", 0),
    ],
)
def test_an_error_points_at_its_place(text, reason, at):
    found = refusal(parse, text)
    assert (found.reason, found.facts["at"]) == (f"dice.syntax.{reason}", at)
    assert f"{text}\n{' ' * at}^" in explain(found)


@pytest.mark.parametrize(
    ("most", "over", "limit"),
    [
        ("1000d6", "500d6+501d6", "dice"),
        ("20x 50d6", "20x 51d6", "dice"),
        ("d1000000", "d1000001", "sides"),
        ("20x d6", "21x d6", "repeats"),
        ("(" * 20 + "1" + ")" * 20, "(" * 21 + "1" + ")" * 21, "depth"),
        ("1+" * 249 + "11", "1+" * 250 + "1", "length"),
        ("20x1;20x1;20x1", "20x1;20x1;20x1;1", "results"),
    ],
)
def test_limits(most, over, limit):
    assert parse(most).text == most
    assert refusal(parse, over).reason == f"dice.limit.{limit}"


@settings(max_examples=600)
@given(st.one_of(soup, st.text()))
def test_any_text_is_read_or_refused_in_words(text):
    try:
        assert parse(text).parts
    except Refusal as error:
        assert 0 < len(explain(error)) < 2000


SAVED = {"sword": "d20+5 # slash", "pool": "3d6", "both": "d20; d6", "yxa": "d8+1", "dagger": "d4"}


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("Sword", "d20+5 # slash"),
        ("sword*2", "(d20+5)*2"),
        ("sword adv with my sword", "(d20+5) adv with my sword"),
        ("pool>=4", "3d6>=4"),
        ("3x yxa+dagger", "3x (d8+1)+d4"),
        ("both; sword", "d20; d6; (d20+5)"),
        ("I hit [[sword]]", "I hit [[(d20+5)]]"),
    ],
)
def test_saved_rolls_are_written_out(text, written):
    assert expand(text, SAVED) == written


def test_saved_rolls_that_cannot_be_used():
    assert refusal(expand, "both+1", SAVED).reason == "dice.saved.several"
    assert refusal(expand, "axe", SAVED).facts["word"] == "axe"
    assert refusal(expand, "+".join(["pool"] * 21), SAVED).reason == "dice.limit.names"


def test_a_name_cannot_look_like_dice():
    for name in ("Sword", "dfire", "två_yxor", "dagger2", "adv"):
        assert checked_name(name) == name.lower()
    for name in ("d20", "dF", "t6", "d", "2h", "big axe", "", "a" * 33, "@everyone", "a`b"):
        assert refusal(checked_name, name).reason == "dice.saved.bad_name"
