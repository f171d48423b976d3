"""The raid as members of a server play it."""

import discord
import pytest
from msgspec.structs import replace

from db.tables import log
from play.core import proof
from tests.cogs.table import *


async def play_on(club, rounds=99):
    """Everyone takes the panel's first offer, which is two taps."""
    until = (await stored(club)).state.round + rounds
    while (game := await stored(club)).status == "running" and game.state.round < until:
        name = game.people[game.awaited[0]].name
        await tap(club, name, await tap(club, name, board(club), "Give order"), ".")


async def test_four_players_play_a_whole_raid_with_a_restart_in_the_middle(club):
    names = ["ann", "bob", "cat", "dan"]
    await use(club, "ann", "raid new", scenario="village")
    lobby = board(club)
    await tap(club, "bob", lobby, "Join")
    await use(club, "cat", "raid join", name="Old Mossback", edge="east")
    await club.restart()
    await tap(club, "dan", lobby, "Join")
    await tap(club, "ann", lobby, "Start")
    await tap(club, "ann", await tap(club, "ann", board(club), "Take my place"), "Anywhere")
    for name in names[1:]:
        await use(club, name, "raid place")
    assert pinged(club)[-1] == sorted(names[seat] for seat in (await stored(club)).awaited)
    await play_on(club, 2)
    await club.restart()
    await play_on(club)

    game = await stored(club)
    *_, last_turn, report = posts(club)
    assert pinged(club)[-2:] == [names, []]
    for name, score in zip(game.names, game.kind.scores(game.state), strict=True):
        assert f"**{name}** {score}" in words(last_turn)
    assert game.commitment in lobby.content and game.seed.hex() in report.embeds[-1].description
    assert not any(game.seed.hex() in words(post) for post in posts(club)[:-1])
    pictures = [file for post in posts(club) for file in post.attachments]
    assert all(file.description and file.size < 8 * 2**20 for file in pictures)
    assert [file.filename for file in report.attachments] == [
        "battle-report.png",
        "scores.png",
        "replay.gif",
    ]
    export = await (await use(club, "bob", "export")).attachments[0].read()
    assert proof.verify(export, game.table.digest).fault is None
    assert "1 played" in await says(club, "dan", "stats")
    assert "**cat**" in words(
        reply(await club["ann"].slash(club.channel, "leaderboard"), private=False)
    )
    await tap(club, "cat", report, "Rematch")
    assert "Old Mossback" in board(club).content and (await here(club)).host_id == club["cat"].id


async def test_an_order_is_read_back_in_private_and_can_be_changed_or_cancelled(club):
    await begin_raid(club, "ann", "bob")
    heard = await use(club, "ann", "raid order", order="go to the bridge then attack G3")
    assert "go to the bridge, then attack G3" in heard.content and "Blunder 17%" in heard.content
    assert heard.attachments[0].description
    assert f"Waiting for <@{club['bob'].id}> ·" in board(club).content
    await use(club, "ann", "raid order", order="wait")
    assert "Your order: **wait**" in await says(club, "ann", "raid status")
    for command in ("raid status", "raid log", "raid score", "game catchup"):
        assert "wait**" not in await says(club, "bob", command)
    await tap(club, "ann", heard, "Cancel")
    assert f"for <@{club['ann'].id}> and <@{club['bob'].id}> ·" in board(club).content


async def test_a_tapped_order_has_its_odds_and_its_route_is_drawn_when_asked_for(club):
    await begin_raid(club, "ann", "bob")
    heard = await tap(club, "ann", await tap(club, "ann", board(club), "Give order"), ".")
    assert "Blunder 17%" in heard.content and not heard.attachments
    route = await tap(club, "ann", heard, "Show the route")
    assert "Blunder 17%" in route.content and route.attachments[0].description
    assert (await stored(club)).awaited == [1]


async def test_the_clock_packs_a_finished_raid_whose_export_and_log_stay_the_same(club):
    async def as_shown():
        export = await (await use(club, "bob", "export")).attachments[0].read()
        return export, await says(club, "bob", "raid log")

    await begin_raid(club, "ann", "bob")
    await play_on(club, 1)
    await tap(club, "ann", await use(club, "ann", "raid end"), "End the game")
    before = await as_shown()
    await wait(club, days=1)
    assert await club.bot.services.db.rows(log.select()) == [] and await as_shown() == before


async def test_a_preview_changes_nothing_until_it_is_confirmed(club):
    await begin_raid(club, "ann", "bob")
    look = await use(club, "ann", "raid order", order="grab a pig", preview=True)
    assert (await stored(club)).awaited == [0, 1]
    await tap(club, "ann", look, "Give this order")
    assert (await stored(club)).state.trolls[0].order[0].verb == "grab"


