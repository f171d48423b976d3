"""All that players read is in `words/LANGUAGE/*.ftl`, in Fluent. This finds and fills it in.

The key `raid.story.title` is the message `story-title` in `raid.ftl`. What a language lacks is said
in English. docs/languages.md has the functions that a message can call.
"""

import logging
import re
from collections.abc import Callable, Mapping
from functools import cache, lru_cache, reduce, wraps
from pathlib import Path
from typing import Any, NamedTuple, ParamSpec, TypeVar

from fluent.runtime import FluentBundle
from fluent.runtime.types import fluent_number
from fluent.syntax import FluentParser, ast, visitor

from display.phrases import NOMINATIVE, Phrase, inflected
from play.runtime.language import ENGLISH, language
from rules.typed import decode

__all__ = [
    "FOLDER",
    "blanks",
    "capitalised",
    "forget",
    "forms",
    "has",
    "languages",
    "locale",
    "names_under",
    "per_language",
    "phrase",
    "phrasings",
    "say",
    "section",
]

P = ParamSpec("P")
T = TypeVar("T")

FOLDER = Path(__file__).with_name("words")
LONGEST_FACT = 2200  # more than a message holds, and less than Fluent allows
# An entry runs from its name to the next line that is not indented.
_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n(?:[ }].*)?)*", re.MULTILINE)
log = logging.getLogger("trollbridge")


@cache
def languages() -> list[str]:
    """English first."""
    found = (folder.name for folder in FOLDER.iterdir() if folder.is_dir())
    return sorted(found, key=lambda name: (name != ENGLISH, name))


def locale(of: str | None = None) -> str:
    """For Babel. Our English puts the day first, and no comma before "and"."""
    return "en_GB" if (of := of or language()) == ENGLISH else of


