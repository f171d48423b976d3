"""From an interaction to who is asking, and about which game."""

from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

import discord
import msgspec
from discord import app_commands
from msgspec.structs import astuple

from cogs.ui.presenter import presenter_of
from cogs.ui.replies import Choices, Interaction, acknowledge, answer
from cogs.ui.taps import Tap, button, on_tap, view_of
from display.messages import section
from display.table import game_name, seat_names
from display.text import Markup, say, unmark
from play.core import stakes, which_game
from play.core.game import Game, Motion, Who
from play.runtime.token import PERMISSION_BITS
from play.time.turn_lengths import zones
from rules.refusal import Refusal

T = TypeVar("T")
Command = Callable[[Interaction], Awaitable[None]]
QUESTIONS_KEPT = 200
PERMISSIONS = discord.Permissions(PERMISSION_BITS)
IN_SERVERS: dict[str, Any] = {
    "allowed_contexts": app_commands.AppCommandContext(guild=True),
    "allowed_installs": app_commands.AppInstallationType(guild=True),
}
ANYWHERE: dict[str, Any] = {
    "allowed_contexts": app_commands.AppCommandContext(
        guild=True, dm_channel=True, private_channel=True
    ),
    "allowed_installs": app_commands.AppInstallationType(guild=True, user=True),
}


def anywhere(command: T) -> T:
    """In direct messages too, and for a member who has installed the app for themself."""
    command = app_commands.allowed_installs(guilds=True, users=True)(command)
    return app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)(command)


def server_of(interaction: Interaction) -> int:
    """Its id, or 0 away from the servers that have added the app.

    So a player's own games and streaks are the same in direct messages and wherever they take it.
    """
    guild_id = interaction.guild_id or 0
    added = interaction.is_guild_integration() or interaction.client.get_guild(guild_id)
    return guild_id if added else 0


def check_server(interaction: Interaction) -> None:
    if not server_of(interaction):
        raise Refusal("daily.servers_only")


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
    sure = interaction.extras.get("sure", not interaction.command)  # a button asks by itself
    return Who(user.id, server_of(interaction), user.display_name, manager, roles, sure)


def member(interaction: Interaction, user: discord.User | discord.Member) -> Who:
    if not isinstance(user, discord.Member):
        raise Refusal("table.not_a_member")
    if user.bot:
        raise Refusal("table.not_a_person")
    return Who(user.id, interaction.guild_id or 0, user.display_name)


async def name_of(bot: discord.Client, guild_id: int, user_id: int) -> str:
    """Ask Discord for the name of someone who has no seat, and so no stored name."""
    with suppress(discord.HTTPException, discord.RateLimited):
        if guild := bot.get_guild(guild_id):
            return (await guild.fetch_member(user_id)).display_name
    with suppress(discord.HTTPException, discord.RateLimited):
        return (await bot.fetch_user(user_id)).display_name
    return say("table.people.erased")


def is_admin(interaction: Interaction) -> bool:
    allowed = interaction.permissions
    return bool(server_of(interaction)) and (allowed.manage_guild or allowed.administrator)


def check_admin(interaction: Interaction) -> None:
    if not is_admin(interaction):
        raise Refusal("table.not_admin")


def lacks_the_bot(interaction: Interaction) -> bool:
    """Whether this server has the commands but no bot user, as the portal's own link leaves it."""
    bot, guild_id = interaction.client, interaction.guild_id
    return bool(guild_id and bot.is_ready() and not bot.get_guild(guild_id))


def _is_uninvited(interaction: Interaction) -> bool:
    """Discord shows a bot only those private threads that it has been brought into."""
    channel, guild = interaction.channel, interaction.client.get_guild(interaction.guild_id or 0)
    if not (isinstance(channel, discord.Thread) and channel.is_private() and guild):
        return False
    return not guild.get_thread(channel.id) and not interaction.app_permissions.manage_threads


def lacking(allowed: discord.Permissions, needed: Iterable[str]) -> list[str]:
    """The permissions that are not allowed, as Discord's settings name them."""
    missing = (name for name in needed if not getattr(allowed, name))
    names = section("common.permission")
    return [names.get(name) or name.replace("_", " ").title() for name in missing]


def check_permissions(interaction: Interaction, in_thread: bool | None = None) -> None:
    """A command can arrive from a channel in which the bot could not post the game."""
    check_server(interaction)
    if lacks_the_bot(interaction):
        link = discord.utils.oauth_url(interaction.application_id, permissions=PERMISSIONS)
        raise Refusal("table.no_bot_user", link=Markup(link))
    if in_thread is None:
        if _is_uninvited(interaction):
            raise Refusal("table.private_thread")
        in_thread = isinstance(interaction.channel, discord.Thread)
    sending = "send_messages_in_threads" if in_thread else "send_messages"
    allowed = interaction.app_permissions
    needed = ("view_channel", sending, "embed_links", "attach_files")
    missing = lacking(allowed, needed)
    if missing and not allowed.administrator:
        raise Refusal("table.permissions", missing=missing)


def about(interaction: Interaction, game: Game[Any]) -> Game[Any]:
    """From here on, refusals are given in this game's own words, and replies name it.

    A tap on a shared game's message leaves no doubt, and its reply needs no name.
    """
    if game.id and (interaction.command or game.mode != "shared"):
        interaction.extras["footer"] = say("table.name.footer", game=game_name(game))
    interaction.extras["explain"] = partial(_explain, interaction, game)
    return game


