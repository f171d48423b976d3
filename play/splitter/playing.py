"""Opening a game of Splitter and playing in it."""

from collections.abc import Sequence

import msgspec

from play import finding, lobby, seats, store, turns
from play.game import Game, Mode, Who
from play.services import Services
from play.timing import DAY
from rules.refusal import Refusal
from rules.splitter import game as rules
from rules.splitter.game import Pace, Place, Splitter, Undo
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
    """Today's, finished or not: there is one try. The printed sheets take turns."""
    sheet = list(PRINTED.values())[services.now() // DAY % len(PRINTED)]
    return await lobby.open_own(services, new_splitter(who, channel_id, sheet, "own", "daily"), who)


async def yesterdays(services: Services, who: Who) -> Game[Splitter]:
    slot = finding.own_slot(who, "splitter", "daily", services.now() - DAY)
    for game in await store.in_slots(services, who.guild_id, slot):
        return await turns.let_computers_play(services, game)
    raise Refusal("splitter.table.no_yesterday")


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
