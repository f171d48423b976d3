"""A scenario as a TOML file, with a note above each part."""

from collections.abc import Iterable
from typing import Any

import tomlkit
from msgspec import Struct
from msgspec.structs import fields

from display.text import say
from rules.raid.scenario import Scenario, Terrain, Twist

__all__ = ["written"]

_WIDTH = 80  # of a list that stays on one line


def written(scenario: Scenario, inherited: Iterable[str], row: int) -> str:
    """`inherited` loot is switched off unless the scenario has it. A long list has `row` a line."""
    entries, document = _entries(scenario), tomlkit.document()
    entries["loot"] = {
        kind: False for kind in inherited if kind not in scenario.loot
    } | scenario.loot
    parts = {key: value for key, value in entries.items() if isinstance(value, Struct | dict)}
    document.update({key: _value(v, row) for key, v in entries.items() if key not in parts})
    blocks = [document.as_string()]
    for key, part in parts.items():
        block = tomlkit.dumps({key: _table(part, row, key in ("loot", "terrain", "events"))})
        blocks.append(f"# {say(f'scenario.notes.{key}')}\n{block}")
    return "\n".join(blocks)


def _entries(part: Struct | dict[str, Any]) -> dict[str, Any]:
    if isinstance(part, dict):
        return part
    return {
        field.name: getattr(part, field.name)
        for field in fields(part)
        if not isinstance(part, Terrain | Twist) or getattr(part, field.name) != field.default
    }


def _table(part: Struct | dict[str, Any], row: int, nested: bool = False) -> dict[str, Any]:
    return {
        key: _table(value, row) if nested and value else _value(value, row)
        for key, value in _entries(part).items()
    }


def _value(value: Any, row: int) -> Any:
    if isinstance(value, Struct):
        inline = tomlkit.inline_table()
        inline.update(_table(value, row))
        return inline
    if not isinstance(value, tuple):
        return int(value) if isinstance(value, float) and value.is_integer() else value
    items, array = [_value(item, row) for item in value], tomlkit.array()
    array.extend(items)
    if len(array.as_string()) > _WIDTH:
        array, step = tomlkit.array(), 1 if isinstance(value[0], Struct) else row
        for start in range(0, len(items), step):
            array.add_line(*items[start : start + step], indent="  ")
        array.add_line(indent="")
    return array
