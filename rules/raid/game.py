"""A raid from the entry rolls to the end: `apply` is the only way that one changes."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from rules.chance import Dice
from rules.raid import chair, cravings, daily, legality, state, survey, umpire, winning
from rules.raid.actions import (
    Action,
    Answer,
    Appoint,
    Arrive,
    Ask,
    Begin,
    Cancel,
    Choose,
    Crave,
    Draft,
    End,
    Give,
    Hold,
    Marshal,
    Place,
    Propose,
    Release,
    Strike,
)
from rules.raid.events import (
    CourageTested,
    DawnRolled,
    Ended,
    Event,
    IdleWarned,
    Stranded,
    TurnBegan,
)
from rules.raid.field import Field
from rules.raid.space.geometry import Edge, distance, point
from rules.raid.state import Ending, Gnome, Goal, Loot, Raid, Troll
from rules.raid.turn import bargains, command, entering, fighting, gnomes, house_rules, twists
from rules.raid.turn.skirmish import Skirmish
from rules.refusal import Refusal

RULES_VERSION = state.RULES_VERSION
OLDER_RULES = (2,)  # which can still be played, and so replayed


class Tribe(NamedTuple):
    casualties: int
    standing: int


def must_test_courage(tribe: Tribe, share: int = 4) -> bool:
    """A quarter have fallen. Shaken and departed trolls count on neither side (9.1 to 9.3)."""
    return tribe.casualties > 0 and share * tribe.casualties >= tribe.casualties + tribe.standing


def _set_out(field: Field, key: str, party: int, in_pairs: bool) -> list[Loot]:
    """A table that nobody is at yet shows all that it could hold."""
    kind, (width, depth) = field.scenario.loot[key], field.size
    every = [Loot(f"{kind.label}{n}", key, point(at)) for n, at in enumerate(kind.at, 1)]
    if party and kind.heavy and (not in_pairs or party < 2):
        return []
    if not party or not kind.per_troll:
        return every
    central = sorted(every, key=lambda loot: distance(loot.at or (0, 0), (width / 2, depth / 2)))
    used = central[: max(1, math.ceil(kind.per_troll * party) + kind.plus)]
    return [loot for loot in every if loot in used]


def new_raid(
    field: Field,
    wanted: Sequence[Edge],
    in_turn: bool = False,
    brisk: bool = False,
    goal: Goal = "own",
    difficulty: winning.Difficulty = "middle",
    with_cravings: bool = False,
    rules: int = RULES_VERSION,
) -> Raid:
    """The village before anyone has rolled. There is one troll for each wanted edge."""
    scenario = field.scenario
    raid = Raid(
        field,
        tuple(Troll(seat, edge) for seat, edge in enumerate(wanted)),
        tuple(
            Gnome(f"{scenario.gnome.label}{number}", point(at))
            for number, at in enumerate(scenario.gnome.at, 1)
        ),
        (),
        in_turn=in_turn,
        brisk=brisk,
        goal=goal,
        cravings=with_cravings,
        rules=rules,
    )
    in_pairs = goal != "own" or survey.has_guards_and_pacts(raid)
    kinds = [key for key in sorted(scenario.loot) if brisk or not scenario.loot[key].brisk]
    loot = (x for key in kinds for x in _set_out(field, key, len(wanted), in_pairs))
    raid = replace(raid, loot=tuple(loot))
    return replace(raid, target=winning.clan_target(raid, difficulty)) if goal == "clan" else raid


def awaited(raid: Raid) -> list[int]:
    """The seats that must still place a troll or give an order."""
    if raid.phase in ("new", "over"):
        return []
    placing = [troll.seat for troll in raid.trolls if troll.status == "entering"]
    able = [troll for troll in survey.in_sequence(raid) if legality.may_order(raid, troll)]
    return sorted(placing + [t.seat for t in (able[:1] if raid.in_turn else able) if not t.order])


def apply(raid: Raid, action: Action, dice: Dice) -> tuple[Raid, list[Event]]:
    """The next state and what happened. Raises Refusal, before any roll, if it is not allowed."""
    if raid.phase == "over":
        raise Refusal("raid.over")
    if (raid.phase == "new") != isinstance(action, Begin):
        raise Refusal("raid.begun" if isinstance(action, Begin) else "raid.not_begun")
    if raid.daily and isinstance(action, Begin):
        raid = daily.dealt(raid, dice)
    table = Skirmish(raid, daily.DaysDice(raid) if raid.daily else dice)
    match action:
        case Begin():
            table.update(phase="entering")
            _come_on(table, range(len(raid.trolls)))
        case Place(seat, along):
            entering.place(table, seat, along)
        case Give(seat, order) | Ask(seat, order):
            legality.check_turn(raid, seat)
            legality.check_order(raid, seat, order)
            table.change(seat, order=order)
            if isinstance(action, Ask):
                chair.drop_question(table, seat)
                table.change(seat, question=action.number)
        case Cancel(seat):
            troll = raid.trolls[seat]
            if not (troll.order or troll.standing or troll.question):
                raise Refusal("raid.no_order", seat=seat)
            table.change(seat, order=None, standing=())
            chair.drop_question(table, seat)
        case Arrive(seat, edge):
            _arrive(table, seat, edge)
        case Crave(seat, second):
            cravings.keep(table, seat, second)
        case Choose(_, total):
            table.update(rolls=daily.chosen(raid.rolls, total))
        case Propose() | Answer():
            bargains.bargain(table, action)
        case End():
            _end(table, "umpire")
        case Draft() | Strike() | Marshal() | Appoint() | Hold() | Release():
            chair.prepare(table, action)
        case _:
            umpire.rule(table, action)
    if raid.in_turn and not chair.waits_for(table.frozen()):
        for seat in [troll.seat for troll in table.trolls if troll.order]:
            _open_trolls_turn(table)
            command.act(table, seat)
            _take_note(table)
    while (raid := table.frozen()).phase != "over" and not (awaited(raid) or chair.waits_for(raid)):
        if raid.phase == "orders":
            _trolls_turn(table)
        if table.raid.phase != "over":
            _gnomes_turn(table)
    return raid, table.events


def _arrive(table: Skirmish, seat: int, edge: Edge) -> None:
    if seat == len(table.trolls) < table.scenario.seats:
        table.trolls.append(Troll(seat, edge))
    elif seat >= len(table.trolls):
        raise Refusal("raid.full", seats=table.scenario.seats)
    elif table.trolls[seat].status == "fallen":
        old = table.trolls[seat]
        table.trolls[seat] = Troll(
            seat,
            edge,
            earned=old.earned,
            cravings=old.cravings,
            feats=old.feats,
            kit=old.kit,
            boasts=old.boasts,
        )
    else:
        raise Refusal("raid.not_fallen", seat=seat)
    _come_on(table, [seat])


def _come_on(table: Skirmish, seats: Sequence[int]) -> None:
    entering.come_on(table, seats)
    for seat in seats if table.raid.cravings else ():
        if not table.trolls[seat].cravings:
            cravings.deal(table, seat)


def _take_note(table: Skirmish) -> None:
    """Let the scenario's events and the cravings see what has happened since they last looked."""
    for event in table.events[table.noticed :]:
        if table.scenario.events:
            twists.notice(table, event)
        if table.raid.cravings:
            cravings.notice(table, event)
    table.noticed = len(table.events)


