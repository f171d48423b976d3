"""The 256 colours of a scenario's pictures. Mapping to them is far quicker than choosing anew."""

from functools import lru_cache

import numpy as np
from PIL import Image, ImageDraw

from display.raid.livery import LIVERIES
from display.raid.map.art import figures, marks
from display.raid.map.art.loot import loose
from display.raid.map.art.sketch import FAINT, INK, PAPER, WHITE
from display.raid.map.art.terrain import ground_of, painted
from display.raid.map.labels import lettering, plate
from rules.raid.field import Field
from rules.raid.space.geometry import INCH

SAMPLE = 720
WASHES = (marks.MOB_WASH, marks.BEYOND_REACH)


def _sample(field: Field) -> Image.Image:
    """The terrain, and below it one of everything that can be drawn on it."""
    scenario, ground = field.scenario, ground_of(field).colour
    terrain = painted(field, SAMPLE, 0, field.size[1] / INCH, SAMPLE * INCH / max(field.size))
    sheet = Image.new("RGB", (SAMPLE, 2 * SAMPLE), ground)
    sheet.paste(terrain.reduce(2))
    sheet.paste(PAPER, (SAMPLE // 2, 0, SAMPLE, SAMPLE // 2))
    for row, ink in enumerate((INK, FAINT)):
        words = lettering("0123456789", 48, ink)
        sheet.paste(words, (SAMPLE // 2, 80 * row), words)
    seats = range(len(LIVERIES))
    things = [figures.raider(scenario.troll.art, seat, 76).image for seat in seats]
    things += [plate("06", 40, marks.colour_of(seat), marks.ink_on(seat)) for seat in seats]
    things += [figures.defender(scenario.gnome.art, 76).image] * 4
    things += [marks.sign(name, 72).image for name in marks.SIGNS]
    things += [lettering("06", 48, ink, WHITE) for ink in (INK, marks.DEFENDER_INK)] * 2
    things += [loose(art, 72).image for art in sorted({k.art for k in scenario.loot.values()})] * 2
    for i, thing in enumerate(things):
        sheet.paste(thing, (i % 8 * 90, SAMPLE // 2 + i // 8 * 90), thing)
    for i, wash in enumerate(WASHES):
        tinted = terrain.reduce(8)
        ImageDraw.Draw(tinted, "RGBA").rectangle((0, 0, *tinted.size), wash)
        sheet.paste(tinted, (SAMPLE // 2 + 90 * i, 200))
    return sheet


@lru_cache(maxsize=256)
def colours(field: Field) -> bytes:
    """Takes in turn the colour that is worst served so far, allowing for how common it is."""
    pixels = np.frombuffer(_sample(field).tobytes("raw", "RGBX"), "<u4")
    codes, counts = np.unique(pixels, return_counts=True)
    common = np.argsort(-counts, kind="stable")[:6000]
    weights = np.sqrt(counts[common].astype(np.float32))
    found = np.array([codes[common] >> shift & 255 for shift in (0, 8, 16)], np.float32)
    errors = np.full(len(common), 1e6, np.float32)
    chosen: list[int] = []
    for _ in range(256):
        colour = found[:, np.argmax(errors * weights)]
        errors = np.minimum(errors, ((found - colour[:, None]) ** 2).sum(axis=0))
        chosen += colour.astype(int).tolist()
    return bytes(chosen)


@lru_cache(maxsize=16)  # Pillow keeps half a megabyte of nearest colours with each
def _palette(field: Field) -> Image.Image:
    palette = Image.new("P", (1, 1))
    palette.putpalette(colours(field))
    return palette


def indexed(page: Image.Image, field: Field) -> Image.Image:
    return page.quantize(palette=_palette(field), dither=Image.Dither.NONE)
