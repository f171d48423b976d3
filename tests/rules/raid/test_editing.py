import pytest

from play.raid import library
from rules.raid.design import edits
from rules.raid.design.squares import Place, grid_of
from rules.raid.scenario import Size
from rules.refusal import Refusal

VILLAGE = library.built_in("village").scenario
GRID = grid_of(Size(width=48, depth=36))


@pytest.mark.parametrize("typed", ["A1 c2", "a1,C2", "1A and C 2", "from a1 to c2.", "A1–C2"])
def test_squares_are_read_as_phones_type_them(typed):
    assert GRID.read(typed) == [Place(2, 2, 4), Place(10, 6, 4)]


def test_a_spot_may_be_given_in_inches():
    assert GRID.read("(24.5, 18)") == [Place(24.5, 18)]


@pytest.mark.parametrize(
    "typed", ["", "middle", "A1 near the wood", "M1", "A10", "A0", "50, 2", "7"]
)
def test_what_is_no_place_on_the_table_is_refused(typed):
    with pytest.raises(Refusal, match=r"no_place|off_grid"):
        GRID.read(typed)


def test_pieces_step_out_of_a_new_house():
    built = edits.add_terrain(VILLAGE, "house", "D5")
    assert built.terrain["house"].rect == (12, 16, 4, 4) and edits.unfinished(built) == ()
    assert [old == new for old, new in zip(VILLAGE.gnome.at, built.gnome.at, strict=True)].count(
        False
    ) == 1


def test_a_stream_runs_off_the_table_and_a_bridge_mends_what_it_cuts_off():
    cut = edits.add_terrain(VILLAGE, "stream", "A11 L11")
    assert cut.terrain["stream_2"].line == ((-1, 42), (49, 42))
    assert [fault.reason for fault in edits.unfinished(cut)] == ["scenario.fault.cut_off"]
    assert edits.unfinished(edits.add_terrain(cut, "bridge", "F11")) == ()


def test_things_are_moved_and_removed_by_the_names_on_the_map():
    assert edits.move(VILLAGE, "pig p2", "B2").loot["pig"].at[1] == (6, 6)
    assert edits.move(VILLAGE, "The shed", "K2").terrain["shed"].rect == (40, 3.5, 4, 5)
    fewer = edits.remove(VILLAGE, "P1 P3, wood")
    assert fewer.loot["pig"].at == tuple(VILLAGE.loot["pig"].at[n] for n in (1, 3, 4))
    assert "wood" not in fewer.terrain
    with pytest.raises(Refusal, match="no_such"):
        edits.remove(VILLAGE, "P1, P9")


@pytest.mark.parametrize("name", library.BUILT_IN)
def test_a_table_that_is_opened_and_not_changed_plays_the_same(name):
    scenario = library.built_in(name).scenario
    assert edits.change(scenario, {}) == scenario


@pytest.mark.parametrize("typed", ["A1 x3, C2", "a1x3 c2", "A1 × 3 and C2", "A1*2 A1 C2"])
def test_a_square_may_be_given_so_many_times(typed):
    assert GRID.read(typed) == [Place(2, 2, 4)] * 3 + [Place(10, 6, 4)]


def test_a_smaller_table_names_the_terrain_that_it_would_lose():
    built = edits.add_terrain(VILLAGE, "tower", "L12", "lookout")
    with pytest.raises(Refusal, match=r"no_room.*lookout"):
        edits.change(built, {"table": {"width": 44}})


def test_a_wood_covers_the_squares_between_its_corners_and_a_road_runs_from_edge_to_edge():
    wooded = edits.add_terrain(VILLAGE, "wood", "A1 B3", "Birches")
    assert [t.rect for t in wooded.terrain.values() if t.name == "Birches"] == [(0, 0, 8, 12)]
    paved = edits.add_terrain(VILLAGE, "road", "A2 F2 L2", "High road")
    (line,) = (t.line for t in paved.terrain.values() if t.name == "High road")
    assert line[0][0] <= 0 and line[1] == (22, 6) and line[2][0] >= 48
