"""From an interaction to who is asking, and about which game."""

from collections.abc import Callable
from typing import Any, TypeVar

import discord
from discord import app_commands

from cogs.presenter import presenter_of
from cogs.replies import Choices, Interaction, acknowledge
from display.table import seat_names
from play import finding
from play.game import Game, Who
from rules.refusal import Refusal

T = TypeVar("T")
IN_SERVERS: dict[str, Any] = {
    "allowed_contexts": app_commands.AppCommandContext(guild=True),
    "allowed_installs": app_commands.AppInstallationType(guild=True),
}


def in_servers(command: T) -> T:
    """Games need a channel that the bot can post in."""
    marks: list[Callable[[T], T]] = [app_commands.guild_only(), app_commands.guild_install()]
    for mark in marks:
        command = mark(command)
    return command


def asker(interaction: Interaction) -> Who:
    user, allowed = interaction.user, interaction.permissions
    roles = tuple(role.id for role in user.roles) if isinstance(user, discord.Member) else ()
    manager = allowed.manage_channels or allowed.administrator
    if isinstance(interaction.channel, discord.Thread):
        manager = manager or allowed.manage_threads
    return Who(user.id, interaction.guild_id or 0, user.display_name, manager, roles)


def member(interaction: Interaction, user: discord.User | discord.Member) -> Who:
    if not isinstance(user, discord.Member):
        raise Refusal("table.not_a_member")
    if user.bot:
        raise Refusal("table.not_a_person")
    return Who(user.id, interaction.guild_id or 0, user.display_name)


def is_admin(interaction: Interaction) -> bool:
    return interaction.permissions.manage_guild or interaction.permissions.administrator


def check_admin(interaction: Interaction) -> None:
    if not is_admin(interaction):
        raise Refusal("table.not_admin")


def check_permissions(interaction: Interaction, in_thread: bool | None = None) -> None:
    """A command can arrive from a channel in which the bot could not post the game."""
    if in_thread is None:
        in_thread = isinstance(interaction.channel, discord.Thread)
    sending = "send_messages_in_threads" if in_thread else "send_messages"
    allowed = interaction.app_permissions
    needed = ("view_channel", sending, "embed_links", "attach_files")
    missing = [name.replace("_", " ").title() for name in needed if not getattr(allowed, name)]
    if missing and not allowed.administrator:
        raise Refusal("table.permissions", missing=missing)


def about(interaction: Interaction, game: Game[Any]) -> Game[Any]:
    """From here on, refusals are given in this game's own words."""
    interaction.extras["explain"] = lambda refusal: presenter_of(game).explain(refusal, game)
    return game


async def peek(interaction: Interaction, kind: str | None, finished: bool = False) -> Game[Any]:
    services, channel_id = interaction.client.services, interaction.channel_id or 0
    return about(
        interaction, await finding.here(services, asker(interaction), channel_id, kind, finished)
    )


async def game_here(
    interaction: Interaction, kind: str | None = None, finished: bool = False
) -> Game[Any]:
    """Acknowledge a command privately, and find its game."""
    await acknowledge(interaction)
    return await peek(interaction, kind, finished)


def on_private_message(interaction: Interaction) -> bool:
    return interaction.message is not None and interaction.message.flags.ephemeral


async def tapped_game(interaction: Interaction, game_id: str, replace: bool = True) -> Game[Any]:
    """Acknowledge a tap and find its game. The answer replaces a tapped private message."""
    await acknowledge(interaction, update=replace and on_private_message(interaction))
    game = await finding.by_id(interaction.client.services, asker(interaction), int(game_id))
    return about(interaction, game)


def seat_named(game: Game[Any], text: str) -> int:
    """By the piece's name, the player's, a mention, or the seat's number."""
    names, wanted = seat_names(game), text.strip().casefold()
    for spelling in (names, [person.name for person in game.people]):
        matches = [seat for seat, name in enumerate(spelling) if name.casefold() == wanted]
        if len(matches) == 1:
            return matches[0]
    for seat, person in enumerate(game.people):
        if wanted in (
            f"<@{person.user_id}>",
            f"{seat + 1}. {names[seat]}".casefold(),
            str(seat + 1),
        ):
            return seat
    raise Refusal("table.no_such_seat", text=text, names=names)


def matching(names: list[str], typed: str) -> Choices:
    return [app_commands.Choice(name=n, value=n) for n in names if typed.casefold() in n.casefold()]


async def seat_choices(interaction: Interaction, typed: str) -> Choices:
    names = seat_names(await peek(interaction, None))
    return matching([f"{seat}. {name}" for seat, name in enumerate(names, 1)], typed)
