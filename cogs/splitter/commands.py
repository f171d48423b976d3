"""`/splitter`."""

from typing import Literal

import discord
from discord import app_commands

from cogs.daily import past
from cogs.games import lobby
from cogs.posts import messages
from cogs.splitter import panel
from cogs.ui import taps
from cogs.ui.context import asker, game_here, peek, seat_choices, seat_named
from cogs.ui.presenter import framed
from cogs.ui.replies import Choices, Interaction, acknowledge, answer, slash, suggesting
from cogs.ui.taps import on_tap
from display import table
from display.messages import forms
from display.splitter import table as sheets
from display.splitter import words
from display.splitter.view import View, sheet_name, view_of
from display.text import fitted, say
from play.core import settings
from play.core.game import Game
from play.people import records
from play.splitter import moves
from rules.refusal import Refusal
from rules.splitter import game as rules
from rules.splitter.reading import read_filled, read_sheet
from rules.splitter.scoring import score
from rules.splitter.sheet import PRINTED, A, Move, Sheet, label, parse_space, printed

Printed = Literal["A", "B"]
Level = Literal["easy", "normal", "best"]
SHEET_HELP = forms("commands.splitter.new")["sheet"]
LONGEST_SPACE = 4
CUSTOM_HELP = forms("commands.splitter.new")["custom"]


def _sheet(name: str, custom: str | None) -> Sheet:
    return read_sheet(custom) if custom else printed(name)


def _unlabelled(game: Game[rules.Splitter], interaction: Interaction, typed: str) -> str:
    """Some clients send a suggestion's label in place of its space."""
    roll = rules.roll_for(game.state, game.my_seat(asker(interaction)))
    spaces = game.state.sheet.spaces if roll and len(typed) > LONGEST_SPACE else ()
    ways = (Move(space, swap) for space in spaces for swap in (False, True))
    return next((label(m.space) for m in ways if roll and words.move_text(m, roll) == typed), typed)


