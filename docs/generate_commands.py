"""Writes commands.md from the commands themselves: python -m docs.generate_commands"""

import asyncio
import importlib
from pathlib import Path

import typer.main
from discord import app_commands

from bot import create_bot
from cogs.app.client import COGS
from cogs.app.descriptions import describe
from play.runtime.config import Config
from terminal.app import create_app

PAGE = Path(__file__).with_name("commands.md")
HEAD = "| Command | Does | Options |\n|---|---|---|"


def _row(name, does, options):
    cells = (f"`{name}`", does, "<br>".join(options))
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def _option(parameter):
    name = f"`{parameter.display_name}`" + (" (required)" if parameter.required else "")
    choices = ", ".join(str(choice.value) for choice in parameter.choices)
    return f"{name}: {parameter.description}" + (f" ({choices})" if choices else "")


async def _slash_commands():
    bot = create_bot(Config(database_url="sqlite://", workers=0))
    async with bot:
        await bot.services.open()
        for name in COGS:
            await importlib.import_module(name).setup(bot)
        describe(bot.tree)
        found = [c for c in bot.tree.walk_commands() if isinstance(c, app_commands.Command)]
        return [
            _row(f"/{c.qualified_name}", c.description, map(_option, c.parameters))
            for c in sorted(found, key=lambda c: c.qualified_name.split()[0])
        ]


def _shell_commands(group, prefix="trollbridge"):
    for name, command in sorted(group.commands.items()):
        if hasattr(command, "commands"):
            yield from _shell_commands(command, f"{prefix} {name}")
            continue
        options = [
            f"`{p.opts[0] if p.opts[0][0] == '-' else p.metavar or p.name.upper()}`: {p.help}"
            for p in command.params
            if getattr(p, "help", None)
        ]
        yield _row(f"{prefix} {name}", command.help.split("\n")[0], options)


def page():
    shell = _shell_commands(typer.main.get_command(create_app()))
    lines = [
        "# Command reference",
        "\nGenerated from the commands themselves by `python -m docs.generate_commands`.",
        "\n## In Discord\n",
        HEAD,
        *asyncio.run(_slash_commands()),
        "\n## In a shell\n",
        "In a checkout, `./run` stands for `trollbridge`. With `--json`, standard output is one",
        "JSON object. Bad input exits 2, with its cause on standard error.\n",
        HEAD,
        *shell,
    ]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
