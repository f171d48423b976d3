"""Giving an order, and showing what it will come to."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import discord

from cogs.raid import codes, panel
from cogs.raid.panel import cast_of, tap
from cogs.ui import taps
from cogs.ui.context import asker, tapped_game
from cogs.ui.replies import Interaction, answer
from cogs.ui.taps import chosen, on_tap, view_of
from display.raid import special
from display.raid.cast import spot
from display.raid.prospects import forecast
from display.raid.reading import branch_lines, meaning_text
from display.text import clip, fitted, say
from play.core import which_game
from play.core.game import Game
from play.raid import raids
from rules.aliases import moved
from rules.raid import legality
from rules.raid.orders import Order
from rules.raid.reading import LONGEST
from rules.raid.state import Raid
from rules.refusal import Refusal


def _second_thoughts(game: Game[Raid]) -> panel.Items:
    words = cast_of(game).say
    return [
        tap(game, words("button.change"), "orders"),
        tap(game, words("button.cancel"), "cancel"),
    ]


async def give(
    interaction: Interaction,
    game: Game[Raid],
    order: Order,
    revision: int | None,
    notes: Sequence[str] = (),
    speech: str | None = None,
    drawn: bool = True,
) -> None:
    """Without `drawn`, or while the painter is behind, the picture of its route is a tap away."""
    services, who = interaction.client.services, asker(interaction)
    before, seen = game.position, game.table.revision
    game = await raids.give(services, game, who, order, revision, speech)
    seat, cast = game.my_seat(who), cast_of(game)
    meaning = meaning_text(cast, before or game.state, seat, order)
    notes = [*notes, *branch_lines(cast, before or game.state, seat, order)]
    heard = "preview.given" if game.mode == "shared" else "preview.carried_out"
    lines = fitted([clip(cast.say(heard, name=cast.names[seat], order=meaning), 900), *notes], 1300)
    if game.mode != "shared" or before is None:
        return await panel.show_own(interaction, game, lines)
    lines += [cast.chair("ask.fallback")] if game.state.trolls[seat].question else []
    # Whoever only types never opens the panel, which is where cravings are dealt.
    lines += special.craving_lines(cast, game.state, game.state.trolls[seat])
    cravings = panel.craving_menu(game, seat)
    if game.table.revision != seen:  # the turn's post tells what came of it, and needs the painter
        text = "\n".join([*lines, cast.say("preview.resolved")])
        return await answer(interaction, text, view=view_of(*cravings) if cravings else None)
    job, picture = (before, game.names, seat, order), None
    if drawn := drawn and not services.painter.is_behind:
        odds, picture = await services.painter.run(forecast.forecast, *job)
    else:
        odds = await services.painter.run(forecast.odds_lines, *job)
    items = _second_thoughts(game)
    items += [] if drawn else [tap(game, cast.say("button.route"), "route")]
    if not await which_game.own(services, who, "raid", "daily"):
        items.append(taps.button(say("daily.button.meanwhile"), "daily_raid", row=1))
    last, view = cast.say("preview.changeable"), view_of(*items, *cravings)
    text = "\n".join(fitted([*lines, *odds, last], 2000))
    return await answer(interaction, text, picture=picture, view=view)


async def place(
    interaction: Interaction, game: Game[Raid], along: int | None, revision: int | None = None
) -> None:
    who = asker(interaction)
    game = await raids.place(interaction.client.services, game, who, along, revision)
    if game.mode != "shared":
        return await panel.show_own(interaction, game)
    seat, cast = game.my_seat(who), cast_of(game)
    at = spot(game.state.trolls[seat].at)
    ready = legality.may_order(game.state, game.state.trolls[seat])
    view = (
        view_of(tap(game, cast.say("button.order"), "orders", style=panel.GREEN)) if ready else None
    )
    return await answer(
        interaction, cast.say("preview.placed", name=cast.names[seat], at=at), view=view
    )


async def cancel(interaction: Interaction, game: Game[Raid], revision: int | None = None) -> None:
    game = await raids.cancel(interaction.client.services, game, asker(interaction), revision)
    cast = cast_of(game)
    view = view_of(tap(game, cast.say("button.order"), "orders", style=panel.GREEN))
    await answer(interaction, cast.say("preview.cancelled"), view=view)


async def this_turn(interaction: Interaction, game_id: str, revision: str) -> Game[Raid]:
    """The tapped game. Raises Refusal if the button is from an earlier turn."""
    game = await tapped_game(interaction, game_id)
    game.check_open()
    game.my_seat(asker(interaction))
    if int(revision) != game.table.revision:
        interaction.extras["mend"] = view_of(taps.button(say("raid.button.now"), "open", game.id))
    game.check_revision(int(revision))
    return game


@on_tap("orders")
async def _on_panel(interaction: Interaction, game_id: str, revision: str) -> None:
    await panel.show(interaction, await this_turn(interaction, game_id, revision))


@on_tap("place")
async def _on_place(interaction: Interaction, game_id: str, revision: str, along: str) -> None:
    game = await this_turn(interaction, game_id, revision)
    await place(interaction, game, int(along) if along else None, int(revision))


@on_tap("order")
async def _on_order(interaction: Interaction, game_id: str, revision: str, code: str) -> None:
    game = await this_turn(interaction, game_id, revision)
    await give(interaction, game, codes.decode(game.state.field, code), int(revision), drawn=False)


@on_tap("target")
async def _on_target(interaction: Interaction, game_id: str, revision: str) -> None:
    await _on_order(interaction, game_id, revision, chosen(interaction))


@on_tap("carry_on")
async def _on_carry_on(interaction: Interaction, game_id: str, revision: str) -> None:
    game = await this_turn(interaction, game_id, revision)
    seat = raids.check_turn(game, asker(interaction))
    order = legality.still_possible(game.state, seat, game.state.trolls[seat].standing)
    if not order:
        raise Refusal("raid.no_standing", seat=seat)
    await give(interaction, game, order, int(revision), drawn=False)


@on_tap("route")
async def _on_route(interaction: Interaction, game_id: str, revision: str) -> None:
    game = await this_turn(interaction, game_id, revision)
    seat, cast = game.my_seat(asker(interaction)), cast_of(game)
    if not (order := game.state.trolls[seat].order):
        return await panel.show(interaction, game)
    painter = interaction.client.services.painter
    odds, picture = await painter.run(forecast.forecast, game.state, game.names, seat, order)
    lines = [clip(panel.heard_text(game, seat, order), 900), *odds, cast.say("preview.changeable")]
    view = view_of(*_second_thoughts(game), *panel.craving_menu(game, seat))
    return await answer(interaction, "\n".join(fitted(lines, 2000)), picture=picture, view=view)


@on_tap("cancel")
async def _on_cancel(interaction: Interaction, game_id: str, revision: str) -> None:
    await cancel(interaction, await this_turn(interaction, game_id, revision), int(revision))


@on_tap("words")
async def _on_words(interaction: Interaction, game_id: str, revision: str) -> None:
    # A form cannot be deferred, so it is opened without a look at the database.
    box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id="order",
        style=discord.TextStyle.paragraph,
        placeholder=say("raid.panel.example"),
        max_length=LONGEST,
    )
    title, label = say("raid.panel.form"), say("raid.panel.box")
    await taps.ask(interaction, title, label, box, "said", game_id, revision)


if not TYPE_CHECKING:
    __getattr__ = moved(__name__, by_words="cogs.raid.typed_orders")
