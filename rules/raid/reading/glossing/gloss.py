"""One message in another language, put into English sentence by sentence."""

import re
import unicodedata
from typing import NamedTuple

from rules.raid.reading.english.source import Source
from rules.raid.reading.glossing.cutter import Cutter, Mark, Mix
from rules.raid.reading.glossing.glossary import Glossary
from rules.raid.reading.glossing.grammar import Word, reordered
from rules.raid.reading.glossing.particles import Joiner
from rules.raid.reading.glossing.quotes import requote, span_of
from rules.raid.reading.notes import Note
from rules.raid.reading.said import Said

_SHORT = 6  # words


class _Sentence(NamedTuple):
    english: str
    notes: list[Note]


class Gloss(Source):
    is_english = False

    def __init__(self, glossary: Glossary, mix: Mix) -> None:
        self.glossary, self.mix = glossary, mix
        self._text = ""  # every sentence so far. Spans are in this
        self._words: list[Word] = []
        self._done: dict[str, _Sentence] = {}

    @property
    def is_long(self) -> bool:
        """Whether it is so long that words may have been put together wrongly, though all known."""
        return len(re.findall(r"\w+", self._text)) > _SHORT

    def english(self, sentence: str) -> str:
        return self._glossed(sentence).english

    def notes(self, sentence: str) -> list[Note]:
        return self._glossed(sentence).notes

    def typed(self, english: str) -> str:
        for sentence, done in self._done.items():
            if english and english == done.english:
                return sentence
        span = span_of(english, self._words)
        return self._text[slice(*span)] if span else english

    def requote(self, said: Said) -> Said:
        """Puts the player's own words in the place of the English."""
        own = [note for done in self._done.values() for note in done.notes]
        set_aside = [note for note in said.notes if note.typed in said.typed and not note.meant]
        requote(said, self.typed, own + set_aside)
        return said

    def _glossed(self, sentence: str) -> _Sentence:
        if sentence in self._done:
            return self._done[sentence]
        start, language = len(self._text), self.glossary.vocabulary.language
        self._text += unicodedata.normalize("NFC", sentence) + " "
        cutter = Cutter(self.glossary, self.mix, self._text)
        units, marks, words = cutter.units(start), cutter.marks, list[Word]()
        Joiner(language, units).join()
        for unit in units:
            more, topic = self.glossary.gloss(unit)
            if words and words[-1].span == unit.span:  # "västporten" is "west gate", with no "the"
                more = [word for word in more if "suffix" not in word.tags]
            words += more
            marks += [Mark(topic, unit.span)] if topic else []
        words, doubts = reordered(words, language.rules, self.glossary.worded)
        notes = self._notes(marks + [Mark("assumed", span) for span in doubts])
        self._words += words
        self._done[sentence] = _Sentence(" ".join(word.english for word in words), notes)
        return self._done[sentence]

    def _notes(self, marks: list[Mark]) -> list[Note]:
        """Skipped words that stand together share one."""
        found: list[Mark] = []
        for topic, (start, end), meant in marks:
            if found and found[-1].topic == topic == "skipped":
                if self._text[found[-1].span[1] : start].isspace():
                    start = found.pop().span[0]
            found.append(Mark(topic, (start, end), meant))
        return [Note(topic, self._text[slice(*span)], meant) for topic, span, meant in found]
