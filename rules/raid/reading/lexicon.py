"""The phrases that mean something in one game: the vocabulary, the scenario's and the names."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby, product
from typing import Any, NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from rules.raid.field import Field

Phrase = tuple[str, ...]
_OWNERS = "my|his|her|your|their|its|our"
_WORD = re.compile(r"\d+(?:st|nd|rd|th)\b|\d*\.\d+(?!\.\d)|\d+|[^\W\d_]+|\S")
_PLAIN = str.maketrans("’‘`´“”„″×", "''''\"\"\"\"x")


class Sense(NamedTuple):
    """`kind` is a table of the vocabulary, or one of piece, place, seat and label."""

    kind: str
    value: Any = None
    plural: bool = False


_NEVER_MEANT = (Sense("verb", "act"), Sense("verb", "cannot"))


def split(text: str) -> list[str]:
    """Words, numbers and single marks, without case, accents or apostrophes."""
    return list(_split(text))


@lru_cache(maxsize=512)  # the trolls' names are split anew for every order and every completion
def _split(text: str) -> list[str]:
    text = unicodedata.normalize("NFKD", text.translate(_PLAIN)).casefold()
    text = "".join(c for c in text if unicodedata.category(c) not in ("Mn", "Mc", "Cf", "Cs"))
    text = re.sub(r"\b(it|that|who|let|she|he|there)'s\b", r"\1s", text.replace("''", '"'))
    text = re.sub(r"\b(what(?:ever)?|whoever|whichever)'s\b", r"\1", text)
    text = re.sub(r"\ba little(?= *(?:$|[,.!]|north|south|east|west|to|then|and))", "a bit", text)
    text = re.sub(r"(?<=\w)'s\b|(?<=\ws)'(?= \w)", " § ", text)
    text = re.sub(r"(?<=[a-z])'(?=[a-z])", "", text)
    text = re.sub(r"(?<=[^\W\d])-(?=\w)|(?<=\d)-(?=[a-z])", " ", text)
    text = re.sub(r"(?<=[^\W\d]|\.)\.(?=\d)", ". ", text)
    return _WORD.findall(text.replace("\n", " ; "))


def _data(name: str) -> str:
    return (files("rules.raid.reading") / name).read_text("utf-8")


@cache
def _english() -> dict[str, str]:
    """One string for each first two letters: a set of these words would take 3 MB."""
    words = sorted(_data("english.txt").splitlines()[1:])
    return {start: f" {' '.join(alike)} " for start, alike in groupby(words, lambda w: w[:2])}


def is_english(word: str) -> bool:
    return f" {word} " in _english().get(word[:2], "")


def _phrases(entries: str) -> Iterator[Phrase]:
    for entry in entries.replace("~", _OWNERS).split(","):
        yield from product(*(word.split("|") for word in entry.split()))


def _with_s(word: str) -> str:
    if re.search("[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "sh", "ch", "x", "z", "o")) else "s")


def _forms(verb: str) -> list[str]:
    stems = [verb.removesuffix("e") if not verb.endswith("ee") else verb]
    if re.search("[^aeiou][aeiou][^aeiouwxy]$", verb):
        stems.append(verb + verb[-1])
    return [_with_s(verb), *(stem + end for stem in stems for end in ("ing", "ed"))]


@cache
def _common() -> dict[Phrase, Sense]:
    tables = tomllib.loads(_data("vocabulary.toml"))
    irregular = tables.pop("irregular")
    senses: dict[Phrase, Sense] = {}
    derived: dict[Phrase, Sense] = {}
    for kind, table in tables.items():
        for value, entries in table.items():
            sense = Sense(value) if kind == "other" else Sense(kind, value)
            for phrase in _phrases(entries):
                senses.setdefault(phrase, sense)
                if kind == "verb":
                    for form in _forms(phrase[0]) + irregular.get(phrase[0], "").split():
                        derived.setdefault((form, *phrase[1:]), sense)
                elif kind == "noun" and value not in ("self", "it", "them", "there"):
                    derived[(*phrase[:-1], _with_s(phrase[-1]))] = Sense(kind, value, True)
    return derived | senses


class Lexicon:
    def __init__(self, field: Field) -> None:
        scenario = field.scenario
        self.senses = senses = dict(_common())
        for word, verb in (("drinks", "drink"), ("bashes", "attack")):
            if said := split(scenario.words.get(word, "")):
                for stem in (said[0], said[0].removesuffix("s"), said[0].removesuffix("es")):
                    senses.setdefault((stem, *said[1:]), Sense("verb", verb))
        for word, noun in (("place", "table"), ("drink", "drink")):
            senses.setdefault(tuple(split(scenario.words.get(word, ""))), Sense("noun", noun))

        own: dict[Phrase, Sense] = {}
        places: dict[Phrase, list[str]] = {}
        for key, place in field.landmarks.items():
            for name in (place.name, *place.terrain.also):
                places.setdefault(tuple(split(name.removeprefix("the "))), []).append(key)
        for key, place in field.landmarks.items():
            # "the tower" will do for "north tower".
            for last in split(place.name)[1:][-1:]:
                if (last,) not in senses and key not in places.setdefault((last,), []):
                    places[(last,)].append(key)
        for phrase, keys in places.items():
            self._add(own, phrase, Sense("place", tuple(dict.fromkeys(keys))))
        kinds = {"troll": scenario.troll, "gnome": scenario.gnome, **scenario.loot}
        for key, kind in kinds.items():
            sense = Sense("noun", "troll") if kind is scenario.troll else Sense("piece", key)
            for name in (*kind.also, kind.name):
                self._add(own, tuple(split(name)), sense)
            if kind.plural != kind.name:
                own[tuple(split(kind.plural))] = sense._replace(plural=True)
        senses.update(own)
        senses.pop((), None)
        self.labels = {kind.label.lower(): key for key, kind in scenario.loot.items()}
        self.labels[scenario.gnome.label.lower()] = "gnome"
        self.longest: dict[str, int] = {}
        for phrase in senses:
            self.longest[phrase[0]] = max(self.longest.get(phrase[0], 0), len(phrase))
        self._own = {word for phrase in own for word in phrase}
        self._spellings: dict[int, list[str]] = {}  # by the length of a slip that could be them
        for phrase, sense in sorted(senses.items(), key=lambda entry: entry[0]):
            if len(phrase) == 1 and sense.kind != "hedge" and sense not in _NEVER_MEANT:
                for size in range(len(phrase[0]) - 1, len(phrase[0]) + 2):
                    self._spellings.setdefault(size, []).append(phrase[0])
        self._verbs = {p[0] for p, sense in senses.items() if sense.kind == "verb"}

    @staticmethod
    def _add(own: dict[Phrase, Sense], phrase: Phrase, sense: Sense) -> None:
        if phrase:
            own[phrase] = sense
            own.setdefault((*phrase[:-1], _with_s(phrase[-1])), sense._replace(plural=True))

    def unglue(self, word: str, numbered: bool) -> list[str]:
        """The two words of "tothe", or of "attackG" before a number."""
        if len(word) > 4 and not is_english(word):
            for end in (*self.labels,) * numbered + ("the",):
                if word.endswith(end) and (word.removesuffix(end),) in self.senses:
                    return [word.removesuffix(end), end]
        return []

    def mend(self, word: str, names: list[str], wants_verb: bool) -> str | None:
        """The known word that this is a slip for. Real English is never taken for a slip."""
        if not 3 <= len(word) <= 24 or not word.isalpha() or is_english(word):
            return None
        for squeezed in (re.sub(r"(.)\1{2,}", keep, word) for keep in (r"\1", r"\1\1")):
            if (squeezed,) in self.senses:
                return squeezed
        found = process.extract(
            word,
            self._spellings.get(len(word), []) + names,
            scorer=OSA.distance,
            score_cutoff=1 if len(word) < 8 else 2,
            limit=12,
        )

        def rank(known: str) -> tuple[bool, ...]:
            sense = self.senses.get((known,), Sense("seat"))
            return (
                sorted(known) != sorted(word),
                set(known) != set(word),
                sense.value not in ("not", "if"),
                known[0] != word[0],
                (known in self._verbs) != wants_verb,
                known not in self._own and known not in names,
                len(known) < len(word),
                sense.value is None,
            )

        best = min(found, key=lambda match: (match[1], rank(match[0])), default=None)
        return best[0] if best else None


@lru_cache(maxsize=24)
def lexicon_of(field: Field) -> Lexicon:
    return Lexicon(field)
