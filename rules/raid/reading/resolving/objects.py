"""Deeds done to a piece or a rival. A verb's meaning often turns on its object."""

from dataclasses import replace

from rules.raid import survey
from rules.raid.orders import Landmark, Piece, Rival, Step, Verb
from rules.raid.reading.resolving.draft import Draft, Named
from rules.raid.reading.resolving.picker import is_rival, kinds_for, pick
from rules.raid.reading.resolving.travel import WAYS, is_way_out, travel
from rules.raid.reading.said import Deed, Thing
from rules.raid.space.geometry import point
from rules.raid.verbs import Trait, having
from rules.refusal import Refusal

# The step that each said verb comes to, unless its object says otherwise.
STEPS: dict[str, Verb] = {
    **dict.fromkeys(("attack", "charge", "knock", "trample"), "attack"),
    **dict.fromkeys(
        ("grab", "get", "take", "want", "have", "use", "steal", "raid", "carry"), "grab"
    ),
    "drink": "drink",
    "drop": "drop",
}
_LOOSELY = ("get", "take", "want", "have", "use")  # to "get" a gnome is to attack it
_THIRSTY = ("knock", "have", "use")


def objects_of(deed: Deed) -> list[Thing]:
    return [t for t in deed.things if not t.is_scenery and t.role not in ("with", "away", *WAYS)]


def is_held(draft: Draft, thing: Thing) -> bool:
    held = {*draft.held, *(survey.kind_of(draft.field, label) for label in draft.held)}
    common = thing.is_pronoun or thing.what in ("loot", "everything", "drink")
    return bool(held) and (common or (thing.what in ("kind", "label") and thing.value in held))


def handle_on_route(draft: Draft, deed: Deed, said: str) -> None:
    """A deed, with the way to it before and the way from it after."""
    objects, verb = objects_of(deed), STEPS[said]
    if "en_route" in deed.manner and objects[1:] and objects[-1].role == "to":
        before = [thing for thing in deed.things if thing is not objects[-1]]
        handle_on_route(draft, replace(deed, things=before), said)  # "B7 on the way to P1"
        travel(draft, replace(deed, things=objects[-1:]), "go")
        return
    if verb == "attack" and not objects:
        objects = [t for t in deed.things if t.role in WAYS and not t.is_scenery][:1]
    rest = [t for t in deed.things if t not in objects and t.role != "with"]
    rest = [t for t in rest if t.what != "there" or t.role == "from"]
    for thing in (t for t in deed.things if t.role == "with" and t.what != "unknown"):
        loot = thing.what in ("kind", "label") and draft.loot_kind(pick(draft, thing, "go")[0])
        if verb == "attack" and loot:
            raise Refusal("orders.no_weapon", typed=thing.typed)
        draft.note("skipped", thing.typed)
    after = said == "carry" or any(map(is_way_out, rest))
    after |= verb == "grab" and bool(objects) and any(t.role == "to" for t in rest)
    after |= said == "take" and bool(objects and deed.courses) and is_held(draft, objects[0])
    if not objects and rest and said not in ("carry", "raid"):
        if not rest[0].role or (verb == "drink" and rest[0].role == "from"):
            raise Refusal("orders.scenery", typed=rest[0].typed)
    route = replace(deed, things=[replace(t, role="to") if t.role == "from" else t for t in rest])
    if not objects and verb == "attack" and deed.courses:
        travel(draft, route, "go")
    elif not after and (rest or deed.spot):
        if deed.spot and verb != "drop" and objects:
            draft.at, route.spot = point(deed.spot), None
        known = list(draft.recent)
        travel(draft, replace(route, courses=[]), "go")
        draft.recent = known if objects else draft.recent
    counts = [c.far for c in deed.courses if not c.direction and c.far and c.far >= 1]
    if counts and not after and verb != "attack":
        objects = [replace((objects or [Thing("one")])[0], count=int(counts[0])), *objects[1:]]
    elif deed.courses and objects and not after:
        objects = [replace(objects[0], side=deed.courses[0].direction, toward=True), *objects[1:]]
    if said == "raid" and not objects and draft.more:
        return  # what follows says what is taken
    handle(draft, deed, "carry" if after and said in ("get", "take") else said, objects)
    if after and not travel(draft, replace(deed, things=rest), "go") and said == "carry":
        if not draft.more and (deed.manner & {"off", "away", "out", "back"} or not draft.steps):
            draft.add(Step("leave"))


