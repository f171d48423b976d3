"""A roll's words in another language, such as `4d6 behåll högsta 3`."""

import re
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from rules.dice.notation import MAX_LENGTH, Note, Roll
from rules.languages import phrases_in
from rules.refusal import Refusal

__all__ = ["read_in"]

_MOST_PHRASES = 8  # each costs a reading


def _shown(roll: Roll) -> str:
    """All of it that stays as it was typed."""
    labels = [label for part in roll.parts for label in re.findall(r"\[[^\]]*", part.source)]
    return "\n".join([*roll.prose, *labels, *(part.comment for part in roll.parts)])


def read_in(languages: Sequence[str], read: Callable[[str], Roll], text: str) -> Roll:
    """A phrase becomes English only if it then changes the roll, so no label or name is touched.

    The roll's text has that English, and so can be rolled again in any language.
    """
    phrases = [phrase for language in languages for phrase in phrases_in(language, "dice")]
    typed: dict[str, str] = {}
    unread, tries = [], _MOST_PHRASES * (len(text) <= MAX_LENGTH)
    for pattern, template in phrases:
        for found in reversed(list(pattern.finditer(text))):
            if (tries := tries - 1) < 0:
                break
            english = found.expand(template)
            changed = text[: found.start()] + english + text[found.end() :]
            try:
                roll = read(changed)
            except Refusal:
                continue
            if not re.search(rf"\b{re.escape(english)}\b", _shown(roll)):
                text, typed[english] = changed, found[0]
            elif any(english in note.word for note in roll.notes):
                unread.append(found[0])
    roll = read(text)
    notes = list(roll.notes)
    for english, words in typed.items():
        notes = [note._replace(word=note.word.replace(english, words)) for note in notes]
    notes += [Note("unread", words) for words in unread if all(words not in n.word for n in notes)]
    return replace(roll, notes=tuple(notes)) if typed or unread else roll
