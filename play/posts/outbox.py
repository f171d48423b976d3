"""The one outbox, and the clock's work, as a front end sees them."""

import logging
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from db import queue
from db.queue import Notice as Notice
from db.queue import Queued
from db.queue import line_of as line_of
from play.core import store, turns
from play.core.clock import calls, deadlines
from play.core.game import TO_MOVE, Game, Post
from play.runtime import outages
from play.runtime.services import Services
from play.seating import votes
from play.time.turn_lengths import HOUR
from rules.refusal import Refusal

log = logging.getLogger("trollbridge")

LEASE = 120  # seconds after which a dead process's claim is taken over


class Parcel(NamedTuple):
    id: int
    post: Post
    game: Game[Any]
    attempts: int
    covers: list[int]  # posts that are sent by sending this one
    superseded: bool  # a later post will show the board anyway
    last: bool
    behind: tuple[tuple[int, Post], ...] = ()  # the game's other posts, with their ids
    nonce: str = ""
    tried_at: int | None = None  # since when it may be in the channel
    apart: bool = False  # a direct message, in a line of its own


class NoticeParcel(NamedTuple):
    id: int
    notice: Notice
    attempts: int
    nonce: str
    tried_at: int | None


async def _keep_back(services: Services, game: Game[Any], post: Post) -> tuple[Game[Any], Post]:
    """A call that was held up until someone's quiet hours had begun is owed to them instead."""
    now = services.now()
    quiet = [s for s in calls.still_meant(game, post) if game.people[s].preferences.is_quiet(now)]
    if not quiet:
        return game, post

    def edit(game: Game[Any]) -> None:
        for seat in set(quiet) & set(calls.still_meant(game, post)):
            game.owe(post.key, seat)

    rest = replace(post, seats=tuple(seat for seat in post.seats if seat not in quiet))
    return await store.change(services, game, edit), rest


async def _make_up_time(services: Services, game: Game[Any], queued: list[Post]) -> Game[Any]:
    """A turn's time is counted from when its post goes out.

    Whoever's call was held up until just before their deadline has a fair time from now.
    """
    now = services.now()

    def unposted(game: Game[Any]) -> bool:
        late = bool(game.deadline) and now - game.table.turn_began > outages.ROUTINE
        return late and any(post.opens == game.table.revision for post in queued)

    def rushed(game: Game[Any]) -> list[int]:
        return [
            seat
            for post in queued
            if post.kind in ("call", "direct") and post.key != "reminder"
            if post.key in (*TO_MOVE, "handed")
            for seat in calls.still_meant(game, post)
            if seat in game.expected and deadlines.is_short(game, seat, now)
        ]

    def edit(game: Game[Any]) -> None:
        if unposted(game):
            deadlines.begin_again(game, now)
        elif rushed(game):
            deadlines.allow(game, rushed(game), now)
            game.redraw()

    return await store.change(services, game, edit) if unposted(game) or rushed(game) else game


async def claim(services: Services, game_id: int) -> Parcel | None:
    now = services.now()
    claimed = await queue.claim_post(services.db, game_id, now, now + LEASE)
    return await _parcel(services, claimed, apart=False) if claimed else None


async def claim_next(services: Services, line: str) -> Parcel | NoticeParcel | None:
    """The oldest post in any line of the outbox, if it is due."""
    now = services.now()
    if (claimed := await queue.claim(services.db, line, now, now + LEASE)) is None:
        return None
    if claimed.game_id:
        return await _parcel(services, claimed, line != queue.line_of(claimed.game_id))
    return NoticeParcel(
        claimed.id, msgspec.json.decode(claimed.document, type=Notice), *claimed[3:]
    )


