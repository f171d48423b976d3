"""A rough forecast of a troll's final score, by which `best` compares the positions it could reach.

The shares here are judgement, tried against `greedy`. None of them is a rule.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from autoplay.raid.styles import fair_game
from rules.raid import survey
from rules.raid.cravings import COUNTS
from rules.raid.field import Field
from rules.raid.movement.scouting import edge_spot
from rules.raid.space.geometry import Point, distance, length
from rules.raid.space.ground import Ground
from rules.raid.state import Raid, Troll
from rules.raid.turn.command import command_odds, eagerness

CHOICES = 4  # pieces of loot that a plan picks from
PATIENCE = 0.97  # a point that is one action away, against a point in hand
SECOND_BEST = 0.4  # of a prize's worth, that can still be had if rivals get there first
ROBBERY = 0.8  # of a prize's worth: a theft may fail, but it also sets a rival back
CHASE = 0.8  # the chance that a rival is still there, for each action it takes to reach it
LEAST_LOSS = 0.25  # of what a blunder drops, however much time there is to pick it up
LURKING = 0.012  # the chance of falling in a round with no mob in sight
MOBBED = 0.012  # and more for each gnome of a mob that is close by
GRUDGE = 1  # a brisk troll's grudges are worth about this much Command
DAWN = 1  # rounds after its first chance that dawn is expected


class Prize(NamedTuple):
    at: Point
    kind: str
    carried: float
    drunk: float


class _Craved(NamedTuple):
    """A troll's craving, spread over the deeds that meet it."""

    drunk: float = 0
    drinks: int = 0  # that still count
    carried: float = 0  # for each drink in hand
    gnome: float = 0

    @classmethod
    def by(cls, raid: Raid, troll: Troll) -> "_Craved":
        craving = troll.cravings[0] if troll.cravings else ""
        if craving not in COUNTS:
            return cls()
        each = getattr(raid.field.scenario.cravings, craving) / COUNTS[craving]
        drinks = {"thirst": COUNTS["thirst"], "feast": 1}.get(craving, 0)
        return cls(
            each * (troll.drunk < drinks),
            drinks,
            each * (craving in ("cellar", "feast")),
            each * (craving == "brawl" and troll.feats.felled < COUNTS["brawl"]),
        )


def sigmoid(x: float) -> float:
    return (1 + math.tanh(x / 2)) / 2


@lru_cache(maxsize=256)
def rolls(field: Field, drunk: int, eager: int = 0) -> dict[int | None, float]:
    """The chance of each number of actions. None is a blunder."""
    return {n: ways / 36 for n, ways in command_odds(field.scenario, drunk, eager).items()}


@lru_cache(maxsize=65536)
def _in_time(
    field: Field, drunk: int, setback: int, actions: int, rounds: int, eager: int
) -> float:
    if actions <= 0 or rounds <= 0:
        return float(actions <= 0)
    return sum(
        chance
        * _in_time(
            field, drunk, setback, actions - (-setback if n is None else n), rounds - 1, eager
        )
        for n, chance in rolls(field, drunk, eager).items()
    )


def in_time(
    field: Field, drunk: int, setback: int, actions: float, rounds: int, eager: int = 0
) -> float:
    """The chance of so many actions in so many rounds, if a blunder undoes `setback` of them."""
    whole, part = divmod(min(actions, 24), 1)
    fewer, more = (
        _in_time(field, drunk, setback, int(whole) + n, min(rounds, 12), eager) for n in (0, 1)
    )
    return fewer + (more - fewer) * part


@lru_cache(maxsize=8)
def unfenced(field: Field) -> Ground:
    ground = field.troll_ground
    return Ground(field.size, ground.radius, ground.move, field.blocked, ())


@lru_cache(maxsize=1024)
def pens_at(field: Field, at: Point) -> frozenset[str]:
    return frozenset(f.key for f in field.features.values() if f.is_pen and f.covers(at))


@lru_cache(maxsize=4096)
def travel(field: Field, start: Point, goal: Point, short: int) -> float:
    """About how many actions bring a troll within `short` of a point, other models aside."""
    if distance(start, goal) <= short + field.contact:
        return 0.0
    ground = unfenced(field)
    path = ground.walk(start, goal)
    far = (length(path) if path else 1.2 * distance(start, goal)) - short
    climbs = len(pens_at(field, start) ^ pens_at(field, goal))
    # Part of a move costs a whole action, but getting nearer must still count for something.
    moves = max(0.0, far - climbs * 2 * field.troll_radius) / ground.move
    return climbs + (moves + math.ceil(moves)) / 2 + (0.0 if climbs else 0.25)


