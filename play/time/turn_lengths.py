"""How long a turn may take."""

import math
import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, time, timedelta
from functools import cache, partial
from itertools import takewhile
from zoneinfo import ZoneInfo, available_timezones

from msgspec import Struct
from msgspec.structs import replace
from rapidfuzz import process

from rules.languages import read_in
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
_HOURS = re.compile(rf"(?:from\s+)?{CLOCK}\s*(?:-|–|—|to|until)\s*{CLOCK}")
_NIGHT = re.compile(
    r"(.*?)[ ,;]*\b(?:(?:stopped|stop|paused|not|no) (?:at )?)?nights?(?: off)?\b(.*)"
)
_BANK = re.compile(
    r"(?:time )?(?:bank:? ?)?(?P<start>.+?),? ?(?:\+|plus) ?(?P<gain>.+?)(?: (?:a|per|each) turn)?"
    r"(?:,? ?(?:up to|max|maximum|cap) (?P<most>.+))?"
)
LONGEST_NIGHT = 14 * 60  # minutes. Any longer, and "11-7" was meant to start in the evening
# People mean the place, with its summer time, and not the fixed offset.
_SHORT_NAMES = {
    "America/New_York": "est edt et eastern",
    "America/Chicago": "cst cdt ct central",
    "America/Denver": "mst mdt mt mountain",
    "America/Los_Angeles": "pst pdt pt pacific",
    "Europe/London": "bst uk",
    "Europe/Paris": "cet cest",
    "Europe/Helsinki": "eet eest",
    "Australia/Sydney": "aest aedt",
    "Pacific/Auckland": "nzst nzdt",
    "Asia/Tokyo": "jst",
}


class Timing(Struct, frozen=True, omit_defaults=True):
    """A length of time, or a minute of each day in a zone, or neither for no deadline.

    With a `gain` it is a time bank, which holds `seconds` at first and never more than `most`.
    """

    seconds: int | None = None
    minute: int | None = None
    zone: str = "UTC"
    gain: int = 0  # for each turn
    most: int = 0
    night: tuple[int, int] | None = None  # minutes of the day between which the clock stands

    def _days(self, night: tuple[int, int], moment: int) -> Iterator[tuple[int, int]]:
        """The stretches in which the clock runs, from this moment on."""
        if is_within(night, self.zone, moment):
            moment = next_time(night[1], self.zone, moment)
        while True:
            dusk = next_time(night[0], self.zone, moment + 1)
            yield moment, dusk
            moment = next_time(night[1], self.zone, dusk)

    def after(self, moment: int, seconds: int) -> int:
        """When the clock will have run for so long."""
        for dawn, dusk in self._days(self.night, moment) if self.night else ():
            if dawn + seconds <= dusk:
                return dawn + seconds
            seconds -= dusk - dawn
        return moment + seconds

    def between(self, first: int, last: int) -> int:
        """For how long the clock runs from one moment to another."""
        if not self.night:
            return max(0, last - first)
        days = takewhile(lambda day: day[0] < last, self._days(self.night, first))
        return sum(min(dusk, last) - dawn for dawn, dusk in days)

    @property
    def shortest(self) -> float:
        """About the least time that a turn can have."""
        spans = filter(None, (self.gain, self.seconds))
        return min(spans, default=math.inf if self.minute is None else DAY)

    def deadline(self, now: int) -> int | None:
        if self.minute is None:
            return None if self.seconds is None else self.after(now, self.seconds)
        return next_time(self.minute, self.zone, now + FAIR_NOTICE)


DEFAULT = Timing(seconds=DAY)


def next_time(minute: int, zone: str, after: int) -> int:
    """The first moment from `after` on that the zone's clocks show this minute of the day."""
    today = datetime.fromtimestamp(after, ZoneInfo(zone)).date()
    days = (today + timedelta(days=ahead) for ahead in range(3))
    moments = (datetime.combine(day, time(*divmod(minute, 60)), ZoneInfo(zone)) for day in days)
    return next(int(m.timestamp()) for m in moments if m.astimezone(UTC).timestamp() >= after)


def is_within(hours: tuple[int, int], zone: str, now: int) -> bool:
    """Whether the zone's clocks are between these two minutes of the day."""
    local, (start, end) = datetime.fromtimestamp(now, ZoneInfo(zone)), hours
    return (local.hour * 60 + local.minute - start) % 1440 < (end - start) % 1440


