from rules.raid import cravings
from rules.raid.events import Craved
from tests.rules.raid.tables import *


def test_first_away_rewards_whoever_left_first_with_loot():
    def gone(seat, round_, *loot):
        return troll(seat, carrying=loot, status="left", left_at=(round_, 0), cravings=("early",))

    raid = table(gone(MAMA, 4, "P1"), gone(PAPA, 3, "P2"), gone(GRUM, 2))
    skirmish = Skirmish(raid, ScriptedDice([]))
    cravings.reveal(skirmish)
    assert [event.points for event in every(Craved, skirmish.events)] == [0, 1, 0]
