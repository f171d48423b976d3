"""Describes what a checkout offers to programs and habits.

At a release, freeze it: python -m tests.released.surface > tests/fixtures/release-N/surface.json
"""

import ast
import asyncio
import importlib
import inspect
import json
import sys
from pathlib import Path
from typing import get_args

import msgspec
import typer.main
from discord import app_commands

from bot import create_bot
from cogs.app.client import COGS
from cogs.ui import taps
from play.runtime.config import Config
from rules.raid import actions, events, orders
from rules.splitter import game as splitter
from terminal.app import create_app

ROOT = Path(inspect.getfile(create_bot)).parent
PACKAGES = ("cogs", "terminal", "display", "play", "db", "autoplay", "rules")


def signature(thing):
    """Each parameter as `name`, `name=` if it has a default, with `/`, `*` or `**` by its kind."""
    try:
        parameters = inspect.signature(getattr(thing, "callback", thing)).parameters.values()
    except (TypeError, ValueError):
        return None
    marks = ("/", "", "*", ".", "**")  # in the order of inspect's kinds. A dot is keyword-only
    return [marks[p.kind] + p.name + "=" * (p.default is not p.empty) for p in parameters]


def _defined(body):
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield node.name, node
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            for target in getattr(node, "targets", None) or [node.target]:
                names = (part for part in ast.walk(target) if isinstance(part, ast.Name))
                yield from ((name.id, node) for name in names if isinstance(name.ctx, ast.Store))


def _modules():
    """A package that has `__all__` offers nothing else."""
    closed = []
    paths = [ROOT / "bot.py", *(path for top in PACKAGES for path in (ROOT / top).rglob("*.py"))]
    for path in sorted(paths, key=lambda path: (path.name != "__init__.py", path)):
        if "migrations" in path.parts or any(path.is_relative_to(folder) for folder in closed):
            continue
        name = ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        module = importlib.import_module(name)
        if path.name == "__init__.py" and hasattr(module, "__all__"):
            closed.append(path.parent)
        yield module


def _members(cls):
    tree = ast.parse(inspect.getsource(sys.modules[cls.__module__]))
    node = dict(_defined(tree.body)).get(cls.__name__)
    for name, member in _defined(getattr(node, "body", ())):
        if not name.startswith("_"):
            is_method = isinstance(member, ast.FunctionDef | ast.AsyncFunctionDef)
            yield name, signature(getattr(cls, name)) if is_method else None


def python_names():
    found = {}
    for module in _modules():
        defined = dict(_defined(ast.parse(Path(module.__file__).read_text("utf-8")).body))
        for name in getattr(module, "__all__", [n for n in defined if not n.startswith("_")]):
            thing, path = getattr(module, name), f"{module.__name__}:{name}"
            ours = (getattr(thing, "__module__", None) or "").split(".")[0] in (*PACKAGES, "bot")
            found[path] = signature(thing) if ours and callable(thing) else None
            if ours and inspect.isclass(thing):
                found |= {f"{path}.{member}": taken for member, taken in _members(thing)}
    return found


async def slash_commands():
    bot = create_bot(Config(database_url="sqlite://", workers=0))
    async with bot:
        await bot.services.open()
        for name in COGS:
            await importlib.import_module(name).setup(bot)
        return {
            command.qualified_name: {
                option.display_name: {
                    "type": option.type.name,
                    "required": option.required,
                    "choices": [choice.value for choice in option.choices],
                    "range": [option.min_value, option.max_value],
                }
                for option in command.parameters
            }
            for command in bot.tree.walk_commands()
            if isinstance(command, app_commands.Command)
        }


def button_verbs():
    """What follows each verb in a posted id."""
    for name in (*COGS, "cogs.app.demo"):
        importlib.import_module(name)
    return {verb: signature(handler)[1:] for verb, handler in taps._handlers.items()}


def shell_commands(command=None, path="trollbridge"):
    """Flags by each spelling, and arguments by their position."""
    command = command or typer.main.get_command(create_app())
    arguments = [p for p in command.params if not p.opts[0].startswith("-")]
    found = {path: {}}
    for p in command.params:
        for name in [str(arguments.index(p))] if p in arguments else p.opts + p.secondary_opts:
            found[path][name] = {"required": p.required, "flag": getattr(p, "is_flag", False)}
    for name, inner in getattr(command, "commands", {}).items():
        found |= shell_commands(inner, f"{path} {name}")
    return found


def config_keys():
    return json.loads(msgspec.json.encode(Config()))


def tags():
    """What logs call each action, event and target, and its fields."""
    unions = {
        "raid actions": actions.Action,
        "raid events": events.Event,
        "raid targets": orders.Target,
        "splitter actions": splitter.Action,
        "splitter events": splitter.Event,
    }
    return {
        name: {c.__struct_config__.tag: list(c.__struct_encode_fields__) for c in get_args(union)}
        for name, union in unions.items()
    }


if __name__ == "__main__":
    parts = {
        "python": python_names(),
        "slash": asyncio.run(slash_commands()),
        "buttons": button_verbs(),
        "shell": shell_commands(),
        "config": config_keys(),
        "tags": tags(),
    }
    blocks = (
        f'"{part}": {{\n'
        + ",\n".join(f" {json.dumps(k)}: {json.dumps(v)}" for k, v in sorted(entries.items()))
        + "\n}"
        for part, entries in parts.items()
    )
    print("{\n" + ",\n".join(blocks) + "\n}")
