"""What every picture shares: the fonts, and a quick, small PNG."""

import io
import zlib
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from PIL import Image, ImageFont

TEXT = "Andika-Bold.ttf"
TITLE = "Vollkorn-ExtraBold.ttf"


class Picture(NamedTuple):
    data: bytes
    filename: str
    alt: str


@cache
def font(size: int, face: str = TEXT) -> ImageFont.FreeTypeFont:
    path = str(files("display") / "fonts" / face)
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def _has_glyph(character: str) -> bool:
    return bytes(font(20).getmask(character)) != bytes(font(20).getmask("\U0010ffff"))


def drawable(typed: str, fallback: str) -> str:
    """The part of a typed name that the font can draw, or the fallback if that is nothing."""
    kept = "".join(c for c in typed if c == " " or (c.isprintable() and _has_glyph(c)))
    return " ".join(kept.split()) or fallback


def png(image: Image.Image) -> bytes:
    """A palette PNG, which is smaller and quicker to write than an RGB one."""
    if image.mode != "P":
        image = image.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    out = io.BytesIO()
    image.save(out, "PNG", compress_level=1, compress_type=zlib.Z_RLE)
    return out.getvalue()
