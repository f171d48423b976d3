"""A host's first steps: `init`, `demo`, and starting the bot."""

import getpass
import importlib.util
import os
import re
import subprocess
import sys
import threading
import tomllib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from display.text import explain, say, unmark
from play.runtime.token import as_pasted, invite_link
from rules.refusal import Refusal
from rules.typed import decode
from terminal import doctor, raid
from terminal.shell import read_file, show

if TYPE_CHECKING:
    from play.runtime.config import Config

__all__ = ["init", "run_bot", "run_demo", "version"]

HOME = Path(__file__).parents[1]  # a checkout, or where the package is installed
BAD_TOKEN = 78  # EX_CONFIG
_TOKEN_LINE = re.compile(r"^[ \t]*token[ \t]*=.*$", re.MULTILINE | re.IGNORECASE)


def version() -> str:
    with suppress(OSError, KeyError):
        project = tomllib.loads((HOME / "pyproject.toml").read_text("utf-8"))["project"]
        if project["name"] == "trollbridge":
            return str(project["version"])
    from importlib import metadata

    return metadata.version("trollbridge")


def _ask_for_token() -> str:
    if not sys.stdin.isatty():
        return sys.stdin.readline()
    show(say("hosting.init.steps"))
    try:
        return getpass.getpass(say("hosting.init.ask"))
    except (EOFError, KeyboardInterrupt):
        raise typer.Exit(2) from None


def init() -> None:
    """Ask for the bot's token and write a private config. One that exists keeps all else."""
    from play.runtime.config import config_file

    file, token = config_file(), as_pasted(_ask_for_token())
    link = invite_link(token)
    text = decode(read_file(file if file.exists() else HOME / "config.example.toml", 2**20))
    text, found = _TOKEN_LINE.subn(line := f'token = "{token}"', text, 1)
    try:
        file.touch(0o600)
        file.chmod(0o600)
        file.write_text(text if found else f"{line}\n{text}", "utf-8")
    except OSError as error:
        raise Refusal("common.unwritable", path=str(file), cause=error.strerror) from None
    print(say("hosting.init.done", path=file.absolute(), url=link))


def run_demo(demonstrate: Callable[[int], None] | None, port: int = 0) -> None:
    if demonstrate and all(map(importlib.util.find_spec, ("simcord", "linkify_it", "regex"))):
        return demonstrate(port)
    if launcher := os.environ.pop("TROLLBRIDGE_LAUNCHER", None):  # `./run` installs it
        with suppress(KeyboardInterrupt):
            raise typer.Exit(subprocess.call([sys.executable, launcher, "demo"]))
        return None
    raise Refusal("demo.not_installed")


def _give_up(refusal: Refusal) -> None:
    """A supervisor that started it again would only be refused again."""
    if (then := os.environ.get("TROLLBRIDGE_ON_BAD_TOKEN")) in ("stop", "wait"):
        print(unmark(explain(refusal)), file=sys.stderr, flush=True)
        if then == "wait":
            threading.Event().wait()
        raise typer.Exit(BAD_TOKEN)


def run_bot(
    serve: "Callable[[Config], None] | None", demonstrate: Callable[[int], None] | None
) -> None:
    from play.runtime.config import load_config
    from terminal.session import prompt

    config = load_config()
    if config.token and serve:
        try:
            return serve(config)
        except Refusal as refusal:
            if refusal.reason in ("hosting.token_refused", "hosting.token_form"):
                _give_up(refusal)
            raise
    print(
        "\n".join([say("hosting.no_token"), *map(unmark, doctor.strays(config))]), file=sys.stderr
    )
    choice = (prompt(say("hosting.offer")) or "").lower() if sys.stdin.isatty() else ""
    if choice.startswith(("y", "d")):
        return run_demo(demonstrate)
    if choice.startswith("r"):
        return raid.play()
    raise typer.Exit(2)
