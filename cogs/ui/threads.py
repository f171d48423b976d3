"""Threads and forum posts for games, and who can see them."""

import asyncio
from contextlib import suppress
from typing import Any

import discord

from cogs.ui.failures import FILTERED, GONE, PASSING, TOO_MANY_THREADS, will_pass
from cogs.ui.replies import Interaction
from display.text import clip, plain, say
from play.club import directory
from play.core import store
from play.core.game import Game
from play.core.kind import KINDS
from play.core.settings import Settings
from play.runtime.language import AUDIENCE, ENGLISH, publicly, speaking
from rules.refusal import Refusal

__all__ = [
    "THREAD_MINUTES",
    "NoThread",
    "can_see",
    "channel_of",
    "forum_of",
    "is_gone",
    "is_open_to",
    "lobbies_under",
    "new_thread",
    "parent_for",
    "retag",
    "retitle",
]

Parent = discord.TextChannel | discord.ForumChannel
THREAD_MINUTES: Any = 10080  # a week, which is the longest that Discord offers
LONGEST_LOOK = 20  # seconds
_ADVICE = {
    TOO_MANY_THREADS: "table.many_threads",
    160007: "table.many_news_threads",
    40067: "table.forum_tag",
    **dict.fromkeys(FILTERED, "table.thread_filtered"),
}
_FAILURES = (discord.HTTPException, discord.RateLimited)


class NoThread(Refusal):
    """Someone must mend something before a thread can be made."""


async def channel_of(bot: discord.Client, channel_id: int) -> Any:
    """None if it is gone or hidden. An archived thread has left the cache, and is fetched."""
    with suppress(*_FAILURES):
        return bot.get_channel(channel_id) or await bot.fetch_channel(channel_id)
    return None


async def is_gone(bot: discord.Client, channel_id: int) -> bool:
    """Only if Discord says so."""
    try:
        async with asyncio.timeout(LONGEST_LOOK):
            return not (bot.get_channel(channel_id) or await bot.fetch_channel(channel_id))
    except (discord.HTTPException, *PASSING) as error:
        return isinstance(error, discord.NotFound) and error.code in GONE


async def forum_of(bot: discord.Client, chosen: Settings) -> int | None:
    """The forum for new games, unless it has been deleted."""
    return None if not chosen.forum or await is_gone(bot, chosen.forum) else chosen.forum


async def can_see(interaction: Interaction, game: Game[Any]) -> bool:
    """Whether a game may be shown to this member. A private thread's is for its players."""
    user = interaction.user
    mine = user.id in (
        game.host_id,
        *(p.user_id for p in game.people),
        *(h.user_id for h in game.former),
    )
    if mine or game.channel_id == interaction.channel_id:
        return True
    channel = await channel_of(interaction.client, game.channel_id)
    if isinstance(channel, discord.Thread):
        channel = None if channel.is_private() else channel.parent
    return channel is not None and bool(channel.permissions_for(user).view_channel)


async def is_open_to(bot: discord.Client, channel_id: int, member: Any) -> bool:
    """Whether a member could see a table that the bot opened from this channel."""
    channel = await channel_of(bot, channel_id)
    channel = channel.parent if isinstance(channel, discord.Thread) else channel
    return channel is None or bool(channel.permissions_for(member).view_channel)


async def lobbies_under(interaction: Interaction, kind: str) -> list[Game[Any]]:
    """Those in this channel's threads or, in a forum, in its other posts."""
    bot, found = interaction.client, []
    parent: Any = getattr(interaction.channel, "parent", None)
    here = parent.id if isinstance(parent, discord.ForumChannel) else interaction.channel_id
    for listed in await directory.open_tables(bot.services, interaction.guild_id or 0):
        if (listed.kind, listed.status) == (kind, "lobby"):
            thread = await channel_of(bot, listed.channel_id)
            if isinstance(thread, discord.Thread) and thread.parent_id == here:
                game = await store.load(bot.services, listed.id)
                found += [game] if await can_see(interaction, game) else []
    return found


async def parent_for(bot: discord.Client, channel_id: int) -> Parent:
    """The channel that a new thread goes under. Raises Refusal if it can have none."""
    channel = await channel_of(bot, channel_id)
    if isinstance(channel, discord.Thread):
        channel = await channel_of(bot, channel.parent_id)
    if not isinstance(channel, Parent):
        raise NoThread("table.threadless" if channel else "table.no_thread")
    return channel


def _tags(forum: discord.ForumChannel, *keys: str) -> list[discord.ForumTag]:
    words = set()
    for language in (ENGLISH, AUDIENCE.get().channel):
        with speaking(language):
            for key in keys:
                words |= {
                    *say(f"{key}.game.tags" if key in KINDS else f"club.tags.{key}").split(", ")
                }
    return [tag for tag in forum.available_tags if tag.name.casefold() in words]


async def new_thread(parent: Parent, name: str, *tags: str) -> int:
    """A thread, or a post with those of these tags that the forum has. Raises Refusal."""
    name = clip(name, 100)
    with publicly():
        first = say("club.forum_post", name=plain(name))
    try:
        if isinstance(parent, discord.ForumChannel):
            free = [tag for tag in parent.available_tags if not tag.moderated]
            chosen = [tag for tag in _tags(parent, *tags) if tag in free][:5]
            post = await parent.create_thread(
                name=name,
                content=first,
                applied_tags=chosen or (free[:1] if parent.flags.require_tag else []),
                auto_archive_duration=THREAD_MINUTES,
            )
            return post.thread.id
        kinds = discord.ChannelType
        kind = kinds.news_thread if parent.is_news() else kinds.public_thread
        thread = await parent.create_thread(
            name=name, type=kind, auto_archive_duration=THREAD_MINUTES
        )
    except discord.RateLimited as error:
        raise Refusal("table.thread_rate", seconds=round(error.retry_after)) from None
    except discord.HTTPException as error:
        if error.code not in _ADVICE and will_pass(error):
            raise
        usual = "table.no_post" if isinstance(parent, discord.ForumChannel) else "table.no_thread"
        raise NoThread(_ADVICE.get(error.code, usual), channel=parent.id) from None
    return thread.id


def _own_thread(bot: discord.Client, channel_id: int) -> discord.Thread | None:
    thread = bot.get_channel(channel_id)
    ours = isinstance(thread, discord.Thread) and bot.user and thread.owner_id == bot.user.id
    return thread if ours and isinstance(thread, discord.Thread) else None


async def retag(bot: discord.Client, channel_id: int, status: str) -> None:
    """Show a game's status on a post that the bot made. A failure is let pass."""
    thread = _own_thread(bot, channel_id)
    if thread and isinstance(forum := thread.parent, discord.ForumChannel):
        old = _tags(forum, "lobby", "running", "over")
        tags = [*(tag for tag in thread.applied_tags if tag not in old), *_tags(forum, status)]
        if tags != thread.applied_tags:
            with suppress(*_FAILURES):
                await thread.edit(applied_tags=tags[:5])


async def retitle(bot: discord.Client, channel_id: int, name: str) -> bool:
    """Rename a thread that the bot made. False if Discord refuses, as it does if asked often."""
    try:
        if thread := _own_thread(bot, channel_id):
            await thread.edit(name=clip(name, 100))
    except _FAILURES:
        return False
    return True
