"""Splitter, as the table sees it. Its setup is the sheet, and its one option the pace."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any

import msgspec

from play.core.kind import Kind, Options
from play.splitter.daily import SplitterDaily
from rules.chance import Dice
from rules.splitter import game
from rules.splitter.game import Splitter
from rules.splitter.sheet import PRINTED, Sheet, open_spaces


class SplitterKind(Kind[Splitter]):
    name = "splitter"
    rules_version = 1
    several = ("sheets",)
    computers = ("easy", "normal", "best")
    stand_in = "normal"
    action_type = game.Action
    begin = game.Begin()
    end = game.End()
    cogs = ("cogs.splitter",)
    daily = SplitterDaily()

    def club_table(
        self, number: int, live: bool, terms: Mapping[str, str]
    ) -> tuple[bytes, Options]:
        sheets = terms["sheets"].split(",") if terms.get("sheets") else list(PRINTED)
        sheet = PRINTED[sheets[number % len(sheets)]]
        return msgspec.json.encode(sheet), {"pace": "together" if live else "own"}

    def most_deadlines(self, live: bool) -> int:
        """At their own pace, players have one for the whole sheet."""
        return 25 if live else 4

    def seats(self, setup: bytes) -> int:
        return game.MAX_SEATS

    def new(self, setup: bytes, options: Options, wishes: Sequence[str]) -> Splitter:
        pace: game.Pace = "own" if options.get("pace") == "own" else "together"
        return game.new_game(msgspec.json.decode(setup, type=Sheet), pace, len(wishes))

    def encode(self, state: Splitter) -> bytes:
        return msgspec.json.encode(state)

    def decode(self, document: bytes, setup: bytes) -> Splitter:
        return msgspec.json.decode(document, type=Splitter)

    def apply(self, state: Splitter, action: Any, dice: Dice) -> tuple[Splitter, Sequence[Any]]:
        return game.apply(state, action, dice)

    def awaited(self, state: Splitter) -> Sequence[int]:
        return game.awaited(state)

    def is_over(self, state: Splitter) -> bool:
        return game.is_over(state)

    def scores(self, state: Splitter) -> Sequence[int]:
        return [score.total for score in game.scores(state)]

    def turn(self, state: Splitter, seat: int | None = None) -> Hashable:
        if seat is not None:
            return len(state.moves[seat])
        return len(state.rolls) if state.pace == "together" else 0

    def round_of(self, state: Splitter) -> int:
        return min(state.sheet.turns, 1 + min(map(len, state.moves)))

    def has_finished(self, state: Splitter, seat: int) -> bool:
        return len(state.moves[seat]) == state.sheet.turns

    def is_news(self, events: Sequence[Any]) -> bool:
        return any(isinstance(event, game.Finished) for event in events)

    def forced(self, state: Splitter) -> Any:
        """A double in the last space."""
        for seat in game.awaited(state):
            turn = len(state.moves[seat])
            if turn == state.sheet.turns - 1 and len(set(state.rolls[turn])) == 1:
                return game.Place(
                    seat, turn, open_spaces(state.sheet, game.cells_of(state, seat))[0]
                )
        return None

    def choose(self, style: str | None, state: Splitter, seat: int, seed: int) -> Any:
        from autoplay.splitter import players  # the network is loaded only where it is used

        level = next(level for level in players.LEVELS if level == (style or self.stand_in))
        roll = game.roll_for(state, seat)
        assert roll is not None
        move = players.choose(level, state.sheet, game.cells_of(state, seat), roll, seed)
        return game.Place(seat, game.turn_for(state, seat), move.space, move.swap)


KIND = SplitterKind()
