from pathlib import Path

import msgspec
import pytest

from benchmarks.raid_map import played
from play.core import proof
from play.raid import balance, library
from play.raid.balance import Trial
from play.raid.chronicle import read_export
from play.raid.kind import KIND
from play.raid.positions import followed
from rules.chance import RandomDice
from rules.raid import actions, survey
from rules.raid.game import apply
from rules.raid.scenario import HouseRules
from rules.refusal import Refusal

FIXTURES = Path(__file__).parents[2] / "fixtures" / "format-1"
OLD = (FIXTURES / "raid.json").read_bytes()


def seen(raid):
    """All that a picture or a score shows."""
    trolls = [(t.status, t.at, t.carrying, t.drunk, t.earned) for t in raid.trolls]
    wounds = [troll.wounds for troll in survey.on_table(raid.trolls)]
    return raid.round, raid.phase, trolls, wounds, [(g.label, g.at) for g in raid.gnomes], raid.loot


def with_notes(data, notes):
    export = msgspec.json.decode(data, type=proof.Export)
    export.notes = notes(export.log)
    export.checksum = proof._checksum(export)
    return msgspec.json.encode(export)


@pytest.mark.parametrize("seed", range(6))
def test_following_the_events_gives_what_the_rules_gave(seed):
    house = HouseRules(wandering=True, stones=True, blunder_off=True)
    field = library.built_in(("village", "troy")[seed % 2])
    (raid, _), *turns = played(library.with_house_rules(field, house) if seed > 3 else field, seed)
    for after, events in turns:
        raid = followed(raid, events)
        assert seen(raid) == seen(after)


@pytest.mark.parametrize("number", range(3))
def test_following_a_brisk_raid_gives_its_places_too(number):
    trial = Trial(library.built_in(), ("greedy",) * 4, brisk=True)
    raid = KIND.new(trial.field.document, trial.options, [trial.wish(seat) for seat in range(4)])
    for _, after, events in trial.play_out(number):
        raid = followed(raid, events)
        assert seen(raid) == seen(after) and survey.places(raid) == survey.places(after)


def test_the_umpires_rulings_are_followed():
    raid = ruled = played(library.built_in(), 1)[0][0]
    for ruling in (
        actions.Add("gnome", (300, 300)),
        actions.Add("pig", (600, 300)),
        actions.Shift("P1", (900, 300)),
        actions.Shift(0, (1200, 300)),
        actions.Remove("B1"),
        actions.Remove(1),
        actions.SetWounds(0, 3),
        actions.AddPoints(2, 4),
        actions.Arrive(4, "north"),
    ):
        ruled, events = apply(ruled, ruling, RandomDice(1))
        raid = followed(raid, events)
        assert seen(raid) == seen(ruled)


def test_an_export_of_the_first_release_is_read_from_its_events():
    turns, names, players = read_export(OLD)
    assert names == ["Mama", "Papa", "Grum", "Stump"] and players[2:] == ["player 2", None]
    assert survey.scores(followed(turns[-2].raid, turns[-1].events)) == [10, 7, 6, 0]
    assert [turn.note for turn in turns if turn.note] == ["It begins to rain."]


def test_a_troll_speaks_in_the_turn_that_its_order_is_carried_out():
    turns = read_export(with_notes(OLD, lambda _: {"7": "Pigs!", "9": "Beer!"})).turns
    assert {t.number: t.speech for t in turns if t.speech} == {9: {0: "Pigs!", 2: "Beer!"}}
    assert not any(turn.note for turn in turns)


def test_todays_export_ends_with_its_scores():
    data = balance.export(balance.Trial(library.built_in(), ("greedy", "bully")), 0)
    *_, before, last = read_export(data).turns
    assert survey.scores(followed(before.raid, last.events)) == msgspec.json.decode(data)["scores"]


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "proof.not_export"),
        (b"{}", "proof.no_game"),
        (OLD.replace(b'"at":[100,2400]', b'"at":[100,2500]'), "report.altered"),
        ((FIXTURES / "splitter.json").read_bytes(), "report.other_game"),
    ],
    ids=["empty", "no game", "altered", "splitter"],
)
def test_what_is_no_raids_export_is_refused(data, reason):
    with pytest.raises(Refusal) as refused:
        read_export(data)
    assert refused.value.reason == reason
