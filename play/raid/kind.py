"""The raid, as the table sees it."""

import re
from collections.abc import Collection, Hashable, Mapping, Sequence
from functools import reduce
from random import Random
from typing import Any

import msgspec
from msgspec.structs import replace

from autoplay.raid import players, tutor
from play.core.kind import Kind, Options
from play.core.log import Entry
from play.raid import library
from play.raid.daily import RaidDaily
from play.raid.turns import typed_for
from play.raid.variant import Variant
from rules.chance import Dice, ScriptedDice
from rules.raid import chair, game, legality, pacts, saga, survey, winning
from rules.raid.actions import Action, Appoint, Arrive, Begin, End, Give, Place, Release
from rules.raid.events import Answered, Placed, Proposed
from rules.raid.field import Field, load_field
from rules.raid.forecast import dangers
from rules.raid.lesson import LessonDice
from rules.raid.scenario.repairs import with_decimals
from rules.raid.space.geometry import COMPASS, Edge
from rules.raid.state import Kit, Raid
from rules.raid.turn import entering
from rules.raid.turn.entering import open_edge
from rules.raid.turn.skirmish import Skirmish
from rules.raid.works import altered
from rules.refusal import Refusal

# Facing pairs first, so that two trolls start apart.
_WISHES: tuple[Edge, ...] = ("south", "north", "west", "east")
CLUB_TABLES = library.BUILT_IN[:5]  # a season's rounds go through them in turn
_LIGHT = ("village", "hamlet", "tutorial")
_encoder = msgspec.json.Encoder(enc_hook=lambda field: field.digest)


