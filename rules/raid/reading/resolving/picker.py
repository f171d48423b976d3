"""Which piece, troll or landmark a thing is, seen from where the order has led so far."""

from functools import partial
from itertools import takewhile
from typing import TypeVar

from rules.raid import survey
from rules.raid.field import Feature
from rules.raid.orders import Landmark, Piece, Rival
from rules.raid.reading.resolving.draft import Draft, Named
from rules.raid.reading.resolving.whereabouts import Gauge, best_first
from rules.raid.reading.said import Thing
from rules.raid.space.geometry import INCH, Point, distance
from rules.raid.state import Gnome, Loot
from rules.refusal import Refusal

T = TypeVar("T")
_THE_LOT = ("them", "everything", "loot")
_VAGUE = ("unknown", "self", "he", "table", "road", "edge", "corner", "there", "home", "way_in")


def kinds_for(draft: Draft, verb: str) -> list[str]:
    """The kinds of piece that a step's verb is usually aimed at, the likeliest first."""
    loot = draft.field.scenario.loot
    if verb == "drink":
        return [key for key, kind in loot.items() if kind.drunk is not False]
    if verb in ("attack", "go"):
        return ["gnome"]
    return sorted(loot, key=lambda key: (loot[key].heavy, -loot[key].carried))


def pick(draft: Draft, thing: Thing, verb: str) -> list[Named]:
    """Never empty. The step's `verb` decides what "it" can be, and how many a plural is."""
    draft.heeded.add(thing.typed)
    match thing.what:
        case "label":
            return [Piece(thing.value)]
        case "stranger":
            raise Refusal("orders.stranger")
        case "seat":
            seats = [seat for seat in thing.value if seat != draft.seat] or thing.value
            return [Rival(draft.choose(seats, "target", thing.typed))]
        case "place":
            return [_place(draft, thing)]
        case "kind":
            return _pieces(draft, thing, [thing.value], verb)
        case "fence":
            return [fence(draft, thing)]
        case "troll":
            return [rival(draft, thing, verb)]
        case "anyone" | "one" if is_rival(thing):
            return [rival(draft, thing, verb)]
        case "gnome" | "guard" | "group":
            return _pieces(draft, thing, ["gnome"], verb)
        case "drink":
            return _pieces(draft, thing, kinds_for(draft, "drink"), verb)
        case "loot":
            return _pieces(draft, thing, kinds_for(draft, "grab" if verb == "go" else verb), verb)
        case "it" | "him" | "them" | "there":
            return _pronoun(draft, thing, verb)
        case "one" | "everything" | "anyone":
            return _fresh(draft, thing, verb)
    raise Refusal("orders.no_such", typed=thing.typed)


def is_rival(thing: Thing) -> bool:
    """Only a troll carries things or wins."""
    laden = any(tie.role == "with" and tie.what != "unknown" for tie in thing.ties)
    return thing.what == "troll" or (
        thing.what in ("anyone", "one") and (laden or thing.rank == "leading")
    )


def _suits(draft: Draft, named: Named, verb: str) -> bool:
    if verb in ("drink", "grab", "drop"):
        return draft.kind(named) in kinds_for(draft, verb)
    return verb == "go" or not isinstance(named, Landmark)


def _pronoun(draft: Draft, thing: Thing, verb: str) -> list[Named]:
    if thing.ties or thing.count:
        return _fresh(draft, thing, verb)
    for named in reversed(draft.recent):
        beast = thing.what == "him" and verb in ("attack", "steal") and draft.loot_kind(named[0])
        put_by = isinstance(named[0], Piece) and named[0].label in draft.spent
        if put_by and verb in ("grab", "steal") and len(draft.recent) > 1:
            continue
        kind = draft.kind(named[0])
        if thing.what == "them" and verb == "grab" and not named[1:] and draft.loot_kind(named[0]):
            if draft.holder(named[0].label if isinstance(named[0], Piece) else "") is None:
                return _pieces(draft, thing, [kind or ""], verb)  # those that were spoken of
        if _suits(draft, named[0], verb) and not (beast and len(draft.recent) > 1):
            return named
    if verb == "go":
        if draft.held and thing.what != "there":
            return [Piece(label) for label in draft.held]
        if thing.what not in ("him", "them"):
            raise Refusal("orders.where")
    if (
        draft.recent
        and isinstance(draft.recent[-1][0], Piece)
        and thing.what == "it"
        and "implied" not in thing.marks
    ):
        return draft.recent[-1]  # the rules will say why it cannot be done
    if verb == "steal":
        return [rival(draft, thing, verb)]
    if thing.what == "him" and draft.barred:  # someone was named, and ruled out
        draft.note("assumed", thing.typed)
    return _fresh(draft, thing, verb)


