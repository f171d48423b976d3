"""What every terminal command shares: options, output and reading a user's file."""

import codecs
import io
import json
import sys
import unicodedata
from pathlib import Path
from typing import Annotated, Any

import typer

from display.messages import languages
from display.text import say, unmark
from rules.refusal import Refusal


def _known(language: str) -> str:
    if language not in languages():
        raise typer.BadParameter(say("terminal.no_language", languages=", ".join(languages())))
    return language


Language = Annotated[
    str, typer.Option(callback=_known, help="A language's code, such as sv or de.")
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
Afresh = Annotated[bool, typer.Option("--new", help="End any saved game and start afresh.")]
ExportTo = Annotated[Path | None, typer.Option(help="Write the finished game here, for `verify`.")]
_PLAINER = str.maketrans("″“”‘’–—−×·•✓✗≥≤→", '"""\'\'---x.*+x><>')


def _plainer(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    odd = error.object[error.start : error.end].translate(_PLAINER)
    return unicodedata.normalize("NFKD", odd).encode("ascii", "ignore").decode(), error.end


def print_anywhere() -> None:
    """Let a stream that is not UTF-8 have the nearest that it can show, and no crash."""
    codecs.register_error("plainer", _plainer)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plainer")


def show(text: str) -> None:
    print(unmark(text))


def report(as_json: bool, facts: dict[str, Any], text: str) -> None:
    if as_json:
        print(json.dumps(facts))
    else:
        show(text)


def read_file(path: Path, limit: int) -> bytes:
    """At most one byte over the limit, so that the reader can refuse it. `-` is standard input."""
    try:
        if str(path) == "-":
            return sys.stdin.buffer.read(limit + 1)
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise Refusal("common.unreadable", path=str(path), cause=error.strerror) from None


def write_file(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except OSError as error:
        raise Refusal("common.unwritable", path=str(path), cause=error.strerror) from None
