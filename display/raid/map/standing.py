"""The pieces as they are drawn: which picture, how large, and where it has room to stand."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from PIL import Image

from display.raid.map.art import figures, marks
from display.raid.map.art.loot import loose, loot
from display.raid.map.art.sketch import XY, Sprite, layered
from display.raid.map.crowding import parted, room_for, shrunk
from display.raid.map.labels import Box
from display.raid.map.view import View
from rules.raid import survey
from rules.raid.events import Event, Fell, Fought, Left
from rules.raid.field import Field
from rules.raid.space.geometry import COMPASS, EDGES
from rules.raid.state import Raid, Troll

Role = Literal["gnome", "troll", "loot", "mark"]
LAYERS: tuple[Role, ...] = ("gnome", "mark", "troll", "loot")  # from the back
_SIGN_PLACES = {"dizzy": (0, -0.62, 0.55), "guard": (-0.42, -0.42, 0.5)}  # and sizes, in heights


class Figure(NamedTuple):
    """`key` is a label or a seat. It may be drawn `at` a pixel aside from its `true` one."""

    key: str | int
    role: Role
    sprite: Sprite
    at: XY
    true: XY

    @property
    def box(self) -> Box:
        return self.sprite.box(self.at)


def size_of(view: View, base: float, larger: float, least: int) -> int:
    """Pieces are drawn larger than life, to be made out on a phone, but less so when close."""
    life = base * view.scale
    size = min(life * larger, life * 0.95 + view.sized(larger * 17))
    return round(max(size, view.sized(least)))


def signs_on(raid: Raid, troll: Troll, events: Sequence[Event]) -> tuple[str, ...]:
    """Whether it is fighting now or only fought this turn, is reeling, and is on its guard."""
    signs = []
    if survey.in_fight(raid, troll):
        signs.append("fight")
    elif any(isinstance(event, Fought) and troll.seat in event.trolls for event in events):
        signs.append("fought")
    if troll.disordered or survey.is_shaken(raid.field, troll):
        signs.append("dizzy")
    if troll.guarding and raid.phase != "over":
        signs.append("guard")
    return tuple(signs)


@lru_cache(maxsize=48)
def laden(
    art: str, seat: int, height: int, held: tuple[str, ...], signs: tuple[str, ...], name: str = ""
) -> Sprite:
    """A raider with its loot under its arms and its signs about its head."""
    look = figures.look_of(name) if name else None
    parts: list[tuple[Sprite, XY]] = [(figures.raider(art, seat, height, look), (0, 0))]
    for hand, thing in enumerate(held[:4]):
        at = ((-0.33, 0.33)[hand % 2] * height, (0.12 - hand // 2 * 0.25) * height)
        parts.append((loot(thing, round(height * 0.46)), at))
    for sign in signs:
        x, y, size = _SIGN_PLACES.get(sign, (0.4, -0.48, 0.44))
        parts.append((marks.sign(sign, round(size * height)), (x * height, y * height)))
    return layered(parts)


@lru_cache(maxsize=16)
def _defender(art: str, height: int, sign: str) -> Sprite:
    sprite = figures.defender(art, height)
    if not sign:
        return sprite
    mark = marks.sign(sign, height // (3 if sign == "wound" else 2)), (height / 4, -height / 2)
    return layered([(sprite, (0, 0)), mark])


def held_by(field: Field, trolls: Sequence[Troll], troll: Troll) -> tuple[str, ...]:
    """The art of what it carries. What two carry is drawn once, with the first of them."""
    friend = survey.fellow_bearer(field, trolls, troll)
    shown = () if friend and friend.seat < troll.seat else troll.carrying
    return tuple(survey.loot_kind(field, label).art for label in shown)


def troll_height(view: View) -> int:
    return size_of(view, view.field.scenario.troll.base, 2, 48)


def departing(
    view: View, troll: Troll, event: Left | Fell, name: str = "", trolls: Sequence[Troll] = ()
) -> Sprite:
    """Flat on its back and seeing stars, or on its way out with an arrow."""
    field, height = view.field, round(troll_height(view) * 0.85)
    held = held_by(field, trolls, troll)
    figure = laden(field.scenario.troll.art, troll.seat, height, held, (), name)
    if isinstance(event, Left):
        east, north = COMPASS[event.edge]
        arrow = marks.arrow(troll.seat, height // 2, 90 - 90 * EDGES.index(event.edge))
        return layered([(figure, (0, 0)), (arrow, (east * height * 0.65, -north * height * 0.65))])
    flat = figure.image.transpose(Image.Transpose.ROTATE_90)
    stars = marks.sign("dizzy", height // 2), (-height / 4, -height / 2)
    return layered([(Sprite(flat, flat.width // 2, flat.height // 2), (0, 0)), stars])


def stand(
    raid: Raid, view: View, events: Sequence[Event], names: Sequence[str] = ()
) -> list[Figure]:
    """Every piece in view. Trolls choose first, then loot, then gnomes."""
    scenario, placed = raid.field.scenario, []
    taken: list[Box] = []

    def put(key: str | int, role: Role, sprite: Sprite, true: XY, wanted: XY, give: float) -> Box:
        placed.append(Figure(key, role, sprite, room_for(view, sprite, wanted, taken, give), true))
        return placed[-1].box

    trolls = [troll for troll in survey.on_table(raid.trolls) if view.shows(troll.at)]
    height, spots = troll_height(view), [view.pixel(troll.at) for troll in trolls]
    for troll, true, wanted in zip(trolls, spots, parted(spots, height * 0.95), strict=True):
        held = held_by(raid.field, trolls, troll)
        signs, name = (
            signs_on(raid, troll, events),
            names[troll.seat] if names[troll.seat :] else "",
        )
        sprite = laden(scenario.troll.art, troll.seat, height, held, signs, name)
        taken.append(shrunk(put(troll.seat, "troll", sprite, true, wanted, 0.1), 0.13))
    for piece in raid.loot:
        if piece.at and view.shows(piece.at):
            kind, true = scenario.loot[piece.kind], view.pixel(piece.at)
            sprite = loose(kind.art, size_of(view, kind.base, 1.7, 20))
            taken.append(put(piece.label, "loot", sprite, true, true, 0))
    height = size_of(view, scenario.gnome.base, 2.3, 24)
    for gnome in raid.gnomes:
        if view.shows(gnome.at):
            sign = "asleep" if survey.asleep(raid) else "wound" if gnome.wounds else ""
            sprite = _defender(scenario.gnome.art, height, sign)
            true = view.pixel(gnome.at)
            taken.append(shrunk(put(gnome.label, "gnome", sprite, true, true, 0.2), 0.32))
    return placed
