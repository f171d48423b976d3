"""Rule 6. Dice come in this order: the troll's attacks and re-roll, the gnomes' saves, the gnomes'
attacks, the troll's saves and re-roll, then break tests."""

import pytest

from rules.raid import survey
from rules.raid.events import BreakTested, Dropped, Fell, Fought, Shaken, TurnBegan
from rules.raid.game import awaited
from rules.raid.turn import blows, fighting
from rules.refusal import Refusal
from tests.rules.raid.tables import *
from tests.rules.raid.test_table import CASES

FRONT = [gnome(1, 29.48, 11.45), gnome(2, 30.52, 11.45)]
SUPPORTS = [gnome(3, 29.48, 12.5), gnome(4, 30.52, 12.5)]
ALONE = gnome(1, 30, 11.5)
MISS4, MISS3 = [1] * 5, [1] * 4  # with the re-roll


def script(case):
    order = ("troll_attacks", "tough_fighter", "gnome_saves", "gnome_attacks", "troll_saves")
    parts = [case[key] for key in (*order, "stubborn", "break_test")]
    return [face for part in parts for face in (part if isinstance(part, list) else [part])]


def thrown(events, side=0):
    return [(len(t.faces), t.need) for t in every(Fought, events)[0].blows[side].attacks]


def test_6_6_the_authors_example():
    raid, events = fight(
        table(troll(MAMA, charged=True), *FRONT, *SUPPORTS), script(CASES["fight"][0])
    )
    assert survey.scores(raid) == [2] and raid.trolls[MAMA].wounds == 0
    assert only(BreakTested, events) == BreakTested(("G3", "G4"), (4, 4), 2, "gives_ground")
    assert [at(raid, label) for label in ("G3", "G4")] == [(29.48, 16.5), (30.52, 16.5)]


def test_a_laden_troll_meets_the_town_guard():
    guard = [*FRONT, *SUPPORTS, gnome(5, 31.35, 10.75)]
    raid = table(troll(MAMA, wounds=2, carrying=["P1", "P2"]), *guard)
    raid, events = fight(raid, script(CASES["fight"][1]), [g.label for g in guard])
    assert only(Fell, events) == Fell(MAMA, ("P1", "P2")) and raid.casualties == 1
    assert touch(raid, MAMA, "P1") and touch(raid, MAMA, "P2")


def test_6_1_all_strike_at_once_so_a_dying_gnome_still_wounds():
    raid, _ = fight(table(troll(MAMA), ALONE), [4, 1, 1, 1, 1, 1, 6, 1, 1])
    assert raid.gnomes == () and raid.trolls[MAMA].wounds == 1


def test_6_2_clash_first_then_sustain_less_what_is_carried():
    raid, events = fight(table(troll(MAMA, carrying=["B1"]), ALONE), [*MISS3, 1])
    assert thrown(events) == [(3, 4)]
    assert thrown(fight(raid, [1, 1, 1, 1])[1]) == [(2, 4)]


def test_6_2_only_the_front_and_its_supports_throw():
    _, events = fight(
        table(troll(MAMA), *FRONT, *SUPPORTS, gnome(5, 30.52, 13.55)), MISS4 + [1] * 4
    )
    assert only(Fought, events).blows[1].by == ("G1", "G2", "G3", "G4")


def test_6_2_gnomes_who_charge_in_get_their_own_bonus_and_the_troll_keeps_its_sustain():
    raid = table(troll(MAMA, engaged=True), gnome(1, 30, 11.5, engaged=True), gnome(2, 30, 8.5))
    _, events = fight(raid, [*MISS3, 1, 1], charging=["G2"])
    assert thrown(events) == [(3, 4)] and thrown(events, 1) == [(1, 4), (1, 3)]


@pytest.mark.parametrize(
    ("why", "need"),
    [
        ([], 4),
        (["charge"], 3),
        (["winning"], 3),
        (["charge", "winning"], 2),
        (["shaken"], 5),
        (["shaken", "disordered"], 5),
        (["charge", "disordered"], 4),
    ],
)
def test_6_3_modifiers_to_hit(why, need):
    assert blows.to_hit(field(), why) == need


def test_6_3_a_six_always_hits_and_a_one_always_misses():
    assert blows.to_hit(field("numbers = {hit = 6}"), ["shaken"]) == 6
    assert blows.to_hit(field("numbers = {hit = 2}"), ["charge"]) == 2


