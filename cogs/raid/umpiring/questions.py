"""A player puts something to the umpire."""

from collections.abc import Sequence

from cogs.raid import orders, panel
from cogs.raid.panel import cast_of, tap
from cogs.ui import taps
from cogs.ui.context import asker
from cogs.ui.replies import Interaction, answer
from cogs.ui.taps import chosen, on_tap, view_of
from display.raid.reading import meaning_text
from display.text import clip, plain, say
from play.core.game import Game
from play.raid import confirmations, raids
from play.raid.chair import questions
from rules.raid.orders import Order
from rules.raid.reading import LONGEST
from rules.raid.state import Raid
from rules.refusal import Refusal


def _fallback(game: Game[Raid], seat: int, text: str) -> Order:
    raid = game.state
    return raid.trolls[seat].order or questions.nearest_orders(raid, game.names, seat, text)[0]


async def offer(
    interaction: Interaction, game: Game[Raid], text: str, fallback: Order | None = None
) -> tuple[Sequence[str], panel.Items]:
    """A line and a button, if there is an umpire and this player can give an order."""
    who = asker(interaction)
    if not (game.umpire_id and 0 < len(text.strip()) <= LONGEST):
        return (), []
    try:
        seat = raids.check_turn(game, who)
    except Refusal:
        return (), []
    fallback, cast = fallback or _fallback(game, seat, text), cast_of(game)
    number = await confirmations.keep(interaction.client.services, game, who, [fallback], text)
    meaning = clip(meaning_text(cast, game.state, seat, fallback), 300)
    line = cast.chair("ask.offer", name=cast.names[seat], order=meaning)
    return [line], [
        tap(game, say("chair.button.ask"), "ask_umpire", number, style=panel.BLUE, row=4)
    ]


async def _ask(interaction: Interaction, game: Game[Raid], text: str, fallback: Order) -> None:
    who, seen = asker(interaction), game.table.revision
    game = await questions.ask(interaction.client.services, game, who, text, fallback, seen)
    seat, cast = game.my_seat(who), cast_of(game)
    meaning = clip(meaning_text(cast, game.state, seat, fallback), 600)
    view = view_of(
        tap(game, say("chair.button.fallback"), "orders"),
        tap(game, say("chair.button.withdraw"), "cancel"),
    )
    said = cast.chair("ask.asked", question=plain(text), name=cast.names[seat], order=meaning)
    await answer(interaction, said, view=view)


@on_tap("ask_umpire")
async def _on_ask(interaction: Interaction, game_id: str, revision: str, number: str) -> None:
    game = await orders.this_turn(interaction, game_id, revision)
    services, who = interaction.client.services, asker(interaction)
    kept = await confirmations.recall(services, game, who, int(number))
    await _ask(interaction, game, kept.speech or "", kept.orders[0])


@on_tap("question")
async def _on_question(interaction: Interaction, game_id: str, revision: str) -> None:
    title, label = say("chair.button.ask"), say("chair.form.question")
    part = (label, ""), taps.box("question")
    await taps.open_form(interaction, title, [part], "questioned", game_id, revision)


@on_tap("questioned")
async def _on_questioned(interaction: Interaction, game_id: str, revision: str) -> None:
    game, text = await orders.this_turn(interaction, game_id, revision), chosen(interaction).strip()
    seat = raids.check_turn(game, asker(interaction))
    if not text:
        raise Refusal("orders.empty", seat=seat)
    await _ask(interaction, game, text, _fallback(game, seat, text))
