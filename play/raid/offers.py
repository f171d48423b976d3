"""What a player is offered to tap."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile
from typing import Literal, get_args

from autoplay.raid import planner
from autoplay.raid.advice import sensible, targets_for
from autoplay.raid.players import as_seen_by
from autoplay.raid.styles import LEAVE
from rules.chance import ScriptedDice
from rules.raid import legality, survey
from rules.raid.forecast.preview import Preview, preview, rehearse
from rules.raid.orders import MOST_STEPS, WAIT, Order, Piece, Rival, Step, Verb
from rules.raid.space.geometry import INCH
from rules.raid.state import Gnome, Raid
from rules.raid.turn import entering
from rules.raid.turn.command import actions_for
from rules.raid.turn.skirmish import Skirmish
from rules.raid.turn.steps import left_standing
from rules.raid.verbs import Trait, having
from rules.refusal import Refusal

__all__ = [
    "Temper",
    "can_go_on",
    "can_score",
    "candidates",
    "heavy_in",
    "in_time",
    "is_sound",
    "next_steps",
    "one_of_each",
    "places",
    "plans",
    "repeats",
    "sensible",
    "targets_for",
    "temper_of",
]

Temper = Literal["safe", "greedy", "mean"]

_MOST_TURNS = 4
SOUND = 0.1  # of a win, that an order may give away and still be one that a good player chooses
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
        left: Order = (step,)
        for _ in range(_MOST_TURNS):  # rough ground ends a turn, however long
            if left:
                tried = rehearse(raid, seat, left, _LONG_TURN)
                raid, left = tried.table.frozen(), left_standing(tried.steps)
    return raid


def repeats(order: Order) -> bool:
    """Whether it fetches one piece twice, with no drop between."""
    steps = takewhile(lambda step: step.verb not in ("drop", "give"), order)
    aims = [
        (s.verb, s.target.label) for s in steps if isinstance(s.target, Piece) and s.verb != "go"
    ]
    return len(set(aims)) < len(aims)


def _fits_the_rolls(raid: Raid, seat: int, order: Order) -> bool:
    """Whether a daily's rolls in hand would finish it, spent from the best down."""
    rolls = [actions_for(raid, raid.trolls[seat], total) for total in sorted(map(sum, raid.rolls))]
    for actions in filter(None, rolls):
        tried = rehearse(raid, seat, order, actions)
        if not tried.steps:
            return True
        raid, order = tried.table.frozen(), left_standing(tried.steps)
    return False


def in_time(raid: Raid, seat: int, order: Order, seen: Preview) -> bool:
    """Whether the best of the rolls to come could finish it, and leave time to score by it."""
    troll, rounds = raid.trolls[seat], survey.last_round(raid) - raid.round + 1
    if order[-1].verb == "rally":  # it scores nothing, and is for what can be done afterwards
        return rounds > (1 if troll.carrying else 2)
    if raid.daily:
        return bool(seen.chance) or _fits_the_rolls(raid, seat, order)
    return seen.turns + (seen.needs is None) <= rounds and bool(seen.chance or rounds > 1)


def can_score(raid: Raid, seat: int, order: Order) -> bool:
    """False for fetching what there is no time to carry off, where only that counts."""
    verbs = [step.verb for step in order]
    if not raid.field.scenario.exits.must_leave or verbs[-1] != "grab" or heavy_in(raid, order):
        return True
    return in_time(raid, seat, order + LEAVE, preview(raid, seat, order + LEAVE))


def is_sound(raid: Raid, seat: int, order: Order) -> bool:
    """Whether it begins as one of the planner's best does."""
    if survey.burden(raid.field, raid.trolls[seat]):
        return True

    def opening(order: Order) -> list[object]:
        steps = order[: 1 + (order[0].verb == "guard")]
        return [
            (s.verb, s.target.label if isinstance(s.target, Piece) else s.target) for s in steps
        ]

    choices = planner.choices(as_seen_by(raid, seat), seat)
    good = (one.order for one in choices if one.chance >= choices[0].chance - SOUND)
    return opening(order) in map(opening, good)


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
            found += [order + more] if more != WAIT and not repeats(order + more) else []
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


def temper_of(order: Order) -> Temper:
    """What is safe looks after what it has, or takes one more thing and goes."""
    verbs = [step.verb for step in order]
    if any(s.verb in having(Trait.STRIKES) and isinstance(s.target, Rival) for s in order):
        return "mean"
    keeps = verbs[0] in ("guard", "leave", "rally", "wait")
    return "safe" if keeps or verbs == ["grab", "leave"] else "greedy"


def candidates(raid: Raid, seat: int) -> list[Order]:
    """What the planner would weigh, the best first, and then what else is sensible."""
    troll, usual = raid.trolls[seat], plans(raid, seat)
    if survey.burden(raid.field, troll):
        return usual

    def is_idle(step: Step) -> bool:
        victim = raid.trolls[step.target.seat] if isinstance(step.target, Rival) else None
        return step.verb == "steal" and victim is not None and not victim.carrying

    found = [choice.order for choice in planner.choices(as_seen_by(raid, seat), seat)]
    found = [tuple(takewhile(lambda step: not is_idle(step), order)) for order in found]
    found = [order for order in found if order and (troll.carrying or order != LEAVE)]
    if not troll.carrying:
        found += [
            order + LEAVE for order in targets_for(raid, seat, "grab") if not heavy_in(raid, order)
        ][:1]
    return [order for order in (*found, *usual) if order[-1].verb != "drop"]


def one_of_each(orders: Sequence[Order], given: int, most: int) -> list[Order]:
    """Those `given` first, then the first of each temper, and then of each verb that is lacking."""
    chosen = list(orders[:given])
    for temper in get_args(Temper):
        if temper not in map(temper_of, chosen):
            chosen += [order for order in orders if temper_of(order) == temper][:1]
    # Running and guarding are both safe, and which is safer is the question.
    for order in sorted(orders, key=lambda order: order[0].verb not in ("leave", "guard")):
        if order[0].verb not in (other[0].verb for other in chosen):
            chosen.append(order)
    rest = list(dict.fromkeys([*chosen, *orders]))[given:most]
    return chosen[:given] + sorted(rest, key=lambda order: get_args(Temper).index(temper_of(order)))
