"""What the dice commands share."""

import asyncio
import re
import time
from collections.abc import Awaitable
from typing import TypeVar

from discord import app_commands

from cogs.ui.context import anywhere as anywhere
from cogs.ui.replies import Choices, Interaction, acknowledge, answer, log, suggesting
from cogs.ui.taps import button, view_of
from display.messages import forms
from display.text import say
from play.dice import lists, records, saved
from play.dice.records import Roller
from play.runtime.language import address, understood
from rules.dice.lists import Call, name_in
from rules.dice.notation import Roll, pools
from rules.dice.other_languages import read_in
from rules.dice.parser import parse, sound
from rules.dice.saved import key
from rules.dice.scanner import UnknownName
from rules.refusal import Refusal

T = TypeVar("T")
PATIENCE_SECONDS = 1.5  # of the three that Discord allows for a first answer
_LAST_WORD = re.compile(r"\w*$")
_DESCRIBED = {
    **{name: name for name in ("roll", "rolls", "odds", "volley", "rolloff")},
    **{name: f"dice.{name}" for name in ("help", "forget", "list", "panel", "unpanel")},
    **{name: f"roll {name}" for name in ("dice", "private", "to")},
    **{name: f"volley {name}" for name in ("attacks", "hit", "wound", "save", "sides")},
    "odds_dice": "odds dice",
    "odds_private": "odds private",
    "target": "odds target",
    "versus": "odds versus",
    "reroll": "volley reroll_hits",
    "group": "dice",
    "first": "rolloff first",
    "other": "rolloff second",
    "keep": "dice.save",
    "name": "dice.save name",
    "saved_roll": "dice.save roll",
    "server": "dice.save server",
    "panel_rolls": "dice.panel rolls",
    "follow": "dice.panel follow",
}


def about(name: str) -> str:
    """The description of a dice command or of an option, by the name that 1.1.0 gave it."""
    command, _, option = _DESCRIBED[name].partition(" ")
    return forms(f"commands.{command}")[option] if option else say(f"commands.{command}")


def roller(interaction: Interaction) -> Roller:
    user = interaction.user
    return Roller(user.id, user.display_name, interaction.guild_id, interaction.channel_id or 0)


def our_server(interaction: Interaction) -> int | None:
    """The server, if the bot is a member of it and not only a user's app."""
    guild_id = interaction.guild_id
    return guild_id if guild_id and interaction.client.get_guild(guild_id) else None


async def _started(interaction: Interaction, work: Awaitable[T]) -> "asyncio.Future[T]":
    """The work, once it is done or the first answer can wait no longer."""
    task = asyncio.ensure_future(work)
    task.add_done_callback(lambda done: done.cancelled() or done.exception())  # if left behind
    waited = time.perf_counter() - interaction.extras.get("arrived", time.perf_counter())
    await asyncio.wait([task], timeout=max(0, PATIENCE_SECONDS - waited))
    return task


async def in_time(interaction: Interaction, work: Awaitable[T], private: bool) -> T:
    """Waits for the database, and acknowledges the interaction only if that is slow."""
    address(private)
    task = await _started(interaction, work)
    if not task.done():
        await acknowledge(interaction, private=private)
    return await task


async def read_roll(interaction: Interaction, typed: str, private: bool) -> Roll:
    """With saved rolls written out, and in time for Discord. Raises Refusal."""
    address(private)
    text = saved.storable(typed)
    roll = parse(text) if sound(text) else None
    if roll is None or roll.may_name or "(" in text or not pools(roll.parts[0].node):
        reading = saved.read(interaction.client.services, roller(interaction), typed)
        return await in_time(interaction, reading, private)
    if not any(part.loose for part in roll.parts):
        return roll
    # A name in its comment would only add a note, for which no roll is held up or refused.
    reading = saved.read(interaction.client.services, roller(interaction), typed)
    task = await _started(interaction, reading)
    if task.done() and not task.exception():
        return task.result()
    return read_in(understood(), parse, text)


async def read_any(interaction: Interaction, typed: str, private: bool) -> Roll | Call:
    """As `read_roll`, or else the list that is asked for."""
    if name_in(saved.storable(typed)):
        finding = lists.call_in(interaction.client.services, roller(interaction), typed)
        if call := await in_time(interaction, finding, private):
            return call
    return await read_roll(interaction, typed, private)


def owner_of(interaction: Interaction, server: bool) -> saved.Owner:
    """Whose rolls and lists are to be changed. Raises Refusal if the user may not."""
    if not server:
        return saved.Owner(interaction.user.id)
    guild_id = our_server(interaction)
    if guild_id is None:
        raise Refusal("dice.saved.no_server")
    if not interaction.permissions.manage_guild:
        raise Refusal("dice.saved.not_manager")
    return saved.Owner(guild_id, is_server=True)


async def lists_in_time(interaction: Interaction) -> set[str]:
    """The names of the user's lists and the server's, for autocomplete."""
    task = await _started(
        interaction, lists.names(interaction.client.services, roller(interaction))
    )
    return set().union(*task.result()) if task.done() else set()


def offer_mend(interaction: Interaction, refusal: Refusal, private: bool) -> None:
    """Gives the refusal a button for the roll that it suggests, if it suggests one."""
    offer = refusal.facts.get("offer")
    if (
        offer
        and records.fits_a_button(offer)
        and (sound(offer) or isinstance(refusal, UnknownName))
    ):
        address(private=True)
        label = say("dice.result.other", text=offer)
        interaction.extras["mend"] = view_of(button(label, "roll", int(private), offer))


async def shelves_in_time(interaction: Interaction) -> tuple[dict[str, str], dict[str, str]]:
    """Saved rolls for autocomplete, which cannot be deferred: none if the database is slow."""
    task = await _started(
        interaction, saved.shelves(interaction.client.services, roller(interaction))
    )
    return task.result() if task.done() else ({}, {})


async def remember(interaction: Interaction, storing: Awaitable[None]) -> None:
    """Dice are shown before they are stored, so a slow or broken database stops no roll."""
    try:
        await storing
    except Refusal as refusal:
        log.warning("A roll was not stored: %s", refusal)
        address(private=True)
        await answer(interaction, say("dice.unrecorded"))


@suggesting
async def suggest_rolls(interaction: Interaction, typed: str) -> Choices:
    """What was typed comes first, since a tap on Enter takes the first entry."""
    mine, servers = await shelves_in_time(interaction)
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
    if re.fullmatch(r"(?:[0-9]+x? )?", stem) and not (typed and sound(typed) and not stem):
        choices += [
            app_commands.Choice(name=stem + name, value=stem + name)
            for name in sorted(await lists_in_time(interaction))
            if name.startswith(key(typed[len(stem) :])) and stem + name != typed
        ]
    return choices
