"""A parked game tries its channel again by itself, and goes on once a post gets through."""

from typing import Any

from play.core import store
from play.core.clock import holds, schedule
from play.core.game import Game
from play.runtime.services import Services

__all__ = ["note_told", "to_tell", "unpark"]


def to_tell(game: Game[Any]) -> list[int]:
    """The users who have yet to hear that the game is parked: the host, or at a nudge everyone."""
    wishing = [person.user_id for person in game.people if person.preferences.notify != "none"]
    users = {"": [], "host": [game.host_id], "all": [game.host_id, *wishing]}[game.table.to_tell]
    return list(dict.fromkeys(filter(None, users)))


async def note_told(services: Services, game: Game[Any], host_heard: bool) -> None:
    """Only the host is tried again."""

    def edit(game: Game[Any]) -> None:
        if holds.has(game, "parked"):
            game.table.to_tell = "" if host_heard else "host"

    if game.table.to_tell == "all" or host_heard:
        await store.change(services, game, edit)


async def unpark(services: Services, game: Game[Any]) -> None:
    """The bot has posted in the game's channel again. The turn gets its whole time."""
    channel_id = game.channel_id

    def edit(game: Game[Any]) -> None:
        if holds.has(game, "parked") and game.channel_id == channel_id:
            holds.lift(game, "parked", services.now())
            game.redraw()
            running = game.status == "running" and not game.table.hold
            if running and schedule.anyone_playing(game, services.now()):
                game.announce("resumed", game.expected)

    await store.change(services, await store.load(services, game.id), edit)