class SplitterCommands(app_commands.Group):
    @slash()
    async def new(
        self,
        interaction: Interaction,
        sheet: Printed = "A",
        pace: rules.Pace = "together",
        deadline: str | None = None,
        custom: str | None = None,
    ) -> None:
        await acknowledge(interaction)
        timing = await lobby.timing_from(interaction, deadline) if deadline else None
        channel_id = interaction.channel_id or 0
        game = moves.new_splitter(asker(interaction), channel_id, _sheet(sheet, custom), pace)
        await lobby.open_table(interaction, game, timing)

    @slash()
    async def solo(
        self,
        interaction: Interaction,
        sheet: Printed = "A",
        opponent: Level | None = None,
        custom: str | None = None,
    ) -> None:
        await acknowledge(interaction)
        await lobby.check_place(interaction, hosting=False)
        services, channel_id = interaction.client.services, interaction.channel_id or 0
        opponents = [opponent] if opponent else []
        note = await lobby.solo_note(interaction, "splitter")
        game = await moves.open_solo(
            services, asker(interaction), channel_id, _sheet(sheet, custom), opponents
        )
        await panel.show(interaction, game, note=note)

    @slash()
    async def daily(self, interaction: Interaction, yesterday: bool = False) -> None:
        if not yesterday:
            return await panel.open_daily(interaction)
        await acknowledge(interaction)
        await lobby.check_place(interaction, hosting=False)
        return await past.show_yesterday(interaction, "splitter")

    @slash()
    async def join(self, interaction: Interaction) -> None:
        await lobby.join(interaction, await lobby.joinable_here(interaction, "splitter"))

    @slash()
    async def quit(self, interaction: Interaction) -> None:
        await lobby.leave(interaction, await game_here(interaction, "splitter"))

    @slash()
    async def start(self, interaction: Interaction) -> None:
        await lobby.start(interaction, await lobby.shared_here(interaction, "splitter"))

    @slash()
    async def place(
        self,
        interaction: Interaction,
        space: str,
        swap: bool | None = None,
        number: app_commands.Range[int, 1, 6] | None = None,
    ) -> None:
        game, who = await game_here(interaction, "splitter"), asker(interaction)
        where = parse_space(game.state.sheet, _unlabelled(game, interaction, space))
        swapped = moves.way_round(game, game.my_seat(who), swap, number)
        game = await moves.place(interaction.client.services, game, who, where, swapped)
        await panel.show(interaction, game)

    @place.autocomplete("space")
    @suggesting
    async def _spaces(self, interaction: Interaction, typed: str) -> Choices:
        game = await peek(interaction, "splitter")
        state, seat = game.state, game.my_seat(asker(interaction))
        roll, cells = rules.roll_for(state, seat), rules.cells_of(state, seat)
        wanted = {c for c in typed.upper() if c.isalnum()}
        spaces = [s for s in state.sheet.spaces if not cells[s] and wanted <= set(label(s))]
        options = interaction.namespace
        swap = moves.way_round(game, seat, options.swap, options.number)
        return [
            app_commands.Choice(name=words.move_text(Move(space, swap), roll), value=label(space))
            for space in sorted(spaces, key=label)
            if roll
        ]

    @slash()
    async def sheet(
        self, interaction: Interaction, player: str | None = None, text: bool = False
    ) -> None:
        game = await game_here(interaction, "splitter", finished=True)
        seat = seat_named(game, player) if player else game.my_seat(asker(interaction))
        mine = seat == game.seat_of(interaction.user.id)
        if not mine and game.state.pace == "own" and game.status != "over":
            raise Refusal("splitter.table.secret")
        view = view_of(game.state, seat, table.seat_names(game)[seat], public=not mine)
        if text:
            await answer(interaction, words.sheet_text(view))
        elif mine:
            await panel.show(interaction, game)
        else:
            await answer(
                interaction,
                picture=await interaction.client.services.painter.run(sheets.draw, view),
            )

    @sheet.autocomplete("player")
    @suggesting
    async def _players(self, interaction: Interaction, typed: str) -> Choices:
        return await seat_choices(interaction, typed)

    @slash()
    async def standings(self, interaction: Interaction) -> None:
        game, services = await game_here(interaction, "splitter", True), interaction.client.services
        if game.mode == "daily" and game.guild_id:
            board = await records.daily_board(services, game.guild_id, day=game.day)
            past = game.day != await settings.today(services, game.guild_id)
            await answer(interaction, table.daily_text(board, day=game.day if past else None))
        elif game.status == "lobby" or (game.state.pace == "own" and game.status != "over"):
            await answer(interaction, messages.board(game, services.now()).text)
        else:
            lines = words.standings_lines(game.state, sheets.short(table.seat_names(game)))
            await answer(interaction, embed=framed(None, "\n".join(fitted(lines, 4096))))

    @slash()
    async def hint(self, interaction: Interaction) -> None:
        await panel.give_hint(interaction, await game_here(interaction, "splitter"))

    @slash()
    async def score(
        self,
        interaction: Interaction,
        rows: str | None = None,
        sheet: Printed = "A",
        custom: str | None = None,
    ) -> None:
        outline = _sheet(sheet, custom)
        if rows:
            return await _score(interaction, outline, rows)
        box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
            custom_id="rows", style=discord.TextStyle.paragraph, placeholder="\n".join(outline.rows)
        )
        title, caption = say("splitter.table.form"), say("splitter.table.box")
        name = "/".join(outline.rows) if custom else sheet
        return await taps.ask(interaction, title, caption, box, "score", name)

    @slash()
    async def rules(self, interaction: Interaction) -> None:
        await answer(interaction, words.rules_text())

    @slash()
    async def end(self, interaction: Interaction) -> None:
        await lobby.ask_to_end(interaction, await game_here(interaction, "splitter"))


async def _score(interaction: Interaction, sheet: Sheet, rows: str) -> None:
    await acknowledge(interaction)
    cells = read_filled(sheet, rows)
    view = View(sheet, cells, sheet_name(sheet))
    picture = await interaction.client.services.painter.run(sheets.draw, view)
    await answer(interaction, words.breakdown(score(sheet, cells)), picture=picture)


@taps.on_tap("score")
async def _on_score(interaction: Interaction, name: str) -> None:
    await _score(interaction, PRINTED.get(name) or read_sheet(name), taps.chosen(interaction))


@on_tap("new_splitter")
async def _on_new_splitter(interaction: Interaction, mode: str) -> None:
    await acknowledge(interaction)
    who, here = asker(interaction), interaction.channel_id or 0
    if mode == "shared":
        await lobby.open_table(interaction, moves.new_splitter(who, here, A))
    else:
        await lobby.check_place(interaction, hosting=False)
        note = await lobby.solo_note(interaction, "splitter")
        game = await moves.open_solo(interaction.client.services, who, here, A, ["normal"])
        await panel.show(interaction, game, note=note)
