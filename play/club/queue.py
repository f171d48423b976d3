"""Find me a game: a queue for each game and pace, from which tables open by themselves."""

import secrets
from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import permutations
from typing import NamedTuple

from db import company
from db.club import books
from db.club.books import Books
from db.club.rows import Seeker as Seeker
from db.club.rows import Sitting
from play.club import sittings
from play.core import settings
from play.core.game import Who
from play.core.kind import kind_named
from play.runtime.services import Services
from play.time.turn_lengths import DAY, HOUR, MINUTE, Timing
from rules.refusal import Refusal


class Pace(NamedTuple):
    """In seconds."""

    turn: int
    patience: int  # until computers are offered
    window: int  # in which to confirm
    life: int  # of an entry


PACES = {
    "live": Pace(10 * MINUTE, 5 * MINUTE, 5 * MINUTE, HOUR),
    "daily": Pace(DAY, 6 * HOUR, 12 * HOUR, 3 * DAY),
    "slow": Pace(3 * DAY, DAY, DAY, 7 * DAY),
}
_ROOM = 4  # at one table


async def waiting(services: Services, guild_id: int) -> list[Seeker]:
    async with books.reading(services.db, guild_id) as book:
        return await book.all(Seeker)


async def enter(services: Services, who: Who, channel_id: int, kind: str, pace: str) -> None:
    """In place of any entry for that game. Raises Refusal if they could not be seated.

    Asking again at the same pace keeps their place, and any call that they are part of.
    """
    await settings.check_room(services, who)
    async with books.writing(services.db, who.guild_id) as book:
        new = Seeker(who.guild_id, who.user_id, kind, pace, who.name, channel_id, services.now())
        mine = await book.one(Seeker, user_id=who.user_id, kind=kind, pace=pace) or new
        mine.channel_id = mine.channel_id if mine.ready else channel_id
        await _withdraw(book, who, kind)
        await book.put([mine])
        await _match(book, services)


async def leave(services: Services, who: Who, kind: str) -> None:
    async with books.writing(services.db, who.guild_id) as book:
        await _withdraw(book, who, kind)
        await _match(book, services)


async def reply(services: Services, who: Who, call: int, ready: bool) -> Seeker:
    """Answer a call. No leaves the queue, unless it was computers that were offered.

    Raises Refusal if the call has lapsed, or was for others.
    """
    async with books.writing(services.db, who.guild_id) as book:
        mine = await book.one(Seeker, user_id=who.user_id, call=call)
        if mine is None:
            raise Refusal("club.queue.not_called")
        if ready or mine.computers:
            mine.ready, mine.call = ready, call if ready else 0
            await book.put([mine])
        else:
            await _withdraw(book, who, mine.kind)
        await _match(book, services)
    return mine


async def tend(services: Services, guild_id: int, gone: Collection[int] = ()) -> None:
    """Let entries and calls lapse, and offer computers. Those `gone` have left the server."""
    if gone or any(s.due_at <= services.now() for s in await waiting(services, guild_id)):
        async with books.writing(services.db, guild_id) as book:
            await book.drop(Seeker, user_id=list(gone))
            await _match(book, services)


async def _withdraw(book: Books, who: Who, kind: str) -> None:
    await book.drop(Seeker, user_id=who.user_id, kind=kind)


async def _match(book: Books, services: Services) -> None:
    lines = defaultdict(list)
    for seeker in sorted(await book.all(Seeker), key=lambda seeker: seeker.since):
        lines[seeker.kind, seeker.pace].append(seeker)
    await book.drop(Seeker)
    for line in lines.values():
        await book.put(await _Line(book, services, line).settle())


class _Line:
    """Those who wait for one game at one pace, the longest waiting first."""

    def __init__(self, book: Books, services: Services, seekers: list[Seeker]) -> None:
        self.book, self.seekers, self.now = book, seekers, services.now()
        self.pace, self.enough = PACES[seekers[0].pace], kind_named(seekers[0].kind).party
        # Nobody loses their place for a call that lapsed while they could not answer.
        self.grace = sittings.back_since(services, book.guild_id) + self.pace.window

    async def settle(self) -> list[Seeker]:
        """Returns who is left waiting."""
        for call in dict.fromkeys(seeker.call for seeker in self.seekers if seeker.call):
            await self._hear([seeker for seeker in self.seekers if seeker.call == call])
        for seeker in [s for s in self.seekers if not s.call]:
            if self.now >= seeker.since + self.pace.life:
                await self._lapse(seeker, "expired")
        feuds = await company.feuds(self.book.connection, [s.user_id for s in self.seekers])
        while party := next((p for p in self._parties(feuds) if len(p) >= self.enough), None):
            await self._ask(party, computers=False)
        while party := next((p for p in self._parties(feuds) if self._is_tired(p[0])), None):
            await self._ask(party, computers=True)
        for s in self.seekers:
            wait = self.pace.life if s.offered else self.pace.patience
            s.due_at = max(s.until, self.grace) if s.call else s.since + wait
        return self.seekers

    def _is_tired(self, seeker: Seeker) -> bool:
        return not seeker.offered and self.now >= seeker.since + self.pace.patience

    def _parties(self, feuds: set[tuple[int, int]]) -> Iterator[list[Seeker]]:
        """For each who is free, a table of them and those who have waited longest and may join."""
        free = [s for s in self.seekers if not s.call or s.computers]
        for first in free:
            party = [first]
            for other in (other for other in free if other is not first):
                pairs = {
                    pair for one in party for pair in permutations((one.user_id, other.user_id))
                }
                party += [other] if len(party) < _ROOM and not pairs & feuds else []
            yield party

    async def _hear(self, called: list[Seeker]) -> None:
        ready, computers = [seeker for seeker in called if seeker.ready], called[0].computers
        lapsed = self.now >= max(called[0].until, self.grace)
        possible = computers or len(called) >= self.enough
        if possible and not lapsed and ready != called:
            return
        for seeker in called:
            if lapsed and not seeker.ready and not computers:
                await self._lapse(seeker, "unanswered")
            seeker.call, seeker.ready = 0, False
        if len(ready) >= (1 if computers else self.enough):
            self.seekers = [seeker for seeker in self.seekers if seeker not in ready]
            first, timing = ready[0], sittings.stored(Timing(self.pace.turn))
            closes = self.now + self.pace.life
            table = Sitting(first.guild_id, first.channel_id, first.kind, timing, self.now, closes)
            table.computers = max(0, self.enough - len(ready))
            await sittings.arrange(self.book, table, ready)

    async def _lapse(self, seeker: Seeker, why: str) -> None:
        self.seekers.remove(seeker)
        await self.book.post(seeker.channel_id, why, user_id=seeker.user_id)

    async def _ask(self, party: list[Seeker], computers: bool) -> None:
        call = 1 + secrets.randbelow(2**48)
        for seeker in party:
            seeker.call, seeker.until = call, self.now + self.pace.window
            seeker.computers, seeker.ready = computers, False
            seeker.offered |= computers
        # Each is asked where they asked, since they may see no other channel.
        for channel_id in dict.fromkeys(seeker.channel_id for seeker in party):
            await self.book.post(channel_id, "ready", call)
