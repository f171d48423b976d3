"""From a sentence to tokens: phrases looked up, names told from words, and slips mended."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from rules.raid.reading.english import typos
from rules.raid.reading.english.lexicon import (
    OWNS,
    Lexicon,
    Phrase,
    Phrases,
    Sense,
    data,
    foreign_words,
    is_english,
    split,
    table,
    tagged,
)
from rules.raid.reading.notes import Note

NOUNS = ("kind", "place", "seat", "label", "noun", "stranger")
# Tests that a thing may follow.
OPEN_ENDED = (
    "has", "near", "reach", "beaten", "far", "nobody", "fighting", "room_for",
    "fewer", "under", "over", "least",
)  # fmt: skip
_NUMBER = re.compile(r"-?\d*\.?\d+")
_STOPS = {",": "pause", ".": "stop", "!": "stop", "?": "stop", "-": "pause"}


class Token(NamedTuple):
    kind: str
    value: Any
    text: str
    form: str = ""

    def means(self, kind: str, *values: Any) -> bool:
        return self.kind == kind and (not values or self.value in values)

    def has(self, tag: str) -> bool:
        return self.text in tagged(tag)

    @property
    def is_noun(self) -> bool:
        return self.kind in NOUNS

    @property
    def is_break(self) -> bool:
        return self.kind in ("link", "end")


END = Token("end", None, "")


@cache
def _pictures() -> dict[str, str]:
    return {sign: word for word, signs in data()["picture"].items() for sign in signs}


def names_in(lexicon: Lexicon, names: Sequence[str], mentions: Mapping[str, int]) -> Phrases:
    """A name that is made of the game's own words counts only after an @."""
    found: dict[Phrase, Sense] = {}

    def add(phrase: Phrase, seat: int, shared: bool, may_hide: tuple[str, ...]) -> None:
        kinds, i = [], 0
        while i < len(phrase):
            size, sense = lexicon.at(phrase, i)
            counted = phrase[i] in lexicon.labels or phrase[i] in data()["letter"]
            plain = "number" if counted or phrase[i].isdecimal() else ""
            kinds.append(plain if size < 2 and plain else sense.kind if sense else "")
            i += size or 1
        hides = "" not in kinds and not all(kind in may_hide for kind in kinds)
        for spelt in [("@", *phrase), *([] if hides else [phrase])] if phrase else ():
            seats = found[spelt].value if spelt in found else ()
            if shared or not seats:
                found[spelt] = Sense("seat", tuple(dict.fromkeys((*seats, seat))))

    for seat, name in enumerate(names):
        add(split(name), seat, True, ("filler", "verb"))
    for mention, seat in mentions.items():
        for spelt in (mention, mention.replace("<@", "<@!")):
            add(split(spelt), seat, False, ("filler",))
    whole = set(found)
    for seat, name in enumerate(names):
        for word in split(name):
            if word.isalpha() and (word,) not in whole:
                add((word,), seat, True, ())
    return Phrases(found)


def _may_be_a_slip(word: str, sense: Sense | None, verb: str, last: Sense) -> bool:
    """A word that means nothing here, as a verb does where a thing should be: "grab a sock"."""
    misplaced = bool(sense) and sense == Sense("verb", "attack") and last.kind == "det"
    return not sense or word in data()["slip"] or (misplaced and verb in ("grab", "steal"))


