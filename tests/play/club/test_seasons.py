"""A season through its troubles, on both databases."""

import asyncio
from itertools import count

import pytest
from sqlalchemy import select

from db import lists
from db.club import books
from db.club.rows import Entrant, Sitter, Sitting
from db.tables import posts
from play.club import rounds, saga, seasons, sittings
from play.core import store
from play.core.clock import holds
from play.people import privacy
from play.raid import library
from play.seating import seats
from play.time.turn_lengths import DEFAULT, Timing
from rules.refusal import Refusal
from tests.play.games import GUILD, sheets, who, write

THREADS = count(100)


async def signed_up(services, players, game="splitter", rounds_=2):
    season = await seasons.open_season(services, who(0), 1, game, rounds_, DEFAULT)
    for number in range(1, players):
        await seasons.enter(services, who(number), season.id)
    services.clock.jump(days=2)
    return season


async def tend(services):
    """As the club's clock does, with numbers for threads."""
    await rounds.tend(services, GUILD)
    while sitting := await sittings.claim(services, GUILD):
        game, _ = await rounds.lay(services, sitting)
        await sittings.note_thread(services, sitting, sitting.thread_id or next(THREADS))
        await sittings.begin(services, sitting, game)
    return await seasons.look(services, GUILD)


async def games_of(services, overview):
    return [await store.load(services, table.sitting.game_id) for table in overview.tables]


async def everyone_moves_once(services, game):
    for person in game.people:
        game = await write(services, game, person.user_id - 2**59)
    return game


async def told(services):
    notices = select(posts.c.kind).where(posts.c.game_id.is_(None)).order_by(posts.c.id)
    return [kind for (kind,) in await services.db.rows(notices)]


async def test_sixty_are_seated_and_one_more_is_refused(services):
    season = await signed_up(services, 60)
    with pytest.raises(Refusal, match="full"):
        await seasons.enter(services, who(60), season.id)
    games = await games_of(services, await tend(services))
    assert [(game.status, len(game.people)) for game in games] == [("running", 4)] * 15


async def test_a_season_needs_a_deadline_and_three_players(services):
    with pytest.raises(Refusal, match="no_deadline"):
        await seasons.open_season(services, who(0), 1, "raid", 3, Timing())
    await signed_up(services, 2)
    assert (await tend(services)).season.status == "signup"
    services.clock.jump(days=12)
    assert await tend(services) is None
    assert await told(services) == ["signup", "too_few", "never_began"]


async def test_a_stuck_table_is_ended_a_broken_one_is_void_and_a_quitter_sits_out(services):
    season = await signed_up(services, 7)
    stuck, broken = await games_of(services, await tend(services))
    stuck, quitter = await everyone_moves_once(services, stuck), stuck.people[0].user_id - 2**59
    await seats.leave(services, stuck, who(quitter))
    await store.change(services, broken, lambda game: holds.set_aside(game, "bug"))
    await seasons.enter(services, who(7), season.id)
    services.clock.jump(days=4, seconds=-1)
    assert (await tend(services)).season.round == 1
    services.clock.jump(seconds=1)
    overview = await tend(services)
    points = {s.entrant.user_id: s.rounds[0] for s in overview.standings}
    assert [points[person.user_id] for person in broken.people] == [13, 13, 13]
    assert (points[who(quitter).user_id], points[who(7).user_id]) == (0, None)
    assert sum(filter(None, points.values())) == 3 * 13 + 25 + 17 + 9
    seated = {p.user_id - 2**59 for game in await games_of(services, overview) for p in game.people}
    assert overview.season.round == 2 and seated == set(range(8)) - {quitter}


@pytest.mark.parametrize("step", ["_note_begun", "arrange", "_crown"])
async def test_a_crash_opens_no_table_twice_and_scores_none_twice(services, monkeypatch, step):
    await signed_up(services, 6)
    crashes = 0
    for _ in range(3):
        with monkeypatch.context() as crash:
            crash.setattr(rounds if step == "_crown" else sittings, step, None)
            try:
                await tend(services)
            except TypeError:
                crashes += 1
        services.clock.jump(seconds=120)
        await asyncio.gather(tend(services), tend(services))
        overview = await tend(services)
        for game in await games_of(services, overview):
            if game.status == "running":
                await everyone_moves_once(services, game)
        services.clock.jump(days=4)
    assert crashes and overview.season.status == "over"
    assert await told(services) == ["signup", "round", "standings", "round", "champion"]
    assert sum(sum(standing.rounds) for standing in overview.standings) == 2 * 6 * 13
    assert await lists.count_open(services.db, GUILD) == 0
    with pytest.raises(Refusal, match="no_such_game"):
        await store.load(services, 5)


