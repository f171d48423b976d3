"""Preparing a turn: rulings in draft, orders for the gnomes, and holding it meanwhile.

Each step is a logged action that is secret until the turn is played, with its words beside it.
"""

from collections.abc import Mapping
from typing import NamedTuple

from db import desks
from play.core import actions, store
from play.core.game import Game, Who
from play.raid.chair import offices
from play.runtime.language import understood
from play.runtime.services import Services
from rules.raid.actions import Draft, Hold, Marshal, Release, Strike
from rules.raid.reading.shorthand import read_effects
from rules.raid.rulings import FAILS, WORKS, Muster, Verdict
from rules.raid.state import Raid
from rules.refusal import Refusal


class Form(NamedTuple):
    """A ruling as it was filled in. `picked` has commas between, and `cost` may be empty."""

    question: str = "0"
    need: str = str(WORKS)
    works: str = ""
    fails: str = ""
    picked: str = ""
    typed: str = ""
    cost: str = ""

    def seat(self, raid: Raid) -> int | None:
        """Whose question it answers, if that still stands."""
        asking = (troll for troll in raid.trolls if troll.question)
        return next((troll.seat for troll in asking if troll.question == int(self.question)), None)


async def typed_words(services: Services, game: Game[Raid]) -> Mapping[int, str]:
    """This turn's questions and rulings, by their numbers."""
    logged = await store.read_log(services, game, game.table.turns[-1])
    return {entry.number: note for entry, _, note in logged if note}


async def unfinished(services: Services, game: Game[Raid], who: Who) -> Form | None:
    """The last ruling of theirs, if it was refused."""
    kept = await desks.find(services.db, game.id, "ruling", who.user_id)
    return Form(**kept) if kept else None


async def _verdict(services: Services, game: Game[Raid], form: Form) -> Verdict:
    seat, need = form.seat(game.state), int(form.need)
    if seat is None and int(form.question):
        raise Refusal("chair.refused.withdrawn")
    text = "\n".join([*form.picked.split(","), form.typed])
    effects, otherwise = await services.painter.run(
        read_effects, text, game.state, game.names, seat, understood()
    )
    if need == WORKS and otherwise:
        raise Refusal("chair.refused.no_roll")
    if need == FAILS:
        effects, otherwise = (), effects + otherwise
    if seat is None and not (form.works or form.fails or effects or otherwise):
        raise Refusal("chair.refused.empty")
    cost = int(form.cost) if form.cost.isdigit() else None
    return Verdict(game.table.entries, seat, int(form.question), need, cost, effects, otherwise)


async def draft(
    services: Services, game: Game[Raid], who: Who, form: Form, revision: int
) -> Game[Raid]:
    """If it is refused, `unfinished` has it."""
    game.check_host(who)
    await desks.keep(services.db, game.id, "ruling", who.user_id, form._asdict())
    words = "\n".join(" ".join(text.split()) for text in (form.works, form.fails))

    async def edit(game: Game[Raid]) -> None:
        offices.check_ruling(game, who)
        game.check_revision(revision)
        if int(form.question) and who.user_id != game.umpire_id:
            raise Refusal("chair.refused.not_umpire")
        verdict = await _verdict(services, game, form)
        if words.strip():
            game.unsaved.notes.append((verdict.number, who.user_id, words))
        await actions.perform(services, game, Draft(verdict), "umpire")

    game = await store.playing(services, game, edit)
    await desks.keep(services.db, game.id, "ruling", who.user_id, {})
    return game


async def act(
    services: Services, game: Game[Raid], who: Who, action: Hold | Release | Strike, revision: int
) -> Game[Raid]:
    async def edit(game: Game[Raid]) -> None:
        offices.check_ruling(game, who)
        game.check_revision(revision)
        await actions.perform(services, game, action, "umpire")

    return await store.playing(services, game, edit)


async def marshal(
    services: Services, game: Game[Raid], who: Who, label: str, order: Muster | None, revision: int
) -> Game[Raid]:
    async def edit(game: Game[Raid]) -> None:
        office = offices.village_office(game, who)
        game.check_revision(revision)
        if not offices.sees_marches(game, who):
            raise Refusal("chair.refused.not_village")
        await actions.perform(services, game, Marshal(label, order, office), office)

    return await store.playing(services, game, edit)


async def village_done(services: Services, game: Game[Raid], who: Who, revision: int) -> Game[Raid]:
    async def edit(game: Game[Raid]) -> None:
        office = offices.village_office(game, who)
        game.check_revision(revision)
        if office == "village":
            game.table.village_missed = 0
        await actions.perform(services, game, Release((office,)), office)

    return await store.playing(services, game, edit)
