"""What a player forbids is either kept to or refused, and never passed over."""

from contextlib import suppress

import shapely

from rules.raid.events import Moved
from rules.raid.forecast.preview import rehearse
from rules.raid.legality import check_order
from rules.raid.orders import Heading, Landmark, Piece, Rival, Step
from rules.raid.reading.resolving.deeds import MOVING
from rules.raid.reading.resolving.draft import Draft
from rules.raid.reading.resolving.objects import STEPS
from rules.raid.reading.resolving.picker import pick
from rules.raid.reading.said import Deed, Thing
from rules.raid.verbs import Trait, having
from rules.refusal import Refusal

_STEPS: dict[str, str] = {
    **STEPS,
    **dict.fromkeys(("leave", "quit", "flee"), "leave"),
    **dict.fromkeys(("rally", "rest"), "rally"),
    "guard": "guard",
}
_LONG_WAY = 24  # actions enough to walk any order to its end


def rule_out(draft: Draft, ban: Deed) -> None:
    """Keep what is forbidden from being picked."""
    for thing in ban.things:
        one = thing.what in ("label", "guard", "seat") or thing.ties or thing.rank
        if one and not thing.is_scenery and not thing.is_pronoun:
            with suppress(Refusal):
                named = pick(draft, thing, "go")
                draft.barred |= {n.label for n in named if isinstance(n, Piece)}
                draft.barred |= {n.seat for n in named if isinstance(n, Rival)}
        elif thing.what == "kind" and ban.verb == "drop":
            draft.barred |= {x for x in draft.held if draft.kind(Piece(x)) == thing.value}
        elif thing.what == "kind" and not ban.verb:
            draft.barred |= {x.label for x in draft.raid.loot if x.kind == thing.value}


def keep_to(draft: Draft, ban: Deed) -> None:
    """Raises Refusal unless the steps keep to what was forbidden."""
    verb, things = _STEPS.get(ban.verb), ban.things
    if (places := [thing for thing in things if thing.is_scenery]) and verb != "leave":
        return _keep_out(draft, ban, places[0])
    headings = {s.target.direction for s in draft.steps if isinstance(s.target, Heading)}
    if headings & {course.direction for course in ban.courses}:
        raise Refusal("orders.contradiction", typed=ban.typed)
    if ban.verb == "climb" and any(walk.climbs for walk in _walks(draft)):
        raise Refusal("orders.cannot_avoid", typed=ban.typed)
    if ban.spot or (ban.courses and draft.steps and not headings):
        return draft.note("skipped", ban.typed)
    for step in draft.steps:
        done = step.verb == verb or (step.verb == "steal" and verb in ("attack", "grab"))
        done |= (
            verb is None
            and bool(things)
            and step.verb not in ("go", "drop")
            and ban.verb not in MOVING
        )
        if done and (not things or any(_covers(draft, thing, step) for thing in things)):
            if any(thing.is_pronoun for thing in things) or (not things and step.verb == "steal"):
                return draft.note("skipped", ban.typed)
            raise Refusal("orders.contradiction", typed=ban.typed)
    wary = ban.verb in (*MOVING, "avoid") and bool(things)
    return draft.note("no_contact" if wary else "obeyed", ban.typed)


def _covers(draft: Draft, thing: Thing, step: Step) -> bool:
    target = step.target
    if thing.what in ("anyone", "everything") or (thing.is_pronoun and not thing.ties):
        return "another" not in thing.marks
    if isinstance(target, Rival):
        return thing.what == "troll" or (thing.what == "seat" and target.seat in thing.value)
    if not isinstance(target, Piece):
        return target is None and step.verb == "drop"
    whole_kind = not (thing.ties or thing.rank or "another" in thing.marks)
    kind = "gnome" if thing.what == "gnome" else thing.value
    return target.label in draft.barred or (whole_kind and kind == draft.kind(target))


def _walks(draft: Draft) -> list[Moved]:
    if not (steps := tuple(draft.steps)):
        return []
    check_order(draft.raid, draft.seat, steps)
    events = rehearse(draft.raid, draft.seat, steps, _LONG_WAY).table.events
    return [e for e in events if isinstance(e, Moved) and e.piece == draft.seat]


def _keep_out(draft: Draft, ban: Deed, thing: Thing) -> None:
    keys: tuple[str, ...] = thing.value if thing.what == "place" else ()
    if any(isinstance(s.target, Landmark) and s.target.key in keys for s in draft.steps):
        raise Refusal("orders.contradiction", typed=ban.typed)
    places = [draft.field.features[key] for key in keys]
    kinds = {place.terrain.kind for place in places}
    if kinds == {"area"} and draft.steps:
        # Going round holds for one walk, so it is put before each.
        steps, draft.steps = draft.steps, []
        for step in steps:
            if step.verb not in having(Trait.STAYS):
                draft.steps.append(Step("go", Landmark(keys[0]), "round", step.when))
            draft.steps.append(step)
    elif (
        ban.verb in ("avoid", "cross", "climb", "take", "use")
        or thing.role == "over"
        or kinds == {"crossing"}
    ):
        for walk in _walks(draft):
            line = shapely.LineString([walk.path[0], *walk.path])
            met = any(place.shape.intersects(line) for place in places)
            if met or (thing.what == "fence" and walk.climbs):
                raise Refusal("orders.cannot_avoid", typed=ban.typed)
    draft.note("obeyed", ban.typed)
