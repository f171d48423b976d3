"""Routes past other models: no stalling at a fence, and no endless search in a crowd."""

import math

import shapely
from msgspec.structs import replace

from play.raid.library import source
from rules.raid.events import Moved
from rules.raid.field import field_of
from rules.raid.forecast.preview import rehearse
from rules.raid.game import new_raid
from rules.raid.orders import Piece, Step
from rules.raid.scenario.file import read_scenario
from rules.raid.space.geometry import ring
from rules.raid.state import Gnome, Troll

PEN = """
name = "pen"
title = "A pen"
table = { width = 30, depth = 30 }
loot.pig.at = [[15, 12.5]]
terrain.pen = { kind = "obstacle", rect = [10.5, 10, 9, 9] }
"""
GRAB = (Step("grab", Piece("P1")),)
FOOT = 887  # where a troll stands to climb the south fence


def table(*spots, gnomes=()):
    raid = new_raid(field_of(read_scenario(PEN, source)), [])
    trolls = tuple(Troll(seat, "south", "raiding", at) for seat, at in enumerate(spots))
    return replace(raid, phase="orders", round=1, trolls=trolls, gnomes=gnomes)


def test_a_troll_goes_round_a_friend_who_stands_at_the_fence():
    raid = table((1500, FOOT - 200), (1500, FOOT))
    x, y = rehearse(raid, 0, GRAB, 1).troll.at
    assert y == FOOT and abs(x - 1500) >= 200


def test_a_troll_climbs_beside_a_gnome_who_stands_near_the_fence():
    gnome = Gnome("G1", (1500, FOOT - 60))
    raid = table((1500, 450), gnomes=(gnome,))
    at = rehearse(raid, 0, GRAB, 2).troll.at
    assert at[1] > 1000 and math.dist(at, gnome.at) > 160


def test_a_troll_threads_a_crowd_without_touching_anyone():
    spots = [(x + y % 800 // 2, y) for x in range(300, 2700, 450) for y in (400, 800)]
    gnomes = tuple(Gnome(f"G{n}", at) for n, at in enumerate(spots, 1))
    attempt = rehearse(table((400, 100), gnomes=gnomes), 0, GRAB, 6)
    assert attempt.troll.carrying == ("P1",)
    trail = next(event.path for event in attempt.table.events if isinstance(event, Moved))
    assert shapely.LineString(trail).distance(shapely.MultiPoint(spots)) > 160


def test_a_troll_that_is_hemmed_in_stops_short_of_the_gnomes():
    spots = ring((500, 500), 400, 2) + [(x, y) for x in range(200, 2900, 400) for y in (2300, 2700)]
    gnomes = tuple(Gnome(f"G{n}", at) for n, at in enumerate(spots, 1))
    attempt = rehearse(table((500, 500), gnomes=gnomes), 0, GRAB, 3)
    assert math.dist(attempt.troll.at, (500, 500)) < 400 and not attempt.table.touching(0)
