"""What a game is called."""

from typing import Any

from display.table import title_of
from display.text import lookup, say
from play.core.game import Game

__all__ = ["name_of", "thread_name"]


def name_of(game: Game[Any]) -> str:
    """As typed: not yet safe for a message. One that was given none is named by its seal."""
    number, (firsts, lasts) = int(game.commitment[:8], 16), lookup("club.names.parts")
    first, last = firsts[number % len(firsts)], lasts[number // len(firsts) % len(lasts)]
    return game.name or say("club.names.made", first=first, last=last)


def thread_name(game: Game[Any]) -> str:
    return say("club.names.thread", name=name_of(game), title=title_of(game.kind.name))
