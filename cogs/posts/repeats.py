"""Telling whether a post went out at an earlier try, once Discord has forgotten its nonce."""

import zlib
from contextlib import suppress

import discord

from cogs.ui.presenter import Letter
from cogs.ui.taps import items_on

__all__ = ["find", "stamp"]

LOOKED_AT = 50  # messages


def _mark(nonce: str) -> int:
    return 1000 + zlib.crc32(nonce.encode()) % 2**30  # Discord's own ids count up from 1


def stamp(letter: Letter, nonce: str) -> None:
    """Put the nonce where it lasts and nobody sees it: in the number of the first button."""
    for item in letter.view.children[:1] if letter.view else ():
        getattr(item, "item", item).id = _mark(nonce)


async def find(
    channel: discord.abc.Messageable, bot_id: int, letter: Letter, text: str, nonce: str
) -> discord.Message | None:
    """None also if the bot may not read the channel's history.

    Plain words have no stamp, and count as posted only if they are the last thing the bot said.
    """
    with suppress(discord.Forbidden):
        ours = [m async for m in channel.history(limit=LOOKED_AT) if m.author.id == bot_id]
        if not letter.view:
            plain = not letter.embeds and not letter.pictures
            return next((m for m in ours[:1] if plain and m.content == text), None)
        for message in ours:
            if any(item.id == _mark(nonce) for item in items_on(message)):
                return message
    return None