def _end(table: Skirmish, why: Ending) -> None:
    _take_note(table)
    if why == "event":
        twists.befall(table, ending=True)
    if table.scenario.exits.must_leave and why != "umpire":
        for seat in [troll.seat for troll in table.raiders()]:
            if lost := table.trolls[seat].carrying:
                table.put_down(seat, lost)
                table.tell(Stranded(seat, lost))
    cravings.reveal(table)
    table.update(phase="over", ending=why, holds=(), drafts=(), marches=())
    for troll in table.trolls:
        table.change(troll.seat, order=None, standing=())
    table.tell(Ended(why))


def _open_trolls_turn(table: Skirmish) -> None:
    if not any(troll.acted for troll in table.trolls):
        table.tell(TurnBegan(table.raid.round, "trolls"))
    chair.play_rulings(table)


def _trolls_turn(table: Skirmish) -> None:
    _open_trolls_turn(table)
    table.newly_disordered.clear()
    for troll in table.raiders():
        command.take_guard(table, troll.seat)
    order = command.acting_order(table)
    for seat in order:
        command.act(table, seat)
    if table.raid.daily:
        table.update(rolls=tuple(sorted(table.raid.rolls[1:], key=sum)))
    raiders = table.raiders()
    idle = bool(raiders) and all(troll.waited for troll in raiders)
    fighting.fight_all(table, order)
    bargains.lapse(table)
    for troll in table.trolls:
        disordered = troll.disordered and troll.seat in table.newly_disordered
        table.change(troll.seat, acted=False, waited=False, disordered=disordered)

    table.update(idle_rounds=table.raid.idle_rounds + 1 if idle else 0)
    if not table.raiders():
        _end(table, "deserted")
    elif table.raid.lesson and table.trolls[0].status != "raiding":
        _end(table, "lesson")
    elif table.raid.idle_rounds >= table.scenario.numbers.idle_rounds:
        _end(table, "idle")
    elif any(twist.ends for twist in survey.coming(table.raid)):
        _end(table, "event")
    elif table.raid.round >= survey.last_round(table.raid):
        _end(table, "dawn" if table.raid.brisk else "last_round")
    elif _sun_rises(table):
        _end(table, "dawn")
    elif table.raid.idle_rounds == table.scenario.numbers.idle_rounds - 1 and idle:
        table.tell(IdleWarned())


