"""Whole seasons through the simulator, and a player's own troll."""

from random import Random

from PIL import ImageColor

from autoplay.raid import players
from db.club.rows import Sitter
from display.club.seasons import champion_text
from display.raid.map.art.figures import HIDES
from display.raid.map.standing import laden
from play.club import seasons, standings
from play.core import proof
from play.raid import raids
from tests.cogs.club.test_door import through_door
from tests.cogs.table import *

EIGHT = ["ann", "bob", "cat", "dan", "eve", "fay", "gus", "hal"]


async def overview(club):
    return await seasons.look(club.bot.services, club.guild.id)


async def begin_season(club, names, **options):
    await use(club, names[0], "season new", **options)
    for name in names[1:]:
        assert "You are in" in words(await tap(club, name, posts(club)[0], "Join the season"))
    await through_door(club, names[0], "Season", "Begin the round")


async def play_round(club):
    """Each member gives what `greedy` would. Returns the finished games."""
    games, rng = [], Random(1)
    for table in (await overview(club)).tables:
        game = await stored(club, table.sitting.game_id)
        while game.status == "running":
            seat = game.awaited[0]
            order = players.choose("greedy", game.state, seat, rng).order
            who = Who(game.people[seat].user_id, club.guild.id)
            game = await raids.give(club.bot.services, game, who, order)
        games.append(game)
    await delivered(club)
    await wait(club, seconds=15)
    return games


async def test_eight_members_play_a_whole_saga(club):
    assert "/season new" in await says(club, "ann", "season standings")
    await begin_season(club, EIGHT, game="saga", rounds=3, pace="12h")
    assert "round 1 of 3 has begun" in posts(club)[-1].content
    thread = club.channel.threads[0]
    assert thread.name == "Saga 1, raid 1, table 1 · Tomtar och Troll"
    assert "belongs to a season" in await says(club, "ida", "raid join", channel=thread)
    assert "a season already" in await says(club, "ida", "season new")

    first = await play_round(club)
    hoards = {p.name: max(0, p.score) for game in first for p in game.people}
    standings = posts(club)[-1]
    assert "after round 1" in standings.attachments[0].description
    rich = max(hoards, key=hoards.get)
    card = await tap(club, rich, standings, "Spend my hoard")
    assert f"Hoard: **{hoards[rich]}**" in card.content
    asked = reply(await pick(club, rich, card, "long_legs"))
    assert f"Hoard: **{hoards[rich] - 12}**" in words(await tap(club, rich, asked, "Buy it"))
    hoards[rich] -= 12
    await tap(club, "ida", standings, "Join the season")
    median = sum(sorted(hoards.values())[3:5]) // 2
    assert f"Hoard: **{median}**" in words(await through_door(club, "ida", "My troll"))
    await through_door(club, "ida", "Season", "Leave the season")

    await club.restart()
    games = list(first)
    for _ in range(2):
        await wait(club, hours=12)
        games += await play_round(club)
    assert len({name[:4] for game in first for name in game.names}) == 8
    titles = [game.state.field.scenario.name for game in games[::2]]
    assert titles == ["village-feast", "troy-gates", "lindisfarne-tide"]
    seats = [(g, g.seat_of(club[rich].id)) for g in games if g.seat_of(club[rich].id) is not None]
    assert [g.state.trolls[s].kit.knacks for g, s in seats] == [(), ("long_legs",), ("long_legs",)]
    assert len({game.names[seat] for game, seat in seats}) == 1
    assert proof.verify(await proof.export(club.bot.services, seats[1][0])).fault is None

    points = {name: [] for name in EIGHT}
    for game in games:
        places = game.kind.places(game.state)
        for person, own in zip(game.people, places, strict=True):
            beaten = sum(other > own for other in places) + (places.count(own) - 1) / 2
            points[person.name].append((1 + 8 * beaten) * (2 if game in games[4:] else 1))
    merit = {name: (sum(own) - min(own), sum(own)) for name, own in points.items()}
    crowning, champion = posts(club)[-1], (await overview(club)).standings[0].entrant.name
    assert merit[champion] == max(merit.values()) and crowning.attachments
    assert f"{club[champion].mention} is the champion" in crowning.content
    assert f"with a score of {merit[champion][0]:g}!" in crowning.content
    assert "Champion of Saga 1" in await says(club, champion, "stats")
    assert "Champion of Saga 1" in words(await through_door(club, champion, "My troll"))
    assert len(club.channel.threads) == 6


