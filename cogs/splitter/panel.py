"""A player's private sheet, with one half as a grid of buttons under it."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import discord
import msgspec
from discord import ui
from msgspec.structs import replace

from cogs.daily import ending
from cogs.daily import screens as daily_screens
from cogs.posts.messages import rematch_button
from cogs.splitter import grid, screens
from cogs.splitter.screens import Screen
from cogs.ui.context import asker, tapped_game
from cogs.ui.failures import PASSING, may_be_the_upload
from cogs.ui.presenter import framed
from cogs.ui.replies import Interaction, answer, attach, log
from cogs.ui.taps import button, on_tap
from display import table
from display.paint import Picture
from display.splitter import table as sheets
from display.splitter import words
from display.splitter.view import view_of
from display.text import clip, fitted, say, size
from play.core import preferences, proof, results, store
from play.core.game import Game
from play.daily import puzzles, standings
from play.runtime.language import AUDIENCE, Audience, writing_for
from play.runtime.services import Services
from play.runtime.workers import NotNow
from play.splitter import daily, moves
from rules.refusal import Refusal
from rules.splitter import game as rules
from rules.splitter.game import Splitter
from rules.splitter.sheet import Cells

Row = grid.Row
TOKEN_SECONDS = 14 * 60  # an interaction can be edited for fifteen minutes
GAMES_WATCHED = 500  # the most recently played
TALLEST = screens.TALLEST


class Watcher(NamedTuple):
    interaction: Interaction
    revision: int
    until: int
    audience: Audience = Audience()


def _watchers(services: Services, game_id: int) -> dict[int, Watcher]:
    """Open panels that wait for the next roll, by seat. After a restart they need Refresh."""
    watched: dict[int, dict[int, Watcher]] = services.scratch.setdefault("splitter", {})
    if len(watched) >= GAMES_WATCHED and game_id not in watched:
        del watched[next(iter(watched))]
    watched[game_id] = watched.pop(game_id, {})
    return watched[game_id]


def _waiting(game: Game[Splitter], seat: int, now: int) -> tuple[str, list[Row]]:
    state, row = game.state, [button(say("splitter.button.refresh"), "sheet", game.id)]
    if undoable := rules.can_undo(state, seat):
        turn = rules.turn_for(state, seat)
        row.insert(0, button(say("splitter.button.undo"), "unwrite", game.id, seat, turn))
    text = say("splitter.table.placed" if undoable else "splitter.table.full")
    return f"{text}\n{table.waiting_text(game, game.awaited, now)}", [[*row]]


async def _finished(services: Services, game: Game[Splitter]) -> tuple[str, list[Row]]:
    review = button(say("splitter.button.review"), "review", game.id)
    if game.mode == "daily":
        lines, row = await ending.ending(services, game)
        lines.insert(0, words.breakdown(rules.scores(game.state)[0]))
        row += [] if proof.is_sealed(game, services.now()) else [review]
        return "\n".join(lines), [row[:2], row[2:]]
    names = sheets.short(table.seat_names(game))
    lines = fitted(words.standings_lines(game.state, names, results.forfeits(game)), 3000)
    lines += [table.unranked_text(game), table.proof_text(game)]
    row = [review, rematch_button(game)] if game.mode == "solo" else [review]
    return "\n".join(filter(None, lines)), [row]


async def _screen(services: Services, game: Game[Splitter], seat: int) -> Screen:
    if roll := rules.roll_for(game.state, seat):
        return screens.to_place(game, seat, roll)
    if game.status == "running":
        text, rows = _waiting(game, seat, services.now())
    else:
        text, rows = await _finished(services, game)
    return Screen(text, rows, [screens.own_view(game, seat)])


async def _layout(
    services: Services,
    game: Game[Splitter],
    seat: int,
    screen: Screen | None = None,
    note: str = "",
    drawn: bool = True,
) -> tuple[ui.LayoutView, Picture | None]:
    screen = screen or await _screen(services, game, seat)
    footer = say("table.name.footer", game=table.game_name(game))
    text = "\n".join(filter(None, [note, screen.text, "" if screen.last else footer]))
    last = f"{footer}\n{screen.last}" if screen.last else ""
    layout, picture = ui.LayoutView(timeout=None), None
    if drawn:
        picture = await services.painter.run(sheets.draw_ways, screen.views)
        image = discord.MediaGalleryItem(
            f"attachment://{picture.filename}", description=picture.alt
        )
        layout.add_item(ui.MediaGallery(image))
    else:
        sheet = words.sheet_text(screens.own_view(game, seat))
        layout.add_item(ui.TextDisplay(clip(sheet, 4000 - size(text + last))))
    layout.add_item(ui.TextDisplay(text))
    for row in filter(None, screen.rows):
        layout.add_item(ui.ActionRow(*row))
    if last:
        layout.add_item(ui.TextDisplay(last))
    layout.stop()
    return layout, picture


async def _put(
    send: Callable[[ui.LayoutView, Picture | None], Awaitable[object]],
    make: Callable[..., Awaitable[tuple[ui.LayoutView, Picture | None]]],
) -> None:
    """Discord's docs disagree on whether an edit of a layout may carry a file. Words always can."""
    try:
        await send(*await make())
    except discord.HTTPException as error:
        if error.status != 400 and not may_be_the_upload(error):
            raise
        log.warning("A sheet is shown in words, since its picture was refused: %s", error)
        await send(*await make(drawn=False))


