"""Calling players. A call may be delayed, and is dropped only once it is no longer true."""

from typing import Any

from play.core.clock import deadlines
from play.core.game import TO_MOVE, Game, Post
from play.time.turn_lengths import MINUTE

__all__ = ["is_untold", "next_due", "release", "still_meant", "to_new_turn"]

GRACE = 2 * MINUTE  # after a quick turn, in which a player who is still looking will move


def to_new_turn(game: Game[Any], now: int, quick: bool, posted: bool) -> None:
    """Call whoever is awaited. `posted` says that the turn has a post, which can carry pings."""
    for seat in game.table.seats:
        seat.owed, seat.call_at = [key for key in seat.owed if key not in TO_MOVE], None
    at_once = []
    for number in game.expected if game.mode == "shared" else ():
        if quick and not (posted and game.people[number].preferences.notify == "ping"):
            left = (deadlines.due(game, number) or now + 4 * GRACE) - now
            game.table.seats[number].call_at = now + min(GRACE, left // 4)
        else:
            at_once.append(number)
    game.call("turn", at_once)


def _is_true(game: Game[Any], seat: int, key: str) -> bool:
    if seat >= len(game.people) or game.people[seat].user_id is None:
        return False
    if key in TO_MOVE:  # whatever lifts a hold calls them again
        return seat in game.awaited and game.table.hold in (None, "idle")
    if key == "vote":
        return game.status == "running" and bool(
            game.table.vote and seat not in game.table.vote.ayes
        )
    if key == "host":
        return game.people[seat].user_id == game.host_id
    if key in ("asleep", "idle"):
        return game.status != "over" and bool(game.table.hold or not game.deadline)
    return True


def still_meant(game: Game[Any], post: Post) -> list[int]:
    """Nobody is called to a turn that they have taken since, or that has passed."""
    if post.key in TO_MOVE and post.entry != game.table.revision:
        return []
    return [seat for seat in post.seats if _is_true(game, seat, post.key)]


def is_untold(game: Game[Any], number: int) -> bool:
    """Whether the call to this turn is still being kept back."""
    seat = game.table.seats[number]
    return "turn" in seat.owed or seat.call_at is not None


def next_due(game: Game[Any], now: int) -> int | None:
    """When the first of the calls that are kept back can be made."""
    times = []
    for number, seat in enumerate(game.table.seats):
        times += [game.reachable_at(number, k, now) for k in seat.owed if _is_true(game, number, k)]
        if _is_true(game, number, "turn"):
            times.append(seat.call_at)
    return min(filter(None, times), default=None)


def release(game: Game[Any], now: int) -> None:
    """Make the calls whose time has come. Whoever hears late still has a fair time to act."""
    due: dict[str, list[int]] = {}
    for number, seat in enumerate(game.table.seats):
        keys = [key for key in seat.owed if game.reachable_at(number, key, now) == now]
        seat.owed = [key for key in seat.owed if key not in keys]
        late = "turn" in keys
        if seat.call_at is not None and seat.call_at <= now:
            late = (
                late
                or now > seat.call_at + GRACE
                or now >= (deadlines.due(game, number) or now + 1)
            )
            seat.call_at, keys = None, [*keys, "turn"]
        if late and _is_true(game, number, "turn"):
            deadlines.allow(game, [number], now)
        for key in dict.fromkeys(keys):
            if _is_true(game, number, key):
                due.setdefault(key, []).append(number)
    for key, seats in due.items():
        game.call(key, seats)
