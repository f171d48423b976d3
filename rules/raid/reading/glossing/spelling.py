"""Words that are not in the vocabulary as they stand: compounds, glued verbs and slips."""

import re

from rapidfuzz import process
from rapidfuzz.distance import OSA

from rules.languages import spellings
from rules.raid.reading.glossing.vocabulary import Vocabulary

_SHORTEST_PART = 3  # letters. A shorter one must be a known word


def unglued(vocabulary: Vocabulary, word: str) -> list[str]:
    """The particle and the verb of "angreifen" and "anzugreifen", where a language glues them."""
    language = vocabulary.language
    for cut in range(2, len(word) - 2) if language.verb_last else ():
        start = vocabulary.spelt(word[:cut])
        if start and (start in language.particles or vocabulary.sense(start).kind == "word"):
            for infix in ("", language.infix):
                verb = vocabulary.spelt(word[cut:].removeprefix(infix))
                if verb in language.verbs:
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
        if not (head and (noun := vocabulary.here(vocabulary.sense(head)))):
            continue
        if first := _modifier(vocabulary, word[:cut]):
            sense = vocabulary.sense(first)
            place = vocabulary.here(sense)
            english = place.english if place else sense.value if sense.kind == "word" else ""
            kinds = [vocabulary.in_english(text).kind for text in (english, noun.english)]
            narrows = kinds[0] in ("direction", "sort") or kinds[0] == "place" != kinds[1]
            return [first, head] if narrows else [head], narrows or not english or bool(place)
        if min(cut, len(word) - cut) >= _SHORTEST_PART:
            found.append(head)
    return found[:1], False


def squeezed(word: str) -> str:
    return re.sub(r"(.)\1+", r"\1", word)


def mended(vocabulary: Vocabulary, word: str, names: list[str]) -> str | None:
    """The word that this is a slip for. With no dictionary, that is only a guess."""
    for shorter in (re.sub(r"(.)\1{2,}", keep, word) for keep in (r"\1", r"\1\1")):
        if known := vocabulary.spelt(shorter):
            return known
    own = [phrase[0] for phrase in vocabulary.own.senses if not phrase[1:]]
    known_words, bare = names + vocabulary.language.mendable + own, spellings(word)[:2][-1]
    most = 1 + (len(word) > 7)
    near = process.extract(word, known_words, scorer=OSA.distance, score_cutoff=most + 1, limit=40)
    found = []
    for known, _, order in near:
        slips = min(OSA.distance(a, b) for a in (word, bare) for b in spellings(known))
        same_letters = sorted(squeezed(known)) == sorted(squeezed(word))
        sense = vocabulary.sense(known)
        elsewhere = sense.kind == "noun" and not vocabulary.here(sense)
        likely = len(word) > 3 and (len(word) > 4 or spellings(known)[:2][-1][0] == bare[0])
        if slips <= most and (same_letters or likely) and not elsewhere:
            found.append((slips, not same_letters, known[0] != word[0], order, known))
    return min(found)[-1] if found else None
