"""The scores, round by round."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from display.paint import TITLE, Picture, png
from display.raid.map import alt
from display.raid.map.art import marks
from display.raid.map.art.sketch import FAINT, INK, PAPER, XY, darker
from display.raid.map.labels import lettering, shortened, write
from display.text import listed, say

SIZE = (960, 640)
LEFT, TOP, RIGHT, BOTTOM = 76, 96, 660, 548
ROW = 40


def _step(span: int, most: int) -> int:
    steps = (n * int(10**power) for power in range(12) for n in (1, 2, 5))
    return next(step for step in steps if span <= step * most)


def spread_out(wanted: Sequence[float]) -> list[float]:
    """Heights near those wanted, in their order and at least a row apart."""
    order = sorted(range(len(wanted)), key=lambda i: wanted[i])
    heights, floor, ceiling = list(wanted), -float("inf"), float(BOTTOM)
    for i in order:
        heights[i] = floor = max(heights[i], floor + ROW)
    for i in reversed(order):
        heights[i] = min(heights[i], ceiling)
        ceiling = heights[i] - ROW
    return heights


def draw_scores(names: Sequence[str], scores_by_round: Sequence[Sequence[int]]) -> Picture:
    """One row for each round, by seat. Lines start from nothing, as does a latecomer's."""
    rows = [[*row, *[0] * len(names)][: len(names)] for row in ((), *scores_by_round)]
    every = [0, *(score for row in rows for score in row)]
    step = _step(max(every) - min(every), 6)
    low, high = min(every) // step * step, max(step, -(-max(every) // step) * step)
    rounds = max(1, len(rows) - 1)

    def place(played: float, score: float) -> XY:
        up = (score - low) / (high - low)
        return LEFT + (RIGHT - LEFT) * played / rounds, BOTTOM - (BOTTOM - TOP) * up

    def point(seat: int, played: int) -> XY:
        """Equal scores are drawn a hair apart, so that no line hides another."""
        row = rows[played]
        (x, y), tied = place(played, row[seat]), row.count(row[seat])
        return x, y + min(7, 26 / tied) * (row[:seat].count(row[seat]) - (tied - 1) / 2)

    lines = [[point(seat, played) for played in range(len(rows))] for seat in range(len(names))]
    heights = spread_out([line[-1][1] for line in lines])
    large = Image.new("RGB", (SIZE[0] * 2, SIZE[1] * 2), PAPER)
    draw = ImageDraw.Draw(large)

    def stroke(points: Sequence[XY], colour: str, width: int) -> None:
        draw.line([(2 * x, 2 * y) for x, y in points], colour, width, "curve")

    for score in range(low, high + 1, step):
        stroke([place(0, score), place(rounds, score)], "#dccca4" if score else FAINT, 4)
    for seat, line in enumerate(lines):
        stroke([line[-1], (RIGHT + 44, heights[seat])], FAINT, 3)
        stroke(line, darker(marks.colour_of(seat), 0.5), 13)
        stroke(line, marks.colour_of(seat), 8)
    image = large.reduce(2)
    write(image, lettering(say("map.title.scores"), 38, face=TITLE), LEFT, 42, 0)
    write(image, lettering(say("map.round"), 26, FAINT), (LEFT + RIGHT) / 2, BOTTOM + 70)
    for score in range(low, high + 1, step):
        write(image, lettering(str(score), 26), LEFT - 14, place(0, score)[1], 1)
    tick = _step(rounds, 14)
    for played in range(tick, rounds + 1, tick):
        write(image, lettering(str(played), 26), place(played, 0)[0], BOTTOM + 38)
    for seat, line in enumerate(lines):
        for at in line[tick::tick]:
            marks.badge(seat, 24).stamp(image, at)
        marks.badge(seat, 30).stamp(image, (RIGHT + 50, heights[seat]))
        name = shortened(names[seat], say("map.seat", number=seat + 1), 28, 150)
        write(image, lettering(name, 28, INK), RIGHT + 74, heights[seat], 0)
        write(image, lettering(str(rows[-1][seat]), 28, INK), SIZE[0] - 18, heights[seat], 1)
    last = sorted(zip(names, rows[-1], strict=True), key=lambda pair: -pair[1])
    words = say("map.alt.scores", scores=listed(f"{alt.spoken(name)} {n}" for name, n in last))
    return Picture(png(image), "scores.png", alt.sentences([words]))
