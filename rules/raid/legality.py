"""Whether an order may be given. What goes wrong later only skips a step (7.4)."""

from contextlib import suppress

from msgspec.structs import replace

from rules.raid import survey, verbs
from rules.raid.orders import (
    MOST_CHECKS,
    MOST_STEPS,
    Exit,
    Heading,
    Landmark,
    Order,
    Piece,
    Rival,
    Spot,
    Step,
)
from rules.raid.space.geometry import COMPASS, INCH
from rules.raid.state import Gnome, Raid, Troll
from rules.raid.verbs import Trait, having
from rules.refusal import Refusal

TAKES = verbs.TAKES


def may_order(raid: Raid, troll: Troll) -> bool:
    """Whether it has anything to decide this turn (4.4), ordered yet or not."""
    if raid.phase != "orders" or troll.status != "raiding" or troll.acted:
        return False
    return bool(troll.carrying) if survey.in_fight(raid, troll) else not troll.disordered


def check_turn(raid: Raid, seat: int) -> None:
    """Raises Refusal if this troll can take no order now. A `seat` fact stands for its name."""
    troll = raid.trolls[seat]
    if raid.phase == "over":
        raise Refusal("raid.over")
    if troll.status != "raiding":
        raise Refusal(f"raid.is_{troll.status}", seat=seat)
    if raid.phase != "orders":
        raise Refusal("raid.others_entering")
    if troll.acted:
        raise Refusal("raid.has_acted", seat=seat)
    if not may_order(raid, troll):
        fighting = survey.in_fight(raid, troll)
        raise Refusal("raid.fighting" if fighting else "raid.disordered", seat=seat)
    if raid.in_turn:
        first = next(other for other in survey.in_sequence(raid) if may_order(raid, other))
        if first.seat != seat:
            raise Refusal("raid.not_your_turn", seat=first.seat)


def check_order(raid: Raid, seat: int, order: Order) -> None:
    """Raises Refusal if the order is one that this troll could not even begin to follow."""
    troll = raid.trolls[seat]
    if not 0 < len(order) <= MOST_STEPS:
        raise Refusal("raid.steps", most=MOST_STEPS)
    if verbs.guards(order) and not survey.has_guards_and_pacts(raid):
        raise Refusal("raid.no_guarding")
    if survey.in_fight(raid, troll) and any(s.verb not in having(Trait.FIGHTING) for s in order):
        raise Refusal("raid.only_drop", seat=seat, label=(troll.carrying or ("",))[0])
    for number, step in enumerate(order):
        if not isinstance(step.target, TAKES[step.verb]):
            raise Refusal(f"raid.needs.{step.verb}")
        if step.when:
            _check_branch(raid, troll, step)
        else:
            _check_target(raid, troll, step)
            _check_state(raid, troll, step, {earlier.verb for earlier in order[:number]})


def still_possible(raid: Raid, seat: int, standing: Order) -> Order:
    """A standing order as it can be given now: lost targets replaced, or their steps left out."""
    troll = raid.trolls[seat]
    named = {step.target.label for step in standing if isinstance(step.target, Piece)}
    replaced: dict[str, Piece] = {}
    order: Order = ()
    for step in standing:
        if isinstance(step.target, Piece) and step.target.any:
            label, piece = step.target.label, survey.find(raid, step.target.label)
            if label not in replaced and not (piece and (piece.at or label in troll.carrying)):
                others = [p for p in survey.of_kind(raid, label) if p.label not in named]
                if other := min(
                    others, key=lambda p: survey.gap(raid.field, troll, p), default=None
                ):
                    replaced[label] = Piece(other.label, any=True)
                    named.add(other.label)
            step = Step(step.verb, replaced.get(label, step.target), step.way, step.when)
        if step.verb == "leave" and _would_leave_empty_handed(troll, standing, order):
            break
        with suppress(Refusal):
            check_order(raid, seat, (*order, step))
            order += (step,)
    return order


def _would_leave_empty_handed(troll: Troll, meant: Order, left: Order) -> bool:
    """All that it was to take home is gone, so leaving is a new decision."""
    fetches = [any(step.verb == "grab" for step in order) for order in (meant, left)]
    return fetches == [True, False] and not troll.carrying


def _check_branch(raid: Raid, troll: Troll, step: Step) -> None:
    """A step that waits on a condition need not be possible yet, but must make sense."""
    if len(step.when) > MOST_CHECKS:
        raise Refusal("orders.tangled")
    for check in step.when:
        for target in (check.about, check.other):
            if isinstance(target, Rival) and not 0 <= target.seat < len(raid.trolls):
                raise Refusal(f"raid.needs.{step.verb}")
            if isinstance(target, Landmark | Spot | Heading):
                _check_target(raid, troll, Step("go", target))
    # Loot in a rival's hands may yet be dropped.
    empty_handed = tuple(replace(other, carrying=()) for other in raid.trolls)
    _check_target(replace(raid, trolls=empty_handed), troll, step)