async def test_a_season_goes_on_without_its_erased_founder_and_goes_with_its_server(services):
    await signed_up(services, 4, "saga")
    await tend(services)
    assert {"seasons", "entrants", "sitters"} <= set(
        await privacy.held_about(services, who(0).user_id)
    )
    await privacy.erase(services, who(0).user_id)
    services.clock.jump(days=14)
    overview = await tend(services)
    assert overview.season.status == "resting" and len(overview.standings) == 3
    assert await privacy.held_about(services, who(0).user_id) == {}
    await privacy.note_presence(services, GUILD, False)
    services.clock.jump(days=31)
    await privacy.tidy(services)
    assert set(await privacy.held_about(services, who(1).user_id)) == {"preferences"}


async def test_a_table_whose_thread_was_taken_by_another_game_gets_a_new_one(services):
    await signed_up(services, 3)
    await rounds.tend(services, GUILD)
    await sittings.note_thread(services, await sittings.claim(services, GUILD), 7)
    other = await sheets(services, channel=7)
    for _ in range(2):
        services.clock.jump(seconds=120)
        overview = await tend(services)
    (game,) = await games_of(services, overview)
    assert game.id != other.id and game.channel_id != 7 and len(game.people) == 3


async def test_a_knack_is_bought_once_and_only_from_a_hoard_that_covers_it(services):
    season = await signed_up(services, 3, "saga")
    with pytest.raises(Refusal, match="too_poor"):
        await saga.buy(services, who(0), season.id, "big_club")
    async with books.writing(services.db, GUILD) as book:
        await book.put([Entrant(season.id, who(0).user_id, GUILD, "", hoard=40)])
    tries = (saga.buy(services, who(0), season.id, "big_club") for _ in range(2))
    answers = await asyncio.gather(*tries, return_exceptions=True)
    assert [a.reason for a in answers if isinstance(a, Refusal)] == ["club.saga.has_it"]
    assert (await saga.buy(services, who(0), season.id, "iron_gut")).hoard == 16
    with pytest.raises(Refusal, match="has_most"):
        await saga.buy(services, who(0), season.id, "long_legs")


async def test_a_sagas_next_raid_has_the_last_ones_scars_and_memory(services, monkeypatch):
    await signed_up(services, 3, "saga")
    (first,) = await games_of(services, await tend(services))
    monkeypatch.setattr(
        "rules.raid.saga.scars", lambda events: {1: ("grudge", 2), 0: ("wound", None)}
    )
    monkeypatch.setattr("rules.raid.saga.memory_of", lambda first, last: "rich")
    for days in (14, 1):
        services.clock.jump(days=days)
        overview = await tend(services)
    (second,) = await games_of(services, overview)
    wounded, sore, foe = (second.seat_of(person.user_id) for person in first.people)
    kits = [troll.kit for troll in second.state.trolls]
    assert (kits[wounded].scar, kits[sore].foe, kits[foe].scar) == ("wound", foe, None)
    usual = library.built_in("troy-gates").scenario.gnome.at
    assert len(second.state.field.scenario.gnome.at) == len(usual) + 2


@pytest.mark.parametrize(("players", "weight"), [(3, 3), (4, 2), (6, 2)])
async def test_a_sagas_last_raid_counts_for_more_between_three(services, players, weight):
    await signed_up(services, players, "saga", 3)
    for _ in range(3):
        for game in await games_of(services, await tend(services)):
            await store.change(services, game, lambda game: holds.set_aside(game, "bug"))
        services.clock.jump(days=14)
        overview = await tend(services)
        services.clock.jump(days=1)
    assert [s.rounds for s in overview.standings] == [[13, 13, 13 * weight]] * players


def test_a_raid_with_a_negative_score_takes_nothing_from_a_hoard():
    entrants = [Entrant(1, user_id, GUILD, "", hoard=10) for user_id in (0, 1)]
    sitters = [Sitter(1, user_id, GUILD, "", user_id) for user_id in (0, 1)]
    sitters[0].score, sitters[1].score = -3, 4
    saga.carry_over(
        saga.Aftermath({}, "none"), Sitting(GUILD, 1, "raid", "", 0, 0), sitters, entrants
    )
    assert [entrant.hoard for entrant in entrants] == [10, 14]
