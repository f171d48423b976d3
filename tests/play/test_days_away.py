"""What people type into /notify is read as they meant it, or refused."""

import tomllib
from datetime import datetime
from pathlib import Path

import pytest

from display.table import clock
from play.core.preferences import read_quiet
from play.time.days_away import WEEKDAYS, read_days
from play.time.turn_lengths import HOUR, Timing, read_timing, read_zone
from rules.refusal import Refusal

CASES = tomllib.loads((Path(__file__).parents[1] / "cases" / "absences.toml").read_text())
NOW = datetime(2027, 1, 15, 23)


@pytest.mark.parametrize(("text", "days"), CASES["weekly"])
def test_weekly_days(text, days):
    assert [WEEKDAYS[day][:3] for day in read_days(text, NOW).weekly] == days


@pytest.mark.parametrize(("text", "first", "last"), CASES["dated"])
def test_dates(text, first, last):
    assert read_days(text, NOW).dated == (first, last)


@pytest.mark.parametrize("text", [*CASES["unclear"], "mon-sun", "30 feb", "10 jan", "2 years"])
def test_what_is_unclear_or_impossible_is_refused(text):
    with pytest.raises(Refusal):
        read_days(text, NOW)


@pytest.mark.parametrize(("text", "start", "end"), CASES["quiet"])
def test_quiet_hours(text, start, end):
    assert [clock(minute) for minute in read_quiet(text)] == [start, end]


@pytest.mark.parametrize(("text", "zone"), CASES["zones"])
def test_zones(text, zone):
    assert read_zone(text) == zone


@pytest.mark.parametrize(
    "text", ["bank", "72h + 12h up to 120h", "72 hours, plus 12 a turn, up to 120"]
)
def test_a_time_bank(text):
    assert read_timing(text) == Timing(72 * HOUR, gain=12 * HOUR, most=120 * HOUR)
