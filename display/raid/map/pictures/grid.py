"""The whole table under the editor's grid."""

from PIL import Image, ImageDraw

from display.nouns import translated
from display.paint import TITLE, Picture, png
from display.raid.map import alt
from display.raid.map.art.sketch import INK, PAPER
from display.raid.map.key import foot
from display.raid.map.labels import lettering, shortened, write
from display.raid.map.landmarks import name_landmarks
from display.raid.map.page import corner, page_width
from display.raid.map.scene import Scene
from display.raid.map.tags import name_pieces
from display.raid.map.view import whole
from rules.raid.design.squares import grid_of
from rules.raid.field import Field
from rules.raid.game import new_raid
from rules.raid.space.geometry import INCH

__all__ = ["draw_grid"]


def draw_grid(field: Field) -> Picture:
    """Every piece has its own label, and the squares are named on all four sides."""
    raid, view, grid = new_raid(field, []), whole(field), grid_of(field.scenario.table)
    scene, step = Scene(raid, [], view), grid.side * view.scale
    draw = ImageDraw.Draw(scene.image, "RGBA")
    for column in range(1, len(grid.columns)):
        draw.line((column * step, 0, column * step, view.height), "#00000060", 2)
    for row in range(1, grid.rows):
        y = view.pixel((0, row * grid.side * INCH))[1]
        draw.line((0, y, view.width, y), "#00000060", 2)
    scene.lay_out()
    scene.mobs = []
    name_pieces(scene)
    name_landmarks(view, scene.layout)

    (left, top), key, margin = corner(view), foot(scene), view.sized(40)
    top += margin
    page = Image.new(
        "RGB", (page_width(view) + margin, top + view.height + margin + 12 + key.height), PAPER
    )
    page.paste(scene.finished(), (left, top))
    page.paste(key, (0, page.height - key.height))
    ImageDraw.Draw(page).rectangle((left, top, left + view.width, top + view.height), None, INK, 3)
    title = shortened(
        translated(field.scenario.title), "", view.sized(36), page.width - 2 * left, TITLE
    )
    write(page, lettering(title, view.sized(36), face=TITLE), left, view.sized(31), 0)
    for column, letter in enumerate(grid.columns):
        x = left + min((column + 0.5) * step, (column * step + view.width) / 2)
        for y in (top - margin * 0.55, top + view.height + margin * 0.55):
            write(page, lettering(letter, view.sized(34)), x, y)
    for row in range(grid.rows):
        y = top + view.height - min((row + 0.5) * step, (row * step + view.height) / 2)
        for x in (left - margin * 0.7, left + view.width + margin * 0.7):
            write(page, lettering(str(row + 1), view.sized(34)), x, y)
    return Picture(png(page), "draft.png", alt.position(raid, [], []))
