"""Who sits where: joining, leaving, handing over, and the host's role."""

import unicodedata
from contextlib import suppress
from typing import Any

from db import company
from play.core import actions, results, settings, stakes, store, turns
from play.core.clock import deadlines, holds, nudges
from play.core.game import ABSENT_AFTER, Departure, Game, Holder, Motion, Person, Seat, Who
from play.core.preferences import Preferences, name_troll, preferences_of
from play.runtime.services import Services
from play.time.turn_lengths import HOUR
from rules.refusal import Refusal

LONGEST_NAME = 20
TIME_TO_ARRIVE = HOUR  # for someone who is handed a seat
_NAME_MARKS = " '’-."


class NoSeat(Refusal):
    """The game is full or has begun, and another table would mend that."""


def check_name(game: Game[Any], typed: str, seat: int) -> str:
    """A piece's name must be one that others can type in an order."""
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if len(name) > LONGEST_NAME:
        raise Refusal("table.name_long", length=len(name), limit=LONGEST_NAME)
    odd = [
        c
        for c in name
        if not (c.isalnum() or c in _NAME_MARKS or unicodedata.category(c)[0] == "M")
    ]
    if odd or not any(c.isalpha() for c in name):
        raise Refusal("table.name_odd")
    others = [other.casefold() for i, other in enumerate(game.names) if i != seat]
    if name.casefold() in others:
        raise Refusal("table.name_taken", name=name)
    game.kind.check_piece_name(game.setup, name)
    return name


def spare_name(game: Game[Any]) -> str:
    taken = {name.casefold() for name in game.names}
    return next((n for n in game.kind.piece_names(game.setup) if n.casefold() not in taken), "")


def _add(game: Game[Any], person: Person, computer: str | None, wish: str | None) -> int:
    seat, most = len(game.people), game.kind.seats(game.setup)
    if seat >= most and game.mode != "shared":
        raise Refusal("table.own_full", most=most - 1)
    if seat >= most:
        raise NoSeat("table.full", seats=most)
    person.spare = not person.piece
    person.piece = check_name(game, person.piece, seat) if person.piece else spare_name(game)
    game.people.append(person)
    game.table.seats.append(Seat(computer, wish or game.kind.usual_wish(seat)))
    return seat


def seat_player(
    game: Game[Any], who: Who, piece: str | None = None, wish: str | None = None
) -> int:
    return _add(game, Person(who.user_id, who.name, piece or "", Preferences()), None, wish)


async def settle_in(services: Services, game: Game[Any], seat: int) -> None:
    """Give a new player their preferences and, unless they typed one, their troll's name."""
    person = game.people[seat]
    person.preferences = await preferences_of(services, person.user_id or 0)
    if person.spare and person.piece and person.preferences.troll and game.mode != "tutorial":
        with suppress(Refusal):  # it is taken at this table, or means something else here
            person.piece = check_name(game, person.preferences.troll, seat)


async def keep_name(services: Services, game: Game[Any], who: Who) -> None:
    """The first name that a player makes up for their troll stays with it."""
    person = game.people[game.my_seat(who)]
    own = (
        person.piece and not person.spare and person.piece not in game.kind.piece_names(game.setup)
    )
    if own and not (await preferences_of(services, who.user_id)).troll:
        await name_troll(services, who.user_id, person.piece)


def seat_computer(game: Game[Any], style: str) -> int:
    if style not in game.kind.computers:
        raise Refusal("table.no_such_computer", style=style, styles=game.kind.computers)
    return _add(game, Person(None, "", "", Preferences()), style, None)


async def _arrive(services: Services, game: Game[Any], seat: int, wish: str | None = None) -> None:
    """Bring a seat into a game that has begun, with a fair time to act."""
    if game.status == "running":
        game.check_unheld()
        now, place = services.now(), game.table.seats[seat]
        arrival = game.kind.arrival(seat, wish or place.wish)
        if arrival is None:
            raise NoSeat("table.too_late") if game.mode == "shared" else Refusal("table.own_game")
        place.missed, place.stood_in = 0, False
        await actions.perform(services, game, arrival, "player")
        if not place.computer:
            deadlines.allow(game, [seat], now)
            game.call("turn", [seat])
        holds.wake_up(game, now)
    game.redraw()


