"""Holding a reading against all that was said, to find what it does not account for."""

from rules.raid import survey
from rules.raid.orders import Exit, Heading, Landmark, Order, Piece, Rival
from rules.raid.reading.notes import Note
from rules.raid.reading.resolving.draft import Draft
from rules.raid.reading.resolving.objects import is_held
from rules.raid.reading.resolving.picker import kinds_for
from rules.raid.reading.said import Deed, Said, Thing
from rules.raid.space.geometry import COMPASS, INCH
from rules.raid.verbs import Trait, having
from rules.refusal import Refusal

__all__ = ["doubts_about", "is_murky", "left_out", "may_mean_leaving"]

_ON_THE_TABLE = ("label", "kind", "place", "seat", "gnome", "guard", "drink", "home")
_AT_EDGE = 4 * INCH  # a landmark this near the edge may be the way home, as a boat is
# The steps that would carry out a said verb.
_STEPS = {
    **dict.fromkeys(("attack", "charge"), having(Trait.CHARGES)),
    **dict.fromkeys(("grab", "steal"), having(Trait.GAINS)),
    **dict.fromkeys(("leave", "quit", "flee"), ("leave",)),
    **{verb: (verb,) for verb in ("drink", "drop", "rally", "guard")},
}


def doubts_about(order: Order, said: Said, draft: Draft) -> tuple[Note, ...]:
    """Notes that call for a tap, on a reading that raised no doubt while it was made."""
    remarks = [deed for deed in said.deeds if deed.is_topic]
    words = [t.typed for t in left_out(order, said, draft) if not _is_background(t, order, draft)]
    for deed in filter(None, (remark.if_meant for remark in remarks)):
        if deed.courses or deed.spot or _is_undone(deed, order):
            words = [*(word for word in words if word not in deed.typed), deed.typed]
    notes = [Note("skipped", typed) for typed in dict.fromkeys(words)]
    deeds = _deeds(said)
    notes += [Note("assumed", deed.typed) for deed in deeds if _strays(deed, order, draft)]
    if remarks:  # among talk, a thing with no verb may be more talk
        notes += [Note("assumed", fork.typed) for fork in draft.forks if fork.why == "verb"]
    if may_mean_leaving(order, said, draft):
        notes.append(Note("assumed", deeds[-1].typed))
    return tuple(dict.fromkeys(notes))


def left_out(order: Order, said: Said, draft: Draft) -> list[Thing]:
    """What was named, is on the table, and has no part in the order."""
    things = [t for t in said.named if t.what in _ON_THE_TABLE and t.typed not in draft.heeded]
    return [thing for thing in things if not _has_part(thing, order, draft)]


def may_mean_leaving(order: Order, said: Said, draft: Draft) -> bool:
    """Whether a troll with loot ends on a walk that was said to lead out."""
    last, deeds = order[-1], _deeds(said)
    if not (draft.held and deeds) or last.verb != "go" or last.when:
        return False
    outwards = bool(deeds[-1].manner & {"out", "off"})
    match last.target:
        case Landmark(key):
            place, (width, depth) = draft.field.features[key], draft.field.size
            x, y = place.centre
            return not place.is_pen and (outwards or min(x, y, width - x, depth - y) <= _AT_EDGE)
        case Heading(_, far):
            return outwards and not far
    return isinstance(last.target, Exit)


def is_murky(said: Said, refusal: Refusal) -> bool:
    """Whether a refusal may be the reader's fault, or hides a part that can be done."""
    unread = any(deed.is_topic or not deed.verb for deed in said.deeds)
    partly = len(said.deeds) > 1 and refusal.reason in ("raid.not_loot", "raid.only_drop")
    aimless = refusal.reason == "orders.where"
    return (
        unread or partly or aimless or any(note.topic in ("mended", "spelt") for note in said.notes)
    )


def _deeds(said: Said) -> list[Deed]:
    return [deed for deed in said.deeds if not deed.is_topic]


def _is_undone(deed: Deed, order: Order) -> bool:
    """Whether its verb is plainly one of the game's, and no step has it."""
    done = {step.verb for step in order}
    return deed.verb in _STEPS and done.isdisjoint(_STEPS[deed.verb])


def _strays(deed: Deed, order: Order, draft: Draft) -> bool:
    """Whether the order is one step, whose target does not lie the way that was said."""
    ways = [COMPASS[course.direction] for course in deed.courses if course.direction in COMPASS]
    aim = order[0].target
    if order[1:] or not isinstance(aim, Landmark | Piece | Rival):
        return False
    (x, y), (own_x, own_y) = draft.where(aim), draft.troll.at
    return any((x - own_x) * east + (y - own_y) * north < 0 for east, north in ways)


def _is_background(thing: Thing, order: Order, draft: Draft) -> bool:
    """Players talk to each other, of the gnomes at large, and of what they hold on to."""
    if thing.what == "seat":
        return not thing.role or order[-1].verb in ("wait", "go")
    if thing.what == "gnome" or thing.value == "gnome":
        return thing.plural
    drops = any(step.verb == "drop" for step in order)
    return is_held(draft, thing) and (drops or thing.role == "with" or "their" in thing.marks)


def _has_part(thing: Thing, order: Order, draft: Draft) -> bool:
    targets = [step.target for step in order]
    rivals = [target for target in targets if isinstance(target, Rival)]
    labels = [target.label for target in targets if isinstance(target, Piece)]
    labels += [label for rival in rivals for label in draft.raid.trolls[rival.seat].carrying]
    if any(step.verb in ("leave", "drop") and not isinstance(step.target, Piece) for step in order):
        labels += draft.troll.carrying
    places = [draft.field.features[t.key] for t in targets if isinstance(t, Landmark)]
    fought = survey.touching(draft.field, draft.troll, draft.raid.gnomes)
    labels += [gnome.label for gnome in fought]
    kinds = {draft.kind(Piece(label)) for label in labels}
    kinds |= {x.kind for x in draft.raid.loot for p in places if x.at and p.gap(x.at) < 2 * INCH}
    match thing.what:
        case "label":
            return thing.value in labels
        case "kind":
            return thing.value in kinds
        case "drink":
            return not kinds.isdisjoint(kinds_for(draft, "drink"))
        case "place":
            return any(Landmark(key) in targets for key in thing.value)
        case "seat":
            return any(rival.seat in thing.value for rival in rivals)
        case "home":
            return any(step.verb == "leave" for step in order)
    return "gnome" in kinds
