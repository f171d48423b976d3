import io
from itertools import pairwise

import pytest
from msgspec.structs import replace
from PIL import Image, ImageSequence

from display.raid.map import draw_replay, draw_scores
from display.raid.map.pictures import chart
from display.raid.map.pictures.replay import part_way
from rules.raid.events import Moved
from tests.display.raid.test_map import NAMES, opened, raiding, village

BEFORE = village(raiding(0, (2400, 100)))
WALK = Moved(0, ((2400, 100), (2400, 500), (3200, 500)))
TURN = (replace(village(raiding(0, (3200, 500), earned=4)), round=4), [WALK])


def test_pieces_slide_along_their_trails_not_straight():
    assert part_way(BEFORE, TURN, 0.25)[0].trolls[0].at == (2400, 400)
    assert part_way(BEFORE, TURN, 0.5)[0].trolls[0].at == (2600, 500)


def test_gnomes_move_once_the_trolls_have():
    x, y = BEFORE.gnomes[0].at
    turn = (TURN[0], [WALK, Moved("G1", ((x, y), (x, y + 400)))])
    assert part_way(BEFORE, turn, 0.25)[0].gnomes[0].at == (x, y)
    later, _ = part_way(BEFORE, turn, 0.75)
    assert (later.trolls[0].at, later.gnomes[0].at) == ((3200, 500), (x, y + 200))


def test_a_replay_is_a_looping_gif_whose_frames_differ():
    picture = draw_replay([(BEFORE, []), TURN], NAMES)
    gif = Image.open(io.BytesIO(picture.data))
    assert (gif.format, gif.info["loop"]) == ("GIF", 0)
    assert len({frame.convert("RGB").tobytes() for frame in ImageSequence.Iterator(gif)}) > 5
    assert "to round 4. Points: Mama 4." in picture.alt


def test_a_long_replay_drops_frames_to_stay_under_its_limit():
    turns = [(replace(TURN[0], round=n), TURN[1]) for n in range(1, 9)]
    limit = len(draw_replay(turns, NAMES).data) * 2 // 3
    assert len(draw_replay(turns, NAMES, limit).data) < limit


@pytest.mark.parametrize(
    "rounds", [[], [[0] * 8], [[-3, 900]], [[n * seat for seat in range(8)] for n in range(50)]]
)
def test_any_scores_make_a_chart(rounds):
    assert opened(draw_scores(NAMES, rounds)).size == chart.SIZE


def test_the_charts_alt_text_ranks_the_players():
    assert draw_scores(["A", "B"], [[5, 0], [5, 8]]).alt.endswith("B 8 and A 5.")


@pytest.mark.parametrize("wanted", [[chart.TOP] * 8, [chart.BOTTOM] * 8, [300, 310, 100, 305]])
def test_names_on_the_chart_never_overlap(wanted):
    heights = sorted(chart.spread_out(wanted))
    assert all(b - a >= chart.ROW for a, b in pairwise(heights))
    assert heights[0] >= chart.TOP and heights[-1] <= chart.BOTTOM
