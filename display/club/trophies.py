"""Cups, and the card of a player's troll."""

from PIL import Image, ImageDraw

from display.club.seasons import saga_lines, trophy_text
from display.figures import decimal
from display.paint import TEXT, TITLE, Picture, drawn_name, fitting, font, png
from display.raid.map.art import figures
from display.raid.map.art.sketch import FAINT, GOLD, INK, PAPER, WHITE, Sketch, darker, lighter
from display.raid.report.triumph import crown
from display.text import say
from play.club.trolls import Troll

__all__ = ["MEDALS", "crown", "draw_card", "saga_lines", "trophy_text"]

MEDALS = (GOLD, "#cfd6dc", "#d9955a")
WIDTH, HEIGHT, SHELF = 720, 520, 470
_CUPS = 7


def _cup(metal: str) -> Sketch:
    s = Sketch(3)
    for side in (-1, 1):
        s.limb((22 * side, 72, 38 * side, 68, 34 * side, 50, 16 * side, 42), metal, 4)
    s.box(-5, 8, 10, 28, darker(metal, 0.15))
    s.box(-20, 0, 40, 10, metal)
    s.blob((-28, 80, -28, 80, -26, 40, 0, 26, 26, 40, 28, 80, 28, 80), metal)
    s.line((-16, 70, -14, 52), WHITE, 3)
    return s


def draw_card(troll: Troll) -> Picture:
    """The troll as maps show it, its results in ranked raids, and a shelf for its cups."""
    name, raids = drawn_name(troll.name, say("club.troll.nameless")), troll.raids
    image = Image.new("RGB", (WIDTH, HEIGHT), PAPER)
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((8, 8, WIDTH - 8, HEIGHT - 8), 24, None, INK, 5)
    draw.circle((185, 235), 135, lighter("#6b8e3a", 0.55), INK, 3)
    figures.raider("troll", 0, 210, figures.look_of(troll.name)).stamp(image, (185, 262))
    if any(trophy.place == 1 for trophy in troll.trophies):
        crown().sprite(0.65).stamp(image, (185, 146))
    face = fitting(name, WIDTH - 70, 56, TITLE if name.isascii() else TEXT)
    draw.text((WIDTH // 2, 56), name, INK, face, "mm")
    facts = {
        "raids": raids.games,
        "wins": round(raids.wins, 1),
        "loot": raids.points,
        "best": raids.best,
    }
    for row, (key, value) in enumerate(facts.items()):
        draw.text((360, 145 + 58 * row), say(f"club.troll.{key}"), FAINT, font(30), "lm")
        draw.text((WIDTH - 44, 145 + 58 * row), decimal(value, "0.#"), INK, font(40), "rm")
    draw.rectangle((40, SHELF, WIDTH - 40, SHELF + 16), figures.WOOD, INK, 3)
    for index, trophy in enumerate(troll.trophies[:_CUPS]):
        _cup(MEDALS[trophy.place - 1]).sprite(1).stamp(image, (96 + 88 * index, SHELF))
    if not troll.trophies:
        draw.text((WIDTH // 2, SHELF - 36), say("club.troll.bare"), FAINT, font(28), "mm")
    alt = say("club.troll.alt", name=name, cups=len(troll.trophies), **facts)
    return Picture(png(image), "troll.png", alt)
