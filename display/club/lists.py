"""Words for a server's tables and its queue."""

from collections.abc import Iterable, Sequence
from typing import Any

from display import table
from display.club.names import name_of
from display.text import clip, fitted, listed, plain, say
from play.club import queue
from play.club.queue import Seeker
from play.core import results
from play.core.game import Game, Holder
from play.core.kind import kind_named
from play.time.turn_lengths import Timing

__all__ = [
    "call_text",
    "game_line",
    "queue_label",
    "result_text",
    "section",
    "seeking_text",
    "short",
]


def short(kind: str) -> str:
    return say(f"{kind}.game.short")


def section(heading: str, lines: Iterable[str]) -> list[str]:
    """Nothing, if there are no lines."""
    found = list(lines)
    return ["", say(f"club.door.{heading}"), *found] if found else []


def _player(game: Game[Any], seat: int) -> str:
    return plain(clip(table.player_name(game, seat), 24))


def _credited(game: Game[Any], one: Holder) -> str:
    key = "quit" if one.departure == "quit" else "stand_in" if one.stand_in else "own"
    return say(f"club.result.{key}", name=_player(game, one.seat))


def game_line(game: Game[Any], title: str) -> str:
    """Its name, a link, and where it stands."""
    seats = range(len(game.people))
    players = [_player(game, seat) for seat in seats[:5]] + (["…"] if seats[5:] else [])
    final = results.by_seat(game) if game.status == "over" and game.position is not None else ()
    winners = [_credited(game, one) for one in final if one.place == 1]
    return say(
        f"club.line.{game.status}",
        name=plain(name_of(game)),
        link=table.link(game.guild_id, game.channel_id, game.board_id),
        standing=table.standing_text(game, title, None),
        title=title,
        players=", ".join(players),
        count=len(seats),
        seats=game.kind.seats(game.setup),
        timing=table.timing_text(game.table.timing),
        winners=listed(winners[:4]) or say("club.line.nobody"),
        at=game.finished_at or game.touched_at,
    )


def result_text(game: Game[Any]) -> str:
    """How a game that is over ended."""
    facts = {"name": plain(name_of(game)), "channel": game.channel_id}
    if game.position is None:
        return say("club.result.closed", **facts)
    lines = [
        say("club.result.line", place=one.place, name=_credited(game, one), score=one.score)
        for one in sorted(results.by_seat(game), key=lambda one: one.place or 0)
    ]
    title = say("club.result.title", title=table.title_of(game.kind.name), **facts)
    return "\n".join(fitted([title, *lines], 2000))


def queue_label(kind: str, pace: str, waiting: Sequence[Seeker]) -> str:
    count = sum((seeker.kind, seeker.pace) == (kind, pace) for seeker in waiting)
    label = say("club.queue.label", game=short(kind), pace=say(f"club.paces.{pace}"))
    return say("club.queue.counted", label=label, count=count) if count else label


def _terms(seeker: Seeker) -> dict[str, str]:
    timing = table.timing_text(Timing(queue.PACES[seeker.pace].turn))
    return {"title": table.title_of(seeker.kind), "timing": timing}


def seeking_text(seeker: Seeker) -> str:
    if seeker.call:
        key = "club.queue.others" if seeker.ready else "club.queue.called"
        return say(key, until=seeker.until, **_terms(seeker))
    until = seeker.since + queue.PACES[seeker.pace].life
    return say(
        "club.queue.waiting", until=until, enough=kind_named(seeker.kind).party, **_terms(seeker)
    )


def call_text(party: Sequence[Seeker], shown: Sequence[str]) -> str:
    key = "club.queue.computers" if party[0].computers else "club.queue.call"
    return say(key, names=listed(shown), count=len(party), until=party[0].until, **_terms(party[0]))
