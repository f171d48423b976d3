"""Who need not be asked in a new turn. This is a matter of the table, and changes no rule."""

from typing import Any

from msgspec.structs import replace

from play.core.game import Game

__all__ = ["keeps_going", "merge_news", "unasked"]


def keeps_going(game: Game[Any], seat: int) -> bool:
    if game.mode in ("tutorial", "daily") or game.table.seats[seat].computer:
        return False
    chosen = game.people[seat].preferences.keep_going
    return game.kind.keeps_going(game.table.options) if chosen is None else chosen


def unasked(game: Game[Any]) -> list[int]:
    """The seats to act for as a turn begins. The others are marked with why they are asked."""
    kind, state, table = game.kind, game.state, game.table
    people = [seat for seat in game.awaited if seat in game.humans]
    for seat in table.seats:
        seat.asked = ""
    placed = [s for s in game.awaited if kind.is_placing(state, s) and table.seats[s].placed_for]
    for number in people:
        if keeps_going(game, number) and not kind.is_placing(state, number):
            seat = table.seats[number]
            seat.asked = kind.why_ask(state, number, seat.foreseen)
    going = [seat for seat in people if table.seats[seat].asked is None]
    if going == people and kind.round_of(state) - table.asked_in >= kind.run_on:
        for number in going:
            table.seats[number].asked = "run_on"
        going = []
    if set(people) - {*going, *placed}:
        table.asked_in = kind.round_of(state)
    return placed + going


def merge_news(game: Game[Any]) -> None:
    """Let the latest post tell the one before it too, since nobody was asked in between."""
    posts = game.unsaved.posts
    news = [i for i, post in enumerate(posts) if post.kind == "news"]
    if len(news) > 1:
        first, last = posts[news[-2]], posts[news[-1]]
        game.table.news_since = int(first.facts.get("since", first.entry))
        posts[news[-1]] = replace(last, facts={"since": game.table.news_since})
        del posts[news[-2]]
