"""`trollbridge raid report`."""

from pathlib import Path
from typing import Annotated

import typer

from display.text import say
from rules.refusal import Refusal
from terminal.shell import read_file, write_file

__all__ = ["report"]


def report(
    export: Annotated[Path, typer.Argument(help="An exported raid.")],
    out: Annotated[Path, typer.Option(help="A file ending in .html or .png.")],
) -> None:
    """Write a raid's battle report: every turn as HTML, or its best moments as a picture."""
    from display.raid.report import draw_report, write_book
    from play.core import proof
    from play.raid.chronicle import read_export

    ending = out.suffix.lower()
    if ending not in (".html", ".htm", ".png"):
        raise Refusal("report.ending", path=str(out))
    chronicle = read_export(read_file(export, proof.LARGEST))
    write_file(out, draw_report(chronicle).data if ending == ".png" else write_book(chronicle))
    print(say("report.written", path=out))
