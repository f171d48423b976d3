"""Which language a message is in. English that holds no other language's word is left alone."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence

from rules.languages import LANGUAGES
from rules.raid.field import Field
from rules.raid.reading.english import markup, typos
from rules.raid.reading.english.lexicon import Phrases, is_english, split, tagged
from rules.raid.reading.english.scanner import names_in
from rules.raid.reading.glossing import spelling
from rules.raid.reading.glossing.cutter import PIECE, Mix
from rules.raid.reading.glossing.gloss import Gloss
from rules.raid.reading.glossing.glossary import Glossary, key_of
from rules.raid.reading.glossing.vocabulary import Vocabulary, vocabulary_of

_NO_ORDER = ("act", "aside", "cannot", "say")
_SHORT = 3  # letters. So short a word among English ones is more likely a slip


class Votes:
    """A message's words, by whether they are one language's, English, or both."""

    def __init__(self, vocabulary: Vocabulary, words: list[str]) -> None:
        self.vocabulary, self.own, self.english = vocabulary, list[str](), list[str]()
        self.both, self.neither = list[str](), list[str]()
        for word in words:
            spelt = vocabulary.spelt(word)
            known = vocabulary.knows(spelt or word)
            table_has = vocabulary.in_english(word).kind in ("kind", "place")
            if table_has and not is_english(word) and split(word)[0] in vocabulary.lexicon.own:
                continue  # the host's own word, in whatever language
            if word.isascii() and self._is_english(word):
                (self.both if known else self.english).append(word)
            elif known or self._looks_native(word):
                self.own.append(word)
            elif not spelt:  # or else it is a part of some phrase, and tells little
                self.neither.append(word)

    def _is_english(self, word: str) -> bool:
        spelt = split(word)[0]
        return (
            spelt in self.vocabulary.lexicon.longest or is_english(spelt) or word in tagged("slang")
        )

    def _looks_native(self, word: str) -> bool:
        vocabulary = self.vocabulary
        whole = spelling.compound(vocabulary, word)[1] or spelling.unglued(vocabulary, word)
        return bool(whole) and not typos.typo(vocabulary.lexicon, word, [], False)

    def _differs(self, word: str) -> bool:
        """Whether it would be read otherwise in English."""
        meant = self.vocabulary.meaning(self.vocabulary.spelt(word) or word)
        english = self.vocabulary.in_english(word)
        idle = {meant.kind, english.kind} <= {"", "filler"}
        return not idle and meant[:2] != english[:2]

    def _is_idle(self, word: str) -> bool:
        """Whether English makes nothing of it."""
        kind = self.vocabulary.in_english(word).kind
        return kind in ("filler", "praise") or word not in self.vocabulary.lexicon.longest

    def _is_a_slip(self, word: str) -> bool:
        """Whether it is as likely mistyped English."""
        lexicon = self.vocabulary.lexicon
        meant = typos.typo(lexicon, word, [], False) if word.isascii() else None
        return bool(meant and typos.is_sure(lexicon, word, [meant], []))

    def _is_slight(self, word: str) -> bool:
        short = word.isascii() and len(word) <= _SHORT
        return short and self.vocabulary.sense(word).kind != "noun"

    def mix(self) -> Mix | None:
        """None if the message is not in this language."""
        own, differing = self.own, frozenset(filter(self._differs, self.both))
        telling = sum(not self._is_idle(word) for word in self.english)
        slips = sum(map(self._is_a_slip, self.neither))
        mendable = [word for word in self.neither if spelling.slips(self.vocabulary, word, [])]
        lost, known = len(self.neither) - len(mendable), len(own) + len(self.both)
        if lost > 2 * known + 1:
            return None
        if not own:
            return None if self.english or slips else self._with_no_sure_word(differing, mendable)
        if all(map(self._is_slight, own)) and telling + slips + lost > known:
            return None
        if telling + slips and all(map(self._is_a_slip, own)):
            return None
        return Mix(len(own) >= telling, differing if telling else frozenset())

    def _with_no_sure_word(self, differing: frozenset[str], mendable: list[str]) -> Mix | None:
        """It is the language's if that makes more of it than English: "links", "Stall", "fly"."""
        vocabulary, language = self.vocabulary, self.vocabulary.language
        things = {word for word in differing if vocabulary.meaning(word).kind in ("kind", "place")}
        if any(map(self._is_a_deed, set(self.both) - things)):
            return None
        idle = set(filter(self._is_idle, differing))
        idle |= {word for word in differing if vocabulary.in_english(word).value == "cannot"}
        marked = self.neither and all(set(word) & set(language.marks) for word in self.neither)
        mistyped = [
            w for w in mendable if w[4:] and not typos.typo(vocabulary.lexicon, w, [], False)
        ]
        if not (things or idle or marked or mistyped):
            return None
        ordered = not things and not idle.isdisjoint(language.verbs)  # "ta P1"
        return Mix(True, frozenset() if ordered else differing)

    def _is_a_deed(self, word: str) -> bool:
        sense = self.vocabulary.in_english(word)
        return sense.kind == "verb" and sense.value not in _NO_ORDER


def _words(text: str, names: Phrases) -> list[str]:
    """Those outside what the troll says, unless that is all."""
    for is_speech in (lambda *_: True, lambda *_: False):
        sentences = markup.tidy(text, is_speech, lambda _: False).sentences
        pieces = PIECE.findall(unicodedata.normalize("NFC", " ".join(sentences)))
        words = [key_of(p) for p in pieces if split(p) and split(p)[:1] not in names.senses]
        if words := [
            word
            for word in words
            if word.isalpha() and (word[1:] or word == "i" or not word.isascii())
        ]:
            break
    return words


def gloss_for(
    text: str,
    field: Field,
    seat: int,
    names: Sequence[str],
    mentions: Mapping[str, int],
    languages: Sequence[str],
) -> Gloss | None:
    """For the language that knows most of its words, or the first of two. None for English."""
    vocabularies = [vocabulary_of(code, field) for code in languages if code in LANGUAGES]
    if not vocabularies:
        return None
    called = names_in(vocabularies[0].lexicon, names, mentions)
    words = _words(text, called)
    votes = [Votes(vocabulary, words) for vocabulary in vocabularies]
    votes.sort(
        key=lambda v: -sum(v.vocabulary.spelt(word) is not None for word in words) - len(v.own)
    )
    mixes = ((vote.vocabulary, vote.mix()) for vote in votes)
    return next((Gloss(Glossary(words, called, seat), mix) for words, mix in mixes if mix), None)


def names_in_english(text: str, field: Field, languages: Sequence[str]) -> Iterator[str]:
    """What the name of a piece or a place may be in English, with nothing mended or guessed."""
    for code in (code for code in languages if code in LANGUAGES):
        vocabulary = vocabulary_of(code, field)
        gloss = Gloss(Glossary(vocabulary, Phrases({}), 0), Mix())
        if not gloss.notes(text):
            yield gloss.english(text)
        words = tuple(vocabulary.spelt(word) or word for word in text.casefold().split())
        if words and all(vocabulary.sense(word).value in ("a", "the") for word in words[:-1]):
            sense = vocabulary.sense(words[-1])  # it may be something to build
            yield from (noun.english for noun in sense.value or () if sense.kind == "noun")
