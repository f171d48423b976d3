"""Telling those who have asked that a streak is about to end. At most once a day."""

from typing import NamedTuple

from db import daily
from db.daily import Reminder as Reminder
from db.queue import Notice
from play.core import settings
from play.core.preferences import preferences_of
from play.daily import standings
from play.runtime.services import Services
from play.time.calendar import Calendar
from play.time.turn_lengths import HOUR

NOTICE = 3 * HOUR  # before the day ends


class AtStake(NamedTuple):
    streaks: dict[str, int]  # by kind
    ends: int


async def is_on(services: Services, user_id: int, guild_id: int) -> bool:
    return await daily.reminder(services.db, user_id, guild_id) is not None


async def _time(services: Services, user_id: int, calendar: Calendar, day: int) -> int:
    chosen, ends = await preferences_of(services, user_id), calendar.ends(day)
    return chosen.remind_at(ends - NOTICE, calendar.ends(day - 1), ends)


async def ask(services: Services, user_id: int, guild_id: int, channel_id: int) -> None:
    calendar, now = await settings.calendar_of(services, guild_id), services.now()
    day = calendar.today(now)
    day += await _time(services, user_id, calendar, day) <= now  # they are looking at today's
    at = await _time(services, user_id, calendar, day)
    await daily.save_reminder(services.db, Reminder(user_id, guild_id, channel_id, day - 1, at))


async def stop(services: Services, user_id: int, guild_id: int) -> None:
    await daily.drop_reminder(services.db, user_id, guild_id)


async def due(services: Services) -> list[Reminder]:
    return await daily.reminders_due(services.db, services.now())


async def tend(services: Services, one: Reminder) -> None:
    """Queue today's, if its time has come, and set the time of the next."""
    calendar, now = await settings.calendar_of(services, one.guild_id), services.now()
    day = max(calendar.today(now), one.day + 1)
    if now < (at := await _time(services, one.user_id, calendar, day)):
        await daily.move_reminder(services.db, one, one.day, at)
        return
    where = one.channel_id if one.guild_id else 0
    post = Notice(one.guild_id, where, "streak", day, user_id=one.user_id, direct=True, bulk=True)
    tomorrow = await _time(services, one.user_id, calendar, day + 1)
    await daily.move_reminder(services.db, one, day, tomorrow, post)


async def at_stake(services: Services, guild_id: int, user_id: int, day: int) -> AtStake | None:
    """What a player would lose by not playing that day, while that can still be helped."""
    ends = (await settings.calendar_of(services, guild_id)).ends(day)
    if services.now() >= ends or not await is_on(services, user_id, guild_id):
        return None
    forms = await standings.form_of(services, guild_id, user_id)
    streaks = {kind: f.streak for kind, f in forms.items() if f.streak and f.last < day}
    return AtStake(streaks, ends) if streaks else None
