"""A player's own troll: its name, which holds on every server, and what it has won on one."""

from typing import NamedTuple

from db.club import books, results
from db.club.rows import Entrant, Season, Tally
from play.club import totals
from play.core import preferences
from play.core.game import Who
from play.raid import library
from play.runtime.services import Services
from play.seating import lobby, seats

_FIRSTS = ("Gnarl", "Moss", "Bog", "Stub", "Grim", "Knot", "Slag", "Burr", "Mulch", "Scree", "Tusk")
_LASTS = ("foot", "nose", "belly", "back", "tooth", "ear", "paw", "tail", "knee", "jaw", "brow")


class Trophy(NamedTuple):
    """One of the first three places in a season."""

    season: Season
    place: int


class Troll(NamedTuple):
    """One that has not been `named` goes by what it was called in its last raid, if anything."""

    name: str
    named: bool
    raids: Tally
    trophies: list[Trophy]


async def name_troll(services: Services, who: Who, typed: str) -> None:
    """For the raids still to be joined. Raises Refusal for a name that no troll may have."""
    village = lobby.new_game("raid", library.built_in().document, {}, who, 0)
    await preferences.name_troll(services, who.user_id, seats.check_name(village, typed, 0))


async def see_named(services: Services, user_id: int, number: int) -> None:
    """Give a nameless troll a name, since in a saga it must be known from raid to raid.

    Numbers that follow each other give names that are easy to tell apart.
    """
    if not (await preferences.preferences_of(services, user_id)).troll:
        lap, first = divmod(number, len(_FIRSTS))
        name = _FIRSTS[first] + _LASTS[(first + lap) % len(_LASTS)]
        await preferences.name_troll(services, user_id, name)


async def trophies_of(services: Services, guild_id: int, user_id: int) -> list[Trophy]:
    """The best first, and then the latest."""
    async with books.reading(services.db, guild_id) as book:
        placed = await book.all(Entrant, user_id=user_id, place=[1, 2, 3])
        places = {entrant.season_id: entrant.place or 0 for entrant in placed}
        won = [Trophy(one, places[one.id]) for one in await book.all(Season, id=list(places))]
    return sorted(won, key=lambda trophy: (trophy.place, -trophy.season.id))


async def troll_of(services: Services, guild_id: int, user_id: int) -> Troll:
    await totals.catch_up(services, guild_id)
    name = (await preferences.preferences_of(services, user_id)).troll
    async with books.reading(services.db, guild_id) as book:
        raids = await book.one(Tally, kind="raid", user_id=user_id)
        shown = name or await results.last_piece(book, user_id)
    trophies = [
        t for t in await trophies_of(services, guild_id, user_id) if t.season.kind == "raid"
    ]
    return Troll(shown, bool(name), raids or Tally(guild_id, "raid", user_id), trophies)
