"""The exact moments and counts at which something changes."""

import pytest

from db.club.results import Meeting
from db.club.rows import Tally
from play.club.careers import _awards
from play.core.preferences import Preferences
from play.time.calendar import Calendar
from play.time.days_away import read_days
from play.time.turn_lengths import DAY, HOUR, MINUTE, Timing, read_hours, read_span
from rules.refusal import Refusal
from tests.play.test_days_away import NOW

NIGHT = (22 * 60, 7 * 60)


def test_midnight_belongs_to_the_new_day():
    assert [Calendar().today(100 * DAY + second) for second in (-1, 0)] == [99, 100]


def test_a_clock_that_runs_out_at_dusk_does_not_wait_for_dawn():
    timing = Timing(HOUR, night=NIGHT)
    assert timing.after(21 * HOUR, HOUR) == 22 * HOUR
    assert timing.after(21 * HOUR, HOUR + 1) == DAY + 7 * HOUR + 1


def test_a_reminder_waits_for_morning_only_if_that_leaves_half_an_hour():
    sleeper, morning = Preferences(quiet=NIGHT), DAY + 7 * HOUR
    assert sleeper.remind_at(DAY + HOUR, 0, morning + 30 * MINUTE) == morning
    assert sleeper.remind_at(DAY + HOUR, 0, morning + 29 * MINUTE) == 22 * HOUR - 15 * MINUTE


def test_a_minute_and_thirty_days_are_the_limits_of_a_turn():
    assert (read_span("1m"), read_span("30 days")) == (60, 30 * DAY)


def test_an_hour_with_no_half_of_the_day_makes_the_shorter_night():
    assert read_hours("1pm-5") == (13 * 60, 17 * 60)
    assert read_hours("13-5") == (13 * 60, 5 * 60)


@pytest.mark.parametrize("typed", ["0 days", "3 days ish?!"])
def test_a_length_of_absence_must_be_all_that_is_said(typed):
    with pytest.raises(Refusal):
        read_days(typed, NOW)


def test_the_first_win_and_the_best_score_are_awarded():
    tally, won = Tally(1, "raid", 1, scored=1, best=9), Meeting(1, "raid", 1, 1, 1500, 2, 2, 1500)
    assert [award.key for award in _awards(tally, [won], 9)] == ["first_win", "record"]
    assert list(_awards(tally, [], 10)) == []
