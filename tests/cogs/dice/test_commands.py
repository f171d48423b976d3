import sqlite3

import discord
import pytest
from simcord.backend.errors import SetupError

from db import database
from play.runtime.workers import Worker
from tests.rules.dice.helpers import CASES


def said(result, private=False):
    assert result.acknowledged
    reply = result.followups[-1] if result.followups else result.response
    assert reply.ephemeral == private
    return reply.content


async def test_nothing_typed_rolls_a_d20(club, script):
    script(20, 7)
    reply = said(await club["Ann"].slash(club.channel, "roll"))
    assert reply == "**Ann** rolls `d20`\n1d20 (20) ✨ natural 20 = **20**"
    assert said(await club["Ann"].slash(club.channel, "r", dice="d8+1")).endswith("**8**")


@pytest.mark.parametrize("text", ["d6+1 # a: b", "d6+1 # " + "å" * 493], ids=["short", "long"])
async def test_anyone_can_roll_again_after_a_restart(club, script, text):
    script(2, 5)
    first = await club["Ann"].slash(club.channel, "roll", dice=text)
    await club.restart()
    again = said(await club["Ben"].click(first.response, label="Roll again"))
    assert again == f"**Ben** rolls `d6+1` {text[7:]}\n1d6 (5) + 1 = **6**"


async def test_a_private_roll_is_revealed_unchanged_and_once(club, script):
    script(3, 4, 1, 1)
    ann = club["Ann"]
    secret = await ann.slash(club.channel, "roll", dice="2d6", private=True)
    text = said(secret, private=True)
    assert "Nobody has rolled" in said(await ann.slash(club.channel, "rolls"), private=True)
    await club.restart()
    assert said(await ann.click(secret.response, label="Reveal")).endswith("\n" + text)
    with pytest.raises(SetupError, match="No matching component"):
        await ann.click(secret.response, label="Reveal")
    assert said(await ann.click(secret.response, label="Roll again"), private=True).endswith(
        "**2**"
    )
    record = said(await ann.slash(club.channel, "rolls"), private=True)
    assert record.endswith("**Ann** `2d6` = **7** (rolled in private)")


async def test_buttons_outlive_a_private_reply(club, script):
    script(1, 2, 3)
    public = await club["Ann"].slash(club.channel, "roll")
    await club["Ann"].slash(club.channel, "roll", private=True)
    await club.env.advance_time(16 * 60)
    assert said(await club["Ann"].click(public.response, label="Roll again")).endswith("**3**")


async def test_deleting_a_roll_hides_nothing(club, script, host):
    script(2, 19)
    await host.delete((await host.slash(club.channel, "roll")).response)
    await host.slash(club.channel, "roll")
    lines = said(await club["Ann"].slash(club.channel, "rolls"), private=True).split("\n")
    assert [line.split(" = ")[1] for line in lines[1:]] == ["**19**", "**2**"]


async def test_long_replies_fit_and_ping_nobody(club):
    for text in CASES["replies"]:
        result = await club["@everyone_" + "*" * 22].slash(club.channel, "roll", dice=text)
        assert said(result).count(" = **") == (20 if text.startswith("20x") else 1)
        assert "@everyone" not in said(result)
        assert not result.response.message.mention_everyone


async def test_a_slip_is_pointed_out_in_private(club):
    for command in ("roll", "odds"):
        result = await club["Ann"].slash(club.channel, command, dice="2d6 d8")
        assert "2d6 d8\n    ^" in said(result, private=True)
    assert club.channel.history(viewer=club["Ben"]) == []


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0)


async def test_a_locked_database_stops_no_roll(impatient, club, script):
    script(9)
    other = sqlite3.connect(club.bot.services.db.path)
    other.execute("BEGIN IMMEDIATE")
    result = await club["Ann"].slash(club.channel, "roll")
    other.close()
    assert result.response.content.endswith("**9**")
    assert "could not be stored" in said(result, private=True)


async def test_odds_come_from_a_worker_with_a_chart(club):
    club.bot.services.thinker = Worker(1)
    result = await club["Ann"].slash(club.channel, "odds", dice="2d6", target=7, versus="d12")
    assert "7 or more: **58.33%**" in said(result)
    assert [file.filename for file in result.response.attachments] == ["odds.png"]
    assert "1,000 dice" in said(await club["Ann"].slash(club.channel, "odds", dice="999d6!"))


async def test_a_volley(club, script):
    script(1, 4, 6, 3, 2, 5, 1)
    options = {"attacks": "3", "hit": 3, "save": 5, "reroll_hits": "ones"}
    assert said(await club["Ann"].slash(club.channel, "volley", **options)).split("\n")[1:] == [
        "Hit on 3+, re-rolling ones: **~~1~~↻3**✓, **4**✓, **6**✓ → **3** hit (expected 2.3)",
        "Save on 5+: 2, **5**✓, 1 → **2** unsaved (expected 1.6)",
        "Through, of 3: **2**",
    ]
    result = await club["Ann"].slash(
        club.channel, "volley", attacks="3", hit=3, reroll_saves="ones"
    )
    assert "Set `save`" in said(result, private=True)


async def test_a_roll_off_against_one_named_member(club, script):
    script(4, 4, 2, 6)
    reply = said(await club["Ann"].slash(club.channel, "rolloff", first=club["Ben"]))
    assert reply.endswith("Tie, again: Ben **2**, Ann **6**\n**Ann** goes first.")
    alone = await club["Ann"].slash(club.channel, "rolloff", first=club["Ann"])
    assert "two different people" in said(alone, private=True)


async def test_saved_rolls(club, script, host):
    ann, here = club["Ann"], club.channel
    refused = await ann.slash(here, "dice save", name="sword", roll="d4", server=True)
    assert "Manage Server" in said(refused, private=True)
    await host.slash(here, "dice save", name="sword", roll="d8", server=True)
    await ann.slash(here, "dice save", name="sword", roll="d20+5")
    offered = await ann.autocomplete(here, "roll", "dice", "2+sw")
    assert [choice["value"] for choice in offered] == ["2+sw", "2+sword"]
    listed = said(await ann.slash(here, "dice list"), private=True)
    assert "`sword` = `d20+5`" in listed
    assert "`sword` = `d8`" in listed
    script(3, 3)
    assert said(await ann.slash(here, "roll", dice="sword+2")).endswith("**10**")
    assert [c["value"] for c in await ann.autocomplete(here, "dice forget", "name", "")] == [
        "sword"
    ]
    await ann.slash(here, "dice forget", name="sword")
    assert said(await ann.slash(here, "roll", dice="sword+2")).endswith("**5**")


async def test_dice_in_direct_messages(club, script):
    ann = club["Ann"].user
    script(4, 6)
    await ann.slash("dice save", name="axe", roll="d8")
    result = await ann.slash("roll", dice="axe+1")
    assert said(result).endswith("**5**")
    assert said(await ann.click(result.response, label="Roll again")).endswith("**7**")
    assert "needs a server" in said(await ann.slash("dice panel"), private=True)
    assert "4d6kh3" in said(await ann.slash("dice help"), private=True)


async def test_every_dice_command_is_offered_to_a_user_who_installs_the_app(club, monkeypatch):
    monkeypatch.setattr(discord.AppInfo, "user_integration_config", True)
    await club.restart()
    for name in ("roll", "r", "rolls", "odds", "volley", "rolloff", "dice"):
        payload = club.bot.tree.get_command(name).to_dict(club.bot.tree)
        assert (payload["integration_types"], payload["contexts"]) == ([0, 1], [0, 1, 2])
