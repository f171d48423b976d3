"""From a condition as it was said to a check that the table can answer."""

from contextlib import suppress
from dataclasses import replace
from typing import cast

from rules.raid.orders import Check, Landmark, Piece, Rival, Spot, Step, Target, Test
from rules.raid.reading.resolving.draft import Draft
from rules.raid.reading.resolving.picker import carriers, kinds_for, pick, rivals_of
from rules.raid.reading.said import Condition, Thing
from rules.raid.space.geometry import INCH, hundredths
from rules.refusal import Refusal

GUARDING = 4 * INCH  # a gnome this near a thing guards it
NEAR = 6 * INCH


def any_of(draft: Draft, thing: Thing) -> Piece | None:
    """A piece that stands for its whole kind, or for itself if it has a label."""
    scenario = draft.field.scenario
    if thing.what == "label":
        return Piece(thing.value)
    kinds = {"kind": [thing.value], "drink": kinds_for(draft, "drink")}.get(thing.what, [])
    if thing.what in ("gnome", "group", "anyone") or kinds == ["gnome"]:
        return Piece(f"{scenario.gnome.label}1", any=True)
    return Piece(f"{scenario.loot[kinds[0]].label}1", any=True) if kinds else None


def _target(draft: Draft, thing: Thing) -> Target | None:
    if thing.what == "self":
        return Rival(draft.seat)
    if thing.what in ("edge", "home", "table", "way_in", "road", "unknown", "he"):
        return None
    one = "the" in thing.marks and not thing.plural and thing.value == "gnome"
    if not (one or thing.ties or thing.rank or thing.side) and (kind := any_of(draft, thing)):
        if thing.what in ("label", "kind", "drink"):
            draft.recent.append([kind] if thing.what == "label" else _one_of(draft, thing, kind))
        return kind
    draft.recent.append(named := pick(draft, thing, "go"))
    return Piece(named[0].label) if isinstance(named[0], Piece) else named[0]


def _one_of(draft: Draft, thing: Thing, kind: Piece) -> list[Piece | Rival | Landmark]:
    pieces = draft.raid.gnomes if draft.kind(kind) == "gnome" else draft.raid.loot
    there = any(p.at and draft.kind(Piece(p.label)) == draft.kind(kind) for p in pieces)
    return pick(draft, thing, "go") if there else [kind]


def subject_of(draft: Draft, condition: Condition) -> Target | None:
    """What it names. This comes before its deed is read, which may call that "him"."""
    subject, other = condition.subject, condition.other
    if other and condition.test in ("carries", "full") and other.what == "kind":
        with suppress(Refusal):
            draft.recent.append(pick(draft, replace(other, count=None, plural=False), "go"))
    if subject and condition.test == "carries" and subject.what in ("anyone", "troll"):
        laden = replace(subject, ties=[replace(other, role="with")] if other else [])
        if seats := carriers(draft, laden) or rivals_of(draft):
            draft.note("assumed", condition.typed)
            draft.recent.append([Rival(seats[0])])
            return Rival(seats[0])
    return _target(draft, subject) if subject else None


def check_of(
    draft: Draft, condition: Condition, about: Target | None, steps: list[Step]
) -> Check | None:
    """None if the table cannot answer it. `steps` are those of the first deed that it guards."""
    test, me, number = condition.test, Rival(draft.seat), condition.number
    if test == "odd":
        return None
    if test == "possible":
        return _possible(draft, steps, condition.typed)
    if test == "actions":
        most = len(draft.field.scenario.numbers.actions)
        return Check("actions", number=most if number is None else int(number))
    if about is None and condition.subject is None and steps:
        about = steps[-1].target
        if isinstance(about, Rival):
            prize = about.prize if test == "there" else None
            about = Piece(prize, any=draft.described) if prize else Rival(about.seat)
    named = isinstance(about, Piece | Rival | Landmark | Spot)
    other = condition.other
    if test == "carries":
        about = about if isinstance(about, Rival) else me if condition.subject is None else None
        if not about or (other and other.what == "unknown"):
            return None
        wanted = any_of(draft, other) if other and other.what != "anyone" else None
        return Check("carries", about, wanted, int(number or (other and other.count) or 0))
    if test in ("wounds", "shaken", "fighting", "full"):
        if test == "full" and not isinstance(about, Rival):
            about = me
        if not isinstance(about, Rival):
            return None
        return Check(cast(Test, test), about, number=int(number or 1) if test == "wounds" else 0)
    if test == "reach":
        return Check("reach", about)
    if not named:
        return None
    if test == "guarded":
        return Check("guarded", about, number=GUARDING)
    if test == "alone":
        lone = isinstance(about, Piece) and draft.kind(about) == "gnome"
        return Check("alone", Piece(about.label)) if lone and isinstance(about, Piece) else None
    if test == "near" or other:
        known = list(draft.recent)
        beside = _target(draft, other) if other else me
        draft.recent = known if other and other.what == "self" else draft.recent
        far = hundredths(number) if number else NEAR if beside == me or about == me else GUARDING
        if isinstance(about, Landmark):
            about, beside = beside, about
        return Check("near", about, beside, far) if beside and about != beside else None
    return Check("there", about) if isinstance(about, Piece | Rival) else None


def _possible(draft: Draft, steps: list[Step], typed: str) -> Check | None:
    """What a fallback waits on: that the first choice can still be had."""
    if not steps:
        return None
    step, me = steps[-1], Rival(draft.seat)
    match step.verb, step.target:
        case "steal", Rival(seat, prize):
            return Check("carries", Rival(seat), Piece(prize) if prize else None)
        case "drop", target:
            return Check("carries", me, target)
        case "rally", _:
            return Check("wounds", me, number=2)
        case _, Piece() | Rival():
            return Check("there", step.target)
        case "go" | "climb", Landmark() | Spot():
            draft.note("assumed", typed)
            return Check("reach", step.target)
        case "leave", _:
            return Check("reach", step.target)
    return None
