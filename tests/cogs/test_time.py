"""Absences, pauses, banks and nudges. The clock starts on a Friday at 08:00 UTC."""

from tests.cogs.table import *
from tests.seeded import START

HOUR, DAY = 3600, 86400
MIDNIGHT = START - 8 * HOUR  # at which that Friday began


async def moves(club):
    return [len(made) for made in (await stored(club)).state.moves]


async def days_pass(club, days):
    for _ in range(days * 3):
        await wait(club, hours=8)


def said(club):
    return "\n".join(map(words, posts(club)))


async def test_no_stand_in_moves_for_someone_who_will_be_back_in_time(club):
    await use(club, "bob", "notify", away="sat", cover="best")
    await begin_splitter(club, "ann", "bob", deadline="7 days", pace="own")
    await days_pass(club, 6)
    assert await moves(club) == [0, 0]


async def test_a_held_table_waits_for_the_allowance_and_no_longer(club):
    await begin_splitter(club, "ann", "bob")
    await use(club, "bob", "notify", away="30 days", cover="hold")
    await place(club, "ann")
    await days_pass(club, 14)
    assert await moves(club) == [1, 0]
    assert f"bob is away until <t:{MIDNIGHT + 30 * DAY}:f>. The table will wait" in said(club)
    await days_pass(club, 1)
    assert await moves(club) == [1, 1] and (await stored(club)).table.seats[1].missed == 0


async def test_a_picked_stand_in_moves_in_its_style_once_the_others_have(club, monkeypatch):
    await begin_raid(club, "ann", "bob")
    kind, styles = type((await stored(club)).kind), []
    choose = kind.choose
    monkeypatch.setattr(kind, "choose", lambda *given: styles.append(given[1]) or choose(*given))
    await use(club, "bob", "notify", away="5 days", cover="bully")
    await wait(club, hours=1)
    assert styles == []
    await use(club, "ann", "raid order", order="wait")
    await wait(club)
    assert styles == ["bully"] and (await stored(club)).state.round == 2


async def test_the_host_marks_a_player_away_and_the_table_is_told_until_when(club):
    await begin_splitter(club, "ann", "bob")
    assert "Only the host" in await says(club, "bob", "game away", player="ann", until="3 days")
    await use(club, "ann", "game away", player="bob", until="3 days")
    assert f"is away until <t:{MIDNIGHT + 3 * DAY}:f>" in posts(club)[-1].content
    await place(club, "ann")
    await days_pass(club, 3)
    assert await moves(club) == [1, 0] and "your move" in posts(club)[-1].content


async def test_weekends_away_do_not_reset_a_long_clock(club):
    for name in ("ann", "bob"):
        await use(club, name, "notify", away="weekends")
    await begin_splitter(club, "ann", "bob", deadline="7 days")
    await days_pass(club, 10)
    # 16 hours on Friday and five weekdays leave 32 hours from the second Monday's midnight.
    assert (await stored(club)).deadline == MIDNIGHT + 10 * DAY + 32 * HOUR
    await days_pass(club, 1)
    assert await moves(club) == [1, 1]


async def test_a_pause_keeps_the_time_that_was_used(club):
    await begin_splitter(club, "ann", "bob")
    await wait(club, hours=10)
    await use(club, "ann", "game pause")
    await wait(club, days=3)
    await use(club, "ann", "game resume")
    assert (await stored(club)).deadline == club.clock.now + 14 * HOUR


async def test_each_player_has_a_bank_that_gains_each_turn_up_to_its_limit(club):
    await begin_splitter(club, "ann", "bob", deadline="72h + 12h up to 90h")
    for hours, left in [(30, (84, 54)), (50, (90, 16))]:
        await place(club, "ann")
        await wait(club, hours=hours)
        await place(club, "bob")
        for name, bank in zip(("ann", "bob"), left, strict=True):
            assert f"<t:{club.clock.now + bank * HOUR}:R>" in await says(club, name, "games")
    await place(club, "ann")
    await wait(club, hours=16)
    assert await moves(club) == [3, 3]


async def test_the_clock_can_stop_at_night(club):
    await begin_splitter(club, "ann", "bob")
    await use(club, "ann", "game deadline", time="16h", night="23-7 Stockholm")
    # It is 09:00 there: 14 hours until 23:00, and two more from 07:00.
    assert (await stored(club)).deadline == START + DAY


