"""The battle report as one HTML file that needs no network, and steps through every turn."""

import base64
import io
import math
import re
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import jinja2
from PIL import Image

from display.messages import section
from display.nouns import translated
from display.paint import Picture
from display.raid import turn as telling
from display.raid.aftermath import scores_by_round, standings
from display.raid.cast import Cast
from display.raid.livery import livery_of
from display.raid.map import draw_map, draw_scores
from display.raid.report.comic import describe, drawn_names, panel, when
from display.raid.report.moments import moments
from display.text import clip, plain, say, unmark
from play.raid.chronicle import Chronicle
from play.raid.turns import Turn
from play.runtime.language import language
from rules.raid import survey

LIMIT = 3_000_000
MOST_MAPS = 160
# A picture's width and quality, and the room below which it is not worth trying them.
GRADES = ((800, 78, 110_000), (680, 60, 65_000), (520, 45, 38_000), (400, 30, 22_000), (340, 12, 0))
Line = list[tuple[str, bool]]  # runs of text, and whether each is bold


class Plate(NamedTuple):
    address: str
    width: int
    height: int
    alt: str


class Leaf(NamedTuple):
    """One turn. It has no map only in a raid too long for all its maps to fit."""

    title: str
    lines: list[Line]
    scores: list[int]
    map: Plate | None


@cache
def _template() -> jinja2.Template:
    source = (files("display.raid.report") / "book.html").read_text("utf-8")
    maker = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    return maker.from_string(source)


def _embedded(image: Image.Image, alt: str, room: float = math.inf) -> Plate | None:
    """At the best grade whose address is no longer than `room`."""
    for width, quality, _ in (grade for grade in GRADES if grade[2] <= room):
        small, out = image.convert("RGB"), io.BytesIO()
        small.thumbnail((width, 3 * width), Image.Resampling.LANCZOS)
        small.save(out, "WEBP", quality=quality, method=2)
        address = "data:image/webp;base64," + base64.b64encode(out.getvalue()).decode()
        if len(address) + 2 * len(alt.encode()) <= room:
            return Plate(address, *small.size, alt)
    return None


def _plate(picture: Picture, room: float = math.inf) -> Plate | None:
    return _embedded(Image.open(io.BytesIO(picture.data)), picture.alt, room)


def runs(markdown: str) -> Line:
    """A line of a post as bare text. Typed stars are escaped in it, so only ours make bold."""
    pieces = [""]
    for token in re.findall(r"\\.|\*\*|.", re.sub(r"^(?:-#|#{1,3}|>) ", "", markdown)):
        if token == "**":
            pieces.append("")
        elif token not in ("*", "`"):
            pieces[-1] += unmark(token)
    return [(text, i % 2 == 1) for i, text in enumerate(pieces) if text]


def _leaf(cast: Cast, turn: Turn, limit: int) -> Leaf:
    lines = [runs(line) for line in telling.told(cast, turn, limit).split("\n") if line]
    told = "".join(text for line in lines for text, _ in line)
    for seat, said in sorted(turn.speech.items()):
        if said[:20] not in told:
            quote = say("report.quote", name=cast.names[seat], line=plain(said))
            lines.append(runs(clip(quote, limit // len(turn.speech))))
    return Leaf(unmark(telling.title_of(cast, turn.raid)), lines, survey.scores(turn.raid), None)


def _page(chronicle: Chronicle, leaves: Sequence[Leaf], **parts: object) -> bytes:
    raid = chronicle.turns[-1].raid
    players = [say("report.computer") if name is None else name for name in chronicle.players]
    page = _template().render(
        words=section("report.book"),
        language=language(),
        heading=say("report.title"),
        title=translated(raid.field.scenario.title),
        cast=[(livery_of(s).emoji, name, players[s]) for s, name in enumerate(chronicle.names)],
        ranked=standings(raid),
        leaves=leaves,
        **parts,
    )
    return page.encode("utf-8", "replace")


def write_book(chronicle: Chronicle, limit: int = LIMIT) -> bytes:
    """A long raid's maps are made smaller, and then fewer, so as to keep within `limit` bytes."""
    turns, names, drawn = chronicle.turns, chronicle.names, drawn_names(chronicle)
    cast = Cast(turns[-1].raid.field, names)
    panels = [
        (when(m), describe(m, names), _embedded(panel(m, drawn, 470)[0], m.caption))
        for m in moments(chronicle)
    ]
    rounds = scores_by_round([(turn.raid, turn.events) for turn in turns])
    parts = {"panels": panels, "chart": _plate(draw_scores(names, rounds)) if rounds else None}
    leaves = [_leaf(cast, turn, min(4000, limit // 4 // len(turns))) for turn in turns]
    room = limit - len(_page(chronicle, leaves, **parts))
    count = max(1, min(len(turns), MOST_MAPS, room // 20_000))
    for left in range(count, 0, -1):
        i = len(turns) - 1 - (left - 1) * len(turns) // count
        raid = turns[i].raid
        picture = draw_map(raid, names[: len(raid.trolls)], turns[i].events)
        if plate := _plate(picture, room / left - 100):
            leaves[i] = leaves[i]._replace(map=plate)
            room -= len(plate.address) + 2 * len(plate.alt.encode()) + 100
    return _page(chronicle, leaves, **parts)
