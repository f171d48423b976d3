"""The club's clock: it counts results, tends the queue and seasons, opens tables and posts."""

import asyncio
from collections.abc import Awaitable, Callable

import discord
from discord.ext import commands, tasks

from cogs.club import posting
from cogs.ui import threads
from cogs.ui.bot import BaseBot
from cogs.ui.context import check_permissions
from cogs.ui.failures import PASSING
from cogs.ui.replies import Interaction, log
from display.club import names, seasons
from play.club import notices, queue, rounds, sittings, totals
from play.club.sittings import Sitting
from play.core import settings
from play.core.settings import Settings
from play.runtime import purpose
from rules.refusal import Refusal

__all__ = ["Keeper", "check_seen", "check_threads", "tend"]

SECONDS = 15


async def check_seen(interaction: Interaction, channel_id: int) -> None:
    """Raises Refusal if the user could not see a table that was opened from this channel."""
    bot = interaction.client
    forum = (await settings.settings_of(bot.services, interaction.guild_id or 0)).forum
    if not await threads.is_open_to(bot, forum or channel_id, interaction.user):
        raise Refusal("club.out_of_sight")


async def check_threads(interaction: Interaction, chosen: Settings) -> None:
    """Raises Refusal unless the bot can post here, and open tables under this channel."""
    check_permissions(interaction)
    await check_seen(interaction, interaction.channel_id or 0)
    parent = await threads.parent_for(
        interaction.client, chosen.forum or interaction.channel_id or 0
    )
    if isinstance(parent, discord.TextChannel):
        check_permissions(interaction, in_thread=True)
        allowed = interaction.app_permissions
        if not (allowed.create_public_threads or allowed.administrator):
            raise Refusal("table.no_thread")


async def _open(bot: BaseBot, sitting: Sitting) -> None:
    services = bot.services
    game, season = await rounds.lay(services, sitting)
    game.name = seasons.game_name(season, sitting) if season else ""
    if sitting.thread_id is None:
        forum = (await settings.settings_of(services, sitting.guild_id)).forum
        parent, name = (
            await threads.parent_for(bot, forum or sitting.channel_id),
            names.thread_name(game),
        )
        thread_id = await threads.new_thread(
            parent, name, sitting.kind, "running", "season" if season else ""
        )
        await sittings.note_thread(services, sitting, thread_id)
    await sittings.begin(services, sitting, game)


async def _open_tables(bot: BaseBot, guild_id: int) -> None:
    while not bot.stopping and (sitting := await sittings.claim(bot.services, guild_id)):
        try:
            await _open(bot, sitting)
        except (Refusal, discord.HTTPException, *PASSING) as error:
            await sittings.failed(bot.services, sitting, isinstance(error, threads.NoThread))


async def tend(bot: BaseBot, guild_id: int) -> None:
    """Do whatever is due on one server. What fails is tried again by a later round of the clock."""
    services = bot.services
    steps: tuple[Callable[[], Awaitable[None]], ...] = (
        lambda: totals.catch_up(services, guild_id),
        lambda: queue.tend(services, guild_id),
        lambda: rounds.tend(services, guild_id),
        lambda: posting.send_due(bot, guild_id),  # a round's standings, before the next one's pings
        lambda: _open_tables(bot, guild_id),
        lambda: posting.send_due(bot, guild_id),
    )
    with purpose.for_game(guild_id):
        for step in steps:
            try:
                await step()
            except Refusal as refusal:
                log.warning("The club of server %d must wait: %s", guild_id, refusal.reason)
            except Exception:  # which must not keep the other steps, or servers, waiting
                log.exception("The club of server %d must wait", guild_id)


class Keeper(commands.Cog):
    def __init__(self, bot: BaseBot) -> None:
        self.bot = bot

    async def cog_load(self) -> None:
        self.clock.start()

    async def cog_unload(self) -> None:
        self.clock.cancel()

    @tasks.loop(seconds=SECONDS)
    async def clock(self) -> None:
        if self.bot.is_ready() and not self.bot.stopping:  # until then it knows no channel
            self.bot.keep(work := asyncio.create_task(self._tend_all()))
            await work

    async def _tend_all(self) -> None:
        try:
            for guild_id in await notices.due_guilds(self.bot.services):
                if not self.bot.stopping and self.bot.serves(guild_id):
                    await tend(self.bot, guild_id)
        except Refusal as refusal:
            log.warning("The club's clock must wait: %s", refusal.reason)
        except Exception:  # which would otherwise stop the loop for good
            log.exception("The club's clock failed")
