"""How each player wants to be reached, and when not. They hold on every server."""

from datetime import date, datetime, time, timedelta
from functools import partial
from typing import Literal
from zoneinfo import ZoneInfo

import msgspec
from msgspec.structs import replace

from db import choices
from play.core.kind import KINDS, kind_named
from play.runtime.language import understood
from play.runtime.services import Services
from play.time.days_away import WEEKDAYS, read_days
from play.time.turn_lengths import DAY, MINUTE, is_within, next_time, read_hours, read_zone
from rules.languages import read_in
from rules.refusal import Refusal

Notify = Literal["ping", "dm", "none"]
_OFF = ("none", "off", "no", "never", "back")
_FAR = date(9000, 1, 1)  # so that a day can still be added to any stored date


class Preferences(msgspec.Struct, frozen=True, omit_defaults=True):
    notify: Notify = "ping"
    zone: str = "UTC"
    quiet: tuple[int, int] | None = None  # minutes of the day
    away: tuple[date, date] | None = None  # both included
    weekdays: tuple[int, ...] = ()  # away on these every week; Monday is 0
    keep_going: bool | None = None  # None leaves it to each game
    cover: str = ""  # while away: "hold", a stand-in's style, or neither for the usual stand-in
    home: date | None = None  # up to this day, the weekly days away do not apply
    confirm: bool | None = None  # a tap on Splitter's grid. None is only in the daily
    troll: str = ""  # the name that their troll keeps
    language: str = ""  # of what only they read, if it is not to follow their Discord
    discord: str = (
        ""  # the language of their Discord, for messages that they have not just asked for
    )

    @property
    def stand_in(self) -> str | None:
        """The style that they picked, if they did."""
        return None if self.cover in ("", "hold") else self.cover

    def _local(self, now: int) -> datetime:
        return datetime.fromtimestamp(now, ZoneInfo(self.zone))

    def is_quiet(self, now: int) -> bool:
        return self.quiet is not None and is_within(self.quiet, self.zone, now)

    def _is_leave(self, day: date) -> bool:
        return self.away is not None and self.away[0] <= day <= self.away[1]

    def _is_day_off(self, day: date) -> bool:
        return day.weekday() in self.weekdays and (self.home is None or day > self.home)

    def is_on_leave(self, now: int) -> bool:
        """Away by date, and not just on a weekly day."""
        return self.away is not None and self._is_leave(self._local(now).date())

    def is_away(self, now: int) -> bool:
        if not self.away and not self.weekdays:
            return False
        today = self._local(now).date()
        return self._is_day_off(today) or self._is_leave(today)

    def back_at(self, now: int) -> int | None:
        """The first moment from now on that they are not away. None if there is none."""
        if not self.is_away(now):
            return now
        day = self._local(now).date()
        for _ in range(2 * len(WEEKDAYS) + 1):
            if self.away and self._is_leave(day):
                day = min(self.away[1], _FAR)
            elif not self._is_day_off(day):
                return int(datetime.combine(day, time(), ZoneInfo(self.zone)).timestamp())
            day += timedelta(days=1)
        return None

    def next_change(self, now: int) -> int | None:
        """The next midnight, if it could be the start or the end of an absence."""
        if self.weekdays or (self.away and self._local(now).date() <= self.away[1]):
            return next_time(0, self.zone, now + 1)
        return None

    def remind_at(self, usual: int, began: int, deadline: int) -> int:
        """Out of quiet hours: just after them if there is still time, or else just before."""
        if self.quiet is None or not self.is_quiet(usual):
            return usual
        after = next_time(self.quiet[1], self.zone, usual)
        before = next_time(self.quiet[0], self.zone, usual - DAY + 1) - 15 * MINUTE
        if after <= deadline - 30 * MINUTE:
            return after
        return before if before > began else usual


def decode(document: bytes | None) -> Preferences:
    return msgspec.json.decode(document, type=Preferences) if document else Preferences()


def read_quiet(text: str) -> tuple[int, int] | None:
    return read_in(understood(), "time+turns", _quiet, text)


def _quiet(text: str) -> tuple[int, int] | None:
    if text.strip().lower() in _OFF:
        return None
    if hours := read_hours(text):
        return hours
    raise Refusal("table.bad_quiet", text=text)


def read_away(old: Preferences, text: str, now: int) -> Preferences:
    """Weekly days or dates, each of which leaves the other as it was, or `none`."""
    return read_in(understood(), "time+days", partial(_away, old, now), text)


def _away(old: Preferences, now: int, text: str) -> Preferences:
    if text.strip().lower() in _OFF:
        return replace(old, away=None, weekdays=(), home=None)
    days = read_days(text, datetime.fromtimestamp(now, ZoneInfo(old.zone)))
    if days.dated:
        return replace(old, away=days.dated)
    return replace(old, weekdays=days.weekly, home=None)


def _read_cover(text: str) -> str:
    styles = [style for kind in KINDS for style in kind_named(kind).computers]
    if (cover := text.strip().lower()) not in ("usual", "hold", *styles):
        raise Refusal("table.bad_cover", text=text, styles=list(dict.fromkeys(styles)))
    return "" if cover == "usual" else cover


async def preferences_of(services: Services, user_id: int) -> Preferences:
    return decode(await choices.preferences_of(services.db, user_id))


async def _save(services: Services, user_id: int, chosen: Preferences) -> None:
    document = msgspec.json.encode(chosen)
    await choices.save_preferences(services.db, user_id, document, services.now())


async def choose(
    services: Services,
    user_id: int,
    notify: Notify | None = None,
    zone: str | None = None,
    quiet: str | None = None,
    away: str | None = None,
    cover: str | None = None,
    language: str | None = None,
) -> Preferences:
    """Change whatever is given, and leave the rest. An empty `language` follows Discord's."""
    new = old = await preferences_of(services, user_id)
    new = replace(new, notify=notify or new.notify, zone=read_zone(zone) if zone else new.zone)
    if quiet:
        new = replace(new, quiet=read_quiet(quiet))
    if away:
        new = read_away(new, away, services.now())
    if cover:
        new = replace(new, cover=_read_cover(cover))
    if language is not None:
        new = replace(new, language=language)
    if new != old:
        await _save(services, user_id, new)
    return new


async def note_discord(services: Services, user_id: int, language: str) -> None:
    if (chosen := await preferences_of(services, user_id)).discord != language:
        await _save(services, user_id, replace(chosen, discord=language))


async def keep_going(services: Services, user_id: int, on: bool) -> None:
    chosen = replace(await preferences_of(services, user_id), keep_going=on)
    await _save(services, user_id, chosen)


async def name_troll(services: Services, user_id: int, name: str) -> None:
    chosen = replace(await preferences_of(services, user_id), troll=name)
    await _save(services, user_id, chosen)


async def confirm_moves(services: Services, user_id: int, on: bool) -> None:
    chosen = replace(await preferences_of(services, user_id), confirm=on)
    await _save(services, user_id, chosen)


async def come_home(services: Services, user_id: int) -> None:
    """Cut short an absence that has begun. Weekly days away apply again from their next run."""
    chosen, now = await preferences_of(services, user_id), services.now()
    if not chosen.is_away(now):
        return
    chosen = replace(chosen, away=None) if chosen.is_on_leave(now) else chosen
    if (back := replace(chosen, away=None).back_at(now) or now + 7 * DAY) > now:
        chosen = replace(
            chosen, home=datetime.fromtimestamp(back - 1, ZoneInfo(chosen.zone)).date()
        )
    await _save(services, user_id, chosen)
