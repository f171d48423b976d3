"""Cuts a sentence into a language's words and set phrases, and mends what slips it safely can."""

import re
from itertools import takewhile
from typing import NamedTuple

from rules.raid.reading.english.lexicon import Sense, is_english, split, tagged
from rules.raid.reading.glossing import spelling
from rules.raid.reading.glossing.glossary import LABEL, Glossary, Unit, key_of
from rules.raid.reading.glossing.grammar import Span
from rules.raid.reading.notes import Topic

PIECE = re.compile(
    rf"<@!?\d+>|(?<!\w){LABEL.pattern}(?::?[a-z][a-z]?\b)?|(?<![\w.])-\d+|\d+(?:[.,]\d+)?"
    r"|@?[^\W\d_]+(?:['’][a-z]{1,2}\b)?|(?!(?<=\w)-\w)\S"
)
_DECIMAL = re.compile(r"\d+,\d+")
_LONGEST_NAME = 6  # pieces
_SELDOM_ALIKE = 5  # letters. A longer word is hardly another with two of them swapped
_LEADS_TO_A_THING = {"prep", "det", "sort", "number", "unit", "'me"}
# No slip is mended to a word that means one of these.
_IDLE = {"act", "say", "aside", "cannot"}
_VAGUE = {"self", "he", "table", "road", "edge", "group", "gnome", "loot"}


class Mix(NamedTuple):
    """How to take the words that English has too."""

    native: bool = True  # as the language's own
    unsure: frozenset[str] = frozenset()  # those that could be either


class Mark(NamedTuple):
    """A note, at the place of its words."""

    topic: Topic
    span: Span
    meant: str = ""


