"""The table's own say. A motion passes once every player who is not absent has agreed."""

from typing import Any

from play.core import store, turns
from play.core.clock import holds
from play.core.game import ABSENT_AFTER, Game, Motion, Vote, Who
from play.runtime.services import Services
from play.seating import host_powers, seats
from play.time.turn_lengths import DAY, HOUR, MINUTE
from rules.refusal import Refusal

_SHORTEST, _LONGEST = 20 * MINUTE, 3 * DAY  # that a vote is open. Between those, it is two turns


def missing(game: Game[Any]) -> list[int]:
    """Those who have stopped playing without a word: for two turns, or a week with no deadline."""
    places = game.table.seats
    return [s for s in game.humans if places[s].missed >= ABSENT_AFTER or places[s].silent]


def _voters(game: Game[Any], now: int) -> set[int]:
    ayes = set(game.table.vote.ayes if game.table.vote else ())
    return {
        s for s in game.humans if s in ayes or not (game.is_absent(s, now) or s in missing(game))
    }


def _leads_unheard(game: Game[Any], voters: set[int]) -> bool:
    """Whether a ranked game is led by someone who has no say in this vote."""
    people = {*game.humans, *(one.seat for one in game.former if one.departure == "finished")}
    places, scores = game.kind.places(game.state), game.kind.scores(game.state)
    unheard = (seat for seat in people - voters if seat < len(places))
    return not game.table.unranked and any(places[seat] == 1 and scores[seat] for seat in unheard)


def _check(game: Game[Any], motion: Motion, voters: set[int]) -> None:
    if motion.kind == "resume":
        if not holds.has(game, "paused"):
            raise Refusal("table.not_paused")
    elif motion.kind in ("pause", "extend") or game.position is None:
        game.check_unheld()
    if motion.kind == "extend" and game.deadline is None:
        raise Refusal("table.no_deadline")
    if motion.kind == "replace" and motion.number not in set(missing(game)) - voters:
        raise Refusal("table.vote.not_missing")
    if motion.kind == "unrank" and _leads_unheard(game, voters):
        raise Refusal("table.vote.leader_absent")
    if motion.timing and motion.timing.shortest < min(DAY, game.table.timing.shortest):
        if voters != set(game.humans):
            raise Refusal("table.vote.too_quick")


async def _count(services: Services, game: Game[Any], vote: Vote) -> None:
    now, motion = services.now(), vote.motion
    voters = _voters(game, now)
    ayes = voters & set(vote.ayes)
    # Half can end a pause, or one player could keep a lost game waiting for ever.
    if not ayes or not (
        2 * len(ayes) >= len(voters) if motion.kind == "resume" else ayes == voters
    ):
        return
    game.table.vote = None
    try:
        _check(game, motion, voters)
    except Refusal:  # things have changed since it was proposed
        game.notice("vote_lapsed")
        return
    match motion.kind:
        case "resume":
            game.table.overruled = True
            host_powers.go_on(game, now)
        case "replace":
            game.table.vacant.append(motion.number)
            await seats.vacate(services, game, motion.number, "removed", by="_voted")
        case "unrank":
            game.unrank("voted")
            game.notice("unranked")
        case "call_off":
            stands = _leads_unheard(game, voters)
            game.notice("called_off_ranked" if stands else "called_off")
            await turns.cut_short(services, game, "host", ranked=stands)
        case _:
            host_powers.carry_out(game, motion, now, by="_voted")


async def propose(services: Services, game: Game[Any], who: Who, motion: Motion) -> Game[Any]:
    """Its proposer is for it. If the same is being voted on already, this is their vote."""
    if (open_ := game.table.vote) and open_.motion == motion:
        return await cast(services, game, who, open_.number, True)

    async def edit(game: Game[Any]) -> None:
        game.check_running()
        game.check_shared()
        seat, now = game.my_seat(who), services.now()
        if game.table.vote:
            raise Refusal("table.vote.open", until=game.table.vote.until)
        lasts = int(max(_SHORTEST, min(_LONGEST, 2 * game.table.timing.shortest)))
        if now < (again := game.table.seats[seat].proposed_at + min(HOUR, lasts // 4)):
            raise Refusal("table.vote.too_soon", at=again)
        game.table.vote = vote = Vote(motion, game.version, [seat], now + lasts)
        _check(game, motion, _voters(game, now))
        await _count(services, game, vote)
        if game.table.vote:
            game.table.seats[seat].proposed_at = now
            game.announce("vote", sorted(_voters(game, now) - {seat}), number=vote.number)

    return await store.playing(services, game, edit)


async def cast(services: Services, game: Game[Any], who: Who, number: int, aye: bool) -> Game[Any]:
    async def edit(game: Game[Any]) -> None:
        game.check_open()
        seat, vote = game.my_seat(who), game.table.vote
        if vote is None or vote.number != number or services.now() >= vote.until:
            raise Refusal("table.vote.over")
        if aye:
            vote.ayes += [] if seat in vote.ayes else [seat]
            await _count(services, game, vote)
        elif vote.motion.kind != "resume" or seat == vote.ayes[0]:
            game.table.vote = None
            game.notice("vote_failed")
        elif seat in vote.ayes:
            vote.ayes.remove(seat)
        if game.table.vote is None and aye:
            game.table.seats[vote.ayes[0]].proposed_at = 0

    return await store.playing(services, game, edit)


async def tend(services: Services, game: Game[Any]) -> Game[Any]:
    """Count again, since whoever has not answered may have gone meanwhile."""

    async def edit(game: Game[Any]) -> None:
        if game.table.vote and game.status == "running":
            await _count(services, game, game.table.vote)

    return await store.playing(services, game, edit) if game.table.vote else game
