"""Tables of strangers: votes, a host's limits, and who sits with whom."""

import json
import sqlite3
from contextlib import closing
from random import Random

import discord
import pytest

from display.paint import drawn_name
from play.club import pairings, queue
from play.core import proof, turns
from play.raid import chronicle
from rules.raid import winning
from tests.cogs.club.test_door import through_door
from tests.cogs.club.test_finding import players, seek
from tests.cogs.club.test_seasons import begin_season, overview
from tests.cogs.table import *

THREE = ["ann", "bob", "cat"]


def said(club, channel=None):
    return "\n".join(map(words, posts(club, channel)))


async def matched(club):
    await seek(club, "Splitter, daily", "ann", "bob")
    call = posts(club)[-1]
    for name in ("ann", "bob"):
        await tap(club, name, call, "I am in")
    club.channel = club.channel.threads[0]


async def fill(club, name, style="easy", moves=22):
    """Through the use cases, as that computer would."""
    for _ in range(moves):
        if (game := await stored(club)).seat_of(club[name].id) in game.awaited:
            await move(club, name, style)
    await delivered(club)


async def move(club, name, style):
    who, game = Who(club[name].id, club.guild.id), await stored(club)
    await turns.act(
        club.bot.services, game, who, lambda g, seat: g.kind.choose(style, g.state, seat, 0)
    )


async def test_a_table_from_the_queue_has_no_host_and_votes_with_one_tap_each(club):
    await matched(club)
    refused = await use(club, "ann", "game deadline", time="1m")
    assert "has no host" in words(refused) and (await stored(club)).host_id is None
    await tap(club, "ann", refused, "Ask the table")
    assert "Change the pace to 1 minute a turn?" in words(posts(club)[-1]) and pinged(club)[-1] == [
        "bob"
    ]
    assert "no seat" in words(await tap(club, "cat", posts(club)[-1], "Yes"))
    await tap(club, "bob", posts(club)[-1], "No")
    assert (await stored(club)).table.timing.seconds == 86400
    assert "just asked" in words(
        await tap(club, "ann", await use(club, "ann", "game vote"), "Pause")
    )
    before = (await stored(club)).deadline
    await tap(club, "bob", await use(club, "bob", "game vote"), "Give this turn 24 hours")
    await tap(club, "ann", posts(club)[-1], "Yes")
    assert (await stored(club)).deadline == before + 86400 and "The table has moved" in said(club)


async def test_a_vote_lapses_and_half_can_end_a_pause(club):
    await matched(club)
    await tap(club, "ann", await use(club, "ann", "game pause"), "Ask the table")
    await tap(club, "bob", posts(club)[-1], "Yes")
    await tap(club, "ann", await use(club, "ann", "splitter end"), "Ask the table")
    asked = posts(club)[-1]
    await wait(club, days=2)
    assert "has lapsed" in said(club) and "is over" in words(await tap(club, "bob", asked, "Yes"))
    await tap(club, "bob", await use(club, "bob", "game resume"), "Ask the table")
    assert (await stored(club)).table.hold is None


async def test_the_missing_block_nothing_and_their_seat_is_open_to_anyone_at_no_risk(club):
    await begin_splitter(club, "ann", "bob")
    assert "missed two turns" in words(
        await tap(club, "bob", await use(club, "bob", "game remove", player="ann"), "Ask")
    )
    for _ in range(2):
        await move(club, "bob", "best")
        await wait(club, days=1)
    await tap(club, "bob", await use(club, "bob", "game vote"), "Replace ann")
    await tap(
        club, "cat", next(p for p in posts(club) if "Take the seat" in buttons(p)), "Take the"
    )
    assert "raid join" not in await says(club, "ann", "splitter sheet")
    while (game := await stored(club)).status == "running":
        await move(club, *(("cat", "easy"), ("bob", "best"))[game.awaited[0]])
    await delivered(club)
    assert "cat · 1500? (+0)" in said(club) and game.people[1].win == 1


