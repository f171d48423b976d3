"""The scenarios that come with Trollbridge, and those in a user's own files."""

from functools import cache
from importlib.resources import files

import msgspec

from rules.raid.field import Field, field_of
from rules.raid.scenario import HouseRules
from rules.raid.scenario_file import read_scenario
from rules.refusal import Refusal

BUILT_IN = ("village", "hamlet", "town", "lindisfarne", "troy", "jerusalem")


def source(name: str) -> str:
    return (files("play.raid") / "scenarios" / f"{name}.toml").read_text("utf-8")


@cache
def built_in(name: str = "village") -> Field:
    return field_of(read_scenario(source(name), source))


def random_field(seed: int, party: int) -> Field:
    return built_in()


def named_or_file(name: str) -> Field:
    if name not in BUILT_IN:
        raise Refusal("scenario.unknown", name=name, names=BUILT_IN)
    return built_in(name)


def with_house_rules(field: Field, rules: HouseRules) -> Field:
    if rules == field.scenario.house_rules:
        return field
    return field_of(msgspec.structs.replace(field.scenario, house_rules=rules))
