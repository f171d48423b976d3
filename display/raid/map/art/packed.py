"""A large sketch in arrays: a tenth of the memory, and quick to paint a part of."""

import numpy as np
from PIL import Image, ImageDraw

from display.raid.map.art.sketch import Sketch, trace

__all__ = ["Packed"]


class Packed:
    def __init__(self, sketch: Sketch) -> None:
        shapes, styles = sketch.shapes, dict[tuple[str | None, str | None, float, bool], int]()
        self._points = np.array([n for s in shapes for p in s.points for n in p], np.float32)
        self._bounds = np.array([s.bounds for s in shapes], np.float32).reshape(-1, 4).T
        ends = np.cumsum([0, *(2 * len(shape.points) for shape in shapes)])
        style = [styles.setdefault((s.fill, s.ink, s.width, s.closed), len(styles)) for s in shapes]
        self._shapes = np.array([ends[:-1], ends[1:], style], np.int32).T
        self._styles = list(styles)

    def paint(self, image: Image.Image, left: float, top: float, scale: float) -> None:
        """As `Sketch.paint`."""
        x0, y0, x1, y1 = self._bounds
        right, bottom = left + image.width / scale, top - image.height / scale
        seen = (x1 >= left) & (x0 <= right) & (y1 >= bottom) & (y0 <= top)
        moved = (self._points.reshape(-1, 2) - np.array([left, top])) * np.array([scale, -scale])
        pixels, draw = np.floor(moved).ravel(), ImageDraw.Draw(image, "RGBA")
        for start, end, style in self._shapes[seen].tolist():
            fill, ink, width, closed = self._styles[style]
            trace(draw, pixels[start:end].tolist(), fill, ink, width * scale, closed)
