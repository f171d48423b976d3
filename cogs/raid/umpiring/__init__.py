"""An umpired raid in Discord: asking, the desk and its form, the village, and calls to them."""

__all__: list[str] = []
