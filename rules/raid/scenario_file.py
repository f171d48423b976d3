"""Reading a scenario from TOML."""

import tomllib
from collections.abc import Callable
from typing import Any

import msgspec

from rules.raid.scenario import Scenario


def merged(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """Tables are merged key by key. Anything else, lists included, is replaced."""
    result = dict(base)
    for key, value in changes.items():
        both = isinstance(value, dict) and isinstance(base.get(key), dict)
        result[key] = merged(base[key], value) if both else value
    return result


def read_scenario(text: str, source_of: Callable[[str], str]) -> Scenario:
    document = tomllib.loads(text)
    return msgspec.convert(merged(tomllib.loads(source_of("rules")), document), Scenario)
