"""All that the form for opening a raid chooses, and the lobby that it comes to."""

from typing import NamedTuple

import msgspec

from play.core import store
from play.core.game import Game, Mode, Who
from play.core.settings import settings_of
from play.raid import raids
from play.raid.library import BUILT_IN, RANDOM
from play.raid.variant import Variant
from play.runtime.services import Services
from play.seating import seats
from play.time.turn_lengths import Timing, read_timing
from rules.raid.field import load_field
from rules.raid.state import Raid
from rules.refusal import Refusal

__all__ = [
    "EXTRAS",
    "GOALS",
    "PACES",
    "RECOMMENDED",
    "Terms",
    "change_lobby",
    "new_raid",
    "terms_of",
    "usual",
]

# Posted buttons hold places in these lists, so they only ever grow at the end.
HOUSE_RULES = ("initiative", "stones", "wandering", "blunder_off")
EXTRAS = ("brisk", "cravings", "in_turn", "returns", *HOUSE_RULES)
GOALS = ("own", "teams", "easy", "middle", "hard")  # the last three are the clan's
PACES = ("", "15m", "12h", "24h", "48h", "7d", "bank", "none")  # the first leaves it as it is


class Terms(NamedTuple):
    scenario: str = "village"
    seed: int = 0
    extras: frozenset[str] = frozenset()
    goal: str = "own"
    pace: str = ""

    @property
    def code(self) -> str:
        """Short enough for a button's id."""
        extras = sum(1 << EXTRAS.index(extra) for extra in self.extras)
        numbers = self.seed, extras, GOALS.index(self.goal), PACES.index(self.pace)
        return ",".join([self.scenario, *map(str, numbers)])

    @classmethod
    def read(cls, code: str) -> "Terms":
        scenario, *numbers = code.split(",")
        seed, bits, goal, pace = map(int, numbers)
        extras = frozenset(extra for bit, extra in enumerate(EXTRAS) if bits >> bit & 1)
        return cls(scenario, seed, extras, GOALS[goal], PACES[pace])

    @property
    def variant(self) -> Variant:
        clan = {"goal": "clan", "difficulty": self.goal}
        plain = Variant.of({"goal": self.goal} if self.goal in GOALS[:2] else {**clan})
        return plain._replace(brisk="brisk" in self.extras, cravings="cravings" in self.extras)

    @property
    def timing(self) -> Timing | None:
        return read_timing(self.pace) if self.pace else None


RECOMMENDED = Terms(BUILT_IN[0], extras=frozenset({"brisk"}))


async def usual(services: Services, guild_id: int) -> Terms:
    """For whoever has chosen nothing. An admin who asked for classic rules gets the village."""
    return Terms() if (await settings_of(services, guild_id)).rules == "classic" else RECOMMENDED


def terms_of(game: Game[Raid]) -> Terms:
    options, scenario = game.table.options, load_field(game.setup).scenario
    variant = Variant.of(options)
    on = msgspec.structs.asdict(scenario.house_rules) | variant._asdict()
    on |= {"in_turn": options.get("in_turn"), "returns": game.table.returns}
    return Terms(
        RANDOM if options.get("sized") else scenario.name,
        int(options.get("seed", 0)),
        frozenset(extra for extra in EXTRAS if on[extra]),
        variant.difficulty if variant.goal == "clan" else variant.goal,
        next((pace for pace in PACES[1:] if read_timing(pace) == game.table.timing), ""),
    )


async def new_raid(
    services: Services, who: Who, channel_id: int, terms: Terms, mode: Mode = "shared"
) -> Game[Raid]:
    """A lobby that is not yet stored. Raises Refusal if the scenario is not there."""
    house = {rule: True if rule in terms.extras else None for rule in HOUSE_RULES}
    in_turn = "in_turn" in terms.extras and mode == "shared"
    game = await raids.new_raid(
        services, who, channel_id, terms.scenario, mode, terms.seed, in_turn, "classic", **house
    )
    game.table.options |= terms.variant.options
    game.table.returns = "returns" in terms.extras and mode == "shared"
    return game


async def change_lobby(services: Services, game: Game[Raid], who: Who, terms: Terms) -> Game[Raid]:
    """Everyone keeps their seat, and any name that they chose and the new table allows."""
    new = await new_raid(services, who, game.channel_id, terms)

    def edit(game: Game[Raid]) -> None:
        raids.check_lobby(game)
        game.check_host(who)
        if len(game.people) > (most := game.kind.seats(new.setup)):
            raise Refusal("opening.too_many", count=len(game.people), most=most)
        usual = game.kind.piece_names(game.setup)
        game.setup = new.setup
        game.table.options, game.table.returns = new.table.options, new.table.returns
        game.table.unranked = [r for r in game.table.unranked if r != "custom"] + new.table.unranked
        game.table.timing = terms.timing or game.table.timing
        for person in game.people:
            try:
                game.kind.check_piece_name(game.setup, person.piece)
            except Refusal:
                person.piece = ""
            if person.piece in usual and person.piece not in game.kind.piece_names(game.setup):
                person.piece = ""
        for person in game.people:
            person.piece = person.piece or seats.spare_name(game)
        game.redraw()

    return await store.change(services, game, edit)
