"""What the other trolls are likely to take and to score, and so what a score is worth."""

import math
from dataclasses import dataclass, field
from typing import get_args

import numpy as np

from autoplay.raid.planner import ways
from autoplay.raid.planner.clock import Floats
from autoplay.raid.styles import loose
from rules.raid import survey, winning
from rules.raid.space.geometry import Point, distance
from rules.raid.state import Boast, Loot, Raid, Troll

PACE = 2.2  # actions in a round, blunders and grudges counted
DARING = 0.3  # the share of its boasts that a troll with time in hand goes on to make
FORM = 0.6  # of what a rival has earned in each round, that it goes on earning
IDLING = 4  # actions that a rival who fights or drinks spends before it turns to loot
TIE = 0.5  # points: a tie goes to whoever left first
POINT = 0.002  # of a win, so that it still plays for points when the game is won or lost


@dataclass
class Course:
    """A rival that fills its hands with the best that is left, and goes."""

    troll: Troll
    at: Point
    actions: float = 0  # so far
    takes: list[tuple[Loot, float]] = field(default_factory=list)  # and in how many rounds
    gone: float = 0  # rounds until it has left
    score: float = 0
    doubt: float = 0.15


class Rivals:
    def __init__(self, raid: Raid, seat: int) -> None:
        self.raid, self.seat = raid, seat
        self.courses = {t.seat: Course(t, t.at) for t in raid.trolls if t.seat != seat}
        self.claims: dict[str, float] = {}  # in how many rounds each piece of loot is taken
        scenario = raid.field.scenario
        # Where fighting or drink pays as well as loot, rivals cannot be taken to fill up and go.
        self.deeds_pay = scenario.gnome.points > 1 or any(
            kind.drunk > 2 for kind in scenario.loot.values()
        )
        self.idlers = sum(self._idles(course.troll) for course in self.courses.values())
        self._share_out()
        for course in self.courses.values():
            self._foretell(course)
        top = max((course.score for course in self.courses.values()), default=0)
        menace = {s: math.exp((course.score - top) / 3) for s, course in self.courses.items()}
        # What a point taken from each is worth, beside one gained.
        self.spite = {s: share / sum(menace.values()) for s, share in menace.items()}

    def _idles(self, troll: Troll) -> bool:
        """It has been drinking or fighting, and has left the loot for later."""
        unladen = troll.status == "raiding" and not troll.carrying
        return self.deeds_pay and unladen and troll.earned > 0

    def _share_out(self) -> None:
        field, left = self.raid.field, loose(self.raid)
        reach = ways.arm(field, self.raid.brisk)
        hungry = [c for c in self.courses.values() if c.troll.status == "raiding"]
        for course in hungry:
            course.actions = PACE * (
                course.troll.disordered or survey.in_fight(self.raid, course.troll)
            )
            course.actions += IDLING * self._idles(course.troll)
        while left:
            hungry = [c for c in hungry if len(c.takes) < survey.free_hands(field, c.troll)]
            most = max(field.scenario.loot[loot.kind].carried for loot in left)
            best = [(x, x.at) for x in left if x.at and field.scenario.loot[x.kind].carried == most]
            bids = [
                (course.actions + 1 + ways.moves(field, course.at, at, reach), course, loot, at)
                for course in hungry
                for loot, at in [min(best, key=lambda one: distance(course.at, one[1]))]
            ]
            if not bids:
                return
            actions, course, loot, course.at = min(bids, key=lambda bid: bid[0])
            course.actions, self.claims[loot.label] = actions, actions / PACE
            course.takes.append((loot, actions / PACE))
            left.remove(loot)

    def _foretell(self, course: Course) -> None:
        raid, troll = self.raid, course.troll
        course.score = survey.points(raid.field, troll)
        if troll.status != "raiding":
            course.score += TIE * (troll.left_at is not None)
            return
        rounds = survey.last_round(raid) - raid.round + 1
        course.gone = (course.actions + ways.way_out(raid.field, course.at)[0]) / PACE + 0.3
        takes = [loot.label for loot, when in course.takes if when <= rounds]
        course.score += 0.9 * sum(survey.worth(raid.field, label) for label in takes)
        if course.gone <= rounds:
            when = raid.round + math.ceil(course.gone) - 1
            course.score += survey.for_leaving(raid, len(takes) + len(troll.carrying), when)
        elif raid.field.scenario.exits.must_leave:
            course.score = (course.score + troll.earned) / 2
        boasts = sum(survey.for_boasting(raid, troll, deed) for deed in get_args(Boast))
        course.score += DARING * boasts * min(1, course.gone / 4, rounds / 4)
        course.doubt = 0.6 + 0.65 * math.sqrt(min(rounds, course.gone))
        brisk = raid.field.scenario.brisk
        earned = max(0, troll.earned - brisk.boast * len(troll.boasts)) * self.deeds_pay
        to_dawn = min(rounds, max(1, brisk.dawn_after + 2 - raid.round))
        more = FORM * to_dawn * earned / max(2, raid.round - 1)
        course.score, course.doubt = course.score + more, course.doubt + more / 4

    def worth_of(self, scores: Floats) -> Floats:
        """About the chance of winning with each of these."""
        raid, sides = self.raid, []
        for team in winning.teams(raid):
            courses = [self.courses[seat] for seat in team if seat != self.seat]
            mean = (sum(c.score for c in courses) + scores * (self.seat in team)) / len(team)
            sides.append((self.seat in team, mean, max((c.doubt for c in courses), default=0)))
        ours, unsure = next((mean, doubt) for mine, mean, doubt in sides if mine)
        chance = np.ones_like(scores)
        for mine, theirs, doubt in sides:
            chance *= 1 if mine else sigmoid((ours - theirs) / max(doubt, unsure))
        if raid.goal == "clan":
            spare = scores + sum(course.score for course in self.courses.values()) - raid.target
            doubt = sum(course.doubt for course in self.courses.values()) / 2 + 0.15
            chance = (1 + chance) / 2 * sigmoid((spare + TIE) / doubt)
        return np.asarray(chance + POINT * scores, np.float32)


def sigmoid(x: Floats) -> Floats:
    return np.asarray((1 + np.tanh(x / 2)) / 2)
