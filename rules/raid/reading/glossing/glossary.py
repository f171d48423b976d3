"""The English for each word or set phrase, and the tags by which the grammar finds it."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from rules.raid.reading.english.lexicon import Phrase, Phrases, Sense, inflected, split
from rules.raid.reading.glossing.grammar import Span, Word, in_form, tags_of
from rules.raid.reading.glossing.quotes import STRANGE
from rules.raid.reading.glossing.vocabulary import Vocabulary
from rules.raid.reading.notes import Topic

LABEL = re.compile(r"[^\W\d_]{1,2}\d+")
_NONE = Sense("")


@dataclass
class Unit:
    """A word or a set phrase.

    Its sense is one of the vocabulary's; or verb, with its English and form; or english, for what
    is left as it was typed; or empty.
    """

    words: Phrase
    span: Span
    sense: Sense = _NONE
    tags: frozenset[str] = frozenset()  # of its first English word. A filler has none


def key_of(typed: str) -> str:
    return re.sub("['’]", "", typed.casefold())


class Glossary(NamedTuple):
    vocabulary: Vocabulary
    names: Phrases
    seat: int  # the speaker's

    def named(self, typed: str) -> tuple[Sense | None, bool]:
        """The troll of that name, and whether the name has an owner's ending."""
        if seats := self.names.senses.get(split(typed)):
            return seats, False
        return self.names.senses.get(split(key_of(typed).removesuffix("s"))), True

    def gloss(self, unit: Unit) -> tuple[list[Word], Topic | None]:
        """With the note that it calls for, if it is unknown or only a guess."""
        (kind, value, form), span, typed = unit.sense, unit.span, " ".join(unit.words)
        if kind == "english" or (not kind and self.named(typed)[0]):
            return [self._as_typed(value or typed, span)], None
        if noun := self.vocabulary.here(unit.sense):
            value, form = noun
        elif kind not in ("word", "verb"):
            strange = STRANGE + typed.replace(" ", "")
            word = Word(strange, tags_of(strange, Sense("")), span)
            return [word], None if kind == "chat" else "skipped"
        english = value.removesuffix("?")
        if kind == "word":
            words = self.worded(english, span)
        elif kind == "verb":
            english = in_form(english, form) if form == "past" else english
            words = [Word(english, self._tags(english) | {"verb", form}, span)]
        else:
            words = self._noun(english, form.split(), span)
        return words, "assumed" if value.endswith("?") else None

    def worded(self, english: str, span: Span | None) -> list[Word]:
        """A word for each sense in the English."""
        words, found = tuple(english.split()), []
        while words:
            size = self.vocabulary.lexicon.at(words, 0)[0] or 1
            phrase, words = " ".join(words[:size]), words[size:]
            found.append(Word(phrase, self._tags(phrase), span))
        return found

    def _tags(self, english: str) -> frozenset[str]:
        return tags_of(english, self.vocabulary.in_english(english))

    def _noun(self, english: str, forms: list[str], span: Span) -> list[Word]:
        if "s" in forms:
            *before, last = split(english)
            english = " ".join([*before, inflected(last, "s")[0]])
        article = [Word("the", self._tags("the") | {"suffix"}, span)] * ("the" in forms)
        return [*article, Word(english, self._tags(english), span)]

    def _as_typed(self, typed: str, span: Span) -> Word:
        seats, owner = self.named(typed)
        if label := LABEL.match(typed):
            return Word(label[0], tags_of(label[0], Sense("label")), span)
        if seats and not self.vocabulary.in_english(typed).kind:
            name = f"{key_of(typed).removesuffix('s')}'s" if owner else typed
            role = {"owner"} if owner else {"self"} if seats.value == (self.seat,) else set()
            return Word(name, tags_of(name, seats) | role, span)
        if typed[-1].isdecimal():
            return Word(typed, tags_of(typed, Sense("number")), span)
        return Word(typed, self._tags(typed.lower()), span)
