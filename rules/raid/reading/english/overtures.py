"""What a message says of a pact. Its words are the `overture` table of `words.toml`."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from dataclasses import field as attribute
from typing import Literal

from rules.raid.field import Field
from rules.raid.reading.english import markup
from rules.raid.reading.english.lexicon import lexicon_of, split, table
from rules.raid.reading.english.questions import inquiry_in
from rules.raid.reading.english.scanner import Scanner
from rules.raid.reading.english.source import AS_TYPED, Source
from rules.raid.reading.said import Overture

_JOINS = re.compile(
    r"((?:[,;:?\n]|(?<!<@)!|\.(?!\d))+|\b(?:and then|then|and|but)\b)", re.IGNORECASE
)
_CUES = {"truce", "peace", "pact", "share", "offer", "accept", "decline", "bribe", "points"}
_IDLE = ("filler", "det", "praise")


@dataclass
class _Part:
    """The senses in one clause: the table's keys, and heavy, loot or odd."""

    senses: set[str] = attribute(default_factory=set)
    seats: list[int] = attribute(default_factory=list)
    names_self: bool = False

    def has(self, *senses: str) -> bool:
        return not self.senses.isdisjoint(senses)

    @property
    def kind(self) -> Literal["", "truce", "share"]:
        if self.has("heavy") and (self.has("share") or (self.has("offer") and bool(self.seats))):
            return "share"
        if self.has("truce") or (self.has("peace") and (self.seats or self.has("offer"))):
            return "truce"
        return "share" if self.has("share") and self.has("offer", "accept", "decline") else ""


def _part(text: str, scanner: Scanner, field: Field, seat: int) -> _Part:
    words, part, i = split(text), _Part(), 0
    while i < len(words):
        size, cue = table("overture").at(words, i)
        long, name = scanner.names.at(words, i)
        known, sense = scanner.lexicon.at(words, i)
        if name and long >= size:
            part.seats += [other for other in name.value if other != seat]
            part.names_self |= seat in name.value
        elif cue:
            part.senses.add(cue.value)
        elif sense and sense.kind == "kind" and (loot := field.scenario.loot.get(sense.value)):
            part.senses.add("heavy" if loot.heavy else "loot")
        elif (
            words[i] in scanner.lexicon.labels and words[i + 1 : i + 2] and words[i + 1].isdecimal()
        ):
            heavy = (kind.label.lower() for kind in field.scenario.loot.values() if kind.heavy)
            part.senses.add("heavy" if words[i] in heavy else "loot")
            i += 1
        elif sense and sense.value in ("loot", "drink", "everything", "it", "one"):
            part.senses.add("chat" if sense.value in ("it", "one") else "loot")
        elif words[i].isalnum() and not (
            sense and (sense.kind in _IDLE or sense.value in ("self", "him"))
        ):
            part.senses.add("odd")
        i += max(size, long) or (known if sense and sense.kind == "kind" else 1)
    return part


def _is_bribe(part: _Part) -> bool:
    if part.seats and part.senses == {"bribe"}:
        return True
    if not (part.seats or part.names_self) or not part.has("offer", "bribe", "give"):
        return False
    if part.has("loot"):
        return part.has("terms", "truce", "points")
    return part.has("points") or (part.has("terms") and not part.kind)


def _stance(part: _Part) -> Literal["offer", "accept", "decline", "breach", "bribe"] | None:
    named = bool(part.kind) or part.has("pact")
    if part.has("odd", "loot"):
        unknown = part.has("offer") and part.seats and not part.has("loot", "favour", "no")
        return "bribe" if unknown and not named else None
    if part.has("breach"):
        return "breach" if named else None
    if part.has("decline", "no"):
        return "decline" if named or part.has("decline") else None
    if part.has("accept") or (part.senses == {"pact"} and not part.seats):
        return "accept" if named or not part.has("heavy", "chat") else None
    return "offer" if part.kind or (named and part.has("offer", "chat") and part.seats) else None


def find_overture(
    text: str,
    field: Field,
    seat: int,
    names: Sequence[str],
    mentions: Mapping[str, int],
    source: Source = AS_TYPED,
) -> Overture | None:
    """None if it says nothing of a pact, or only asks about one. Speech is no offer."""
    lexicon = lexicon_of(field)
    message = markup.tidy(text, lambda *_: True, lexicon.longest.__contains__)
    spoken = " ".join(map(source.english, message.sentences))
    words = split(spoken)
    if not any(
        (cue := table("overture").at(words, i)[1]) and cue.value in _CUES for i in range(len(words))
    ):
        return None
    scanner = Scanner(lexicon, names, mentions)
    if (asks := inquiry_in(spoken, scanner)) and asks[0]:
        return None
    pieces = _JOINS.split(spoken)
    parts = [_part(piece, scanner, field, seat) for piece in pieces[::2]]
    for number, part in enumerate(parts):
        if _is_bribe(part):
            return Overture("bribe", seats=tuple(part.seats))
        if stance := _stance(part):
            called = [n for n, other in enumerate(parts) if other.seats and not other.senses]
            seats = part.seats or [other for n in called for other in parts[n].seats]
            gone = {number, *called, *(n for n, other in enumerate(parts) if other == _Part())}
            rest = "".join(p for n, p in enumerate(pieces) if n // 2 not in gone).strip(" ,;:.")
            quotes = [f"“{quote}”" for quote in message.quotes if rest]
            rest = re.sub(r"\b(?:and|then|but)\s*$", "", rest)
            rest = " ".join([source.typed(rest), *quotes])
            if stance == "offer" and rest.strip() and not (seats or part.has("offer")):
                continue  # "attack Grum, truce be damned"
            return Overture(stance, part.kind, tuple(dict.fromkeys(seats)), rest.strip())
    return None
