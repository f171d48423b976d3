"""Conditions are kept with the order, and settled as the troll acts."""

import msgspec
import pytest
from msgspec.structs import replace

from benchmarks.order_positions import position
from cogs.raid import codes
from display.raid.orders import describe
from rules.chance import ScriptedDice
from rules.raid import legality
from rules.raid.events import Charged, Grabbed, Waited
from rules.raid.forecast.preview import preview
from rules.raid.orders import WAIT, Check, Piece, Rival, Step
from rules.raid.reading import read_order
from rules.raid.turn import command
from rules.raid.turn.conditions import settle
from rules.raid.turn.skirmish import Skirmish
from rules.refusal import Refusal
from tests.rules.raid.reading.notation import NAMES, RAID, written

THREE_ACTIONS, ONE_ACTION = [1, 1], [3, 4]


def order(text, raid=RAID):
    return read_order(text, raid, 0, NAMES).order


def with_troll(raid, seat, **changes):
    trolls = tuple(replace(t, **changes) if t.seat == seat else t for t in raid.trolls)
    taken = changes.get("carrying", ())
    loot = tuple(replace(x, at=None) if x.label in taken else x for x in raid.loot)
    return replace(raid, trolls=trolls, loot=loot)


def acts(raid, given, dice):
    table = Skirmish(with_troll(raid, 0, order=given), ScriptedDice(dice))
    command.act(table, 0)
    return table


IN_THE_STY = with_troll(RAID, 0, at=(2400, 2200))


def test_a_fallback_is_taken_only_if_the_first_choice_has_gone():
    given = order("grab P1, else P2", IN_THE_STY)
    for raid, label in [(IN_THE_STY, "P1"), (with_troll(IN_THE_STY, 1, carrying=("P1",)), "P2")]:
        table = acts(raid, given, THREE_ACTIONS)
        assert [e for e in table.events if isinstance(e, Grabbed)] == [Grabbed(0, label)]
        assert table.trolls[0].standing == ()


def test_a_condition_on_the_roll_is_settled_by_the_roll():
    near = with_troll(RAID, 0, at=(2400, 1100))
    given = order("if I get three actions, charge", near)
    assert Charged(0, "G1") in acts(near, given, THREE_ACTIONS).events
    table = acts(near, given, ONE_ACTION)
    assert isinstance(table.events[-1], Waited) and table.trolls[0].at == (2400, 1100)
    assert [reach.at == (2400, 1100) for reach in preview(near, 0, given).reaches] == [
        True,
        True,
        True,
        False,
    ]


@pytest.mark.parametrize(
    ("text", "changed", "before", "after"),
    [
        (
            "if Grum has a pig rob him, otherwise beer",
            (2, {"carrying": ("P5",)}),
            "drink B7",
            "steal Grum",
        ),
        ("attack whoever takes a pig", (3, {"carrying": ("P5",)}), "wait -", "attack Stump"),
        ("if I'm shaken go south, else go north", (0, {"wounds": 9}), "go north", "go south"),
        ("go north unless Papa has anything", (1, {"carrying": ("B1",)}), "go north", "wait -"),
        ("go to the shed if Papa is near", (1, {"at": (2000, 100)}), "wait -", "go shed"),
        ("grab P1, else P2, else P3", (1, {"carrying": ("P1", "P2")}), "grab P1", "grab P3"),
        (
            "grab P1, else P2, then leave",
            (1, {"carrying": ("P1",)}),
            "grab P1, leave -",
            "grab P2, leave -",
        ),
    ],
)
def test_the_branch_follows_the_table(text, changed, before, after):
    given, later = order(text), with_troll(RAID, changed[0], **changed[1])
    assert ", ".join(map(written, settle(RAID, 0, given))) == before
    assert ", ".join(map(written, settle(later, 0, given))) == after


@pytest.mark.parametrize(
    ("condition", "at_least", "holds"),
    [
        ("I have less than 2 pigs", 2, False),
        ("I have only one pig", 2, False),
        ("I have more than one pig", 2, True),
        ("I have fewer than 2 wounds", 2, False),
        ("I have more than 2 wounds", 3, True),
    ],
)
def test_more_and_fewer_count_loot_and_wounds(condition, at_least, holds):
    (check,) = order(f"if {condition}, drink B7")[0].when
    assert (check.number, check.holds) == (at_least, holds)


def test_the_conditions_are_said_back():
    assert describe(order("if Grum has a pig rob him, otherwise drink B7"), RAID.field, NAMES) == (
        "if Grum carries any pig, steal from Grum; otherwise, drink barrel B7"
    )


def test_a_first_choice_that_has_already_gone_gives_way_at_once():
    assert order("grab P3, else B3", position("loot_gone")[0]) == (Step("grab", Piece("B3")),)


def test_a_standing_order_keeps_its_conditions():
    given = order("grab a pig, else drink B7")
    assert legality.still_possible(RAID, 0, given) == given


def test_a_check_on_a_seat_that_is_not_there_is_refused():
    with pytest.raises(Refusal):
        legality.check_order(RAID, 0, (Step("wait", when=(Check("shaken", Rival(9)),)),))


def test_an_order_without_conditions_is_stored_as_it_always_was():
    stored = b'[{"verb":"grab","target":{"type":"Piece","label":"P1"}},{"verb":"wait"}]'
    assert msgspec.json.encode((Step("grab", Piece("P1")), *WAIT)) == stored


def test_no_button_code_drops_a_condition():
    assert codes.encode(RAID.field, order("grab P1, else P2")) is None
