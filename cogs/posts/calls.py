"""Calling members who have no seat to be called by."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any

import discord

from cogs.posts.notices import ways_of, writes
from cogs.posts.sender import allowing
from cogs.ui.bot import BaseBot
from cogs.ui.presenter import Letter
from cogs.ui.replies import Interaction
from cogs.ui.taps import named_button, view_of
from display.club import names
from display.text import clip, listed, plain, say
from play.club import directory
from play.core import store
from play.core.game import Game
from play.posts import outbox
from play.posts.outbox import Notice

__all__ = ["call", "invite", "mentions"]


def mentions(user_ids: Iterable[int]) -> list[str]:
    """For a queued post: the sender writes a name instead wherever it does not ping."""
    return [f"<@{user_id}>" for user_id in user_ids]


async def invite(
    interaction: Interaction,
    game: Game[Any],
    why: str,
    people: Mapping[int, str],
    roles: Sequence[int] = (),
) -> None:
    """Ask people to a lobby, in its channel."""
    notice = directory.invitation(game, interaction.user.id, why, people, roles)
    await outbox.add(interaction.client.services, notice)


@writes("invitation")
async def _invitation(bot: BaseBot, notice: Notice) -> Letter | None:
    game, facts = await store.load(bot.services, notice.about), notice.facts
    if game.status != "lobby":
        return None
    shown = [*mentions(facts["users"]), *(f"<@&{role}>" for role in facts["roles"])]
    words = {"host": f"<@{facts['by']}>", "game": plain(names.name_of(game))}
    return Letter(
        say(f"club.invite.{facts['why']}", names=listed(shown), **words),
        view=view_of(named_button("club.button", "accept", "join", game.id, main=True)),
        people=dict.fromkeys(facts["users"], ""),
        roles=facts["roles"],
    )


async def call(
    bot: BaseBot,
    channel_id: int,
    people: Mapping[int, str],
    text: Callable[[list[str]], str],
    roles: Sequence[int] = (),
    **parts: Any,
) -> None:
    """Post at once, with no retry, as release 1.1.0 offered. Our own code queues a notice."""
    ways = await ways_of(bot, people)
    pinging = [user_id for user_id in people if ways[user_id] == "ping"]
    shown = [f"<@{i}>" if i in pinging else plain(name) for i, name in people.items()]
    content = clip(text([*shown, *(f"<@&{i}>" for i in roles)]), 2000)
    channel = bot.get_partial_messageable(channel_id)
    await channel.send(content, allowed_mentions=allowing(pinging, roles), **parts)
    for user_id in (user_id for user_id in people if ways[user_id] == "dm"):
        direct = say("club.direct.there", text=text([plain(people[user_id])]), channel=channel_id)
        with suppress(discord.HTTPException, discord.RateLimited):
            await (await bot.create_dm(discord.Object(user_id))).send(clip(direct, 2000))
