"""Puts a language's set phrases into the English that a small reader knows."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple, TypeVar

from rules.languages.folders import LANGUAGES, load, spellings
from rules.refusal import Refusal

T = TypeVar("T")
_LONGEST = 2000  # characters. No reader takes more


class Phrase(NamedTuple):
    """A pattern, and the English to put in its place."""

    typed: re.Pattern[str]
    english: str


def _pattern(written: str) -> re.Pattern[str]:
    loose = re.sub("[åäöü]", lambda mark: f"(?:{'|'.join(spellings(mark[0]))})", written)
    whole = rf"(?:(?<![^\W\d])|(?!\w))(?:{loose.replace('ß', '(?:ß|ss)')})(?:(?![^\W\d])|(?<!\w))"
    return re.compile(whole, re.IGNORECASE)


@cache
def phrases_in(language: str, topic: str) -> tuple[Phrase, ...]:
    """In the order in which to try them. Each fits only whole words."""
    book = load(language, "phrases") if language in LANGUAGES else {}
    rows = [row for part in topic.split("+") for row in book.get(part, {}).items()]
    return tuple(Phrase(_pattern(typed), english) for typed, english in rows)


def reworded(languages: Sequence[str], topic: str, text: str) -> Iterator[str]:
    """Its English by each language that has a phrase of it. `topic` is tables, joined by "+"."""
    for language in languages if len(text) <= _LONGEST else ():
        line = plain = " ".join(unicodedata.normalize("NFC", text).split())
        for typed, english in phrases_in(language, topic):
            line = " ".join(typed.sub(english, line).split())
        if line and line != plain:
            yield line


@contextmanager
def quoting(typed: str) -> Iterator[None]:
    """A refusal that quotes words which were never typed is given all that was."""
    try:
        yield
    except Refusal as refusal:
        if str(refusal.facts.get("text", "")).casefold() not in typed.casefold():
            refusal.facts["text"] = typed
        raise


def read_in(languages: Sequence[str], topic: str, read: Callable[[str], T], text: str) -> T:
    """What `read` makes of the text as it stands, or else of its English. Raises Refusal."""
    refusals = []
    try:
        return read(text)
    except Refusal as refusal:
        as_typed = refusal
    for line in reworded(languages, topic, text):
        try:
            with quoting(text):
                return read(line)
        except Refusal as refusal:
            refusals.append(refusal)
    # A refusal that differs got further, and so says more.
    raise next((found for found in refusals if found.reason != as_typed.reason), as_typed)
