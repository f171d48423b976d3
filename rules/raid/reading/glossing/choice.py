"""Which language a message is in. English that holds no other language's word is left alone."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence

from rules.languages import LANGUAGES
from rules.raid.field import Field
from rules.raid.reading.english import markup, typos
from rules.raid.reading.english.lexicon import Phrases, is_english, split, tagged
from rules.raid.reading.english.scanner import names_in
from rules.raid.reading.glossing import spelling
from rules.raid.reading.glossing.gloss import PIECE, Gloss, Mix, key_of
from rules.raid.reading.glossing.vocabulary import Vocabulary, vocabulary_of

_NO_ORDER = ("act", "aside", "cannot", "say")
_SHORT = 3  # letters. So short a word among English ones is more likely a slip


class Votes:
    """A message's words, by whether they are one language's, English, or both."""

    def __init__(self, vocabulary: Vocabulary, words: list[str]) -> None:
        self.vocabulary, self.own, self.english = vocabulary, list[str](), list[str]()
        self.both, self.neither = list[str](), list[str]()
        for word in words:
            known = vocabulary.spelt(word) is not None
            table_has = vocabulary.in_english(word).kind in ("kind", "place")
            if table_has and not is_english(word) and split(word)[0] in vocabulary.lexicon.own:
                continue  # the host's own word, in whatever language
            if word.isascii() and self._is_english(word):
                (self.both if known else self.english).append(word)
            else:
                (self.own if known or self._looks_native(word) else self.neither).append(word)

    def _is_english(self, word: str) -> bool:
        spelt = split(word)[0]
        return (
            spelt in self.vocabulary.lexicon.longest or is_english(spelt) or word in tagged("slang")
        )

    def _looks_native(self, word: str) -> bool:
        vocabulary = self.vocabulary
        if any(mark in word for mark in vocabulary.language.marks):
            return True
        whole = spelling.compound(vocabulary, word)[1] or spelling.unglued(vocabulary, word)
        return bool(whole) and not typos.typo(vocabulary.lexicon, word, [], False)

    def _differs(self, word: str) -> bool:
        """Whether it would be read otherwise in English."""
        vocabulary = self.vocabulary
        known = vocabulary.spelt(word) or word
        sense, english = vocabulary.sense(known), vocabulary.in_english(word)
        noun = vocabulary.here(sense)
        meanings = [sense.value] if sense.kind == "word" else [noun.english] if noun else []
        for verb, _ in vocabulary.language.verbs.get(known, ()) if not sense.kind else ():
            meanings += [f.english for f in vocabulary.language.frames[verb] if not f.parts]
        meant = vocabulary.in_english(meanings[0]) if meanings else english
        idle = {meant.kind, english.kind} <= {"", "filler"}
        return not idle and meant[:2] != english[:2]

    def _is_a_deed(self, word: str) -> bool:
        sense = self.vocabulary.in_english(word)
        return sense.kind == "verb" and sense.value not in _NO_ORDER

    def mix(self) -> Mix | None:
        """None if the message is not in this language."""
        vocabulary, differing = self.vocabulary, frozenset(filter(self._differs, self.both))
        telling = [
            w for w in self.english if vocabulary.in_english(w).kind not in ("", "filler", "praise")
        ]
        if len(self.neither) > 2 * (len(self.own) + len(self.both)) + 1:
            return None
        if self.own:
            slight = all(word.isascii() and len(word) <= _SHORT for word in self.own)
            slight &= not any(vocabulary.sense(word).kind == "noun" for word in self.own)
            if slight and len(telling) > len(self.own):
                return None
            return Mix(len(self.own) >= len(telling), differing if telling else frozenset())
        if self.english or any(map(self._is_a_deed, self.both)):
            return None
        if any(typos.typo(vocabulary.lexicon, word, [], True) for word in self.neither):
            return None
        if differing or any(spelling.mended(vocabulary, word, []) for word in self.neither):
            verbs = {word for word in differing if word in vocabulary.language.verbs}
            plain = {w for w in verbs if vocabulary.in_english(w).kind in ("", "filler")}  # "ta P1"
            return Mix(True, frozenset() if plain else differing)
        return None


def _words(text: str, names: Phrases) -> list[str]:
    """Those outside what the troll says, unless that is all."""
    for is_speech in (lambda *_: True, lambda *_: False):
        sentences = markup.tidy(text, is_speech, lambda _: False).sentences
        pieces = PIECE.findall(unicodedata.normalize("NFC", " ".join(sentences)))
        words = [key_of(p) for p in pieces if split(p) and split(p)[:1] not in names.senses]
        if words := [word for word in words if word.isalpha() and (word[1:] or word in "iåö")]:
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
    return next((Gloss(words, called, seat, mix) for words, mix in mixes if mix), None)


def names_in_english(text: str, field: Field, languages: Sequence[str]) -> Iterator[str]:
    """What the name of a piece or a place may be in English, with nothing mended or guessed."""
    for code in (code for code in languages if code in LANGUAGES):
        gloss = Gloss(vocabulary_of(code, field), Phrases({}), 0, Mix())
        if not gloss.notes(text):
            yield gloss.english(text)
