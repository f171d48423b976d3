"""Which game a command means: the one that its player last had open in the channel."""

import re
from operator import attrgetter
from typing import Any

from db import lists, opened
from play.core import proof, settings, store
from play.core.clock import holds, nudges
from play.core.game import Game, Mode, Who
from play.core.kind import KINDS
from play.runtime.services import Services
from play.time.turn_lengths import DAY, MINUTE
from rules.refusal import Refusal

IN_VIEW = 30 * MINUTE  # after which a private game's message is taken to be off the screen


class Unclear(Refusal):
    """The player must say which game they mean, from among these."""

    def __init__(self, games: list[Game[Any]]) -> None:
        super().__init__("table.unclear" if len(games) > 1 else "table.unclear_one")
        self.games = games


def channel_slot(channel_id: int) -> str:
    return f"channel:{channel_id}"


def own_slot(who: Who, kind: str, mode: Mode, now: int, day: int | None = None) -> str:
    """A daily's is for `day`, or else for the day that it is in UTC."""
    dated = f":{now // DAY if day is None else day}" if mode == "daily" else ""
    return f"{mode}:{who.guild_id}:{who.user_id}:{kind}{dated}"


async def daily_of(services: Services, who: Who, kind: str, day: int) -> Game[Any] | None:
    slot = own_slot(who, kind, "daily", services.now(), day)
    return next(iter(await store.in_slots(services, who.guild_id, slot)), None)


async def own(services: Services, who: Who, kind: str, mode: Mode) -> Game[Any] | None:
    """The daily is today's, unless yesterday's can still be finished."""
    if mode == "daily":
        today = await settings.today(services, who.guild_id)
        slots = [own_slot(who, kind, mode, services.now(), day) for day in (today - 1, today)]
        for game in sorted(
            await store.in_slots(services, who.guild_id, *slots), key=attrgetter("day")
        ):
            if game.day == today or services.now() < (game.deadline or 0):
                return game
        return None
    slot = own_slot(who, kind, mode, services.now())
    return next(iter(await store.in_slots(services, who.guild_id, slot)), None)


async def shared(services: Services, who: Who, channel_id: int) -> Game[Any] | None:
    return next(iter(await store.in_slots(services, who.guild_id, channel_slot(channel_id))), None)


async def by_id(services: Services, who: Who, game_id: int) -> Game[Any]:
    game = await store.load(services, game_id, who.guild_id)
    if game.mode != "shared" and game.host_id != who.user_id:
        raise Refusal("table.not_yours")
    return game


async def note_open(services: Services, who: Who, channel_id: int, game: Game[Any]) -> None:
    """The player has this game in front of them. Most calls find nothing new to write."""
    now = services.now()
    last = next(iter(await opened.in_channel(services.db, who.user_id, channel_id)), None)
    lasting = game.mode == "shared" and game.channel_id == channel_id
    if not last or last.game_id != game.id or (not lasting and now - last.opened_at > MINUTE):
        one = opened.Opened(game.kind.name, game.id, last.number + 1 if last else 0, now)
        await opened.note(services.db, who.user_id, channel_id, one)


async def _open_games(
    services: Services, who: Who, channel_id: int, kind: str | None
) -> list[Game[Any]]:
    """The channel's, then the player's own: those of this channel first, and the latest first."""
    modes: tuple[Mode, ...] = ("solo", "tutorial", "daily")
    kinds, now = [kind] if kind else KINDS, services.now()
    # In any zone, an open daily is within a day of UTC's.
    slots = {own_slot(who, k, m, now + n * DAY) for k in kinds for m in modes for n in (-1, 0, 1)}
    here = channel_slot(channel_id)
    found = await store.in_slots(services, who.guild_id, here, *slots, over=False)
    games = [game for game in found if kind in (None, game.kind.name)]
    return sorted(
        games, key=lambda g: (g.mode != "shared", g.channel_id != channel_id, -g.touched_at)
    )


