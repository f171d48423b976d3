"""A typed order in Discord: what waits for a tap, and what that tap carries."""

from play.people import privacy
from rules.raid.orders import Landmark, Step
from rules.raid.turn.conditions import is_conditional
from tests.cogs.table import *

BRIDGE = (Step("go", Landmark("bridge")),)


async def order_of(club, seat=0):
    return (await stored(club)).state.trolls[seat].order


async def test_a_mended_order_shows_its_route_and_waits_for_a_tap(club):
    await begin_raid(club, "ann", "bob")
    asked = await use(club, "ann", "raid order", order="go to the bride")
    assert "I read `bride` as `bridge`" in asked.content and asked.attachments
    assert await order_of(club) is None
    await tap(club, "ann", asked, "Yes")
    assert await order_of(club) == BRIDGE


async def test_chat_needs_a_tap_only_when_it_would_resolve_the_turn(club):
    await begin_raid(club, "ann", "bob")
    await use(club, "ann", "raid order", order="long day! I stomp to the bridge")
    assert await order_of(club) == BRIDGE
    before = (await stored(club)).state.round
    asked = await use(club, "bob", "raid order", order="long day! I stomp to the bridge")
    assert (await stored(club)).state.round == before
    await tap(club, "bob", asked, "Yes")
    assert (await stored(club)).state.round == before + 1


async def test_conditions_and_speech_outlast_a_restart(club):
    await begin_raid(club, "ann", "bob")
    text = '"Mine, @everyone!" grab P1, else P2, then leave'
    asked = await use(club, "ann", "raid order", order=text)
    assert "otherwise, grab pig P2" in asked.content and "As things stand" in asked.content
    assert "Mine" in asked.content and "@everyone" not in asked.content
    await club.restart()
    await tap(club, "ann", asked, "Yes")
    assert is_conditional(await order_of(club))
    await use(club, "bob", "raid order", order="wait")
    assert any("Mine" in words(post) for post in posts(club))


async def test_speech_that_waits_for_a_tap_is_erased_with_its_player(club):
    await begin_raid(club, "ann", "bob")
    await use(club, "ann", "raid order", order='"Farewell!" leave')
    services, ann = club.bot.services, club["ann"].id
    assert "Farewell" in str((await privacy.held_about(services, ann))["readings"])
    await privacy.erase(services, ann)
    assert "readings" not in await privacy.held_about(services, ann)


async def test_a_reading_that_has_made_way_for_later_ones_says_so(club):
    await begin_raid(club, "ann", "bob")
    first, *_ = [await use(club, "ann", "raid order", order='"Bye!" leave') for _ in range(6)]
    assert "no longer kept" in (await tap(club, "ann", first, "Yes")).content
    assert await order_of(club) is None


async def test_a_question_is_answered_and_no_order_is_given(club):
    await begin_raid(club, "ann", "bob")
    seen = await use(club, "ann", "raid order", order="can I reach the bridge?")
    assert "go to the bridge" in seen.content and seen.attachments
    assert "fence" in await says(club, "ann", "raid order", order="how does climbing work")
    assert await order_of(club) is None


async def test_another_language_gets_the_buttons(club):
    await begin_raid(club, "ann", "bob")
    refused = await use(club, "ann", "raid order", order="6 Zoll nach Osten")
    assert "English" in refused.content
    assert "What does" in words(await tap(club, "ann", refused, "Use the buttons"))


async def test_a_solo_game_confirms_too(club):
    await use(club, "ann", "raid solo")
    await use(club, "ann", "raid place")
    before = (await stored(club)).state.round
    asked = await use(club, "ann", "raid order", order="Mama burps and goes to the bridge")
    assert (await stored(club)).state.round == before
    await tap(club, "ann", asked, "Yes")
    assert (await stored(club)).state.round > before


async def test_a_refusal_of_unclear_words_gives_its_reason_and_buttons(club):
    await begin_raid(club, "ann", "bob")
    asked = await use(club, "ann", "raid order", order="pick up G1 and lob him in the river")
    assert "Or did you mean one of these?" in asked.content.splitlines()[1]
    assert await order_of(club) is None
    await tap(club, "ann", asked, "1. attack")
    assert [(step.verb, step.target.label) for step in await order_of(club)] == [("attack", "G1")]


async def test_a_painter_that_is_behind_draws_a_route_only_when_it_is_asked_for(club, monkeypatch):
    await begin_raid(club, "ann", "bob")
    monkeypatch.setattr("play.runtime.workers.Worker.is_behind", True)
    heard = await use(club, "ann", "raid order", order="go north")
    assert "Blunder 17%" in heard.content and not heard.attachments
    assert (await tap(club, "ann", heard, "Show the route")).attachments