async def test_the_builder_the_box_and_a_question_all_give_orders(club):
    await begin_raid(club, "ann", "bob")
    ann = club["ann"]

    async def order():
        return (await stored(club)).state.trolls[0].order[0]

    panel = await use(club, "ann", "raid order")
    panel = reply(await ann.select(panel, ["attack"], custom_id=menus(panel)[0]["custom_id"]))
    targets = menus(panel)[1]
    reply(await ann.select(panel, [targets["options"][1]["value"]], custom_id=targets["custom_id"]))
    assert f"Attack {(await order()).target.label} " in targets["options"][1]["label"]

    form = await ann.click(await use(club, "ann", "raid order"), label="Say it in words")
    reply(await ann.submit_modal(form, {"order": "chug a beer"}))
    assert (await order()).verb == "drink"

    await tap(
        club, "ann", await use(club, "ann", "raid order", order="tickle a pig"), r"\d. attack"
    )
    assert (await order()).verb == "attack"
    offered = await ann.autocomplete(club.channel, "raid order", "order", "grab ")
    assert 1 < len(offered) <= 25 and all(choice["value"].startswith("grab") for choice in offered)


async def test_what_is_left_of_an_order_can_be_carried_on(club):
    await begin_raid(club, "ann")
    await insist(club, "ann", "umpire move", piece="Mama", to="46, 2")
    await use(club, "ann", "raid order", order="go to the garden")
    panel = await tap(club, "ann", board(club), "Give order")
    assert "Still to do from your last order: **go to the garden**" in words(panel)
    assert "go to the garden" in (await tap(club, "ann", panel, "Carry on")).content


@pytest.mark.parametrize(
    ("name", "command", "options", "told"),
    [
        ("ann", "raid order", {"order": "grab P99"}, "P99"),
        ("ann", "raid order", {"order": "x" * 501}, "500"),
        ("ann", "raid order", {"order": "@everyone [a](http://x.example) fly"}, "."),
        ("ann", "raid place", {}, "already on the table"),
        ("eve", "raid order", {"order": "wait"}, "/raid join"),
        ("eve", "raid new", {}, "already has a game"),
        ("eve", "splitter new", {}, "already has a game"),
        ("eve", "raid join", {"name": "@everyone"}, "letters, digits"),
        ("eve", "raid join", {"name": "🧌" * 200}, "200 characters"),
        ("eve", "raid join", {"name": "mama"}, "already called"),
        ("eve", "raid join", {"name": "G3"}, "something else"),
        ("bob", "raid end", {}, "Only the host"),
        ("bob", "game pause", {}, "Only the host"),
        ("bob", "umpire points", {"troll": "Papa", "points": 9}, "Only the host"),
        ("ann", "umpire move", {"piece": "G1", "to": "the moon"}, "24, 18"),
        ("ann", "game deadline", {"time": "soonish"}, "2 days"),
        ("ann", "raid start", {}, "already started"),
        ("ann", "export", {}, "once it is over"),
    ],
)
async def test_bad_input_gets_a_private_answer_and_changes_nothing(
    club, name, command, options, told
):
    await begin_raid(club, "ann", "bob")
    before, count = (await stored(club)).version, len(posts(club))
    answer = await says(club, name, command, **options)
    assert told in answer and "@everyone" not in answer and "http://" not in answer
    assert ((await stored(club)).version, len(posts(club))) == (before, count)


async def test_a_strangers_click_and_an_old_button_change_nothing(club):
    await begin_raid(club, "ann")
    old = board(club)
    assert "no seat" in words(await tap(club, "eve", old, "Give order"))
    await use(club, "ann", "raid order", order="wait")
    stale = await tap(club, "ann", old, "Give order")
    assert "earlier turn" in stale.content and (await stored(club)).state.round == 2
    assert "What does 🔵 **Mama** do" in words(await tap(club, "ann", stale, "Open this turn"))
    assert "for company" in words(await tap(club, "eve", old, "Why"))


async def test_an_order_before_placing_or_out_of_turn_is_refused(club):
    await use(club, "ann", "raid new", in_turn=True)
    await use(club, "bob", "raid join")
    assert "not started" in await says(club, "bob", "raid order", order="wait")
    await use(club, "ann", "raid start")
    assert "/raid place" in await says(club, "bob", "raid order", order="wait")
    for name in ("ann", "bob"):
        await use(club, name, "raid place")
    assert "Mama's go" in await says(club, "bob", "raid order", order="wait")
    await use(club, "ann", "raid order", order="wait")
    assert "**Mama** (ann) " in words(posts(club)[-1]) and pinged(club)[-1] == ["bob"]


