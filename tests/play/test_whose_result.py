"""A result belongs to whoever played the seat."""

import pytest

from display.table import leaderboard_text
from play.core import store
from play.people import records
from play.raid import raids, terms
from play.seating import lobby, seats
from play.splitter import moves
from rules.raid.orders import Step
from rules.refusal import Refusal
from rules.splitter.reading import read_sheet
from rules.splitter.sheet import A
from tests.play.games import GUILD, begin, raid, sweep, who, write

SHEET = read_sheet("oooooooo/oooooooo")  # eight turns
CLAN = terms.Terms("village", extras=frozenset({"brisk"}), goal=terms.GOALS[-1])


async def table(services, count=2, pace="together", channel=1):
    game = await begin(services, moves.new_splitter(who(0), channel, SHEET, pace), count)

    def rank(game):
        game.table.unranked = []  # a short sheet, which is otherwise a custom one

    return await store.change(services, game, rank)


async def play(services, clock, game, numbers, rounds=99):
    """These players move, and any other seat is left to the clock."""
    for _ in range(rounds):
        if game.status == "over":
            break
        for number in numbers:
            if game.seat_of(who(number).user_id) in game.awaited:
                game = await write(services, game, number)
        game = await sweep(services, game)
        seated = {game.seat_of(who(number).user_id) for number in numbers}
        if game.awaited and not seated & set(game.awaited):
            clock.jump(days=1)
            game = await sweep(services, game)
    return game


async def record(services, number):
    found = await records.record_of(services, GUILD, "splitter", who(number).user_id)
    return found and (found.games, found.wins)


@pytest.fixture
def scores(monkeypatch):
    """Fix the seats' scores, since who gets the credit is all that is in question."""

    def fix(game, *points):
        places = [1 + sum(other > own for other in points) for own in points]
        monkeypatch.setattr(type(game.kind), "scores", lambda *_: list(points))
        monkeypatch.setattr(type(game.kind), "places", lambda *_: places)

    return fix


@pytest.mark.parametrize("quitters_score", [1, 30])
async def test_whoever_quits_comes_last_and_the_other_wins(services, clock, scores, quitters_score):
    scores(game := await table(services), 10, quitters_score)
    game = await seats.leave(services, await play(services, clock, game, [0, 1], 6), who(1))
    await play(services, clock, game, [0])
    assert [await record(services, number) for number in (0, 1)] == [(1, 1), (1, 0)]


async def test_removing_a_player_who_is_playing_unranks_the_game(services, clock):
    game = await play(services, clock, await table(services), [0, 1], 2)
    game = await play(
        services, clock, await seats.remove(services, game, who(9, manager=True), 1), [0]
    )
    assert (game.status, game.table.unranked) == ("over", ["removed"])
    assert await record(services, 0) is None


async def test_a_finished_seat_cannot_be_taken_and_its_result_outlasts_removal(
    services, clock, scores
):
    scores(game := await table(services, 3, "own"), 5, 20, 10)
    for _ in range(8):
        game = await write(services, game, 1)
    with pytest.raises(Refusal, match="seat_finished"):
        await seats.hand_over(services, game, who(0), who(7), 1)
    game = await seats.hand_over(services, game, who(0), who(8))
    with pytest.raises(Refusal, match="had_seat"):
        await seats.hand_over(services, game, who(0), who(0), 1)
    await play(services, clock, await seats.remove(services, game, who(0), 1), [8, 2])
    found = [await record(services, number) for number in (0, 1, 2, 8)]
    assert found == [None, (1, 1), (1, 0), (1, 0)]


async def test_a_late_handover_leaves_the_result_with_its_player(services, clock, scores):
    scores(game := await table(services), 5, 20)
    game = await play(services, clock, game, [0, 1], 6)
    await play(services, clock, await seats.hand_over(services, game, who(1), who(7)), [0, 7])
    assert [await record(services, number) for number in (0, 1, 7)] == [(1, 0), (1, 1), None]


async def test_a_stand_ins_first_place_is_marked_and_is_no_win(services, clock, scores):
    scores(game := await table(services), 5, 20)
    await play(services, clock, game, [0])
    assert await record(services, 1) == (1, 0)
    board = leaderboard_text("splitter", await records.leaderboard(services, GUILD, "splitter"))
    assert [("stand-in" in line) for line in board.split("\n")[2:]] == [False, True]


async def test_the_leaderboard_has_the_latest_name_and_no_solo_game_in_won_of(
    services, clock, scores
):
    scores(game := await table(services), 5, 20)
    await play(services, clock, game, [0, 1])
    renamed = who(1)._replace(name="Aardvark")
    game = await moves.open_solo(services, renamed, 1, A, [])
    scores(game, 20)
    await play(services, clock, game, [1])
    board = leaderboard_text("splitter", await records.leaderboard(services, GUILD, "splitter"))
    assert "**Aardvark** · 1 won of 1 " in board and await record(services, 1) == (2, 1)


async def test_a_quitter_gets_their_own_seat_back_and_the_removed_need_the_host(services):
    game = await raid(services, count=3)
    game = await seats.join(services, await seats.leave(services, game, who(1)), who(1))
    assert (len(game.people), game.seat_of(who(1).user_id), game.former) == (3, 1, [])
    game = await seats.remove(services, game, who(0), 2)
    with pytest.raises(Refusal, match="was_removed"):
        await seats.join(services, game, who(2))
    game = await seats.hand_over(services, game, who(0), who(2), 2)
    assert (len(game.people), game.seat_of(who(2).user_id)) == (3, 2)


async def test_a_handover_as_someone_leaves_the_lobby_gives_away_no_other_seat(services):
    game = await lobby.open_shared(services, moves.new_splitter(who(0), 1, A, "own"), who(0))
    for number in (1, 2, 3):
        game = await seats.join(services, game, who(number))
    for_host, for_player = [await store.load(services, game.id) for _ in range(2)]
    await seats.leave(services, game, who(1))
    with pytest.raises(Refusal, match="seats_changed"):
        await seats.hand_over(services, for_host, who(0), who(7), 2)
    game = await seats.hand_over(services, for_player, who(2), who(7))
    assert [person.name for person in game.people] == ["player 0", "player 7", "player 3"]


async def test_nobody_wins_in_a_clan_that_falls_short(services):
    game = await begin(services, await terms.new_raid(services, who(0), 1, CLAN), 2)
    while game.status != "over":
        leaver = who(game.awaited[0])
        game = await raids.give(services, game, leaver, (Step("leave"),))
    found = [await records.record_of(services, GUILD, "raid", who(n).user_id) for n in (0, 1)]
    assert [(record.games, record.wins) for record in found] == [(1, 0), (1, 0)]


@pytest.mark.parametrize(("own_turns", "wins"), [(4, 1), (3, 0)])
async def test_half_of_the_turns_are_enough_for_a_win(services, clock, scores, own_turns, wins):
    def covered(game):
        game.table.seats[0].turns, game.table.seats[0].covered = own_turns - 1, 8 - own_turns

    scores(game := await table(services), 30, 10)
    game = await store.change(services, await play(services, clock, game, [0, 1], 7), covered)
    await play(services, clock, game, [0, 1])
    assert await record(services, 0) == (1, wins)
