"""When a server's daily post is due, and what it has to tell. Better none than the same twice."""

from typing import NamedTuple

from db import daily
from db.daily import Bulletin
from play.core import settings
from play.core.kind import dailies
from play.core.settings import Settings
from play.daily import standings
from play.daily.standings import Past, Period, Result, Total
from play.people import records
from play.runtime.services import Services
from play.time.turn_lengths import MINUTE

__all__ = [
    "Bulletin",
    "Due",
    "News",
    "about_to_send",
    "arrange",
    "claim",
    "claim_edit",
    "due_edits",
    "due_posts",
    "edited",
    "news",
    "not_sent",
    "settle",
    "was_refused",
]

LEASE = MINUTE  # short, so that a retry comes while Discord still knows the first try's nonce
QUIET_AFTER = 3  # days on which nobody has finished a daily
STREAKS_SHOWN, SHORTEST_STREAK = 5, 2


class Due(NamedTuple):
    """A post that this process has claimed."""

    row: Bulletin
    day: int
    channel_id: int
    next_at: int
    unsure_at: int | None  # when an earlier try for this day began, if it may have got through


class News(NamedTuple):
    day: int
    ends: int
    yesterday: dict[str, Past]
    streaks: list[tuple[str, str, int]]  # name, kind and days; the longest first
    leaders: list[tuple[Period, str, Total]]  # of a week or a month that has just ended, by kind
    today: list[Result]


async def arrange(services: Services, guild_id: int, chosen: Settings) -> None:
    """Call this once a new channel, hour or zone is saved."""
    now = services.now()
    await daily.arrange_post(services.db, guild_id, chosen.calendar.today(now), now)


async def was_refused(services: Services, guild_id: int) -> bool:
    row = await daily.bulletin(services.db, guild_id)
    return row is not None and row.refused


async def due_posts(services: Services) -> list[int]:
    return await daily.posts_due(services.db, services.now())


async def claim(services: Services, guild_id: int) -> Due | None:
    """Today's post, if it should go now. Otherwise its next time is set."""
    now, db = services.now(), services.db
    if (row := await daily.claim_post(db, guild_id, now, now + LEASE)) is None:
        return None
    chosen = await settings.settings_of(services, guild_id)
    calendar, today = chosen.calendar, chosen.calendar.today(now)
    tomorrow = calendar.at(max(row.day, today) + 1, chosen.hour)
    if chosen.daily is None:
        later = None
    elif row.day >= today:
        later = tomorrow
    elif now < calendar.at(today, chosen.hour):
        later = calendar.at(today, chosen.hour)
    elif today - row.since >= QUIET_AFTER and not await standings.results(
        services, guild_id, today - QUIET_AFTER, today
    ):
        later = tomorrow
    elif not await standings.is_closed(services, guild_id, calendar, today - 1):
        later = now + MINUTE
    else:
        unsure = row.unsure_at if (row.unsure_at or 0) >= calendar.ends(today - 1) else None
        return Due(row, today, chosen.daily, tomorrow, unsure)
    await daily.change_post(db, row, "due_at", due_at=later)
    return None


async def news(services: Services, guild_id: int, day: int) -> News:
    """What the post of this day tells. Whatever must be worked out for it is the idler's."""
    found = await standings.results(services, guild_id, day - 1, day)
    yesterday: dict[str, Past] = {}
    streaks: list[tuple[str, str, int]] = []
    for kind in dailies():
        if ranking := [one for one in standings.of_kind(found, kind) if one.day < day]:
            yesterday[kind] = await standings.past(services, services.idler, ranking)
            users = [one.user_id for one in ranking]
            runs = await records.streaks(services, guild_id, users, kind, day - 1)
            streaks += [(one.name, kind, runs[one.user_id]) for one in ranking]
    streaks = sorted((s for s in streaks if s[2] >= SHORTEST_STREAK), key=lambda s: -s[2])
    leaders: list[tuple[Period, str, Total]] = []
    periods: tuple[Period, ...] = ("week", "month")
    for period in (period for period in periods if standings.span(period, day)[0] == day):
        ended = await standings.results(services, guild_id, *standings.span(period, day - 1))
        for kind in dailies():
            table = standings.totals(standings.of_kind(ended, kind))
            level = [t for t in table if (t.points, t.wins) == (table[0].points, table[0].wins)]
            leaders += [(period, kind, total) for total in level[:3]]
    ends = (await settings.calendar_of(services, guild_id)).ends(day)
    today = [one for one in found if one.day == day]
    return News(day, ends, yesterday, streaks[:STREAKS_SHOWN], leaders, today)


async def about_to_send(services: Services, due: Due) -> bool:
    """Note that the post may be out from here on. False if another process has got there first."""
    at = due.unsure_at or services.now()
    return await daily.change_post(services.db, due.row, "day", "unsure_at", unsure_at=at)


async def not_sent(services: Services, due: Due) -> None:
    """This try surely failed. The post is due again when its lease runs out."""
    await daily.change_post(services.db, due.row, unsure_at=due.unsure_at)


async def settle(
    services: Services, due: Due, message_id: int | None, shown: int = 0, refused: bool = False
) -> None:
    """The day's post is out, with so many of today's scores, or else is given up."""
    guild_id = due.row.guild_id
    place = {"channel_id": due.channel_id, "message_id": message_id, "refused": refused}
    done = {"day": due.day, "unsure_at": None, "edit_at": None, **place}
    # If an admin has changed the settings meanwhile, it stays due, to be timed afresh.
    if not await daily.change_post(services.db, due.row, "due_at", due_at=due.next_at, **done):
        await daily.change_post(services.db, due.row, **done)
    if message_id and len(await standings.results(services, guild_id, due.day, due.day)) != shown:
        await daily.change_post(services.db, due.row, edit_at=services.now())


async def due_edits(services: Services) -> list[int]:
    return await daily.edits_due(services.db, services.now())


async def claim_edit(services: Services, guild_id: int) -> Bulletin | None:
    """The post that has new scores to show. Unless `edited` follows, it is due again later."""
    now = services.now()
    row = await daily.claim_edit(services.db, guild_id, now, now + 5 * MINUTE)
    closes = (await settings.calendar_of(services, guild_id)).closes(row.day) if row else 0
    if row and not (row.message_id and now < closes + 30 * MINUTE):
        await edited(services, row)
        return None
    return row


async def edited(services: Services, row: Bulletin) -> None:
    await daily.change_post(services.db, row, "edit_at", edit_at=None)
