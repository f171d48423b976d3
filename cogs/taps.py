"""Buttons, menus and forms that outlive a restart: all their meaning is in the `custom_id`.

An id is `tb:verb:argument:…`. Messages already posted keep theirs for good, so a verb and the
order of its arguments never change.
"""

import re
from collections.abc import Awaitable, Callable, Iterator
from typing import Any, Self, TypeVar

import discord

from cogs.replies import Interaction, guarded
from display.text import clip
from rules.refusal import Refusal

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])
_handlers: dict[str, Callable[..., Awaitable[None]]] = {}


def on_tap(verb: str) -> Callable[[Handler], Handler]:
    """Register `async def handler(interaction, *arguments: str)` for a verb."""

    def register(handler: Handler) -> Handler:
        if verb in _handlers:
            raise ValueError(f"two handlers for the verb {verb}")
        _handlers[verb] = handler
        return handler

    return register


def custom_id(verb: str, *arguments: object) -> str:
    """An argument must not contain a colon."""
    return ":".join(["tb", verb, *map(str, arguments)])


async def dispatch(interaction: Interaction, tapped: str) -> None:
    async def work() -> None:
        _, verb, *arguments = tapped.split(":")
        if verb not in _handlers:
            raise Refusal("common.unknown_button")
        await _handlers[verb](interaction, *arguments)

    await guarded(interaction, work)


class Tap(discord.ui.DynamicItem[Any], template=r"tb:.+"):
    @classmethod
    async def from_custom_id(
        cls, interaction: discord.Interaction[Any], item: Any, match: re.Match[str], /
    ) -> Self:
        return cls(item)

    async def callback(self, interaction: discord.Interaction[Any]) -> None:
        await dispatch(interaction, self.custom_id)


def button(
    label: str,
    verb: str,
    *arguments: object,
    style: discord.ButtonStyle = discord.ButtonStyle.secondary,
    row: int | None = None,
    disabled: bool = False,
) -> Tap:
    tapped = custom_id(verb, *arguments)
    item: discord.ui.Button[Any] = discord.ui.Button(
        label=clip(label, 80), custom_id=tapped, style=style, disabled=disabled
    )
    return Tap(item, row=row)


def menu(
    placeholder: str,
    options: dict[str, str],
    verb: str,
    *arguments: object,
    row: int | None = None,
) -> Tap:
    """`options` maps values to labels. The handler reads the choice with `chosen`."""
    entries = [discord.SelectOption(label=clip(v, 100), value=k) for k, v in options.items()]
    item: discord.ui.Select[Any] = discord.ui.Select(
        custom_id=custom_id(verb, *arguments), placeholder=placeholder, options=entries[:25]
    )
    return Tap(item, row=row)


def view_of(*items: discord.ui.Item[Any] | None) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for item in items:
        if item is not None:
            view.add_item(item)
    view.stop()
    return view


async def ask(
    interaction: Interaction,
    title: str,
    label: str,
    box: discord.ui.TextInput[Any],
    verb: str,
    *arguments: object,
) -> None:
    """Open a form with one text box. The handler reads it with `chosen`."""
    form = discord.ui.Modal(title=clip(title, 45), custom_id=custom_id(verb, *arguments))
    form.add_item(discord.ui.Label(text=clip(label, 45), component=box))
    form.stop()
    await interaction.response.send_modal(form)


def chosen(interaction: Interaction) -> str:
    """What was picked in a menu, or typed into a form."""

    def values(part: Any) -> Iterator[str]:
        yield from part.get("values", [])
        if "value" in part:
            yield part["value"] or ""
        for child in (*part.get("components", []), *filter(None, [part.get("component")])):
            yield from values(child)

    return next(values(interaction.data or {}), "")
