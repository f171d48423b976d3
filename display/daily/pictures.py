"""The card that a player shares. For a worker."""

from display.daily.words import card_text, date_text, title
from display.paint import TITLE, Picture, drawn_name, fitting, font, png
from display.text import say, unmark
from play.daily.standings import Ending

__all__ = ["card"]

_WIDTH, _HEIGHT, _MARGIN = 720, 380, 36


def card(name: str, ending: Ending) -> Picture:
    """It is drawn from totals alone, and so cannot give the day away."""
    from PIL import Image, ImageDraw

    from display.splitter.tiles import GOLD, INK, NIGHT, PALE, WHITE

    image = Image.new("RGB", (_WIDTH, _HEIGHT), INK)
    draw, left, right = ImageDraw.Draw(image), _MARGIN, _WIDTH - _MARGIN
    draw.rectangle((0, 0, _WIDTH, 84), NIGHT)
    draw.rectangle((0, 84, _WIDTH, 88), GOLD)
    heading, day = say("daily.card.heading", title=title(ending.kind)), date_text(ending.day)
    room = right - left - font(32).getlength(day) - 16
    draw.text((left, 58), heading, GOLD, fitting(heading, room, 46, TITLE), "ls")
    draw.text((right, 58), day, PALE, font(32), "rs")
    draw.text((right, 250), str(ending.score), GOLD, font(150), "rs")
    shown = drawn_name(name[:32], say("daily.card.someone"))
    while font(48).getlength(shown) > 440:
        shown = shown[:-2] + "…"
    draw.text((left, 156), shown, WHITE, font(48), "ls")
    lines = [say("daily.card.days", days=max(1, ending.streak))]
    if ending.players > 1:
        lines.insert(0, say("daily.card.place", place=ending.place, players=ending.players))
    for number, line in enumerate(lines):
        draw.text((left, 206 + 44 * number), line, PALE, fitting(line, 440, 32), "ls")

    def along(points: int) -> float:
        return left + (right - left) * max(0, points) / (1.25 * max(ending.score, ending.par, 1))

    draw.rounded_rectangle((left, 284, right, 312), 14, NIGHT)
    if ending.score > 0:
        draw.rounded_rectangle((left, 284, along(ending.score), 312), 14, GOLD)
    par = along(ending.par)
    draw.rectangle((par - 3, 274, par + 3, 322), WHITE)
    draw.text((max(par, 90), 358), say("daily.card.par", par=ending.par), WHITE, font(30), "ms")
    return Picture(png(image), "daily.png", unmark(card_text(name, ending)))
