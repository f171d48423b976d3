import random

import msgspec
import pytest

from display.text import explain
from rules.chance import ScriptedDice, SeededDice, seeded_die
from rules.refusal import Refusal
from rules.splitter import game
from rules.splitter.game import Begin, End, Finished, Place, Rolled, Undo
from rules.splitter.reading import read_sheet
from rules.splitter.sheet import A, Move, open_spaces
from tests.rules.splitter.paper import at, cells, naive_total

C3, D3, F3 = at("C3"), at("D3"), at("F3")


def act(state, action, dice=()):
    script = ScriptedDice(dice)
    outcome = game.apply(state, action, script)
    assert not script.left
    return outcome


def begun(pace="together", seats=2, sheet=A, dice=(1, 2)):
    return act(game.new_game(sheet, pace, seats), Begin(), dice)[0]


def refused(state, action):
    with pytest.raises(Refusal) as caught:
        act(state, action)
    assert explain(caught.value)
    return caught.value.reason.removeprefix("splitter.")


@pytest.mark.parametrize(
    ("space", "swap", "left"), [(C3, False, 1), (C3, True, 2), (F3, False, 2), (F3, True, 1)]
)
def test_the_first_die_goes_in_the_named_space_unless_swapped(space, swap, left):
    state, _ = act(begun(), Place(0, 0, space, swap))
    assert game.cells_of(state, 0) == cells(A, C3=left, F3=3 - left)


def test_together_the_next_roll_waits_for_everyone_and_moves_are_hidden_till_then():
    state, _ = act(begun(), Place(0, 0, C3))
    assert (game.awaited(state), game.roll_for(state, 0)) == ((1,), None)
    assert game.visible_moves(state, 0) == ()
    assert [score.total for _, _, score in game.standings(state)] == [0, 0]
    state, events = act(state, Place(1, 0, D3), [5, 6])
    assert events[-1] == Rolled(1, (5, 6))
    assert game.visible_moves(state, 0) == (Move(C3),)


def test_together_a_move_can_be_undone_until_all_have_answered():
    start = begun()
    assert refused(start, Undo(0, 0)) == "nothing_to_undo"
    state, _ = act(start, Place(0, 0, C3))
    assert act(state, Undo(0, 0))[0] == start
    state, _ = act(state, Place(1, 0, C3), [5, 6])
    assert refused(state, Undo(0, 0)) == "final_together"


def test_at_own_pace_all_get_the_same_rolls_in_private_and_moves_are_final():
    state, _ = act(begun("own"), Place(0, 0, C3), [5, 6])
    assert [game.roll_for(state, seat) for seat in (0, 1)] == [(5, 6), (1, 2)]
    assert refused(state, Undo(0, 0)) == "final_own"
    state, _ = act(state, Place(1, 0, D3))
    assert game.roll_for(state, 1) == (5, 6)
    assert game.cells_of(state, 0, public=True) == A.blank


def test_bad_moves_are_refused():
    state, _ = act(begun(), Place(0, 0, C3))
    assert refused(state, Place(0, 0, D3)) == "answered"
    state, _ = act(state, Place(1, 0, C3), [5, 6])
    assert refused(state, Place(0, 0, D3)) == refused(state, Place(0, 2, D3)) == "stale"
    assert refused(state, Place(0, 1, F3)) == "filled"
    assert {refused(state, Place(0, 1, space)) for space in (0, -1, 99)} == {"no_space"}
    assert {refused(state, Place(seat, 1, D3)) for seat in (2, -1)} == {"not_playing"}
    assert refused(state, Begin()) == "begun"
    assert refused(game.new_game(A, "own", 1), Place(0, 0, C3)) == "not_begun"


def test_an_ended_game_scores_as_it_stands_and_equal_totals_share_the_place():
    state, _ = act(begun("own", 3), Place(2, 0, C3), [5, 6])
    state, _ = act(state, Place(1, 0, D3))
    state, _ = act(state, End())
    assert [(place, seat) for place, seat, _ in game.standings(state)] == [(1, 1), (1, 2), (3, 0)]
    assert game.awaited(state) == ()
    assert refused(state, Place(0, 0, C3)) == "over"


def test_a_full_sheet_waits_for_the_others():
    state, _ = act(begun("own", sheet=read_sheet("oo")), Place(0, 0, 3))
    assert not game.is_over(state)
    assert refused(state, Place(0, 0, 3)) == "sheet_full"


@pytest.mark.parametrize("seats", [0, 26])
def test_a_table_seats_one_to_twenty_five(seats):
    with pytest.raises(Refusal, match="seat_count"):
        game.new_game(A, "own", seats)


@pytest.mark.parametrize("pace", ["together", "own"])
def test_a_full_table_plays_in_any_order_on_the_same_forty_four_dice(pace):
    rng, dice = random.Random(3), SeededDice(b"seed", "splitter")
    state, events = game.apply(game.new_game(A, pace, 25), Begin(), dice)
    while not game.is_over(state):
        seat = rng.choice(game.awaited(state))
        space = rng.choice(open_spaces(A, game.cells_of(state, seat)))
        action = Place(seat, game.turn_for(state, seat), space, rng.random() < 0.5)
        assert msgspec.json.decode(msgspec.json.encode(action), type=game.Action) == action
        state, events = game.apply(state, action, dice)
        state = msgspec.json.decode(msgspec.json.encode(state), type=game.Splitter)
    faces = [seeded_die(b"seed", "splitter", index, 6) for index in range(44)]
    assert [face for roll in state.rolls for face in roll] == faces
    assert dice.index == 44
    sheets = [game.cells_of(state, seat, public=True) for seat in range(25)]
    assert all(sorted(filter(None, sheet)) == sorted(faces) for sheet in sheets)
    assert events[-1] == Finished(tuple(naive_total(A, sheet) for sheet in sheets), early=False)
    assert msgspec.json.decode(msgspec.json.encode(events), type=list[game.Event]) == events


@pytest.mark.parametrize(("pace", "back"), [("together", Undo), ("own", game.TakeBack)])
def test_only_the_last_move_is_taken_back_and_that_is_told(pace, back):
    state = begun(pace)
    first, second = open_spaces(A, game.cells_of(state, 0))[:2]
    state = act(state, Place(1, 0, first), (3, 4) if pace == "own" else ())[0]
    state = act(state, Place(0, 0, first), () if pace == "own" else (3, 4))[0]
    before = state.moves[0]
    state = act(state, Place(0, 1, second), (5, 6) if pace == "own" else ())[0]
    state, events = act(state, back(0, 1))
    assert (state.moves[0], events) == (before, [game.Undone(0, 1)]) and len(before) == 1
