import io
import math
import pickle
from itertools import combinations
from random import Random

import pytest
import shapely
from msgspec.structs import replace
from PIL import Image, ImageChops

from benchmarks.map_clutter import clutter
from benchmarks.raid_map import played
from display.raid.livery import LIVERIES
from display.raid.map import draw_map, draw_preview, key, reach
from display.raid.map.art import marks
from display.raid.map.landmarks import name_landmarks
from display.raid.map.pictures.table import map_scene, preview_scene
from display.raid.map.scene import Scene
from display.raid.map.tags import name_trolls
from display.raid.map.view import framing, whole
from play.raid.library import built_in
from rules.raid import survey
from rules.raid.events import Fell, Fought, Left, Moved
from rules.raid.field import field_of
from rules.raid.game import new_raid
from rules.raid.scenario import Size, Terrain
from rules.raid.space.geometry import EDGES
from rules.raid.state import Gnome, Troll

NAMES = ["Mama", "W" * 32, "🐷🐷🐷", "Åsa Örn", "Тролль", "山の王", "@everyone", "a\nb {0}"]


def opened(picture):
    return Image.open(io.BytesIO(picture.data)).convert("RGB")


def village(*trolls):
    return replace(new_raid(built_in(), ()), trolls=trolls, phase="orders", round=3)


def raiding(seat, at, **more):
    return Troll(seat, "south", "raiding", at, **more)


def bare(width, depth, art="meadow", **changes):
    scenario = built_in().scenario
    plain = {"terrain": {}, "loot": {}, "gnome": replace(scenario.gnome, at=())}
    table = Size(width=width, depth=depth, art=art)
    return field_of(replace(scenario, table=table, **plain | changes))


