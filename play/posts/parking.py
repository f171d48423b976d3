"""A parked game tries its channel again by itself, and goes on once a post gets through."""

from typing import Any

from db.queue import Notice
from play.core import store
from play.core.clock import holds, schedule
from play.core.game import Game
from play.runtime.services import Services

__all__ = ["note_told", "tell", "to_tell", "unpark"]


def to_tell(game: Game[Any]) -> list[int]:
    """The users who have yet to hear that the game is parked: the host, or at a nudge everyone."""
    wishing = [person.user_id for person in game.people if person.preferences.notify != "none"]
    first = [game.host_id] if game.host_id else wishing
    users = {"": [], "host": first, "all": [game.host_id, *wishing]}[game.table.to_tell]
    return list(dict.fromkeys(filter(None, users)))


async def tell(services: Services, game: Game[Any]) -> None:
    """Queue a direct message for each of those."""

    def edit(game: Game[Any]) -> None:
        kind = "still_parked" if game.table.to_tell == "all" else "parked"
        game.unsaved.notices += [
            Notice(game.guild_id, 0, kind, game.id, user_id=user_id, direct=True)
            for user_id in to_tell(game)
        ]
        game.table.to_tell = ""

    if game.table.to_tell and game.status != "over":
        await store.change(services, game, edit)


async def note_told(services: Services, game: Game[Any], host_heard: bool) -> None:
    """For a front end that tells them itself. Only the host is still to be told."""

    def edit(game: Game[Any]) -> None:
        game.table.to_tell = "host" if holds.has(game, "parked") and not host_heard else ""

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
