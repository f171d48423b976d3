"""`trollbridge raid`. The games are imported when they are used, so that `roll` starts quickly."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from terminal.raid_report import report
from terminal.raid_simulate import RulesOption, simulate
from terminal.shell import Afresh, ExportTo, Json, Language

app = typer.Typer(help="Tomtar och Troll, a raid on a gnome village.", no_args_is_help=True)

ScenarioOption = Annotated[str, typer.Option(help="A built-in scenario or a file.")]


@app.command()
def play(
    scenario: ScenarioOption = "village",
    players: Annotated[
        str | None, typer.Option(help="Such as human,human,best. Default: you and three greedy.")
    ] = None,
    name: Annotated[str | None, typer.Option(help="Your troll's name.")] = None,
    map_file: Annotated[Path, typer.Option("--map", help="Where the map is written.")] = Path(
        "raid-map.png"
    ),
    new: Afresh = False,
    export: ExportTo = None,
    rules: RulesOption = "classic",
) -> None:
    """Play in the terminal. The game is saved after every move, and the same command resumes it."""
    from play.runtime.services import Services
    from terminal.raid_play import Sitting, open_raid
    from terminal.session import with_services

    async def sit(services: Services) -> None:
        styles = [style.strip().lower() for style in players.split(",")] if players else None
        game = await open_raid(services, scenario, styles, name, new, rules == "brisk")
        await Sitting(services, game, map_file).play(export)

    with_services(sit)


@app.command()
def explain(
    order: Annotated[str, typer.Argument(help="The order, in quotes.")],
    scenario: ScenarioOption = "village",
    as_json: Json = False,
    rules: Annotated[
        Literal["classic", "brisk"] | None,
        typer.Option(help="Which rules. Without it, the words of both are read."),
    ] = None,
    language: Language = "en",
) -> None:
    """Show how an order is read, for the first of four raiders at the south edge."""
    from play.runtime.language import speaking
    from terminal.raid_explain import show_reading

    with speaking(language):
        show_reading(order, scenario, as_json, rules)


app.command()(simulate)
app.command()(report)
