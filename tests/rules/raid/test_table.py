"""Rules 1 to 3: the table, the profiles and entering."""

import tomllib
from pathlib import Path

import pytest
import shapely
from pytest import approx

from rules.raid import survey
from rules.raid.actions import Begin, Place
from rules.raid.events import EntryRolled, Moved, Skipped, Walked
from rules.raid.game import awaited, new_raid
from rules.raid.orders import Landmark
from rules.refusal import Refusal
from tests.rules.raid.tables import *

CASES = tomllib.loads((Path(__file__).parents[2] / "cases" / "raid.toml").read_text())
FENCE = terrain("obstacle", line=[[0, 20], [60, 20]])
BUSHES = terrain("area", rect=[0, 20, 60, 20])
STREAM = terrain("blocked", rect=[0, 20, 60, 3]) + terrain("crossing", rect=[40, 19, 5, 5])


def test_1_1_distances_run_from_base_edge_to_base_edge_at_any_angle():
    raid = table(troll(MAMA, 10, 10), gnome(1, 13, 14))
    assert survey.gap(raid.field, raid.trolls[MAMA], raid.gnomes[0]) == 500 - 100 - 50
    raid, _ = act(table(troll(MAMA, 10, 10)), step("go", (40, 50)), dice=ONE)
    assert at(raid, MAMA) == (13.6, 14.8)


@pytest.mark.parametrize(("y", "contact"), [(11.6, True), (11.61, False)])
def test_1_2_contact_is_a_gap_of_a_tenth_or_less(y, contact):
    raid = table(troll(MAMA), gnome(1, 30, y))
    assert survey.in_fight(raid, raid.trolls[MAMA]) is contact


def test_1_3_a_troll_goes_round_a_gnome_and_starts_no_fight():
    raid, events = act(table(troll(MAMA), gnome(1, 30, 14)), step("go", (30, 20)), dice=TWO)
    assert at(raid, MAMA) == (30, 20)
    assert shapely.LineString(only(Moved, events).path).distance(shapely.Point(3000, 1400)) > 160


def test_1_3_a_troll_passes_through_a_troll_and_over_loot_but_never_stops_on_a_troll():
    raid = table(troll(MAMA), troll(PAPA, 30, 16), pig(1, 30, 12))
    _, events = act(raid, step("go", "north", 12), dice=TWO)
    assert only(Moved, events).path == ((3000, 1000), (3000, 2200))
    stopped, _ = act(raid, step("go", "north", 12), dice=ONE)
    assert touch(stopped, MAMA, PAPA) and at(stopped, MAMA)[1] < 16


def test_1_3_gnomes_who_block_the_bridge_bar_the_way():
    guards = [gnome(n, 40.5 + n, 21.5) for n in (1, 3)]
    raid, _ = act(
        table(troll(MAMA, 42.5, 15), *guards, scenario=STREAM), step("go", (42.5, 30)), dice=THREE
    )
    assert at(raid, MAMA)[1] < 21.5 and not survey.in_fight(raid, raid.trolls[MAMA])


def test_1_4_climbing_costs_one_action_and_goes_from_contact_to_contact():
    raid = table(troll(MAMA, 30, 18.85), scenario=FENCE)
    raid, events = act(raid, step("go", "north", 12), dice=ONE)
    assert only(Walked, events).climbs == 1
    assert 0 <= at(raid, MAMA)[1] - 1 - 20.1 <= 0.1


def test_1_4_area_terrain_allows_one_move_but_other_actions_too():
    raid = table(troll(MAMA, 30, 22), pig(1, 30, 28), scenario=BUSHES)
    slowed, _ = act(raid, step("go", "north", 18), dice=THREE)
    assert at(slowed, MAMA) == (30, 28)
    laden, _ = act(raid, step("grab", "P1"), dice=THREE)
    assert laden.trolls[MAMA].carrying == ("P1",)


def test_1_4_whoever_has_already_moved_stops_at_the_edge_of_an_area():
    raid, _ = act(table(troll(MAMA, 30, 10), scenario=BUSHES), step("go", "north", 18), dice=THREE)
    assert at(raid, MAMA)[1] == approx(19, abs=0.05)


def test_1_4_a_first_move_may_enter_an_area_and_is_then_the_only_one():
    raid, _ = act(table(troll(MAMA, 30, 16), scenario=BUSHES), step("go", "north", 18), dice=THREE)
    assert at(raid, MAMA) == (30, 22)