def vote_button(game: Game[Any], motion: Motion, label: str, row: int | None = None) -> Tap:
    timing = motion.timing and astuple(motion.timing)
    coded = msgspec.json.encode(timing).decode() if timing else ""
    return button(label, "propose", game.id, motion.kind, motion.number, coded, row=row)


def _explain(interaction: Interaction, game: Game[Any], refusal: Refusal) -> str:
    if isinstance(refusal, stakes.NeedsVote):
        label = say(f"table.vote.button.{refusal.motion.kind}")
        interaction.extras["mend"] = view_of(vote_button(game, refusal.motion, label))
    elif isinstance(refusal, stakes.AskFirst):
        _keep_command(interaction)
        again = (game.id, game.table.revision, interaction.id, 1)
        ahead = button(
            say("table.button.go_ahead"), "mean", *again, style=discord.ButtonStyle.danger
        )
        interaction.extras["mend"] = view_of(ahead, button(say("table.button.keep"), "keep"))
    return presenter_of(game).explain(refusal, game)


async def peek(interaction: Interaction, kind: str | None, finished: bool = False) -> Game[Any]:
    services, channel_id = interaction.client.services, interaction.channel_id or 0
    return about(
        interaction, await which_game.here(services, asker(interaction), channel_id, kind, finished)
    )


async def taken_up(interaction: Interaction, game: Game[Any]) -> Game[Any]:
    """The user now has this game open here, so it is the one that their commands mean."""
    services, channel_id = interaction.client.services, interaction.channel_id or 0
    await which_game.note_open(services, asker(interaction), channel_id, game)
    return about(interaction, game)


def _questions(interaction: Interaction) -> dict[str, Command]:
    """The commands that wait for their player to say which game, or that they are sure."""
    return interaction.client.services.scratch_pad("questions", QUESTIONS_KEPT)


def _keep_command(interaction: Interaction) -> None:
    command: Any = interaction.command
    if command:
        options, own = dict(iter(interaction.namespace)), filter(None, [command.binding])
        bound = partial(command.callback, *own)
        _questions(interaction)[str(interaction.id)] = partial(bound, **options)
    elif again := interaction.extras.get("command"):  # they have just said which game they meant
        _questions(interaction)[str(interaction.id)] = again


def _ask_which(interaction: Interaction, games: list[Game[Any]]) -> None:
    _keep_command(interaction)
    buttons = [
        button(unmark(game_name(game)), "mean", game.id, game.table.revision, interaction.id)
        for game in games
    ]
    interaction.extras["mend"] = view_of(*buttons)


@on_tap("mean")
async def _on_mean(
    interaction: Interaction, game_id: str, revision: str, question: str, sure: str = ""
) -> None:
    game = await tapped_game(interaction, game_id, replace=bool(sure))
    command = _questions(interaction).pop(question, None)
    if command and game.table.revision == int(revision):
        interaction.extras |= {"sure": bool(sure), "command": command}
        await command(interaction)
    else:
        await answer(
            interaction,
            say("table.done.again" if sure else "table.done.meant", game=game_name(game)),
        )


async def game_here(
    interaction: Interaction, kind: str | None = None, finished: bool = False
) -> Game[Any]:
    """Acknowledge a command privately, and find its game.

    One that a `finished` game will do for only looks. Any other asks if the game is unclear.
    """
    await acknowledge(interaction)
    services, channel_id = interaction.client.services, interaction.channel_id or 0
    try:
        game = await which_game.here(
            services, asker(interaction), channel_id, kind, finished, final=not finished
        )
    except which_game.Unclear as unclear:
        _ask_which(interaction, unclear.games)
        raise
    return await taken_up(interaction, game)


async def table_here(interaction: Interaction) -> Game[Any]:
    """For a command that only a shared game has. It leaves a private game open."""
    await acknowledge(interaction)
    services, channel_id = interaction.client.services, interaction.channel_id or 0
    game = await which_game.shared(services, asker(interaction), channel_id)
    return about(interaction, game) if game else await peek(interaction, None)


def on_private_message(interaction: Interaction) -> bool:
    return interaction.message is not None and interaction.message.flags.ephemeral


async def tapped_game(interaction: Interaction, game_id: str, replace: bool = True) -> Game[Any]:
    """Acknowledge a tap and find its game. The answer replaces a tapped private message."""
    await acknowledge(interaction, update=replace and on_private_message(interaction))
    game = await which_game.by_id(interaction.client.services, asker(interaction), int(game_id))
    return await taken_up(interaction, game)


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


def zone_choices(typed: str) -> Choices:
    wanted = typed.strip().lower().replace(" ", "_")
    names = sorted({name for key, name in zones().items() if wanted in key})
    names.sort(key=lambda name: name != zones().get(wanted))
    return [app_commands.Choice(name=name, value=name) for name in names[:25]]


async def seat_choices(interaction: Interaction, typed: str, shared: bool = False) -> Choices:
    services, channel_id = interaction.client.services, interaction.channel_id or 0
    game = await which_game.shared(services, asker(interaction), channel_id) if shared else None
    names = seat_names(game or await peek(interaction, None))
    return matching([f"{seat}. {name}" for seat, name in enumerate(names, 1)], typed)
