"""Where the tables that the bot opens can go, and who is still there to sit at them."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

import discord

from cogs.ui import threads
from cogs.ui.bot import BaseBot
from cogs.ui.context import check_permissions
from cogs.ui.failures import PASSING
from cogs.ui.replies import Interaction
from play.club import rounds
from play.core import settings
from play.core.settings import Settings
from rules.refusal import Refusal


class Server(rounds.Server):
    """Without a privileged intent the bot hears of nobody's leaving, and so it asks."""

    def __init__(self, bot: BaseBot, guild_id: int) -> None:
        self.bot, self.guild_id = bot, guild_id

    async def has_lost(self, channel_id: int) -> bool:
        return await threads.is_gone(self.bot, channel_id)

    async def leavers(self, user_ids: Iterable[int]) -> set[int]:
        return {user_id for user_id, one in (await self.members(user_ids)).items() if one is None}

    async def members(self, user_ids: Iterable[int]) -> dict[int, discord.Member | None]:
        """None for whoever has left. Those of whom Discord says nothing are left out."""
        found: dict[int, discord.Member | None] = {}
        if guild := self.bot.get_guild(self.guild_id):
            with suppress(discord.HTTPException, *PASSING):
                for user_id in user_ids:
                    try:
                        async with asyncio.timeout(threads.LONGEST_LOOK):
                            found[user_id] = await guild.fetch_member(user_id)
                    except discord.NotFound:
                        found[user_id] = None
        return found

    async def forum(self) -> int | None:
        chosen = await settings.settings_of(self.bot.services, self.guild_id)
        return await threads.forum_of(self.bot, chosen)

    async def meeting_places(
        self, channel_ids: Iterable[int], members: Iterable[discord.Member | None]
    ) -> dict[int, bool]:
        """The channels that are still there, and whether all these members can see each."""
        present = list(filter(None, members))
        return {
            one: all([await threads.is_open_to(self.bot, one, member) for member in present])
            for one in dict.fromkeys(channel_ids)
            if not await self.has_lost(one)
        }


async def check_seen(interaction: Interaction, channel_id: int) -> None:
    """Raises Refusal if the user could not see a table that was opened from this channel."""
    forum = await Server(interaction.client, interaction.guild_id or 0).forum()
    if not await threads.is_open_to(interaction.client, forum or channel_id, interaction.user):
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
