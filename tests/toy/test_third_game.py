"""A game that the table has never heard of gets all that the table offers."""

import json

import pytest

from cogs.app import client
from display.text import lookup
from play.core import proof, turns
from play.core.kind import KINDS
from play.people import records
from play.seating import lobby
from rules.chance import seeded_die
from tests.cogs.table import buttons, posts, says, stored, tap, use, wait
from tests.play.games import GUILD, who
from tests.toy.kind import Throw


@pytest.fixture(autouse=True)
def listed(monkeypatch):
    """The three lines that a real game would add."""
    monkeypatch.setitem(KINDS, "highball", "tests.toy.kind")
    monkeypatch.setitem(lookup("table.kinds"), "highball", "Highball")
    monkeypatch.setattr(client, "COGS", ("tests.toy.cog", *client.COGS))


def latest(club, label):
    return next(post for post in reversed(posts(club)) if label in buttons(post))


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


async def test_its_daily_has_a_board_and_a_streak_of_its_own(services):
    game = lobby.new_game("highball", b"{}", {}, who(0), 1, "daily")
    game = await lobby.open_own(services, game, who(0))
    game = await turns.act(services, game, who(0), lambda _, seat: Throw(seat))
    (mine,) = await records.daily_board(services, GUILD, kind="highball")
    assert (mine.score, mine.streak) == (game.state[0], 1)
    assert await records.daily_board(services, GUILD) == []
    assert await records.streaks(services, GUILD, [mine.user_id]) == {mine.user_id: 0}
