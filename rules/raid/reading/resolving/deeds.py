"""What each verb that can be said comes to. A new verb is its words, a row of DEEDS and a case."""

from collections.abc import Callable
from dataclasses import replace

from rules.raid import legality, survey
from rules.raid.orders import GUARD, Heading, Landmark, Piece, Rival, Step
from rules.raid.reading.resolving.draft import Draft
from rules.raid.reading.resolving.objects import (
    STEPS,
    handle,
    handle_on_route,
    is_held,
    likely_verbs,
    objects_of,
)
from rules.raid.reading.resolving.picker import fence, is_rival, pick
from rules.raid.reading.resolving.travel import WAYS, away_from, climb, compass, leave, travel
from rules.raid.reading.said import Deed, Thing
from rules.refusal import Refusal

MOVING = (
    "go",
    "run",
    "advance",
    "step",
    "skip",
    "enter",
    "cross",
    "pass",
    "skirt",
    "climb",
    "hide",
)


def follow(draft: Draft, deed: Deed) -> None:
    """Add a deed's steps to the draft. Raises Refusal if it fits nothing on the table."""
    if roads := [t for t in deed.things if t.role == "along" or t.what == "road"]:
        deed = replace(deed, things=[t for t in deed.things if t not in roads])
        if any(road.what != "road" for road in roads) or not (deed.things or draft.more):
            draft.note("skipped", roads[0].typed)
        if deed.is_bare and not draft.more:
            return _go(draft, replace(deed, verb="advance"))
    if deed.strange and deed.verb not in ("", "cannot"):
        if deed.verb in ("wait", "stop", "rest", "rally", "again", "leave", "flee", "guard"):
            draft.note("skipped", deed.strange)
        elif deed.verb not in ("give", "throw"):
            raise Refusal("orders.no_such", typed=deed.strange)
    if "purpose" in deed.manner and deed.is_bare and draft.last and draft.last.verb == "attack":
        return None  # only why it attacks
    if deed.verb in ("", "go") and deed.is_bare and "repeat" in deed.manner:
        return _again(draft, deed)
    DEEDS[deed.verb](draft, deed)
    if "homeward" in deed.manner:
        draft.add(Step("leave"))
    draft.verb = deed.verb or draft.verb
    return None


def _go(draft: Draft, deed: Deed) -> None:
    verb = deed.verb
    if verb in ("pass", "skip") and len(deed.things) == 2 and any(map(_is_troll, deed.things)):
        if any(is_held(draft, thing) and not thing.role for thing in deed.things):
            return _give(draft, replace(deed, verb="give"))
    if verb == "climb" and (aims := objects_of(deed)) and not aims[0].role:
        if aims[0].what not in ("it", "them"):
            return handle_on_route(draft, deed, "attack")  # to jump someone
    if len(deed.things) == 1 and (mate := deed.things[0]).role == "with" and not deed.courses:
        if not is_held(draft, mate) and not draft.more:
            draft.note("assumed", deed.typed)
            chosen = replace(deed, things=[replace(mate, role="")])
            return (
                _go(draft, chosen)
                if mate.what == "seat" or mate.is_scenery
                else _verbless(draft, replace(chosen, verb=""))
            )
    if "at" in deed.manner and verb in ("go", "run", "climb") and (aims := objects_of(deed)):
        if aims[0].role == "to" and not draft.loot_kind(pick(draft, aims[0], "go")[0]):
            return handle_on_route(draft, deed, "attack")
    if verb == "advance" and (planned := _planned_for(draft, deed)):
        if draft.guess((True, False), "verb", deed.typed):
            return handle(draft, Deed(), planned[0], [Thing("label", planned[1])])
    if travel(draft, deed, verb):
        inside = verb in ("hide", "enter") and any(t.role in ("", "in") for t in deed.things)
        aim = draft.last and draft.last.target
        if inside and isinstance(aim, Landmark):
            if draft.field.features[aim.key].terrain.kind == "blocked":
                draft.note("assumed", deed.typed)  # it can only get up to it
        return None
    manner, features = deed.manner, draft.field.features.values()
    last = draft.recent[-1][0] if draft.recent else None
    with_loot = draft.held and (draft.steps or "joined" in manner)
    if verb == "climb":
        how = "out" if "out" in manner else "in" if "in" in manner else "over"
        climb(draft, fence(draft, Thing(typed=deed.typed)), how)
    elif (verb == "enter" or "in" in manner) and isinstance(last, Landmark):
        climb(draft, last, "in")
    elif verb == "cross" or (manner & set(WAYS) and last and not draft.more):
        crossings = [f for f in features if f.terrain.kind == "crossing"]
        if not last and not crossings:
            raise Refusal("orders.where")
        last = last or Landmark(min(crossings, key=lambda f: f.gap(draft.at)).key)
        draft.add(Step("go", last, next((WAYS[way] for way in WAYS if way in manner), "over")))
    elif verb == "hide" and not draft.steps:
        areas = [f for f in draft.field.landmarks.values() if f.terrain.kind == "area"]
        areas.sort(key=lambda f: f.gap(draft.at))
        options = [*(Step("go", Landmark(f.key)) for f in areas[:2]), Step("wait")]
        draft.add(draft.choose(options, "target", deed.typed))
    elif draft.more or verb == "hide":
        return None  # it only leads to the next deed
    elif verb == "skip":
        draft.add(Step("wait"))
    elif loose := [way for way in ("up", "down", "back") if way in manner and not draft.steps]:
        draft.add(Step("go", Heading(compass(draft, loose[0], deed.typed))))
    elif verb == "advance" and not draft.steps:
        draft.add(Step("go", Heading(compass(draft, "forward", deed.typed))))
    elif with_loot or deed.things or verb == "run" or manner & {"out", "off"}:
        _flee(draft, replace(deed, verb="flee"))
    elif not draft.steps:
        raise Refusal("orders.where")
    elif "joined" in manner:
        draft.note("skipped", deed.typed)
    return None


