"""Whose language is being written and read. Each task has its own, and hands it to its jobs."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

ENGLISH = "en"


class Audience(NamedTuple):
    language: str = ENGLISH  # of the words that are being written now
    channel: str = ENGLISH  # of what everybody there reads
    player: str = ENGLISH  # of what only the player reads


AUDIENCE: ContextVar[Audience] = ContextVar("audience", default=Audience())  # noqa: B039


def language() -> str:
    return AUDIENCE.get().language


def understood() -> tuple[str, ...]:
    """The languages that typed text may be in besides English, the likeliest first."""
    return tuple(dict.fromkeys(x for x in AUDIENCE.get() if x != ENGLISH))


@contextmanager
def speaking(language: str) -> Iterator[None]:
    token = AUDIENCE.set(AUDIENCE.get()._replace(language=language))
    try:
        yield
    finally:
        AUDIENCE.reset(token)
