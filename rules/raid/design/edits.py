"""The editor's changes to a scenario. Each gives a new one, or raises Refusal and changes nothing.

A draft need not be playable yet, but it can always be drawn.
"""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import chain, count
from typing import Any, NamedTuple

import msgspec

from rules.raid.design.checks import checked
from rules.raid.design.squares import Place, grid_of
from rules.raid.field import field_of
from rules.raid.reading.glossing import names_in_english
from rules.raid.scenario import Scenario
from rules.raid.scenario.file import Document, as_scenario, merged, with_changes
from rules.raid.scenario.keys import Faults
from rules.raid.space.geometry import INCH, Point, distance, hundredths, point
from rules.refusal import Refusal


class Works(NamedTuple):
    """Terrain on offer. With a `width` it runs as a line through its squares."""

    kind: str
    art: str
    width: float | None = None
    inset: float = 0


TERRAIN = {
    "house": Works("blocked", "house"),
    "pen": Works("obstacle", "pen"),
    "wood": Works("area", "wood"),
    "stream": Works("blocked", "water", 2.2),
    "bridge": Works("crossing", "bridge", inset=-0.4),
    "wall": Works("blocked", "wall", 1.6),
    "gate": Works("crossing", "gate", inset=-0.4),
    "fence": Works("obstacle", "fence", 0),
    "marsh": Works("area", "reeds"),
    "pond": Works("blocked", "water"),
    "tower": Works("blocked", "tower"),
    "road": Works("open", "road", 2),
}
NEW_LOOT = {
    "sheep": "plural = 'sheep'\ncarried = 4\nwanders = true",
    "chest": "carried = 7",
    "ox": "plural = 'oxen'\nbase = 2\ncarried = 22\nheavy = true",
}
# A draft may have these faults, since a later step can mend them.
_PASSING = re.compile(r"\.(no_loot|no_entry|shut_in|cut_off|off_table|in_wall|overlap)")


def unfinished(scenario: Scenario) -> tuple[Refusal, ...]:
    """What keeps it from being played. Raises Faults for what a draft may not have."""
    try:
        checked(scenario)
    except Faults as error:
        if not all(_PASSING.search(found.reason) for found in error.every):
            raise
        return error.every
    return ()


def _opened(scenario: Scenario) -> Document:
    document: Document = json.loads(msgspec.json.encode(scenario))
    return {"terrain": {}, "events": {}} | document


def _spots(document: Document) -> Iterator[tuple[Document, Document]]:
    """Whatever has an `at`, with the kind of piece that stands there."""
    for kind in (document["gnome"], *document["loot"].values()):
        yield kind, kind
    for event in document["events"].values():
        yield event, document["loot"].get(event.get("add"), document["gnome"])


def _closed(document: Document) -> Scenario:
    """Pieces step out of walls and off each other, to the nearest free place."""
    scenario = as_scenario(document)
    unfinished(scenario)
    field, taken = field_of(scenario), list[tuple[Point, int]]()
    for holder, kind in _spots(document):
        radius, first = hundredths(kind["base"] / 2), len(taken)

        def fits(p: Point, radius: int = radius) -> bool:
            return all(distance(p, at) >= radius + other for at, other in taken)

        ground = field.ground(radius)
        for at in map(point, holder.get("at", ())):
            if not (ground.allows(at) and fits(at)):
                at = ground.nearest(at, fits, at, max(field.size)) or at
            taken.append((at, radius))
        holder["at"] = [[x / INCH, y / INCH] for (x, y), _ in taken[first:]]
    return as_scenario(document)


def _with_kind(document: Document, key: str) -> Document:
    if key == "gnome" or key in document["loot"]:
        return document
    if key not in NEW_LOOT:
        raise Refusal("editor.gone")
    return with_changes(document, f"[loot.{key}]\n{NEW_LOOT[key]}")


def _inside(places: Sequence[Place]) -> list[list[float]]:
    """Pieces in one square stand side by side."""
    shifts = ((0, 0), (1.05, 0), (0, 1.05), (-1.05, 0), (0, -1.05), (1.05, 1.05), (-1.05, -1.05))
    spots = []
    for number, place in enumerate(places):
        east, north = shifts[places[:number].count(place) % len(shifts)]
        spots.append([place.x + east, place.y + north])
    return spots


def add_pieces(scenario: Scenario, key: str, where: str) -> Scenario:
    """`key` is "gnome", a kind of its loot, or one of NEW_LOOT. Every piece is then set out."""
    document = _with_kind(_opened(scenario), key)
    kind = document["gnome"] if key == "gnome" else document["loot"][key]
    kind["at"] = [*kind.get("at", ()), *_inside(grid_of(scenario.table).read(where))]
    kind.pop("per_troll", None)
    kind.pop("plus", None)
    return _closed(document)


def _to_the_edge(scenario: Scenario, place: Place) -> list[float]:
    """A line that ends in an outer square runs off the table."""
    ends = []
    for at, span in ((place.x, scenario.table.width), (place.y, scenario.table.depth)):
        ends.append(-1 if at < place.side else span + 1 if span - at < place.side else at)
    return ends


