"""What a player tries that no rule covers: put to the umpire, or met with the nearest order."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from play.core import turns
from play.core.game import Game, Who
from play.runtime.language import understood
from play.runtime.services import Services
from rules.chance import ScriptedDice
from rules.raid import legality
from rules.raid.actions import Ask
from rules.raid.field import Feature
from rules.raid.orders import WAIT, Landmark, Order, Piece, Rival, Step, Verb
from rules.raid.reading.pointing import Thing
from rules.raid.reading.shorthand import pointer
from rules.raid.state import Raid
from rules.raid.turn.skirmish import Skirmish
from rules.refusal import Refusal

MOST_NEAREST = 3


def _steps(thing: Thing) -> Iterator[Step]:
    if isinstance(thing, Feature):
        yield Step("go", Landmark(thing.key))
    else:
        verbs: tuple[Verb, ...] = ("grab", "go", "attack")
        target = Rival(thing) if isinstance(thing, int) else Piece(thing)
        yield from (Step(verb, target) for verb in verbs)


def nearest_orders(raid: Raid, names: Sequence[str], seat: int, text: str) -> list[Order]:
    """What the rules allow with the things that the text names, or else to wait.

    The first starts no fight, so it is fit to fall back on.
    """
    found: list[Order] = []
    for thing in pointer(Skirmish(raid, ScriptedDice([])), names, seat, understood()).mentioned(
        text
    ):
        for step in _steps(thing) if thing not in raid.trolls[seat].carrying else ():
            with suppress(Refusal):
                legality.check_order(raid, seat, (step,))
                found.append((step,))
    return found[:MOST_NEAREST] or [WAIT]


async def ask(
    services: Services, game: Game[Raid], who: Who, text: str, fallback: Order, revision: int
) -> Game[Raid]:
    """It takes the place of any earlier question of theirs in this turn."""

    def question(game: Game[Raid], seat: int) -> Ask:
        if not game.umpire_id:
            raise Refusal("chair.refused.no_umpire")
        return Ask(seat, fallback, game.table.entries)

    return await turns.act(services, game, who, question, revision, text)
