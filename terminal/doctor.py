"""What `trollbridge doctor` looks at. It changes nothing."""

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from display.text import explain, plain, say, unmark
from play.runtime.token import bot_id
from rules.refusal import Refusal
from rules.typed import decode

if TYPE_CHECKING:
    from play.runtime.config import Config

__all__ = ["Examine", "Findings", "findings", "strays"]

Examine = Callable[["Config"], dict[str, tuple[bool, str]]]
Findings = dict[str, dict[str, bool | str]]


def strays(config: "Config") -> list[str]:
    """Words for the places where a host may have put settings that nothing reads."""
    from play.runtime.config import config_file

    file, found = config_file(), []
    for name in () if file.exists() else (f"{file.name}.txt", f"{file.name}.toml", "config.txt"):
        if file.with_name(name).exists():
            found.append(say("hosting.doctor.misnamed", name=name, wanted=file.name))
    with suppress(OSError):
        if not config.token and re.search(
            r"DISCORD_TOKEN *= *\S", decode(Path(".env").read_bytes())
        ):
            found.append(say("hosting.doctor.dot_env"))
    return found


def _token(config: "Config") -> str:
    if not config.token:
        raise Refusal("hosting.doctor.no_token")
    bot_id(config.token)
    return say("hosting.doctor.token")


def _database(config: "Config") -> str:
    import asyncio

    from play.runtime import maintenance

    return say(f"hosting.doctor.database_{asyncio.run(maintenance.examine(config))}")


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


def _checked(examine: Callable[[], str], path: object = None) -> dict[str, bool | str]:
    try:
        ok, text = True, examine()
    except Refusal as refusal:
        ok, text = False, explain(refusal)
    if path is None:
        return {"ok": ok, "text": unmark(text)}
    text = say("hosting.doctor.about", path=plain(str(path)), text=text)
    return {"ok": ok, "text": unmark(text), "path": str(path)}


def findings(online: Examine | None = None) -> Findings:
    """By name, whether each is well and why. With `online`, Discord is asked too."""
    from play.runtime import maintenance
    from play.runtime.config import config_file, load_config

    file = config_file().absolute()
    try:
        config = load_config()
    except Refusal as refusal:
        unread: dict[str, bool | str] = {
            "ok": False,
            "text": unmark(explain(refusal)),
            "path": str(file),
        }
        return {"config": unread, "art": _checked(_art)}
    found = {
        "config": _checked(
            lambda: say(f"hosting.doctor.{'config' if file.exists() else 'no_config'}"), file
        )
    }
    if stray := strays(config):
        found["config"] |= {
            "ok": False,
            "text": unmark(" ".join([str(found["config"]["text"]), *stray])),
        }
    found["token"], name = _checked(lambda: _token(config)), None
    with suppress(Refusal):  # which the check itself then tells of
        name = maintenance.database_name(config)
    found |= {"database": _checked(lambda: _database(config), name), "art": _checked(_art)}
    for part, (ok, text) in online(config).items() if online and found["token"]["ok"] else ():
        found[part] = {"ok": ok, "text": unmark(text)}
    return found
