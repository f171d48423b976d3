"""Taps that shape an order without giving it, and the panel's other choices."""

from cogs.games import lobby
from cogs.raid import bargains, codes, orders, panel
from cogs.ui.context import asker, tapped_game
from cogs.ui.replies import Interaction, answer
from cogs.ui.taps import chosen, on_tap, view_of
from display.raid.orders import order_text
from display.raid.prospects.offers import second_thoughts
from display.text import say
from play.core import preferences, which_game
from play.raid import raids
from rules.raid import pacts
from rules.raid.verbs import VERBS

__all__: list[str] = []


@on_tap("then")
async def _on_then(interaction: Interaction, game_id: str, revision: str) -> None:
    game = await orders.this_turn(interaction, game_id, revision)
    await panel.show(interaction, game, draft=codes.decode(game.state.field, chosen(interaction)))


@on_tap("verb")
async def _on_verb(interaction: Interaction, game_id: str, revision: str, code: str = "") -> None:
    game = await orders.this_turn(interaction, game_id, revision)
    if chosen(interaction) == panel.PACT:
        return await bargains.choose_pact(interaction, game)
    verb = next(verb for verb in VERBS if verb == chosen(interaction))
    draft = codes.decode(game.state.field, code) if code else ()
    return await panel.show(interaction, game, verb, draft)


@on_tap("spend")
async def _on_spend(interaction: Interaction, game_id: str, revision: str, total: str) -> None:
    game = await orders.this_turn(interaction, game_id, revision)
    services, who = interaction.client.services, asker(interaction)
    game = await raids.choose_roll(services, game, who, int(total), int(revision))
    await panel.show(interaction, game)


@on_tap("rash")
async def _on_rash(interaction: Interaction, game_id: str, revision: str, code: str) -> None:
    """Leaving and treachery cannot be taken back, so what may be a slip is asked about."""
    game = await orders.this_turn(interaction, game_id, revision)
    seat, cast = raids.check_turn(game, asker(interaction)), panel.cast_of(game)
    order = codes.decode(game.state.field, code)
    if not (warnings := second_thoughts(cast, game.state, seat, order)):
        return await orders.give(interaction, game, order, int(revision))
    question = cast.say("offer.sure", name=cast.names[seat], order=order_text(cast, order))
    betrays = pacts.broken_by(game.state, seat, order, offered=True)
    yes = cast.pact("panel.break_anyway") if betrays else cast.say("offer.yes")
    view = view_of(
        panel.tap(game, cast.say("offer.back"), "orders", style=panel.GREEN),
        *panel.order_button(game, yes, order, style=lobby.RED),
    )
    return await answer(interaction, "\n".join([question, *warnings]), view=view)


@on_tap("rash_target")
async def _on_rash_target(interaction: Interaction, game_id: str, revision: str) -> None:
    await _on_rash(interaction, game_id, revision, chosen(interaction))


@on_tap("keep_going")
async def _on_keep_going(interaction: Interaction, game_id: str, wanted: str) -> None:
    await tapped_game(interaction, game_id)
    services, who = interaction.client.services, asker(interaction)
    await preferences.keep_going(services, who.user_id, wanted == "1")
    game = await which_game.by_id(services, who, int(game_id))
    said = say("raid.asked.turned_on" if wanted == "1" else "raid.asked.turned_off")
    await panel.show_if_open(interaction, game, [said])


@on_tap("crave")
async def _on_crave(interaction: Interaction, game_id: str) -> None:
    game, second = await tapped_game(interaction, game_id), chosen(interaction) == "1"
    game = await raids.crave(interaction.client.services, game, asker(interaction), second)
    await panel.show_if_open(interaction, game, [say("special.craving.chosen")])
