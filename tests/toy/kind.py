"""Its rules, and the table's view of them."""

import msgspec

from play.core.kind import Daily, Kind
from rules.chance import seeded_die
from rules.refusal import Refusal


class Begin(msgspec.Struct, frozen=True, tag="Begin"):
    pass


class Throw(msgspec.Struct, frozen=True, tag="Throw"):
    seat: int


class End(msgspec.Struct, frozen=True, tag="End"):
    pass


class Thrown(msgspec.Struct, frozen=True, tag="Thrown"):
    seat: int
    face: int


class HighballDaily(Daily):
    def setup(self, day):
        return b"{}"

    def puzzle(self, day, seed):
        return seeded_die(seed, "highball", 0, 8), None


class HighballKind(Kind):
    """The state is each seat's face: None until it is thrown."""

    name = "highball"
    rules_version = 1
    computers = ("steady",)
    stand_in = "steady"
    action_type = Begin | Throw | End
    begin = Begin()
    end = End()
    cogs = ("tests.toy.cog",)
    daily = HighballDaily()

    def seats(self, setup):
        return 8

    def new(self, setup, options, wishes):
        return [None] * len(wishes)

    def encode(self, state):
        return msgspec.json.encode(state)

    def decode(self, document, setup):
        return msgspec.json.decode(document)

    def apply(self, state, action, dice):
        match action:
            case Throw(seat) if state[seat] is None:
                face = dice.roll(8)
                return [*state[:seat], face, *state[seat + 1 :]], [Thrown(seat, face)]
            case Throw():
                raise Refusal("table.stale")
            case End():
                return self.scores(state), []
        return state, []

    def awaited(self, state):
        return [seat for seat, face in enumerate(state) if face is None]

    def is_over(self, state):
        return None not in state

    def scores(self, state):
        return [face or 0 for face in state]

    def turn(self, state, seat=None):
        return 0 if seat is None else state[seat]

    def is_news(self, events):
        return bool(events)

    def choose(self, style, state, seat, seed):
        return Throw(seat)

    def thinks_hard(self, style):
        return False


KIND = HighballKind()
