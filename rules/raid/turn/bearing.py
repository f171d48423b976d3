"""Heavy loot, which two friends carry between them."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.raid import pacts, survey
from rules.raid.events import Dropped, Event, Left, Lifted, Moved
from rules.raid.movement.marching import March, make_room
from rules.raid.orders import Piece
from rules.raid.space.geometry import INCH, Point
from rules.raid.state import Loot, Troll
from rules.raid.turn.skirmish import Skirmish

FARTHEST = 5 * INCH  # between two bearers' bases


def other_end(table: Skirmish, seat: int, loot: Loot) -> Troll | None:
    """A friend who has hold of it: empty-handed, in contact, and under orders to grab it."""
    for troll in table.raiders():
        grabs = [step.target for step in (troll.order or troll.standing)[:1] if step.verb == "grab"]
        willing = any(isinstance(aim, Piece) and aim.label == loot.label for aim in grabs)
        if willing and troll.seat != seat and pacts.may_lift(table.frozen(), seat, troll.seat):
            if not troll.carrying and survey.gap(table.field, troll, loot) <= table.field.contact:
                return troll
    return None


def lift(table: Skirmish, seat: int, friend: Troll, loot: Loot) -> None:
    """It is the turn's work for both."""
    table.loot[loot.label] = replace(loot, at=None)
    table.change(seat, carrying=(loot.label,))
    rest = (friend.order or friend.standing)[1:]
    table.change(friend.seat, carrying=(loot.label,), order=None, standing=rest, acted=True)
    for bearer in (seat, friend.seat):
        table.change(bearer, guarding=False)  # with both hands on the load
    table.tell(Lifted(seat, friend.seat, loot.label))


def is_busy(table: Skirmish, seat: int) -> bool:
    """Whether this bearer cannot be led anywhere in this turn."""
    return bool(table.captors(seat)) or table.trolls[seat].disordered or bool(table.touching(seat))


def follow(table: Skirmish, seat: int, leader: int, events: Sequence[Event]) -> None:
    """Walk in the steps that these events gave the leader, and leave if it did."""
    trail: list[Point] = [table.trolls[seat].at]
    for event in events:
        if isinstance(event, Moved) and event.piece == leader:
            trail += event.path
    if len(trail) > 1:
        table.move_troll(seat, make_room(table.troll_mover(seat), March(trail)).path)
    for event in events:
        if isinstance(event, Left) and event.seat == leader and table.trolls[seat].carrying:
            earned = table.trolls[seat].earned + event.bonus
            table.change(seat, earned=earned, left_at=(table.raid.round, event.used))
            table.tell(replace(event, seat=seat))
            table.take_off(seat, "left")


def drop_if_parted(table: Skirmish) -> None:
    for seat in [troll.seat for troll in table.raiders() if troll.carrying]:
        troll = table.trolls[seat]
        friend = survey.fellow_bearer(table.field, table.trolls, troll)
        if friend and survey.gap(table.field, troll, friend) > FARTHEST:
            table.put_down(seat, troll.carrying)
            table.tell(Dropped(seat, troll.carrying))
