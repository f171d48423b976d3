from sqlalchemy import event

from cogs.dice.panel import FOLLOW_SECONDS
from tests.cogs.dice.test_commands import said

TITLE = "🎲 **Tap to roll**"


def chat(club):
    return [message.content for message in club.channel.history(viewer=club["Ann"])]


def panel(club):
    (found,) = [message for message in club.channel.history() if message.content == TITLE]
    return found


async def test_a_panel_rolls_for_whoever_taps_after_a_restart(club, host, script):
    assert "Manage Messages" in said(await club["Ben"].slash(club.channel, "dice panel"), True)
    await host.slash(club.channel, "dice panel", rolls=f"d20; d20; {'1+' * 200}d6 # big")
    await club.restart()
    script(4)
    reply = said(await club["Ann"].click(panel(club), label="big"))
    assert reply.startswith("**Ann**")
    assert reply.endswith("**204**")
    await club.env.advance_time(FOLLOW_SECONDS)
    assert chat(club) == [TITLE, reply]
    await host.slash(club.channel, "dice panel")
    assert chat(club) == [reply, TITLE]
    await host.slash(club.channel, "dice unpanel")
    assert chat(club) == [reply]


async def test_a_panel_follows_the_chat_slowly_and_chat_costs_no_query(club, host, monkeypatch):
    await host.slash(club.channel, "dice panel", follow=True)
    await club.restart()
    queries = []
    for engine in (club.bot.services.db._reader, club.bot.services.db._writer):
        event.listen(engine.sync_engine, "before_cursor_execute", lambda *a: queries.append(a[2]))
    monkeypatch.setattr("db.engine.sqlite._compiled", lambda *a: queries.append(a[0]))
    for word in ("one", "two"):
        await club["Ann"].send(club.channel, word)
    assert (chat(club), queries) == ([TITLE, "one", "two"], [])
    monkeypatch.undo()
    await club.env.advance_time(FOLLOW_SECONDS)
    assert chat(club) == ["one", "two", TITLE]
    moved = panel(club).id
    await club.env.advance_time(3 * FOLLOW_SECONDS)
    assert panel(club).id == moved


async def test_a_deleted_panel_stays_down(club, host):
    await host.slash(club.channel, "dice panel", follow=True)
    await club["Ann"].send(club.channel, "hello")
    await host.delete(panel(club))
    await club.env.advance_time(FOLLOW_SECONDS)
    assert chat(club) == ["hello"]


async def test_a_panel_that_may_no_longer_post_stops_trying(club, host):
    await host.slash(club.channel, "dice panel", follow=True)
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    for word in ("one", "two"):
        await club["Ann"].send(club.channel, word)
        await club.env.advance_time(FOLLOW_SECONDS)
    assert chat(club) == [TITLE, "one", "two"]
