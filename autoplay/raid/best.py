"""`best` rehearses each likely order with every command roll, and takes the best chance to win.

It throws no dice and never looks at the clock, so the same position always gets the same order.
"""

import math
from collections.abc import Iterator
from contextlib import suppress
from random import Random
from statistics import fmean

from msgspec.structs import replace

from autoplay.raid.outlook import Outlook, sigmoid
from autoplay.raid.styles import LEAVE, RALLY, fair_game, free_hands, loose, nearest, richest_first
from rules.chance import ScriptedDice
from rules.raid import legality, survey, winning
from rules.raid.forecast import odds
from rules.raid.forecast.odds import FightOdds
from rules.raid.forecast.preview import rehearse
from rules.raid.orders import WAIT, Order, Piece, Rival, Step
from rules.raid.space.geometry import INCH
from rules.raid.state import Loot, Raid, Troll
from rules.raid.turn import entering
from rules.raid.turn.command import roll_odds, rolls_to_wait
from rules.raid.turn.skirmish import Skirmish
from rules.raid.turn.steps import Attempt
from rules.refusal import Refusal

MOST_ORDERS = 11
FEWEST_ORDERS = 3
WORK = 1200  # orders times the pieces and corners that each route must reckon with
PLACES = 12  # tried along the edge
CAUGHT = (0.6, 0.85)  # that a rival is still in reach, without and with an action to spare
POINT = 0.004  # of a win, so that it still plays for points when the game is won or lost
TIE = 0.5  # points: a tie goes to whoever left first
RIVALS_LUCK = 2.0  # brisk scores are lumpy, and it is the luckiest rival that must be beaten