async def _replace(
    interaction: Interaction, layout: ui.LayoutView, picture: Picture | None
) -> None:
    files = [attach(picture)] if picture else []
    await interaction.edit_original_response(view=layout, attachments=files)


async def show(
    interaction: Interaction,
    game: Game[Splitter],
    swap: bool = False,
    note: str = "",
    screen: Screen | None = None,
) -> None:
    """Answer with the user's sheet as it stands, or with `screen`. `swap` turns the dice round."""
    services, who = interaction.client.services, asker(interaction)
    seat = game.my_seat(who)
    if swap and not moves.is_swapped(game, seat):
        game = await moves.swap(services, game, who, rules.turn_for(game.state, seat), True)
    await _put(
        lambda layout, picture: answer(interaction, view=layout, picture=picture),
        partial(_layout, services, game, seat, screen, note),
    )
    if game.status == "running" and seat not in game.awaited:
        until = services.now() + TOKEN_SECONDS
        interaction.extras.clear()  # or it would keep the whole game in memory
        _watchers(services, game.id)[seat] = Watcher(
            interaction, game.table.revision, until, AUDIENCE.get()
        )
        # The others may have answered while this was being drawn.
        await refresh_watchers(services, await store.load(services, game.id))
    else:
        _watchers(services, game.id).pop(seat, None)


async def refresh_watchers(services: Services, game: Game[Splitter]) -> None:
    """Show the new roll to those who were waiting for it, so that a turn stays one tap."""
    watchers = _watchers(services, game.id)
    due = {
        s: watchers.pop(s) for s, w in list(watchers.items()) if w.revision < game.table.revision
    }
    for seat, (interaction, _, until, audience) in due.items():
        if until > services.now() and game.people[seat].user_id == interaction.user.id:
            # It has Refresh.
            with suppress(discord.HTTPException, NotNow, *PASSING), writing_for(audience):
                await _put(partial(_replace, interaction), partial(_layout, services, game, seat))


async def give_hint(interaction: Interaction, game: Game[Splitter]) -> None:
    services, who = interaction.client.services, asker(interaction)
    game, roll = await moves.take_hint(services, game, who)
    hint = await services.thinker.run(sheets.hint, game.state, game.my_seat(who), roll)
    await show(interaction, game, note=f"{hint}\n{say('splitter.table.hinted')}")


async def _my_game(interaction: Interaction, game_id: str, seat: str) -> Game[Splitter]:
    game = await tapped_game(interaction, game_id)
    if game.my_seat(asker(interaction)) != int(seat):
        raise Refusal("splitter.table.not_your_sheet")
    return game


@on_tap("sheet")
async def _on_sheet(interaction: Interaction, game_id: str) -> None:
    await show(interaction, await tapped_game(interaction, game_id))


@on_tap("write")
async def _on_write(
    interaction: Interaction, game_id: str, seat: str, turn: str, space: str, swap: str
) -> None:
    game, who = await _my_game(interaction, game_id, seat), asker(interaction)
    services = interaction.client.services
    await show(
        interaction, await moves.place(services, game, who, int(space), swap == "1", int(turn))
    )


@on_tap("swap")
async def _on_swap(
    interaction: Interaction, game_id: str, seat: str, turn: str, swap: str, right: str = "0"
) -> None:
    game, services = await _my_game(interaction, game_id, seat), interaction.client.services
    game = await moves.swap(services, game, asker(interaction), int(turn), swap == "1")
    await _show_half(interaction, game, int(seat), int(turn), right == "1")


