"""`trollbridge scenario`. Heavy imports wait until needed, so that other commands start quickly."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from display.text import explain, say, unmark
from rules.refusal import Refusal
from terminal.shell import Json, read_file, report, write_file

app = typer.Typer(help="Write and check raid scenarios.", no_args_is_help=True)
Named = Annotated[str, typer.Argument(help="A file, a built-in name, random or random:SEED.")]


@app.command()
def check(
    scenario: Named,
    picture: Annotated[Path | None, typer.Option("--map", help="Write its map as a PNG.")] = None,
    as_json: Json = False,
) -> None:
    """Say whether a scenario can be played, and if not, what to mend."""
    from display.raid.design import scenarios
    from play.raid import library
    from rules.raid.design.checks import checked
    from rules.raid.scenario.file import MOST_BYTES
    from rules.raid.scenario.keys import Faults

    try:
        if scenario == "-":
            field = library.from_file(read_file(Path("-"), MOST_BYTES), "scenario")
        else:
            field = checked(library.named_or_file(scenario).scenario)
    except Refusal as error:
        every = error.every if isinstance(error, Faults) else (error,)
        if as_json:
            print(json.dumps({"ok": False, "errors": [_facts(found) for found in every]}))
        lines = scenarios.fault_lines(error) if isinstance(error, Faults) else [explain(error)]
        print(unmark("\n".join(lines)), file=sys.stderr)
        raise typer.Exit(2) from None
    if picture:
        write_file(picture, scenarios.draw_table(field).data)
    found = field.scenario
    facts = {
        "ok": True,
        "errors": [],
        **scenarios.heading(found),
        "title": found.title,
        "gnomes": len(found.gnome.at),
        "loot": {key: len(kind.at) for key, kind in found.loot.items()},
        "landmarks": [place.name for place in field.landmarks.values()],
    }
    report(as_json, facts, f"{say('scenario.sound', name=found.name)}\n{scenarios.summary(found)}")


def _facts(found: Refusal) -> dict[str, object]:
    key, line = found.facts.get("key") or None, found.facts.get("line")
    return {"key": key, "line": line, "message": unmark(explain(found))}


@app.command()
def show(
    scenario: Named,
    seed: Annotated[
        int | None, typer.Option(min=0, max=999_999_999, help="For random, which village.")
    ] = None,
    trolls: Annotated[int, typer.Option(min=1, max=8, help="For random, the party's size.")] = 4,
    as_json: Json = False,
) -> None:
    """Print a scenario as one file, with every number there to be changed."""
    from display.raid.design.scenarios import file_text
    from play.raid import library

    if seed is not None:
        if scenario.lower() != library.RANDOM:
            raise Refusal("scenario.stray_seed")
        scenario = f"{library.RANDOM}:{seed}"
    field = library.named_or_file(scenario, trolls)
    # TOML is UTF-8, whatever the terminal's own encoding.
    data = field.document + b"\n" if as_json else file_text(field.scenario).encode()
    sys.stdout.buffer.write(data)
