"""An order in words: given at once if it is plain, and else shown first and given on a tap."""

from collections.abc import Sequence
from contextlib import suppress

from cogs.raid import codes, orders, pact_buttons, panel
from cogs.raid.panel import cast_of, tap
from cogs.raid.umpiring import questions
from cogs.ui import taps
from cogs.ui.context import asker
from cogs.ui.replies import Interaction, answer
from cogs.ui.taps import chosen, on_tap, view_of
from display.raid import pacts
from display.raid.prospects import forecast
from display.raid.reading import answer_lines, branch_lines, meaning_text, notes_text, question_text
from display.raid.refusals import explain_in
from display.text import clip, code, fitted, plain, say, unmark
from play.core.game import Game
from play.raid import confirmations, raids
from play.raid.chair.questions import nearest_orders
from rules.raid import legality
from rules.raid.orders import Order
from rules.raid.reading import Asked, Bargain, Question, Reading
from rules.raid.state import Raid
from rules.refusal import Refusal

__all__ = ["by_words"]

_LABEL = 80  # characters on a button
_NO_RULE = ("orders.cannot", "orders.unknown_verb", "orders.scenery", "orders.no_weapon")


async def by_words(interaction: Interaction, game: Game[Raid], text: str, only_look: bool) -> None:
    """Give, confirm or preview what was typed, or answer it if it is a question."""
    who = asker(interaction)
    if game.status == "running":
        interaction.extras["mend"] = view_of(_instead(game))
    try:
        reading = raids.read(game, who, text)
    except Asked as asked:
        return await _answer(interaction, game, asked, text)
    except Bargain as bargain:
        return await _bargain(interaction, game, bargain, only_look)
    except Refusal as refusal:
        return await _refused(interaction, game, refusal, text)
    return await _obey(interaction, game, reading, only_look, typed=text)


async def _refused(interaction: Interaction, game: Game[Raid], refusal: Refusal, text: str) -> None:
    """Offer the umpire, and for what no rule covers the nearest that one does."""
    lines, items = await questions.offer(interaction, game, text)
    if refusal.reason in _NO_RULE and not items:
        seat, cast = game.my_seat(asker(interaction)), cast_of(game)
        nearest = nearest_orders(game.state, game.names, seat, text)
        meanings = [unmark(meaning_text(cast, game.state, seat, order)) for order in nearest]
        labels = [meaning[:1].upper() + meaning[1:] for meaning in meanings]
        lines, items = (
            [say("chair.ask.nearest")],
            await _buttons(interaction, game, nearest, labels, None),
        )
    if not items:
        raise refusal
    why = explain_in(refusal, game.state.field, game.names)
    await answer(interaction, "\n".join([why, *lines]), view=view_of(*items, _instead(game)))


async def _bargain(
    interaction: Interaction, game: Game[Raid], said: Bargain, only_look: bool
) -> None:
    """An order that came with it is read next."""
    who, cast = asker(interaction), cast_of(game)
    if only_look:
        text = cast.pact("panel.would", what=plain(pacts.move_label(cast, game.state, said.move)))
        view = view_of(pact_buttons.move_button(game, said.move, 0))
        return await answer(interaction, text, view=view)
    game = await raids.bargain(interaction.client.services, game, who, said.move)
    lines, reading = pacts.outcome_lines(cast, game.state, said.move), None
    with suppress(Refusal):
        reading = raids.read(game, who, said.rest)
    if isinstance(reading, Reading):
        return await _obey(interaction, game, reading, False, lines)
    lines += [cast.pact("panel.unread", typed=code(clip(said.rest, 200)))] if said.rest else []
    return await panel.show_if_open(interaction, game, lines)


async def _obey(
    interaction: Interaction,
    game: Game[Raid],
    reading: Reading | Question,
    only_look: bool,
    heard: Sequence[str] = (),
    typed: str = "",
) -> None:
    who = asker(interaction)
    seat, raid, cast = game.my_seat(who), game.state, cast_of(game)
    fallback = reading.order if isinstance(reading, Reading) else None
    or_ask, ask = await questions.offer(interaction, game, typed, fallback)
    if isinstance(reading, Question):
        meanings = [meaning_text(cast, raid, seat, order) for order in reading.options]
        labels = [f"{n}. {clip(meaning, 300)}" for n, meaning in enumerate(meanings, 1)]
        buttons = await _buttons(interaction, game, reading.options, labels, reading.speech)
        lines = [question_text(reading, raid.field, game.names), *labels, *or_ask]
        view = view_of(*buttons, *ask, _instead(game))
        return await answer(interaction, "\n".join(fitted(lines, 2000)), view=view)
    notes = [*heard, *notes_text(reading, raid.field, game.names)]
    # With an umpire even a plain reading is shown first, since it may have flattened an idea.
    if not (only_look or ask or confirmations.needs_tap(game, seat, reading)):
        return await orders.give(interaction, game, reading.order, None, notes, reading.speech)

    meaning = meaning_text(cast, raid, seat, reading.order)
    if only_look:
        head, yes = (
            cast.say("preview.would", name=cast.names[seat], order=meaning),
            cast.say("button.confirm"),
        )
    else:
        head, yes = (
            say("orders.confirm.ask", name=cast.names[seat], order=meaning),
            say("orders.confirm.yes"),
        )
    rather = [
        say("orders.confirm.rather", order=meaning_text(cast, raid, seat, o))
        for o in reading.others
    ]
    if any(len(label) > _LABEL for label in rather):  # cut short, they would look alike
        rather = [f"{n}. {label}" for n, label in enumerate(rather, 2)]
        notes += [clip(label, 300) for label in rather]
    readings = (reading.order, *reading.others)
    buttons = await _buttons(interaction, game, readings, [yes, *rather], reading.speech, sure=True)
    foot = say("orders.confirm.not_yet")
    return await _show(
        interaction, game, reading.order, [head, *notes, *or_ask], foot, buttons + ask
    )


