"""Typos and autocorrect. Whoever mends a word that matters must tell the player."""

import re
from collections.abc import Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

from rules.raid.reading.english.lexicon import Lexicon, Sense, data, is_english, tagged


def _near(word: str, known: Sequence[str], most: int) -> list[tuple[str, int]]:
    found = process.extract(word, known, scorer=OSA.distance, score_cutoff=most, limit=12)
    return [(match, int(slips)) for match, slips, _ in found]


def typo(lexicon: Lexicon, word: str, names: list[str], wants_verb: bool) -> str | None:
    """The known word that this is a slip for. It must be no English word itself."""
    if not 3 <= len(word) <= 24:
        return None
    for squeezed in (re.sub(r"(.)\1{2,}", keep, word) for keep in (r"\1", r"\1\1")):
        if (squeezed,) in lexicon.senses or squeezed in names:
            return squeezed

    def rank(match: tuple[str, int]) -> tuple[int, ...]:
        known, slips = match
        sense = lexicon.senses.get((known,), Sense("seat"))
        return (
            slips,
            sorted(known) != sorted(word),
            set(known) != set(word),
            sense.value not in ("not", "if") or len(word) < 4 or not wants_verb,
            known[0] != word[0],
            (sense.kind == "verb") != wants_verb,
            known not in lexicon.own and known not in names,
            known not in tagged("common"),
            len(known) < len(word),
            sense.value is None,
        )

    found = _near(word, lexicon.spellings.get(len(word), []) + names, 1 if len(word) < 8 else 2)
    if not found and len(word) > 4:  # a looser fit will do for the few words of every order
        usual = [*lexicon.own, *sorted(tagged("common"))]
        found = [m for m in _near(word, usual, 2) if m[0][0] == word[0] and len(m[0]) > 4]
    return min(found, key=rank)[0] if found else None


def is_sure(lexicon: Lexicon, word: str, mended: Sequence[str], names: list[str]) -> bool:
    """Whether it is no word, and one slip from a word of every order and from no other meaning."""
    usual = mended[0] in (*lexicon.own, *names) or mended[0] in tagged("common")
    if mended[1:] or len(word) < 4 or is_english(word) or not usual:
        return False
    near = _near(word, lexicon.spellings.get(len(word), []) + names, 1)
    senses = (lexicon.senses.get((w,), Sense("seat", w)) for w, _ in near if w[0] == word[0])
    return len({s[:2] if s.kind == "verb" else s for s in senses}) == 1 and mended[0][0] == word[0]


def unglued(lexicon: Lexicon, word: str, numbered: bool) -> list[str]:
    """The two words of "tothe" or "grabpig", or of "attackG" before a number."""
    for cut in range(2, len(word)) if len(word) > 3 else ():
        start, end = word[:cut], word[cut:]
        usual = (
            end in lexicon.own or end in tagged("common") or (numbered and end in lexicon.labels)
        )
        sense = lexicon.senses.get((start,))
        if usual and sense and sense.kind in ("verb", "prep", "det", "link"):
            return [start, end]
    return []


def autocorrected(lexicon: Lexicon, word: str, names: list[str], wants_verb: bool) -> str | None:
    """What a phone may have turned into this real word, where a verb or a target is missing."""
    if not wants_verb and (meant := data()["slip"].get(word)) and (meant,) in lexicon.senses:
        return str(meant)
    if len(word) < 3 + wants_verb or not is_english(word):
        return None
    usual = tagged("common")
    verbs = [known for known in lexicon.deeds if known in usual]
    points = [known for known in data()["letter"].values() if len(word) > 3]
    found = _near(word, verbs if wants_verb else lexicon.own + names + points, 1 + (len(word) > 7))
    if not found and not wants_verb:  # a phone finishes words: "monk" becomes "monkey"
        starts = (word[:-2], word[:-3])
        found = [(start, 2) for start in starts if len(start) > 3 and start in lexicon.own]
    best = min(found, key=lambda m: (m[1], m[0][0] != word[0], m[0] not in usual), default=None)
    return best[0] if best else None
