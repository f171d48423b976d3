"""The daily post, on a server whose clock begins at 08:00 UTC on Friday 15 January 2027."""

import discord

from play.daily import bulletins
from tests.cogs.daily.days import *
from tests.cogs.table import *


async def test_a_day_of_three_players_is_seen_and_then_ranked(club, admin):
    told = await says(club, "admin", "settings", daily=club.channel, hour=10, zone="Stockholm")
    assert "at 10:00" in told and "Europe/Stockholm" in told
    await wait(club, seconds=3599)
    assert posts(club) == []
    await wait(club, seconds=1)
    assert "Fri 15 Jan" in words(posts(club)[0]) and "nobody yet" in words(posts(club)[0])
    assert "Roll 1 of 22" in words(await tap(club, "ann", posts(club)[0], "Play Splitter"))
    scores = {
        n: total(await play_sheet(club, n, way)) for way, n in enumerate(("ann", "bob", "cy"))
    }
    await wait(club, seconds=15)
    (today,) = posts(club)
    assert all(f"{name} {score}" in words(today) for name, score in scores.items())
    assert not today.attachments and not set("⚀⚁⚂⚃⚄⚅") & set(words(today))

    await club.restart()
    await wait(club, days=1)
    _, post = posts(club)
    winner = max(scores, key=scores.get)
    assert f"🥇 {winner} **{scores[winner]}**" in words(post) and "best found" in words(post)
    assert winner in post.attachments[0].description and pinged(club) == [[], []]
    sheets = await tap(club, "dee", post, "Everyone's sheets")
    last = menus(sheets)[0]["options"][-1]
    seen = reply(await pick(club, "dee", sheets, last["value"]))
    assert seen.attachments[0].description.startswith(last["label"].split(":")[0])

    again = total(await play_sheet(club, "ann"))
    week = words(await tap(club, "dee", post, "Week"))
    assert (
        "Mon 11 Jan to Sun 17 Jan" in week and f"ann **{scores['ann'] + again}** · played 2" in week
    )
    assert "Fri 1 Jan to Sun 31 Jan" in words(await tap(club, "dee", post, "Month"))
    await wait(club, days=1)
    assert "Streaks: ann 2 (Splitter)" in words(posts(club)[-1])
    await wait(club, days=1)
    scores["ann"] += again
    leader = max(scores, key=scores.get)
    assert f"**{leader}** won last week's Splitter with {scores[leader]}" in words(posts(club)[-1])


async def test_it_goes_quiet_where_nobody_plays_and_wakes_when_someone_does(club, admin):
    await use(club, "admin", "settings", daily=club.channel, hour=8)
    for days in (0, 1, 1, 1, 1):
        await wait(club, days=days)
    assert len(posts(club)) == 3
    await play_sheet(club, "ann")
    await wait(club, days=1)
    assert len(posts(club)) == 4 and "🥇 ann" in words(posts(club)[-1])


async def test_no_change_of_settings_posts_a_day_twice_or_gives_a_second_try(club, admin):
    await use(club, "admin", "settings", daily=club.channel, hour=8)
    await wait(club)
    await play_sheet(club, "ann")
    for change in ({"hour": 9}, {"zone": "Auckland"}, {"zone": "Honolulu"}):
        shown = await use(club, "admin", "settings", **change)
        await wait(club, hours=5)
        assert "Done for today" in await says(club, "ann", "splitter daily")
    assert "Daily post: none" in words(await tap(club, "admin", shown, "Stop the daily"))
    await use(club, "admin", "settings", daily=club.channel)
    await wait(club)
    assert len(posts(club)) == 1


async def test_a_post_at_midnight_waits_for_whoever_is_still_playing(club, admin):
    await use(club, "admin", "settings", daily=club.channel, hour=0)
    await wait(club)
    await use(club, "ann", "splitter daily")
    await wait(club, hours=16.2)
    assert len(posts(club)) == 1
    assert "stays secret" in await says(club, "bob", "splitter daily", yesterday=True)
    await play_sheet(club, "ann")
    await wait(club, seconds=60)
    assert "🥇 ann" in words(posts(club)[1])


async def test_a_post_that_was_out_at_a_crash_is_known_again_and_gets_its_scores(
    club, admin, monkeypatch
):
    async def crash(*_):
        raise TimeoutError

    await use(club, "admin", "settings", daily=club.channel, hour=8)
    with monkeypatch.context() as patch:
        patch.setattr(bulletins, "note_sent", crash)
        await wait(club)
    await club.restart()
    await wait(club, hours=1)
    await play_sheet(club, "ann")
    await wait(club, seconds=15)
    (post,) = posts(club)
    assert "ann" in words(post)


async def test_a_passing_fault_is_tried_again_and_a_refusal_is_shown_to_admins(club, admin):
    await use(club, "admin", "settings", daily=club.channel, hour=8)
    club.env.inject_error("POST", "/channels/*/messages", status=503)
    await wait(club)
    assert posts(club) == []
    await wait(club, seconds=60)
    assert len(posts(club)) == 1
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=50001)
    await wait(club, days=1)
    assert "refused the last one" in await says(club, "admin", "settings")
    await wait(club, days=1)
    assert len(posts(club)) == 2 and "refused" not in await says(club, "admin", "settings")


async def test_a_closed_channel_or_an_unknown_zone_is_refused_with_the_mend(club, admin):
    shut = {club.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    channel = club.guild.create_text_channel("shut", overwrites=shut)
    assert "Give me Attach Files" in await says(club, "admin", "settings", daily=channel)
    assert "Europe/Stockholm" in await says(club, "admin", "settings", zone="Stokholm")
    assert "Daily post: none" in await says(club, "admin", "settings")