def _check_target(raid: Raid, troll: Troll, step: Step) -> None:
    target, field = step.target, raid.field
    if isinstance(target, Piece):
        _check_piece(raid, troll, step, target.label)
    elif isinstance(target, Rival):
        if target.seat == troll.seat:
            raise Refusal("raid.self", seat=troll.seat)
        if not 0 <= target.seat < len(raid.trolls):
            raise Refusal(f"raid.needs.{step.verb}")
        if raid.trolls[target.seat].status != "raiding":
            raise Refusal("raid.rival_gone", seat=target.seat)
    elif isinstance(target, Landmark):
        place = field.features.get(target.key)
        if place is None or (step.verb == "climb" and place.terrain.kind != "obstacle"):
            raise Refusal(f"raid.needs.{step.verb}")
    elif isinstance(target, Spot):
        if not all(0 <= target.at[i] <= field.size[i] for i in (0, 1)):
            raise Refusal("raid.off_table", width=field.size[0] / INCH, depth=field.size[1] / INCH)
    elif isinstance(target, Exit):
        if step.verb == "leave" and target.edge not in field.exits:
            raise Refusal("raid.no_exit", edge=target.edge, edges=field.exits)
    elif isinstance(target, Heading):
        if target.direction not in COMPASS or (target.far is not None and target.far <= 0):
            raise Refusal("raid.needs.go")


def _check_piece(raid: Raid, troll: Troll, step: Step, label: str) -> None:
    piece = survey.find(raid, label)
    if piece is None:
        raise Refusal("raid.no_piece", label=label)
    if isinstance(piece, Gnome):
        if step.verb not in ("go", "attack"):
            raise Refusal("raid.not_loot", label=label)
        return
    kind = raid.field.scenario.loot[piece.kind]
    holder = survey.carrier(raid.trolls, label)
    if holder and label not in troll.carrying:
        reason = "raid.carried" if holder.status == "raiding" else "raid.carried_off"
        raise Refusal(reason, label=label, seat=holder.seat)
    if step.verb == "drink" and kind.drunk is False:
        raise Refusal("raid.not_drink", label=label, kind=kind.name)
    if step.verb == "attack" and kind.bashed is False:
        raise Refusal("raid.not_bashed", label=label, kind=kind.name)


def _check_state(raid: Raid, troll: Troll, step: Step, before: set[str]) -> None:
    seat, target = troll.seat, step.target
    label = target.label if isinstance(target, Piece) else None
    held = label in troll.carrying
    heavy = survey.burden(raid.field, troll)
    if heavy and "drop" not in before and step.verb not in having(Trait.BEARING):
        raise Refusal("raid.bearing", seat=seat, label=heavy)
    if step.verb == "give" and isinstance(target, Rival) and "grab" not in before:
        if not (target.prize in troll.carrying if target.prize else troll.carrying):
            reason = "raid.not_carrying" if target.prize else "raid.nothing_to_give"
            raise Refusal(reason, seat=seat, label=target.prize)
    if step.verb == "grab" and not before & {"drop", "drink", "give"}:
        if held:
            raise Refusal("raid.already_carried", seat=seat, label=label)
        if troll.carrying and label and survey.loot_kind(raid.field, label).heavy:
            raise Refusal("raid.both_hands", seat=seat, label=label)
        if not survey.free_hands(raid.field, troll):
            spare = min(troll.carrying, key=lambda x: survey.loot_kind(raid.field, x).carried)
            raise Refusal(
                "raid.hands_full", seat=seat, held=troll.carrying, spare=spare, label=label
            )
    if step.verb == "drop" and "grab" not in before and not (held if label else troll.carrying):
        raise Refusal("raid.not_carrying" if label else "raid.empty_handed", seat=seat, label=label)
    if step.verb == "attack" and held and "drop" not in before:
        raise Refusal("raid.drop_first", label=label)
    if step.verb == "rally" and troll.wounds <= 1:
        raise Refusal("raid.unhurt", seat=seat)
    starts_fight = label is None or survey.kind_of(raid.field, label) == "gnome"
    if step.verb in having(Trait.STRIKES) and starts_fight and "rally" not in before:
        if survey.is_shaken(raid.field, troll):
            raise Refusal("raid.shaken", seat=seat)
