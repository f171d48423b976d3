"""Every kind of post against every kind of fault, in the real process. Each has its own server."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from db import queue
from tests.wire.conftest import World
from tests.wire.posts import KINDS
from tests.wire.process import until
from tests.wire.stand_in import words

pytestmark = pytest.mark.asyncio(loop_scope="module")
DIRECT = {name: kind for name, kind in KINDS.items() if kind.direct}


async def caused(world, kinds=KINDS, refusal=None):
    """With a `refusal`, it returns once each has met that."""
    tables, faults = {name: await world.table() for name in kinds}, []
    for name, kind in kinds.items():
        if refusal:
            route = f"POST /channels/{kind.channel(tables[name])}/messages"
            faults.append(world.discord.refuse(route, *refusal, times=1, saying=kind.says))
        await kind.cause(world.services, tables[name])
    await until(lambda: all(fault.hits for fault in faults))
    return tables


async def sent(world, tables):
    """How often each is there, once nothing is left to send."""

    async def all_gone():
        world.clock.jump(seconds=1)
        if all(
            KINDS[name].seen(table) or KINDS[name].seen(table, table.channel_id)
            for name, table in tables.items()
        ):
            return not (await queue.backlog(world.services.db, 0))[0]
        return False

    await until(all_gone)
    return {name: len(KINDS[name].seen(table)) for name, table in tables.items()}


@pytest.mark.parametrize("refusal", [(503, None), (401, 1)], ids=str)
async def test_a_passing_fault_only_delays_it(world, refusal):
    assert await sent(world, await caused(world, refusal=refusal)) == dict.fromkeys(KINDS, 1)


async def test_a_fault_in_opening_a_direct_message_only_delays_it(world):
    fault = world.discord.refuse("POST /users/@me/channels", 503, times=len(DIRECT))
    assert await sent(world, await caused(world, DIRECT)) == dict.fromkeys(DIRECT, 1)
    assert fault.hits == len(DIRECT)


@pytest.mark.parametrize("code", [50007, 40003, 20026, None])
async def test_a_refused_direct_message_becomes_a_ping(world, code):
    world.discord.refuse("POST /users/@me/channels", 403, code)
    tables = await caused(world, DIRECT)
    assert await sent(world, tables) == dict.fromkeys(DIRECT, 0)
    for name, table in tables.items():
        pings = [
            {int(u["id"]) for u in p["mentions"]} for p in KINDS[name].seen(table, table.channel_id)
        ]
        assert sum(table.ann in pinged for pinged in pings) == 1, name


async def test_unanswered_requests_delay_no_other_and_a_crash_repeats_none(world):
    hung = await caused(world, refusal=(None,))
    others = await caused(world)
    await until(lambda: all(KINDS[name].seen(table) for name, table in others.items()))
    assert "TimeoutError" not in world.bot.log  # so the first are still being waited for
    await world.bot.kill()
    world.discord.nonces.clear()
    for table in hung.values():
        table.posts.extend(world.discord.chatter(table.channel_id) for _ in range(150))
    await world.start()
    for tables in (hung, others):
        assert await sent(world, tables) == dict.fromkeys(KINDS, 1)


async def test_after_a_restore_new_posts_are_not_taken_for_old_ones(world):
    """The same ids are used again, and the first try fails, so that the channel is searched."""
    kind, table = KINDS["season"], await world.table()
    for count in (1, 2):
        world.discord.refuse(table.sending, 503, times=1)
        with closing(sqlite3.connect(world.url, isolation_level=None, timeout=9)) as db:
            db.execute("DELETE FROM seasons WHERE guild_id = ?", [table.guild_id])
            db.execute("UPDATE sqlite_sequence SET seq = 10000 WHERE name IN ('posts', 'seasons')")
        await kind.cause(world.services, table)
        await until(lambda: (world.clock.jump(seconds=1), len(kind.seen(table)) == count)[1])  # noqa: B023
        await sent(world, {"season": table})


async def test_what_release_1_1_0_left_queued_goes_out(tmp_path):
    shutil.copy(
        Path(__file__).parents[1] / "fixtures/format-2/trollbridge.sqlite", tmp_path / "wire.db"
    )
    async with World(tmp_path) as world:
        world.clock.jump(hours=48)
        await world.start()
        assert await sent(world, {}) == {}
        said = {
            channel: "\n".join(map(words, posts))
            for channel, posts in world.discord.messages.items()
        }
        assert (
            "Each round I seat you" in said[1] and "round 1 of" in said[1] and "Round 1" in said[3]
        )
        assert (1, "club6846976-1") in world.discord.nonces and " ERROR " not in world.bot.log
