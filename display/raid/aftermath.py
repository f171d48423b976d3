"""The after-action report. Runs in a worker."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from display.paint import Picture
from display.raid.cast import Cast
from display.text import listed
from play.raid.positions import followed
from rules.aliases import moved
from rules.raid import events as ev
from rules.raid import survey, winning
from rules.raid.field import Field
from rules.raid.game import new_raid
from rules.raid.state import Raid

Turns = Sequence[tuple[Raid, Sequence[ev.Event]]]
MOMENTS = 6
SWINGS = 2
USUAL_ROLL = 7


def winners(raid: Raid) -> list[int]:
    """The seats in first place, for every part of the report."""
    return [seat for seat, place in enumerate(winning.places(raid)) if place == 1]


def standings(raid: Raid) -> list[tuple[int, int]]:
    """Each seat and its points, the winners first."""
    places = winning.ranks(raid)
    return sorted(enumerate(survey.scores(raid)), key=lambda row: places[row[0]])


def winning_points(raid: Raid) -> int:
    """The winner's, or their team's. Someone who quit may have more."""
    first = next(seat for seat, _ in standings(raid))
    return winning.total(raid, next(team for team in winning.teams(raid) if first in team))


def _goal_text(cast: Cast, raid: Raid, names: str) -> str:
    scores = survey.scores(raid)
    key = "team_wins" if raid.goal == "teams" else "clan_wins" if names else "clan_fails"
    best = winners(raid)
    if sum(team[0] in best or team[-1] in best for team in winning.teams(raid)) > 1:
        key = "teams_share" if raid.goal == "teams" else key
    facts = {"points": winning_points(raid), "target": raid.target, "total": sum(scores)}
    return cast.special(f"goal.{key}", names=names, count=len(best), **facts)


def winners_text(cast: Cast, raid: Raid) -> str:
    best, most = [cast.names[seat] for seat in winners(raid)], winning_points(raid)
    if len(raid.forfeits) == len(raid.trolls):
        return cast.say("report.all_quit")
    if raid.goal != "own":
        return _goal_text(cast, raid, listed(best))
    key = "report.wins" if len(best) == 1 else "report.share"
    pairs = zip(raid.trolls, survey.scores(raid), strict=True)
    level = [troll for troll, score in pairs if score == most and troll.seat not in raid.forfeits]
    if len(best) == 1 < len(level):
        first = raid.trolls[winners(raid)[0]].left_at
        key = (
            "report.left_first" if sum(t.left_at == first for t in level) == 1 else "report.fitter"
        )
    return cast.say(key, names=listed(best), points=most)


def swing(field: Field, event: ev.Event) -> int:
    """The most that it changed any one troll's score by, up or down."""
    labels: Sequence[str] = ()
    match event:
        case (
            ev.Grabbed(label=one) | ev.Stole(label=one) | ev.Gave(label=one) | ev.Lifted(label=one)
        ):
            labels = [one]
        case ev.Dropped(labels=lost) | ev.Stranded(labels=lost):
            labels = lost
        case ev.Blundered(dropped=lost) | ev.Fell(dropped=lost):
            labels = lost
        case ev.Drank(points=n) | ev.Bashed(points=n) | ev.Craved(points=n) | ev.Left(bonus=n):
            return abs(n)
        case ev.Fought(blows=blows):
            return max((abs(blow.points) for blow in blows), default=0)
    return abs(sum(survey.worth(field, label) for label in labels))


def biggest_swings(swings: Sequence[int], weights: Sequence[float]) -> list[int]:
    """The indices of those that no report leaves out."""
    ranked = sorted(range(len(swings)), key=lambda i: (-swings[i], -weights[i]))
    return [i for i in ranked[:SWINGS] if swings[i]]


def _moments(cast: Cast, events: Sequence[ev.Event]) -> Iterator[tuple[int, int, str, int]]:
    """(weight, round, words, swing)"""
    number, grabbed = 0, False

    def moment(weight: int, key: str, seat: int, **facts: object) -> tuple[int, int, str, int]:
        words = cast.say(f"report.{key}", name=cast.bold(seat), **facts)
        return weight, number, words, swing(cast.field, event)

    for event in events:
        match event:
            case ev.TurnBegan():
                number = event.round
            case ev.Grabbed(seat, label) if not grabbed:
                grabbed = True
                yield moment(4, "first_grab", seat, target=cast.piece(label))
            case ev.Grabbed(seat, label):
                yield moment(0, "grab", seat, target=cast.piece(label))
            case ev.Drank(seat, label):
                yield moment(0, "drink", seat, target=cast.piece(label))
            case ev.Gave(seat, to, label):
                yield moment(3, "gift", seat, other=cast.bold(to), target=cast.piece(label))
            case ev.Dropped(seat, labels):
                yield moment(0, "drop", seat, target=cast.pieces(labels))
            case ev.Stranded(seat, labels):
                yield moment(9, "stranded", seat, target=cast.pieces(labels))
            case ev.Craved(seat, _, points) if points:
                yield moment(3, "craving", seat, points=points)
            case ev.Fought(_, _, blows):
                for blow in blows:
                    if isinstance(blow.by, int) and len(blow.felled) > 1:
                        yield moment(2 * len(blow.felled) - 1, "rout", blow.by, n=len(blow.felled))
            case ev.Stole(seat, victim, label):
                yield moment(8, "theft", seat, other=cast.bold(victim), target=cast.piece(label))
            case ev.Lifted(seat, friend, label):
                yield moment(6, "lift", seat, other=cast.bold(friend), target=cast.piece(label))
            case ev.Betrayed(seat, victim):
                yield moment(10, "betrayal", seat, other=cast.bold(victim))
            case ev.Alarmed(seat):
                yield moment(7, "alarm", seat)
            case ev.Fell(seat, lost):
                yield moment(9, "fall_laden" if lost else "fall", seat, target=cast.pieces(lost))
            case ev.Left(seat, _, carrying) if carrying:
                yield moment(3 * len(carrying) + 1, "escape", seat, target=cast.pieces(carrying))
            case ev.Blundered(seat, _, dropped) if dropped:
                yield moment(2 * len(dropped), "fumble", seat, target=cast.pieces(dropped))


