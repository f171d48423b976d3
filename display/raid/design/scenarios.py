"""A scenario as its host sees it: its faults, its summary, its map and its whole file."""

import json
from typing import Any

from display.messages import has
from display.nouns import translated
from display.paint import Picture
from display.raid.cast import Cast, about_of, counted
from display.raid.position import values_text
from display.raid.special import table_rules
from display.text import explain, fitted, listed, plain, say
from play.raid import library
from rules.raid import survey
from rules.raid.design.edits import unfinished
from rules.raid.design.squares import grid_of
from rules.raid.field import Field, field_of
from rules.raid.game import new_raid
from rules.raid.scenario import GnomeProfile, LootKind, Scenario
from rules.raid.scenario.keys import MOST_FAULTS, Faults
from rules.refusal import Refusal

ROW = 6  # entries on one line of a long list
INHERITED_LOOT = ("pig", "barrel")


def fault_lines(error: Faults) -> list[str]:
    lines = [say("scenario.faults"), *(f"• {explain(found)}" for found in error.every)]
    return lines + [say("scenario.more")] * (len(error.every) == MOST_FAULTS)


def summary(scenario: Scenario) -> str:
    kinds: list[GnomeProfile | LootKind] = [scenario.gnome, *scenario.loot.values()]
    pieces = listed(counted(kind, len(kind.at)) for kind in kinds if kind.at)
    text = say("scenario.summary", pieces=pieces, **heading(scenario))
    return f"{text}\n{plain(about_of(scenario))}".strip()


def heading(scenario: Scenario) -> dict[str, Any]:
    return {
        "name": scenario.name,
        "title": plain(translated(scenario.title)),
        "width": scenario.table.width,
        "depth": scenario.table.depth,
        "seats": scenario.seats,
        "rounds": scenario.rounds,
    }


def invitation(field: Field) -> str:
    """What a host needs to know to choose it."""
    scenario = field.scenario
    facts = {
        "title": plain(translated(scenario.title)),
        "seats": scenario.seats,
        "about": plain(about_of(scenario)),
    }
    rules = [] if scenario.about else table_rules(Cast(field, ()))
    return "\n".join(fitted([say("opening.invitation", **facts), *rules], 1500)).strip()


def draw_table(field: Field) -> Picture:
    from display.raid.map import draw_map  # only a worker needs the art in memory

    return draw_map(new_raid(field, []), [])


def _never_reached(scenario: Scenario) -> list[str]:
    """The rounds and events that the end comes before."""
    classic, brisk = (survey.longest(scenario, rules) for rules in (False, True))
    lines = [say("editor.brisk_ends", last=brisk)] if brisk < classic else []
    for twist in scenario.events.values():
        if (opens := twist.round - twist.ends) > brisk:
            key, last = ("never", classic) if opens > classic else ("never_brisk", brisk)
            facts = {
                "title": plain(translated(twist.title)),
                "after": twist.round - 1,
                "last": last,
            }
            lines.append(say(f"editor.{key}", **facts))
    return lines


def as_draft(scenario: Scenario) -> tuple[str, Picture, bool]:
    """The editor's text and map, and whether it can be played as it is."""
    faults, field = unfinished(scenario), field_of(scenario)
    cast = Cast(field, ())
    lines = [say("editor.heading", **heading(scenario)), values_text(cast), *table_rules(cast)]
    lines += _never_reached(scenario)
    if not (scenario.terrain or scenario.gnome.at or survey.kinds_in_play(scenario)):
        lines = [lines[0], say("editor.first")]
    else:
        lines += [say("editor.unfinished", fault=_in_the_editor(scenario, x)) for x in faults[:3]]
    from display.raid.map import draw_grid

    return "\n".join(fitted(lines, 1900)), draw_grid(field), not faults


def _in_the_editor(scenario: Scenario, fault: Refusal) -> str:
    """The faults that taps can lead to are told by squares, and not by a file's keys."""
    reason, facts = fault.reason.rpartition(".")[2], dict(fault.facts)
    if not has(f"editor.fault.{reason}"):
        return explain(fault)
    if "at" in facts:
        facts["square"] = grid_of(scenario.table).name(*json.loads(facts["at"]))
    return explain(Refusal(f"editor.fault.{reason}", **facts))


def draw_built_in() -> Picture:
    from display.raid.map import draw_gallery

    return draw_gallery(tuple(map(library.built_in, library.BUILT_IN)))


def file_text(scenario: Scenario) -> str:
    """TOML that reads back as the same scenario, with every number there to be changed."""
    from display.raid.design.scenario_file import written  # tomlkit is slow to import

    return written(scenario, INHERITED_LOOT, ROW)
