"""The `trollbridge` command."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated

import typer

from display.text import explain, unmark
from rules.refusal import Refusal
from terminal import dice, doctor, raid, scenario, splitter, starting, upkeep
from terminal.shell import print_anywhere
from terminal.verify import verify

if TYPE_CHECKING:
    from play.runtime.config import Config


def create_app(
    serve: "Callable[[Config], None] | None" = None,
    demonstrate: Callable[[int], None] | None = None,
    examine: "doctor.Examine | None" = None,
) -> typer.Typer:
    """What needs Discord is handed in, because the two front ends never import each other."""
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

    @app.callback(invoke_without_command=True)
    def trollbridge(
        context: typer.Context,
        version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
    ) -> None:
        """Board games by post. With no command, runs the Discord bot."""
        if version:
            print(f"trollbridge {starting.version()}")
            raise typer.Exit
        if context.invoked_subcommand is None:
            starting.run_bot(serve, demonstrate)

    @app.command("run")
    def run_bot() -> None:
        """Run the Discord bot."""
        starting.run_bot(serve, demonstrate)

    @app.command()
    def demo(
        port: Annotated[
            int, typer.Option(min=0, max=65535, help="Left out, any that is free.")
        ] = 0,
    ) -> None:
        """Try the bot in a simulated Discord, in your browser. It needs no token."""
        starting.run_demo(demonstrate, port)

    app.command()(starting.init)
    app.add_typer(raid.app, name="raid")
    app.add_typer(scenario.app, name="scenario")
    app.add_typer(splitter.app, name="splitter")
    dice.register(app)
    app.command()(verify)
    upkeep.register(app, examine)
    return app


def run(app: typer.Typer, args: list[str] | None = None) -> None:
    """Bad input exits 2 with its cause and no traceback."""
    print_anywhere()
    try:
        app(args, prog_name="trollbridge")
    except Refusal as refusal:
        print(unmark(explain(refusal)), file=sys.stderr)
        raise SystemExit(2) from None
