"""When a server's daily post is due, and what it has to tell."""

from typing import NamedTuple

from db import daily
from db.queue import Notice
from play.core import settings
from play.core.kind import dailies
from play.core.settings import Settings
from play.daily import standings
from play.daily.standings import Past, Period, Result, Total
from play.people import records
from play.runtime.services import Services
from play.time.turn_lengths import MINUTE

QUIET_AFTER = 3  # days on which nobody has finished a daily
STREAKS_SHOWN, SHORTEST_STREAK = 5, 2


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


async def tend(services: Services, guild_id: int) -> None:
    """Queue today's post, if it should go now, and set the time of the next."""
    now, db = services.now(), services.db
    if (row := await daily.claim_post(db, guild_id, now, now + MINUTE)) is None:
        return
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
        post = Notice(guild_id, chosen.daily, "bulletin", today, bulk=True)
        fresh = {"day": today, "due_at": tomorrow, "message_id": None, "edit_at": None}
        await daily.change_post(db, row, "due_at", "day", post=post, **fresh)
        return
    await daily.change_post(db, row, "due_at", due_at=later)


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


async def note_sent(services: Services, notice: Notice, message_id: int) -> None:
    """The day's post is out. It may be an earlier try's, with the scores of that time."""
    db, guild_id, day = services.db, notice.guild_id, notice.about
    if (row := await daily.bulletin(db, guild_id)) and row.day == day:
        await daily.change_post(
            db, row, "day", channel_id=notice.channel_id, message_id=message_id, refused=False
        )
        if await standings.results(services, guild_id, day, day):
            await daily.change_post(db, row, edit_at=services.now())


async def note_refused(services: Services, guild_id: int) -> None:
    if row := await daily.bulletin(services.db, guild_id):
        await daily.change_post(services.db, row, refused=True)


async def due_edits(services: Services) -> list[int]:
    return await daily.edits_due(services.db, services.now())


async def tend_scores(services: Services, guild_id: int) -> None:
    """Queue an edit of the day's post, if there are new scores to show in it."""
    now, post = services.now(), None
    if row := await daily.claim_edit(services.db, guild_id, now, now + MINUTE):
        closes = (await settings.calendar_of(services, guild_id)).closes(row.day)
        if row.message_id and now < closes + 30 * MINUTE:
            facts = {"message": row.message_id}
            post = Notice(guild_id, row.channel_id or 0, "scores", row.day, facts=facts, bulk=True)
        await daily.change_post(services.db, row, "edit_at", post=post, edit_at=None)