async def test_calling_off_cannot_rob_a_leader_who_is_away(club):
    await begin_splitter(club, "ann", "bob", pace="own")
    await fill(club, "bob", "normal")
    await use(club, "bob", "notify", away="3 days")
    assert "a day" in words(
        await tap(club, "ann", await use(club, "ann", "game deadline", time="1m"), "Ask")
    )
    await tap(club, "ann", await use(club, "ann", "game vote"), "Call the game off")
    game = await stored(club)
    assert (game.status, game.table.unranked, game.people[1].win) == ("over", [], 1)


async def test_ending_a_ranked_game_costs_what_quitting_does_and_all_tell_one_result(club):
    await begin_splitter(club, "ann", "bob", pace="own")
    await fill(club, "ann", "normal", 21)
    assert "table must agree" in await says(club, "ann", "game resolve")
    asked = await use(club, "ann", "splitter end")
    assert "you come last" in words(asked)
    await tap(club, "ann", asked, "End the game")
    game = await stored(club)
    assert game.kind.scores(game.state)[0] > 0 and "computer" not in words(posts(club)[-2])
    assert said(club).index("bob", said(club).index("Result")) < said(club).index(
        "ann", said(club).index("Result")
    )
    assert re.search(r"bob · 15\d\d\? \(\+\d+\)\nann · 14", said(club))
    past = await tap(club, "cat", await use(club, "cat", "tables"), "Past games")
    assert "won by bob" in words(past) and "1 won" in await says(club, "bob", "stats")


async def test_whatever_unranks_asks_first(club):
    await begin_raid(club, "ann", "bob")
    for command, options in {
        "game resolve": {},
        "game remove": {"player": "bob"},
        "umpire points": {"troll": "1", "points": 3},
    }.items():
        asked = await use(club, "ann", command, **options)
        assert "**unranked**" in words(asked) and not (await stored(club)).table.unranked
    await tap(club, "ann", asked, "Go ahead")
    game = await stored(club)
    assert game.table.unranked == ["umpired"] and game.kind.scores(game.state) == [3, 0]


async def test_a_quitters_troll_never_wins_in_the_post_the_report_or_the_export(club):
    await begin_raid(club, "ann", "bob")
    await insist(club, "ann", "umpire points", troll="2", points=9)
    await use(club, "bob", "raid order", order='wait and shout "cabbages"')
    await tap(club, "bob", await use(club, "bob", "raid quit"), "Leave the game")
    await use(club, "ann", "raid order", order="wait")
    await tap(club, "ann", await use(club, "ann", "raid end"), "End the game")
    game = await stored(club)
    assert set(re.findall(r"🏆 \*\*(\w+)\*\* wins with (\d+)", said(club))) == {
        (game.names[0], "0")
    }
    assert "cabbages" not in said(club)
    export = (
        await (await club["cat"].slash(club.guild.create_text_channel("other"), "export", game=1))
        .response.attachments[0]
        .read()
    )
    assert json.loads(export)["format"] == 2 and proof.verify(export).fault is None
    read = chronicle.read_export(export)
    assert winning.places(read.turns[-1].raid) == [1, 2] and read.players == ["ann", "bob"]


async def test_leaving_a_finished_sheet_keeps_it_and_the_last_to_leave_is_warned(club):
    await begin_splitter(club, "ann", "bob", pace="own")
    await fill(club, "bob", "normal")
    asked = await use(club, "bob", "game leave")
    assert "keep your result" in words(asked)
    await tap(club, "bob", asked, "Leave the game")
    await fill(club, "ann")
    assert "omputer" not in words(posts(club)[-2]) and "1 won" in await says(club, "bob", "stats")
    await begin_splitter(club, "cat")
    assert "ends for good" in await says(club, "cat", "game leave")


async def test_a_lobby_can_be_closed_and_whoever_is_removed_stays_out(club):
    await use(club, "ann", "splitter new")
    await use(club, "bob", "splitter join")
    await use(club, "ann", "game remove", player="bob")
    assert "removed you" in await says(club, "bob", "splitter join")
    picker = await tap(club, "ann", await in_lobby(club, "ann", "Invite"), "Let in only")
    assert "by invitation" in words(board(club)) and "not open" in await says(
        club, "cat", "splitter join"
    )
    await club["ann"].select(picker, [club["bob"]], custom_id="tb:invited:1")
    assert "You are in" in await says(club, "bob", "splitter join")


