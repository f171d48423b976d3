"""Latecomers, returns, rematches, and tables that everyone has walked away from."""

import pytest
from msgspec.structs import replace

from play.core import absences, preferences, store
from play.core.game import Outcome
from play.people import privacy
from play.raid import raids
from play.seating import lobby, seats
from play.splitter import moves
from play.time.turn_lengths import HOUR, MINUTE, Timing
from rules.splitter.sheet import A
from tests.play.games import STROLL, calls, drain, raid, sweep, who, write


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


async def felled(services, game, seat, missed):
    def edit(game):
        trolls = [replace(t, status="fallen") if t.seat == seat else t for t in game.state.trolls]
        state = replace(game.state, trolls=tuple(trolls))
        game.record(None, Outcome(state, [], []), "umpire", services.now())
        game.table.seats[seat].missed, game.table.returns = missed, True

    return await store.change(services, game, edit)


@pytest.mark.parametrize(("turn", "given"), [(24 * HOUR, HOUR), (10 * MINUTE, 10 * MINUTE)])
async def test_a_latecomer_just_before_the_deadline_has_time_to_act(services, clock, turn, given):
    game = await raid(services, timing=Timing(turn))
    clock.jump(seconds=turn - 5)
    game = await seats.join(services, game, who(2))
    assert game.deadline == clock.now + given


async def test_a_player_who_returns_after_an_absence_is_waited_for(services):
    game = await felled(services, await raid(services), 1, missed=2)
    game = await seats.join(services, game, who(1))
    game = await sweep(services, await raids.give(services, game, who(0), STROLL))
    assert game.state.round == 1 and game.state.trolls[1].status == "entering"


async def test_a_fallen_player_saying_they_are_back_does_not_call_the_absent_again(services, clock):
    game = await felled(services, await raid(services), 1, missed=0)
    await preferences.choose(services, who(0).user_id, away="3 days")
    game = await sweep(services, game)
    await drain(services, game)
    game = await sweep(services, await absences.come_back(services, game, who(1)))
    assert game.table.hold == "idle" and await calls(services, game) == []


async def test_computers_answer_a_player_who_plays_on_a_day_away(services):
    game = await lobby.open_shared(services, moves.new_splitter(who(0), 1, A), who(0))
    game = await seats.add_computer(services, game, who(0), "easy")
    await preferences.choose(services, who(0).user_id, away="fri")
    game = await sweep(services, await lobby.start(services, game, who(0)))
    assert game.table.hold == "idle"
    for _ in range(3):
        game = await sweep(services, await write(services, game, 0))
    assert [len(moves) for moves in game.state.moves] == [3, 4]


async def test_whoever_joins_a_lobby_whose_host_was_erased_can_start_it(services):
    game = await lobby.open_shared(services, moves.new_splitter(who(0), 1, A), who(0))
    await privacy.erase(services, who(0).user_id)
    game = await seats.join(services, await store.load(services, game.id), who(1))
    assert (await lobby.start(services, game, who(1))).status == "running"


async def test_a_rematch_keeps_returns(services):
    game = await felled(services, await raid(services), 1, missed=0)
    assert lobby.rematch(await lobby.end(services, game, who(0)), who(0), 1).table.returns
