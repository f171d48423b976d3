"""`trollbridge raid simulate`: computer players play whole raids."""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from display.text import say
from terminal.shell import Json, report, write_file

RulesOption = Annotated[Literal["classic", "brisk"], typer.Option(help="Which rules.")]


def simulate(
    games: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many games.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    trolls: Annotated[int | None, typer.Option(help="How many seats. Usually four.")] = None,
    scenario: Annotated[str, typer.Option(help="A built-in scenario or a file.")] = "village",
    players: Annotated[str, typer.Option(help="Styles by seat, such as best,greedy.")] = "greedy",
    rotate: Annotated[bool, typer.Option("--rotate", help="Change seats each game.")] = False,
    export: Annotated[Path | None, typer.Option(help="Write the last game here.")] = None,
    chart: Annotated[Path | None, typer.Option(help="Write a PNG chart here.")] = None,
    as_json: Json = False,
    rules: RulesOption = "classic",
    goal: Annotated[Literal["own", "teams", "clan"], typer.Option(help="Who wins.")] = "own",
    difficulty: Annotated[
        Literal["easy", "middle", "hard"], typer.Option(help="Of the clan's target.")
    ] = "middle",
    cravings: Annotated[bool, typer.Option("--cravings", help="Deal secret cravings.")] = False,
) -> None:
    """Let computer players play whole raids, and see how fair the scenario is."""
    # Imported here so that the other commands start quickly.
    from rich.console import Console
    from rich.progress import track

    from display.raid.design.balance import balance_text, draw_balance
    from play.raid import balance, library

    names = [name.strip().lower() for name in players.split(",")]
    party = trolls or (len(names) if len(names) > 1 else balance.PARTY)
    field = library.named_or_file(scenario, min(max(party, 1), 8))  # `random` is sized to it
    styles = balance.line_up(field, trolls, names)
    trial = balance.Trial(
        field, styles, seed, rotate, (), rules == "brisk", goal, difficulty, cravings
    )
    # A path that cannot be written is refused now, and not after a long run.
    if chart:
        write_file(chart, b"")
    if export:
        write_file(export, balance.export(trial, games - 1))
    played = balance.results(trial, games)
    if sys.stderr.isatty():
        console = Console(stderr=True)
        played = iter(
            track(played, say("balance.progress"), games, console=console, transient=True)
        )
    found = balance.weigh(played)
    if chart:
        write_file(chart, draw_balance(field, found).data)
    facts = {
        "games": found.games,
        "scenario": field.scenario.name,
        "seed": seed,
        "players": styles,
        "rules": rules,
        "goal": goal,
        **({"clan_wins": found.clan_wins} if goal == "clan" else {}),
        "games_with_a_quarrel": found.quarrels,
        "pace": found.pace and found.pace._asdict(),
        "points_from": found.points_from,
        "mean_rounds": found.mean_rounds,
        "mean_score": [seat.mean_score for seat in found.by_seat],
        "win_rate": [seat.win_rate for seat in found.by_seat],
        "endings": found.endings,
        "lengths": found.lengths,
        "games_with_a_fall": found.any_fell,
        "fall_rate": found.fell,
        "by_edge": {edge: share._asdict() for edge, share in found.by_edge.items()},
        "by_style": {style: share._asdict() for style, share in found.by_style.items()},
    }
    report(as_json, facts, balance_text(trial, found))
