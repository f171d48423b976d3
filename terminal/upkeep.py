"""`trollbridge doctor`, `backup`, `restore` and `db copy`."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from display.text import explain, say, unmark
from play.config import Config, load_config
from play.token import bot_id
from rules.refusal import Refusal
from terminal.shell import Json, report


def _config() -> str:
    load_config()
    return say("hosting.doctor.config")


def _token(config: Config) -> str:
    if not config.token:
        raise Refusal("hosting.doctor.no_token")
    bot_id(config.token)
    return say("hosting.doctor.token")


def _database(config: Config) -> str:
    from play import upkeep

    return say(f"hosting.doctor.database_{asyncio.run(upkeep.examine(config))}")


def _art() -> str:
    try:
        from display.raid.map import draw_map
        from display.splitter.picture import sheet_picture
        from display.splitter.view import View
        from play.raid import library
        from rules.raid.game import new_raid
        from rules.splitter.sheet import A

        for name in library.BUILT_IN:
            draw_map(new_raid(library.built_in(name), []), [])
        sheet_picture(View(A, A.blank, ""))
    except (OSError, ImportError, ValueError) as error:
        raise Refusal("hosting.doctor.no_art", cause=str(error)) from None
    return say("hosting.doctor.art")


def doctor(as_json: Json = False) -> None:
    """Check the config, the token's form, the database and the art. Exits 1 if any needs a mend."""
    found: dict[str, dict[str, bool | str]] = {}

    def check(name: str, examine: Callable[[], str]) -> bool:
        try:
            found[name] = {"ok": True, "text": examine()}
        except Refusal as refusal:
            found[name] = {"ok": False, "text": unmark(explain(refusal))}
        return bool(found[name]["ok"])

    if check("config", _config):
        config = load_config()
        check("token", lambda: _token(config))
        check("database", lambda: _database(config))
    check("art", _art)
    well = all(result["ok"] for result in found.values())
    lines = [
        say(
            f"hosting.doctor.{'well' if result['ok'] else 'unwell'}", name=name, text=result["text"]
        )
        for name, result in found.items()
    ]
    report(as_json, {"ok": well, "checks": found}, "\n".join(lines))
    raise typer.Exit(0 if well else 1)


def backup(
    to: Annotated[Path | None, typer.Argument(help="A new file, or a folder.")] = None,
    as_json: Json = False,
) -> None:
    """Copy the database to a SQLite file. Safe while the bot runs."""
    from play import upkeep

    path = asyncio.run(upkeep.backup(load_config(), to))
    report(as_json, {"backup": str(path)}, say("hosting.backed_up", path=path))


def restore(
    file: Annotated[Path, typer.Argument(help="A file that `backup` made.")], as_json: Json = False
) -> None:
    """Replace the database with a backup. Stop the bot first. What is replaced is kept."""
    from play import upkeep

    kept = asyncio.run(upkeep.restore(load_config(), file))
    text = say("hosting.restored_over" if kept else "hosting.restored", kept=kept)
    report(as_json, {"restored": str(file), "kept": kept and str(kept)}, text)


def copy(
    first: Annotated[str, typer.Argument(metavar="[SOURCE] TARGET", help="Database addresses.")],
    second: Annotated[str | None, typer.Argument(hidden=True, metavar="")] = None,
    as_json: Json = False,
) -> None:
    """Copy everything into a database with no games. The source is the bot's own by default."""
    from play import upkeep

    source, target = (first, second) if second else (None, first)
    rows = asyncio.run(upkeep.copy(load_config(), source, target))
    report(
        as_json, {"rows": rows}, say("hosting.copied", games=rows["games"], rows=sum(rows.values()))
    )


def register(app: typer.Typer) -> None:
    for command in (doctor, backup, restore):
        app.command()(command)
    database = typer.Typer(help="The database.", no_args_is_help=True)
    database.command()(copy)
    app.add_typer(database, name="db")