async def test_the_queue_never_seats_a_player_with_someone_they_avoid(club):
    screen = await through_door(club, "ann", "Settings", "Avoid someone")
    await club["ann"].select(screen, [club["bob"]], custom_id="tb:avoid:1")
    await seek(club, "Splitter, daily", "bob", "ann")
    assert posts(club) == []
    await wait(club, hours=6)
    assert sorted(pinged(club)) == [["ann"], ["bob"]]
    assert len({s.call for s in await queue.waiting(club.bot.services, club.guild.id)}) == 2
    await use(club, "ann", "splitter new")
    assert "not open" in await says(club, "bob", "splitter join")


@pytest.mark.parametrize(("count", "seated"), [(3, 2), (4, 4), (5, 5), (12, 12)])
def test_a_season_keeps_them_apart_or_else_leaves_out_the_one_who_asked(count, seated):
    tables = pairings.tables(range(count), [], Random(count), {(0, 1)})
    assert not any({0, 1} <= set(table) for table in tables) and min(map(len, tables)) > 1
    assert sorted(p for table in tables for p in table) == list(range(count - seated, count))


async def test_a_season_keeps_the_time_that_it_promised(club):
    await begin_season(club, THREE, game="splitter", pace="2h")
    thread = club.channel.threads[0]
    await tap(
        club, "ann", await use(club, "ann", "game extend", channel=thread, by="24h"), "Ask the"
    )
    for name in THREE[1:]:
        await tap(club, name, posts(club, thread)[-1], "Yes")
    for _ in range(5):
        await wait(club, hours=5)
    assert (await stored(club)).status == "running" and "⏰" in said(club, thread)


async def test_whoever_quits_is_out_of_the_season_until_they_join_again(club):
    await begin_season(club, THREE, game="splitter")
    thread = club.channel.threads[0]
    assert "**0 points**" in await says(
        club, "ann", "game handover", channel=thread, to=club["dan"]
    )
    await wait(club, seconds=60)
    for name in ("ann", "bob"):
        asked = await use(club, name, "game leave", channel=thread)
        assert "**0 points**" in words(asked)
        await tap(club, name, asked, "Leave the game")
    assert "sitting out" in await says(club, "bob", "season standings")
    await through_door(club, "ann", "Season", "Join the season")
    await fill(club, "cat")
    await wait(club, seconds=15)
    assert sorted(players(await stored(club, 2))) == ["ann", "cat"]


async def test_a_title_stays_with_a_champion_who_is_erased_and_every_name_is_told(club):
    names = ["山田太郎", "김민수", "محمد"]
    await begin_season(club, names, game="splitter", rounds=1)
    for name, style in zip(names, ("best", "easy", "easy"), strict=True):
        await fill(club, name, style)
    await wait(club, seconds=15)
    assert all(name in words(posts(club)[-1]) for name in names[1:]) and "👑" in words(
        posts(club)[-1]
    )
    assert len({drawn_name(name, "") for name in (*names, "🐷🐷", "")}) == 5
    await erase(club, names[0])
    told = await says(club, names[1], "season standings")
    assert "won by a former player" in told and "👑" not in told and "place 1" not in told


async def test_an_organiser_chooses_the_terms_and_each_channel_has_its_own_season(club):
    first, club.channel = club.channel, club.guild.create_text_channel("second")
    await use(club, "dan", "season new", channel=first, game="splitter")
    shown = await use(club, "dan", "season new", play=False)
    form = await club["dan"].click(
        shown, custom_id=buttons(shown)["Choose tables and rules"]["custom_id"]
    )
    await club["dan"].submit_modal(
        form, {"tables": ["troy"], "goal": ["teams"], "cravings": ["on"]}
    )
    assert "Tables: Troy\nGoal: Teams of two" in words(posts(club)[-1])
    for name in THREE:
        await tap(club, name, posts(club)[-1], "Join the season")
    await through_door(club, "dan", "Season", "Begin the round")
    raid = (game := await stored(club)).state
    assert (raid.field.scenario.name, raid.goal, raid.cravings) == ("troy", "teams", True)
    assert sorted(players(game)) == THREE and (await overview(club)).season.number == 2
    assert "Splitter season 1" in await says(club, "ann", "season standings", channel=first)


