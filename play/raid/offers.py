"""What a player is offered to tap."""

from contextlib import suppress

from autoplay.raid.advice import sensible, targets_for
from rules.chance import ScriptedDice
from rules.raid import legality, survey
from rules.raid.forecast.preview import rehearse
from rules.raid.orders import MOST_STEPS, WAIT, Order, Piece, Step, Verb
from rules.raid.space.geometry import INCH
from rules.raid.state import Gnome, Raid
from rules.raid.turn import entering
from rules.raid.turn.skirmish import Skirmish
from rules.raid.verbs import Trait, having
from rules.refusal import Refusal

__all__ = ["can_go_on", "heavy_in", "next_steps", "places", "plans", "sensible", "targets_for"]

_LONG_TURN = 12  # actions, to see where an order ends


def places(raid: Raid, seat: int, count: int = 5) -> list[int]:
    """Free places spread along the troll's edge, as distances along it."""
    edge = raid.trolls[seat].edge
    spots = entering.free_places(Skirmish(raid, ScriptedDice([])), seat)
    free = [entering.along_of(edge, spot) for spot in spots]
    span = entering.along_of(edge, raid.field.size)
    wanted = (round(span * (i + 1) / (count + 1) / INCH) * INCH for i in range(count))
    return sorted(
        {min(free, key=lambda along: abs(along - want)) for want in wanted} if free else ()
    )


def can_go_on(order: Order) -> bool:
    return order[-1].verb not in (*having(Trait.ENDS), "wait") and len(order) < MOST_STEPS


def heavy_in(raid: Raid, order: Order) -> str | None:
    """The label of any loot that the order grabs and that takes two to carry."""
    kinds = raid.field.scenario.loot
    grabbed = {s.target.label for s in order if s.verb == "grab" and isinstance(s.target, Piece)}
    return next((x.label for x in raid.loot if x.label in grabbed and kinds[x.kind].heavy), None)


def _after(raid: Raid, seat: int, order: Order) -> Raid:
    """The table once the order is done, if nobody else moved."""
    for step in order:
        raid = rehearse(raid, seat, (step,), _LONG_TURN).table.frozen()
    return raid


def next_steps(raid: Raid, seat: int, order: Order, verb: Verb | None = None) -> list[Order]:
    """The order with one more step: each sensible one, or each with this verb."""
    if not order:
        return targets_for(raid, seat, verb) if verb else sensible(raid, seat)
    later, found = _after(raid, seat, order), []
    # Nobody else moves in a rehearsal, so there the troll is still waiting for its friend.
    usual = [(Step("leave"),)] if heavy_in(raid, order) else sensible(later, seat)
    for more in targets_for(later, seat, verb) if verb else usual:
        with suppress(Refusal):
            legality.check_order(raid, seat, order + more)
            found += [order + more] if more != WAIT else []
    return found


def _costs_points(raid: Raid, step: Step) -> bool:
    aim = survey.find(raid, step.target.label) if isinstance(step.target, Piece) else None
    return step.verb == "attack" and isinstance(aim, Gnome) and raid.field.scenario.gnome.points < 0


def plans(raid: Raid, seat: int) -> list[Order]:
    """`sensible`, with the likeliest next step after a grab, so that spare actions are not lost.

    An attack that could only cost points is left out.
    """
    found: list[Order] = []
    for order in sensible(raid, seat):
        if _costs_points(raid, order[0]):
            continue
        onward = next_steps(raid, seat, order)[:1] if order[0].verb == "grab" else []
        last_chance = raid.round >= survey.last_round(raid)
        found += [order, *onward] if last_chance else onward or [order]
    # Two plans that fetch the same things in another order are one choice.
    distinct: dict[frozenset[Step], Order] = {}
    for order in found:
        distinct.setdefault(frozenset(order), order)
    return list(distinct.values())
