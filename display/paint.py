"""What every picture shares: the fonts, and a quick, small PNG."""

import io
import struct
from functools import cache, lru_cache
from importlib.resources import files
from typing import TYPE_CHECKING, NamedTuple

from anyascii import anyascii
from isal import isal_zlib

if TYPE_CHECKING:  # the bot only passes pictures on, and never loads Pillow
    from PIL import Image, ImageFont

TEXT = "Andika-Bold.ttf"
TITLE = "Vollkorn-ExtraBold.ttf"


class Picture(NamedTuple):
    data: bytes
    filename: str
    alt: str


@cache
def font(size: int, face: str = TEXT) -> "ImageFont.FreeTypeFont":
    from PIL import ImageFont

    path = str(files("display") / "fonts" / face)
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


def fitting(text: str, room: float, size: int, face: str = TEXT) -> "ImageFont.FreeTypeFont":
    """The font at this size, or as much smaller as gets the text into the room."""
    return font(min(size, int(size * room / max(1, font(size, face).getlength(text)))), face)


@lru_cache(maxsize=4096)
def _has_glyph(character: str) -> bool:
    return bytes(font(20).getmask(character)) != bytes(font(20).getmask("\U0010ffff"))


def drawable(typed: str, fallback: str) -> str:
    """The part of a typed name that the font can draw, or the fallback if that is nothing."""
    kept = "".join(c for c in typed if c == " " or (c.isprintable() and _has_glyph(c)))
    return " ".join(kept.split()) or fallback


def drawn_name(typed: str, fallback: str) -> str:
    """A name in letters that the font lacks is spelled out in those that it has."""
    if not any(c.isalnum() for c in drawable(typed, "")):
        typed = anyascii(typed).replace(":", " ")
    return drawable(typed, fallback)


def png(image: "Image.Image") -> bytes:
    """A palette PNG, which is smaller and quicker to write than an RGB one."""
    from PIL import Image

    if image.mode != "P":
        image = image.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    if image.has_transparency_data:
        image.save(out := io.BytesIO(), "PNG")
        return out.getvalue()
    # Pillow's own writer takes five times as long, all of it in compressing.
    rows = image.crop((-1, 0, *image.size)).tobytes()  # each begins with 0, for "no filter"
    chunks = {
        b"IHDR": struct.pack(">2I5B", *image.size, 8, 3, 0, 0, 0),
        b"PLTE": bytes(image.getpalette() or ()),
        b"IDAT": isal_zlib.compress(rows, 1),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        len(data).to_bytes(4) + kind + data + isal_zlib.crc32(kind + data).to_bytes(4)
        for kind, data in chunks.items()
    )
