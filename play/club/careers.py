"""What the tallies say of a player, of a game's result, and of a server's best."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from db.club import books, results
from db.club.results import Meeting
from db.club.rows import Change as Change
from db.club.rows import Tally as Tally
from play.club import ratings, totals
from play.core.settings import settings_of
from play.people.records import Record
from play.runtime.services import Services

_LEADERS = 15
_GAMES, _WINS = (100, 50, 10), (50, 10, 1)
_RUN, _GIANT, _PUNCTUAL = 3, 150, 30


class Ranked(NamedTuple):
    """A line of the leaderboard. It has no rating where ratings are off."""

    record: Record
    rating: int | None
    rated: int


class Rival(NamedTuple):
    """How often a player finished ahead of, level with and behind one opponent."""

    name: str
    ahead: int
    level: int
    behind: int


class Award(NamedTuple):
    key: str
    kind: str
    number: int = 0


class Career(NamedTuple):
    """`ratings` has each game's, from before the first result. It is empty where they are off."""

    tallies: list[Tally]
    ratings: dict[str, list[int]]
    rivals: list[Rival]  # those met most often first
    awards: list[Award]


async def leaderboard(services: Services, guild_id: int, kind: str) -> list[Ranked]:
    await totals.catch_up(services, guild_id)
    on = (await settings_of(services, guild_id)).ratings
    async with books.reading(services.db, guild_id) as book:
        best = await results.best(book, kind, ratings.SETTLED_AFTER if on else None, _LEADERS)
    return [
        Ranked(record_in(t), totals.skill_of(t).rating if on and t.rated else None, t.rated)
        for t in best
    ]


def record_in(t: Tally) -> Record:
    mean = t.points / (t.scored or 1)
    counts = t.contests, t.stood_in, bool(t.scored)
    return Record(t.user_id, t.name, t.games, t.wins, t.best, mean, *counts)


async def changes_in(services: Services, guild_id: int, game_id: int) -> list[Change]:
    """What a finished game did to ratings. Nothing if it was not rated, or they are off."""
    if not (await settings_of(services, guild_id)).ratings:
        return []
    await totals.catch_up(services, guild_id)
    async with books.reading(services.db, guild_id) as book:
        return await book.all(Change, game_id=game_id)


async def career_of(services: Services, guild_id: int, user_id: int) -> Career:
    await totals.catch_up(services, guild_id)
    on = (await settings_of(services, guild_id)).ratings
    async with books.reading(services.db, guild_id) as book:
        tallies = await book.all(Tally, user_id=user_id)
        changes = await book.all(Change, user_id=user_id) if on else []
        met = await results.meetings(book, user_id)
        others = await book.all(Tally, user_id=list({meeting.other for meeting in met}))
        tops = {tally.kind: await results.top_score(book, tally.kind) for tally in tallies}
    lines: dict[str, list[int]] = {}
    for change in sorted(changes, key=lambda change: change.number):
        lines.setdefault(change.kind, [change.before]).append(change.after)
    awards = [
        award
        for tally in tallies
        for award in _awards(tally, [m for m in met if m.kind == tally.kind], tops[tally.kind])
        if on or award.key != "giant"
    ]
    names = {tally.user_id: tally.name for tally in others if tally.name}
    return Career(tallies, lines, _rivals(met, names), awards)


def _rivals(met: list[Meeting], names: dict[int, str]) -> list[Rival]:
    counts: dict[int, list[int]] = defaultdict(lambda: [0, 0, 0])
    for m in met:
        counts[m.other][(m.place >= m.other_place) + (m.place > m.other_place)] += 1
    rivals = [Rival(names.get(other, ""), *count) for other, count in counts.items()]
    return sorted(rivals, key=lambda rival: (-sum(rival[1:]), rival.name))


def _awards(tally: Tally, met: list[Meeting], top: int | None) -> Iterator[Award]:
    won = list({meeting.game_id: bool(meeting.win) for meeting in met}.values())
    run = max((len(list(games)) for is_win, games in groupby(won) if is_win), default=0)
    if wins := next((step for step in _WINS if sum(won) >= step), 0):
        yield Award("wins" if wins > 1 else "first_win", tally.kind, wins)
    if run >= _RUN:
        yield Award("run", tally.kind, run)
    if any(m.win and m.place < m.other_place and m.other_rating - m.rating >= _GIANT for m in met):
        yield Award("giant", tally.kind, _GIANT)
    if tally.scored and tally.best == top and top > 0:
        yield Award("record", tally.kind, tally.best)
    if games := next((step for step in _GAMES if tally.games >= step), 0):
        yield Award("games", tally.kind, games)
    if tally.turns >= _PUNCTUAL and not tally.covered and not tally.quits:
        yield Award("punctual", tally.kind, tally.turns)
