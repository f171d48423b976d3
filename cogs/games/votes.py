"""`/game vote`, and the buttons by which a table decides for itself."""

from typing import Any

import msgspec

from cogs.posts.messages import vote_buttons
from cogs.ui.context import asker, tapped_game, vote_button
from cogs.ui.replies import Interaction, answer
from cogs.ui.taps import button, chosen, menu, on_tap, view_of
from display import table
from display.text import say, unmark
from play.core.clock import holds
from play.core.game import Game, Motion
from play.seating import votes
from play.time.turn_lengths import DAY, Timing, read_timing

__all__ = ["show"]

_PACES = ("10m", "1h", "12h", "24h", "48h", "7d")


async def show(interaction: Interaction, game: Game[Any]) -> None:
    """The vote that is open, or else what can be proposed."""
    game.check_running()
    game.my_seat(asker(interaction))
    if vote := game.table.vote:
        text = say("table.vote.now", motion=table.motion_text(game, vote.motion), until=vote.until)
        return await answer(interaction, text, view=view_of(*vote_buttons(game)))
    motions = [Motion("resume" if holds.has(game, "paused") else "pause"), Motion("call_off")]
    if game.deadline:
        motions.insert(1, Motion("extend", int(min(DAY, game.table.timing.shortest))))
    motions += [Motion("replace", seat) for seat in votes.missing(game)[:10]]
    paces = {pace: table.timing_text(read_timing(pace)) for pace in _PACES}
    view = view_of(
        *(vote_button(game, one, unmark(table.motion_text(game, one))) for one in motions),
        menu(say("table.vote.button.pace"), paces, "propose_pace", game.id),
    )
    return await answer(interaction, say("table.vote.about"), view=view)


async def _propose(
    interaction: Interaction, game_id: str, motion: Motion, sure: bool = False
) -> None:
    game = await tapped_game(interaction, game_id)
    if motion.kind == "call_off" and len(game.humans) == 1 and not (sure or game.table.unranked):
        view = view_of(button(say("table.vote.button.alone"), "call_off", game.id))
        return await answer(interaction, say("table.vote.alone"), view=view)
    game = await votes.propose(interaction.client.services, game, asker(interaction), motion)
    return await answer(
        interaction, say("table.vote.asked" if game.table.vote else "table.vote.carried")
    )


@on_tap("propose")
async def _on_propose(
    interaction: Interaction, game_id: str, kind: str, number: str, pace: str
) -> None:
    timing = (
        dict(zip(Timing.__struct_fields__, msgspec.json.decode(pace), strict=False))
        if pace
        else None
    )
    await _propose(interaction, game_id, msgspec.convert([kind, int(number), timing], Motion))


@on_tap("call_off")
async def _on_call_off(interaction: Interaction, game_id: str) -> None:
    await _propose(interaction, game_id, Motion("call_off"), sure=True)


@on_tap("propose_pace")
async def _on_pace(interaction: Interaction, game_id: str) -> None:
    await _propose(interaction, game_id, Motion("pace", timing=read_timing(chosen(interaction))))


@on_tap("vote")
async def _on_vote(interaction: Interaction, game_id: str, number: str, aye: str) -> None:
    game, who = await tapped_game(interaction, game_id), asker(interaction)
    game = await votes.cast(interaction.client.services, game, who, int(number), aye == "1")
    key = "counted" if game.table.vote else "carried" if aye == "1" else "stopped"
    await answer(interaction, say(f"table.vote.{key}"))
