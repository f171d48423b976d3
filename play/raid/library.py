"""The scenarios that come with Trollbridge, and those in a user's own files."""

import re
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path

import msgspec

from rules.raid.design import generator
from rules.raid.design.checks import checked
from rules.raid.field import Field, field_of
from rules.raid.scenario import HouseRules
from rules.raid.scenario.file import MOST_BYTES, name_from, read_scenario, text_of
from rules.refusal import Refusal

BUILT_IN = (
    "village-feast",
    "troy-gates",
    "lindisfarne-tide",
    "jerusalem-night",
    "village",
    "hamlet",
    "town",
    "lindisfarne",
    "troy",
    "jerusalem",
)
RANDOM = "random"
USUAL_PARTY = 4


def source(name: str) -> str:
    return (files("play.raid") / "scenarios" / f"{name}.toml").read_text("utf-8")


@cache
def built_in(name: str = "village") -> Field:
    return field_of(read_scenario(source(name), source, name, BUILT_IN))


@lru_cache(maxsize=8)
def random_field(seed: int, party: int) -> Field:
    return generator.village(seed, party, source)


def from_file(data: bytes, filename: str) -> Field:
    """A host's scenario, checked. Raises Faults."""
    return checked(read_scenario(text_of(data), source, name_from(filename), BUILT_IN))


def named_or_file(name: str, party: int = USUAL_PARTY) -> Field:
    """A built-in name, `random`, `random:SEED` or a path. Never give this a member's text."""
    if name.lower() in BUILT_IN:
        return built_in(name.lower())
    word, colon, seed = name.lower().partition(":")
    if word == RANDOM:
        if colon and not re.fullmatch("[0-9]{1,9}", seed):
            raise Refusal("scenario.bad_seed", seed=seed)
        return random_field(int(seed or 0), party)
    path = Path(name)
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        if isinstance(error, FileNotFoundError) and name == path.stem:
            raise Refusal("scenario.unknown", name=name, names=(*BUILT_IN, RANDOM)) from None
        raise Refusal("common.unreadable", path=name, cause=error.strerror) from None
    return from_file(data, path.name)


def with_house_rules(field: Field, rules: HouseRules) -> Field:
    if rules == field.scenario.house_rules:
        return field
    return field_of(msgspec.structs.replace(field.scenario, house_rules=rules))
