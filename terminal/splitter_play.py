"""Splitter at the terminal."""

from collections.abc import Sequence
from pathlib import Path

from display import table
from display.splitter import table as sheets
from display.splitter import words
from display.splitter.view import view_of
from display.text import explain, say
from play.core import proof
from play.core.game import Game
from play.runtime.services import Services
from play.seating import lobby
from play.splitter import moves
from rules.refusal import Refusal
from rules.splitter import game as rules
from rules.splitter.game import Splitter
from rules.splitter.sheet import COLUMNS, Sheet, parse_space
from terminal.session import NO_SERVER, player, prompt, saved_game
from terminal.shell import show, write_file


def _show_sheet(game: Game[Splitter], picture_file: Path) -> None:
    view = view_of(game.state, 0, game.names[0])
    write_file(picture_file, sheets.draw(view).data)
    print(f"\n   {' '.join(COLUMNS)}")
    for number, row in enumerate(words.grid_text(view.sheet, view.cells).split("\n"), 1):
        print(f"{number}  {' '.join(row).replace('.', ' ').replace('o', '·')}")
    show(words.summary(view)[0])


async def _obey(services: Services, game: Game[Splitter], line: str) -> Game[Splitter]:
    match line.lower():
        case "" | "help" | "?":
            show(say("terminal.splitter.welcome"))
        case "rules":
            show(words.rules_text())
        case "hint":
            game, roll = await moves.take_hint(services, game, player())
            show(sheets.hint(game.state, 0, roll))
        case "end":
            if (prompt(say("terminal.ask_end")) or "").lower().startswith("y"):
                return await lobby.end(services, game, player())
        case _:
            return await moves.place(services, game, player(), parse_space(game.state.sheet, line))
    return game


async def play(
    services: Services,
    sheet: Sheet,
    opponents: Sequence[str],
    picture_file: Path,
    afresh: bool,
    export: Path | None,
) -> None:
    if await saved_game(services, "splitter", afresh):
        show(say("terminal.resumed"))
    game = await moves.open_solo(services, player(), NO_SERVER, sheet, opponents)
    show(say("terminal.splitter.welcome"))
    print(say("terminal.splitter.picture", path=picture_file))
    while roll := rules.roll_for(game.state, 0):
        _show_sheet(game, picture_file)
        turns = {"turn": rules.turn_for(game.state, 0) + 1, "turns": game.state.sheet.turns}
        line = prompt(say("terminal.splitter.place", first=roll[0], second=roll[1], **turns))
        if line is None:
            return show(say("terminal.saved"))
        try:
            game = await _obey(services, game, line)
        except Refusal as refusal:
            show(explain(refusal))
            game = await saved_game(services, "splitter", False) or game
    _show_sheet(game, picture_file)
    names = table.seat_names(game)
    show(
        "\n".join(
            words.standings_lines(game.state, names) + sheets.review(game.state, names, [0])[0]
        )
    )
    if export:
        write_file(export, await proof.export(services, game))
    return None