def _sun_rises(table: Skirmish) -> bool:
    if (need := survey.dawn_needs(table.raid, table.raid.round)) is None:
        return False
    roll = table.dice_for("dawn").roll()
    table.tell(DawnRolled(roll, need))
    return roll >= need


def courage_is_due(raid: Raid) -> bool:
    standing = sum(not survey.is_shaken(raid.field, t) for t in survey.on_table(raid.trolls))
    share = raid.field.scenario.numbers.courage_share
    return must_test_courage(Tribe(raid.casualties, standing), share)


def _gnomes_turn(table: Skirmish) -> None:
    """Up to and including the courage test that opens the trolls' turn."""
    scenario = table.scenario
    table.update(phase="orders", round=table.raid.round + 1)
    if table.raiders():
        table.tell(TurnBegan(table.raid.round, "gnomes"))
        table.newly_disordered.clear()
        twists.befall(table)
        resting = survey.gnomes_rest(table.raid)
        fled = set() if resting else gnomes.move_gnomes(table)
        if scenario.house_rules.wandering:
            house_rules.wander(table)
        if scenario.house_rules.stones and not resting:
            house_rules.throw_stones(table, fled)
        fighting.fight_all(table, range(len(table.trolls)))
        for gnome in list(table.gnomes.values()):
            if gnome.disordered and gnome.label not in table.newly_disordered:
                table.change_gnome(gnome.label, disordered=False)
        for troll in (troll for troll in table.raiders() if troll.disguised):
            table.change(troll.seat, disguised=troll.disguised - 1)
    table.update(marches=())

    if not table.raiders():
        _end(table, "deserted")
    elif courage_is_due(table.frozen()):
        roll = table.roll(2, "courage")
        passed = sum(roll) <= scenario.troll.command
        table.tell(CourageTested(roll, passed))
        if not passed:
            _end(table, "courage")
    if table.raid.phase == "over":
        return
    _take_note(table)
    twists.foretell(table)
    chair.await_village(table)
    for troll in table.trolls if table.raid.round == cravings.LAST_CHOICE + 1 else ():
        table.change(troll.seat, cravings=troll.cravings[:1])
    if daily.spares_the_best(table.raid) and (table.trolls[0].disordered or table.touching(0)):
        table.update(rolls=daily.chosen(table.raid.rolls, max(map(sum, table.raid.rolls))))
    if table.raid.in_turn:
        table.update(sequence=tuple(command.sequence(table)))
