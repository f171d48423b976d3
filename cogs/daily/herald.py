"""The dailies' clock. It takes a small share of Discord's rate, and of no game's worker."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Iterator
from functools import partial

import discord
from aiolimiter import AsyncLimiter
from discord.ext import commands, tasks

from cogs.daily import posting
from cogs.ui.bot import BaseBot
from cogs.ui.failures import PASSING
from cogs.ui.replies import log
from play.daily import bulletins, puzzles, reminders
from play.runtime import purpose
from rules.refusal import Refusal

__all__ = ["Herald"]

SECONDS = 15
A_SECOND = 8  # posts, edits and reminders together, of the 42 requests that the bot may make
AT_ONCE = 4

Job = tuple[int, Callable[[], Awaitable[object]]]  # for a server


class Herald(commands.Cog):
    def __init__(self, bot: BaseBot) -> None:
        self.bot, self.services = bot, bot.services
        self._pace = AsyncLimiter(A_SECOND, 1 / self.services.config.share_of_shards)
        self._chores: dict[str, asyncio.Task[None]] = {}

    async def cog_load(self) -> None:
        self.clock.start()

    async def cog_unload(self) -> None:
        self.clock.cancel()
        for task in self._chores.values():
            task.cancel()

    @tasks.loop(seconds=SECONDS)
    async def clock(self) -> None:
        """Each chore runs by itself, so that a long round of posts keeps no scores waiting."""
        if self.bot.is_ready() and not self.bot.stopping:
            for chore in (self._post, self._fill_in, self._remind, self._prepare):
                if not self._is_doing(chore.__name__):
                    self._chores[chore.__name__] = asyncio.create_task(_guarded(chore()))
                    self.bot.keep(self._chores[chore.__name__])

    def _is_doing(self, chore: str) -> bool:
        return chore in self._chores and not self._chores[chore].done()

    def _is_ours(self, guild_id: int) -> bool:
        """Direct messages belong to the first shard."""
        return self.bot.serves(guild_id) if guild_id else self.services.config.has_first_shard

    async def _lane(self, jobs: Iterator[Job]) -> None:
        for guild_id, job in jobs:
            if self.bot.stopping:
                return
            if self._is_ours(guild_id):
                await self._pace.acquire()
                with purpose.for_game(guild_id, backlog=True):
                    await _guarded(job())

    async def _work_through(self, jobs: Iterable[Job]) -> None:
        waiting = iter(jobs)
        async with asyncio.TaskGroup() as lanes:
            for _ in range(AT_ONCE):
                lanes.create_task(self._lane(waiting))

    async def _post(self) -> None:
        due = await bulletins.due_posts(self.services)
        await self._work_through((one, partial(posting.post, self.bot, one)) for one in due)

    async def _fill_in(self) -> None:
        due = await bulletins.due_edits(self.services)
        await self._work_through((one, partial(posting.fill_in, self.bot, one)) for one in due)

    async def _remind(self) -> None:
        due = await reminders.due(self.services)
        await self._work_through((r.guild_id, partial(posting.remind, self.bot, r)) for r in due)

    async def _prepare(self) -> None:
        """Search for best sheets as the day goes, so that the hour of the post need only draw."""
        services = self.services
        for number, (kind, guild_id, day, seed) in enumerate(await puzzles.unsolved(services)):
            if self.bot.stopping or (number and self._is_doing("_post")):
                return
            if self._is_ours(guild_id):
                await _guarded(
                    puzzles.solution(services, services.idler, kind, guild_id, day, seed)
                )


async def _guarded(work: Awaitable[object]) -> None:
    """What fails is due again later, and must keep no other server waiting."""
    try:
        await work
    except (Refusal, discord.HTTPException, *PASSING) as error:
        log.warning("Some of the dailies' work must wait: %r", error)
    except Exception:
        log.exception("Some of the dailies' work failed")
