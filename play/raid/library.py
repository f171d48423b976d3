"""The scenarios that come with Trollbridge."""

from functools import cache
from importlib.resources import files

from rules.raid.field import Field, field_of
from rules.raid.scenario_file import read_scenario


def source(name: str) -> str:
    return (files("play.raid") / "scenarios" / f"{name}.toml").read_text("utf-8")


@cache
def built_in(name: str = "village") -> Field:
    return field_of(read_scenario(source(name), source))