class Cutter:
    """For the sentence that ends `text`."""

    def __init__(self, glossary: Glossary, mix: Mix, text: str) -> None:
        self.glossary, self.mix, self.text = glossary, mix, text
        self.vocabulary, self.language = glossary.vocabulary, glossary.vocabulary.language
        self.marks: list[Mark] = []

    def units(self, start: int) -> list[Unit]:
        singles = self._singles(list(PIECE.finditer(self.text, start)))
        units = self._grouped(singles)
        mends = {u.span: self._mended(units, n) for n, u in enumerate(units) if self._is_lost(u)}
        if any(mends.values()):
            units = self._grouped([new for old in singles for new in mends.get(old.span) or [old]])
        self._read_decimals(units)
        return units

    def _singles(self, pieces: list[re.Match[str]]) -> list[Unit]:
        typed, singles, named = [piece[0] for piece in pieces], list[Unit](), 0
        for n, piece in enumerate(pieces):
            named = max(named - 1, self._long_name(typed[n : n + _LONGEST_NAME]))
            numbered = piece[0].lower() in self.vocabulary.lexicon.labels
            numbered &= "".join(typed[n + 1 : n + 2]).isdecimal()
            words = [] if named or numbered else self._spelt(piece[0], piece.span())
            singles += [Unit((word,), piece.span()) for word in words]
            if not words:
                singles.append(Unit(("",), piece.span(), Sense("english", piece[0])))
        return singles

    def _long_name(self, typed: list[str]) -> int:
        """How many pieces make a troll's name, if it has several: its words are nobody else's."""
        for size in range(len(typed), 1, -1) if typed[0].isalpha() else ():
            if (
                tuple(w for piece in typed[:size] for w in split(piece))
                in self.glossary.names.senses
            ):
                return size
        return 0

    def _spelt(self, typed: str, span: Span) -> list[str]:
        """The language's words for one that was typed. With none, it is left as it is."""
        vocabulary, word = self.vocabulary, key_of(typed)
        if not word.isalpha():
            return []
        known, english = vocabulary.spelt(word) or "", vocabulary.in_english(typed).kind
        is_a_verb = known in self.language.verbs
        if word in self.mix.unsure:
            self.marks.append(Mark("assumed", span))
        if self.glossary.named(typed)[0] and not (is_a_verb or vocabulary.sense(known).value):
            return []
        if not self.mix.native and word.isascii() and (english or is_english(word)):
            return []
        if is_a_verb and known != word and set(self.language.marks) & set(self.text.lower()):
            self.marks.append(Mark("mended", span, known))  # beside an "å", "tom" may be no "töm"
        if known:
            return [known]
        if len(word) == 1 or word in vocabulary.lexicon.own or (english and word.isascii()):
            usual = len(word) == 1 or word in tagged("common") or word in vocabulary.lexicon.own
            if not usual and english not in ("filler", "praise", "det", "link"):
                self.marks.append(Mark("assumed", span))  # it may only look English
            return []
        parts, sure = spelling.compound(vocabulary, word)
        return parts if sure else spelling.unglued(vocabulary, word) or [word]

    def _grouped(self, singles: list[Unit]) -> list[Unit]:
        """With set phrases as one, and each unit's tags."""
        line, units, i = tuple(unit.words[0] for unit in singles), [], 0
        while i < len(line):
            size, sense = self.vocabulary.at(line, i)
            span = singles[i].span[0], singles[i + max(size - 1, 0)].span[1]
            units.append(unit := Unit(line[i : i + size], span, sense) if sense else singles[i])
            unit.tags = next((word.tags for word in self.glossary.gloss(unit)[0]), frozenset())
            i += size or 1
        return units

    def _is_lost(self, unit: Unit) -> bool:
        word = unit.words[0]
        return not (
            unit.sense.kind or word in self.language.verbs or word in self.language.particles
        )

    def _wanted(self, units: list[Unit], n: int) -> set[str]:
        """The kinds of word that the clause lacks just here.

        No dictionary tells a slip from a word that we do not know, so nothing else is mended.
        """

        def in_the_clause(side: list[Unit]) -> list[Unit]:
            return [u for u in takewhile(lambda u: "break" not in u.tags, side) if u.tags]

        def is_a_verb(unit: Unit) -> bool:
            return bool(unit.tags & {"verb", "is"}) or not (unit.sense.kind or self._is_lost(unit))

        before, after = in_the_clause(units[:n][::-1]), in_the_clause(units[n + 1 :])
        aimed = any(
            u.tags & {"thing", "direction"} and "self" not in u.tags for u in before + after
        )
        alone = sum(bool(unit.tags) and "break" not in unit.tags for unit in units) < 3
        led = any(unit.tags & _LEADS_TO_A_THING for unit in before[:1])
        wanted = {"link", "prep"} if aimed and before else set()
        if (aimed or alone) and not any(map(is_a_verb, before + after)):
            wanted.add("verb")
        if led or alone or any(map(is_a_verb, before[:1] + after[: self.language.verb_last])):
            wanted |= {"kind", "place", "seat", "direction", "noun"}
        return wanted

    def _mended(self, units: list[Unit], n: int) -> list[Unit]:
        vocabulary, (word,), span = self.vocabulary, units[n].words, units[n].span
        names = [phrase[0] for phrase in self.glossary.names.senses if not phrase[1:]]
        names += [
            f"{name}s" for name in names if spelling.squeezed(f"{name}s") == spelling.squeezed(word)
        ]
        wanted = self._wanted(units, n)
        for meant in spelling.slips(vocabulary, word, names):
            known = meant in names or vocabulary.knows(meant)
            parts = [meant] if known else spelling.unglued(vocabulary, meant) or [meant]
            kind, value, _ = Sense("seat") if meant in names else vocabulary.meaning(parts[-1])
            sure = spelling.squeezed(word) == spelling.squeezed(meant)
            sure &= meant in names or len(word) > len(meant) + 1  # "Pappa", "griiis"
            swapped = len(word) > _SELDOM_ALIKE and sorted(word) == sorted(meant)
            fits = kind in wanted or sure or swapped
            if fits and (kind == "kind" or value not in _IDLE | _VAGUE):
                self.marks.append(Mark("spelt" if sure else "mended", span, meant))
                return [Unit((part,), span) for part in parts]
        if parts := spelling.compound(vocabulary, word)[0]:
            self.marks.append(Mark("mended", span, parts[-1]))
        return [Unit((part,), span) for part in parts]

    def _read_decimals(self, units: list[Unit]) -> None:
        """ "4,5" is a distance beside a unit, a direction or another number, and else a spot."""
        for n, unit in enumerate(units):
            if unit.sense.kind == "english" and _DECIMAL.fullmatch(unit.sense.value):
                before = [u for u in units[:n] if u.tags][-1:]
                after = [u for u in units[n + 1 :] if u.tags][:2]
                beside = [*before, *after[: 1 + any("prep" in u.tags for u in after[:1])]]
                inches = self.text[unit.span[1]] in '"”″'
                if inches or any(u.tags & {"unit", "direction", "number"} for u in beside):
                    unit.sense = Sense("english", unit.sense.value.replace(",", "."))
                elif not any("prep" in u.tags for u in before):
                    self.marks.append(Mark("assumed", unit.span))
