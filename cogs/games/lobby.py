"""What every game's `new`, `join`, `quit`, `start` and `end` do, and the buttons for the same."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import discord
from msgspec.structs import replace

from cogs.posts import calls
from cogs.posts.messages import host_buttons
from cogs.ui import threads
from cogs.ui.bot import BaseBot
from cogs.ui.context import (
    about,
    asker,
    check_permissions,
    check_server,
    server_of,
    taken_up,
    tapped_game,
    vote_button,
)
from cogs.ui.presenter import presenter_of
from cogs.ui.replies import Interaction, acknowledge, answer
from cogs.ui.taps import button, chosen, on_tap, view_of
from display.club import names
from display.table import game_name, seat_names
from display.text import plain, say
from play.core import settings, stakes, which_game
from play.core.game import Game, Motion
from play.core.preferences import preferences_of
from play.runtime.language import understood
from play.seating import lobby, seats
from play.time.turn_lengths import Timing, read_timing
from rules.refusal import Refusal

RED, GREEN = discord.ButtonStyle.danger, discord.ButtonStyle.success
THREAD_MINUTES = threads.THREAD_MINUTES
HOMELESS_KEPT = 50


async def timing_from(interaction: Interaction, text: str) -> Timing:
    """An hour of the day is in the user's own time zone unless it names one."""
    zone = (await preferences_of(interaction.client.services, interaction.user.id)).zone
    return read_timing(text, zone, understood())


async def check_place(interaction: Interaction, hosting: bool = True) -> settings.Settings:
    chosen = await settings.settings_of(interaction.client.services, server_of(interaction))
    guild = interaction.client.get_guild(interaction.guild_id or 0)
    if hosting or interaction.channel_id != chosen.daily:  # where the post's buttons must work
        left = tuple(one for one in chosen.channels if not guild or guild.get_channel(one))
        if chosen.channels and not left:
            raise Refusal("table.channels_gone")
        parent = getattr(interaction.channel, "parent_id", None)
        replace(chosen, channels=left).check_channel(interaction.channel_id, parent)
    if hosting:
        check_server(interaction)
        if guild and chosen.host_role and not guild.get_role(chosen.host_role):
            if not asker(interaction).manager:
                raise Refusal("table.host_role_gone")
        chosen.check_host(asker(interaction))
    return replace(chosen, forum=await threads.forum_of(interaction.client, chosen))


@contextmanager
def offering_another(interaction: Interaction, game: Game[Any]) -> Iterator[None]:
    try:
        yield
    except seats.NoSeat:
        another = button(say("table.button.another"), "another", game.id)
        interaction.extras["mend"] = view_of(another)
        raise


async def _new_thread(interaction: Interaction, game: Game[Any], forum: int | None) -> int:
    if not forum:
        check_permissions(interaction, in_thread=True)
    await settings.check_room(interaction.client.services, asker(interaction))
    parent = await threads.parent_for(interaction.client, forum or interaction.channel_id or 0)
    return await threads.new_thread(parent, names.thread_name(game), game.kind.name, "lobby")


def _homeless(interaction: Interaction) -> dict[str, Game[Any]]:
    """Lobbies that found their channel busy, and wait for their host to ask for a thread."""
    return interaction.client.services.scratch_pad("homeless", HOMELESS_KEPT)


async def open_table(
    interaction: Interaction,
    game: Game[Any],
    timing: Timing | None = None,
    in_thread: bool = False,
) -> Game[Any]:
    """Store a new lobby here, or in a thread of its own, and tell its host."""
    game = await lay_table(interaction, game, timing, in_thread)
    await answer(interaction, opened_text(game))
    return game


def opened_text(game: Game[Any]) -> str:
    return say("table.done.opened", channel=game.channel_id, kind=game.kind.name)


async def lay_table(
    interaction: Interaction,
    game: Game[Any],
    timing: Timing | None = None,
    in_thread: bool = False,
) -> Game[Any]:
    """As `open_table`, but the answer is left to the caller."""
    chosen = await check_place(interaction)
    game.table.timing = timing or chosen.timing
    services, who = interaction.client.services, asker(interaction)
    loose = not isinstance(interaction.channel, discord.Thread)
    threaded = chosen.threads and isinstance(interaction.channel, discord.TextChannel)
    if in_thread or threaded or (chosen.forum and loose):
        game.channel_id = await _new_thread(interaction, game, chosen.forum)
    else:
        check_permissions(interaction)
        if await which_game.shared(services, who, game.channel_id):
            _homeless(interaction)[str(interaction.id)] = game
            offer = button(say("club.button.thread"), "in_thread", interaction.id, style=GREEN)
            interaction.extras["mend"] = view_of(offer)
            raise Refusal("table.channel_taken")
    game = await lobby.open_shared(services, game, who)
    if game.channel_id == interaction.channel_id:  # which may be the post of a finished game
        await threads.retag(interaction.client, game.channel_id, "lobby")
    return game


