"""Words that a sentence can put into another case. Alone, each is a plain string."""

from collections.abc import Callable
from typing import Any, Self

__all__ = ["NOMINATIVE", "Phrase", "inflected"]

NOMINATIVE = "nominative"


class Phrase(str):
    """`inflect` gives it in a form that its language's words name, such as "dative"."""

    inflect: Callable[[str], str]
    gender: str

    def __new__(
        cls, inflect: Callable[[str], str], alone: str | None = None, gender: str = ""
    ) -> Self:
        self = super().__new__(cls, inflect(NOMINATIVE) if alone is None else alone)
        self.inflect, self.gender = inflect, gender
        return self

    def __reduce__(self) -> Any:
        return str, (str(self),)  # what leaves a worker is finished


def inflected(words: object, form: str) -> str:
    """A name, a label or a number is the same in every form."""
    return words.inflect(form) if isinstance(words, Phrase) else str(words)