def _reseat(game: Game[Any], number: int, person: Person, now: int) -> None:
    """Put someone in a seat that has been another's, with an hour at least to act in."""
    old = game.table.seats[number]
    game.people[number] = person
    game.table.vacant = [seat for seat in game.table.vacant if seat != number]
    if game.table.vote and number in game.table.vote.ayes:
        game.table.vote = None  # it was not the newcomer who agreed
    game.table.seats[number] = Seat(
        wish=old.wish, covered=old.covered, bank=old.bank, due=old.due, held=old.held, given=True
    )
    if past := results.past_seat(game, person.user_id or 0):
        results.note_return(game, past)
    holds.wake_up(game, now)
    if number in game.awaited:
        deadlines.allow(game, [number], now, TIME_TO_ARRIVE)
    game.redraw()


def _return(game: Game[Any], past: Holder, who: Who, chosen: Preferences, now: int) -> None:
    if past.departure == "removed" and past.seat not in game.table.vacant:
        raise Refusal("table.was_removed")
    if not game.table.seats[past.seat].computer:
        raise Refusal("table.seat_taken", name=game.names[past.seat])
    _take_over(game, past.seat, who, chosen, now, "returned")


async def _check_welcome(services: Services, game: Game[Any], who: Who) -> None:
    """Someone whom the host avoids is told no more than one who was not invited."""
    guests = await company.guests_of(services.db, game.id)
    if guests.get(who.user_id) is False:
        raise Refusal("table.was_shown_out")
    invited = who.user_id == game.host_id or any(map(guests.get, (who.user_id, *who.roles)))
    keepers = [p.user_id for p in game.people] if game.is_hostless else [game.host_id]
    avoided = [
        o for one in filter(None, keepers) for o in await company.avoided_by(services.db, one)
    ]
    if (game.table.private and not invited) or who.user_id in avoided:
        raise Refusal("table.not_invited")


def _take_over(
    game: Game[Any], seat: int, who: Who, chosen: Preferences, now: int, how: str
) -> None:
    _reseat(game, seat, Person(who.user_id, who.name, game.people[seat].piece, chosen), now)
    game.notice(how, seat)
    game.call("turn", [seat] if seat in game.awaited else [])


async def join(
    services: Services, game: Game[Any], who: Who, piece: str | None = None, wish: str | None = None
) -> Game[Any]:
    """Take a seat, change one's name or wish in the lobby, or come back with a new troll.

    Whoever has left a game in play gets their own seat back, and never another.
    """
    if game.seat_of(who.user_id) is None and game.host_id != who.user_id:
        await settings.check_user_room(services, who)
    chosen = await preferences_of(services, who.user_id)

    async def edit(game: Game[Any]) -> None:
        game.check_shared()
        game.check_no_office(who)
        seat = game.seat_of(who.user_id)
        if seat is None and (past := results.past_seat(game, who.user_id)):
            return _return(game, past, who, chosen, services.now())
        if seat is None:
            await _check_welcome(services, game, who)
            if game.table.vacant:
                return _take_over(game, game.table.vacant[0], who, chosen, services.now(), "taken")
            if game.is_hostless:
                raise Refusal("club.reserved" if game.table.reserved else "club.matched")
            seat = seat_player(game, who, piece, wish)
            await settle_in(services, game, seat)
            if game.host_id is None:  # the host was erased from an empty lobby
                pass_on(game)
            return await _arrive(services, game, seat)
        returning = game.status == "running" and game.kind.may_return(game.state, seat)
        if returning and not game.table.returns:
            raise Refusal("table.no_returns")
        if not returning and not piece and not (wish and game.status == "lobby"):
            raise Refusal("table.seated", name=game.names[seat], kind=game.kind.name)
        if piece:
            game.people[seat].piece = check_name(game, piece, seat)
        if wish and game.status == "lobby":
            game.table.seats[seat].wish = wish
        if returning:
            if not (who.sure or game.table.unranked):
                raise stakes.AskFirst("table.ask.unrank")
            game.unrank("returned")
            return await _arrive(services, game, seat, wish)
        return game.redraw()

    game = await store.playing(services, game, edit)
    if piece:
        await keep_name(services, game, who)
    return game


