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
from display.raid.story import ruling_text
from display.table import unranked_text
from display.text import fitted, say
from play.core.game import Game
from play.raid import rulings
from play.runtime.language import understood
from rules.chance import ScriptedDice
from rules.raid.actions import Add, AddPoints, Narrate, Remove, Ruling, SetWounds, Shift
from rules.raid.reading.shorthand import place_for, pointer
from rules.raid.space.geometry import Point
from rules.raid.state import Raid
from rules.raid.turn.skirmish import Skirmish
from rules.refusal import Refusal

PLACE_HELP = "A landmark, beside Papa, or inches east and north, such as 24, 18"
PIECE_HELP = "A label from the map, or a troll's name"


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
    return {scenario.gnome.name: "gnome"} | {kind.name: key for key, kind in scenario.loot.items()}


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
    @slash(description="Your private desk: questions, orders, the gnomes, and rulings in draft")
    async def desk(self, interaction: Interaction) -> None:
        await desk.show(interaction, await game_here(interaction, "raid"))

    @slash(description="Move a piece")
    @app_commands.describe(piece=PIECE_HELP, to=PLACE_HELP)
    async def move(self, interaction: Interaction, piece: str, to: str) -> None:
        game = await _hosted(interaction)
        moved = _piece(game, piece)
        await _rule(interaction, game, Shift(moved, await _place(interaction, game, to, moved)))

    @slash(description="Add a gnome or a piece of loot")
    @app_commands.describe(kind="What", at=PLACE_HELP)
    async def add(self, interaction: Interaction, kind: str, at: str) -> None:
        game = await _hosted(interaction)
        keys = {name.lower(): key for name, key in _kinds(game).items()}
        key = keys.get(kind.strip().lower(), "")
        await _rule(interaction, game, Add(key, await _place(interaction, game, at, key, True)))

    @add.autocomplete("kind")
    @suggesting
    async def _kinds(self, interaction: Interaction, typed: str) -> Choices:
        return matching(list(_kinds(await peek(interaction, "raid"))), typed)

    @slash(description="Take a piece off the table")
    @app_commands.describe(piece=PIECE_HELP)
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

    @slash(description="Set a troll's wounds")
    @app_commands.describe(troll="Whose", wounds="How many it now has")
    async def wounds(self, interaction: Interaction, troll: str, wounds: Range[int, 0, 12]) -> None:
        game = await _hosted(interaction)
        await _rule(interaction, game, SetWounds(seat_named(game, troll), wounds))

    @slash(description="Give or take points")
    @app_commands.describe(troll="Whose", points="How many to add; below zero to take some away")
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

    @slash(description="Tell the table something, as part of the story")
    @app_commands.describe(text="What happens")
    async def narrate(self, interaction: Interaction, text: str) -> None:
        await _rule(interaction, await _hosted(interaction), Narrate(), text)

    @slash(description="Take back the last turn. Asks first")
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
