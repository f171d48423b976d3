"""Exporting a finished game, and checking an export."""

import re
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

import msgspec

from db import desks
from play.core import log, results, store
from play.core.game import Game, work_out
from play.core.kind import KINDS, Kind, Options, kind_named
from play.core.log import Entry
from play.runtime.services import Services
from play.time.calendar import Calendar
from rules.chance import commitment, seeded_die
from rules.refusal import Refusal
from rules.typed import decode, visible

FORMAT = 2  # a game that nobody forfeited is still written as format 1
SHORTEST_DIGEST = 16  # hexadecimal digits
LARGEST = 32 * 2**20
# A value takes far more memory than its few bytes in the file, so they are counted first.
MOST_VALUES = LARGEST // 7
MOST_IN_SEATS = 10_000  # far beyond any table, with everyone who came and went
MOST_SIDES = 2**32  # far beyond any game's dice, and within what `seeded_die` can throw


class Player(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True):
    name: str
    piece: str
    computer: str | None
    forfeit: bool = False  # they quit, and came last


class Export(msgspec.Struct, forbid_unknown_fields=True):
    format: int
    kind: str
    commitment: str
    seed: str
    setup: dict[str, Any]
    options: Options
    wishes: list[str]
    players: list[Player]
    log: list[Entry]
    notes: dict[str, str]  # by entry, and under other names the host's edits to the report
    scores: list[int]
    digest: str
    checksum: str = ""  # of all the rest. Names are outside the digest, so that they can be erased


class _Seats(msgspec.Struct):
    """The parts of an export that have one item for each seat, not yet read."""

    wishes: msgspec.Raw = msgspec.Raw()
    players: msgspec.Raw = msgspec.Raw()
    scores: msgspec.Raw = msgspec.Raw()


def _values(data: bytes) -> int:
    """At most how many values some JSON holds."""
    return sum(map(data.count, (b",", b"[", b"{")))


class Verdict(NamedTuple):
    """`fault` is the first thing found altered, as a key in the words, and `entry` where."""

    fault: str | None
    entry: int | None = None
    replayed: bool = False
    dice: int = 0
    commitment: str = ""


def closes_at(game: Game[Any]) -> int:
    """When nobody can still be playing a daily's dice. One that does not say is of a day in UTC."""
    return game.table.closes or Calendar().closes(game.day or 0)


def is_sealed(game: Game[Any], now: int) -> bool:
    """Whether anyone could still gain by knowing this game's dice."""
    return game.status != "over" or (game.day is not None and now < closes_at(game))


def _checksum(export: Export) -> str:
    return log.chained("", msgspec.structs.replace(export, checksum=""))


def document(game: Game[Any], entries: Sequence[Entry], notes: dict[str, str]) -> bytes:
    seats = game.table.seats
    players = [Player(p.name, p.piece, s.computer) for p, s in zip(game.people, seats, strict=True)]
    for one in results.by_seat(game) if game.former else ():
        if one.departure:
            players[one.seat] = Player(
                one.name, players[one.seat].piece, None, one.departure == "quit"
            )
    export = Export(
        FORMAT if any(player.forfeit for player in players) else 1,
        game.kind.name,
        game.commitment,
        game.seed.hex(),
        msgspec.json.decode(game.setup),
        game.table.options,
        [seat.wish for seat in seats[: game.table.founders]],
        players,
        list(entries),
        notes,
        list(game.kind.scores(game.state)),
        game.table.digest,
    )
    export.checksum = _checksum(export)
    return msgspec.json.encode(export) + b"\n"


def check_unsealed(game: Game[Any], now: int) -> None:
    if is_sealed(game, now):
        if game.status == "over":
            raise Refusal("table.daily_sealed", until=closes_at(game))
        raise Refusal("table.sealed")


async def export(services: Services, game: Game[Any]) -> bytes:
    check_unsealed(game, services.now())
    logged = await store.read_log(services, game)
    entries = [item.entry for item in logged]
    untold = game.kind.untold(entries)
    notes = {str(e.number): note for e, _, note in logged if note and e.number not in untold}
    edits = await desks.find(services.db, game.id, "report", game.host_id or 0)
    return document(game, entries, notes | edits)