async def _show_half(
    interaction: Interaction, game: Game[Splitter], seat: int, turn: int, right: bool
) -> None:
    roll = moves.check_turn(game, seat, turn)
    await show(interaction, game, screen=screens.to_place(game, seat, roll, right))


@on_tap("half")
async def _on_half(
    interaction: Interaction, game_id: str, seat: str, turn: str, right: str
) -> None:
    game = await _my_game(interaction, game_id, seat)
    await _show_half(interaction, game, int(seat), int(turn), right == "1")


@on_tap("pick")
async def _on_pick(
    interaction: Interaction, game_id: str, seat: str, turn: str, space: str, _swap: str
) -> None:
    game = await _my_game(interaction, game_id, seat)
    roll = moves.check_turn(game, int(seat), int(turn))
    await show(interaction, game, screen=screens.confirming(game, int(seat), roll, int(space)))


async def _open_game(interaction: Interaction, game_id: str) -> tuple[Game[Splitter], int]:
    game = await tapped_game(interaction, game_id)
    game.check_running()
    return game, game.my_seat(asker(interaction))


@on_tap("sheet_more")
async def _on_more(interaction: Interaction, game_id: str) -> None:
    game, seat = await _open_game(interaction, game_id)
    await show(interaction, game, screen=screens.more(game, seat))


@on_tap("sheet_confirm")
async def _on_confirm(interaction: Interaction, game_id: str, on: str) -> None:
    game, services = await tapped_game(interaction, game_id), interaction.client.services
    await preferences.confirm_moves(services, interaction.user.id, on == "1")
    await show(interaction, await store.load(services, game.id))


@on_tap("rub_out")
async def _on_take_back(interaction: Interaction, game_id: str, turn: str, sure: str) -> None:
    game, seat = await _open_game(interaction, game_id)
    if sure == "1" or game.table.unranked:
        services, who = interaction.client.services, asker(interaction)
        return await show(interaction, await moves.take_back(services, game, who, int(turn)))
    question = screens.unranking(game, seat, "undo", "rub_out", game.id, turn, 1)
    return await show(interaction, game, screen=question)


@on_tap("ask_hint")
async def _on_ask_hint(interaction: Interaction, game_id: str) -> None:
    game, seat = await _open_game(interaction, game_id)
    if game.table.unranked:
        return await give_hint(interaction, game)
    question = screens.unranking(game, seat, "hint", "sheet_hint", game.id)
    return await show(interaction, game, screen=question)


@on_tap("unwrite")
async def _on_undo(interaction: Interaction, game_id: str, seat: str, turn: str) -> None:
    game, services = await _my_game(interaction, game_id, seat), interaction.client.services
    await show(interaction, await moves.undo(services, game, asker(interaction), int(turn)))


@on_tap("sheet_hint")
async def _on_hint(interaction: Interaction, game_id: str) -> None:
    await give_hint(interaction, await tapped_game(interaction, game_id))


@on_tap("sheet_text")
async def _on_text(interaction: Interaction, game_id: str) -> None:
    game = await tapped_game(interaction, game_id, replace=False)
    seat = game.my_seat(asker(interaction))
    await answer(
        interaction, words.sheet_text(view_of(game.state, seat, table.seat_names(game)[seat]))
    )


@on_tap("review")
async def _on_review(interaction: Interaction, game_id: str) -> None:
    game, services = (
        await tapped_game(interaction, game_id, replace=False),
        interaction.client.services,
    )
    state, known = game.state, []
    if game.day is None:
        proof.check_unsealed(game, services.now())
    else:  # whose best sheet is for all the day's rolls, however many this player saw
        await standings.check_closed(services, game.guild_id, game.day)
        state = replace(state, rolls=daily.rolls_of(state.sheet, game.seed))
        day = (game.kind.name, game.guild_id, game.day, game.seed)
        found = await puzzles.solution(services, services.thinker, *day)
        known.append(msgspec.json.decode(found, type=Cells))
    seats, names = [game.my_seat(asker(interaction))], table.seat_names(game)
    lines, picture = await services.thinker.run(sheets.review, state, names, seats, known)
    embed = framed(say("splitter.table.review"), "\n".join(lines), picture)
    await answer(interaction, embed=embed, picture=picture)


@on_tap("daily_splitter")
async def open_daily(interaction: Interaction) -> None:
    await daily_screens.open_daily(interaction, "splitter")
