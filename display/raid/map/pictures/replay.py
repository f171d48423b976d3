"""A whole raid as an animated GIF."""

import io
from collections.abc import Iterator, Sequence

from msgspec.structs import replace
from PIL import Image

from display.nouns import translated
from display.paint import Picture
from display.raid.map import alt
from display.raid.map.landmarks import name_landmarks
from display.raid.map.page import framed
from display.raid.map.palette import indexed
from display.raid.map.scene import Scene
from display.raid.map.tags import name_of, name_trolls
from display.raid.map.view import whole
from display.text import listed, say
from rules.raid import survey
from rules.raid.events import Event, Moved
from rules.raid.space.geometry import Point, cut, length
from rules.raid.state import Raid

Turn = tuple[Raid, Sequence[Event]]
LIMIT = 8 * 2**20
SIDE = 540
MOST_FRAMES = 100  # Pillow holds them all until the file is written
SLIDE_MS, REST_MS, END_MS = 110, 1100, 3500


def part_way(before: Raid, turn: Turn, share: float) -> Turn:
    """The turn's moves, in the order of play, made as far as this share of their way."""
    after, events = turn
    moves = [event for event in events if isinstance(event, Moved)]
    paths: dict[str | int, list[Point]] = {}
    for move in moves:
        paths.setdefault(move.piece, []).extend(move.path)
    # The trolls move first, and the gnomes answer.
    both = len({isinstance(piece, int) for piece in paths}) == 2
    for piece, path in paths.items():
        own = 2 * share - isinstance(piece, str) if both else share
        paths[piece] = cut(path, length(path) * own)
    at = {piece: path[-1] for piece, path in paths.items()}
    known = {t.seat: t for t in before.trolls if t.status != "entering"}
    trolls = (known.get(t.seat, t) for t in after.trolls)
    moment = replace(
        before,
        trolls=tuple(replace(t, at=at.get(t.seat, t.at)) for t in trolls),
        gnomes=tuple(replace(g, at=at.get(g.label, g.at)) for g in before.gnomes),
        loot=tuple(replace(p, at=p.at and at.get(p.label, p.at)) for p in before.loot),
    )
    return moment, [Moved(piece, tuple(path)) for piece, path in paths.items() if len(path) > 1]


def _frame(turn: Turn, names: Sequence[str]) -> Image.Image:
    raid, events = turn
    scene = Scene(raid, names, whole(raid.field, SIDE))
    name_landmarks(scene.view, scene.layout)  # first, so that they stay put while the pieces move
    scene.letter()
    scene.lay_out(events)
    name_trolls(scene)
    return framed(
        scene.finished(), scene.view, translated(raid.field.scenario.title), alt.note(raid)
    )


def _moments(turns: Sequence[Turn], frames: int) -> Iterator[tuple[Turn, int]]:
    """With too many turns for the frames, sliding goes first and then some of the turns."""
    count = min(len(turns), frames)
    each = min(9, frames // count)
    for i in (len(turns) - 1 - (count - 1 - n) * len(turns) // count for n in range(count)):
        if any(isinstance(event, Moved) for event in turns[i][1]):
            for step in range(1, each):
                yield part_way(turns[max(0, i - 1)][0], turns[i], step / (each - 1)), SLIDE_MS
        yield turns[i], END_MS if i == len(turns) - 1 else REST_MS


def _gif(turns: Sequence[Turn], names: Sequence[str], frames: int) -> bytes:
    moments = list(_moments(turns, frames))
    images = (indexed(_frame(turn, names), turn[0].field) for turn, _ in moments)
    out, times = io.BytesIO(), [ms for _, ms in moments]
    next(images).save(
        out, "GIF", save_all=True, append_images=images, duration=times, loop=0, optimize=False
    )
    return out.getvalue()


def draw_replay(turns: Sequence[Turn], names: Sequence[str], limit: int = LIMIT) -> Picture:
    """There must be at least one turn. Frames are dropped until the file is under the limit."""
    frames = MOST_FRAMES
    while len(data := _gif(turns, names, frames)) >= limit and frames > 1:
        frames //= 2
    raid = turns[-1][0]
    points = enumerate(survey.scores(raid))
    scores = listed(f"{alt.spoken(name_of(raid, names, seat))} {n}" for seat, n in points)
    title = translated(raid.field.scenario.title)
    words = say("map.alt.replay", title=title, round=raid.round, scores=scores)
    return Picture(data, "replay.gif", alt.sentences([words]))
