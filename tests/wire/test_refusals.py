"""Each way in which Discord refuses, against the real process."""

import discord
import pytest

from play.dice import panels
from play.time.turn_lengths import DAY
from tests.wire.process import until
from tests.wire.stand_in import FORUM, PRIVATE_THREAD, THREAD, VOICE, parts, words

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def raid(world, **options):
    return await (await world.table()).begin("raid", **options)


def mentioned(post):
    return {int(user["id"]) for user in post["mentions"]}


@pytest.mark.parametrize(
    ("status", "code"), [(403, 40333), (403, 40004), (403, None), (400, 160006), (503, None)]
)
async def test_a_passing_refusal_only_delays_a_turn_whose_clock_waits(world, status, code):
    table = await raid(world)
    line = f"A post of game {(await table.game()).id} will be tried again: {status}"
    world.discord.refuse(table.sending, status, code)
    await table.finish_round()
    await until(lambda: line in world.bot.log)
    await world.pass_time(hours=25)
    await until(lambda: world.bot.log.count(line) > 1)
    world.discord.faults.clear()
    await world.pass_time(hours=1)
    (post,) = await until(lambda: table.saying("Round 2"))
    game = await table.game()
    assert (game.table.hold, game.state.round, game.awaited) == (None, 2, [0, 1])
    assert game.deadline > world.clock() + DAY - 60 and f"<t:{game.deadline}" in words(post)
    assert [seat.missed for seat in game.table.seats] == [0, 0]


async def test_a_parked_game_keeps_trying_to_tell_its_host_and_goes_on_by_itself(world):
    table = await raid(world)
    shut = world.discord.refuse(table.sending, 403, 50013)
    direct = world.discord.refuse(f"POST /channels/{table.ann}/", 503, times=1)
    await table.finish_round()
    await until(lambda: direct.hits)
    game, told = await table.game(), world.discord.messages[table.ann]
    assert game.table.hold == "parked" and f"Game {game.id} is parked" in world.bot.log
    # A sweep only starts a try, so each is waited for. The last shows that the one before is over.
    await world.pass_hours_until(lambda: told)
    for _ in range(2):
        await world.pass_hours_until(lambda tries=shut.hits: shut.hits > tries)
    assert ["parked" in words(message) for message in told] == [True]
    world.discord.faults.remove(shut)
    mended = world.clock()
    await world.pass_hours_until(lambda: table.saying("▶️ The game goes on"))  # not an old board
    game = await table.game()
    assert game.table.hold is None and game.deadline > mended + DAY
    assert len(table.saying("Round 2")) == 1 and mentioned(table.posts[-1]) == {
        table.ann,
        table.bob,
    }


async def test_a_game_that_ends_while_shut_out_posts_its_result_later(world):
    table = await raid(world)
    question = (await table.use(table.ann, "raid end")).answers[-1]
    fault = world.discord.refuse(table.anything, 403, 50001)
    label = next(part["label"] for part in parts(question) if part.get("style") == 4)
    await world.discord.tap(table.channel_id, table.ann, question, label)
    await until(lambda: fault.hits)
    await world.pass_time(hours=1)
    world.discord.faults.clear()
    await world.pass_hours_until(lambda: "Rematch" in str(table.posts))


@pytest.mark.parametrize(("status", "code"), [(403, 400001), (403, 50013), (413, 40005)])
async def test_if_only_uploads_are_refused_the_words_are_posted(world, status, code):
    table = await raid(world)
    world.discord.refuse("", status, code, with_files=True)
    assert "picture" in (await table.use(table.ann, "raid order", order="wait")).text
    await table.use(table.bob, "raid order", order="wait")
    (post,) = await until(lambda: table.saying("Round 2"))
    assert not post["files"] and mentioned(post) == {table.ann, table.bob}
    assert (await table.game()).table.hold is None


async def test_an_edit_keeps_the_mention_of_whoever_is_still_awaited(world):
    table = await raid(world)
    await table.use(table.ann, "raid order", order="wait")
    await table.settled()
    assert mentioned(table.posts[-1]) == {table.bob}
    for post in table.posts:
        shown = {n for n in (table.ann, table.bob) if f"<@{n}>" in words(post)}
        assert shown == mentioned(post)


async def test_a_saved_order_is_said_to_be_saved_when_its_reply_fails(world):
    table = await raid(world)
    world.discord.refuse("PATCH /webhooks", 403, 40333, times=1)
    assert "That is saved" in (await table.use(table.ann, "raid order", order="wait")).text
    assert (await table.game()).awaited == [1]
    world.discord.refuse("PATCH /webhooks", 403, 40333, times=1)
    assert "Discord did not answer" in (await table.use(table.ann, "raid status")).text


