"""Puts glossed words in English order, by rules that grammar.toml explains."""

import re
import tomllib
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from importlib.resources import files
from typing import Any, NamedTuple

from rules.raid.reading.english.lexicon import Sense, inflected
from rules.raid.reading.english.scanner import NOUNS

Span = tuple[int, int]
_ATOM = re.compile(r"(~?)((?:(?<!\?)=|')?\w+(?:/['=]?\w+)*)")
_MARKS = {",": "pause", ";": "pause", ":": "pause", "-": "pause", ".": "", "!": "", "?": "ask"}
_PICTURES = ("So", "Sk", "Mn", "Cf")  # emoji, and what colours and joins them


class Word(NamedTuple):
    """English with one sense, and where in the message it was typed."""

    english: str
    tags: frozenset[str]
    span: Span | None = None


class Rule(NamedTuple):
    pattern: re.Pattern[str]
    result: list[str]


@cache
def _shared() -> dict[str, Any]:
    return tomllib.loads((files(__package__) / "grammar.toml").read_text("utf-8"))


def _atom(found: re.Match[str]) -> str:
    wanted = f"[^>]*? (?:{found[2].replace('/', '|')}) "
    return f"(?><(?!{wanted})[^>]*>)" if found[1] else f"(?><{wanted}[^>]*>)"


def _rule(pattern: str, result: str) -> Rule:
    for name, short_for in _shared()["short"].items():
        pattern = pattern.replace(name, short_for)
    compiled = "".join(_ATOM.sub(_atom, part) for part in pattern.split())
    return Rule(re.compile(compiled), re.findall(r"\ds?|\?|[^\d\s?][^\d?]*", result))


def rules_of(own: Sequence[Sequence[str]]) -> list[Rule]:
    """A language's own rules, among those that all share."""
    return [_rule(*rule) for rule in (*_shared()["before"], *own, *_shared()["after"])]


def tags_of(english: str, sense: Sense) -> frozenset[str]:
    tags = {"any", sense.kind or "unknown", *_shared()["tags"].get(english, "").split()}
    if english in _MARKS:
        tags = {"any", "break", _MARKS[english]}
    elif english.isdecimal():
        tags = {"any", "number"}
    elif english in ('"', "″"):
        tags = {"any", "unit"}
    elif english and unicodedata.category(english[0]) in _PICTURES:
        tags.add("picture")
    elif english.replace(" ", "").isalpha():
        tags.add("'" + english.replace(" ", "_"))
    if isinstance(sense.value, str) and sense.value.isalpha():
        tags.add(f"={sense.value}")
    if sense.kind == "link" and "no" not in tags:
        tags.add("break")
    if sense.kind in NOUNS and sense.value not in ("self", "he"):
        tags |= {"thing", "plural"} if sense.form else {"thing"}
    return frozenset(tags | ({"past"} if sense.form == "past" else set()))


def spanning(spans: Iterable[Span | None]) -> Span | None:
    ends = [end for span in spans for end in span or ()]
    return (min(ends), max(ends)) if ends else None


def in_form(english: str, form: str) -> str:
    """Of an English verb, which may have more words after it."""
    verb, gap, rest = english.partition(" ")
    return next(iter(inflected(verb, form)), verb) + gap + rest


def reordered(
    words: list[Word], rules: list[Rule], worded: Callable[[str, Span | None], list[Word]]
) -> tuple[list[Word], list[Span]]:
    """With the places that a rule found doubtful. `worded` makes the words that a rule adds."""
    pool: list[Word] = []
    doubts: list[Span] = []

    def coded(new: Iterable[Word]) -> str:
        first = len(pool)
        pool.extend(new)
        return "".join(f"<{n} {' '.join(pool[n].tags)} >" for n in range(first, len(pool)))

    def decoded(line: str | None) -> list[Word]:
        return [pool[int(n)] for n in re.findall(r"<(\d+)", line or "")]

    def result(found: re.Match[str], parts: list[str]) -> str:
        whole = decoded(found[0])
        kept = [
            word for part in parts if part[0].isdigit() for word in decoded(found[int(part[0])])
        ]
        replaced = spanning(word.span for word in whole if word not in kept)
        line = ""
        for part in parts:
            if part == "?":
                doubts.extend(
                    filter(None, [spanning(w.span for w in whole if "break" not in w.tags)])
                )
            elif part.isdigit():
                line += found[int(part)] or ""
            elif part[0].isdigit():
                (verb,) = decoded(found[int(part[0])])
                told = verb.english if "'has" in verb.tags else in_form(verb.english, "s")
                line += coded([Word(told, verb.tags - {"final", "present"}, verb.span)])
            else:
                line += coded(worded(part.strip(), replaced))
        return line

    start, end = (Word("", frozenset(("any", "break", edge))) for edge in ("start", "end"))
    line = coded([start, *words, end])
    for pattern, parts in rules:
        line = pattern.sub(partial(result, parts=parts), line)
    return [word for word in decoded(line) if word.english], doubts
