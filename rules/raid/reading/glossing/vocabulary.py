"""A language's words in all their forms, and those of one table with that language's endings."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache
from typing import Any, NamedTuple

from rules.languages import load, spellings
from rules.raid.field import Field
from rules.raid.reading.english.lexicon import (
    Phrase,
    Phrases,
    Sense,
    formed,
    is_english,
    lexicon_of,
    split,
    written_out,
)
from rules.raid.reading.english.scanner import NOUNS
from rules.raid.reading.glossing.grammar import rules_of


class Noun(NamedTuple):
    english: str
    form: str  # any of "the" and "s"


class Frame(NamedTuple):
    """What a verb means when these parts stand in its clause, as "an" does in "greif G1 an"."""

    parts: tuple[Phrase, ...]
    english: str


def _by_spelling(words: Iterable[str]) -> dict[str, str]:
    """A word that is spelt without marks wins over one that has lost them, and else the first."""
    ordered = sorted(words, key=lambda word: not word.isascii())
    found: dict[str, str] = {}
    for word in ordered:
        for spelt in spellings(word):
            found.setdefault(spelt, word)
    return found


class Language:
    """Make one with `language_of`. Its senses are word, chat, and noun for a tuple of `Noun`."""

    def __init__(self, code: str) -> None:
        data = load(code, "orders")
        self._spelling: dict[str, Any] = data["spelling"]
        self._endings: dict[str, Any] = data["endings"]
        self.verb_last: bool = self._spelling.get("verb_last", False)
        self.joints: list[str] = self._spelling["joints"]
        self.infix: str = self._spelling.get("infix", "")
        self.marks: str = self._spelling["marks"]
        self.rules = rules_of(data["grammar"]["rules"])
        self.frames: dict[str, list[Frame]] = {}
        reflexive = self._spelling["reflexive"].split("|")
        for english, entries in data["verbs"].items():
            for verb, *rest in self._phrases(entries):
                if rest[1:] and rest[0] in reflexive:  # an object may stand after it
                    rest.insert(1, "…")
                parts = tuple(tuple(p.split()) for p in " ".join(rest).split("…") if p.strip())
                self.frames.setdefault(verb, []).append(Frame(parts, english))
        for frames in self.frames.values():
            frames.sort(key=lambda frame: -sum(map(len, frame.parts)))
        self.verbs = self._conjugated(data["irregular"])
        self.phrases = Phrases(self._senses(data, load(code, "nouns")["nouns"]))
        parts_of = (part for fs in self.frames.values() for frame in fs for part in frame.parts)
        self.particles = {word for part in parts_of for word in part}
        senses = self.phrases.senses
        small = [p[0] for p, sense in senses.items() if sense.kind == "word" and not p[1:]]
        listed = [word for phrase in senses for word in phrase]
        self.spellings = _by_spelling([*small, *self.verbs, *listed, *sorted(self.particles)])
        # Words that are another's spelling without its marks: "bagare" may be "bägare".
        marked = (word for word in (*small, *self.verbs, *listed) if not word.isascii())
        self.twins = {s: w for w in marked for s in spellings(w) if self.spellings[s] == s != w}

    def _phrases(self, entries: str) -> Iterator[Phrase]:
        def agreeing(found: re.Match[str]) -> str:
            return "|".join(found[1] + ending for ending in self._endings["adjective"])

        entries = re.sub(r"(\w+)\*", agreeing, entries.casefold())
        return filter(None, written_out(entries, self._spelling["reflexive"]))

    def _conjugated(self, irregular: dict[str, dict[str, str]]) -> dict[str, list[tuple[str, str]]]:
        """Each form, with the verbs that it may be of and its name."""
        found: dict[str, list[tuple[str, str]]] = {}
        for form, rules in self._endings["verb"].items():
            for verb in self.frames:
                odd = irregular.get(verb, {}).get(form, "").casefold().split()
                for word in odd + formed(verb, rules):
                    found.setdefault(word, []).append((verb, form))
        return found

    def declined(self, one: Phrase, many: Phrase) -> Iterator[tuple[Phrase, str]]:
        """A noun's other forms. Its plural is made by rule, unless `many` gives it."""
        stems = (many, self._endings["plural"]), (one, self._endings["singular"])
        for stem, endings in stems[not many :]:
            for form, rules in endings.items():
                if not (many and stem is one and "s" in form.split()):
                    yield from (((*stem[:-1], word), form) for word in formed(stem[-1], rules))

    def _senses(self, data: dict[str, Any], nouns: dict[str, str]) -> dict[Phrase, Sense]:
        listed: dict[Phrase, list[Noun]] = {}
        made: dict[Phrase, list[Noun]] = {}
        for english, entries in nouns.items():
            for entry in entries.casefold().split(","):
                one, many = (tuple(part.split()) for part in entry.partition("/")[::2])
                listed.setdefault(one, []).append(Noun(english, ""))
                listed.setdefault(many, []).append(Noun(english, "s"))
                for phrase, form in self.declined(one, many):
                    if phrase[1:] or phrase[0] not in self.verbs:
                        made.setdefault(phrase, []).append(Noun(english, form))
        senses = {p: Sense("noun", (*listed.get(p, ()), *made.get(p, ()))) for p in made | listed}
        senses.pop((), None)
        for phrase in self._phrases(data["idle"]["chat"]):
            if " ".join(phrase) not in self.verbs:
                senses.setdefault(phrase, Sense("chat"))
        for english, entries in [("", data["idle"]["filler"]), *data["words"].items()]:
            senses |= dict.fromkeys(self._phrases(entries), Sense("word", english))
        return senses

    @cached_property
    def mendable(self) -> list[str]:
        """What a slip may be mended to: no chat, and no past tense."""
        senses = self.phrases.senses.items()
        words = [p[0] for p, sense in senses if not p[1:] and sense.value]
        verbs = [word for word, forms in self.verbs.items() if forms[0][1] != "past"]
        frames = ((verb, frame) for verb, alike in self.frames.items() for frame in alike)
        glued = [f.parts[0][0] + verb for verb, f in frames if sum(map(len, f.parts)) == 1]
        return list(dict.fromkeys(verbs + glued * self.verb_last + words))


