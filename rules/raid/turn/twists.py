"""A scenario's own events: what springs them, foretelling them, and what they do."""

from rules.raid import survey
from rules.raid.events import Befell, Event, Fell, Foretold, Fought, Grabbed, Lifted
from rules.raid.scenario import Twist
from rules.raid.scenario.file import MOST_PIECES
from rules.raid.space.geometry import Point, distance, point
from rules.raid.turn import house_rules
from rules.raid.turn.skirmish import Skirmish

_TRIGGERS = {Grabbed: "grab", Lifted: "grab", Fought: "fight", Fell: "fall"}


def notice(table: Skirmish, event: Event) -> None:
    trigger = _TRIGGERS.get(type(event))
    if trigger and trigger not in table.raid.sprung:
        if any(twist.on == trigger for twist in table.scenario.events.values()):
            table.update(sprung=(*table.raid.sprung, trigger))


def _is_due(table: Skirmish, key: str, twist: Twist) -> bool:
    raid, since = table.raid, table.raid.round + 1 - twist.round
    sprung = twist.on in ("round", *raid.sprung) or (twist.on == "alarm" and raid.alarm)
    first = twist.on != "round" and key not in raid.happened
    on_time = since >= 0 and (first or not since % twist.every)
    return sprung and on_time and raid.happened.count(key) < twist.times


def foretell(table: Skirmish) -> None:
    """Settle what will open the next round, before orders are given for this one."""
    due = {k: t for k, t in sorted(table.scenario.events.items()) if _is_due(table, k, t)}
    if table.raid.round >= survey.longest(table.scenario, table.raid.brisk):
        due = {key: twist for key, twist in due.items() if twist.ends and not twist.face}
    roll = table.dice_for("event").roll() if any(twist.face for twist in due.values()) else 0
    keys = tuple(key for key, twist in due.items() if twist.face in (0, roll))
    table.update(coming=keys)
    if keys or roll:
        table.tell(Foretold(keys, roll))


def befall(table: Skirmish, ending: bool = False) -> None:
    """All that was foretold, or if the raid is `ending` only what ends it."""
    for key, twist in zip(table.raid.coming, survey.coming(table.raid), strict=True):
        if twist.ends != ending:
            continue
        places = (_room_near(table, twist.add, point(at)) for at in twist.at)
        added = tuple((table.add(twist.add, at), at) for at in places if at)
        table.update(happened=(*table.raid.happened, key), alarm=table.raid.alarm or twist.wake)
        table.tell(Befell(key, added))
        if twist.wander:
            house_rules.wander(table)


def _room_near(table: Skirmish, kind: str, wanted: Point) -> Point | None:
    """Out of contact with any troll, and on top of nothing."""
    if len(table.gnomes) + len(table.loot) >= MOST_PIECES:
        return None
    field = table.field
    radius = field.gnome_radius if kind == "gnome" else field.loot_radius(kind)
    taken = [(troll.at, field.troll_radius + field.contact + 2) for troll in table.raiders()]
    taken += [(gnome.at, field.gnome_radius) for gnome in table.gnomes.values()]
    taken += [(x.at, field.loot_radius(x.kind)) for x in table.loot.values() if x.at]

    def fits(p: Point) -> bool:
        return all(distance(p, at) >= radius + other for at, other in taken)

    ground = field.ground(radius)
    if ground.allows(wanted) and fits(wanted):
        return wanted
    return ground.nearest(wanted, fits, wanted, max(field.size))