def _shape(scenario: Scenario, works: Works, places: Sequence[Place]) -> Document:
    if works.width is not None:
        if len(set(places)) < 2:
            raise Refusal("editor.needs_line")
        line = [[place.x, place.y] for place in places]
        if works.art in ("water", "road"):
            line[0], line[-1] = (_to_the_edge(scenario, places[i]) for i in (0, -1))
        return {"line": line, **({"width": works.width} if works.width else {})}
    half = grid_of(scenario.table).side / 2 - works.inset
    xs, ys = [place.x for place in places], [place.y for place in places]
    west, south = min(xs) - half, min(ys) - half
    return {
        "rect": [round(n, 2) for n in (west, south, max(xs) + half - west, max(ys) + half - south)]
    }


def _free_key(wanted: str, taken: Sequence[str]) -> str:
    keys = (f"{wanted}_{n}" if n > 1 else wanted for n in count(1))
    return next(key for key in keys if key not in taken)


def add_terrain(scenario: Scenario, what: str, where: str, name: str = "") -> Scenario:
    """It fills the squares from corner to corner, or as a line runs through each."""
    document, works = _opened(scenario), TERRAIN[what]
    names = [place.name.replace(" ", "_") for place in field_of(scenario).features.values()]
    key = _free_key(what, [*scenario.terrain, *names])
    terrain = {"kind": works.kind, "art": works.art, "landmark": what != "road" or bool(name)}
    terrain |= {"name": name, "also": [what]}
    document["terrain"][key] = terrain | _shape(
        scenario, works, grid_of(scenario.table).read(where)
    )
    return _closed(document)


class _Found(NamedTuple):
    holder: Document
    key: Any  # an index into the holder's `at`, or a key of its own


def _find(scenario: Scenario, document: Document, typed: str, languages: Sequence[str]) -> _Found:
    for name in chain([typed], names_in_english(typed, field_of(scenario), languages)):
        if found := _named(scenario, document, name):
            return found
    raise Refusal("editor.no_such", text=typed[:40])


def _named(scenario: Scenario, document: Document, typed: str) -> _Found | None:
    wanted = " ".join(typed.casefold().replace("_", " ").split()).removeprefix("the ")
    for kind in (document["gnome"], *document["loot"].values()):
        for index in range(len(kind.get("at", ()))):
            label = f"{kind['label']}{index + 1}".casefold()
            if wanted.replace(" ", "") in (label, kind["name"].casefold().replace(" ", "") + label):
                return _Found(kind, index)
    for key, place in field_of(scenario).features.items():
        if wanted in (place.name.casefold(), key.replace("_", " ")):
            return _Found(document["terrain"], key)
    for key, event in scenario.events.items():
        if wanted in (event.title.casefold().removeprefix("the "), key.replace("_", " ")):
            return _Found(document["events"], key)
    return None


def move(scenario: Scenario, what: str, where: str, languages: Sequence[str] = ()) -> Scenario:
    """`what` is a label or the name of terrain, whose middle goes there."""
    document, (place, *more) = _opened(scenario), grid_of(scenario.table).read(where)
    holder, key = _find(scenario, document, what, languages)
    if more or holder is document["events"]:
        raise Refusal("editor.one_move")
    if isinstance(key, int):
        holder["at"][key] = [place.x, place.y]
        return _closed(document)
    west, south, east, north = field_of(scenario).features[key].shape.bounds
    dx, dy = place.x - (west + east) / 2 / INCH, place.y - (south + north) / 2 / INCH
    terrain = holder[key]
    corners = [terrain[shape] for shape in ("rect", "circle") if shape in terrain]
    for spot in (*corners, *terrain.get("polygon", ()), *terrain.get("line", ())):
        spot[:2] = round(spot[0] + dx, 2), round(spot[1] + dy, 2)
    return _closed(document)


def remove(scenario: Scenario, typed: str, languages: Sequence[str] = ()) -> Scenario:
    """Labels, terrain and events by name, with commas between."""
    document = _opened(scenario)
    names = [
        part for part in re.split(r"[,;\n]|(?<=\d) +(?=[A-Za-z]{1,2}\d)", typed) if part.strip()
    ]
    for holder, key in [_find(scenario, document, name, languages) for name in names or [typed]]:
        if isinstance(key, int):
            holder["at"][key] = None
        else:
            holder.pop(key, None)
    for holder, _ in _spots(document):
        holder["at"] = [spot for spot in holder.get("at", ()) if spot]
    return _closed(document)


def change(scenario: Scenario, changes: Document) -> Scenario:
    """Set keys, as a file would. Terrain that a smaller table has no room for is refused."""
    document = merged(_opened(scenario), changes)
    width, depth = (hundredths(document["table"][side]) for side in ("width", "depth"))
    features = field_of(scenario).features.values()
    lost = [f.name for f in features if f.shape.bounds[0] >= width or f.shape.bounds[1] >= depth]
    if lost:
        raise Refusal("editor.no_room", names=lost[:10])
    return _closed(document)


def add_event(scenario: Scenario, event: Document, where: str = "") -> Scenario:
    """`event` has the keys of one in a file. `where` is for what it adds."""
    document = _opened(scenario)
    if event.get("add"):
        document = _with_kind(document, event["add"])
        event = event | {"at": _inside(grid_of(scenario.table).read(where))}
    document["events"][_free_key("event", list(scenario.events))] = event
    return _closed(document)


def paste(scenario: Scenario, text: str) -> Scenario:
    """Lines of a scenario file, which change the draft as they would a table that they extend."""
    return _closed({"terrain": {}, "events": {}} | with_changes(_opened(scenario), text))