def handle(draft: Draft, deed: Deed, said: str, objects: list[Thing]) -> None:
    verb, first = STEPS[said], objects[0] if objects else Thing("everything")
    if verb == "drop" and (
        first.what == "everything"
        or (
            first.what in ("loot", "one")
            and not first.count
            and "a" not in first.marks
            and not first.rank
        )
    ):
        if not draft.barred and (objects or not draft.recent or len(draft.held) < 2):
            draft.spent |= set(draft.held)
            draft.held.clear()
            return draft.add(Step("drop"))
        objects = [Thing("loot", plural=True, typed=deed.typed)]
    if len(objects) == 2 and first.what in ("seat", "him", "troll") and verb == "grab":
        objects = [replace(objects[1], ties=[replace(first, role="of")])]  # to rob him of it
    if not objects and draft.last and draft.last.verb == verb:
        if not deed.manner & {"joined", "repeat"}:
            return None  # the same deed, said twice
    another = "repeat" in deed.manner and verb != "attack" and bool(draft.steps)
    for thing in objects or [
        Thing("one" if another else "it", typed=deed.typed, marks={"implied"})
    ]:
        if verb == "grab" and thing.role == "from" and "gnome" in (thing.what, thing.value):
            thing = Thing("loot", typed=thing.typed)
        if said == "carry" and is_held(draft, thing) and not thing.marks & {"a", "another"}:
            continue
        own = "my" in thing.marks or ("their" in thing.marks and not draft.recent)
        if verb == "grab" and own and is_held(draft, thing) and (draft.more or draft.steps):
            if not thing.plural or len(draft.held) >= draft.field.scenario.troll.hands:
                continue  # it is only being held tight
        full = len(draft.held) >= draft.field.scenario.troll.hands
        if verb == "grab" and full and draft.more and thing.marks == {"the"} and not thing.ties:
            if is_held(draft, thing) and not draft.steps:
                draft.note("assumed", deed.typed)  # "take the loot and run"
                draft.recent.append(pick(draft, thing, "drop"))
                continue
        if said in _LOOSELY and thing.is_pronoun and "back" in deed.manner:
            said = "grab"
        addressed = any(isinstance(named[0], Rival) for named in draft.recent)
        if said == "steal" and "my" in thing.marks and addressed:
            thing = replace(thing, marks={"their"})  # "sorry Papa, stealing your pig"
        victims = [t for t in thing.ties if t.what == "seat" and t.role in ("from", "off", "of")]
        if said == "steal" and victims and thing.what in ("one", "loot", "anyone", "everything"):
            thing = victims[0]
        if said in ("steal", "raid") and thing.what == "anyone":
            thing = replace(thing, what="troll")
        draft.recent.append(named := pick(draft, thing, _sought(draft, said, thing, bool(objects))))
        draft.described = thing.what != "label"
        for target in named:
            _do(draft, deed, said, target, thing)
    return None


def _sought(draft: Draft, said: str, thing: Thing, spoken: bool) -> str:
    """The verb that decides what a vague thing can be."""
    verb = STEPS[said]
    if verb != "grab":
        drinkable = thing.what == "drink" or thing.value in kinds_for(draft, "drink")
        return "drink" if said == "knock" and drinkable else verb
    last = draft.recent[-1][0] if draft.recent else None
    if is_rival(thing) or (said in ("steal", "raid") and thing.what == "him"):
        return "steal"
    if said == "steal" and not spoken and not last:
        return "steal" if any(draft.holder(x.label) is not None for x in draft.raid.loot) else verb
    if thing.is_pronoun and said != "grab" and last and not isinstance(last, Landmark):
        return "steal"
    if said in _LOOSELY and thing.what in ("him", "them", "anyone"):
        if thing.what == "them" or (thing.what, said) == ("anyone", "take"):
            draft.note("assumed", thing.typed)
        return "attack"
    return (
        "drink"
        if said in _THIRSTY and thing.what in ("kind", "one") and _has_drink(draft)
        else verb
    )