async def test_a_sheet_is_shown_in_words_if_a_layout_may_carry_no_file(world):
    table = await (await world.table()).begin("splitter")
    world.discord.refuse("PATCH /webhooks", 400, 50035, with_files=True)
    (sheet,) = (await table.use(table.ann, "splitter sheet")).answers
    assert not sheet["files"] and len(list(parts(sheet))) <= 40
    await world.discord.tap(table.channel_id, table.ann, sheet, "C3")

    async def placed():
        return (await table.game()).awaited == [1]

    await until(placed)


async def test_a_suggestions_label_is_taken_for_its_value(world):
    table = await (await world.table()).begin("splitter")
    offered = await table.use(table.ann, "splitter place", typing=True, space="")
    await table.use(table.ann, "splitter place", space=offered.answers[0]["choices"][0]["name"])
    assert (await table.game()).awaited == [1]
    table.channel_id = world.discord.channel(table.guild_id)
    offered = await table.use(table.ann, "game move", typing=True, game="")
    await table.use(table.ann, "game move", game=offered.answers[0]["choices"][0]["name"])
    assert await table.game()


async def test_closed_direct_messages_are_asked_once(world):
    table = await world.table()
    await table.use(table.bob, "notify", by="dm")
    closed = world.discord.refuse(f"POST /channels/{table.bob}/", 403, 50007)
    await table.begin("raid")
    for _ in range(2):
        await world.pass_time(seconds=900)
        await table.finish_round("go north 1")
        await table.settled()
    assert closed.hits == 1 and table.bob in mentioned(table.posts[-1])


async def test_a_channels_second_thread_opens_at_once(world):
    table = await world.table()
    await table.use(table.ann, "settings", threads=True)
    for user_id in (table.ann, table.bob):
        assert "table is open" in (await table.use(user_id, "raid new")).text


async def test_a_server_with_no_bot_user_is_given_the_invite_and_keeps_what_it_uses(world):
    table = await world.table(with_bot=False)
    text = (await table.use(table.ann, "raid new")).text
    assert "client_id=123456789012345678&scope=bot+applications.commands&permissions=" in text

    async def left_at():
        async with world.services.db.read() as connection:
            asked = f"SELECT left_at FROM guilds WHERE guild_id = {table.guild_id}"
            return (await connection.exec_driver_sql(asked)).scalar()

    async def renewed():
        return await left_at() > first + 28 * DAY

    first = await until(left_at)
    await world.pass_time(hours=29 * 24)
    await table.use(table.ann, "splitter solo")
    await until(renewed)


async def test_a_private_thread_asks_for_a_mention_until_it_has_had_one(world):
    table, allowed = await world.table(), discord.Permissions.text() | discord.Permissions(1024)
    allowed.manage_threads = False
    table.channel_id = world.discord.channel(table.guild_id, PRIVATE_THREAD, table.channel_id)
    assert "Mention me here first" in (await table.use(table.ann, "raid new", allowed=allowed)).text
    thread = world.discord.channels[table.channel_id]
    await world.discord.gateway.tell(table.guild_id, "THREAD_CREATE", thread)
    assert "table is open" in (await table.use(table.ann, "raid new", allowed=allowed)).text


@pytest.mark.parametrize(("kind", "advice"), [(FORUM, "table is open"), (VOICE, "text channel")])
async def test_another_table_is_a_new_post_in_a_forum_and_is_explained_in_voice(
    world, kind, advice
):
    table = await world.table(kind)
    if kind == FORUM:
        table.channel_id = world.discord.channel(table.guild_id, THREAD, table.channel_id)
    await table.begin("splitter")
    late = (await table.use(999, "splitter join")).answers[-1]
    tapped = await world.discord.tap(table.channel_id, 999, late, "Open another table")
    assert advice in await until(lambda: tapped.text)


async def test_a_dice_panel_that_is_deleted_in_bulk_is_forgotten(world):
    async def forgotten():
        return not await panels.find(world.services, table.channel_id)

    table = await world.table()
    await table.use(table.ann, "dice panel", follow=True)
    assert not await forgotten()
    deleted = {"ids": ["1", table.posts[-1]["id"]], "channel_id": str(table.channel_id)}
    await world.discord.gateway.tell(table.guild_id, "MESSAGE_DELETE_BULK", deleted)
    await until(forgotten)