async def add_computer(services: Services, game: Game[Any], who: Who, style: str) -> Game[Any]:
    async def edit(game: Game[Any]) -> None:
        game.check_open()
        game.check_host(who)
        stakes.check_unranking(game, who)
        await _arrive(services, game, seat_computer(game, style))

    return await turns.let_computers_play(services, await store.playing(services, game, edit))


def give_up(game: Game[Any], seat: int, how: Departure, now: int) -> None:
    """A seat in play passes to the computer."""
    results.note_departure(game, seat, how, now)
    game.people[seat].user_id, game.people[seat].name = None, ""
    game.table.seats[seat].computer = game.kind.stand_in


def has_played_out(game: Game[Any], seat: int) -> bool:
    """Whether leaving would cost this seat's player nothing."""
    return game.position is not None and game.kind.has_finished(game.state, seat)


def ends_without(game: Game[Any], seat: int) -> bool:
    """Whether the game ends if this player leaves. It goes on for anyone who has played it out."""
    kept = has_played_out(game, seat) or any(h.departure == "finished" for h in game.former)
    return game.humans == [seat] and not kept


async def vacate(
    services: Services, game: Game[Any], seat: int, how: Departure = "quit", by: str = ""
) -> None:
    """Empty a lobby seat, or give a seat in play to the computer. With no human left, it ends."""
    user_id = game.people[seat].user_id
    if game.status == "lobby":
        del game.people[seat], game.table.seats[seat]
        if how == "removed" and user_id:
            game.unsaved.guests[user_id] = False
        return game.redraw()
    ends, how = (
        ends_without(game, seat),
        "finished" if how == "quit" and has_played_out(game, seat) else how,
    )
    give_up(game, seat, how, services.now())
    if ends:
        return await turns.cut_short(services, game, "clock")
    if not game.humans:  # so nobody could lift it
        holds.lift(game, "paused", services.now())
    key = {"quit": "left", "finished": "left_finished"}.get(how, "removed")
    game.notice(key, seat, former=len(game.former) - 1, by=by)
    if user_id == game.host_id and not game.is_hostless:
        pass_on(game)
    holds.wake_up(game, services.now())
    return game.redraw()


def pass_on(game: Game[Any]) -> None:
    """The first player becomes the host."""
    game.table.chair = False
    game.host_id = next((game.people[seat].user_id for seat in game.humans), None)
    if game.humans and game.status != "over":
        game.announce("host", game.humans[:1])


async def leave(services: Services, game: Game[Any], who: Who) -> Game[Any]:
    async def edit(game: Game[Any]) -> None:
        game.check_open()
        if game.seat_of(who.user_id) is None:
            raise Refusal("table.not_seated")
        if game.mode != "shared":
            return await turns.cut_short(services, game, "host")
        return await vacate(services, game, game.my_seat(who))

    return await store.playing(services, game, edit)


def _same_seat(before: Game[Any], seat: int) -> tuple[int | None, str]:
    if seat >= len(before.people):
        raise Refusal("table.seats_changed")
    return before.people[seat].user_id, before.people[seat].piece


def removal_unranks(game: Game[Any], seat: int) -> bool:
    """Whether this is a player who is still playing, and whose result the host would change."""
    if game.status != "running" or game.position is None or seat not in game.humans:
        return False
    gone = game.table.seats[seat].missed >= ABSENT_AFTER
    unwanted = game.table.seats[seat].given and not game.table.seats[seat].turns
    return not (gone or unwanted or game.kind.has_finished(game.state, seat))


