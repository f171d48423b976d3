"""Going away and coming back, and telling the table of it."""

from typing import Any

from db import lists
from play.core import preferences, stakes, store
from play.core.clock import deadlines, holds, nudges
from play.core.game import ABSENT_AFTER, Game, Who
from play.runtime import purpose
from play.runtime.services import Services
from play.time.turn_lengths import DAY, next_time
from rules.refusal import Refusal

__all__ = ["come_back", "come_back_everywhere", "mark_away", "tell_the_table"]


def tell_the_table(game: Game[Any], now: int) -> None:
    """Keep the board true, and announce each absence once. Weekly days are only on the board."""
    for number in game.humans if game.mode == "shared" else ():
        seat, chosen = game.table.seats[number], game.people[number].preferences
        back = game.back_at(number, now) if game.is_away(number, now) else None
        if back != seat.back_at:
            seat.back_at = back
            game.redraw()
            if back and chosen.is_on_leave(now):
                game.notice("away", number, back=back, cover=_cover(game, number, now))


def _cover(game: Game[Any], seat: int, now: int) -> str:
    if game.table.timing.deadline(now) and game.holds_table(seat, now):
        return "hold" if game.table.seats[seat].held < deadlines.ALLOWANCE else "usual"
    if game.people[seat].preferences.stand_in:
        return "picked"
    return "usual" if game.table.timing.deadline(now) else "wait"


async def mark_away(
    services: Services, game: Game[Any], who: Who, seat: int, days: str, hold: bool = True
) -> Game[Any]:
    """The host says that a player is away from now on, in this game only. Raises Refusal."""
    now = services.now()
    zone = (await preferences.preferences_of(services, who.user_id)).zone
    away = preferences.read_away(preferences.Preferences(zone=zone), days, now)
    if away.weekdays or (away.away and not away.is_away(now)):
        raise Refusal("table.away_from_now")
    until = away.back_at(now) if away.away else None
    if until and until > next_time(0, zone, now + 60 * DAY):
        raise Refusal("table.away_marked_long")

    def edit(game: Game[Any]) -> None:
        game.check_running()
        game.check_host(who)
        game.check_shared()
        if seat not in game.humans:
            raise Refusal("table.already_computer")
        place = game.table.seats[seat]
        # Nobody is called to a turn while marked away, so a rival could lose them all.
        rival = stakes.is_interested(game, who) and seat != game.seat_of(who.user_id)
        if until and rival and not place.missed:
            if not hold or until - now > deadlines.ALLOWANCE - place.held:
                raise Refusal("table.away_rival", days=(deadlines.ALLOWANCE - place.held) // DAY)
        place.away_until, place.away_holds = until, hold
        if until:
            place.missed, place.back_at = 0, game.back_at(seat, now)
            game.announce("marked", [seat], back=until, cover=_cover(game, seat, now))
        game.call("turn", [seat] if seat in game.expected else [])
        game.redraw()

    return await store.change(services, game, edit)


async def come_back(services: Services, game: Game[Any], who: Who) -> Game[Any]:
    """The table waits for this player again, and they have a fair time to act."""

    def edit(game: Game[Any]) -> None:
        game.check_running()
        number, now = game.my_seat(who), services.now()
        seat = game.table.seats[number]
        was_gone = seat.missed >= ABSENT_AFTER
        seat.missed, seat.away_until = 0, None
        if game.table.hold == "idle":
            nudges.stir(game, now)
        holds.wake_up(game, now)
        if was_gone and number in game.awaited:
            deadlines.allow(game, [number], now)
            game.call("turn", [number])
        game.redraw()

    return await store.change(services, game, edit)


async def come_back_everywhere(services: Services, who: Who) -> list[Game[Any]]:
    """End an absence, and return to each of the player's tables on this server.

    Raises Refusal, with nothing changed, if there is neither an absence nor a table.
    """
    listed = await lists.open_games_of(services.db, who.guild_id, who.user_id)
    ids = [one.id for one in listed if (one.mode, one.status) == ("shared", "running")]
    was_away = (await preferences.preferences_of(services, who.user_id)).is_away(services.now())
    await preferences.come_home(services, who.user_id)
    games = [await store.load(services, game_id) for game_id in ids]
    games = [game for game in games if game.seat_of(who.user_id) is not None]
    if not games and not was_away:
        raise Refusal("table.not_away")
    with purpose.for_game(who.guild_id):  # so that half of them are never reported as saved
        return [await come_back(services, game, who) for game in games]