def verify(data: bytes, digest: str | None = None) -> Verdict:
    """Raises Refusal if the file is no export at all, or is from a newer release."""
    if len(data) > LARGEST or _values(data) > MOST_VALUES:
        raise Refusal("proof.too_large")
    try:
        text = decode(data)
        outline = msgspec.json.decode(text, type=_Seats)
        if any(_values(bytes(part)) > MOST_IN_SEATS for part in msgspec.structs.astuple(outline)):
            return Verdict("shape")
        raw = msgspec.json.decode(text, type=dict[str, Any])
    except (msgspec.DecodeError, RecursionError) as error:
        raise Refusal("proof.not_export", cause=str(error)) from None
    if not {"format", "log", "seed", "digest"} & raw.keys():
        raise Refusal("proof.no_game")
    if isinstance(raw.get("format"), int) and raw["format"] > FORMAT:
        raise Refusal("proof.newer", found=raw["format"], known=FORMAT)
    try:
        export = msgspec.convert(raw, Export)
        seed = bytes.fromhex(export.seed)
    except (msgspec.ValidationError, ValueError):
        return Verdict("shape")
    if export.kind not in KINDS or not export.log:
        return Verdict("shape")
    if commitment(seed) != export.commitment:
        return Verdict("seed")
    if _checksum(export) != export.checksum:
        export.setup = kind_named(export.kind).with_decimals(export.setup)
    verdict = _check_log(export, seed)._replace(commitment=export.commitment)
    if verdict.fault:
        return verdict
    if export.digest != export.log[-1].digest:
        return verdict._replace(fault="digest")
    if digest is not None and not export.digest.startswith(_as_copied(digest, export)):
        return verdict._replace(fault="posted_digest")
    return verdict._replace(fault=None if _checksum(export) == export.checksum else "checksum")


def _as_copied(digest: str, export: Export) -> str:
    """The digits of a posted digest, which may have been cut short. Raises Refusal."""
    runs = re.findall("[0-9a-f]+", "".join(visible(digest).lower().split()))
    digits = max(runs, key=len, default="")
    if len(digits) < SHORTEST_DIGEST:
        raise Refusal("proof.short_digest", least=SHORTEST_DIGEST)
    if export.seed.startswith(digits) or export.commitment.startswith(digits):
        raise Refusal("proof.not_the_digest")
    return str(digits)


def _check_log(export: Export, seed: bytes) -> Verdict:
    kind, setup = kind_named(export.kind), msgspec.json.encode(export.setup)
    replay = None
    rules, *others = {entry.rules for entry in export.log}
    if not others and rules in (kind.rules_version, *kind.older_rules):
        replay = _Replay(kind, setup, export, seed)
    digest = log.opening(export.commitment, kind.name, setup, export.options, export.wishes)
    thrown = 0
    for number, entry in enumerate(export.log):
        fault: str | None = "order" if entry.number != number else None
        for index, (sides, face) in enumerate(entry.dice, thrown):
            if not 0 < sides <= MOST_SIDES or face != seeded_die(seed, kind.name, index, sides):
                fault = fault or "dice"
        if not fault and replay:
            fault = replay.step(entry, thrown)
        digest = log.sealed(digest, entry).digest
        if not fault and digest != entry.digest:
            fault = "chain" if number else "opening"
        if fault:
            return Verdict(fault, number, replay is not None, thrown)
        thrown += len(entry.dice)
    return Verdict(replay.finish() if replay else None, None, replay is not None, thrown)


class _Replay:
    def __init__(self, kind: Kind[Any], setup: bytes, export: Export, seed: bytes) -> None:
        self.kind, self.setup, self.export, self.seed = kind, setup, export, seed
        self.states: list[Any] = []

    def step(self, entry: Entry, thrown: int) -> Literal["opening", "action", "events"] | None:
        kind, export = self.kind, self.export
        try:
            if entry.back_to is not None:
                self.states.append(self.states[entry.back_to])
                return None
            state = (
                self.states[-1]
                if self.states
                else kind.new_under(export.log[0].rules, self.setup, export.options, export.wishes)
            )
            action = msgspec.convert(entry.action, kind.action_type)
            outcome = work_out(kind.name, state, action, self.seed, thrown)
        except Exception:  # an altered file can break the rules in any way at all
            return "action" if self.states else "opening"
        self.states.append(outcome.state)
        same = log.canonical(list(outcome.events)) == log.canonical(entry.events)
        return None if same and outcome.dice == entry.dice else "events"

    def finish(self) -> Literal["unfinished", "scores"] | None:
        if not self.kind.is_over(self.states[-1]):
            return "unfinished"
        return None if list(self.kind.scores(self.states[-1])) == self.export.scores else "scores"
