"""Words that are not in the vocabulary as they stand: compounds, glued verbs and slips."""

import re

from rapidfuzz import process
from rapidfuzz.distance import OSA

from rules.languages import spellings
from rules.raid.reading.glossing.vocabulary import Vocabulary

_SHORTEST_PART = 3  # letters. A shorter one must be a known word
_KEYS, _ROW = "qwertyuiopåasdfghjklöä zxcvbnm", 11


def unglued(vocabulary: Vocabulary, word: str) -> list[str]:
    """The particle and the verb of "angreifen" and "anzugreifen", where a language glues them."""
    language = vocabulary.language
    for cut in range(2, len(word) - 2) if language.verb_last else ():
        start = vocabulary.spelt(word[:cut]) or ""
        if start in language.particles or vocabulary.meaning(start).kind in (
            "direction",
            "prep",
            "noun",
            "filler",
        ):
            for infix in ("", language.infix):
                verb = vocabulary.spelt(word[cut:].removeprefix(infix)) or ""
                if any(form != "base" for _, form in language.verbs.get(verb, ())):
                    return [start, *filter(None, [infix]), verb]
    return []


def _modifier(vocabulary: Vocabulary, start: str) -> str | None:
    """The known word that a compound's first part stands for: "tomte" in "tomtehus"."""
    for joint in vocabulary.language.joints:
        typed, _, dropped = joint.partition(">")
        if start.endswith(typed) and (
            word := vocabulary.spelt(start.removesuffix(typed) + dropped)
        ):
            if word[1:] and vocabulary.sense(word).kind:
                return word
    return None


def compound(vocabulary: Vocabulary, word: str) -> tuple[list[str], bool]:
    """A compound's head, after what says which one is meant. Also whether all of it is known."""
    found = []
    for cut in range(2, len(word) - 1):
        head = vocabulary.spelt(word[cut:])
        if not (head and vocabulary.here(vocabulary.sense(head))):
            continue
        if first := _modifier(vocabulary, word[:cut]):
            kind, of_head = vocabulary.meaning(first).kind, vocabulary.meaning(head).kind
            narrows = kind in ("direction", "sort") or kind == "place" != of_head
            idle = kind == "filler" or vocabulary.sense(first).kind == "noun"
            return [first, head] if narrows else [head], narrows or idle
        if min(cut, len(word) - cut) >= _SHORTEST_PART:
            found.append(head)
    return found[:1], False


def squeezed(word: str) -> str:
    return re.sub(r"(.)\1+", r"\1", word)


def _is_a_slip(typed: str, meant: str) -> bool:
    """Whether a thumb could do it: letters doubled, swapped, added or lost, or the next key."""
    if squeezed(typed) == squeezed(meant) or sorted(typed) == sorted(meant):
        return OSA.distance(squeezed(typed), squeezed(meant)) < 2 or OSA.distance(typed, meant) < 2
    if len(typed) < 4 or OSA.distance(typed, meant) > 1:
        return False
    if len(typed) != len(meant):
        return len(typed) > 5 or typed[0] == meant[0]
    ((a, b),) = ((a, b) for a, b in zip(typed, meant, strict=True) if a != b)
    keys = [divmod(_KEYS.find(letter), _ROW) for letter in (a, b)]
    near = all(abs(one - other) < 2 for one, other in zip(*keys, strict=True))
    return near or len(typed) > 6 or {a, b} in ({"y", "z"}, {"e", "ä"}, {"o", "å"})


def slips(vocabulary: Vocabulary, word: str, names: list[str]) -> list[str]:
    """The words that this may be a slip for, the likeliest first."""
    own = [phrase[0] for phrase in vocabulary.own.senses if not phrase[1:]]
    known = names + vocabulary.language.mendable + own
    word = re.sub(r"(.)\1{2,}", r"\1\1", word)
    near = process.extract(word, known, scorer=OSA.distance, score_cutoff=2, limit=40)
    found = [meant for meant, _, _ in near if any(_is_a_slip(word, s) for s in spellings(meant))]
    return sorted(found, key=lambda meant: sorted(squeezed(meant)) != sorted(squeezed(word)))
