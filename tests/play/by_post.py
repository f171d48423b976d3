"""A table of unreliable people, played at random and watched for unfairness.

The watcher keeps its own account of who is asleep, who is away and who has been told. It takes
posts from the queue as the sender does, and counts only calls that the sender would send.
"""

import random
from collections import Counter
from contextlib import suppress

from play.core import absences, preferences, results, store, turns
from play.core.clock import calls
from play.core.game import Motion
from play.people import privacy
from play.posts import outbox
from play.raid import raids, rulings
from play.runtime.config import Config
from play.runtime.services import Services
from play.seating import host_powers, lobby, seats, votes
from play.splitter import moves
from play.time.turn_lengths import DAY, HOUR, MINUTE, read_timing
from rules.raid.actions import AddPoints
from rules.refusal import Refusal
from rules.splitter.reading import read_sheet
from tests.conftest import Clock
from tests.play.games import begin, who

BOUND = 3 * MINUTE
PEOPLE = 6
PACES = ["10m", "2h", "24h", "7 days", "daily 20:00", "72h + 12h up to 120h", "8h night 23-7"]
PACES += ["3h + 1h night 22-6", "none"]
QUIET = {"none": (), "22-7": (22, 23, 0, 1, 2, 3, 4, 5, 6), "9-17": range(9, 17)}
WEEKLY = {"weekends": (5, 6), "mon-fri": range(5), "wed": (2,)}
YOUR_MOVE = ("turn", "reminder", "resumed", "woke", "timing", "handed")


