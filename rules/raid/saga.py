"""What a troll and a village carry over from one raid of a saga to the next."""

from collections.abc import Sequence
from typing import Literal, get_args

from msgspec.structs import replace

from rules.raid import events as ev
from rules.raid import survey, winning
from rules.raid.design import edits
from rules.raid.scenario import Scenario
from rules.raid.state import Kit, Knack, Raid, Scar

__all__ = [
    "BOUNTY",
    "KNACKS",
    "MOST_KNACKS",
    "PRICE",
    "Memory",
    "kitted",
    "memory_of",
    "remembering",
    "scars",
]

KNACKS: tuple[Knack, ...] = get_args(Knack)
PRICE = 12
MOST_KNACKS = 2
BOUNTY = 2
RICH, POOR = 1.0, 0.7  # of the best that the party's hands could hold

Memory = Literal["rich", "poor", "none"]


def kitted(raid: Raid, kits: Sequence[Kit]) -> Raid:
    """A raid that has not begun, with a kit for each of its first seats."""
    trolls = [
        replace(troll, kit=kit, wounds=int(kit.scar == "wound"))
        for troll, kit in zip(raid.trolls, kits, strict=False)
    ]
    return replace(raid, trolls=(*trolls, *raid.trolls[len(trolls) :]))


def scars(events: Sequence[ev.Event]) -> dict[int, tuple[Scar, int | None]]:
    """For each seat that fell in a whole raid: its scar, and the seat of any troll that did it."""
    found: dict[int, tuple[Scar, int | None]] = {}
    fights: dict[int, ev.Fought] = {}
    for event in events:
        if isinstance(event, ev.Fought):
            fights |= dict.fromkeys(event.trolls, event)
        elif isinstance(event, ev.Fell) and (fight := fights.get(event.seat)):
            if not fight.gnomes:
                found[event.seat] = "grudge", next(s for s in fight.trolls if s != event.seat)
            else:
                found[event.seat] = "limp" if len(fight.gnomes) % 2 else "wound", None
    return found


def memory_of(first: Raid, last: Raid) -> Memory:
    """What the village makes of a raid, from its first position and its last."""
    share = sum(survey.scores(last)) / max(1, winning.haul(first))
    return "rich" if share >= RICH else "poor" if share < POOR else "none"


def remembering(scenario: Scenario, memory: Memory) -> Scenario:
    """After a rich raid there are two more guards, and after a poor one, one more prize."""
    light = {key: kind for key, kind in scenario.loot.items() if kind.at[1:] and not kind.heavy}
    if memory == "none" or not light:
        return scenario
    key, prize = max(light.items(), key=lambda entry: entry[1].carried)
    if memory == "rich":
        return edits.change(
            scenario, {"gnome": {"at": [*map(list, (*scenario.gnome.at, *prize.at[:2]))]}}
        )
    more = {"plus": prize.plus + 1} if prize.per_troll else {}
    return edits.change(
        scenario, {"loot": {key: {"at": [*map(list, (*prize.at, prize.at[0]))], **more}}}
    )
