"""A volley of attacks, and a roll-off for who goes first."""

from collections.abc import Sequence
from typing import Literal, cast

from msgspec import Struct

from rules.chance import Dice
from rules.dice.notation import Pool, Roll, Span, span
from rules.dice.roller import Die, Result, Thrower
from rules.refusal import Refusal

Reroll = Literal["none", "ones", "failures"]


class Step(Struct, frozen=True):
    """Dice of `target` or more go on to the next step, except that a save stops them."""

    name: Literal["hit", "wound", "save"]
    target: int
    reroll: Reroll = "none"


class Stage(Struct, frozen=True):
    step: Step
    dice: list[Die]
    through: int
    expected: float


class Volley(Struct, frozen=True):
    attacks: Result
    stages: tuple[Stage, ...]


def volley(attacks: Roll, steps: Sequence[Step], dice: Dice, sides: int = 6) -> Volley:
    """Each stage's expectation starts from the number of attacks that was rolled."""
    if len(attacks.parts) > 1 or attacks.parts[0].repeats > 1:
        raise Refusal("dice.volley.one_roll")
    steps = [step for step in steps if step.name != "save" or step.target <= sides]  # 7+ is no save
    for step in steps:
        if not 1 <= step.target <= sides:
            raise Refusal("dice.volley.target", target=step.target, sides=sides)
    thrower = Thrower(dice)
    first = thrower.result(0, attacks.parts[0].node)
    if first.total < 0:
        raise Refusal("dice.volley.attacks", attacks=first.total)
    through, expected = first.total, float(first.total)
    stages = []
    for step in steps:
        worst = min({"none": 0, "ones": 1, "failures": sides}[step.reroll], step.target - 1)
        success = span(">=", step.target)
        pool = Pool(through, sides, reroll=(Span(1, worst),), success=success, modified=True)
        result = thrower.result(0, pool)
        chance = (sides - step.target + 1) / sides * (1 + worst / sides)
        through = through - result.total if step.name == "save" else result.total
        expected *= 1 - chance if step.name == "save" else chance
        stages.append(Stage(step, cast(list[Die], result.throws[0]), through, expected))
    return Volley(first, tuple(stages))


def roll_off(players: int, dice: Dice) -> list[dict[int, int]]:
    """Each round's d6 by seat. Those tied for the best roll again, until one is best."""
    if players < 2:
        raise Refusal("dice.rolloff.alone")
    seats = list(range(players))
    rounds = []
    while len(seats) > 1:
        rounds.append(faces := {seat: dice.roll(6) for seat in seats})
        seats = [seat for seat in seats if faces[seat] == max(faces.values())]
    return rounds