async def joinable_here(interaction: Interaction, kind: str) -> Game[Any]:
    """The channel's game, or else the one lobby in a thread under it. Several are offered."""
    await acknowledge(interaction)
    check_server(interaction)
    services, who, here = interaction.client.services, asker(interaction), interaction.channel_id
    own = await which_game.shared(services, who, here or 0)
    under = [] if own and own.kind.name == kind else await threads.lobbies_under(interaction, kind)
    if len(under) > 1:
        joins = (button(names.name_of(game), "join", game.id) for game in under[:25])
        interaction.extras["mend"] = view_of(*joins)
        raise Refusal("club.which_lobby")
    return about(interaction, under[0]) if under else await shared_here(interaction, kind)


async def shared_here(interaction: Interaction, kind: str) -> Game[Any]:
    """The channel's game, even if the user has one of their own as well."""
    await acknowledge(interaction)
    check_server(interaction)
    services, who = interaction.client.services, asker(interaction)
    game = await which_game.shared(services, who, interaction.channel_id or 0)
    if game is None or game.kind.name != kind:
        raise Refusal("table.no_game_of_kind", kind=kind)
    return await taken_up(interaction, game)


async def join(
    interaction: Interaction, game: Game[Any], piece: str | None = None, wish: str | None = None
) -> None:
    who = asker(interaction)
    with offering_another(interaction, game):
        game = await seats.join(interaction.client.services, game, who, piece, wish)
    name = plain(seat_names(game)[game.my_seat(who)])
    key = "table.done.joined" if game.channel_id == interaction.channel_id else "club.joined_in"
    await answer(interaction, say(key, name=name, channel=game.channel_id))


async def leave(interaction: Interaction, game: Game[Any], sure: bool = False) -> None:
    who = asker(interaction)
    if game.status == "running" and game.seat_of(who.user_id) is not None and not sure:
        really = button(say("table.button.really_leave"), "really_leave", game.id, style=RED)
        question = (
            _leave_question(game, game.my_seat(who))
            if game.mode == "shared"
            else _end_question(game)
        )
        interaction.extras.pop("footer", None)
        await answer(interaction, question, view=view_of(really, _keep()))
    else:
        await seats.leave(interaction.client.services, game, who)
        await answer(interaction, say("table.done.left", game=game_name(game)))


async def start(interaction: Interaction, game: Game[Any]) -> None:
    game.check_host(asker(interaction))
    check_permissions(interaction)
    game = await lobby.start(interaction.client.services, game, asker(interaction))
    await answer(interaction, say("table.done.started"))
    await threads.retag(interaction.client, game.channel_id, game.status)


async def ask_to_end(interaction: Interaction, game: Game[Any]) -> None:
    game.check_open()
    stakes.check_host(game, who := asker(interaction), Motion("call_off"))
    costs = stakes.is_at_stake(game, who)
    really = button(say("table.button.end"), "end", game.id, *([1] if costs else []), style=RED)
    vote = (
        vote_button(game, Motion("call_off"), say("table.vote.button.call_off")) if costs else None
    )
    interaction.extras.pop("footer", None)  # the question names it
    question = say("table.ask.end") if costs else _end_question(game)
    await answer(interaction, question, view=view_of(vote, really, _keep()))


async def add_computer(interaction: Interaction, game: Game[Any], style: str) -> None:
    game = await seats.add_computer(interaction.client.services, game, asker(interaction), style)
    await answer(interaction, say("table.done.computer", name=plain(seat_names(game)[-1])))


def _leave_question(game: Game[Any], seat: int) -> str:
    key = "ask_leave_last" if seats.ends_without(game, seat) else "ask_leave"
    if seats.has_played_out(game, seat):
        return say("table.done.ask_leave_finished", game=game_name(game))
    text = say(f"table.done.{key}", game=game_name(game), kind=game.kind.name)
    return f"{text} {say('table.done.ask_leave_season')}" if game.table.reserved else text


