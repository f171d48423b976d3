"""Pictures of one sheet, and of everyone's side by side."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import get_args

from PIL import Image

from display.messages import per_language
from display.paint import Picture, drawable, font, png
from display.splitter import tiles
from display.splitter.tiles import CELL, FAINT, GOLD, INK, PALE, PAPER, WHITE, lettering, stamp
from display.splitter.view import View, progress
from display.splitter.words import summary
from display.text import clip, say, unmark
from rules.splitter.scoring import Group, Score, Status, groups, score
from rules.splitter.sheet import COLUMNS, HEART, STAR, WIDTH, Sheet, Space, mirror

ALT_LIMIT = 1024

_MARGIN, _HEADER, _FOOTER = 40, 104, 84
_TOP = _HEADER + 44
_BREADTH = 2 * _MARGIN + WIDTH * CELL
_MIDDLE = _BREADTH // 2
_SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))
_CORNERS = ((1, 1), (1, -1), (-1, 1), (-1, -1))


def _centre(space: Space) -> tuple[int, int]:
    row, column = divmod(space, WIDTH)
    return _MARGIN + column * CELL + CELL // 2, _TOP + row * CELL + CELL // 2


def _lay(image: Image.Image, tile: Image.Image, space: Space) -> None:
    x, y = _centre(space)
    image.paste(tile, (x - CELL // 2, y - CELL // 2))


@lru_cache(maxsize=4)
def _blank(sheet: Sheet) -> Image.Image:
    image = Image.new("RGB", (_BREADTH, _TOP + len(sheet.rows) * CELL + _FOOTER), PAPER)
    image.paste(INK, (0, 0, _BREADTH, _HEADER))
    image.paste(GOLD, (0, _HEADER - 4, _BREADTH, _HEADER))
    for column, letter in enumerate(COLUMNS):
        stamp(image, lettering(letter, 28), _centre(column)[0], _TOP - 19, FAINT)
    for row in range(len(sheet.rows)):
        for x in (_MARGIN // 2, _BREADTH - _MARGIN // 2):
            stamp(image, lettering(str(row + 1), 28), x, _centre(row * WIDTH)[1], FAINT)
    for space in sheet.spaces:
        _lay(image, tiles.empty_tile(sheet.rows[space // WIDTH][space % WIDTH]), space)
    return image


def _joins(group: Group, space: Space) -> tiles.Joins:
    steps = {(s % WIDTH - space % WIDTH, s // WIDTH - space // WIDTH) for s in group.spaces}
    corners = {(x, y) for x, y in _CORNERS if {(x, y), (x, 0), (0, y)} <= steps}
    return frozenset(steps.intersection(_SIDES) | corners)


def _draw_grid(image: Image.Image, view: View) -> None:
    last = (view.last.space, mirror(view.last.space)) if view.last else ()
    for group in groups(view.sheet, view.cells):
        for space in group.spaces:
            _lay(image, tiles.tile(group.number, group.status, _joins(group, space)), space)
            if space in last:
                colour = WHITE if group.status == "scoring" else INK
                stamp(image, tiles.ring(58, colour), *_centre(space))
    for space in view.sheet.spaces if view.ghosts else ():
        if view.ghosts and not view.cells[space]:
            x, y = _centre(space)
            ghost = lettering(str(view.ghosts[space > mirror(space)]), 28)
            stamp(image, ghost, x - 21, y - 19, FAINT)
    for y in range(_TOP - 32, image.height - _FOOTER, 20):
        image.paste(PAPER, (_MIDDLE - 3, y - 1, _MIDDLE + 3, y + 12))
        image.paste(INK, (_MIDDLE - 2, y, _MIDDLE + 2, y + 11))
    for mark in (STAR, HEART):
        for space in view.sheet.marked(mark):
            if view.cells[space]:
                x, y = _centre(space)
                stamp(image, tiles.emblem(mark, 34), x + 24, y - 24)


@lru_cache(maxsize=128)
def _title(typed: str, room: int, fallback: str, size: int = 38) -> Image.Image:
    text, face = drawable(typed[:40], fallback), font(size)
    while face.getlength(text) > room:
        text = text[:-2] + "…"
    return lettering(text, size)


def _draw_header(image: Image.Image, view: View, total: int, number: int) -> None:
    fallback = say("splitter.sheet.player", number=number)
    title = _title(view.title, 390 if view.roll else 560, fallback)
    for line, y, colour in ((title, 35, WHITE), (lettering(progress(view), 24), 77, PALE)):
        stamp(image, line, 24 + line.width // 2, y, colour)
    for face, x in zip(view.roll or (), (464, 544), strict=False):
        stamp(image, tiles.die(face, 70), x, 50)
    stamp(image, lettering(str(total), 62), _BREADTH - 64, 38, GOLD)
    stamp(image, lettering(say("splitter.sheet.points"), 22), _BREADTH - 64, 81, PALE)


@per_language(8)
def _legend() -> Image.Image:
    strip = Image.new("RGB", (_BREADTH, _FOOTER - 12), PAPER)
    keys = [
        (tiles.tile(3, status).reduce(2).convert("RGBA"), say(f"splitter.status.{status}"))
        for status in get_args(Status)
    ]
    keys.append((tiles.ring(34, INK), say("splitter.sheet.last")))
    spare = _BREADTH - sum(46 + lettering(text, 23).width for _, text in keys)
    x = gap = spare // (len(keys) + 1)
    for piece, text in keys:
        words = lettering(text, 23)
        stamp(strip, piece, x + 20, 34)
        strip.paste(FAINT, (x + 46, 24), words)
        x += 46 + words.width + gap
    return strip


def _draw_tally(image: Image.Image, sheet: Sheet, points: Score) -> None:
    entries = [(tiles.tile(n, "scoring").reduce(2), p) for n, p in enumerate(points.by_number, 1)]
    entries = [(piece.convert("RGBA"), earned) for piece, earned in entries]
    for mark, earned in ((STAR, points.stars), (HEART, points.hearts)):
        if sheet.marked(mark):
            entries.append((tiles.emblem(mark, 38), earned))
    step, y = (_BREADTH - 16) // len(entries), image.height - _FOOTER // 2 + 4
    for at, (piece, earned) in enumerate(entries):
        x = 8 + at * step + step // 2
        stamp(image, piece, x - 22, y)
        words = lettering(f"+{earned}" if earned else "–", 24)
        stamp(image, words, x + words.width // 2, y, INK if earned else FAINT)


def _draw(view: View, tally: bool, number: int = 1) -> Image.Image:
    image, points = _blank(view.sheet).copy(), score(view.sheet, view.cells)
    _draw_header(image, view, points.total, number)
    _draw_grid(image, view)
    if tally:
        _draw_tally(image, view.sheet, points)
    else:
        image.paste(_legend(), (0, image.height - _legend().height))
    return image


def _png(image: Image.Image) -> bytes:
    return png(image.quantize(palette=tiles.palette(), dither=Image.Dither.NONE))


def sheet_picture(view: View) -> Picture:
    """With a key to the groups while there is room to play, and then with the score's parts."""
    full = all(view.cells[space] for space in view.sheet.spaces)
    alt = clip(unmark(" ".join(summary(view))), ALT_LIMIT)
    return Picture(_png(_draw(view, tally=full)), "splitter.png", alt)


