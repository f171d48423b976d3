"""The sender: it drains each game's posts after an action, and sweeps up whatever is due."""

import asyncio
from contextlib import AsyncExitStack

import discord
from discord.ext import commands, tasks

from cogs.posts.sender import Sending
from cogs.ui.bot import BaseBot
from cogs.ui.presenter import presenter_of
from cogs.ui.replies import log
from play.posts import outbox
from play.runtime import outages, purpose
from rules.refusal import Refusal

SWEEP_SECONDS = 15
GAMES_AT_ONCE = 16  # in each lane
BATCH = 20
OUTAGE = outages.ROUTINE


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
        self._running: dict[int, asyncio.Task[None]] = {}
        self._again: dict[int, bool] = {}  # games with more to do, and whether to wake them
        # Two lanes, so that a turn that players have just finished never queues behind a sweep.
        self._live, self._swept = (Lane(self.services.config.workers) for _ in range(2))
        self._sweeping = asyncio.Lock()

    async def cog_load(self) -> None:
        await self.outages.start(self.services.now())
        try:
            await outbox.take_over(self.services)
        except Refusal as refusal:
            log.warning("The last run's posts must wait for their leases: %s", refusal.reason)
        self.services.on_work = self.nudge
        self.sweeper.start()

    async def cog_unload(self) -> None:
        self.sweeper.cancel()
        for task in self._running.values():
            task.cancel()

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
        self._again[game_id] = wake or self._again.get(game_id, False)
        if game_id not in self._running:
            with purpose.for_game(0, backlog=lane is self._swept):
                self._running[game_id] = asyncio.create_task(self._serve(game_id, lane))
            self.bot.keep(self._running[game_id])

    async def _serve(self, game_id: int, lane: Lane) -> None:
        try:
            while game_id in self._again:
                wake = self._again.pop(game_id)
                await self._drain(game_id, lane)
                if wake:
                    async with lane.tending:
                        if not self.bot.stopping:
                            await outbox.wake(self.services, game_id)
        except Refusal as refusal:
            log.warning("The posts of game %d must wait: %s", game_id, refusal.reason)
        except Exception:
            log.exception("The posts of game %d must wait", game_id)
        finally:
            del self._running[game_id]

    async def _drain(self, game_id: int, lane: Lane) -> None:
        async with AsyncExitStack() as place:
            await place.enter_async_context(lane.sending)
            if self.bot.stopping and lane is self._swept:
                return
            while parcel := await outbox.claim(self.services, game_id):
                if parcel.post.kind == "report":  # it takes a while, and no turn waits for it
                    await place.aclose()
                with purpose.for_game(parcel.game.guild_id, parcel.post.kind == "report" or None):
                    sending = Sending(self.bot, parcel)
                    letter = await sending.write()
                    if not await sending.deliver(letter):
                        return
                    if letter and letter.is_board:
                        await presenter_of(parcel.game).posted(self.services, parcel.game)
                if sending.parcel.last:
                    return

    async def sweep(self) -> None:
        """Deadlines, reminders, retries, and whatever a dead process left. It waits for none."""
        async with self._sweeping:
            while not self.bot.stopping and (due := await outbox.claim_due(self.services, BATCH)):
                for game_id in due:
                    self._start(game_id, True, self._swept)
            for game_id in await outbox.games_with_posts(self.services, 100 * BATCH):
                self._start(game_id, False, self._swept)

    @tasks.loop(seconds=SWEEP_SECONDS)
    async def sweeper(self) -> None:
        try:
            await self.outages.record(self.services.now())
            await self.sweep()
        except Refusal as refusal:
            log.warning("The sweep must wait: %s", refusal.reason)
        except Exception:  # which would otherwise stop the loop for good
            log.exception("The sweep failed")


async def setup(bot: BaseBot) -> None:
    await bot.add_cog(Delivery(bot))