def _end_question(game: Game[Any]) -> str:
    key = {"shared": "ask_end", "daily": "ask_end_daily"}.get(game.mode, "ask_end_own")
    return say(f"table.done.{key}", game=game_name(game))


async def solo_note(interaction: Interaction, kind: str) -> str:
    """Ask before opening a solo game: one that is unfinished is shown, whatever the options."""
    unfinished = await which_game.own(interaction.client.services, asker(interaction), kind, "solo")
    return say("table.done.taken_up") if unfinished else ""


def _keep() -> discord.ui.Item[Any]:
    return button(say("table.button.keep"), "keep")


@on_tap("keep")
async def _on_keep(interaction: Interaction) -> None:
    await answer(interaction, say("table.done.kept"), update=True)


@on_tap("join")
async def _on_join(interaction: Interaction, game_id: str) -> None:
    await join(interaction, await tapped_game(interaction, game_id))


@on_tap("leave")
async def _on_leave(interaction: Interaction, game_id: str) -> None:
    await leave(interaction, await tapped_game(interaction, game_id))


@on_tap("really_leave")
async def _on_really_leave(interaction: Interaction, game_id: str) -> None:
    await leave(interaction, await tapped_game(interaction, game_id), sure=True)


@on_tap("start")
async def _on_start(interaction: Interaction, game_id: str) -> None:
    await start(interaction, await tapped_game(interaction, game_id))


@on_tap("lobby_more")
async def _on_lobby_more(interaction: Interaction, game_id: str) -> None:
    game = await tapped_game(interaction, game_id)
    game.check_open()
    text, items = presenter_of(game).lobby_more(game)
    await answer(interaction, text, view=view_of(*items, *host_buttons(game)))


@on_tap("computer")
async def _on_computer(interaction: Interaction, game_id: str) -> None:
    await add_computer(interaction, await tapped_game(interaction, game_id), chosen(interaction))


@on_tap("ask_end")
async def _on_ask_end(interaction: Interaction, game_id: str) -> None:
    await ask_to_end(interaction, await tapped_game(interaction, game_id, replace=False))


@on_tap("end")
async def _on_end(interaction: Interaction, game_id: str, warned: str = "") -> None:
    game = await tapped_game(interaction, game_id)
    if stakes.is_at_stake(game, asker(interaction)) and not warned:  # it has come to that since
        return await ask_to_end(interaction, game)
    await lobby.end(interaction.client.services, game, asker(interaction))
    return await answer(interaction, say("table.done.ended", game=game_name(game)))


@on_tap("another")
async def _on_another(interaction: Interaction, game_id: str) -> None:
    full = await tapped_game(interaction, game_id)
    game = lobby.again(full, asker(interaction), full.channel_id)
    await open_table(interaction, game, full.table.timing, in_thread=True)


@on_tap("in_thread")
async def _on_in_thread(interaction: Interaction, asked: str) -> None:
    await acknowledge(interaction, update=True)
    if (game := _homeless(interaction).pop(asked, None)) is None:
        raise Refusal("club.thread_forgotten")
    await open_table(interaction, game, game.table.timing, in_thread=True)


@on_tap("rematch")
async def _on_rematch(interaction: Interaction, game_id: str) -> None:
    old = await tapped_game(interaction, game_id, replace=False)
    game = lobby.rematch(old, asker(interaction), interaction.channel_id or 0)
    if game.mode == "shared":
        game = await open_table(interaction, game, old.table.timing)
        others = {p.user_id: p.name for p in old.people if p.user_id and p.user_id != game.host_id}
        if others:
            await calls.invite(interaction, game, "rematch", others)
    else:
        await check_place(interaction, hosting=False)
        game = await lobby.open_own(interaction.client.services, game, asker(interaction))
        await presenter_of(game).open(interaction, about(interaction, game))


@on_tap("open")
async def _on_open(interaction: Interaction, game_id: str) -> None:
    game = await tapped_game(interaction, game_id, replace=False)
    await presenter_of(game).open(interaction, game)


@on_tap("catch_up")
async def _on_catch_up(interaction: Interaction, game_id: str) -> None:
    game = await tapped_game(interaction, game_id, replace=False)
    await presenter_of(game).catch_up(interaction, game)


async def setup(bot: BaseBot) -> None:
    """Importing this module has registered its buttons."""
