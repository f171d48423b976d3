import pytest

from display.dice.lists import odds_pages
from display.text import explain
from play.dice.lists import built_in
from rules.chance import ScriptedDice
from rules.dice.lists import call_of, roll_on
from rules.dice.pasted import read_list
from tests.rules.dice.helpers import refusal

MORALE = "2-4 Retreat\n5 Hold, for now\n6-12 Charge"


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffMorale (2D6)\r\n\r\n2–4: Retreat\r\n5. Hold, for now\r\n6 - 12 - Charge\r\n",
        "Roll\tResult\n2-4\tRetreat\t\n5\tHold, for now\n6 to 12\tCharge",
        "Result\t2d6\nRetreat\t2–4\nHold, for now\t5\nCharge\t6-12",
        "Min\tMax\tResult\n2\t4\tRetreat\n5\t5\tHold, for now\n6\t12\tCharge",
        'Roll,Result\n2-4,Retreat\n5,"Hold, for now"\n6-12,Charge',
        "| 2d6 | Result |\n|---|---|\n"
        "| 6-12 | Charge |\n| 5 | Hold, for now |\n| 2, 3, 4 | Retreat |",
    ],
)
def test_a_table_as_people_paste_it(text):
    listed = read_list(text)
    rows = [(entry.low, entry.high, entry.text) for entry in listed.entries]
    assert rows == [(2, 4, "Retreat"), (5, 5, "Hold, for now"), (6, 12, "Charge")]
    assert listed.dice == "2d6"


@pytest.mark.parametrize(
    "text",
    [
        "2x Ambush\nRain",
        "• Ambush ×2\n• Rain",
        "Ambush\nAmbush\nRain",
        "Events:\nAmbush\nAmbush\nRain",
        "Card\n2x Ambush\nRain",
        "Card\tCopies\nAmbush\t2\nRain\t1",
        "Count;Card\n2;Ambush\n1;Rain",
    ],
)
def test_a_deck_as_people_paste_it(text):
    assert read_list(text).cards == ["Ambush", "Ambush", "Rain"]


@pytest.mark.parametrize(
    ("text", "dice"),
    [("01-50 a\n51-00 b", "d100"), ("11-36 a\n41-66 b", "d66"), ("2\n3\n3\n4\n4\n5", "d6")],
)
def test_the_dice_are_worked_out(text, dice):
    assert read_list(text).dice == dice


@pytest.mark.parametrize(
    ("text", "dice", "reason", "line"),
    [
        ("1-2 a\n\n4-6 b", "", "gap", 3),
        ("2-6 a\n7-11 b", "2d6", "gap", 2),
        ("1-3 a\n3-6 b", "", "overlap", 2),
        ("1-3 a\nb\n4-6 c", "", "no_range", 2),
        ("1 a\n2-Apr\tb\n5-6 c", "", "date", 2),
        ("2x a\n3-4 b", "", "mixed", 2),
        ("1 a\n6-2 b", "", "backwards", 2),
        ("999x a\n2x b", "", "cards", 2),
        ("a\n" * 201, "", "lines", 201),
        ("a\n" + "b" * 151, "", "long_entry", 2),
    ],
)
def test_a_fault_is_refused_with_its_line(text, dice, reason, line):
    found = refusal(read_list, text, dice)
    assert found.reason == f"dice.lists.{reason}" and f"ine {line} " in explain(found)


@pytest.mark.parametrize(
    ("typed", "faces", "entry"),
    [
        ("command", [4, 4], "One move"),
        ("command-1", [4, 4], "The order fails"),
        ("command+1", [3, 3], "Three moves"),
        ("command-1", [5, 6], "The order fails"),
        ("command+2", [6, 6], "Blunder"),
    ],
)
def test_the_command_roll_is_rolled_under_and_blunders_on_a_double_six(typed, faces, entry):
    ((_, found),) = roll_on(call_of(typed, built_in()["command"]), ScriptedDice(faces))
    assert found.text == entry


def test_odds_follow_the_modifier_and_the_ends_take_what_is_beyond():
    (page,) = odds_pages(call_of("morale+1", read_list(MORALE)))
    assert page.splitlines()[1:] == [
        "**8.33%** Retreat",
        "**8.33%** Hold, for now",
        "**83.33%** Charge",
    ]
    assert "**33.33%** Direct hit" in odds_pages(call_of("scatter", built_in()["scatter"]))[0]
    assert odds_pages(call_of("big", read_list("33x a\n33x b")))[0].count("**50%**") == 2


@pytest.mark.parametrize("typed", ["morale*2", "morale+d4", "morale drop lowest", "morale; d6"])
def test_nothing_else_changes_a_lists_dice(typed):
    assert refusal(call_of, typed, read_list(MORALE)).reason == "dice.lists.alone"


def test_totals_with_commas_a_heading_of_columns_and_a_range_that_stands_alone():
    assert [e.high for e in read_list("1,2 Miss\n3,4 Hit\n5,6 Kill").entries] == [2, 4, 6]
    cards = read_list("Name\tEffect\nAmbush\tLose a turn\nRain\tHalf move").cards
    assert cards == ["Ambush · Lose a turn", "Rain · Half move"]
    assert refusal(read_list, "1-3\nMiss\n4-6\nHit").reason == "dice.lists.lone_range"
