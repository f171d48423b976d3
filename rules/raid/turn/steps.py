"""Carrying out an order with a number of actions (7.4, 7.5). No die is thrown here."""

from collections.abc import Sequence
from dataclasses import replace as remake
from typing import assert_never

from msgspec.structs import replace

from rules.raid import pacts, survey
from rules.raid.events import (
    Charged,
    Drank,
    Dropped,
    Gave,
    Grabbed,
    Gripped,
    Helped,
    Hitch,
    Left,
    Rallied,
    Retargeted,
    Skipped,
    Waited,
    Walked,
)
from rules.raid.movement.marching import Budget, march
from rules.raid.movement.routes import Route
from rules.raid.movement.scouting import Scout, touches_edge
from rules.raid.orders import Exit, Heading, Landmark, Order, Piece, Rival, Spot, Step
from rules.raid.space.geometry import (
    COMPASS,
    Point,
    distance,
    heading,
    hundredths,
    length,
    shifted,
)
from rules.raid.state import Gnome, Loot, Troll
from rules.raid.turn import bargains, bearing
from rules.raid.turn.skirmish import Skirmish


class Impossible(Exception):
    def __init__(self, why: Hitch) -> None:
        self.why = why


class Attempt:
    """One troll's turn. Each verb's method returns whether its step is finished."""

    def __init__(self, table: Skirmish, seat: int, order: Order, actions: int) -> None:
        self.table = table
        self.field = table.field
        self.seat = seat
        self.steps = sorted(
            order, key=lambda step: step.verb != "guard"
        )  # afterwards, what is left
        self.actions = actions
        self.budget = Budget(actions)
        self.over = False
        self.round_areas = False
        self.missed_loot = False
        self.pig: str | None = None  # reached, and about to be bashed

    @property
    def troll(self) -> Troll:
        return self.table.trolls[self.seat]

    def run(self) -> "Attempt":
        while self.steps and not self.over:
            try:
                if not self._take(self.steps[0]):
                    break
            except Impossible as hitch:
                self.table.tell(Skipped(self.seat, self.steps[0], hitch.why))
                self.table.change(self.seat, upset="target")
                self.missed_loot |= self.steps[0].verb == "grab"
            del self.steps[:1]
        return self

    def _take(self, step: Step) -> bool:
        match step.verb:
            case "go":
                return self.go(step)
            case "climb":
                return self.climb(step)
            case "attack":
                return self.attack(step)
            case "grab":
                return self.grab(step)
            case "drink":
                return self.drink(step)
            case "drop":
                return self.drop(step)
            case "steal":
                return self.steal(step)
            case "give":
                return self.give(step)
            case "help":
                return self.help(step)
            case "rally":
                return self.rally(step)
            case "leave":
                return self.leave(step)
            case "wait":
                return self.wait(step)
            case "guard":
                return self.guard(step)
            case _:
                assert_never(step.verb)

    def _end_order(self) -> bool:
        self.steps.clear()
        return True

    def _scout(self, meeting: list[Gnome] | None = None) -> Scout:
        mover = self.table.troll_mover(self.seat, [gnome.label for gnome in meeting or ()])
        return Scout(mover, self.troll.at, self.budget.spare, self.round_areas)

    @property
    def _spent(self) -> bool:
        return not self.budget.actions and self.budget.spare <= 0

    def _walk(self, scout: Scout, route: Route | None) -> bool:
        if route is None:
            raise Impossible("no_route")
        was_slowed = self.budget.slowed
        done = march(scout.mover, route, self.budget)
        self.table.move_troll(self.seat, done.path, done.climbs)
        slowed = self.budget.slowed and not done.arrived
        if len(done.path) > 1 or (slowed and not was_slowed):
            far, towards = round(length(done.path)), self.steps[0].target
            self.table.tell(Walked(self.seat, towards, far, len(done.climbs), done.arrived, slowed))
        self.round_areas = False
        return done.arrived

    def _piece(self, step: Step) -> Gnome | Loot:
        """The step's target, or the nearest of its kind if it is lost and any will do (4.3)."""
        assert isinstance(step.target, Piece)
        label = step.target.label
        piece = self.table.gnomes.get(label) or self.table.loot.get(label)
        if piece and (piece.at or label in self.troll.carrying):
            return piece
        if step.target.any and (other := self._another(label)):
            self.table.tell(Retargeted(self.seat, label, other.label))
            self.table.change(self.seat, upset="target")
            self.steps = [
                replace(s, target=Piece(other.label, True)) if _names(s, label) else s
                for s in self.steps
            ]
            return other
        raise Impossible("taken" if piece else "gone")

    def _another(self, label: str) -> Gnome | Loot | None:
        alike = survey.of_kind(self.table.frozen(), label)
        spare = [p for p in alike if not any(_names(step, p.label) for step in self.steps)]
        return min(
            spare or alike, key=lambda p: survey.gap(self.field, self.troll, p), default=None
        )

    def _rival(self, step: Step) -> Troll:
        assert isinstance(step.target, Rival)
        rival = self.table.trolls[step.target.seat]
        if rival.status != "raiding":
            raise Impossible("gone")
        return rival

    def _touches(self, piece: Troll | Gnome | Loot) -> bool:
        return piece.at is None or any(
            survey.gap(self.field, self.troll, base) <= self.field.contact
            for base in (piece, *self._on_top_of(piece))
        )

    def _on_top_of(self, piece: Troll | Gnome | Loot) -> list[Troll]:
        if not isinstance(piece, Loot):
            return []
        return survey.standing_on(self.field, self.table.trolls, piece)

    def _reach_to_take(self, loot: Troll | Gnome | Loot) -> bool:
        """Go to it and pay for handling it. In a brisk raid a short last step is free."""
        if self.table.raid.brisk:
            self.budget.free = hundredths(self.table.scenario.brisk.free_step)
        try:
            return self._reach(loot) and self.budget.spend()
        finally:
            self.budget.free = 0

    def _reach(self, piece: Troll | Gnome | Loot) -> bool:
        """Move into contact. Reaching any gnome of a target's group will do."""
        if piece.at is None or self._touches(piece):
            return True
        if self._spent:
            return False
        group: list[Gnome] = []
        if isinstance(piece, Gnome):
            group = next(group for group in self.table.groups() if piece in group)
        bases = (piece, *self._on_top_of(piece))
        nearest = min(bases, key=lambda base: survey.gap(self.field, self.troll, base))
        at = nearest.at or piece.at
        apart = round(distance(self.troll.at, at) - survey.gap(self.field, self.troll, nearest))
        scout = self._scout(group)
        arrived = self._walk(scout, scout.to_contact(at, apart, [g.at for g in group]))
        if self._touches(piece) or any(self._touches(gnome) for gnome in group):
            return True
        if arrived and self.budget.actions:
            raise Impossible("barred")
        return False

    def go(self, step: Step) -> bool:
        target, last = step.target, len(self.steps) == 1
        if step.way == "round" and not last:
            self.round_areas = True
            return not self._spent
        if self._spent:
            return False
        if isinstance(target, Landmark):
            return self._go_to_landmark(step, target, last)
        if isinstance(target, Piece | Rival):
            piece = self._piece(step) if isinstance(target, Piece) else self._rival(step)
            if piece.at is None or (step.way == "to" and not isinstance(piece, Gnome)):
                return self._reach(piece)
            scout = self._scout()
            if step.way != "to" and last:
                return self._walk(scout, scout.beyond(piece.at, self.field.troll_radius))
            return self._walk(scout, scout.near(piece.at))
        scout = self._scout()
        if isinstance(target, Exit):
            found = scout.to_edge(target.edge)
            return self._walk(scout, found[0] if found else None)
        if isinstance(target, Heading):
            return self._walk(scout, scout.to_spot(self._end_of(step, target)))
        assert isinstance(target, Spot)
        return self._walk(scout, scout.to_spot(target.at))

    def _end_of(self, step: Step, target: Heading) -> Point:
        if target.to is None:
            ground = survey.ground_of(self.field, self.troll)
            way = heading((0, 0), COMPASS[target.direction])
            far = target.far or len(self.table.scenario.numbers.actions) * ground.move
            to = shifted(self.troll.at, way, min(far, ground.to_edge(self.troll.at, way)))
            self.steps[0] = replace(step, target=replace(target, to=to))
            return to
        return target.to

    def _go_to_landmark(self, step: Step, target: Landmark, last: bool) -> bool:
        place = self.field.features[target.key]
        if step.way == "over" and place.terrain.kind == "obstacle":
            return self.climb(step)
        self.round_areas |= step.way == "round"
        scout = self._scout()
        if step.way == "to" or not last:
            return self._walk(scout, scout.to_landmark(place))
        # The far side is fixed now, or a later turn would see it from the other end.
        west, south, east, north = place.shape.bounds
        far_side = scout.beyond(place.centre, min(max(east - west, north - south) / 2, 600))
        if far_side is None:
            raise Impossible("no_route")
        self.steps.append(Step("go", Spot(far_side[-1][-1])))
        return self.go(step)

    def climb(self, step: Step) -> bool:
        fence = self.field.features[step.target.key] if isinstance(step.target, Landmark) else None
        if self._spent:
            return False
        scout = self._scout()
        if fence and fence.is_pen and not fence.covers(self.troll.at):
            return self._walk(scout, scout.to_landmark(fence))
        if (route := scout.over_fence(fence)) is None:
            raise Impossible("no_fence")
        return self._walk(scout, route)

    def attack(self, step: Step) -> bool:
        target = self._rival(step) if isinstance(step.target, Rival) else self._piece(step)
        if not isinstance(target, Loot) and self.table.is_shaken(self.seat):
            raise Impossible("shaken")
        if target.at is None:
            raise Impossible("taken")
        moves = self.budget.moves
        walking = self.budget.spare > 0
        if not self._reach(target):
            return False
        # Even a charge of no length takes an action.
        if self.budget.moves == moves and not walking and self.budget.actions == self.actions:
            if not self.budget.spend():
                return False
        if isinstance(target, Loot):
            self.pig = target.label
        elif isinstance(target, Troll):
            bargains.betray(self.table, self.seat, target.seat)
            self.table.change(self.seat, duel=step)
            self.table.tell(Charged(self.seat, target.seat))
        else:
            self.table.change(self.seat, charged=True)
            met = [gnome.label for gnome in self.table.touching(self.seat)]
            self.table.tell(Charged(self.seat, target.label if target.label in met else met[0]))
        return self._end_order()

    steal = attack

    def grab(self, step: Step) -> bool:
        loot = self._piece(step)
        if loot.label in self.troll.carrying:
            return True
        if isinstance(loot, Loot) and self.table.scenario.loot[loot.kind].heavy:
            return self._take_an_end(loot)
        if not survey.free_hands(self.field, self.troll):
            raise Impossible("hands_full")
        if not self._reach_to_take(loot):
            return False
        self.table.loot[loot.label] = replace(self.table.loot[loot.label], at=None)
        self.table.change(self.seat, carrying=(*self.troll.carrying, loot.label))
        self.table.tell(Grabbed(self.seat, loot.label))
        return True

    def _take_an_end(self, loot: Loot) -> bool:
        """The step stands until a friend takes the other."""
        if self.troll.carrying:
            raise Impossible("needs_both_hands")
        if not self._reach_to_take(loot):
            return False
        if (friend := bearing.other_end(self.table, self.seat, loot)) is None:
            self.table.tell(Gripped(self.seat, loot.label))
            return False
        bearing.lift(self.table, self.seat, friend, loot)
        self.over = True
        return True

    def give(self, step: Step) -> bool:
        assert isinstance(step.target, Rival)
        friend, held = self._rival(step), self.troll.carrying
        cheapest = min(held, key=lambda x: survey.worth(self.field, x), default=None)
        label = step.target.prize or cheapest
        if label is None or label not in held:
            raise Impossible("not_carried")
        if not survey.free_hands(self.field, friend):
            raise Impossible("no_hand_to_take")
        if not self._reach_to_take(friend):
            return False
        self.table.change(self.seat, carrying=tuple(x for x in held if x != label))
        self.table.change(friend.seat, carrying=(*friend.carrying, label))
        self.table.tell(Gave(self.seat, friend.seat, label))
        return True

    def help(self, step: Step) -> bool:
        """Charge whoever a friend is fighting, or else go and stand by it."""
        friend = self._rival(step)
        gnomes = self.table.touching(friend.seat)
        trolls = [seat for seat in self.table.captors(friend.seat) if seat != self.seat]
        # Nobody breaks a pact by accident.
        trolls = [s for s in trolls if not pacts.between(self.table.frozen(), self.seat, s)]
        if gnomes:
            foe = min(gnomes, key=lambda gnome: survey.gap(self.field, self.troll, gnome))
            done = self.attack(Step("attack", Piece(foe.label)))
        else:
            done = self.attack(Step("attack", Rival(trolls[0]))) if trolls else self._reach(friend)
        if done:
            self.table.tell(Helped(self.seat, friend.seat, bool(gnomes or trolls)))
        return done

    def drink(self, step: Step) -> bool:
        barrel = self._piece(step)
        if not self._reach_to_take(barrel):
            return False
        points = int(survey.loot_kind(self.field, barrel.label).drunk)
        del self.table.loot[barrel.label]
        self.table.change(
            self.seat,
            carrying=tuple(label for label in self.troll.carrying if label != barrel.label),
            drunk=self.troll.drunk + 1,
            earned=self.troll.earned + points,
        )
        self.table.tell(Drank(self.seat, barrel.label, points))
        self.table.boast(self.seat, "drink")
        self.over = True
        return True

    def drop(self, step: Step) -> bool:
        labels = tuple(x for x in self.troll.carrying if step.target is None or _names(step, x))
        if not labels:
            raise Impossible("not_carried")
        self.table.put_down(self.seat, labels)
        self.table.tell(Dropped(self.seat, labels))
        return True

    def rally(self, step: Step) -> bool:
        if self.troll.wounds <= 1:
            raise Impossible("unhurt")
        if not self.actions or self.budget.actions < self.actions:
            return False
        self.table.change(self.seat, wounds=self.troll.wounds - 1)
        self.table.tell(Rallied(self.seat, self.troll.wounds))
        self.over = True
        return True

    def leave(self, step: Step) -> bool:
        if self.missed_loot and not self.troll.carrying:
            raise Impossible("empty_handed")
        if self._spent:
            return False
        scout = self._scout()
        found = scout.to_edge(step.target.edge if isinstance(step.target, Exit) else None)
        if found is None:
            raise Impossible("no_route")
        route, edge = found
        trial = march(remake(scout.mover, friends=()), route, remake(self.budget))
        if touches_edge(scout.ground, trial.end, edge):
            scout.mover = remake(scout.mover, friends=())
        arrived = self._walk(scout, route)
        if not touches_edge(scout.ground, self.troll.at, edge):
            if arrived and self.budget.actions:
                raise Impossible("barred")
            return False
        bonus = survey.for_leaving(self.table.raid, len(self.troll.carrying), self.table.raid.round)
        used = self.actions - self.budget.actions
        when = self.table.raid.round, used
        self.table.change(self.seat, earned=self.troll.earned + bonus, left_at=when)
        self.table.tell(Left(self.seat, edge, self.troll.carrying, bonus, used))
        self.table.take_off(self.seat, "left")
        return self._end_order()

    def guard(self, step: Step) -> bool:
        """It comes first wherever it stands in the order, and the rest have one action fewer."""
        self.table.guard(self.seat)
        self.actions -= self.budget.spend()
        self.steps[1:] = [later for later in self.steps[1:] if later.verb != "guard"]
        return True

    def wait(self, step: Step) -> bool:
        if self.budget.actions == self.actions:
            self.table.tell(Waited(self.seat))
        self.over = True
        return True


def left_standing(steps: Sequence[Step]) -> Order:
    """A model that was only to be passed on the way will have moved, and must not be chased."""
    return tuple(
        step
        for number, step in enumerate(steps, 1)
        if number == len(steps) or step.way != "past" or not isinstance(step.target, Piece | Rival)
    )


def _names(step: Step, label: str) -> bool:
    return isinstance(step.target, Piece) and step.target.label == label


Errand = Attempt  # its name in release 1.0.0