def _planned_for(draft: Draft, deed: Deed) -> tuple[str, str] | None:
    """The verb and label of the unfinished step whose target the troll presses on to."""
    aims = objects_of(deed)
    if draft.steps or draft.more or len(aims) != 1 or len(deed.things) != 1:
        return None
    for step in legality.still_possible(draft.raid, draft.seat, draft.troll.standing):
        if step.verb in STEPS and isinstance(aim := step.target, Piece):
            if aims[0].value in (aim.label, draft.kind(aim)):
                return step.verb, aim.label
    return None


def _flee(draft: Draft, deed: Deed) -> None:
    """Leaving, fleeing, and leaving something behind."""
    for thing in deed.things:
        if thing.role == "with" and thing.what in ("kind", "label") and not is_held(draft, thing):
            handle(draft, Deed(), "grab", [thing])
    things, objects = [t for t in deed.things if t.role != "with"], objects_of(deed)
    if deed.verb == "quit" and objects and not objects[0].role:
        if is_held(draft, objects[0]):
            return handle_on_route(draft, deed, "drop")
        if objects[0].what == "label":
            draft.barred.add(objects[0].value)
        draft.heeded.add(objects[0].typed)
        return draft.note("obeyed", deed.typed)
    off_table = any(t.what in ("edge", "table", "home", "way_in", "there") for t in things)
    if things and not off_table:
        places = [t for t in things if t.is_scenery and t.role in ("", "from")]
        if places or objects:
            things = [replace(t, role="from") if t in places else t for t in things]
            things = [
                replace(t, role="away") if t in objects and t.role != "to" else t for t in things
            ]
            if objects and deed.verb == "leave":
                draft.note("assumed", deed.typed)
            return _go(draft, replace(deed, verb="go", things=things))
        if any(t.role in ("to", "in") for t in things) or (deed.verb == "flee" and not draft.held):
            return _go(draft, replace(deed, verb="go"))
    if deed.verb == "flee" and not off_table:
        if (
            deed.spot
            or any(course.far for course in deed.courses)
            or (deed.courses and not draft.held)
        ):
            return _go(draft, replace(deed, verb="go"))
        if bool(deed.courses) and draft.guess((False, True), "flee", deed.typed):
            return _go(draft, replace(deed, verb="go"))
        if not draft.held:
            pens = [f for f in draft.field.features.values() if f.is_pen and f.covers(draft.at)]
            first = Step("climb", Landmark(pens[0].key)) if pens else away_from(draft, [])
            options = [first, Step("leave")]
            if draft.steps or draft.troll.wounds > 1:
                return draft.add(draft.guess(options[::-1], "flee", deed.typed))
            return draft.add(draft.choose(options, "flee", deed.typed))
    return leave(draft, deed)