def per_language(most: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """As `lru_cache`, for whatever has words in it."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        kept: Any = lru_cache(most)(lambda _, *args, **named: function(*args, **named))
        return wraps(function)(lambda *args, **named: kept(language(), *args, **named))

    return decorate


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def _after(preposition: str, words: str) -> str:
    """Where grammar.ftl has `zu-dem = zum`, the two become one."""
    first, _, rest = words.partition(" ")
    if preposition and _source(language(), f"grammar.{preposition}.{first}"):
        return f"{say(f'grammar.{preposition}.{first}')} {rest}"
    return f"{preposition} {words}".lstrip()


def _article(key: str) -> Callable[..., str]:
    return lambda noun, case=NOMINATIVE, after="": _after(after, say(key, noun=noun, case=case))


def _number(**options: Any) -> Callable[..., Any]:
    def shown(number: Any, places: int | None = None) -> Any:
        digits = {"minimumFractionDigits": places, "maximumFractionDigits": places}
        return number if isinstance(number, str) else fluent_number(number, **options, **digits)

    return shown


_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "THE": _article("grammar.the"),
    "A": _article("grammar.a"),
    "FORM": lambda words, form, after="": _after(after, inflected(words, form)),
    "GENDER": lambda noun: getattr(noun, "gender", "") or "other",
    "MATCHES": lambda words, start: "yes" if re.match(start, words.lower()) else "no",
    "CAP": capitalised,
    "LOW": lambda words: words[:1].lower() + words[1:],
    "FIXED": _number(),
    "GROUPED": _number(useGrouping=True),
    "SIGNED": lambda n: n if isinstance(n, str) else f"{int(n):+}",
    "TYPED": lambda n: n if isinstance(n, str) else f"{float(n):g}",
}


class _Uses(visitor.Visitor):
    """The blanks of one entry, and the other entries that it refers to."""

    def __init__(self, entry: ast.EntryType) -> None:
        self.blanks: set[str] = set()
        self.entries: set[str] = set()
        self.visit(entry)

    def visit_VariableReference(self, node: ast.VariableReference) -> None:
        self.blanks.add(node.id.name)

    def visit_MessageReference(self, node: ast.MessageReference) -> None:
        self.entries.add(node.id.name)

    def visit_TermReference(self, node: ast.TermReference) -> None:
        self.entries.add(f"-{node.id.name}")


class _File:
    """A process uses few of the entries, so each is parsed only when it is first needed."""

    def __init__(self, language: str, name: str) -> None:
        path = FOLDER / language / f"{name}.ftl"
        text = decode(path.read_bytes()) if path.exists() else ""
        self.sources = {found[1]: found[0] for found in _ENTRY.finditer(text)}
        self.bundle = FluentBundle([locale(language)], _FUNCTIONS, use_isolating=False)
        self._blanks: dict[str, set[str]] = {}

    def load(self, name: str) -> set[str]:
        """Returns its blanks."""
        if name in self.sources and name not in self._blanks:
            entry = FluentParser(with_spans=False).parse_entry(self.sources[name])
            self.bundle.add_resource(ast.Resource([entry]))
            uses = _Uses(entry)
            self._blanks[name] = uses.blanks
            uses.blanks.update(*map(self.load, uses.entries))
        return self._blanks.get(name, set())


class _Message(NamedTuple):
    bundle: FluentBundle
    parts: Any  # its `value` and `attributes`
    blanks: frozenset[str]


_file = cache(_File)


def _place(key: str) -> tuple[str, str]:
    file, _, name = key.partition(".")
    return file, name.replace(".", "-")


def _source(language: str, key: str) -> str | None:
    file, name = _place(key)
    return _file(language, file).sources.get(name)


@cache
def _message(language: str, key: str) -> _Message:
    file, name = _file(language, _place(key)[0]), _place(key)[1]
    found = frozenset(file.load(name))
    if file.bundle.has_message(name):
        return _Message(file.bundle, file.bundle.get_message(name), found)
    if language == ENGLISH:
        raise KeyError(key)
    if name in file.sources:
        log.warning("The words for %s in %s are not valid Fluent", key, language)
    return _message(ENGLISH, key)


def forget() -> None:
    """Let go of all that has been read."""
    for kept in (_file, _message, languages, names_under):
        kept.cache_clear()


def _argument(facts: Mapping[str, Any], blank: str) -> Any:
    """`$brisk-opening` is the `opening` of the fact `brisk`."""
    name, *path = [blank] if blank in facts else blank.split("-")
    fact = reduce(getattr, path, facts[name])
    if isinstance(fact, bool):
        return "yes" if fact else "no"
    if isinstance(fact, int | float):  # most long numbers are ids and times
        return fluent_number(fact, useGrouping=False)
    return fact if isinstance(fact, str) and len(fact) < LONGEST_FACT else str(fact)[:LONGEST_FACT]


def _filled(language: str, key: str, facts: Mapping[str, Any], attribute: str = "") -> str:
    bundle, parts, wanted = _message(language, key)
    given = {x: _argument(facts, x) for x in wanted if x in facts or x.partition("-")[0] in facts}
    pattern = parts.attributes[attribute] if attribute else parts.value
    text, errors = bundle.format_pattern(pattern, given)
    if not errors:
        return str(text)
    if language == ENGLISH:
        raise KeyError(f"{key}: {errors[0]}")
    log.warning("The words for %s in %s are faulty: %s", key, language, errors[0])
    shared = attribute in _message(ENGLISH, key).parts.attributes  # a noun's forms are not
    return _filled(ENGLISH, key, facts, attribute if shared else "")


def say(key: str, /, **facts: Any) -> str:
    """Fill in a message, in the reader's language. Pass what a user typed through `plain` first."""
    return _filled(language(), key, facts)


def phrase(key: str, /, **facts: Any) -> Phrase:
    """The same, for words that go into a sentence, which chooses their `$case`."""
    return Phrase(lambda case: say(key, case=case, **facts))


def forms(key: str, /, **facts: Any) -> dict[str, str]:
    """A message's attributes."""
    names = _message(language(), key).parts.attributes
    return {name: _filled(language(), key, facts, name) for name in names}


def blanks(key: str) -> frozenset[str]:
    return _message(language(), key).blanks


def has(key: str) -> bool:
    return _source(ENGLISH, key) is not None


@lru_cache(maxsize=512)
def names_under(key: str) -> tuple[str, ...]:
    """The rest of each name that begins with this one, in the order of the file."""
    file, name = _place(key)
    start = name and f"{name}-"
    return tuple(x.removeprefix(start) for x in _file(ENGLISH, file).sources if x.startswith(start))


def section(key: str, /, **facts: Any) -> dict[str, str]:
    """Every message under this key, as for a menu."""
    return {name: say(f"{key}.{name}", **facts) for name in names_under(key)}


def phrasings(key: str) -> list[str]:
    """The keys to choose from: this one, or else those that number it from 1."""
    return [key] if has(key) else [f"{key}.{n}" for n in names_under(key) if n.isdigit()]
