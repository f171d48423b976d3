"""The table while one action is worked out. It is thrown away, or frozen into the next state."""

from collections.abc import Collection, Iterable, Sequence
from typing import Literal, Unpack, cast

from msgspec.structs import replace

from rules.chance import Dice, KeyedDice
from rules.raid import survey
from rules.raid.events import Alarmed, Boasted, Event, Fell, Guarded, Moved, RolledOff
from rules.raid.movement.routes import TOUCH, Mover
from rules.raid.orders import Rival
from rules.raid.rulings import Work
from rules.raid.space.geometry import Point, distance, ring
from rules.raid.state import Boast, Gnome, Loot, Raid, Status, Troll
from rules.raid.turn.changes import GnomeChanges, RaidChanges, TrollChanges
from rules.raid.works import altered


class Skirmish:
    """A raid that can be changed, with the dice in hand and the events so far.

    The rules of a turn pass one of these round. The `Raid` that it was made from never changes.
    """

    def __init__(self, raid: Raid, dice: Dice) -> None:
        self.raid = raid  # for all but the pieces
        self.field = raid.field
        self.scenario = raid.field.scenario
        self.dice = dice
        self._keyed = cast(KeyedDice, dice) if hasattr(dice, "about") else None
        self.trolls = list(raid.trolls)
        self.gnomes = {gnome.label: gnome for gnome in raid.gnomes}
        self.loot = {loot.label: loot for loot in raid.loot}
        self.events: list[Event] = []
        self.noticed = 0  # events that triggers and cravings have been told of
        self.on_guard: set[int] = set()  # the seats that have taken their guard in this action
        self.spent: dict[int, int] = {}  # actions that a ruling has cost each seat
        self.charging: set[str] = set()
        self.newly_disordered: set[str | int] = set()

    def frozen(self) -> Raid:
        gnomes, loot = tuple(self.gnomes.values()), tuple(self.loot.values())
        return replace(self.raid, trolls=tuple(self.trolls), gnomes=gnomes, loot=loot)

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def dice_for(self, purpose: str, piece: object = "") -> Dice:
        """Every die of a raid is thrown through here. `piece` is a seat or a label."""
        return self._keyed.about(self.raid.round, purpose, str(piece)) if self._keyed else self.dice

    def roll(self, count: int, purpose: str = "", piece: object = "") -> tuple[int, ...]:
        dice = self.dice_for(purpose, piece)
        return tuple(dice.roll() for _ in range(count))

    def update(self, **changes: Unpack[RaidChanges]) -> None:
        self.raid = replace(self.raid, **changes)

    def reshape(self, work: Work) -> None:
        self.field = altered(self.field, work)
        self.scenario = self.field.scenario
        self.raid = replace(self.raid, field=self.field, works=(*self.raid.works, work))

    def change(self, seat: int, **changes: Unpack[TrollChanges]) -> Troll:
        self.trolls[seat] = replace(self.trolls[seat], **changes)
        return self.trolls[seat]

    def change_gnome(self, label: str, **changes: Unpack[GnomeChanges]) -> None:
        self.gnomes[label] = replace(self.gnomes[label], **changes)

    def raiders(self) -> list[Troll]:
        return survey.on_table(self.trolls)

    def touching(self, seat: int) -> list[Gnome]:
        return survey.touching(self.field, self.trolls[seat], self.gnomes.values())

    def captors(self, seat: int) -> list[int]:
        """The trolls that have charged this one in this turn."""
        aims = ((troll.seat, troll.duel.target) for troll in self.trolls if troll.duel)
        return [by for by, aim in aims if isinstance(aim, Rival) and aim.seat == seat]

    def stamina(self, seat: int) -> int:
        return survey.profile(self.field, self.trolls[seat]).stamina

    def is_shaken(self, seat: int) -> bool:
        return survey.is_shaken(self.field, self.trolls[seat])

    def groups(self) -> list[list[Gnome]]:
        return survey.groups(self.field, self.gnomes.values())

    @property
    def berth(self) -> int:
        """Centre to centre, a troll and a gnome this far apart are safely out of contact."""
        return self.field.troll_radius + self.field.gnome_radius + self.field.contact + 2

    def troll_mover(self, seat: int, meeting: Collection[str] = ()) -> Mover:
        friends = [troll.at for troll in self.raiders() if troll.seat != seat]
        enemies = [gnome.at for gnome in self.gnomes.values() if gnome.label not in meeting]
        quarry = [self.gnomes[label].at for label in meeting]
        ground = survey.ground_of(self.field, self.trolls[seat])
        return Mover(self.field, ground, friends, enemies, self.berth, quarry)

    def gnome_mover(
        self, group: Sequence[Gnome], far: float, meeting: Collection[int] = ()
    ) -> Mover:
        """Only gnomes within `far` can matter, and leaving out the rest keeps big crowds quick."""
        labels = {gnome.label for gnome in group}
        x, y = group[0].at
        far += (len(group) + 2) * 2 * (self.field.gnome_radius + self.field.contact)
        friends = [
            gnome.at
            for gnome in self.gnomes.values()
            if abs(gnome.at[0] - x) < far and abs(gnome.at[1] - y) < far
            if gnome.label not in labels
        ]
        enemies = [troll.at for troll in self.raiders() if troll.seat not in meeting]
        quarry = [self.trolls[seat].at for seat in meeting]
        return Mover(self.field, self.field.gnome_ground, friends, enemies, self.berth, quarry)

    def move_troll(self, seat: int, path: Sequence[Point], climbs: Iterable[Point] = ()) -> None:
        """It faces the way it last moved (3.3)."""
        end = path[-1]
        if before := next((p for p in reversed(path) if p != end), None):
            self.change(seat, at=end, facing=(end[0] - before[0], end[1] - before[1]))
            self.tell(Moved(seat, tuple(path), tuple(climbs)))

    def move_gnome(self, label: str, path: Sequence[Point], climbs: Iterable[Point] = ()) -> None:
        if path[-1] != path[0]:
            self.change_gnome(label, at=path[-1])
            self.tell(Moved(label, tuple(path), tuple(climbs)))

    def roll_off(
        self,
        seats: Sequence[int],
        over: Literal["order", "enemy"] = "order",
        about: Sequence[str] = (),
    ) -> list[int]:
        """Highest first, and ties roll again (4.3)."""
        throws: list[tuple[int, int]] = []

        def ranked(tied: Sequence[int]) -> list[int]:
            if len(tied) == 1:
                return list(tied)
            faces = {seat: self.dice_for("roll-off", seat).roll() for seat in tied}
            throws.extend(faces.items())
            levels = sorted(set(faces.values()), reverse=True)
            return [s for face in levels for s in ranked([t for t in tied if faces[t] == face])]

        order = ranked(seats)
        if throws:
            self.tell(RolledOff(tuple(throws), tuple(order), over, tuple(about)))
        return order

    def put_down(self, seat: int, labels: Sequence[str]) -> None:
        """Beside the troll, on its own side of any wall, and clear of other pieces if possible."""
        for other in self.trolls:  # heavy loot is in two pairs of hands
            if any(label in other.carrying for label in labels):
                self.change(
                    other.seat, carrying=tuple(x for x in other.carrying if x not in labels)
                )
        troll = self.trolls[seat]
        for label in labels:
            radius = self.field.loot_radius(self.loot[label].kind)
            ground = self.field.ground(radius)
            others = [loot.at for loot in self.loot.values() if loot.at]
            others += [gnome.at for gnome in self.gnomes.values()]
            spots = ring(troll.at, self.field.troll_radius + radius + TOUCH)
            spots = [p for p in spots if ground.allows(p) and ground.clear(troll.at, p)]
            free = [p for p in spots if all(distance(p, other) >= 2 * radius for other in others)]
            self.loot[label] = replace(self.loot[label], at=(free or spots or [troll.at])[0])

    def next_label(self, kind: str) -> str:
        """For a new piece of this kind: "gnome", or a key of the scenario's loot."""
        profile = self.scenario.gnome if kind == "gnome" else self.scenario.loot[kind]
        return f"{profile.label}{len(profile.at) + self.raid.added + 1}"

    def add(self, kind: str, at: Point) -> str:
        label = self.next_label(kind)
        self.update(added=self.raid.added + 1)
        if kind == "gnome":
            self.gnomes[label] = Gnome(label, at)
        else:
            self.loot[label] = Loot(label, kind, at)
        return label

    def make_noise(self, seat: int, surely: bool = False) -> None:
        """A fight or a blunder, which a sleeper may hear. One that is struck `surely` does."""
        if not survey.asleep(self.raid):
            return
        if surely or survey.within_hearing(self.frozen(), self.trolls[seat]):
            self.update(alarm=True)
            self.tell(Alarmed(seat))

    def guard(self, seat: int) -> None:
        if seat not in self.on_guard:
            self.on_guard.add(seat)
            self.change(seat, guarding=True)
            self.tell(Guarded(seat))

    def earn(self, seat: int, points: int) -> None:
        self.change(seat, earned=self.trolls[seat].earned + points)

    def boast(self, seat: int, deed: Boast) -> None:
        troll = self.trolls[seat]
        if points := survey.for_boasting(self.raid, troll, deed):
            self.change(seat, earned=troll.earned + points, boasts=(*troll.boasts, deed))
            self.tell(Boasted(seat, deed, points))

    def fall(self, seat: int) -> None:
        """A casualty drops what it carries and keeps what it has earned (6.11)."""
        dropped = self.trolls[seat].carrying
        self.put_down(seat, dropped)
        self.take_off(seat, "fallen")
        self.update(casualties=self.raid.casualties + 1)
        self.tell(Fell(seat, dropped))

    def take_off(self, seat: int, status: Status) -> None:
        self.change(
            seat,
            status=status,
            order=None,
            standing=(),
            duel=None,
            disordered=False,
            guarding=False,
            question=0,
        )
