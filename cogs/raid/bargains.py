"""Offering a pact, and answering an offer."""

from cogs.raid import orders, pact_buttons, panel
from cogs.ui.context import asker
from cogs.ui.replies import Interaction, answer
from cogs.ui.taps import chosen, menu, on_tap, view_of
from display.raid import pacts as words
from play.core.game import Game
from play.raid import raids
from rules.raid import pacts
from rules.raid.state import Raid

__all__ = ["choose_pact"]


async def choose_pact(interaction: Interaction, game: Game[Raid]) -> None:
    raid, cast, seat = game.state, panel.cast_of(game), game.my_seat(asker(interaction))
    moves = pacts.possible(raid, seat)
    options = {pact_buttons.code_of(move): words.move_label(cast, raid, move) for move in moves}
    ids = game.id, game.table.revision
    view = view_of(
        menu(cast.pact("panel.hint"), options, "pacts", *ids) if options else None,
        panel.tap(game, cast.say("offer.back"), "orders"),
    )
    lines = words.standing_lines(cast, raid, seat, grudges=True)
    lines.append(cast.pact("panel.ask" if options else "panel.nobody"))
    await answer(interaction, "\n".join(lines), view=view)


@on_tap("pact")
async def _on_pact(interaction: Interaction, game_id: str, revision: str, code: str) -> None:
    game, move = await orders.this_turn(interaction, game_id, revision), pact_buttons.move_of(code)
    services, who = interaction.client.services, asker(interaction)
    game = await raids.bargain(services, game, who, move, int(revision))
    said = words.outcome_lines(panel.cast_of(game), game.state, move)
    await panel.show_if_open(interaction, game, said)


@on_tap("pacts")
async def _on_pacts(interaction: Interaction, game_id: str, revision: str) -> None:
    await _on_pact(interaction, game_id, revision, chosen(interaction))