def test_6_3_the_side_that_won_hits_more_easily_next_round():
    raid, _ = fight(table(troll(MAMA), ALONE), [*MISS4, 6, 1, 1, 6, 6])
    _, events = fight(raid, [*MISS3, 1])
    assert thrown(events) == [(3, 4)] and thrown(events, 1) == [(1, 3)]


def test_6_4_one_miss_and_one_failed_save_are_re_rolled_and_no_more():
    _, events = fight(table(troll(MAMA), *FRONT), [1, 1, 1, 1, 6, 5, 6, 6, 1, 1, 5, 6, 6])
    ours, theirs = only(Fought, events).blows
    assert (ours.hits, theirs.saves.successes, theirs.wounds) == (1, 1, 1)


def test_6_4_nothing_is_re_rolled_when_nothing_failed():
    _, events = fight(table(troll(MAMA), ALONE), [6, 6, 6, 6, 5, 5, 5, 5, 6, 6])
    assert only(Fought, events).blows[0].attacks[0].again is None


def test_6_5_the_front_falls_first_and_survivors_close_up():
    raid, _ = fight(table(troll(MAMA), *SUPPORTS, *FRONT), [4, 4, 1, 1, 1, 1, 1, 1, 1, 1, 1, 6, 6])
    assert [g.label for g in raid.gnomes] == ["G3", "G4"]
    assert touch(raid, MAMA, "G3") and touch(raid, MAMA, "G4")
    _, events = fight(raid, [*MISS3, 1, 1])
    assert thrown(events) == [(3, 3)] and thrown(events, 1) == [(2, 4)]


def test_6_5_wounds_beyond_the_front_and_its_supports_are_lost():
    queue = [gnome(n + 1, 30, 11.5 + n) for n in range(4)]
    raid, events = fight(table(troll(MAMA), *queue), [6] * 4 + [1] * 4 + [1, 1, 6, 6])
    assert survey.scores(raid) == [2] and only(BreakTested, events).lost_by == 2


@pytest.mark.parametrize(
    ("total", "steady", "shaken"),
    [
        (12, "holds", "holds"),
        (8, "holds", "holds"),
        (7, "gives_ground", "gives_ground"),
        (6, "gives_ground", "gives_ground"),
        (5, "disordered", "disordered"),
        (4, "disordered", "breaks"),
        (3, "disordered", "breaks"),
        (2, "breaks", "breaks"),
        (-3, "breaks", "breaks"),
    ],
)
def test_6_6_the_break_table(total, steady, shaken):
    outcomes = [fighting.break_outcome(field().scenario, total, s) for s in (False, True)]
    assert outcomes == [steady, shaken]


def test_6_6_in_a_draw_only_a_shaken_troll_tests():
    assert every(BreakTested, fight(table(troll(MAMA, wounds=3), ALONE), [*MISS4, 1])[1]) == []
    _, events = fight(table(troll(MAMA, wounds=4), ALONE), [*MISS4, 1, 4, 4])
    assert only(BreakTested, events) == BreakTested(MAMA, (4, 4), 0, "holds")


LOSES_BY_ONE = [*MISS4, 6, 1, 1]


def test_6_7_giving_ground_is_one_move_straight_back_through_any_gnomes():
    raid, _ = fight(table(troll(MAMA), ALONE, gnome(2, 30, 7)), [*LOSES_BY_ONE, 4, 4])
    assert at(raid, MAMA) == (30, 4) and not raid.trolls[MAMA].disordered


def test_6_7_whoever_has_no_room_stays_in_the_fight_disordered():
    raid, events = fight(table(troll(MAMA, 30, 1), gnome(1, 30, 2.5)), [*LOSES_BY_ONE, 4, 4])
    assert only(BreakTested, events).cornered and raid.trolls[MAMA].disordered
    assert touch(raid, MAMA, "G1")


def test_6_8_a_disordered_troll_sits_out_its_next_turn_and_then_recovers():
    raid = table(troll(MAMA, disordered=True), troll(PAPA, 50, 10))
    assert awaited(raid) == [PAPA]
    with pytest.raises(Refusal, match="disordered"):
        play(raid, give(MAMA, step("go", "north")))
    assert awaited(play(raid, give(PAPA, step("wait")))[0]) == [MAMA, PAPA]


