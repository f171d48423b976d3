"""Setting the language in which an interaction is read and answered."""

import asyncio
from contextlib import suppress
from typing import Any

import discord

from display.messages import languages
from play.core import preferences
from play.people.languages import audience_of
from play.runtime.language import AUDIENCE
from rules.refusal import Refusal

__all__ = ["language_of", "listen_to", "note_language"]

PATIENCE = 1  # of the three seconds that Discord allows for a first answer


def language_of(locale: discord.Locale) -> str:
    """Empty if we do not have it."""
    found = locale.value.partition("-")[0]
    return found if found in languages() else ""


async def listen_to(interaction: discord.Interaction[Any]) -> None:
    """The rest of this task is for its user. With a slow or broken database, in English."""
    who = interaction.guild_id or 0, interaction.user.id, language_of(interaction.locale)
    with suppress(Refusal, TimeoutError):
        async with asyncio.timeout(PATIENCE):
            AUDIENCE.set(await audience_of(interaction.client.services, *who))


async def note_language(interaction: discord.Interaction[Any]) -> None:
    """For one who asks for direct messages: Discord tells their language only when they act."""
    language = language_of(interaction.locale)
    await preferences.note_discord(interaction.client.services, interaction.user.id, language)
