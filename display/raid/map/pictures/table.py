"""Still pictures of the table: the action, all of it, round one troll, or along a route."""

from collections.abc import Sequence

from shapely.geometry.base import BaseGeometry

from display.messages import per_language
from display.nouns import translated
from display.paint import Picture, drawable, png
from display.raid.map import alt, reach, view
from display.raid.map.art import marks
from display.raid.map.art.sketch import INK, WHITE
from display.raid.map.key import foot
from display.raid.map.labels import stacked
from display.raid.map.landmarks import name_landmarks
from display.raid.map.page import framed
from display.raid.map.palette import indexed
from display.raid.map.scene import Scene, near
from display.raid.map.tags import GAPS, name_mobs, name_of, name_pieces, name_trolls
from display.text import listed, say
from rules.raid import survey
from rules.raid.events import Event
from rules.raid.space.geometry import INCH, Point, distance, length
from rules.raid.state import Raid

PREVIEW_SIDE = 720


def _title(key: str, raid: Raid, names: Sequence[str], seat: int) -> str:
    name = drawable(name_of(raid, names, seat), name_of(raid, (), seat))
    return say(f"map.title.{key}", name=name)


def _name_everything(scene: Scene) -> None:
    name_trolls(scene)
    name_mobs(scene)
    name_pieces(scene)


def _reaches(raid: Raid, seat: int) -> list[BaseGeometry]:
    troll = raid.trolls[seat]
    return reach.reaches(raid.field, troll.at, survey.ground_of(raid.field, troll))


def _frame(
    raid: Raid, events: Sequence[Event], focus: int | None, whole: bool, aims: Sequence[Point]
) -> view.View:
    if focus is None:
        return view.whole(raid.field) if whole else view.on_the_action(raid, events, aims)
    west, south, east, north = _reaches(raid, focus)[-1].bounds
    round_aims = [(x + by, y + by) for x, y in aims for by in (-INCH, INCH)]
    points = [(west, south), (east, north), *round_aims]
    return view.framing(raid.field, points, INCH / 2, flattest=0.8)


def map_scene(
    raid: Raid,
    names: Sequence[str],
    events: Sequence[Event] = (),
    focus: int | None = None,
    whole: bool = False,
    aims: Sequence[Point] = (),
    frame: view.View | None = None,
) -> Scene:
    """The map, laid out and ready to be finished."""
    scene = Scene(raid, names, frame or _frame(raid, events, focus, whole, aims))
    if focus is not None:
        reach.shade_reach(scene, _reaches(raid, focus))
    scene.lay_out(events)
    _name_everything(scene)
    if focus is not None:
        reach.name_reach(scene, _reaches(raid, focus), raid.trolls[focus].at)
    name_landmarks(scene.view, scene.layout)
    return scene


def draw_map(
    raid: Raid,
    names: Sequence[str],
    events: Sequence[Event] = (),
    focus: int | None = None,
    whole: bool = False,
    aims: Sequence[Point] = (),
) -> Picture:
    """The action with the whole table inset, or the `whole` table, or the reach of one seat.

    The focus is ignored if that troll is not on the table. All `aims` are in the picture.
    """
    if focus is not None and raid.trolls[focus].status != "raiding":
        focus = None
    frame = _frame(raid, events, focus, whole, aims)
    return _drawn(raid, tuple(names), tuple(events), focus, frame)


@per_language(8)  # a panel is shown again for each of its menus
def _drawn(
    raid: Raid,
    names: tuple[str, ...],
    events: tuple[Event, ...],
    focus: int | None,
    frame: view.View,
) -> Picture:
    scene = map_scene(raid, names, events, focus, frame=frame)
    title = translated(raid.field.scenario.title)
    extra = [] if scene.view.is_whole else [say("map.alt.framed")]
    if focus is not None:
        title = _title("focus", raid, names, focus)
        rings = listed(range(1, len(raid.field.scenario.numbers.actions) + 1))
        extra = [say("map.alt.focus", name=alt.spoken(name_of(raid, names, focus)), rings=rings)]
    page = framed(scene.finished(), scene.view, title, alt.note(raid), foot(scene))
    return Picture(
        png(indexed(page, raid.field)), "map.png", alt.position(raid, names, extra, focus)
    )


def preview_scene(
    raid: Raid,
    names: Sequence[str],
    seat: int,
    path: Sequence[Point],
    stops: Sequence[tuple[Point, str]],
) -> Scene:
    points = [raid.trolls[seat].at, *path, *(at for at, _ in stops)]
    frame = view.framing(raid.field, points, 4 * INCH, PREVIEW_SIDE)
    scene = Scene(raid, names, frame)
    scene.lay_out()
    scene.dotted(path, marks.badge(seat, frame.sized(19)), frame.sized(22), 0.6)
    places: dict[Point, list[str]] = {}
    for at, text in stops:
        places.setdefault(next((p for p in places if distance(p, at) < INCH / 2), at), []).append(
            text
        )
    radius = frame.sized(16)
    for at in places:
        scene.stamp(marks.spot(2 * radius, WHITE, INK), frame.pixel(at), 3)
        scene.stamp(marks.badge(seat, frame.sized(21)), frame.pixel(at))
    for at, texts in places.items():
        text = "\n".join(drawable(text, "?") for text in texts)
        image = stacked(text.split("\n"), frame.sized(30))
        scene.layout.place(text, image, near(frame.pixel(at), radius, radius), (*GAPS, 180), 20)
    _name_everything(scene)
    name_landmarks(scene.view, scene.layout)
    return scene


def draw_preview(
    raid: Raid,
    names: Sequence[str],
    seat: int,
    path: Sequence[Point],
    stops: Sequence[tuple[Point, str]],
) -> Picture:
    scene = preview_scene(raid, names, seat, path, stops)
    title = _title("preview", raid, names, seat)
    page = framed(scene.finished(), scene.view, title, alt.note(raid))
    route = path or [raid.trolls[seat].at]
    far = round(length(route) / INCH, 1)
    facts = {"far": far, "start": alt.spot(route[0]), "end": alt.spot(route[-1])}
    name = alt.spoken(name_of(raid, names, seat))
    parts = [say("map.alt.preview" if far else "map.alt.still", name=name, **facts)]
    parts += [say("map.alt.stop", label=text, at=alt.spot(at)) for at, text in stops]
    return Picture(png(indexed(page, raid.field)), "preview.png", alt.sentences(parts))
