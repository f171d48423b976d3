"""Whose language is being written and read. Each task has its own, and hands it to its jobs."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from typing import NamedTuple, TypeVar

T = TypeVar("T")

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


def address(private: bool) -> None:
    """The rest of this task writes for the player alone, or else for the whole channel."""
    now = AUDIENCE.get()
    AUDIENCE.set(now._replace(language=now.player if private else now.channel))


@contextmanager
def writing_for(audience: Audience) -> Iterator[None]:
    token = AUDIENCE.set(audience)
    try:
        yield
    finally:
        AUDIENCE.reset(token)


def speaking(language: str) -> AbstractContextManager[None]:
    return writing_for(AUDIENCE.get()._replace(language=language))


def publicly() -> AbstractContextManager[None]:
    return speaking(AUDIENCE.get().channel)


def done_for(audience: Audience, job: Callable[[], T]) -> T:
    """For a worker, whose process knows nothing of the task that asked."""
    with writing_for(audience):
        return job()
