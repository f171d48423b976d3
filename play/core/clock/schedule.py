"""When a game must next be looked at, and why."""

from typing import Any

from play.core.clock import calls, deadlines, nudges
from play.core.game import Game
from play.time.turn_lengths import DAY, HOUR

LOBBY_LIFE = 14 * DAY
LONGEST_WARNING = 4 * HOUR


def reminders(game: Game[Any], now: int) -> dict[int, int]:
    """When each late player is to be reminded, if that is still to come."""
    if game.deadline is None or game.mode != "shared":
        return {}
    began, times = game.table.turn_began, {}
    for seat in game.to_call(now):
        if not game.table.seats[seat].reminded and not calls.is_untold(game, seat):
            due = deadlines.due(game, seat) or game.deadline
            usual = due - min((due - began) // 4, LONGEST_WARNING)
            times[seat] = game.people[seat].preferences.remind_at(usual, began, due)
    return times


def anyone_playing(game: Game[Any], now: int) -> bool:
    """False if every human who is still in the game is absent."""
    playing = [seat for seat in game.humans if game.kind.is_playing(game.state, seat)]
    return not playing or any(not game.is_absent(seat, now) for seat in playing)


def free_to_act(game: Game[Any]) -> list[int]:
    """The awaited seats, unless a hold keeps them from moving."""
    return game.awaited if game.table.hold in (None, "idle") else []


def _playing_times(game: Game[Any], now: int) -> list[int | None]:
    # The clock stops when the last player goes away, and goes on when the first is back.
    if game.awaited_computers or bool(game.table.hold) == anyone_playing(game, now):
        return [now]
    times = [game.people[seat].preferences.next_change(now) for seat in game.humans]
    times += [s.away_until for s in game.table.seats if now < (s.away_until or 0)]
    if not game.table.hold:
        times += [deadlines.runs_out(game, now), *reminders(game, now).values()]
    return times


def wake_at(game: Game[Any], now: int) -> int | None:
    times = [calls.next_due(game, now), nudges.nudge_at(game)]
    if game.table.vote and game.status == "running":
        times.append(game.table.vote.until)
    if game.status == "lobby":
        times.append(game.touched_at + LOBBY_LIFE)
    elif game.status == "running" and game.table.hold in (None, "idle"):
        times += _playing_times(game, now)
    return min(filter(None, times), default=None)
