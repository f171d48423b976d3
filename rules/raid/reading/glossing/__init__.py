"""Puts an order in another language into plain English, so that one reader serves them all.

`vocabulary` holds a language's words, and `choice` says which language a message is in. `cutter`
finds the words that were meant, with `spelling` for compounds and slips. `particles` joins a verb
to its parts, `glossary` gives the English, and `grammar` puts it in order. `gloss` does all that
for a message, and keeps where each word was typed, so that `quotes` can give the player's own words
back. A word that is not known always calls for a tap.
"""

from rules.raid.reading.glossing.choice import gloss_for, names_in_english

__all__ = ["gloss_for", "names_in_english"]
