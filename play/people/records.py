"""A server's results."""

import itertools
from collections.abc import Container
from typing import NamedTuple

from db import lists
from db.lists import Listed, Record
from play.core import settings
from play.runtime.services import Services

__all__ = [
    "Daily",
    "Listed",
    "Record",
    "daily_board",
    "leaderboard",
    "record_of",
    "run_to",
    "streaks",
]


class Daily(NamedTuple):
    user_id: int
    name: str
    score: int
    streak: int


async def leaderboard(services: Services, guild_id: int, kind: str) -> list[Record]:
    return await lists.records(services.db, guild_id, kind)


async def record_of(services: Services, guild_id: int, kind: str, user_id: int) -> Record | None:
    return next(iter(await lists.records(services.db, guild_id, kind, user_id)), None)


def run_to(days: Container[int], last: int) -> int:
    """How many of these days are in a row that ends with `last`."""
    return next(count for count in itertools.count() if last - count not in days)


async def streaks(
    services: Services,
    guild_id: int,
    user_ids: list[int],
    kind: str = "splitter",
    day: int | None = None,
) -> dict[int, int]:
    """Days in a row with a finished daily, up to `day` or today, which need not be played yet."""
    day = await settings.today(services, guild_id) if day is None else day
    runs = await lists.runs_to(services.db, guild_id, user_ids, kind, day)
    if others := [user for user in user_ids if user not in runs]:
        runs |= await lists.runs_to(services.db, guild_id, others, kind, day - 1)
    return dict.fromkeys(user_ids, 0) | runs


async def daily_board(
    services: Services,
    guild_id: int,
    most: int = 15,
    kind: str = "splitter",
    day: int | None = None,
) -> list[Daily]:
    today = day or await settings.today(services, guild_id)
    results = (await lists.daily_results(services.db, guild_id, today, kind))[:most]
    runs = await streaks(services, guild_id, [result.user_id for result in results], kind, today)
    return [Daily(r.user_id, r.name, r.score, runs[r.user_id]) for r in results]
