"""`trollbridge splitter`."""

import os
import statistics
from pathlib import Path
from typing import Annotated, Literal

import typer

from display.splitter.view import sheet_name
from display.splitter.words import breakdown
from display.text import say
from rules.refusal import Refusal
from rules.splitter import scoring
from rules.splitter.reading import MAX_TEXT, read_filled, read_sheet
from rules.splitter.sheet import PRINTED, Sheet, label, printed
from terminal.shell import Afresh, ExportTo, Json, read_file, report

app = typer.Typer(help="Splitter, a roll-and-write game.", no_args_is_help=True)

Level = Literal["easy", "normal", "best"]
SheetOption = Annotated[str, typer.Option(help="A, B, or the file of a custom sheet.")]


def load_sheet(name: str) -> Sheet:
    if name.strip().upper() in PRINTED:
        return printed(name)
    if not os.path.exists(name):
        raise Refusal("splitter.unknown_sheet_or_file", typed=name)
    return read_sheet(read_file(Path(name), MAX_TEXT))


@app.command()
def score(
    file: Annotated[Path, typer.Argument(help="The filled sheet as text, or - to read it in.")],
    sheet: SheetOption = "A",
    as_json: Json = False,
) -> None:
    """Score a sheet typed from a paper game."""
    outline = load_sheet(sheet)
    cells = read_filled(outline, read_file(file, MAX_TEXT))
    points = scoring.score(outline, cells)
    facts = {
        "total": points.total,
        "groups": [
            {
                "number": group.number,
                "spaces": [label(space) for space in group.spaces],
                "star": group.starred,
                "points": group.points,
            }
            for group in scoring.groups(outline, cells)
            if group.points
        ],
        "by_number": dict(enumerate(points.by_number, 1)),
        "stars": points.stars,
        "hearts": points.hearts,
    }
    report(as_json, facts, breakdown(points))


@app.command()
def simulate(
    games: Annotated[int, typer.Option(min=1, help="How many games.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same dice.")] = 0,
    sheet: SheetOption = "A",
    level: Annotated[Level, typer.Option(case_sensitive=False, help="How well.")] = "best",
    as_json: Json = False,
) -> None:
    """Let the computer play alone."""
    from autoplay.splitter.players import play_alone, seeded_rolls

    outline = load_sheet(sheet)
    totals = [play_alone(level, outline, seeded_rolls(outline, seed, n), n) for n in range(games)]
    facts = {
        "games": games,
        "level": level,
        "mean": statistics.fmean(totals),
        "error": statistics.stdev(totals) / games**0.5 if games > 1 else 0.0,
        "low": min(totals),
        "high": max(totals),
    }
    report(as_json, facts, say("splitter.simulate.result", sheet=sheet_name(outline), **facts))


@app.command()
def play(
    sheet: SheetOption = "A",
    against: Annotated[list[str] | None, typer.Option(help="easy, normal or best.")] = None,
    picture: Annotated[Path, typer.Option(help="Where the sheet is drawn.")] = Path(
        "splitter-sheet.png"
    ),
    new: Afresh = False,
    export: ExportTo = None,
) -> None:
    """Play in the terminal. The game is saved after every move, and the same command resumes it."""
    from terminal import splitter_play
    from terminal.session import with_services

    outline = load_sheet(sheet)
    with_services(lambda s: splitter_play.play(s, outline, against or (), picture, new, export))
