"""Opening a game of Splitter and playing in it."""

from collections.abc import Sequence

import msgspec

from play.core import settings, store, turns, which_game
from play.core.game import Game, Mode, Who
from play.daily import puzzles
from play.runtime.services import Services
from play.seating import lobby, seats
from play.splitter.daily import sheet_of as sheet_of
from rules.refusal import Refusal
from rules.splitter import game as rules
from rules.splitter.game import Pace, Place, Splitter, TakeBack, Undo
from rules.splitter.sheet import PRINTED, Roll, Sheet, Space


def new_splitter(
    who: Who, channel_id: int, sheet: Sheet, pace: Pace = "together", mode: Mode = "shared"
) -> Game[Splitter]:
    """A lobby that is not yet stored."""
    unranked = [] if sheet in PRINTED.values() else ["custom"]
    setup = msgspec.json.encode(sheet)
    return lobby.new_game("splitter", setup, {"pace": pace}, who, channel_id, mode, None, unranked)


async def open_solo(
    services: Services, who: Who, channel_id: int, sheet: Sheet, opponents: Sequence[str] = ()
) -> Game[Splitter]:
    game = new_splitter(who, channel_id, sheet, mode="solo")
    seats.seat_player(game, who)
    for level in opponents:
        seats.seat_computer(game, level)
    return await lobby.open_own(services, game, who)


async def open_daily(services: Services, who: Who, channel_id: int) -> Game[Splitter]:
    return await puzzles.open_daily(services, who, channel_id, "splitter")


async def yesterdays(services: Services, who: Who) -> Game[Splitter]:
    day = await settings.today(services, who.guild_id) - 1
    if game := await which_game.daily_of(services, who, "splitter", day):
        return await turns.let_computers_play(services, game)
    raise Refusal("splitter.table.no_yesterday")


def check_turn(game: Game[Splitter], seat: int, turn: int) -> Roll:
    """The roll that a button is for. Raises Refusal unless it is the one to be placed now."""
    game.check_open()
    if (now := rules.turn_for(game.state, seat)) != turn:
        raise Refusal("splitter.stale", turn=turn + 1, now=now + 1)
    if (roll := rules.roll_for(game.state, seat)) is None:
        raise Refusal("splitter.table.no_roll")
    return roll


def is_swapped(game: Game[Splitter], seat: int) -> bool:
    """Whether this seat's player has turned round the roll that they must place."""
    return game.table.seats[seat].swapped == rules.turn_for(game.state, seat) + 1


def way_round(game: Game[Splitter], seat: int, swap: bool | None, number: int | None) -> bool:
    """Whether a typed move puts the second die in its space. Unless it says, Swap decides.

    Raises Refusal if `number` is on neither die.
    """
    if number is None or (roll := rules.roll_for(game.state, seat)) is None:
        return is_swapped(game, seat) if swap is None else swap
    if number not in roll:
        raise Refusal("splitter.not_rolled", number=number, first=roll[0], second=roll[1])
    return number != roll[0]


async def swap(
    services: Services, game: Game[Splitter], who: Who, turn: int, swapped: bool
) -> Game[Splitter]:
    """It is stored, so that a typed move means what the picture shows."""

    def edit(game: Game[Splitter]) -> None:
        check_turn(game, seat := game.my_seat(who), turn)
        game.table.seats[seat].swapped = turn + 1 if swapped else 0

    return await store.change(services, game, edit)


def may_take_back(game: Game[Splitter]) -> bool:
    return game.mode == "solo" and game.status == "running" and bool(game.state.moves[0])


async def take_back(
    services: Services, game: Game[Splitter], who: Who, turn: int
) -> Game[Splitter]:
    """Rub out the last move of a solo game, which is then unranked."""

    def action(game: Game[Splitter], seat: int) -> TakeBack:
        if game.mode != "solo":
            raise Refusal("splitter.final_own")
        game.unrank("undone")
        return TakeBack(seat, turn)

    return await turns.act(services, game, who, action)


async def place(
    services: Services,
    game: Game[Splitter],
    who: Who,
    space: Space,
    swap: bool = False,
    turn: int | None = None,
) -> Game[Splitter]:
    """Without `turn`, the move is for the roll that this copy of the game shows."""
    if turn is None:
        game.check_open()
        turn = rules.turn_for(game.state, game.my_seat(who))
    return await turns.act(services, game, who, lambda _, seat: Place(seat, turn, space, swap))


async def undo(services: Services, game: Game[Splitter], who: Who, turn: int) -> Game[Splitter]:
    return await turns.act(services, game, who, lambda _, seat: Undo(seat, turn))


def may_hint(game: Game[Splitter]) -> bool:
    return len(game.humans) == 1 and game.mode != "daily"


async def take_hint(
    services: Services, game: Game[Splitter], who: Who
) -> tuple[Game[Splitter], Roll]:
    """Mark the game before the hint is worked out."""

    def roll_of(game: Game[Splitter]) -> Roll:
        game.check_running()
        seat = game.my_seat(who)
        if not may_hint(game):
            raise Refusal("splitter.table.no_hints")
        if (roll := rules.roll_for(game.state, seat)) is None:
            raise Refusal("splitter.table.no_roll")
        return roll

    def edit(game: Game[Splitter]) -> None:
        roll_of(game)
        game.unrank("hinted")

    game = await store.change(services, game, edit)
    return game, roll_of(game)
