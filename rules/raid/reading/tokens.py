"""From typed text to tokens: phrases looked up, typos mended and speech set aside."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rules.raid.reading.lexicon import Lexicon, Phrase, Sense, split
from rules.raid.reading.notes import Note

_SPEECH = re.compile(r"""(?<![\d"'])["“„«][^"“”«»]+["”“»]|(?<![\w'])'[^']+[!?.]'(?!\w)""")
_LIST_ITEM = re.compile(r"(?:^|\s)\s*(?:step )?\d[.):]\s", re.IGNORECASE)
_ARRIVING = re.compile(r"(?:i|she|he|you|we) (?:get|reach|arrive)")
_ARROW = re.compile(r"[-=]+>|→|➡")
_CUSTOM_EMOJI = re.compile(r"<a?:\w+:\d+>|:[a-z_]+:|(?<!\w)[:;]-?[)(DP](?!\w)")
_PICTURES = {
    **dict.fromkeys("🐷🐖🐽", "pig"),
    **dict.fromkeys("🍺🍻🛢", "beer"),
    **dict.fromkeys("⚔👊", "attack"),
    "🌉": "bridge",
    "⬆": "north",
    "⬇": "south",
    "⬅": "west",
    "🏃": "run",
    "❌": "not",
    "🚫": "not",
}
_LETTERS = {"n": "north", "s": "south", "e": "east", "w": "west"}
_NOUNS = ("piece", "place", "seat", "label", "noun")


class Token(NamedTuple):
    kind: str
    value: Any
    text: str
    plural: bool = False

    def means(self, kind: str, *values: Any) -> bool:
        return self.kind == kind and (not values or self.value in values)

    @property
    def is_noun(self) -> bool:
        return self.kind in _NOUNS


END = Token("end", None, "")


class Scanner:
    def __init__(self, lexicon: Lexicon, names: Sequence[str], mentions: Mapping[str, int]) -> None:
        self.lexicon = lexicon
        self.notes: list[Note] = []
        self.names: dict[Phrase, tuple[int, ...]] = {}
        for seat, name in enumerate(names):
            phrase = tuple(split(name))
            self.names[phrase] = (*self.names.get(phrase, ()), seat)
        for mention, seat in mentions.items():
            self.names.setdefault(tuple(split(mention)), (seat,))
            self.names.setdefault(tuple(split(mention.replace("<@", "<@!"))), (seat,))
        whole = set(self.names)
        for seat, name in enumerate(names):
            for word in split(name):
                if word.isalpha() and (word,) not in whole and (word,) not in lexicon.senses:
                    self.names[(word,)] = (*self.names.get((word,), ()), seat)
        self.names.pop((), None)

    def scan(self, text: str) -> list[Token]:
        text = _ARROW.sub(" , ", _CUSTOM_EMOJI.sub(" ", text))
        text = text.strip().removeprefix("/raid order")
        if _LIST_ITEM.match(text):
            text = _LIST_ITEM.sub(" ; ", text)
        speech = [s for s in _SPEECH.findall(text) if not self._is_name(s[1:-1])]
        if speech:
            rest = text
            for said in speech:
                rest = rest.replace(said, " , ")
            tokens = self._tokens(rest)
            if any(t.kind == "verb" and t.value != "act" for t in tokens):
                self.notes += [Note("skipped", said[1:-1]) for said in speech]
                return tokens
            self.notes.clear()
        return self._tokens(text)

    def _is_name(self, text: str) -> bool:
        phrase = tuple(split(text))
        sense = self.lexicon.senses.get(phrase, Sense(""))
        labelled = len(phrase) == 2 and phrase[0] in self.lexicon.labels
        return phrase in self.names or sense.kind in ("piece", "place") or labelled

    def _tokens(self, text: str) -> list[Token]:
        words = split(text)
        self._mend(words)
        tokens: list[Token] = []
        i = 0
        while i < len(words):
            size, token = self._next(words, i, tokens[-1] if tokens else END)
            i += size
            if token and token.kind != "filler":
                tokens.append(token)
        return tokens

    def _mend(self, words: list[str]) -> None:
        names = [phrase[0] for phrase in self.names if len(phrase) == 1]
        i, wants_verb = 0, True
        while i < len(words):
            size, sense = self._look_up(words, i, END)
            word = words[i]
            numbered = i + 1 < len(words) and words[i + 1].isdecimal()
            if not sense and (parts := self.lexicon.unglue(word, numbered)):
                self.notes.append(Note("mended", word, " ".join(parts)))
                words[i : i + 1] = parts
                continue
            if word in _PICTURES and not sense:
                # A picture stands for a word only where that word is missing.
                before = self._look_up(words, i - 1, END)[1] if i else Sense("link")
                after = words[i + 1] if i + 1 < len(words) else ""
                if (_PICTURES[word],) in self.lexicon.senses and before:
                    is_verb = self.lexicon.senses[(_PICTURES[word],)].kind in ("verb", "link")
                    open_ended = before.kind in ("verb", "det", "prep", "sort")
                    if is_verb:
                        fits = before.kind == "link" and bool(after)
                    else:
                        fits = open_ended and not after.isalpha()
                        fits |= open_ended and after in ("and", "then")
                    words[i] = _PICTURES[word] if fits else word
            elif not sense and (meant := self.lexicon.mend(word, names, wants_verb)):
                self.notes.append(Note("mended", word, meant))
                words[i] = meant
                sense = self.lexicon.senses.get((meant,))
            if sense and sense.kind in ("verb", "det", "prep", "link"):
                wants_verb = sense.kind == "link"
            wants_verb |= word in ",.;!"
            i += size

    def _look_up(self, words: list[str], i: int, last: Token) -> tuple[int, Sense | None]:
        size, sense = 1, None
        for n in range(min(self.lexicon.longest.get(words[i], 0), len(words) - i), 0, -1):
            if sense := self.lexicon.senses.get(tuple(words[i : i + n])):
                size = n
                break
        for name, seats in self.names.items():
            if name[0] == words[i] and tuple(words[i : i + len(name)]) == name:
                # A troll may be called Pig or Smash: then the name counts only as an object.
                is_object = last.kind in ("verb", "prep") and sense is not None
                is_object = is_object and sense is not None and sense.kind not in ("det", "prep")
                if not sense or len(name) > size or (len(name) == size and is_object):
                    size, sense = len(name), Sense("seat", seats)
        return size, sense

    def _next(self, words: list[str], i: int, last: Token) -> tuple[int, Token | None]:
        word, after = words[i], words[i + 1] if i + 1 < len(words) else ""
        size, sense = self._look_up(words, i, last)
        if not (sense and sense.kind == "seat"):
            if word in self.lexicon.labels and after.isdecimal():
                return 2, Token("label", f"{word.upper()}{int(after)}", f"{word}{after}".upper())
            if word == "<" and after == "@" and ">" in words[i:]:
                return words.index(">", i) - i + 1, Token("stranger", None, "@")
            if word in _LETTERS and size == 1:
                measured = last.kind in ("number", "unit") or after[:1].isdecimal()
                bare = last.means("verb", "go") or last is END
                if word == "e" or measured or (bare and after in ("", ",", ".", "then", "and")):
                    return 1, Token("direction", _LETTERS[word], word)
            if word in ("2", "4") and after in ("the", "da") and last.kind == "verb":
                return 1, Token("prep", "to", word)
            if re.fullmatch(r"\d*\.?\d+", word):
                below_zero = i and words[i - 1] == "-" and last.kind != "number"
                number = min(float(word), 1e6) * (-1 if below_zero else 1)
                return 1, Token("number", number, word)
            if last.kind == "number":
                if word == '"' or (word == "in" and after not in ("the", "a")):
                    return 1, Token("unit", "inch", word)
                if word in ("step", "steps", "move", "moves", "action", "actions"):
                    return 1, Token("unit", "inch" if word[0] == "s" else "move", word)
            if word in ("actually", "sorry", "oops") and last.means("link", "pause"):
                return 1, Token("link", "undo", word)
            if word == "when" and _ARRIVING.match(" ".join(words[i + 1 : i + 3])):
                return 1, Token("link", "after", word)
            if word == "x" and after in ("2", "3") and last.kind in ("direction", "piece"):
                return 2, Token("number", float(after), word + after)
            if words == ["nothing"]:
                return 1, Token("verb", "wait", word)
            if word == "no" and after in (".", *"123456789") and last.kind == "piece":
                return 1 + (after == "."), None
        if sense:
            value = float(sense.value) if sense.kind == "number" else sense.value
            return size, Token(sense.kind, value, " ".join(words[i : i + size]), sense.plural)
        if word == "§":
            return 1, Token("owns", None, "'s")
        if word in "&+":
            return 1, Token("link", "then", "and")
        if word == "/" and last.is_noun:
            return 1, Token("link", "or", word)
        if word in ",.;:!?*>—–" or (word == "-" and not after[:1].isdecimal()):
            return 1, Token("link", "pause", word)
        return 1, Token("unknown", None, word) if word.isalnum() else None
