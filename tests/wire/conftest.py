"""One running bot for each file of tests, in which each test has servers of its own."""

import itertools
import socket
import sys
from contextlib import suppress

import aiohttp
import pytest
import pytest_asyncio

from db import queue
from play.core import which_game
from play.core.game import Who
from play.runtime.config import Config
from play.runtime.services import Services
from tests.wire.process import Clock, Process, until
from tests.wire.stand_in import TEXT, StandIn, words

_numbers = itertools.count(1)


class Table:
    """A channel on a server of its own, and two members."""

    def __init__(self, world, guild_id, channel_id):
        self.world, self.discord = world, world.discord
        self.guild_id, self.channel_id = guild_id, channel_id
        self.ann, self.bob = next(_numbers), next(_numbers)
        self.sending = f"POST /channels/{channel_id}/messages"
        self.anything = rf"\w+ /channels/{channel_id}/"

    @property
    def posts(self):
        return self.discord.messages[self.channel_id]

    def saying(self, text):
        return [post for post in self.posts if text in words(post)]

    async def use(self, user_id, name, /, **options):
        exchange = await self.discord.command(self.channel_id, user_id, name, **options)
        await until(lambda: exchange.whole)
        return exchange

    async def game(self):
        return await which_game.shared(self.world.services, Who(0, self.guild_id), self.channel_id)

    async def begin(self, kind, **options):
        """Until the first turn is posted, which in a raid is round 1."""
        village = {"scenario": "village"} if kind == "raid" else {}
        await self.use(self.ann, f"{kind} new", **village | options)
        await self.use(self.bob, f"{kind} join")
        await self.use(self.ann, f"{kind} start")
        for user_id in (self.ann, self.bob) if kind == "raid" else ():
            await self.use(user_id, "raid place")
        await self.settled()
        return self

    async def settled(self):

        async def sent():
            return not await queue.queued(self.world.services.db, game.id)

        game = await self.game()
        await until(sent)

    async def finish_round(self, order="wait"):
        for user_id in (self.ann, self.bob):
            await self.use(user_id, "raid order", order=order)


class World:
    """The stand-in, a clock, a database that tests may read, and the processes on it."""

    def __init__(self, folder, url=None):
        self.folder, self.url = folder, url or str(folder / "wire.db")
        self.discord, self.clock, self.processes = StandIn(), Clock(folder), []
        self.services = Services(Config(database_url=self.url, workers=0), self.clock)

    async def __aenter__(self):
        if sys.platform != "linux":
            pytest.skip("the tests over the wire need Linux")
        await self.discord.__aenter__()
        await self.services.open()
        return self

    async def __aexit__(self, *_):
        for process in self.processes:
            await process.kill()
        await self.services.close()
        await self.discord.__aexit__()

    async def start(self, wait=True, **config):
        with socket.socket() as free:
            free.bind(("127.0.0.1", 0))
            config = {"database_url": self.url, "metrics_port": free.getsockname()[1], **config}
        self.bot = Process(self.discord, self.folder / str(next(_numbers)), self.clock, **config)
        self.processes.append(self.bot)
        await self.bot.start(wait)
        if wait:
            await self.health_is(200)
        return self.bot

    async def health_is(self, status):
        async def matches():
            async with session.get(f"http://127.0.0.1:{port}/health") as response:
                return response.status == status and await response.json()

        port = self.bot.config["metrics_port"]
        async with aiohttp.ClientSession() as session:
            return await until(matches)

    async def table(self, kind=TEXT, shard=0, with_bot=True):
        guild_id = (2 * next(_numbers) + shard) << 22
        table = Table(self, guild_id, self.discord.channel(guild_id, kind))
        if with_bot:
            await self.discord.gateway.send_guild(guild_id, unavailable=False)
        return table

    async def pass_hours_until(self, condition):
        """A try that is in flight during a jump is put off from the new time, so one may not do."""
        for _ in range(15):
            await self.pass_time(hours=1)
            with suppress(AssertionError):
                return await until(condition, 4)
        raise AssertionError("it never came")

    async def pass_time(self, **span):
        """Jump the clock, and wait until the bot has swept at the new time."""

        async def beat():
            return await self.services.recall(f"outages:{shard}")

        async def changed():
            return await beat() != before

        shard = self.bot.config.get("shard_ids", [0])[0]
        for jump in (span, {"seconds": 1}):
            before = await beat()
            self.clock.jump(**jump)
            await until(changed)


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_world(tmp_path_factory):
    async with World(tmp_path_factory.mktemp("wire")) as world:
        await world.start()
        yield world


@pytest_asyncio.fixture(loop_scope="module")
async def world(shared_world):
    """Fails the test if the bot logged an error."""
    before = len(shared_world.bot.log)
    yield shared_world
    shared_world.discord.faults.clear()
    assert " ERROR " not in shared_world.bot.log[before:]
