"""Settling an order's conditions and fallbacks, once, as its troll comes to act."""

from typing import assert_never

from msgspec.structs import replace

from rules.chance import ScriptedDice
from rules.raid import survey
from rules.raid.events import Skipped
from rules.raid.orders import WAIT, Check, Landmark, Order, Piece, Rival, Spot, Step, Target
from rules.raid.space.geometry import Point, distance
from rules.raid.state import Raid
from rules.raid.turn.skirmish import Skirmish
from rules.raid.turn.steps import Attempt

__all__ = ["holds", "is_conditional", "settle", "turns_on_the_roll"]


def is_conditional(order: Order) -> bool:
    return any(step.when for step in order)


def turns_on_the_roll(order: Order) -> bool:
    """Whether the branch can be known only once the command dice are thrown."""
    return any(check.test in ("actions", "reach") for step in order for check in step.when)


def settle(raid: Raid, seat: int, order: Order, actions: int | None = None) -> Order:
    """The steps whose conditions hold, without their conditions. If none do, it is a wait.

    `actions` is what the command roll gave. With None, the best roll is assumed.
    """
    if not is_conditional(order):
        return order
    actions = len(raid.field.scenario.numbers.actions) if actions is None else actions
    checks = {check for step in order for check in step.when}
    true = {check for check in checks if holds(raid, seat, check, actions)}
    return tuple(replace(s, when=()) for s in order if true.issuperset(s.when)) or WAIT


def holds(raid: Raid, seat: int, check: Check, actions: int) -> bool:
    """Whether the table gives the answer that this check needs."""
    return _answer(raid, seat, check, actions) == check.holds


def _answer(raid: Raid, seat: int, check: Check, actions: int) -> bool:
    field, about = raid.field, check.about
    troll = raid.trolls[about.seat if isinstance(about, Rival) else seat]
    match check.test:
        case "there":
            mine = any(_fits(about, label) for label in raid.trolls[seat].carrying)
            named = isinstance(about, Piece) and not about.any
            return (mine and named) or bool(_spots(raid, about))
        case "carries":
            held = troll.carrying if troll.status == "raiding" else ()
            fitting = [x for x in held if check.other is None or _fits(check.other, x)]
            return len(fitting) >= max(1, check.number)
        case "actions":
            return actions >= check.number
        case "reach":
            step = Step("leave") if about is None else Step("go", about)
            table = Skirmish(raid, ScriptedDice([]))
            left = Attempt(table, seat, (step,), actions).run().steps
            return not left and not any(isinstance(event, Skipped) for event in table.events)
        case "near":
            return any(_gap(raid, check.other, at) <= check.number for at in _spots(raid, about))
        case "guarded":
            return any(_gap(raid, about, gnome.at) <= check.number for gnome in raid.gnomes)
        case "alone":
            groups = survey.groups(field, raid.gnomes)
            return any(len(g) == 1 and about == Piece(g[0].label) for g in groups)
        case "wounds":
            return troll.wounds >= check.number
        case "shaken":
            return survey.is_shaken(field, troll)
        case "fighting":
            return survey.in_fight(raid, troll)
        case "full":
            return not survey.free_hands(field, troll)
        case _:
            assert_never(check.test)


def _fits(target: Target | None, label: str) -> bool:
    if not isinstance(target, Piece):
        return False
    same_kind = label.rstrip("0123456789") == target.label.rstrip("0123456789")
    return same_kind if target.any else label == target.label


def _spots(raid: Raid, target: Target | None) -> list[Point]:
    """Where it is. There is nowhere if it has gone, and may be many places if any will do."""
    match target:
        case Piece(label):
            return [p.at for p in survey.of_kind(raid, label) if p.at and _fits(target, p.label)]
        case Rival(seat):
            return [troll.at for troll in survey.on_table([raid.trolls[seat]])]
        case Landmark(key):
            return [raid.field.features[key].centre]
        case Spot(at):
            return [at]
    return []


def _gap(raid: Raid, target: Target | None, at: Point) -> float:
    if isinstance(target, Landmark):
        return raid.field.features[target.key].gap(at)
    others = [spot for spot in _spots(raid, target) if spot != at]
    return min((distance(at, spot) for spot in others), default=float("inf"))
