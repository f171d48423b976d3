"""The bot as a command or a button sees it."""

import asyncio
import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from typing import Any

import aiohttp
import discord
from discord.ext import commands

from display.text import say
from play.runtime import purpose
from play.runtime.config import Config
from play.runtime.services import Services
from rules.refusal import Refusal

__all__ = ["STOP_SECONDS", "BaseBot"]

STOP_SECONDS = 6  # for the work in hand. Closing takes a little more, and Docker waits ten
LAST_WORDS = 1.5  # of those, to tell whoever's job was cut short


async def _show_progress(interaction: discord.Interaction[Any], seconds: int, begun: bool) -> None:
    """In place of "thinking…". A tapped message is left as it is."""
    if interaction.extras.get("deferred") in ("private", "public"):
        interaction.extras["progress"] = True
        text = say("common.working" if begun else "common.queued", seconds=seconds)
        with suppress(discord.HTTPException, aiohttp.ClientError, OSError):
            await interaction.edit_original_response(content=text)


class BaseBot(commands.Bot):
    """Holds the services and the work in hand. It knows no cog, so every cog may know it."""

    def __init__(self, config: Config, **options: Any) -> None:
        super().__init__(**options)
        self.services = Services(config, lambda: discord.utils.utcnow().timestamp())
        self.stopping = False
        self.on_answered: Callable[[float], None] = lambda seconds: None
        # Has one of the clock's chores done now, for this key.
        self.hurry: Callable[[str, Hashable], None] = lambda chore, key: None
        self._in_hand: set[asyncio.Task[Any]] = set()

    def admit(self, interaction: discord.Interaction[Any]) -> None:
        """Count it as work in hand, unless it is one too many or the bot is stopping."""
        interaction.extras["arrived"] = time.perf_counter()
        if self.stopping:
            raise Refusal("common.stopping")
        self.services.admit(interaction.user.id, interaction.guild_id)
        purpose.for_member(
            interaction.user.id, interaction.guild_id, partial(_show_progress, interaction)
        )
        if task := asyncio.current_task():
            self.keep(task)

    def serves(self, guild_id: int) -> bool:
        """Whether a server is on this process's shards, with its members able to answer."""
        if not guild_id:  # direct messages belong to the first shard
            return self.services.config.has_first_shard
        return self.get_guild(guild_id) is not None and not self.services.outages.is_on(guild_id)

    def keep(self, task: asyncio.Task[Any]) -> None:
        """Count a task as work in hand, to be finished before the bot stops."""
        self._in_hand.add(task)
        task.add_done_callback(self._in_hand.discard)

    async def finish_work(self) -> None:
        """Take no more commands, and wait a little for those in hand and for their posts."""
        self.stopping = True
        self.services.idler.close()
        await self._wait_for_work(STOP_SECONDS - LAST_WORDS)
        self.services.painter.close()
        self.services.thinker.close()
        for task in await self._wait_for_work(LAST_WORDS):
            task.cancel()

    async def _wait_for_work(self, seconds: float) -> set[asyncio.Task[Any]]:
        """Returns what is still unfinished."""
        loop = asyncio.get_running_loop()
        until = loop.time() + seconds
        while (busy := self._in_hand - {asyncio.current_task()}) and loop.time() < until:
            await asyncio.wait(busy, timeout=until - loop.time())
        return busy
