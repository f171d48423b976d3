"""This turn's orders, weighed with the thieves that are about, and what a pact would change."""

import math
from collections.abc import Collection, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from autoplay.raid.planner import ways
from autoplay.raid.planner.clock import SPARE, Floats
from autoplay.raid.planner.errands import Errand
from autoplay.raid.planner.search import LEAVE, NOW, WARY, Search, Stage
from rules.raid import legality, pacts, survey
from rules.raid.actions import Propose
from rules.raid.events import Skipped
from rules.raid.forecast import dangers
from rules.raid.forecast.preview import rehearse
from rules.raid.orders import GUARD, WAIT, Order, Piece, Step
from rules.raid.space.geometry import distance
from rules.raid.state import Pact, Raid, Troll
from rules.raid.turn.command import roll_odds, rolls_to_wait

REHEARSED = 3  # of the best errands, whose true routes are found
LONG_TURN = 12  # actions
TEMPTED = 0.2, 0.8  # that a rival tries a theft: if it has far better to do, and if it has not
FAITHLESS = 0.45  # and how much of that is left under a pact
HONOUR = 0.02  # of a win, that breaking its word must bring
GOODWILL = 0.03  # of a win, that it will give up for a truce that it is asked for
WORTH_ASKING = 0.02  # of a win, that a pact must bring for it to be offered
TRIFLE = 0.003  # of a win


class Choice(NamedTuple):
    order: Order
    chance: float  # about that of winning


class _Thief(NamedTuple):
    troll: Troll
    tries: float
    spare: tuple[float, ...]  # the chance that it gets there with no action over, one, and so on
    loss: float  # in points, if it wins


