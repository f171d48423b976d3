"""Small rules of a turn, in positions where they alone decide what happens."""

import pytest
from msgspec.structs import replace

from rules.raid import events as ev
from rules.raid.orders import Check, Landmark
from tests.rules.raid.tables import *
from tests.rules.raid.test_scenario_file import read
from tests.rules.raid.test_together import bearers

THICKET = terrain("area", "thicket", rect=[20, 20, 20, 6])


def test_a_blunder_that_has_gone_a_move_already_stops_outside_rough_ground():
    raid = table(troll(MAMA), scenario=THICKET)
    _, y = at(act(raid, step("go", "east"), dice=[*BLUNDER, 6, 3])[0], MAMA)
    assert 18.9 < y < 19  # its base, of an inch's radius, is not yet in


def test_an_order_to_go_round_rough_ground_does_so_though_through_is_quicker():
    raid = table(troll(MAMA, 30, 18.5), scenario=terrain("area", "thicket", rect=[20, 20, 20, 1]))
    there, round_it = step("go", (30, 23)), Step("go", Landmark("thicket"), "round")
    assert at(act(raid, there, dice=ONE)[0], MAMA) == (30, 23)
    assert at(act(raid, round_it, there, dice=ONE)[0], MAMA)[1] < 19


@pytest.mark.parametrize(("label", "charges"), [("G1", True), ("G2", False)])
def test_if_it_is_alone_asks_about_that_gnome_and_no_other(label, charges):
    raid = table(troll(MAMA), gnome(1, 30, 14), gnome(2, 35, 10), gnome(3, 36, 10))
    order = replace(step("attack", label), when=(Check("alone", Piece(label)),))
    raid, _ = act(raid, order, dice=ONE if charges else [])
    assert raid.trolls[MAMA].charged == charges


@pytest.mark.parametrize("label", ["G1", "G2"])
def test_a_charge_that_meets_two_gnomes_is_told_as_against_the_one_that_was_named(label):
    raid = table(troll(MAMA), gnome(1, 29.97, 14), gnome(2, 30.03, 14))
    assert only(ev.Charged, act(raid, step("attack", label), dice=ONE)[1]).target == label


def test_a_helper_charges_the_nearer_of_a_friends_foes():
    raid = table(troll(MAMA), troll(PAPA, 30, 17), gnome(1, 30, 18.5), gnome(2, 30, 15.5))
    assert only(ev.Charged, act(raid, step("help", PAPA), dice=THREE)[1]).target == "G2"


def test_dropping_everything_takes_heavy_loot_out_of_the_other_bearers_hands_too():
    raid = bearers()
    mama = replace(raid.trolls[MAMA], carrying=("O1", "B1"))
    raid = replace(
        raid, trolls=(mama, raid.trolls[PAPA]), loot=(*raid.loot, Loot("B1", "barrel", None))
    )
    skirmish = Skirmish(raid, ScriptedDice([]))
    skirmish.put_down(MAMA, ["O1", "B1"])
    assert [one.carrying for one in skirmish.frozen().trolls] == [(), ()]


def test_two_new_kinds_of_loot_with_one_initial_get_two_letters():
    kinds = read(
        "loot.hen = { carried = 2, at = [[9, 9]] }\nloot.ham = { carried = 2, at = [[9, 12]] }"
    ).loot
    assert (kinds["hen"].label, kinds["ham"].label) == ("H", "A")
