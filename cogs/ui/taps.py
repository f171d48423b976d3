"""Buttons, menus and forms that outlive a restart: all their meaning is in the `custom_id`.

An id is `tb:verb:argument:…`. Messages already posted keep theirs for good, so a verb and the
order of its arguments never change.
"""

import re
from collections.abc import Awaitable, Callable, Collection, Iterator, Sequence
from typing import Any, Self, TypeVar

import discord

from cogs.ui.replies import Interaction, guarded
from display.text import clip, say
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


def named_button(
    section: str,
    key: str,
    verb: str,
    *arguments: object,
    row: int | None = None,
    main: bool = False,
) -> Tap:
    """Labelled by the words under `section.key`. The `main` one of a screen is green."""
    style = discord.ButtonStyle.success if main else discord.ButtonStyle.secondary
    return button(say(f"{section}.{key}"), verb, *arguments, row=row, style=style)


def menu(
    placeholder: str,
    options: dict[str, str],
    verb: str,
    *arguments: object,
    row: int | None = None,
    marked: Collection[str] = (),
    several: bool = False,
) -> Tap:
    """`options` maps values to labels. The handler reads the choice with `chosen`.

    A label's second line is its description. Those `marked` are shown as chosen already. With
    `several` any number may be chosen, and the handler reads them with `all_chosen`.
    """
    entries = _entries(options, marked)
    item: discord.ui.Select[Any] = discord.ui.Select(
        custom_id=custom_id(verb, *arguments),
        placeholder=placeholder,
        options=entries,
        min_values=0 if several else 1,
        max_values=len(entries) if several else 1,
    )
    return Tap(item, row=row)


def _entries(options: dict[str, str], marked: Collection[str]) -> list[discord.SelectOption]:
    return [
        discord.SelectOption(
            label=clip(label, 100),
            value=key,
            description=clip(more, 100) or None,
            default=key in marked,
        )
        for key, text in list(options.items())[:25]
        for label, _, more in [text.partition("\n")]
    ]


def view_of(*items: discord.ui.Item[Any] | None) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for item in items:
        if item is not None:
            view.add_item(item)
    view.stop()
    return view


def items_on(message: discord.Message | None) -> list[Any]:
    """The buttons and menus in a message's rows."""
    rows = getattr(message, "components", ())  # unset if Discord leaves the field out
    return [item for row in rows for item in getattr(row, "children", ())]


async def ask(
    interaction: Interaction,
    title: str,
    label: str,
    box: discord.ui.TextInput[Any],
    verb: str,
    *arguments: object,
) -> None:
    """Open a form with one text box. The handler reads it with `chosen`."""
    await open_form(interaction, title, [((label, ""), box)], verb, *arguments)


def chosen(interaction: Interaction) -> str:
    """What was picked in a menu, or typed into a form."""

    def values(part: Any) -> Iterator[str]:
        yield from part.get("values", [])
        if "value" in part:
            yield part["value"] or ""
        for child in (*part.get("components", []), *filter(None, [part.get("component")])):
            yield from values(child)

    return next(values(interaction.data or {}), "")


def all_chosen(interaction: Interaction) -> list[str]:
    """All that was picked in a menu of `several`."""
    values: Any = dict(interaction.data or {}).get("values", [])
    return list(values)


def box(
    name: str, text: object = "", required: bool = True, long: bool = False
) -> discord.ui.Item[Any]:
    """A text box for `open_form`, which holds `text` to begin with."""
    style = discord.TextStyle.paragraph if long else discord.TextStyle.short
    return discord.ui.TextInput(
        custom_id=name,
        default=str(text) or None,
        required=required,
        style=style,
        max_length=4000 if long else 400,
    )


def choice(
    name: str,
    options: dict[str, str],
    marked: Collection[str] = (),
    several: bool = False,
    required: bool = True,
) -> discord.ui.Item[Any]:
    """A menu for `open_form`."""
    entries = _entries(options, marked)
    most = len(entries) if several else 1
    return discord.ui.Select(
        custom_id=name,
        options=entries,
        required=required and not several,
        min_values=1 - several,
        max_values=most,
    )


def labelling(key: str, /, **facts: Any) -> tuple[str, str]:
    """A message's first line, and the line about it if there is one."""
    label, _, about = say(key, **facts).partition("\n")
    return label, about


async def open_form(
    interaction: Interaction,
    title: str,
    parts: Sequence[tuple[Sequence[str], discord.ui.Item[Any]]],
    verb: str,
    *arguments: object,
) -> None:
    """Each part has its label and a line about it. The handler reads them with `filled`."""
    form = discord.ui.Modal(title=clip(title, 45), custom_id=custom_id(verb, *arguments))
    for (label, about), part in parts:
        described = clip(about, 100) or None
        form.add_item(discord.ui.Label(text=clip(label, 45), description=described, component=part))
    form.stop()
    await interaction.response.send_modal(form)


def filled(interaction: Interaction) -> dict[str, str]:
    """A form's answers by name. Several choices have commas between."""
    rows: Any = dict(interaction.data or {}).get("components", [])
    parts = [row.get("component") or row["components"][0] for row in rows]
    return {
        p["custom_id"]: (p.get("value") or ",".join(p.get("values") or ())).strip() for p in parts
    }
