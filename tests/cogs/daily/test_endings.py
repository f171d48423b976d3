"""After a daily: its place and par, the card, the next day's look back, reminders and records."""

import re

from autoplay.splitter import players
from tests.cogs.daily.days import *
from tests.cogs.table import *


def direct(club, name):
    return [m for m in club[name].user.dm_channel.history() if not m.flags.ephemeral]


async def test_the_ending_has_a_place_and_par_and_its_card_is_posted_once(club):
    anns, bobs = await play_sheet(club, "ann"), await play_sheet(club, "bob", 3)
    assert total(anns) != total(bobs)
    done = await use(club, "ann", "splitter daily")
    par = players.play_alone("normal", anns.state.sheet, anns.state.rolls)
    assert f"place **{1 + (total(bobs) > total(anns))} of 2**" in words(done)
    assert f"Par is {par}" in words(done)
    await wait(club, days=1)
    await play_sheet(club, "ann")
    card = reply(await club["ann"].click(done, label="Share"), private=False)
    assert words(card) == f"**ann** · Splitter daily, Fri 15 Jan: **{total(anns)}**, par {par}"
    await club.restart()
    assert "already" in words(await tap(club, "ann", done, "Share")) and len(posts(club)) == 1
    assert "Roll 1 of 22" in words(await tap(club, "cy", card, "Play"))
    today = await use(club, "ann", "splitter daily")
    assert "2 days in a row" in words(reply(await club["ann"].click(today, label="Share"), False))


async def test_yesterday_ranks_everyone_and_its_best_is_of_all_the_rolls(club):
    bobs = await play_sheet(club, "bob")
    await use(club, "ann", "splitter daily")
    await place(club, "ann")
    await wait(club, days=1)
    past = await use(club, "ann", "splitter daily", yesterday=True)
    assert "🥇 bob" in words(past) and "ann" not in words(past)
    best = int(re.search(r"best found (\d+)", words(past))[1])
    assert best > max(total(bobs), 24)  # which is the most that the two rolls she saw could give
    assert f"these dice: **{best}**" in words(await tap(club, "ann", past, "My sheet"))


async def test_a_reminder_comes_once_and_only_when_a_streak_is_at_stake(club):
    await play_sheet(club, "ann")
    await play_sheet(club, "bob")
    await tap(club, "ann", await use(club, "ann", "splitter daily"), "Remind me")
    await wait(club, hours=14)
    await wait(club, hours=22.9)
    assert direct(club, "ann") == []
    await wait(club, hours=0.1)  # 21:00 on the second day
    await wait(club, hours=1)
    (reminder,) = direct(club, "ann")
    assert "Splitter streak of 1" in words(reminder) and direct(club, "bob") == []
    assert "reminders of streaks: 1" in await says(club, "ann", "privacy")
    await play_sheet(club, "ann")
    await club["ann"].user.click(reminder, label="Stop reminders")
    await wait(club, days=1)
    assert len(direct(club, "ann")) == 1


async def test_a_reminder_keeps_out_of_quiet_hours_and_pings_if_messages_are_closed(club):
    await play_sheet(club, "ann")
    await use(club, "ann", "notify", quiet="20-7")
    await tap(club, "ann", await use(club, "ann", "splitter daily"), "Remind me")
    club.env.inject_error("POST", "/users/@me/channels", status=403, code=50007)
    await wait(club, hours=35.75)  # 19:45 on the second day
    assert "streak of 1" in words(posts(club)[0]) and pinged(club) == [["ann"]]


async def test_stats_have_the_longest_streak_the_best_the_average_and_a_chart(club):
    scores = []
    for days in (0, 1, 2):
        club.clock.jump(days=days)
        scores.append(total(await play_sheet(club, "ann")))
    stats = await use(club, "ann", "stats")
    assert f"streak 1, longest 2 · best {max(scores)}, average {sum(scores) / 3:.1f}" in words(
        stats
    )
    assert f"from {min(scores)} to {max(scores)}" in stats.attachments[0].description


async def test_an_ending_offers_only_a_daily_that_is_still_to_play(club):
    await play_sheet(club, "ann")
    done = await use(club, "ann", "splitter daily")
    raided = await play_raid(club, "ann", await tap(club, "ann", done, "Play the raid"))
    for ending in (raided, await use(club, "ann", "splitter daily")):
        assert not [label for label in buttons(ending) if label.startswith("Play")]


async def test_one_finished_after_midnight_names_its_day_and_leads_to_the_new_one(club):
    club.clock.jump(hours=15.9)  # 23:54
    panel = await use(club, "ann", "raid daily")
    club.clock.jump(seconds=600)
    refused = await says(club, "bob", "raid daily", yesterday=True)
    assert "stays secret" in refused and "today" not in refused
    done = await play_raid(club, "ann", panel)
    assert "On Fri 15 Jan you scored" in words(done) and "Done for today" not in words(done)
    assert "Round 1 of 6" in words(await tap(club, "ann", done, "Play the raid"))


async def test_past_days_can_be_leafed_through_both_ways(club):
    yesterday = await use(club, "ann", "splitter daily", yesterday=True)
    assert "Later ▶" not in buttons(yesterday)
    earlier = await tap(club, "ann", yesterday, "◀ Earlier")
    assert "Wed 13 Jan" in words(earlier)
    assert "Thu 14 Jan" in words(await tap(club, "ann", earlier, "Later"))


async def test_ending_a_daily_warns_that_there_is_no_second_try(club):
    asked = await tap(club, "ann", await use(club, "ann", "raid daily"), "End")
    assert "no second try" in words(asked)
    await tap(club, "ann", asked, "End the game")
    assert "was not finished" in await says(club, "ann", "raid daily")


async def test_standings_in_yesterdays_open_daily_are_yesterdays(club):
    await play_sheet(club, "bob")
    await use(club, "ann", "splitter daily")
    club.clock.jump(hours=16.5)
    shown = await says(club, "ann", "splitter standings")
    assert "Fri 15 Jan" in shown and "bob" in shown
