"""The trolls' turn: who acts first, and the command roll (4.3, 7)."""

from collections import Counter
from itertools import product

from rules.chance import ScriptedDice
from rules.raid import survey
from rules.raid.events import (
    DEEDS,
    Commanded,
    Held,
    Led,
    OrderStands,
    Retargeted,
    Skipped,
    Stalled,
    Waited,
)
from rules.raid.orders import WAIT, Order, Piece, Rival
from rules.raid.scenario import Scenario
from rules.raid.space.geometry import (
    hundredths,
)
from rules.raid.state import Raid, Troll
from rules.raid.turn import bearing, conditions, fighting
from rules.raid.turn.blunders import blunder
from rules.raid.turn.skirmish import Skirmish
from rules.raid.turn.steps import Attempt, left_standing
from rules.raid.verbs import Trait, guards, having, needs_no_roll


def actions_from(scenario: Scenario, total: int, drunk: int, eager: int = 0) -> int | None:
    """What a command roll gives. None is a blunder, which overrides a success."""
    if total >= scenario.numbers.blunder - drunk:
        return None
    return sum(
        scenario.troll.command + eager - total >= under for under in scenario.numbers.actions
    )


def command_odds(scenario: Scenario, drunk: int, eager: int = 0) -> Counter[int | None]:
    """In 36ths, by number of actions."""
    odds: Counter[int | None] = Counter()
    for total in range(2, 13):
        odds[actions_from(scenario, total, drunk, eager)] += 6 - abs(total - 7)
    return odds


def actions_for(raid: Raid, troll: Troll, total: int) -> int | None:
    """What a roll of this total would give this troll as it is now."""
    return actions_from(raid.field.scenario, total, survey.tipsiness(troll), eagerness(raid))


def roll_odds(raid: Raid, troll: Troll) -> Counter[int | None]:
    """In 36ths, what this troll's next order gets, with all that the brisk rules add."""
    if raid.rolls:
        return Counter({actions_for(raid, troll, sum(raid.rolls[0])): 36})
    if _is_opening(raid):
        return Counter({raid.field.scenario.brisk.opening: 36})
    plain = command_odds(raid.field.scenario, survey.tipsiness(troll), eagerness(raid))
    if friend := survey.fellow_bearer(raid.field, raid.trolls, troll):
        return _lower_of(
            plain, command_odds(raid.field.scenario, survey.tipsiness(friend), eagerness(raid))
        )
    return Counter({n + _grudge(raid, troll) if n else n: ways for n, ways in plain.items()})


def _lower_of(ours: Counter[int | None], theirs: Counter[int | None]) -> Counter[int | None]:
    """To the nearest 36th, with what rounding leaves over on the likeliest."""
    both: Counter[int | None] = Counter()
    for (a, x), (b, y) in product(ours.items(), theirs.items()):
        both[None if a is None or b is None else min(a, b)] += x * y
    rounded = Counter({n: round(ways / 36) for n, ways in both.items()})
    rounded[both.most_common(1)[0][0]] += 36 - rounded.total()
    return rounded


def eagerness(raid: Raid) -> int:
    return raid.field.scenario.brisk.eager if raid.brisk else 0


def _is_opening(raid: Raid) -> bool:
    return raid.brisk and raid.round <= 1 and not raid.daily


def _grudge(raid: Raid, troll: Troll) -> int:
    return raid.field.scenario.brisk.grudge if troll.grudge else 0


def rolls_to_wait(raid: Raid, troll: Troll) -> bool:
    """A tipsy troll can blunder even by standing still (7.5)."""
    tipsy = survey.tipsiness(troll) >= raid.field.scenario.numbers.tipsy
    return tipsy and not _is_opening(raid) and not survey.in_fight(raid, troll)


