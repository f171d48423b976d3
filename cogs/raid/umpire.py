"""`/umpire`."""

from contextlib import suppress

import discord
from discord import app_commands
from discord.app_commands import Range

from cogs.raid.panel import cast_of, show_own, tap
from cogs.raid.umpiring import desk
from cogs.ui.context import asker, game_here, matching, peek, seat_choices, seat_named, tapped_game
from cogs.ui.replies import Choices, Interaction, answer, slash, suggesting
from cogs.ui.taps import button, on_tap, view_of
from display.messages import forms
from display.raid.cast import kind_noun
from display.raid.story import ruling_text
from display.table import unranked_text
from display.text import fitted, say
from play.core.game import Game
from play.raid import rulings
from play.runtime.language import ENGLISH, speaking, understood
from rules.chance import ScriptedDice
from rules.raid.actions import Add, AddPoints, Narrate, Remove, Ruling, SetWounds, Shift
from rules.raid.reading.shorthand import place_for, pointer
from rules.raid.scenario import Kind
from rules.raid.space.geometry import Point
from rules.raid.state import Raid
from rules.raid.turn.skirmish import Skirmish
from rules.refusal import Refusal

PLACE_HELP = forms("commands.umpire.add")["at"]
PIECE_HELP = forms("commands.umpire.remove")["piece"]


def _piece(game: Game[Raid], text: str) -> str | int:
    if label := pointer(Skirmish(game.state, ScriptedDice([])), game.names).labelled(text):
        return label
    with suppress(Refusal):
        return seat_named(game, text)
    raise Refusal("raid.umpire.unknown", text=text)


async def _place(
    interaction: Interaction, game: Game[Raid], text: str, piece: str | int, new: bool = False
) -> Point:
    painter = interaction.client.services.painter
    return await painter.run(place_for, game.state, game.names, text, piece, new, understood())


def _kinds(game: Game[Raid]) -> dict[str, str]:
    scenario = game.state.field.scenario
    kinds: dict[str, Kind] = {"gnome": scenario.gnome, **scenario.loot}
    return {kind_noun(kind, 1, str): key for key, kind in kinds.items()}


async def _hosted(interaction: Interaction) -> Game[Raid]:
    game = await game_here(interaction, "raid")
    game.check_host(asker(interaction))
    return game


async def _rule(
    interaction: Interaction, game: Game[Raid], ruling: Ruling, note: str | None = None
) -> None:
    game = await rulings.rule(interaction.client.services, game, asker(interaction), ruling, note)
    if isinstance(ruling, Narrate) and game.mode == "shared":
        return await answer(interaction, say("raid.umpire.narrated"))
    return await _done(interaction, game)


async def _done(interaction: Interaction, game: Game[Raid]) -> None:
    """A solo game has no post to show what has changed."""
    if game.mode == "shared":
        await answer(interaction, say("raid.umpire.done"))
    else:
        await show_own(interaction, game, [unranked_text(game)])


class UmpireCommands(app_commands.Group):
    @slash()
    async def desk(self, interaction: Interaction) -> None:
        await desk.show(interaction, await game_here(interaction, "raid"))

    @slash()
    async def move(self, interaction: Interaction, piece: str, to: str) -> None:
        game = await _hosted(interaction)
        moved = _piece(game, piece)
        await _rule(interaction, game, Shift(moved, await _place(interaction, game, to, moved)))

    @slash()
    async def add(self, interaction: Interaction, kind: str, at: str) -> None:
        game = await _hosted(interaction)
        with speaking(ENGLISH):
            english = _kinds(game)
        keys = {name.lower(): key for name, key in (english | _kinds(game)).items()}
        key = keys.get(kind.strip().lower(), "")
        await _rule(interaction, game, Add(key, await _place(interaction, game, at, key, True)))

    @add.autocomplete("kind")
    @suggesting
    async def _kinds(self, interaction: Interaction, typed: str) -> Choices:
        return matching(list(_kinds(await peek(interaction, "raid"))), typed)

    @slash()
    async def remove(self, interaction: Interaction, piece: str) -> None:
        game = await _hosted(interaction)
        await _rule(interaction, game, Remove(_piece(game, piece)))

    @move.autocomplete("piece")
    @remove.autocomplete("piece")
    @suggesting
    async def _pieces(self, interaction: Interaction, typed: str) -> Choices:
        game = await peek(interaction, "raid")
        labels = [
            piece.label for pieces in (game.state.gnomes, game.state.loot) for piece in pieces
        ]
        return matching([*game.names, *labels], typed)

    @slash()
    async def wounds(self, interaction: Interaction, troll: str, wounds: Range[int, 0, 12]) -> None:
        game = await _hosted(interaction)
        await _rule(interaction, game, SetWounds(seat_named(game, troll), wounds))

    @slash()
    async def points(
        self, interaction: Interaction, troll: str, points: Range[int, -99, 99]
    ) -> None:
        game = await _hosted(interaction)
        await _rule(interaction, game, AddPoints(seat_named(game, troll), points))

    @wounds.autocomplete("troll")
    @points.autocomplete("troll")
    @suggesting
    async def _trolls(self, interaction: Interaction, typed: str) -> Choices:
        return await seat_choices(interaction, typed)

    @slash()
    async def narrate(self, interaction: Interaction, text: str) -> None:
        await _rule(interaction, await _hosted(interaction), Narrate(), text)

    @slash()
    async def undo(self, interaction: Interaction) -> None:
        await _ask_to_undo(interaction, await game_here(interaction, "raid"))


async def _ask_to_undo(interaction: Interaction, game: Game[Raid]) -> None:
    game.check_host(asker(interaction))
    game.check_running()
    really = tap(game, say("raid.umpire.undo"), "take_back", style=discord.ButtonStyle.danger)
    view = view_of(really, button(say("table.button.keep"), "keep"))
    at_stake = await rulings.rulings_at_stake(interaction.client.services, game)
    lines = [say("table.done.ask_undo")]
    if at_stake:
        lines.append(say("table.done.undo_rulings"))
        lines += [f"- {ruling_text(cast_of(game), *ruling)}" for ruling in at_stake]
    await answer(interaction, "\n".join(fitted(lines, 1900)), view=view)


@on_tap("ask_take_back")
async def _on_ask_take_back(interaction: Interaction, game_id: str) -> None:
    await _ask_to_undo(interaction, await tapped_game(interaction, game_id, replace=False))


@on_tap("take_back")
async def _on_take_back(interaction: Interaction, game_id: str, revision: str) -> None:
    game = await tapped_game(interaction, game_id)
    services, who = interaction.client.services, asker(interaction)
    await _done(interaction, await rulings.take_back(services, game, who, int(revision)))