def compared(views: Sequence[View]) -> Picture:
    """One sheet, or two that are cut down to their grids, titles and scores to be read together."""
    if len(views) == 1:
        return sheet_picture(views[0])
    width, height = _blank(views[0].sheet).size
    width, height, gap = width - 2 * _MARGIN, height - _FOOTER - (_TOP - _HEADER), 24
    image = Image.new("RGB", (2 * width + gap, height), INK)
    for at, view in enumerate(views):
        x, total = at * (width + gap), score(view.sheet, view.cells).total
        drawn = _blank(view.sheet).copy()
        _draw_grid(drawn, view)
        grid = drawn.crop((_MARGIN, _TOP, _MARGIN + width, drawn.height - _FOOTER))
        image.paste(grid, (x, _HEADER))
        title = _title(view.title, width - 180, say("splitter.sheet.player", number=at + 1), 62)
        stamp(image, title, x + 24 + title.width // 2, _HEADER // 2, WHITE)
        stamp(image, lettering(str(total), 76), x + width - 80, _HEADER // 2, GOLD)
    alt = " ".join(unmark(line) for view in views for line in summary(view)[:2])
    return Picture(_png(image), "splitter.png", clip(alt, ALT_LIMIT))


def side_by_side(views: Sequence[View]) -> Picture:
    """One or more sheets of one shape, in the order given, each with its score's parts."""
    across = math.ceil(math.sqrt(len(views)))
    shrink, gap = (1 if across <= 2 else 2), 10
    width, height = (side // shrink + gap for side in _blank(views[0].sheet).size)
    size = (across * width + gap, math.ceil(len(views) / across) * height + gap)
    image = Image.new("RGB", size, tiles.NIGHT)
    for at, view in enumerate(views):
        row, column = divmod(at, across)
        drawn = _draw(view, tally=True, number=at + 1).reduce(shrink)
        image.paste(drawn, (gap + column * width, gap + row * height))
    totals = "; ".join(
        say("splitter.sheet.total", title=clip(v.title, 32), total=score(v.sheet, v.cells).total)
        for v in views
    )
    alt = clip(say("splitter.sheet.all", totals=totals), ALT_LIMIT)
    return Picture(_png(image), "splitter-sheets.png", alt)
