"""Looking at a raid: its map, its past turns, and the dice behind them."""

from typing import TYPE_CHECKING

from cogs.raid.panel import GREEN, cast_of, report_of, tap
from cogs.raid.umpiring import offices
from cogs.ui.context import asker, tapped_game
from cogs.ui.presenter import framed
from cogs.ui.replies import Interaction, answer
from cogs.ui.taps import button, on_tap, view_of
from display.raid import turn
from display.raid.why import why_lines
from display.text import paged
from play.core.game import Game
from play.raid import history
from rules.aliases import moved
from rules.raid.state import Raid
from rules.refusal import Refusal


async def show_map(interaction: Interaction, game: Game[Raid], zoom: bool) -> None:
    services, raid, cast = interaction.client.services, game.state, cast_of(game)
    seat = game.my_seat(asker(interaction)) if zoom else game.seat_of(interaction.user.id)
    on_table = seat is not None and raid.trolls[seat].status == "raiding"
    if zoom and seat is not None and not on_table:
        raise Refusal("raid.rival_gone", seat=seat)
    events = (await history.latest(services, game)).events
    picture = await services.painter.run(
        turn.draw, raid, game.names, events, seat if zoom else None, not zoom
    )
    label = cast.say("button.whole" if zoom else "button.zoom")
    view = view_of(button(label, "map", game.id, int(not zoom)) if on_table else None)
    await answer(interaction, f"**{turn.title_of(cast, raid)}**", picture=picture, view=view)


async def show_turns(
    interaction: Interaction, game: Game[Raid], turns: list[history.Turn], reader: int | None = None
) -> None:
    """With buttons that step through the others."""
    services, cast = interaction.client.services, cast_of(game)
    report = await report_of(services, game, turns, reader)
    number, numbers = turns[-1].number, await history.numbers(services, game)
    earlier = max((n for n in numbers if n < number), default=None)
    later = min((n for n in numbers if n > number), default=None)
    mine = game.seat_of(interaction.user.id) in game.awaited
    view = view_of(
        button(cast.say("button.earlier"), "turn", game.id, earlier, "e", disabled=earlier is None),
        button(cast.say("button.later"), "turn", game.id, later, "l", disabled=later is None),
        button(
            cast.say("button.why"),
            "why",
            game.id,
            number,
            0,
            *[told.number for told in turns[:-1][:1]],
        ),
        tap(game, cast.say("button.order"), "orders", style=GREEN) if mine else None,
        *offices.ways_in(game, interaction.user.id),
    )
    embed = framed(report.title, report.text)
    await answer(interaction, embed=embed, picture=report.picture, view=view)


async def show_log(interaction: Interaction, game: Game[Raid], round_number: int | None) -> None:
    services, raid = interaction.client.services, game.state
    if round_number is None or not raid.round:
        last = (await history.numbers(services, game))[-1]
        return await show_turns(interaction, game, await history.turns(services, game, last, last))
    turns = await history.as_played(services, game)
    reached = [one for one in turns if one.raid.round > round_number or one.raid.phase == "over"]
    if round_number > raid.round:
        raise Refusal("raid.no_round", round=raid.round)
    return await show_turns(interaction, game, reached[:1] or turns[-1:])


@on_tap("map")
async def _on_map(interaction: Interaction, game_id: str, zoom: str) -> None:
    await show_map(interaction, await tapped_game(interaction, game_id), zoom == "1")


@on_tap("turn")
async def _on_turn(interaction: Interaction, game_id: str, number: str, _which: str) -> None:
    game = await tapped_game(interaction, game_id)
    turns = await history.turns(interaction.client.services, game, int(number), int(number))
    await show_turns(interaction, game, turns)


@on_tap("why")
async def _on_why(
    interaction: Interaction, game_id: str, number: str, page: str, *first: str
) -> None:
    game = await tapped_game(interaction, game_id, replace=False)
    since = int(first[0] if first else number)
    turns = await history.turns(interaction.client.services, game, since, int(number))
    cast, at = cast_of(game), int(page)
    pages = paged(
        why_lines(cast, [event for told in turns for event in told.events], turns[-1].raid), 1900
    )
    text, more = pages[min(at, len(pages) - 1)], None
    if len(pages) > 1:
        text += "\n" + cast.say("why.page", page=at + 1, pages=len(pages))
    if at + 1 < len(pages):
        more = button(cast.say("button.more"), "why", game.id, number, at + 1, *first)
    await answer(interaction, text, view=view_of(more))


if not TYPE_CHECKING:
    __getattr__ = moved(__name__, after_action="cogs.raid.reports")
