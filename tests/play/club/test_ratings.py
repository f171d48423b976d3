"""Ratings and totals: what moves them, and that each result is counted once."""

import asyncio
import statistics
from random import Random

import pytest

from benchmarks.club import league, model_game
from db.club import books
from db.club.rows import Change, Tally
from display.table import record_text
from play.club import careers, totals
from play.club.ratings import NEW, Showing, Skill, rate
from play.people import privacy, records
from play.raid.kind import KIND
from play.seating import lobby, seats
from play.splitter import moves
from rules.splitter.sheet import Sheet
from tests.play.games import GUILD, begin, sweep, who, write


def steps(*showings):
    return [
        new.rating - old.skill.rating for new, old in zip(rate(showings), showings, strict=True)
    ]


def test_a_tie_between_unequals_is_half_a_win():
    """Bradley-Terry by hand: 25.007 / 36.056 * (0.5 - 1 / (1 + e ** (-10 / 36.056)))."""
    strong, weak = rate([Showing(Skill(30, 5), 1, 0), Showing(Skill(20, 5), 1, 1)])
    assert (strong.mu, weak.mu) == pytest.approx((30 - 0.0478, 20 + 0.0478), abs=0.0001)


def test_places_order_the_changes_and_a_tie_is_even():
    first, second, tied, last = steps(*(Showing(NEW, p, i) for i, p in enumerate((1, 2, 2, 4))))
    assert first > second == tied > last and first > 0 > last
    assert steps(Showing(NEW, 1, 0), Showing(NEW, 1, 1)) == [0, 0]


def test_beating_a_stronger_player_is_worth_more():
    upset = steps(Showing(NEW, 1, 0), Showing(Skill(35), 2, 1))[0]
    assert upset > steps(Showing(NEW, 1, 0), Showing(Skill(15), 2, 1))[0] > 0


def test_partners_move_together_and_a_lone_troll_is_their_equal():
    one, two, alone = steps(Showing(NEW, 1, 0), Showing(NEW, 1, 0), Showing(NEW, 3, 1))
    assert one == two == -alone > 0
    assert rate([Showing(NEW, 1, 0), Showing(NEW, 1, 0)]) is None
    assert [KIND.side({"goal": "teams"}, seat) for seat in range(5)] == [0, 0, 1, 1, 2]
    assert KIND.side({"goal": "clan"}, 0) is None


def test_a_stand_in_can_lose_rating_but_never_gain_it():
    assert steps(Showing(NEW, 1, 0, stand_in=True), Showing(NEW, 2, 1))[0] == 0
    assert steps(Showing(NEW, 2, 0, stand_in=True), Showing(NEW, 1, 1))[0] < 0


def test_nobody_loses_rating_to_a_stand_in_but_beating_one_counts():
    absent, ann, bob = Showing(NEW, 1, 0, stand_in=True), Showing(NEW, 2, 1), Showing(NEW, 3, 2)
    assert steps(absent, ann) == [0, 0]
    assert steps(absent, ann, bob) == [0, *steps(ann, bob)]
    assert steps(absent._replace(place=3), ann)[1] > 0


def test_twenty_games_each_put_thirty_players_in_order():
    assert statistics.mean(league(model_game, Random(seed))[0] for seed in range(5)) > 0.9


async def short_game(services, count, quitter=None, computers=0):
    """A ranked game of Splitter in two rolls."""
    game = moves.new_splitter(who(0), 1, Sheet("tiny", ("oooo",)))
    game.table.unranked = []
    seats.seat_player(game, who(0))
    for _ in range(computers):
        seats.seat_computer(game, "easy")
    game = await begin(services, game, count)
    if quitter is not None:
        game = await seats.leave(services, game, who(quitter))
    while game.status != "over":
        waited = [game.people[seat].user_id for seat in game.awaited if seat in game.humans]
        game = await (write(services, game, waited[0] - 2**59) if waited else sweep(services, game))
    services.clock.jump(seconds=5)
    return game


async def held(services):
    async with books.reading(services.db, GUILD) as book:
        return await book.all(Tally), await book.all(Change)


async def test_only_ranked_games_between_people_are_rated_and_a_quitter_loses(services):
    alone = await short_game(services, 1, computers=2)
    ended = await begin(services, moves.new_splitter(who(0), 1, Sheet("tiny", ("oooo",))), 2)
    await lobby.end(services, ended, who(0))
    game = await short_game(services, 3, quitter=2)
    assert await careers.changes_in(services, GUILD, alone.id) == []
    assert await careers.changes_in(services, GUILD, ended.id) == []
    changes = await careers.changes_in(services, GUILD, game.id)
    assert [change.after > 1500 for change in changes] == [True, True, False]
    career = await careers.career_of(services, GUILD, who(2).user_id)
    assert career.rivals == [("player 0", 0, 0, 1), ("player 1", 0, 0, 1)]
    assert career.tallies[0].quits == 1
    record = careers.record_in(career.tallies[0])
    assert "1 played, 0 won, best –, average –" in record_text("splitter", record)


async def test_a_result_is_counted_once_through_crashes_races_and_a_rebuild(services, monkeypatch):
    for quitter in (1, 2, None):
        await short_game(services, 3, quitter)
    monkeypatch.setattr(totals, "BATCH", 1)
    with monkeypatch.context() as crash, pytest.raises(TypeError):
        crash.setattr(totals, "_tell", None)  # after the tallies are written, before the commit
        await totals.catch_up(services, GUILD)
    assert await held(services) == ([], [])
    await asyncio.gather(*(totals.catch_up(services, GUILD) for _ in range(3)))
    tallies, changes = await held(services)
    assert [(t.games, t.rated) for t in tallies] == [(3, 3)] * 3 and len(changes) == 9
    await totals.rebuild(services, GUILD)
    assert await held(services) == (tallies, changes)
    board = {one.record for one in await careers.leaderboard(services, GUILD, "splitter")}
    assert board == set(await records.leaderboard(services, GUILD, "splitter"))


async def test_an_erased_player_is_not_brought_back_by_a_rebuild(services):
    await short_game(services, 2, quitter=1)
    before = await careers.career_of(services, GUILD, who(0).user_id)
    assert {"tallies", "rating_changes"} <= set(await privacy.held_about(services, who(1).user_id))
    await privacy.erase(services, who(1).user_id)
    await totals.rebuild(services, GUILD)
    assert await privacy.held_about(services, who(1).user_id) == {}
    assert (await careers.career_of(services, GUILD, who(0).user_id)).ratings == before.ratings


async def test_reading_a_leaderboard_or_a_record_writes_nothing(services):
    services.db.write = services.db.transact = None
    assert await careers.leaderboard(services, GUILD, "raid") == []
    assert (await careers.career_of(services, GUILD, 1)).tallies == []
