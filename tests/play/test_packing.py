"""Packed games read as they did, and take less room."""

import asyncio
import gzip
import multiprocessing
import os
import signal
import sqlite3
import sys
from contextlib import closing

import pytest
from sqlalchemy import Engine, event

from db import games, packs
from db.tables import log
from play.core import packing, proof, store
from play.people import privacy
from play.raid import raids, rulings
from play.seating import lobby
from rules.raid.actions import Narrate
from tests.db.test_upkeep import opened
from tests.play.games import STROLL, raid, who
from tests.released.test_whole_games import RELEASE


async def ended(services, channel=1):
    game = await raid(services, channel=channel)
    game = await rulings.rule(services, game, who(0), Narrate(), "A cold wind rises")
    for number in (0, 1):
        game = await raids.give(services, game, who(number), STROLL)
    return await lobby.end(services, game, who(0))


async def as_read(services, game_id):
    game = await store.load(services, game_id)
    parts = [(0, None, False), (2, 4, False), (3, None, True), (1, 1, True)]
    logged = [await store.read_log(services, game, *part) for part in parts]
    numbers = await games.snapshot_numbers(services.db, game_id)
    return game, logged, numbers, await proof.export(services, game)


async def test_a_day_after_its_end_a_game_is_packed_and_reads_the_same(services, clock):
    game, running = await ended(services), await raid(services, channel=2)
    before = await as_read(services, game.id)
    clock.jump(hours=23)
    assert not await packing.is_due(services)
    clock.jump(hours=1)
    await packing.pack_some(services)
    assert {row.game_id for row in await services.db.rows(log.select())} == {running.id}
    assert await as_read(services, game.id) == before and b"cold wind" in before[-1]
    assert not await packing.is_due(services)


async def test_erasure_reaches_a_packed_game_which_still_verifies(services, clock):
    game = await ended(services)
    clock.jump(days=1)
    await packing.pack_some(services)
    await privacy.erase(services, who(0).user_id)
    await packing.pack_some(services)
    export = (await as_read(services, game.id))[-1]
    assert b"cold wind" not in export and b"player 0" not in export
    assert proof.verify(export).fault is None


async def test_packing_that_is_cut_short_changes_nothing(services, clock, monkeypatch):
    game = await ended(services)
    before = await as_read(services, game.id)
    clock.jump(days=1)
    with monkeypatch.context() as broken, pytest.raises(TypeError):
        broken.setattr(packs, "insert", None)  # the last statement of the transaction
        await packing.pack_some(services)
    assert await as_read(services, game.id) == before and await packing.is_due(services)


def released(folder):
    """A database of 1.1.0, and when each of its finished games ended."""
    file = folder / "old.db"
    file.write_bytes(gzip.decompress((RELEASE / "trollbridge.sqlite.gz").read_bytes()))
    with closing(sqlite3.connect(file)) as old:
        over = dict(old.execute("SELECT id, finished_at FROM games WHERE status = 'over'"))
    return file, over


async def test_a_released_database_is_packed_and_its_file_shrinks(tmp_path):
    file, over = released(tmp_path)
    services = await opened(str(file), lambda: max(over.values()) + 3 * 86400)
    size, before = file.stat().st_size, [await as_read(services, game_id) for game_id in over]
    while await packing.pack_some(services):
        pass
    assert [await as_read(services, game_id) for game_id in over] == before
    await services.close()
    assert file.stat().st_size < size - 200_000


def pack_until_killed(url, now, last_statement):
    def kill(_connection, _cursor, statement, *_):
        if statement.startswith(last_statement):
            os.kill(os.getpid(), signal.SIGKILL)

    async def pack():
        services = await opened(url, lambda: now)
        async with services.db.write() as connection:  # so that the work reaches the disk early
            await connection.exec_driver_sql("PRAGMA cache_size = 1")
        event.listen(Engine, "after_cursor_execute", kill)
        await packing.pack_some(services)

    asyncio.run(pack())


@pytest.mark.skipif(sys.platform != "linux", reason="it forks")
async def test_a_process_that_is_killed_while_it_packs_loses_no_line_of_any_log(tmp_path):
    file, over = released(tmp_path)
    now = max(over.values()) + 3 * 86400

    async def logs(after_packing=False):
        services = await opened(str(file), lambda: now)
        assert await packing.is_due(services)
        while after_packing and await packing.pack_some(services):
            pass
        found = [await packs.lines(services.db, game_id) for game_id in over]
        await services.close()
        return found

    before = await logs()
    for last_statement in ("UPDATE games", "DELETE FROM log", "INSERT INTO packs"):
        job = (str(file), now, last_statement)
        victim = multiprocessing.get_context("fork").Process(target=pack_until_killed, args=job)
        victim.start()
        victim.join()
        assert victim.exitcode == -signal.SIGKILL
        assert await logs() == before
    assert await logs(after_packing=True) == before