def _awards(cast: Cast, events: Sequence[ev.Event]) -> Iterator[str]:
    drinks = Counter(event.seat for event in events if isinstance(event, ev.Drank))
    for _, n in drinks.most_common(1):
        yield cast.say(
            "report.drunk", name=listed(cast.names[s] for s in drinks if drinks[s] == n), n=n
        )
    rolls: dict[int, list[int]] = defaultdict(list)
    for event in events:
        if isinstance(event, ev.Commanded | ev.Blundered) and event.roll:
            rolls[event.seat].append(sum(event.roll))
    means = {seat: sum(totals) / len(totals) for seat, totals in rolls.items()}
    hapless = {event.seat for event in events if isinstance(event, ev.Fell)}
    hapless |= {event.victim for event in events if isinstance(event, ev.Stole)}
    lucky = [seat for seat, mean in means.items() if mean < USUAL_ROLL and seat not in hapless]
    for seat in sorted(lucky, key=means.__getitem__)[:1]:
        yield cast.say("report.lucky", name=cast.names[seat], mean=means[seat])
    fought = Counter(label for e in events if isinstance(e, ev.Fought) for label in e.gnomes)
    for label, n in fought.most_common(1):
        yield cast.say("report.brave", label=label, rounds=n)


def report_lines(cast: Cast, turns: Turns) -> list[str]:
    events = [event for _, happened in turns for event in happened]
    found = list(_moments(cast, events))
    best = biggest_swings([one[3] for one in found], [one[0] for one in found])
    heaviest = sorted((i for i, one in enumerate(found) if one[0]), key=lambda i: -found[i][0])
    best = list(dict.fromkeys([*best, *heaviest]))[:MOMENTS]
    moments = [cast.say("report.moment", round=found[i][1], what=found[i][2]) for i in sorted(best)]
    lines = [winners_text(cast, turns[-1][0])]
    for heading, part in (("high_points", moments), ("awards", list(_awards(cast, events)))):
        lines += ["", cast.say(f"report.{heading}"), *part] if part else []
    return lines


def with_beginnings(turns: Turns) -> Iterator[tuple[Raid, Raid, Sequence[ev.Event]]]:
    """Each turn as the position before it, the position after, and its events."""
    last = turns[-1][0]
    edges = [troll.edge for troll in turns[0][0].trolls]
    before = new_raid(turns[0][0].field, edges, brisk=last.brisk, goal=last.goal, rules=last.rules)
    for after, events in turns:
        # Placing a troll is no turn of its own, so where it was put is found from the next.
        starts = {e.piece: e.path[0] for e in reversed(events) if isinstance(e, ev.Moved)}
        placed = [
            ev.Placed(troll.seat, starts.get(troll.seat, after.trolls[troll.seat].at))
            for troll in before.trolls
            if troll.status == "entering" != after.trolls[troll.seat].status
        ]
        yield followed(before, placed), after, events
        before = after


def scores_by_round(turns: Turns) -> list[list[int]]:
    """After each round, which a post overruns by the gnomes' turn. A latecomer starts with 0."""
    last = turns[-1][0]
    after = {last.round: survey.scores(last)}
    for before, _, events in with_beginnings(turns):
        for i, event in enumerate(events):
            if isinstance(event, ev.TurnBegan) and event.side == "gnomes":
                after[event.round - 1] = survey.scores(followed(before, events[:i]))
    rows = [[0] * len(last.trolls)]
    for number in range(1, last.round + 1):
        scores = after.get(number, rows[-1])
        rows.append(scores + [0] * (len(last.trolls) - len(scores)))
    return rows[1:]


def after_action(turns: Turns, names: Sequence[str]) -> tuple[list[str], list[Picture]]:
    from display.raid.map import draw_replay, draw_scores

    lines = report_lines(Cast(turns[-1][0].field, names), turns)
    if not turns[-1][0].round:
        return lines, []
    return lines, [draw_scores(names, scores_by_round(turns)), draw_replay(list(turns), names)]


if not TYPE_CHECKING:
    __getattr__ = moved(__name__, battle_report="display.raid.jobs", book_of="display.raid.jobs")
