"""Pictures for a worker to draw. The imports are inside, so that the bot never loads the art."""

from collections.abc import Mapping, Sequence

from display.paint import Picture
from play.club.seasons import Season
from play.club.standings import Standing
from play.club.trolls import Troll

__all__ = ["draw_card", "draw_ratings", "draw_standings"]


def draw_card(troll: Troll) -> Picture:
    from display.club import trophies

    return trophies.draw_card(troll)


def draw_ratings(
    ratings: Mapping[str, Sequence[int]], scores: Mapping[str, Sequence[int]]
) -> Picture:
    from display.club import chart

    return chart.draw_ratings(ratings, scores)


def draw_standings(season: Season, standings: Sequence[Standing]) -> list[Picture]:
    from display.club.standings import draw_standings

    return draw_standings(season, standings)