def _stay(draft: Draft, deed: Deed) -> None:
    objects, resting = objects_of(deed), deed.verb in ("rally", "rest")
    if deed.verb == "rally" and objects and objects[0].what in ("kind", "label", "loot"):
        return handle_on_route(draft, deed, "grab")  # to recover it
    if resting and objects and objects[0].what == "seat" and draft.seat not in objects[0].value:
        raise Refusal("orders.cannot", typed=deed.typed, seat=draft.seat)
    spots = [t for t in deed.things if t.role not in ("", "with") or t.what == "place"]
    spots = [t for t in spots if t.is_scenery or "for" not in deed.manner]
    spots = [t for t in spots if t.what != "there" and not _is_at(draft, t)]
    travel(draft, replace(deed, things=spots, courses=[]), "go")
    if deed.verb == "rest" and draft.troll.wounds <= 1:
        draft.note("unhurt")
    elif resting:
        said_twice = draft.last == Step("rally") and "repeat" not in deed.manner
        return None if said_twice else draft.add(Step("rally"))
    if not (draft.more and deed.verb == "stop") and draft.last != Step("wait"):
        draft.add(Step("wait"))
    return None


def _is_at(draft: Draft, thing: Thing) -> bool:
    places = thing.value if thing.what == "place" else ()
    return any(draft.field.features[key].covers(draft.at) for key in places)


def _again(draft: Draft, deed: Deed) -> None:
    """The last step once more, or with none the standing order."""
    aims = objects_of(deed)
    if len(aims) == len(deed.things) == 1 and aims[0].what in ("label", "kind"):
        return _verbless(draft, replace(deed, verb="", things=[replace(aims[0], role="")]))
    if any(thing.role != "with" and thing.what != "it" for thing in deed.things) or deed.courses:
        return _go(draft, replace(deed, verb="go"))
    if last := draft.last:
        if last.verb in ("grab", "drink", "drop"):
            return handle(draft, Deed(), last.verb, [Thing("one", typed=deed.typed)])
        return (
            draft.add(last)
            if isinstance(last.target, Heading)
            else draft.note("skipped", deed.typed)
        )
    draft.steps += legality.still_possible(draft.raid, draft.seat, draft.troll.standing)
    if not draft.steps and not draft.more:
        raise Refusal("orders.nothing_standing", seat=draft.seat)
    return None


def _strike(draft: Draft, deed: Deed) -> None:
    objects = objects_of(deed)
    if deed.verb == "trample" and not (objects and not objects[0].role):
        return _go(draft, deed)
    if not objects and not deed.is_bare:
        through = deed.things and all(
            t.is_scenery and t.role in ("to", "in", *WAYS) for t in deed.things
        )
        if deed.verb == "charge" and not any(
            t.role in WAYS and not t.is_scenery for t in deed.things
        ):
            return _go(draft, deed)
        if through:
            draft.note("assumed", deed.typed)
            return _go(draft, deed)
    if deed.is_bare and deed.manner & {"off", "out"}:
        draft.note("assumed", deed.typed)  # it may be a way of going
    return handle_on_route(draft, deed, deed.verb)


def _get(draft: Draft, deed: Deed) -> None:
    objects = objects_of(deed)
    if not objects or objects[0].role in ("to", "near", "in"):
        headed = any(course.direction for course in deed.courses)
        if deed.things or deed.spot or headed or deed.manner & {"in", "out", "off", "back", *WAYS}:
            crosses = deed.verb in ("take", "use") and not any(t.role for t in deed.things)
            return _go(draft, replace(deed, verb="cross" if crosses else "go"))
    return handle_on_route(draft, deed, deed.verb)


def _handle(draft: Draft, deed: Deed) -> None:
    lifted = deed.verb == "grab" and any(
        t.what == "fence" and t.role == "over" for t in deed.things
    )
    handle_on_route(draft, deed, "carry" if lifted else deed.verb)


def _abscond(draft: Draft, deed: Deed) -> None:
    handle(draft, deed, "carry", objects_of(deed))
    leave(draft, replace(deed, things=[thing for thing in deed.things if thing.is_scenery]))


def _swap(draft: Draft, deed: Deed) -> None:
    if len(deed.things) != 2:
        _cannot(draft, deed)
    handle(draft, Deed(), "drop", deed.things[:1])
    handle(draft, Deed(), "grab", deed.things[1:])


