"""Places, in any game."""

from collections.abc import Collection, Sequence

__all__ = ["with_forfeits"]


def with_forfeits(places: Sequence[int], forfeits: Collection[int]) -> tuple[list[int], int]:
    """Those seats come last, and the others move up. Returns the places, and the last place."""
    running = [place for seat, place in enumerate(places) if seat not in forfeits]
    top = min(places, default=1)  # which is not 1 in a game that everyone has lost
    last = top + max(len(places) - 1, len(running))
    moved = [top + sum(other < place for other in running) for place in places]
    return [last if seat in forfeits else place for seat, place in enumerate(moved)], last