def _fresh(draft: Draft, thing: Thing, verb: str) -> list[Named]:
    """Another of the kind last spoken of, or else of whatever suits the verb."""
    for named in reversed(draft.recent) if thing.what == "one" or thing.ties else ():
        if (kind := draft.kind(named[0])) and _suits(draft, named[0], verb):
            return _pieces(draft, thing, [kind], verb)
    if thing.what in ("everything", "loot") and verb == "drink" and draft.recent:
        if _suits(draft, draft.recent[-1][0], verb):
            return draft.recent[-1]
    kinds = kinds_for(draft, verb)
    if draft.recent and isinstance(place := draft.recent[-1][0], Landmark) and len(kinds) > 1:
        shape = draft.field.features[place.key]
        inside = {x.kind for x in draft.raid.loot if x.at and shape.gap(x.at) < 2 * INCH}
        kinds = [kind for kind in kinds if kind in inside] or kinds
    return _pieces(draft, thing, kinds, verb)


def fence(draft: Draft, thing: Thing) -> Landmark:
    fences = [f for f in draft.field.features.values() if f.terrain.kind == "obstacle"]
    if not fences:
        raise Refusal("orders.no_such", typed=thing.typed)
    at = next((centre for _, _, centre in _anchors(draft, thing)), draft.at)
    return Landmark(min(fences, key=lambda f: f.gap(at)).key)


def _gap(shapes: list[Feature], points: list[Point], at: Point) -> float:
    """A piece is never the thing that it is itself near."""
    return min([shape.gap(at) for shape in shapes] + [distance(at, p) or 1e9 for p in points])


