"""The daily post from the real process, whose idler searches and draws for it."""

from db import daily
from play.core import settings
from play.core.game import Who
from play.daily import bulletins
from play.splitter import moves
from tests.play.daily.test_days import finish
from tests.wire.conftest import World
from tests.wire.process import until


async def test_a_post_that_was_out_when_the_bot_died_shows_once_and_is_known_again(tmp_path):
    async with World(tmp_path) as world:
        bot, services = await world.start(), world.services
        table = await world.table()
        ann = Who(table.ann, table.guild_id, "Ann")
        game = await finish(services, await moves.open_daily(services, ann, 1), ann)
        world.clock.jump(seconds=game.table.closes - world.clock() + 60)
        world.discord.refuse(table.sending, None, times=1)
        chosen = settings.Settings(daily=table.channel_id, hour=1)
        await settings.save(services, table.guild_id, chosen)
        await bulletins.arrange(services, table.guild_id, chosen)
        await until(lambda: table.posts)
        await bot.kill()
        world.clock.jump(seconds=60)
        await world.start()

        async def known():
            return (await daily.bulletin(services.db, table.guild_id)).message_id

        message_id = await until(known)
        (post,) = table.posts
        assert int(post["id"]) == message_id and post["files"] and table.saying("🥇 Ann")
        assert " ERROR " not in bot.log + world.bot.log
