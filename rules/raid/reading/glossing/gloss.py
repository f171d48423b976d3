"""One message in another language, put into English sentence by sentence."""

import re
import unicodedata
from itertools import pairwise, takewhile
from typing import NamedTuple

from rules.raid.reading.english.lexicon import Phrases, Sense, inflected, is_english, split, tagged
from rules.raid.reading.english.source import Source
from rules.raid.reading.glossing import spelling
from rules.raid.reading.glossing.grammar import Span, Word, in_form, reordered, tags_of
from rules.raid.reading.glossing.particles import Joiner, Unit
from rules.raid.reading.glossing.quotes import STRANGE, requote, span_of
from rules.raid.reading.glossing.vocabulary import Vocabulary
from rules.raid.reading.notes import Note, Topic
from rules.raid.reading.said import Said

PIECE = re.compile(
    r"<@!?\d+>|(?<!\w)[^\W\d_]{1,2}\d+(?::?[a-z]{1,2}\b)?|(?<![\w.])-\d+|\d+(?:[.,]\d+)?"
    r"|@?[^\W\d_]+(?:['’][a-z]{1,2}\b)?|(?!(?<=\w)-\w)\S"
)
_LABEL = re.compile(r"[^\W\d_]{1,2}\d+")
_DECIMAL = re.compile(r"\d+,\d+")
# No slip is mended to a word that means one of these.
_UNLIKELY = (
    "act",
    "say",
    "aside",
    "cannot",
    "self",
    "he",
    "table",
    "road",
    "group",
    "gnome",
    "loot",
)


def key_of(typed: str) -> str:
    return re.sub("['’]", "", typed.casefold())


class Mix(NamedTuple):
    """How to take the words that English has too."""

    native: bool = True  # as the language's own
    unsure: frozenset[str] = frozenset()  # those that could be either


