"""The battle report as one picture: captioned close-ups, and the scores under them."""

import math
from collections.abc import Sequence

from PIL import Image, ImageDraw

from display.nouns import translated
from display.paint import TITLE, Picture, drawable, drawn_name, png
from display.raid.aftermath import standings
from display.raid.map import alt
from display.raid.map.art import marks
from display.raid.map.art.sketch import FAINT, INK, PAPER, WHITE
from display.raid.map.labels import TAKEN, Box, centre, lettering, plate, shortened, write
from display.raid.map.pictures.close_up import close_up
from display.raid.map.scene import Scene
from display.raid.map.standing import laden
from display.raid.map.tags import name_of, name_trolls
from display.raid.report.lettering import balloon, block, noise, wrapped
from display.raid.report.moments import Moment, moments
from display.raid.report.triumph import triumph
from display.text import say
from play.raid.chronicle import Chronicle
from rules.raid import survey

WIDTH, GUTTER, HEADING = 1000, 20, 120
PHOTO = 380  # a close-up's height
CAPTION, SPEECH = 31, 29


def _spots(scene: Scene, image: Image.Image, near: Box) -> list[tuple[float, float]]:
    """Everywhere that it could go in the picture, starting from just above `near`."""
    (x, _), view = centre(near), scene.view
    grid = [(a, b) for a in range(0, view.width, 24) for b in range(0, view.height, 24)]
    return sorted(grid, key=lambda spot: math.dist(spot, (x, near[1] - image.height / 2 - 16)))


def _speak(scene: Scene, seat: int, said: str) -> Box | None:
    """Find the balloon room where it hides nobody, if there is any."""
    speaker = scene.figures.get(seat)
    for width, most in ((scene.view.width - 90, 2), (250, 3), (170, 4)) if speaker else ():
        lines = wrapped(said, SPEECH, width, most + 1)
        if speaker and len(lines) <= most:
            image = balloon(lines, SPEECH)
            spots = _spots(scene, image, speaker.box)
            if label := scene.layout.place(said, image, speaker.box, (), 20, spots):
                return label.box
    return None


def _tail(image: Image.Image, box: Box, speaker: Box) -> None:
    x, y = centre(speaker)[0], speaker[1] + (speaker[3] - speaker[1]) * 0.4
    root = complex(min(max(x, box[0] + 30), box[2] - 30), min(max(y, box[1] + 8), box[3] - 8))
    if box[1] < y < box[3]:
        root = complex(min(max(x, box[0] + 8), box[2] - 8), centre(box)[1])
    way = complex(x, y) - root
    unit = way / (abs(way) or 1)
    tip = root + unit * max(28, abs(way) - (speaker[3] - speaker[1]) * 0.36)
    points = [(p.real, p.imag) for p in (root + unit * 11j, tip, root - unit * 11j)]
    draw = ImageDraw.Draw(image)
    draw.polygon(points, WHITE)
    draw.line(points, INK, 3)


def panel(moment: Moment, names: Sequence[str], width: int) -> tuple[Image.Image, str]:
    """The close-up, and any line that had no room in it and so belongs in the caption."""
    if moment.kind == "finale":
        return _mounted(triumph(moment, (width, PHOTO), names), width), ""
    scene = close_up(moment.raid, names, moment.events, moment.seats, (width, PHOTO), moment.at)
    scene.layout.avoid((0, PHOTO - 18, 130, PHOTO), TAKEN)  # where the round is written
    seat, said = moment.line or (0, "")
    said = drawable(said, "")
    spoken = _speak(scene, seat, said) if said else None
    name_trolls(scene)
    if moment.noise and moment.seats and (doer := scene.figures.get(moment.seats[0])):
        image = noise(moment.noise, 52)
        scene.layout.place("", image, doer.box, (), 20, _spots(scene, image, doer.box))
    image = scene.finished()
    if spoken:
        _tail(image, spoken, scene.figures[seat].box)
    unsaid = say("report.quote", name=names[seat], line=said) if said and not spoken else ""
    return _mounted(image, width), unsaid


