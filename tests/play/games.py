"""Games set up through the use cases, with no front end."""

from db import queue
from play.core import store
from play.core.game import Who
from play.posts import outbox
from play.raid import raids
from play.seating import lobby, seats
from play.splitter import moves
from play.time.turn_lengths import DEFAULT
from rules.raid.orders import Heading, Step
from rules.splitter import game as splitter
from rules.splitter.sheet import A, open_spaces

GUILD = 2**60  # ids need 64 bits
STROLL = (Step("go", Heading("east", 10)),)


def who(number, **more):
    return Who(2**59 + number, GUILD, f"player {number}", **more)


async def begin(services, game, count, timing=DEFAULT):
    game.table.timing = timing
    game = await lobby.open_shared(services, game, who(0))
    for number in range(1, count):
        game = await seats.join(services, game, who(number))
    return await lobby.start(services, game, who(0))


async def raid(services, count=2, channel=1, timing=DEFAULT, scenario="village", **options):
    """At round 1. The gnomes are asleep, so every troll is awaited in every round."""
    game = await raids.new_raid(services, who(0), channel, scenario, **options)
    game.setup = game.setup.replace(b'"alert":18.0', b'"alert":0.0')
    game = await begin(services, game, count, timing)
    for number in range(count):
        game = await raids.place(services, game, who(number), None)
    return game


async def sheets(services, count=2, pace="together", channel=1):
    return await begin(services, moves.new_splitter(who(0), channel, A, pace), count)


async def write(services, game, number):
    seat = game.seat_of(who(number).user_id)
    space = open_spaces(game.state.sheet, splitter.cells_of(game.state, seat))[0]
    return await moves.place(services, game, who(number), space)


async def sweep(services, game):
    while due := await outbox.claim_due(services, 10):
        for game_id in due:
            await outbox.wake(services, game_id)
    return await store.load(services, game.id)


async def drain(services, game):
    """The queued posts, taken as the sender takes them."""
    posts = []
    while parcel := await outbox.claim(services, game.id):
        posts.append(parcel.post)
        await outbox.sent(services, parcel)
    assert await queue.queued(services.db, game.id) == []
    return posts


async def calls(services, game):
    return [
        (p.kind, p.key, p.seats)
        for p in await drain(services, game)
        if p.kind in ("call", "direct")
    ]
