"""What a troll brings from earlier raids, and what the village remembers."""

import pytest

from display.raid.cast import Cast
from display.raid.special import kit_lines
from play.core import proof
from play.raid import balance, library
from rules.raid import events as ev
from rules.raid import saga, survey
from rules.raid.actions import Begin
from rules.raid.design.checks import checked
from rules.raid.game import new_raid
from rules.raid.state import Kit
from tests.rules.raid.tables import *


def with_knack(knack, *others, **more):
    return table(troll(MAMA, kit=Kit((knack,)), **more), *others)


@pytest.mark.parametrize(("kit", "north"), [(Kit(("long_legs",)), 31), (Kit(scar="limp"), 25)])
def test_legs_change_each_move_by_an_inch(kit, north):
    raid, _ = act(table(troll(MAMA, kit=kit)), step("go", "north", 40), dice=THREE)
    assert at(raid, MAMA) == (30, north)


def test_with_an_iron_gut_a_nine_is_a_blunder_only_after_the_second_barrel():
    assert not every(
        ev.Blundered, act(with_knack("iron_gut", drunk=1), step("leave"), dice=NONE)[1]
    )
    assert every(
        ev.Blundered, act(with_knack("iron_gut", drunk=2), step("leave"), dice=[*NONE, 3])[1]
    )


def test_a_tight_fist_keeps_the_better_thing():
    raid, _ = act(
        with_knack("tight_fist", carrying=["B1", "P1"]), step("leave"), dice=[*BLUNDER, 3]
    )
    assert raid.trolls[MAMA].carrying == ("P1",)


def test_a_thick_hide_is_shaken_by_the_fifth_wound():
    shaken = [
        survey.is_shaken(field(), with_knack("thick_hide", wounds=n).trolls[0]) for n in (4, 5)
    ]
    assert shaken == [False, True]


def test_a_homing_nose_never_gets_lost_and_an_old_wound_is_brought_along():
    raid = saga.kitted(new_raid(field(), ["south"] * 2), [Kit(("homing_nose",), "wound")])
    raid, _ = play(raid, Begin(), dice=[5, 5])
    assert [(t.edge, t.wounds) for t in raid.trolls] == [("south", 1), ("north", 0)]


def test_a_club_and_a_grudge_each_add_a_die_and_the_leader_is_worth_robbing_once():
    thief = troll(MAMA, kit=Kit(("big_club",), "grudge", PAPA), duel=step("steal", PAPA))
    leader = troll(PAPA, 30, 12, carrying=["P1"], kit=Kit(bounty=2))
    # Six dice and a re-roll give one wound. Papa's three and a re-roll miss, and he holds.
    raid, _ = fight(table(thief, leader), [6, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 6, 6])
    assert survey.scores(raid) == [5 + 2, 0] and raid.trolls[PAPA].kit.bounty == 0
    assert kit_lines(Cast(field(), ["Mama", "Papa"]), raid)[0].count("Papa") == 1


def test_a_fall_to_a_troll_leaves_a_grudge_and_one_to_gnomes_a_limp_or_a_wound():
    events = [ev.Fought((PAPA, MAMA), (), ()), ev.Fell(MAMA), ev.Fought((PAPA,), ("G1",), ())]
    events += [ev.Fell(PAPA), ev.Fought((GRUM,), ("G1", "G2"), ()), ev.Fell(GRUM)]
    assert saga.scars(events) == {
        MAMA: ("grudge", PAPA),
        PAPA: ("limp", None),
        GRUM: ("wound", None),
    }


@pytest.mark.parametrize(
    ("total", "memory"), [(34, "rich"), (33, "none"), (24, "none"), (23, "poor")]
)
def test_the_village_judges_a_raid_by_what_could_be_carried(total, memory):
    first = new_raid(library.built_in(), ["south"] * 4)
    assert saga.memory_of(first, table(troll(MAMA, earned=total))) == memory


@pytest.mark.parametrize("name", library.BUILT_IN[:5])
def test_it_remembers_with_two_guards_or_one_more_prize(name):
    def pieces(memory):
        raid = new_raid(
            checked(saga.remembering(library.built_in(name).scenario, memory)), ["south"] * 4
        )
        return len(raid.gnomes), len(raid.loot)

    gnomes, loot = pieces("none")
    assert (pieces("rich"), pieces("poor")) == ((gnomes + 2, loot), (gnomes, loot + 1))


def test_a_raid_with_kits_verifies():
    kits = Kit(("long_legs", "tight_fist"), "wound", bounty=2), Kit(("thick_hide",), "grudge", 0)
    trial = balance.Trial(library.built_in(), ("greedy", "bully"), brisk=True, kits=kits)
    verdict = proof.verify(balance.export(trial, 0))
    assert verdict.fault is None and verdict.replayed
