"""What must hold in every raid, checked with shapely rather than the rules' own geometry."""

import math
from collections import Counter
from itertools import combinations, pairwise
from random import Random

import shapely

from autoplay.raid.simulate import next_action
from play.raid.positions import followed
from rules.chance import RandomDice
from rules.raid import events as ev
from rules.raid import survey
from rules.raid.actions import Begin
from rules.raid.game import apply, new_raid
from rules.raid.space.geometry import EDGES

ROUNDING = 1.5  # hundredths of an inch


def check_position(raid):
    field = raid.field
    models = [(t.at, field.troll_radius) for t in raid.trolls if t.status == "raiding"]
    models += [(g.at, field.gnome_radius) for g in raid.gnomes]
    for (a, ra), (b, rb) in combinations(models, 2):
        assert math.dist(a, b) >= ra + rb - ROUNDING, f"{a} overlaps {b}"
    loot = [(piece.at, field.loot_radius(piece.kind)) for piece in raid.loot if piece.at]
    for (x, y), radius in models + loot:
        assert radius <= x <= field.size[0] - radius and radius <= y <= field.size[1] - radius
        for solid in (field.blocked, field.fences):
            assert not solid or solid.distance(shapely.Point(x, y)) >= radius - ROUNDING, (x, y)
    carried = [label for troll in raid.trolls for label in troll.carrying]
    kinds = field.scenario.loot
    held = [x.label for x in raid.loot if x.at is None for _ in range(1 + kinds[x.kind].heavy)]
    assert sorted(carried) == sorted(held)
    assert all(len(troll.carrying) <= field.scenario.troll.hands for troll in raid.trolls)


def check_trails(field, events):
    for event in events:
        if isinstance(event, ev.Moved):
            for a, b in pairwise(event.path):
                assert not field.blocked.intersects(shapely.LineString([a, b])), event
                if isinstance(event.piece, int) and b not in event.climbs:
                    assert not field.fences.intersects(shapely.LineString([a, b])), event


def check_accounts(first, last, events):
    """Loot and gnomes are conserved, and the points are the sum of the events."""
    scenario = first.field.scenario
    kinds = {piece.label: scenario.loot[piece.kind] for piece in first.loot}
    points, used, gone = Counter(), [], []
    gnomes = [gnome.label for gnome in first.gnomes]
    for event in events:
        if isinstance(event, ev.Befell):
            added, kind = [label for label, _ in event.added], scenario.events[event.key].add
            gnomes += added if kind == "gnome" else []
            kinds |= {label: scenario.loot[kind] for label in added if kind != "gnome"}
        elif isinstance(event, ev.TurnBegan):
            to_spare = survey.longest(scenario, True) - event.round
        elif isinstance(event, ev.Left) and first.brisk and event.carrying:
            points[event.seat] += scenario.brisk.getaway * len(event.carrying)
            points[event.seat] += min(scenario.brisk.head_start, to_spare)
        elif isinstance(event, ev.Boasted):
            assert events.count(event) == 1
            points[event.seat] += scenario.brisk.boast
        elif isinstance(event, ev.Forfeited):
            points[event.seat] -= scenario.brisk.forfeit
        elif isinstance(event, ev.Craved) and event.points:
            points[event.seat] += getattr(scenario.cravings, event.craving)
        elif isinstance(event, ev.Drank):
            points[event.seat] += kinds[event.label].drunk
            used.append(event.label)
        elif isinstance(event, ev.Bashed) and event.attack.successes:
            points[event.seat] += kinds[event.label].bashed
            used.append(event.label)
        elif isinstance(event, ev.Fought):
            for blow in event.blows:
                points[blow.by] += len(blow.felled) * scenario.gnome.points
                gone += blow.felled
        elif isinstance(event, ev.BreakTested) and event.outcome == "breaks":
            gone += [] if isinstance(event.who, int) else event.who
    assert sorted(used + [piece.label for piece in last.loot]) == sorted(kinds)
    assert sorted(gone + [g.label for g in last.gnomes]) == sorted(gnomes)
    assert survey.scores(last) == [
        points[troll.seat] + sum(kinds[x].carried // (1 + kinds[x].heavy) for x in troll.carrying)
        for troll in last.trolls
    ]


def play_checked(field, styles, seed, in_turn=False, **variant):
    """A whole game, with every invariant checked after every action."""
    rng, dice = Random(seed), RandomDice(seed)
    first = new_raid(field, [rng.choice(EDGES) for _ in styles], in_turn, **variant)
    raid, story = apply(first, Begin(), dice)
    for _ in range(3 * len(styles) * (field.scenario.rounds + 1)):
        if raid.phase == "over":
            break
        raid, events = apply(raid, next_action(raid, styles, rng), dice)
        story += events
        if events:
            check_position(raid)
            check_trails(field, events)
    assert raid.phase == "over" and raid.round <= field.scenario.rounds
    check_accounts(first, raid, story)
    assert survey.scores(followed(first, story)) == survey.scores(raid)
    return raid, story
