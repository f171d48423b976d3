"""A server's days, for its dailies. They are counted from 1970, and end at its own midnight."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import msgspec

from play.time.turn_lengths import DAY, HOUR

__all__ = ["GRACE", "Calendar", "date_of", "day_of"]

GRACE = HOUR  # to finish a daily that was begun before midnight
SHORTEST_DAY = 12 * HOUR
_EPOCH = date(1970, 1, 1)


def date_of(day: int) -> date:
    return _EPOCH + timedelta(days=day)


def day_of(when: date) -> int:
    return (when - _EPOCH).days


class Calendar(msgspec.Struct, frozen=True, omit_defaults=True):
    """Every day comes once and in order, whatever the clocks do and however the zone is changed."""

    zone: str = "UTC"
    fixed: dict[int, int] = {}  # when the days round the last change of zone end

    def _local(self, day: int, hour: int) -> int:
        return int(datetime.combine(date_of(day), time(hour), ZoneInfo(self.zone)).timestamp())

    def ends(self, day: int) -> int:
        """The moment from which its dailies can no longer be begun."""
        return self.fixed.get(day) or self._local(day + 1, 0)

    def closes(self, day: int) -> int:
        """The moment from which they can no longer be finished."""
        return self.ends(day) + GRACE

    def today(self, now: int) -> int:
        day = max(now // DAY - 1, min(self.fixed, default=0) + 1)
        while self.ends(day) <= now:
            day += 1
        return day

    def at(self, day: int, hour: int) -> int:
        """That hour by the local clock, or the day's start if a change of zone left it none."""
        start, moment = self.ends(day - 1), self._local(day, hour)
        return moment if start <= moment < self.ends(day) else start

    def moved_to(self, zone: str, now: int) -> "Calendar":
        """Today ends when its players were told that it would. Tomorrow takes up the difference."""
        if zone == self.zone:
            return self
        today = self.today(now)
        fixed = {day: self.ends(day) for day in (today - 1, today)}
        fixed[today + 1] = max(Calendar(zone).ends(today + 1), fixed[today] + SHORTEST_DAY)
        return Calendar(zone, fixed)
