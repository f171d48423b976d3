"""What Discord shows of each command, from commands.ftl. The names stay English everywhere."""

import hashlib
from typing import Any

import discord
from discord import app_commands

from cogs.ui.languages import language_of
from display import messages
from play.runtime.language import ENGLISH, speaking

__all__ = ["Translator", "describe", "fingerprint"]

Described = app_commands.Command[Any, ..., Any] | app_commands.Group


def _key(command: Described) -> str:
    return "commands." + command.qualified_name.replace(" ", ".")


def describe(tree: app_commands.CommandTree[Any]) -> None:
    """In English. A command that has no words keeps the description that it was declared with."""
    for command in tree.walk_commands():
        if messages.has(key := _key(command)):
            command.description = messages.say(key)
            if isinstance(command, app_commands.Command):
                options = {
                    x: app_commands.locale_str(text) for x, text in messages.forms(key).items()
                }
                app_commands.describe(**options)(command)


def fingerprint() -> str:
    """It changes with any language's descriptions, none of which is parsed for it."""
    files = sorted(messages.FOLDER.glob("*/commands.ftl"))
    return hashlib.sha256(
        b"".join(f.parent.name.encode() + f.read_bytes() for f in files)
    ).hexdigest()


class Translator(app_commands.Translator):
    """discord.py asks this only while it syncs."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        places = app_commands.TranslationContextLocation
        data: Any = context.data
        if context.location in (places.command_description, places.group_description):
            key, option = _key(data), ""
        elif context.location is places.parameter_description:
            key, option = _key(data.command), data.name
        elif context.location is places.choice_name:
            key, option = f"commands.choice.{data.value}", ""
        else:
            return None
        if (language := language_of(locale)) in ("", ENGLISH) or not messages.has(key):
            return None
        with speaking(language):
            return messages.forms(key).get(option) if option else messages.say(key)
