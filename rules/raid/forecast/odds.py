"""The exact odds of one round of a fight, from the same pools that the fight throws."""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import comb
from typing import NamedTuple

from msgspec.structs import replace

from rules.chance import ScriptedDice
from rules.raid import survey
from rules.raid.field import Field
from rules.raid.scenario import Profile
from rules.raid.state import Raid, Troll
from rules.raid.turn import bargains, blows, fighting
from rules.raid.turn.blows import Pool
from rules.raid.turn.skirmish import Skirmish

Spread = dict[int, Fraction]


class FightOdds(NamedTuple):
    enemies: int
    win: Fraction
    draw: Fraction
    lose: Fraction
    dealt: Fraction  # wounds to expect
    taken: Fraction
    falls: Fraction


@lru_cache(maxsize=512)
def successes(dice: int, need: int, again: bool) -> Spread:
    p = Fraction(max(0, 7 - need), 6)
    spread: Spread = defaultdict(Fraction)
    for count in range(dice + 1):
        chance = comb(dice, count) * p**count * (1 - p) ** (dice - count)
        if again and count < dice:
            spread[count + 1] += chance * p
            chance *= 1 - p
        spread[count] += chance
    return dict(spread)


@lru_cache(maxsize=512)
def wounds(pools: tuple[Pool, ...], target: Profile, most: int = 999) -> Spread:
    hits: Spread = {0: Fraction(1)}
    for pool in pools:
        more: Spread = defaultdict(Fraction)
        for (a, p), (b, q) in product(hits.items(), successes(*pool[:3]).items()):
            more[a + b] += p * q
        hits = more
    spread: Spread = defaultdict(Fraction)
    for count, p in hits.items():
        for saved, q in successes(*blows.save_pool(target, count)[:3]).items():
            spread[min(count - saved, most)] += p * q
    return dict(spread)


def weigh(field: Field, troll: Troll, enemies: int, dealt: Spread, taken: Spread) -> FightOdds:
    scenario, had, stamina = field.scenario, troll.wounds, survey.profile(field, troll).stamina
    results: Spread = defaultdict(Fraction)
    falls = Fraction()
    for (given, p), (got, q) in product(dealt.items(), taken.items()):
        results[(given > got) - (given < got)] += p * q
        shaken = had + got >= stamina
        if had + got >= 2 * stamina:
            falls += p * q
        elif got > given or (got == given and shaken):
            ways = sum(
                6 - abs(total - 7)
                for total in range(2, 13)
                if fighting.break_outcome(scenario, total - got + given, shaken) == "breaks"
            )
            falls += p * q * Fraction(ways, 36)
    return FightOdds(
        enemies, results[1], results[0], results[-1], _mean(dealt), _mean(taken), falls
    )


def _mean(spread: Spread) -> Fraction:
    return sum((count * chance for count, chance in spread.items()), Fraction())


def against_gnomes(table: Skirmish, seat: int) -> FightOdds | None:
    """For the fight that this troll is in, as if no other troll were in it."""
    field, troll = table.field, table.trolls[seat]
    if not table.touching(seat):
        return None
    fight, gnome = blows.fights(field, [troll], table.groups())[0], table.scenario.gnome
    most = sum(gnome.stamina - target.wounds for target in blows.in_reach_of(field, fight, troll))
    dealt = wounds((blows.troll_pool_in(field, fight, troll),), gnome, most)
    taken = wounds(tuple(blows.gnome_pools(field, fight, troll, set())[1]), table.scenario.troll)
    return weigh(field, troll, len(fight.fighters), dealt, taken)


def against_troll(
    table: Skirmish, seat: int, victim: int, guarding: bool | None = None
) -> FightOdds:
    """`guarding` supposes that the victim is on its guard, or is not."""
    attacker, foe = table.trolls[seat], table.trolls[victim]
    foe = foe if guarding is None else replace(foe, guarding=guarding)
    ours, theirs = fighting.duel_pools(table, attacker, foe)
    return _duel(
        table.field, Troll(0, "south", wounds=attacker.wounds, kit=attacker.kit), ours, theirs
    )


@lru_cache(maxsize=512)
def _duel(field: Field, attacker: Troll, ours: Pool, theirs: Pool) -> FightOdds:
    profile = field.scenario.troll
    return weigh(field, attacker, 1, wounds((ours,), profile), wounds((theirs,), profile))


def of_theft(raid: Raid, thief: int, victim: int, guarding: bool) -> FightOdds:
    """The thief's, should it reach its victim. That would break any pact between them."""
    table = Skirmish(raid, ScriptedDice([]))
    bargains.betray(table, thief, victim)
    return against_troll(table, thief, victim, guarding)


def of_bashing(table: Skirmish, seat: int) -> Fraction:
    return 1 - successes(*fighting.bash_pool(table, seat)[:3])[0]
