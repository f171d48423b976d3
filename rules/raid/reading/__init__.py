"""Orders in plain words.

Text becomes tokens (`lexicon`, `tokens`), clauses (`grammar`), a plan (`plan`) and at last steps
with fixed targets (`picking`, `moving`, `bans`, `handling`, `meaning`, each built on the last).
The words are in `vocabulary.toml`.
"""

from rules.raid.reading.completing import complete
from rules.raid.reading.notes import Note, Question, Reading
from rules.raid.reading.reader import LONGEST, read_order

__all__ = ["LONGEST", "Note", "Question", "Reading", "complete", "read_order"]