def _throw(draft: Draft, deed: Deed) -> None:
    objects = objects_of(deed)
    if "shouldered" in deed.manner or "twice" in deed.manner:
        return handle_on_route(draft, deed, "carry" if deed.things != objects else "grab")
    if len(objects) == 1 and is_held(draft, objects[0]):
        if not deed.manner & {"down", "away"}:
            draft.note("assumed", deed.typed)
        return handle_on_route(draft, deed, "drop")
    return _give(draft, deed)


def _give(draft: Draft, deed: Deed) -> None:
    """Loot is given to a troll. What is given to a gnome, or shown to it, is a beating."""
    aims = objects_of(deed)
    aims += [tie for thing in aims for tie in thing.ties if tie.role == "to"]
    takers = [t for t in aims if _is_troll(t) and (t.what != "him" or len(aims) > 1)]
    gifts = [replace(t, ties=[]) for t in aims if t not in takers]
    if len(takers) == 1 and (deed.verb == "give" or (gifts and takers[0].role == "to")):
        if deed.verb != "give":
            draft.note("assumed", deed.typed)
        return _hand_over(draft, takers[0], gifts)
    if draft.last and draft.last.verb == "attack" and all(thing.is_pronoun for thing in aims):
        return None
    if len(aims) == 1 and draft.kind(pick(draft, aims[0], "go")[0]) == "gnome" and not aims[0].role:
        draft.note("assumed", deed.typed)
        return handle(draft, deed, "attack", aims)
    return _cannot(draft, deed)


def _is_troll(thing: Thing) -> bool:
    return thing.what in ("seat", "him") or is_rival(thing)


def _rival(draft: Draft, thing: Thing) -> int:
    found = pick(draft, replace(thing, role=""), "steal" if thing.what == "him" else "go")[0]
    if not isinstance(found, Rival):
        raise Refusal("orders.cannot", typed=thing.typed, seat=draft.seat)
    return found.seat


def _hand_over(draft: Draft, taker: Thing, gifts: list[Thing]) -> None:
    seat = _rival(draft, taker)
    if not gifts:  # it may be a hand that is given
        steps = [Step("give", Rival(seat, label)) for label in draft.held]
        return draft.add(draft.guess([Step("help", Rival(seat)), *steps], "verb", taker.typed))
    if not draft.held:
        raise Refusal("raid.nothing_to_give", seat=draft.seat)
    for label in [x.label for g in gifts for x in pick(draft, g, "drop") if isinstance(x, Piece)]:
        draft.add(Step("give", Rival(seat, label)))
        draft.held = [other for other in draft.held if other != label]
    return None


def _help(draft: Draft, deed: Deed) -> None:
    named = [thing for thing in deed.things if _is_troll(thing)]
    if not named:
        _cannot(draft, deed)
    friend = draft.raid.trolls[_rival(draft, named[0])]
    if survey.in_fight(draft.raid, friend) or not draft.more:  # or else what follows is the help
        draft.add(Step("help", Rival(friend.seat)))


def _guard(draft: Draft, deed: Deed) -> None:
    """To guard a troll is to help it, and to guard a place is to go there too."""
    if any(_is_troll(t) and not t.role and t.value != (draft.seat,) for t in deed.things):
        return _help(draft, deed)
    places = [t for t in deed.things if t.what == "place" and not _is_at(draft, t)]
    places += [t for t in deed.things if t.what == "label" and not t.role and not is_held(draft, t)]
    travel(draft, replace(deed, things=[replace(t, role="to") for t in places[:1]]), "go")
    draft.heeded |= {named.typed for thing in deed.things for named in (thing, *thing.ties)}
    if not survey.has_guards_and_pacts(draft.raid):
        draft.note("no_guard", deed.typed)
    elif not survey.in_fight(draft.raid, draft.troll):
        draft.steps[:0] = GUARD * (GUARD[0] not in draft.steps)  # it takes effect first
        return None
    return None if draft.steps or draft.more else draft.add(Step("wait"))


def _cannot(draft: Draft, deed: Deed) -> None:
    raise Refusal("orders.cannot", typed=deed.typed, seat=draft.seat)


