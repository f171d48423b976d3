"""The umpire's hand. Each use is logged and announced, and all but narration unrank the game."""

import msgspec

from play.core import actions, log, officials, stakes, store, turns
from play.core.clock import holds
from play.core.game import Game, Outcome, Who
from play.raid import history
from play.runtime.services import Services
from rules.raid import cravings
from rules.raid.actions import Appoint, Cancel, Crave, Narrate, Ruling, Strike
from rules.raid.events import Ruled, Umpired
from rules.raid.state import Raid
from rules.refusal import Refusal

LONGEST_NOTE = 600


def _take_hand(game: Game[Raid], who: Who, unranks: bool = True) -> None:
    game.check_running()
    game.check_host(who)
    if game.mode == "daily":
        raise Refusal("daily.no_umpire")
    if game.position is None:
        game.check_unheld()
    if unranks:
        stakes.unrank(game, who, "umpired")


async def rule(
    services: Services, game: Game[Raid], who: Who, ruling: Ruling, note: str | None = None
) -> Game[Raid]:
    if note is not None and not 0 < len(note.strip()) <= LONGEST_NOTE:
        raise Refusal("raid.umpire.note", most=LONGEST_NOTE)

    async def edit(game: Game[Raid]) -> None:
        _take_hand(game, who, unranks=not isinstance(ruling, Narrate))
        if note:
            game.unsaved.notes.append((game.table.entries, who.user_id, note))
        await actions.perform(services, game, ruling, "umpire")

    return await turns.let_computers_play(services, await store.playing(services, game, edit))


async def _turn_before(services: Services, game: Game[Raid]) -> tuple[int, Raid]:
    """Its last snapshot, so that the rulings made before it resolved still hold."""
    opening, *later = await store.read_log(services, game, game.table.turns[-2], news_only=True)
    states = [
        (item.entry.number, game.kind.decode(item.snapshot or b"", game.setup))
        for item in (opening, *log.still_standing(later))
    ]
    turn = game.kind.turn(states[0][1])
    return [(number, state) for number, state in states if game.kind.turn(state) == turn][-1]


async def _cravings_kept(services: Services, game: Game[Raid], after: int) -> list[Crave]:
    """Since that entry. To keep one is no part of a turn, so it is not taken back with it."""
    done = (item.entry.action or {} for item in await store.read_log(services, game, after))
    return [msgspec.convert(action, Crave) for action in done if action.get("type") == "Crave"]


async def rulings_at_stake(
    services: Services, game: Game[Raid]
) -> list[tuple[Umpired, str | None]]:
    """The rulings that taking a turn back would erase, with their notes. Raises Refusal."""
    if len(game.table.turns) < 2:
        raise Refusal("table.cannot_undo")
    number, _ = await _turn_before(services, game)
    return [
        (event, turn.note)
        for turn in await history.as_played(services, game)
        if turn.number > number
        for told in turn.events
        for event in (told.done if isinstance(told, Ruled) else [told])
        if isinstance(event, Umpired)
    ]


async def take_back(services: Services, game: Game[Raid], who: Who, revision: int) -> Game[Raid]:
    """Return to the turn before, and ask everyone again. The dice go on from where they were."""

    async def edit(game: Game[Raid]) -> None:
        _take_hand(game, who)
        game.check_revision(revision)
        erased = len(await rulings_at_stake(services, game))
        number, earlier = await _turn_before(services, game)
        craved = await _cravings_kept(services, game, number)
        del game.table.turns[-2:]
        for seat in game.table.seats:
            seat.missed = max(0, seat.missed - 1)  # a turn that never was cannot have been missed
            seat.asked, seat.foreseen = "", []
        game.notice("taken_back_rulings" if erased else "taken_back", count=erased)
        holds.lift(game, "idle", services.now())
        actions.record(
            game, None, Outcome(earlier, [], []), "umpire", services.now(), back_to=number
        )
        await officials.call(services, game, set(), but="umpire")
        for kept in craved:
            if kept.seat < len(earlier.trolls):
                if cravings.may_choose(game.state, game.state.trolls[kept.seat]):
                    await actions.perform(services, game, kept, "umpire")
        # The snapshot cannot know which of its orders were cancelled or changed afterwards.
        for troll in earlier.trolls:
            if troll.order or troll.standing or troll.question:
                await actions.perform(services, game, Cancel(troll.seat), "umpire")
        if earlier.village_played or game.village_id:
            await actions.perform(services, game, Appoint(bool(game.village_id)), "umpire")
        if earlier.drafts or earlier.marches or "umpire" in earlier.holds:
            await actions.perform(services, game, Strike(), "umpire")
        # Whoever has joined since must come onto the table again.
        for late in range(len(earlier.trolls), len(game.people)):
            arrival = game.kind.arrival(late, game.table.seats[late].wish)
            await actions.perform(services, game, arrival, "umpire")

    return await turns.let_computers_play(services, await store.playing(services, game, edit))
