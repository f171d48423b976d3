"""Words for ratings and records."""

from collections.abc import Sequence
from typing import Any

from display.club.lists import short
from display.table import leaderboard_text, record_facts, title_of
from display.text import clip, plain, say
from play.club.careers import Award, Career, Change, Ranked, Rival, Tally
from play.club.ratings import SETTLED_AFTER
from play.core.game import Game

__all__ = [
    "award_text",
    "board_text",
    "change_lines",
    "rating_lines",
    "reliability_lines",
    "rival_lines",
]


def _rating(rating: int, games: int) -> str:
    return say("club.rating.unsure" if games < SETTLED_AFTER else "club.rating.sure", rating=rating)


def _name(typed: str) -> str:
    return plain(clip(typed, 24)) or say("table.people.erased")


def change_lines(game: Game[Any], changes: Sequence[Change]) -> list[str]:
    """For a game's last post, the greatest gain first."""
    names = {one.user_id: one.name and _name(one.name) for one in game.former} | {
        one.user_id: _name(one.name) for one in game.people
    }
    lines = [
        say(
            "club.rating.change",
            name=names.get(change.user_id) or f"<@{change.user_id}>",
            rating=_rating(change.after, change.number),
            step=change.after - change.before,
        )
        for change in sorted(changes, key=lambda change: change.before - change.after)
    ]
    unsure = any(change.number < SETTLED_AFTER for change in changes)
    key = [say("club.rating.key", games=SETTLED_AFTER)] if unsure else []
    return [say("club.rating.title"), *lines, *key] if lines else []


def board_text(kind: str, best: Sequence[Ranked]) -> str:
    """By rating, or as a list of wins if nobody has one."""
    if all(one.rating is None for one in best):
        return leaderboard_text(kind, [one.record for one in best])

    def line(place: int, one: Ranked) -> str:
        rating = say("club.rating.none") if one.rating is None else _rating(one.rating, one.rated)
        facts = record_facts(one.record) | {"name": _name(one.record.name)}
        return say("club.rating.place", place=place, rating=rating, **facts)

    merits = [
        (one.rating, one.rated < SETTLED_AFTER) if one.rating else one.record[3:6] for one in best
    ]
    lines = [line(1 + merits.index(merit), one) for merit, one in zip(merits, best, strict=True)]
    title = say("club.rating.board", title=title_of(kind))
    return "\n".join([title, *lines, say("club.rating.key", games=SETTLED_AFTER)])


def rating_lines(career: Career) -> list[str]:
    return [
        say(
            "club.rating.provisional" if len(line) <= SETTLED_AFTER else "club.rating.own",
            title=title_of(kind),
            rating=line[-1],
            games=len(line) - 1,
            peak=max(line[1:]),
            settled=SETTLED_AFTER,
        )
        for kind, line in career.ratings.items()
    ]


def reliability_lines(tallies: Sequence[Tally]) -> list[str]:
    own, covered = sum(t.turns for t in tallies), sum(t.covered for t in tallies)
    if not own + covered:
        return []
    facts = {"own": own, "all": own + covered, "share": 100 * own // (own + covered)}
    quits = sum(tally.quits for tally in tallies)
    return [say("club.record.left" if quits else "club.record.moves", quits=quits, **facts)]


def rival_lines(rivals: Sequence[Rival]) -> list[str]:
    lines = [say("club.record.rival", **r._asdict() | {"name": _name(r.name)}) for r in rivals]
    return [say("club.record.rivals"), *lines] if lines else []


def award_text(award: Award) -> str:
    return say(f"club.award.{award.key}", game=short(award.kind), n=award.number)