def _rolled_off(table: Skirmish, wants: dict[int, set[str | int]]) -> list[int]:
    """Seat order, but trolls that want the same thing take their places in the order they roll."""
    parties: list[tuple[list[int], set[str | int]]] = []
    for seat, named in wants.items():
        seats = [seat]
        for party in [party for party in parties if party[1] & named]:
            parties.remove(party)
            seats, named = sorted(seats + party[0]), named | party[1]
        parties.append((seats, named))
    order = list(range(len(table.trolls)))
    for seats, named in sorted(parties, key=lambda party: party[0]):
        labels = sorted(label for label in named if isinstance(label, str))
        about = [label for label in labels if sum(label in wants[seat] for seat in seats) > 1]
        for place, seat in zip(seats, table.roll_off(seats, "order", about), strict=True):
            order[place] = seat
    return order


def acting_order(table: Skirmish) -> list[int]:
    """With secret orders, trolls interact if they name the same thing or each other (4.3)."""
    if table.raid.in_turn:
        return [troll.seat for troll in survey.in_sequence(table.frozen())]
    group_of = {gnome.label: group[0].label for group in table.groups() for gnome in group}
    wants: dict[int, set[str | int]] = {}
    for troll in table.raiders():
        for step in troll.order or ():
            named = wants.setdefault(troll.seat, {troll.seat})
            named.update(filter(None, [survey.burden(table.field, troll)]))
            if isinstance(step.target, Piece):
                named.add(group_of.get(step.target.label, step.target.label))
            elif isinstance(step.target, Rival):
                named.add(step.target.seat)
    return _rolled_off(table, wants)


def sequence(table: Skirmish) -> list[int]:
    """Where trolls act in turn, those that are close as the turn begins interact (4.3)."""
    trolls, near = table.raiders(), hundredths(table.scenario.numbers.interact)
    return _rolled_off(
        table,
        {a.seat: {b.seat for b in trolls if survey.gap(table.field, a, b) <= near} for a in trolls},
    )


def has_initiative(table: Skirmish, seat: int, order: Order) -> bool:
    """The house rule: near a gnome, an order that is one move needs no roll."""
    if not table.scenario.house_rules.initiative or conditions.is_conditional(order):
        return False
    troll, reach = table.trolls[seat], hundredths(table.scenario.numbers.initiative_range)
    if all(survey.gap(table.field, troll, gnome) > reach for gnome in table.gnomes.values()):
        return False
    if any(step.verb not in having(Trait.ONE_MOVE) for step in order):
        return False
    return not Attempt(Skirmish(table.frozen(), ScriptedDice([])), seat, order, 1).run().steps


def take_guard(table: Skirmish, seat: int) -> None:
    """Before anyone moves, if its order says so as things stand. That settles its conditions."""
    order = table.trolls[seat].order
    if (
        order
        and guards(order)
        and not (conditions.turns_on_the_roll(order) or table.touching(seat))
    ):
        if guards(order := conditions.settle(table.frozen(), seat, order)):
            table.change(seat, order=order)
            table.guard(seat)


def _come_to_act(table: Skirmish, seat: int) -> bool:
    """A guard fights whoever has reached it, and keeps its go. Returns whether it fought."""
    if table.trolls[seat].acted:
        return False
    captors = table.captors(seat) if table.trolls[seat].guarding else []
    fighting.fight_duels(table, captors)
    table.change(seat, guarding=seat in table.on_guard and table.trolls[seat].guarding)
    take_guard(table, seat)
    return bool(captors)


def act(table: Skirmish, seat: int) -> None:
    """Carry out one troll's order, up to the fighting."""
    fought = _come_to_act(table, seat)
    order = table.trolls[seat].order
    troll = table.change(seat, order=None, acted=True)
    if not order or troll.status != "raiding":
        if troll.disordered and not table.touching(seat):
            table.tell(Stalled(seat, "disordered"))
        return
    table.change(seat, standing=(), upset="fight" if fought else None)
    if conditions.is_conditional(order):
        if table.touching(seat) or not conditions.turns_on_the_roll(order):
            order = conditions.settle(table.frozen(), seat, order, 0)
    if table.touching(seat):
        Attempt(table, seat, tuple(step for step in order if step.verb == "drop"), 0).run()
        return
    captors = table.captors(seat)
    if needs_no_roll(order):
        if guards(order):
            table.guard(seat)
        table.change(seat, waited=not (captors or fought))
        _wait(table, seat, rolls=not captors and rolls_to_wait(table.frozen(), troll))
    elif captors:
        table.change(seat, standing=order)
        table.tell(Held(seat, captors[0]))
    elif order[0].verb != "drop" and survey.burden(table.field, troll):
        _lead(table, seat, order)
    elif _is_opening(table.raid):
        _obey(table, order, Commanded(seat, (), table.scenario.brisk.opening, "opening"))
    elif has_initiative(table, seat, order):
        _obey(table, order, Commanded(seat, (), 1))
    else:
        _command(table, seat, order)
    troll = table.change(seat, standing=left_standing(table.trolls[seat].standing))
    if troll.standing and not table.touching(seat):
        table.tell(OrderStands(seat))


