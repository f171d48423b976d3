"""Sets of labelled orders, and how a reading is judged against its label.

A file has `[[set]]` tables, or is one such table. Each may have a `position` (default "start"), a
`group`, a `language` and these lists:

    read         [text, steps]
    read_any     [text, [steps, ...]]             any one of the readings is right
    conditional  [text, condition, [steps, ...]]  the branch that an umpire would carry out now
    refused      text                             must give no order, not even a wait

A step is "verb target", with the verbs go, attack, grab, drink, drop, steal, give, help, rally,
leave and wait.
A target is a label, a troll's name, a landmark's key, a direction, or "none" for a bare spot or no
target. It may be a pattern: P*, B[123] or *. Moves that only lead to a step may be left out.
"""

import tomllib
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from benchmarks.order_positions import position
from rules.raid.orders import Exit, Heading, Landmark, Order, Piece, Rival, Step
from rules.raid.reading import Question, read_order
from rules.raid.turn.conditions import settle
from rules.refusal import Refusal


class Case(NamedTuple):
    text: str
    readings: list[list[str]]  # none if it must give no order
    position: str
    language: str


class Verdict(NamedTuple):
    right: bool
    offered: bool  # right, or among the buttons
    tap: bool
    misread: bool  # a wrong order, which would have been given with no tap
    got: str


def cases_in(path: Path, language: str = "en") -> Iterator[Case]:
    """`language` is for the sets that name none."""
    document = tomllib.loads(path.read_text("utf-8"))
    for group in document.get("set", [document]):
        where = group.get("position", "start"), group.get("language", language)
        yield from (Case(text, [steps], *where) for text, steps in group.get("read", []))
        for row in group.get("read_any", []) + group.get("conditional", []):
            yield Case(row[0], row[-1], *where)
        for row in group.get("refused", []):
            yield Case(row if isinstance(row, str) else row[0], [], *where)


def written(step: Step, names: Sequence[str]) -> str:
    match step.target:
        case Piece(name) | Landmark(name) | Heading(name) | Exit(name):
            pass
        case Rival(seat):
            name = names[seat]
        case _:
            name = "-"
    return f"{'go' if step.verb == 'climb' else step.verb} {name}"


def fits(order: Order, expected: Sequence[str], names: Sequence[str]) -> bool:
    """Further moves are allowed on the way, but not at the end."""
    wanted = [step.replace(" none", " -").replace("climb ", "go ") for step in expected]
    steps = [written(step, names) for step in order]

    def matches(steps: list[str], wanted: list[str]) -> bool:
        if not steps or not wanted:
            return not steps and not wanted
        if fnmatchcase(steps[0], wanted[0]) and matches(steps[1:], wanted[1:]):
            return True
        return steps[0].startswith("go ") and matches(steps[1:], wanted)

    return matches(steps, wanted)


def judge(case: Case, languages: Sequence[str] = ()) -> Verdict:
    """`languages` are those that the reader is told of."""
    raid, names = position(case.position)

    def is_right(order: Order) -> bool:
        whole = settle(raid, 0, order)
        each = tuple(Step("drop", Piece(label)) for label in raid.trolls[0].carrying)
        spelt_out = tuple(s for step in whole for s in (each if step == Step("drop") else (step,)))
        return any(fits(o, steps, names) for steps in case.readings for o in (whole, spelt_out))

    def shown(order: Order) -> str:
        return ", ".join(written(step, names) + "?" * bool(step.when) for step in order)

    try:
        reading = read_order(case.text, raid, 0, names, None, languages)
    except Refusal as refusal:
        return Verdict(not case.readings, not case.readings, False, False, refusal.reason)
    if isinstance(reading, Question):
        offered = not case.readings or any(map(is_right, reading.options))
        got = " | ".join(map(shown, reading.options))
        return Verdict(not case.readings, offered, False, False, got)
    right = is_right(reading.order)
    offered = right or (reading.confirm and any(map(is_right, reading.others)))
    notes = "".join(f" [{note.topic} {note.typed}]" for note in reading.notes)
    misread = not right and not reading.confirm
    return Verdict(right, offered, reading.confirm, misread, shown(reading.order) + notes)