def _instead(game: Game[Raid]) -> taps.Tap:
    return taps.button(say("raid.button.instead"), "open", game.id, row=4)


async def _buttons(
    interaction: Interaction,
    game: Game[Raid],
    orders: Sequence[Order],
    labels: Sequence[str],
    speech: str | None,
    sure: bool = False,
) -> panel.Items:
    """What a button's id cannot hold is stored, and the id holds its number."""
    short = [codes.encode(game.state.field, order) for order in orders]
    if speech is None and all(short):
        keys: list[tuple[object, ...]] = [("agree", one) for one in short]
    else:
        services, who = interaction.client.services, asker(interaction)
        number = await confirmations.keep(services, game, who, orders, speech)
        keys = [("meant", number, n) for n in range(len(orders))]
    return [
        tap(
            game,
            label,
            str(verb),
            *more,
            style=panel.GREEN if sure and not row else panel.BLUE,
            row=row,
        )
        for row, (label, (verb, *more)) in enumerate(zip(labels, keys, strict=True))
    ]


async def _show(
    interaction: Interaction,
    game: Game[Raid],
    order: Order,
    lines: list[str],
    foot: str,
    buttons: panel.Items,
) -> None:
    """An order that is not yet given, with its route and its odds."""
    seat, painter = game.my_seat(asker(interaction)), interaction.client.services.painter
    odds, picture = await painter.run(forecast.forecast, game.state, game.names, seat, order)
    lines = [*lines, *branch_lines(cast_of(game), game.state, seat, order), *odds, foot]
    text = "\n".join(fitted([clip(line, 1200) for line in lines], 2000))
    await answer(interaction, text, picture=picture, view=view_of(*buttons, _instead(game)))


async def _answer(interaction: Interaction, game: Game[Raid], asked: Asked, typed: str) -> None:
    seat, raid, cast = game.my_seat(asker(interaction)), game.state, cast_of(game)
    foot = say("orders.confirm.answered")
    or_ask, ask = await questions.offer(interaction, game, typed, asked.order)
    if asked.order is None or raid.trolls[seat].status != "raiding":
        lines = fitted([*answer_lines(asked, raid, game.names, seat), *or_ask, foot], 2000)
        view = view_of(*ask, _instead(game)) if game.status == "running" else None
        return await answer(interaction, "\n".join(lines), view=view)
    buttons: panel.Items = []
    if legality.may_order(raid, raid.trolls[seat]):
        labels = [cast.say("button.confirm")]
        buttons = await _buttons(interaction, game, [asked.order], labels, None)
    meaning = meaning_text(cast, raid, seat, asked.order)
    head = cast.say("preview.would", name=cast.names[seat], order=meaning)
    return await _show(interaction, game, asked.order, [head, *or_ask], foot, buttons + ask)


@on_tap("agree")
async def _on_agree(interaction: Interaction, game_id: str, revision: str, code: str) -> None:
    game = await orders.this_turn(interaction, game_id, revision)
    await orders.give(interaction, game, codes.decode(game.state.field, code), int(revision))


@on_tap("meant")
async def _on_meant(
    interaction: Interaction, game_id: str, revision: str, number: str, choice: str
) -> None:
    game = await orders.this_turn(interaction, game_id, revision)
    services, who = interaction.client.services, asker(interaction)
    offer = await confirmations.recall(services, game, who, int(number))
    if not 0 <= int(choice) < len(offer.orders):
        raise Refusal("orders.forgotten")
    await orders.give(interaction, game, offer.orders[int(choice)], int(revision), (), offer.speech)


@on_tap("said")
async def _on_said(interaction: Interaction, game_id: str, revision: str) -> None:
    game = await orders.this_turn(interaction, game_id, revision)
    await by_words(interaction, game, chosen(interaction), only_look=False)
