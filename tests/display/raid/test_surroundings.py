"""A player who cannot see the map is told what is near, how far, which way, and what threatens."""

from msgspec.structs import replace

from display.raid.cast import Cast
from display.raid.map import alt
from display.raid.position import status_lines
from display.raid.surroundings import landmark_ways
from play.raid import library
from play.raid.explain import opening
from tests.rules.raid.tables import MAMA, PAPA, gnome, pig, table, troll

NAMES = ["Mama", "Papa"]
MOB = [gnome(n, 35 + n, 10) for n in (1, 2, 3)]
RAID = table(troll(MAMA, 30, 10, carrying=["P2"]), troll(PAPA, 20, 10), pig(1, 30, 15.5), *MOB)


def test_the_status_and_both_kinds_of_map_tell_it():
    status = "\n".join(status_lines(Cast(RAID.field, NAMES), RAID, MAMA))
    focused = alt.position(RAID, NAMES, focus=MAMA)
    for text in (status, focused, alt.position(RAID, NAMES)):
        assert "Nearest to Mama: pig P1 4″ north, 3 gnomes at G1 4″ east, Papa 8″ west." in text
        assert "3 gnomes (G1 4″ east) could charge Mama" in text and "Papa could rob Mama" in text
    assert all("the south edge, 9″ away" in text for text in (status, focused))


def test_a_landmark_is_given_by_its_nearest_part():
    """The village's stream runs right across it. In the west its south bank is 8″ from the edge."""
    raid, names = opening(library.built_in("village"))
    mama = replace(raid.trolls[MAMA], at=(400, 200))
    assert "stream 5″ north" in landmark_ways(Cast(raid.field, names), mama)
