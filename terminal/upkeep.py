"""`trollbridge doctor`, `health`, `backup`, `restore` and `db copy`."""

import asyncio
import json
import os
import signal
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from display.text import plain, say
from play.runtime.config import load_config
from rules.refusal import Refusal
from terminal.doctor import Examine, Findings, findings
from terminal.shell import Json, report


def _report(found: Findings, as_json: bool) -> None:
    well = all(result["ok"] for result in found.values())
    lines = [
        say(
            f"hosting.doctor.{'well' if result['ok'] else 'unwell'}", name=name, text=result["text"]
        )
        for name, result in found.items()
    ]
    print(json.dumps({"ok": well, "checks": found}) if as_json else "\n".join(lines))
    raise typer.Exit(0 if well else 1)


def doctor(as_json: Json = False) -> None:
    """The checks that need no Discord. Exits 1 if any needs a mend."""
    _report(findings(), as_json)


def health() -> None:
    """Ask the running bot whether it is well, on its `metrics_port`. Exits 1 if it is not."""
    import http.client

    config = load_config()
    if not config.metrics_port:
        raise Refusal("hosting.no_port")
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(config.metrics_host, config.metrics_host)
    try:
        with closing(http.client.HTTPConnection(host, config.metrics_port, timeout=5)) as bot:
            bot.request("GET", "/health")
            answer = bot.getresponse()
            print(answer.read().decode(errors="replace"))
    except (OSError, http.client.HTTPException) as error:
        print(say("hosting.no_answer", port=config.metrics_port, cause=error))
        raise typer.Exit(1) from None
    raise typer.Exit(int(answer.status != 200))


def _tidy_up_on_sigterm() -> None:
    """Stop as for Ctrl-C, which clears a partial copy away."""
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it


def backup(
    to: Annotated[
        str | None,
        typer.Argument(help="A new file (.gz compresses it), or a folder that ends with /."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Copy the database to a SQLite file. Safe while the bot runs."""
    from play.runtime import maintenance

    _tidy_up_on_sigterm()
    is_folder = str(to).endswith(("/", os.sep))
    path = asyncio.run(maintenance.backup(load_config(), Path(to) if to else None, is_folder))
    report(as_json, {"backup": str(path)}, say("hosting.backed_up", path=plain(str(path))))


def restore(
    file: Annotated[Path, typer.Argument(help="A file that `backup` made.")], as_json: Json = False
) -> None:
    """Replace the database with a backup. Stop the bot first. What is replaced is kept."""
    from play.runtime import maintenance

    _tidy_up_on_sigterm()
    config = load_config()
    kept, name = asyncio.run(maintenance.restore(config, file)), maintenance.database_name(config)
    facts = {"restored": str(file), "kept": kept and str(kept), "database": name}
    key = "hosting.restored_over" if kept else "hosting.restored"
    report(as_json, facts, say(key, path=plain(name), kept=plain(str(kept))))


def copy(
    first: Annotated[str, typer.Argument(metavar="[SOURCE] TARGET", help="Database addresses.")],
    second: Annotated[str | None, typer.Argument(hidden=True, metavar="")] = None,
    as_json: Json = False,
) -> None:
    """Copy everything into a database with no games. The source is the bot's own by default."""
    from play.runtime import maintenance

    source, target = (first, second) if second else (None, first)
    rows = asyncio.run(maintenance.copy(load_config(), source, target))
    report(
        as_json, {"rows": rows}, say("hosting.copied", games=rows["games"], rows=sum(rows.values()))
    )


def register(app: typer.Typer, examine: Examine | None = None) -> None:
    @app.command("doctor")
    def check_up(
        as_json: Json = False,
        online: Annotated[bool, typer.Option("--online", help="Ask Discord too.")] = False,
    ) -> None:
        """Check the config, the token, the database and the art. Exits 1 if any needs a mend."""
        _report(findings(examine if online else None), as_json)

    for command in (health, backup, restore):
        app.command()(command)
    database = typer.Typer(help="The database.", no_args_is_help=True)
    database.command()(copy)
    app.add_typer(database, name="db")
