"""A season's points, and who leads."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from db.club.books import Books
from db.club.rows import Entrant, Season, Sitter, Sitting

_SPREAD = 24  # which divides evenly at tables of two to five, ties included
_FINALE_FROM = 3  # raids
_FEW = 3  # players
EVEN = 1 + _SPREAD // 2  # what a table gives on average, and so for one that could not be played


class Standing(NamedTuple):
    """`rounds` has None for one that they sat out, and `dropped` is an index into it."""

    entrant: Entrant
    place: int
    total: int
    rounds: list[int | None]
    dropped: int | None


class Seated(NamedTuple):
    """One table of one round, with its players in seat order."""

    sitting: Sitting
    sitters: list[Sitter]


def weight_of(saga: bool, round_: int, rounds: int, players: int) -> int:
    """A saga's last raid counts double, since an early leader would otherwise mostly hold on.

    With few `players` in that round a lead is safer still, and it counts treble.
    """
    if saga and round_ == rounds >= _FINALE_FROM:
        return 3 if players <= _FEW else 2
    return 1


def points_for(places: Sequence[int | None]) -> list[int]:
    """From 25 for beating a whole table down to 1. A forfeit, None, gets 0 and is beaten by all."""

    def points(place: int) -> int:
        halves = (
            sum(2 if other is None or other > place else other == place for other in places) - 1
        )
        return 1 + _SPREAD * halves // (2 * len(places) - 2) if places[1:] else EVEN

    return [0 if place is None else points(place) for place in places]


def ranked(entrants: Sequence[Entrant], rounds: Sequence[Mapping[int, Sitter]]) -> list[Standing]:
    """The worst of two or more rounds is dropped. It breaks ties, and then the scores do."""
    rows = []
    for entrant in entrants:
        played = [one.get(entrant.user_id) for one in rounds]
        points = [sitter.points if sitter else None for sitter in played]
        counted = [one or 0 for one in points]
        dropped = counted.index(min(counted)) if counted[1:] else None
        total = sum(counted) - (0 if dropped is None else counted[dropped])
        merit = (total, sum(counted), sum(sitter.score for sitter in played if sitter))
        rows.append((merit, Standing(entrant, 0, total, points, dropped)))
    rows.sort(key=lambda row: row[0], reverse=True)
    return [one._replace(place=1 + sum(other > merit for other, _ in rows)) for merit, one in rows]


async def seated_in(book: Books, season: Season) -> list[Seated]:
    """Every table so far, in order."""
    sittings = await book.all(Sitting, season_id=season.id)
    sitters = await book.all(Sitter, sitting_id=[sitting.id for sitting in sittings])
    sitters.sort(key=lambda sitter: sitter.seat)
    return [Seated(one, [s for s in sitters if s.sitting_id == one.id]) for one in sittings]


async def standings_of(book: Books, season: Season, after: int | None = None) -> list[Standing]:
    """After so many rounds, or else after all that are complete."""
    tables = await seated_in(book, season)
    if after is None:
        after = season.round - (season.status in ("playing", "cancelled"))
    rounds = [
        {s.user_id: s for table in tables if table.sitting.round == n for s in table.sitters}
        for n in range(1, after + 1)
    ]
    found = ranked(await book.all(Entrant, season_id=season.id), rounds)
    return _as_crowned(found) if season.status == "over" and after == season.round else found


def _as_crowned(found: list[Standing]) -> list[Standing]:
    """Final places are kept, so that nobody moves up when another is erased."""
    placed = [s._replace(place=s.entrant.place) for s in found if s.entrant.place]
    below = max(
        (sum(s.place == one.place for s in placed) + one.place for one in placed), default=1
    )
    return placed + [s._replace(place=below) for s in found if not s.entrant.place]
