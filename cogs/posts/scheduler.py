"""The one clock: it drains the outbox after an action, and sweeps up whatever else is due.

Each game, each other line of the outbox and each chore has a task of its own.
"""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Iterable, Iterator
from contextlib import AsyncExitStack, contextmanager
from functools import partial

import discord
from aiolimiter import AsyncLimiter
from discord.ext import commands, tasks

from cogs.posts.chores import CHORES
from cogs.posts.game_posts import Sending
from cogs.posts.notices import NoticeSending
from cogs.ui.bot import BaseBot
from cogs.ui.failures import PASSING
from cogs.ui.replies import log
from play.people.languages import audience_of
from play.posts import outbox
from play.posts.outbox import Parcel
from play.runtime import outages, purpose
from play.runtime.language import Audience, writing_for
from rules.refusal import Refusal

SWEEP_SECONDS = 15
GAMES_AT_ONCE = 16  # in each lane
BULK_AT_ONCE = 4  # of each kind
BULK_A_SECOND = 8  # of the 42 requests that the bot may make
BATCH = 20
OUTAGE = outages.ROUTINE


Work = Callable[[bool], Awaitable[None]]


@contextmanager
def _put_off(what: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        log.warning("Put off: %s: %s", what, refusal.reason)
    except (discord.HTTPException, *PASSING) as error:
        log.warning("Put off: %s: %r", what, error)
    except Exception:
        log.exception("Put off: %s", what)


class Lane:
    """A share of the sender. The workers see to their own turns, whatever their number."""

    def __init__(self, workers: int = 1) -> None:
        self.sending = asyncio.Semaphore(GAMES_AT_ONCE)
        self.tending = asyncio.Semaphore(GAMES_AT_ONCE * max(1, workers))


class Delivery(commands.Cog):
    def __init__(self, bot: BaseBot) -> None:
        self.bot = bot
        self.services = bot.services
        self.outages = bot.services.outages
        self._running: dict[Hashable, asyncio.Task[None]] = {}
        self._again: dict[Hashable, bool] = {}  # what has more to do, and whether to wake a game
        self._places: dict[str, asyncio.Semaphore] = {}  # for each chore, and each topic of lines
        self._bulk = AsyncLimiter(BULK_A_SECOND, 1 / self.services.config.share_of_shards)
        # Two lanes, so that a turn that players have just finished never queues behind a sweep.
        self._live, self._swept = (Lane(self.services.config.workers) for _ in range(2))
        self._sweeping = asyncio.Lock()

    async def cog_load(self) -> None:
        await self.outages.start(self.services.now())
        try:
            await outbox.take_over(self.services)
        except Refusal as refusal:
            log.warning("The last run's posts must wait for their leases: %s", refusal.reason)
        self.services.on_work, self.services.db.on_posts = self.nudge, self._send_lines
        self.bot.hurry = self._hurry
        self.sweeper.start()

    async def cog_unload(self) -> None:
        self.sweeper.cancel()
        for task in self._running.values():
            task.cancel()
        # So that they have handed back their connections before the database is closed.
        if ending := [*filter(None, [self.sweeper.get_task()]), *self._running.values()]:
            await asyncio.wait(ending, timeout=0.5)

    @commands.Cog.listener()
    async def on_disconnect(self) -> None:
        if not self.services.config.shard_count:  # every shard sends this event
            await self.on_shard_disconnect(0)

    @commands.Cog.listener("on_connect")
    @commands.Cog.listener("on_resumed")
    async def on_return(self) -> None:
        if not self.services.config.shard_count:
            await self.on_shard_return(0)

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self.outages.shard_lost(shard, self.services.now())

    @commands.Cog.listener("on_shard_connect")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_return(self, shard: int) -> None:
        now = self.services.now()
        # A new session lists every server as unavailable, until Discord has sent it.
        self.outages.servers_lost({guild.id for guild in self.bot.guilds if guild.unavailable}, now)
        self.outages.shard_back(shard, now)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        await self.sweeper()

    @commands.Cog.listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self.outages.server_lost(guild.id, self.services.now())

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_remove")
    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        self.outages.server_back(guild.id, self.services.now())

    def nudge(self, game_id: int, wake: bool = False) -> None:
        """Send a game's posts and, with `wake`, then do what is due in it."""
        self._start(game_id, wake, self._live)

    def _start(self, game_id: int, wake: bool, lane: Lane) -> None:
        async def work(wake: bool) -> None:
            await self._drain(outbox.line_of(game_id), lane.sending, lane is self._swept)
            if wake:
                async with lane.tending:
                    if not self.bot.stopping:
                        await outbox.wake(self.services, game_id)

        self._spawn(outbox.line_of(game_id), work, 0, lane is self._swept, wake)

    def _send_lines(self, lines: Iterable[str]) -> None:
        for line in lines:
            topic, bulk = line.partition(":")[0], line.startswith("bulk")
            places = self._places_for(topic, BULK_AT_ONCE if bulk else GAMES_AT_ONCE)
            self._spawn(line, partial(self._drain, line, places, bulk), 0, bulk)

    def _hurry(self, name: str, key: Hashable) -> None:
        chore = CHORES[name]

        async def work(_: bool) -> None:
            async with self._places_for(name, chore.at_once):
                if not self.bot.stopping:
                    await chore.run(self.bot, key)

        self._spawn((name, key), work, chore.server(key), chore.bulk)

    def _places_for(self, name: str, count: int) -> asyncio.Semaphore:
        return self._places.setdefault(name, asyncio.Semaphore(count))

    def _spawn(
        self, key: Hashable, work: Work, guild_id: int, backlog: bool, wake: bool = False
    ) -> None:
        self._again[key] = wake or self._again.get(key, False)
        if key not in self._running:
            with purpose.for_game(guild_id, backlog=backlog), writing_for(Audience()):
                self._running[key] = asyncio.create_task(self._serve(key, work, guild_id))
            self.bot.keep(self._running[key])

    async def _serve(self, key: Hashable, work: Work, guild_id: int) -> None:
        """What fails comes round again. A chore's key is not logged: it may be secret."""
        try:
            with _put_off(f"{key[0]} of server {guild_id}" if isinstance(key, tuple) else str(key)):
                while key in self._again:
                    await work(self._again.pop(key))
        finally:
            del self._running[key]

    async def _drain(
        self, line: str, places: asyncio.Semaphore, swept: bool, _: bool = False
    ) -> None:
        async with AsyncExitStack() as place:
            await place.enter_async_context(places)
            if line.startswith("bulk"):
                await self._bulk.acquire()
            if self.bot.stopping and swept:
                return
            while parcel := await outbox.claim_next(self.services, line):
                is_report = isinstance(parcel, Parcel) and parcel.post.kind == "report"
                if is_report:  # it takes a while, and no turn waits for it
                    await place.aclose()
                sender = (
                    Sending(self.bot, parcel)
                    if isinstance(parcel, Parcel)
                    else NoticeSending(self.bot, parcel)
                )
                audience = await audience_of(self.services, sender.guild_id, sender.reader)
                with purpose.for_game(sender.guild_id, is_report or None), writing_for(audience):
                    if not await sender.deliver(await sender.write()):
                        return
                if isinstance(sender.parcel, Parcel) and sender.parcel.last:
                    return

    async def sweep(self) -> None:
        """Deadlines, reminders, retries, and whatever a dead process left. It waits for none."""
        async with self._sweeping:
            while not self.bot.stopping and (due := await outbox.claim_due(self.services, BATCH)):
                for game_id in due:
                    self._start(game_id, True, self._swept)
            for game_id in await outbox.games_with_posts(self.services, 100 * BATCH):
                self._start(game_id, False, self._swept)
            if self.bot.is_ready() and not self.bot.stopping:  # until then it knows no channel
                lines = await outbox.other_lines(self.services)
                self._send_lines(line for line in lines if line not in self._running)
                for name, chore in CHORES.items():
                    for key in await chore.due(self.services) if chore.due else ():
                        if self.bot.serves(chore.server(key)) and (name, key) not in self._running:
                            self._hurry(name, key)

    @tasks.loop(seconds=SWEEP_SECONDS)
    async def sweeper(self) -> None:
        with _put_off("the sweep"):
            await self.outages.record(self.services.now())
            await self.sweep()


async def setup(bot: BaseBot) -> None:
    await bot.add_cog(Delivery(bot))
