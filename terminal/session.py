"""A saved game at the terminal, through the same use cases and database as the bot."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

from msgspec.structs import replace

from display.text import say, unmark
from play.core import which_game
from play.core.game import Game, Who
from play.runtime.config import load_config
from play.runtime.services import Services
from play.seating import lobby

T = TypeVar("T")
NO_SERVER = 0  # which no Discord server's id can be


def player(seat: int = 0) -> Who:
    return Who(seat + 1, NO_SERVER, say("terminal.player", number=seat + 1))


def with_services(work: Callable[[Services], Awaitable[T]]) -> T:
    async def run() -> T:
        services = Services(replace(load_config(), workers=0))
        await services.open()
        try:
            return await work(services)
        finally:
            await services.close()

    # Not asyncio.run, whose signal handler would keep Ctrl-C from interrupting a prompt.
    loop = asyncio.new_event_loop()
    try:
        return loop.run_until_complete(run())
    finally:
        loop.close()


async def saved_game(services: Services, kind: str, afresh: bool) -> Game[Any] | None:
    game = await which_game.own(services, player(), kind, "solo")
    if game and afresh:
        await lobby.end(services, game, player())
        return None
    return game


def prompt(text: str) -> str | None:
    """None once the player wants to stop."""
    with suppress(EOFError, KeyboardInterrupt):
        line = input(unmark(text)).strip()
        return None if line.lower() in ("quit", "q", ":q") else line
    print()
    return None