def test_6_8_disorder_in_a_trolls_own_turn_lasts_through_its_next():
    raid = table(troll(MAMA), troll(PAPA, 58, 58), ALONE)
    raid, _ = play(raid, give(PAPA, step("wait")), dice=[*LOSES_BY_ONE, 3, 3, 3])
    assert raid.round == 2 and awaited(raid) == [PAPA]
    assert awaited(play(raid, give(PAPA, step("wait")), dice=[3])[0]) == [MAMA, PAPA]


def test_6_8_disordered_gnomes_do_not_move_in_their_next_turn():
    raid = table(troll(MAMA), gnome(1, 30, 16, disordered=True))
    raid, _ = play(raid, give(MAMA, step("wait")))
    assert raid.round == 2 and not raid.gnomes[0].disordered


def test_6_9_broken_gnomes_score_for_nobody():
    raid, _ = fight(table(troll(MAMA), *FRONT, *SUPPORTS), [4, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2])
    assert raid.gnomes == () and survey.scores(raid) == [1]


def test_6_10_four_wounds_shake_and_any_more_are_forgotten_after_the_test():
    raid, events = fight(table(troll(MAMA, wounds=3), *FRONT), [*MISS4, 6, 6, 1, 1, 1, 6, 6])
    assert Shaken(MAMA) in events and raid.trolls[MAMA].wounds == 4
    assert thrown(fight(raid, [*MISS3, 1, 1, 6, 6])[1]) == [(3, 5)]


def test_6_10_a_shaken_troll_cannot_start_a_fight():
    with pytest.raises(Refusal, match="shaken"):
        play(table(troll(MAMA, wounds=4), gnome(1, 30, 15)), give(MAMA, step("attack", "G1")))


def test_6_10_and_6_11_eight_wounds_fell_at_once_and_earned_points_stay():
    raid = table(troll(MAMA, wounds=4, earned=3, carrying=["P1"]), *FRONT, *SUPPORTS)
    raid, events = fight(raid, MISS3 + [6] * 4 + [1] * 5)
    assert every(BreakTested, events) == [] and raid.trolls[MAMA].status == "fallen"
    assert survey.scores(raid) == [3] and touch(raid, MAMA, "P1")


def test_6_12_trolls_on_one_group_score_in_acting_order_and_each_gnome_strikes_the_closest():
    raid = table(troll(MAMA), troll(PAPA, 30, 14), gnome(1, 30, 11.5), gnome(2, 30, 12.5))
    raid, events = fight(raid, [6] * 4 + [1] * 4 + [6] * 4 + [1] * 4 + [1, 1], order=[PAPA, MAMA])
    assert survey.scores(raid) == [0, 2]
    assert [(b.by, b.on) for b in only(Fought, events).blows[2:]] == [
        (("G2",), PAPA),
        (("G1",), MAMA),
    ]


def test_6_12_every_troll_of_a_losing_side_tests():
    raid = table(troll(MAMA), troll(PAPA, 30, 14), gnome(1, 30, 11.5), gnome(2, 30, 12.5))
    _, events = fight(raid, [*MISS4, *MISS4, 6, 1, 1, 1, 6, 6, 5, 5])
    assert [(test.who, test.lost_by) for test in every(BreakTested, events)] == [
        (MAMA, 1),
        (PAPA, 1),
    ]


def test_6_13_a_fighting_troll_may_only_drop_things_and_does_so_before_it_strikes():
    raid = table(troll(MAMA, carrying=["P1"]), ALONE)
    with pytest.raises(Refusal, match="only_drop"):
        play(raid, give(MAMA, step("go", "south")))
    _, events = play(raid, give(MAMA, step("drop", "P1")), dice=[4, 1, 1, 1, 1, 1, 1])
    assert events[:2] == [TurnBegan(1, "trolls"), Dropped(MAMA, ("P1",))]
    assert thrown(events) == [(4, 4)]


@pytest.mark.parametrize(("tough", "again"), [("false", [False, False]), ("true", [True, False])])
def test_gnomes_re_roll_a_miss_only_as_tough_fighters_and_only_once(tough, again):
    raid = table(troll(MAMA), *FRONT, scenario=f"gnome.tough_fighter = {tough}")
    clash = blows.Fight(list(raid.trolls), [FRONT], FRONT, [])
    _, pools = blows.gnome_pools(raid.field, clash, raid.trolls[MAMA], charging={"G1"})
    assert [pool.again for pool in pools] == again
