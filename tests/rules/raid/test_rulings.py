"""Staggers, loot under a troll, tipsy waiting, acting in turn, and turns that come to nothing."""

from pytest import approx, mark

from rules.raid import events as ev
from rules.raid import legality
from rules.raid.forecast.preview import preview
from rules.raid.game import awaited
from rules.raid.orders import WAIT
from tests.rules.raid.tables import *

FENCE = terrain("obstacle", line=[[0, 15], [60, 15]])
LEAVE = step("leave")


def stagger(raid, *d6):
    return act(raid, step("go", "east"), dice=[*BLUNDER, *d6])


def test_7_6_a_stagger_passes_through_trolls():
    raid, _ = stagger(table(troll(MAMA), troll(PAPA, 30, 14)), 6, 3)
    assert at(raid, MAMA) == (30, 28)


def test_7_6_it_tumbles_over_a_fence_for_half_a_move():
    """3.9" to the fence and 2.2" across it, which costs 3". That leaves 11.1" of 18"."""
    raid, events = stagger(table(troll(MAMA), scenario=FENCE), 6, 3)
    assert at(raid, MAMA) == approx((30, 27.2), abs=0.1)
    assert only(ev.Staggered, events).tumbles == 1


def test_7_6_with_less_than_half_a_move_left_it_stops_at_the_fence():
    raid, events = stagger(table(troll(MAMA), scenario=FENCE), 5)
    assert at(raid, MAMA) == approx((30, 13.9), abs=0.06)
    assert only(ev.Staggered, events).tumbles == 0


@mark.parametrize(
    ("beyond", "other"),
    [(terrain("blocked", rect=[20, 15.5, 20, 3]), None), ("", gnome(1, 30, 16))],
)
def test_7_6_it_does_not_tumble_into_a_house_or_onto_a_gnome(beyond, other):
    raid, _ = stagger(table(troll(MAMA), other, scenario=FENCE + beyond), 6, 3)
    assert at(raid, MAMA) == approx((30, 13.9), abs=0.06)


def test_7_6_what_was_dropped_is_picked_up_before_leaving():
    raid, _ = act(table(troll(MAMA, y=30, carrying=["B1", "P1"])), LEAVE, dice=[*BLUNDER, 3])
    standing = (step("grab", "P1"), step("grab", "B1"), LEAVE)
    assert legality.still_possible(raid, MAMA, raid.trolls[MAMA].standing) == standing


def test_7_4_nobody_walks_off_with_nothing_because_the_loot_has_gone():
    raid = table(troll(MAMA, y=3), troll(PAPA, 40, 40, carrying=["P1"]))
    order = (step("grab", "P1"), LEAVE)
    assert legality.still_possible(raid, MAMA, order) == ()
    raid, events = act(raid, *order, dice=THREE)
    assert raid.trolls[MAMA].status == "raiding" and raid.trolls[MAMA].standing == ()
    assert [skip.why for skip in every(ev.Skipped, events)] == ["taken", "empty_handed"]


@mark.parametrize("off", [0, 0.3, 1.2])
def test_1_3_loot_under_a_troll_is_reached_by_touching_that_troll(off):
    raid = table(troll(MAMA), troll(PAPA, 30, 16), pig(1, 30, 16 + off))
    raid, _ = act(raid, step("grab", "P1"), dice=TWO)
    assert raid.trolls[MAMA].carrying == ("P1",) and touch(raid, MAMA, PAPA)


def test_7_5_waiting_needs_no_roll_after_one_barrel():
    _, events = act(table(troll(MAMA, drunk=1)), *WAIT, dice=[])
    assert events == [ev.Waited(MAMA)]


def test_7_5_after_two_barrels_waiting_is_rolled_and_only_a_blunder_counts():
    raid = table(troll(MAMA, drunk=2, carrying=["P1"]))
    assert act(raid, *WAIT, dice=[3, 4])[1] == [ev.Waited(MAMA, (3, 4))]
    after, events = act(raid, *WAIT, dice=[4, 4, 3])
    assert ev.Blundered(MAMA, (4, 4), ("P1",)) in events
    assert after.trolls[MAMA].standing == (step("grab", "P1"),)
    assert preview(raid, MAMA, WAIT).blunder * 36 == 15  # 8 or more


def test_4_3_in_turn_trolls_within_twelve_inches_roll_for_the_order():
    raid = table(troll(MAMA), troll(PAPA, 10, 50), troll(GRUM, 44, 10), in_turn=True)
    waits = [give(seat, *WAIT) for seat in (MAMA, PAPA, GRUM)]
    raid, events = play(raid, *waits, dice=[2, 5])
    assert only(ev.RolledOff, events).order == (GRUM, MAMA) and awaited(raid) == [GRUM]
    assert awaited(play(raid, waits[GRUM])[0]) == [PAPA]


def test_4_3_a_roll_off_says_what_it_is_for():
    raid = table(troll(MAMA), troll(PAPA, 36, 10), pig(1, 33, 40))
    orders = [give(seat, step("grab", "P1")) for seat in (MAMA, PAPA)]
    assert only(ev.RolledOff, play(raid, *orders, dice=[1, 2, *NONE, *NONE])[1]).about == ("P1",)


def test_a_turn_that_comes_to_nothing_says_why():
    _, events = act(table(troll(MAMA)), step("go", (30, 10)), dice=THREE)
    assert events[-1] == ev.Stalled(MAMA, "there")
    raid = table(troll(MAMA), troll(PAPA, 10, 50, disordered=True))
    assert ev.Stalled(PAPA, "disordered") in play(raid, give(MAMA, *WAIT))[1]
