"""A season's seating, points and standings, and what a saga's trolls bring."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from db.club.rows import Entrant, Sitter
from play.club import pairings, saga
from play.club.standings import Seated, points_for, ranked
from rules.raid.state import Kit


def test_three_to_sixty_players_each_get_one_seat_at_a_table_of_three_to_five():
    for count in range(3, 61):
        tables = pairings.tables(range(count), [], Random(count))
        assert sorted(player for table in tables for player in table) == list(range(count))
        assert {len(table) for table in tables} <= {3, 4, 5}


@pytest.mark.parametrize(("count", "rounds", "most"), [(8, 3, 2), (60, 5, 1)])
def test_opponents_are_mixed(count, rounds, most):
    tables, rng = [], Random(1)
    for _ in range(rounds):
        tables += pairings.tables(range(count), tables, rng)
    met = Counter(frozenset(pair) for table in tables for pair in combinations(table, 2))
    assert max(met.values()) == most


@pytest.mark.parametrize(
    ("places", "points"),
    [
        ([1, 2, 3], [25, 13, 1]),
        ([4, 3, 2, 1], [1, 9, 17, 25]),
        ([1, 1, 3, 4, 5], [22, 22, 13, 7, 1]),
        ([None, 2, 3, 3], [0, 25, 13, 13]),
    ],
)
def test_places_give_points(places, points):
    assert points_for(places) == points


def sat(user_id, points, seat=0, **more):
    return Sitter(0, user_id, 0, "", seat, points, **more)


def test_the_worst_round_is_dropped_and_breaks_ties():
    played = {1: [25, 1, 17], 2: [None, 25, 17], 3: [17, 9, 9]}
    rounds = [{u: sat(u, own[n]) for u, own in played.items() if own[n]} for n in range(3)]
    entrants = [Entrant(0, user_id, 0, "") for user_id in (3, 2, 1)]
    found = [(s.entrant.user_id, s.place, s.total, s.dropped) for s in ranked(entrants, rounds)]
    assert found == [(1, 1, 42, 1), (2, 2, 42, 0), (3, 3, 26, 1)]
    assert [s.total for s in ranked(entrants, rounds[:1])] == [25, 17, 0]


def test_a_scar_lasts_one_raid_and_a_grudge_follows_its_foe_to_another_seat():
    first = [sat(1, 25), sat(2, 13, 1, scar="grudge", foe=0), sat(3, 1, 2, scar="limp")]
    entrants = [Entrant(0, 1, 0, "", knacks="big_club"), Entrant(0, 2, 0, ""), Entrant(0, 3, 0, "")]
    ranking, earlier = ranked(entrants, [{s.user_id: s for s in first}]), [Seated(None, first)]
    assert saga.kits_for([3, 2, 1], ranking, earlier) == [
        Kit(scar="limp"),
        Kit(scar="grudge", foe=2),
        Kit(("big_club",), bounty=2),
    ]
    assert saga.kits_for([2, 3], ranking, [*earlier, Seated(None, [sat(3, 9)])]) == [Kit(), Kit()]
