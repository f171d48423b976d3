"""What players type in other languages than English: one folder of data for each.

`orders.toml` and `nouns.toml` are for the raid's reader. `phrases.toml` is for the small readers of
days, turn lengths, dice and an umpire's effects. Nothing is loaded until it is asked for.
"""

from rules.languages.folders import LANGUAGES, load, spellings
from rules.languages.phrasebook import Phrase, phrases_in, read_in

__all__ = ["LANGUAGES", "Phrase", "load", "phrases_in", "read_in", "spellings"]