def test_1_4_the_way_over_blocked_terrain_is_by_its_crossing():
    raid, events = act(
        table(troll(MAMA, 36, 17), scenario=STREAM), step("go", (36, 26)), dice=THREE
    )
    trail = shapely.LineString(only(Moved, events).path)
    assert at(raid, MAMA) == (36, 26)
    assert trail.distance(shapely.box(0, 2000, 4000, 2300)) >= 100


def test_1_4_nobody_crosses_blocked_terrain_that_has_no_crossing():
    moat = terrain("blocked", rect=[0, 20, 60, 3])
    raid, events = act(table(troll(MAMA), scenario=moat), step("go", (30, 40)), dice=THREE)
    assert only(Skipped, events).why == "no_route" and at(raid, MAMA) == (30, 10)


def test_1_4_a_gate_needs_no_climb():
    gate = FENCE + terrain("crossing", rect=[28, 19, 4, 2])
    raid, events = act(table(troll(MAMA, 30, 17), scenario=gate), step("go", "north", 6), dice=ONE)
    assert at(raid, MAMA) == (30, 23) and only(Walked, events).climbs == 0


def test_1_5_nobody_fights_grabs_or_joins_across_a_fence():
    hugging = [troll(MAMA, 30, 18.9), gnome(1, 30, 20.6), gnome(2, 50, 19.4), gnome(3, 50, 20.6)]
    raid = table(*hugging, scenario=FENCE)
    assert not survey.in_fight(raid, raid.trolls[MAMA])
    assert len(survey.groups(raid.field, raid.gnomes)) == 3
    raid = table(troll(MAMA, 30, 18.9), pig(1, 30, 20.6), scenario=FENCE)
    assert act(raid, step("grab", "P1"), dice=ONE)[0].trolls[MAMA].carrying == ()


def test_going_to_a_pen_ends_inside_it_and_to_a_house_beside_it():
    places = terrain("obstacle", "pen", rect=[25, 15, 10, 10]) + terrain(
        "blocked", "inn", rect=[5, 5, 8, 8]
    )
    raid = table(troll(MAMA), scenario=places)
    x, y = at(act(raid, step("go", Landmark("pen")), dice=TWO)[0], MAMA)
    assert 25 < x < 35 and 15 < y < 25
    assert at(act(raid, step("go", Landmark("inn")), dice=THREE)[0], MAMA) == approx(
        (14.1, 10), abs=0.1
    )


def test_2_the_profiles_are_the_authors():
    def line(p):
        return p.base, p.move, p.clash, p.sustain, p.short, p.long, p.save, p.stamina

    scenario = field().scenario
    assert line(scenario.troll) == (2, 6, 4, 3, 0, 0, 5, 4) and scenario.troll.command == 8
    assert line(scenario.gnome) == (1, 4, 1, 1, 1, 1, 5, 1)
    assert scenario.troll.tough_fighter and scenario.troll.stubborn


@pytest.mark.parametrize("case", CASES["entry"])
def test_3_1_and_3_2_the_entry_roll(case):
    _, events = play(new_raid(field(), [case["wanted"]]), Begin(), dice=[case["d6"]])
    assert events == [EntryRolled(MAMA, case["wanted"], case["d6"], case["edge"])]


def test_3_3_a_troll_is_put_on_its_edge_facing_in_and_then_faces_the_way_it_moved():
    raid, _ = play(new_raid(field(), ["east"]), Begin(), Place(MAMA, 1200), dice=[1])
    assert at(raid, MAMA) == (59, 12) and raid.trolls[MAMA].facing == (-1, 0)
    raid, _ = act(raid, step("go", "north", 5), dice=ONE)
    assert raid.trolls[MAMA].facing == (0, 500)


def test_3_3_a_place_that_is_taken_or_off_the_edge_is_refused():
    raid, _ = play(new_raid(field(), ["south", "south"]), Begin(), Place(MAMA, 1000), dice=[1, 1])
    assert awaited(raid) == [PAPA]
    with pytest.raises(Refusal, match=r"no_room.*'nearest': 12\.0"):
        play(raid, Place(PAPA, 1100))
    with pytest.raises(Refusal, match="off_edge"):
        play(raid, Place(PAPA, 6100))
    with pytest.raises(Refusal, match="already_placed"):
        play(raid, Place(MAMA, 3000))
