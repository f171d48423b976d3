"""A position worked out from events alone, so that a game of any rules version can be shown."""

from collections.abc import Iterable

from msgspec.structs import replace

from rules.chance import ScriptedDice
from rules.raid import actions
from rules.raid import events as ev
from rules.raid.rulings import Build, Hand, Haul, Raze
from rules.raid.state import Gnome, Loot, Raid, Troll
from rules.raid.turn.skirmish import Skirmish

__all__ = ["followed"]


def followed(raid: Raid, events: Iterable[ev.Event]) -> Raid:
    """The position after these events, fit to draw and to score but not to play on.

    It has no orders. Dropped loot is put where today's rules would put it, and a gnome's wounds
    are not counted, since events give neither.
    """
    table = Skirmish(raid, ScriptedDice([]))
    for event in events:
        _follow_round(table, event)
        _follow_pieces(table, event)
        _follow_loot(table, event)
        _follow_blows(table, event)
    return table.frozen()


def _follow_round(table: Skirmish, event: ev.Event) -> None:
    match event:
        case ev.EntryRolled(seat, _, _, edge):
            old = (*table.trolls[seat : seat + 1], Troll(seat, edge))[0]
            wounds = old.wounds * (old.status == "entering")
            new = Troll(seat, edge, wounds=wounds, earned=old.earned, kit=old.kit)
            table.trolls[seat : seat + 1] = [new]
            if table.raid.phase == "new":
                table.update(phase="entering")
        case ev.TurnBegan(number, side):
            table.update(phase="orders", round=number)
            for troll in table.trolls if side == "trolls" else ():
                table.change(troll.seat, disordered=False, guarding=False)
        case ev.Foretold(keys):
            table.update(coming=keys)
        case ev.Befell(key, added):
            twist = table.scenario.events[key]
            table.update(coming=(), alarm=table.raid.alarm or twist.wake)
            for label, at in added:
                _follow_ruling(table, actions.Add(twist.add, at), label)
        case ev.Alarmed():
            table.update(alarm=True)
        case ev.Craved(seat, _, points) | ev.Boasted(seat, _, points):
            table.earn(seat, points)
        case ev.Forfeited(seat, _, points):
            table.earn(seat, -points)
        case ev.Guarded(seat):
            table.change(seat, guarding=True)
        case ev.Ended(why):
            table.update(phase="over", ending=why)
        case ev.Umpired(ruling, label):
            _follow_ruling(table, ruling, label or "")
        case ev.Ruled(done=done):
            for effect in done:
                _follow_round(table, effect)


def _follow_pieces(table: Skirmish, event: ev.Event) -> None:
    match event:
        case ev.Placed(seat, at):
            table.change(seat, status="raiding", at=at)
        case ev.Moved(piece, path):
            _shift(table, piece, path[-1])
        case ev.Left(seat, bonus=bonus, used=used):
            table.earn(seat, bonus)
            table.change(seat, left_at=(table.raid.round, used))
            table.take_off(seat, "left")
        case ev.Fell(seat):
            table.fall(seat)


def _follow_loot(table: Skirmish, event: ev.Event) -> None:
    match event:
        case ev.Grabbed(seat, label) | ev.Stole(seat, _, label) | ev.Gave(_, seat, label):
            _let_go(table, label)
            table.loot[label] = replace(table.loot[label], at=None)
            table.change(seat, carrying=(*table.trolls[seat].carrying, label))
            table.earn(seat, event.bounty if isinstance(event, ev.Stole) else 0)
        case ev.Lifted(seat, friend, label):
            table.loot[label] = replace(table.loot[label], at=None)
            for bearer in (seat, friend):
                table.change(bearer, carrying=(label,))
        case ev.Dropped(seat, labels) | ev.Blundered(seat, _, labels) | ev.Stranded(seat, labels):
            table.put_down(seat, labels)
        case ev.Drank(seat, label, points):
            _remove(table, label)
            table.earn(seat, points)
            table.change(seat, drunk=table.trolls[seat].drunk + 1)
        case ev.Bashed(seat, label, attack, points) if attack.successes:
            _remove(table, label)
            table.earn(seat, points)


def _follow_blows(table: Skirmish, event: ev.Event) -> None:
    match event:
        case ev.Fought(_, _, blows):
            for blow in blows:
                _strike(table, blow)
        case ev.StonesThrown(blow):
            _strike(table, blow)
        case ev.Rallied(seat, wounds):
            table.change(seat, wounds=wounds)
        case ev.BreakTested(int(seat), _, _, outcome, cornered):
            if cornered or outcome == "disordered":
                table.change(seat, disordered=True)
        case ev.BreakTested(tuple(labels), outcome="breaks"):
            for label in labels:
                _remove(table, label)


def _follow_ruling(table: Skirmish, ruling: actions.Ruling, label: str) -> None:
    match ruling:
        case actions.Shift(piece, to):
            _shift(table, piece, to)
        case actions.Add("gnome", at):
            table.gnomes[label] = Gnome(label, at)
        case actions.Add(kind, at):
            table.loot[label] = Loot(label, kind, at)
        case actions.Remove(int(seat)):
            table.put_down(seat, table.trolls[seat].carrying)
            table.take_off(seat, "left")
        case actions.Remove(str(piece)):
            _remove(table, piece)
        case actions.SetWounds(seat, wounds):
            table.change(seat, wounds=wounds)
        case actions.AddPoints(seat, points):
            table.earn(seat, points)
        case Hand(loot, int(seat)):
            _follow_loot(table, ev.Grabbed(seat, loot))
        case Hand(loot):
            _remove(table, loot)
        case Raze() | Build() | Haul():
            table.reshape(ruling)


def _strike(table: Skirmish, blow: ev.Blow) -> None:
    for label in blow.felled:
        _remove(table, label)
    if isinstance(blow.by, int):
        table.earn(blow.by, blow.points)
    if blow.on is not None:
        wounds = table.trolls[blow.on].wounds + blow.wounds
        table.change(blow.on, wounds=min(wounds, table.stamina(blow.on)))


def _shift(table: Skirmish, piece: str | int, to: tuple[int, int]) -> None:
    if isinstance(piece, int):
        table.change(piece, at=to)
    elif piece in table.gnomes:
        table.change_gnome(piece, at=to)
    elif piece in table.loot:
        _let_go(table, piece)
        table.loot[piece] = replace(table.loot[piece], at=to)


def _let_go(table: Skirmish, label: str) -> None:
    for troll in table.trolls:
        if label in troll.carrying:
            table.change(troll.seat, carrying=tuple(x for x in troll.carrying if x != label))


def _remove(table: Skirmish, label: str) -> None:
    _let_go(table, label)
    table.gnomes.pop(label, None)
    table.loot.pop(label, None)
