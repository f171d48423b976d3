"""Answering an interaction, and apologising when that goes wrong."""

import functools
import io
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from typing import Any, TypeAlias, TypeVar

import discord
from discord import app_commands

from cogs.ui.bot import BaseBot
from cogs.ui.failures import PASSING, is_discords, may_be_the_upload
from cogs.ui.languages import listen_to
from db.refusals import StorageRefusal
from display.paint import Picture
from display.text import clip, explain, say, size
from play.runtime import purpose
from play.runtime.faults import log_fault
from play.runtime.language import address
from play.runtime.workers import NotNow
from rules.refusal import Refusal

Interaction: TypeAlias = discord.Interaction[BaseBot]
View = discord.ui.View | discord.ui.LayoutView
Choices = list[app_commands.Choice[str]]
Suggest = TypeVar("Suggest", bound=Callable[..., Coroutine[Any, Any, Choices]])

log = logging.getLogger("trollbridge")


def attach(picture: Picture) -> discord.File:
    alt = clip(picture.alt, 1024) or None
    return discord.File(io.BytesIO(picture.data), picture.filename, description=alt)


def without_picture(text: str | None) -> str:
    """The words of a message whose upload Discord has refused."""
    note = say("common.no_upload")
    return f"{clip(text, 1999 - size(note))}\n{note}" if text else note


def _answered(interaction: Interaction) -> None:
    if arrived := interaction.extras.pop("arrived", None):
        interaction.client.on_answered(time.perf_counter() - arrived)


async def acknowledge(
    interaction: Interaction, *, private: bool = True, update: bool = False
) -> None:
    """Buy time. With `update`, the answer will replace the message that was tapped.

    What is written from here on is in the language of those who will see it.
    """
    address(private)
    if interaction.response.is_done():
        return
    interaction.extras["deferred"] = "update" if update else "private" if private else "public"
    await interaction.response.defer(ephemeral=private, thinking=not update)
    _answered(interaction)


async def answer(
    interaction: Interaction,
    text: str | None = None,
    *,
    private: bool = True,
    update: bool = False,
    view: View | None = None,
    embed: discord.Embed | None = None,
    picture: Picture | None = None,
) -> None:
    """Send the answer that is due: the first one, the deferred one, or a follow-up."""
    if view is not None:
        # A live view that times out takes its DynamicItem classes with it, for the whole bot.
        view.stop()
    if footer := interaction.extras.get("footer"):  # the name of the game that this is about
        text = f"{clip(text, 1999 - size(footer))}\n{footer}" if text else footer
    files = [attach(picture)] if picture else []
    parts: dict[str, Any] = {"content": clip(text, 2000) if text else None, "embed": embed}
    if isinstance(view, discord.ui.LayoutView):
        parts = {"content": None} if interaction.extras.get("progress") else {}
    try:
        await _send(interaction, parts, view, files, private, update)
    except discord.HTTPException as error:
        if not (files and "embed" in parts and may_be_the_upload(error)):
            raise
        parts = {"content": without_picture(text), "embed": embed and embed.set_image(url=None)}
        await _send(interaction, parts, view, [], private, update)
    _answered(interaction)


async def _send(
    interaction: Interaction,
    parts: dict[str, Any],
    view: View | None,
    files: list[discord.File],
    private: bool,
    update: bool,
) -> None:
    if interaction.extras.get("deferred"):
        await interaction.edit_original_response(**parts, view=view, attachments=files)
        interaction.extras.pop("deferred", None)
    elif update and not interaction.response.is_done():
        await interaction.response.edit_message(**parts, view=view, attachments=files)
    else:
        given = {k: v for k, v in {**parts, "view": view, "files": files}.items() if v}
        if interaction.response.is_done():
            await interaction.followup.send(**given, ephemeral=private)
        else:
            await interaction.response.send_message(**given, ephemeral=private)


def _excuse(interaction: Interaction, error: BaseException) -> str:
    saved = purpose.current().saved
    if isinstance(error, Refusal):
        if saved and isinstance(error, NotNow | StorageRefusal):
            return say("common.saved_unshown")
        # A cog may have left a game's own words, and a button that mends the matter.
        return str(interaction.extras.get("explain", explain)(error))
    if is_discords(error):
        log.warning("Discord failed during an interaction: %s", clip(repr(error), 200))
        return say("common.saved_unshown" if saved else "common.discord_failed")
    error_id = log_fault(error, "an interaction failed")
    return say("common.saved_bug" if saved else "common.bug", error_id=error_id)


async def apologise(interaction: Interaction, error: BaseException) -> None:
    """Tell the user, and nobody else, what went wrong, and whether their move was saved."""
    address(private=True)
    text = _excuse(interaction, getattr(error, "original", error))
    try:
        deferred = interaction.extras.get("deferred")
        if deferred == "public":
            # Until the public answer is given, Discord would take a follow-up for it.
            await answer(interaction, "…")
        elif deferred == "update":
            del interaction.extras["deferred"]
        await answer(interaction, text, view=interaction.extras.get("mend"))
        if deferred == "public":
            await interaction.delete_original_response()
    except (discord.HTTPException, *PASSING) as failure:
        log.warning("Could not answer an interaction: %s", failure)


async def admit(interaction: Interaction) -> None:
    """Every command, tap and form passes here first. Raises Refusal, in its user's language."""
    try:
        interaction.client.admit(interaction)
    finally:
        await listen_to(interaction)


async def guarded(interaction: Interaction, work: Callable[[], Awaitable[None]]) -> None:
    """Run a button's or a form's work, whose errors discord.py would hand to nobody."""
    try:
        await admit(interaction)
        await work()
    except Exception as error:
        await apologise(interaction, error)


def slash(
    description: str = "…", name: str | None = None, group: app_commands.Group | None = None
) -> Callable[[Callable[..., Awaitable[None]]], app_commands.Command[Any, ..., None]]:
    """Declare a command whose refusals are its answer, so that error handlers see only faults.

    Its description and its options' are in commands.ftl.
    """

    def declare(callback: Callable[..., Awaitable[None]]) -> app_commands.Command[Any, ..., None]:
        @functools.wraps(callback)
        async def answering(*args: Any, **options: Any) -> None:
            try:
                await callback(*args, **options)
            except Refusal as refusal:
                await apologise(args[-1], refusal)

        command = group.command if group else app_commands.command
        return command(name=name or callback.__name__, description=description)(answering)

    return declare


def offer_choices(command: Any, option: str, values: Iterable[str]) -> None:
    """For choices that are not known until the bot is set up."""
    choices = [app_commands.Choice(name=value, value=value) for value in values]
    app_commands.choices(**{option: choices})(command)


def refusing(command: app_commands.Command[Any, ..., Any]) -> None:
    """Has nothing left to do: the bot's tree answers the refusals of any command in it."""


def suggesting(suggest: Suggest) -> Suggest:
    """Wrap an autocomplete callback: it keeps Discord's limits, and a failure suggests nothing."""

    @functools.wraps(suggest)
    async def wrapped(*args: Any) -> Choices:
        try:
            choices = await suggest(*args)
        except Refusal:
            return []
        except Exception:
            log.exception("Autocomplete failed")
            return []
        return [
            app_commands.Choice(name=clip(choice.name, 100), value=choice.value)
            for choice in choices
            if 0 < len(choice.value) <= 100
        ][:25]

    return wrapped  # type: ignore[return-value]
