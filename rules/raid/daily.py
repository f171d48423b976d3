"""The daily raid: its six command rolls are dealt in advance, and no other die depends on order."""

from msgspec.structs import replace

from rules.chance import Dice, ScriptedDice, SeededDice
from rules.raid.field import Field, field_of
from rules.raid.scenario import Brisk
from rules.raid.state import Raid, Roll
from rules.refusal import Refusal

__all__ = ["ROUNDS", "DaysDice", "chosen", "dealt", "shortened", "spares_the_best"]

ROUNDS = 6
UPROAR = 0  # mobs would decide more days than the player does
MOST_BLUNDERS = 1  # among the rolls, for a sober troll
_MOST_DEALS = 20
_KEY_DICE, _KEY_SIDES = 4, 2**32


def shortened(village: Field) -> Field:
    """The village for six brisk rounds, in which a roll gives just what it says.

    It pays for each thing carried off and for nothing else, so that all days' scores compare.
    """
    scenario = village.scenario
    brisk = Brisk(grudge=0, uproar=UPROAR, dawn_after=ROUNDS, dawn=())
    numbers = replace(scenario.numbers, idle_rounds=ROUNDS + 2)  # to wait is to spend a bad roll
    return field_of(replace(scenario, seats=1, rounds=ROUNDS, brisk=brisk, numbers=numbers))


def dealt(raid: Raid, dice: Dice) -> Raid:
    """With its rolls, the best first, and the key to its other dice. Nothing else is thrown."""
    rolls: list[Roll] = []
    blunder = raid.field.scenario.numbers.blunder
    for _ in range(_MOST_DEALS):
        rolls = sorted(((dice.roll(), dice.roll()) for _ in range(ROUNDS)), key=sum)
        if sum(sum(roll) >= blunder for roll in rolls) <= MOST_BLUNDERS:
            break
    luck = "".join(f"{dice.roll(_KEY_SIDES) - 1:08x}" for _ in range(_KEY_DICE))
    return replace(raid, rolls=tuple(rolls), luck=luck)


def chosen(rolls: tuple[Roll, ...], total: int) -> tuple[Roll, ...]:
    """With a roll of this total first, to be spent next. Raises Refusal if there is none."""
    rest = sorted(rolls, key=sum)
    for index, roll in enumerate(rest):
        if sum(roll) == total:
            return (rest.pop(index), *rest)
    raise Refusal("daily.no_such_roll", total=total)


def spares_the_best(raid: Raid) -> bool:
    """Whether a round that needs no roll is set to spend the worst."""
    return raid.daily and raid.rules >= 3


class DaysDice:
    """For one action. Each round, purpose and piece has a stream of its own."""

    def __init__(self, raid: Raid) -> None:
        self._key, self._next = bytes.fromhex(raid.luck), raid.rolls[:1]
        self._streams: dict[str, SeededDice] = {}

    def roll(self, sides: int = 6) -> int:
        return self.about(0, "", "").roll(sides)

    def about(self, round_number: int, purpose: str, piece: str) -> Dice:
        if purpose == "command":
            return ScriptedDice(self._next[0])
        stream = f"{round_number}:{purpose}:{piece}"
        return self._streams.setdefault(stream, SeededDice(self._key, stream))
