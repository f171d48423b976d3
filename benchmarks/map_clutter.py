"""What the turn maps of many games hide, counted in pixels. Exits 1 if any hides too much."""

import argparse
import io
import math
import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from benchmarks.raid_map import played
from display.raid.map import draw_map
from display.raid.map.pictures.table import map_scene
from play.raid.library import built_in

NAMES = ()  # so each table's own are used
PHONE = 340
TABLES = ("village", "village", "troy", "lindisfarne", "jerusalem")


class Clutter(NamedTuple):
    troll: float  # the largest share of any troll that is hidden
    loot: float
    covering: int  # labels that cover any of a piece
    astray: int  # tags nearer to another troll than to their own
    unnamed: int  # trolls named only in the key
    unlabelled: int  # loose loot with no label
    aside: float  # the farthest that a troll or loot is drawn from its place, in inches

    @property
    def fails(self):
        return self.troll > 0.25 or self.loot > 0 or self.covering > 0 or self.astray > 0


def clutter(scene):
    """Paints each piece's number where it is opaque, in the order drawn, and sees what is left."""
    pad, figures = 200, scene.in_drawing_order()
    canvas = np.zeros((scene.view.height + 2 * pad, scene.view.width + 2 * pad), np.int16)

    def patch(box):
        return canvas[box[1] + pad : box[3] + pad, box[0] + pad : box[2] + pad]

    masks = [np.asarray(figure.sprite.image.getchannel("A")) > 127 for figure in figures]
    for number, (figure, mask) in enumerate(zip(figures, masks, strict=True), 1):
        patch(figure.box)[mask] = number
    covering = sum(bool(patch(label.box).any()) for label in scene.layout.labels)
    for label in scene.layout.labels:
        patch(label.box)[:] = 0
    canvas[:pad] = canvas[-pad:] = canvas[:, :pad] = canvas[:, -pad:] = 0
    hidden, middles, aside = {"troll": [0], "loot": [0]}, {}, [0]
    for number, (figure, mask) in enumerate(zip(figures, masks, strict=True), 1):
        if figure.role in hidden:
            hidden[figure.role].append(1 - (patch(figure.box) == number).sum() / mask.sum())
            aside.append(math.dist(figure.at, figure.true) / scene.view.scale)
        if isinstance(figure.key, int):
            middles[figure.key] = np.reshape(figure.box, (2, 2)).mean(axis=0)

    def nearest(box):
        """By the tag's nearest edge, and by its middle."""
        corners = np.reshape(box, (2, 2))
        return {
            min(middles, key=lambda s: math.dist(np.clip(middles[s], *corners), middles[s])),
            min(middles, key=lambda s: math.dist(corners.mean(axis=0), middles[s])),
        }

    astray = sum(nearest(tag.box) != {seat} for seat, tag in scene.tags.items())
    texts = {label.text for label in scene.layout.labels}
    unlabelled = sum(f.role == "loot" and f.key not in texts for f in figures)
    worst = max(hidden["troll"]), max(hidden["loot"])
    return Clutter(*worst, covering, astray, len(scene.unnamed), unlabelled, max(aside))


def contact_sheet(turns, path):
    """As a phone shows them."""
    sheet = Image.new("RGB", (4 * (PHONE + 6), -(-len(turns) // 4) * 430), "#313338")
    for i, (raid, events) in enumerate(turns):
        picture = Image.open(io.BytesIO(draw_map(raid, NAMES, events).data)).convert("RGB")
        picture.thumbnail((PHONE, 2 * PHONE), Image.Resampling.LANCZOS)
        sheet.paste(picture, (i % 4 * (PHONE + 6), i // 4 * 430))
    sheet.save(path)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="every fourth has eight trolls")
    parser.add_argument("--worst", type=Path, help="a PNG to show the 20 most crowded maps in")
    options = parser.parse_args()
    found = []
    for seed in sorted(range(options.games), key=lambda seed: seed % len(TABLES)):
        field = built_in(TABLES[seed % len(TABLES)])
        for turn in played(field, seed, 4 if seed % 4 else 8):
            found.append((clutter(map_scene(turn[0], NAMES, turn[1])), seed, turn))
    print(f"{len(found)} maps of {options.games} games")
    for name in Clutter._fields:
        values = [getattr(one, name) for one, *_ in found]
        print(
            f"{name}: median {np.median(values):.2f}, worst {max(values):.2f}, "
            f"above zero in {np.count_nonzero(values)}"
        )
    failures = sum(one.fails for one, *_ in found)
    print(f"maps that hide too much: {failures}")
    if options.worst:
        worst = {}  # one from each game
        for _, seed, turn in sorted(found, key=lambda f: -(9 * f[0].fails + sum(f[0][4:]))):
            worst.setdefault(seed, turn)
        contact_sheet(list(worst.values())[:20], options.worst)
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
