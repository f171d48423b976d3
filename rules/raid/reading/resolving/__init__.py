"""Fits what was said to the table, and ranks the legal orders. It knows no language.

A `draft` is one way of reading. `deeds` has a row for each verb, which `objects` and `travel` turn
into steps, with `picker` to say which piece is meant. `bans` and `checks` see to the "don't"s and
the "if"s, and `search` tries the drafts in order of likelihood. `doubts` holds the best against all
that was said, `alternatives` finds other orders for the buttons, and `verdict` decides whether to
obey, confirm, ask or refuse.
"""

from rules.raid.reading.resolving.overtures import bargain
from rules.raid.reading.resolving.verdict import resolve

__all__ = ["bargain", "resolve"]
