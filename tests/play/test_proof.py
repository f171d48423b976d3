import hashlib
import hmac
import json
import tracemalloc

import pytest

from play.core import proof
from play.raid import raids, rulings
from play.seating import lobby, seats
from play.splitter import moves
from rules.raid.actions import AddPoints, Narrate
from rules.refusal import Refusal
from tests.play.games import STROLL, raid, sheets, who, write


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


@pytest.fixture
async def export(services):
    """With a latecomer, rulings and a turn taken back."""
    game = await raid(services)
    for _ in range(2):
        for seat in game.awaited:
            game = await raids.give(services, game, who(seat), STROLL)
    game = await seats.join(services, game, who(2))
    game = await rulings.take_back(services, game, who(9, manager=True), game.table.revision)
    game = await rulings.rule(services, game, who(0), AddPoints(1, 4))
    game = await rulings.rule(services, game, who(0), Narrate(), "It rains.")
    return json.loads(await proof.export(services, await lobby.end(services, game, who(0))))


def verdict(export, digest=None):
    return proof.verify(json.dumps(export, indent=2, sort_keys=True).encode("utf-16"), digest)


async def test_an_untouched_export_is_valid_however_it_is_laid_out(export):
    assert verdict(export, export["digest"].upper())[:3] == (None, None, True)
    assert verdict(export, "0" * 64).fault == "posted_digest"


async def test_the_dice_are_those_that_the_manual_describes(export):
    seed = bytes.fromhex(export["seed"])
    assert hashlib.sha256(seed).hexdigest() == export["commitment"]
    dice = [die for entry in export["log"] for die in entry["dice"]]
    assert len(dice) > 8
    for index, (sides, face) in enumerate(dice):
        digest = hmac.digest(seed, f"raid:{index}:0".encode(), "sha256")
        assert face == int.from_bytes(digest[:8]) % sides + 1


def other_face(export):
    export["log"][0]["dice"][1][1] = export["log"][0]["dice"][1][1] % 6 + 1


@pytest.mark.parametrize(
    ("alter", "fault", "entry"),
    [
        (lambda e: e.update(seed="00" * 32), "seed", None),
        (other_face, "dice", 0),
        (lambda e: e["setup"].update(rounds=13), "opening", 0),
        (lambda e: e["log"][1]["events"][0].update(at=[1, 1]), "events", 1),
        (lambda e: e["log"][3]["action"].update(seat=7), "action", 3),
        (lambda e: e["log"][3].update(at=0), "chain", 3),
        (lambda e: e["log"].pop(3), "order", 3),
        (lambda e: e["log"].pop(), "unfinished", None),
        (lambda e: e["scores"].reverse() or e["scores"].append(1), "scores", None),
        (lambda e: e.update(digest="0" * 64), "digest", None),
        (lambda e: e["players"][0].update(name="Someone"), "checksum", None),
        (lambda e: e.pop("wishes"), "shape", None),
    ],
)
async def test_the_first_thing_altered_is_named(export, alter, fault, entry):
    alter(export)
    assert verdict(export)[:2] == (fault, entry)


async def test_a_log_from_other_rules_has_its_dice_checked_but_is_not_replayed(export, monkeypatch):
    monkeypatch.setattr(proof.kind_named("raid"), "rules_version", 999)
    assert verdict(export)[:3] == (None, None, False)
    other_face(export)
    assert verdict(export).fault == "dice"


async def test_the_state_and_the_log_hold_no_id_and_no_name(export):
    logged = json.dumps([export["log"], export["setup"]])
    assert not any(secret in logged for secret in ("player 0", str(who(0).user_id), "It rains"))


async def test_nothing_is_exported_while_the_dice_still_matter(services, clock):
    with pytest.raises(Refusal, match=r"table\.sealed"):
        await proof.export(services, await sheets(services))
    daily = await moves.open_daily(services, who(0), 2)
    while daily.awaited:
        daily = await write(services, daily, 0)
    with pytest.raises(Refusal, match="daily_sealed"):
        await proof.export(services, daily)
    clock.jump(hours=17)
    assert proof.verify(await proof.export(services, daily))[:4] == (None, None, True, 44)


@pytest.mark.parametrize("data", [b"", b"[]", b"{}", b"\xff\x00", b'{"format": 3}', b"[" * 100_000])
def test_what_is_no_export_is_refused(data):
    with pytest.raises(Refusal):
        proof.verify(data)


def test_an_export_with_millions_of_seats_is_not_unpacked():
    data = b'{"format": 1, "wishes": [' + b'"west",' * 1_000_000 + b'"west"]}'
    tracemalloc.start()
    try:
        assert proof.verify(data).fault == "shape"
        assert tracemalloc.get_traced_memory()[1] < 4 * len(data)
    finally:
        tracemalloc.stop()


async def test_a_digest_is_taken_as_it_was_copied(export):
    digest = export["digest"]
    for copied in (f"`{digest}`", f"Digest: {digest[:20]}…", f"{digest[:30]}\n{digest[30:]}"):
        assert verdict(export, copied).fault is None
    for copied, reason in [(digest[:15], "short_digest"), (export["seed"], "not_the_digest")]:
        with pytest.raises(Refusal, match=reason):
            verdict(export, copied)
    assert verdict(export, digest[1:]).fault == "posted_digest"