class Scanner:
    """Scans one message. It keeps notes of what it mends, and counts what is not English."""

    def __init__(self, lexicon: Lexicon, names: Sequence[str], mentions: Mapping[str, int]) -> None:
        self.lexicon = lexicon
        self.names = names_in(lexicon, names, mentions)
        self.short_names = [phrase[0] for phrase in self.names.senses if len(phrase) == 1]
        self.notes: list[Note] = []
        self.may_mend = True

    def is_known(self, word: str) -> bool:
        return word in self.lexicon.longest or word in self.names.longest

    def is_foreign(self, text: str) -> bool:
        """Whether it is in another language. If it may be, nothing in it will be mended."""
        words = split(text)
        spelt = [w for w in words if w.isalpha() and len(w) > 1 and w not in self.names.longest]
        listed = [w for w in spelt if w in foreign_words() or not w.isascii()]
        alien = [w for w in listed if not self.is_known(w) and not is_english(w)]
        ours = [w for w in spelt if w not in listed and (self.is_known(w) or is_english(w))]
        if alien and len(listed) >= len(ours):
            senses = [self.lexicon.senses.get((word,), Sense("")) for word in ours]
            self.may_mend = False
            return len(listed) > len(ours) + 1 or all(sense.kind != "verb" for sense in senses)
        lost = [
            word
            for word in spelt
            if word not in ours and not typos.typo(self.lexicon, word, self.short_names, False)
        ]
        return len(lost) > 1 and len(lost) > 2 * len(ours) and 2 * len(lost) >= len(spelt)

    def scan(self, sentence: str, wordless: bool = False) -> list[Token]:
        """With `wordless`, every emoji stands for its word, and else only where one is missing."""
        words = [word for word in split(sentence) if word not in tagged("emphasis")]
        words = self._with_pictures(words, wordless)
        self._mend(words)
        self._join_parted(words)
        tokens: list[Token] = []
        i, testing, tested = 0, False, False
        while i < len(words):
            if testing and tested and tokens[-1].kind == "test":
                # "If it is gone get P3" has no comma to end the condition.
                closed = tokens[-1].value not in OPEN_ENDED
                ahead = self.lexicon.at(words, i)[1]
                testing = not (closed and ahead and ahead.kind == "verb" and not ahead.form)
            size, token = self._next(words, i, tokens[-1] if tokens else END, testing)
            i += size
            opens = not tokens or tokens[-1].kind == "link"
            if token is None or token.kind == "filler" or (token.kind == "praise" and not opens):
                continue
            if token.kind == "link" and token.value != "not":
                joins = token.value in ("and", "or") and testing
                testing, tested = token.value in ("if", "unless", "until", "when") or joins, False
            elif token.kind == "verb" and (tested or token.form == ""):
                testing = False
            tested |= token.kind == "test"
            tokens.append(token)
        return tokens

    def _sense(self, word: str) -> Sense:
        return self.lexicon.senses.get((word,)) or self.names.senses.get((word,)) or Sense("")

    def _join_parted(self, words: list[str]) -> None:
        """ "Let the barrel fall" is "let fall the barrel"."""
        for i, word in enumerate(words):
            for j in range(i + 2, min(i + 8, len(words))):
                if words[j - 1] in _STOPS or self._sense(words[j - 1]).kind == "link":
                    break
                if f"{word} {words[j]}" in tagged("parted"):
                    words.insert(i + 1, words.pop(j))

    def _with_pictures(self, words: list[str], wordless: bool) -> list[str]:
        shown: list[str] = []
        runs = [(w, len(list(alike))) for w, alike in groupby(words)]
        runs = [run for w, n in runs for run in ([(w, n)] if w in _pictures() else [(w, 1)] * n)]
        words = [word for word, _ in runs]
        for i, word in enumerate(words):
            if (meant := _pictures().get(word)) is None or word in self.names.longest:
                shown.append(word)
                continue
            before = self._sense(shown[-1]) if shown else Sense("link")
            after = words[i + 1] if i + 1 < len(words) else ""
            ahead = self._sense(_pictures().get(after, after)).kind
            if self._sense(meant).kind in ("verb", "link"):
                aimed = after in self.lexicon.labels or ahead in (
                    *NOUNS,
                    "det",
                    "direction",
                    "prep",
                )
                joined = bool(shown) and before.value in ("and", "then", "else")
                fits = before.kind == "link" and (aimed or joined)
            else:
                gap = before.kind in ("verb", "det", "prep", "sort", "number")
                gap |= before.value in ("and", "then", "else", "or") or shown[-1:] == ["2"]
                gap |= not shown and (
                    after in (*tagged("first"), "x") or self._sense(after).value in ("then", "and")
                )
                done = before.value in ("wait", "rally", "rest", "leave", "quit", "flee", "act")
                fits = (
                    gap
                    and not done
                    and (
                        not after.isalpha()
                        or after == "x"
                        or ahead in ("link", "filler", "sort", "verb")
                    )
                )
            if (fits or wordless) and (meant,) in self.lexicon.senses and shown[-1:] != [meant]:
                loot = self._sense(meant).kind == "kind" and self._sense(meant).value != "gnome"
                if wordless and before.kind == "kind" and self._sense(meant).kind != "link":
                    shown.append("then")
                    meant = "home" if meant == "house" else meant
                if loot and runs[i][1] == 2 and before.kind not in ("det", "number", "sort"):
                    shown.append("two")  # one for each hand
                shown.append(meant)
        return shown

    def _mend(self, words: list[str]) -> None:
        i, verb, aimed, last = 0, "", False, Sense("link")
        while i < len(words) and self.may_mend:
            word, after = words[i], words[i + 1] if i + 1 < len(words) else ""
            size, sense = max(
                self.lexicon.at(words, i), self.names.at(words, i), key=lambda m: m[0]
            )
            if word in self.lexicon.labels and after.isdecimal():
                size, sense = 2, Sense("label")
            meant: list[str | None] = []
            if (pair := data()["slip"].get(f"{word} {after}")) and self.is_known(pair):
                self.notes.append(Note("mended", f"{word} {after}", pair))
                words[i : i + 2] = [pair]
                continue
            if not sense and self._sense(after).kind in ("kind", "noun"):
                owner = word.removesuffix(data()["spelling"]["possessive"][1:])
                if owner in self.short_names:  # "papas pig"
                    words[i : i + 1] = [owner, OWNS]
                    continue
            if (
                not sense
                and word.isalpha()
                and not is_english(word)
                and word not in tagged("slang")
            ):
                glued = typos.unglued(self.lexicon, word, after.isdecimal())
                slip = typos.typo(self.lexicon, word, self.short_names, not verb)
                meant = [*glued] if glued and (not slip or after.isdecimal()) else [slip]
            elif size < 2 and word.isalpha() and _may_be_a_slip(word, sense, verb, last):
                ahead = self._sense(after)
                ends = not after.isalnum() or ahead.kind in ("link", "prep", "filler")
                if verb and not aimed and ends and last.kind in ("det", "sort", "prep", "verb"):
                    idle = verb in ("act", "say", "aside", "wait") or last.value == "with"
                    if not idle and (not sense or last.kind in ("det", "sort")):
                        meant = [typos.autocorrected(self.lexicon, word, self.short_names, False)]
                elif not verb and not sense and (last.kind == "link" or last.value == "self"):
                    if ahead.kind in (*NOUNS, "det", "sort", "direction", "prep") or (
                        after in self.lexicon.labels
                    ):
                        slip = typos.autocorrected(self.lexicon, word, [], True)
                        meant = [slip if ahead.value != "all" else None]
            if mended := [part for part in meant if part and part != word]:
                words[i : i + 1] = mended
                size, sense = self.lexicon.at(words, i)
                sense = sense or Sense("seat")
                if len(mended) > 1 or sense.kind not in ("filler", "det", "is"):
                    sure = typos.is_sure(self.lexicon, word, mended, self.short_names)
                    self.notes.append(Note("spelt" if sure else "mended", word, " ".join(mended)))
            if word in _STOPS or (sense and sense.kind == "link"):
                verb, aimed, last = "", False, Sense("link")
            elif sense and sense.kind not in ("filler", "praise"):
                verb = sense.value if sense.kind == "verb" else verb
                aimed |= bool(verb) and sense.kind in NOUNS and sense.value != "self"
                last = sense
            i += size or 1

    def _next(
        self, words: list[str], i: int, last: Token, testing: bool
    ) -> tuple[int, Token | None]:
        word, after = words[i], words[i + 1] if i + 1 < len(words) else ""
        size, sense = self.lexicon.at(words, i)
        if word in self.lexicon.labels and after.isdecimal() and len(after) < 5:
            # "A 3" is an amphora, unless it is "a 3 inch step".
            if self._sense(words[i + 2] if i + 2 < len(words) else "").kind != "unit":
                return 2, Token("label", f"{word.upper()}{int(after)}", f"{word}{after}".upper())
        if not testing and (long := self._guarding(words, i, last)):
            return long, Token("verb", "guard", " ".join(words[i : i + long]))
        alone, counted = self._sense(word), self._sense(after)
        if word in self.lexicon.labels and not alone.kind:
            if counted.kind == "number" or counted.value == "one":
                label = f"{word.upper()}{counted.value if counted.kind == 'number' else 1}"
                return 2, Token("label", label, label)
        if alone.kind in NOUNS and last.kind in ("det", "sort") and sense and sense.kind == "verb":
            size, sense = 1, alone  # "a barrel on the way"
        elif word in tagged("rushing") and counted.kind in ("prep", "filler", "direction"):
            if last.means("link", "and") or last.kind == "seat" or last.means("noun", "self"):
                if counted.value not in ("by", "near", "in", "on", "from", "of", "at"):
                    return 1, Token("verb", "charge", word)
        long, name = self.names.at(words, i)
        if name and (long > size or (long == size and last.kind in ("verb", "prep"))):
            if not sense or long > size or self._sense(after).kind in ("", "link", "filler"):
                size, sense = long, name
        elif word.startswith("<@"):
            return 1, Token("stranger", None, "@")
        phrase, rest = " ".join(words[i : i + size]), words[i + size :]
        if size > 1 and sense and alone.kind == "verb" and self._ends_early(phrase, sense, rest):
            size, sense = 1, alone
        if sense and sense.value == "until" and last.means("verb", "go", "run"):
            if self._head_of(rest).kind == "place" and len(rest) <= 2:  # "walk until the mill"
                return size, Token("prep", "to", phrase)
        if phrase in tagged("keeping") and self._opens_loot(rest):
            return size, Token("verb", "keep", phrase)
        if phrase in tagged("able") and rest and (asks := table("test").at(rest, 0)[1]):
            if asks.value in ("room_for", "reach"):
                return 1, Token("link", "if", word)
        if testing and (test := table("test").at(words, i))[1] and test[0] >= size:
            size, sense = test
        elif size < 2 and (special := self._in_context(words, i, last)):
            return 1, special if special.kind else None
        elif sense and sense.value == "when" and " ".join(words[i : i + 3]) in tagged("arrive"):
            sense = Sense("link", "after")
        elif sense and sense.kind == "doomed" and self._sense(words[i + size - 1]).value == "go":
            if last.kind == "seat" or last.value in ("self", "he"):
                sense = Sense("verb", "go")  # "Mama has to go north", as against "G1 has to go"
        if sense:
            value = float(sense.value) if sense.kind == "number" else sense.value
            return size, Token(sense.kind, value, " ".join(words[i : i + size]), sense.form)
        if word in _STOPS:
            return 1, Token("link", _STOPS[word], word)
        if word == OWNS:
            ahead = self._sense(after)
            if (
                ahead.kind in ("det", "prep", "link")
                or after in tagged("holds")
                or ahead.form == "ing"
            ):
                return 1, Token("is", None, "")  # "Papa's got", "Papa's going"
            return 1, Token("owns", None, data()["spelling"]["possessive"])
        if word == "/" and last.is_noun:
            return 1, Token("link", "or", word)
        return 1, Token("unknown", None, word) if word.isalnum() else None

    def _head_of(self, words: list[str]) -> Sense:
        """The first that is no determiner."""
        senses = (self._sense(word) for word in words)
        return next((sense for sense in senses if sense.kind not in ("det", "filler")), Sense(""))

    def _ends_early(self, phrase: str, sense: Sense, rest: list[str]) -> bool:
        """Whether what follows shows that only a phrase's first word is the verb."""
        if phrase in tagged("conveying") and rest:
            after = self._sense(rest[0])
            return after.kind in ("det", "number") or after.value == "one" or self._opens_loot(rest)
        into = sense.value == "attack" and phrase.endswith(" into")
        return into and self._head_of(rest).kind == "place"  # "wade into the pen"

    def _guarding(self, words: list[str], i: int, last: Token) -> int:
        """How many words say to guard, as against naming a guard or saying what one does."""
        for size in (3, 2, 1):
            if " ".join(words[i : i + size]) in tagged("guarding") and i + size <= len(words):
                after = (*words, "")[i + size]
                own, ahead = after in data()["spelling"]["owners"].split("|"), self._sense(after)
                acts = last.is_break or last.kind == "seat" or last.means("noun", "self")
                told_of = ahead.kind in ("is", "verb", "doomed") or after == OWNS
                told_of |= after.upper() == self.lexicon.letters["gnome"]
                return size * ((acts and not told_of) or (own and not last.is_noun))
        return 0

    def _opens_loot(self, words: list[str]) -> bool:
        """Whether they begin by naming something that can be carried."""
        for word, after in pairwise([*words, ""]):
            sense = self._sense(word)
            if word in self.lexicon.labels and after.isdecimal():
                return word.upper() != self.lexicon.letters["gnome"]
            if sense.kind not in ("det", "filler"):
                carried = sense.kind == "kind" and sense.value != "gnome"
                return carried or sense.value in ("loot", "drink") or word in tagged("spoils")
        return False

    def _in_context(self, words: list[str], i: int, last: Token) -> Token | None:
        """Letters, digits and small words whose meaning turns on their neighbours."""
        word, after = words[i], words[i + 1] if i + 1 < len(words) else ""
        ahead = self._sense(after)
        ends = not after.isalnum() or ahead.kind in ("link", "filler")
        if word in tagged("preamble") and not i:
            if ahead.kind == "verb" or ahead.value == "self" or after in tagged("statement"):
                return Token("", None, word)
        if word in data()["letter"]:
            measured = last.kind in ("number", "unit") and ahead.kind != "verb"
            led = last.is_break or last.means("verb") or last.means("prep", "to")
            if measured or (led and (ends or after[:1].isdecimal() or ahead.value == "edge")):
                return Token("direction", data()["letter"][word], word)
        if word in tagged("digit_word") and last.kind == "verb":
            if after in tagged("article") or ahead.kind == "place":
                return Token("prep", "to", word)
        if _NUMBER.fullmatch(word):
            return Token("number", max(-1e6, min(float(word), 1e6)), word)
        if last.kind == "number" and word in tagged("inch_mark") and ahead.kind != "det":
            return Token("unit", "inch", word)
        if last.kind == "number" and word in tagged("measure"):
            return Token("unit", "move" if word in tagged("stride") else "inch", word)
        if word in tagged("numbering") and last.kind == "kind" and after:
            if not after.isalpha() or ahead.kind == "number" or ahead.value == "one":
                return Token("", None, word)
        if word in tagged("spoils") and last.kind in ("det", "sort"):
            return Token("noun", "loot", word)
        if word in tagged("ordinal") and ahead.kind == "verb" and last.kind == "link":
            return Token("link", "then", word)
        if word in tagged("cut_and") and last.is_noun and ahead.kind == "verb":
            return Token("link", "and", word)
        if word in tagged("ordinal") and ends and last.is_noun:
            return Token("", None, word)  # "beer first, pig second"
        if word in tagged("gone") and ends and last.means("link", "and", "then"):
            return Token("verb", "flee", word)  # "over the bridge and away"
        if word in tagged("nothing") and len([w for w in words if w.isalpha()]) == 1:
            return Token("verb", "wait", word)
        if word in tagged("person") and (ends or ahead.kind in ("prep", "direction")):
            return Token("noun", "him", word)
        return None
