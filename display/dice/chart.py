"""A bar chart of one distribution or two, lettered to be read on a phone."""

import math

import numpy as np
from PIL import Image, ImageDraw

from display.dice.odds import decimal
from display.figures import per_cent
from display.paint import drawable, font, png
from display.text import clip, say
from rules.dice.odds import Odds

WIDTH, HEIGHT = 900, 560
LEFT, RIGHT, BOTTOM = 105, 865, 500
PAPER, INK, RULE = "#fbf6ea", "#2b2620", "#ddd3bd"
# Blue and orange stay apart for colour-blind eyes. The pale ones fall short of the target.
COLOURS = (("#1f62a8", "#9dbcdc"), ("#d9730d", "#f0c391"))
MAX_BARS = 60
_TAIL = 0.0005


def _round_step(least: float) -> float:
    power = 10.0 ** math.floor(math.log10(least))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)


def _shown(found: list[Odds]) -> tuple[int, int]:
    """The whole range if it is short, or else without the tails that could not be seen."""
    low, high = min(odds.low for odds in found), max(odds.high for odds in found)
    if high - low < 40 and not any(odds.cut for odds in found):
        return low, high
    return min(o.quantile(_TAIL) for o in found), max(o.quantile(1 - _TAIL) for o in found)


def _legend(draw: ImageDraw.ImageDraw, found: list[Odds]) -> None:
    for row, odds in enumerate(found):
        y = 82 + 40 * row
        draw.rectangle((30, y - 12, 54, y + 12), COLOURS[row][0])
        for length in range(40, 0, -2):
            source = clip(drawable(odds.part.source, "?"), length)
            text = say("dice.odds.chart_legend", text=source, mean=decimal(odds.mean))
            if draw.textlength(text, font(28)) < RIGHT - 66:
                break
        draw.text((66, y), text, INK, font(28), "lm")


def chart(found: list[Odds], target: int | None) -> bytes:
    low, high = _shown(found)
    width = 1 if high - low < MAX_BARS else int(_round_step((high - low + 1) / MAX_BARS))
    # Bands start at the target, so that no bar lies on both sides of it.
    low -= (low - (target if target is not None else low)) % width
    bars = (high - low) // width + 1
    heights = []
    for odds in found:
        values, chances = odds.distribution
        inside = (values >= low) & (values < low + bars * width)
        heights.append(np.bincount((values[inside] - low) // width, chances[inside], bars))

    image = Image.new("RGB", (WIDTH, HEIGHT), PAPER)
    draw = ImageDraw.Draw(image)
    title = say("dice.odds.chart_binned" if width > 1 else "dice.odds.chart_each", width=width)
    if any(odds.samples for odds in found):
        title = say("dice.odds.chart_sampled", title=title)
    draw.text((30, 36), title, INK, font(32), "lm")
    _legend(draw, found)

    top = 105 + 40 * len(found)
    tallest = max(float(row.max()) for row in heights) - 1e-9
    step = _round_step(tallest / 5)
    rules = math.ceil(tallest / step)
    scale = (BOTTOM - top) / (rules * step)
    for index in range(rules + 1):
        y = BOTTOM - index * step * scale
        draw.line((LEFT, y, RIGHT, y), RULE, 2)
        draw.text((LEFT - 12, y), per_cent(index * step, 2), INK, font(26), "rm")

    slot = (RIGHT - LEFT) / bars
    thick = slot * 0.84 / len(found)
    for series, row in enumerate(heights):
        for bar in np.flatnonzero(row).tolist():
            x = LEFT + slot * (bar + 0.08) + thick * series
            short = target is not None and low + bar * width < target
            box = (x, BOTTOM - row[bar] * scale, x + thick - 1, BOTTOM)
            draw.rectangle(box, COLOURS[series][short])
    draw.line((LEFT, BOTTOM, RIGHT, BOTTOM), INK, 2)

    last = low + bars * width - 1
    room = max(draw.textlength(str(end), font(26)) for end in (low, last)) + 14
    every = int(_round_step(max(1.0, room / slot * width)))
    for value in range(low + -low % every, last + 1, every):
        x = LEFT + (value - low + 0.5) / width * slot
        draw.line((x, BOTTOM, x, BOTTOM + 8), INK, 2)
        if x + room / 2 < WIDTH + 7:
            draw.text((x, BOTTOM + 30), str(value), INK, font(26), "mm")
    if target is not None and low <= target <= last:
        x = LEFT + (target - low) / width * slot
        draw.line((x, top - 30, x, BOTTOM), INK, 3)
        side, anchor = (8, "lm") if x < WIDTH * 0.7 else (-8, "rm")
        label = say("dice.odds.chart_target", target=target)
        draw.text((x + side, top - 18), label, INK, font(26), anchor)
    return png(image)
