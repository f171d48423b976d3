"""The phrases that mean something at one table: the common words and the scenario's own."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from itertools import groupby, product
from typing import Any, NamedTuple

from rules.raid.field import Field

Phrase = tuple[str, ...]
OWNS = "§"
_WORD = re.compile(
    r"<@!?\d+>|\d+(?:st|nd|rd|th)\b|(?<![\w.])-\d+|\d*\.\d+(?!\.\d)|\d+|[^\W\d_]+|\S"
)
_PLAIN = str.maketrans("’‘`´“”„″×§", "''''\"\"\"\"x ")


class Sense(NamedTuple):
    """`kind` is a table of words.toml, or one of kind, place, seat and label."""

    kind: str
    value: Any = None
    form: str = ""  # s, ing or past


class Phrases:
    """Senses by phrase, for finding the longest at a place in a text."""

    def __init__(self, senses: Mapping[Phrase, Sense], over: "Phrases | None" = None) -> None:
        self.senses: Mapping[Phrase, Sense] = {**over.senses, **senses} if over else senses
        self.longest: dict[str, int] = dict(over.longest) if over else {}
        for phrase in senses:
            self.longest[phrase[0]] = max(self.longest.get(phrase[0], 0), len(phrase))

    def at(self, words: Sequence[str], i: int) -> tuple[int, Sense | None]:
        """How many words the sense covers, which is 0 if there is none."""
        for size in range(min(self.longest.get(words[i], 0), len(words) - i), 0, -1):
            if sense := self.senses.get(tuple(words[i : i + size])):
                return size, sense
        return 0, None


def _text(name: str) -> str:
    return (files("rules.raid.reading.english") / name).read_text("utf-8")


@cache
def data() -> dict[str, Any]:
    return tomllib.loads(_text("words.toml")) | tomllib.loads(_text("spelling.toml"))


@lru_cache(maxsize=512)  # the trolls' names are split anew for every order and every completion
def split(text: str) -> Phrase:
    """Words, numbers and single marks, without case, accents or contractions."""
    text = unicodedata.normalize("NFKD", text.translate(_PLAIN)).casefold().replace("''", '"')
    text = "".join(c for c in text if unicodedata.category(c) not in ("Mn", "Mc", "Cf", "Cs"))
    short, owns = data()["short"], data()["spelling"]["possessive"]

    def spelt_out(found: re.Match[str]) -> str:
        word = found[0]
        if long := short.get(word) or short.get(word.replace("'", "")):
            return str(long)
        return word.removesuffix(owns).replace("'", "") + (
            f" {OWNS}" if word.endswith(owns) else ""
        )

    text = re.sub(r"(?<![\w@])[^\W\d]\w*(?:'[a-z]+)*", spelt_out, text)
    text = re.sub(r"(?<=\ws)'(?= \w)", f" {OWNS}", text)
    text = re.sub(r"(?<=[^\W\d])-(?=\w)|(?<=\d)-(?=[a-z])", " ", text)
    text = re.sub(r"(?<=[^\W\d]|\.)\.(?=\d)", ". ", text)
    return tuple(_WORD.findall(text))


@cache
def _dictionary() -> dict[str, str]:
    """One string for each first two letters: a set of these words would take 3 MB."""
    words = sorted(_text("dictionary.txt").splitlines()[1:])
    return {start: f" {' '.join(alike)} " for start, alike in groupby(words, lambda w: w[:2])}


def is_english(word: str) -> bool:
    return f" {word} " in _dictionary().get(word[:2], "")


@cache
def foreign_words() -> frozenset[str]:
    return frozenset(split(data()["spelling"]["foreign"]))


def written_out(entries: str, short_for: str) -> Iterator[Phrase]:
    """Each phrase of a list, in which `a|b` is either word and `~` is `short_for`."""
    for entry in entries.replace("~", short_for).split(","):
        yield from product(*(word.split("|") for word in entry.split()))


def _phrases(entries: str) -> Iterator[Phrase]:
    return written_out(entries, data()["spelling"]["owners"])


def formed(word: str, rules: Sequence[Sequence[str]]) -> list[str]:
    """What each pattern that fits makes of the word."""
    return [re.sub(old, new, word, count=1) for old, new in rules if re.search(old, word)]


@lru_cache(maxsize=4096)
def inflected(word: str, form: str) -> list[str]:
    irregular = data()["irregular"].get(word, "").split() if form == "past" else []
    return formed(word, data()["inflect"][form]) + irregular


@cache
def table(name: str) -> Phrases:
    """One table that is looked up only in its place: test, opener or overture."""
    entries = data()[name].items()
    return Phrases({p: Sense(name, key) for key, text in entries for p in _phrases(text)})


@cache
def tagged(tag: str) -> frozenset[str]:
    return frozenset(" ".join(phrase) for phrase in _phrases(data()["tag"][tag]))


@cache
def _common() -> dict[Phrase, Sense]:
    senses: dict[Phrase, Sense] = {}
    derived: dict[Phrase, Sense] = {}
    for kind in (
        "verb",
        "link",
        "prep",
        "det",
        "sort",
        "noun",
        "direction",
        "unit",
        "number",
        "other",
    ):
        for value, entries in data()[kind].items():
            sense = Sense(value) if kind == "other" else Sense(kind, value)
            forms = [Sense(kind, value, form) for form in data()["inflect"]]
            for phrase in _phrases(entries):
                senses.setdefault(phrase, sense)
                if kind == "verb" and value != "aside":
                    for form in forms:
                        for word in inflected(phrase[0], form.form):
                            derived.setdefault((word, *phrase[1:]), form)
                elif kind == "noun" and value not in ("self", "he", "it", "him", "them", "there"):
                    for word in inflected(phrase[-1], "s"):
                        derived[(*phrase[:-1], word)] = Sense(kind, value, "s")
    return derived | senses


def _scenario_senses(field: Field) -> dict[Phrase, Sense]:
    scenario, common = field.scenario, _common()
    own: dict[Phrase, Sense] = {}

    def add(phrase: Phrase, sense: Sense) -> None:
        if phrase:
            own[phrase] = sense
            for word in inflected(phrase[-1], "s"):
                own.setdefault((*phrase[:-1], word), sense._replace(form="s"))

    places: dict[Phrase, list[str]] = {}
    for key, place in field.landmarks.items():
        for name in (place.name, *place.terrain.also):
            words = split(name)
            bare = words[1:] if words[1:] and words[0] in tagged("article") else words
            places.setdefault(bare, []).append(key)
    for key, place in field.landmarks.items():
        for last in split(place.name)[1:][-1:]:  # "the tower" will do for "north tower"
            if (last,) not in common:
                places.setdefault((last,), []).append(key)
    for phrase, keys in places.items():
        add(phrase, Sense("place", tuple(dict.fromkeys(keys))))
    for name in filter(None, (scenario.exits.name, *scenario.exits.also)):
        add(split(name), Sense("noun", "home"))
    for key, kind in {"troll": scenario.troll, "gnome": scenario.gnome, **scenario.loot}.items():
        sense = Sense("noun", "troll") if kind is scenario.troll else Sense("kind", key)
        for name in (*kind.also, kind.name):
            add(split(name), sense)
        if kind.plural != kind.name and split(kind.plural):
            own[split(kind.plural)] = sense._replace(form="s")
    return own


@cache
def _usual() -> Phrases:
    return Phrases(_common())


def _mendable(senses: Mapping[Phrase, Sense]) -> dict[str, Sense]:
    """The single words that a slip may be mended to."""
    return {
        word: sense
        for (word, *more), sense in senses.items()
        if not (more or sense.kind == "hedge" or (sense.form and not is_english(word)))
        and not (sense.kind == "verb" and sense.value in ("act", "say", "aside", "cannot"))
    }


@cache
def _usually_mendable() -> dict[str, Sense]:
    return dict(sorted(_mendable(_common()).items()))


class Lexicon(Phrases):
    """Make one with `lexicon_of`. It is quick to make, since a bot may have many scenarios."""

    def __init__(self, field: Field) -> None:
        scenario, senses = field.scenario, dict[Phrase, Sense]()
        for word, verb in (("drinks", "drink"), ("bashes", "attack")):
            if said := split(scenario.words.get(word, "")):
                for stem in (said[0], said[0][:-1], said[0][:-2]):
                    if stem == said[0] or said[0] in inflected(stem, "s"):
                        senses.setdefault((stem, *said[1:]), Sense("verb", verb))
        for word, noun in (("place", "table"), ("drink", "drink")):
            if said := split(scenario.words.get(word, "")):
                senses.setdefault(said, Sense("noun", noun))
        senses = {phrase: sense for phrase, sense in senses.items() if phrase not in _common()}
        own = _scenario_senses(field)
        for word, nouns in data()["stand_in"].items():
            for phrase in _phrases(nouns) if word in scenario.loot else ():
                if scenario.loot[word].name == word:
                    senses[phrase] = Sense("kind", word)
        self._added = senses | own
        super().__init__(self._added, over=_usual())
        self.own = sorted(phrase[0] for phrase in own if len(phrase) == 1)
        self.letters = {key: kind.label for key, kind in scenario.loot.items()}
        self.letters["gnome"] = scenario.gnome.label
        self.labels = {letters.lower() for letters in self.letters.values()}

    def _words(self) -> list[tuple[str, Sense]]:
        usual = {w: sense for w, sense in _usually_mendable().items() if (w,) not in self._added}
        return sorted((usual | _mendable(self._added)).items())

    @cached_property
    def spellings(self) -> dict[int, list[str]]:
        """Words, by the length of a slip that could be them."""
        found: dict[int, list[str]] = {}
        for word, _ in self._words():
            for size in range(len(word) - 1, len(word) + 2):
                found.setdefault(size, []).append(word)
        return found

    @cached_property
    def deeds(self) -> list[str]:
        return [word for word, sense in self._words() if sense.kind == "verb" and not sense.form]


@lru_cache(maxsize=16)
def lexicon_of(field: Field) -> Lexicon:
    return Lexicon(field)
