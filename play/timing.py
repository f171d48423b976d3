"""How long a turn may take."""

import re
from datetime import UTC, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from msgspec import Struct
from rapidfuzz import process

from rules.refusal import Refusal

MINUTE, HOUR, DAY = 60, 3600, 86400
SHORTEST, LONGEST = MINUTE, 30 * DAY
FAIR_NOTICE = 6 * HOUR  # a fixed hour that is nearer than this means the next day's

_UNITS = {
    "m|mins?|minutes?": MINUTE,
    "h|hrs?|hours?": HOUR,
    "d|days?": DAY,
    "w|wks?|weeks?": 7 * DAY,
}
_SPAN = re.compile(r"(\d{1,6}(?:[.,]\d{1,3})?|an?\b|one\b)\s*([a-z]+)[\s,]*(?:and\s+)?")
CLOCK = r"(\d{1,2})(?:[:.](\d\d))?\s*(am|pm)?"
_DAILY = re.compile(rf"((?:daily|every day|each day)?\s*(?:at)?)\s*{CLOCK}\s*([a-z][\w/+ -]*)?")


class Timing(Struct, frozen=True, omit_defaults=True):
    """A length of time, or a minute of each day in a zone, or neither for no deadline."""

    seconds: int | None = None
    minute: int | None = None
    zone: str = "UTC"

    def deadline(self, now: int) -> int | None:
        if self.minute is None:
            return None if self.seconds is None else now + self.seconds
        return next_time(self.minute, self.zone, now + FAIR_NOTICE)


DEFAULT = Timing(seconds=DAY)


def next_time(minute: int, zone: str, after: int) -> int:
    """The first moment from `after` on that the zone's clocks show this minute of the day."""
    today = datetime.fromtimestamp(after, ZoneInfo(zone)).date()
    days = (today + timedelta(days=ahead) for ahead in range(3))
    moments = (datetime.combine(day, time(*divmod(minute, 60)), ZoneInfo(zone)) for day in days)
    return next(int(m.timestamp()) for m in moments if m.astimezone(UTC).timestamp() >= after)


@cache
def zones() -> dict[str, str]:
    """Each zone by its name and by its city, in lower case."""
    names = sorted(available_timezones() - {"localtime", "Factory"}, key=len, reverse=True)
    cities = {name.rsplit("/")[-1].lower(): name for name in names if not name.startswith("Etc")}
    return cities | {name.lower(): name for name in names if not name.startswith("Etc")}


def read_zone(text: str) -> str:
    key = text.strip().lower().replace(" ", "_")
    if offset := re.fullmatch(r"(?:utc|gmt)_?([+-])(\d|1[0-2])", key):
        return f"Etc/GMT{'-' if offset[1] == '+' else '+'}{offset[2]}"  # these count backwards
    if key not in zones():
        nearest = process.extract(key[:60], list(zones()), limit=1)[0][0]
        raise Refusal("table.bad_zone", text=text, nearest=zones()[nearest])
    return zones()[key]


def minute_of(hours: str, minutes: str | None, half: str | None) -> int | None:
    hour, minute = int(hours), int(minutes or 0)
    if minute > 59 or not (1 <= hour <= 12 if half else hour <= 24):
        return None
    return (hour % 12 + 12 * (half == "pm") if half else hour % 24) * 60 + minute


def read_span(text: str) -> int:
    """Seconds, from `10m`, `2 days` or `1h 30m`."""
    rest, total = text.strip().lower(), 0.0
    while part := _SPAN.match(rest):
        unit = next((size for names, size in _UNITS.items() if re.fullmatch(names, part[2])), None)
        if unit is None:
            break
        total += unit * (float(part[1].replace(",", ".")) if part[1][0].isdigit() else 1)
        rest = rest[part.end() :]
    if rest or not text.strip():
        raise Refusal("table.bad_span", text=text)
    if not SHORTEST <= total <= LONGEST:
        raise Refusal("table.span_range", text=text)
    return round(total)


def read_timing(text: str, zone: str = "UTC") -> Timing:
    """Also takes `none`, and `daily 20:00 Europe/Stockholm`. `zone` is used if none is named."""
    lowered = " ".join(text.lower().split())
    if lowered in ("none", "off", "never", "no", "no deadline", "0"):
        return Timing()
    daily = _DAILY.fullmatch(lowered)
    if daily and (daily[1].strip() or ":" in lowered or daily[4]):
        minute = minute_of(daily[2], daily[3], daily[4])
        if minute is None:
            raise Refusal("table.bad_span", text=text)
        return Timing(minute=minute, zone=read_zone(daily[5]) if daily[5] else zone)
    return Timing(seconds=read_span(text))
