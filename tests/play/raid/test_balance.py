import json

import pytest

from autoplay.raid.simulate import Result, Showing, result_of
from play.core import proof
from play.raid import balance
from play.raid.balance import Share, Trial
from play.raid.library import built_in
from rules.raid.state import Raid, Troll

HAMLET = built_in("hamlet")
TWO_GAMES = [
    Result(
        6,
        "courage",
        (Showing("best", "south", 10, 1.0, False), Showing("greedy", "north", 2, 0.0, True)),
    ),
    Result(
        11,
        "deserted",
        (Showing("greedy", "south", 6, 0.5, False), Showing("best", "west", 6, 0.5, False)),
    ),
]


def test_a_tie_splits_the_win():
    trolls = tuple(Troll(seat, "east", "left", earned=n) for seat, n in enumerate((4, 1, 4)))
    result = result_of(Raid(HAMLET, trolls, (), (), "over", 5, ending="deserted"), ["greedy"] * 3)
    assert [seat.win for seat in result.seats] == [0.5, 0, 0.5]


def test_games_are_summed_by_seat_edge_and_style():
    found = balance.weigh(TWO_GAMES)
    assert (found.games, found.mean_rounds, found.any_fell, found.fell) == (2, 8.5, 0.5, 0.25)
    assert found.by_seat == [Share(2, 8, 0.75, 0), Share(2, 4, 0.25, 0.5)]
    assert found.by_style == {"best": Share(2, 8, 0.75, 0), "greedy": Share(2, 4, 0.25, 0.5)}
    assert {edge: s.mean_score for edge, s in found.by_edge.items()} == {
        "north": 2,
        "south": 8,
        "west": 6,
    }
    assert found.edge_lead == 3
    assert balance.aims_met(found) == {
        "seats": False,
        "edges": False,
        "falls": True,
        "rounds": True,
    }


def test_rotation_gives_each_style_every_seat():
    trial = Trial(HAMLET, ("best", "greedy", "greedy"), rotate=True)
    assert [trial.seated(number).index("best") for number in range(4)] == [0, 1, 2, 0]


def test_too_few_styles_are_used_again_and_a_small_table_seats_fewer():
    assert balance.line_up(HAMLET) == ("greedy",) * 3
    assert balance.line_up(built_in(), 3, ["best", "bully"]) == ("best", "bully", "best")


@pytest.mark.parametrize("wishes", [(), ("east", "east", "west")])
def test_an_export_is_the_game_that_was_counted_and_it_verifies(wishes):
    trial = Trial(HAMLET, ("best", "random", "bully"), 7, True, wishes)
    last = list(balance.results(trial, 2))[-1]
    data = balance.export(trial, 1)
    verdict, export = proof.verify(data), json.loads(data)
    assert (verdict.fault, verdict.replayed) == (None, True)
    assert export["scores"] == [seat.score for seat in last.seats]
    assert [player["computer"] for player in export["players"]] == ["bully", "best", "random"]
