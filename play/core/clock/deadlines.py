"""A game's clock. Every deadline is set, stopped and moved here.

With a time bank each seat has a time of its own, and the game's deadline is the last of them.
"""

from collections.abc import Sequence
from typing import Any

from play.core.game import Game
from play.time.calendar import Calendar
from play.time.turn_lengths import DAY, FAIR_NOTICE, HOUR, LONGEST, next_time

__all__ = [
    "ALLOWANCE",
    "allow",
    "begin_again",
    "change_pace",
    "charge",
    "due",
    "end",
    "extend",
    "forget",
    "give_back",
    "go_on",
    "hold_table",
    "is_excused",
    "is_short",
    "officials_due",
    "release_table",
    "runs_out",
    "settle",
    "start",
    "start_day",
    "stop",
    "waited_for",
]

ALLOWANCE = 14 * DAY  # for which each player may hold the table, in one game
FAIR_TIME = HOUR  # for whoever could not have acted sooner, or a whole turn if that is shorter
OFFICIALS_TIME = 2 * DAY  # after the last move, in a game with no deadline
UNPACKING = 12 * HOUR  # a deadline this soon after an absence is still part of it


def due(game: Game[Any], seat: int) -> int | None:
    """When this seat's time is up. None with no deadline, and while the clock is stopped."""
    return game.deadline and (game.table.seats[seat].due or game.deadline)


def start(game: Game[Any], now: int) -> None:
    """Give a whole turn's time. On hold, none of it is used until the game goes on."""
    table, timing, awaited = game.table, game.table.timing, game.awaited
    table.turn_began = now
    for number, seat in enumerate(table.seats):
        seat.reminded = seat.holding = False
        if timing.gain and timing.seconds:
            if seat.bank is None:
                seat.bank = timing.seconds
            elif number in awaited:
                seat.bank = min(timing.most, seat.bank + timing.gain)
            seat.due = timing.after(now, seat.bank)
    if game.mode != "daily":
        game.deadline, table.stopped = timing.deadline(now), None
        settle(game)
        if table.hold:
            stop(game, now)


def start_day(game: Game[Any], now: int, calendar: Calendar | None = None) -> None:
    """A daily game belongs to a day of its server's, and closes a little after it."""
    calendar = calendar or Calendar()
    game.day = calendar.today(now) if game.day is None else game.day
    game.deadline = game.table.closes = calendar.closes(game.day)


def end(game: Game[Any]) -> None:
    """The game is over, and nothing is due."""
    game.deadline = None


def change_pace(game: Game[Any], now: int) -> None:
    """The timing has changed: banks begin again, and the turn is counted from now."""
    for seat in game.table.seats:
        seat.bank = seat.due = None
    start(game, now)


def settle(game: Game[Any]) -> None:
    """Bring a time bank's deadline up to date with who is still awaited."""
    if game.deadline and game.table.timing.gain:
        times = [game.table.seats[seat].due for seat in game.awaited if seat in game.humans]
        game.deadline = max(filter(None, times), default=game.deadline)


def charge(game: Game[Any], now: int) -> None:
    """Before an action, take the time used so far from the banks of those who are awaited."""
    now = game.table.stopped[0] if game.table.stopped else now
    for seat in (game.table.seats[number] for number in game.awaited):
        if seat.bank and seat.due:
            seat.bank = min(seat.bank, game.table.timing.between(now, seat.due))


def stop(game: Game[Any], now: int) -> None:
    """Keep the time that is left. A daily game closes with its day all the same."""
    if game.mode != "daily" and game.deadline:
        game.table.stopped, game.deadline = (now, game.deadline), None


def forget(game: Game[Any]) -> None:
    """The players could not see this turn, so it gets its whole time when the game goes on."""
    game.table.stopped = None


def go_on(game: Game[Any], now: int) -> None:
    """Run a stopped clock again, with the time that it had left, or else a fair time."""
    table, timing = game.table, game.table.timing
    if not table.stopped or table.stopped[1] <= table.stopped[0]:
        return start(game, now)
    (since, deadline), table.stopped = table.stopped, None

    def later(moment: int) -> int:
        left = timing.between(since, moment)
        if timing.minute is not None and left <= DAY + FAIR_NOTICE:
            return next_time(timing.minute, timing.zone, now + min(left, FAIR_NOTICE))
        return timing.after(now, left)

    _close_later(game, min(now - since, ALLOWANCE) if table.closes else 0)
    game.deadline, table.turn_began = later(deadline), table.turn_began + now - since
    for seat in table.seats:
        seat.due = seat.due and later(seat.due)
    return allow(game, game.awaited, now)


def _whole_turn(game: Game[Any]) -> int:
    return game.table.timing.gain or game.table.timing.seconds or DAY


def _close_later(game: Game[Any], seconds: int) -> None:
    """Time that a season's table is given is added to its round. Call it before giving that."""
    if game.table.reserved and seconds > 0:
        game.table.closes = max(game.table.closes, game.deadline or 0) + seconds


def _put_off(game: Game[Any], seats: Sequence[int], until: int) -> None:
    timing = game.table.timing
    for seat in (game.table.seats[number] for number in seats if timing.gain):
        seat.due = max(seat.due or 0, until)
    if game.deadline:
        _close_later(game, until - game.deadline)
        game.deadline = max(game.deadline, until)
    elif game.table.stopped:
        game.table.stopped = game.table.stopped[0], max(game.table.stopped[1], until)