class _Turn:
    """One position's search. Pacts are left out of it, so that it serves with and without one."""

    def __init__(self, raid: Raid, seat: int) -> None:
        self.raid, self.troll = raid, raid.trolls[seat]
        self.public = replace(raid, trolls=tuple(replace(t, cravings=()) for t in raid.trolls))
        self.search = search = Search(raid, seat)
        self.rolls = {n: ways / 36 for n, ways in roll_odds(raid, self.troll).items()}
        self.values = dict(search.options(search.start))
        self.costs = {errand: search.cost(search.start, errand) for errand in self.values}
        self.order, self.weighed = cache(self._order), cache(self._weighed)
        rehearsed: set[Errand] = set()
        for _ in range(REHEARSED):
            best = max(self.values, key=lambda errand: self._rolled(self.values[errand], errand))
            if best not in rehearsed:
                rehearsed.add(best)
                self._rehearse(best)

    def _rehearse(self, errand: Errand) -> None:
        """Gnomes, fences and rough ground can make a way longer than it looks."""
        if errand.verb == "steal" and not self.raid.trolls[errand.other].carrying:
            return
        steps = self._steps(self.search.start, errand)
        tried = rehearse(self.raid, self.troll.seat, steps, LONG_TURN)
        if any(isinstance(event, Skipped) for event in tried.table.events):
            cost = 2 * LONG_TURN
        else:
            cost = self.costs[errand] + 2 if tried.steps else LONG_TURN - tried.budget.actions
        self.costs[errand] = max(1, cost)
        self.values[errand] = self.search.of(self.search.start, errand, max(1, cost))

    def _steps(self, stage: Stage, errand: Errand) -> Order:
        step = errand.step
        if len(stage.load) < self.raid.field.scenario.troll.hands:
            return (step,)
        drop = Step("drop", Piece(stage.load[0]))
        swaps = {"grab": (Step("go", step.target), drop, step), "steal": (drop, step)}
        return swaps.get(errand.verb, (step,))

    def _order(self, errand: Errand) -> Order:
        """With what it would most likely go on to, so that no spare action is lost."""
        stage, order, spent = self.search.start, self._steps(self.search.start, errand), 0
        while errand.verb == "grab" and len(order) < 3:
            spent += self.search.cost(stage, errand)
            moment = min(spent // 3, len(self.search.ends) - 1) * SPARE + 1
            stage = self.search.after(stage, errand)
            onward = self.search.options(stage)
            errand = max(onward, key=lambda one: onward[one][moment, NOW])
            order += self._steps(stage, errand)
        order += (Step("leave"),) * (errand.verb == "lift")
        return legality.still_possible(self.raid, self.troll.seat, order)

    def _blunder(self, value: Floats) -> float:
        """It loses the turn, and about another in picking everything up."""
        load = self.search.start.load
        if len(value) == SPARE:
            return float(self.search.ending_with(0)[NOW])
        later = float(value[SPARE, NOW]) if load else float(value[0, NOW])
        dawn = self.search.ends[0]
        return (1 - dawn) * later + dawn * float(self.search.ending_with(0)[NOW]) if load else later

    def _rolled(
        self,
        value: Floats,
        errand: Errand | None,
        thieves: Collection[_Thief] = (),
        guard: bool = False,
    ) -> float:
        """Over this turn's roll and what thieves may do. With no errand it stands still."""
        rolls = self.rolls
        if errand is None:
            risk = rolls.get(None, 0) * rolls_to_wait(self.raid, self.troll)
            rolls = {None: risk, 0: 1 - risk}
        total = rolls.get(None, 0) * self._blunder(value)
        for rolled, chance in rolls.items():
            if rolled is not None:
                actions = min(SPARE - 1, max(0, rolled - guard))
                harm = sum(self._harm(value, errand, actions, thief, guard) for thief in thieves)
                total += chance * (float(value[actions, NOW]) - harm)
        return total

    def _harm(
        self, value: Floats, errand: Errand | None, actions: int, thief: _Thief, guard: bool
    ) -> float:
        """A thief who wins the roll-off finds it where it is, and else where it has got to."""
        raid, me, them = self.raid, self.troll.at, thief.troll.at
        away, gone = 0.0, False
        if errand:
            cost, goal = self.costs[errand], errand.at or me
            if errand == LEAVE:
                gone, goal = actions >= cost, ways.way_out(raid.field, me)[1]
            farther = (distance(them, goal) - distance(them, me)) / raid.field.troll_ground.move
            away = farther * min(1, actions / cost)
        first = thief.spare[0] / 2
        second = 0 if gone else thief.spare[min(max(0, round(away)), SPARE - 1)] / 2
        loads = len(thief.troll.carrying), len(self.troll.carrying)
        harm, free = 0.0, float(value[actions, NOW])
        for chance, ready, left in (
            (first, guard or self.troll.guarding, actions * (guard or self.troll.guarding)),
            (second, guard, actions),
        ):
            wins = self.search.duel(thief.troll.seat, self.troll.seat, loads, ready)[0]
            robbed = float(value[left, max(0, NOW - round(thief.loss))])
            harm += chance * (free - wins * robbed - (1 - wins) * float(value[left, NOW]))
        return thief.tries * harm

    def tempted(self, victim: int) -> float:
        """The chance that this troll goes for that one, as that one reckons it."""
        chances = {errand: self._rolled(value, errand) for errand, value in self.values.items()}
        theft = [chances.pop(e) for e in self.values if (e.verb, e.other) == ("steal", victim)]
        rest = max(chances.values())
        lead = (max(theft, default=-1) - rest) / (0.005 + 0.1 * abs(rest))
        return TEMPTED[0] + (TEMPTED[1] - TEMPTED[0]) * (1 + math.tanh(lead / 2)) / 2

    def _thieves(self, sworn: Collection[int]) -> Iterator[_Thief]:
        raid, rivals, field = self.raid, self.search.rivals, self.raid.field
        if not self.troll.carrying:
            return
        prize = self.search.worth(self.search.start.load[-1])
        for thief in dangers.thieves(raid, self.troll)[:2]:
            tries = _turn_at(self.public, thief.seat).tempted(self.troll.seat)
            tries *= FAITHLESS if thief.seat in sworn else 1
            far = max(1, ways.moves(field, thief.at, self.troll.at, 2 * field.troll_radius))
            gain = prize + survey.for_boasting(raid, thief, "rob")
            rolls = roll_odds(raid, thief).items()
            spare = (
                sum(k for n, k in rolls if n and n >= far + more) / 36 for more in range(SPARE)
            )
            yield _Thief(thief, tries, tuple(spare), prize + gain * rivals.spite[thief.seat])

    def _lifting(self, partner: int) -> Iterator[tuple[Errand, Floats]]:
        raid, search, other = self.raid, self.search, self.raid.trolls[partner]
        if (heavy := pacts.heavy_loot(raid)) and heavy.at:
            if not (self.troll.carrying or other.carrying):
                reach = ways.arm(raid.field, raid.brisk)
                errand = Errand("lift", heavy.at, reach, heavy.label, search.worth(heavy.label))
                theirs = search.cost(Stage(other.at, ()), errand)
                self.costs[errand] = max(search.cost(search.start, errand), theirs)
                yield errand, search.of(search.start, errand, self.costs[errand])

    def _weighed(self, binding: tuple[Pact, ...]) -> list[Choice]:
        """The best first. It never breaks a pact in the round that it asked for it."""
        raid, search, seat = self.raid, self.search, self.troll.seat
        sworn = {pact.by + pact.to - seat: pact for pact in binding}
        thieves, values = list(self._thieves(sworn)), dict(self.values)
        for partner in (other for other, pact in sworn.items() if pact.kind == "share"):
            values.update(self._lifting(partner))
        found = []
        for errand, value in values.items():
            qualms, order = 0.0, self.order(errand)
            if errand.verb == "steal":
                pact = sworn.get(errand.other)
                if pact and (pact.by, pact.round) == (seat, raid.round):
                    continue
                wary = 0.75 if raid.trolls[errand.other].guarding else WARY / 3 if pact else WARY
                value = search.of(search.start, errand, self.costs[errand], wary)
                qualms = HONOUR * bool(pact)
            elif pacts.broken_by(replace(raid, pacts=binding), seat, order, offered=True):
                order = order[: next(n for n, s in enumerate(order) if s.verb in ("drop", "steal"))]
            if order:
                found.append(Choice(order, self._rolled(value, errand, thieves) - qualms))
                if thieves and not qualms:
                    found.append(Choice(GUARD + order, self._rolled(value, errand, thieves, True)))
        idle = search.value(search.start)
        found.append(Choice(WAIT, self._rolled(idle, None, thieves) - TRIFLE))
        if thieves:
            found.append(Choice(GUARD, self._rolled(idle, None, thieves, True) - TRIFLE))
        return sorted(found, key=lambda choice: -choice.chance)


@lru_cache(maxsize=8)
def _turn_at(raid: Raid, seat: int) -> _Turn:
    return _Turn(raid, seat)


def _weighed(raid: Raid, seat: int, *more: Pact) -> list[Choice]:
    """An offer of its own binds it as a pact does."""
    trolls = tuple(replace(troll, order=None, standing=()) for troll in raid.trolls)
    broken = tuple(pact for pact in raid.pacts if pact.status == "broken")
    offered = [pact for pact in pacts.offers(raid) if pact.by == seat]
    turn = _turn_at(replace(raid, trolls=trolls, pacts=broken), seat)
    own = [pact for pact in pacts.in_force(raid) if seat in (pact.by, pact.to)]
    return turn.weighed((*own, *offered, *more))


def choices(raid: Raid, seat: int) -> list[Choice]:
    """For a troll that is in no fight and carries nothing heavy. Show it no other's craving."""
    return _weighed(raid, seat)


def plan(raid: Raid, seat: int) -> Order:
    return choices(raid, seat)[0].order


def _gain_by(raid: Raid, seat: int, pact: Pact) -> float:
    return _weighed(raid, seat, pact)[0].chance - _weighed(raid, seat)[0].chance


def would_swear(raid: Raid, offer: Pact) -> bool:
    """A share must be its best plan. Meaning to rob, it says no as often as it swears falsely."""
    before, after = _weighed(raid, offer.to)[0], _weighed(raid, offer.to, offer)[0]
    if offer.kind == "share":
        return after.chance > before.chance
    if pacts.broken_by(
        replace(raid, pacts=(replace(offer, status="sworn"),)), offer.to, after.order
    ):
        return raid.round % 2 == offer.to % 2
    return after.chance >= before.chance - GOODWILL


def would_offer(raid: Raid, seat: int) -> Propose | None:
    troll = raid.trolls[seat]
    if troll.carrying:
        wanted = [(thief.seat, "truce") for thief in dangers.thieves(raid, troll)[:2]]
    elif heavy := pacts.heavy_loot(raid):
        free = [t for t in survey.on_table(raid.trolls) if t.seat != seat and not t.carrying]
        free.sort(key=lambda other: survey.gap(raid.field, other, heavy))
        wanted = [(other.seat, "share") for other in free[:1]]
    else:
        return None
    gains = {
        move: _gain_by(raid, seat, Pact(move.kind, seat, move.to, raid.round))
        for move in (pacts.possible(raid, seat) if wanted else ())
        if (move.to, move.kind) in wanted
    }
    best = max(gains, key=gains.__getitem__, default=None)
    return best if best and gains[best] > WORTH_ASKING else None