async def remove(services: Services, game: Game[Any], who: Who, seat: int) -> Game[Any]:
    meant = _same_seat(game, seat)

    async def edit(game: Game[Any]) -> None:
        game.check_open()
        stakes.check_host(game, who, Motion("replace", seat))
        game.check_shared()
        # Lobby seats close up when one is emptied, so the number may have come to mean another.
        if _same_seat(game, seat) != meant:
            raise Refusal("table.seats_changed")
        if game.status == "running" and game.table.seats[seat].computer:
            raise Refusal("table.already_computer")
        own = game.people[seat].user_id == who.user_id
        if not own and removal_unranks(game, seat):
            stakes.unrank(game, who, "removed")
        await vacate(services, game, seat, "quit" if own else "removed")

    return await store.playing(services, game, edit)


def _check_heir(game: Game[Any], seat: int, to: Who) -> None:
    game.check_no_office(to)
    if game.seat_of(to.user_id) is not None:
        raise Refusal("table.has_seat", name=to.name)
    past = results.past_seat(game, to.user_id)
    if past and past.seat != seat:
        raise Refusal("table.had_seat", name=to.name, seat=past.seat + 1)
    if not past and game.position is not None and game.kind.has_finished(game.state, seat):
        raise Refusal("table.seat_finished")


async def _check_unavoided(services: Services, game: Game[Any], to: Who) -> None:
    seated = [person.user_id for person in game.people if person.user_id]
    async with services.db.read() as connection:
        if any(
            to.user_id in pair for pair in await company.feuds(connection, [*seated, to.user_id])
        ):
            raise Refusal("table.cannot_sit", name=to.name)


async def hand_over(
    services: Services, game: Game[Any], who: Who, to: Who, seat: int | None = None
) -> Game[Any]:
    """A player may give away their own seat, and the host any, a computer's included."""
    meant = None if seat is None else _same_seat(game, seat)
    await settings.check_user_room(services, to)
    chosen = await preferences_of(services, to.user_id)
    if game.is_hostless:
        await _check_unavoided(services, game, to)

    def edit(game: Game[Any]) -> None:
        game.check_shared()
        given = game.my_seat(who) if seat is None else seat
        own = given == game.seat_of(who.user_id)
        if not own:
            game.check_host(who)
        if meant not in (None, _same_seat(game, given)):
            raise Refusal("table.seats_changed")
        _check_heir(game, given, to)
        if own and game.table.reserved and not who.sure:
            raise stakes.AskFirst("table.ask.hand_over")
        if not own and removal_unranks(game, given):
            stakes.unrank(game, who, "removed")
        left, now = len(game.former), services.now()
        results.note_departure(game, given, "handed" if own else "removed", now)
        leaver = game.former[left:]
        _reseat(game, given, Person(to.user_id, to.name, game.people[given].piece, chosen), now)
        if game.status == "lobby":  # where nothing would remember who typed the piece's name
            game.table.seats[given].given, game.people[given].piece = False, ""
            game.people[given].piece = spare_name(game)
        if leaver and not own:
            game.notice("replaced", given, former=len(game.former) - 1)
        game.call("handed", [given])
        if "handed" in game.table.seats[given].owed and given in game.awaited:
            game.owe("turn", given)

    return await store.change(services, game, edit)


async def make_host(services: Services, game: Game[Any], who: Who, to: Who) -> Game[Any]:
    """The host may pass the role on, and a player may take it from one who has vanished."""

    def edit(game: Game[Any]) -> None:
        game.check_open()
        if game.is_hostless:
            raise Refusal("table.no_host")
        if not nudges.may_take_over(game, who):
            game.check_host(who)
        nudges.stir(game, services.now())
        seat = game.seat_of(to.user_id)
        if seat is None:
            raise Refusal("table.host_must_play", name=to.name)
        game.host_id, game.table.chair = to.user_id, False
        game.announce("host", [seat])
        game.redraw()

    return await store.change(services, game, edit)