class Gloss(Source):
    is_english = False

    def __init__(self, vocabulary: Vocabulary, names: Phrases, seat: int, mix: Mix) -> None:
        self.vocabulary, self.names, self.seat, self.mix = vocabulary, names, seat, mix
        self._text = ""  # every sentence so far. Spans are in this
        self._words: list[Word] = []
        self._done: dict[str, tuple[str, list[Note]]] = {}
        self._notes: list[tuple[Topic, Span, str]] = []

    def english(self, sentence: str) -> str:
        if sentence not in self._done:
            start, self._notes = len(self._text), []
            self._text += unicodedata.normalize("NFC", sentence) + " "
            units = self._units(start)
            Joiner(self.vocabulary, units).join()
            words = [word for unit in units for word in self._glossed(unit)]
            # An article would part a compound: "västporten" is "west gate".
            words[1:] = [
                b for a, b in pairwise(words) if not ("suffix" in b.tags and a.span == b.span)
            ]
            words, doubts = reordered(words, self.vocabulary.language.rules, self._worded)
            self._notes += [("assumed", span, "") for span in doubts]
            self._words += words
            self._done[sentence] = " ".join(word.english for word in words), self._as_notes()
        return self._done[sentence][0]

    def notes(self, sentence: str) -> list[Note]:
        self.english(sentence)
        return self._done[sentence][1]

    def typed(self, english: str) -> str:
        for sentence, (whole, _) in self._done.items():
            if english == whole and english:
                return sentence
        span = span_of(english, self._words)
        return self._text[slice(*span)] if span else english

    def requote(self, said: Said) -> Said:
        """Puts the player's own words in the place of the English."""
        own = [note for _, notes in self._done.values() for note in notes]
        set_aside = [note for note in said.notes if note.typed in said.typed and not note.meant]
        requote(said, self.typed, own + set_aside)
        return said

    def _as_notes(self) -> list[Note]:
        """Skipped words that stand together share a note."""
        found: list[tuple[Topic, Span, str]] = []
        for topic, (start, end), meant in self._notes:
            if found and found[-1][0] == topic == "skipped":
                if self._text[found[-1][1][1] : start].isspace():
                    start = found.pop()[1][0]
            found.append((topic, (start, end), meant))
        return [Note(topic, self._text[slice(*span)], meant) for topic, span, meant in found]

    def _units(self, start: int) -> list[Unit]:
        pieces = list(PIECE.finditer(self._text, start))
        typed, singles, named = [piece[0] for piece in pieces], list[Unit](), 0
        for n, piece in enumerate(pieces):
            named = max(named - 1, self._long_name(typed[n : n + 6]))
            numbered = piece[0].lower() in self.vocabulary.lexicon.labels
            numbered &= "".join(typed[n + 1 : n + 2]).isdecimal()
            words = [] if named or numbered else self._spelt(piece[0], piece.span())
            singles += [Unit((word,), piece.span(), Sense("")) for word in words]
            if not words:
                singles.append(Unit(("",), piece.span(), Sense("english", piece[0])))
        units = self._grouped(singles)
        mends = {
            unit.span: self._mended(units, n) for n, unit in enumerate(units) if self._is_lost(unit)
        }
        if any(mends.values()):
            units = self._grouped([new for old in singles for new in mends.get(old.span) or [old]])
        self._read_decimals(units)
        return units

    def _grouped(self, singles: list[Unit]) -> list[Unit]:
        """With set phrases as one, and each unit's tags."""
        line, units, i = tuple(unit.words[0] for unit in singles), [], 0
        while i < len(line):
            size, sense = self.vocabulary.at(line, i)
            span = singles[i].span[0], singles[i + max(size - 1, 0)].span[1]
            units.append(Unit(line[i : i + size], span, sense) if sense else singles[i])
            i += size or 1
        notes = list(self._notes)  # a first look at the units must leave none
        for unit in units:
            unit.tags = next((word.tags for word in self._glossed(unit)), frozenset())
        self._notes = notes
        return units

    def _long_name(self, typed: list[str]) -> int:
        """How many pieces make a troll's name, if it has several: its words are nobody else's."""
        for size in range(len(typed), 1, -1) if typed[0].isalpha() else ():
            words = tuple(word for piece in typed[:size] for word in split(piece))
            if words in self.names.senses:
                return size
        return 0

    def _read_decimals(self, units: list[Unit]) -> None:
        """ "4,5" is a distance beside a unit, a direction or another number, and else a spot."""
        for n, unit in enumerate(units):
            if unit.sense.kind == "english" and _DECIMAL.fullmatch(unit.sense.value):
                before = [u for u in units[:n] if u.tags][-1:]
                after = [u for u in units[n + 1 :] if u.tags][:2]
                beside = [*before, *after[: 1 + any("prep" in u.tags for u in after[:1])]]
                inches = self._text[unit.span[1]] in '"”″'
                if inches or any(u.tags & {"unit", "direction", "number"} for u in beside):
                    unit.sense = Sense("english", unit.sense.value.replace(",", "."))
                elif not any("prep" in u.tags for u in before):
                    self._notes.append(("assumed", unit.span, ""))

    def _seats(self, typed: str) -> tuple[Sense | None, bool]:
        """The troll of that name, and whether it has the ending of an owner."""
        words = split(typed)
        if words in self.names.senses:
            return self.names.senses[words], False
        return self.names.senses.get(split(key_of(typed).removesuffix("s"))), True

    def _spelt(self, typed: str, span: Span) -> list[str]:
        """The language's words for one that was typed. With none, it is left as it is."""
        vocabulary, word = self.vocabulary, key_of(typed)
        if not word.isalpha():
            return []
        known, english = vocabulary.spelt(word), vocabulary.in_english(typed)
        if word in self.mix.unsure:
            self._notes.append(("assumed", span, ""))
        idle = not known or not (
            vocabulary.sense(known).value or known in vocabulary.language.verbs
        )
        if idle and self._seats(typed)[0]:
            return []
        shared = word.isascii() and (bool(english.kind) or is_english(word))
        if shared and not self.mix.native:
            return []
        if known and known != word and known in vocabulary.language.verbs:
            if not set(vocabulary.language.marks).isdisjoint(self._text.lower()):
                self._notes.append(("mended", span, known))  # "tom" may be no "töm"
        if known:
            return [known]
        if len(word) == 1 or (english.kind and (word.isascii() or word in vocabulary.lexicon.own)):
            usual = word in tagged("common") or word in vocabulary.lexicon.own
            if not (usual or len(word) == 1 or english.kind in ("filler", "praise", "det", "link")):
                self._notes.append(("assumed", span, ""))
            return []
        parts, sure = spelling.compound(vocabulary, word)
        return parts if sure else spelling.unglued(vocabulary, word) or [word]

    def _is_lost(self, unit: Unit) -> bool:
        word = unit.words[0]
        return not (
            unit.sense.kind
            or self.vocabulary.knows(word)
            or word in self.vocabulary.language.particles
        )

    def _wanted(self, units: list[Unit], n: int) -> set[str]:
        """The kinds of word that the clause lacks just here. No dictionary tells a slip from a
        word that we do not know, so nothing else is mended."""
        before = [
            *takewhile(lambda u: "break" not in u.tags, (u for u in units[:n][::-1] if u.tags))
        ]
        after = [*takewhile(lambda u: "break" not in u.tags, (u for u in units[n + 1 :] if u.tags))]
        verbs = [
            u
            for u in before + after
            if u.tags & {"verb", "is"} or (not u.sense.kind and not self._is_lost(u))
        ]
        aims = [
            u for u in before + after if u.tags & {"thing", "direction"} and "self" not in u.tags
        ]
        alone = sum("break" not in unit.tags for unit in units if unit.tags - {"self"}) < 3
        led = any(
            u in verbs or u.tags & {"prep", "det", "sort", "number", "unit", "'me"}
            for u in before[:1]
        )
        wanted = {"link", "prep"} if aims and before else set()
        wanted |= {"verb"} if not verbs and (aims or alone) else set()
        aimed = led or alone or any(unit in verbs for unit in after[:1])
        return wanted | ({"kind", "place", "seat", "direction", "noun"} if aimed else set())

    def _mended(self, units: list[Unit], n: int) -> list[Unit]:
        vocabulary, (word,), span = self.vocabulary, units[n].words, units[n].span
        names = [p[0] + ending for p in self.names.senses if not p[1:] for ending in ("", "s")]
        wanted = self._wanted(units, n)
        for meant in spelling.slips(vocabulary, word, names):
            known = meant in names or vocabulary.knows(meant)
            parts = [meant] if known else spelling.unglued(vocabulary, meant) or [meant]
            kind, value, _ = Sense("seat") if meant in names else vocabulary.meaning(parts[-1])
            if kind in wanted and value not in _UNLIKELY:
                sure = spelling.squeezed(word) == spelling.squeezed(meant)
                sure &= meant in names or len(word) > len(meant) + 1  # "Pappa", "griiis"
                self._notes.append(("spelt" if sure else "mended", span, meant))
                return [Unit((part,), span, Sense("")) for part in parts]
        if parts := spelling.compound(vocabulary, word)[0]:
            self._notes.append(("mended", span, parts[-1]))
        return [Unit((part,), span, Sense("")) for part in parts]

    def _glossed(self, unit: Unit) -> list[Word]:
        (kind, value, form), span, typed = unit.sense, unit.span, " ".join(unit.words)
        if kind == "english" or (not kind and self._seats(typed)[0]):
            return [self._as_typed(value or typed, span)]
        if noun := self.vocabulary.here(unit.sense):
            value, form = noun
        elif kind not in ("word", "verb"):
            if kind != "chat":
                self._notes.append(("skipped", span, ""))
            strange = STRANGE + typed.replace(" ", "")
            return [Word(strange, tags_of(strange, Sense("")), span)]
        if value.endswith("?"):
            self._notes.append(("assumed", span, ""))
        english = value.removesuffix("?")
        if kind == "word":
            return self._worded(english, span)
        if kind == "verb":
            english = in_form(english, form) if form == "past" else english
            return [Word(english, self._tags(english) | {"verb", form}, span)]
        if "s" in form.split():
            *before, last = split(english)
            english = " ".join([*before, inflected(last, "s")[0]])
        article = [Word("the", self._tags("the") | {"suffix"}, span)] if "the" in form else []
        return [*article, Word(english, self._tags(english), span)]

    def _as_typed(self, typed: str, span: Span) -> Word:
        seats, owner = self._seats(typed)
        if label := _LABEL.match(typed):
            return Word(label[0], tags_of(label[0], Sense("label")), span)
        if seats and not self.vocabulary.in_english(typed).kind:
            name = f"{key_of(typed).removesuffix('s')}'s" if owner else typed
            role = {"owner"} if owner else {"self"} if seats.value == (self.seat,) else set()
            return Word(name, tags_of(name, seats) | role, span)
        if typed[-1].isdecimal():
            return Word(typed, tags_of(typed, Sense("number")), span)
        return Word(typed, self._tags(typed.lower()), span)

    def _tags(self, english: str) -> frozenset[str]:
        return tags_of(english, self.vocabulary.in_english(english))

    def _worded(self, english: str, span: Span | None) -> list[Word]:
        """A word for each sense in the English."""
        words, found = tuple(english.split()), []
        while words:
            size = self.vocabulary.lexicon.at(words, 0)[0] or 1
            phrase, words = " ".join(words[:size]), words[size:]
            found.append(Word(phrase, self._tags(phrase), span))
        return found
