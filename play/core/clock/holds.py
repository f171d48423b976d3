"""Every change of a game's hold. Holds pile up, and each is lifted only by what mends it."""

from typing import Any

from play.core.clock import deadlines, nudges, schedule
from play.core.game import Game, Hold

__all__ = ["fall_idle", "has", "lift", "lift_all", "park", "place", "set_aside", "wake_up"]

_WEIGHTIEST_FIRST: tuple[Hold, ...] = ("broken", "parked", "paused", "idle")


def _held(game: Game[Any]) -> set[Hold]:
    return {game.table.hold, *game.table.lesser_holds} if game.table.hold else set()


def has(game: Game[Any], hold: Hold) -> bool:
    """Whether it has this hold, even under a weightier one."""
    return hold in _held(game)


def _keep(game: Game[Any], held: set[Hold]) -> None:
    ordered = [hold for hold in _WEIGHTIEST_FIRST if hold in held]
    game.table.hold, game.table.lesser_holds = next(iter(ordered), None), ordered[1:]
    if "broken" not in held:
        game.table.error_id = ""


def place(game: Game[Any], hold: Hold) -> None:
    """Stop the clock, and keep the time that is left on it."""
    if not has(game, hold):
        nudges.stir(game, game.touched_at)
    _keep(game, _held(game) | {hold})
    deadlines.stop(game, game.touched_at)


def park(game: Game[Any], post_id: int) -> None:
    """The bot cannot post in the channel. This post waits, and those behind it."""
    if not has(game, "parked"):
        game.table.to_tell = "host"
        game.redraw()  # so that there is a post to try the channel with
    place(game, "parked")
    game.unsaved.shelved = post_id


def set_aside(game: Game[Any], error_id: str) -> None:
    """A bug has stopped this game. It can still be listed, ended or resumed."""
    place(game, "broken")
    game.table.error_id = error_id


def lift(game: Game[Any], hold: Hold, now: int) -> None:
    """If the game has this hold. The clock goes on once no other is left."""
    if hold in _held(game):
        _keep(game, _held(game) - {hold})
        if hold == "parked":
            game.unsaved.release_posts, game.table.to_tell = True, ""
        if hold in ("parked", "broken"):
            deadlines.forget(game)
        nudges.stir(game, now)
        if game.status == "running" and not game.table.hold:
            deadlines.go_on(game, now)


def lift_all(game: Game[Any], now: int) -> None:
    """The host resumes the game, and vouches for those who were absent."""
    if has(game, "idle"):
        for seat in game.table.seats:
            seat.missed = 0
    for hold in _held(game):
        lift(game, hold, now)


def fall_idle(game: Game[Any], now: int) -> None:
    """Everyone is absent. Only those who never said that they would be are called."""
    place(game, "idle")
    game.announce("idle", [seat for seat in game.humans if not game.is_away(seat, now)])
    game.redraw()


def wake_up(game: Game[Any], now: int) -> None:
    """End a hold that came of everyone being absent, unless they still are."""
    if game.table.hold == "idle" and schedule.anyone_playing(game, now):
        lift(game, "idle", now)
        game.announce("woke", game.expected)
        game.redraw()
