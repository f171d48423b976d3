"""Who throws what in a fight, and the throwing (6.2 to 6.5). The odds are worked from these too."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from rules.chance import Dice
from rules.raid import survey
from rules.raid.events import Throw
from rules.raid.field import Field
from rules.raid.scenario import Profile
from rules.raid.space.geometry import distance
from rules.raid.state import Gnome, Troll
from rules.raid.survey import gnomes_touch, is_shaken, touching


class Pool(NamedTuple):
    """Dice about to be thrown. With `again`, one that fails is re-rolled."""

    dice: int
    need: int
    again: bool = False
    why: tuple[str, ...] = ()

    def throw(self, dice: Dice) -> Throw:
        faces = tuple(dice.roll() for _ in range(self.dice))
        failed = any(face < self.need for face in faces)
        return Throw(faces, self.need, dice.roll() if self.again and failed else None, self.why)


def to_hit(field: Field, why: Sequence[str]) -> int:
    """A natural 6 always hits and a natural 1 always misses."""
    numbers = field.scenario.numbers
    need = numbers.hit
    need -= numbers.charge_bonus * ("charge" in why) + numbers.winning_bonus * ("winning" in why)
    need += numbers.shaken_penalty * ("shaken" in why or "disordered" in why) + ("long" in why)
    return min(6, max(2, need))


def _modifiers(**applies: bool) -> tuple[str, ...]:
    return tuple(name for name, value in applies.items() if value)


def troll_pool(field: Field, troll: Troll, first: bool, charged: bool, winning: bool) -> Pool:
    profile = survey.profile(field, troll)
    dice = max(0, (profile.clash if first else profile.sustain) - len(troll.carrying))
    why = _modifiers(
        charge=charged, winning=winning, shaken=is_shaken(field, troll), disordered=troll.disordered
    )
    return Pool(dice, to_hit(field, why), profile.tough_fighter, why)


def save_pool(profile: Profile, hits: int) -> Pool:
    return Pool(hits, profile.save, profile.stubborn)


class Fight(NamedTuple):
    """Trolls and the whole groups that they touch. Only `front` and `supports` take part."""

    trolls: list[Troll]
    groups: list[list[Gnome]]
    front: list[Gnome]
    supports: list[Gnome]

    @property
    def fighters(self) -> list[Gnome]:
        return self.front + self.supports


def fights(field: Field, trolls: Sequence[Troll], groups: Sequence[list[Gnome]]) -> list[Fight]:
    """Every fight on the table. Trolls keep the order in which they are given."""
    met = {t.seat: {i for i, g in enumerate(groups) if touching(field, t, g)} for t in trolls}
    found = []
    left = [troll for troll in trolls if met[troll.seat]]
    while left:
        linked = set(met[left[0].seat])
        for _ in left:
            linked = linked.union(*(met[t.seat] for t in left if met[t.seat] & linked))
        side = [troll for troll in left if met[troll.seat] & linked]
        left = [troll for troll in left if not met[troll.seat] & linked]
        gnomes = [gnome for i in sorted(linked) for gnome in groups[i]]
        front = [g for g in gnomes if any(touching(field, troll, [g]) for troll in side)]
        supports = [
            g
            for g in gnomes
            if g not in front and any(gnomes_touch(field, g.at, f.at) for f in front)
        ]
        found.append(Fight(side, [groups[i] for i in sorted(linked)], front, supports))
    return found


def troll_pool_in(field: Field, fight: Fight, troll: Troll) -> Pool:
    winning = any(other.won for other in fight.trolls)
    return troll_pool(field, troll, not troll.engaged, troll.charged, winning)


def gnome_pools(
    field: Field, fight: Fight, troll: Troll, charging: set[str]
) -> tuple[list[Gnome], list[Pool]]:
    """The gnomes for whom this troll is the closest (6.12), and their dice."""
    profile = field.scenario.gnome
    winning = any(gnome.won for group in fight.groups for gnome in group)
    strikers = [
        gnome
        for gnome in fight.fighters
        if min(fight.trolls, key=lambda t: distance(t.at, gnome.at)).seat == troll.seat
    ]
    dice: Counter[tuple[str, ...]] = Counter()
    for gnome in strikers:
        why = _modifiers(
            charge=gnome.label in charging, winning=winning, disordered=gnome.disordered
        )
        own = profile.sustain if gnome.engaged else profile.clash
        dice[why] += own if gnome in fight.front else profile.short
    pools = [
        Pool(count, to_hit(field, why), profile.tough_fighter and not i, why)
        for i, (why, count) in enumerate(dice.items())
    ]
    return strikers, pools


def in_reach_of(field: Field, fight: Fight, troll: Troll) -> list[Gnome]:
    """The gnomes that this troll's wounds remove, in order: those in contact, then supports."""
    mine = {g.label for group in fight.groups if touching(field, troll, group) for g in group}
    return sorted(
        (gnome for gnome in fight.fighters if gnome.label in mine),
        key=lambda g: (not touching(field, troll, [g]), g not in fight.front),
    )
