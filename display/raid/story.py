"""A turn's events blow by blow with their dice, for servers that want them under the tale."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from display.messages import capitalised
from display.nouns import noun, translated
from display.raid.cast import Cast, faces, inches, spot
from display.raid.chair.telling import effect_text, marched_line, roll_line
from display.raid.orders import step_text, target_text
from display.raid.special import befell_text, craving_text
from display.text import fitted, listed, plain
from rules.raid import events as ev
from rules.raid.actions import Add, AddPoints, Narrate, Remove, SetWounds, Shift
from rules.raid.orders import Heading


def throw_text(throw: ev.Throw) -> str:
    return (faces(throw.faces, " ") or "–") + (f" ↻{throw.again}" if throw.again else "")


def roll_off_text(cast: Cast, event: ev.RolledOff) -> str:
    return ", ".join(f"{cast.names[seat]} `{face}`" for seat, face in event.throws)


def roll_off_reason(cast: Cast, event: ev.RolledOff) -> str:
    key = "story.for_pieces" if event.about else "story.for_order"
    return cast.say(key, pieces=cast.pieces(event.about))


def lost_hits_reason(cast: Cast, blow: ev.Blow) -> str:
    """Why hits that were not saved gave no wound, if any did not."""
    if blow.hits - blow.saves.successes <= blow.wounds:
        return ""
    return cast.say("story.nobody_left" if blow.on is None else "story.no_more")


def outcome_text(cast: Cast, test: ev.BreakTested) -> str:
    return cast.say(f"story.outcome.{'cornered' if test.cornered else test.outcome}")


def _special(cast: Cast, event: ev.Event) -> list[str]:
    say = cast.say
    match event:
        case ev.Led(seat, by, roll):
            return [say("story.led", name=cast.bold(seat), roll=faces(roll), other=cast.names[by])]
        case ev.Alarmed(seat):
            return [say("story.alarm", name=cast.bold(seat))]
        case ev.Foretold(keys, roll):
            lines = [say("story.event_roll", roll=roll)] if roll else []
            return lines + [say("story.foretold", titles=titles_of(cast, keys))] * bool(keys)
        case ev.Befell():
            return [befell_text(cast, event)]
        case ev.Stranded(seat, labels):
            return [say("story.stranded", name=cast.bold(seat), target=cast.pieces(labels))]
        case ev.Craved(seat, craving, points):
            what = craving_text(cast, craving)
            return [say("story.craved", name=cast.bold(seat), what=what, points=points)]
    return []


def _between_rivals(cast: Cast, event: ev.Event) -> list[str]:
    def line(key: str, seat: int, other: int, **facts: int) -> list[str]:
        return [cast.say(f"story.{key}", name=cast.bold(seat), other=cast.bold(other), **facts)]

    match event:
        case ev.Guarded(seat):
            return line("guards", seat, seat)
        case ev.Forfeited(seat, guard, points):
            return line("forfeits", seat, guard, points=points)
        case ev.Boasted(seat, deed, points):
            return line(f"boast.{deed}", seat, seat, points=points)
        case ev.Proposed(seat, to):
            return line("pact.proposed", seat, to)
        case ev.Answered(seat, to, _, yes):
            return line("pact.accepted" if yes else "pact.declined", seat, to)
        case ev.Betrayed(seat, victim):
            return line("pact.betrayed", seat, victim)
    return []


def ending_text(cast: Cast, event: ev.Ended) -> str:
    """Where only what is carried off counts, nobody makes off with what they hold."""
    lost = cast.field.scenario.exits.must_leave and event.why in ("courage", "last_round", "dawn")
    return cast.say(f"story.ending.{event.why}{'_too_late' if lost else ''}")


def titles_of(cast: Cast, keys: Sequence[str]) -> str:
    return listed(plain(translated(cast.field.scenario.events[key].title)) for key in keys)


class Teller:
    """Collects a troll's deeds into one sentence, and the gnomes' quiet moves into one line."""

    def __init__(
        self, cast: Cast, stand_ins: Collection[int], note: str | None, brief: bool
    ) -> None:
        self.cast = cast
        self.stand_ins = stand_ins
        self.note = note
        self.brief = brief
        self.lines: list[str] = []
        self.subject = ""
        self.deeds: list[str] = []
        self.moves: dict[str, list[str]] = defaultdict(list)
        self.pick = 0
        self.over = False
        self.blundered = -1  # the line that a stagger belongs to

    def tell(self, events: Sequence[ev.Event]) -> list[str]:
        self.over = any(isinstance(event, ev.Ended) for event in events)
        for event, following in zip(events, [*events[1:], None], strict=False):
            if (deed := self._deed(event)) is not None:
                self.deeds += filter(None, [deed])
            elif not self._quiet_move(event):
                self._flush()
                self._line(event, following)
        self._flush()
        unfinished = any(isinstance(event, ev.OrderStands) for event in events)
        if unfinished and not self.brief and not self.over:
            self.lines.append(self.cast.say("story.stands_key"))
        return self.lines

    def _flush(self) -> None:
        if self.moves:
            parts = (
                self.cast.say("story.gnome_moves", what=capitalised(what), who=", ".join(who))
                for what, who in self.moves.items()
            )
            self.lines += [] if self.brief else [f"-# {' · '.join(parts)}"]
        if self.deeds:
            self.lines.append(
                self.cast.say("story.did", subject=self.subject, deeds=listed(self.deeds))
            )
        elif self.subject:
            self.lines.append(f"{self.subject}.")
        self.subject, self.deeds, self.moves = "", [], defaultdict(list)

    def _name(self, seat: int) -> str:
        name = self.cast.bold(seat)
        return self.cast.say("story.stand_in", name=name) if seat in self.stand_ins else name

    def _quiet_move(self, event: ev.Event) -> bool:
        say = self.cast.say
        if isinstance(event, ev.Wandered):
            self.moves[say("story.wandering")].append(f"{event.label} `{event.roll}`")
        elif isinstance(event, ev.GnomesRolled):
            who, extra = self.cast.side(event.group), len(event.group) - 1
            roll = f"{event.roll}+{extra}" if extra else str(event.roll)
            if event.charged:
                name = self.cast.bold(event.enemy)
                self.lines.append(
                    say("story.gnome_charge", event.roll, who=who, roll=roll, name=name)
                )
            else:
                what = event.go if event.moved or event.go == "stand" else "stuck"
                self.moves[say(f"story.{what}")].append(f"{who} `{roll}`")
        else:
            return False
        return True

    def _deed(self, event: ev.Event) -> str | None:
        """What a troll did with its actions. Empty for what needs no words."""
        cast, say = self.cast, self.cast.say
        match event:
            case ev.Moved() | ev.Placed():
                return ""
            case ev.Walked():
                return self._walk(event)
            case ev.Charged(_, target):
                return say(
                    "story.charges",
                    target=cast.names[target] if isinstance(target, int) else target,
                )
            case ev.Grabbed(_, label):
                return say("story.grabs", self.pick, target=cast.piece(label))
            case ev.Drank(_, label, points):
                return say("story.drank", target=cast.piece(label), points=points)
            case ev.Dropped(seat, labels):
                if not self.subject.startswith(cast.bold(seat)):
                    self._flush()
                    self.subject = self._name(seat)
                return say("story.drops", target=cast.pieces(labels))
            case ev.Gave(_, to, label):
                return say("story.gives", target=cast.piece(label), other=cast.names[to])
            case ev.Helped(_, friend, fighting):
                return say("story.helps", fighting=fighting, other=cast.names[friend])
            case ev.Gripped(_, label):
                return say("story.grips", target=cast.piece(label))
            case ev.Lifted(_, friend, label):
                return say("story.lifts", target=cast.piece(label), other=cast.names[friend])
            case ev.Rallied():
                return say("story.rallies")
            case ev.Left(seat, edge, carrying):
                if self.subject and not self.subject.startswith(cast.bold(seat)):
                    self._flush()
                self.subject = self.subject or cast.bold(seat)
                key = "story.leaves_with" if carrying else "story.leaves"
                return say(key, edge=noun(edge), target=cast.pieces(carrying))
            case ev.Retargeted(_, lost, label):
                return say("story.retargets", lost=lost, label=label)
            case ev.Skipped(seat, step, why):
                self.subject = self.subject or cast.bold(seat)
                return say("story.skips", step=step_text(cast, step), why=say(f"story.hitch.{why}"))
            case ev.Bashed(_, label, attack, points):
                key = "story.bashes_loot" if attack.successes else "story.misses_loot"
                return say(key, target=cast.piece(label), dice=throw_text(attack), points=points)
        return None

    def _walk(self, walk: ev.Walked) -> str:
        cast, towards = self.cast, walk.towards
        aim, target = "to" if walk.arrived else "towards", ""
        if towards is None:
            aim = "none"
        elif isinstance(towards, Heading):
            aim, target = "heading", noun(towards.direction)
        else:
            target = target_text(cast, towards)
        if walk.far:
            way = {"far": inches(walk.far), "climbs": walk.climbs, "aim": aim, "target": target}
            self.deeds.append(cast.say("story.walks", self.pick, **way))
        return cast.say("story.slowed") if walk.slowed else ""

    def _line(self, event: ev.Event, following: ev.Event | None) -> None:
        cast, say, add = self.cast, self.cast.say, self.lines.append
        match event:
            case ev.EntryRolled(seat, wanted, roll, edge):
                key = "story.entry" if wanted == edge else "story.entry_lost"
                add(say(key, name=cast.bold(seat), wanted=noun(wanted), roll=roll, edge=noun(edge)))
            case ev.TurnBegan(number, side):
                add(say(f"story.{side}_turn", round=number))
                if side == "gnomes" and following is None:
                    add(say("story.quiet"))
            case ev.RolledOff(_, order, over):
                key = "story.roll_off" if over == "order" else "story.enemy_off"
                throws, reason = roll_off_text(cast, event), roll_off_reason(cast, event)
                add(say(key, throws=throws, why=reason, name=cast.bold(order[0])))
            case ev.Commanded(seat, roll, actions, bonus):
                self.pick = sum(roll[:1]) + seat
                key = "initiative" if not roll else "commanded" if actions else "dawdles"
                self.subject = say(
                    f"story.{'opening' if bonus == 'opening' else key}",
                    self.pick,
                    name=self._name(seat),
                    roll=faces(roll),
                    actions=actions,
                    grudge=bool(bonus),
                )
            case ev.Waited(seat, roll):
                key = "story.tipsy_wait" if roll else "story.waits"
                add(say(key, name=self._name(seat), roll=faces(roll)))
            case ev.Stalled(seat, why):
                add(say("story.stalls", name=self._name(seat), why=cast.tell(f"does.stalls_{why}")))
            case ev.DawnRolled(roll, need):
                add(say("story.dawn", roll=roll, need=need))
            case ev.OrderStands():
                if not (self.brief or self.over):
                    self.lines[-1] = say("story.stands", line=self.lines[-1])
            case ev.Held(seat, by):
                add(say("story.held", name=self._name(seat), other=cast.bold(by)))
            case ev.Blundered(seat, roll, dropped):
                key = "story.fumbles" if dropped else "story.blunders"
                add(say(key, name=self._name(seat), roll=faces(roll), target=cast.pieces(dropped)))
                self.blundered = len(self.lines) - 1
            case ev.Staggered(_, roll, go, far, into, tumbles):
                self.lines[self.blundered] += " " + say(
                    "story.staggers",
                    moved=bool(far),
                    far=inches(far),
                    go=say(f"story.go.{go}"),
                    roll=faces(roll, " "),
                    tumbles=bool(tumbles),
                    collides=bool(into),
                    label=into,
                )
            case ev.Umpired():
                add(ruling_text(cast, event, self.note))
            case ev.Ruled():
                add(roll_line(cast, event))
            case ev.Marched():
                add(marched_line(cast, event))
            case _:
                told = _special(cast, event) or _between_rivals(cast, event)
                self.lines += told or self._fighting(event)

    def _fighting(self, event: ev.Event) -> list[str]:
        cast, say = self.cast, self.cast.say
        match event:
            case ev.Fought(_, gnomes, blows):
                return [self._blow("story.blow", blow, gnomes) for blow in blows]
            case ev.StonesThrown(blow):
                return [self._blow("story.stones", blow, ())]
            case ev.BreakTested(who, roll, lost_by):
                dice = faces(roll) + f"−{lost_by}" * bool(lost_by)
                return [
                    say(
                        "story.tests",
                        who=cast.side(who),
                        roll=dice,
                        outcome=outcome_text(cast, event),
                    )
                ]
            case ev.Shaken(seat):
                return [say("story.shaken", name=cast.bold(seat))]
            case ev.Fell(seat, dropped):
                key = "story.falls_dropping" if dropped else "story.falls"
                return [say(key, name=cast.bold(seat), target=cast.pieces(dropped))]
            case ev.Stole(seat, victim, label):
                names = {"name": cast.bold(seat), "other": cast.bold(victim)}
                return [say("story.steals", target=cast.piece(label), **names)]
            case ev.CourageTested(roll, passed):
                return [
                    say(
                        "story.courage_holds" if passed else "story.courage_fails", roll=faces(roll)
                    )
                ]
            case ev.IdleWarned():
                return [say("story.idle")]
            case ev.Ended():
                return [ending_text(cast, event)]
        raise AssertionError(f"no words for {event}")

    def _blow(self, key: str, blow: ev.Blow, gnomes: Sequence[str]) -> str:
        cast = self.cast

        def dice(*throws: ev.Throw) -> str:
            return "" if self.brief else f"`{' '.join(map(throw_text, throws))}` "

        result = lost_hits_reason(cast, blow) or cast.say("story.no_harm")
        if blow.wounds:
            result = cast.count("story.wounds", blow.wounds)
        if blow.felled:
            result = cast.say("story.felled", labels=cast.side(blow.felled), points=blow.points)
        return cast.say(
            key,
            who=cast.side(blow.by),
            whom=cast.side(gnomes if blow.on is None else blow.on),
            dice=dice(*blow.attacks),
            hits=blow.hits,
            saves=dice(blow.saves),
            saved=blow.saves.successes,
            result=result,
        )


def story(
    cast: Cast,
    events: Sequence[ev.Event],
    limit: int = 4000,
    stand_ins: Collection[int] = (),
    note: str | None = None,
) -> str:
    """If it is over the limit, the dice of fights go first and then lines from the middle."""
    text = "\n".join(Teller(cast, stand_ins, note, brief=False).tell(events))
    if fitted([text], limit) == [text]:
        return text
    more = cast.say("story.shortened")
    lines = Teller(cast, stand_ins, note, brief=True).tell(events)
    return "\n".join([*fitted(lines, limit - len(more) - 1), more])


def ruling_text(cast: Cast, event: ev.Umpired, note: str | None) -> str:
    ruling = event.ruling
    if not isinstance(ruling, Shift | Add | Remove | SetWounds | AddPoints | Narrate):
        return effect_text(cast, ruling)
    facts: dict[str, object] = {"note": plain(note or cast.say("story.umpire.erased"))}
    piece: str | int | None = event.label
    if isinstance(ruling, Shift | Remove):
        piece = ruling.piece
    if isinstance(ruling, Shift | Add):
        facts["at"] = spot(ruling.to if isinstance(ruling, Shift) else ruling.at)
    if isinstance(ruling, SetWounds):
        piece, facts["wounds"] = ruling.seat, ruling.wounds
    if isinstance(ruling, AddPoints):
        piece, facts["points"] = ruling.seat, ruling.points
    named = cast.bold(piece) if isinstance(piece, int) else cast.piece(piece or "")
    return cast.say(f"story.umpire.{type(ruling).__name__}", piece=named, **facts)
