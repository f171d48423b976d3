"""An order in words."""

from collections.abc import Sequence

from display.raid.cast import Cast, inches, spot
from display.text import plain
from rules.raid.field import Field
from rules.raid.orders import Exit, Heading, Landmark, Order, Piece, Rival, Step, Target


def target_text(cast: Cast, target: Target) -> str:
    match target:
        case Piece(label):
            return cast.piece(label)
        case Rival(seat):
            return cast.names[seat]
        case Landmark(key):
            return cast.say("order.landmark", name=plain(cast.field.features[key].name))
        case Exit(edge):
            return cast.say("order.edge", edge=edge)
        case Heading(direction, far):
            return (
                cast.say("order.heading", far=inches(far), direction=direction)
                if far
                else direction
            )
    return spot(target.at)


def step_text(cast: Cast, step: Step) -> str:
    target = step.target
    if target is None:
        return cast.say(f"order.{step.verb}_any")
    key: str = step.verb if step.way == "to" else step.way
    prize = target.prize if isinstance(target, Rival) and step.verb == "steal" else None
    if isinstance(target, Heading):
        key = "go_heading"
    elif prize:
        key = "steal_prize"
    return cast.say(f"order.{key}", target=target_text(cast, target), prize=prize)


def order_text(cast: Cast, order: Order) -> str:
    return cast.say("order.then").join(step_text(cast, step) for step in order)


def describe(order: Order, field: Field, names: Sequence[str]) -> str:
    return order_text(Cast(field, names), order)
