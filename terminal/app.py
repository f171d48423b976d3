"""The `trollbridge` command."""

import sys

import typer

from display.text import explain, unmark
from rules.refusal import Refusal
from terminal import dice, splitter


def create_app() -> typer.Typer:
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    app.add_typer(splitter.app, name="splitter")
    dice.register(app)
    return app


def run(app: typer.Typer, args: list[str] | None = None) -> None:
    """Bad input exits 2 with its cause and no traceback."""
    try:
        app(args, prog_name="trollbridge")
    except Refusal as refusal:
        print(unmark(explain(refusal)), file=sys.stderr)
        raise SystemExit(2) from None