def _has_drink(draft: Draft) -> bool:
    return any(survey.loot_kind(draft.field, label).drunk is not False for label in draft.held)


def _fall_on(draft: Draft, step: Step) -> None:
    """To hit a rival and take what it carries is one fight."""
    last = draft.last
    if last and isinstance(last.target, Rival) and isinstance(step.target, Rival):
        if last.target.seat == step.target.seat and last.verb in having(Trait.STRIKES):
            if step.verb == "attack":
                return
            draft.steps.pop()
    draft.add(step)


def _do(draft: Draft, deed: Deed, said: str, target: Named, thing: Thing) -> None:
    verb, kind = STEPS[said], draft.loot_kind(target)
    if isinstance(target, Landmark):
        raise Refusal("orders.scenery", typed=thing.typed)
    if isinstance(target, Rival):
        if verb == "grab" and not (said in ("steal", "raid") or thing.role in ("from", "off")):
            options: list[Verb] = ["attack", "steal"]
            verb = (
                "attack"
                if deed.manner & {"down", "out"}
                else draft.choose(options, "verb", deed.typed)
            )
        elif verb not in ("attack", "grab"):
            raise Refusal("orders.cannot", typed=deed.typed, seat=draft.seat)
        return _fall_on(draft, Step("steal" if verb == "grab" else verb, target))
    drinkable = kind is not None and kind.drunk is not False
    felled = said == "take" and bool(deed.manner & {"down", "out"}) and not drinkable
    if (said in _LOOSELY and kind is None) or felled:
        verb = "attack"
    elif drinkable and (said in _THIRSTY or (verb == "attack" and "liquid" in thing.marks)):
        verb = "drink"
    elif drinkable and said == "want" and "liquid" in thing.marks:
        thirst: list[Verb] = ["drink", "grab"]
        verb = draft.guess(thirst, "verb", deed.typed)
    elif kind and said == "charge":
        rush: list[Verb] = ["grab", "go", "attack"]
        verb = draft.guess(rush, "verb", deed.typed)
    holder = draft.holder(target.label)
    wrested = verb == "attack" and any(tie.role in ("from", "off") for tie in thing.ties)
    if (verb == "grab" or wrested) and holder is not None:
        if said != "steal" and not any(t.role in ("of", "from", "off") for t in thing.ties):
            if "their" not in thing.marks:
                draft.note("stealing", target.label)
        return _fall_on(draft, Step("steal", Rival(holder, target.label)))
    if verb in ("grab", "attack", "drink") and draft.last == Step(verb, target):
        return None
    if verb == "attack" and kind is None and draft.last and draft.last.verb == "help":
        return None  # it only says how
    if verb == "attack" and kind is None and draft.last == Step("go", target):
        draft.steps.pop()  # stopping beside a gnome first could waste the charge's action
    draft.add(Step(verb, target))
    if verb == "grab" and kind is not None:
        draft.held.append(target.label)
    elif kind is not None and verb != "go":
        draft.spent.add(target.label)
        draft.held = [label for label in draft.held if label != target.label]
    return None


def likely_verbs(draft: Draft, thing: Thing) -> list[str]:
    """What might be wanted of a thing that was named with no verb, the likeliest first."""
    try:
        target = pick(draft, thing, "go")[0]
    except Refusal:
        target = pick(draft, thing, "grab")[0]  # all that are left may be carried
    if isinstance(target, Rival):
        return ["attack", "steal", "go"]
    if (kind := draft.loot_kind(target)) is None:
        return ["attack", "go"]
    held = isinstance(target, Piece) and target.label in draft.held
    verbs = ["drop" if held else "grab", "attack" if kind.bashed is not False else "go"]
    if kind.drunk is not False:
        thirsty = held or "liquid" in thing.marks or thing.what == "drink"
        verbs.insert(0 if thirsty else 1, "drink")
    return verbs
