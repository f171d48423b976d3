"""Finishing a game, and who has a part in its result. All of it is saved with the last action.

Each person who held a seat has one `Holder`. Records and ratings take those whose `counts` is set:

- A seat's result belongs to whoever took most of its turns, even if they were removed or handed
  it on. Someone who was handed a seat and never moved has no result.
- Whoever quits comes last, with the score that they had, and the others move up. Leaving a seat
  that has nothing left to play is not quitting.
- Where the computer took most of a seat's turns, `stand_in` is set, and a first place is no win.
"""

from typing import Any

from play.core.clock import deadlines
from play.core.game import Departure, Game, Holder
from rules.places import with_forfeits

__all__ = [
    "announce",
    "by_seat",
    "finish",
    "forfeits",
    "note_departure",
    "note_return",
    "note_turn",
    "past_seat",
]


def note_turn(game: Game[Any], number: int) -> None:
    """Call this before a player's own action."""
    seat = game.table.seats[number]
    if number in game.awaited:
        turn = f"{game.table.revision} {game.kind.turn(game.state, number)}"
        seat.turns, seat.last_turn = seat.turns + (turn != seat.last_turn), turn


def _holder(game: Game[Any], number: int) -> Holder:
    person, seat = game.people[number], game.table.seats[number]
    took_part = not seat.computer and (seat.turns > 0 or not (seat.given or seat.rushed))
    return Holder(number, person.user_id, person.name, turns=seat.turns, counts=took_part)


def note_departure(game: Game[Any], seat: int, how: Departure, now: int) -> None:
    """Call this before a seat in play passes from a person to anyone else."""
    if game.status == "running" and game.people[seat].user_id is not None:
        scores = game.kind.scores(game.state) if game.position is not None else ()
        score = scores[seat] if how == "quit" and scores else None
        left = _holder(game, seat)._replace(departure=how, left_at=now, score=score)
        game.former.append(left)
        # Or what their troll was about to shout would be put in the mouth of the next.
        game.unsaved.unsaid.append((left.user_id or 0, max(game.table.turns, default=0)))
        game.table.departures, game.table.seats[seat].turns = len(game.former), 0


def past_seat(game: Game[Any], user_id: int) -> Holder | None:
    """The seat that this person has given up in this game, if any."""
    return next((holder for holder in game.former if holder.user_id == user_id), None)


def note_return(game: Game[Any], past: Holder) -> None:
    """Someone is back in their old seat, and it is as if they had never left."""
    game.former.remove(past)
    game.table.departures, seat = len(game.former), game.table.seats[past.seat]
    seat.turns, seat.given = past.turns, not past.counts


def finish(game: Game[Any], now: int | None = None) -> None:
    """The one step that ends a game. A lobby, or a game that cannot be read, has no result."""
    game.status = "over"
    deadlines.end(game)
    game.finished_at = game.touched_at if now is None else now
    game.table.revision += 1
    if game.mode != "daily":  # whose slot is its player's one try
        game.slot = None
    if game.position is None:
        game.former = [holder._replace(counts=False) for holder in game.former]
        return
    results, left = _results(game), len(game.former)
    game.former, game.unsaved.results = results[:left], results[left:]
    for person, result in zip(game.people, results[left:], strict=True):
        person.score, person.win = result.score, result.win


def _owners(holders: list[Holder]) -> dict[int, int]:
    """Whose each seat's result is. Of those who took equally many turns, the later's."""
    by_turns = sorted(enumerate(holders), key=lambda pair: pair[1].turns)
    return {holder.seat: index for index, holder in by_turns if holder.counts}


def by_seat(game: Game[Any]) -> list[Holder]:
    """The result of a game that is over, as everything must tell it: each seat's, and whose."""
    holders, left = _results(game), len(game.former)
    owners = _owners(holders)
    return [holders[owners.get(seat, left + seat)] for seat in range(len(game.people))]


def forfeits(game: Game[Any]) -> tuple[int, ...]:
    """The seats that come last whatever they scored."""
    over = game.status == "over" and game.former and game.position is not None
    return tuple(one.seat for one in by_seat(game) if one.departure == "quit") if over else ()


def _results(game: Game[Any]) -> list[Holder]:
    holders = [*game.former, *(_holder(game, seat) for seat in range(len(game.people)))]
    owners, scores = _owners(holders), game.kind.scores(game.state)
    forfeit = {seat for seat, index in owners.items() if holders[index].departure == "quit"}
    places, last = with_forfeits(game.kind.places(game.state), forfeit)

    def result(index: int, holder: Holder) -> Holder:
        seat = holder.seat
        if holder.departure == "quit":
            return holder._replace(place=last, score=holder.score or 0)
        counts = owners.get(seat) == index
        own = sum(other.turns for other in holders if other.seat == seat)
        stand_in = counts and game.table.seats[seat].covered > own
        return holder._replace(
            score=scores[seat], place=places[seat], counts=counts, stand_in=stand_in
        )

    def win(holder: Holder) -> float:
        won = holder.place == 1 and not holder.stand_in and holder.departure != "quit"
        return 1 / places.count(1) if won else 0.0

    results = [result(index, holder) for index, holder in enumerate(holders)]
    contest = sum(holder.counts for holder in results) > 1
    return [h._replace(win=win(h)) if contest and h.counts else h for h in results]


def announce(game: Game[Any]) -> None:
    """Tell the table wherever a ranked result is not simply the seat's and its last player's."""
    if game.table.unranked:
        return
    for index, holder in enumerate(game.former):
        if holder.counts and holder.departure != "finished":
            key = "came_last" if holder.departure == "quit" else "result_kept"
            game.notice(key, holder.seat, former=index)
    everyone = [*game.former, *(game.unsaved.results or ())]
    if marked := [holder.seat for holder in everyone if holder.stand_in]:
        game.notice("mostly_stood_in", *marked)
