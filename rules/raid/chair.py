"""An umpired turn: questions, rulings in draft, orders for the gnomes, and who is waited for.

Rulings are played as the turn opens, before any troll moves, so a rehearsal shows what they do.
"""

from itertools import repeat
from typing import assert_never

from rules.chance import ScriptedDice
from rules.raid import legality, survey, umpire
from rules.raid.actions import Appoint, Draft, FromTheChair, Hold, Marshal, Release, Strike
from rules.raid.events import Moved, Ruled, Umpired
from rules.raid.rulings import FAILS, WHOLE_TURN, WORKS, Office, Ruling, Shift, Verdict
from rules.raid.state import Gnome, Raid, Troll
from rules.raid.turn.gnomes import can_march
from rules.raid.turn.skirmish import Skirmish
from rules.refusal import Refusal

__all__ = [
    "MOST_DRAFTS",
    "MOST_EFFECTS",
    "await_village",
    "check_orders_phase",
    "drop_question",
    "free_groups",
    "play_rulings",
    "prepare",
    "rehearsed",
    "unanswered",
    "waits_for",
]

MOST_DRAFTS = 10
MOST_EFFECTS = 12  # in one ruling


def unanswered(raid: Raid) -> list[Troll]:
    answered = {verdict.question for verdict in raid.drafts}
    return [troll for troll in raid.trolls if troll.question and troll.question not in answered]


def waits_for(raid: Raid) -> list[Office]:
    """Where trolls act in turn, the village is waited for only once they all have."""
    if raid.phase != "orders":
        return []
    offices: list[Office] = ["umpire"] if "umpire" in raid.holds or unanswered(raid) else []
    if "village" in raid.holds:
        if not (raid.in_turn and any(legality.may_order(raid, troll) for troll in raid.trolls)):
            offices.append("village")
    return offices


def free_groups(raid: Raid) -> list[list[Gnome]]:
    """Those that could follow an order as things stand, the nearest to a troll first."""
    trolls = survey.on_table(raid.trolls)
    groups = [
        group
        for group in survey.groups(raid.field, raid.gnomes)
        if not any(gnome.disordered for gnome in group)
        if not any(survey.touching(raid.field, troll, group) for troll in trolls)
    ]
    groups.sort(key=lambda g: min((survey.gap(raid.field, t, g[0]) for t in trolls), default=0))
    to_come = raid.phase == "orders" and raid.round < survey.last_round(raid)
    return groups if to_come and not survey.gnomes_rest(raid) else []


def check_orders_phase(raid: Raid) -> None:
    if raid.phase != "orders":
        raise Refusal("chair.refused.entering")


def _hold(table: Skirmish, office: Office, held: bool = True) -> None:
    others = tuple(other for other in table.raid.holds if other != office)
    table.update(holds=(*others, office) if held else others)


def await_village(table: Skirmish) -> None:
    """If it has a player, who has gnomes to order."""
    _hold(table, "village", table.raid.village_played and bool(free_groups(table.frozen())))


def drop_question(table: Skirmish, seat: int) -> None:
    """And any ruling on it."""
    if table.trolls[seat].question:
        table.change(seat, question=0)
        table.update(drafts=tuple(v for v in table.raid.drafts if v.seat != seat))


def prepare(table: Skirmish, action: FromTheChair) -> None:
    """None of these has an event: they are told when the turn is played."""
    match action:
        case Draft(verdict):
            _draft(table, verdict)
        case Strike(None):
            table.update(drafts=(), marches=())
            _hold(table, "umpire", False)
        case Strike(number):
            table.update(drafts=tuple(v for v in table.raid.drafts if v.number != number))
        case Marshal():
            _marshal(table, action)
        case Appoint(played):
            table.update(village_played=played)
            await_village(table)
        case Hold():
            check_orders_phase(table.raid)
            _hold(table, "umpire")
        case Release(offices):
            for office in offices:
                _hold(table, office, False)
            for troll in unanswered(table.frozen()) if "umpire" in offices else ():
                passed = Verdict(0, troll.seat, troll.question, FAILS)
                table.update(drafts=(*table.raid.drafts, passed))
        case _:
            assert_never(action)


def _draft(table: Skirmish, verdict: Verdict) -> None:
    """It takes the place of any earlier ruling on the same question."""
    check_orders_phase(table.raid)
    if verdict.seat is not None:
        if not verdict.question or table.trolls[verdict.seat].question != verdict.question:
            raise Refusal("chair.refused.withdrawn")
    kept = tuple(v for v in table.raid.drafts if verdict.seat is None or v.seat != verdict.seat)
    if len(kept) >= MOST_DRAFTS:
        raise Refusal("chair.refused.many_drafts", most=MOST_DRAFTS)
    if len(verdict.effects) + len(verdict.otherwise) > MOST_EFFECTS:
        raise Refusal("chair.refused.many_effects", most=MOST_EFFECTS)
    for effects in (verdict.effects, verdict.otherwise):
        trial = rehearsed(table.frozen(), but=verdict.seat)
        for effect in effects:
            umpire.carry_out(trial, effect)
    table.update(drafts=(*kept, verdict))
    _hold(table, "umpire")


def _marshal(table: Skirmish, order: Marshal) -> None:
    raid = table.frozen()
    check_orders_phase(raid)
    groups = ([gnome.label for gnome in group] for group in free_groups(raid))
    if not (labels := next((group for group in groups if order.label in group), None)):
        raise Refusal("chair.refused.group", label=order.label)
    if order.march and not can_march(raid, order.march):
        raise Refusal("chair.refused.march")
    kept = tuple(march for march in raid.marches if march[0] not in labels)
    given = tuple((label, order.march) for label in labels) if order.march else ()
    table.update(marches=kept + given)
    _hold(table, order.by)


def rehearsed(raid: Raid, but: int | None = None) -> Skirmish:
    """The table after the rulings in draft, if every roll is made. `but` leaves out a seat's."""
    table = Skirmish(raid, ScriptedDice(repeat(6, len(raid.drafts))))
    if but is not None:
        drop_question(table, but)
    play_rulings(table)
    return table


def play_rulings(table: Skirmish) -> None:
    drafts = table.raid.drafts
    table.update(drafts=())
    for verdict in drafts:
        _play(table, verdict)


def _play(table: Skirmish, verdict: Verdict) -> None:
    seat = verdict.seat
    if seat is not None and table.trolls[seat].status != "raiding":
        return
    roll = table.dice_for("ruling", seat).roll() if WORKS < verdict.need < FAILS else 0
    worked, cost = (roll or 1) >= verdict.need, 0
    if seat is not None:
        cost = WHOLE_TURN * worked if verdict.cost is None else verdict.cost
        table.change(seat, question=0)
        table.spent[seat] = cost
        if cost >= WHOLE_TURN:
            table.change(seat, order=None, standing=())
    place, trails = len(table.events), list[Moved]()
    done, void = list[Umpired](), 0
    for effect in verdict.effects if worked else verdict.otherwise:
        trail = _trail(table, effect)
        try:
            done += umpire.carry_out(table, effect)
        except Refusal:  # the table has changed since it was drafted
            void += 1
        else:
            trails += trail
    table.events[place:place] = [*trails, Ruled(verdict, roll, cost, tuple(done), void)]


def _trail(table: Skirmish, effect: Ruling) -> list[Moved]:
    if isinstance(effect, Shift) and (start := umpire.places(table).get(effect.piece)):
        return [Moved(effect.piece, (start, effect.to))] if start != effect.to else []
    return []
