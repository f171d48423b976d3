"""A server's days: its zone, daylight saving, a change of zone, and the hour after midnight."""

from datetime import date, datetime
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from play.core import proof, settings
from play.core.game import Who
from play.core.settings import Settings
from play.people import privacy, records
from play.splitter import moves
from play.time.calendar import Calendar, day_of
from rules.refusal import Refusal
from rules.splitter import game as rules
from rules.splitter.sheet import open_spaces
from tests.seeded import START

ANN, HOUR = Who(1, 10, "Ann"), 3600
ZONES = ["UTC", "Pacific/Kiritimati", "Etc/GMT+12", "Asia/Kathmandu", "America/Santiago"]


def moment(text):
    return int(datetime.fromisoformat(text).timestamp())


async def finish(services, game, who=ANN):
    while game.status == "running":
        space = open_spaces(game.state.sheet, rules.cells_of(game.state, 0))[0]
        game = await moves.place(services, game, who, space)
    return game


@pytest.mark.parametrize(("when", "hours"), [(date(2027, 3, 28), 23), (date(2027, 10, 31), 25)])
def test_a_day_on_which_the_clocks_change_is_shorter_or_longer(when, hours):
    calendar, day = Calendar("Europe/Stockholm"), day_of(when)
    assert calendar.ends(day) - calendar.ends(day - 1) == hours * HOUR
    assert calendar.at(day, 9) == moment(f"{when}T09:00+0{2 if hours == 23 else 1}:00")


@given(st.lists(st.tuples(st.sampled_from(ZONES), st.integers(1, 40)), min_size=1, max_size=8))
def test_however_the_zone_is_changed_each_day_comes_once_and_keeps_its_end(changes):
    calendar, now, days = Calendar(), START, [START // 86400]
    for zone, hours in changes:
        promised = calendar.ends(days[-1])
        calendar = calendar.moved_to(zone, now)
        assert (calendar.today(now), calendar.ends(days[-1])) == (days[-1], promised)
        for _ in range(hours):
            now += HOUR
            days.append(calendar.today(now))
    assert {later - day for day, later in pairwise(days)} <= {0, 1}
    assert calendar.today(now + 96 * HOUR) == Calendar(zone).today(now + 96 * HOUR)


async def test_a_sheet_begun_at_five_to_midnight_is_finished_and_keeps_the_streak(services, clock):
    await settings.save(services, 10, Settings(calendar=Calendar("America/New_York")))
    await finish(services, await moves.open_daily(services, ANN, 5))
    clock.now = moment("2027-01-16T23:55-05:00")
    begun = await moves.open_daily(services, ANN, 5)
    assert begun.deadline == moment("2027-01-17T01:00-05:00")
    clock.jump(seconds=600)
    late = await finish(services, await moves.open_daily(services, ANN, 5))
    assert late.id == begun.id and proof.is_sealed(late, clock.now)
    assert await records.streaks(services, 10, [1]) == {1: 2}
    assert (await moves.open_daily(services, ANN, 5)).day == day_of(date(2027, 1, 17))


async def test_erasing_gives_no_second_try_west_of_greenwich(services, clock):
    await settings.save(services, 10, Settings(calendar=Calendar("America/New_York")))
    clock.now = moment("2027-01-15T22:00-05:00")
    await moves.open_daily(services, ANN, 5)
    await privacy.erase(services, 1)
    await privacy.tidy(services)
    with pytest.raises(Refusal, match="daily_erased"):
        await moves.open_daily(services, ANN, 5)
    clock.jump(hours=3)
    await privacy.tidy(services)
    with pytest.raises(Refusal, match="no_yesterday"):
        await moves.yesterdays(services, ANN)
