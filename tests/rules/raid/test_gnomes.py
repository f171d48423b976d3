"""Rule 5: the gnomes' turn."""

import math

import pytest
from pytest import approx

from rules.raid import survey
from rules.raid.events import GnomesRolled, Moved, RolledOff
from tests.rules.raid.tables import *
from tests.rules.raid.test_table import BUSHES, CASES, FENCE, STREAM

FRIEND = gnome(9, 58, 16.5)  # too far from the troll to roll


def file(size, gap):
    """One behind the other, due north of a troll at (30, 10)."""
    return [gnome(n + 1, 30, 11.5 + gap + n) for n in range(size)]


def sizes(raid):
    return sorted(len(group) for group in survey.groups(raid.field, raid.gnomes))


EXPECTED = {
    "nothing, and rolls no die": (0, 0),
    "8 inches away from the troll": (0, 8),
    "up to 8 inches towards the closest friend": (8, 0),
    "4 inches towards the troll": (0, -4),
    "charges into contact": (0, approx(-7.45, abs=0.05)),
    "4 inches towards the troll, and no fight": (0, -4),
    "stands still": (0, 0),
}


@pytest.mark.parametrize("case", CASES["gnomes"], ids=lambda case: case["does"])
def test_5_2_and_5_3_the_gnomes_table(case):
    before = table(troll(MAMA), *file(case["size"], case["gap"]), FRIEND)
    raid, _ = gnomes_move(before, [case["d6"]] if "d6" in case else [])
    moved = [round(a - b, 2) for a, b in zip(at(raid, "G1"), at(before, "G1"), strict=True)]
    assert tuple(moved) == EXPECTED[case["does"]]
    assert survey.in_fight(raid, raid.trolls[MAMA]) == ("charges" in case["does"])
    assert sizes(raid) == sorted([1, case["size"]])


@pytest.mark.parametrize(
    ("d6", "moved"), [(2, (30, 20.5)), (3, (30, 16.5)), (4, (34, 16.5)), (5, (34, 16.5))]
)
def test_5_3_the_rest_of_the_table(d6, moved):
    assert at(gnomes_move(table(troll(MAMA), *file(1, 5), FRIEND), [d6])[0], "G1") == moved


def test_5_1_a_chain_of_contacts_is_one_group():
    chain = [gnome(1, 10, 30), gnome(2, 11.1, 30), gnome(3, 12.2, 30), gnome(4, 13.31, 30)]
    assert sizes(table(troll(MAMA), *chain)) == [1, 3]


def test_5_2_a_group_in_a_fight_does_not_roll():
    assert gnomes_move(table(troll(MAMA), *file(3, 0)), [])[1] == []


def test_5_3_the_closest_gnome_rolls_first():
    _, events = gnomes_move(table(troll(MAMA), gnome(1, 30, 25), gnome(2, 20, 10)), [3, 2])
    assert [(e.group, e.roll) for e in every(GnomesRolled, events)] == [(("G2",), 3), (("G1",), 2)]


def test_5_4_a_gnome_that_is_joined_has_moved_and_so_has_its_group():
    raid, events = gnomes_move(
        table(troll(MAMA), gnome(1, 30, 16), gnome(2, 30, 20), gnome(3, 30, 21)), [4]
    )
    assert only(GnomesRolled, events).group == ("G1",) and sizes(raid) == [3]


def test_5_5_a_gnome_with_no_friend_stands():
    assert at(gnomes_move(table(troll(MAMA), gnome(1, 30, 16)), [6])[0], "G1") == (30, 16)


def test_5_5_between_friends_the_lower_label_wins():
    raid = table(troll(MAMA), gnome(1, 30, 20), gnome(2, 55, 20), gnome(3, 5, 20))
    assert at(gnomes_move(raid, [4])[0], "G1") == (34, 20)


def test_5_5_between_trolls_the_dice_decide():
    raid = table(troll(MAMA, 20, 10), troll(PAPA, 40, 10), gnome(1, 30, 10))
    raid, events = gnomes_move(raid, [2, 3, 3, 1, 6])
    assert only(RolledOff, events).order == (PAPA, MAMA) and at(raid, "G1") == (26, 10)


def test_5_6_fleeing_gnomes_stop_at_the_edge():
    assert at(gnomes_move(table(troll(MAMA), gnome(1, 30, 4)), [1])[0], "G1") == (30, 0.5)


def test_5_6_gnomes_climb_and_are_slowed_as_trolls_are():
    fenced = table(troll(MAMA), gnome(1, 30, 19.38), gnome(2, 30, 50), scenario=FENCE)
    assert at(gnomes_move(fenced, [4])[0], "G1")[1] == approx(20.65, abs=0.05)
    wooded = table(troll(MAMA), gnome(1, 30, 22), gnome(2, 30, 50), scenario=BUSHES)
    assert at(gnomes_move(wooded, [6])[0], "G1") == (30, 26)


def test_5_6_a_group_files_over_a_bridge_and_stays_in_contact():
    narrow = STREAM.replace("[40, 19, 5, 5]", "[40, 19, 2.5, 5]")
    raid = table(troll(MAMA, 41, 6), *(gnome(n + 1, 38 + n, 25) for n in range(6)), scenario=narrow)
    for _ in range(3):
        before, (raid, events) = raid, gnomes_move(raid, [6])
        assert sizes(raid) == [6]
        assert all(
            math.dist(at(before, e.piece), at(raid, e.piece)) <= 8.1 for e in every(Moved, events)
        )
        if survey.in_fight(raid, raid.trolls[MAMA]):
            break
    assert all(g.at[1] < 2000 for g in raid.gnomes)


def test_5_6_a_group_spreads_round_the_troll():
    raid, _ = gnomes_move(table(troll(MAMA), *file(4, 2)), [6])
    assert all(touch(raid, MAMA, g.label) for g in raid.gnomes) and sizes(raid) == [4]
