import re
from functools import cache

import pytest

from autoplay.raid.players import STYLES
from display.raid import tale
from display.raid.aftermath import report_lines
from display.raid.cast import Cast
from display.raid.design.balance import balance_text, draw_balance
from display.raid.position import score_lines, status_lines, values_text
from display.raid.story import story
from display.raid.why import why_lines
from play.raid import balance
from play.raid.library import BUILT_IN, built_in
from rules.raid.game import new_raid
from rules.raid.movement.routes import Mover, plan
from rules.raid.movement.scouting import along_edge
from rules.raid.space.geometry import INCH
from tests.rules.raid.invariants import check_position, play_checked

EVERY_STYLE = [*STYLES, "greedy", "bully"]


@cache
def played(name, seed):
    field = built_in(name)
    styles = EVERY_STYLE[::-1][seed:][: field.scenario.seats]
    return play_checked(field, styles, seed, in_turn=seed == 2)


@pytest.mark.parametrize("name", BUILT_IN)
@pytest.mark.parametrize("seed", range(3))
def test_whole_games_hold_the_invariants(name, seed):
    raid, _ = played(name, seed)
    assert raid.ending in ("courage", "deserted", "idle", "last_round", "event")


@pytest.mark.parametrize("name", BUILT_IN[:4])
@pytest.mark.parametrize("seed", range(4))
def test_so_do_games_with_every_option(name, seed):
    variant = {"brisk": seed > 0, "goal": ("teams", "clan")[seed % 2], "with_cravings": True}
    styles = ["greedy", "random", "bully", "cautious", "greedy"]
    raid, events = play_checked(built_in(name), styles, seed, in_turn=seed == 2, **variant)
    cast = Cast(raid.field, raid.field.scenario.troll.names)
    assert story(cast, events, 10**6).count("craved") == len(styles)
    assert "{" not in "".join([*tale.tell(cast, events), *why_lines(cast, events, raid)])


@pytest.mark.parametrize("name", BUILT_IN)
def test_all_loot_can_be_reached_from_every_edge(name):
    field = built_in(name)
    raid, ground = new_raid(field, []), field.troll_ground
    check_position(raid)
    mover = Mover(field, ground, (), (), 0)
    for edge in field.exits:
        middle = (field.size[0] // 2, field.size[1] // 2)
        start = next(p for p in along_edge(ground, edge, middle) if ground.allows(p))
        for loot in raid.loot:
            goal = ground.nearest(loot.at, lambda _: True, start, 150)
            assert goal and plan(mover, start, goal), (edge, loot.label)


def test_the_village_has_what_the_author_laid_out():
    field = built_in("village")
    raid, places = new_raid(field, []), field.landmarks
    pigs, barrels = ([p.at for p in raid.loot if p.kind == kind] for kind in ("pig", "barrel"))
    assert (field.size, len(raid.gnomes), len(pigs), len(barrels)) == ((4800, 4800), 12, 5, 7)
    assert all(map(places["pigsty"].covers, pigs)) and places["pigsty"].covers((2400, 2400))
    assert sum(places["shed"].gap(at) < 2 * INCH for at in barrels) == 3
    assert any(places["bridge"].gap(gnome.at) < INCH for gnome in raid.gnomes)
    assert places["bridge"].centre[1] < places["pigsty"].centre[1]
    assert places["bushes"].terrain.kind == "area"


def test_there_is_a_small_table_and_a_large_one():
    hamlet, town = built_in("hamlet"), built_in("town")
    assert (hamlet.scenario.seats, town.scenario.seats) == (3, 8)
    assert hamlet.size < built_in("village").size < town.size


@pytest.mark.parametrize("name", ["lindisfarne", "troy", "jerusalem", *BUILT_IN[1:4]])
def test_no_report_of_a_reskin_speaks_of_the_village(name):
    field = built_in(name)
    cast = Cast(field, field.scenario.troll.names)
    lines = [values_text(cast)]
    for seed in range(3):
        raid, events = played(name, seed)
        lines += [story(cast, events, 10**6), *why_lines(cast, events, raid)]
        lines += [*report_lines(cast, [(raid, events)]), *score_lines(cast, raid)]
    trial = balance.Trial(field, balance.line_up(field))
    for _, raid in list(trial.play(0))[::5]:
        lines += status_lines(cast, raid, 0)
    found = balance.weigh(balance.results(trial, 2))
    lines += [balance_text(trial, found), draw_balance(field, found).alt]
    text = "\n".join(lines)
    assert field.scenario.gnome.plural in text
    assert not re.findall(r".*(?:troll(?!bridge)|gnome|pig|barrel).*", text, re.IGNORECASE)