def melee():
    """Eight trolls, each with five gnomes against it."""
    spots = [(2000 + seat % 3 * 510, 3300 + seat // 3 * 510) for seat in range(8)]
    trolls = [
        raiding(seat, at, wounds=seat % 5, drunk=seat % 3, carrying=("P1", "B1")[: seat % 3])
        for seat, at in enumerate(spots)
    ]
    ring = [(round(150 * math.cos(n * 1.25)), round(150 * math.sin(n * 1.25))) for n in range(5)]
    places = [(x + a, y + b) for x, y in spots for a, b in ring]
    gnomes = tuple(Gnome(f"G{n}", at) for n, at in enumerate(places, 1))
    return replace(village(*trolls), gnomes=gnomes)


def crowd(width, depth, count, seed=0):
    rng = Random(seed)

    def anywhere():
        return rng.randint(100, width * 100 - 100), rng.randint(100, depth * 100 - 100)

    return replace(
        new_raid(bare(width, depth), ()),
        phase="orders",
        trolls=tuple(raiding(seat, anywhere(), wounds=seat) for seat in range(8)),
        gnomes=tuple(Gnome(f"G{n}", anywhere()) for n in range(count)),
    )


def texts(scene):
    """Having checked that every label is inside the picture and clear of the others."""
    boxes = [label.box for label in scene.layout.labels]
    for left, top, right, bottom in boxes:
        assert 0 <= left < right <= scene.view.width and 0 <= top < bottom <= scene.view.height
    for a, b in combinations(boxes, 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1], (a, b)
    return [label.text for label in scene.layout.labels]


def test_everything_in_the_new_village_is_labelled():
    field = built_in()
    raid = new_raid(field, ())
    expected = [piece.label for piece in raid.loot]
    groups = survey.groups(field, raid.gnomes)
    expected += [g[0].label + (f" ×{len(g)}" if len(g) > 1 else "") for g in groups]
    expected += [found.name for found in field.landmarks.values()]
    assert sorted(texts(map_scene(raid, []))) == sorted(expected)


@pytest.mark.parametrize("focus", [None, 4])
def test_a_melee_names_every_troll_and_no_labels_overlap(focus):
    names = [f"Troll {letter}" for letter in "ABCDEFGH"]
    scene = map_scene(melee(), names, focus=focus)
    told = " ".join([*texts(scene), *(words for _, words in key.entries(scene))])
    assert all(name in told for name in names)
    assert not clutter(scene).fails


def test_names_that_begin_alike_are_not_cut_down_to_the_same_tag():
    scene = map_scene(melee(), [f"Grumble {n}" for n in range(8)])
    words = [tag.text for tag in scene.tags.values() if tag.text]
    assert len(set(words)) == len(words)


@pytest.mark.parametrize(("name", "trolls"), [("village", 4), ("village", 8), ("troy", 4)])
def test_no_map_of_a_game_hides_a_troll_or_loot(name, trolls):
    for raid, events in played(built_in(name), 3, trolls):
        assert not clutter(map_scene(raid, NAMES, events)).fails, raid.round


def test_the_count_of_clutter_sees_what_is_hidden_and_astray():
    scene = map_scene(village(raiding(0, (2000, 400)), raiding(1, (3000, 400))), NAMES)
    assert not clutter(scene).fails
    scene.tags[0] = scene.tags[1]
    assert clutter(scene).astray == 1
    scene.figures[0] = scene.figures[0]._replace(at=scene.figures[1].at)
    assert clutter(scene).troll > 0.8


def test_loot_under_a_troll_is_drawn_beside_it_and_inside_its_fence():
    pig = next(piece for piece in village().loot if piece.label == "P1")
    scene = map_scene(village(raiding(0, pig.at)), NAMES)
    assert clutter(scene).loot == 0 and "P1" in texts(scene)
    assert built_in().features["pigsty"].covers(scene.view.point(scene.figures["P1"].at))


def test_a_turn_frames_the_trolls_and_the_whole_table_can_be_asked_for():
    raid = village(raiding(0, (2200, 2300)), raiding(1, (2600, 2600)))
    close, far = map_scene(raid, NAMES).view, map_scene(raid, NAMES, whole=True).view
    assert far == whole(raid.field) and close.scale > 1.5 * far.scale
    assert all(close.shows(troll.at) for troll in raid.trolls)
    assert "whole table inset" in draw_map(raid, NAMES).alt
    assert "inset" not in draw_map(raid, NAMES, whole=True).alt


def test_a_mob_has_one_label_with_its_count():
    gnomes = tuple(Gnome(f"G{n}", (2000 + 100 * n, 600)) for n in (3, 4, 5))
    raid = replace(village(raiding(0, (2400, 200))), gnomes=(*gnomes, Gnome("G9", (3000, 500))))
    assert {text for text in texts(map_scene(raid, NAMES)) if text[0] == "G"} == {"G3 ×3", "G9"}


@pytest.mark.parametrize(("gnome_at", "word"), [(550, "fighting"), (900, "fought")])
def test_the_key_tells_fighting_from_fought(gnome_at, word):
    raid = replace(village(raiding(0, (2400, 400))), gnomes=(Gnome("G1", (2400, gnome_at)),))
    scene = map_scene(raid, NAMES, [Fought((0,), ("G1",), ())])
    assert {words for _, words in key.entries(scene)} & {"fighting", "fought"} == {word}


def test_the_key_gives_the_tables_own_loot_and_what_its_terrain_does():
    told = {words for _, words in key.entries(map_scene(new_raid(built_in("troy"), ()), []))}
    assert {"chest 5 pts", "climb: 1 action", "one move only", "no way through"} <= told


@pytest.mark.parametrize(
    ("terrain", "farthest"),
    [
        ({"kind": "open", "rect": (0, 8, 48, 4)}, [11, 17, 23]),
        ({"kind": "blocked", "rect": (0, 8, 48, 4)}, [8, 8, 8]),
        # Up to the fence, over it, and then a move on.
        ({"kind": "obstacle", "line": ((0, 8), (48, 8))}, [8, 10.5, 16.5]),
        # A first move goes on into a marsh and is the last. A later one stops at its edge.
        ({"kind": "area", "rect": (0, 8, 48, 30)}, [11, 11, 11]),
        ({"kind": "area", "rect": (0, 14, 48, 30)}, [11, 14, 14]),
    ],
)
def test_reach_follows_the_terrain(terrain, farthest):
    regions = reach.reaches(bare(48, 48, terrain={"it": Terrain(**terrain)}), (2400, 400))
    assert [region.bounds[3] / 100 for region in regions] == pytest.approx(farthest, abs=0.4)


def test_reach_goes_over_the_bridge_and_not_through_the_stream():
    _, two, _ = reach.reaches(built_in(), (2400, 600))
    assert two.contains(shapely.Point(2400, 1700)) and not two.contains(shapely.Point(3200, 1500))


@pytest.mark.parametrize(
    ("width", "depth", "count"), [(12, 12, 30), (144, 144, 492), (144, 12, 200), (12, 60, 60)]
)
@pytest.mark.parametrize("focus", [None, 0])
def test_any_table_and_crowd_is_drawn_within_discords_limits(width, depth, count, focus):
    raid = crowd(width, depth, count)
    scene = map_scene(raid, NAMES, focus=focus)
    assert "Mama" in [*texts(scene), *(words for _, words in key.entries(scene))]
    picture = draw_map(raid, NAMES, focus=focus)
    assert max(opened(picture).size) < 1300 and len(picture.alt) <= 1024


def test_names_written_on_the_ground_keep_their_room():
    scene = Scene(melee(), NAMES, whole(built_in(), 540))
    name_landmarks(scene.view, scene.layout)
    written = list(scene.layout.labels)
    scene.letter()
    scene.lay_out()
    name_trolls(scene)
    scene.layout.labels += written
    assert {"pigsty", "Mama"} <= set(texts(scene))


def test_north_is_up_and_east_is_right():
    view = whole(bare(48, 24))
    assert view.pixel((0, 0)) == (0, view.height)
    assert view.pixel((4800, 2400)) == (view.width, 0)


def test_a_piece_is_drawn_where_it_stands():
    empty = new_raid(bare(48, 48), ())
    scene = map_scene(replace(empty, gnomes=(Gnome("G1", (1200, 3600)),)), [])
    scene.layout.labels.clear()
    left, top, right, bottom = ImageChops.difference(
        scene.finished(), map_scene(empty, []).finished()
    ).getbbox()
    quarter = scene.view.width / 4
    assert left < quarter < right < left + 50 and top < quarter < bottom < top + 70


@pytest.mark.parametrize("at", [(100, 100), (2400, 2400), (14300, 7000)])
def test_a_zoom_holds_all_of_the_reach_that_is_on_the_table(at):
    view = framing(bare(144, 72), [at], 1900)
    assert view.scale > 3 * whole(view.field).scale
    for dx, dy in ((1800, 0), (-1800, 0), (0, 1800), (0, -1800)):
        assert view.shows((min(max(at[0] + dx, 0), 14400), min(max(at[1] + dy, 0), 7200)))


def test_a_zoom_labels_the_three_reaches():
    raid = village(raiding(0, (2400, 1900)))
    assert {"1 action", "2 actions", "3 actions"} <= set(texts(map_scene(raid, NAMES, focus=0)))
    assert "with 1, 2 and 3 actions" in draw_map(raid, NAMES, focus=0).alt


def test_a_zoom_on_a_troll_that_has_gone_shows_the_whole_table():
    raid = village(Troll(0, "south", "left"))
    assert draw_map(raid, NAMES, focus=0) == draw_map(raid, NAMES)


def test_entering_trolls_are_marked_on_their_edges():
    scene = map_scene(replace(new_raid(built_in(), EDGES), phase="entering"), [])
    north, east, south, west = (scene.figures[seat].box for seat in range(4))
    assert north[1] < 20 and west[0] < 20
    assert east[2] > scene.view.width - 20 and south[3] > scene.view.height - 20
    assert "Mama enters" in texts(scene)


def test_a_latecomers_arrow_is_only_on_the_tables_own_edge():
    raid = village(raiding(0, (400, 400)), Troll(1, "north"))
    assert 1 in map_scene(raid, NAMES).figures
    assert 1 not in map_scene(raid, NAMES, focus=0).figures


def test_trolls_that_left_or_fell_are_marked_only_in_that_turn():
    raid = village(Troll(0, "west", "left", (100, 2000)), Troll(1, "west", "fallen", (3000, 500)))
    told = texts(map_scene(raid, ["A", "B"], [Left(0, "west"), Fell(1)]))
    assert {"A left", "B fell"} <= set(told)
    assert not {"A left", "B fell"} & set(texts(map_scene(raid, ["A", "B"])))


def test_trails_and_every_mark_change_the_picture():
    changes = [{}, {"wounds": 1}, {"wounds": 2}, {"drunk": 1}, {"drunk": 5}, {"disordered": True}]
    changes += [{"carrying": ("P1",)}, {"carrying": ("B1",)}]
    raids = [village(raiding(0, (2400, 400), **change)) for change in changes]
    drawn = [draw_map(raid, NAMES).data for raid in raids]
    drawn.append(draw_map(raids[0], NAMES, [Moved(0, ((3200, 400), (2400, 400)))]).data)
    assert len(set(drawn)) == len(drawn)


def test_seats_differ_by_shape_as_well_as_colour():
    shapes = {marks.badge(seat, 24).image.getchannel("A").tobytes() for seat in range(8)}
    assert len(shapes) == len({marks.colour_of(seat) for seat in range(8)}) == 8
    assert len({livery.emoji for livery in LIVERIES}) == 8


def test_a_name_the_font_lacks_gives_way_to_the_scenarios():
    assert "Mama" in texts(map_scene(village(raiding(0, (2400, 400))), ["🐷"]))


def test_alt_text_gives_the_position():
    raid = village(raiding(0, (2400, 1200), wounds=2, carrying=("P1",)))
    alt = draw_map(raid, ["Mama"]).alt
    assert "Round 3 of 12" in alt
    assert "Mama is at 24, 12, by the bridge, wounds 2, carrying P1." in alt


def test_the_same_position_gives_the_same_picture_in_a_worker():
    raid = melee()
    picture = draw_map(raid, NAMES)
    assert draw_map(pickle.loads(pickle.dumps(raid)), NAMES) == picture
    assert len(picture.data) <= 300_000


def test_a_preview_shows_the_whole_route_and_stops_that_coincide():
    path = [(2400, 100), (2400, 1000)]
    stops = [((2400, 700), "1 · 72%"), (path[1], "2 · 42%"), (path[1], "3 · 28%")]
    raid = village(raiding(0, path[0]))
    scene = preview_scene(raid, NAMES, 0, path, stops)
    assert all(map(scene.view.shows, path)) and scene.view.scale > whole(raid.field).scale
    assert {"1 · 72%", "2 · 42%\n3 · 28%"} <= set(texts(scene))
    assert "9 inches, from 24, 1 to 24, 10" in draw_preview(raid, NAMES, 0, path, stops).alt


def test_a_preview_of_standing_still():
    assert "stays at 24, 4" in draw_preview(village(raiding(0, (2400, 400))), NAMES, 0, [], []).alt