async def _parcel(services: Services, claimed: Queued, apart: bool) -> Parcel:
    post, game_id = msgspec.json.decode(claimed.document, type=Post), claimed.game_id
    # Read before the game is, so that the board drawn is no older than any post that it covers.
    queued = [] if apart else await queue.waiting(services.db, game_id)
    behind = tuple((i, msgspec.json.decode(one, type=Post)) for i, one in queued if i != claimed.id)
    waiting = [(i, later.kind) for i, later in behind]
    covers = [claimed.id]
    superseded = post.kind == "board" and any(kind == "news" for _, kind in waiting)
    if post.kind == "board" and not superseded:
        covers += [i for i, kind in waiting if kind == "board"]
    game = await store.load(services, game_id)
    game = await _make_up_time(services, game, [post, *(later for _, later in behind)])
    if post.kind in ("call", "direct"):
        game, post = await _keep_back(services, game, post)
    last = len(covers) == len(waiting) + 1
    known = (covers, superseded, last, behind, claimed.nonce, claimed.tried_at, apart)
    return Parcel(claimed.id, post, game, claimed.attempts, *known)


def having_pinged(parcel: Parcel, seats: Collection[int]) -> Parcel:
    """The parcel once its post has pinged these seats: it covers the calls that say no more."""
    keys = {"news": ("turn", "over"), "notice": (parcel.post.key,)}.get(parcel.post.kind, ())
    covers = parcel.covers + [
        post_id
        for post_id, post in parcel.behind
        if post.kind == "call" and post.key in keys
        if set(calls.still_meant(parcel.game, post)) <= set(seats)
    ]
    return parcel._replace(covers=covers, last=len(covers) == len(parcel.behind) + 1)


async def sent(services: Services, parcel: Parcel, board_id: int | None = None) -> None:
    await queue.finish(services.db, parcel.game.id, parcel.covers, board_id)


async def notice_sent(
    services: Services, parcel: NoticeParcel, then: Sequence[Notice] = ()
) -> None:
    await queue.finish(services.db, 0, [parcel.id], None, then)


async def add(services: Services, notice: Notice) -> None:
    """Queue a notice that no other change goes with."""
    async with services.db.write() as connection:
        lines = await queue.add(connection, [notice])
    services.db.on_posts(lines)


async def set_apart(services: Services, parcel: Parcel) -> None:
    await queue.set_apart(services.db, parcel.id, services.now(), parcel.tried_at)


def back_off(attempts: int, shut_out: bool = False) -> int:
    """Seconds to the next try: fewer after a failure that should pass than where it is shut out."""
    first, longest = (60, HOUR) if shut_out else (5, HOUR // 4)
    return min(first << min(attempts, 10), longest)


async def retry_later(
    services: Services, parcel: Parcel | NoticeParcel, shut_out: bool = False
) -> None:
    wait = back_off(parcel.attempts, shut_out)
    await queue.put_off(services.db, parcel.id, services.now() + wait)


async def give_up(services: Services, parcel: Parcel) -> None:
    """Drop this post, and all that wait behind it."""
    await queue.finish(services.db, parcel.game.id, [parcel.id, *dict(parcel.behind)], None)


async def take_over(services: Services) -> None:
    """At a start. Nobody else runs these shards, so an earlier run's leases need not run out."""
    known = services.outages
    await queue.take_over(services.db, services.now(), known.shards, known.shard_count)


async def games_with_posts(services: Services, most: int) -> list[int]:
    return await queue.games_with_posts(services.db, services.now(), most)


async def other_lines(services: Services) -> list[str]:
    known = services.outages
    return await queue.other_lines(services.db, services.now(), known.shards, known.shard_count)


async def claim_due(services: Services, most: int) -> list[int]:
    """Only on shards that are this process's and connected: elsewhere, players may be cut off."""
    now, shards = services.now(), (services.outages.connected, services.outages.shard_count)
    return await queue.claim_wakes(services.db, now, now + LEASE, most, *shards)


async def wake(services: Services, game_id: int) -> None:
    """Tend one game. Whatever goes wrong, the others go on, and the lease brings this one back."""
    try:
        game = await store.load(services, game_id)
        if not services.outages.is_on(game.guild_id):
            await turns.tend(services, await votes.tend(services, game))
    except Refusal as refusal:
        log.warning("Game %d could not be tended: %s", game_id, refusal.reason)
    except Exception:
        log.exception("Game %d could not be tended", game_id)


async def backlog(services: Services) -> tuple[int, int]:
    return await queue.backlog(services.db, services.now())
