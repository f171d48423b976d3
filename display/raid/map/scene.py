"""One picture of the table in the making: what is on the ground, then pieces, then labels."""

import math
from collections.abc import Iterable, Sequence

import shapely
from PIL import Image, ImageDraw

from display.raid.map.art import marks
from display.raid.map.art.marks import DEFENDER_INK
from display.raid.map.art.plot import corners, parts
from display.raid.map.art.sketch import INK, WHITE, XY, Sprite, beads
from display.raid.map.backdrop import backdrop
from display.raid.map.crowding import room_for
from display.raid.map.labels import TAKEN, Box, Label, Layout
from display.raid.map.landmarks import spare_buildings
from display.raid.map.standing import LAYERS, Figure, departing, signs_on, stand
from display.raid.map.view import View
from rules.raid import events as ev
from rules.raid import survey
from rules.raid.movement.scouting import along_edge
from rules.raid.space.geometry import COMPASS, EDGES, INCH, Point, point
from rules.raid.state import Raid


def near(at: XY, rx: float, ry: float) -> Box:
    return round(at[0] - rx), round(at[1] - ry), round(at[0] + rx), round(at[1] + ry)


class Scene:
    """`signs` are those used so far, for the key to explain. `mobs` hold their members' labels."""

    def __init__(self, raid: Raid, names: Sequence[str], view: View) -> None:
        self.raid, self.names, self.view = raid, names, view
        self.image = backdrop(view)
        self.layout = Layout(view.width, view.height)
        self.figures: dict[str | int, Figure] = {}
        self.mobs: list[list[str]] = []
        self.signs: set[str] = set()
        self.tags: dict[int, Label] = {}
        self.unnamed: list[int] = []  # seats whose tags had no room for a name
        spare_buildings(view, self.layout)

    def stamp(self, sprite: Sprite, at: XY, worth: float = 0) -> None:
        """On the ground. `worth` is how hard labels should try not to cover it."""
        sprite.stamp(self.image, at)
        if worth:
            self.layout.avoid(sprite.box(at), worth)

    def dotted(self, path: Iterable[XY], bead: Sprite, every: float, worth: float = 0) -> None:
        for x, y in beads([self.view.pixel(p) for p in path], every):
            if 0 <= x <= self.view.width and 0 <= y <= self.view.height:
                self.stamp(bead, (x, y), worth)

    def lay_out(self, events: Sequence[ev.Event] = ()) -> None:
        """The trails of these events, and a place for every piece."""
        self.figures = {f.key: f for f in stand(self.raid, self.view, events, self.names)}
        self._own_rules()
        self._arrivals()
        self._departures(events)
        for figure in self.figures.values():
            self.layout.avoid(figure.box, TAKEN)
        for troll in survey.on_table(self.raid.trolls):
            self.signs.update(signs_on(self.raid, troll, events))
        for group in survey.groups(self.raid.field, self.raid.gnomes):
            if len(group) > 1 and any(gnome.label in self.figures for gnome in group):
                self.mobs.append([gnome.label for gnome in group])
                self._outline([self.figures[g.label] for g in group if g.label in self.figures])
        self._trails([event for event in events if isinstance(event, ev.Moved)])
        self._tethers()

    def _own_rules(self) -> None:
        """How far sleepers hear, where pieces are foretold, and the ways out if some are shut."""
        raid, view, field = self.raid, self.view, self.raid.field
        if survey.asleep(raid) and raid.gnomes:
            far = field.scenario.gnome.hearing * INCH + field.gnome_radius
            heard = shapely.MultiPoint([gnome.at for gnome in raid.gnomes]).buffer(far, 6)
            for rim in parts(heard.boundary):
                bead = marks.spot(view.sized(9), marks.EARSHOT, INK)
                self.dotted(corners(rim), bead, view.sized(17))
            self.signs |= {"asleep", "earshot"}
        for at in (point(at) for twist in survey.coming(raid) for at in twist.at[:1]):
            if view.shows(at):
                self.stamp(marks.sign("coming", view.sized(36)), view.pixel(at), 3)
                self.signs.add("coming")
        for edge in field.exits if len(field.exits) < len(EDGES) else ():
            ground = field.troll_ground
            for at in along_edge(ground, edge, (0, 0))[6::12]:
                if ground.allows(at) and view.shows(at):
                    arrow = marks.sign("exit", view.sized(30), -90 * EDGES.index(edge))
                    self.stamp(arrow, view.pixel(at), 0.5)
                    self.signs.add("exit")

    def _outline(self, mob: Sequence[Figure]) -> None:
        """One red patch under them all. It takes in where they truly stand, so it is joined."""
        radius = mob[0].sprite.image.height * 0.56
        spines = shapely.MultiLineString(
            [[f.true, f.at, (f.at[0], f.at[1] - radius / 4)] for f in mob]
        )
        patch = spines.buffer(radius * 1.5, 5).buffer(-radius * 0.5, 5)
        draw = ImageDraw.Draw(self.image, "RGBA")
        for part in parts(patch):
            rim = shapely.get_coordinates(shapely.get_exterior_ring(part)).ravel().tolist()
            draw.polygon(rim, marks.MOB_WASH)
            draw.line(rim, DEFENDER_INK, self.view.sized(5), "curve")
        self.signs.add("mob")

    def _trails(self, moves: Sequence[ev.Moved]) -> None:
        """A troll's is a line of its emblems, and a mob leaves one between them."""
        view, followers = self.view, {label for mob in self.mobs for label in mob[1:]}
        paths: dict[str | int, list[Point]] = {}
        for move in moves:
            paths.setdefault(move.piece, []).extend(move.path)
        present = {piece.label for piece in self.raid.gnomes} | {p.label for p in self.raid.loot}
        for piece, path in sorted(paths.items(), key=lambda item: isinstance(item[0], int)):
            if isinstance(piece, int):
                self.dotted(path, marks.badge(piece, view.sized(17)), view.sized(22), 0.3)
                self.stamp(marks.badge(piece, view.sized(26)), view.pixel(path[0]), 0.3)
            elif piece not in present:
                self.stamp(marks.sign("cross", view.sized(24)), view.pixel(path[-1]), 0.2)
            elif piece not in followers:
                self.dotted(path, marks.spot(view.sized(8), DEFENDER_INK), view.sized(15))
        for move in moves:
            for climb in move.climbs if isinstance(move.piece, int) else ():
                self.stamp(marks.sign("climb", view.sized(26)), view.pixel(climb))

    def _tethers(self) -> None:
        """A peg where a piece truly is, if it had to stand well aside."""
        draw, view = ImageDraw.Draw(self.image), self.view
        for figure in self.figures.values():
            aside = math.dist(figure.at, figure.true) > figure.sprite.image.height * 0.7
            if aside and figure.role != "gnome":
                draw.line((figure.at, figure.true), INK, view.sized(4))
                self.stamp(marks.spot(view.sized(12), WHITE, INK), figure.true)

    def _mark(self, seat: int, sprite: Sprite, true: XY) -> None:
        taken = [figure.box for figure in self.figures.values()]
        at = room_for(self.view, sprite, true, taken, 0.15)
        self.figures[seat] = Figure(seat, "mark", sprite, at, true)

    def _arrivals(self) -> None:
        """An arrow on the edge rolled for each troll that has yet to be placed."""
        view, size = self.view, self.view.sized(54)
        entering = [t for t in self.raid.trolls if t.status == "entering"]
        for edge in EDGES if self.raid.phase != "new" and view.is_whole else ():
            here, (east, north) = [t for t in entering if t.edge == edge], COMPASS[edge]
            for i, troll in enumerate(here, 1):
                share = i / (len(here) + 1)
                x = view.width * ((1 + east) / 2 if east else share)
                y = view.height * ((1 - north) / 2 if north else share)
                degrees = round(math.degrees(math.atan2(-north, -east)))
                self._mark(troll.seat, marks.arrow(troll.seat, size, degrees), (x, y))

    def _departures(self, events: Sequence[ev.Event]) -> None:
        """Where a troll left the table or fell, in the turn that it did."""
        for event in events:
            if isinstance(event, ev.Left | ev.Fell):
                troll = self.raid.trolls[event.seat]
                if troll.status in ("left", "fallen") and self.view.shows(troll.at):
                    name = "".join(self.names[troll.seat :][:1])
                    sprite = departing(self.view, troll, event, name, self.raid.trolls)
                    self._mark(troll.seat, sprite, self.view.pixel(troll.at))

    def letter(self) -> None:
        """Write the labels so far on the ground, where pieces may pass over them."""
        self.finished()
        self.layout.labels.clear()  # their room stays taken

    def in_drawing_order(self) -> list[Figure]:
        return sorted(self.figures.values(), key=lambda f: (LAYERS.index(f.role), f.at[1]))

    def finished(self) -> Image.Image:
        """The picture. Pointers pass behind the pieces, so that they hide nothing."""
        draw = ImageDraw.Draw(self.image)
        for label in self.layout.labels:
            if label.points_at:
                left, top, right, bottom = label.box
                x, y = tip = label.points_at
                start = (min(max(x, left + 6), right - 6), min(max(y, top + 6), bottom - 6))
                draw.line((start, tip), WHITE, self.view.sized(7))
                draw.line((start, tip), INK, self.view.sized(3))
        for figure in self.in_drawing_order():
            figure.sprite.stamp(self.image, figure.at)
        for label in self.layout.labels:
            self.image.paste(label.image, label.box, label.image)
        return self.image
