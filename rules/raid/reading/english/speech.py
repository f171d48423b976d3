"""What a troll says aloud with no quotation marks."""

import re


def is_shout(sentence: str) -> bool:
    letters = [c for c in sentence if c.isalpha()]
    return len(letters) > 2 and (sentence.rstrip("*_ ").endswith("!") or sentence.isupper())


def cry_in(verb: str, sentence: str) -> str | None:
    """What follows "shouts" with no quotation marks, if it is set off by a colon or by capitals."""
    found = re.search(
        rf"(?i:{re.escape(verb)})(?::\s*([^,;]+)|,?\s+((?:[A-ZÀ-Þ']{{2,}}[ !]*)+)(?![a-zß-ÿ]))",
        sentence,
    )
    return (found[1] or found[2]).strip() if found else None
