"""What a game is called."""

from typing import Any

from display.table import title_of
from display.text import say
from play.core.game import Game
from play.runtime.language import publicly

__all__ = ["name_of", "thread_name"]


def name_of(game: Game[Any]) -> str:
    """As typed: not yet safe for a message. One that was given none is named by its seal."""
    with publicly():  # or a player would be told of a game that their channel calls otherwise
        firsts, lasts = (say(f"club.names.{part}").split(", ") for part in ("firsts", "lasts"))
        number = int(game.commitment[:8], 16)
        first, last = firsts[number % len(firsts)], lasts[number // len(firsts) % len(lasts)]
        return game.name or say("club.names.made", first=first, last=last)


def thread_name(game: Game[Any]) -> str:
    with publicly():
        return say("club.names.thread", name=name_of(game), title=title_of(game.kind.name))
