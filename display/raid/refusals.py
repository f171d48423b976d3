"""A raid's refusals, in that raid's own words."""

from collections.abc import Sequence
from typing import Any

from display.nouns import noun
from display.phrases import Phrase
from display.raid.cast import scenario_words
from display.text import Markup, explain, plain
from rules.raid.field import Field
from rules.refusal import Refusal


def explain_in(refusal: Refusal, field: Field, names: Sequence[str]) -> str:
    facts: dict[str, Any] = {
        key: word if isinstance(word, Phrase) else Markup(word)
        for key, word in scenario_words(field, plain).items()
    } | refusal.facts
    for name, role in (("kind", "piece"), ("place", "place")):
        if name in refusal.facts:
            facts[name] = noun(plain(facts[name]), role)
    seat = facts.get("seat")
    if isinstance(seat, int) and 0 <= seat < len(names):
        facts |= {"seat": names[seat], "name": facts.get("name", names[seat])}
    return explain(Refusal(refusal.reason, **facts))
