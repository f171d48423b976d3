"""The club's chores: counting results, tending the queue and seasons, and opening tables."""

import asyncio
from operator import itemgetter

import discord
from discord.ext import commands

from cogs.club.places import Server
from cogs.posts.chores import CHORES, Chore
from cogs.posts.sender import LONGEST_TRY
from cogs.ui import threads
from cogs.ui.bot import BaseBot
from cogs.ui.failures import PASSING
from display.club import names
from display.club import seasons as words
from play.club import queue, rounds, seasons, sittings, totals
from play.club.sittings import Sitting
from play.people.languages import audience_of
from play.runtime.language import AUDIENCE
from rules.refusal import Refusal


async def _tend(bot: BaseBot, guild_id: int) -> None:
    services, server = bot.services, Server(bot, guild_id)
    await totals.catch_up(services, guild_id)
    due = [s.user_id for s in await queue.waiting(services, guild_id) if s.due_at <= services.now()]
    await queue.tend(services, guild_id, await server.leavers(due))
    try:
        await rounds.tend(services, guild_id, server)
    finally:
        for channel_id in await sittings.channels_due(services, guild_id):
            bot.hurry("tables", (guild_id, channel_id))


async def _open_tables(bot: BaseBot, place: tuple[int, int]) -> None:
    while not bot.stopping and (sitting := await sittings.claim(bot.services, *place)):
        try:
            async with asyncio.timeout(LONGEST_TRY):
                await _open(bot, sitting)
        except (Refusal, discord.HTTPException, *PASSING) as error:
            why = error.reason if isinstance(error, threads.NoThread) else None
            await sittings.failed(bot.services, sitting, why)


async def _find_place(server: Server, sitting: Sitting) -> bool:
    """For a table from the queue: under a channel that one of them asked in, and all can see."""
    services = server.bot.services
    party = await sittings.party_of(services, sitting)
    members = await server.members(sitter.user_id for sitter in party)
    gone = [user_id for user_id, member in members.items() if member is None]
    asked = (sitter.channel_id or sitting.channel_id for sitter in party)
    places = await server.meeting_places(asked, members.values())
    best = max(places, key=places.__getitem__, default=None) or await server.forum()
    if best is None or len(gone) == len(party):
        await sittings.give_up(services, sitting)
        return False
    await sittings.note_place(services, sitting, best, gone)
    return True


async def _open(bot: BaseBot, sitting: Sitting) -> None:
    services, server = bot.services, Server(bot, sitting.guild_id)
    if not (sitting.season_id or sitting.thread_id or await _find_place(server, sitting)):
        return
    AUDIENCE.set(await audience_of(services, sitting.guild_id))
    game, season = await rounds.lay(services, sitting)
    game.name = words.game_name(season, sitting) if season else ""
    if sitting.thread_id is None:
        parent = await threads.parent_for(bot, await server.forum() or sitting.channel_id)
        tags = (sitting.kind, "running", *(["season"] if season else []))
        thread_id = await threads.new_thread(parent, names.thread_name(game), *tags)
        await sittings.note_thread(services, sitting, thread_id)
    if sitting.game_id:
        await sittings.rehouse(services, sitting)
    else:
        await sittings.begin(services, sitting, game)


CHORES["club"] = Chore(_tend, totals.due_guilds)
CHORES["tables"] = Chore(_open_tables, server=itemgetter(0))


class Losses(commands.Cog):
    """A season looks at its channel and threads when one is deleted, or may have been."""

    def __init__(self, bot: BaseBot) -> None:
        self.bot = bot

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        for guild_id in filter(self.bot.serves, await seasons.servers(self.bot.services)):
            self.bot.hurry("club", guild_id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._look(channel.guild.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._look(event.guild_id)

    async def _look(self, guild_id: int) -> None:
        if await seasons.open_seasons(self.bot.services, guild_id):
            self.bot.hurry("club", guild_id)
