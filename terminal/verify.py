"""`trollbridge verify`."""

from pathlib import Path
from typing import Annotated

import typer

from display.text import say
from terminal.shell import Json, read_file, report


def verify(
    file: Annotated[Path, typer.Argument(help="An exported game.")],
    digest: Annotated[
        str | None, typer.Option(help="The digest that was posted at its end.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Replay an export and check every die. Exits 1 if it was altered."""
    from play.core import proof

    verdict = proof.verify(read_file(file, proof.LARGEST), digest)
    altered = verdict.fault and say(f"proof.fault.{verdict.fault}", entry=verdict.entry)
    lines = [
        say("proof.valid", dice=verdict.dice),
        say("proof.replayed" if verdict.replayed else "proof.not_replayed"),
        say("proof.compare", commitment=verdict.commitment),
    ]
    facts = {"valid": not altered, "altered": altered, **verdict._asdict()}
    report(as_json, facts, say("proof.altered", what=altered) if altered else "\n".join(lines))
    if altered:
        raise typer.Exit(1)
