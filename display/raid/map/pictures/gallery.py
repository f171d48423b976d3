"""Several tables side by side, to choose from."""

from collections.abc import Sequence

from PIL import Image

from display.messages import per_language
from display.nouns import translated
from display.paint import TITLE, Picture, png
from display.raid.map.art.sketch import PAPER
from display.raid.map.labels import lettering, shortened, write
from display.raid.map.scene import Scene
from display.raid.map.view import whole
from display.text import listed, say
from rules.raid.field import Field
from rules.raid.game import new_raid

__all__ = ["draw_gallery"]

WIDTH, GAP, CAPTION = 912, 16, 52
LARGE = 4  # tables, two to a row. The rest are three to a row


def _row(fields: Sequence[Field], across: int) -> Image.Image:
    side = (WIDTH - GAP * (across + 1)) // across
    row = Image.new("RGB", (WIDTH, side + CAPTION + GAP), PAPER)
    for number, field in enumerate(fields):
        scene = Scene(new_raid(field, []), [], whole(field, side))
        scene.lay_out()
        image, middle = scene.finished(), GAP + number * (side + GAP) + side // 2
        row.paste(image, (middle - image.width // 2, CAPTION + (side - image.height) // 2))
        size = 34 if across == 2 else 29
        title = shortened(translated(field.scenario.title), field.scenario.name, size, side, TITLE)
        write(row, lettering(title, size, face=TITLE), middle, CAPTION // 2)
    return row


@per_language(3)
def draw_gallery(fields: tuple[Field, ...]) -> Picture:
    rows = [_row(fields[i : i + 2], 2) for i in range(0, min(LARGE, len(fields)), 2)]
    rows += [_row(fields[i : i + 3], 3) for i in range(LARGE, len(fields), 3)]
    page, top = Image.new("RGB", (WIDTH, sum(row.height for row in rows))), 0
    for row in rows:
        page.paste(row, (0, top))
        top += row.height
    titles = listed(translated(field.scenario.title) for field in fields)
    return Picture(png(page.quantize(256)), "tables.png", say("map.alt.gallery", titles=titles))
