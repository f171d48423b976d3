"""What a ruling and the end of a raid do to orders that were already given."""

from rules.raid.actions import End, Shift
from tests.rules.raid.tables import *

STROLL = (step("go", "north", 5),)


def test_a_gnome_that_is_put_in_contact_cancels_that_trolls_order_alone():
    trolls = troll(MAMA, order=STROLL), troll(PAPA, 10, 10, order=STROLL), troll(GRUM, 50, 10)
    raid = table(*trolls, gnome(1, 30, 50))
    touching = (
        trolls[0].at[0],
        trolls[0].at[1] + raid.field.troll_radius + raid.field.gnome_radius,
    )
    raid, _ = apply(raid, Shift("G1", touching), ScriptedDice([]))
    assert [one.order for one in raid.trolls[:2]] == [None, STROLL]


def test_no_order_outlasts_the_raid():
    raid = table(troll(MAMA, order=STROLL, standing=STROLL), troll(PAPA, 10, 10), gnome(1, 30, 50))
    mama = apply(raid, End(), ScriptedDice([]))[0].trolls[MAMA]
    assert (mama.order, mama.standing) == (None, ())
