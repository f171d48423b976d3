"""All 200 games: `python -m benchmarks.fuzz_scenarios villages 200`."""

import pytest

from play.raid.library import from_file, source
from rules.raid.design.fairness import is_fair, moves_to_loot
from rules.raid.design.generator import village
from rules.raid.movement.routes import Mover
from rules.raid.movement.scouting import Scout, edge_spot
from rules.raid.space.geometry import distance, point
from tests.rules.raid.invariants import play_checked


def test_the_seed_decides_the_village():
    assert village(7, 4, source) == village(7, 4, source) != village(8, 4, source)


def test_villages_differ_in_shape_and_no_edge_has_a_head_start():
    fields = [village(seed, 4, source) for seed in range(8)]
    assert {len(field.exits) for field in fields} == {2, 4}
    assert {"stream" in field.landmarks for field in fields} == {True, False}
    assert len({field.size for field in fields}) > 2
    assert all(map(is_fair, fields))


def test_a_table_with_its_loot_to_one_side_is_not_fair():
    def table(at):
        return from_file(f"loot.pig.at = [{at}]".encode(), "farm.toml")

    assert is_fair(table([24, 24])) and not is_fair(table([24, 18]))
    assert moves_to_loot(table([24, 19]), "south") == 3


def test_it_grows_with_the_party_and_keeps_its_name_and_its_seats():
    small, large = (village(3, party, source).scenario for party in (2, 8))
    assert small.table.width < large.table.width and len(small.gnome.at) < len(large.gnome.at)
    assert len(small.loot["pig"].at) < len(large.loot["pig"].at)
    assert (small.title, small.seats) == (large.title, 8)


@pytest.mark.parametrize("party", range(1, 9))
def test_the_rules_find_a_route_from_every_edge_to_all_loot(party):
    field = village(100 + party, party, source)
    ground = field.troll_ground
    assert {"pigsty"} < field.landmarks.keys() & {"pigsty", "stream", "pond"}
    for edge in field.exits:
        start = edge_spot(ground, edge, (field.size[0] // 2, field.size[1] // 2))
        start = ground.nearest(start, lambda _: True, start, 1200)
        scout = Scout(Mover(field, ground, [], [], 0), start, 0, False)
        for at in (point(at) for kind in field.scenario.loot.values() for at in kind.at):
            assert distance(scout.to_contact(at, 150)[-1][-1], at) <= 160


@pytest.mark.parametrize("party", [1, 3, 4, 8])
def test_a_whole_game_holds_the_invariants(party):
    styles = (["greedy", "random", "bully", "drunkard"] * 2)[:party]
    raid, _ = play_checked(village(party, party, source), styles, party)
    assert raid.round > 1


def test_sorting_by_direction_hides_the_same_corners(monkeypatch):
    ground = village(1, 8, source).troll_ground
    places = [*ground.corners, *(foot for foot, _ in ground.climbs), (100, 100)]

    def seen(many_pairs):
        monkeypatch.setattr("rules.raid.space.outline.MANY_PAIRS", many_pairs)
        return [ground._sight(p).tolist() for p in places]

    assert seen(0) == seen(10**9)
