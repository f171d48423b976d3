"""Work for the one clock. A feature says what is due and what to do, and never loops or retries."""

from collections.abc import Awaitable, Callable, Hashable, Iterable
from typing import Any, NamedTuple

from cogs.ui.bot import BaseBot
from play.runtime.services import Services

__all__ = ["CHORES", "Chore"]


class Chore(NamedTuple):
    """What `due` lists stays due until `run` has stored that it is done."""

    run: Callable[[BaseBot, Any], Awaitable[None]]
    due: Callable[[Services], Awaitable[Iterable[Hashable]]] | None = None  # or only when hurried
    server: Callable[[Any], int] = lambda guild_id: guild_id
    at_once: int = 16
    bulk: bool = False  # nobody is waiting for it


CHORES: dict[str, Chore] = {}
