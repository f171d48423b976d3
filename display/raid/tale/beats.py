"""What is worth telling of each troll, from the events. A beat's key names its words."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, assert_never

from rules.raid import events as ev
from rules.raid.orders import Heading, Piece, Step, Target

__all__ = ["WEIGHTS", "Beat", "beats"]

# The weightiest makes the headline, and the lightest are cut from a long sentence.
WEIGHTS = {
    "falls": 20, "robs": 18, "escapes": 16, "fumbles": 14, "robbed": 13, "leaves": 12,
    "thumps": 11, "rebuffed": 11, "fells": 10, "shaken": 9, "drinks": 9, "grabs": 8,
    "routs": 8, "blunders": 7, "bashes_loot": 7, "scuffles": 7, "set_upon": 6, "skips": 6,
    "stays": 6, "wounded": 5, "held": 5, "misses_loot": 5, "stalls": 5, "reels": 4,
    "collides": 4, "driven_back": 4, "cornered": 4, "rallies": 4, "retargets": 4, "lost": 4,
    "scatters": 3, "pelted": 3, "beats_off": 3, "drops": 3, "too_late": 3, "enters": 2,
    "no_blood": 2, "charges": 2, "climbs": 2, "slowed": 2, "reaches": 1, "walks": 1,
    "heads": 1, "dawdles": 1, "waits": 1,
    "stranded": 19, "alarms": 17, "lifts": 15, "gives": 12, "helps": 10, "craves": 10,
    "receives": 8, "craves_in_vain": 6, "grips": 6, "stands_by": 2, "led": 1,
    "betrays": 30, "forfeits": 15, "guards": 4, "boasts": 3, "loses_hold": 13, "bears": 1,
}  # fmt: skip
# These say how a turn was spent, and give way to whatever the troll does next.
_FILLERS = {"walks", "heads", "climbs", "slowed", "reaches", "dawdles", "waits", "stalls"}
_FILLERS |= {"led", "bears"}
_UNASKED = {"set_upon", "pelted", "wounded", "shaken", "robbed", "beats_off", "falls", "no_blood"}
_UNASKED |= {"driven_back", "cornered", "fells", "scatters", "routs", "too_late"}
_UNASKED |= {"boasts", "forfeits", "receives", "stranded", "craves", "craves_in_vain"}
_SUMMED = {"fells", "wounded"}
_JOINED = {"grabs", "retargets"}
_COUNTED = {"set_upon", "scatters", "routs"}  # each gnome once, however many groups or rounds
_SAID_ONCE = {"no_blood", "driven_back", "cornered", "charges", "guards"}
MOST_BEATS = 5
# Whatever changes a score or a troll's state is told, however long that makes its sentence.
_NEVER_CUT = {"grabs", "drinks", "fells", "bashes_loot", "robs", "robbed", "fumbles", "drops"}
_NEVER_CUT |= {"gives", "receives", "lifts", "loses_hold", "escapes", "leaves", "stranded", "falls"}
_NEVER_CUT |= {"craves", "craves_in_vain", "wounded", "rallies", "alarms"}
_BESIDES = {"boasts", "forfeits", "betrays", "guards"}  # the same, and they take no other's place


class Beat(NamedTuple):
    seat: int
    key: str
    pick: int  # from the dice, so that the phrasing varies and a retelling agrees
    labels: tuple[str, ...] = ()
    other: int | None = None
    n: int = 0
    points: int = 0
    word: str = ""  # an edge, a direction or a reason
    target: Target | None = None
    step: Step | None = None
    gnomes: frozenset[str] = frozenset()


def beats(events: Sequence[ev.Event], bearers: Mapping[int, int] = {}) -> dict[int, list[Beat]]:
    """For each troll that anything happened to, in order, the few that matter most.

    `bearers` has the partner of each troll that held heavy loot before these events.
    """
    found: dict[int, list[Beat]] = {}
    finder = _Finder(bearers)
    for event in events:
        for beat in (*finder.beats_of(event), *finder.of_bearers(event)):
            _add(found.setdefault(beat.seat, []), beat)
    return {seat: _cut(found[seat]) for seat in sorted(found)}


def _add(told: list[Beat], beat: Beat) -> None:
    if beat.key not in _UNASKED:
        told[:] = [earlier for earlier in told if earlier.key not in _FILLERS]
    same = next((i for i, earlier in enumerate(told) if earlier.key == beat.key), None)
    if same is not None and beat.key in _SUMMED:
        told[same] = beat._replace(n=told[same].n + beat.n, points=told[same].points + beat.points)
    elif same is not None and beat.key in _COUNTED:
        gnomes = told[same].gnomes | beat.gnomes
        told[same] = beat._replace(n=len(gnomes), gnomes=gnomes)
    elif not _joined(told, beat) and (same is None or beat.key not in _SAID_ONCE):
        told.append(beat)


def _joined(told: list[Beat], beat: Beat) -> bool:
    """Whether it was made one with the last."""
    if alike := bool(beat.key in _JOINED and told and told[-1].key == beat.key):
        told[-1] = beat._replace(labels=told[-1].labels + beat.labels)
    return alike


def _cut(told: list[Beat]) -> list[Beat]:
    if any(beat.key in ("fells", "wounded") for beat in told):
        # Beside a charge by the gnomes, its own explains how it came to fight more of them.
        met = any(beat.key == "set_upon" for beat in told)
        told = [b for b in told if b.key != "no_blood" and (met or b.key != "charges")]
    if any(beat.key in ("robbed", "beats_off") for beat in told):
        told = [beat for beat in told if beat.key != "held"]
    if any(beat.key == "lifts" for beat in told):
        told = [beat for beat in told if beat.key != "grips"]
    sure = [i for i, beat in enumerate(told) if beat.key in _NEVER_CUT | _BESIDES]
    room = MOST_BEATS - sum(beat.key in _NEVER_CUT for beat in told)
    rest = sorted(set(range(len(told))) - set(sure), key=lambda i: (-WEIGHTS[told[i].key], -i))
    kept: list[Beat] = []
    for beat in (told[i] for i in sorted(sure + rest[: max(1, room)])):
        if not _joined(kept, beat):  # what stood between two grabs may have been cut
            kept.append(beat)
    return kept


class _Finder:
    def __init__(self, bearers: Mapping[int, int]) -> None:
        self.pick = 0
        self.bearers = dict(bearers)
        self.led: dict[int, int] = {}  # by whom, until it moves or the fighting begins
        self.broken: set[int] = set()
        self.fight: ev.Fought | None = None  # the latest, which a break test or a theft follows

    def of_bearers(self, event: ev.Event) -> Iterator[Beat]:
        """What befalls one bearer befalls the other, whom the event does not name."""
        match event:
            case ev.Lifted(seat, friend):
                self.bearers |= {seat: friend, friend: seat}
            case ev.Led(seat, by):
                self.led[seat] = by
            case ev.Moved(int(seat)) if seat in self.led:
                yield Beat(seat, "led", self.pick, other=self.led.pop(seat))
            case ev.Fought() | ev.TurnBegan():
                self.led.clear()
            case (
                ev.Blundered(seat, _, labels)
                | ev.Dropped(seat, labels)
                | ev.Fell(seat, labels)
                | ev.Stranded(seat, labels)
            ) if labels and seat in self.bearers:
                friend = self.bearers.pop(seat)
                del self.bearers[friend]
                key = "stranded" if isinstance(event, ev.Stranded) else "loses_hold"
                yield Beat(friend, key, self.pick, labels, seat)

    def beats_of(self, event: ev.Event) -> Iterator[Beat]:
        if isinstance(event, ev.Commanded | ev.Blundered | ev.BreakTested):
            self.pick += sum(i * face for i, face in enumerate(event.roll, 1)) + 1
        pick = self.pick
        match event:
            case ev.TurnBegan(number):
                self.pick = number
            case ev.EntryRolled(seat, wanted, roll, edge):
                yield Beat(seat, "enters" if wanted == edge else "lost", roll + seat, word=edge)
            case ev.GnomesRolled(group, roll, enemy=enemy, charged=charged):
                if charged:
                    yield Beat(enemy, "set_upon", roll, n=len(group), gnomes=frozenset(group))
            case ev.Commanded(seat, _, actions):
                if not actions:
                    yield Beat(seat, "dawdles", pick)
            case ev.Blundered(seat, _, dropped):
                yield Beat(seat, "fumbles" if dropped else "blunders", pick, dropped)
            case ev.Staggered(seat, roll, go, far, into, tumbles):
                if far >= 100:
                    yield Beat(seat, "reels", pick + roll[0], n=far, points=tumbles, word=go)
                if into:
                    yield Beat(seat, "collides", pick)
            case ev.Walked():
                yield _walk(event, pick)
            case ev.Charged(seat, target):
                if isinstance(target, str):
                    yield Beat(seat, "charges", pick)
            case ev.Grabbed(seat, label):
                yield Beat(seat, "grabs", pick, (label,))
            case ev.Drank(seat, label, points):
                yield Beat(seat, "drinks", pick, (label,), points=points)
            case ev.Dropped(seat, labels):
                yield Beat(seat, "drops", pick, labels)
            case ev.Rallied(seat):
                yield Beat(seat, "rallies", pick)
            case ev.Left(seat, edge, carrying, bonus):
                key = "escapes" if carrying else "leaves"
                yield Beat(seat, key, pick, carrying, points=bonus, word=edge)
            case ev.Waited(seat):
                yield Beat(seat, "waits", pick + seat)
            case ev.Stalled(seat, why):
                yield Beat(seat, "stalls", pick, word=why)
            case ev.Held(seat, by):
                yield Beat(seat, "held", pick, other=by)
            case ev.Retargeted(seat, lost):
                yield Beat(seat, "retargets", pick, (lost,))
            case ev.Skipped(seat, Step("grab", Piece(lost)), "taken"):
                yield Beat(seat, "retargets", pick, (lost,))
            case ev.Skipped(seat, step, why):
                yield Beat(
                    seat, "stays" if why == "empty_handed" else "skips", 0, word=why, step=step
                )
            case ev.Bashed(seat, label, attack, points):
                key = "bashes_loot" if attack.successes else "misses_loot"
                yield Beat(seat, key, sum(attack.faces), (label,), points=points)
            case ev.Fought(_, gnomes):
                self.fight = event
                yield from _melee(event) if gnomes else _duel(event)
            case ev.Stole(seat, victim, label, bounty):
                yield Beat(seat, "robs", pick, (label,), victim, points=bounty)
                yield Beat(victim, "robbed", pick, (label,), seat)
            case ev.StonesThrown(blow):
                yield Beat(blow.on or 0, "pelted", blow.hits)
                yield from _wounds(blow)
            case ev.BreakTested():
                yield from self._tested(event)
            case ev.Shaken(seat):
                yield Beat(seat, "shaken", pick)
            case ev.Fell(seat, dropped):
                yield Beat(seat, "falls", pick, dropped, word="_broken" * (seat in self.broken))
            case ev.Gave(seat, to, label):
                yield Beat(seat, "gives", pick, (label,), to)
                yield Beat(to, "receives", pick, (label,), seat)
            case ev.Helped(seat, friend, fighting):
                yield Beat(seat, "helps" if fighting else "stands_by", pick, other=friend)
            case ev.Gripped(seat, label):
                yield Beat(seat, "grips", pick, (label,))
            case ev.Lifted(seat, friend, label):
                yield Beat(seat, "lifts", pick, (label,), friend)
                yield Beat(friend, "lifts", pick, (label,), seat)
            case ev.Led(seat, by):
                yield Beat(seat, "bears", pick, other=by)
            case ev.Alarmed(seat):
                yield Beat(seat, "alarms", pick)
            case ev.Stranded(seat, labels):
                yield Beat(seat, "stranded", pick, labels)
            case ev.Craved(seat, craving, points):
                key = "craves" if points else "craves_in_vain"
                yield Beat(seat, key, pick, points=points, word=craving)
            case ev.Guarded(seat):
                yield Beat(seat, "guards", pick + seat)
            case ev.Forfeited(seat, guard, points):
                yield Beat(seat, "forfeits", pick, other=guard, points=-points)
            case ev.Boasted(seat, deed, points):
                yield Beat(seat, "boasts", pick, points=points, word=deed)
            case ev.Betrayed(seat, victim):
                yield Beat(seat, "betrays", pick, other=victim)
            case ev.Proposed() | ev.Answered():
                pass  # the board shows these as they are made
            case ev.Marched(group, order, charged=charged):
                if charged:
                    yield Beat(order.seat, "set_upon", pick, n=len(group), gnomes=frozenset(group))
            case ev.Ruled():
                pass  # it is told in the umpire's words
            case ev.Foretold() | ev.Befell():
                pass  # they are the table's doing
            case ev.Placed() | ev.Moved() | ev.Wandered() | ev.RolledOff() | ev.OrderStands():
                pass  # the map and Why? show these
            case ev.CourageTested() | ev.DawnRolled() | ev.IdleWarned() | ev.Umpired() | ev.Ended():
                pass  # they are no one troll's, and have lines of their own
            case _:
                assert_never(event)

    def _tested(self, test: ev.BreakTested) -> Iterator[Beat]:
        if test.outcome == "holds":
            return
        if isinstance(test.who, int):
            if test.outcome == "breaks":
                self.broken.add(test.who)
            else:
                yield Beat(test.who, "cornered" if test.cornered else "driven_back", self.pick)
        elif self.fight and not test.cornered:
            best = max((b for b in self.fight.blows if b.on is None), key=lambda b: b.wounds)
            if isinstance(best.by, int):
                key = "routs" if test.outcome == "breaks" else "scatters"
                yield Beat(best.by, key, self.pick, n=len(test.who), gnomes=frozenset(test.who))


def _walk(walk: ev.Walked, pick: int) -> Beat:
    if walk.slowed:
        return Beat(walk.seat, "slowed", pick)
    if walk.climbs or walk.towards is None:
        key = "climbs" if walk.climbs else "walks"
    elif isinstance(walk.towards, Heading):
        return Beat(walk.seat, "heads", pick, word=walk.towards.direction)
    else:
        key = "reaches" if walk.arrived else "walks"
    return Beat(walk.seat, key, pick, target=walk.towards)


def _wounds(blow: ev.Blow) -> Iterator[Beat]:
    if blow.wounds and blow.on is not None:
        yield Beat(blow.on, "wounded", blow.hits, n=blow.wounds)


def _melee(fight: ev.Fought) -> Iterator[Beat]:
    for blow in fight.blows:
        pick = sum(face for throw in blow.attacks for face in throw.faces)
        if not isinstance(blow.by, int):
            yield from _wounds(blow)
        elif blow.felled:
            yield Beat(blow.by, "fells", pick, n=len(blow.felled), points=blow.points)
        elif blow.hits > blow.saves.successes and not blow.wounds:
            yield Beat(blow.by, "too_late", pick)
        else:
            yield Beat(blow.by, "no_blood", pick)


def _duel(fight: ev.Fought) -> Iterator[Beat]:
    (attacker, victim), (given, taken) = fight.trolls, fight.blows
    lead, pick = given.wounds - taken.wounds, sum(given.attacks[0].faces)
    key = "thumps" if lead > 0 else "rebuffed" if lead < 0 else "scuffles"
    yield Beat(attacker, key, pick, other=victim)
    if lead <= 0:
        yield Beat(victim, "beats_off", pick, other=attacker)
    yield from _wounds(given)
    yield from _wounds(taken)
