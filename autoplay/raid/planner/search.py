"""The best run of errands from any point of a plan, over all rolls and fights.

A value is a table of chances to win: a row for each moment, and a column for each number of
points that the plan may have banked by then. So it sees when to press on and when to go.
"""

from functools import cache, lru_cache
from operator import itemgetter
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from autoplay.raid.planner import clock, ways
from autoplay.raid.planner.clock import SPARE, Floats, Rolls
from autoplay.raid.planner.errands import Errand, danger, errands, melee
from autoplay.raid.planner.rivals import PACE, Rivals, sigmoid
from rules.chance import ScriptedDice
from rules.raid import cravings, survey
from rules.raid.field import Field
from rules.raid.forecast import odds
from rules.raid.space.geometry import Point
from rules.raid.state import Boast, Raid
from rules.raid.turn.command import command_odds, eagerness
from rules.raid.turn.skirmish import Skirmish

BREADTH = (7, 3, 1, 1)  # errands that are tried as a plan's first, second and so on
BANKED = np.arange(-12, 24, dtype=np.float32)
NOW = 12  # the column for no more points than the troll has
LEAVE = Errand("leave", None)
LOITERING = 0.05  # the chance of losing a load for each round of standing about
EXPOSED = 0.04  # the chance of being robbed on an errand, for each rival that is in no hurry
SECOND_BEST = 0.15  # of a prize, that can still be had when a rival gets there first
STILL_THERE = 0.85  # that gnomes can be caught after they have had a turn
GLEANED = 1.2  # gnomes felled in a round that the plan does not reach
WARY = 0.3  # that a rival will be on its guard
_THE_END = frozenset(("", str(n)) for n in range(len(BREADTH)))  # where all that is left is to go
_BOASTS: dict[str, Boast] = {"drink": "drink", "attack": "fell", "steal": "rob"}


class Stage(NamedTuple):
    """A point in a plan."""

    at: Point
    load: tuple[str, ...]  # the cheapest first
    drunk: int = 0  # since now
    done: frozenset[tuple[str, str]] = frozenset()  # verbs and labels
    gone: frozenset[str] = frozenset()  # loot that rivals were first to


@lru_cache(maxsize=64)
def _rolls(field: Field, drunk: int, eager: int) -> Rolls:
    return tuple((n, ways / 36) for n, ways in command_odds(field.scenario, drunk, eager).items())


@lru_cache(maxsize=128)
def _columns(points: int) -> np.ndarray:
    return np.clip(np.arange(len(BANKED)) + points, 0, len(BANKED) - 1)


def plus(value: Floats, points: float) -> Floats:
    """The same prospects with so many more points banked."""
    return value.take(_columns(round(points)), axis=-1) if round(points) else value


