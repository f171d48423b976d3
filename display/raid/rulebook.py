"""Finding a rule by keyword."""

import re

from rapidfuzz import fuzz

from display.text import catalogue
from rules.refusal import Refusal


def _fit(key: str, page: dict[str, str], words: list[str]) -> float:
    """A heading counts for most, then a keyword, then the text."""
    places = ((3, f"{key} {page['title']}"), (2, page["keywords"]), (1, page["text"]))
    return sum(
        max(
            weight * (likeness if (likeness := fuzz.ratio(word, known)) >= 75 else 0) ** 2
            for weight, text in places
            for known in re.findall(r"\w+", text.lower())
        )
        for word in words
    )


def topics(typed: str = "") -> dict[str, str]:
    """Titles by key, the best fit first. All of them if nothing is typed."""
    pages = catalogue("raid_rules")
    words = [
        w for w in re.findall(r"\w+", typed.lower()[:100]) if w not in ("a", "the", "and", "i")
    ]
    fits = {key: _fit(key, page, words) if words else 1 for key, page in pages.items()}
    return {key: pages[key]["title"] for key in sorted(pages, key=lambda k: -fits[k]) if fits[key]}


def rule_text(typed: str = "") -> str:
    pages = catalogue("raid_rules")
    key = typed if typed in pages else next(iter(topics(typed)), None)
    if key is None:
        raise Refusal("raid.no_topic", text=typed, topics=list(pages))
    return f"**{pages[key]['title']}**\n{pages[key]['text']}"
