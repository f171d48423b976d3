"""A player's ratings and daily scores, game by game, lettered to be read on a phone."""

import math
from collections.abc import Mapping, Sequence

from PIL import Image, ImageDraw

from display.club.lists import short
from display.daily.words import title
from display.paint import Picture, font, png
from display.raid.map.art.sketch import FAINT, INK, PAPER, lighter
from display.text import listed, say

__all__ = ["draw_ratings"]

WIDTH, HEIGHT = 720, 400
LEFT, RIGHT, TOP, BOTTOM = 100, 690, 80, 340
COLOURS = ("#1f62a8", "#d9730d", "#0b8050")
DAYS_SHOWN = 60
_FINE = 2  # it is drawn larger and reduced, for smooth lines


def _plot(lines: Mapping[str, Sequence[int]], unit: int, caption: str) -> Image.Image:
    """Each line under its legend. The scale goes in whole units."""
    values = [value for line in lines.values() for value in line]
    games = max(1, max(map(len, lines.values())) - 1)
    step = unit * max(1, math.ceil((max(values) - min(values)) / (4 * unit)))
    low = min(values) // step * step
    high = max(low + step, -(-max(values) // step) * step)
    image = Image.new("RGB", (_FINE * WIDTH, _FINE * HEIGHT), PAPER)
    draw, face = ImageDraw.Draw(image), font(26 * _FINE)

    def at(game: float, value: float) -> tuple[float, float]:
        y = BOTTOM - (BOTTOM - TOP) * (value - low) / (high - low)
        return _FINE * (LEFT + (RIGHT - LEFT) * game / games), _FINE * y

    for value in range(low, high + 1, step):
        draw.line((at(0, value), at(games, value)), lighter(FAINT, 0.7), 2 * _FINE)
        draw.text((_FINE * (LEFT - 14), at(0, value)[1]), str(value), FAINT, face, "rm")
    draw.text((_FINE * RIGHT, _FINE * (BOTTOM + 32)), caption, FAINT, face, "rm")
    x = 30.0 * _FINE
    for (legend, line), colour in zip(lines.items(), COLOURS, strict=False):
        points = [at(game, value) for game, value in enumerate(line)]
        draw.line(points, colour, (5 if games < 80 else 3) * _FINE, "curve")
        draw.circle(points[-1], 9 * _FINE, colour, INK, 2 * _FINE)
        draw.text((x, 36 * _FINE), legend, colour, font(32 * _FINE), "lm")
        x += draw.textlength(legend, font(32 * _FINE)) + 40 * _FINE
    return image.reduce(_FINE)


def _ratings(lines: Mapping[str, Sequence[int]]) -> tuple[Image.Image, str]:
    named = {say("club.chart.legend", game=short(k), rating=v[-1]): v for k, v in lines.items()}
    told = (say("club.chart.line", game=short(k), first=v[0], last=v[-1]) for k, v in lines.items())
    caption = say("club.chart.games", games=max(map(len, lines.values())) - 1)
    return _plot(named, 50, caption), say("club.chart.alt", lines=listed(told))


def _dailies(scores: Mapping[str, Sequence[int]]) -> tuple[Image.Image, str]:
    lines = {
        say("daily.form.legend", title=title(kind, alone=False)): line[-DAYS_SHOWN:]
        for kind, line in scores.items()
    }
    told = (
        say("daily.form.told", title=legend, low=min(line), high=max(line), last=line[-1])
        for legend, line in lines.items()
    )
    caption = say("daily.form.days", days=max(map(len, lines.values())))
    return _plot(lines, 5, caption), say("daily.form.alt", lines="; ".join(told))


def draw_ratings(
    lines: Mapping[str, Sequence[int]], dailies: Mapping[str, Sequence[int]] | None = None
) -> Picture:
    """Each kind's ratings from before its first game, and under them its daily scores.

    There must be one or the other.
    """
    charts = [draw(some) for draw, some in ((_ratings, lines), (_dailies, dailies or {})) if some]
    image = Image.new("RGB", (WIDTH, HEIGHT * len(charts)))
    for number, (chart, _) in enumerate(charts):
        image.paste(chart, (0, HEIGHT * number))
    return Picture(png(image), "rating.png", " ".join(alt for _, alt in charts))
