"""Orders in plain words.

`english` finds what was said (`said`), and `resolving` fits that to the table and ranks the legal
orders. `glossing` first puts another language into English, from its folder in `rules/languages`.
"""

from rules.raid.reading.completions import complete
from rules.raid.reading.notes import Asked, Bargain, Note, Question, Reading
from rules.raid.reading.reader import LONGEST, read_order

__all__ = ["LONGEST", "Asked", "Bargain", "Note", "Question", "Reading", "complete", "read_order"]
