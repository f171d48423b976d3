"""Floods, crashes and outages, against the real process."""

import asyncio
import os
import signal
import sqlite3
from contextlib import closing

import pytest

from play.time.turn_lengths import HOUR
from tests.wire.conftest import World
from tests.wire.process import until

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def deadline_moves(table, before):
    async def moved():
        game = await table.game()
        return game.deadline != before.deadline and game

    game = await until(moved)
    assert game.table.revision == before.table.revision, "stand-ins have moved"
    assert [seat.missed for seat in game.table.seats] == [0, 0]
    return game.deadline - before.deadline


async def test_time_in_which_a_server_is_unavailable_is_given_back(world):
    lost, other = [await (await world.table()).begin("splitter") for _ in "ab"]
    before = await lost.game()
    await world.pass_time(hours=4)
    await world.discord.gateway.lose_guild(lost.guild_id)
    await other.use(other.ann, "splitter rules")  # by which time the bot has heard
    await world.pass_time(hours=30)

    async def others_deadline_has_passed():
        return (await other.game()).table.seats[0].missed

    await until(others_deadline_has_passed)
    await world.discord.gateway.send_guild(lost.guild_id, unavailable=False)
    await other.use(other.ann, "splitter rules")
    await world.pass_time(seconds=120)
    assert await deadline_moves(lost, before) == pytest.approx(30 * HOUR, abs=60)


async def test_being_cut_off_shows_in_health_and_its_time_is_given_back(world):
    table = await (await world.table()).begin("splitter")
    before = await table.game()
    await world.discord.gateway.cut()
    await until(lambda: world.discord.gateway.sockets)
    world.clock.jump(hours=25)
    assert not (await world.health_is(503))["discord"]
    await world.discord.gateway.mend()
    await world.health_is(200)
    assert await deadline_moves(table, before) == pytest.approx(25 * HOUR, abs=60)


async def test_a_locked_file_refuses_everyone_in_its_queue_at_once_and_shows_in_health(world):
    tables = [await world.table() for _ in range(12)]
    with closing(sqlite3.connect(world.url, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        refused = await asyncio.gather(*(table.use(table.ann, "raid new") for table in tables))
        assert not (await world.health_is(503))["database"]
    assert all("locked" in one.text for one in refused)
    times = [one.whole for one in refused]
    assert max(times) - min(times) < 7  # one after another, they would be 22 seconds apart
    await world.health_is(200)


async def test_dead_workers_cost_a_game_nothing(world):
    table = await (await world.table()).begin("raid", scenario="town")
    for pid in world.bot.children()[1:]:  # the first is Python's own tracker
        os.kill(pid, signal.SIGKILL)
    await table.finish_round()
    assert (await until(lambda: table.saying("Round 2")))[0]["files"]


async def test_a_backlog_of_posts_stays_under_the_global_limit(world):
    tables, begun = [await world.table() for _ in range(110)], len(world.discord.requests)
    world.discord.refuse("POST /channels", 503)
    await asyncio.gather(*(table.use(table.ann, "splitter new") for table in tables))
    await until(lambda: world.bot.log.count("tried again: 503") >= len(tables))
    world.discord.faults.clear()
    world.clock.jump(seconds=60)
    await until(lambda: all(table.posts for table in tables))
    assert 429 not in {status for _, _, status in world.discord.requests[begun:]}


async def test_a_flood_is_refused_holds_up_no_game_and_does_not_outlast_sigterm(tmp_path):
    async with World(tmp_path) as world:
        await world.start()
        greedy, table = await world.table(), await world.table()
        for command in ("raid new", "game computer", "raid start"):
            await table.use(table.ann, command)
        await until(lambda: table.saying("Round 1"))
        flood = [
            await world.discord.command(greedy.channel_id, 1, "scenario balance", name="town")
            for _ in range(12)
        ]
        await until(lambda: sum("still working on 2" in one.text for one in flood) == 10)
        await table.use(table.ann, "raid order", order="wait")
        await until(lambda: table.saying("Round 2"))
        assert (await table.use(table.bob, "odds", dice="2d6")).answers[-1]["files"]
        await until(lambda: any("Working on it" in one.text for one in flood))
        assert not all(one.whole for one in flood)
        assert await world.bot.stop() == 0
        assert any("restarting" in one.text for one in flood) and " ERROR " not in world.bot.log


async def test_a_crash_repeats_no_post_and_costs_no_time(tmp_path):
    async with World(tmp_path) as world:
        await world.start()
        flying = await (await world.table()).begin("raid")
        waiting = await (await world.table()).begin("splitter")
        before = await waiting.game()
        world.discord.refuse(flying.sending, None, times=1)
        await flying.finish_round()
        await until(lambda: flying.saying("Round 2"))
        await world.bot.kill()
        world.discord.nonces.clear()

        # Discord is unwell as it starts again, well within the post's lease.
        world.discord.commands, world.discord.gateway.refusing = [], True
        world.discord.refuse("PUT /applications", 400, 50240)
        await world.start(wait=False)
        await flying.settled()
        (post,) = flying.saying("Round 2")
        assert (await flying.game()).board_id == int(post["id"])
        await until(lambda: world.discord.gateway.refused)
        world.clock.jump(hours=26)
        world.discord.gateway.refusing = False
        await world.bot.connected()
        assert await deadline_moves(waiting, before) == pytest.approx(26 * HOUR, abs=120)
        assert "Refusal 50240" in world.bot.log and "AttributeError" not in world.bot.log


async def test_two_processes_share_postgres_and_leave_each_others_clocks(tmp_path, postgres_url):
    async with World(tmp_path, postgres_url) as world:
        second = await world.start(shard_count=2, shard_ids=[1])
        await world.start(shard_count=2, shard_ids=[0], follow_chat=False)
        assert world.discord.gateway.intents == 1  # servers, and no messages
        quiet = await world.table()
        assert "cannot follow" in (await quiet.use(quiet.ann, "dice panel", follow=True)).text
        ours, theirs = [await (await world.table(shard=n)).begin("raid") for n in (0, 1)]
        await asyncio.gather(ours.finish_round(), theirs.finish_round())
        await asyncio.gather(ours.settled(), theirs.settled())
        before = await theirs.game()
        await second.kill()
        await world.pass_time(hours=25)
        await until(lambda: ours.saying("Round 3"))
        assert (await theirs.game()).version == before.version
        await second.start()
        assert await deadline_moves(theirs, before) == pytest.approx(25 * HOUR, abs=120)
        assert [len(table.saying("Round 2")) for table in (ours, theirs)] == [1, 1]
