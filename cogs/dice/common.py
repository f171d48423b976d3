"""What the dice commands share."""

import re
from collections.abc import Awaitable
from typing import TypeVar

from discord import app_commands

from cogs.replies import Choices, Interaction, answer, log, suggesting
from display.text import say
from play.dice import saved
from play.dice.records import Roller
from rules.dice.saved import key
from rules.refusal import Refusal

T = TypeVar("T")
_LAST_WORD = re.compile(r"\w*$")


def anywhere(command: T) -> T:
    """In servers and direct messages, whether a server or a user added the bot."""
    command = app_commands.allowed_installs(guilds=True, users=True)(command)
    return app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)(command)


def about(name: str) -> str:
    return say(f"dice.command.{name}")


def roller(interaction: Interaction) -> Roller:
    user = interaction.user
    return Roller(user.id, user.display_name, interaction.guild_id, interaction.channel_id or 0)


def our_server(interaction: Interaction) -> int | None:
    """The server, if the bot is a member of it and not only a user's app."""
    guild_id = interaction.guild_id
    return guild_id if guild_id and interaction.client.get_guild(guild_id) else None


async def remember(interaction: Interaction, storing: Awaitable[None]) -> None:
    """Dice are shown before they are stored, so a slow or broken database stops no roll."""
    try:
        await storing
    except Refusal as refusal:
        log.warning("A roll was not stored: %s", refusal)
        await answer(interaction, say("dice.unrecorded"))


@suggesting
async def suggest_rolls(interaction: Interaction, typed: str) -> Choices:
    """What was typed comes first, since a tap on Enter takes the first entry."""
    mine, servers = await saved.shelves(interaction.client.services, roller(interaction))
    if len(typed) > 100:  # no suggestion can be that long
        return []
    found = _LAST_WORD.search(typed)
    stem = typed[: found.start()] if found else typed
    choices = [app_commands.Choice(name=typed, value=typed)] if typed.strip() else []
    if stem.rstrip()[-1:] in "+-*/(,;{x":
        choices += [
            app_commands.Choice(name=f"{stem}{name}  ({text})", value=stem + name)
            for name, text in sorted((servers | mine).items())
            if name.startswith(key(typed[len(stem) :])) and stem + name != typed
        ]
    return choices