async def test_ending_asks_first_and_a_channel_manager_may_do_it(club):
    await begin_raid(club, "ann")
    role = club.guild.create_role("Mods", permissions=discord.Permissions(manage_channels=True))
    club.members["mod"] = club.guild.add_member(club.env.create_user("mod"), roles=[role])
    await tap(club, "mod", await use(club, "mod", "raid end"), "Keep playing")
    assert (await stored(club)).status == "running"
    await tap(club, "mod", await use(club, "mod", "raid end"), "End the game")
    assert "Unranked: ended early" in words(posts(club)[-1])
    assert "no ranked games" in await says(club, "ann", "stats")


async def test_a_full_lobby_offers_another_table_in_a_thread(club):
    await use(club, "ann", "raid new", stones=True)
    assert "gnomes throw stones" in board(club).content
    for _ in range(7):
        await use(club, "ann", "game computer", style="greedy")
    await tap(club, "bob", await use(club, "bob", "raid join"), "Open another table")
    (thread,) = club.channel.threads
    assert "gnomes throw stones" in posts(club, thread)[0].content
    await use(club, "bob", "raid start", channel=thread)
    assert "The trolls arrive" in words(posts(club, thread)[-1])


async def test_a_player_whose_troll_has_gone_is_pinged_only_at_the_end(club):
    await begin_raid(club, "ann", "bob")
    await insist(club, "ann", "umpire remove", piece="Papa")
    before = len(pinged(club))
    await play_on(club)
    *during, end, _ = pinged(club)[before:]
    assert not any("bob" in names for names in during) and end == ["ann", "bob"]


async def test_the_umpires_hand_is_announced_and_a_turn_can_be_taken_back(club):
    await begin_raid(club, "ann", "bob")
    await use(club, "ann", "umpire narrate", text="**Rain** falls on @everyone")
    assert "\\*\\*Rain\\*\\* falls on @\u200beveryone" in words(posts(club)[-1])
    await insist(club, "ann", "umpire add", kind="pig", at="3,3")
    assert "adds pig P6 at (3, 3)" in words(posts(club)[-1]) and pinged(club)[-1] == []
    for name in ("ann", "bob"):
        await use(club, name, "raid order", order="wait")
    await tap(club, "ann", await use(club, "ann", "umpire undo"), "Take it back")
    game = await stored(club)
    assert "taken back" in words(posts(club)[-1]) and pinged(club)[-1] == ["ann", "bob"]
    assert (game.state.round, game.table.unranked) == (1, ["umpired"])
    assert "P6" in [loot.label for loot in game.state.loot]


async def test_looking_at_the_map_the_log_and_the_rules(club):
    await begin_raid(club, "ann")
    whole = await use(club, "ann", "raid map")
    alt = whole.attachments[0].description
    assert (await tap(club, "ann", whole, "Zoom")).attachments[0].description != alt
    await use(club, "ann", "raid order", order="wait")
    alts = [(await tap(club, "eve", board(club), "Whole map")).attachments[0].description, alt]
    assert not any("inset" in one for one in alts)
    log = await use(club, "eve", "raid log")
    assert "Round 2 of 12" in words(log)
    assert "Round 1 of 12" in words(await tap(club, "eve", log, "◀"))
    assert "**Mama** (ann) " in words(await tap(club, "ann", board(club), "Since my last turn"))
    assert "lowers the blunder number" in await says(
        club, "eve", "raid rules", topic="how does bear drinking work"
    )
    assert "one action to climb" in await says(club, "eve", "raid rules", topic="fences")
    assert "/raid tutorial" in await says(club, "eve", "help")


async def test_a_solo_raid_is_its_players_own_beside_the_channels_game(club):
    await use(club, "bob", "raid new")
    await tap(club, "ann", await use(club, "ann", "raid solo"), "Anywhere")
    assert "Round 2 of 12" in await says(club, "ann", "raid order", order="wait")
    assert len(posts(club)) == 1 and "(solo)" in await says(club, "ann", "games")


class TestWithRealWorkers:
    @pytest.fixture
    def config(self, config):
        return replace(config, workers=1)

    async def test_pictures_and_offers_come_back_from_another_process(self, club):
        await use(club, "ann", "raid new", name="W" * 20)
        for _ in range(7):
            await use(club, "ann", "game computer", style="bully")
        await use(club, "ann", "raid start")
        await use(club, "ann", "raid place")
        await use(club, "ann", "raid order", order="wait")
        assert "Round 2" in words(posts(club)[-1]) and posts(club)[-1].attachments
        assert any(" · +" in label for label in buttons(await use(club, "ann", "raid order")))
