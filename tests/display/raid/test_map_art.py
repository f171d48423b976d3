import re

import pytest
import shapely
from PIL import ImageChops

from display.raid.map import draw_map
from display.raid.map.art import figures, loot, terrain
from display.raid.map.backdrop import backdrop
from display.raid.map.view import View, whole
from play.raid.library import built_in
from rules.raid.scenario import Terrain, art
from tests.display.raid.test_map import bare
from tests.rules.raid.invariants import play_checked

SHAPES = [
    {"rect": (1, 1, 6, 5)},
    {"rect": (9, 1, 0.3, 9)},
    {"circle": (14, 4, 3)},
    {"circle": (20, 4, 0.3)},
    {"polygon": ((1, 12), (9, 12), (9, 15), (4, 15), (4, 20), (1, 20))},
    {"line": ((12, 10), (20, 12), (30, 10)), "width": 2},
    {"line": ((12, 15), (20, 15), (20, 22), (12, 22), (12, 15)), "width": 1},
    {"rect": (-30, -30, 5, 5)},
]
KINDS = ["blocked", "obstacle", "area", "crossing", "open"]


def in_full_colour(field):
    """A 24″ table at ten pixels to the inch, before it is cut down to a palette of its own."""
    return terrain.painted(field, 240, 0, 24, 10)


def test_the_rules_list_exactly_the_art_that_there_is():
    assert set(art.TABLE) == set(terrain.GROUNDS)
    assert set(art.TROLL) == set(figures.RAIDERS)
    assert set(art.GNOME) == set(figures.DEFENDERS)
    assert set(art.LOOT) == set(loot.LOOT)
    assert set(art.TERRAIN) == {"none", *terrain.PAINTERS}


def test_every_piece_and_table_has_a_picture_of_its_own():
    images = [figures.raider(name, seat, 40).image for name in art.TROLL for seat in range(8)]
    images += [figures.defender(name, 40).image for name in art.GNOME]
    images += [loot.loot(name, 40).image for name in art.LOOT]
    images += [backdrop(whole(bare(12, 12, name), 100)) for name in art.TABLE]
    assert len({image.tobytes() for image in images}) == len(images)


@pytest.mark.parametrize("name", art.TERRAIN)
def test_any_terrain_art_takes_any_shape_and_kind(name):
    empty = backdrop(whole(bare(24, 24), 240))
    for kind in KINDS:
        pieces = {f"t{i}": Terrain(kind=kind, art=name, **shape) for i, shape in enumerate(SHAPES)}
        drawn = backdrop(whole(bare(24, 24, terrain=pieces), 240))
        assert (drawn == empty) == (name == "none" and kind == "open")


@pytest.mark.parametrize("name", ["water", "house", "wall", "bushes"])
def test_terrain_is_drawn_true_to_its_shape(name):
    corner = ((2, 2), (20, 2), (20, 8), (8, 8), (8, 20), (2, 20))
    field = bare(24, 24, terrain={"it": Terrain(kind="blocked", art=name, polygon=corner)})
    changed = ImageChops.difference(in_full_colour(field), in_full_colour(bare(24, 24)))
    shape = shapely.Polygon(corner)
    for x, y in ((x + 0.5, y + 0.5) for x in range(24) for y in range(24)):
        painted = any(changed.getpixel((round(x * 10), round(240 - y * 10))))
        if shape.contains(shapely.Point(x, y)):
            assert painted, (x, y)
        elif shape.distance(shapely.Point(x, y)) > 1:
            assert not painted, (x, y)


def test_the_ground_inside_a_ring_wall_is_left_alone():
    ring = Terrain(
        kind="blocked", art="wall", line=((2, 2), (22, 2), (22, 22), (2, 22), (2, 2)), width=1
    )
    drawn = in_full_colour(bare(24, 24, terrain={"wall": ring}))
    inside = (35, 35, 205, 205)
    assert drawn.crop(inside) == in_full_colour(bare(24, 24)).crop(inside)


def test_a_window_is_a_cut_from_the_whole():
    everything = whole(built_in())
    window = View(everything.field, everything.scale, 250, 300, 400, 350, 400)
    assert backdrop(window) == backdrop(everything).crop((250, 300, 650, 650))


@pytest.mark.parametrize("name", ["lindisfarne", "troy", "jerusalem"])
def test_a_reskin_plays_and_its_map_keeps_to_its_own_words(name):
    raid, story = play_checked(built_in(name), ["greedy", "drunkard", "bully", "greedy"], 1)
    assert not re.search("troll|gnome|pig|barrel", draw_map(raid, [], story).alt, re.IGNORECASE)
