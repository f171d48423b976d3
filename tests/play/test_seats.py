"""Lobbies and seats under any sequence of commands, against a model of who sits where."""

import asyncio

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from play.core import store, which_game
from play.people import privacy
from play.raid import raids
from play.runtime.config import Config
from play.runtime.services import Services
from play.seating import lobby, seats
from play.time.turn_lengths import DEFAULT
from rules.refusal import Refusal
from tests.conftest import Clock
from tests.play.games import sweep, who

USERS = st.integers(0, 9)
COMPUTER = "computer"


class Table(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.runner = asyncio.Runner()
        self.clock = Clock()
        self.services = Services(Config(database_url="sqlite://", workers=0), self.clock)
        self.runner.run(self.services.open())
        self.open_lobby()

    def open_lobby(self):
        game = self.runner.run(raids.new_raid(self.services, who(0), 1))
        game.table.timing = DEFAULT
        self.id = self.runner.run(lobby.open_shared(self.services, game, who(0))).id
        self.seats, self.host, self.started = [0], 0, False
        self.left = {}  # who has given up which seat in play, and whether they were removed

    def teardown(self):
        self.runner.run(self.services.close())
        self.runner.close()

    @property
    def game(self):
        return self.runner.run(store.load(self.services, self.id))

    def attempt(self, allowed, use_case, *arguments):
        """It must succeed if the model allows it, and otherwise be refused with nothing saved."""
        game = self.game
        version = game.version
        try:
            self.runner.run(use_case(self.services, game, *arguments))
        except Refusal:
            assert not allowed and self.game.version == version
        else:
            assert allowed
        return allowed

    def vacate(self, seat, removed=False):
        user = self.seats[seat]
        if not self.started:
            del self.seats[seat]
            return
        self.seats[seat], self.left[user] = COMPUTER, (seat, removed)
        humans = [other for other in self.seats if other != COMPUTER]
        if not humans:
            assert self.game.status == "over"
            self.open_lobby()
        elif user == self.host:
            self.host = humans[0]

    @rule(user=USERS)
    def join(self, user):
        if user in self.left:
            seat, removed = self.left[user]
            if self.attempt(not removed and self.seats[seat] == COMPUTER, seats.join, who(user)):
                self.seats[seat] = user
                del self.left[user]
        elif self.attempt(user not in self.seats and len(self.seats) < 8, seats.join, who(user)):
            self.seats.append(user)
            self.host = user if self.host is None else self.host

    @rule(user=USERS)
    def add_computer(self, user):
        if self.attempt(
            user == self.host and len(self.seats) < 8, seats.add_computer, who(user), "greedy"
        ):
            self.seats.append(COMPUTER)

    @rule(user=USERS)
    def leave(self, user):
        if self.attempt(user in self.seats, seats.leave, who(user)):
            self.vacate(self.seats.index(user))

    @rule(user=USERS, seat=st.integers(0, 7))
    def remove(self, user, seat):
        if seat < len(self.seats):
            allowed = user == self.host and not (self.started and self.seats[seat] == COMPUTER)
            if self.attempt(allowed, seats.remove, who(user), seat):
                self.vacate(seat, removed=self.seats[seat] != user)

    @rule(user=USERS, heir=USERS)
    def hand_over(self, user, heir):
        seat = self.seats.index(user) if user in self.seats else None
        free = heir not in self.seats and self.left.get(heir, [seat])[0] == seat
        if self.attempt(seat is not None and free, seats.hand_over, who(user), who(heir)):
            self.seats[seat] = heir
            self.left.pop(heir, None)
            if self.started:
                self.left[user] = (seat, False)

    @rule(user=USERS, heir=USERS)
    def make_host(self, user, heir):
        if self.attempt(
            user == self.host and heir in self.seats, seats.make_host, who(user), who(heir)
        ):
            self.host = heir

    @rule(user=USERS)
    def start(self, user):
        allowed = user == self.host and not self.started and set(self.seats) - {COMPUTER} != set()
        self.started |= self.attempt(allowed, lobby.start, who(user))

    @rule(user=USERS)
    def erase(self, user):
        self.runner.run(privacy.erase(self.services, who(user).user_id))
        game_id = self.id
        if user in self.seats:
            self.vacate(self.seats.index(user))
        self.left.pop(user, None)
        if user == self.host and self.id == game_id:
            self.host = next((other for other in self.seats if other != COMPUTER), None)

    @rule()
    def computers_move(self):
        self.runner.run(sweep(self.services, self.game))

    @invariant()
    def the_table_is_as_the_model_has_it(self):
        game = self.runner.run(which_game.shared(self.services, who(0), 1))
        assert [p.user_id for p in game.people] == [
            None if s == COMPUTER else who(s).user_id for s in self.seats
        ]
        assert [bool(seat.computer) for seat in game.table.seats] == [
            s == COMPUTER for s in self.seats
        ]
        assert game.host_id == (None if self.host is None else who(self.host).user_id)
        assert len(set(game.names)) == len(self.seats)
        if self.started:
            assert len(game.state.trolls) == len(self.seats) and game.awaited and game.wake_at


TestTable = Table.TestCase
TestTable.settings = settings(max_examples=20, stateful_step_count=30, phases=[Phase.generate])
