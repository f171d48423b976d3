"""What players type in other languages than English: one folder of data for each.

`orders.toml` and `nouns.toml` are for the raid's reader. `phrases.toml` is for the small readers of
days, turn lengths, dice and an umpire's effects. Nothing is loaded until it is asked for.
"""

from rules.languages.folders import LANGUAGES, load, spellings
from rules.languages.phrasebook import phrases_in, quoting, read_in, reworded

__all__ = ["LANGUAGES", "load", "phrases_in", "quoting", "read_in", "reworded", "spellings"]
