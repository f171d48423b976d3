"""Pictures of a raid. Each is a pure function of its arguments, fit to run in a worker."""

from display.raid.map.pictures.chart import draw_scores
from display.raid.map.pictures.gallery import draw_gallery
from display.raid.map.pictures.grid import draw_grid
from display.raid.map.pictures.replay import draw_replay
from display.raid.map.pictures.table import draw_map, draw_preview

__all__ = ["draw_gallery", "draw_grid", "draw_map", "draw_preview", "draw_replay", "draw_scores"]
