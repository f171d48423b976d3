"""Every verb and every event, through rules, reader, button and words.

A new one fails here until it has an example, and then until each part knows it.
"""

from typing import get_args

import msgspec
import pytest

from autoplay.raid import advice
from cogs.raid import codes
from db.tables import metadata
from display.raid import tale
from display.raid.cast import Cast
from display.raid.orders import order_text
from display.raid.story import story
from display.raid.why import why_lines
from display.text import lookup, unmark
from rules.raid import actions, legality
from rules.raid import events as ev
from rules.raid.orders import Landmark, Rival, Step
from rules.raid.reading import read_order
from rules.raid.rulings import Muster, Raze, Verdict
from rules.raid.scenario import Cravings
from rules.raid.state import Boast, Ending
from rules.raid.verbs import VERBS
from tests.rules.raid.tables import (
    MAMA,
    PAPA,
    THREE,
    act,
    barrel,
    gnome,
    pig,
    step,
    table,
    terrain,
    troll,
)

NAMES = ["Mama", "Papa"]
RAID = table(
    troll(MAMA, carrying=["P2"], wounds=2),
    troll(PAPA, 36, 10, carrying=["P3"]),
    pig(1, 26, 10),
    barrel(1, 30, 6),
    gnome(1, 22, 5),
    scenario=terrain("obstacle", "pen", rect=[25, 14, 10, 10])
    + '[events.mist]\ntitle = "Mist"\nfog = true',
)
STEPS = {
    "go": (step("go", "west", 3), ev.Walked),
    "climb": (Step("climb", Landmark("pen")), ev.Walked),
    "attack": (step("attack", "G1"), ev.Charged),
    "grab": (step("grab", "P1"), ev.Grabbed),
    "drink": (step("drink", "B1"), ev.Drank),
    "drop": (step("drop", "P2"), ev.Dropped),
    "steal": (step("steal", PAPA), ev.Charged),
    "give": (Step("give", Rival(PAPA, "P2")), ev.Gave),
    "help": (step("help", PAPA), ev.Helped),
    "rally": (step("rally"), ev.Rallied),
    "leave": (step("leave"), ev.Left),
    "wait": (step("wait"), ev.Waited),
    "guard": (step("guard"), ev.Guarded),
}


@pytest.mark.parametrize("verb", VERBS)
def test_a_verb_is_carried_out_read_tapped_and_worded(verb):
    example, deed = STEPS[verb]
    order, cast = (example,), Cast(RAID.field, NAMES)
    raid = msgspec.structs.replace(RAID, brisk=True, rules=3) if verb == "guard" else RAID
    legality.check_order(raid, MAMA, order)
    _, events = act(raid, example, dice=[] if verb in ("wait", "guard") else THREE)
    assert any(isinstance(event, deed) for event in events)
    read = read_order(unmark(order_text(cast, order)), raid, MAMA, NAMES)
    assert [step.verb for step in read.order] == [verb]
    assert codes.decode(RAID.field, codes.encode(RAID.field, order)) == order
    assert advice.targets_for(raid, MAMA, verb)
    assert lookup(f"raid.panel.verb.{verb}") and lookup(f"raid.needs.{verb}")


