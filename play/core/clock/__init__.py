"""Time in a game that is in hand: its deadlines, holds, calls and nudges. Nothing here saves."""

__all__: list[str] = []