def _anchors(draft: Draft, thing: Thing) -> list[tuple[Thing, Gauge, Point]]:
    found: list[tuple[Thing, Gauge, Point]] = []
    for tie in thing.ties:
        owned = tie.role in ("of", "from", "off") and (tie.value == "gnome" or tie.what == "gnome")
        if tie.what in _VAGUE or tie.role == "with" or owned:
            continue
        shapes, points = [], []
        if tie.what == "middle":
            points = [(draft.field.size[0] // 2, draft.field.size[1] // 2)]
        elif tie.what == "kind" and not tie.ties:
            points = [piece.at for piece in _all(draft, [tie.value]) if piece.at] or [draft.at]
        elif tie.what == "place" and not (tie.side or tie.rank):
            shapes = [draft.field.features[key] for key in tie.value]
        elif isinstance(named := pick(draft, tie, "go")[0], Landmark):
            shapes = [draft.field.features[named.key]]
        else:
            points = [draft.where(named)]

        gauge = partial(_gap, shapes, points)
        centres = [shape.centre for shape in shapes] + points
        found.append((tie, gauge, min(centres, key=lambda at: distance(draft.at, at))))
    return found


def _ranked(draft: Draft, thing: Thing, spots: dict[T, Point]) -> list[T]:
    return best_first(draft, thing, spots, _anchors(draft, thing)) if spots else []


def _unsure(thing: Thing) -> bool:
    odd = any(t.what == "unknown" and t.role in ("near", "from", "past") for t in thing.ties)
    return odd or thing.rank == "ranked"


def _place(draft: Draft, thing: Thing) -> Landmark:
    if len(thing.value) == 1:
        return Landmark(thing.value[0])
    told = thing.side or thing.ties or thing.rank
    for named in reversed(draft.recent):
        if isinstance(named[0], Landmark) and named[0].key in thing.value and not told:
            if "another" not in thing.marks:
                return named[0]
    places = {key: draft.field.features[key] for key in thing.value}
    ranked = _ranked(draft, thing, {key: place.centre for key, place in places.items()})
    gaps = [places[key].gap(draft.at) for key in ranked]
    at_hand = len(gaps) > 1 and 2 * gaps[0] + 4 * INCH < gaps[1]
    if "another" not in thing.marks and not _unsure(thing):
        if told or "a" in thing.marks or len(gaps) == 1 or (at_hand and gaps[0] < 12 * INCH):
            return Landmark(ranked[0])
    return Landmark(draft.choose(ranked[:3], "target", thing.typed))


def carriers(draft: Draft, thing: Thing) -> list[int]:
    """The rivals who carry what this thing is said to."""
    rivals = rivals_of(draft)
    for tie in [tie for tie in thing.ties if tie.role == "with"]:
        wanted = tie.value if tie.what in ("kind", "label") else None
        rivals = [
            seat
            for seat in rivals
            for label in draft.raid.trolls[seat].carrying
            if wanted in (None, label, survey.kind_of(draft.field, label))
        ]
    return list(dict.fromkeys(rivals))


def rivals_of(draft: Draft) -> list[int]:
    """The nearest first."""
    trolls = sorted(survey.on_table(draft.raid.trolls), key=lambda t: distance(draft.at, t.at))
    return [t.seat for t in trolls if t.seat != draft.seat and t.seat not in draft.barred]


def rival(draft: Draft, thing: Thing, verb: str) -> Rival:
    trolls, seats = draft.raid.trolls, carriers(draft, thing)
    if verb == "steal":
        seats = [seat for seat in seats if trolls[seat].carrying] or seats
    if not seats:
        raise Refusal("orders.none_left", typed=thing.typed)
    if thing.rank in ("leading", "weakest"):
        scores = (
            survey.scores(draft.raid) if thing.rank == "leading" else [t.wounds for t in trolls]
        )
        seats = [seat for seat in seats if scores[seat] == max(scores[s] for s in seats)]
    seats = _ranked(draft, thing, {seat: trolls[seat].at for seat in seats})
    placed = any(tie.role != "with" for tie in thing.ties)
    if (thing.rank in ("nearest", "farthest") or thing.side or placed) and not _unsure(thing):
        return Rival(seats[0])
    return Rival(draft.choose(seats[:3], "target", thing.typed))


def _all(draft: Draft, kinds: list[str]) -> list[Gnome | Loot]:
    gnomes = draft.raid.gnomes if "gnome" in kinds else ()
    return [*gnomes, *(loot for loot in draft.raid.loot if loot.kind in kinds)]


def _owner(draft: Draft, thing: Thing, verb: str) -> int | None:
    """Whose it is said to be."""
    for tie in thing.ties:
        if tie.role in ("of", "from", "off"):
            if tie.what == "self":
                return draft.seat
            if tie.what == "anyone":
                return rival(draft, tie, "steal").seat
            if tie.what in ("seat", "troll", "him", "he"):
                whose = Thing("him") if tie.what == "he" else tie
                if isinstance(named := pick(draft, whose, "steal")[0], Rival):
                    return named.seat
    if "their" in thing.marks and verb == "grab":
        seats = [n.seat for names in draft.recent for n in names if isinstance(n, Rival)]
        if not draft.recent and any(draft.raid.trolls[s].carrying for s in rivals_of(draft)):
            draft.note("assumed", thing.typed)  # "his pig" may be a rival's
        return seats[-1] if seats else None
    return None


def _spilt(draft: Draft, thing: Thing, kinds: list[str]) -> list[Named]:
    """What a blunder has just dropped, if that is what is meant."""
    meant = thing.rank == "dropped" or "my" in thing.marks or thing.what in _THE_LOT
    several = thing.plural or thing.what in _THE_LOT
    steps = takewhile(lambda step: step.verb == "grab", draft.troll.standing)
    pieces = [step.target for step in steps if isinstance(step.target, Piece)]
    lying = {loot.label for loot in _all(draft, kinds) if loot.at} - set(draft.held)
    if not (meant and several and draft.troll.upset == "blunder") or thing.ties or thing.count:
        return []
    room = draft.field.scenario.troll.hands - len(draft.held)
    found: list[Named] = [piece for piece in pieces if piece.label in lying]
    return found[:room]


def _pieces(draft: Draft, thing: Thing, kinds: list[str], verb: str) -> list[Named]:
    if verb == "grab" and (spilt := _spilt(draft, thing, kinds)):
        return spilt
    plain = not (thing.ties or thing.side or thing.rank or thing.plural or thing.count)
    if plain and "the" in thing.marks and "another" not in thing.marks and thing.what != "guard":
        for first, *_ in reversed(draft.recent):
            if isinstance(first, Piece) and draft.kind(first) in kinds:
                gone = first.label in draft.spent or (verb == "grab" and first.label in draft.held)
                if not gone and first.label not in draft.barred:
                    return [first]
    labels, fixed = _candidates(draft, thing, kinds, verb)
    if not labels:
        if verb == "drop":
            raise Refusal("orders.not_held", seat=draft.seat, typed=thing.typed)
        raise Refusal("orders.none_left", typed=thing.typed)
    count = _count(draft, thing, verb, len(labels))
    firsts = list({survey.kind_of(draft.field, x): x for x in reversed(labels)}.values())
    if count == 1 and len(firsts) > 1 and not (thing.rank or thing.ties) and verb != "drink":
        firsts.sort(key=lambda x: kinds.index(survey.kind_of(draft.field, x) or ""))
        labels = [draft.choose(firsts, "target", thing.typed)]
    elif count == 1 and _unsure(thing):
        return [Piece(draft.choose(labels[:3], "target", thing.typed))]
    elif count == 1 and labels[1:] and _is_a_guess(draft, thing, labels):
        labels = [draft.guess(labels[:2], "target", thing.typed)]
    own = draft.troll.carrying
    return [Piece(label, any=not fixed and label not in own) for label in labels[:count]]


def _is_a_guess(draft: Draft, thing: Thing, labels: list[str]) -> bool:
    """Whether one piece was meant, and only its nearness speaks for the first of these."""
    if labels[0] in draft.held or thing.rank or thing.side:
        return False
    if thing.ties:
        return all(tie.what == "unknown" for tie in thing.ties)  # "the gnome on the roof"
    first, second = (distance(draft.at, draft.where(Piece(label))) for label in labels[:2])
    pointed = thing.what in ("it", "him") and "implied" not in thing.marks
    return pointed and second < 2 * first


def _candidates(draft: Draft, thing: Thing, kinds: list[str], verb: str) -> tuple[list[str], bool]:
    """Labels, the best fit first, and whether more than the kind was said."""
    pieces = [p for p in _all(draft, kinds) if p.label not in draft.spent | draft.barred]
    mine = [label for label in draft.held if any(p.label == label for p in pieces)]
    owner = _owner(draft, thing, verb)
    if verb == "drop" or (owner == draft.seat and mine):
        return mine, True
    if owner is not None and owner != draft.seat:
        theirs = [p.label for p in pieces if p.label in draft.raid.trolls[owner].carrying]
        if not theirs:
            raise Refusal("orders.not_held", seat=owner, typed=thing.typed)
        return theirs, True
    spots = {p.label: p.at for p in pieces if p.at and p.label not in draft.held}
    if "another" in thing.marks:
        seen = {n.label for named in draft.recent for n in named if isinstance(n, Piece)}
        spots = {label: at for label, at in spots.items() if label not in seen}
    fitting = _described(draft, thing)
    if fitting is not None:
        if not fitting & set(spots) and thing.rank:
            draft.note("assumed", thing.typed)
        spots = {label: at for label, at in spots.items() if label in fitting} or spots
    labels, narrowed = _ranked(draft, thing, spots), fitting is not None
    if not (thing.ties or thing.rank or thing.side):
        labels = draft.first_met(spots) or labels
    if thing.what == "guard" and not (thing.ties or thing.rank or thing.side):
        posts = [f for f in draft.field.features.values() if f.terrain.kind == "crossing"]
        posted = [x for x in labels[:3] if any(f.gap(spots[x]) < 4 * INCH for f in posts)]
        labels, narrowed = posted or labels, True
    told = bool(thing.side) or any(tie.what not in ("self", "unknown") for tie in thing.ties)
    told |= thing.rank not in ("", "nearest")
    if verb == "drink" and not told:
        labels = mine + labels
    if not labels and verb == "grab":
        return _in_rivals_hands(draft, [p.label for p in pieces]) or mine, True
    return labels, narrowed or (told and "a" not in thing.marks)


def _in_rivals_hands(draft: Draft, labels: list[str]) -> list[str]:
    """Those of one rival: the last who was spoken of and has any, or else the nearest."""
    spoken = [n.seat for named in draft.recent[::-1] for n in named if isinstance(n, Rival)]
    for seat in (*spoken, *rivals_of(draft)):
        if theirs := [label for label in labels if draft.holder(label) == seat]:
            return theirs
    return []


def _described(draft: Draft, thing: Thing) -> set[str] | None:
    """The gnomes that are grouped, alone or hurt, if that was asked for."""
    gnomes = draft.raid.gnomes
    crowd = thing.what == "group" or "group" in thing.marks
    if thing.rank == "weakest" and (hurt := {g.label for g in gnomes if g.wounds}):
        return hurt
    if thing.rank in ("lone", "weakest") or crowd:
        groups = survey.groups(draft.field, gnomes)
        return {gnome.label for group in groups for gnome in group if (len(group) > 1) == crowd}
    return None


def _count(draft: Draft, thing: Thing, verb: str, there: int) -> int:
    hands, count = draft.field.scenario.troll.hands, thing.count
    if count is not None and count < 1:
        raise Refusal("orders.no_such", typed=thing.typed)
    if verb not in ("grab", "drink", "drop"):
        return 1
    if count is None:
        many = thing.plural or "all" in thing.marks or thing.what in ("them", "everything")
        if not many or "single" in thing.marks:
            return 1
        room = {"grab": max(1, hands - len(draft.held)), "drink": 3, "drop": hands}[verb]
        count = min(room, there)
        if "all" in thing.marks and count < there:
            draft.note("fewer", thing.typed, str(count))
    elif count > there or (verb == "grab" and count > hands):
        count = min(there, hands) if verb == "grab" else there
        draft.note("fewer", thing.typed, str(count))
        draft.note("assumed", thing.typed)
    return count
