"""What tables call things, in the reader's language. What a host made up stays as it is."""

from functools import cache

from display.messages import forms, has, per_language, say, section
from display.phrases import Phrase
from play.runtime.language import ENGLISH, language, speaking

__all__ = ["noun", "style_name", "translated"]


@cache
def _keys(file: str) -> dict[str, str]:
    """By the English, which is what a scenario holds."""
    with speaking(ENGLISH):
        found = section(file, word="", pigs=0, barrels=0, gnomes=0)
    return {words: f"{file}.{name}" for name, words in found.items()}


@per_language(1024)
def noun(word: str, role: str = "thing") -> Phrase:
    """With its gender and forms. A host's own word borrows those of its `role`.

    The roles are the messages under `own` in nouns.ftl.
    """
    if language() == ENGLISH:
        return Phrase(lambda _: word)
    key = _keys("nouns").get(word) or f"nouns.own.{role}"
    alone, others = say(key, word=word), forms(key, word=word)
    return Phrase(lambda form: others.get(form, alone), alone, others.get("gender", ""))


def translated(text: str) -> str:
    """A title, a description or a verb, if it is one of the built-in tables'."""
    key = text and language() != ENGLISH and _keys("tables").get(text)
    return say(key) if key else text


def style_name(style: str) -> str:
    """What a computer player of this style is called."""
    return say(key) if has(key := f"common.style.{style}") else style.capitalize()
