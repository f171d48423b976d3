"""Telling whether a post went out at an earlier try, once Discord has forgotten its nonce."""

import zlib
from contextlib import suppress
from datetime import datetime, timedelta

import discord

from cogs.ui.presenter import Letter
from cogs.ui.taps import items_on

__all__ = ["find", "stamp"]

LOOKED_AT = 300  # messages
_FAR_OFF = timedelta(hours=1)  # by which the host's clock may be wrong


def _mark(nonce: str) -> int:
    return 1000 + zlib.crc32(nonce.encode()) % 2**30  # Discord's own ids count up from 1


def stamp(letter: Letter, nonce: str) -> None:
    """Put the nonce where it lasts and nobody sees it: in the number of the first button."""
    for item in letter.view.children[:1] if letter.view else ():
        getattr(item, "item", item).id = _mark(nonce)


def _reads_the_same(message: discord.Message, letter: Letter, text: str) -> bool:
    titles = [embed.title for embed in message.embeds if embed.type == "rich"]
    return message.content == text and titles == [embed.title for embed in letter.embeds]


async def find(
    channel: discord.abc.Messageable,
    bot_id: int,
    letter: Letter,
    text: str,
    nonce: str,
    since: datetime | None = None,
) -> discord.Message | None:
    """None also if the bot may not read the channel's history.

    One that carries no stamp is known by its words, if they were said `since` its first try.
    """
    with suppress(discord.Forbidden):
        async for message in channel.history(limit=LOOKED_AT):
            if message.author.id == bot_id:
                stamps = {item.id for item in items_on(message) if item.id}
                recent = not since or message.created_at >= since
                if _mark(nonce) in stamps or (
                    not stamps and recent and _reads_the_same(message, letter, text)
                ):
                    return message
            if since and message.created_at < since - _FAR_OFF:
                break
    return None
