"""Opening a raid and playing in it."""

import secrets
from collections.abc import Sequence

from msgspec.structs import replace

from db import choices
from play.core import store, turns
from play.core.game import Game, Mode, Who
from play.core.kind import Options
from play.core.settings import Rules, settings_of
from play.raid import library, uploads
from play.raid.library import RANDOM, USUAL_PARTY
from play.runtime.language import understood
from play.runtime.services import Services
from play.seating import lobby, seats
from rules.raid import legality
from rules.raid.actions import Answer, Cancel, Choose, Crave, Give, Place, Propose
from rules.raid.field import Field, load_field
from rules.raid.orders import Order
from rules.raid.reading import Asked, Question, Reading, read_order
from rules.raid.state import Raid
from rules.refusal import Refusal


async def scenario_names(services: Services, guild_id: int) -> list[str]:
    return [*library.BUILT_IN, RANDOM, *await choices.scenario_names(services.db, guild_id)]


async def field_named(services: Services, guild_id: int, name: str, seed: int = 0) -> Field:
    """A built-in scenario, a random village or one of the server's own."""
    name = name.strip().lower()
    if name in library.BUILT_IN:
        return library.built_in(name)
    if name == RANDOM:
        return await services.thinker.run(library.random_field, seed, USUAL_PARTY)
    if name.isprintable() and (stored := await choices.scenario(services.db, guild_id, name)):
        return load_field(stored[1])
    raise Refusal("scenario.unknown", name=name, names=await scenario_names(services, guild_id))


async def new_raid(
    services: Services,
    who: Who,
    channel_id: int,
    scenario: str = "village",
    mode: Mode = "shared",
    seed: int | None = None,
    in_turn: bool = False,
    rules: Rules | None = None,
    **house_rules: bool | None,
) -> Game[Raid]:
    """A lobby that is not yet stored. A house rule that is None stays as the scenario has it.

    Without `rules` it has the server's, which are classic unless an admin has chosen otherwise.
    """
    seed = secrets.randbelow(10**6) if seed is None else seed
    field = await field_named(services, who.guild_id, scenario, seed)
    ranked = await uploads.is_ranked(services, who.guild_id, scenario.strip().lower(), field)
    chosen = {name: on for name, on in house_rules.items() if on is not None}
    field = library.with_house_rules(field, replace(field.scenario.house_rules, **chosen))
    options: Options = {"in_turn": True} if in_turn else {}
    if (rules or (await settings_of(services, who.guild_id)).rules) == "brisk":
        options["rules"] = "brisk"
    if scenario.strip().lower() == RANDOM:
        options |= {"sized": True, "seed": str(seed)}
    unranked = [] if ranked else ["custom"]
    return lobby.new_game("raid", field.document, options, who, channel_id, mode, None, unranked)


async def open_solo(
    services: Services,
    game: Game[Raid],
    who: Who,
    opponents: Sequence[str],
    name: str | None = None,
) -> Game[Raid]:
    seats.seat_player(game, who, name)
    for style in opponents:
        seats.seat_computer(game, style)
    return await lobby.open_own(services, game, who)


def check_lobby(game: Game[Raid]) -> None:
    game.check_open()
    if game.status != "lobby":
        raise Refusal("table.started")


async def choose_rules(services: Services, game: Game[Raid], who: Who, rules: Rules) -> Game[Raid]:
    def edit(game: Game[Raid]) -> None:
        check_lobby(game)
        game.check_host(who)
        game.table.options.pop("rules", None)
        game.table.options |= {"rules": rules} if rules == "brisk" else {}
        game.redraw()

    return await store.change(services, game, edit)


async def place_for(services: Services, game: Game[Raid], who: Who, on: bool) -> Game[Raid]:
    """Choose in the lobby to be put nearest the loot, with no turn spent on it."""

    def edit(game: Game[Raid]) -> None:
        check_lobby(game)
        game.table.seats[game.my_seat(who)].placed_for = on
        game.redraw()

    return await store.change(services, game, edit)


