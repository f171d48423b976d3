"""What threatens, in the position that players now give orders for."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from display.raid.cast import Cast, percent
from display.raid.special import table_omens
from rules.raid import events as ev
from rules.raid import game, survey
from rules.raid.forecast import dangers
from rules.raid.state import Raid

__all__ = ["omens"]

MOST_MOBS = 2


def _mobs(cast: Cast, raid: Raid, events: Sequence[ev.Event]) -> list[str]:
    """The largest that have just advanced or could charge, each against its nearest troll.

    Those that threaten one troll in the same way are counted together.
    """
    last = max((i for i, e in enumerate(events) if isinstance(e, ev.TurnBegan)), default=0)
    rolled = [event for event in events[last:] if isinstance(event, ev.GnomesRolled)]
    advanced = {label: e.enemy for e in rolled if e.go == "enemy" and e.moved for label in e.group}
    trolls = survey.on_table(raid.trolls)
    sizes: Counter[tuple[str, int]] = Counter()
    reached = {troll.seat: dangers.mobs_in_reach(raid, troll) for troll in trolls}
    for group in survey.groups(raid.field, raid.gnomes) if trolls else ():
        labels = tuple(gnome.label for gnome in group)
        if len(group) < 2 or any(survey.touching(raid.field, troll, group) for troll in trolls):
            continue
        seat = min(trolls, key=lambda t: min(survey.gap(raid.field, t, g) for g in group)).seat
        if all(advanced.get(label) == seat for label in labels):
            sizes["advance", seat] += len(group)
        elif any(mob.labels == labels for mob in reached[seat]):
            sizes["within_reach", seat] += len(group)
    found = [(size, key, seat) for (key, seat), size in sizes.items()]
    return [
        cast.tell(f"omen.{key}", foes=cast.gnomes(size), name=cast.names[seat])
        for size, key, seat in sorted(found, reverse=True)[:MOST_MOBS]
    ]


def _the_end(cast: Cast, raid: Raid) -> list[str]:
    last = survey.last_round(raid)
    if raid.round >= last:
        return [cast.tell("omen.last_round")]
    if need := survey.dawn_needs(raid, raid.round):
        return [cast.tell("omen.dawn", chance=percent(Fraction(7 - need, 6)))]
    if survey.dawn_needs(raid, raid.round + 1):
        return [cast.tell("omen.grey")]
    return [cast.tell("omen.one_more")] if raid.round == last - 1 else []


def omens(cast: Cast, raid: Raid, events: Sequence[ev.Event], mobs: bool = True) -> list[str]:
    """Nothing once the raid is over. `events` are those that led here."""
    if raid.phase != "orders":
        return []
    lines = _mobs(cast, raid, events) if mobs else []
    told = [raid.field.scenario.events[e.key].title for e in events if isinstance(e, ev.Befell)]
    lines += [*table_omens(cast, raid, told), *_the_end(cast, raid)]
    if raid.round < survey.last_round(raid):
        if game.courage_is_due(raid):
            command = raid.field.scenario.troll.command
            fails = sum(6 - abs(total - 7) for total in range(command + 1, 13))
            lines.append(cast.tell("omen.courage", chance=percent(Fraction(fails, 36))))
        if raid.idle_rounds and raid.idle_rounds == raid.field.scenario.numbers.idle_rounds - 1:
            lines.append(cast.say("story.idle"))
    return lines