@cache
def zones() -> dict[str, str]:
    """Each zone by its name, its city and its usual letters, in lower case."""
    names = sorted(available_timezones() - {"localtime", "Factory"}, key=len, reverse=True)
    cities = {name.rsplit("/")[-1].lower(): name for name in names if not name.startswith("Etc")}
    short = {key: name for name, keys in _SHORT_NAMES.items() for key in keys.split()}
    return cities | {name.lower(): name for name in names if not name.startswith("Etc")} | short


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


def read_hours(text: str) -> tuple[int, int] | None:
    """Two minutes of the day, from `22-7`, `11-7` or `10pm-7:30am`. None if it is not that."""
    found = _HOURS.fullmatch(text.strip().lower())
    start = minute_of(found[1], found[2], found[3]) if found else None
    end = minute_of(found[4], found[5], found[6]) if found else None
    if not found or start is None or end is None:
        return None

    def may_be_pm(hour: str, half: str | None) -> bool:
        return not half and hour[0] != "0" and int(hour) <= 12

    if (end - start) % 1440 > LONGEST_NIGHT:
        if may_be_pm(found[1], found[3]) and (found[6] or end < start):
            start = (start + 720) % 1440
        elif may_be_pm(found[4], found[6]) and found[3]:
            end = (end + 720) % 1440
    return None if start == end else (start, end)


def read_span(text: str, languages: Sequence[str] = ()) -> int:
    """Seconds, from `10m`, `2 days` or `1h 30m`. Raises Refusal."""
    return read_in(languages, "time", _span, text)


def _span(text: str) -> int:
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


def _read_bank(text: str, found: re.Match[str]) -> Timing:
    unit = re.sub(r".*\d|^an?\b|^one\b", "", found["start"])  # which a bare number shares

    def span(part: str) -> int:
        return _span(part + unit if part.isdecimal() else part)

    start, gain = _span(found["start"]), span(found["gain"])
    most = span(found["most"]) if found["most"] else max(start, gain)
    if most < max(start, gain):
        raise Refusal("table.bad_bank", text=text)
    return Timing(start, gain=gain, most=most)


def with_night(timing: Timing, text: str, zone: str, languages: Sequence[str] = ()) -> Timing:
    """Stop the clock in hours such as `23-7` or `23-7 Stockholm`, or `none`. Raises Refusal."""
    return read_in(languages, "time+turns", partial(_with_night, timing, zone), text)


def _with_night(timing: Timing, zone: str, text: str) -> Timing:
    lowered = " ".join(text.lower().split()) or "23-7"
    if lowered in ("none", "off", "no", "never"):
        return replace(timing, night=None)
    if timing.seconds is None:
        raise Refusal("table.night_needs_span")
    hours = _HOURS.match(lowered)
    night = read_hours(hours[0]) if hours else None
    if not hours or not night or (night[1] - night[0]) % 1440 > LONGEST_NIGHT:
        raise Refusal("table.bad_night", text=text)
    place = lowered[hours.end() :].strip()
    return replace(timing, night=night, zone=read_zone(place) if place else zone)


def read_timing(text: str, zone: str = "UTC", languages: Sequence[str] = ()) -> Timing:
    """A span, `none`, `daily 20:00 Europe/Stockholm`, or a bank such as `72h + 12h up to 120h`.

    A span or a bank may end in `night 23-7`. `zone` is used if none is named. Raises Refusal.
    """
    return read_in(languages, "time+turns", partial(_timing, zone), text)


def _timing(zone: str, text: str) -> Timing:
    lowered = " ".join(text.lower().split())
    if len(lowered) > 200:
        raise Refusal("table.bad_span", text=text)
    if night := _NIGHT.fullmatch(lowered):
        return _with_night(_timing(zone, night[1]), zone, night[2])
    if lowered in ("bank", "time bank"):
        return Timing(72 * HOUR, gain=12 * HOUR, most=120 * HOUR)
    if lowered in ("none", "off", "never", "no", "no deadline", "0"):
        return Timing()
    daily = _DAILY.fullmatch(lowered)
    if daily and (daily[1].strip() or ":" in lowered or daily[4]):
        minute = minute_of(daily[2], daily[3], daily[4])
        if minute is None:
            raise Refusal("table.bad_span", text=text)
        return Timing(minute=minute, zone=read_zone(daily[5]) if daily[5] else zone)
    bank = _BANK.fullmatch(lowered)
    return _read_bank(text, bank) if bank else Timing(seconds=_span(text))