def allow(game: Game[Any], seats: Sequence[int], since: int, least: int | None = None) -> None:
    """See that these seats have a fair time to act, or `least` seconds, from this moment."""
    if seats and game.mode == "shared":
        since = game.table.stopped[0] if game.table.stopped else since
        seconds = least or min(FAIR_TIME, _whole_turn(game))
        _put_off(game, seats, game.table.timing.after(since, seconds))


def begin_again(game: Game[Any], now: int) -> None:
    """The turn's post was held up, so its time is counted from now. Nobody loses any."""
    timing = game.table.timing
    if game.deadline:
        game.table.turn_began = now
        for seat in game.table.seats:
            seat.reminded = False
            seat.due = seat.due and max(seat.due, timing.after(now, seat.bank or 0))
        game.deadline = max(game.deadline, timing.deadline(now) or 0)
        settle(game)


def give_back(game: Game[Any], outages: Sequence[tuple[int, int]]) -> bool:
    """Put the deadline off by as much of these outages as fell in the turn. False if none did."""
    table, timing, before = game.table, game.table.timing, game.deadline

    def later(moment: int) -> int:
        return timing.after(ended, timing.between(since, moment)) if moment > since else moment

    for began, ended in outages:
        since = max(began, table.turn_began, table.made_up_to)
        if game.deadline and since < min(ended, game.deadline):
            missed_it, table.made_up_to = game.deadline <= ended, ended
            game.deadline = later(game.deadline)
            for seat in table.seats:
                seat.due = seat.due and later(seat.due)
                seat.reminded = seat.reminded and not missed_it
            allow(game, game.awaited if missed_it else [], ended)
    return game.deadline != before


def is_short(game: Game[Any], seat: int, now: int) -> bool:
    """Whether this seat has less than half of a fair time left."""
    end = due(game, seat)
    return bool(end and 2 * game.table.timing.between(now, end) < min(FAIR_TIME, _whole_turn(game)))


def extend(game: Game[Any], seconds: int, now: int) -> None:
    """For this turn only. Whoever is late is reminded again before the new deadline."""

    def later(moment: int) -> int:
        return min(game.table.timing.after(max(moment, now), seconds), now + 2 * LONGEST)

    if game.deadline:
        _close_later(game, later(game.deadline) - game.deadline)
        game.deadline = later(game.deadline)
    for seat in game.table.seats:
        seat.due, seat.reminded = seat.due and later(seat.due), False


def _has_delegated(game: Game[Any], seat: int, now: int) -> bool:
    """They picked a stand-in, and would not be back in time. It goes early once in a turn."""
    chosen = game.people[seat].preferences
    if not chosen.stand_in or not chosen.is_away(now) or game.table.seats[seat].stood_in:
        return False
    back = chosen.back_at(now)
    return back is None or back >= (due(game, seat) or now + 7 * DAY)


def waited_for(game: Game[Any], now: int) -> list[int]:
    """The awaited players for whom no stand-in may act until their time is up."""
    return [seat for seat in game.expected if not _has_delegated(game, seat, now)]


def officials_due(game: Game[Any]) -> int:
    """The umpire and the village have the turn's own time, and a limit even if it has none."""
    return game.deadline or game.table.still_since + OFFICIALS_TIME


def runs_out(game: Game[Any], now: int) -> int | None:
    """When the stand-ins act. That is never while anyone else still has time."""
    times = [due(game, seat) for seat in waited_for(game, now)]
    if game.awaited_officials and (game.deadline or not times):
        times.append(officials_due(game))
    return max(filter(None, times), default=None) if times else now


def _away_at_the_end(game: Game[Any], seat: int, now: int) -> int | None:
    """A moment at the end of this seat's time, or since, at which its player was away."""
    end = due(game, seat) or now
    moments = (now, end, end - min(UNPACKING, _whole_turn(game)))
    return next((moment for moment in moments if game.is_away(seat, moment)), None)


def is_excused(game: Game[Any], seat: int, now: int) -> bool:
    """Whether an absence is why this seat's time ran out."""
    return _away_at_the_end(game, seat, now) is not None


def hold_table(game: Game[Any], number: int, now: int) -> bool:
    """Put off a deadline that has come, if this player is away and has days left to hold it."""
    seat, away = game.table.seats[number], _away_at_the_end(game, number, now)
    if away is None or not game.holds_table(number, away) or seat.held >= ALLOWANCE:
        return False
    back = game.back_at(number, away) or now + ALLOWANCE
    until = min(back + min(DAY, _whole_turn(game)), now + ALLOWANCE - seat.held)
    if until <= now:
        return False
    seat.held, seat.holding, seat.reminded = seat.held + until - now, True, False
    seat.bank = seat.bank and 0
    _put_off(game, [number], until)
    return True


def release_table(game: Game[Any], number: int, now: int) -> None:
    """A player who was holding the table has moved, and keeps the days that they did not use."""
    seat = game.table.seats[number]
    if seat.holding:
        seat.held, seat.holding = max(0, seat.held - max(0, (due(game, number) or 0) - now)), False