class Person:
    """All times are UTC, and days are counted from 1970, which began on a Thursday."""

    def __init__(self):
        self.by, self.cover, self.quiet, self.weekly = "ping", "usual", (), ()
        self.leave_ends = self.home_ends = self.marked_ends = 0

    def is_away(self, now):
        weekly = (now // DAY + 3) % 7 in self.weekly and now >= self.home_ends
        return weekly or now < max(self.leave_ends, self.marked_ends)

    def is_asleep(self, now):
        return now % DAY // HOUR in self.quiet


class Watched:
    def __init__(self, seed):
        self.chance, self.clock, self.seen = random.Random(seed), Clock(), Counter()
        self.services = Services(Config(database_url="sqlite://", workers=0), self.clock)
        self.people = {who(n).user_id: Person() for n in range(PEOPLE)}
        self.told, self.owed_since, self.played, self.quit = {}, {}, set(), set()
        self.discord_is_up = True

    async def open(self):
        await self.services.open()
        pick = self.chance.choice
        if self.chance.random() < 0.5:
            rules, in_turn = pick(["classic", "brisk", "brisk"]), self.chance.random() < 0.25
            game = await raids.new_raid(
                self.services, who(0), 1, "village", in_turn=in_turn, rules=rules
            )
        else:
            sheet = read_sheet("oooooooo/oooooooo/oooooooo")
            game = moves.new_splitter(who(0), 1, sheet, pick(["together", "together", "own"]))
            game.table.unranked = []  # a short sheet, which is otherwise a custom one
        self.game = await begin(self.services, game, pick([2, 3]), read_timing(pick(PACES)))

    async def load(self):
        return await store.load(self.services, self.game.id)

    # What the watcher holds.

    def know(self, user_id):
        self.told.setdefault((user_id, self.game.table.revision), self.clock.now)

    async def deliver(self):
        while parcel := await outbox.claim(self.services, self.game.id):
            if not self.discord_is_up:
                return await outbox.retry_later(self.services, parcel)
            post, game = parcel.post, parcel.game
            for seat in calls.still_meant(game, post) if post.kind in ("call", "direct") else ():
                user_id = game.people[seat].user_id
                assert not self.people[user_id].is_asleep(self.clock.now), "called in quiet hours"
                self.seen["calls"] += 1
                if post.key in YOUR_MOVE:
                    self.told.setdefault((user_id, game.table.revision), self.clock.now)
            await outbox.sent(self.services, parcel)
        return None

    async def check_everyone_awaited_is_told(self):
        game, now, owed = self.game, self.clock.now, {}
        assert game.table.hold != "broken"
        flowing = self.discord_is_up and not (await outbox.backlog(self.services))[0]
        for seat in set(game.awaited) & set(game.humans):
            user_id = game.people[seat].user_id
            person, key = self.people[user_id], (user_id, game.table.revision)
            if person.by == "none":
                self.know(user_id)
            out = person.is_away(now) or person.is_asleep(now) or game.table.seats[seat].missed > 1
            if flowing and not (out or game.table.hold or key in self.told):
                owed[key] = self.owed_since.get(key, now)
                assert now - owed[key] <= BOUND, f"seat {seat} is awaited and has not been told"
        self.owed_since = owed

    def check_the_clocks_work(self, before, after):
        now = self.clock.now
        for seat in before.humans:
            old, new = before.table.seats[seat], after.table.seats[seat]
            user_id = before.people[seat].user_id
            person = self.people[user_id]
            if new.missed > old.missed:
                self.seen["marks"] += 1
                told = self.told.get((user_id, before.table.revision), now)
                assert told < now - 2 * MINUTE, (
                    f"seat {seat} is marked for a turn that it was not told of"
                )
                assert not person.is_away(now), f"seat {seat} is marked while away"
            if new.covered > old.covered:
                self.seen["stand-ins"] += 1
                asked_for = person.cover not in ("usual", "hold") and person.is_away(now)
                if old.missed < 2 and not asked_for:
                    due = old.due or before.deadline
                    assert due and now >= due, f"a stand-in has moved early for seat {seat}"

    async def check_results(self):
        game, rows = self.game, []
        for user_id in self.people:
            mine = (await privacy.held_about(self.services, user_id)).get("holders", [])
            assert len(mine) == 1 if user_id in self.played else len(mine) <= 1
            rows += mine
        assert all(row["place"] and row["score"] is not None for row in rows)
        counted = [row for row in rows if row["counts"]]
        stayed = [row for row in counted if row["user_id"] not in self.quit]
        assert len({row["seat"] for row in stayed}) == len(stayed)
        assert sum(row["win"] or 0 for row in rows) <= 1.001
        for row in rows:
            if row["user_id"] in self.quit:
                assert not row["win"] and all(row["place"] > other["place"] for other in stayed)
                assert row["counts"] or row["user_id"] not in self.played
            elif row["user_id"] in self.played and not row["counts"]:
                rivals = [other for other in counted if other["seat"] == row["seat"]]
                assert any(other["turns"] >= row["turns"] for other in rivals)
            assert not row["win"] or row["turns"] >= 1 or not game.table.seats[row["seat"]].covered

    # Time.

    async def settle(self):
        """Do all that is due at this moment, one step at a time."""
        for _ in range(500):
            await self.deliver()
            self.game = await self.load()
            if self.game.wake_at is None or self.game.wake_at > self.clock.now:
                return await self.check_everyone_awaited_is_told()
            await self.check_everyone_awaited_is_told()
            self.check_the_clocks_work(
                self.game, await turns.tend(self.services, await self.load())
            )
        raise AssertionError("the game is always due")

    async def pass_time(self, seconds):
        end = self.clock.now + seconds
        while self.clock.now < end and (self.game.status != "over" or self.game.wake_at):
            times = [end, self.game.wake_at, *(at + BOUND + 1 for at in self.owed_since.values())]
            if self.discord_is_up and (await outbox.backlog(self.services))[0]:
                times.append(self.clock.now + 5 * MINUTE)
            if seconds <= DAY:  # so as to see quiet hours end, whether or not the game does
                times.append((self.clock.now // HOUR + 1) * HOUR)
            self.clock.now = min(filter(None, times))
            await self.settle()

    # What people do.

    async def move(self, user):
        game = self.game
        if not (waited := sorted(set(game.awaited) & set(game.humans))):
            return
        user_id, seed = game.people[self.chance.choice(waited)].user_id, self.chance.getrandbits(32)
        style = "random" if game.kind.name == "raid" else "easy"
        self.know(user_id)
        await turns.act(
            self.services,
            game,
            user._replace(user_id=user_id),
            lambda game, seat: game.kind.choose(style, game.state, seat, seed),
        )
        self.played.add(user_id)
        self.people[user_id].marked_ends = 0

    async def join(self, user):
        await seats.join(self.services, self.game, user)
        self.quit.discard(user.user_id)
        self.people[user.user_id].marked_ends = 0

    async def leave(self, user):
        game, seat = self.game, self.game.seat_of(user.user_id)
        playing = seat is not None and not game.kind.has_finished(game.state, seat)
        await seats.leave(self.services, game, user)
        self.quit |= {user.user_id} if playing else set()

    @property
    def host(self):
        return who(0)._replace(user_id=self.game.host_id)

    def any_seat(self):
        return self.chance.randrange(len(self.game.people))

    async def remove(self, user):
        if self.game.people[seat := self.any_seat()].user_id != self.game.host_id:
            await seats.remove(self.services, self.game, self.host, seat)

    async def hand_over(self, user):
        seat = self.any_seat()
        holder = user._replace(user_id=self.game.people[seat].user_id or self.game.host_id)
        giver = self.chance.choice([self.host, holder])
        await seats.hand_over(self.services, self.game, giver, user, seat)
        self.quit.discard(user.user_id)
        self.people[user.user_id].marked_ends = 0

    async def choose(self, user):
        person, pick = self.people[user.user_id], self.chance.choice
        person.by, quiet = pick(["ping", "ping", "dm", "dm", "none"]), pick(list(QUIET))
        person.quiet = QUIET[quiet]
        await preferences.choose(self.services, user.user_id, person.by, quiet=quiet)

    async def go_away(self, user):
        person, pick = self.people[user.user_id], self.chance.choice
        person.cover, away = pick(["usual", "hold", "greedy"]), pick([*WEEKLY, 1, 3, 20])
        if away in WEEKLY:
            person.weekly, person.home_ends = WEEKLY[away], 0
        else:
            person.leave_ends, away = (self.clock.now // DAY + away) * DAY, f"{away} days"
        await preferences.choose(self.services, user.user_id, away=away, cover=person.cover)

    async def mark_away(self, user):
        seat, hold = self.any_seat(), self.chance.random() < 0.5
        await absences.mark_away(self.services, self.game, self.host, seat, "2 days", hold)
        self.people[self.game.people[seat].user_id].marked_ends = (self.clock.now // DAY + 2) * DAY

    async def come_back(self, user):
        person, day = self.people[user.user_id], self.clock.now // DAY
        while (day + 3) % 7 in person.weekly:
            day += 1
        person.leave_ends, person.marked_ends, person.home_ends = 0, 0, day * DAY
        await absences.come_back_everywhere(self.services, user)

    async def keep_going(self, user):
        await preferences.keep_going(self.services, user.user_id, self.chance.random() < 0.7)

    async def pause(self, user):
        await host_powers.pause(self.services, self.game, self.host)

    async def resume(self, user):
        await host_powers.resume(self.services, self.game, self.chance.choice([self.host, user]))

    async def extend(self, user):
        await host_powers.extend(self.services, self.game, self.host, 2 * HOUR)

    async def change_pace(self, user):
        timing = read_timing(self.chance.choice(PACES))
        await host_powers.set_timing(self.services, self.game, self.host, timing)

    async def take_back(self, user):
        if self.game.kind.name == "raid":
            revision = self.game.table.revision
            game = await rulings.take_back(self.services, self.game, self.host, revision)
            on_table = [t.seat for t in game.state.trolls if t.status == "raiding"]
            assert not any(game.state.trolls[s].order for s in on_table), "an order came back"

    async def propose(self, user):
        kind = self.chance.choice(["pause", "resume", "extend", "pace", "replace", "call_off"])
        timing = read_timing(self.chance.choice(PACES)) if kind == "pace" else None
        number = {"extend": HOUR, "replace": self.any_seat()}.get(kind, 0)
        self.game = await votes.propose(
            self.services, self.game, user, Motion(kind, number, timing)
        )
        for person in self.game.people:
            if (vote := self.game.table.vote) and person.user_id and self.chance.random() < 0.8:
                voter, aye = user._replace(user_id=person.user_id), self.chance.random() < 0.8
                self.game = await votes.cast(self.services, self.game, voter, vote.number, aye)

    async def turn_hostile(self, user):
        """Once somebody has scored, a host who is playing tries every power that might pay."""
        game, host, services = self.game, self.host, self.services
        mine = game.seat_of(host.user_id)
        rivals = [seat for seat in game.humans if seat != mine]
        if (
            mine is None
            or not rivals
            or game.table.unranked
            or not any(game.kind.scores(game.state))
        ):
            return
        powers = [
            lambda g: host_powers.set_timing(services, g, host, read_timing("1m")),
            lambda g: host_powers.resolve_now(services, g, host),
            lambda g: host_powers.allow_returns(services, g, host, True),
            lambda g: seats.add_computer(services, g, host, g.kind.stand_in),
        ]
        if game.kind.name == "raid":
            powers.append(lambda g: rulings.rule(services, g, host, AddPoints(mine, 9)))
            powers.append(lambda g: rulings.take_back(services, g, host, g.table.revision))
        for seat in (
            s for s in rivals if not game.table.seats[s].missed and game.table.seats[s].turns
        ):
            powers.append(
                lambda g, s=seat: absences.mark_away(services, g, host, s, "2 days", False)
            )
            if not game.kind.has_finished(game.state, seat):
                powers.append(lambda g, s=seat: seats.remove(services, g, host, s))
        for power in powers:
            with suppress(Refusal):
                await power(await self.load())
            assert (await self.load()).version == game.version, "a hostile host has had their way"
        self.seen["hostile hosts"] += 1
        if self.chance.random() < 0.2:
            await self.end_in_a_huff(game)

    async def end_in_a_huff(self, game):
        host = self.host
        game = await lobby.end(self.services, game, host)
        self.quit.add(host.user_id)
        assert not game.table.unranked and results.past_seat(game, host.user_id).departure == "quit"

    async def wait(self, user):
        spans = [10, 5 * MINUTE, HOUR, 7 * HOUR, DAY, DAY, 3 * DAY, 8 * DAY]
        await self.pass_time(self.chance.choice(spans))

    async def restart(self, user):
        self.clock.jump(seconds=self.chance.choice([30, 3 * HOUR, 2 * DAY]))
        self.services.started_at, self.owed_since = self.clock.now, {}

    async def lose_discord(self, user):
        self.discord_is_up = False
        with suppress(Refusal):
            await self.move(user)
        await self.settle()
        await self.pass_time(self.chance.choice([MINUTE, 3 * HOUR]))
        self.discord_is_up = True

    async def run(self, steps):
        deeds = {self.move: 14, self.wait: 10, self.choose: 4, self.go_away: 3, self.resume: 3}
        deeds |= dict.fromkeys([self.come_back, self.join, self.hand_over, self.restart], 2)
        deeds |= dict.fromkeys([self.pause, self.extend, self.keep_going, self.take_back], 1)
        deeds |= dict.fromkeys([self.leave, self.mark_away, self.lose_discord], 1)
        deeds |= {self.propose: 2, self.turn_hostile: 3}
        deeds |= dict.fromkeys([self.remove, self.change_pace], 0.5)
        await self.settle()
        for deed in self.chance.choices(list(deeds), list(deeds.values()), k=steps):
            if self.game.status == "over":
                break
            with suppress(Refusal):
                await deed(who(self.chance.randrange(PEOPLE)))
                self.seen[deed.__name__] += 1
            await self.settle()
        await self.walk_away()
        await self.check_results()
        log = await store.read_log(self.services, self.game, 0)
        self.seen["turns kept going"] += sum(item.entry.by == "unasked" for item in log)

    async def walk_away(self):
        """Nobody moves again, and the game must end by itself if it has a deadline."""
        if self.game.table.hold == "paused" and self.game.status != "over":
            await host_powers.resume(self.services, self.game, self.host)
            await self.settle()
        if self.game.status != "over" and not self.game.table.timing.deadline(self.clock.now):
            await self.pass_time(8 * DAY)
            if self.game.status != "over":
                assert self.game.wake_at, "a game with no deadline sleeps for ever"
                self.game = await lobby.end(self.services, self.game, who(99, manager=True))
        await self.pass_time(1000 * DAY)
        assert self.game.status == "over", "a game with a deadline has not ended"


async def watch(seed, steps=60):
    """Play one table. Returns how often each thing happened, and raises AssertionError."""
    table = Watched(seed)
    try:
        await table.open()
        await table.run(steps)
    finally:
        await table.services.close()
    return table.seen