async def team_up(services: Services, game: Game[Raid], who: Who, piece: str) -> Game[Raid]:
    """Partners are pairs of seats, so the troll with this name changes seats with the user's."""

    def edit(game: Game[Raid]) -> None:
        check_lobby(game)
        mine = game.my_seat(who)
        if game.table.options.get("goal") != "teams":
            raise Refusal("special.lobby.no_teams")
        if piece not in game.names or game.names[mine] == piece:
            raise Refusal("table.no_such_seat", text=piece, names=game.names)
        theirs = game.names.index(piece)
        a, b = (theirs, mine ^ 1) if mine ^ 1 < len(game.people) else (mine, theirs ^ 1)
        game.people[a], game.people[b] = game.people[b], game.people[a]
        game.table.seats[a], game.table.seats[b] = game.table.seats[b], game.table.seats[a]
        game.redraw()

    return await store.change(services, game, edit)


async def crave(services: Services, game: Game[Raid], who: Who, second: bool) -> Game[Raid]:
    return await turns.act(services, game, who, lambda _, seat: Crave(seat, second))


async def bargain(
    services: Services,
    game: Game[Raid],
    who: Who,
    move: Propose | Answer,
    revision: int | None = None,
) -> Game[Raid]:
    """Offer a pact or answer an offer, in the turn that its player saw. It is no order."""

    def own(_: Game[Raid], seat: int) -> Propose | Answer:
        if seat != move.seat:
            raise Refusal("pacts.refused.not_yours", seat=move.seat)
        return move

    seen = game.table.revision if revision is None else revision
    return await turns.act(services, game, who, own, seen)


def _mentions(game: Game[Raid]) -> dict[str, int]:
    return {
        text: seat
        for seat, person in enumerate(game.people)
        if person.user_id is not None
        for text in (f"<@{person.user_id}>", f"<@!{person.user_id}>", person.name)
        if text
    }


def check_turn(game: Game[Raid], who: Who) -> int:
    """The user's seat, if its troll can be given an order now."""
    game.check_open()
    seat = game.my_seat(who)
    game.check_unheld()
    legality.check_turn(game.state, seat)
    return seat


def read(game: Game[Raid], who: Who, text: str) -> Reading | Question:
    """Raises Asked for a question and Bargain for a pact, even if no order can be given now."""
    game.check_open()
    seat = game.my_seat(who)
    try:
        reading = read_order(text, game.state, seat, game.names, _mentions(game), understood())
    except Asked:
        raise
    except Refusal as refusal:
        if not refusal.reason.startswith("pacts."):  # for which it need not be able to act
            check_turn(game, who)
        raise
    if any(note.topic == "fight_on" for note in reading.notes):
        if not legality.may_order(game.state, game.state.trolls[seat]):
            raise Refusal("orders.fights_on", seat=seat)
    check_turn(game, who)
    return reading


async def give(
    services: Services,
    game: Game[Raid],
    who: Who,
    order: Order,
    revision: int | None = None,
    speech: str | None = None,
) -> Game[Raid]:
    """An order is meant for the turn that its player saw, and is never passed on to the next.

    `speech` is what the troll says, which is quoted when the turn resolves.
    """
    seen = game.table.revision if revision is None else revision
    return await turns.act(services, game, who, lambda _, seat: Give(seat, order), seen, speech)


async def cancel(
    services: Services, game: Game[Raid], who: Who, revision: int | None = None
) -> Game[Raid]:
    return await turns.act(services, game, who, lambda _, seat: Cancel(seat), revision)


async def place(
    services: Services, game: Game[Raid], who: Who, along: int | None, revision: int | None = None
) -> Game[Raid]:
    return await turns.act(services, game, who, lambda _, seat: Place(seat, along), revision)


async def choose_roll(
    services: Services, game: Game[Raid], who: Who, total: int, revision: int
) -> Game[Raid]:
    """Pick the roll that a daily's round is to spend. It is spent only when an order is given."""
    return await turns.act(services, game, who, lambda _, seat: Choose(seat, total), revision)
