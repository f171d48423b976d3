"""How autocomplete words an order in one language."""

import re
from functools import cache
from typing import Any, NamedTuple

from rules.languages import LANGUAGES, load
from rules.raid.reading.english.lexicon import data
from rules.raid.scenario import Kind

__all__ = ["Wording", "wording_in"]


class Wording(NamedTuple):
    """A language's [suggest] table, and its [shown] nouns. English has none: it uses a table's."""

    forms: dict[str, Any]
    shown: dict[str, list[str]] | None = None

    def say(self, form: str, target: str = "") -> str:
        text = " ".join(self.forms[form].format(target).split())
        return self._mended(text)

    def _mended(self, text: str) -> str:
        for old, new in self.forms["mend"]:
            text = re.sub(old, new, text)
        return text

    def counted(self, form: str, kinds: list[Kind]) -> list[str]:
        """`form` is nearest or two. A host's own noun is left out where its grammar is unknown."""
        several = form == "two"
        if self.shown is None:
            return [self.say(form, kind.plural if several else kind.name) for kind in kinds]
        known = (self.shown.get(kind.name.lower()) for kind in kinds)
        return [self.say(form, names[-several]) for names in known if names]

    def place(self, name: str) -> str:
        side, _, rest = name.partition(" ")
        shown = self.shown or {}
        if side in self.forms["sides"] and rest in shown:
            return self._mended(f"{self.forms['sides'][side]} {shown[rest][0]}")
        return self.say("place", shown.get(name, [name])[0])


@cache
def wording_in(language: str) -> Wording:
    if language not in LANGUAGES:
        return Wording(data()["suggest"])
    nouns = load(language, "nouns")
    return Wording(nouns["suggest"], nouns["shown"])