async def test_a_season_waits_for_a_lost_permission_and_only_its_founder_calls_it_off(club):
    shown = await through_door(club, "ann", "Season")
    form = await club["ann"].click(shown, custom_id="tb:season_form")
    given = {"game": ["splitter"], "rounds": ["2"], "pace": "", "signup": "1h"}
    assert "Splitter season 1" in words(reply(await club["ann"].submit_modal(form, given)))
    assert "needs 3 players" in words(await through_door(club, "ann", "Season", "Begin"))
    for name in ("bob", "cat"):
        await through_door(club, name, "Season", "Join the season")
    club.env.inject_error("POST", "/channels/*/threads", status=403, code=50013, times=2)
    for seconds in (3600, 300, 300):
        assert club.channel.threads == []
        await wait(club, seconds=seconds)
    said = [post.content for post in posts(club) if not post.is_system()]
    assert ["cannot open a thread" in text for text in said] == [False, True, False]
    assert ["ann", "bob", "cat"] in pinged(club)
    assert "Call it off" not in buttons(await through_door(club, "bob", "Season"))
    await through_door(club, "ann", "Season", "Call it off", "Call the season off")
    assert "called off" in posts(club)[-1].content and (await stored(club)).status == "running"


async def test_a_troll_keeps_its_name(club):
    await use(club, "ann", "raid solo", name="Old Mossback")
    card = await through_door(club, "bob", "My troll")
    for name, answered in (("@everyone", "may have letters"), ("Gnarl", "**Gnarl**")):
        form = await club["bob"].click(card, custom_id="tb:name_troll")
        assert answered in words(reply(await club["bob"].submit_modal(form, {"name": name})))
    await begin_raid(club, "bob", "cat", "ann")
    assert (await here(club)).names[::2] == ["Gnarl", "Old Mossback"]
    other = club.guild.create_text_channel("other")
    await use(club, "ann", "raid new", channel=other, name="Mama")
    assert (await stored(club, 3)).names == ["Mama"]
    assert "**Old Mossback**" in words(await through_door(club, "ann", "My troll"))


def test_a_trolls_hide_goes_with_its_name_and_not_with_its_seat():
    def hides(seat, name):
        image = laden("troll", seat, 200, (), (), name).image.convert("RGB")
        counts = {colour: count for count, colour in image.getcolors(10**6)}
        return max(HIDES, key=lambda hide: counts.get(ImageColor.getrgb(hide), 0))

    assert len({hides(seat, "Gnarl") for seat in range(4)}) == 1
    assert len({hides(0, name) for name in ("Gnarl", "Mama", "Papa", "Grum", "Stump")}) > 1


def test_a_title_won_on_the_tie_break_says_so():
    season = seasons.Season(1, 1, 1, 1, "raid", False, 2, "{}", 0, None, "over", 2)
    entrants = [seasons.Entrant(1, n, 1, name) for n, name in enumerate(EIGHT[:3])]

    def crowning(*rounds):
        played = [{n: Sitter(1, n, 1, "", n, p) for n, p in enumerate(one)} for one in rounds]
        for one in (final := standings.ranked(entrants, played)):
            one.entrant.place = one.place
        return champion_text(seasons.Overview(season, final, []))

    assert "Level on points: bob." in crowning((25, 1, 13), (13, 25, 1))
    assert "Level" not in crowning((25, 1, 13), (25, 13, 1))


async def test_standings_come_before_the_next_round_and_promise_no_way_into_the_last(club):
    await begin_season(club, EIGHT[:3], game="raid", rounds=2)
    await through_door(club, "cat", "Season", "Leave the season")
    await play_round(club)
    # Discord's notice of the new thread may come while the standings are still being drawn.
    *_, standings, begun = (post for post in posts(club) if not post.is_system())
    assert standings.content.endswith("Sitting out from here on: cat.")
    assert "round 2 of 2 has begun" in begun.content
