"""The `trollbridge` command."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

import typer

from display.text import explain, say, unmark
from rules.refusal import Refusal
from terminal import dice, raid, scenario, splitter, upkeep
from terminal.verify import verify

if TYPE_CHECKING:
    from play.config import Config


def _run_bot(serve: "Callable[[Config], None] | None") -> None:
    from play.config import load_config

    config = load_config()
    if config.token and serve:
        return serve(config)
    from terminal.session import prompt

    print(say("hosting.no_token"), file=sys.stderr)
    if sys.stdin.isatty() and (prompt(say("hosting.offer")) or "").lower().startswith("y"):
        return raid.play()
    raise typer.Exit(2)


def create_app(serve: "Callable[[Config], None] | None" = None) -> typer.Typer:
    """`serve` runs the bot. It is handed in because the two front ends never import each other."""
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

    @app.callback(invoke_without_command=True)
    def trollbridge(context: typer.Context) -> None:
        """Board games by post. With no command, runs the Discord bot."""
        if context.invoked_subcommand is None:
            _run_bot(serve)

    @app.command("run")
    def run_bot() -> None:
        """Run the Discord bot."""
        _run_bot(serve)

    app.add_typer(raid.app, name="raid")
    app.add_typer(scenario.app, name="scenario")
    app.add_typer(splitter.app, name="splitter")
    dice.register(app)
    app.command()(verify)
    upkeep.register(app)
    return app


def run(app: typer.Typer, args: list[str] | None = None) -> None:
    """Bad input exits 2 with its cause and no traceback."""
    try:
        app(args, prog_name="trollbridge")
    except Refusal as refusal:
        print(unmark(explain(refusal)), file=sys.stderr)
        raise SystemExit(2) from None
