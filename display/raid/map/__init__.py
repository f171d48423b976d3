"""Pictures of a raid. Each is a pure function of its arguments, fit to run in a worker."""

from display.raid.map.table import draw_map, draw_preview

__all__ = ["draw_map", "draw_preview"]
