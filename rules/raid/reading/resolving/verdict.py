"""Whether a message is obeyed, confirmed, asked about or refused."""

from contextlib import suppress
from dataclasses import replace

from rules.raid import game, pacts
from rules.raid.reading.notes import DOUBTFUL, Asked, Note, Question, Reading
from rules.raid.reading.resolving.alternatives import Offers
from rules.raid.reading.resolving.doubts import doubts_about, is_murky
from rules.raid.reading.resolving.search import rank
from rules.raid.reading.said import Deed, Said
from rules.raid.state import Raid
from rules.raid.turn import conditions
from rules.refusal import Refusal

_OFFERED = ("label", "kind", "gnome", "guard", "drink", "place")


def resolve(said: Said, raid: Raid, seat: int) -> Reading | Question:
    """Raises Asked if a question was said, and Refusal if no legal order was."""
    if said.inquiry:
        if reading := _requested(said, raid, seat):
            return reading
        raise _asked(said, raid, seat)
    offers = Offers(said, raid, seat)
    try:
        return _read(said, raid, seat, offers)
    except Refusal as refusal:
        options = offers.in_place_of_a_refusal() if is_murky(said, refusal) else ()
        if len(options) < 2:
            raise
        if refusal.reason in ("orders.no_order", "orders.unknown_verb"):
            return Question(options, "unknown", said.typed[:60], speech=said.speech)
        return Question(options, "refused", said.typed[:60], speech=said.speech, hitch=refusal)


def _read(said: Said, raid: Raid, seat: int, offers: Offers) -> Reading | Question:
    ranked = rank(_with_a_deed(said), raid, seat)
    (order, draft), *rest = ranked.orders.items()
    even = [fork for fork in ranked.forks if fork.even]
    if even and rest:
        notes, options = tuple(dict.fromkeys(said.notes)), tuple(ranked.orders)
        if even[0].why in ("unknown", "verb"):
            options = offers.beside(options, draft)
        elif even[0].why == "target":
            options = offers.after(options, draft)
        return Question(options, even[0].why, even[0].typed, notes, said.speech)
    if even and even[0].why == "unknown":
        raise Refusal("orders.unknown_verb", typed=even[0].typed)
    assumed = [Note("assumed", even[0].typed)] if even and ranked.refusals else []
    notes = tuple(dict.fromkeys(said.notes + draft.notes + assumed))
    if not any(note.topic in DOUBTFUL for note in notes):
        notes += doubts_about(order, said, draft)
    doubtful = any(note.topic in DOUBTFUL for note in notes)
    remarks = [note for note in notes if note.topic not in ("fight_on", "obeyed")]
    plain = not (remarks or said.flavoured or rest or conditions.is_conditional(order))
    last = raid.in_turn or game.awaited(raid) in ([], [seat])
    confirm = doubtful or any(step.verb == "leave" for step in order) or (last and not plain)
    confirm |= said.is_unsure or bool(pacts.broken_by(raid, seat, order, offered=True))
    options = offers.beside(tuple(ranked.orders), draft) if doubtful else tuple(ranked.orders)
    return Reading(order, notes, confirm, said.speech, options[1:], plain)


def _requested(said: Said, raid: Raid, seat: int) -> Reading | None:
    """The order that a polite question asks for. One about a whole kind asks for the rule."""
    deeds = [deed for deed in said.deeds if not deed.is_topic]
    things = (thing for deed in deeds for thing in deed.things)
    general = any(
        t.what in ("troll", "anyone", "unknown") or (t.plural and not (t.count or "my" in t.marks))
        for t in things
    )
    if said.inquiry != "could" or not said.is_request or general or not deeds:
        return None
    said = replace(said, notes=[*said.notes, Note("asking")])
    with suppress(Refusal):
        if isinstance(reading := _read(said, raid, seat, Offers(said, raid, seat)), Reading):
            lost = any(note.topic in ("skipped", "unclimbable") for note in reading.notes)
            return None if lost else reading
    return None


def _with_a_deed(said: Said) -> Said:
    """If all was talk, but of something on the table, the player is asked what to do about it."""
    things = [t for deed in said.deeds for t in deed.things if t.what in _OFFERED]
    if said.bans or not things or not all(deed.is_topic for deed in said.deeds):
        return said
    typed = said.typed[:60]
    return replace(said, deeds=[Deed("", typed, [replace(things[0], role="")], strange=typed)])


def _asked(said: Said, raid: Raid, seat: int) -> Asked:
    if said.inquiry != "could":
        return Asked(said.typed, of_position=said.inquiry == "status", topic=said.topic)
    deeds = [replace(deed, guards=[]) for deed in said.deeds]
    if all(deed.is_topic for deed in deeds):  # how far a thing is, or what the odds are against it
        things = [t for deed in deeds for t in deed.things if t.what not in ("unknown", "self")]
        deeds = [replace(deeds[0], things=things[:1], is_topic=False)] if things else []
    if all(deed.is_bare and deed.verb != "leave" and deed.verb != "quit" for deed in deeds):
        return Asked(said.typed, topic=said.topic)
    try:
        ranked = rank(
            replace(said, deeds=[replace(d, strange="") for d in deeds], bans=[]), raid, seat
        )
    except Refusal as refusal:
        unread = refusal.reason in ("orders.no_order", "orders.where", "orders.no_such")
        return Asked(said.typed, hitch=None if unread else refusal, topic=said.topic)
    return Asked(said.typed, next(iter(ranked.orders)))
