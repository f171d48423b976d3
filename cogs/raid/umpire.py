"""`/umpire`."""

import re
from contextlib import suppress

import discord
from discord import app_commands
from discord.app_commands import Range

from cogs.raid.panel import cast_of, show_own, tap
from cogs.ui.context import asker, game_here, matching, peek, seat_choices, seat_named, tapped_game
from cogs.ui.replies import Choices, Interaction, answer, slash, suggesting
from cogs.ui.taps import button, on_tap, view_of
from display.raid.story import ruling_text
from display.table import unranked_text
from display.text import fitted, say
from play.core.game import Game
from play.raid import rulings
from rules.raid import survey
from rules.raid.actions import Add, AddPoints, Narrate, Remove, Ruling, SetWounds, Shift
from rules.raid.space.geometry import Point, point
from rules.raid.state import Raid
from rules.refusal import Refusal

PLACE_HELP = "Inches east and north, such as 24, 18"
PIECE_HELP = "A label from the map, or a troll's name"


def _piece(game: Game[Raid], text: str) -> str | int:
    if survey.find(game.state, label := text.upper().replace(" ", "")):
        return label
    with suppress(Refusal):
        return seat_named(game, text)
    # As the story writes them: "pig P1", and "the pig 1" too.
    if found := re.fullmatch(r"(?:the )?(\D+)(\d+)", " ".join(text.lower().split())):
        said, scenario = found[1].replace(" ", ""), game.state.field.scenario
        letters = {kind.name: kind.label for kind in scenario.loot.values()}
        for kind, letter in (letters | {scenario.gnome.name: scenario.gnome.label}).items():
            name, label = kind.lower().replace(" ", ""), f"{letter}{found[2]}"
            if said in (name, name + letter.lower()) and survey.find(game.state, label):
                return label
    raise Refusal("raid.umpire.unknown", text=text)


def _place(text: str) -> Point:
    number = r"(\d{1,3}(?:\.\d+)?)[\"″”]?"
    if found := re.fullmatch(rf"\(?\s*{number}\s*[,; x]\s*{number}\s*\)?", text.strip()):
        return point((float(found[1]), float(found[2])))
    raise Refusal("raid.bad_place", text=text)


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
    @slash(description="Move a piece")
    @app_commands.describe(piece=PIECE_HELP, to=PLACE_HELP)
    async def move(self, interaction: Interaction, piece: str, to: str) -> None:
        game = await _hosted(interaction)
        await _rule(interaction, game, Shift(_piece(game, piece), _place(to)))

    @slash(description="Add a gnome or a piece of loot")
    @app_commands.describe(kind="What", at=PLACE_HELP)
    async def add(self, interaction: Interaction, kind: str, at: str) -> None:
        game = await _hosted(interaction)
        keys = {name.lower(): key for name, key in _kinds(game).items()}
        await _rule(interaction, game, Add(keys.get(kind.strip().lower(), ""), _place(at)))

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
        game = await _hosted(interaction)
        game.check_running()
        really = tap(game, say("raid.umpire.undo"), "take_back", style=discord.ButtonStyle.danger)
        view = view_of(really, button(say("table.button.keep"), "keep"))
        at_stake = await rulings.rulings_at_stake(interaction.client.services, game)
        lines = [say("table.done.ask_undo")]
        if at_stake:
            lines.append(say("table.done.undo_rulings"))
            lines += [f"- {ruling_text(cast_of(game), *ruling)}" for ruling in at_stake]
        await answer(interaction, "\n".join(fitted(lines, 1900)), view=view)


@on_tap("take_back")
async def _on_take_back(interaction: Interaction, game_id: str, revision: str) -> None:
    game = await tapped_game(interaction, game_id)
    services, who = interaction.client.services, asker(interaction)
    await _done(interaction, await rulings.take_back(services, game, who, int(revision)))
