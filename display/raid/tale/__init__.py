"""A turn as a tale: a headline, a sentence for each troll, and what threatens. It shows no dice.

`beats` picks out what happened to each troll, `telling` words it, and `omens` looks ahead.
"""

from display.raid.tale.omens import omens
from display.raid.tale.telling import Jokes, headline, tell

__all__ = ["Jokes", "headline", "omens", "tell"]