async def test_nobody_is_given_or_shown_a_game_that_they_cannot_see(club):
    await use(club, "bob", "splitter new")
    hidden = {club["cat"]: discord.PermissionOverwrite(view_channel=False)}
    for number in range(9):
        secret = club.guild.create_text_channel(f"secret{number}", overwrites=hidden)
        await use(club, "ann", "splitter new", channel=secret)
    assert "bob" in await says(club, "cat", "tables")
    assert "cannot see" in await says(club, "ann", "game handover", channel=secret, to=club["cat"])


async def erase(club, name):
    await tap(
        club, name, await tap(club, name, await use(club, name, "privacy"), "Erase it"), "Erase ev"
    )


@pytest.mark.parametrize("how", ["stays", "leaves", "is removed", "hands over"])
async def test_nothing_that_a_player_typed_outlasts_their_erasure(club, config, how):
    def tables_with_it():
        with closing(sqlite3.connect(config.database_url.removeprefix("sqlite:///"))) as db:
            names = [
                name
                for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
            ]
            rows = {name: repr(db.execute(f"SELECT * FROM {name}").fetchall()) for name in names}
        return {
            name
            for name, text in rows.items()
            if "zebulon" in text.lower() or str(club[me].id) in text
        }

    me = "zebulon"
    await use(club, me, "raid new")
    await use(club, me, "raid join", name="Zebulonk")
    more = await tap(club, me, board(club), "More")
    form = await club[me].click(more, custom_id="tb:rename:1")
    await club[me].submit_modal(form, {"name": "Zebulon's game"})
    for name in ("bob", "cat"):
        await use(club, name, "raid join")
    await use(club, me, "raid start")
    for name in (me, "bob", "cat"):
        await use(club, name, "raid place")
    await use(club, me, "umpire narrate", text="Zebulon was here")
    await use(club, me, "raid order", order='wait and shout "Zebulon"')
    await use(club, me, "game host", to=club["bob"])
    await use(club, me, "dice save", name="zebulon", roll="2d6 zebulon")
    await club[me].slash(club.channel, "roll", dice="d6 zebulon")
    await use(club, me, "season new", game="saga")
    await seek(club, "Raid, slow", me)
    await club["bob"].select(
        await through_door(club, "bob", "Settings", "Avoid"), [club[me]], custom_id="tb:avoid:1"
    )
    if how == "leaves":
        await tap(club, me, await use(club, me, "raid quit"), "Leave the game")
    elif how == "is removed":
        await insist(club, "bob", "game remove", player=me)
    elif how == "hands over":
        await use(club, me, "game handover", to=club["dan"])
    await tap(club, "bob", await use(club, "bob", "raid end"), "End the game")
    assert {"games", "people", "notes", "preferences", "seekers", "entrants"} <= tables_with_it()
    await erase(club, me)
    export = await proof.export(club.bot.services, await stored(club))
    assert tables_with_it() == set() and b"zebulon" not in export.lower()
    assert proof.verify(export).fault is None


async def test_a_player_who_is_left_alone_is_asked_before_calling_the_game_off(club):
    await begin_splitter(club, "ann", "bob")
    await tap(club, "ann", await use(club, "ann", "game leave"), "Leave")
    asked = await tap(club, "bob", await use(club, "bob", "game vote"), "Call the game off")
    assert "count for nobody" in asked.content and (await stored(club)).status == "running"
    await tap(club, "bob", asked, "End it now")
    assert (await stored(club)).status == "over"


async def test_nobody_wins_a_raid_that_everyone_has_left(club):
    await begin_raid(club, "ann", "bob")
    for name in ("ann", "bob"):
        await tap(club, name, await use(club, name, "game leave"), ".")
    told = "".join(map(words, posts(club)))
    assert "Everyone left the game, so nobody wins." in told and "🏆" not in told
