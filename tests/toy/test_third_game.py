"""A game that the table has never heard of gets all that the table offers."""

import json
import shutil
from pathlib import Path

import pytest

from play.core import proof
from play.core.kind import KINDS
from rules.chance import seeded_die
from tests.cogs.club.test_door import through_door
from tests.cogs.club.test_seasons import begin_season
from tests.cogs.table import buttons, posts, says, stored, tap, use, wait, words
from tests.cogs.test_admin import admin  # noqa: F401


@pytest.fixture(autouse=True)
def listed(monkeypatch, own_words):
    """The one line that a real game would add. Its words would be in `display/words`."""
    monkeypatch.setitem(KINDS, "highball", "tests.toy.kind")
    shutil.copy(Path(__file__).with_name("highball.ftl"), own_words / "en")


def latest(club, label, channel=None):
    return next(post for post in reversed(posts(club, channel)) if label in buttons(post))


async def test_it_goes_from_lobby_to_verified_export(club):
    names = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"]
    await use(club, "Ann", "highball")
    for name in names[1:]:
        await tap(club, name, latest(club, "Join"), "Join")
    await use(club, "Ann", "game computer", style="steady")
    await tap(club, "Ann", latest(club, "Start"), "Start")
    for name in names[:-1]:
        await tap(club, name, latest(club, "Throw"), "Throw")
    await wait(club, hours=25)  # a stand-in throws for the last

    game = await stored(club)
    faces = [seeded_die(game.seed, "highball", index, 8) for index in range(8)]
    assert game.status == "over" and sorted(game.state) == sorted(faces) and max(faces) > 6
    exported = await (await use(club, "Bo", "export")).message.attachments[0].read()
    verdict = proof.verify(exported, game.table.digest)
    assert (verdict.fault, verdict.replayed, verdict.dice) == (None, True, 8)
    assert "Highball" in await says(club, "Ann", "stats")

    altered = json.loads(exported)
    die = next(entry for entry in altered["log"] if entry["dice"])["dice"][0]
    die[1] = die[1] % 8 + 1
    assert proof.verify(json.dumps(altered).encode()).fault == "dice"


async def test_it_is_in_the_menus_and_the_queue_fills_its_table(club):
    assert "the highest d8" in words(await through_door(club, "Ann", "Start a game"))
    await through_door(club, "Ann", "Find me a game", "Highball, live")
    await wait(club, seconds=300)
    await tap(club, "Ann", latest(club, "I am in"), "I am in")
    await tap(club, "Ann", latest(club, "Throw", club.channel.threads[0]), "Throw")
    game = await stored(club)
    assert (game.status, game.table.seats[1].computer) == ("over", "steady")
    board = await club["Ann"].slash(club.channel, "leaderboard", game="highball")
    assert "Highball: leaderboard" in words(board.response)


async def test_it_has_a_season_with_a_champion(club):
    names = ["Ann", "Bo", "Cy"]
    await begin_season(club, names, game="highball", rounds=1)
    for name in names:
        await tap(club, name, latest(club, "Throw", club.channel.threads[0]), "Throw")
    await wait(club, seconds=15)
    game, crowned = await stored(club), posts(club)[-1].content
    best = {
        p.name for p, face in zip(game.people, game.state, strict=True) if face == max(game.state)
    }
    assert "Highball season 1" in crowned
    assert {name for name in names if club[name].mention in crowned} == best


async def test_its_daily_is_posted_played_and_ranked(club, admin):  # noqa: F811
    await use(club, "admin", "settings", daily=club.channel, hour=8)
    await wait(club)
    await tap(club, "Ann", await tap(club, "Ann", posts(club)[0], "Play Highball"), "Throw")
    face = seeded_die((await stored(club)).seed, "highball", 0, 8)
    await wait(club, days=1)
    assert f"**Yesterday's Highball** · par {face}\n🥇 Ann **{face}**" in words(posts(club)[-1])
    assert "🥇 Ann" in words(await tap(club, "Bo", posts(club)[-1], "The best throw"))
    assert "Daily Highball: streak 1" in await says(club, "Ann", "stats")
