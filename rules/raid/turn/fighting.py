"""One round of every fight, and what follows from it (6, 7.7, 7.8)."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.raid import pacts
from rules.raid.events import (
    Bashed,
    Blow,
    BreakTested,
    Dropped,
    Forfeited,
    Fought,
    Outcome,
    Shaken,
    Skipped,
    Stole,
)
from rules.raid.orders import Rival, Step
from rules.raid.scenario import Scenario
from rules.raid.space.geometry import Point
from rules.raid.state import Troll
from rules.raid.survey import burden, free_hands, gap, loot_kind, touching
from rules.raid.turn import bearing, blows, retreat
from rules.raid.turn.blows import Fight, Pool
from rules.raid.turn.gnomes import row_for
from rules.raid.turn.skirmish import Skirmish


def break_outcome(scenario: Scenario, total: int, shaken: bool) -> Outcome:
    result = row_for(scenario.tables.break_test, total).result
    if result == "breaks_if_shaken":
        return "breaks" if shaken else "disordered"
    return result


def fight_all(table: Skirmish, acting_order: Sequence[int]) -> None:
    """Trolls settle their own quarrels first, so that a gnome cannot drive the victim away."""
    fight_duels(table, acting_order)
    trolls = [table.trolls[seat] for seat in acting_order]
    for fight in blows.fights(table.field, trolls, table.groups()):
        _fight(table, fight)
    tidy(table)
    table.charging.clear()


def fight_duels(table: Skirmish, attackers: Sequence[int]) -> None:
    for seat in attackers:
        if step := table.trolls[seat].duel:
            _duel(table, seat, step)


def tidy(table: Skirmish) -> None:
    """Whoever is out of contact is out of the fight, and a fight puts an end to any order."""
    bearing.drop_if_parted(table)
    fighting: set[str] = set()
    for troll in table.trolls:
        if enemies := table.touching(troll.seat):
            fighting.update(gnome.label for gnome in enemies)
            table.change(troll.seat, standing=(), charged=False)
        elif troll.engaged or troll.won or troll.charged:
            table.change(troll.seat, engaged=False, won=False, charged=False)
    if any(gnome.engaged for gnome in table.gnomes.values()):
        for group in table.groups():
            if not any(gnome.label in fighting for gnome in group):
                for gnome in group:
                    table.change_gnome(gnome.label, engaged=False, won=False)


def wound(table: Skirmish, by: int | tuple[str, ...], pools: Sequence[Pool], seat: int) -> Blow:
    """Throw at a troll. The wounds are not yet marked, since all strike at the same time."""
    dice = table.dice_for("attack", by if isinstance(by, int) else by[0])
    attacks = tuple(pool.throw(dice) for pool in pools)
    hits = sum(throw.successes for throw in attacks)
    saves = blows.save_pool(table.scenario.troll, hits).throw(table.dice_for("save", seat))
    return Blow(by, seat, attacks, saves, hits - saves.successes)


def mark_wounds(table: Skirmish, seat: int, wounds: int) -> None:
    was_shaken = table.is_shaken(seat)
    troll = table.change(seat, wounds=table.trolls[seat].wounds + wounds)
    if wounds:
        table.change(seat, upset=troll.upset or "wound")
    if troll.wounds >= 2 * table.stamina(seat):
        table.fall(seat)
    elif table.is_shaken(seat) and not was_shaken:
        table.tell(Shaken(seat))


def _strike_gnomes(table: Skirmish, fight: Fight, troll: Troll) -> Blow:
    profile = table.scenario.gnome
    attack = blows.troll_pool_in(table.field, fight, troll).throw(
        table.dice_for("attack", troll.seat)
    )
    saves = blows.save_pool(profile, attack.successes).throw(
        table.dice_for("gnome-save", troll.seat)
    )
    left = attack.successes - saves.successes
    dealt = 0
    felled = []
    for gnome in blows.in_reach_of(table.field, fight, troll):
        if left and gnome.label in table.gnomes:
            had = table.gnomes[gnome.label].wounds
            taken = min(left, profile.stamina - had)
            left, dealt = left - taken, dealt + taken
            table.change_gnome(gnome.label, wounds=had + taken)
            if had + taken == profile.stamina:
                felled.append(table.gnomes.pop(gnome.label).label)
    points = len(felled) * profile.points
    table.earn(troll.seat, points)
    return Blow(troll.seat, None, (attack,), saves, dealt, tuple(felled), points)


def _fight(table: Skirmish, fight: Fight) -> None:
    ours = [_strike_gnomes(table, fight, troll) for troll in fight.trolls]
    theirs = []
    for troll in fight.trolls:
        strikers, pools = blows.gnome_pools(table.field, fight, troll, table.charging)
        if strikers:
            theirs.append(wound(table, tuple(g.label for g in strikers), pools, troll.seat))
    seats = tuple(troll.seat for troll in fight.trolls)
    table.tell(Fought(seats, tuple(g.label for g in fight.fighters), (*ours, *theirs)))
    table.make_noise(seats[0], surely=True)
    for seat, blow in zip(seats, ours, strict=True):
        if blow.felled:
            table.boast(seat, "fell")
    lead = sum(blow.wounds for blow in ours) - sum(blow.wounds for blow in theirs)
    for blow in theirs:
        mark_wounds(table, blow.on or 0, blow.wounds)

    staying = []
    for troll in fight.trolls:
        table.change(troll.seat, engaged=True, won=lead > 0, disguised=0)
        enemies = [g.at for g in touching(table.field, troll, fight.front)]
        if _settle_troll(table, troll.seat, -lead, enemies):
            staying.append(troll.seat)
    for group in fight.groups:
        survivors = [gnome.label for gnome in group if gnome.label in table.gnomes]
        for label in survivors:
            table.change_gnome(label, engaged=True, won=lead < 0)
        holding = lead <= 0 or not survivors or _test_gnomes(table, survivors, lead, fight)
        if holding and staying and survivors and len(survivors) < len(group):
            retreat.close_up(table, survivors, staying)


def _settle_troll(table: Skirmish, seat: int, lost_by: int, enemies: Sequence[Point]) -> bool:
    """Take the break test if one is due (6.6). Returns whether the troll stays in the fight."""
    if table.trolls[seat].status != "raiding":
        return False
    stays = True
    table.change(seat, upset=table.trolls[seat].upset or "fight")
    if lost_by > 0 or (lost_by == 0 and table.is_shaken(seat)):
        roll = table.roll(2, "break", seat)
        outcome = break_outcome(table.scenario, sum(roll) - lost_by, table.is_shaken(seat))
        place = len(table.events)
        cornered = False
        if outcome == "breaks":
            table.fall(seat)
        elif outcome != "holds":
            cornered = not retreat.troll_gives_ground(table, seat, enemies)
            if cornered or outcome == "disordered":
                table.change(seat, disordered=True, standing=(), order=None)
                table.newly_disordered.add(seat)
        table.events.insert(place, BreakTested(seat, roll, lost_by, outcome, cornered))
        stays = outcome == "holds" or cornered
    table.change(seat, wounds=min(table.trolls[seat].wounds, table.stamina(seat)))
    return stays


def _test_gnomes(table: Skirmish, survivors: list[str], lost_by: int, fight: Fight) -> bool:
    """One test for the group. Returns whether it holds."""
    roll = table.roll(2, "break", survivors[0])
    outcome = break_outcome(table.scenario, sum(roll) - lost_by, shaken=False)
    place = len(table.events)
    cornered: list[str] = []
    if outcome == "breaks":
        for label in survivors:
            del table.gnomes[label]
    elif outcome != "holds":
        cornered = retreat.gnomes_give_ground(table, survivors, [t.at for t in fight.trolls])
        for label in survivors if outcome == "disordered" else cornered:
            table.change_gnome(label, disordered=True)
            table.newly_disordered.add(label)
    table.events.insert(
        place, BreakTested(tuple(survivors), roll, lost_by, outcome, bool(cornered))
    )
    return outcome == "holds"


def duel_pools(table: Skirmish, attacker: Troll, victim: Troll) -> tuple[Pool, Pool]:
    """Each attack on a troll is a new fight, so both throw their Clash."""

    def pool(troll: Troll, foe: Troll, charged: bool) -> Pool:
        plain = blows.troll_pool(table.field, troll, True, charged, winning=False)
        wronged = pacts.is_wronged(table.raid, troll.seat, foe.seat)
        dice = plain.dice + (troll.kit.foe == foe.seat) + wronged
        return plain._replace(dice=dice, why=plain.why + ("wronged",) * wronged)

    if not victim.guarding:
        return pool(attacker, victim, True), pool(victim, attacker, False)
    ours, theirs = (
        pool(attacker, victim, False),
        pool(replace(victim, carrying=()), attacker, False),
    )
    return ours._replace(why=(*ours.why, "met")), theirs._replace(why=(*theirs.why, "guard"))


def _duel(table: Skirmish, seat: int, step: Step) -> None:
    table.change(seat, duel=None)
    assert isinstance(step.target, Rival)
    attacker, victim = table.trolls[seat], table.trolls[step.target.seat]
    if victim.status != "raiding" or gap(table.field, attacker, victim) > table.field.contact:
        table.tell(Skipped(seat, step, "gone"))
        return
    ours, theirs = duel_pools(table, attacker, victim)
    given, taken = (
        wound(table, seat, [ours], victim.seat),
        wound(table, victim.seat, [theirs], seat),
    )
    table.tell(Fought((seat, victim.seat), (), (given, taken)))
    table.make_noise(seat)
    lead = given.wounds - taken.wounds
    if step.verb == "steal" and lead > 0:
        _steal(table, attacker, victim, step)
    if victim.guarding and lead < 0 and (forfeit := table.scenario.brisk.forfeit):
        table.earn(seat, -forfeit)
        table.tell(Forfeited(seat, victim.seat, forfeit))
    mark_wounds(table, victim.seat, given.wounds)
    mark_wounds(table, seat, taken.wounds)
    _settle_troll(table, victim.seat, lead, [attacker.at])
    _settle_troll(table, seat, -lead, [victim.at])


def _steal(table: Skirmish, thief: Troll, victim: Troll, step: Step) -> None:
    if burden(table.field, victim):  # too heavy to take, but not to knock down
        table.put_down(victim.seat, victim.carrying)
        table.tell(Dropped(victim.seat, victim.carrying))
        return
    if not victim.carrying or not free_hands(table.field, thief):
        table.tell(Skipped(thief.seat, step, "hands_full" if victim.carrying else "nothing_held"))
        return
    prize = step.target.prize if isinstance(step.target, Rival) else None
    if prize is None or prize not in victim.carrying:
        prize = max(victim.carrying, key=lambda label: loot_kind(table.field, label).carried)
    left, bounty = tuple(x for x in victim.carrying if x != prize), victim.kit.bounty
    table.change(victim.seat, carrying=left, kit=replace(victim.kit, bounty=0))
    table.change(thief.seat, carrying=(*thief.carrying, prize), earned=thief.earned + bounty)
    table.tell(Stole(thief.seat, victim.seat, prize, bounty))
    table.boast(thief.seat, "rob")


def bash_pool(table: Skirmish, seat: int) -> Pool:
    return blows.troll_pool(table.field, table.trolls[seat], True, charged=True, winning=False)


def bash(table: Skirmish, seat: int, label: str) -> None:
    """Any hit bashes a loose pig (7.7)."""
    attack = bash_pool(table, seat).throw(table.dice_for("attack", seat))
    points = int(loot_kind(table.field, label).bashed) if attack.successes else 0
    if attack.successes:
        del table.loot[label]
        table.earn(seat, points)
    table.tell(Bashed(seat, label, attack, points))
    table.make_noise(seat)