class RaidKind(Kind[Raid]):
    name = "raid"
    rules_version = game.RULES_VERSION
    older_rules = game.OLDER_RULES
    several = ("tables",)
    computers = tuple(players.STYLES)
    stand_in = "cautious"
    run_on = dangers.RUN_ON
    action_type = Action
    begin = Begin()
    end = End()
    cogs = ("cogs.raid", "cogs.raid.scenarios")
    daily = RaidDaily()
    party = 3
    fillers = ("greedy", "bully", "drunkard")

    def club_table(
        self, number: int, live: bool, terms: Mapping[str, str]
    ) -> tuple[bytes, Options]:
        tables = terms["tables"].split(",") if terms.get("tables") else CLUB_TABLES
        chosen = Variant.of({"rules": "brisk", "goal": terms.get("goal", "own")})
        options = chosen._replace(cravings=terms.get("cravings") == "on").options
        return library.built_in(tables[number % len(tables)]).document, options

    def most_deadlines(self, live: bool) -> int:
        return 14

    def seats(self, setup: bytes) -> int:
        return load_field(setup).scenario.seats

    def new(self, setup: bytes, options: Options, wishes: Sequence[str]) -> Raid:
        return self.new_under(game.RULES_VERSION, setup, options, wishes)

    def with_decimals(self, setup: dict[str, Any]) -> dict[str, Any]:
        return dict(with_decimals(setup))

    def rules_of(self, state: Raid) -> int:
        return state.rules

    def new_under(self, rules: int, setup: bytes, options: Options, wishes: Sequence[str]) -> Raid:
        edges = msgspec.convert(list(wishes), list[Edge])
        in_turn = bool(options.get("in_turn"))
        raid = game.new_raid(load_field(setup), edges, in_turn, *Variant.of(options), rules)
        if kits := options.get("kits"):
            raid = saga.kitted(raid, msgspec.json.decode(str(kits), type=list[Kit]))
        return replace(raid, lesson=bool(options.get("lesson")), daily=bool(options.get("daily")))

    def encode(self, state: Raid) -> bytes:
        return _encoder.encode(state)

    def decode(self, document: bytes, setup: bytes) -> Raid:
        def field(_type: type, _digest: Any) -> Field:
            return load_field(setup)

        raid = msgspec.json.decode(document, type=Raid, dec_hook=field)
        return replace(raid, field=reduce(altered, raid.works, raid.field)) if raid.works else raid

    def apply(self, state: Raid, action: Any, dice: Dice) -> tuple[Raid, Sequence[Any]]:
        return game.apply(state, action, LessonDice() if state.lesson else dice)

    def awaited(self, state: Raid) -> Sequence[int]:
        return game.awaited(state)

    def is_over(self, state: Raid) -> bool:
        return state.phase == "over"

    def scores(self, state: Raid) -> Sequence[int]:
        return survey.scores(state)

    def places(self, state: Raid) -> Sequence[int]:
        return winning.places(state)

    def side(self, options: Options, seat: int) -> int | None:
        return {"own": seat, "teams": seat // 2, "clan": None}[Variant.of(options).goal]

    def turn(self, state: Raid, seat: int | None = None) -> Hashable:
        return state.phase, state.round, sum(troll.acted for troll in state.trolls)

    def is_news(self, events: Sequence[Any]) -> bool:
        return any(not isinstance(event, Placed | Proposed | Answered) for event in events)

    def choose(self, style: str | None, state: Raid, seat: int, seed: int) -> Any:
        if tutor.plays(state, seat):
            return tutor.choose(state, seat)
        if style is None and (standing := state.trolls[seat].standing):
            if rest := legality.still_possible(state, seat, standing):
                return Give(seat, rest)
        return players.choose(style or self.stand_in, state, seat, Random(seed))

    def bargain(self, style: str, state: Raid, seat: int, seed: int) -> Any:
        if tutor.plays(state, seat):
            return tutor.bargain(state, seat)
        return players.bargain(style, state, seat, Random(seed))

    def addressed(self, state: Raid) -> Sequence[int]:
        return [pact.to for pact in pacts.offers(state)]

    def waits_for(self, state: Raid) -> Sequence[str]:
        return chair.waits_for(state)

    def release(self, state: Raid, has_village: bool) -> Any:
        if state.village_played and not has_village:
            return Appoint(False)
        return Release(tuple(chair.waits_for(state)))

    def untold(self, entries: Sequence[Entry]) -> Collection[int]:
        private = {e.number for e in entries if (e.action or {}).get("type") in ("Ask", "Draft")}
        return private.difference(*map(typed_for, entries))

    def keep_faith(self, state: Raid, seat: int, action: Any) -> Any:
        if isinstance(action, Give) and pacts.broken_by(state, seat, action.order, offered=True):
            return players.choose(self.stand_in, state, seat, Random(0))
        return action

    def keeps_going(self, options: Options) -> bool:
        return options.get("rules") == "brisk"

    def round_of(self, state: Raid) -> int:
        return state.round

    def foresee(self, state: Raid, seat: int) -> list[str]:
        return dangers.concerns(state, seat)

    def why_ask(self, state: Raid, seat: int, foreseen: list[str]) -> str | None:
        # Nobody keeps going before their first order.
        return dangers.why_ask(state, seat, foreseen) if state.round > 1 else ""

    def is_placing(self, state: Raid, seat: int) -> bool:
        return state.trolls[seat].status == "entering"

    def unasked(self, state: Raid, seat: int) -> Any:
        if self.is_placing(state, seat):
            return Place(seat, entering.nearest_the_loot(Skirmish(state, ScriptedDice([])), seat))
        return Give(seat, state.trolls[seat].standing)

    def sized_to(self, setup: bytes, options: Options, party: int) -> bytes:
        village = library.random_field(int(options["seed"]), party)
        return library.with_house_rules(village, load_field(setup).scenario.house_rules).document

    def thinks_hard(self, style: str | None) -> bool:
        return style == "best"

    def is_heavy(self, state: Raid) -> bool:
        """Any table but these few may have routes to build, which can take seconds."""
        reshaped = bool(state.works or state.drafts)
        return reshaped or state.field.scenario.name not in _LIGHT or len(state.gnomes) > 30

    def is_playing(self, state: Raid, seat: int) -> bool:
        return state.trolls[seat].status in ("entering", "raiding")

    def has_plan(self, state: Raid, seat: int) -> bool:
        standing = state.trolls[seat].standing
        return bool(standing and legality.still_possible(state, seat, standing))

    def may_return(self, state: Raid, seat: int) -> bool:
        return state.trolls[seat].status == "fallen"

    def piece_names(self, setup: bytes) -> Sequence[str]:
        return load_field(setup).scenario.troll.names

    def check_piece_name(self, setup: bytes, name: str) -> None:
        field = load_field(setup)
        kinds = (field.scenario.gnome, field.scenario.troll, *field.scenario.loot.values())
        taken = {word for kind in kinds for word in (kind.name, kind.plural)}
        taken |= {place.name for place in field.landmarks.values()} | {*COMPASS, *legality.TAKES}
        label = re.fullmatch(r"([a-z]+) ?\d+", name.lower())
        if name.lower() in map(str.lower, taken) or (
            label and survey.kind_of(field, label[1].upper())
        ):
            raise Refusal("raid.name_confusing", name=name)

    def usual_wish(self, seat: int) -> str:
        return _WISHES[seat % len(_WISHES)]

    def nearest_wish(self, setup: bytes, wish: str) -> str:
        return open_edge(load_field(setup).scenario, msgspec.convert(wish, Edge))

    def arrival(self, seat: int, wish: str) -> Any:
        return Arrive(seat, msgspec.convert(wish, Edge))


KIND = RaidKind()
