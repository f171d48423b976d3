import asyncio

import pytest

from db import dice as store
from play.dice import panels, records, saved
from play.dice.records import Roller
from play.dice.saved import Owner
from rules.refusal import Refusal

BIG = 2**62
ANN = Roller(BIG + 1, "Ann", BIG + 2, BIG + 3)
BEN = ANN._replace(user_id=BIG + 4, name="Ben")


async def test_a_channel_keeps_its_last_25_rolls_for_30_days(services, clock):
    await records.record(services, ANN._replace(channel_id=9), 0, "elsewhere")
    for number in range(27):
        await records.record(services, ANN, number, str(number))
    found = await records.recent(services, ANN.channel_id)
    assert [summary for _, _, summary in found] == [str(n) for n in range(26, 1, -1)]
    assert len(await records.recent(services, 9)) == 1
    clock.jump(days=30)
    await records.expire(services)
    clock.jump(days=-30)
    assert await records.recent(services, ANN.channel_id) == []


async def test_a_private_roll_is_revealed_once_by_its_owner_within_a_day(services, clock):
    for number in range(21):
        await records.hide(services, ANN, BIG + number, "short", "d6", f"long {number}")
    assert await records.recent(services, ANN.channel_id) == []
    tries = [(BEN, 1), (ANN, 0), (ANN, 1), (ANN, 1)]
    found = await asyncio.gather(
        *(records.reveal(services, who, BIG + number, str.upper) for who, number in tries),
        return_exceptions=True,
    )
    assert [one for one in found if not isinstance(one, Refusal)] == [("long 1", clock.now)]
    assert await records.recent(services, ANN.channel_id) == [(clock.now, "Ann", "SHORT")]
    clock.jump(days=1)
    with pytest.raises(Refusal, match="private_gone"):
        await records.reveal(services, ANN, BIG + 2, str)


async def test_the_long_rolls_used_last_are_kept(services, monkeypatch):
    monkeypatch.setattr(store, "TEXTS_KEPT", 2)
    for number, text in enumerate(["d6 å", "d6 ä", "d6 å", "d6 ö"]):
        await records.record(services, ANN, BIG + number, "", text)
    assert await records.long_text(services, ANN.user_id, records.digest("d6 å")) == "d6 å"
    with pytest.raises(Refusal, match="text_gone"):
        await records.long_text(services, ANN.user_id, records.digest("d6 ä"))


async def test_saved_rolls_are_bounded_and_cannot_refer_in_a_circle(services, monkeypatch):
    monkeypatch.setattr(saved, "MAX_SAVED", 1)
    mine = Owner(ANN.user_id)
    await saved.save(services, ANN, Owner(ANN.guild_id, True), "axe", "d8 # \0")
    assert await saved.save(services, ANN, mine, "Axe", "axe+1") == ("axe", "d8+1")
    assert await saved.save(services, ANN, mine, "axe", "axe+1") == ("axe", "(d8+1)+1")
    with pytest.raises(Refusal, match="full"):
        await saved.save(services, ANN, mine, "bow", "d6")
    assert (await saved.read(services, BEN, "axe*2")).text == "d8*2"
    await saved.forget(services, mine, "AXE")
    with pytest.raises(Refusal, match="name"):
        await saved.read(services, ANN._replace(guild_id=None), "axe")


async def test_a_panel_moves_only_from_where_it_is(services):
    panel = await panels.design(services, ANN, "d20; 2d6 # damage;")
    assert [key.label for key in panel.keys] == ["d20", "damage"]
    await panels.put(services, ANN.channel_id, ANN.guild_id, BIG, True, panel)
    assert await panels.move(services, ANN.channel_id, BIG, BIG + 1)
    assert not await panels.move(services, ANN.channel_id, BIG, BIG + 2)
    assert await panels.following(services) == {ANN.channel_id: BIG + 1}
    assert await panels.remove(services, ANN.channel_id) == BIG + 1
    assert await panels.find(services, ANN.channel_id) is None