async def here(
    services: Services,
    who: Who,
    channel_id: int,
    kind: str | None = None,
    finished: bool = False,
    final: bool = False,
) -> Game[Any]:
    """The game that the user last had open here. Failing that, the channel's, or else their own.

    With `finished`, a game that is over will do. With `final`, the command changes the game, and
    Unclear is raised rather than guess. Raises Refusal if there is no game.
    """
    games = await _open_games(services, who, channel_id, kind)
    seen = await opened.in_channel(services.db, who.user_id, channel_id)
    mark = next((one for one in seen if kind in (None, one.kind)), None)
    in_view = mark is not None and services.now() - mark.opened_at <= IN_VIEW
    last = next((game for game in games if mark and game.id == mark.game_id), None)
    if last and (in_view or last.mode == "shared"):
        return last
    table = games[0] if games and games[0].mode == "shared" else None
    gone = await store.load(services, mark.game_id) if mark and not last else None
    gone = gone if gone and gone.guild_id == who.guild_id else None
    if gone and gone.mode == "shared" and not table:
        in_view = True  # its posts are still there
        if gone.status != "over" and not games:
            raise Refusal("table.elsewhere", channel=gone.channel_id)
    if gone and in_view and finished and gone.status == "over" and gone.position is not None:
        if gone.mode != "shared" or not table:
            return gone
    if final and games:
        near = [game for game in games if game.channel_id == channel_id or game is last] or games
        # A new game in the channel takes the place of its last one without a question.
        replaced = table and gone and gone.mode == "shared" and gone.status == "over"
        if len(near) > 1 or (gone and in_view and not replaced):
            raise Unclear(near)
    ended = await _last_over(services, who, channel_id, None) if finished and not table else []
    since = mark.opened_at if mark else 0
    if ended and kind in (None, ended[0].kind.name) and (ended[0].finished_at or 0) > since:
        return ended[0]
    if games:
        return table or last or games[0]
    latest = await lists.latest(services.db, who.guild_id, channel_id, who.user_id, kind, None)
    if latest and finished:
        return await store.load(services, latest)
    if latest:
        raise Refusal("table.over", kind=kind or (await store.load(services, latest)).kind.name)
    raise Refusal("table.no_game_of_kind" if kind else "table.no_game", kind=kind)


async def _last_over(
    services: Services, who: Who, channel_id: int, owner: int | None
) -> list[Game[Any]]:
    numbers = await lists.last_over(services.db, who.guild_id, channel_id, owner)
    return [await store.load(services, number) for number in numbers]


async def last_finished(services: Services, who: Who, channel_id: int) -> Game[Any]:
    """The channel's last game, unless the user is looking at a later one of their own."""
    table = (await _last_over(services, who, channel_id, None))[:1]
    own = await _last_over(services, who, channel_id, who.user_id)
    unsealed = [game for game in own if not proof.is_sealed(game, services.now())]
    for mark in (await opened.in_channel(services.db, who.user_id, channel_id))[:1]:
        for game in unsealed:
            later = all((game.finished_at or 0) > (other.finished_at or 0) for other in table)
            if later and game.id == mark.game_id and services.now() - mark.opened_at <= IN_VIEW:
                return game
    return next(iter([*table, *unsealed, *own]), None) or await here(services, who, channel_id)


async def my_games(services: Services, who: Who) -> list[lists.Listed]:
    """Those that await the user first, and the most urgent of them first of all.

    Away from a server, they are those of every server.
    """
    db, user = services.db, who.user_id
    homes = [who.guild_id] if who.guild_id else await lists.guilds_of(db, user)
    games = [game for home in homes for game in await lists.open_games_of(db, home, user)]
    return sorted(games, key=lambda g: (not g.awaits_me, g.deadline or float("inf"), g.id))


async def hosted(services: Services, who: Who) -> list[lists.Listed]:
    """The open shared games that this user may move."""
    return await lists.shared_games(services.db, who.guild_id, None if who.manager else who.user_id)


async def movable(services: Services, who: Who, number: str | None) -> Game[Any]:
    """The game with this number, or else the user's only game, or only parked one."""
    # Some clients send a suggestion's label, which begins with the number.
    if found := re.match(r"\s*([0-9]{1,18})\s*(:|$)", number or ""):
        return await by_id(services, who, int(found[1]))
    games = [await store.load(services, listed.id) for listed in (await hosted(services, who))[:25]]
    for listed in await lists.open_games_of(services.db, who.guild_id, who.user_id):
        if listed.mode == "shared" and listed.id not in [game.id for game in games]:
            game = await store.load(services, listed.id)
            games += [game] if nudges.may_take_over(game, who) or nudges.may_mend(game, who) else []
    parked = [game for game in games if holds.has(game, "parked")]
    if number or len(parked or games) != 1:
        raise Refusal("table.which_game")
    return (parked or games)[0]
