"""Telling those who have asked that a streak is about to end. At most once a day."""

from typing import NamedTuple

from db import daily
from db.daily import Reminder
from play.core import settings
from play.core.preferences import preferences_of
from play.daily import standings
from play.runtime.services import Services
from play.time.calendar import Calendar
from play.time.turn_lengths import HOUR

__all__ = ["NOTICE", "AtStake", "Reminder", "ask", "claim", "due", "is_on", "stop"]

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


async def claim(services: Services, one: Reminder) -> AtStake | None:
    """Set its next time, and return what there is to tell now, if anything."""
    calendar, now = await settings.calendar_of(services, one.guild_id), services.now()
    today = calendar.today(now)
    day = max(today, one.day + 1)
    if now < (at := await _time(services, one.user_id, calendar, day)):
        await daily.move_reminder(services.db, one, one.day, at)
        return None
    forms = await standings.form_of(services, one.guild_id, one.user_id)
    tomorrow = await _time(services, one.user_id, calendar, day + 1)
    if not await daily.move_reminder(services.db, one, day, tomorrow):
        return None
    streaks = {kind: f.streak for kind, f in forms.items() if f.streak and f.last < today}
    return AtStake(streaks, calendar.ends(today)) if streaks else None