class Search:
    def __init__(self, raid: Raid, seat: int) -> None:
        self.raid, self.field, self.troll = raid, raid.field, raid.trolls[seat]
        self.rivals = Rivals(raid, seat)
        self.errands = list(errands(raid, self.troll, self.rivals))
        self.ends = clock.endings(raid)
        moments = np.arange(len(self.ends) * SPARE, dtype=np.float32)[:, None]
        self.round, self.spare = np.divmod(moments, np.float32(SPARE))
        self._findable = np.where(self.round > 0, STILL_THERE, 1).astype(np.float32)
        self.mobs = [group for group in survey.groups(self.field, raid.gnomes) if group[1:]]
        span = np.arange(-2 * NOW, 400, dtype=np.float32)
        self._chances = self.rivals.worth_of(span + self.troll.earned)
        self._options: dict[Stage, dict[Errand, Floats]] = {}
        self._values: dict[Stage, Floats] = {}
        # Many plans share these.
        self.worth = cache(lambda label: survey.worth(self.field, label))
        self.duel, self._danger = cache(self._duel), cache(self._danger_at)
        self._free, self._home = cache(self._still_free), cache(self._getting_home)
        self._menu, self._journey = cache(self._menu_at), cache(self._journey_of)
        self._unmade = {v: survey.for_boasting(raid, self.troll, b) for v, b in _BOASTS.items()}
        self._boasts, self._cost = cache(self._boasts_after), cache(self._cost_from)
        self._caught, self._stay = cache(self._catching), cache(self._staying)
        self.start = Stage(self.troll.at, tuple(sorted(self.troll.carrying, key=self.worth)))

    def ending_with(self, points: int) -> Floats:
        """The value of a final score of so many points more than are banked."""
        first = min(max(NOW + points, 0), len(self._chances) - len(BANKED))
        return self._chances[first : first + len(BANKED)]

    def _held(self, stage: Stage) -> int:
        """What its load and its craving would add, if the plan ended here and they counted."""
        points = sum(map(self.worth, stage.load))
        for craving in self.troll.cravings[:1]:
            verbs, feats = [verb for verb, _ in stage.done], self.troll.feats
            felled, thefts = (
                feats.felled + verbs.count("attack"),
                feats.thefts + verbs.count("steal"),
            )
            feats, drunk = (
                replace(feats, felled=felled, thefts=thefts),
                self.troll.drunk + stage.drunk,
            )
            troll = replace(self.troll, carrying=stage.load, drunk=drunk, feats=feats)
            met = cravings.progress(self.field, troll, craving) == 1
            points += getattr(self.field.scenario.cravings, craving) * met
        return points

    def _at_dawn(self, held: int) -> Floats:
        return self.ending_with(0 if self.field.scenario.exits.must_leave else held)

    def _danger_at(self, at: Point, load: int) -> float:
        return danger(self.raid, self.mobs, at, load, self.troll.wounds)

    def _journey_of(
        self, cost: int, things: int, drunk: int, held: int, closes: bool
    ) -> tuple[Floats, Floats]:
        """Where it leads, and the value of its being cut short."""
        tipsy = survey.tipsiness(replace(self.troll, drunk=self.troll.drunk + drunk))
        rolls = _rolls(self.field, tipsy, eagerness(self.raid))
        grudge = self.field.scenario.brisk.grudge * self.raid.brisk
        way = clock.journey(min(cost, clock.LONGEST), rolls, grudge, things + 1, self.ends, closes)
        return way.done, way.cut_short * self._at_dawn(held) + way.spilt * self.ending_with(0)

    def _getting_home(self, cost: int, things: int, drunk: int, held: int) -> Floats:
        rounds = range(self.raid.round, self.raid.round + len(self.ends))
        paid = [self.ending_with(held + survey.for_leaving(self.raid, things, n)) for n in rounds]
        done, unfinished = self._journey(cost, things, drunk, held, False)
        then: Floats = np.array(paid).repeat(SPARE, axis=0)
        return done @ then + unfinished

    def _staying(self, held: int, hunts: bool) -> Floats:
        """A plan is short, so where gnomes pay well, the rounds beyond it are worth something."""
        kept: Floats = (1 - LOITERING) ** (len(self.ends) - 1 - self.round)
        value = kept * self._at_dawn(held) + (1 - kept) * self.ending_with(0)
        if hunts and (points := self.field.scenario.gnome.points) > 1:
            for first in range(len(self.ends)):
                rounds = np.cumprod([1 - chance for chance in self.ends[first:]]).sum()
                rows = slice(first * SPARE, (first + 1) * SPARE)
                value[rows] = plus(value[rows], GLEANED * points * rounds)
        return value

    def value(self, stage: Stage) -> Floats:
        """With the best that can be done from there, at each moment."""
        if len(stage.done) >= len(BREADTH) and not self.troll.cravings:
            stage = Stage(stage.at, stage.load, stage.drunk, _THE_END)
        if (found := self._values.get(stage)) is None:
            found = self._stay(self._held(stage), bool(stage.done and self.raid.gnomes))
            for value in self.options(stage).values():
                found = np.maximum(found, value)
            if risk := self._danger(stage.at, len(stage.load)):
                found = found + risk * (self.ending_with(0) - found)
            self._values[stage] = found
        return found

    def options(self, stage: Stage) -> dict[Errand, Floats]:
        if stage not in self._options:
            tried = [LEAVE, *self._likeliest(stage)]
            self._options[stage] = {errand: self.of(stage, errand) for errand in tried}
        return self._options[stage]

    def cost(self, stage: Stage, errand: Errand) -> int:
        return self._cost(stage.at, errand)

    def _cost_from(self, at: Point, errand: Errand) -> int:
        if errand.verb == "leave":
            return ways.way_out(self.field, at)[0]
        moves = ways.moves(self.field, at, errand.at, errand.short) if errand.at else 0
        return max(1, moves) if errand.verb in ("bash", "attack", "steal") else moves + 1

    def _boasts_after(self, done: frozenset[tuple[str, str]]) -> dict[str, int]:
        made = {verb for verb, _ in done}
        return {verb: points * (verb not in made) for verb, points in self._unmade.items()}

    def _menu_at(self, at: Point) -> list[tuple[Errand, float]]:
        """Each errand, and the share of its points that an action spent on it brings."""
        shares = {e: 0.5 if e.verb == "steal" else 1 for e in self.errands}
        return [(e, share / (self._cost(at, e) + 1)) for e, share in shares.items()]

    def _likeliest(self, stage: Stage) -> list[Errand]:
        """By points for each action, and one of each sort before a second of any."""
        depth = len(stage.done) + bool(stage.gone)
        if depth >= len(BREADTH) or depth > 1.5 * len(self.ends):
            return []
        full = len(stage.load) >= self.field.scenario.troll.hands
        # Nothing but loot pays for leaving.
        taking = -self.worth(stage.load[0]) if full else 0 if stage.load else 2
        extra = dict(self._boasts(stage.done))
        extra |= {"bash": 0, "grab": taking, "steal": extra["steal"] + taking if depth < 3 else -99}
        extra["drink"] -= stage.drunk
        used = stage.gone | {label for _, label in stage.done}
        rated = [
            ((errand.points + extra[errand.verb] - poured) * share, errand)
            for errand, share in self._menu(stage.at)
            if errand.label not in used and (errand.at or errand.label in stage.load)
            for poured in [0 if errand.at else self.worth(errand.label)]
        ]
        sorts: dict[tuple[str, int], list[Errand]] = {}
        for rate, errand in sorted(rated, key=itemgetter(0), reverse=True):
            if rate > 0 or (self.troll.cravings and not depth):
                sorts.setdefault((errand.verb, errand.points), []).append(errand)
        ranked = [alike[rank] for rank in (0, 1) for alike in sorts.values() if alike[rank:]]
        return ranked[: BREADTH[depth]]

    def after(self, stage: Stage, errand: Errand, won: bool = True) -> Stage:
        verb, load = errand.verb, tuple(x for x in stage.load if x != errand.label)
        if verb in ("grab", "steal"):
            full = len(load) >= self.field.scenario.troll.hands
            load = tuple(sorted((*load[full:], *[errand.label] * won), key=self.worth))
        done = stage.done | {(verb if won else "miss", errand.label)}
        return Stage(errand.at or stage.at, load, stage.drunk + (verb == "drink"), done, stage.gone)

    def of(self, stage: Stage, errand: Errand, cost: int = 0, wary: float = WARY) -> Floats:
        """The value of setting about this errand, and doing the best after it."""
        cost, things, held = cost or self.cost(stage, errand), len(stage.load), self._held(stage)
        if errand.verb == "leave":
            return self._home(cost, things, stage.drunk, held)
        if errand.verb == "lift":  # two bearers go at the slower's pace, and either may blunder
            home = ways.way_out(self.field, errand.at or stage.at)[0]
            then = self._home(round(1.5 * home + 0.5), 1, stage.drunk, errand.points)
        elif errand.verb == "steal":
            then = self._robbing(stage, errand, wary)
        elif errand.verb == "attack":
            then = self._fighting(stage, errand)
        else:
            then = self._taking(stage, errand)
        done, unfinished = self._journey(cost, things, stage.drunk, held, errand.verb != "grab")
        if held and self.rivals.idlers and errand.verb != "grab":
            then = then + EXPOSED * min(3, self.rivals.idlers) * (plus(then, -held) - then)
        return done @ then + unfinished

    def _still_free(self, heap: frozenset[str], mine: int) -> Floats | None:
        """The chance at each moment that rivals have left one more. None if they want none."""
        claims = sorted(self.rivals.claims.get(label, np.inf) for label in heap)
        if not heap or (taken := claims[max(0, len(heap) - 1 - mine)]) == np.inf:
            return None
        when = self.round + np.maximum(0.3, 1 - self.spare / (PACE + 1))
        return 0.1 + 0.9 * sigmoid((taken + 0.15 - when) / (0.25 + 0.12 * taken))

    def _taking(self, stage: Stage, errand: Errand) -> Floats:
        then, worth = self.value(self.after(stage, errand)), errand.points
        if errand.verb != "grab":
            then = plus(then, worth := worth + self._boasts(stage.done).get(errand.verb, 0))
        free = self._free(errand.heap, sum(label in errand.heap for _, label in stage.done))
        if free is None:
            return then
        if stage != self.start or errand.verb != "grab":
            missed = plus(then, -worth * (1 - SECOND_BEST))
        else:  # what follows a failure is searched only for the first errand
            missed = self.value(stage._replace(at=errand.at or stage.at, gone=errand.heap))
        return missed + free * (then - missed)

    def _fighting(self, stage: Stage, errand: Errand) -> Floats:
        felled, falls = melee(self.field, errand.other, len(stage.load), self.troll.wounds, True)
        then, boast = self.value(self.after(stage, errand)), self._boasts(stage.done)["attack"]
        fought = (felled[0] - falls) * then + falls * self.ending_with(0)
        for count, chance in enumerate(felled[1:], 1):
            if chance:  # whoever is left standing holds it up
                points = count * errand.points + boast - (count < errand.other)
                fought += chance * plus(then, points)
        return then + self._findable * (fought - then)

    def _duel(
        self, thief: int, victim: int, loads: tuple[int, int], guard: bool
    ) -> tuple[float, ...]:
        """The thief's chances of winning, losing and falling."""
        table = Skirmish(self.raid, ScriptedDice([]))
        for seat, things in zip((thief, victim), loads, strict=True):
            table.change(seat, carrying=("",) * things)
        fight = odds.against_troll(table, thief, victim, guard)
        return float(fight.win), float(fight.lose), float(fight.falls)

    def _catching(self, seat: int) -> Floats:
        """The chance, on coming to where a rival was, of catching it with its loot."""
        course = self.rivals.courses[seat]
        rival = course.troll
        if not rival.carrying:
            laden = sigmoid((self.round - course.takes[0][1]) / 0.4)
            return 0.45 * laden * sigmoid((course.gone - 1.5 - self.round) / 0.6)
        stuck = rival.acted or rival.disordered or survey.in_fight(self.raid, rival)
        lingers = 0.5 if course.takes else 0.25
        chased = np.minimum(1, lingers + 0.25 * self.spare) * min(1, course.gone / 2.5)
        now = 1.0 if stuck else 0.5 + chased / 2
        later = (0.6 if stuck or course.takes else 0.35) ** self.round
        return np.where(
            self.round > 0, later * sigmoid((course.gone - 0.5 - self.round) / 0.5), now
        )

    def _robbing(self, stage: Stage, errand: Errand, wary: float) -> Floats:
        seat, missed = errand.other, self.after(stage, errand, won=False)
        loads = len(missed.load), max(1, len(self.raid.trolls[seat].carrying))
        open_, guarded = (self.duel(self.troll.seat, seat, loads, guard) for guard in (False, True))
        wins, _, falls = ((1 - wary) * a + wary * b for a, b in zip(open_, guarded, strict=True))
        gain = self._boasts(stage.done)["steal"] + errand.points * self.rivals.spite[seat]
        richer = self.value(self.after(stage, errand))
        # What follows a failure is searched only for a theft that is at hand.
        won, lost = (
            plus(richer, gain),
            plus(richer, -errand.points) if stage != self.start else self.value(missed),
        )
        change: Floats = wins * (won - lost) + falls * (self.ending_with(0) - lost)
        change += wary * guarded[1] * (plus(lost, -self.field.scenario.brisk.forfeit) - lost)
        return lost + self._caught(seat) * change
