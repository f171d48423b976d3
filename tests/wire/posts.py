"""Every kind of post: what causes it, where it goes and what it says. The clock is at 08:00 UTC."""

from collections.abc import Callable
from copy import copy
from typing import NamedTuple

from play.club import directory, queue, seasons
from play.core import preferences, settings
from play.core.game import Who
from play.daily import bulletins, reminders
from play.raid import raids
from play.seating import host_powers, lobby, seats
from play.splitter import moves
from play.time.calendar import Calendar
from play.time.turn_lengths import DEFAULT, HOUR
from rules.splitter.sheet import A
from tests.play.daily.test_days import finish
from tests.wire.stand_in import words


def _party(table):
    return [Who(user_id, table.guild_id, "Ann") for user_id in (table.ann, table.bob)]


async def _begun(services, table, game=None):
    game = game or moves.new_splitter(_party(table)[0], table.channel_id, A)
    game.table.timing = DEFAULT
    for who in _party(table):
        await seats.settle_in(services, game, seats.seat_player(game, who))
    return await lobby.open_seated(services, game)


async def _turn(services, table):
    raid = await raids.new_raid(services, _party(table)[0], table.channel_id, rules="brisk")
    await _begun(services, table, raid)


async def _plain_words(services, table):
    await host_powers.pause(services, await _begun(services, table), _party(table)[0])


async def _call(services, table):
    await preferences.choose(services, table.ann, "dm")
    await _begun(services, table)


async def _season(services, table):
    await seasons.open_season(services, _party(table)[0], table.channel_id, "raid", 2, DEFAULT)


async def _round(services, table):
    ann, bob = _party(table)
    season = await seasons.open_season(services, ann, table.channel_id, "splitter", 2, DEFAULT)
    for who in (bob, bob._replace(user_id=10**6 + bob.user_id)):
        await seasons.enter(services, who, season.id)
    await seasons.hurry(services, ann, season.id)


async def _queue(services, table):
    for who in _party(table):
        await queue.enter(services, who, table.channel_id, "splitter", "slow")


async def _invitation(services, table):
    ann = _party(table)[0]
    game = await lobby.open_shared(services, moves.new_splitter(ann, table.channel_id, A), ann)
    await directory.invite(services, game, ann, [table.bob], [])


async def _result(services, table):
    ann, bob = _party(table)
    game = await lobby.open_shared(services, moves.new_splitter(bob, table.channel_id, A), bob)
    await directory.follow(services, game, ann, True)
    await lobby.end(services, game, bob)


async def _daily(services, table):
    chosen = settings.Settings(daily=table.channel_id, hour=1)
    await settings.save(services, table.guild_id, chosen)
    await bulletins.arrange(services, table.guild_id, chosen)


async def _reminder(services, table):
    late = settings.Settings(calendar=Calendar("Pacific/Kiritimati"))  # where it is 22:00
    await settings.save(services, table.guild_id, late)
    earlier, ann = copy(services), _party(table)[0]
    game = await finish(services, await moves.open_daily(services, ann, table.channel_id), ann)
    async with services.db.write() as connection:  # so that it was yesterday's
        await connection.exec_driver_sql(f"UPDATE games SET day = day - 1 WHERE id = {game.id}")
    earlier.clock = lambda: services.clock() - 4 * HOUR
    await reminders.ask(earlier, table.ann, table.guild_id, table.channel_id)


class Kind(NamedTuple):
    cause: Callable
    says: str
    direct: bool = False  # to Ann

    def channel(self, table):
        return table.ann if self.direct else table.channel_id

    def seen(self, table, channel_id=None):
        posts = table.discord.messages[channel_id or self.channel(table)]
        return [post for post in posts if self.says in words(post)]


KINDS = {
    "turn": Kind(_turn, "Round 1"),
    "plain words": Kind(_plain_words, "has paused the game"),
    "call": Kind(_call, "it is your move", direct=True),
    "season": Kind(_season, "Each round I seat you"),
    "round": Kind(_round, "round 1 of 2 has begun"),
    "queue": Kind(_queue, "Are you in?"),
    "invitation": Kind(_invitation, "invites you"),
    "result": Kind(_result, "is over, with no result", direct=True),
    "daily": Kind(_daily, "The dailies"),
    "reminder": Kind(_reminder, "to keep your daily", direct=True),
}
