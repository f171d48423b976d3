"""The page round the table: its heading, and rulers in the inches that orders use."""

from PIL import Image, ImageDraw

from display.paint import TITLE
from display.raid.map.art import marks
from display.raid.map.art.sketch import FAINT, INK, PAPER, WHITE
from display.raid.map.labels import lettering, shortened, write
from display.raid.map.view import View
from display.text import say
from rules.raid.space.geometry import INCH


def corner(view: View) -> tuple[int, int]:
    """Where on the page the table's north-west corner is. A narrow table is centred."""
    return view.sized(56) + max(0, view.side * 2 // 3 - view.width) // 2, view.sized(68)


def page_width(view: View) -> int:
    return 2 * corner(view)[0] + view.width - view.sized(30)


def framed(
    table: Image.Image, view: View, title: str, note: str, foot: Image.Image | None = None
) -> Image.Image:
    """The table with its heading and rulers, and the `foot` below them."""
    (left, top), width = corner(view), page_width(view)
    height = top + view.height + view.sized(48)
    page = Image.new("RGB", (width, height + (foot.height if foot else 0)), PAPER)
    if foot:
        page.paste(foot, (0, height))
    _rulers(page, view, left, top)
    page.paste(table, (left, top))
    write(page, lettering(say("map.north"), view.sized(26), face=TITLE), view.sized(24), top * 0.62)
    marks.sign("north", view.sized(22)).stamp(page, (view.sized(24), top * 0.28))
    size, margin = view.sized(36), view.sized(56)
    aside = lettering(shortened(note, "", view.sized(28), width // 2), view.sized(28), FAINT)
    write(page, aside, width - view.sized(20), view.sized(31), 1)
    title = shortened(title, "", size, width - aside.width - 2 * margin, TITLE)
    write(page, lettering(title, size, face=TITLE), margin, view.sized(31), 0)
    return page


def _rulers(page: Image.Image, view: View, left: int, top: int) -> None:
    """A chequered border, and a number at every few inches along the south and west."""
    draw, band, size = ImageDraw.Draw(page), max(5, view.sized(8)), view.sized(23)
    right, bottom = left + view.width - 1, top + view.height - 1
    draw.rectangle((left - band, top - band, right + band, bottom + band), None, INK, band)
    every = next((n for n in (1, 2, 3, 6, 12) if n * view.scale >= size * 3.4), 24)
    check = max(1, every // 6)
    across, up = (length // INCH for length in view.field.size)
    for inch in range(0, max(across, up) + 1, check):
        x, y = view.pixel((inch * INCH, inch * INCH))
        x, y, step = x + left, y + top, check * view.scale
        light, number = inch // check % 2 == 0, inch % every == 0
        if light and max(x, left) < min(x + step, right):
            for edge in (top - band + 2, bottom + 3):
                draw.rectangle((max(x, left), edge, min(x + step, right), edge + band - 5), WHITE)
        if light and max(y - step, top) < min(y, bottom):
            for edge in (left - band + 2, right + 3):
                draw.rectangle((edge, max(y - step, top), edge + band - 5, min(y, bottom)), WHITE)
        if number and left <= x <= right + 1:
            draw.line((x, bottom, x, bottom + band + 5), INK, 2)
            write(page, lettering(f"{inch}″", size), x, bottom + band + size * 0.85)
        if number and top <= y <= bottom + 1:
            draw.line((left - band - 4, y, left, y), INK, 2)
            write(page, lettering(str(inch), size), left - band - 6, y, 1)
