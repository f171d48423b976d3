"""Gives back the player's own words in all that may be quoted to them."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache

from msgspec.structs import replace

from rules.raid.reading.english.lexicon import split
from rules.raid.reading.glossing.grammar import Span, Word, spanning
from rules.raid.reading.notes import Note
from rules.raid.reading.said import Condition, Deed, Said, Thing

STRANGE = "ǂ"  # before a word with no English, which might else be taken for some


def span_of(english: str, words: Sequence[Word]) -> Span | None:
    """Where the shortest run of words that holds this English was typed."""
    line = [(part, word.span) for word in words for part in split(word.english) if part.isalnum()]
    wanted = Counter(split(english)) & Counter(part for part, _ in line)
    best, start, held = (0, len(line) + 1), 0, Counter[str]()
    for end, (part, _) in enumerate(line if wanted else (), 1):
        held[part] += 1
        while held[line[start][0]] > wanted[line[start][0]] and start < end - 1:
            held[line[start][0]] -= 1
            start += 1
        if end - start < best[1] - best[0] and all(held[w] >= n for w, n in wanted.items()):
            best = start, end
    return spanning(span for part, span in line[slice(*best)] if part in wanted)


def _parts(part: Deed | Thing | Condition | None) -> Iterator[Deed | Thing | Condition]:
    """Itself, and all within it."""
    inner: list[Deed | Thing | Condition | None]
    match part:
        case Deed():
            inner = [*part.things, *part.others, part.if_meant, *(c for c, _ in part.guards)]
        case Thing():
            inner = [*part.ties]
        case Condition():
            inner = [part.subject, part.other]
        case None:
            return
    yield part
    for each in inner:
        yield from _parts(each)


def requote(said: Said, typed: Callable[[str], str], kept: Sequence[Note]) -> None:
    """Changes all that was said, but for the `kept` notes, which never were in English."""
    typed = cache(typed)
    tops: list[Deed | Thing] = [*said.deeds, *said.bans, *said.named]
    found = {id(part): part for top in tops for part in _parts(top)}
    for part in found.values():
        part.typed = typed(part.typed)
        if isinstance(part, Deed):
            part.strange = typed(part.strange)
    said.notes = [
        note if note in kept else replace(note, typed=typed(note.typed), meant=typed(note.meant))
        for note in said.notes
    ]
    words = said.topic.split()  # the rules are found by the words of either language
    said.topic = " ".join(dict.fromkeys([*map(typed, words), *(w.lstrip(STRANGE) for w in words)]))