def _mounted(image: Image.Image, width: int) -> Image.Image:
    photo = Image.new("RGB", (width, PHOTO), PAPER)
    photo.paste(image, ((width - image.width) // 2, (PHOTO - image.height) // 2))
    ImageDraw.Draw(photo).rectangle((0, 0, width - 1, PHOTO - 1), None, INK, 5)
    return photo


def when(moment: Moment) -> str:
    key = "end" if moment.kind == "finale" else "round" if moment.round else "start"
    return say(f"report.when.{key}", round=moment.round)


def _row(row: Sequence[Moment], names: Sequence[str]) -> Image.Image:
    width = (WIDTH - GUTTER) // len(row) - GUTTER
    cells = []
    for moment in row:
        photo, unsaid = panel(moment, names, width)
        lines = wrapped(drawable(moment.caption, ""), CAPTION, width - 8, 5)
        cells.append((photo, block(lines + wrapped(unsaid, CAPTION, width - 8, 5), CAPTION)))
    height = PHOTO + 24 + max(words.height for _, words in cells) + GUTTER
    image = Image.new("RGB", (WIDTH, height), PAPER)
    for i, (moment, (photo, words)) in enumerate(zip(row, cells, strict=True)):
        left = GUTTER + i * (width + GUTTER)
        image.paste(photo, (left, 0))
        write(image, plate(when(moment), 25, INK, WHITE), left, PHOTO + 2, 0)
        image.paste(words, (left + 4, PHOTO + 24), words)
    return image


def _standings(chronicle: Chronicle, names: Sequence[str]) -> Image.Image:
    """Each troll as it ended, best first, with its points and its player."""
    raid = chronicle.turns[-1].raid
    scores = standings(raid)
    across, tall = min(4, len(scores)), 230
    image = Image.new("RGB", (WIDTH, tall * math.ceil(len(scores) / across) + 10), PAPER)
    ImageDraw.Draw(image).line((GUTTER, 2, WIDTH - GUTTER, 2), FAINT, 3)
    for i, (seat, points) in enumerate(scores):
        troll, x, y = raid.trolls[seat], WIDTH * (i % across + 0.5) / across, tall * (i // across)
        held = tuple(survey.loot_kind(raid.field, label).art for label in troll.carrying)
        laden(raid.field.scenario.troll.art, seat, 108, held, (), chronicle.names[seat]).stamp(
            image, (x - 40, y + 92)
        )
        write(image, lettering(str(points), 54), x + 70, y + 88)
        name = shortened(names[seat], "", 30, 200)
        write(image, plate(name, 30, marks.colour_of(seat), marks.ink_on(seat)), x, y + 168)
        player = chronicle.players[seat]
        player = say("report.computer") if player is None else player
        write(
            image, lettering(shortened(drawn_name(player, ""), "", 27, 230), 27, FAINT), x, y + 208
        )
    return image


def drawn_names(chronicle: Chronicle) -> list[str]:
    """The trolls' names, less what the font cannot draw."""
    raid = chronicle.turns[-1].raid
    return [drawable(name, name_of(raid, (), seat)) for seat, name in enumerate(chronicle.names)]


def describe(moment: Moment, names: Sequence[str]) -> str:
    """A close-up in words, with all that was said."""
    seat, said = moment.line or (0, "")
    quote = say("report.quote", name=names[seat], line=said) if said else ""
    return f"{moment.caption} {quote}".strip()


def draw_report(chronicle: Chronicle) -> Picture:
    """One page of four to six close-ups, or fewer if the raid was ended as it began."""
    names = drawn_names(chronicle)
    chosen = moments(chronicle._replace(names=names))
    rows = [_row(chosen[i : i + 2], names) for i in range(0, len(chosen), 2)]
    rows.append(_standings(chronicle, names))
    page = Image.new("RGB", (WIDTH, HEADING + sum(row.height for row in rows)), PAPER)
    title = translated(chronicle.turns[-1].raid.field.scenario.title)
    write(page, lettering(say("report.title"), 28, FAINT), WIDTH / 2, 30)
    heading = shortened(title, "", 56, WIDTH - 2 * GUTTER, TITLE)
    write(page, lettering(heading, 56, face=TITLE), WIDTH / 2, 80)
    top = HEADING
    for row in rows:
        page.paste(row, (0, top))
        top += row.height
    told = [say("report.alt", title=title), *(describe(moment, names) for moment in chosen)]
    return Picture(png(page), "battle-report.png", alt.sentences(told))
