"""`doctor --online`: what Discord says of the token, the install settings and the commands."""

import importlib
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import discord
from msgspec.structs import replace

from cogs.app.client import COGS, Trollbridge
from cogs.ui.context import PERMISSIONS, lacking
from cogs.ui.failures import PASSING
from display.text import listed, say
from play.runtime.config import Config
from play.runtime.token import invite_link

__all__ = ["examine"]

Finding = tuple[bool, str]
_AT_WORK = (
    "cogs.app.health",
    "cogs.posts.scheduler",
)  # they have no commands, and would start listening
_SUBCOMMANDS = (1, 2)


def _paths(commands: Iterable[Mapping[str, Any]], within: str = "/") -> Iterator[str]:
    for command in commands:
        inner = [o for o in command.get("options") or () if o["type"] in _SUBCOMMANDS]
        path = within + command["name"]
        yield from _paths(inner, f"{path} ") if inner else [path]


def _install(application: Mapping[str, Any], token: str) -> Finding:
    kinds = application.get("integration_types_config") or {}
    default = (kinds.get("0") or {}).get("oauth2_install_params") or application.get(
        "install_params"
    )
    allowed = discord.Permissions(int(default["permissions"])) if default else PERMISSIONS
    faults = {
        "endpoint": application.get("interactions_endpoint_url"),
        "code_grant": application.get("bot_require_code_grant"),
        "no_servers": kinds and "0" not in kinds,
        "no_bot": default and "bot" not in default["scopes"],
    }
    faults["permissions"] = not faults["no_bot"] and not (
        allowed.administrator or allowed >= PERMISSIONS
    )
    missing = lacking(allowed, (name for name, on in PERMISSIONS if on))
    facts = {"url": invite_link(token), "missing": listed(missing)}
    if found := [say(f"hosting.online.{key}", **facts) for key, fault in faults.items() if fault]:
        return False, " ".join(found)
    return True, say("hosting.online.install" if "1" in kinds else "hosting.online.servers_only")


def _history(guilds: Iterable[Mapping[str, Any]]) -> Finding:
    """By the bot's roles. A channel can still take the permission away."""
    allowed = {one["name"]: discord.Permissions(int(one["permissions"])) for one in guilds}
    blind = [
        name for name, own in allowed.items() if not (own.read_message_history or own.administrator)
    ]
    key = "hosting.online.no_history" if blind else "hosting.online.history"
    return not blind, say(key, count=len(blind), servers=listed(blind[:5]))


def _commands(ours: set[str], theirs: set[str]) -> Finding:
    if ours == theirs:
        return True, say("hosting.online.commands", count=len(ours))
    odd = listed(sorted(ours ^ theirs)[:5])
    return False, say("hosting.online.stale" if theirs else "hosting.online.none", odd=odd)


async def examine(config: Config) -> dict[str, Finding]:
    """Whether each is well, and words for it. Nothing is changed, and no gateway is joined."""
    async with Trollbridge(replace(config, database_url="sqlite://", workers=0)) as bot:
        try:
            user = await bot.http.static_login(config.token)
            application = await bot.http.application_info()
            theirs = await bot.http.get_global_commands(application["id"])
            guilds = await bot.http.get_guilds(200)
        except discord.LoginFailure:
            return {"login": (False, say("hosting.token_refused"))}
        except (discord.HTTPException, *PASSING) as error:
            return {"login": (False, say("hosting.offline", cause=type(error).__name__))}
        await bot.services.open()
        for name in (name for name in COGS if name not in _AT_WORK):
            await importlib.import_module(name).setup(bot)
        ours = [command.to_dict(bot.tree) for command in bot.tree.get_commands()]
    return {
        "login": (True, say("hosting.online.login", name=user["username"])),
        "install": _install(application, config.token),
        "history": _history(guilds),
        "commands": _commands(set(_paths(ours)), set(_paths(theirs))),
    }
