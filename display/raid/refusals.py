"""A raid's refusals, in that raid's own words."""

from collections.abc import Sequence

from display.raid.cast import scenario_words
from display.text import explain
from rules.raid.field import Field
from rules.refusal import Refusal


def explain_in(refusal: Refusal, field: Field, names: Sequence[str]) -> str:
    facts = scenario_words(field) | refusal.facts
    seat = facts.get("seat")
    if isinstance(seat, int) and 0 <= seat < len(names):
        facts |= {"seat": names[seat], "name": facts.get("name", names[seat])}
    return explain(Refusal(refusal.reason, **facts))
