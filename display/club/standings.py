"""A season's standings as pictures, with few enough rows in each to be read on a phone."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from display.club.seasons import title_of
from display.club.trophies import MEDALS, crown
from display.paint import Picture, drawn_name, font, png
from display.raid.map.art.sketch import FAINT, INK, PAPER, RED, darker, lighter
from display.raid.map.labels import shortened
from display.text import say
from play.club.seasons import Season
from play.club.standings import Standing

__all__ = ["draw_standings"]

WIDTH, HEAD, ROW, FOOT = 720, 140, 50, 56
ROWS = 20
_NAMES, _TOTAL = 84, 660


def _row(image: Image.Image, y: int, standing: Standing, columns: Sequence[float]) -> None:
    draw, entrant = ImageDraw.Draw(image), standing.entrant
    if standing.place <= len(MEDALS) and standing.total:
        draw.circle((44, y), 21, MEDALS[standing.place - 1], INK, 2)
    draw.text((44, y), str(standing.place), INK, font(28), "mm")
    room = round(columns[0] - 26 - _NAMES)
    name = shortened(drawn_name(entrant.name, say("club.picture.player")), "", 30, room)
    draw.text((_NAMES, y), name, INK if entrant.active else FAINT, font(30), "lm")
    for number, (x, points) in enumerate(zip(columns, standing.rounds, strict=False)):
        dropped = number == standing.dropped
        text, size = "–" if points is None else str(points), 28 if len(columns) < 8 else 24
        draw.text((x, y), text, FAINT if dropped else INK, font(size), "mm")
        if dropped:
            draw.line((x - 15, y + 12, x + 15, y - 10), RED, 3)
    draw.text((_TOTAL, y), str(standing.total), INK, font(34), "mm")


def _page(season: Season, standings: Sequence[Standing], number: int) -> Picture:
    played = len(standings[0].rounds)
    image = Image.new("RGB", (WIDTH, HEAD + ROW * len(standings) + FOOT), PAPER)
    draw, step = ImageDraw.Draw(image), min(56, 360 / max(1, played))
    columns = [_TOTAL - 50 - step * (played - i - 0.5) for i in range(played)]
    final = season.status == "over"
    when = say(
        "club.picture.final" if final else "club.picture.after", round=played, rounds=season.rounds
    )
    draw.text((24, 44), title_of(season), INK, font(44), "lm")
    draw.text((24, 86), when, FAINT, font(26), "lm")
    if final:
        crown().sprite(0.8).stamp(image, (_TOTAL, 84))
    for index, x in enumerate(columns, 1):
        draw.text((x, HEAD - 20), str(index), FAINT, font(24), "mm")
    draw.text((_TOTAL, HEAD - 20), say("club.picture.total"), FAINT, font(24), "mm")
    for index, standing in enumerate(standings):
        top, crowned = HEAD + ROW * index, final and standing.entrant.place == 1
        if crowned or index % 2 == 0:
            shade = lighter(MEDALS[0], 0.5) if crowned else darker(PAPER, 0.06)
            draw.rectangle((12, top, WIDTH - 12, top + ROW - 1), shade)
        _row(image, top + ROW // 2, standing, columns)
    if played > 1:
        draw.text((24, image.height - FOOT // 2), say("club.picture.key"), FAINT, font(24), "lm")
    rows = (
        say("club.picture.row", place=s.place, name=s.entrant.name, total=s.total)
        for s in standings
    )
    alt = say("club.picture.alt", title=title_of(season), when=when, rows="; ".join(rows))
    return Picture(png(image), f"standings-{number}.png", alt)


def draw_standings(season: Season, standings: Sequence[Standing]) -> list[Picture]:
    """None before a round is complete."""
    firsts = (
        range(0, min(len(standings), 5 * ROWS), ROWS) if standings and standings[0].rounds else ()
    )
    return [_page(season, standings[first : first + ROWS], 1 + first // ROWS) for first in firsts]