def _wait(table: Skirmish, seat: int, rolls: bool) -> None:
    roll = table.roll(2, "command", seat) if rolls else ()
    if (
        roll
        and actions_from(table.scenario, sum(roll), survey.tipsiness(table.trolls[seat])) is None
    ):
        table.change(seat, grudge=table.raid.brisk)
        blunder(table, seat, roll, WAIT)
    elif roll or seat not in table.on_guard:
        table.tell(Waited(seat, roll))


def _command(table: Skirmish, seat: int, order: Order) -> None:
    troll, roll = table.trolls[seat], table.roll(2, "command", seat)
    actions = actions_for(table.raid, troll, sum(roll))
    table.change(seat, grudge=table.raid.brisk and actions is None)
    if actions is None:
        blunder(table, seat, roll, order)
    else:
        more = _grudge(table.raid, troll) if actions else 0
        _obey(table, order, Commanded(seat, roll, actions + more, "grudge" if more else None))


def _lead(table: Skirmish, seat: int, order: Order) -> None:
    """Two bearers go by the order of whoever acts first, and by the lower of their rolls."""
    troll = table.trolls[seat]
    friend = survey.fellow_bearer(table.field, table.trolls, troll)
    assert friend is not None
    if bearing.is_busy(table, friend.seat):
        table.change(seat, standing=order)
        return table.tell(Skipped(seat, order[0], "bearer_busy"))
    if friend.order and friend.order[0].verb == "drop":  # nobody is dragged along
        act(table, friend.seat)
        return _command(table, seat, order)
    table.change(friend.seat, order=None, standing=(), acted=True, waited=False, upset=None)
    rolls = {t.seat: table.roll(2, "command", t.seat) for t in (troll, friend)}
    got = {t.seat: actions_for(table.raid, t, sum(rolls[t.seat])) for t in (troll, friend)}
    if got[friend.seat] is not None:
        table.tell(Led(friend.seat, seat, rolls[friend.seat]))
    first = len(table.events)
    if None in got.values():
        if got[seat] is not None:
            table.tell(Commanded(seat, rolls[seat], 0))
        for clumsy in (s for s, actions in got.items() if actions is None):
            blunder(table, clumsy, rolls[clumsy], order)
        return None
    _obey(table, order, Commanded(seat, rolls[seat], min(n or 0 for n in got.values())))
    bearing.follow(table, friend.seat, seat, table.events[first:])
    if table.trolls[friend.seat].status == "raiding" and table.trolls[friend.seat].carrying:
        table.change(friend.seat, standing=table.trolls[seat].standing)
    return None


def _obey(table: Skirmish, order: Order, command: Commanded) -> None:
    seat = command.seat
    table.tell(command)
    first = len(table.events)
    actions = max(0, command.actions - table.spent.pop(seat, 0))
    if conditions.is_conditional(order):
        order = conditions.settle(table.frozen(), seat, order, actions)
    attempt = Attempt(table, seat, order, actions).run()
    table.change(seat, standing=tuple(attempt.steps))
    if attempt.pig:
        fighting.bash(table, seat, attempt.pig)
    if table.raid.brisk and not any(isinstance(event, DEEDS) for event in table.events[first:]):
        table.change(seat, grudge=True)
    if attempt.actions and isinstance(table.events[-1], Commanded | Retargeted):
        table.tell(Stalled(seat, "no_room" if attempt.steps else "there"))
