import pytest

from rules.chance import RandomDice, ScriptedDice
from rules.dice.parser import parse
from rules.dice.roller import throw
from rules.dice.wargame import Step, roll_off, volley
from tests.rules.dice.helpers import CASES, refusal, totals


@pytest.mark.parametrize("case", CASES["scripted"], ids=lambda case: case["roll"])
def test_the_scripted_cases(case):
    assert totals(case["roll"], case["throws"]) == [case["total"]]


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("1d6--2", [3], 5),
        ("-d6/2", [3], -2),
        ("d6/2*2", [5], 4),
        ("d6r1!", [1, 6, 1, 2], 8),
        ("d6!ma4", [6, 2], 6),
        ("d6!!ma7", [6, 2], 7),
        ("2d6mi3>=3", [1, 2], 2),
        ("2d6!>=5>=6", [5, 1, 6, 2], 1),
        ("3d6kh2>=4", [4, 5, 6], 2),
        ("5d6dl1dh1", [1, 2, 3, 4, 6], 9),
        ("2d6r1r2", [1, 2, 2, 5], 7),
        ("2+3d6>=4", [4, 5, 1], 4),
        ("d20+d4>=15", [12, 3], 1),
        ("d20+2d6>=15", [12, 2, 1], 1),
        ("d6>=4+d8>=4", [4, 5], 2),
        ("d20+5>d20+3", [10, 12], 0),
        ("d20>1d20", [10, 9], 1),
        ("(d20+5>=15)*2d6", [10, 3, 4], 7),
    ],
)
def test_totals(text, faces, total):
    assert totals(text, faces) == [total]


def test_explosions_and_rerolls_spend_the_same_thousand_dice():
    assert totals("999d6!", [6] + [1] * 999) == [1005]
    for text, faces in (("999d6!", [6, 6] + [1] * 999), ("10x 100d6r1", [1] + [2] * 1000)):
        assert refusal(totals, text, faces).reason == "dice.limit.dice"


def test_what_only_the_dice_can_break():
    assert refusal(totals, "6/(d2-1)", [1]).reason == "dice.zero"
    assert refusal(totals, "d2*999999999*999999999", [1]).reason == "dice.limit.product"


@pytest.mark.parametrize(
    ("text", "faces", "naturals"),
    [
        ("d20+5", [20], [20]),
        ("d20 adv", [1, 7], []),
        ("d20 dis", [1, 7], [1]),
        ("d20r1", [1, 7], []),
        ("3d20", [20, 1, 4], []),
        ("d100", [20], []),
        ("(d20,d6)kl1", [20, 3], []),
    ],
)
def test_a_natural_is_a_lone_d20_that_is_kept(text, faces, naturals):
    assert throw(parse(text), ScriptedDice(faces))[0].naturals == naturals


def test_a_volley_passes_its_dice_down_the_chain():
    steps = [Step("hit", 3, "ones"), Step("wound", 4, "failures"), Step("save", 5)]
    dice = ScriptedDice([4, *[1, 2, 3, 6, 5], *[4, 1, 2, 6, 3], *[5, 2]])
    found = volley(parse("d6"), steps, dice)
    assert dice.left == []
    assert [stage.through for stage in found.stages] == [3, 2, 1]
    assert [stage.expected for stage in found.stages] == pytest.approx([28 / 9, 7 / 3, 14 / 9])


def test_volleys_that_are_refused():
    for attacks, target, reason in (
        ("5", 7, "volley.target"),
        ("-1", 4, "volley.attacks"),
        ("2x 5", 4, "volley.one_roll"),
        ("900", 2, "limit.dice"),
    ):
        steps = [Step("hit", target), Step("save", 4)]
        assert refusal(volley, parse(attacks), steps, RandomDice(1)).reason == f"dice.{reason}"


def test_only_those_tied_for_best_roll_off_again():
    rounds = roll_off(3, ScriptedDice([5, 2, 5, 3, 3, 1, 4]))
    assert rounds == [{0: 5, 1: 2, 2: 5}, {0: 3, 2: 3}, {0: 1, 2: 4}]


def test_a_save_that_no_die_can_make_is_no_save():
    found = volley(parse("2"), [Step("hit", 3), Step("save", 7)], ScriptedDice([3, 6]))
    assert [(stage.step.name, stage.through) for stage in found.stages] == [("hit", 2)]