def best(raid: Raid, troll: Troll, _: Random) -> Order:
    judge = Judge(raid, troll.seat)
    crowd = len(raid.gnomes) ** 2 // 24  # more of them are in the way, and each is dearer to pass
    clutter = crowd + len(raid.loot) + len(raid.field.troll_ground.corners)
    most = min(MOST_ORDERS, max(FEWEST_ORDERS, WORK // (clutter + 1)))
    legal: list[Order] = []
    for order in dict.fromkeys(_ideas(raid, troll)):
        with suppress(Refusal):
            legality.check_order(raid, troll.seat, order)
            legal.append(order)
    return max(legal[:most], key=judge.order)


def best_place(raid: Raid, troll: Troll) -> int | None:
    """How far along its edge to come on, or None if there is no room to choose."""
    places = entering.free_places(Skirmish(raid, ScriptedDice([])), troll.seat)
    outlook = Outlook(raid, troll.seat)
    prizes = outlook.prizes(raid)
    spot = max(
        places[:1] + sorted(places)[:: len(places) // PLACES + 1],
        key=lambda at: outlook.final_score(replace(troll, status="raiding", at=at), prizes),
        default=None,
    )
    return entering.along_of(troll.edge, spot) if spot else None


def _ideas(raid: Raid, troll: Troll) -> Iterator[Order]:
    """The likeliest first. Some may not be legal."""
    field, hands = raid.field, free_hands(raid, troll)
    held = sorted(troll.carrying, key=lambda label: survey.loot_kind(field, label).carried)
    yield WAIT
    if survey.in_fight(raid, troll):
        yield from ((Step("drop", Piece(label)),) for label in held[:1])
        yield (Step("drop"),)
        return

    homeward = LEAVE if raid.brisk or field.scenario.exits.must_leave else ()  # where it pays

    def worth(label: str) -> int:
        return survey.loot_kind(field, label).carried

    def making_room(label: str, step: Step) -> Iterator[Order]:
        if hands:
            yield (step,)
        elif worth(label) > worth(held[0]):
            yield (Step("drop", Piece(held[0])), step)

    def fetching(first: Loot) -> Iterator[Order]:
        grab = Step("grab", Piece(first.label, any=True))
        there = replace(troll, at=first.at or troll.at)
        others = richest_first(raid, there, (loot for loot in loose(raid) if loot != first))
        if hands > 1 and others:
            yield (grab, Step("grab", Piece(others[0].label, any=True)), *homeward)
        elif hands:
            yield (grab, *homeward)
        elif worth(first.label) > worth(held[0]):
            yield (Step("go", grab.target), Step("drop", Piece(held[0])), grab)

    rich, near = richest_first(raid, troll, loose(raid)), nearest(raid, troll, loose(raid))
    for loot in rich[:1]:
        yield from fetching(loot)
    if held:
        yield LEAVE
    if raid.brisk or troll.cravings:
        drinks = [x.label for x in near if survey.loot_kind(field, x.label).drunk is not False]
        yield from ((Step("drink", Piece(label, any=True)),) for label in drinks[:2])
        if troll.cravings and hands:
            yield tuple(Step("grab", Piece(label, any=True)) for label in drinks[:hands])
    if field.scenario.gnome.points > 1 or "brawl" in troll.cravings[:1]:
        yield from (
            (Step("attack", Piece(g.label)),) for g in nearest(raid, troll, raid.gnomes)[:1]
        )
    for rival in nearest(raid, troll, fair_game(raid, troll))[:2]:
        yield from making_room(max(rival.carrying, key=worth), Step("steal", Rival(rival.seat)))
    for loot in near[:1] + rich[1:2]:
        yield from fetching(loot)
    for labels in ([loot.label for loot in near], held):
        drinks = [label for label in labels if survey.loot_kind(field, label).drunk is not False]
        yield from ((Step("drink", Piece(label, any=True)),) for label in drinks[:1])
    for gnome in nearest(raid, troll, raid.gnomes)[:1]:
        if survey.gap(field, troll, gnome) < 12 * INCH:
            yield (Step("attack", Piece(gnome.label)),)
    yield RALLY


class Judge:
    """Values are about the chance of winning. Rivals are taken to stand still for this turn."""

    def __init__(self, raid: Raid, seat: int) -> None:
        self.raid = raid
        self.seat = seat
        self.outlook = Outlook(raid, seat)
        self.rivals: dict[int, float] = {}
        for rival in raid.trolls:
            if rival.seat != seat:
                theirs = Outlook(raid, rival.seat)
                self.rivals[rival.seat] = theirs.final_score(rival, theirs.prizes(raid))
                if raid.brisk and raid.goal == "own" and rival.status == "raiding":
                    self.rivals[rival.seat] += RIVALS_LUCK
        self.teams = winning.teams(raid)
        self.doubt = 0.7 + 0.6 * math.sqrt(self.outlook.rounds)

    def order(self, order: Order) -> float:
        troll = self.raid.trolls[self.seat]
        chances = {n: ways / 36 for n, ways in roll_odds(self.raid, troll).items()}
        if order == WAIT or survey.in_fight(self.raid, troll):
            risk = chances.get(None, 0.0) * rolls_to_wait(self.raid, troll)
            still = self._after(rehearse(self.raid, self.seat, order, 0))
            return (1 - risk) * still + risk * self._blunder() if risk else still
        value, finished, total = 0.0, False, chances.get(None, 0.0) * self._blunder()
        for actions in sorted(n for n in chances if n is not None):
            if not finished:
                attempt = rehearse(self.raid, self.seat, order, actions)
                value = self._after(attempt)
                finished = not attempt.steps and not attempt.troll.duel
            total += chances[actions] * value
        return total

    def _win(self, score: float, robbed: int | None = None, of: int = 0) -> float:
        raid, scores = self.raid, self.rivals | {self.seat: score}
        if robbed is not None:
            scores[robbed] -= of
        totals = {team: fmean(scores[seat] for seat in team) for team in self.teams}
        ours = totals.pop(next(team for team in self.teams if self.seat in team))
        chance = 1.0
        for team, theirs in totals.items():
            gone = all(raid.trolls[seat].status in ("left", "fallen") for seat in team)
            lead = ours - theirs - TIE * (raid.brisk and gone)
            chance *= sigmoid(lead / (self.doubt * (0.6 if gone else 1)))
        if raid.goal == "clan":
            spare = sum(scores.values()) - raid.target
            chance = (1 + chance) / 2 * sigmoid(spare / (2 * self.doubt))
        return chance + POINT * score

    def _score(self, table: Skirmish, troll: Troll, delay: float = 0) -> float:
        return self.outlook.final_score(troll, self.outlook.prizes(table.frozen()), delay)

    def _blunder(self) -> float:
        table = Skirmish(self.raid, ScriptedDice([]))
        table.put_down(self.seat, table.trolls[self.seat].carrying)
        return self._win(self._score(table, table.trolls[self.seat], delay=1))

    def _after(self, attempt: Attempt) -> float:
        table, troll = attempt.table, attempt.troll
        if troll.duel and isinstance(troll.duel.target, Rival):
            return self._robbery(attempt, table.trolls[troll.duel.target.seat])
        if fight := odds.against_gnomes(table, self.seat):
            felled = float(fight.dealt) * self.outlook.for_a_gnome
            score = self._score(table, self._wounded(troll, fight), delay=1) + felled
            # Unless it wins outright there is another round in the gnomes' turn.
            again = bool(self.outlook.rounds) * float(1 - fight.win)
            falls = min(1.0, float(fight.falls) * (1 + again))
            return (1 - falls) * self._win(score) + falls * self._win(troll.earned + felled)
        return self._win(self._score(table, troll))

    def _wounded(self, troll: Troll, fight: FightOdds) -> Troll:
        stamina = self.raid.field.scenario.troll.stamina
        return replace(troll, wounds=min(stamina, troll.wounds + round(fight.taken)))

    def _robbery(self, attempt: Attempt, victim: Troll) -> float:
        table, field = attempt.table, attempt.field
        fight = odds.against_troll(table, self.seat, victim.seat)
        prize = max(victim.carrying, key=lambda label: survey.loot_kind(field, label).carried)
        hurt = self._wounded(attempt.troll, fight)
        richer = self._score(table, replace(hurt, carrying=(*hurt.carrying, prize)))
        won = self._win(richer, victim.seat, survey.loot_kind(field, prize).carried)
        fought = (
            float(fight.win) * won
            + float(1 - fight.win - fight.falls) * self._win(self._score(table, hurt))
            + float(fight.falls) * self._win(hurt.earned)
        )
        still = victim.acted or victim.disordered or survey.in_fight(self.raid, victim)
        caught = 1.0 if still else CAUGHT[attempt.budget.actions > 0]
        return caught * fought + (1 - caught) * self._win(self._score(table, attempt.troll, 1))
