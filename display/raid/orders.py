"""An order in words."""

from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import groupby

from msgspec.structs import replace

from display.messages import phrase
from display.nouns import noun
from display.raid.cast import Cast, inches, kind_noun, place_noun, spot
from display.text import listed, say
from rules.raid import survey
from rules.raid.field import Field
from rules.raid.orders import Check, Exit, Heading, Landmark, Order, Piece, Rival, Step, Target


def target_text(cast: Cast, target: Target) -> str:
    match target:
        case Piece(label):
            return cast.piece(label)
        case Rival(seat):
            return cast.names[seat]
        case Landmark(key):
            return phrase("raid.order.landmark", place=place_noun(cast.field.features[key].name))
        case Exit(edge):
            return phrase("raid.order.edge", edge=noun(edge))
        case Heading(direction, far):
            way = noun(direction)
            return cast.say("order.heading", far=inches(far), direction=way) if far else way
    return spot(target.at)


def step_text(cast: Cast, step: Step) -> str:
    target = step.target
    if target is None:
        return cast.say(f"order.{step.verb}_any")
    key: str = step.verb if step.way == "to" else step.way
    prize = target.prize if isinstance(target, Rival) and step.verb in ("steal", "give") else None
    if isinstance(target, Heading):
        key = "order.go_far" if target.far else "order.go_heading"
        return cast.say(key, far=inches(target.far or 0), direction=noun(target.direction))
    if prize:
        key = f"{step.verb}_prize"
    return cast.say(f"order.{key}", target=target_text(cast, target), prize=prize)


def _any_kind(cast: Cast, target: Target | None) -> str:
    """The name of its kind, if any of that kind will do."""
    if not (isinstance(target, Piece) and target.any):
        return ""
    scenario, key = cast.field.scenario, survey.kind_of(cast.field, target.label)
    return kind_noun(scenario.loot.get(key or "", scenario.gnome))


def _subject(cast: Cast, target: Target | None) -> str:
    if kind := _any_kind(cast, target):
        return phrase("orders.check.any", kind=kind)
    return target_text(cast, target) if target else ""


def check_text(cast: Cast, check: Check) -> str:
    """Such as "Grum carries any pig"."""
    key: str = check.test
    if (key, check.other) == ("carries", None) or (key, check.about) == ("reach", None):
        key += "_anything"
    elif key in ("there", "near") and _any_kind(cast, check.about):
        key += "_any"
    elif key == "carries" and check.number > 1:
        key += "_many"
    return say(
        f"orders.check.{key}{'' if check.holds else '_not'}",
        about=_subject(cast, check.about),
        other=_subject(cast, check.other),
        kind=_any_kind(cast, check.about),
        number=check.number,
        far=inches(check.number),
        gnome=kind_noun(cast.field.scenario.gnome),
    )


def in_turn(steps: Iterable[str]) -> str:
    return reduce(lambda first, then: say("raid.order.then", first=first, next=then), steps)


def order_text(cast: Cast, order: Order) -> str:
    """Each branch comes after the conditions that it does not share with the one before."""
    parts: list[str] = []
    before: tuple[Check, ...] = ()
    for when, branch in groupby(order, key=lambda step: step.when):
        steps = in_turn(step_text(cast, step) for step in branch)
        turned = [check for check in when if replace(check, holds=not check.holds) in before]
        new = [check_text(cast, c) for c in when if c not in turned and c not in before]
        key = ("else_if" if new else "else") if turned else "if" if new else "anyway"
        if when or parts:
            steps = say(f"orders.branch.{key}", checks=listed(new), steps=steps)
        parts.append(steps)
        before = when
    return "; ".join(parts)


def describe(order: Order, field: Field, names: Sequence[str]) -> str:
    return order_text(Cast(field, names), order)
