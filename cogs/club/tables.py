"""The server's tables: open ones to join or follow, and past ones to look through."""

from contextlib import suppress
from typing import Any

import discord

from cogs.club.screens import back, go, turn_to
from cogs.posts import messages
from cogs.ui import threads
from cogs.ui.context import asker
from cogs.ui.languages import note_language
from cogs.ui.presenter import framed, presenter_of
from cogs.ui.replies import Interaction, acknowledge, answer, attach
from cogs.ui.taps import Tap, button, chosen, menu, on_tap, view_of
from display import table
from display.club import lists, names
from display.text import fitted, plain, say
from play.club import directory
from play.core import store, which_game
from play.core.game import Game, Post
from rules.refusal import Refusal

PAGE = 8
_MOST_HIDDEN = 500  # games that are passed over in filling a page


def line(game: Game[Any]) -> str:
    return lists.game_line(game, presenter_of(game).about(game)[0])


def join_button(game: Game[Any], row: int) -> Tap:
    label = say("club.button.join", name=names.name_of(game))
    return button(label, "join", game.id, row=row, style=messages.GREEN)


def _has_room(game: Game[Any], user_id: int) -> bool:
    free = game.status == "lobby" and len(game.people) < game.kind.seats(game.setup)
    return free and not game.table.private and game.seat_of(user_id) is None


async def _seen(interaction: Interaction, ids: list[int], most: int) -> list[Game[Any]]:
    """The first of these that the user can see."""
    found: list[Game[Any]] = []
    for game_id in ids[: most + _MOST_HIDDEN]:
        game = await store.load(interaction.client.services, game_id)
        found += [game] if await threads.can_see(interaction, game) else []
        if len(found) == most:
            break
    return found


async def joinable(interaction: Interaction, most: int) -> list[Game[Any]]:
    """The newest lobbies that have a seat for the user."""
    listed = await directory.open_tables(interaction.client.services, interaction.guild_id or 0)
    games = await _seen(interaction, [one.id for one in listed if one.status == "lobby"], PAGE)
    return [game for game in games if _has_room(game, interaction.user.id)][:most]


async def _page(interaction: Interaction, verb: str, page: int, ids: list[int], other: Tap) -> None:
    onward = (await _seen(interaction, ids, (page + 1) * PAGE + 1))[page * PAGE :]
    games = onward[:PAGE]
    lines = [
        say(f"club.{verb}.title"),
        *(map(line, games) if games else [say(f"club.{verb}.none")]),
    ]
    choices = {str(g.id): f"{names.name_of(g)}\n{table.title_of(g.kind.name)}" for g in games}
    view = view_of(
        *[join_button(game, 0) for game in games if _has_room(game, interaction.user.id)][:3],
        menu(say(f"club.{verb}.pick"), choices, "look_at", row=1) if games else None,
        go("newer", verb, page - 1, row=2) if page else None,
        go("older", verb, page + 1, row=2) if onward[PAGE:] else None,
        other,
        go("find", "find", row=3),
        back(3),
    )
    await answer(interaction, embed=framed(None, "\n".join(fitted(lines, 4096))), view=view)


@on_tap("tables")
async def show(interaction: Interaction, page: str = "0") -> None:
    """Open lobbies, then running games, but none from a channel that the user cannot see."""
    await turn_to(interaction)
    listed = await directory.open_tables(interaction.client.services, interaction.guild_id or 0)
    ids = [one.id for one in listed]
    await _page(interaction, "tables", int(page), ids, go("past", "past", 0, row=3))


@on_tap("past")
async def _on_past(interaction: Interaction, page: str) -> None:
    await turn_to(interaction)
    services, guild_id = interaction.client.services, interaction.guild_id or 0
    ids = await directory.past(services, guild_id, 0, (int(page) + 1) * PAGE + 1 + _MOST_HIDDEN)
    await _page(interaction, "past", int(page), ids, go("tables", "tables", 0, row=3))


async def _visible(interaction: Interaction, game_id: str) -> Game[Any]:
    game = await which_game.by_id(interaction.client.services, asker(interaction), int(game_id))
    if not await threads.can_see(interaction, game):
        raise Refusal("club.hidden")
    return game


@on_tap("look_at")
async def _on_look_at(interaction: Interaction) -> None:
    await acknowledge(interaction)
    game = await _visible(interaction, chosen(interaction))
    if game.status != "over":
        return await _show_open(interaction, game)
    await answer(interaction, lists.result_text(game))
    if game.position is not None:
        if report := await messages.write(interaction.client.services, game, Post("report")):
            files = [attach(picture) for picture in report.pictures]
            await interaction.followup.send(
                report.text, embeds=report.embeds, files=files, ephemeral=True
            )
    return None


async def _show_open(interaction: Interaction, game: Game[Any], note: str = "") -> None:
    services, who = interaction.client.services, asker(interaction)
    seated = game.seat_of(who.user_id) is not None
    following = game.id in await directory.followed(services, who)
    view = view_of(
        join_button(game, 0) if _has_room(game, who.user_id) else None,
        go("unfollow" if following else "follow", "follow", game.id, int(not following)),
        button(say("table.button.leave"), "leave", game.id) if seated else None,
        go("rename", "rename", game.id) if game.host_id == who.user_id else None,
    )
    waiting = table.waiting_text(game, game.awaited, services.now())
    await answer(interaction, "\n".join(filter(None, [line(game), waiting, note])), view=view)


@on_tap("follow")
async def _on_follow(interaction: Interaction, game_id: str, on: str) -> None:
    await turn_to(interaction)
    game, bot = await _visible(interaction, game_id), interaction.client
    await directory.follow(bot.services, game, asker(interaction), on == "1")
    await note_language(interaction)
    if on == "1" and isinstance(thread := bot.get_channel(game.channel_id), discord.Thread):
        with suppress(discord.HTTPException, discord.RateLimited):
            await thread.add_user(interaction.user)
    key = "club.following" if on == "1" else "club.not_following"
    await _show_open(interaction, game, say(key, name=plain(names.name_of(game))))
