"""Who umpires, who plays the village, and what each may do and see."""

from db import company
from play.core import actions, officials, stakes, store
from play.core.game import Game, Who
from play.raid import raids
from play.runtime.services import Services
from play.seating import seats
from rules.raid.actions import Appoint
from rules.raid.rulings import Office
from rules.raid.state import Raid
from rules.refusal import Refusal


async def take_chair(services: Services, game: Game[Raid], who: Who, on: bool) -> Game[Raid]:
    """In the lobby, the host gives up their troll to umpire, or has one again."""

    async def edit(game: Game[Raid]) -> None:
        raids.check_lobby(game)
        if who.user_id != game.host_id:
            raise Refusal("chair.refused.not_host")
        game.table.chair, seat = on, game.seat_of(who.user_id)
        if on and seat is not None:
            await seats.vacate(services, game, seat)
        elif not on and seat is None:
            await seats.settle_in(services, game, seats.seat_player(game, who))
        game.redraw()

    return await store.change(services, game, edit)


def check_desk(game: Game[Raid], who: Who) -> None:
    """The desk is the umpire's. Where there is none it is the host's, and shows no secret."""
    game.check_running()
    if game.umpire_id and who.user_id != game.umpire_id:
        raise Refusal("chair.refused.not_umpire")
    game.check_host(who)
    if game.mode != "shared":
        raise Refusal("chair.refused.own_game")
    game.check_unheld()


def check_ruling(game: Game[Raid], who: Who) -> None:
    check_desk(game, who)
    if not game.table.unranked:
        raise Refusal("chair.refused.ranked")


def village_office(game: Game[Raid], who: Who) -> Office:
    """In which they may order the gnomes. Raises Refusal if they may not."""
    if who.user_id == game.village_id:
        game.check_unheld()
        return "village"
    if who.user_id != game.host_id and not who.manager:
        raise Refusal("chair.refused.not_village")
    check_ruling(game, who)
    return "umpire"


def sees_marches(game: Game[Raid], who: Who) -> bool:
    return game.village_id is None or who.user_id in (game.village_id, game.umpire_id)


async def unrank(services: Services, game: Game[Raid], who: Who) -> Game[Raid]:
    """What a host with no chair must do before any ruling. Raises NeedsVote if they may not."""

    def edit(game: Game[Raid]) -> None:
        check_desk(game, who)
        if not game.table.unranked:
            stakes.unrank(game, who, "umpired")
            game.notice("desk_opened")

    return await store.change(services, game, edit)


async def give_village(services: Services, game: Game[Raid], who: Who, user_id: int) -> Game[Raid]:
    unwilling = who.user_id in await company.avoided_by(services.db, user_id)

    async def edit(game: Game[Raid]) -> None:
        check_ruling(game, who)
        seat = game.seat_of(user_id)
        if seat is not None and game.kind.is_playing(game.state, seat):
            raise Refusal("chair.refused.has_troll", seat=seat)
        if unwilling:
            raise Refusal("chair.refused.unwilling")
        game.village_id, game.table.village_missed = None, 0  # so that it is a new wait
        game.notice("village_given")
        await actions.perform(services, game, Appoint(True), "umpire")
        before, game.village_id = officials.waits(game), user_id
        await officials.call(services, game, before)

    return await store.playing(services, game, edit)


async def return_village(services: Services, game: Game[Raid], who: Who) -> Game[Raid]:
    """Its player hands it back, or the umpire takes it."""

    async def edit(game: Game[Raid]) -> None:
        village_office(game, who)
        if game.village_id:
            officials.take_village_back(game)
            await actions.perform(services, game, Appoint(False), "village")

    return await store.playing(services, game, edit)