async def test_a_replacement_has_an_hour(club):
    await begin_splitter(club, "ann", "bob", deadline="10m")
    await place(club, "ann")
    await wait(club, seconds=8 * 60)
    await use(club, "bob", "game handover", to=club["cat"])
    await wait(club, seconds=59 * 60)
    assert await moves(club) == [1, 0]


async def test_a_pause_is_nudged_and_then_the_players_go_on_without_the_host(club):
    await begin_splitter(club, "ann", "bob")
    await use(club, "ann", "game pause")
    await wait(club, days=7)
    assert "still paused" in posts(club)[-1].content and pinged(club)[-1] == ["ann", "bob"]
    assert "Only the host" in words(await tap(club, "bob", posts(club)[-1], "Resume"))
    await wait(club, days=7)
    await tap(club, "bob", posts(club)[-1], "Resume")
    game = await stored(club)
    assert (game.table.hold, game.host_id) == (None, club["bob"].id)


async def test_a_host_who_answers_a_nudge_stays_the_host(club):
    await begin_splitter(club, "ann", "bob")
    await use(club, "ann", "game pause")
    await wait(club, days=7)
    await tap(club, "ann", posts(club)[-1], "Keep waiting")
    await wait(club, days=7)
    assert "Only the host" in await says(club, "bob", "game resume")


async def test_with_no_deadline_a_waiting_player_takes_over_from_a_vanished_host(club):
    await begin_splitter(club, "ann", "bob", deadline="none")
    await place(club, "bob")
    for _ in range(2):
        await wait(club, days=7)
        assert "Nobody has moved" in posts(club)[-1].content
    await tap(club, "bob", posts(club)[-1], "Take over")
    await tap(club, "bob", await use(club, "bob", "game resolve"), "Ask the table")
    await use(club, "bob", "game resolve")
    assert await moves(club) == [1, 1]


async def test_a_forsaken_game_ends_though_its_nudges_fall_on_a_weekly_day_away(club):
    await begin_splitter(club, "ann", "bob")
    await days_pass(club, 2)
    assert (await stored(club)).table.hold == "idle"
    await use(club, "bob", "notify", away="sun")
    for _ in range(4):
        assert (await stored(club)).status == "running"
        await wait(club, days=7)
    assert (await stored(club)).status == "over" and "Nobody has come back" in said(club)


async def test_games_shows_the_table_round_score_and_hold(club):
    await begin_raid(club, "ann", "bob", scenario="hamlet")
    await insist(club, "ann", "umpire points", troll="bob", points=7)
    await use(club, "ann", "game pause")
    assert "The hamlet: a raid · round 1 · 7 points · ⏸️ paused" in await says(club, "bob", "games")


async def test_with_everyone_away_what_is_promised_is_true(club):
    await begin_splitter(club, "ann", "bob")
    for name in ("ann", "bob"):
        await use(club, name, "notify", away="3 days")
    await wait(club)
    assert f"stopped until <t:{MIDNIGHT + 3 * DAY}:f>" in board(club).content
    assert "cannot go on yet" in await says(club, "ann", "game resume")
    await use(club, "ann", "game pause")
    assert "Everyone is away" in await says(club, "ann", "game resume")
    assert "goes on" not in said(club) and "A move" not in said(club)
    await use(club, "bob", "game back")
    assert "goes on" in said(club) and (await stored(club)).table.hold is None


async def test_the_notify_form_keeps_what_was_typed_when_it_is_refused(club):
    async def form(message, label):
        return await club["ann"].click(message, custom_id=buttons(message)[label]["custom_id"])

    typed = {"by": ["dm"], "zone": "stockholm", "quiet": "11-7", "cover": ["hold"]}
    opened = await form(await use(club, "ann", "notify"), "Change")
    refused = reply(await club["ann"].submit_modal(opened, typed | {"away": "2/3 to 4/3"}))
    assert "month's name" in words(refused) and "UTC" in await says(club, "ann", "notify")
    opened = await form(refused, "Try again")
    assert "2/3 to 4/3" in str(opened.modal)
    saved = words(reply(await club["ann"].submit_modal(opened, typed | {"away": "next week"})))
    for part in ("direct message", "Stockholm", "23:00–07:00", "18 Jan 2027 to Sun 24 Jan", "held"):
        assert part in saved
