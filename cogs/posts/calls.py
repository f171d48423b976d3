"""A message for members who have no seat to be called by, in the way that each has chosen."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

import discord

from cogs.ui.bot import BaseBot
from cogs.ui.replies import Interaction
from cogs.ui.taps import button, view_of
from display.club import names
from display.text import clip, listed, plain, say
from play.core.game import Game
from play.core.preferences import preferences_of
from rules.refusal import Refusal

__all__ = ["call", "invite"]


async def call(
    bot: BaseBot,
    channel_id: int,
    people: Mapping[int, str],
    text: Callable[[list[str]], str],
    roles: Sequence[int] = (),
    **parts: Any,
) -> None:
    """Post `text`, made from a mention or a name for each. Raises what discord.py raises.

    Nobody is disturbed in their quiet hours, and those who prefer it get a direct message.
    """
    ways = {}
    for user_id in people:
        chosen = await preferences_of(bot.services, user_id)
        ways[user_id] = "none" if chosen.is_quiet(bot.services.now()) else chosen.notify
    shown = [f"<@{i}>" if ways[i] == "ping" else plain(name) for i, name in people.items()]
    allowed = discord.AllowedMentions(
        everyone=False,
        replied_user=False,
        users=[discord.Object(i) for i in people if ways[i] == "ping"],
        roles=[discord.Object(i) for i in roles],
    )
    content = clip(text([*shown, *(f"<@&{i}>" for i in roles)]), 2000)
    channel = bot.get_partial_messageable(channel_id)
    await channel.send(content, allowed_mentions=allowed, **parts)
    for user_id in (i for i in people if ways[i] == "dm"):
        with suppress(discord.HTTPException, discord.RateLimited):
            direct = say("club.direct", text=text([plain(people[user_id])]), channel=channel_id)
            await (await bot.create_dm(discord.Object(user_id))).send(clip(direct, 2000))


async def invite(
    interaction: Interaction,
    game: Game[Any],
    why: str,
    people: Mapping[int, str],
    roles: Sequence[int] = (),
) -> None:
    """Ask people to a lobby, in its channel. Raises Refusal if that cannot be posted."""

    def text(shown: list[str]) -> str:
        host, name = plain(interaction.user.display_name), plain(names.name_of(game))
        return say(f"club.invite.{why}", names=listed(shown), host=host, game=name)

    join = button(say("club.button.accept"), "join", game.id, style=discord.ButtonStyle.success)
    try:
        await call(interaction.client, game.channel_id, people, text, roles, view=view_of(join))
    except (discord.HTTPException, discord.RateLimited):
        raise Refusal("club.invite.unsent") from None
