"""What an order would come to, worked out by the code that carries it out. No die is thrown."""

from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from rules.chance import ScriptedDice
from rules.raid import survey
from rules.raid.events import Event, Moved, Skipped, Walked
from rules.raid.forecast import odds
from rules.raid.forecast.dangers import Mob, mobs_in_reach
from rules.raid.forecast.odds import FightOdds
from rules.raid.orders import Order, Rival
from rules.raid.space.geometry import Point
from rules.raid.state import Raid
from rules.raid.turn import command, conditions
from rules.raid.turn.skirmish import Skirmish
from rules.raid.turn.steps import Attempt, left_standing
from rules.raid.verbs import needs_no_roll

HORIZON = 4  # turns looked at to see how long an order is


class Reach(NamedTuple):
    """Where a number of actions gets the troll, and the chance of rolling exactly that."""

    actions: int
    chance: Fraction
    at: Point
    events: tuple[Event, ...]
    finished: bool


class Preview(NamedTuple):
    """Assumes that no other troll moves first."""

    reaches: tuple[Reach, ...]  # from no action up; empty if there is no roll
    blunder: Fraction
    needs: int | None  # actions to finish, over as many turns as it takes
    path: tuple[Point, ...]
    skipped: tuple[Skipped, ...]
    slowed: bool
    fight: FightOdds | None
    bash: Fraction | None
    mob: Mob | None
    gain: int = 0  # points, if all of it is done and nothing goes wrong. No fight is counted
    if_otherwise: FightOdds | None = None  # should a rival take its guard, or lower it, in time
    turns: int = 1  # that it takes with the best of rolls. If `needs` is None, at least so many

    @property
    def chance(self) -> Fraction:
        """Of finishing this turn."""
        if not self.reaches:
            return Fraction(1)
        return sum((reach.chance for reach in self.reaches if reach.finished), Fraction())


def rehearse(raid: Raid, seat: int, order: Order, actions: int) -> Attempt:
    order = conditions.settle(raid, seat, order, actions)
    table = Skirmish(raid, ScriptedDice([]))
    for troll in (
        raid.trolls if raid.goal != "own" or raid.pacts else ()
    ):  # who means to lift is a secret too
        if troll.seat != seat:
            table.change(troll.seat, order=None, standing=())
    return Attempt(table, seat, order, actions).run()


def preview(raid: Raid, seat: int, order: Order, far: bool = True) -> Preview:
    """Without `far`, nothing is worked out beyond this turn.

    Of an order with conditions, to finish is to finish the branch that the best roll would give.
    """
    branch = conditions.settle(raid, seat, order)
    order = order if conditions.turns_on_the_roll(order) else branch
    troll, table = raid.trolls[seat], Skirmish(raid, ScriptedDice([]))
    if needs_no_roll(order) or survey.in_fight(raid, troll):
        dropped = rehearse(raid, seat, order, 0).table
        fight = odds.against_gnomes(dropped, seat)
        mob = None if fight else _mob(dropped, seat)
        ways = command.roll_odds(raid, troll)[None] if command.rolls_to_wait(raid, troll) else 0
        return Preview((), Fraction(ways, 36), 0, (troll.at,), (), False, fight, None, mob)

    most = len(raid.field.scenario.numbers.actions)
    rolls = command.roll_odds(raid, troll)
    if len(rolls) > 1 and command.has_initiative(table, seat, order):
        rolls.clear()
        rolls[1] = 36
    attempts: list[Attempt] = []
    for actions in range(max(most, *(n or 0 for n in rolls)) + 1):
        done = attempts and not attempts[-1].steps and order == branch
        attempts.append(attempts[-1] if done else rehearse(raid, seat, order, actions))
    reaches = tuple(
        Reach(
            n,
            Fraction(rolls[n], 36),
            e.troll.at,
            tuple(e.table.events),
            not e.steps and conditions.settle(raid, seat, order, n) == branch,
        )
        for n, e in enumerate(attempts)
    )
    last = attempts[-1]
    needs = next((reach.actions for reach in reaches if reach.finished), None)
    events = list(last.table.events)
    likely = (one.table for one, reach in zip(attempts, reaches, strict=True) if reach.chance)
    stops = {id(stop): stop for stop in likely}.values()
    mob = max(filter(None, (_mob(stop, seat) for stop in stops)), key=_menace, default=None)
    spent = len(attempts) - 1 - last.budget.actions
    turns = 1 + (needs is None)
    for turn in range(HORIZON if far and needs is None else 0):
        turns = 2 + turn
        later = replace(last.table.frozen(), round=last.table.raid.round + 1)
        last = rehearse(later, seat, left_standing(last.steps), most)
        events += last.table.events
        spent += most - last.budget.actions
        if not last.steps:
            needs = spent
            break

    trail = [p for e in events if isinstance(e, Moved) and e.piece == seat for p in e.path[1:]]
    duel, otherwise = last.troll.duel, None
    if duel and isinstance(duel.target, Rival):
        fight = odds.against_troll(last.table, seat, duel.target.seat)
        victim = raid.trolls[duel.target.seat]
        settled = victim.acted or (raid.in_turn and not victim.guarding)
        if survey.has_guards_and_pacts(raid) and not settled:
            otherwise = odds.against_troll(last.table, seat, victim.seat, not victim.guarding)
    else:
        fight = odds.against_gnomes(last.table, seat)
    return Preview(
        reaches,
        Fraction(rolls[None], 36),
        needs,
        (troll.at, *trail),
        tuple(event for event in events if isinstance(event, Skipped)),
        any(isinstance(event, Walked) and event.slowed for event in events),
        fight,
        odds.of_bashing(last.table, seat) if last.pig else None,
        mob,
        survey.points(raid.field, last.troll) - survey.points(raid.field, troll),
        otherwise,
        turns,
    )


def _menace(mob: Mob) -> tuple[Fraction, int]:
    return mob.chance, len(mob.labels)


def _mob(table: Skirmish, seat: int) -> Mob | None:
    """The likeliest charge by more than a pair."""
    troll = table.trolls[seat]
    found = [mob for mob in mobs_in_reach(table.frozen(), troll) if len(mob.labels) > 2]
    return max(found, key=_menace, default=None)
