"""Orders in the notation of tests/cases/orders.toml."""

from fnmatch import fnmatchcase

from play.raid.explain import opening
from play.raid.library import built_in
from rules.raid.orders import Exit, Heading, Landmark, Piece, Rival

RAID, NAMES = opening(built_in())


def written(step, names=NAMES):
    match step.target:
        case Piece(name) | Landmark(name) | Heading(name) | Exit(name):
            pass
        case Rival(seat):
            name = names[seat]
        case _:
            name = "-"
    return f"{'go' if step.verb == 'climb' else step.verb} {name}"


def fits(order, expected):
    """Further moves are allowed on the way, but not at the end."""
    wanted = list(expected)
    for step in map(written, order):
        if not wanted:
            return False
        if fnmatchcase(step, wanted[0]):
            del wanted[0]
        elif not step.startswith("go "):
            return False
    return not wanted