def _verbless(draft: Draft, deed: Deed) -> None:
    things = deed.things
    outwards = deed.manner & {"out", "off"} or any(thing.role == "off" for thing in things)
    edges = all(thing.what in ("edge", "table") for thing in things)
    if outwards and edges and (things or deed.courses) and not any(c.far for c in deed.courses):
        return leave(draft, deed)
    if not things and deed.courses and not deed.courses[0].direction and not draft.steps:
        if deed.typed[-1:].isdecimal():
            raise Refusal("orders.no_order", typed=deed.typed)
    if not things or things[0].role or things[0].is_scenery:
        if deed.strange and things and not things[0].role:
            way = draft.choose(("go", "attack", "wait"), "unknown", deed.strange)
            if way == "wait":
                return draft.add(Step("wait"))
            if way == "attack":  # whoever is there
                there = Thing("gnome", typed=deed.typed, ties=[replace(things[0], role="near")])
                return handle(draft, deed, "attack", [there])
            return _go(draft, replace(deed, verb="go"))
        if things and things[0].role == "from" and draft.verb == "steal":
            return _handle(draft, replace(deed, verb="steal"))
        if deed.strange:
            draft.note("skipped", deed.strange)
        if not (
            deed.strange and things and not things[0].is_scenery and things[0].role not in WAYS
        ):
            return _go(draft, replace(deed, verb="go"))
    thing, last = replace(things[0], role=""), draft.last
    if last and isinstance(last.target, Piece) and last.target.label == thing.value:
        return None  # one piece, named twice
    if last and isinstance(last.target, Piece) and thing.what == "label" and draft.described:
        if "joined" not in deed.manner and draft.kind(last.target) == draft.kind(
            Piece(thing.value)
        ):
            draft.held = [thing.value if x == last.target.label else x for x in draft.held]
            draft.steps[-1] = Step(last.verb, Piece(thing.value), last.way)  # "the pig (P5)"
            return None
    if not deed.strange and _echoes(draft, deed, thing):
        return DEEDS[draft.verb](draft, replace(deed, verb=draft.verb))
    verbs = likely_verbs(draft, thing)
    if things[0].role:
        verbs = ["go", *(verb for verb in verbs if verb != "go")]
    if deed.strange and "slang" not in deed.manner:
        verb = draft.choose(verbs, "unknown", deed.strange)
    elif thing.what == "seat":
        verb = draft.choose(verbs, "verb", deed.typed)
    elif not deed.strange and _is_for_taking(
        thing, verbs, bool(draft.steps or deed.guards or "first" in deed.manner)
    ):
        verb = draft.choose(verbs, "verb", deed.typed, even=False)
    else:
        verb = draft.guess(verbs, "verb", deed.typed)
    draft.verb = verb
    return DEEDS[verb](draft, replace(deed, verb=verb, things=[thing, *things[1:]]))


def _is_for_taking(thing: Thing, verbs: list[str], in_an_order: bool) -> bool:
    """Loot that cannot be drunk, and is picked out or counted, needs no verb: "two pigs"."""
    picked = thing.what == "label" or bool(thing.count or thing.rank or "a" in thing.marks)
    picked |= in_an_order and not thing.plural
    return picked and verbs[0] == "grab" and "drink" not in verbs and not thing.role


def _echoes(draft: Draft, deed: Deed, thing: Thing) -> bool:
    """Whether the last verb will do for this thing too."""
    if draft.verb in MOVING:
        return thing.what in ("label", "seat") and "listed" in deed.manner
    if draft.verb not in STEPS or not draft.recent:
        return False
    if thing.what in ("one", "everything") or thing.is_pronoun:
        return True
    before, now = draft.recent[-1][0], pick(draft, thing, "go")[0]
    if bool(draft.loot_kind(before)) != bool(draft.loot_kind(now)):
        return False
    if draft.kind(before) == draft.kind(now) or not draft.loot_kind(now):
        return True
    listed = "listed" in deed.manner or "liquid" not in thing.marks
    return STEPS[draft.verb] in ("grab", "drop") and listed


DEEDS: dict[str, Callable[[Draft, Deed], None]] = {
    **dict.fromkeys(MOVING, _go),
    **dict.fromkeys(("attack", "charge", "knock", "trample"), _strike),
    **dict.fromkeys(("get", "take", "want", "have", "use"), _get),
    **dict.fromkeys(("grab", "steal", "raid", "carry", "drink", "drop"), _handle),
    **dict.fromkeys(("leave", "quit", "flee"), _flee),
    **dict.fromkeys(("wait", "stop", "rally", "rest"), _stay),
    "again": _again,
    "abscond": _abscond,
    "swap": _swap,
    "throw": _throw,
    "give": _give,
    "help": _help,
    "guard": _guard,
    "cannot": _cannot,
    "": _verbless,
}
