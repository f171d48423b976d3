"""A comic's lettering: wrapped words, speech balloons and noises."""

from PIL import Image, ImageDraw

from display.paint import TEXT, TITLE, font
from display.raid.map.art.sketch import GOLD, INK, WHITE
from display.raid.map.labels import lettering

LEADING = 1.2


def wrapped(text: str, size: int, width: int, most: int) -> list[str]:
    """Lines no wider than `width`. What does not fit in `most` of them gives way to an ellipsis."""
    measure, rest = font(size).getlength, text.strip()
    lines: list[str] = []
    while rest and len(lines) < most:
        end = next((n for n in range(2, len(rest) + 1) if measure(rest[:n]) > width), None)
        if end is None:
            return [*lines, rest]
        end = space if (space := rest.rfind(" ", 1, end)) > 0 else end - 1
        lines.append(rest[:end])
        rest = rest[end:].strip()
    return [*lines[:-1], lines[-1][:-1] + "…"] if rest else lines


def block(lines: list[str], size: int, ink: str = INK, centred: bool = False) -> Image.Image:
    face = font(size, TEXT)
    width = round(max(map(face.getlength, lines), default=0)) + 2
    image = Image.new("RGBA", (width, round(size * (LEADING * len(lines) + 0.15))))
    draw = ImageDraw.Draw(image)
    for row, line in enumerate(lines):
        at = (width / 2 if centred else 0, size * (LEADING * row + 0.95))
        draw.text(at, line, ink, face, anchor="ms" if centred else "ls")
    return image


def balloon(lines: list[str], size: int) -> Image.Image:
    """Without its tail, which depends on where it finds room."""
    words = block(lines, size, centred=True)
    width, height = words.width + size, words.height + size // 2
    image = Image.new("RGBA", (width * 3, height * 3))
    box = (0, 0, width * 3 - 1, height * 3 - 1)
    ImageDraw.Draw(image).rounded_rectangle(box, size * 2.4, WHITE, INK, 9)
    image = image.reduce(3)
    image.alpha_composite(words, (size // 2, size // 4))
    return image


def noise(text: str, size: int) -> Image.Image:
    return lettering(text, size, GOLD, INK, TITLE).rotate(8, Image.Resampling.BICUBIC, expand=True)