THROW = ev.Throw((6, 1), 4)
BLOW = ev.Blow(("G1",), MAMA, (THROW,), ev.Throw((1,), 5), 1)
EVENTS = [
    ev.EntryRolled(MAMA, "south", 4, "west"),
    ev.Placed(MAMA, (0, 0)),
    ev.TurnBegan(2, "trolls"),
    ev.RolledOff(((MAMA, 1), (PAPA, 2)), (PAPA, MAMA), about=("P1",)),
    ev.GnomesRolled(("G1",), 6, "enemy", 1, MAMA, True, True),
    ev.Moved(MAMA, ((0, 0), (1, 1))),
    ev.Commanded(MAMA, (4, 5), 0),
    ev.Blundered(MAMA, (6, 6), ("P2",)),
    ev.Staggered(MAMA, (1,), "rear", 600, "G1", 1),
    ev.Walked(MAMA, None, 600),
    ev.Charged(MAMA, "G1"),
    ev.Grabbed(MAMA, "P1"),
    ev.Drank(MAMA, "B1", 2),
    ev.Dropped(MAMA, ("P2",)),
    ev.Rallied(MAMA, 1),
    ev.Left(MAMA, "south", ("P2",)),
    ev.Waited(MAMA, (1, 2)),
    *(ev.Stalled(MAMA, why) for why in get_args(ev.Stalled.__annotations__["why"])),
    ev.Held(MAMA, PAPA),
    ev.Retargeted(MAMA, "P3", "P1"),
    *(ev.Skipped(MAMA, step("grab", "P1"), why) for why in get_args(ev.Hitch)),
    ev.OrderStands(MAMA),
    ev.Fought((MAMA,), ("G1",), (BLOW,)),
    ev.BreakTested(MAMA, (3, 4), 1, "gives_ground"),
    ev.Shaken(MAMA),
    ev.Fell(MAMA, ("P2",)),
    ev.Stole(MAMA, PAPA, "P3"),
    ev.Bashed(MAMA, "P1", THROW, 1),
    ev.StonesThrown(BLOW),
    ev.Wandered("P1", 1, "north"),
    ev.CourageTested((1, 2), True),
    ev.DawnRolled(2, 5),
    ev.Gave(MAMA, PAPA, "P2"),
    ev.Helped(MAMA, PAPA, True),
    ev.Gripped(MAMA, "P1"),
    ev.Lifted(MAMA, PAPA, "P1"),
    ev.Led(MAMA, PAPA, (1, 2)),
    ev.Alarmed(MAMA),
    ev.Foretold(("mist",), 3),
    ev.Befell("mist"),
    ev.Stranded(MAMA, ("P2",)),
    *(ev.Craved(MAMA, craving, 2) for craving in Cravings.__struct_fields__),
    ev.Guarded(MAMA),
    ev.Forfeited(MAMA, PAPA, 2),
    *(ev.Boasted(MAMA, deed, 2) for deed in get_args(Boast)),
    ev.Proposed(MAMA, PAPA, "truce"),
    *(ev.Answered(MAMA, PAPA, "truce", yes) for yes in (False, True)),
    ev.Betrayed(MAMA, PAPA, "share"),
    ev.IdleWarned(),
    ev.Umpired(actions.AddPoints(MAMA, 1)),
    ev.Ruled(Verdict(2, MAMA, 1, need=4), 5, 1, (ev.Umpired(Raze("pen", burnt=True)),)),
    *(ev.Marched(("G1",), Muster(go, key="pen")) for go in get_args(Muster.__annotations__["go"])),
    *(ev.Ended(why) for why in get_args(Ending)),
]
ON_THE_MAP = (ev.Placed, ev.Moved)
# The tale says what comes of these, or foretells it from the position.
UNTOLD = (
    ev.TurnBegan,
    ev.RolledOff,
    ev.OrderStands,
    ev.Wandered,
    ev.CourageTested,
    ev.DawnRolled,
    ev.Foretold,
    ev.IdleWarned,
    ev.Proposed,  # the board shows these
    ev.Answered,
)


def test_every_event_has_an_example():
    assert {type(event) for event in EVENTS} == set(get_args(ev.Event))


@pytest.mark.parametrize("event", EVENTS, ids=lambda event: type(event).__name__)
def test_an_event_is_stored_and_told(event):
    assert msgspec.convert(msgspec.to_builtins(event), ev.Event) == event
    cast, before = Cast(RAID.field, NAMES), [ev.Waited(PAPA)]
    with_it = [*before, event]
    assert (story(cast, with_it) == story(cast, before)) == isinstance(event, ON_THE_MAP)
    silent = tale.tell(cast, with_it) == tale.tell(cast, before)
    assert silent == isinstance(event, ON_THE_MAP + UNTOLD)
    if getattr(event, "roll", None):
        assert why_lines(cast, with_it, RAID) != why_lines(cast, before, RAID)


def test_all_that_is_stored_about_a_person_has_a_name_in_their_privacy_summary():
    personal = {table.name for table in metadata.sorted_tables if "user_id" in table.c}
    assert "entrants" in personal and personal <= set(lookup("admin.held"))
