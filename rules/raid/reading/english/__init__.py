"""Finds the verbs, targets, negations, conditions and speech in English text.

It knows a table's words, but not the position. `markup` undoes Discord's habits, `scanner` looks up
the words, `things` and `clauses` group them, `chatter` and `weights` tell deeds from chat, and
`sequence` puts the deeds in order. The English itself is in `words.toml` and `spelling.toml`.
"""

from rules.raid.reading.english.message import find
from rules.raid.reading.english.overtures import find_overture
from rules.raid.reading.english.source import AS_TYPED

__all__ = ["AS_TYPED", "find", "find_overture"]