class Outlook:
    """One troll's view of the rounds that follow this one."""

    def __init__(self, raid: Raid, seat: int) -> None:
        self.field = raid.field
        self.scenario = raid.field.scenario
        self.rounds = survey.last_round(raid) - raid.round
        self.eager, self.getaway = eagerness(raid), 0
        if raid.brisk:
            self.rounds = min(
                self.rounds, max(1, self.scenario.brisk.dawn_after + DAWN - raid.round)
            )
            self.getaway = self.scenario.brisk.getaway
            self.eager += GRUDGE
        if raid.casualties:  # courage may fail at any time
            self.rounds = min(self.rounds, 3)
        self.reach = self.field.troll_radius + self.field.gnome_radius
        self.must_leave = self.scenario.exits.must_leave
        self.rivals = [troll for troll in survey.on_table(raid.trolls) if troll.seat != seat]
        self.victims = fair_game(raid, raid.trolls[seat])
        awake = () if survey.asleep(raid) else raid.gnomes
        self.mobs = [g for g in survey.groups(self.field, awake) if len(g) > 1]
        self.craved = _Craved.by(raid, raid.trolls[seat])
        self.for_a_gnome = self.scenario.gnome.points + self.craved.gnome
        self.claims = self._claims(self.prizes(raid))

    def prizes(self, raid: Raid) -> list[Prize]:
        kinds = self.scenario.loot
        return [
            Prize(
                loot.at,
                loot.kind,
                self._carried(loot.label),
                kind.drunk and kind.drunk + self.craved.drunk,
            )
            for loot in raid.loot
            if loot.at and not (kind := kinds[loot.kind]).heavy
        ]

    def _carried(self, label: str) -> float:
        drink = survey.loot_kind(self.field, label).drunk is not False
        return survey.worth(self.field, label) + self.craved.carried * drink

    def _claims(self, prizes: Sequence[Prize]) -> dict[str, list[float]]:
        """For each kind of loot, in how many actions the rivals' free hands could take one."""
        claims: dict[str, list[float]] = {}
        for rival in self.rivals if prizes else ():
            wanted = min(prizes, key=lambda p: (-p.carried, distance(p.at, rival.at)))
            first = travel(self.field, rival.at, wanted.at, self.reach) + 1
            hands = range(survey.free_hands(self.field, rival))
            claims.setdefault(wanted.kind, []).extend(first + 2 * hand for hand in hands)
        return claims

    def worths(self, troll: Troll) -> list[float]:
        return sorted(map(self._carried, troll.carrying))

    def danger(self, troll: Troll) -> float:
        """The chance of falling in one round."""
        charge = 2 * self.field.gnome_ground.move
        risk = LURKING
        for mob in self.mobs:
            far = min(distance(troll.at, gnome.at) for gnome in mob) - self.reach
            risk += MOBBED * min(len(mob) - 1.5, 6) * sigmoid(3 - 2 * far / charge)
        return min(0.5, risk * (1 + 4 * (troll.wounds / self.scenario.troll.stamina) ** 2))

    def _pace(self, drunk: int) -> float:
        return max(
            0.05,
            sum((n or 0) * chance for n, chance in rolls(self.field, drunk, self.eager).items()),
        )

    def _held(self, troll: Troll, actions: float) -> float:
        """The share of a load that is not lost to blunders over so many actions."""
        turns = min(self.rounds, max(1.0, actions / self._pace(troll.drunk)))
        loss = max(LEAST_LOSS, 0.7 ** (self.rounds - (turns + 1) / 2))
        return float((1 - rolls(self.field, troll.drunk).get(None, 0.0) * loss) ** turns)

    def _way_out(self, start: Point) -> float:
        feet = (edge_spot(self.field.troll_ground, edge, start) for edge in self.field.exits)
        nearest = sorted(feet, key=lambda foot: distance(foot, start))[:2]
        return max(1.0, min(travel(self.field, start, foot, 0) for foot in nearest))

    def _bonus(self, troll: Troll, start: Point, load: Sequence[float], actions: float) -> float:
        """What carrying a load off from there is likely to add, or lose by being too late."""
        if not (self.getaway or self.must_leave) or not load:
            return 0.0
        actions += self._way_out(start)
        chance = in_time(self.field, troll.drunk, 2, actions, self.rounds, self.eager)
        lost = sum(load) * (1 - chance) * self.must_leave
        return float(self.getaway * len(load) * chance * PATIENCE**actions - lost)

    def _kept(self, troll: Troll) -> float:
        """The share of a load that lasts to the end, by standing fast or by making off."""
        safe, out = 1 - self.danger(troll), self._way_out(troll.at)
        turns = min(self.rounds, out / self._pace(troll.drunk))
        return float(max(safe**self.rounds, safe**turns * self._held(troll, out)))

    def final_score(self, troll: Troll, prizes: Sequence[Prize], delay: float = 0) -> float:
        """`delay` is actions lost before it can set about anything."""
        load = self.worths(troll)
        safe_points = troll.earned + self.craved.drunk * min(troll.drunk, self.craved.drinks)
        if troll.status != "raiding" or self.rounds <= 0:
            return safe_points + sum(load) * (troll.status == "left" or not self.must_leave)
        gains = [*self._fetching(troll, prizes, delay), *self._robbing(troll, delay)]
        if not (self.getaway or self.must_leave):
            return safe_points + (sum(load) + max([0.0, *gains])) * self._kept(troll)
        # Standing fast risks no blunder, but earns nothing for getting away.
        safe, out = 1 - self.danger(troll), self._way_out(troll.at)
        staying = 0 if self.must_leave else sum(load) * safe**self.rounds
        turns = min(self.rounds, out / self._pace(troll.drunk))
        home = self._bonus(troll, troll.at, load, delay)
        going = (sum(load) * self._held(troll, out) + max([home, *gains])) * safe**turns
        return float(safe_points + max(staying, going))

    def _gain(self, troll: Troll, worth: float, actions: float, leg: float, load: float) -> float:
        """A prize that is `actions` away, less the risk to the load carried on the last leg."""
        chance = in_time(
            self.field, troll.drunk, 2 if load else 1, actions, self.rounds, self.eager
        )
        return float(worth * chance * PATIENCE**actions - load * (1 - self._held(troll, leg)))

    def _fetching(self, troll: Troll, prizes: Sequence[Prize], delay: float) -> list[float]:
        """What it would gain by each plan of one or two pieces of loot."""
        move = self.field.troll_ground.move
        near = sorted(prizes, key=lambda p: distance(troll.at, p.at) / move - p.carried)[:CHOICES]
        gains = []
        for plan in permutations(near, min(2, len(near))):
            here, actions, gain, load = troll.at, delay, 0.0, self.worths(troll)
            for number, prize in enumerate(plan):
                leg = travel(self.field, here, prize.at, self.reach * (1 + number)) + 1
                here, actions = prize.at, actions + leg
                full = len(load) >= self.scenario.troll.hands
                worth: float = prize.carried - (load[0] if full else 0)
                left = sum(other.kind == prize.kind for other in prizes) - number
                taken = sum(sigmoid((actions - n) / 1.5) for n in self.claims.get(prize.kind, ()))
                worth *= SECOND_BEST + (1 - SECOND_BEST) * sigmoid(2.5 * (left - taken) - 0.5)
                # What has only just been picked up is at risk for the last leg alone.
                gain += self._gain(troll, max(worth, prize.drunk), actions, leg, sum(load))
                if worth >= prize.drunk:
                    load = sorted([*load[full:], prize.carried])
                gains.append(gain + self._bonus(troll, here, load, actions))
                if worth < prize.drunk:
                    break
        return gains

    def _robbing(self, troll: Troll, delay: float) -> list[float]:
        if survey.is_shaken(self.field, troll):
            return []
        load = self.worths(troll)
        spare = load[0] if len(load) >= self.scenario.troll.hands else 0
        gains = []
        for rival in self.victims:
            far = max(1.0, travel(self.field, troll.at, rival.at, 2 * self.field.troll_radius))
            worth = (self.worths(rival)[-1] - spare) * ROBBERY * CHASE ** (far + delay)
            home = self._bonus(troll, rival.at, load, far + delay)
            gains.append(self._gain(troll, worth, far + delay, far, sum(load)) + home)
        return gains
