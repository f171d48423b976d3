"""Whom the work in hand is for. It follows the task, so that no use case has to pass it on.

Every command and tap is for its member. Every edit of a game, and every post, is for the game.
"""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

__all__ = ["Progress", "Purpose", "current", "for_game", "for_member"]

# Told how many seconds a job has taken so far, and whether it has begun.
Progress = Callable[[int, bool], Awaitable[None]]


@dataclass(eq=False)
class Purpose:
    """One command of a member's or, with no `user_id`, one piece of a game's work."""

    guild_id: int = 0
    user_id: int | None = None
    backlog: bool = False  # found by a sweep, so that nobody is watching for it
    saved: bool = False  # it has changed a game, so it can no longer be refused
    progress: Progress | None = None


_current: ContextVar[Purpose] = ContextVar("purpose")


def current() -> Purpose:
    """Work that nobody has claimed counts as a game's."""
    return _current.get(None) or Purpose()


def for_member(user_id: int, guild_id: int | None, progress: Progress | None = None) -> None:
    """The rest of this task is one command of this member's."""
    _current.set(Purpose(guild_id or user_id, user_id, progress=progress))


@contextmanager
def for_game(guild_id: int, backlog: bool | None = None) -> Iterator[None]:
    """Jobs in here go first, and are never refused for being too many."""
    token = _current.set(Purpose(guild_id, None, current().backlog if backlog is None else backlog))
    try:
        yield
    finally:
        _current.reset(token)
