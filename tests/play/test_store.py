"""Storage and concurrency, on both databases."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import text

from db import queue
from play.core import store, which_game
from play.posts import outbox
from play.raid import raids
from play.runtime.config import Config
from play.runtime.services import Services
from play.seating import host_powers, lobby
from rules.raid.turn import gnomes
from rules.refusal import Refusal
from tests.play.games import GUILD, STROLL, drain, raid, sheets, sweep, who, write


@pytest.fixture
async def other(services, clock):
    """A second process on the same database."""
    other = Services(services.config, clock)
    await other.open()
    yield other
    await other.close()


async def turns_resolved(services, game):
    logged = await store.read_log(services, game)
    events = [event for item in logged for event in item.entry.events]
    return [e["round"] for e in events if e["type"] == "TurnBegan" and e["side"] == "trolls"]


async def test_a_game_is_loaded_as_it_was_saved(services, other):
    game = await raids.give(services, await raid(services), who(1), STROLL)
    loaded = await store.load(other, game.id)
    assert (loaded.state, loaded.table, loaded.people) == (game.state, game.table, game.people)
    assert loaded.awaited == [0] and loaded.state.trolls[1].order == STROLL


async def test_a_turn_resolves_once_when_the_last_order_a_second_click_and_the_deadline_meet(
    services, other, clock
):
    game = await raids.give(services, await raid(services), who(0), STROLL)
    clock.jump(hours=24)
    copies = [await store.load(process, game.id) for process in (services, services, other)]
    results = await asyncio.gather(
        *(
            raids.give(p, copy, who(1), STROLL)
            for p, copy in zip((services, services, other), copies, strict=True)
        ),
        outbox.wake(services, game.id),
        outbox.wake(other, game.id),
        return_exceptions=True,
    )
    refused = [result.reason for result in results if isinstance(result, Exception)]
    assert refused in (["table.stale"] * 2, ["table.stale"] * 3)
    assert await turns_resolved(services, game) == [1]


async def test_25_players_placing_at_once_in_two_processes_all_get_in(services, other):
    game = await sheets(services, 25)
    processes = [(services, other)[number % 2] for number in range(25)]
    copies = [await store.load(process, game.id) for process in processes]
    await asyncio.gather(*(write(processes[n], copies[n], n) for n in range(25)))
    state = (await store.load(services, game.id)).state
    assert [len(moves) for moves in state.moves] == [1] * 25 and len(state.rolls) == 2


async def test_two_lobbies_at_once_in_one_channel_make_one(services, other):
    async def open_in(process, number):
        return await lobby.open_shared(
            process, await raids.new_raid(process, who(number), 1), who(number)
        )

    results = await asyncio.gather(open_in(services, 0), open_in(other, 1), return_exceptions=True)
    assert [r.reason for r in results if isinstance(r, Refusal)] == ["table.channel_taken"]


async def test_each_deadline_is_claimed_once_and_a_dead_claim_is_taken_over(services, other, clock):
    ids = [(await raid(services, 1, channel)).id for channel in range(1, 7)]
    clock.jump(hours=24)
    claims = await asyncio.gather(*(outbox.claim_due(p, 2) for p in (services, other) * 3))
    claims.append(await outbox.claim_due(other, 10))
    assert sorted(game_id for claim in claims for game_id in claim) == ids
    assert await outbox.claim_due(other, 10) == []
    clock.jump(seconds=outbox.LEASE)
    assert sorted(await outbox.claim_due(other, 10)) == ids


async def test_posts_are_claimed_once_and_in_order(services, other, clock):
    game = await raid(services, 1)
    claims = await asyncio.gather(*(outbox.claim(p, game.id) for p in (services, other) * 2))
    (first,) = filter(None, claims)
    assert first.id == (await queue.queued(services.db, game.id))[0][0]
    clock.jump(seconds=outbox.LEASE)
    assert [post.entry for post in await drain(other, game) if post.kind == "news"] == [0, 1]


async def test_a_refused_action_saves_nothing_and_throws_no_die(services):
    game = await raid(services)
    before = (game.version, game.table.dice)
    with pytest.raises(Refusal, match="no_order"):
        await raids.cancel(services, game, who(0))
    game = await store.load(services, game.id)
    assert (game.version, game.table.dice) == before


async def test_another_servers_game_does_not_exist(services):
    game, outsider = await raid(services), who(0)._replace(guild_id=GUILD + 1)
    with pytest.raises(Refusal, match="no_such_game"):
        await which_game.by_id(services, outsider, game.id)
    with pytest.raises(Refusal, match="no_game"):
        await which_game.here(services, outsider, game.channel_id, "raid", finished=True)


async def test_a_bug_sets_one_game_aside_and_the_others_go_on(services, clock, monkeypatch, caplog):
    broken, sound = await raid(services, 1), await sheets(services, 1, channel=2)
    clock.jump(hours=24)
    with monkeypatch.context() as patch:
        patch.setattr(gnomes, "move_gnomes", lambda table: 1 / 0)
        broken = await sweep(services, broken)
    assert (broken.table.hold, broken.state.round) == ("broken", 1)
    assert broken.table.error_id in caplog.text and broken.seed.hex() not in caplog.text
    assert len((await store.load(services, sound.id)).state.rolls) == 2
    broken = await host_powers.resume(services, broken, who(0))
    assert (await raids.give(services, broken, who(0), STROLL)).state.round == 2


async def test_a_game_whose_state_cannot_be_read_can_still_be_ended(services):
    game = await raid(services)
    async with services.db.write() as connection:
        await connection.execute(text("UPDATE games SET state = :junk"), {"junk": b"{}"})
    with pytest.raises(Refusal, match="broken"):
        await raids.give(services, await store.load(services, game.id), who(0), STROLL)
    await lobby.end(services, await store.load(services, game.id), who(0))
    assert await which_game.shared(services, who(0), game.channel_id) is None


@pytest.fixture
async def on_sqlite(sqlite_url, clock, monkeypatch):
    monkeypatch.setattr("db.engine.connections.BUSY_SECONDS", 0.05)
    services = Services(Config(database_url=sqlite_url, workers=0), clock)
    await services.open()
    yield services
    await services.close()


async def test_a_locked_database_is_a_refusal_and_the_order_can_be_given_again(on_sqlite):
    game = await raid(on_sqlite)
    with closing(sqlite3.connect(on_sqlite.db.path, isolation_level=None)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        with pytest.raises(Refusal, match=r"storage\.locked"):
            await raids.give(on_sqlite, game, who(0), STROLL)
    game = await store.load(on_sqlite, game.id)
    assert game.awaited == [0, 1]
    assert (await raids.give(on_sqlite, game, who(0), STROLL)).awaited == [1]


async def test_a_full_disk_is_a_refusal_and_loses_nothing(on_sqlite):
    game = await raid(on_sqlite)
    await on_sqlite.db.write_one(text("PRAGMA max_page_count = 1"), {})
    saved = game.table.entries
    with pytest.raises(Refusal, match=r"storage\.full"):
        while True:
            game = await raids.give(on_sqlite, game, who(0), STROLL)
            saved = game.table.entries
    game = await store.load(on_sqlite, game.id)
    assert game.table.entries == saved == len(await store.read_log(on_sqlite, game))


@pytest.mark.parametrize("trips", [1, 2, 3, 4])
async def test_a_save_that_is_cancelled_is_whole_or_undone_and_holds_up_no_other(on_sqlite, trips):
    game = await raid(on_sqlite)
    saving = asyncio.create_task(raids.give(on_sqlite, game, who(0), STROLL))
    for _ in range(trips):
        await on_sqlite.db.look_up(text("SELECT 1"), {})
    saving.cancel()
    await asyncio.wait([saving])
    game = await raids.give(on_sqlite, await store.load(on_sqlite, game.id), who(1), STROLL)
    assert game.table.entries == len(await store.read_log(on_sqlite, game))


async def test_both_ways_of_writing_take_turns(on_sqlite):
    """Neither waits on SQLite's own lock, which gives up here after a twentieth of a second."""
    game = await raid(on_sqlite)
    async with on_sqlite.db.write():
        saving = asyncio.create_task(raids.give(on_sqlite, game, who(0), STROLL))
        assert not (await asyncio.wait([saving], timeout=0.2))[0]
    assert (await saving).awaited == [1]
