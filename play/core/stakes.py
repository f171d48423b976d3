"""What a host may not do alone, because their own result or another's hangs on it."""

from typing import Any

from play.core.game import Game, Motion, Who
from rules.refusal import Refusal

_SETTLED_BY = 3  # the round from which a game is under way, even if nobody has scored


class AskFirst(Refusal):
    """It will be done if it is asked for again by someone who is `sure`."""


class NeedsVote(Refusal):
    """The table can be asked for this."""

    def __init__(self, reason: str, motion: Motion) -> None:
        super().__init__(reason)
        self.motion = motion


def is_interested(game: Game[Any], who: Who) -> bool:
    """Whether they are playing a ranked game against another person."""
    if game.mode != "shared" or game.status != "running" or game.table.unranked:
        return False
    people = {game.people[s].user_id for s in game.humans} | {
        h.user_id for h in game.former if h.counts
    }
    rivals = game.position is not None and game.kind.side(game.table.options, 0) is not None
    return rivals and who.user_id in people and len(people) > 1


def is_at_stake(game: Game[Any], who: Who) -> bool:
    """Whether that game has gone far enough for anyone to have something to lose."""
    return is_interested(game, who) and (
        any(game.kind.scores(game.state)) or game.kind.round_of(game.state) >= _SETTLED_BY
    )


def check_host(game: Game[Any], who: Who, motion: Motion) -> None:
    """A player who is refused is offered a vote."""
    try:
        game.check_host(who)
    except Refusal as refusal:
        if game.status == "running" and game.seat_of(who.user_id) is not None:
            raise NeedsVote(refusal.reason, motion) from None
        raise


def check_unranking(game: Game[Any], who: Who) -> None:
    if is_at_stake(game, who):
        raise NeedsVote("table.vote.needed.unrank", Motion("unrank"))


def unrank(game: Game[Any], who: Who, reason: str) -> None:
    """For a host's power that unranks the game. Raises NeedsVote or AskFirst."""
    check_unranking(game, who)
    if not (who.sure or game.table.unranked):
        raise AskFirst("table.ask.unrank")
    game.unrank(reason)
