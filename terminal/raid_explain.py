"""`trollbridge raid explain`: how an order is read."""

import sys
from collections.abc import Sequence
from typing import Any

import typer
from msgspec.structs import replace

from display.raid.cast import Cast
from display.raid.orders import describe
from display.raid.pacts import move_label
from display.raid.prospects.forecast import preview_lines
from display.raid.reading import answer_lines, branch_lines, notes_text, question_text
from display.raid.refusals import explain_in
from display.text import code, say, unmark
from play.raid import library
from play.raid.explain import opening
from play.runtime.language import understood
from rules.raid.field import Field
from rules.raid.forecast.preview import preview
from rules.raid.orders import Exit, Heading, Landmark, Piece, Rival, Spot, Step
from rules.raid.reading import Asked, Bargain, Question, read_order
from rules.raid.space.geometry import INCH
from rules.raid.turn.conditions import settle
from rules.refusal import Refusal
from terminal.shell import report


def _facts(step: Step, field: Field, names: Sequence[str]) -> dict[str, Any]:
    facts: dict[str, Any] = {"verb": step.verb, "target": None}
    match step.target:
        case Piece(label, any_will_do):
            facts |= {"target": label, "any": any_will_do}
        case Rival(seat, prize):
            facts |= {"target": names[seat], "prize": prize}
        case Landmark(key):
            facts["target"] = field.features[key].name
        case Heading(direction, far):
            facts |= {"target": direction, "inches": far and far / INCH}
        case Exit(edge):
            facts |= {"target": edge, "edge": True}
        case Spot(at):
            facts["at"] = [at[0] / INCH, at[1] / INCH]
    return facts | ({"way": step.way} if step.verb == "go" else {})


def _fail(text: str) -> typer.Exit:
    print(unmark(text), file=sys.stderr)
    return typer.Exit(2)


def show_reading(order: str, scenario: str, as_json: bool, rules: str | None = None) -> None:
    field = library.named_or_file(scenario)
    raid, names = opening(field, rules == "brisk")
    raid = replace(raid, brisk=rules != "classic")
    cast = Cast(field, names)
    try:
        reading = read_order(order, raid, 0, names, None, understood())
    except Asked as asked:
        lines = answer_lines(asked, raid, names, 0)
        if asked.order:
            odds = preview_lines(cast, raid, 0, asked.order, preview(raid, 0, asked.order))
            lines = [describe(asked.order, field, names), *odds]
        raise _fail("\n".join([explain_in(asked, field, names), *lines])) from None
    except Bargain as bargain:
        said, move = move_label(cast, raid, bargain.move), bargain.move
        pact = {"kind": move.kind, "with": names[move.to]}
        unread = [cast.pact("panel.unread", typed=code(bargain.rest))] if bargain.rest else []
        plainly: dict[str, Any] = {"steps": [], "reading": said, "notes": list(map(unmark, unread))}
        plainly |= {"confirm": False, "speech": None, "others": [], "pact": pact}
        return report(as_json, plainly, "\n".join([said, *unread]))
    except Refusal as refusal:
        raise _fail(explain_in(refusal, field, names)) from None
    if isinstance(reading, Question):
        options = [f"{n}. {describe(o, field, names)}" for n, o in enumerate(reading.options, 1)]
        raise _fail("\n".join([question_text(reading, field, names), *options]))
    said = describe(reading.order, field, names)
    notes = [*notes_text(reading, field, names), *branch_lines(cast, raid, 0, reading.order)]
    facts = {
        "steps": [_facts(step, field, names) for step in settle(raid, 0, reading.order)],
        "reading": unmark(said),
        "notes": [unmark(note) for note in notes],
        "confirm": reading.confirm,
        "speech": reading.speech,
        "others": [unmark(describe(other, field, names)) for other in reading.others],
    }
    asks = [say("orders.confirm.would")] if reading.confirm else []
    return report(as_json, facts, "\n".join([said, *notes, *asks]))
