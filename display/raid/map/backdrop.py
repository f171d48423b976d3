"""The ground and all that stands on it, painted in tiles that pictures of any part can share."""

from functools import lru_cache

from isal import isal_zlib
from PIL import Image

from display.raid.map.art.terrain import painted
from display.raid.map.palette import colours, indexed
from display.raid.map.view import View
from rules.raid.field import Field
from rules.raid.space.geometry import INCH

TILE = 308


@lru_cache(maxsize=2000)  # about 20 MB, which holds what fifty scenarios have in view
def _stored(field: Field, scale: float, column: int, row: int) -> bytes:
    left, top = column * TILE / scale, field.size[1] / INCH - row * TILE / scale
    image = painted(field, 2 * TILE, left, top, 2 * scale).reduce(2)
    return isal_zlib.compress(indexed(image, field).tobytes(), 1)


@lru_cache(maxsize=32)  # 3 MB
def _tile(field: Field, scale: float, column: int, row: int) -> Image.Image:
    pixels = isal_zlib.decompress(_stored(field, scale, column, row))
    return Image.frombytes("P", (TILE, TILE), pixels)


def backdrop(view: View) -> Image.Image:
    image = Image.new("P", (view.width, view.height))
    image.putpalette(colours(view.field))
    for column in range(view.left // TILE, (view.left + view.width - 1) // TILE + 1):
        for row in range(view.top // TILE, (view.top + view.height - 1) // TILE + 1):
            tile = _tile(view.field, view.scale, column, row)
            image.paste(tile, (column * TILE - view.left, row * TILE - view.top))
    return image.convert("RGB")
