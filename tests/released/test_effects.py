"""Ids of 1.1.0 that its walks meet only with a refusal, or not at all, where they do their work."""

from datetime import timedelta

from cogs.app import demo
from db.club import books
from db.club.rows import Entrant
from play.club import saga
from tests.cogs.table import begin_splitter, place, posts, stored, use, wait, words
from tests.released.test_walks import tap_old


async def open_season(club, game, *names):
    await use(club, "Ann", "season new", game=game, rounds=3)
    for name in names:
        await tap_old(club, club[name], "tb:season_join:1", None)


async def test_season_hurry_begins_the_round(club):
    await open_season(club, "splitter", "Bo", "Cy")
    assert not club.channel.threads
    await tap_old(club, club["Ann"], "tb:season_hurry:1", None)
    assert "round 1 of 3 has begun" in words(posts(club)[-1])
    assert {person.name for person in (await stored(club)).people} == {"Ann", "Bo", "Cy"}


async def test_buy_knack_pays_for_that_knack(club):
    await open_season(club, "saga")
    async with books.writing(club.bot.services.db, club.guild.id) as book:
        await book.change(Entrant, {"hoard": 15})
    await tap_old(club, club["Ann"], "tb:buy_knack:1:long_legs", None)
    own = await saga.belongings_of(club.bot.services, club.guild.id, club["Ann"].id)
    assert (own.knacks, own.hoard) == (("long_legs",), 3)


async def test_take_over_makes_a_waiting_player_the_host(club):
    await begin_splitter(club, "Ann", "Bo", deadline="none")
    await place(club, "Bo")
    for _ in range(2):
        await wait(club, days=7)
    await tap_old(club, club["Bo"], "tb:take_over:1", None)
    assert (await stored(club)).host_id == club["Bo"].id


async def test_demo_skip_moves_the_clock_by_so_many_hours(club):
    asked = club.bot.services.scratch["demo_skips"] = []
    await tap_old(club, club["Ann"], "tb:demo_skip:24", None)
    before = club.env.now()
    await demo._skip(club.env, club.bot, asked.pop())
    assert round((club.env.now() - before) / timedelta(hours=1)) == 24
