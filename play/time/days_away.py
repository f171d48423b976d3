"""Reading the days that someone is away. What could mean two things is refused, never guessed."""

import re
from calendar import monthrange
from datetime import date, datetime, timedelta
from typing import NamedTuple

from rules.refusal import Refusal

__all__ = ["WEEKDAYS", "Days", "read_days"]

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
LONGEST_ABSENCE = 366  # days
NEAR = 300  # days. A date with no year that is further off was more likely meant as a past one
_MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july"),
    *("august", "september", "october", "november", "december"),
)
_COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_UNITS = {"m|mins?|minutes?": 1 / 1440, "h|hrs?|hours?": 1 / 24, "d|days?": 1}
_UNITS |= {"w|wks?|weeks?": 7, "fortnights?": 14, "months?": 30}
_PART = re.compile(rf"(\d{{1,6}}(?:[.,]\d+)?|(?:an?|{'|'.join(_COUNTS)})\b) ?([a-z]+),? ?(?:and )?")
_TO = r"(?:to|until|till|til|through|thru)"
_DAY = r"(?:the )?(\d{1,2})(?:st|nd|rd|th)?"


class Days(NamedTuple):
    """Days of every week, with Monday as 0, or else a first and a last date."""

    weekly: tuple[int, ...] = ()
    dated: tuple[date, date] | None = None


def read_days(text: str, now: datetime) -> Days:
    """`now` is on the writer's own clock. Raises Refusal."""
    words = " ".join(re.sub("[–—]", "-", text[:100].lower()).split()).rstrip(".!")
    if weekly := _weekly(words):
        if len(weekly) == len(WEEKDAYS):
            raise Refusal("table.away_always")
        return Days(weekly)
    if re.search(r"\b\d{1,2}/\d{1,2}\b", words):
        raise Refusal("table.away_figures", text=text)
    try:
        dated = _dated(words, now) if len(text) <= 100 else None
        if not dated and words.startswith("from ") and _date(words[5:], now.date()):
            raise Refusal("table.away_open", text=text)
    except (ValueError, OverflowError):  # no such date
        dated = None
    if not dated or dated[1] < max(dated[0], now.date()):
        raise Refusal("table.bad_away", text=text)
    if (dated[1] - dated[0]).days >= LONGEST_ABSENCE:
        raise Refusal("table.away_long", text=text)
    return Days(dated=dated)


def _named(word: str, names: tuple[str, ...]) -> int | None:
    return next((i for i, name in enumerate(names) if word[2:] and name.startswith(word)), None)


def _weekday(word: str) -> int | None:
    return _named(word.removesuffix("s"), WEEKDAYS)


def _weekly(words: str) -> tuple[int, ...]:
    words = re.sub(r"\bweekends?\b", "sat-sun", re.sub(r"\bweekdays?\b", "mon-fri", words))
    words = re.sub(rf" ?- ?| {_TO} ", "-", re.sub(r"^(?:every|each|on|at) ", "", words))
    days: set[int] = set()
    for part in re.split(r"(?:[ ,;&+/]|\band\b)+", words):
        ends = [_weekday(word) for word in part.split("-")]
        first, last = ends[0], ends[-1]
        if first is None or last is None or len(ends) > 2:
            return ()
        days |= {(first + step) % 7 for step in range((last - first) % 7 + 1)}
    return tuple(sorted(days))


def _last_day(words: str, start: datetime) -> date | None:
    """Of a length of time. Whole days count the first, and hours run from the very moment."""
    days, exact = 0.0, False
    while part := _PART.match(words):
        unit = next((size for names, size in _UNITS.items() if re.fullmatch(names, part[2])), None)
        if unit is None:
            return None
        count = _COUNTS.index(part[1]) + 1 if part[1] in _COUNTS else 1
        days += unit * (float(part[1].replace(",", ".")) if part[1][0].isdigit() else count)
        words, exact = words[part.end() :], exact or unit < 1
    if words or not days:
        return None
    began = start if exact else datetime.combine(start.date(), datetime.min.time())
    return (began + timedelta(days=days, seconds=-1)).date()


def _date(words: str, today: date, after: date | None = None) -> date | None:
    """One day. With no year or week it is the next of its name, counted from `after`."""
    after = after or today
    if words in ("now", "today", "tonight", "tomorrow"):
        return today + timedelta(days=words == "tomorrow")
    if re.fullmatch(r"\d{4}-\d\d-\d\d", words):
        return date.fromisoformat(words)
    if (weekday := _weekday(words.removeprefix("this "))) is not None:
        return after + timedelta(days=(weekday - after.weekday()) % 7)
    words = re.sub(rf"^([a-z]+) {_DAY}\b", r"\2 \1", words)
    found = re.fullmatch(rf"{_DAY} ?(?:of )?([a-z]+)(?:,? (\d{{4}}))?", words)
    if not found or (month := _named(found[2], _MONTHS)) is None:
        return None
    day = int(found[1])
    if found[3]:
        return date(int(found[3]), month + 1, day)
    coming = date(after.year + ((month + 1, day) < (after.month, after.day)), month + 1, day)
    return coming if (coming - after).days <= NEAR else None


def _period(words: str, today: date) -> tuple[date, date] | None:
    monday = today - timedelta(days=today.weekday())
    weeks = {"this week": (0, 6), "this weekend": (5, 6), "the weekend": (5, 6)}
    if days := (weeks | {"next week": (7, 13)}).get(words):
        return max(today, monday + timedelta(days[0])), monday + timedelta(days[1])
    if words == "next month":
        first = (today.replace(day=28) + timedelta(days=4)).replace(day=1)
        return first, first.replace(day=monthrange(first.year, first.month)[1])
    return None


def _dated(words: str, now: datetime) -> tuple[date, date] | None:
    today = now.date()
    words = words.removeprefix("on ")
    if period := _period(words, today):
        return period
    if last := _last_day(re.sub(r"^(?:for )?(?:the next )?", "", words), now):
        return today, last
    if day := _date(words, today):
        return day, day
    if found := re.fullmatch(rf"{_TO} (.+)", words):
        return (today, last) if (last := _date(found[1], today)) else None
    words = words.removeprefix("from ")
    if found := re.fullmatch(r"(.+) from (.+)", words):
        words = f"{found[2]} for {found[1].removeprefix('for ')}"
    if found := re.fullmatch(r"(.+) for (.+)", words):
        if first := _date(found[1], today):
            start = now if first == today else datetime.combine(first, datetime.min.time())
            return (first, last) if (last := _last_day(found[2], start)) else None
    for joint in re.finditer(rf" {_TO} | ?- ?", words):
        if dated := _range(words[: joint.start()], words[joint.end() :], today):
            return dated
    return None


def _range(start: str, end: str, today: date) -> tuple[date, date] | None:
    # In "20-27 jan" and "jan 20-27", one month serves both ends.
    if re.fullmatch(_DAY, start) and (month := re.fullmatch(rf"{_DAY} ?([a-z].+)", end)):
        start = f"{start} {month[2]}"
    elif re.fullmatch(_DAY, end) and (month := re.fullmatch(rf"([a-z]+) {_DAY}", start)):
        end = f"{end} {month[1]}"
    # An absence may have begun already, though not if it is given by its weekday.
    since = today - timedelta(days=30) if re.search(r"\d", start) else today
    first = _date(start, today, since)
    last = first and _date(end, today, first)
    return (first, last) if first and last else None
