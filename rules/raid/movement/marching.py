"""Spending actions on a route: moves, climbs and area terrain (1.4)."""

from dataclasses import dataclass, field

from rules.raid.movement.routes import Mover, Route
from rules.raid.space.geometry import Point, cut, length
from rules.raid.space.ground import MARGIN, SLACK


@dataclass
class Budget:
    """One model's actions in one turn."""

    actions: int
    moves: int = 0
    spare: float = 0  # of the latest move: walking that nothing interrupts is one walk
    slowed: bool = False
    free: float = 0  # a last step this short costs nothing, if an action is left to follow it

    def spend(self) -> bool:
        """Pay for anything but walking."""
        if self.actions < 1:
            return False
        self.actions -= 1
        self.spare = 0
        return True


@dataclass
class March:
    path: list[Point]
    climbs: list[Point] = field(default_factory=list)  # where each one came down
    arrived: bool = False

    @property
    def end(self) -> Point:
        return self.path[-1]


def march(mover: Mover, route: Route, budget: Budget) -> March:
    """Go as far along the route as the budget allows, and stop where there is room."""
    done = March([route[0][0]])
    for number, leg in enumerate(route):
        if number:
            if not budget.spend():
                return make_room(mover, done)
            done.path.append(leg[0])
            done.climbs.append(leg[0])
        far, whole = _pay_for(mover, leg, budget, budget.free if leg is route[-1] else 0)
        done.path += cut(leg, far)[1:]
        if not whole:
            return make_room(mover, done)
    done.arrived = True
    return make_room(mover, done)


def _pay_for(mover: Mover, leg: list[Point], budget: Budget, free: float) -> tuple[float, bool]:
    whole = length(leg)
    area = mover.field.areas(mover.ground.radius).entered_along(leg)
    gone = 0.0
    while gone < whole:
        if budget.spare <= 0:
            if whole - gone <= SLACK:
                break
            if budget.actions and whole - gone <= free + SLACK:
                return whole, True
            if budget.moves and area is not None and area - gone <= SLACK:
                budget.slowed = True
            if budget.slowed or not budget.spend():
                return gone, False
            budget.moves += 1
            budget.spare = mover.ground.move
        step = min(budget.spare, whole - gone)
        if area is not None and area < gone + step:
            budget.slowed = True
            if budget.moves > 1:
                budget.spare = 0
                return max(gone, area - MARGIN), False
        gone += step
        budget.spare -= step
    return min(gone, whole), True


def make_room(mover: Mover, done: March) -> March:
    """Friends may be passed through but not stood on: step back along the way until clear."""

    def fine(p: Point) -> bool:
        return p == done.path[0] or (mover.has_room(p) and mover.ground.allows(p))

    while not fine(done.end):
        done.arrived = False
        if done.climbs and done.end == done.climbs[-1]:
            done.climbs.pop()
            done.path.pop()
        elif (last := length(done.path[-2:])) <= MARGIN + 1:
            done.path.pop()
        else:
            done.path[-2:] = cut(done.path[-2:], last - MARGIN - 1)
    return done
