"""Who did how well in the dailies: on one day, in a week or a month, and over all their days."""

from collections.abc import Sequence
from datetime import timedelta
from statistics import fmean
from typing import Any, Literal, NamedTuple

from db import daily
from db.daily import Result as Result
from play.core import settings, store
from play.core.game import Game
from play.core.kind import dailies
from play.daily import puzzles
from play.people import records
from play.runtime.services import Services
from play.runtime.workers import Worker
from play.time.calendar import Calendar, date_of, day_of
from play.time.turn_lengths import MINUTE
from rules.refusal import Refusal

Period = Literal["week", "month"]


class Ending(NamedTuple):
    """How a finished daily stands so far."""

    kind: str
    day: int
    score: int
    par: int
    place: int
    players: int
    streak: int  # as it was on that day


class Past(NamedTuple):
    """One daily on a day that has closed, which somebody finished."""

    ranking: list[Result]
    winner: Game[Any]
    par: int
    best: tuple[int, Any] | None  # as the game's `Daily.best` gives it


class Total(NamedTuple):
    name: str
    points: int
    days: int
    wins: int


class Form(NamedTuple):
    """A player's whole record in one daily."""

    scores: list[int]  # by day
    streak: int
    longest: int
    last: int  # the day

    @property
    def mean(self) -> float:
        return fmean(self.scores)


async def results(services: Services, guild_id: int, first: int, last: int) -> list[Result]:
    """By day, then best first."""
    return await daily.results(services.db, guild_id, first, last)


def of_kind(found: Sequence[Result], kind: str) -> list[Result]:
    return [result for result in found if result.kind == kind]


def place_of(points: int, ranking: Sequence[Result]) -> int:
    """Equal scores share a place."""
    return 1 + sum(other.score > points for other in ranking)


async def ending_of(services: Services, game: Game[Any]) -> Ending:
    day, kind, user = game.day or 0, game.kind.name, game.host_id or 0
    points = game.kind.scores(game.state)[0]
    ranking = of_kind(await results(services, game.guild_id, day, day), kind)
    streak = (await records.streaks(services, game.guild_id, [user], kind, day))[user]
    par = await puzzles.par_of(services, game)
    return Ending(kind, day, points, par, place_of(points, ranking), len(ranking), streak)


async def share(services: Services, game: Game[Any], on: bool = True) -> Game[Any]:
    """Mark a daily's card as posted, before it is. Raises Refusal if it has been already."""

    def edit(game: Game[Any]) -> None:
        if game.day is None or game.status != "over" or game.table.unranked:
            raise Refusal("daily.unfinished", kind=game.kind.name)
        if on and game.table.shown_off:
            raise Refusal("daily.shared_already")
        game.table.shown_off = on

    return await store.change(services, game, edit)


async def is_closed(services: Services, guild_id: int, calendar: Calendar, day: int) -> bool:
    """Whether nobody can gain by seeing that day's dice: it is over, and so are its games."""
    if services.now() >= calendar.closes(day):
        return True
    ended = services.now() >= calendar.ends(day) + MINUTE  # for one that was just being opened
    return ended and not await daily.is_being_played(services.db, guild_id, day)


async def check_closed(services: Services, guild_id: int, day: int) -> None:
    calendar = await settings.calendar_of(services, guild_id)
    if not await is_closed(services, guild_id, calendar, day):
        raise Refusal("table.daily_sealed", until=calendar.closes(day))


async def past(services: Services, worker: Worker, ranking: Sequence[Result]) -> Past:
    """From the ranking of one daily on one closed day, which must not be empty."""
    winner, best = await store.load(services, ranking[0].game_id), None
    if (rules := dailies()[winner.kind.name]).solvable:
        which = (winner.kind.name, winner.guild_id, ranking[0].day, winner.seed)
        best = rules.best(await puzzles.solution(services, worker, *which), winner.state)
    return Past(list(ranking), winner, await puzzles.par_of(services, winner, worker), best)


def span(period: Period, day: int) -> tuple[int, int]:
    """The first and last days of the week, from Monday, or of the month that holds this day."""
    when = date_of(day)
    if period == "week":
        return day - when.weekday(), day - when.weekday() + 6
    first = when.replace(day=1)
    return day_of(first), day_of((first + timedelta(days=31)).replace(day=1)) - 1


def totals(found: Sequence[Result]) -> list[Total]:
    """Of one daily's results, in the order of `results`. Most points first, then most wins."""
    best: dict[int, int] = {}
    sums: dict[int, Total] = {}
    for one in found:
        won = one.score == best.setdefault(one.day, one.score)
        _, points, days, wins = sums.get(one.user_id, ("", 0, 0, 0))
        sums[one.user_id] = Total(one.name, points + one.score, days + 1, wins + won)
    return sorted(sums.values(), key=lambda total: (-total.points, -total.wins))


async def form_of(services: Services, guild_id: int, user_id: int) -> dict[str, Form]:
    """For each daily that they have ever finished."""
    found = await daily.results_of(services.db, guild_id, user_id)
    today, forms = await settings.today(services, guild_id), {}
    for kind in dailies():
        if days := {result.day: result.score for result in of_kind(found, kind)}:
            longest = max(records.run_to(days, day) for day in days if day + 1 not in days)
            streak = records.run_to(days, today) or records.run_to(days, today - 1)
            forms[kind] = Form(list(days.values()), streak, longest, max(days))
    return forms
