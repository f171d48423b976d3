"""`trollbridge raid report`."""

from pathlib import Path
from typing import Annotated

import typer

from display.text import say
from play.runtime.language import speaking
from rules.refusal import Refusal
from terminal.shell import Language, read_file, write_file

__all__ = ["report"]


def report(
    export: Annotated[Path, typer.Argument(help="An exported raid.")],
    out: Annotated[Path, typer.Option(help="A file ending in .html, .md or .png.")],
    language: Language = "en",
) -> None:
    """Write a raid's battle report: as HTML, as Markdown with pictures, or as one picture."""
    from display.raid.report import draw_report, write_book, write_post
    from play.core import proof
    from play.raid.chronicle import edits_in, read_export

    ending = out.suffix.lower()
    if ending not in (".html", ".htm", ".md", ".png"):
        raise Refusal("report.ending", path=str(out))
    chronicle = read_export(saved := read_file(export, proof.LARGEST))
    with speaking(language):
        if ending == ".md":
            for name, data in write_post(chronicle, out.stem, edits_in(saved)).items():
                write_file(out if name.endswith(".md") else out.with_name(name), data)
        else:
            drawn = ending == ".png"
            write_file(out, draw_report(chronicle).data if drawn else write_book(chronicle))
    print(say("report.written", path=out))