@cache
def language_of(code: str) -> Language:
    return Language(code)


def _own_names(field: Field) -> Iterator[tuple[str, str]]:
    """Each with its plural, if the table gives one."""
    scenario = field.scenario
    for kind in (scenario.troll, scenario.gnome, *scenario.loot.values()):
        yield kind.name, kind.plural
        yield from ((name, "") for name in kind.also)
    places = [name for p in field.landmarks.values() for name in (p.name, *p.terrain.also)]
    words = [scenario.words.get(word, "") for word in ("place", "drink")]
    yield from ((name, "") for name in (*places, *words, scenario.exits.name, *scenario.exits.also))


class Vocabulary:
    """A language at one table. Make one with `vocabulary_of`."""

    def __init__(self, code: str, field: Field) -> None:
        self.language, self.lexicon = language_of(code), lexicon_of(field)
        own: dict[Phrase, Sense] = {}
        for name, plural in _own_names(field):
            one, many = self._bare(name), self._bare(plural)
            if not one:
                continue
            forms = [*self.language.declined(one, many), *self.language.declined(one, ())]
            english = all(word.isascii() and is_english(word) for word in one)
            for phrase, form in forms if english else [(one, ""), (many, "s"), *forms]:
                usual = self.language.phrases.senses.get(phrase)
                free = not usual or (usual.kind != "word" and not english)
                given = phrase in (one, many) and not english
                if phrase and (given or (free and " ".join(phrase) not in self.language.verbs)):
                    own.setdefault(phrase, Sense("noun", (Noun(name, form),)))
        self.own = Phrases(own)
        self._spellings = _by_spelling(word for phrase in own for word in phrase)

    def _bare(self, name: str) -> Phrase:
        words = tuple(re.findall(r"[^\W_]+", name.casefold()))
        first = self.language.phrases.senses.get(words[:1])
        return words[1:] if words[1:] and first == Sense("word", "the") else words

    def spelt(self, word: str) -> str | None:
        """With its marks, if it is a word of the language or of the table."""
        twin = self.language.twins.get(word)
        if twin and self.sense(word).kind == "noun" and not self.here(self.sense(word)):
            if self.meaning(twin).kind:
                return twin
        found = [s[word] for s in (self.language.spellings, self._spellings) if word in s]
        return word if word in found else next(iter(found), None)

    def at(self, words: Phrase, i: int) -> tuple[int, Sense | None]:
        return max(self.own.at(words, i), self.language.phrases.at(words, i), key=lambda m: m[0])

    def sense(self, word: str) -> Sense:
        return self.at((word,), 0)[1] or Sense("")

    def in_english(self, english: str) -> Sense:
        """What the English reader makes of its first words."""
        words = split(english)
        return (words and self.lexicon.at(words, 0)[1]) or Sense("")

    def meaning(self, word: str) -> Sense:
        """What the English reader makes of one of the language's words, taken by itself."""
        sense = self.sense(word)
        if noun := self.here(sense):
            return self.in_english(noun.english)
        if sense.kind == "word":
            return self.in_english(sense.value) if sense.value else Sense("filler")
        verbs = self.language.verbs.get(word, ()) if not sense.kind else ()
        frames = [self.language.frames[verb][-1] for verb, _ in verbs]  # that has fewest parts
        return self.in_english(frames[0].english) if frames else Sense("")

    def knows(self, word: str) -> bool:
        """Whether it means something by itself, and not only in a phrase."""
        return bool(self.sense(word).kind) or word in self.language.verbs

    def here(self, sense: Sense) -> Noun | None:
        """The first of a noun's meanings that is on this table."""
        for noun in sense.value if sense.kind == "noun" else ():
            meant = self.lexicon.senses.get(split(noun.english.removesuffix("?")))
            if meant and meant.kind in NOUNS:
                return Noun(*noun)
        return None


@lru_cache(maxsize=16)
def vocabulary_of(code: str, field: Field) -> Vocabulary:
    return Vocabulary(code, field)
