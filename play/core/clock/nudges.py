"""Games with no clock running: they are nudged, and can go on without their host."""

from typing import Any

from play.core.game import ABSENT_AFTER, Game, Who
from play.time.turn_lengths import DAY

__all__ = ["is_abandoned", "may_mend", "may_take_over", "nudge", "nudge_at", "stir"]

_WAITS = (7 * DAY, 7 * DAY, 14 * DAY, 28 * DAY)  # before each nudge; the last one repeats
HOST_GONE_AFTER = 2  # nudges


def stir(game: Game[Any], now: int) -> None:
    """Someone has done something, so the wait for a nudge begins again."""
    game.table.still_since, game.table.nudges = now, 0


def nudge_at(game: Game[Any]) -> int | None:
    """When the players are next to be reminded that the game exists."""
    if game.mode != "shared" or game.status != "running" or game.deadline:
        return None
    return game.table.still_since + _WAITS[min(game.table.nudges, len(_WAITS) - 1)]


def _is_forsaken(game: Game[Any]) -> bool:
    playing = (seat for seat in game.humans if game.kind.is_playing(game.state, seat))
    return game.table.hold == "idle" and all(
        game.table.seats[seat].missed >= ABSENT_AFTER for seat in playing
    )


def is_abandoned(game: Game[Any], now: int) -> bool:
    """Every player stopped moving without a word, and two warnings have brought nobody back."""
    gone = game.table.nudges >= HOST_GONE_AFTER and _is_forsaken(game)
    # Weekly days away are no reason to wait: every nudge falls on the same day of the week.
    return gone and not any(
        game.people[seat].preferences.is_on_leave(now)
        or now < (game.table.seats[seat].away_until or 0)
        for seat in game.humans
    )


def nudge(game: Game[Any], now: int) -> None:
    """Tell the table why the game sleeps, and what would wake it."""
    table = game.table
    table.still_since, table.nudges = now, table.nudges + 1
    why = "forsaken" if _is_forsaken(game) else table.hold or "no_deadline"
    for seat in game.awaited if why == "no_deadline" else ():
        table.seats[seat].silent = True
    if table.hold == "parked":
        # If that fails too, the sender writes to each player.
        game.unsaved.release_posts, table.to_tell = True, "all"
    if table.hold != "parked" or table.nudges == 1:
        game.announce("asleep", [] if why == "idle" else game.humans, why=why)


def may_take_over(game: Game[Any], who: Who) -> bool:
    """Whether the host has vanished, and this is a player who is not the one being waited for."""
    seat, host = game.seat_of(who.user_id), game.seat_of(game.host_id or 0)
    if seat is None or game.status != "running" or game.is_hostless:
        return False
    if host is not None and game.table.seats[host].missed >= ABSENT_AFTER:
        return True
    stalling = not game.table.hold and seat in game.awaited
    return game.table.nudges >= HOST_GONE_AFTER and not stalling


def may_mend(game: Game[Any], who: Who) -> bool:
    """With no host, any player may get a game going that is held for no one's choice."""
    stuck = (
        game.table.hold in ("parked", "broken", "idle") and "paused" not in game.table.lesser_holds
    )
    return game.is_hostless and stuck and game.seat_of(who.user_id) is not None
